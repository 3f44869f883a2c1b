#include "reports/Analysis.h"

#include "core/Text.h"
#include "course/Grades.h"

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
    Chances chances;
    Cell rank;
    Cell grade;
};

std::vector<Place> placesOf(const Tournament& tournament) {
    return tournament.schedule() ? tournament.schedule()->places() : std::vector<Place>();
}

Figure rounded(double value, double step) {
    return {std::round(value / step) * step + 0.0};
}

} // namespace

Term ratingNote(const Rating& rating) {
    if (!rating.wasMatched && !rating.matchedAnother)
        return {"unplayed", Text::tr("Has not played")};
    if (!rating.wasMatched)
        return {"won all", Text::tr("Won every match: it may be far better")};
    return rating.matchedAnother ? Term()
                                 : Term{"lost all", Text::tr("Lost every match: it may be far worse")};
}

Analysis::Analysis(const Tournament& tournament, const std::stop_token& stop) {
    const auto keepGoing = [&] {
        if (stop.stop_requested())
            throw Cancelled();
    };
    std::vector<EntrantId> field;
    for (const Place& place : placesOf(tournament))
        field.insert(field.end(),
                     tournament.entrants()[place.entrant].isLatecomer &&
                             !tournament.rules().format->takesChanges()
                         ? 0
                         : 1,
                     place.entrant);
    std::ranges::sort(field);
    if (field.size() > mostRatedEntrants)
        throw Error(Text::tr("Ratings are fitted for at most %1 entrants, and this tournament has %2.")
                        .arg(mostRatedEntrants)
                        .arg(field.size()));
    Rankings rankings;
    for (const MatchResult& result : tournament.results()) {
        keepGoing();
        crossTable.add(result);
        std::vector<Finish> finishes = finishesOf(result);
        for (Finish& finish : finishes)
            finish.entrant =
                static_cast<int>(std::ranges::lower_bound(field, finish.entrant) - field.begin());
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
        std::move(rows), [](Row row) { return Subject{row.rating.entrant, {}}; });
    report->addWords("name", Text::tr("Name"),
                     [&](Row row) { return tournament.nameOf(row.rating.entrant); });
    report->addNumber("rating", Text::tr("Rating"), [](Row row) { return rounded(row.rating.elo, 0.01); });
    report->addNumber("low", Text::tr("Low", "end of an interval"),
                      [](Row row) { return rounded(row.rating.elo - row.rating.margin, 0.01); });
    report->addNumber("high", Text::tr("High", "end of an interval"),
                      [](Row row) { return rounded(row.rating.elo + row.rating.margin, 0.01); });
    report->addNumber("better_than_next", Text::tr("Better than next"),
                      [](Row row) { return row.isLastOfGroup ? Cell() : row.rating.betterThanNext; });
    report->addNumber("mean_result", Text::tr("Mean"),
                      [](Row row) { return row.worstOpponent ? row.mean : Cell(); });
    report->addNumber("worst_result", Text::tr("Worst"),
                      [](Row row) { return row.worstOpponent ? row.worst : Cell(); });
    report->addWords("worst_against", Text::tr("Worst against"), [&](Row row) {
        return row.worstOpponent ? tournament.nameOf(*row.worstOpponent) : QString();
    });
    report->addNumber("group", Text::tr("Group"), [](Row row) { return Total{row.rating.group + 1}; });
    report->addWords("note", Text::tr("Note"), [](Row row) { return ratingNote(row.rating); });
    return report;
}

