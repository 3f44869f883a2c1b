#pragma once

#include "core/Message.h"

#include <QCoreApplication>
#include <QStringList>

namespace ringside {

/// The translation context of the whole engine.
class Text {
    Q_DECLARE_TR_FUNCTIONS(ringside::Text)

public:
    /// Like tr(), for text that is stored: it is translated when it is shown.
    static Message deferred(const char* sentence) { return Message::fromCbor(QCborArray{QString(sentence)}); }
};

/// Orders as people do: ignoring case, and with 2 before 10. The same in every locale.
bool naturallyBefore(const QString& left, const QString& right);

/// The candidate that needs the fewest edits to become `typed`.
QString nearestName(const QString& typed, const QStringList& candidates);

/// Ends a refusal of `typed`: suggests the nearest candidate and lists them all.
Message suggestion(const QString& typed, const QStringList& candidates);

/// Makes untrusted text safe to show, by replacing the characters that steer a terminal.
QString printable(QString text);

/// Splits a command at spaces, as a shell would, with its quotes and backslashes. Nothing is expanded. Throws
/// UsageError for a quote that is not closed.
QStringList splitWords(const QString& command);

QString capitalised(QString text);

/// "ann, bo, and 3 more"
QString shortList(QStringList names, qsizetype maxNames);

} // namespace ringside
