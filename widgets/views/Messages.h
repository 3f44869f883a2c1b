#pragma once

#include <QCoreApplication>

#include <functional>

class QMimeData;
class QWidget;

namespace ringside {

struct JobError;

class Messages {
    Q_DECLARE_TR_FUNCTIONS(ringside::Messages)

public:
    /// Says what went wrong, without blocking. If it is the sandbox, offers to go on without one, and calls
    /// `onUnconfined` if the user agrees.
    static void show(QWidget* parent, const JobError& problem,
                     const std::function<void()>& onUnconfined = {});
    static void inform(QWidget* parent, const QString& text);
    /// `text` scrolls, and can be copied.
    static void showLongText(QWidget* parent, const QString& title, const QString& heading,
                             const QString& text);
    static void about(QWidget* parent);
};

/// The files and folders in a drag.
QStringList droppedPaths(const QMimeData& data);

} // namespace ringside
