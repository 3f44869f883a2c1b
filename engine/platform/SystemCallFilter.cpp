#include "platform/SystemCallFilter.h"

#include <array>
#include <cerrno>
#include <memory>

#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>

namespace ringside {
namespace {

// Calls that reach into other processes or the kernel, or that hold memory where the supervisor cannot count
// it. They fail with ENOSYS, which runtimes take as a cue to do without.
constexpr auto refusedCalls = std::to_array<const char*>({
    "add_key",          "bpf",
    "clone3",           "io_uring_setup",
    "keyctl",           "memfd_create",
    "memfd_secret",     "mount",
    "mq_open",          "msgget",
    "perf_event_open",  "pidfd_getfd",
    "process_vm_readv", "process_vm_writev",
    "ptrace",           "request_key",
    "semget",           "setns",
    "shmget",           "syslog",
    "unshare",          "userfaultfd",
});

void requireFilterStep(int result) {
    if (result < 0)
        throwSystemError(-result);
}

QByteArray compileFilter() {
    const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
    requireFilterStep(filter ? 0 : -ENOMEM);
    for (const char* name : refusedCalls) {
        if (const int call = seccomp_syscall_resolve_name(name); call != __NR_SCMP_ERROR)
            requireFilterStep(seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(ENOSYS), call, 0));
    }
    const scmp_arg_cmp newUserNamespace{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER};
    requireFilterStep(
        seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(EPERM), SCMP_SYS(clone), 1, &newUserNamespace));
    // Lowering the supervisor's limits would blind it.
    const scmp_arg_cmp anotherProcess{0, SCMP_CMP_NE, 0, 0};
    requireFilterStep(
        seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(EPERM), SCMP_SYS(prlimit64), 1, &anotherProcess));

    const FileDescriptor file(memfd_create("filter", MFD_CLOEXEC));
    requireFilterStep(seccomp_export_bpf(filter.get(), file.number()));
    QByteArray program(lseek(file.number(), 0, SEEK_END), '\0');
    requireFilterStep(pread(file.number(), program.data(), program.size(), 0) == program.size() ? 0 : -EIO);
    return program;
}

} // namespace

FileDescriptor openSystemCallFilter() {
    static const QByteArray program = compileFilter();
    Pipe pipe;
    if (write(pipe.writing.number(), program.data(), program.size()) != program.size())
        throwSystemError(errno);
    return std::move(pipe.reading);
}

} // namespace ringside
