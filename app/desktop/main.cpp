#include "window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Ringside");
    QApplication::setApplicationName("ringside");
    QApplication::setApplicationVersion(RINGSIDE_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "A tournament manager for game-playing programs."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "A tournament to open, or bots to start one with."),
        "[FILE]");
    parser.process(application);

    ringside::MainWindow window;
    window.show();
    window.openPaths(parser.positionalArguments());
    return QApplication::exec();
}
