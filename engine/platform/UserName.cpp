#include "platform/UserName.h"

#include <array>

#include <pwd.h>
#include <unistd.h>

namespace ringside {

QString userName() {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> buffer{};
    getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found ? QString::fromLocal8Bit(found->pw_name) : QString();
}

} // namespace ringside
