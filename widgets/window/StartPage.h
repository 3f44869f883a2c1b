#pragma once

#include <QWidget>

class QListWidget;

namespace ringside {

struct Example;

/// What the window shows while no tournament is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

signals:
    void newRequested();
    void openRequested();
    void newBotRequested();
    void newGameRequested();
    void practiceRequested();
    void fileChosen(const QString& path);
    void exampleChosen(const ringside::Example& example);

private:
    QLayout* createExamples();

    QListWidget* m_recent;
};

} // namespace ringside
