// ringside-host: the part of Ringside that runs beside the bots. Ringside starts it; people do not.
#include "host/BotProxy.h"
#include "host/Files.h"
#include "host/Supervisor.h"
#include "platform/SupervisorProtocol.h"

#include <cstdio>
#include <cstdlib>
#include <string>

#include <grp.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace {

/// Root is exempt from the limit on processes, so it starts its sandboxes as nobody.
int runAsNobody(char** command) {
    constexpr uid_t nobody = 65534;
    // In a container that maps no other user this fails, and there root is an ordinary user already.
    if (setgroups(0, nullptr) == 0 && setgid(nobody) == 0 && setuid(nobody) != 0)
        std::perror("ringside-host: setuid");
    execv(command[0], command);
    std::perror(command[0]);
    return 1;
}

int serveIn(std::string folderTemplate, const std::string& ownPath) {
    if (!mkdtemp(folderTemplate.data()) || chdir(folderTemplate.c_str()) != 0) {
        std::perror(folderTemplate.c_str());
        return 1;
    }
    std::string folder = folderTemplate;
    // In a sandbox the name need not be unique, and a fixed one keeps compilers' messages and matches
    // repeatable.
    if (getpid() == 1 && rename(folder.c_str(), ringside::supervisor::botFolder) == 0)
        folder = ringside::supervisor::botFolder;
    setenv("HOME", folder.c_str(), 1);
    // Bots run as the same user, and must not reach this process through ptrace or /proc.
    prctl(PR_SET_DUMPABLE, 0);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    Supervisor(ownPath).serve();
    if (getpid() != 1)
        removeTree(folder);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    if (argc > 0 && isProxy(argv[0]))
        return runProxy(argv[0]);
    const std::string mode = argc > 2 ? argv[1] : "";
    if (mode == "--as-nobody")
        return runAsNobody(&argv[2]);
    if (mode == "--serve-in")
        return serveIn(argv[2], argv[0]);
    writeAll(STDERR_FILENO, "ringside-host is started by Ringside. Run ringside or ringside-cli.\n");
    return 2;
}
