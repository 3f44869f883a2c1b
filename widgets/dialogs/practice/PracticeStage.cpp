#include "dialogs/practice/PracticeStage.h"

#include "core/Text.h"
#include "views/EntrantReview.h"
#include "views/Theme.h"
#include "views/replay/MatchPanel.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace ringside {

PracticeStage::PracticeStage(const Rules& rules, QWidget* parent)
    : QStackedWidget(parent),
      m_document({}, Tournament(rules, {})),
      m_message(codeView("practiceMessage", tr("Messages"))),
      m_note(plainLabel()),
      m_match(new QWidget) {
    m_message->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_message->setPlaceholderText(tr("Choose the bots and press Play. The match is not saved."));
    m_note->setObjectName("practiceNote");
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_note->setContentsMargins(6, 0, 6, 0);
    auto* layout = new QVBoxLayout(m_match);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_note);
    layout->addWidget(new MatchPanel(m_document, MatchPanel::Shape::Stage), 1);
    addWidget(m_message);
    addWidget(m_match);
    connect(&m_document, &Document::failed, this,
            [this](const JobError& problem) { showMessage(problem.message); });
}

// Before the document that it shows.
PracticeStage::~PracticeStage() {
    delete m_match;
}

void PracticeStage::showMessage(const QString& text) {
    m_message->setPlainText(printable(text));
    setCurrentWidget(m_message);
}

void PracticeStage::showBusy() {
    m_message->setPlainText(tr("Playing…"));
    showNote(*m_note, tr("Playing…"), Colours(palette()).accent);
}

void PracticeStage::showLive(const LiveUpdate& update) {
    if (update.isFirst)
        m_document.selection().forget();
    m_document.selection().takeLiveUpdate(update);
    m_note->hide();
    setCurrentWidget(m_match);
}

void PracticeStage::showMatch(Tournament tournament, MatchRecord record, const QString& note,
                              std::optional<int> turn) {
    m_document.showUnstored(std::move(tournament), std::move(record), turn);
    showNote(*m_note, printable(note), Colours(palette()).text);
    setCurrentWidget(m_match);
}

} // namespace ringside
