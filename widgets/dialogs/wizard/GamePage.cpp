#include "dialogs/wizard/GamePage.h"

#include "document/TournamentDraft.h"
#include "games/python/ShippedGames.h"
#include "model/CourseSettings.h"
#include "views/GamePictures.h"
#include "views/Theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QRadioButton>

namespace ringside {

GamePage::GamePage(TournamentDraft& draft) {
    setTitle(tr("Game"));
    setSubTitle(tr("Choose what the tournament is for, and the game that the bots play."));
    constexpr int rows = 4;
    const SettingSpec purpose = purposeSetting();
    auto* purposes = new QComboBox;
    purposes->setObjectName(purpose.name);
    for (const Keyword& choice : purpose.choices)
        purposes->addItem(choice.label, choice.key);
    purposes->setCurrentIndex(draft.rules().isContest() ? 1 : 0);
    connect(purposes, &QComboBox::currentIndexChanged, this,
            [purposes, &draft] { draft.values["purpose"] = purposes->currentData().toString(); });
    auto* question = new QLabel(tr("&This tournament is for:"));
    question->setBuddy(purposes);
    auto* asked = new QHBoxLayout;
    asked->addWidget(question);
    asked->addWidget(purposes);
    asked->addStretch();

    auto* layout = new QGridLayout;
    auto* page = new QVBoxLayout(this);
    page->addLayout(asked);
    page->addSpacing(6);
    page->addLayout(layout, 1);
    layout->setHorizontalSpacing(24);
    auto add = [this, layout, count = 0](const QString& name, const QString& iconName, const QString& title,
                                         const QString& text, bool isChosen,
                                         const std::function<void()>& choose) mutable {
        auto* choice = new QRadioButton(title);
        choice->setObjectName(name);
        choice->setIcon(icon(iconName));
        choice->setIconSize({40, 40});
        choice->setFont(sizedFont(font(), QFontInfo(font()).pixelSize() * 1.25, true));
        choice->setChecked(isChosen);
        connect(choice, &QRadioButton::clicked, this, choose);
        QLabel* description = plainLabel(text);
        description->setIndent(66);
        description->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        layout->addWidget(choice, count % rows * 3, count / rows);
        layout->addWidget(description, count % rows * 3 + 1, count / rows, Qt::AlignTop);
        layout->setRowStretch(count % rows * 3 + 2, 1);
        layout->setColumnStretch(count++ / rows, 1);
    };
    for (const Game* game : allGames()) {
        add(game->name(), gameIcon(game->name()),
            game->title() + (game->programSettings().empty() ? "" : "…"), game->description(),
            !draft.gamePath && game->name() == draft.game->name(), [game, &draft] {
                draft.gamePath.reset();
                if (draft.game->name() != game->name())
                    draft.choose(*game, *formatsFor(*game).front());
            });
    }
    for (const python::ShippedGame& game : python::shippedGames())
        add(game.name, gameIcon(game.name), game.title.text(), game.description.text(),
            draft.gamePath == game.name, [name = game.name, &draft] { draft.gamePath = name; });
    const bool isOwn = draft.gamePath && !python::findShippedGame(*draft.gamePath);
    add("ownGame", "code", tr("Your game in Python…"),
        tr("One Python file has the rules, and calls the students' functions or classes."), isOwn,
        [&draft, path = isOwn ? *draft.gamePath : QString()] {
            if (!draft.gamePath || python::findShippedGame(*draft.gamePath))
                draft.gamePath = path;
        });
}

} // namespace ringside
