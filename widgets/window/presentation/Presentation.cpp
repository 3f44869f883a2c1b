#include "window/presentation/Presentation.h"

#include "core/Text.h"
#include "export/MatchLog.h"
#include "models/ReportModel.h"
#include "views/Theme.h"
#include "window/FormatPictures.h"
#include "window/presentation/MatchShow.h"
#include "window/presentation/PointsBoard.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>
#include <QVBoxLayout>

namespace ringside {

Presentation::Presentation(Document& document, QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_title(document.tournament().rules().titleAt(document.path())),
      m_state(document, QSettings().value("aliases").toBool()),
      m_headline(plainLabel()),
      m_pages(new QStackedWidget),
      m_trophy(new QLabel),
      m_champion(plainLabel()),
      m_runnersUp(plainLabel()),
      m_step(new QComboBox),
      m_aliases(new QPushButton(tr("Aliases (A)"))),
      m_keys(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_title);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
    m_headline->setObjectName("headline");
    m_headline->setAlignment(Qt::AlignCenter);
    m_headline->setWordWrap(false);
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_pages->addWidget(createPodium());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_headline);
    layout->addWidget(m_pages, 1);
    layout->addLayout(createFooter());

    connect(&m_state, &PresentationState::changed, this, &Presentation::showState);
    connect(&m_state, &PresentationState::aboutToReplace, this, &Presentation::deleteViews);
    connect(&document, &Document::failed, this, &QWidget::close);
    showState();
}

// Before the document that it shows.
Presentation::~Presentation() {
    deleteViews();
}

void Presentation::fillScreen(const QScreen& screen) {
    // A window manager may miss the request of a window that it has not mapped yet, so the size is right too.
    setGeometry(screen.geometry());
    showFullScreen();
    activateWindow();
    QTimer::singleShot(300, this, [this] {
        if (size() == this->screen()->size())
            return;
        showNormal();
        showFullScreen();
    });
}

void Presentation::deleteViews() {
    m_isWatching = false;
    delete std::exchange(m_picture, nullptr);
    delete std::exchange(m_show, nullptr);
}

void Presentation::createViews() {
    Document& shown = m_state.shown();
    m_picture = new QWidget;
    auto* layout = new QHBoxLayout(m_picture);
    layout->setContentsMargins({});
    layout->addWidget(pictureForAudience(shown, m_stage), 7);
    if (PointsBoard::suits(shown, m_stage))
        layout->addWidget(new PointsBoard(shown, m_stage), 3);
    m_show = new MatchShow(shown);
    m_show->setSpeed(m_speed);
    for (QWidget* page : QWidgetList{m_picture, m_show}) {
        // The keys are the presentation's own.
        for (QWidget* part : page->findChildren<QWidget*>())
            part->setFocusPolicy(Qt::NoFocus);
        m_pages->addWidget(page);
    }
    connect(m_show, &MatchShow::changed, this, [this] { m_headline->setText(headline()); });
    connect(
        &shown.selection(), &Selection::opened, m_show,
        [this] { watch(m_state.shown().selection().subject().match.value_or(0)); }, Qt::QueuedConnection);
}

void Presentation::watch(int match) {
    if (match == 0)
        return;
    m_isWatching = true;
    m_watchesNewMatch = false;
    m_showsChampion = false;
    m_show->start(match);
    showState();
}

void Presentation::watchNext() {
    m_isWatching = false;
    m_showsChampion = m_state.shown().tournament().schedule()->hasFinalStandings();
    m_awaitsMatch = !m_showsChampion;
    m_state.advance(PresentationState::Step::Match);
    showState();
}

void Presentation::offerMatches() {
    constexpr int maxListed = 18;
    const Tournament& tournament = m_state.shown().tournament();
    const std::optional<EntrantId> entrant = m_state.shown().selection().subject().entrant;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setFont(sizedFont(font(), height() / 36.0));
    for (std::size_t end = tournament.results().size(); end > 0 && menu->actions().size() < maxListed;
         --end) {
        if (const MatchResult result = tournament.results()[end - 1];
            !result.isBye() &&
            (!entrant || std::ranges::count(result.seats, *entrant, &SeatResult::entrant) > 0))
            menu->addAction(
                withoutMnemonic(
                    tr("Match %1: %2").arg(QString::number(end), shortList(tournament.namesIn(result), 6))),
                this, [this, end] { watch(static_cast<int>(end)); });
    }
    if (menu->isEmpty())
        menu->addAction(tr("No match has been shown yet"))->setEnabled(false);
    menu->popup(mapToGlobal(QPoint(width() / 3, height() / 8)));
}

