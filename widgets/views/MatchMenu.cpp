#include "views/MatchMenu.h"

#include "document/Document.h"
#include "views/Theme.h"

#include <QMenu>

namespace ringside {

namespace {

class MatchMenu {
    Q_DECLARE_TR_FUNCTIONS(ringside::MatchMenu)
};

} // namespace

void openMatches(Document& document, EntrantId entrant, const std::vector<int>& matches, QWidget* parent,
                 const QPoint& position) {
    constexpr std::size_t maxListed = 30;
    const auto open = [&document, entrant](std::optional<int> match) {
        document.selection().select({entrant, match});
        if (match)
            emit document.selection().opened();
    };
    if (matches.size() < 2) {
        open(matches.empty() ? std::nullopt : std::optional(matches.front()));
        return;
    }
    delete parent->findChild<QMenu*>();
    auto* menu = new QMenu(parent);
    const Tournament& tournament = document.tournament();
    for (const int match : std::span(matches).first(std::min(matches.size(), maxListed))) {
        const std::optional<EntrantId> winner = tournament.results()[match - 1].winningEntrant();
        const QString outcome =
            winner ? MatchMenu::tr("%1 wins").arg(tournament.nameOf(*winner)) : MatchMenu::tr("no winner");
        menu->addAction(withoutMnemonic(MatchMenu::tr("Match %1: %2").arg(QString::number(match), outcome)),
                        parent, [open, match] { open(match); });
    }
    if (matches.size() > maxListed)
        menu->addAction(MatchMenu::tr("All %1 are in the Matches tab").arg(matches.size()))
            ->setEnabled(false);
    menu->popup(position);
}

} // namespace ringside
