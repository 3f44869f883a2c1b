#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "ringside_lanes.h"

#include "ringside_host.h"
#include "ringside_lane_store.h"

#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A message is one of these, and then `count` more, with a question or a seed each. */
struct Item {
    uint32_t lane;
    uint32_t value;
};

enum { seeds_follow = 0, most_printed = 1 << 24, heap_guard = 1 << 24 };

/* The reply to questions: its own length, a move for each, and then each piece of output after an Item that
 * holds its question's index and its length. */
struct Reply {
    char* bytes;
    size_t size;
    uint32_t asking;
};

/* The linker's, which the C library names so. */
extern char data_start[];
extern char _end[]; /* NOLINT(bugprone-reserved-identifier) */

char ringside_has_used_library_heap;

struct RingsideSpan ringside_variables(void) {
    return (struct RingsideSpan){data_start, _end};
}

struct RingsideSpan ringside_rest_of_page(char* start) {
    return (struct RingsideSpan){start, start + -(uintptr_t)start % ringside_page};
}

static int has_thread_variables(struct dl_phdr_info* program, size_t size, void* unused) {
    (void)size, (void)unused;
    /* The program itself comes first, and any other answer than 0 ends the walk. */
    return program->dlpi_tls_modid != 0 ? 1 : -1;
}

int ringside_suits_lanes(void) {
    return !ringside_has_used_chance() && !ringside_has_used_library_heap &&
           dl_iterate_phdr(has_thread_variables, NULL) < 0 && sysconf(_SC_PAGESIZE) == ringside_page;
}

static void require(int condition) {
    if (!condition)
        _exit(1);
}

void ringside_protect(char* start, size_t size, int allowed) {
    require(mprotect(start, size, allowed) == 0);
}

void ringside_guard_stack(char* top) {
    /* The stack may not have grown so far yet. */
    (void)*(volatile char*)(top - 1);
    ringside_protect(top, ringside_page, PROT_NONE);
}

static size_t size_of(const struct RingsideSpan* spans) {
    size_t size = 0;
    for (int index = 0; index < ringside_spans; ++index)
        size += spans[index].end - spans[index].start;
    return size;
}

static void save(const struct RingsideSpan* spans, char* copy) {
    for (int index = 0; index < ringside_spans; ++index)
        copy = mempcpy(copy, spans[index].start, spans[index].end - spans[index].start);
}

static int is_unchanged(const struct RingsideSpan* span, const char* copy) {
    return memcmp(span->start, copy, span->end - span->start) == 0;
}

static ssize_t keep_printed(void* cookie, const char* text, size_t size) {
    struct Reply* reply = cookie;
    const struct Item item = {reply->asking, (uint32_t)size};
    require(reply->size + sizeof item + size < most_printed);
    memcpy(mempcpy(reply->bytes + reply->size, &item, sizeof item), text, size);
    reply->size += sizeof item + size;
    return (ssize_t)size;
}

static ssize_t print_at_once(void* unused, const char* text, size_t size) {
    (void)unused;
    const long written = syscall(SYS_write, STDOUT_FILENO, text, size);
    return written < 0 ? 0 : written;
}

/* Returns 0 if the C library's heap is in use already. */
static int replace_output(cookie_write_function_t* write_text, void* cookie) {
    /* The heap starts where the variables end. */
    char* heap = sbrk(0);
    if (heap != ringside_rest_of_page(_end).end || sbrk(heap_guard) != heap)
        return 0;
    ringside_protect(heap, heap_guard, PROT_NONE);
    FILE* stream = fopencookie(cookie, "w", (cookie_io_functions_t){.write = write_text});
    require(stream && setvbuf(stream, NULL, _IONBF, 0) == 0);
    stdout = stderr = stream;
    return 1;
}

void ringside_look_as_in_lanes(void) {
    replace_output(print_at_once, NULL);
}

static void transfer(long call, int descriptor, void* bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const long moved = syscall(call, descriptor, (char*)bytes + done, size - done);
        require(moved > 0);
        done += moved;
    }
}

void ringside_serve_lanes(const struct RingsideLanes* lanes, int count) {
    char* untouched = ringside_reserve(size_of(lanes->watched) + 1, 17);
    struct Item* items = (struct Item*)ringside_reserve(2 * sizeof *items * count, 18);
    struct Reply reply = {ringside_reserve(most_printed, 19), 0, 0};
    require(replace_output(keep_printed, &reply));

    const struct RingsideLaneStore* store = ringside_new_lane_store(lanes->copied, count);
    save(lanes->watched, untouched);

    for (struct Item head;;) {
        transfer(SYS_read, ringside_questions_fd, &head, sizeof head);
        if (head.lane == seeds_follow) {
            /* A lane, and then its seed in the next item's place. */
            transfer(SYS_read, ringside_questions_fd, items, 2 * sizeof *items * head.value);
            for (const struct Item* item = items; item < items + 2 * (size_t)head.value; item += 2) {
                ringside_restore_fresh(store);
                ringside_seed_chance((uint64_t)item[1].lane << 32U | item[1].value);
                ringside_save_lane(store, item->lane);
            }
            continue;
        }
        transfer(SYS_read, ringside_questions_fd, items, sizeof *items * head.value);
        reply.size = sizeof(uint32_t) + head.value;
        for (uint32_t index = 0; index < head.value; ++index) {
            ringside_prefetch_lane(store, items[index + 2 < head.value ? index + 2 : index].lane);
            reply.asking = index;
            ringside_restore_lane(store, items[index].lane);
            reply.bytes[sizeof(uint32_t) + index] = (char)lanes->decide(items[index].value);
            ringside_save_lane(store, items[index].lane);
        }
        const char* expected = untouched;
        for (const struct RingsideSpan* span = lanes->watched; span < lanes->watched + ringside_spans;
             ++span) {
            require(is_unchanged(span, expected));
            expected += span->end - span->start;
        }
        const uint32_t length = (uint32_t)reply.size;
        memcpy(reply.bytes, &length, sizeof length);
        transfer(SYS_write, ringside_answers_fd, reply.bytes, reply.size);
    }
}
