#pragma once

#include <QStringList>

namespace ringside {

/// What a C bot needs from outside its own code, as the linker finds when it links that alone.
class LinkReport {
public:
    /// Makes alloca(), which the compiler expands in place, show in the report.
    static QString compilerFlag();
    /// Sends the calls that usesHeap() looks for to resources/c/ringside_heap.c.
    static QString heapWrappingFlag();
    /// Writes the report to `path`. `link` is a gcc command with the bot's own objects and sources, of which
    /// `object` is the main one.
    static QStringList command(const QStringList& link, const QString& object, const QString& path);

    explicit LinkReport(const QByteArray& report);

    bool usesHeap() const;
    /// What may keep state outside the bot's variables, or reach the system.
    QStringList statefulNeeds(bool isHeapAmongVariables) const;
    /// What differs between a forked process and one in a new sandbox.
    QStringList processIdNeeds() const;

private:
    QStringList m_needs;
};

} // namespace ringside
