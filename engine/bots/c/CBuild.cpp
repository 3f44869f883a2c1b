#include "bots/c/CBuild.h"

#include "bots/c/LinkReport.h"
#include "core/Encoding.h"
#include "core/Error.h"
#include "core/Resource.h"
#include "core/Text.h"
#include "toolchain/BuildSteps.h"
#include "toolchain/Gcc.h"
#include "toolchain/ToolCheck.h"

#include <QRegularExpression>
#include <QtEndian>

namespace ringside {
namespace {

constexpr auto wrapperName = "ringside_wrapper.c";

constexpr auto heapObject = "ringside_heap.c.o";

BotFile hostFile(const QString& name) {
    return {name, readResource("c/" + name)};
}

QStringList lenientFlags(const Builder& builder) {
    // Without PIE a pointer survives an implicitly declared function's int. Nested functions need an
    // executable stack.
    QStringList flags{"-O0",      "-g",      "-std=gnu17",      "-w", "-pipe", "-I.",
                      "-fno-pie", "-no-pie", "-Wl,-z,execstack"};
    // With DWARF 5, some linkers blame an undefined reference on the including file.
    flags << "-gdwarf-4";
    // Binding a function at its first call would leave marks on the stack in one match and not in the next.
    flags << "-Wl,-z,now";
    const int version = gccVersion(builder);
    // An uninitialised variable would make a match unrepeatable.
    if (version >= 12)
        flags << "-ftrivial-auto-var-init=zero";
    if (version >= 14)
        flags << "-fpermissive";
    return flags;
}

BotFiles compileHost(BotFiles headers, const QStringList& sources, const Builder& builder) {
    BuildJob job{std::move(headers), {}, {}};
    for (const QString& source : sources) {
        job.inputs.push_back(hostFile(source));
        // Only the loop over the lanes is worth optimising. The rest counts on where unoptimised code puts
        // its stack.
        job.commands.push_back({"gcc", "-c", source.startsWith(u"ringside_lane") ? "-O2" : "-O0",
                                "-std=gnu17", "-fno-pie", "-fno-stack-clash-protection",
                                "-fno-stack-protector", source, "-o", "out/" + source + ".o"});
    }
    BuildResult result = builder.run(job);
    if (!result.succeeded())
        throw MissingToolchain(
            "gcc", "gcc",
            Text::deferred("Ringside's own test program failed: %1").arg(result.cause + result.messages));
    return std::move(result.outputs);
}

QString listOf(const QStringList& symbols) {
    constexpr int maxListed = 4;
    return printable(symbols.mid(0, maxListed).join(", ").left(200)) +
           (symbols.size() > maxListed ? ", …" : "");
}

/// A name that can stand between the quotes of an #include.
QString includableName(QString path) {
    static const QRegularExpression unusable(R"(["\\\x00-\x1f])");
    return path.replace(unusable, "_");
}

/// Points every #include of one of `headers` at ours, wherever the student kept the course's.
QByteArray withOurHeaders(const QByteArray& content, const QStringList& headers) {
    QString text = QString::fromLatin1(compilableText(content));
    for (const QString& header : headers) {
        const QRegularExpression elsewhere(R"((#\s*include\s*)["<][^"<>\r\n]*[/\\])" +
                                           QRegularExpression::escape(header) + R"([">])");
        text.replace(elsewhere, "\\1\"" + header + u'"');
    }
    return text.toLatin1();
}

} // namespace

QByteArray takeOutput(BuildResult& result, const QString& path) {
    const auto output = std::ranges::find(result.outputs, path, &BotFile::path);
    if (output == result.outputs.end())
        return {};
    const QByteArray content = output->content;
    result.outputs.erase(output);
    return content;
}

CBuild::CBuild(const BotSource& source, const BuildContext& context, const QStringList& headers,
               const QStringList& hostSources)
    : m_context(context) {
    requireWorking("gcc", context.builder);
    m_flags = lenientFlags(context.builder) + (context.isDebug ? debugFlags() : QStringList());

    const BotFile* main = source.entryFile();
    m_inputs.push_back(
        {includableName(source.entry), main ? withOurHeaders(main->content, headers) : QByteArray()});
    for (const BotFile& file : source.files) {
        // Our headers replace the course's own, which students hand in too.
        if (file.path != source.entry && !headers.contains(file.path.section(u'/', -1)))
            m_inputs.push_back({file.path, withOurHeaders(file.content, headers)});
    }

    BotFiles hostHeaders{hostFile("ringside_host.h"), hostFile("ringside_lanes.h"),
                         hostFile("ringside_lane_store.h")};
    for (const QString& header : headers)
        m_inputs.push_back(hostHeaders.emplace_back(hostFile(header)));
    const QStringList sources = QStringList{"ringside_host.c", "ringside_chance.c"} + hostSources;
    for (BotFile& object : compileHost(hostHeaders, sources, context.builder)) {
        if (object.path != QLatin1String(heapObject))
            m_objects << object.path;
        m_inputs.push_back(std::move(object));
    }
}

