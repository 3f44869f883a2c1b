/* The conversation with Ringside. It uses system calls by number, because a bot may define `read` or `write`.
 */
#include "ringside_host.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Unbuffered, so that what a bot prints just before it crashes is kept. */
__attribute__((constructor(101))) static void unbuffer_output(void) {
    (void)setvbuf(stdout, NULL, _IONBF, 0);
}

void ringside_introduce(const char* name, int32_t state_bytes) {
    const char* name_file = getenv("RINGSIDE_NAME_FILE");
    if (!name_file) {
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
    static long owner = 0;
    if (owner == 0)
        owner = syscall(SYS_getpid);
    /* A child that the bot forked must not answer as well. */
    if (owner != syscall(SYS_getpid))
        _exit(0);
    syscall(SYS_write, ringside_answers_fd, &answer, sizeof answer);
}

uint64_t ringside_number_from_environment(const char* name) {
    const char* text = getenv(name);
    return text ? strtoull(text, NULL, 10) : 0;
}
