#include "views/course/RulingBar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>

namespace ringside {

RulingBar::RulingBar(QWidget* parent)
    : QWidget(parent),
      m_isGuest(new QCheckBox(tr("Guest"))),
      m_counts(new QPushButton(tr("Grade This Bot"))),
      m_versions(new QComboBox),
      m_chooseForAll(new QPushButton) {
    auto* row = new QHBoxLayout;
    const auto addRuling = [&](Ruling ruling, const QString& text, const QString& tip) {
        auto* button = m_rulings[ruling] = new QPushButton(text);
        button->setObjectName("rule-" + keyOf(ruling));
        button->setToolTip(tip);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, ruling] { emit decided({EntrantDecision::Kind::Rule, m_entrant, ruling}); });
    };
    addRuling(Ruling::Admitted, tr("Allow to Play"),
              tr("The bot plays. If it failed its tests, it is still graded as failed."));
    addRuling(Ruling::Cleared, tr("Mark as Passed"),
              tr("The bot plays, and is graded as if it had passed its tests."));
    addRuling(Ruling::Rejected, tr("Reject"),
              tr("The bot does not play, and gets the grade for submitting."));
    addRuling(Ruling::None, tr("Undo Decision"),
              tr("Removes your decision, so that the test results apply again."));
    m_counts->setAutoDefault(false);
    m_counts->setToolTip(tr("This student has several bots. Only one is graded."));
    m_isGuest->setObjectName("isGuest");
    m_isGuest->setToolTip(tr("A guest plays, but is not graded."));
    m_versions->setObjectName("versions");
    m_versions->setAccessibleName(tr("The attempt and bot to grade"));
    m_versions->setToolTip(m_versions->accessibleName());
    m_versions->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row->addWidget(m_counts);
    row->addStretch();
    row->addWidget(m_isGuest);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    m_chooseForAll->setObjectName("chooseForAll");
    m_chooseForAll->setAutoDefault(false);
    m_chooseForAll->setToolTip(
        tr("Grades the file with this name for every student whose bots have the same file names."));
    auto* choice = new QHBoxLayout;
    choice->addWidget(m_versions, 1);
    choice->addWidget(m_chooseForAll);
    layout->addLayout(choice);

    connect(m_isGuest, &QCheckBox::clicked, this, [this](bool isGuest) {
        emit decided(
            {isGuest ? EntrantDecision::Kind::MakeGuest : EntrantDecision::Kind::MakeStudent, m_entrant});
    });
    connect(m_counts, &QPushButton::clicked, this, [this] {
        emit decided({EntrantDecision::Kind::Choose, m_entrant, Ruling::None, m_versions->currentIndex()});
    });
    connect(m_chooseForAll, &QPushButton::clicked, this, [this] {
        emit decided(
            {EntrantDecision::Kind::ChooseForAll, m_entrant, Ruling::None, m_versions->currentIndex()});
    });
    connect(m_versions, &QComboBox::activated, this, [this](int version) {
        emit decided({EntrantDecision::Kind::Choose, m_entrant, Ruling::None, version});
    });
}

void RulingBar::showFor(const std::vector<Entrant>& entrants, EntrantId entrant) {
    m_entrant = entrant;
    const Entrant& shown = entrants[entrant];
    const Submission& submission = shown.submission;
    const bool isUnruled = shown.ruling == Ruling::None;
    m_rulings[Ruling::Admitted]->setVisible(isUnruled && shown.isBuilt && !shown.findings.empty());
    m_rulings[Ruling::Cleared]->setVisible(isUnruled && shown.isBuilt && !shown.passes());
    m_rulings[Ruling::Rejected]->setVisible(isUnruled && shown.passes());
    m_rulings[Ruling::None]->setVisible(!isUnruled);
    m_isGuest->setChecked(!submission.isGraded());
    m_isGuest->setEnabled(!submission.students.empty());
    std::map<QString, std::vector<EntrantId>> owners = entrantsByOwner(entrants);
    const std::vector<EntrantId> own = owners[submission.joined(&Student::key)];
    const QStringList rivals = namesOfRivalBots(entrants, own);
    const auto alike =
        rivals.size() < 2
            ? 0
            : std::ranges::count_if(
                  owners,
                  [&](const auto& owner) { return namesOfRivalBots(entrants, owner.second) == rivals; });
    m_chooseForAll->setText(tr("Use for All %Ln Student(s)", nullptr, static_cast<int>(alike)));
    m_chooseForAll->setVisible(alike > 1 && submission.version() && submission.version()->isBot());
    m_counts->setVisible(own.size() > 1);
    m_counts->setEnabled(!submission.isChosen);
    m_versions->clear();
    for (const Version& version : submission.versions)
        m_versions->addItem(version.title());
    m_versions->setCurrentIndex(submission.usedVersion);
    m_versions->setVisible(m_versions->count() >
                           (submission.system.isEmpty() && m_chooseForAll->isHidden() ? 1 : 0));
}

} // namespace ringside
