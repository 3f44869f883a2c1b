#include "window/presentation/MatchShow.h"

#include "document/Document.h"
#include "export/MatchLog.h"
#include "views/GamePictures.h"
#include "views/Theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace ringside {

MatchShow::MatchShow(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_rules(plainLabel()), m_picture(gamePicture(document)) {
    setObjectName("matchShow");
    const Rules& rules = document.tournament().rules();
    showNote(*m_rules, rules.game->rulesInBrief(rules.settings).left(400), Colours(palette()).quiet);
    m_rules->setAlignment(Qt::AlignCenter);
    QSizePolicy policy = m_picture->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_picture->setSizePolicy(policy);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_picture, 1);
    layout->addWidget(m_rules);
    connect(&document.selection(), &Selection::recordChanged, this, &MatchShow::takeMatch);
    connect(&document.selection().replay(), &Replay::turnChanged, this, &MatchShow::changed);
}

void MatchShow::start(int match) {
    m_match = match;
    // It still shows the last one, perhaps at its end.
    m_picture->hide();
    m_document.selection().clear();
    m_document.selection().select({{}, match});
}

void MatchShow::takeMatch() {
    Selection& selection = m_document.selection();
    const MatchRecord* record = selection.record();
    if (!record || record->result.slot.number != m_match)
        return;
    if (std::ranges::any_of(record->playthroughs, &Playthrough::lacksFrames))
        selection.makeFrames(m_document.isolation());
    setSpeed(m_speed);
    m_picture->show();
    emit changed();
}

void MatchShow::setSpeed(double speed) {
    using namespace std::chrono_literals;
    m_speed = speed;
    Replay& replay = m_document.selection().replay();
    // No match takes much more than a minute and a half.
    const std::chrono::duration<double, std::milli> usual =
        std::min<std::chrono::milliseconds>(usualTurnDuration(*m_document.tournament().rules().game) * 3 / 2,
                                            90'000ms / std::max(replay.turnCount(), 1));
    replay.setTurnDuration(std::max(std::chrono::round<std::chrono::milliseconds>(usual / speed), 15ms));
}

bool MatchShow::hasEnded() const {
    const MatchRecord* record = m_document.selection().record();
    const Replay& replay = m_document.selection().replay();
    return record && record->result.slot.number == m_match && replay.turn() == replay.turnCount() - 1;
}

QString MatchShow::headline() const {
    const Tournament& tournament = m_document.tournament();
    if (hasEnded())
        return matchOutcome(tournament, *m_document.selection().record());
    const QStringList names = tournament.namesIn(tournament.results()[m_match - 1]);
    return names.size() == 2 ? tr("%1 against %2").arg(names[0], names[1])
                             : matchTitle(tournament, tournament.results()[m_match - 1].slot);
}

void MatchShow::resizeEvent(QResizeEvent* /*event*/) {
    m_rules->setFont(sizedFont(font(), window()->height() / 42.0));
}

} // namespace ringside
