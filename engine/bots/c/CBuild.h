#pragma once

#include "bots/BatchProcess.h"
#include "bots/BotInterface.h"

namespace ringside {

class LinkReport;

/// Removes one of a build's outputs, and returns its content.
QByteArray takeOutput(BuildResult& result, const QString& path);

/// Builds C bots against Ringside's host code, as leniently as their courses did.
class CBuild {
public:
    /// `headers` and `hostSources` are the files of resources/c that this kind of bot needs.
    CBuild(const BotSource& source, const BuildContext& context, const QStringList& headers,
           const QStringList& hostSources);

    /// The bot's main file, under the name by which the compiler knows it.
    const BotFile& entry() const { return m_inputs.front(); }

    /// Compiles and links the first of `wrappers` that can be: C files of ours that include the bot's. If
    /// none can, tries the one with the fewest errors as C23, and gives the failure with the fewest.
    BuildResult compileFirst(const QByteArrayList& wrappers, const QStringList& flags = {},
                             const QStringList& otherSources = {}) const;
    /// The finding for a failed build, in the compiler's words and on the bot's own lines. Throws
    /// MissingToolchain if the compiler is at fault.
    Finding failure(const BuildResult& failed) const;
    using BotMaker = std::function<BotPointer(Program program, const BatchFit& fit)>;

    /// Runs a successful build once to learn its name, and makes the bot. `noBot` words the lack of one.
    Build finish(BuildResult compiled, const BotMaker& makeBot, const Message& noBot) const;

private:
    bool takesOwnHeap(const LinkReport& report) const;
    BuildResult compile(const QByteArray& wrapper, const QStringList& standard, const QStringList& flags,
                        const QStringList& otherSources) const;

    const BuildContext& m_context;
    BotFiles m_inputs;
    QStringList m_objects;
    QStringList m_flags;
};

} // namespace ringside
