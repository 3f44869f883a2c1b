/* A small span is copied whole. A large one is write-protected, and only the pages that some lane has written
 * to are copied. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "ringside_lane_store.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    cache_line = 64,
    largest_small_span = 3 * ringside_page,
    max_written_pages = 32,
    signal_stack = 1 << 16
};

struct RingsideLaneStore {
    /* The small spans, and the ends of the large ones that share a page with something else. */
    struct RingsideSpan copied[2 * ringside_spans];
    int copied_count;
    struct RingsideSpan protected[ringside_spans];
    char* written[max_written_pages];
    size_t written_count;
    /* For each lane: how many written pages it has saved, and then `copied`. */
    char* records;
    size_t stride;
    char* pages;
    /* The one after the last. */
    uint32_t fresh_lane;
};

/* It is at the bottom of the signal's stack. A variable would show a bot that it is in a lane. */
struct RingsideLaneStore* ringside_lane_store(void) {
    stack_t stack = {0};
    return sigaltstack(NULL, &stack) == 0 && !(stack.ss_flags & SS_DISABLE) ? stack.ss_sp : NULL;
}

char* ringside_reserve(size_t size, uintptr_t terabytes) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    char* memory = mmap((void*)(terabytes << 40U), size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        _exit(1);
    return memory;
}

static char* record_of(const struct RingsideLaneStore* store, uint32_t lane) {
    return store->records + store->stride * lane;
}

static char* page_of(const struct RingsideLaneStore* store, uint32_t lane, size_t index) {
    /* One page more, or all lanes' first pages would compete for one place in the caches. */
    return store->pages + ((size_t)lane * (max_written_pages + 1) + index) * ringside_page;
}

/* The first span holds the code that calls a nested function. */
static int execution_in(int span) {
    return span == 0 ? PROT_EXEC : 0;
}

static void allow_write(int signal, siginfo_t* fault, void* context) {
    (void)signal, (void)context;
    struct RingsideLaneStore* store = ringside_lane_store();
    char* page = (char*)fault->si_addr - (uintptr_t)fault->si_addr % ringside_page;
    for (size_t index = 0; index < store->written_count; ++index) {
        if (store->written[index] == page)
            _exit(1);
    }
    for (int span = 0; span < ringside_spans; ++span) {
        if (page < store->protected[span].start || page >= store->protected[span].end)
            continue;
        if (store->written_count == max_written_pages)
            _exit(ringside_too_large_for_lanes);
        memcpy(page_of(store, store->fresh_lane, store->written_count), page, ringside_page);
        store->written[store->written_count++] = page;
        ringside_protect(page, ringside_page, PROT_READ | PROT_WRITE | execution_in(span));
        return;
    }
    _exit(1);
}

static void add_copied(struct RingsideLaneStore* store, struct RingsideSpan span) {
    if (span.start != span.end)
        store->copied[store->copied_count++] = span;
    store->stride += span.end - span.start;
}

struct RingsideLaneStore* ringside_new_lane_store(const struct RingsideSpan* spans, int lanes) {
    struct RingsideLaneStore* store = (struct RingsideLaneStore*)ringside_reserve(signal_stack, 20);
    store->stride = sizeof store->written_count;
    for (int span = 0; span < ringside_spans; ++span) {
        char* end = spans[span].end;
        struct RingsideSpan pages = {end, end};
        if (end - spans[span].start > largest_small_span)
            pages = (struct RingsideSpan){ringside_rest_of_page(spans[span].start).end,
                                          end - (uintptr_t)end % ringside_page};
        add_copied(store, (struct RingsideSpan){spans[span].start, pages.start});
        add_copied(store, (struct RingsideSpan){pages.end, end});
        store->protected[span] = pages;
    }
    store->stride = (store->stride + cache_line - 1) / cache_line * cache_line;
    store->fresh_lane = lanes;
    store->records = ringside_reserve(store->stride * (lanes + 1), 16);
    store->pages = ringside_reserve((size_t)(lanes + 1) * (max_written_pages + 1) * ringside_page, 21);
    ringside_save_lane(store, store->fresh_lane);

    /* A stack of its own, so that the bot finds no sign of it. */
    const stack_t stack = {.ss_sp = store, .ss_size = signal_stack};
    const struct sigaction action = {.sa_sigaction = allow_write, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    if (sigaltstack(&stack, NULL) != 0 || sigaction(SIGSEGV, &action, NULL) != 0)
        _exit(1);
    for (int span = 0; span < ringside_spans; ++span) {
        const struct RingsideSpan pages = store->protected[span];
        if (pages.start != pages.end)
            ringside_protect(pages.start, pages.end - pages.start, PROT_READ | execution_in(span));
    }
    return store;
}

void ringside_restore_fresh(const struct RingsideLaneStore* store) {
    ringside_restore_lane(store, store->fresh_lane);
}

void ringside_restore_lane(const struct RingsideLaneStore* store, uint32_t lane) {
    const char* record = record_of(store, lane);
    size_t saved_pages = 0;
    memcpy(&saved_pages, record, sizeof saved_pages);
    record += sizeof saved_pages;
    for (int index = 0; index < store->copied_count; ++index) {
        const struct RingsideSpan span = store->copied[index];
        /* The first may hold code, and writing over code is slow. */
        if (index > 0 || memcmp(span.start, record, span.end - span.start) != 0)
            memcpy(span.start, record, span.end - span.start);
        record += span.end - span.start;
    }
    for (size_t index = 0; index < store->written_count; ++index)
        memcpy(store->written[index], page_of(store, index < saved_pages ? lane : store->fresh_lane, index),
               ringside_page);
}

void ringside_save_lane(const struct RingsideLaneStore* store, uint32_t lane) {
    char* record = mempcpy(record_of(store, lane), &store->written_count, sizeof store->written_count);
    for (int index = 0; index < store->copied_count; ++index) {
        const struct RingsideSpan span = store->copied[index];
        record = mempcpy(record, span.start, span.end - span.start);
    }
    for (size_t index = 0; index < store->written_count; ++index)
        memcpy(page_of(store, lane, index), store->written[index], ringside_page);
}

void ringside_prefetch_lane(const struct RingsideLaneStore* store, uint32_t lane) {
    for (size_t line = 0; line < store->stride && line < ringside_page; line += cache_line)
        __builtin_prefetch(record_of(store, lane) + line);
}
