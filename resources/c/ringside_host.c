/* The conversation with Ringside. It uses system calls by number, because a bot may define `read` or `write`.
 */
#include "ringside_host.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Unbuffered, so that what a bot prints just before it crashes is kept. */
__attribute__((constructor(101))) static void unbuffer_output(void) {
    (void)setvbuf(stdout, NULL, _IONBF, 0);
}

/* app/host/ForkServer.h is the other end. */
static void await_match(void) {
    char request[32];
    long size = 0;
    while ((size = syscall(SYS_read, ringside_fork_requests_fd, request, sizeof request)) > 0) {
        const long child = syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0);
        if (child < 0)
            syscall(SYS_write, ringside_fork_requests_fd, "-1", 2);
        if (child != 0)
            continue;
        /* Every seed is as long. */
        char* seed = getenv("RINGSIDE_SEED");
        for (long index = 0; seed && index < size - 1; ++index)
            seed[index] = request[index];
        syscall(SYS_setsid);
        /* Its folder has been made anew. */
        syscall(SYS_chdir, getenv("HOME"));
        size = sizeof request;
        for (long id = syscall(SYS_getpid); id > 0; id /= 10)
            request[--size] = (char)('0' + id % 10);
        syscall(SYS_write, ringside_fork_requests_fd, request + size, sizeof request - size);
        syscall(SYS_close, ringside_fork_requests_fd);
        return;
    }
    if (size == 0)
        _exit(0);
}

static void clear_stack(void) {
    volatile char stack[512];
    for (size_t index = 0; index < sizeof stack; ++index)
        stack[index] = 0;
}

void ringside_fork_for_each_match(void) {
    const int error = errno;
    await_match();
    /* A bot that reads where it should not must find no sign of whether it was forked. */
    clear_stack();
    errno = error;
}

void ringside_introduce(const char* name, int32_t state_bytes) {
    const char* name_file = getenv("RINGSIDE_NAME_FILE");
    if (!name_file) {
        /* The kernel keeps this for us. A bot that reads past its variables would find it in one of ours. */
        syscall(SYS_fcntl, ringside_answers_fd, F_SETOWN, syscall(SYS_getpid));
        ringside_answer(0);
        return;
    }
    if (name) {
        const long file = syscall(SYS_openat, AT_FDCWD, name_file, O_WRONLY | O_CREAT | O_TRUNC, 0644);
        syscall(SYS_write, file, &state_bytes, sizeof state_bytes);
        syscall(SYS_write, file, name, strnlen(name, 1024));
    }
    _exit(0);
}

int ringside_receive(struct RingsideQuestion* question) {
    long received = 0;
    do /* A signal that the bot handles interrupts the read. */
        received = syscall(SYS_read, ringside_questions_fd, question, sizeof *question);
    while (received < 0 && syscall(SYS_fcntl, ringside_questions_fd, F_GETFD) >= 0);
    return received == sizeof *question && question->numbers[0] >= 0;
}

void ringside_answer(int32_t answer) {
    /* A child that the bot forked must not answer as well. */
    if (syscall(SYS_fcntl, ringside_answers_fd, F_GETOWN) != syscall(SYS_getpid))
        _exit(0);
    syscall(SYS_write, ringside_answers_fd, &answer, sizeof answer);
}

uint64_t ringside_number_from_environment(const char* name) {
    const char* text = getenv(name);
    return text ? strtoull(text, NULL, 10) : 0;
}
