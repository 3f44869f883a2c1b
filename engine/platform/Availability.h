#pragma once

#include "core/Error.h"

namespace ringside {

/// No sandbox can start on this machine. The message says why, and how to mend it.
class SandboxUnavailable : public Error {
public:
    explicit SandboxUnavailable(const QString& reason);
};

} // namespace ringside
