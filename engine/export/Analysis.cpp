#include "export/Analysis.h"

#include "core/Text.h"
#include "course/Grades.h"
#include "formats/Gauntlet.h"

#include <QLocale>

namespace ringside {
namespace {

struct RatingRow {
    Rating rating;
    bool isLastOfGroup = false;
    double mean = 0;
    std::optional<EntrantId> worstOpponent;
    double worst = 0;
};

struct OddsRow {
    EntrantOdds chances;
    Cell rank;
    Cell grade;
};

std::vector<Standing> placesOf(const Tournament& tournament) {
    return tournament.schedule() ? tournament.schedule()->standings() : std::vector<Standing>();
}

/// In entry order, without those who only sat down during a match or only fill a seat.
std::vector<EntrantId> ratedField(const Tournament& tournament) {
    std::vector<EntrantId> field;
    for (const Standing& place : placesOf(tournament)) {
        const bool joinedMatch = tournament.entrants()[place.entrant].isLatecomer &&
                                 tournament.rules().format->seatsEveryoneTogether();
        if (!joinedMatch && place.note.key != fillerNote && tournament.counts(place.entrant))
            field.push_back(place.entrant);
    }
    std::ranges::sort(field);
    return field;
}

void addPairsWithFirst(Rankings& rankings, const std::vector<Finish>& finishes) {
    const Finish& first = *std::ranges::min_element(finishes, {}, &Finish::entrant);
    for (const Finish& other : finishes) {
        if (other.entrant != first.entrant)
            rankings.add({first, other});
    }
}

Figure rounded(double value, double step) {
    return {std::round(value / step) * step + 0.0};
}

/// In percentage points, rounded up.
QString errorText(double error) {
    return QLocale().toString(std::ceil(1000 * error) / 10, 'f', error < 0.1 ? 1 : 0);
}

/// With its error, if that is too large to leave until later.
QString chanceText(const EntrantOdds& chances) {
    return chances.championError < 0.05
               ? percentText(chances.champion)
               : Text::tr("%1 (± %2 points)")
                     .arg(percentText(chances.champion), errorText(chances.championError));
}

/// What the stopping rule found for each rival, with those alike named together.
QString verdictsOnRivals(const Tournament& tournament, const std::vector<Standing>& rivals) {
    constexpr int maxNamed = 5;
    std::map<QString, QStringList> namesByVerdict;
    for (const Standing& rival : rivals)
        namesByVerdict[rival.note.label] << tournament.nameOf(rival.entrant);
    QStringList parts;
    for (const auto& [verdict, names] : namesByVerdict) {
        const QString named = names.mid(0, maxNamed).join(", ");
        parts
            << Text::tr("Against %1: %2.")
                   .arg(names.size() <= maxNamed
                            ? named
                            : Text::tr("%1 and %2 more").arg(named, QString::number(names.size() - maxNamed)),
                        verdict);
    }
    return parts.join(u' ');
}

} // namespace

Keyword ratingNote(const Rating& rating) {
    if (!rating.wasMatched && !rating.matchedAnother)
        return {"unplayed", Text::tr("Has not played")};
    if (!rating.wasMatched)
        return {"won all", Text::tr("Won every match; may be much stronger")};
    return rating.matchedAnother ? Keyword()
                                 : Keyword{"lost all", Text::tr("Lost every match; may be much weaker")};
}

Analysis::Analysis(const Tournament& tournament, const std::stop_token& stop)
    : crossTable(tournament.rules().revision) {
    const auto keepGoing = [&] {
        if (stop.stop_requested())
            throw Cancelled();
    };
    const std::vector<EntrantId> field = ratedField(tournament);
    if (field.size() > maxRatedEntrants)
        throw Error(Text::tr("Ratings can be calculated for at most %1 bots, but this tournament has %2.")
                        .arg(maxRatedEntrants)
                        .arg(field.size()));
    // As in its standings, a gauntlet compares only the challenger with each rival.
    const bool isPairwise = tournament.rules().format->hasChallenger() && tournament.rules().revision >= 2;
    Rankings rankings;
    for (const MatchResult& result : tournament.results()) {
        keepGoing();
        if (!tournament.counts(result))
            continue;
        crossTable.add(result);
        std::vector<Finish> finishes = comparedFinishesOf(result, tournament.rules().revision);
        std::erase_if(finishes, [&](const Finish& finish) {
            return !std::ranges::binary_search(field, finish.entrant);
        });
        for (Finish& finish : finishes)
            finish.entrant =
                static_cast<int>(std::ranges::lower_bound(field, finish.entrant) - field.begin());
        if (isPairwise)
            addPairsWithFirst(rankings, finishes);
        else
            rankings.add(std::move(finishes));
    }
    if (!field.empty())
        ratings = fitRatings(static_cast<int>(field.size()), rankings,
                             tournament.rules().settings.integer("prior"), keepGoing);
    for (Rating& rating : ratings)
        rating.entrant = field[rating.entrant];
    cycles = crossTable.strongestCycles(3);
}

std::unique_ptr<Report> ratingsReport(const Tournament& tournament, const Analysis& analysis) {
    using Row = const RatingRow&;
    std::vector<RatingRow> rows;
    for (const Rating& rating : analysis.ratings) {
        if (!rows.empty())
            rows.back().isLastOfGroup = rows.back().rating.group != rating.group;
        const std::optional<EntrantId> worst = analysis.crossTable.worstOpponentOf(rating.entrant);
        rows.push_back({rating, true, analysis.crossTable.meanOf(rating.entrant), worst,
                        analysis.crossTable.between(rating.entrant, worst.value_or(0)).score()});
    }
    auto report = std::make_unique<ListReport<RatingRow>>(
        std::move(rows), [](Row row) { return RowSubject{row.rating.entrant, {}}; });
    report->addWords("name", Text::tr("Name"),
                     [&](Row row) { return tournament.nameOf(row.rating.entrant); });
    report->addNumber("rating", Text::tr("Rating"), [](Row row) { return rounded(row.rating.elo, 0.01); });
    report->addNumber("low", Text::tr("Lower bound", "end of an interval"),
                      [](Row row) { return rounded(row.rating.elo - row.rating.margin, 0.01); });
    report->addNumber("high", Text::tr("Upper bound", "end of an interval"),
                      [](Row row) { return rounded(row.rating.elo + row.rating.margin, 0.01); });
    report->addNumber("better_than_next", Text::tr("Chance better than next"),
                      [](Row row) { return row.isLastOfGroup ? Cell() : row.rating.betterThanNext; });
    report->addNumber("mean_result", Text::tr("Average result"),
                      [](Row row) { return row.worstOpponent ? row.mean : Cell(); });
    report->addNumber("worst_result", Text::tr("Worst result"),
                      [](Row row) { return row.worstOpponent ? row.worst : Cell(); });
    report->addWords("worst_against", Text::tr("Toughest opponent"), [&](Row row) {
        return row.worstOpponent ? tournament.nameOf(*row.worstOpponent) : QString();
    });
    report->addNumber("group", Text::tr("Group"), [](Row row) { return Total{row.rating.group + 1}; });
    report->addWords("note", Text::tr("Note"), [](Row row) { return ratingNote(row.rating); });
    return report;
}

std::unique_ptr<Report> oddsReport(const Tournament& tournament, const Odds& odds) {
    using Row = const OddsRow&;
    std::vector<OddsRow> rows;
    const std::vector<Standing> standings = placesOf(tournament);
    const std::vector<double> grades = gradesByPlay(tournament, gradedEntrants(tournament));
    for (const EntrantOdds& chances : odds.chances) {
        const auto place = std::ranges::find(standings, chances.entrant, &Standing::entrant);
        rows.push_back(tournament.isFinished() && place != standings.end()
                           ? OddsRow{chances, Total{place->rank}, Figure{grades[chances.entrant]}}
                           : OddsRow{chances});
    }
    std::ranges::stable_sort(rows, {}, [](Row row) {
        return std::tuple(-row.chances.champion, row.chances.usualPlace, -row.chances.expectedGrade);
    });
    auto report = std::make_unique<ListReport<OddsRow>>(
        std::move(rows), [](Row row) { return RowSubject{row.chances.entrant, {}}; });
    report->addWords("name", Text::tr("Name"),
                     [&](Row row) { return tournament.nameOf(row.chances.entrant); });
    report->addNumber("champion", Text::tr("Chance of winning"),
                      [](Row row) { return row.chances.champion; });
    report->addNumber("expected_grade", Text::tr("Expected grade"),
                      [](Row row) { return row.chances.expectedGrade; });
    report->addNumber("champion_error", Text::tr("± chance"),
                      [](Row row) { return row.chances.championError; });
    report->addNumber("grade_error", Text::tr("± grade"), [](Row row) { return row.chances.gradeError; });
    report->addNumber("place_5", Text::tr("Best likely rank"),
                      [](Row row) { return Total{row.chances.bestPlace}; });
    report->addNumber("place_50", Text::tr("Median rank"),
                      [](Row row) { return Total{row.chances.usualPlace}; });
    report->addNumber("place_95", Text::tr("Worst likely rank"),
                      [](Row row) { return Total{row.chances.worstPlace}; });
    report->addNumber("real_rank", Text::tr("Actual rank"), [](Row row) { return row.rank; });
    report->addNumber("real_grade", Text::tr("Actual grade"), [](Row row) { return row.grade; });
    report->addNumber("runs", Text::tr("Simulations"),
                      [runs = odds.runs](Row /*row*/) { return Total{runs}; });
    report->addNumber("samples", Text::tr("Matches per pair"),
                      [samples = odds.samples](Row /*row*/) { return Total{samples}; });
    return report;
}

QString percentText(double share) {
    if (share > 0 && share < 0.005)
        return Text::tr("under 1%");
    return share < 1 && share >= 0.995 ? Text::tr("over 99%") : Text::tr("%1%").arg(qRound(100 * share));
}

QString ratingsSentence(const Tournament& tournament, const Analysis& analysis) {
    const std::vector<Rating>& ratings = analysis.ratings;
    if (ratings.size() < 2 || ratings[1].group != 0)
        return Text::tr("There are no ratings until a match has been played.");
    const double chance = std::min(ratings[0].betterThanNext, 0.999);
    QString sentence = chance >= 0.95
                           ? Text::tr("%1 has the highest rating, and is very likely stronger than %2 (%3).")
                           : Text::tr("%1 has the highest rating, but its lead over %2 is not statistically "
                                      "significant: the chance that it is stronger is %3.");
    const QString& best = tournament.nameOf(ratings[0].entrant);
    const QString& second = tournament.nameOf(ratings[1].entrant);
    sentence = ratings[0].elo - ratings[1].elo < 0.01
                   ? Text::tr("%1 and %2 are tied for the highest rating.").arg(best, second)
                   : sentence.arg(best, second, percentText(chance));
    if (ratings.back().group > 0)
        sentence +=
            u' ' +
            Text::tr(
                "The bots form %1 groups that never played each other. Compare ratings only within a group.")
                .arg(ratings.back().group + 1);
    return sentence;
}

QString cyclesSentence(const Tournament& tournament, const Analysis& analysis) {
    if (analysis.cycles.empty())
        return Text::tr("No cycles were found (A beats B, B beats C, and C beats A).");
    QStringList lines{Text::tr("Some bots beat each other in a cycle, which ratings cannot show. With few or "
                               "close results, this may be chance. The strongest cycles:")};
    for (const CrossTable::Cycle& cycle : analysis.cycles) {
        QStringList links;
        for (int link = 0; link < 3; ++link) {
            const EntrantId beaten = cycle.entrants[(link + 1) % 3];
            const HeadToHead record = analysis.crossTable.between(cycle.entrants[link], beaten);
            links << Text::tr("%1 beats %2 (%3-%4)")
                         .arg(tournament.nameOf(cycle.entrants[link]), tournament.nameOf(beaten),
                              QString::number(record.won), QString::number(record.lost));
        }
        lines << links.join(", ");
    }
    return lines.join(u'\n');
}

QString oddsSentence(const Tournament& tournament, const Odds& odds) {
    const EntrantOdds favourite = std::ranges::max(odds.chances, {}, &EntrantOdds::champion);
    const std::vector<Standing> standings = placesOf(tournament);
    const auto winner = std::ranges::find(odds.chances, standings.front().entrant, &EntrantOdds::entrant);
    const bool hasWinner = tournament.isFinished() && winner != odds.chances.end() &&
                           std::ranges::count(standings, 1, &Standing::rank) == 1;
    QStringList parts;
    if (hasWinner)
        parts << Text::tr("%1 won, and wins %2 of the simulated tournaments.")
                     .arg(tournament.nameOf(winner->entrant), chanceText(*winner));
    const auto isAsLikely = [&](const EntrantOdds& other) {
        return other.champion + other.championError >= favourite.champion - favourite.championError;
    };
    if (std::ranges::count_if(odds.chances, isAsLikely) > 1)
        parts << Text::tr("There is no clear favourite: the best chance is %1.").arg(chanceText(favourite));
    else if (!hasWinner || winner->entrant != favourite.entrant)
        parts << Text::tr("The favourite is %1, with %2.")
                     .arg(tournament.nameOf(favourite.entrant), chanceText(favourite));
    parts << (odds.samples == 0 ? Text::tr("Based on %Ln simulation(s), with every match played in full.",
                                           nullptr, odds.runs)
                                : Text::tr("Based on %Ln simulation(s), using a sample of at least %1 "
                                           "matches per pair. The margins include the sampling error.",
                                           nullptr, odds.runs)
                                      .arg(QLocale().toString(odds.samples)));
    const double error = std::ranges::max(odds.chances, {}, &EntrantOdds::championError).championError;
    parts << Text::tr("Each chance is accurate to within %1 percentage points, with 95% confidence.")
                 .arg(errorText(error));
    if (error >= 0.05)
        parts << (odds.samples == 0
                      ? Text::tr("More simulations would narrow this margin.")
                      : Text::tr("More simulations and a larger sample would narrow this margin."));
    return parts.join(u' ');
}

QString challengerSentence(const Tournament& tournament) {
    if (tournament.results().empty())
        return {};
    std::vector<Standing> rivals = placesOf(tournament);
    const Standing challenger = *std::ranges::find(rivals, tournament.field().front(), &Standing::entrant);
    std::erase_if(rivals, [&](const Standing& place) {
        return place.entrant == challenger.entrant || place.note.key == fillerNote;
    });
    const auto eloOf = [](const Standing& place) {
        return std::get<Figure>(place.figures[GauntletElo]).value;
    };
    const QString& strongest = tournament.nameOf(std::ranges::max(rivals, {}, eloOf).entrant);
    const bool isPooled = rivals.size() > 1 && tournament.rules().revision < 2;
    QString opponent =
        rivals.size() == 1 ? strongest : Text::tr("its strongest opponent, %1,").arg(strongest);
    if (isPooled)
        opponent = Text::tr("all its opponents combined");
    QString sentence =
        Text::tr(
            "%1 has scored %2. Its lead over %3 is %4 ± %5 Elo, and the chance that it is stronger is %6.")
            .arg(tournament.nameOf(challenger.entrant),
                 percentText(std::get<double>(challenger.figures[GauntletShare])), opponent,
                 QLocale().toString(qRound(eloOf(challenger))),
                 QLocale().toString(qRound(std::get<Figure>(challenger.figures[GauntletMargin]).value)),
                 percentText(std::clamp(std::get<double>(challenger.figures[GauntletChance]), 0.001, 0.999)));
    if (challenger.note.key == u"challenger")
        return sentence;
    return sentence + u' ' +
           (rivals.size() == 1 || isPooled ? Text::tr("SPRT result: %1.").arg(challenger.note.label)
                                           : verdictsOnRivals(tournament, rivals));
}

} // namespace ringside
