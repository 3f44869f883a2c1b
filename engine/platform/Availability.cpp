#include "platform/Availability.h"

#include "core/Text.h"

namespace ringside {

SandboxUnavailable::SandboxUnavailable(const QString& reason)
    : Error(Text::tr(
                "The sandbox cannot start: %1.\n"
                "It needs the package bubblewrap (0.8 or later), and user namespaces for ordinary users. On "
                "Ubuntu 24.04 and later, AppArmor must have the profile bwrap-userns-restrict loaded, which "
                "24.04 has in the package apparmor-profiles: see docs/sandbox.md. A "
                "container must be started with them allowed.")
                .arg(reason)) {}

} // namespace ringside
