#pragma once

#include "window/MainWindow.h"

namespace ringside {

/// The one window, in the user's language. It is made again when they choose another.
class Application : public QObject {
    Q_OBJECT

public:
    explicit Application(const QStringList& paths) { open(paths); }

    MainWindow& window() { return *m_window; }

private:
    void open(const QStringList& paths);

    std::unique_ptr<MainWindow> m_window;
};

} // namespace ringside
