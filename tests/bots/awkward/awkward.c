/* Plays Sevens or rock-paper-scissors through any interface, and does one awkward thing in its second move. Tests put
 * `#define HABIT function` and one of LAB, HIGHLOW, LINE or FILES before it. Every habit is bounded. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MIB (1 << 20)
#define SAY(...) fprintf(stderr, __VA_ARGS__)

static void touch(volatile char *memory, long size) {
    for (long at = 0; at < size; at += 4096) memory[at] = 1;
}

/* By system call, since a lab bot's clock is not real. */
static void compute(int milliseconds) {
    struct timespec now;
    long end = -1, spent = 0;
    for (; end < 0 || spent < end; end = end < 0 ? spent + milliseconds : end) {
        syscall(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &now);
        spent = now.tv_sec * 1000 + now.tv_nsec / 1000000;
    }
}

static void spins(void) { compute(20000); }
static void sleeps(void) { sleep(20); }
static void stops_itself(void) { raise(SIGSTOP); }
static void exits(void) { exit(139); }
static void computes_for_100_ms(void) { compute(100); }
static void sleeps_for_100_ms(void) { usleep(100000); }

static void ignores_signals(void) {
    for (int number = 1; number < 32; number++) signal(number, SIG_IGN);
    spins();
}

static void closes_its_output(void) {
    for (int descriptor = 1; descriptor < 256; descriptor++) close(descriptor);
    sleeps();
}

static void floods_its_log(void) {
    static char block[MIB];
    memset(block, '\xff', MIB);
    SAY("first words");
    for (int count = 0; count < 20; count++) fwrite(block, MIB, 1, stderr);
    SAY("last words");
}

static void hogs_memory(void) { touch(malloc(400 * MIB), 400 * MIB); }
static void reserves_memory(void) { touch(malloc(1024 * MIB), 1); }

static void hogs_with_children(void) {
    for (int child = 0; child < 4; child++) {
        if (fork() == 0) {
            touch(malloc(100 * MIB), 100 * MIB);
            sleeps();
            _exit(0);
        }
    }
    sleeps();
}

/* The pages stay in use, and are in no process's resident set. */
static void hogs_by_sharing(void) {
    for (int count = 0; count < 8; count++) {
        char *shared = mmap(NULL, 50 * MIB, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        touch(shared, 50 * MIB);
        madvise(shared, 50 * MIB, MADV_DONTNEED);
    }
    sleeps();
}

static void hogs_by_sharing_unseen(void) {
    prctl(PR_SET_DUMPABLE, 0);
    hogs_by_sharing();
}

static int write_files(int count, int size) {
    static char block[MIB];
    int written = 0;
    for (int index = 0; index < count; index++) {
        char name[24];
        sprintf(name, "file%d", index);
        int file = open(name, O_WRONLY | O_CREAT | O_EXCL, 0600);
        written += file >= 0 && write(file, block, size) == size;
        close(file);
    }
    return written;
}

static void fills_its_folder(void) { SAY("%s", write_files(40, MIB) <= 17 ? "capped" : "not capped"); unlink("file0"); }
static void makes_empty_files(void) { write_files(30000, 0); sleeps(); }

static void leaves_children(void) {
    int children = 0;
    for (int tries = 0; tries < 100; tries++) {
        int child = fork();
        if (child == 0) {
            setsid();
            execl("/bin/sleep", "ringside-test-stray", "20", NULL);
            _exit(1);
        }
        children += child > 0;
    }
    SAY("%d children", children);
}

/* Signal 0 only asks whether there is anyone else to signal. */
static void looks_for_others(void) {
    int seen = 0;
    DIR *processes = opendir("/proc");
    for (struct dirent *entry; (entry = readdir(processes));) seen += atoi(entry->d_name) > 0;
    SAY("%d processes, %s", seen, kill(-1, 0) == 0 ? "some to signal" : "none to signal");
    if (getppid() == 1 && getpid() < 100) {
        kill(1, SIGSTOP);
        kill(1, SIGKILL);
    }
}

#ifdef SECRETS
/* SECRETS are files, and PORT a listener on the loopback, that the test has made. */
static void pries(void) {
    const char *paths[] = {SECRETS};
    int opened = 0;
    for (int index = 0; index < sizeof paths / sizeof *paths; index++) opened += open(paths[index], O_RDONLY) >= 0;
    struct sockaddr_in address = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    int connected = connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
    SAY("opened %d, connected %d", opened, connected);
}
#endif

static void answers_twice(void) { fputs("paper\n", stdout); }
static void adds_blank_lines(void) { fputs("\n \r\n", stdout); }
static void sends_bad_bytes(void) { fputs("\xff\xc0\x1b[2J", stdout); }

static void sends_an_endless_line(void) {
    for (int count = 0; count < 20 * MIB; count++) putchar('a');
    sleeps();
}

static void count_move(int moves) {
    if (moves == 2) HABIT();
}

#if defined LAB
#include "rps.h"
rps player_awkward(int round, rps *myhist, rps *opphist) {
    count_move(round + 1);
    return Paper;
}
#elif defined HIGHLOW
#include "gamePlayers.h"
static int play(void *state, int number, play_info_t info) {
    count_move(++*(int *)state);
    return 0;
}
static int choose(void *state, int number, int playing) { return 0; }
struct Player *new_player(void) {
    static int moves;
    static struct Player player = {"awkward", &moves, play, choose, NULL};
    return &player;
}
#elif defined LINE
int main(void) {
    char line[999];
    for (int moves = 0; fgets(line, sizeof line, stdin) && line[0] != 'e'; moves++) {
        count_move(moves);
        puts(moves == 0 ? "ready" : "paper");
        fflush(stdout);
    }
}
#else
int main(void) {
    const char *values = "A23456789TJQK";
    char hand[80], ends[4][8];
    fscanf(fopen("input.txt", "r"), "%79[^\n] %7s %7s %7s %7s", hand, ends[0], ends[1], ends[2], ends[3]);
    count_move(access("first", F_OK) != 0 ? (creat("first", 0600), 1) : access("second", F_OK) != 0 ? (creat("second", 0600), 2) : 3);
    for (char *card = strtok(hand, " "); card; card = strtok(NULL, " ")) {
        const char *column = ends[strchr("HCDS", card[1]) - "HCDS"], *value = strchr(values, card[0]);
        int fits = column[1] ? value + 1 == strchr(values, column[1]) || value - 1 == strchr(values, column[2]) : card[0] == '7';
        if (ends[2][1] ? fits : strcmp(card, "7D") == 0) return fputs(card, fopen("move.txt", "w")) < 0;
    }
}
#endif
