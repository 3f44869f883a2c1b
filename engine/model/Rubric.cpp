#include "model/Rubric.h"

#include "core/Error.h"
#include "core/Text.h"
#include "model/CourseSettings.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ringside {

namespace {

/// Items may be parted by commas too.
QStringList rubricItems(const QString& text) {
    static const QRegularExpression separator(R"([,;](\s|$))");
    static const QRegularExpression padded(R"(\s*([:=])\s*)");
    return splitWords(QString(text).replace(separator, " ").replace(padded, R"(\1)"));
}

int tenthsOf(QString percent) {
    return qRound(percent.replace(u',', u'.').toDouble() * 10);
}

} // namespace

std::vector<BaselineStep> baselineStepsOf(const QString& text) {
    static const QRegularExpression pattern(
        R"(^(?:builtin:)?([^=]+):(\d{1,3}(?:[.,]\d)?)%?(?:-(\d{1,3}(?:[.,]\d)?)%?)?=\+?([^=:]+)$)");
    std::vector<BaselineStep> steps;
    for (const QString& item : rubricItems(text)) {
        const QRegularExpressionMatch match = pattern.match(item);
        const int from = tenthsOf(match.captured(2));
        const int to = match.hasCaptured(3) ? tenthsOf(match.captured(3)) : from;
        // 0.7 is far more likely meant as 70% than as less than 1%.
        if (!match.hasMatch() || to > 1000 || (match.hasCaptured(3) && from >= to) || (to > 0 && to < 10))
            throw UsageError(Text::tr("grade-baselines needs items such as greedy:70=2 (70% against greedy "
                                      "adds 2) or greedy:50-90=2, not \"%1\".")
                                 .arg(item));
        steps.push_back({match.captured(1), from, to, gradeOf(match.captured(4), "grade-baselines")});
    }
    return steps;
}

std::vector<RankStep> rankStepsOf(const QString& text) {
    static const QRegularExpression pattern(R"(^(?:([1-9]\d{0,4})|(\d{1,3}(?:[.,]\d)?)%)=\+?([^=]+)$)");
    std::vector<RankStep> steps;
    for (const QString& item : rubricItems(text)) {
        const QRegularExpressionMatch match = pattern.match(item);
        const bool isPercent = match.hasCaptured(2);
        const double top = isPercent ? tenthsOf(match.captured(2)) / 10.0 : match.captured(1).toDouble();
        if (!match.hasMatch() || (isPercent && top > 100))
            throw UsageError(
                Text::tr("grade-ranks needs items such as 1=3 (first place adds 3) or 25%=1, not \"%1\".")
                    .arg(item));
        if (std::ranges::any_of(steps, [&](const RankStep& before) {
                return before.isPercent == isPercent && before.top >= top;
            }))
            throw UsageError(Text::tr("In grade-ranks, the first item that applies is used, so \"%1\" never "
                                      "would be. Put the best ranks first.")
                                 .arg(item));
        const double points = gradeOf(match.captured(3), "grade-ranks");
        if (!steps.empty() && points > steps.back().points)
            throw UsageError(Text::tr("In grade-ranks, the first item that applies is used, so \"%1\" must "
                                      "come before those that add less.")
                                 .arg(item));
        steps.push_back({top, isPercent, points});
    }
    return steps;
}

std::optional<LatePenalty> latePenaltyOf(const QString& text) {
    static const QRegularExpression pattern(R"(^(\d{1,6}(?:[.,]\d{1,2})?) ?(%)? ?(/ ?day)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (text.isEmpty())
        return std::nullopt;
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        throw UsageError(
            Text::tr("late-penalty needs an amount such as 1, 10%, 1/day or 10%/day, not \"%1\".").arg(text));
    return LatePenalty{gradeOf(match.captured(1), "late-penalty"), match.hasCaptured(2),
                       match.hasCaptured(3)};
}

std::optional<EntrantId> baselineNamed(const std::vector<Entrant>& entrants, const QString& name) {
    for (const bool byFile : {false, true}) {
        std::vector<EntrantId> found;
        for (EntrantId id = 0; id < std::ssize(entrants); ++id) {
            const Entrant& entrant = entrants[id];
            const QStringList own =
                byFile ? QStringList{entrant.origin, QFileInfo(entrant.origin).completeBaseName()}
                       : QStringList{entrant.name, entrant.storedName()};
            if (!entrant.submission.isStudents() && entrant.absence != Absence::Replaced &&
                own.contains(name, Qt::CaseInsensitive))
                found.push_back(id);
        }
        if (found.size() == 1)
            return found.front();
    }
    return std::nullopt;
}

} // namespace ringside
