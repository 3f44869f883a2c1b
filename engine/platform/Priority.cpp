#include "platform/Priority.h"

#include <sys/resource.h>
#include <unistd.h>

namespace ringside {

void lowerOwnPriority() {
    constexpr int step = 5;
    // On Linux each thread has its own.
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + step);
}

} // namespace ringside
