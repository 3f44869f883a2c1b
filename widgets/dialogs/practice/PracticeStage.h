#pragma once

#include "document/Document.h"

#include <QStackedWidget>

class QLabel;
class QPlainTextEdit;

namespace ringside {

/// A match that is in no file, as a tournament's would be shown, or a message in its place.
class PracticeStage : public QStackedWidget {
    Q_OBJECT

public:
    PracticeStage(const Rules& rules, QWidget* parent = nullptr);
    ~PracticeStage() override;

    WindowHumanInput& person() { return m_document.person(); }
    void showMessage(const QString& text);
    /// The last match stays in sight meanwhile.
    void showBusy();
    void showLive(const LiveUpdate& update);
    /// Its replay stops at `turn`, or else at its end.
    void showMatch(Tournament tournament, MatchRecord record, const QString& note, std::optional<int> turn);

private:
    Document m_document;
    QPlainTextEdit* m_message;
    QLabel* m_note;
    QWidget* m_match;
};

} // namespace ringside
