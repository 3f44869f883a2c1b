
#include "core/Translation.h"
#include "window/Application.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

int main(int argc, char** argv) {
    // Past a limit on file size, a write then fails with a message.
    (void)std::signal(SIGXFSZ, SIG_IGN);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Ringside");
    QApplication::setApplicationName("ringside");
    QApplication::setApplicationVersion(RINGSIDE_VERSION);

    QApplication::setDesktopFileName("app.ringside.Ringside");
    ringside::useLanguage({});

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "A tournament manager for game-playing programs."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "A tournament to open, or bots to start one with."),
        "[FILE]");
    parser.process(application);

    const ringside::Application desktop(parser.positionalArguments());
    return QApplication::exec();
}
