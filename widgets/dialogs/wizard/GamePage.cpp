#include "dialogs/wizard/GamePage.h"

#include "document/TournamentDraft.h"
#include "views/GamePictures.h"
#include "views/Theme.h"

#include <QLabel>
#include <QRadioButton>
#include <QVBoxLayout>

namespace ringside {

GamePage::GamePage(TournamentDraft& draft) {
    setTitle(tr("Game"));
    setSubTitle(tr("Choose the game that the bots play."));
    auto* layout = new QVBoxLayout(this);
    for (const Game* game : allGames()) {
        auto* choice = new QRadioButton(game->title() + (game->programSettings().empty() ? "" : "…"));
        choice->setObjectName(game->name());
        choice->setIcon(icon(gameIcon(*game)));
        choice->setIconSize({40, 40});
        choice->setFont(sizedFont(font(), QFontInfo(font()).pixelSize() * 1.25, true));
        choice->setChecked(game->name() == draft.game->name());
        connect(choice, &QRadioButton::clicked, this, [game, &draft] {
            if (draft.game->name() != game->name())
                draft.choose(*game, *formatsFor(*game).front());
        });
        QLabel* description = plainLabel(game->description());
        description->setIndent(66);
        layout->addWidget(choice);
        layout->addWidget(description);
        layout->addSpacing(16);
    }
    layout->addStretch();
}

} // namespace ringside
