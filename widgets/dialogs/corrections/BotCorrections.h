#pragma once

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace ringside {

class Document;

/// Each opens a form for one change to a tournament's bots.
class BotCorrections {
    Q_DECLARE_TR_FUNCTIONS(ringside::BotCorrections)

public:
    static void addStudent(Document& document, QWidget* parent);
    static void replace(Document& document, QWidget* parent);
    static void rename(Document& document, QWidget* parent);
    static void changeRole(Document& document, QWidget* parent);
    static void disqualify(Document& document, QWidget* parent);
    static void withdraw(Document& document, QWidget* parent);
    /// Puts into `menu` the ways to add bots.
    static void offerSources(Document& document, QMenu* menu, QWidget* parent);
};

} // namespace ringside
