#include "window/Presentation.h"

#include "core/Text.h"
#include "export/MatchLog.h"
#include "models/ReportModel.h"
#include "views/Theme.h"
#include "window/FormatPictures.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QSettings>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace ringside {

Presentation::Presentation(Document& document, QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_title(QFileInfo(document.path()).completeBaseName()),
      m_state(document, QSettings().value("aliases").toBool()),
      m_headline(plainLabel()),
      m_pages(new QStackedWidget),
      m_trophy(new QLabel),
      m_champion(plainLabel()),
      m_runnersUp(plainLabel()),
      m_step(new QComboBox),
      m_aliases(new QCheckBox(tr("Aliases (A)"))) {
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
    connect(&m_state, &PresentationState::aboutToReplace, this,
            [this] { delete std::exchange(m_picture, nullptr); });
    connect(&document, &Document::failed, this, &QWidget::close);
    showState();
}

// Before the document that it shows.
Presentation::~Presentation() {
    delete m_picture;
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
    m_step->setCurrentIndex(tournament.schedule()->expectedMatches() > 40 ? 1 : 0);
    m_step->setAccessibleName(tr("What the Space key reveals"));
    m_aliases->setChecked(QSettings().value("aliases").toBool());
    connect(m_aliases, &QCheckBox::toggled, this, [this](bool isOn) {
        QSettings().setValue("aliases", isOn);
        m_state.setAliases(isOn);
    });
    QLabel* keys = plainLabel();
    showNote(*keys, tr("Space: next    Backspace: back    Escape: leave"), Colours(palette()).quiet);
    auto* footer = new QHBoxLayout;
    footer->addWidget(keys, 1);
    for (QWidget* control : QWidgetList{m_step, m_aliases}) {
        control->setFocusPolicy(Qt::NoFocus);
        footer->addWidget(control);
    }
    return footer;
}

void Presentation::goForward() {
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
    const Tournament& tournament = m_state.shown().tournament();
    std::optional<MatchResult> latest;
    // A whole round's news is its final.
    const auto isMinor = [this](const MatchResult& result) {
        return result.isBye() || (m_step->currentIndex() == 1 && result.slot.section == Section::ThirdPlace);
    };
    for (std::size_t end = tournament.results().size(); end > 0 && (!latest || isMinor(*latest)); --end)
        latest = tournament.results()[end - 1];
    if (m_state.isWaiting())
        return tr("Playing…");
    if (!latest || latest->isBye() || m_showsChampion)
        return m_title;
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
        delete std::exchange(m_picture, nullptr);
    if (!m_picture) {
        m_picture = pictureForAudience(shown, m_stage);
        // The keys are the presentation's own.
        for (QWidget* part : m_picture->findChildren<QWidget*>() + QWidgetList{m_picture})
            part->setFocusPolicy(Qt::NoFocus);
        m_pages->addWidget(m_picture);
    }
    if (tournament.rules().format->seatsEveryoneTogether() && !tournament.results().empty())
        shown.selection().select({{}, tournament.results().back().slot.number});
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
    m_champion->setText(champions.isEmpty() ? tr("No winner yet") : champions.join(", "));
    m_runnersUp->setText(runnersUp.join(u'\n'));
    m_pages->setCurrentIndex(m_showsChampion ? 0 : 1);
}

void Presentation::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Space:
    case Qt::Key_Right:
    case Qt::Key_PageDown:
        goForward();
        break;
    case Qt::Key_Backspace:
    case Qt::Key_Left:
    case Qt::Key_PageUp:
        if (!std::exchange(m_showsChampion, false))
            m_state.goBack();
        showState();
        break;
    case Qt::Key_S:
        m_step->setCurrentIndex(1 - m_step->currentIndex());
        break;
    case Qt::Key_A:
        m_aliases->toggle();
        break;
    case Qt::Key_Escape:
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
    m_trophy->setPixmap(icon("trophy").pixmap(QSize(1, 1) * (30 * unit), devicePixelRatioF()));
}

} // namespace ringside
