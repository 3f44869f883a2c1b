/* Replaces the C library's chance and clocks with ones fed from the match's seed, so that every match
 * replays. */
#include "ringside_host.h"

#include <stdlib.h>
#include <sys/time.h>
#include <sys/types.h>
#include <time.h>

static uint64_t match_seed;
static uint64_t generator;
static int64_t milliseconds_passed;

void ringside_seed_chance(uint64_t seed) {
    generator = match_seed = seed;
}

int ringside_has_used_chance(void) {
    return generator != match_seed || milliseconds_passed != 0;
}

__attribute__((constructor(101))) static void take_seed(void) {
    ringside_fork_for_each_match();
    ringside_seed_chance(ringside_number_from_environment("RINGSIDE_SEED"));
}

/* SplitMix64 (Steele, Lea and Flood, 2014). */
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

static uint64_t next_bits(void) {
    return scramble(generator += 0x9e3779b97f4a7c15U);
}

/* Equal seeds give equal numbers within a match, and other numbers in the next. */
static void reseed(uint64_t seed) {
    generator = match_seed ^ scramble(seed);
}

/* The clock moves a millisecond each time it is read, so a loop that waits for it ends. */
static int64_t read_clock(void) {
    return ++milliseconds_passed;
}

static struct timespec read_calendar(void) {
    const int64_t start = 1500000000 + (int64_t)(scramble(match_seed) % 100000000);
    const int64_t now = read_clock();
    return (struct timespec){start + now / 1000, now % 1000 * 1000000 + (long)(match_seed % 1000000)};
}

static void fill(void* buffer, size_t size) {
    for (size_t index = 0; index < size; ++index)
        ((unsigned char*)buffer)[index] = (unsigned char)next_bits();
}

int ringside_random(void) {
    return (int)(next_bits() >> 33U);
}

RINGSIDE_REPLACEABLE int rand(void) {
    return ringside_random();
}
RINGSIDE_REPLACEABLE long random(void) {
    return ringside_random();
}
RINGSIDE_REPLACEABLE long lrand48(void) {
    return ringside_random();
}
RINGSIDE_REPLACEABLE long mrand48(void) {
    return (int32_t)next_bits();
}
RINGSIDE_REPLACEABLE double drand48(void) {
    return (double)(next_bits() >> 11U) * 0x1p-53;
}
RINGSIDE_REPLACEABLE uint32_t arc4random(void) {
    return (uint32_t)next_bits();
}
RINGSIDE_REPLACEABLE uint32_t arc4random_uniform(uint32_t bound) {
    return bound ? (uint32_t)(next_bits() % bound) : 0;
}
RINGSIDE_REPLACEABLE void arc4random_buf(void* buffer, size_t size) {
    fill(buffer, size);
}
RINGSIDE_REPLACEABLE void srand(unsigned seed) {
    reseed(seed);
}
RINGSIDE_REPLACEABLE void srandom(unsigned seed) {
    reseed(seed);
}
RINGSIDE_REPLACEABLE void srand48(long seed) {
    reseed((uint64_t)seed);
}

RINGSIDE_REPLACEABLE ssize_t getrandom(void* buffer, size_t size, unsigned flags) {
    (void)flags;
    fill(buffer, size);
    return (ssize_t)size;
}

RINGSIDE_REPLACEABLE int getentropy(void* buffer, size_t size) {
    fill(buffer, size);
    return 0;
}

RINGSIDE_REPLACEABLE clock_t clock(void) {
    return read_clock() * (CLOCKS_PER_SEC / 1000) + (clock_t)(match_seed % 1000);
}

RINGSIDE_REPLACEABLE time_t time(time_t* result) {
    const time_t now = read_calendar().tv_sec;
    if (result)
        *result = now;
    return now;
}

RINGSIDE_REPLACEABLE int gettimeofday(struct timeval* restrict result, void* restrict zone) {
    (void)zone;
    const struct timespec now = read_calendar();
    *result = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    return 0;
}

RINGSIDE_REPLACEABLE int clock_gettime(clockid_t which, struct timespec* result) {
    (void)which;
    *result = read_calendar();
    return 0;
}

RINGSIDE_REPLACEABLE int timespec_get(struct timespec* result, int base) {
    *result = read_calendar();
    return base;
}