QWidget* Presentation::createPodium() {
    auto* podium = new QWidget;
    auto* layout = new QVBoxLayout(podium);
    layout->addStretch();
    for (QLabel* label : {m_trophy, m_champion, m_runnersUp}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addStretch();
    m_champion->setObjectName("champion");
    return podium;
}

QLayout* Presentation::createFooter() {
    const Tournament& tournament = m_state.shown().tournament();
    m_step->addItems(
        {tr("One match (S)"), tr("%1 at a time (S)").arg(tournament.rules().format->roundTitle())});
    m_step->setCurrentIndex(
        tournament.schedule()->expectedMatches() > 40 || tournament.rules().format->takesChanges() ? 1 : 0);
    m_step->setAccessibleName(tr("What the Space key reveals"));
    m_aliases->setCheckable(true);
    m_aliases->setChecked(QSettings().value("aliases").toBool());
    connect(m_aliases, &QPushButton::toggled, this, [this](bool isOn) {
        QSettings().setValue("aliases", isOn);
        const int watched = m_isWatching ? m_show->match() : 0;
        const bool isNew = m_watchesNewMatch;
        m_state.setAliases(isOn);
        watch(watched);
        m_watchesNewMatch = isNew;
    });
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_keys, 1);
    for (QWidget* control : QWidgetList{m_step, m_aliases}) {
        control->setFocusPolicy(Qt::NoFocus);
        footer->addWidget(control);
    }
    return footer;
}

void Presentation::goBack() {
    const bool hidesResult = m_isWatching && m_watchesNewMatch && !m_show->hasEnded();
    const bool wasElsewhere = m_isWatching || m_showsChampion;
    m_isWatching = m_showsChampion = m_awaitsMatch = false;
    if (!wasElsewhere || hidesResult)
        m_state.goBack();
    showState();
}

void Presentation::goForward() {
    // At one table the match is all that there is to see.
    if (m_state.shown().tournament().rules().format->seatsEveryoneTogether()) {
        watchNext();
        return;
    }
    m_showsChampion = m_state.shown().tournament().schedule()->hasFinalStandings();
    m_state.advance(m_step->currentIndex() == 0 ? PresentationState::Step::Match
                                                : PresentationState::Step::Round);
    showState();
}

QString Presentation::seriesText(const Tournament& tournament, const Series& series) {
    QStringList winners;
    for (const EntrantId entrant : series.winners)
        winners << tournament.nameOf(entrant);
    if (series.entrants.size() > 2 && winners.isEmpty())
        return tr("match %1").arg(series.matches.size());
    if (series.entrants.size() > 2)
        return series.slot.section == Section::Final ? tr("%1 wins").arg(winners.first())
                                                     : tr("going on: %1").arg(winners.join(", "));
    const int first = series.isWonBy(series.entrants[1]) ? 1 : 0;
    return (winners.isEmpty() ? tr("%1 against %2, %3–%4") : tr("%1 beats %2, %3–%4"))
        .arg(tournament.nameOf(series.entrants[first]), tournament.nameOf(series.entrants[1 - first]),
             shownText(Figure{series.points[first]}), shownText(Figure{series.points[1 - first]}));
}

QString Presentation::headline() {
    if (m_isWatching)
        return m_show->headline();
    const Tournament& tournament = m_state.shown().tournament();
    std::optional<MatchResult> latest;
    // A whole round's news is its final.
    const auto isMinor = [this](const MatchResult& result) {
        return result.isBye() || (m_step->currentIndex() == 1 && result.slot.section == Section::ThirdPlace);
    };
    for (std::size_t end = tournament.results().size(); end > 0 && (!latest || isMinor(*latest)); --end)
        latest = tournament.results()[end - 1];
    if (m_state.isWaiting())
        return m_state.awaitsPerson() ? tr("It is a person's move. Press Escape to make it.")
                                      : tr("Playing…");
    if (!latest || latest->isBye() || m_showsChampion)
        return m_title;
    if (tournament.rules().format->takesChanges() && tournament.schedule()->isBetweenRounds())
        return tr("%1: after %2").arg(m_title, tournament.roundName(latest->slot));
    const Section section = latest->slot.section;
    QString round = section == Section::Final || section == Section::ThirdPlace
                        ? keywordOf(section).label
                        : capitalised(tournament.roundName(latest->slot));
    // At one table the match is about to be replayed, and its end is not given away.
    if (tournament.rules().format->seatsEveryoneTogether())
        return tr("Match %1").arg(latest->slot.number);
    const std::optional<EntrantId> winner = latest->winningEntrant();
    if (m_step->currentIndex() == 1 && latest->slot.section != Section::Final)
        return capitalised(tournament.roundName(latest->slot));
    for (const Series& series : tournament.stage(latest->slot.stage)->series()) {
        if (!series.result && series.slot.isSameTable({.section = section,
                                                       .round = latest->slot.round,
                                                       .table = latest->slot.table,
                                                       .stage = series.slot.stage}))
            return tr("%1: %2").arg(round, seriesText(tournament, series));
    }
    if (winner && latest->seats.size() == 2)
        return tr("%1: %2 beats %3")
            .arg(round, tournament.nameOf(*winner),
                 tournament.nameOf(latest->seats[1 - latest->winner().value()].entrant));
    return winner ? tr("%1: %2 wins").arg(round, tournament.nameOf(*winner))
                  : tr("%1: nobody wins").arg(round);
}

