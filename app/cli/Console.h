#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>

#include <mutex>

namespace ringside::cli {

/// Results go to standard output; everything else to standard error.
class Console {
    Q_DECLARE_TR_FUNCTIONS(ringside::cli::Console)

public:
    /// Throws Error if it cannot be written.
    static void print(const QString& text);
    static void printNote(const QString& line);
    /// Leaves the cursor on the line.
    static void ask(const QString& text);
};

/// One entry of a list in a help text.
QString helpLine(const QString& term, const QString& description);

/// A bar on a terminal, and otherwise a line now and then. Any thread may update it.
class ProgressBar {
public:
    ProgressBar() { m_sinceShown.start(); }
    Q_DISABLE_COPY_MOVE(ProgressBar)
    ~ProgressBar() { clear(); }

    void show(const QString& activity, qint64 done, qint64 total);
    void clear();

private:
    std::mutex m_mutex;
    QElapsedTimer m_sinceShown;
    bool m_isOnScreen = false;
};

} // namespace ringside::cli
