#pragma once

#include <QCborArray>
#include <QString>

#include <concepts>
#include <vector>

namespace ringside {

/// Text that is stored untranslated, as a sentence and its arguments, so that each reader sees it in their
/// own language. Text::deferred() makes one. Any other text that it is given stays as it is.
class Message {
public:
    Message() = default;
    Message(const QString& text) : m_value(text.isEmpty() ? QCborValue() : QCborValue(text)) {}
    Message(const char* text) : Message(QString(text)) {}
    Message(char16_t character) : Message(QString(QChar(character))) {}

    /// Leaves out the empty ones.
    static Message joined(const std::vector<Message>& parts, const QString& separator = {});

    /// For a sentence: takes the values of %1, %2 and so on.
    template <typename... Values>
    Message arg(const Values&... values) const {
        QCborArray parts = m_value.toArray();
        (parts.append(argument(values).m_value), ...);
        return fromCbor(parts);
    }

    /// In the reader's language.
    QString text() const { return rendered(m_value, true); }
    QString english() const { return rendered(m_value, false); }
    bool isEmpty() const { return m_value.isUndefined(); }

    const QCborValue& cbor() const { return m_value; }
    static Message fromCbor(const QCborValue& value);

    friend Message operator+(const Message& left, const Message& right) { return joined({left, right}); }
    Message& operator+=(const Message& more) { return *this = *this + more; }
    bool operator==(const Message&) const = default;

private:
    static Message argument(const Message& message) { return message; }
    static Message argument(std::integral auto number) { return QString::number(number); }
    static QString rendered(const QCborValue& value, bool isTranslated);

    /// Plain text; or a list of an English sentence and its arguments; or a list of null and parts to join.
    QCborValue m_value;
};

} // namespace ringside