std::unique_ptr<Report> oddsReport(const Tournament& tournament, const Odds& odds) {
    using Row = const OddsRow&;
    std::vector<OddsRow> rows;
    const std::vector<Place> places = placesOf(tournament);
    const std::vector<double> grades = gradesByPlay(tournament);
    for (const Chances& chances : odds.chances) {
        const auto place = std::ranges::find(places, chances.entrant, &Place::entrant);
        rows.push_back(tournament.isFinished() && place != places.end()
                           ? OddsRow{chances, Total{place->rank}, Figure{grades[chances.entrant]}}
                           : OddsRow{chances});
    }
    std::ranges::stable_sort(rows, {}, [](Row row) {
        return std::tuple(-row.chances.champion, row.chances.usualPlace, -row.chances.expectedGrade);
    });
    auto report = std::make_unique<ListReport<OddsRow>>(
        std::move(rows), [](Row row) { return Subject{row.chances.entrant, {}}; });
    report->addWords("name", Text::tr("Name"),
                     [&](Row row) { return tournament.nameOf(row.chances.entrant); });
    report->addNumber("champion", Text::tr("Champion", "the chance of becoming it"),
                      [](Row row) { return row.chances.champion; });
    report->addNumber("expected_grade", Text::tr("Expected grade"),
                      [](Row row) { return row.chances.expectedGrade; });
    report->addNumber("champion_error", Text::tr("± champion"),
                      [](Row row) { return row.chances.championError; });
    report->addNumber("grade_error", Text::tr("± grade"), [](Row row) { return row.chances.gradeError; });
    report->addNumber("place_5", Text::tr("At best"), [](Row row) { return Total{row.chances.bestPlace}; });
    report->addNumber("place_50", Text::tr("Usually"), [](Row row) { return Total{row.chances.usualPlace}; });
    report->addNumber("place_95", Text::tr("At worst"),
                      [](Row row) { return Total{row.chances.worstPlace}; });
    report->addNumber("real_rank", Text::tr("Real rank"), [](Row row) { return row.rank; });
    report->addNumber("real_grade", Text::tr("Real grade"), [](Row row) { return row.grade; });
    report->addNumber("runs", Text::tr("Runs"), [runs = odds.runs](Row /*row*/) { return Total{runs}; });
    report->addNumber("samples", Text::tr("Samples"),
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
    QString sentence = chance >= 0.95 ? Text::tr("%1 is rated best, and is very likely better than %2 (%3).")
                                      : Text::tr("%1 is rated best, but these matches cannot tell it from "
                                                 "%2: the chance that it is the better is %3.");
    const QString& best = tournament.nameOf(ratings[0].entrant);
    const QString& second = tournament.nameOf(ratings[1].entrant);
    sentence = ratings[0].elo - ratings[1].elo < 0.01
                   ? Text::tr("Nobody is rated best: %1 and %2 are level.").arg(best, second)
                   : sentence.arg(best, second, percentText(chance));
    if (ratings.back().group > 0)
        sentence +=
            u' ' +
            Text::tr("The field is in %1 groups that never met, so ratings compare only within a group.")
                .arg(ratings.back().group + 1);
    return sentence;
}

QString cyclesSentence(const Tournament& tournament, const Analysis& analysis) {
    if (analysis.cycles.empty())
        return Text::tr("No three were found that beat one another in a circle.");
    QStringList lines{Text::tr("Some beat one another in a circle, which no rating can show. With few or "
                               "close results that may be chance. The strongest:")};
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
    const Chances favourite = std::ranges::max(odds.chances, {}, &Chances::champion);
    const std::vector<Place> places = placesOf(tournament);
    const auto winner = std::ranges::find(odds.chances, places.front().entrant, &Chances::entrant);
    const bool hasWinner = tournament.isFinished() && winner != odds.chances.end() &&
                           std::ranges::count(places, 1, &Place::rank) == 1;
    QStringList parts;
    if (hasWinner)
        parts << Text::tr("%1 won, and would win %2 of such tournaments.")
                     .arg(tournament.nameOf(winner->entrant), percentText(winner->champion));
    const auto isAsLikely = [&](const Chances& other) {
        return other.champion + other.championError >= favourite.champion;
    };
    if (std::ranges::count_if(odds.chances, isAsLikely) > 1)
        parts << Text::tr("There is no clear favourite: the best chance is %1.")
                     .arg(percentText(favourite.champion));
    else if (!hasWinner || winner->entrant != favourite.entrant)
        parts << Text::tr("The favourite is %1, with %2.")
                     .arg(tournament.nameOf(favourite.entrant), percentText(favourite.champion));
    parts << (odds.samples == 0
                  ? Text::tr("This is from %Ln run(s), with every match played.", nullptr, odds.runs)
                  : Text::tr("This is from %Ln run(s) that drew on a sample of at least %1 matches for each "
                             "pair; the errors include that sampling.",
                             nullptr, odds.runs)
                        .arg(QLocale().toString(odds.samples)));
    return parts.join(u' ');
}

QString challengerSentence(const Tournament& tournament) {
    if (tournament.results().empty())
        return {};
    const std::vector<Place> places = placesOf(tournament);
    const Place& challenger = *std::ranges::find(places, tournament.field().front(), &Place::entrant);
    const auto figure = [&](int index) {
        return QLocale().toString(std::get<Figure>(challenger.figures[index]).value, 'f', 0);
    };
    const QString sentence =
        Text::tr("%1 has scored %2, for a lead of %3 ± %4 Elo. The chance that it is the better is %5.")
            .arg(tournament.nameOf(challenger.entrant), percentText(std::get<double>(challenger.figures[0])),
                 figure(1), figure(2),
                 percentText(std::clamp(std::get<double>(challenger.figures[3]), 0.001, 0.999)));
    return challenger.note.key == u"challenger"
               ? sentence
               : sentence + u' ' + Text::tr("The stopping rule: %1.").arg(challenger.note.label);
}

} // namespace ringside