void Presentation::showState() {
    Document& shown = m_state.shown();
    const Tournament& tournament = shown.tournament();
    if (std::exchange(m_stage, latestStage(tournament)) != latestStage(tournament))
        deleteViews();
    if (!m_picture)
        createViews();
    if (m_awaitsMatch && !m_state.isWaiting()) {
        m_awaitsMatch = false;
        std::size_t end = tournament.results().size();
        while (end > 0 && tournament.results()[end - 1].isBye())
            --end;
        watch(static_cast<int>(end));
        m_watchesNewMatch = true;
    }
    if (!m_isWatching)
        shown.selection().replay().setPlaying(false);
    showNote(*m_keys,
             m_isWatching ? tr("Space: skip to the end, then go on    P: pause    Arrows: step    + and −: "
                               "speed    Backspace: back")
                          : tr("Space: next result    Enter: watch the next match    M: watch an earlier one "
                               "   Backspace: back    Home, End: first and latest round    Escape: leave"),
             Colours(palette()).quiet);
    m_headline->setText(headline());
    QStringList champions;
    QStringList runnersUp;
    for (const Standing& place :
         m_showsChampion ? tournament.schedule()->standings() : std::vector<Standing>()) {
        if (place.rank == 1 && place.note.key != u"provisional")
            champions << tournament.nameOf(place.entrant);
        else if (place.rank <= 3 && place.isContender && runnersUp.size() < 4)
            runnersUp << tr("%1. %2").arg(locale().toString(place.rank), tournament.nameOf(place.entrant));
    }
    if (champions.size() > 1)
        runnersUp.prepend(tr("Tied for first place"));
    m_champion->setText(champions.isEmpty() ? tr("No winner yet") : champions.join(", "));
    m_runnersUp->setText(runnersUp.join(u'\n'));
    m_pages->setCurrentWidget(m_isWatching ? m_show : m_picture);
    if (m_showsChampion)
        m_pages->setCurrentIndex(0);
}

bool Presentation::steerMatch(int key) {
    Replay& replay = m_state.shown().selection().replay();
    if (key == Qt::Key_Space || key == Qt::Key_PageDown) {
        if (!m_show->hasEnded())
            replay.seek(replay.turnCount() - 1);
        else if (m_state.shown().tournament().rules().format->seatsEveryoneTogether())
            return false;
        else
            goBack();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        replay.seek(replay.turn() + (key == Qt::Key_Left ? -1 : 1));
    } else if (key == Qt::Key_P) {
        replay.setPlaying(!replay.isPlaying());
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        m_show->setSpeed(m_speed = std::clamp(m_speed * (key == Qt::Key_Minus ? 0.5 : 2), 0.125, 16.0));
    } else {
        return false;
    }
    return true;
}

void Presentation::keyPressEvent(QKeyEvent* event) {
    if (m_isWatching && steerMatch(event->key()))
        return;
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        watchNext();
        break;
    case Qt::Key_M:
        offerMatches();
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        m_showsChampion = m_awaitsMatch = false;
        event->key() == Qt::Key_Home ? m_state.goToStart() : m_state.goToLatestRound();
        break;
    case Qt::Key_Space:
    case Qt::Key_Right:
    case Qt::Key_PageDown:
        goForward();
        break;
    case Qt::Key_Backspace:
    case Qt::Key_Left:
    case Qt::Key_PageUp:
        goBack();
        break;
    case Qt::Key_S:
        m_step->setCurrentIndex(1 - m_step->currentIndex());
        break;
    case Qt::Key_A:
        m_aliases->toggle();
        break;
    case Qt::Key_Escape:
        if (m_isWatching)
            goBack();
        else
            close();
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void Presentation::resizeEvent(QResizeEvent* /*event*/) {
    const double unit = height() / 100.0;
    m_headline->setFont(sizedFont(font(), 4.6 * unit, true));
    m_champion->setFont(sizedFont(font(), 10 * unit, true));
    m_runnersUp->setFont(sizedFont(font(), 4 * unit));
    QPixmap trophy(QSize(1, 1) * (30 * unit * devicePixelRatioF()));
    trophy.fill(Qt::transparent);
    QPainter painter(&trophy);
    paintIcon(painter, "trophy", trophy.rect(), Colours(palette()).gold);
    painter.end();
    trophy.setDevicePixelRatio(devicePixelRatioF());
    m_trophy->setPixmap(trophy);
}

} // namespace ringside
