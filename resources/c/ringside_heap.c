/* A heap among the program's variables, so that each lane has its own. The linker's --wrap sends the bot's
 * calls here, in lanes or not, and the C library gets only what does not fit. */
#include "ringside_lane_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A block's size is a power of two. Bots overrun theirs a little, which the C library forgives too. */
enum { smallest_power = 6, heap_power = 24, slack = 16, in_use = 0x6b6f6c62 };

struct Block {
    struct Block* next_free;
    uint32_t power;
    uint32_t mark;
};

/* One variable, so that the bookkeeping shares a page with the first blocks. */
static struct {
    struct Block* free_blocks[heap_power + 1];
    size_t used;
    _Alignas(16) char bytes[1 << heap_power];
} heap;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* memory, size_t size);
void __real_free(void* memory);

static int is_ours(const void* memory) {
    return (uintptr_t)memory - (uintptr_t)heap.bytes < sizeof heap.bytes;
}

static size_t room_in(uint32_t power) {
    return ((size_t)1 << power) - sizeof(struct Block);
}

/* Null if it does not fit. */
static void* allocate(size_t size) {
    uint32_t power = smallest_power;
    while (power <= heap_power && room_in(power) - slack < size)
        ++power;
    if (power > heap_power)
        return NULL;
    struct Block* block = heap.free_blocks[power];
    if (block) {
        heap.free_blocks[power] = block->next_free;
    } else if (heap.used + ((size_t)1 << power) <= sizeof heap.bytes) {
        block = (struct Block*)(heap.bytes + heap.used);
        heap.used += (size_t)1 << power;
    } else {
        return NULL;
    }
    *block = (struct Block){NULL, power, in_use};
    return block + 1;
}

static struct Block* block_of(void* memory) {
    struct Block* block = (struct Block*)memory - 1;
    if (!is_ours(block) || block->mark != in_use || block->power > heap_power) {
        (void)fputs("free(): double free, invalid pointer or corruption\n", stderr);
        abort();
    }
    return block;
}

static void turn_to_library(void) {
    if (ringside_lane_store())
        _exit(ringside_too_large_for_lanes);
    ringside_has_used_library_heap = 1;
}

void* __wrap_malloc(size_t size) {
    void* memory = allocate(size);
    if (memory)
        return memory;
    turn_to_library();
    return __real_malloc(size);
}

void* __wrap_calloc(size_t count, size_t size) {
    const size_t used_before = heap.used;
    size_t total = 0;
    void* memory = __builtin_mul_overflow(count, size, &total) ? NULL : allocate(total);
    if (!memory) {
        turn_to_library();
        return __real_calloc(count, size);
    }
    /* A new block is clear already, and writing to it would add its pages to every lane. */
    return heap.used == used_before ? memset(memory, 0, total) : memory;
}

void __wrap_free(void* memory) {
    if (is_ours(memory)) {
        struct Block* block = block_of(memory);
        *block = (struct Block){heap.free_blocks[block->power], block->power, 0};
        heap.free_blocks[block->power] = block;
    } else if (memory) {
        turn_to_library();
        __real_free(memory);
    }
}

void* __wrap_realloc(void* memory, size_t size) {
    if (!memory)
        return __wrap_malloc(size);
    if (!is_ours(memory)) {
        turn_to_library();
        return __real_realloc(memory, size);
    }
    const size_t room = room_in(block_of(memory)->power);
    if (size > 0 && size <= room - slack)
        return memory;
    void* moved = size > 0 ? __wrap_malloc(size) : NULL;
    if (moved)
        memcpy(moved, memory, room < size ? room : size);
    if (moved || size == 0)
        __wrap_free(memory);
    return moved;
}

char* __wrap_strdup(const char* text) {
    char* copy = __wrap_malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}
/* NOLINTEND(bugprone-reserved-identifier) */