bool CBuild::takesOwnHeap(const LinkReport& report) const {
    // A bot that reads freed memory finds other values in ours, so tournaments of release 1 keep the
    // library's.
    return m_context.rules.revision >= 2 && !m_context.isDebug && report.usesHeap() &&
           report.statefulNeeds(true).isEmpty() &&
           std::ranges::count(m_inputs, heapObject, &BotFile::path) > 0;
}

BuildResult CBuild::compile(const QByteArray& wrapper, const QStringList& standard, const QStringList& flags,
                            const QStringList& otherSources) const {
    const QString object = "ringside_wrapper.o";
    const QStringList gcc = QStringList{"gcc", LinkReport::compilerFlag()} + m_flags + standard;
    const QStringList link = gcc + QStringList{object} + otherSources;
    BuildJob job{m_inputs,
                 {gcc + flags + QStringList{"-c", wrapperName, "-o", object},
                  link + m_objects + QStringList{"-o", "out/bot", "-lm"},
                  LinkReport::command(link, object, "out/needs")},
                 {},
                 m_context.limits.buildTime};
    job.inputs.push_back({wrapperName, wrapper});
    BuildResult result = m_context.builder.run(job);
    const auto report = std::ranges::find(result.outputs, "needs", &BotFile::path);
    if (!result.succeeded() || report == result.outputs.end() || !takesOwnHeap(LinkReport(report->content)))
        return result;
    job.commands[1] << heapObject << LinkReport::heapWrappingFlag();
    return m_context.builder.run(job);
}

BuildResult CBuild::compileFirst(const QByteArrayList& wrappers, const QStringList& flags,
                                 const QStringList& otherSources) const {
    std::optional<BuildResult> clearest;
    QByteArray clearestWrapper;
    for (const QByteArray& wrapper : wrappers) {
        BuildResult result = compile(wrapper, {}, flags, otherSources);
        // One that passed a limit would do so again.
        if (result.succeeded() || result.verdict != Verdict::Ok)
            return result;
        if (!clearest || result.errorCount() < clearest->errorCount()) {
            clearest = std::move(result);
            clearestWrapper = wrapper;
        }
    }
    const BuildResult asC23 = compile(clearestWrapper, c23Flags(), flags, otherSources);
    const bool isClearer = asC23.verdict == Verdict::Ok && asC23.errorCount() < clearest.value().errorCount();
    return asC23.succeeded() || isClearer ? asC23 : clearest.value();
}

Finding CBuild::failure(const BuildResult& failed) const {
    requireWorkingNow("gcc", m_context.builder);
    requireWorkingNow("objdump", m_context.builder);
    // The student has never seen our wrapper, nor needs the linker's bookkeeping.
    static const QRegularExpression ours(
        R"(^(In file included from |\s+from |collect2: |/usr/bin/ld: (/tmp/|ringside_wrapper)|)"
        R"(.*: In function .ringside_enter.:).*\n)",
        QRegularExpression::MultilineOption);
    BuildResult tidied = failed;
    tidied.messages.remove(ours).remove("/usr/bin/ld: ");
    return buildFailure(tidied, m_inputs);
}

Build CBuild::finish(BuildResult compiled, const BotMaker& makeBot, const Message& noBot) const {
    const LinkReport report(takeOutput(compiled, "needs"));
    const QStringList processIdNeeds = report.processIdNeeds();
    Program program{.files = compiled.outputs,
                    .command = {"./bot"},
                    .forks = !m_context.isDebug && processIdNeeds.isEmpty(),
                    .whyNotForked = processIdNeeds.isEmpty()
                                        ? Message()
                                        : Text::deferred("uses %1").arg(listOf(processIdNeeds))};
    const BuildResult named = m_context.builder.run(
        {program.files, {program.command}, {"RINGSIDE_NAME_FILE=out/name"}, m_context.limits.startTime});
    if (!named.succeeded()) {
        const bool exited = named.verdict == Verdict::Ok;
        const Message cause =
            exited ? Text::deferred("exited with status %1").arg(named.exitStatus) : named.cause;
        const Finding finding{keyOf(exited ? Verdict::Crash : named.verdict), Status::Rejected,
                              Text::deferred("It builds, but fails before its first move: %1.").arg(cause),
                              entry().path};
        return {makeBot(std::move(program), {}), {}, {finding}};
    }
    constexpr qsizetype sizeField = sizeof(std::int32_t);
    const QByteArray introduction = named.outputs.empty() ? QByteArray() : named.outputs.front().content;
    if (introduction.size() < sizeField)
        return Build::refused({"no-bot-found", Status::Rejected, noBot, entry().path});
    BatchFit fit{qFromUnaligned<std::int32_t>(introduction.constData()), {}};
    // The heap is named only if it is the one obstacle.
    if (const QStringList needs =
            report.statefulNeeds(takesOwnHeap(report) || !report.statefulNeeds(true).isEmpty());
        !needs.isEmpty())
        fit.whyNot = Text::deferred("uses %1").arg(listOf(needs));
    // What it prints before its first move belongs in every match's log.
    else if (fit.stateBytes <= 0 || !named.messages.isEmpty())
        fit.whyNot = Text::deferred("prints, uses random numbers or takes much memory before its first move, "
                                    "or has thread-local variables");
    return {makeBot(std::move(program), fit), decodeText(introduction.sliced(sizeField)), {}};
}

} // namespace ringside
