#pragma once

#include "core/Message.h"

#include <QSqlQuery>
#include <QVariantList>

#include <functional>

namespace ringside {

/// Plain text stays text. Any other message is CBOR.
QVariant storedValue(const Message& message);

/// One prepared statement. Its failures are Errors that name the file.
class Statement {
public:
    Statement(const QSqlDatabase& database, const QString& sql, QString path);

    Statement& run(const QVariantList& values = {});
    /// Moves to the next row; false after the last.
    bool next();

    int integer(int column) const { return m_query.value(column).toInt(); }
    std::optional<int> optionalInteger(int column) const {
        return m_query.isNull(column) ? std::nullopt : std::optional(integer(column));
    }
    qint64 largeInteger(int column) const { return m_query.value(column).toLongLong(); }
    double decimal(int column) const { return m_query.value(column).toDouble(); }
    QString text(int column) const { return m_query.value(column).toString(); }
    /// What storedValue() gave.
    Message message(int column) const;
    QByteArray bytes(int column) const { return m_query.value(column).toByteArray(); }

private:
    QSqlQuery m_query;
    QString m_path;
};

/// A connection to an SQLite file, for the thread that made it.
class Database {
public:
    /// Opens `path`, which messages call `shownPath`.
    Database(const QString& path, QString shownPath);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database();

    Statement prepare(const QString& sql) const;
    Statement run(const QString& sql, const QVariantList& values = {}) const;
    /// `values` are whole rows, one after another.
    void insertRows(const QString& table, int columns, const QVariantList& values) const;
    int pragma(const QString& name) const;
    /// All of `work` takes effect, or none. Its reads see one state of the file. Inside another, it is part
    /// of that.
    void transaction(const std::function<void()>& work) const;

private:
    QString m_connection;
    QString m_shownPath;
    mutable bool m_isInTransaction = false;
};

} // namespace ringside
