#pragma once

#include "toolchain/Builder.h"
#include "toolchain/Tool.h"

namespace ringside {

/// With its package filled in. One that no language knows has the defaults.
Tool toolNamed(const QString& program);

/// Throws MissingToolchain unless `program` is installed, and builds and runs a trivial program of ours in
/// the sandbox. Of one in a language that Ringside does not know, it only asks that it starts.
void requireWorking(const QString& program, const Builder& builder);
/// The same with nothing taken from the cache, before a bot is blamed for a failed build.
void requireWorkingNow(const QString& program, const Builder& builder);
/// The same for the compilers and runtimes that the output of a failed script or makefile names.
void requireWorkingIfNamed(const QString& output, const Builder& builder);

/// Changes when a compiler or a runtime is installed, removed or upgraded.
QByteArray toolchainIdentity();

} // namespace ringside
