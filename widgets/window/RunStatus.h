#pragma once

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace ringside {

class Document;

/// For the status bar: what the run is doing, how far it has come, its rate and the time left.
class RunStatus : public QWidget {
    Q_OBJECT

public:
    explicit RunStatus(Document& document, QWidget* parent = nullptr);

private:
    QWidget* slowBotsButton();
    void showProgress();
    qint64 playedMatches() const;
    QString activity() const;
    QString result() const;
    QString forecast() const;

    Document& m_document;
    QLabel* m_text;
    QProgressBar* m_bar;
    QElapsedTimer m_sinceStart;
    qint64 m_playedAtStart = 0;
    QStringList m_slowBots;
};

} // namespace ringside
