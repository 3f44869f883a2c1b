#include "course/SetUpFaults.h"

#include "core/Text.h"

#include <QSet>

namespace ringside {
namespace {

/// Fewer different bots may well have the same bug.
constexpr int minBotsFailingAlike = 5;

using EntrantGroup = std::vector<const Entrant*>;

/// Null if it passes. What only a referee holds against a bot is no more than a warning, but counts here.
const Finding* failureOf(const Entrant& entrant) {
    const auto failure = std::ranges::find_if(entrant.findings, [](const Finding& finding) {
        return finding.status == Status::Rejected || finding.code == keyOf(Verdict::Illegal) ||
               finding.code == QLatin1String(refereeFailedCode);
    });
    return failure == entrant.findings.end() ? nullptr : &*failure;
}

bool isAdmitted(const Entrant& entrant) {
    return entrant.ruling == Ruling::Admitted || entrant.ruling == Ruling::Cleared;
}

/// Those that share the commonest failure, if none of `group` passes and they are most of it. Some in any
/// class fail in a way of their own.
EntrantGroup failingAlike(const EntrantGroup& group, int enough = minBotsFailingAlike) {
    std::map<QString, EntrantGroup> byCode;
    for (const Entrant* entrant : group) {
        const Finding* failure = failureOf(*entrant);
        if (!failure || isAdmitted(*entrant))
            return {};
        byCode[failure->code].push_back(entrant);
    }
    for (const auto& [code, alike] : byCode) {
        QSet<QString> sources;
        for (const Entrant* entrant : alike)
            sources << entrant->source.hash() + entrant->source.function;
        if (2 * alike.size() > group.size() && sources.size() >= enough)
            return alike;
    }
    return {};
}

QString sharedFailureMessage(const QString& headline, const EntrantGroup& alike, const Rules& rules) {
    constexpr qsizetype maxDetail = 1000;
    const Finding& example = *failureOf(*alike.front());
    QStringList lines{headline + u' ' +
                          Text::tr("%1 of them fail in the same way (%2), so the cause may be this computer "
                                   "or the settings. Nothing has been played or graded.")
                              .arg(QString::number(alike.size()), example.keyword().label),
                      Text::tr("For example, %1: %2")
                          .arg(alike.front()->name, example.detail.text().left(maxDetail).trimmed())};
    if (rules.settings.values().contains("referee-errors") && example.code == keyOf(Verdict::Illegal))
        lines << Text::tr("If the referee reports an ordinary loss as an error, set referee-errors=ignore.");
    if (rules.game->speaks(Protocol::Call))
        lines << Text::tr("Check the game too: the names that it calls, and that the modules which students "
                          "import are in its support folder.");
    lines << Text::tr("Fix the problem and try again. If the bots really are at fault, allow one of them to "
                      "play (admit), or create the tournament with admit=all.");
    return lines.join(u'\n');
}

/// A Python game is at fault if it fails with its own bots, or with all that lasted long enough.
QString gameFault(const std::vector<Entrant>& entrants) {
    const Finding* failure = nullptr;
    int failures = 0;
    bool hasWorked = false;
    for (const Entrant& entrant : entrants) {
        for (const Finding& finding : entrant.findings) {
            if (finding.code == QLatin1String(gameBrokenCode))
                return finding.detail.text();
            failure = finding.code == QLatin1String(gameFailedCode) ? &finding : failure;
        }
        failures += entrant.hasFinding(gameFailedCode) ? 1 : 0;
        hasWorked |= !entrant.source.files.empty() && (!failureOf(entrant) || isAdmitted(entrant));
    }
    return failures > 1 && !hasWorked ? failure->detail.text() : QString();
}

QString refereeSetUpFault(const std::vector<Entrant>& entrants) {
    if (std::ranges::any_of(entrants, [](const Entrant& entrant) {
            return isAdmitted(entrant) && entrant.hasFinding(refereeStartCode);
        }))
        return {};
    for (const Entrant& entrant : entrants) {
        const auto finding = std::ranges::find(entrant.findings, QString(refereeStartCode), &Finding::code);
        if (finding != entrant.findings.end())
            return finding->detail.text() + u' ' + Text::tr("Nothing has been played or graded.");
    }
    return {};
}

} // namespace

QString setUpFault(const std::vector<Entrant>& entrants, const Rules& rules) {
    if (!std::ranges::all_of(entrants, &Entrant::isChecked))
        return {};
    if (QString fault = refereeSetUpFault(entrants); !fault.isEmpty())
        return fault;
    if (const QString fault = gameFault(entrants); !fault.isEmpty())
        return fault + u'\n' + Text::tr("Nothing has been played or graded.");
    if (rules.settings.text("admit") == u"all")
        return {};
    EntrantGroup tried;
    std::map<QString, EntrantGroup> byLanguage;
    for (const Entrant& entrant : entrants) {
        // A built-in needs nothing of the machine, and a missing toolchain names its own cause.
        if (entrant.source.files.empty() || entrant.ruling == Ruling::Rejected ||
            entrant.hasFinding(missingToolchainCode))
            continue;
        tried.push_back(&entrant);
        if (!entrant.source.language.isEmpty())
            byLanguage[entrant.source.language].push_back(&entrant);
    }
    if (const EntrantGroup alike =
            failingAlike(tried, rules.game->speaks(Protocol::Call) ? 2 : minBotsFailingAlike);
        !alike.empty())
        return sharedFailureMessage(Text::tr("No bot passed its tests."), alike, rules);
    for (const auto& [language, group] : byLanguage) {
        if (const EntrantGroup alike = failingAlike(group); !alike.empty())
            return sharedFailureMessage(Text::tr("No bot in %1 passed its tests.").arg(language), alike,
                                        rules);
    }
    return {};
}

} // namespace ringside
