#include "window/Application.h"

#include "core/Error.h"
#include "core/Translation.h"
#include "dialogs/EnvironmentDialog.h"
#include "document/Document.h"
#include "views/Messages.h"

#include <QSettings>

namespace ringside {

void Application::open(const QStringList& paths) {
    useLanguage(QSettings().value("language").toString());
    if (m_window)
        QSettings().setValue("geometry", m_window->saveGeometry());
    auto window = std::make_unique<MainWindow>();
    // Before the last one goes, or the application would end.
    window->show();
    m_window = std::move(window);
    try {
        EnvironmentDialog::restore();
    } catch (const Error& error) {
        Messages::show(m_window.get(),
                       {tr("The environment that you chose cannot be used. %1").arg(error.message())});
    }
    m_window->openPaths(paths);
    const auto reopen = [this] {
        const Document* document = m_window->document();
        if (document && document->state() != Document::State::Idle)
            Messages::inform(
                m_window.get(),
                tr("A tournament is running, so the language will change the next time you start Ringside."));
        else
            open(document ? QStringList{document->path()} : QStringList());
    };
    connect(m_window.get(), &MainWindow::languageChosen, this, reopen, Qt::QueuedConnection);
}

} // namespace ringside
