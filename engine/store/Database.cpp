#include "store/Database.h"

#include "core/Error.h"
#include "core/Packing.h"
#include "core/Text.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace ringside {
namespace {

/// SQLite's primary result codes.
enum SqliteCode : std::uint8_t {
    Generic = 1,
    Busy = 5,
    ReadOnly = 8,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

[[noreturn]] void throwDatabaseError(const QSqlError& error, const QString& path) {
    constexpr unsigned primaryCodeBits = 0xff;
    switch (error.nativeErrorCode().toUInt() & primaryCodeBits) {
    case NotADatabase:
        throw Error(Text::tr("%1 is not a Ringside tournament file.").arg(path));
    case Generic:
    case Corrupt:
        throw Error(
            Text::tr("%1 is damaged (%2). Restore it from a backup.").arg(path, error.databaseText()));
    case Full:
        throw Error(Text::tr("The disk that contains %1 is full. The matches saved so far are safe. Free "
                             "some space and resume the tournament.")
                        .arg(path));
    case CannotOpen:
        throw Error(Text::tr("%1 or its journal cannot be opened: its folder is read-only, its disk is full, "
                             "or too many files are open.")
                        .arg(path));
    case ReadOnly:
        throw Error(Text::tr("%1 cannot be written: it, or its folder, is read-only.").arg(path));
    case Busy:
        throw Error(Text::tr("%1 is locked by another program. Close that and try again.").arg(path));
    default:
        throw Error(Text::tr("%1 could not be read or written: %2.").arg(path, error.databaseText()));
    }
}

/// Qt binds an empty string or array that was never assigned as NULL.
QVariant neverNull(const QVariant& value) {
    if (value.typeId() == QMetaType::QString && value.toString().isNull())
        return QString("");
    if (value.typeId() == QMetaType::QByteArray && value.toByteArray().isNull())
        return QByteArray("");
    return value;
}

} // namespace

Statement::Statement(const QSqlDatabase& database, const QString& sql, QString path)
    : m_query(database), m_path(std::move(path)) {
    m_query.setForwardOnly(true);
    if (!m_query.prepare(sql))
        throwDatabaseError(m_query.lastError(), m_path);
}

Statement& Statement::run(const QVariantList& values) {
    for (const QVariant& value : values)
        m_query.addBindValue(neverNull(value));
    if (!m_query.exec())
        throwDatabaseError(m_query.lastError(), m_path);
    return *this;
}

QVariant storedValue(const Message& message) {
    return message.cbor().isArray() ? QVariant(message.cbor().toCbor()) : QVariant(message.english());
}

Message Statement::message(int column) const {
    return m_query.value(column).typeId() == QMetaType::QByteArray
               ? Message::fromCbor(intactCbor(bytes(column)))
               : text(column);
}

bool Statement::next() {
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        throwDatabaseError(m_query.lastError(), m_path);
    return false;
}

Database::Database(const QString& path, QString shownPath)
    : m_connection(QUuid::createUuid().toString()), m_shownPath(std::move(shownPath)) {
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
        database.setDatabaseName(QFileInfo(path).absoluteFilePath());
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
        if (database.open())
            return;
        error = database.lastError();
    }
    QSqlDatabase::removeDatabase(m_connection);
    throwDatabaseError(error, m_shownPath);
}

Database::~Database() {
    QSqlDatabase::removeDatabase(m_connection);
}

Statement Database::prepare(const QString& sql) const {
    return {QSqlDatabase::database(m_connection, false), sql, m_shownPath};
}

Statement Database::run(const QString& sql, const QVariantList& values) const {
    Statement statement = prepare(sql);
    statement.run(values);
    return statement;
}

// Many rows to a statement, since running one costs more than storing a row.
void Database::insertRows(const QString& table, int columns, const QVariantList& values) const {
    const QString row = "(?" + QString(", ?").repeated(columns - 1) + u')';
    qsizetype done = 0;
    for (const int rows : {64, 1}) {
        if (const int size = rows * columns; done + size <= values.size()) {
            Statement insert =
                prepare("INSERT INTO " + table + " VALUES " + QStringList(rows, row).join(u','));
            for (; done + size <= values.size(); done += size)
                insert.run(values.sliced(done, size));
        }
    }
}

int Database::pragma(const QString& name) const {
    Statement statement = run("PRAGMA " + name);
    return statement.next() ? statement.integer(0) : 0;
}

void Database::transaction(const std::function<void()>& work) const {
    if (std::exchange(m_isInTransaction, true)) {
        work();
        return;
    }
    const auto leave = qScopeGuard([this] { m_isInTransaction = false; });
    run("BEGIN");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // SQLite may have rolled back already, and then this fails harmlessly.
        QSqlDatabase::database(m_connection, false).rollback();
        throw;
    }
}

} // namespace ringside
