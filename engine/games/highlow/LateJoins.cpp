#include "games/highlow/LateJoins.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace ringside::highlow {
namespace {

struct Joins {
    explicit Joins(const QString& text) : isRandom(text.compare(u"random", Qt::CaseInsensitive) == 0) {
        static const QRegularExpression separator(R"(\s*,\s*|\s+)");
        const QString every = "every:";
        if (text.startsWith(every, Qt::CaseInsensitive)) {
            gap = positive(text.sliced(every.size()), text);
        } else if (!isRandom && !text.isEmpty()) {
            for (const QString& game : text.split(separator))
                list.push_back(positive(game, text));
        }
    }

    static int positive(const QString& number, const QString& whole) {
        if (number.toInt() < 1)
            throw UsageError(
                Text::tr("joins needs a list of games such as 1,1,20, or every:N, or random; not \"%1\".")
                    .arg(whole));
        return number.toInt();
    }

    bool isRandom;
    qint64 gap = 0;
    std::vector<int> list;
};

} // namespace

SettingSpec joinsSetting() {
    return SettingSpec::words("joins", {}, Text::tr("Joins"),
                              Text::tr("The game at which each bot joins: a list such as 1,1,20 (in the "
                                       "order added), every:N or random. If empty, all start at game 1."),
                              [](const QString& text) { const Joins joins(text); });
}

QString joinsProblem(const Settings& settings, int entered, int seats) {
    const Joins joins(settings.text("joins"));
    if (!joins.list.empty() && std::ssize(joins.list) != entered) {
        return Text::tr("joins needs %1 numbers, one for each bot in the order added, but has %2. Include "
                        "rejected bots. Copies of a bot share one number.")
            .arg(entered)
            .arg(joins.list.size());
    }
    const qint64 last = joins.list.empty() ? 1 + joins.gap * (seats - 1) : std::ranges::max(joins.list);
    if (last > settings.integer("games"))
        return Text::tr("joins adds a player at game %1, but the match ends after game %2.")
            .arg(last)
            .arg(settings.integer("games"));
    return {};
}

std::vector<int> joiningGames(const MatchSetup& setup, Random& random) {
    const Joins joins(setup.settings->text("joins"));
    std::vector<int> games;
    for (const EntrantId entrant : setup.entrants) {
        if (joins.isRandom)
            games.push_back(1 + random.below(setup.settings->integer("games")));
        else if (entrant < std::ssize(joins.list))
            games.push_back(joins.list[entrant]);
        else
            games.push_back(static_cast<int>(1 + joins.gap * std::ssize(games)));
    }
    return games;
}

} // namespace ringside::highlow
