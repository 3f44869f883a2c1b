#include "cli/Console.h"

#include "core/Error.h"
#include "platform/Terminal.h"

#include <cerrno>
#include <cstdio>

namespace ringside::cli {
namespace {

constexpr auto eraseLine = "\r\x1b[K";

bool writeTo(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) ==
               static_cast<std::size_t>(bytes.size()) &&
           std::fflush(stream) == 0;
}

} // namespace

void Console::print(const QString& text) {
    if (!writeTo(stdout, text))
        throw Error(tr("The output could not be written: %1.").arg(qt_error_string(errno)));
}

void Console::printNote(const QString& line) {
    writeTo(stderr, line + u'\n');
}

void Console::ask(const QString& text) {
    writeTo(stderr, text);
}

QString helpLine(const QString& term, const QString& description) {
    return "  " + term.leftJustified(28) + u' ' + description + u'\n';
}

void ProgressBar::show(const QString& activity, qint64 done, qint64 total) {
    const std::lock_guard lock(m_mutex);
    const bool onTerminal = standardErrorIsTerminal();
    if (m_sinceShown.elapsed() < (onTerminal ? 100 : 10'000))
        return;
    m_sinceShown.restart();
    const QString count = QString("%1 %2/%3").arg(activity).arg(done).arg(total);
    if (!onTerminal) {
        Console::printNote(count);
        return;
    }
    constexpr int width = 30;
    const QString bar = QString(width * done / std::max<qint64>(total, 1), u'#').leftJustified(width, u'.');
    m_isOnScreen = writeTo(stderr, eraseLine + ('[' + bar + "] " + count));
}

void ProgressBar::clear() {
    const std::lock_guard lock(m_mutex);
    if (std::exchange(m_isOnScreen, false))
        writeTo(stderr, eraseLine);
}

} // namespace ringside::cli
