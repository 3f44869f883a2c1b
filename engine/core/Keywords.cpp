#include "core/Keywords.h"

#include "core/Error.h"
#include "core/Text.h"

#include <array>
#include <span>

namespace ringside {
namespace {

struct Spelling {
    const char* key;
    const char* label;
};

// Each list is in the order of its enum.
std::span<const Spelling> spellings(Verdict /*tag*/) {
    static constexpr auto all = std::to_array<Spelling>({
        {"ok", QT_TRANSLATE_NOOP("ringside::Text", "OK")},
        {"crash", QT_TRANSLATE_NOOP("ringside::Text", "Crash")},
        {"timeout", QT_TRANSLATE_NOOP("ringside::Text", "Timeout")},
        {"illegal", QT_TRANSLATE_NOOP("ringside::Text", "Illegal move")},
        {"memory", QT_TRANSLATE_NOOP("ringside::Text", "Out of memory")},
        {"output", QT_TRANSLATE_NOOP("ringside::Text", "Answer too long")},
    });
    return all;
}

std::span<const Spelling> spellings(Section /*tag*/) {
    static constexpr auto all = std::to_array<Spelling>({
        {"main", QT_TRANSLATE_NOOP("ringside::Text", "Main")},
        {"winners", QT_TRANSLATE_NOOP("ringside::Text", "Winners' bracket")},
        {"losers", QT_TRANSLATE_NOOP("ringside::Text", "Losers' bracket")},
        {"final", QT_TRANSLATE_NOOP("ringside::Text", "Final")},
        {"third-place", QT_TRANSLATE_NOOP("ringside::Text", "Match for third place")},
        {"extra", QT_TRANSLATE_NOOP("ringside::Text", "Extra match for a close grade")},
        {"late", QT_TRANSLATE_NOOP("ringside::Text", "Late match, for a grade only")},
    });
    return all;
}

std::span<const Spelling> spellings(DecidedBy /*tag*/) {
    static constexpr auto all = std::to_array<Spelling>({
        {"play", QT_TRANSLATE_NOOP("ringside::Text", "Normal play")},
        {"forfeit", QT_TRANSLATE_NOOP("ringside::Text", "Forfeit")},
        {"replay", QT_TRANSLATE_NOOP("ringside::Text", "Rematch")},
        {"coin", QT_TRANSLATE_NOOP("ringside::Text", "Coin toss")},
        {"bye", QT_TRANSLATE_NOOP("ringside::Text", "Bye")},
    });
    return all;
}

std::span<const Spelling> spellings(Status /*tag*/) {
    static constexpr auto all = std::to_array<Spelling>({
        {"unchecked", QT_TRANSLATE_NOOP("ringside::Text", "Not tested yet")},
        {"ok", QT_TRANSLATE_NOOP("ringside::Text", "OK")},
        {"warning", QT_TRANSLATE_NOOP("ringside::Text", "Warning")},
        {"rejected", QT_TRANSLATE_NOOP("ringside::Text", "Rejected")},
    });
    return all;
}

std::span<const Spelling> spellings(Ruling /*tag*/) {
    static constexpr auto all = std::to_array<Spelling>({
        {"", ""},
        {"admitted", QT_TRANSLATE_NOOP("ringside::Text", "Allowed to play")},
        {"cleared", QT_TRANSLATE_NOOP("ringside::Text", "Marked as passed")},
        {"rejected", QT_TRANSLATE_NOOP("ringside::Text", "Rejected")},
    });
    return all;
}

std::span<const Spelling> spellings(ActionKind /*tag*/) {
    static constexpr auto all = std::to_array<Spelling>({
        {"enter", QT_TRANSLATE_NOOP("ringside::Text", "Added bots")},
        {"decide", QT_TRANSLATE_NOOP("ringside::Text", "Reviewed a bot")},
        {"roster", QT_TRANSLATE_NOOP("ringside::Text", "Imported groups")},
        {"set", QT_TRANSLATE_NOOP("ringside::Text", "Changed settings")},
        {"play", QT_TRANSLATE_NOOP("ringside::Text", "Played matches")},
        {"rounds", QT_TRANSLATE_NOOP("ringside::Text", "Added rounds")},
        {"withdraw", QT_TRANSLATE_NOOP("ringside::Text", "Withdrew a bot")},
        {"regrade", QT_TRANSLATE_NOOP("ringside::Text", "Regraded a student")},
        {"forfeit", QT_TRANSLATE_NOOP("ringside::Text", "Ruled a forfeit")},
        {"matches", QT_TRANSLATE_NOOP("ringside::Text", "Added matches for close grades")},
        {"replay", QT_TRANSLATE_NOOP("ringside::Text", "Changed settings, and voided the results")},
        {"cancel", QT_TRANSLATE_NOOP("ringside::Text", "Cancelled rounds")},
        {"rename", QT_TRANSLATE_NOOP("ringside::Text", "Renamed a bot")},
        {"role", QT_TRANSLATE_NOOP("ringside::Text", "Changed who is graded")},
        {"disqualify", QT_TRANSLATE_NOOP("ringside::Text", "Disqualified a bot")},
    });
    return all;
}

std::span<const Spelling> spellings(Absence /*tag*/) {
    static constexpr auto all = std::to_array<Spelling>({
        {"", ""},
        {"withdrawn", QT_TRANSLATE_NOOP("ringside::Text", "Withdrawn")},
        {"disqualified", QT_TRANSLATE_NOOP("ringside::Text", "Disqualified")},
        {"replaced", QT_TRANSLATE_NOOP("ringside::Text", "Replaced")},
        {"regrade", QT_TRANSLATE_NOOP("ringside::Text", "For a regrade only")},
    });
    return all;
}

std::span<const Spelling> spellings(Interface /*tag*/) {
    static constexpr auto all = std::to_array<Spelling>({
        {"", ""},
        {"builtin", QT_TRANSLATE_NOOP("ringside::Text", "Built-in")},
        {"voter", QT_TRANSLATE_NOOP("ringside::Text", "Voting bot")},
        {"lab", QT_TRANSLATE_NOOP("ringside::Text", "C function (lab)")},
        {"highlow", QT_TRANSLATE_NOOP("ringside::Text", "C functions (High/Low)")},
        {"roshambo", QT_TRANSLATE_NOOP("ringside::Text", "C function (RoShamBo)")},
        {"program", QT_TRANSLATE_NOOP("ringside::Text", "Program")},
        {"file", QT_TRANSLATE_NOOP("ringside::Text", "Program (input.txt)")},
        {"line", QT_TRANSLATE_NOOP("ringside::Text", "Program (standard input)")},
        {"python", QT_TRANSLATE_NOOP("ringside::Text", "Python module")},
        {"java", QT_TRANSLATE_NOOP("ringside::Text", "Java class")},
    });
    return all;
}

} // namespace

template <typename Enum>
QString keyOf(Enum value) {
    return spellings(value)[static_cast<std::size_t>(value)].key;
}

template <typename Enum>
Keyword keywordOf(Enum value) {
    return {keyOf(value), Text::tr(spellings(value)[static_cast<std::size_t>(value)].label)};
}

template <typename Enum>
Enum fromKey(const QString& key) {
    const std::span<const Spelling> all = spellings(Enum{});
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (key == QLatin1String(all[index].key))
            return static_cast<Enum>(index);
    }
    throw Error(Text::tr("Ringside does not recognise the value \"%1\".").arg(key.left(40)));
}

template QString keyOf(Verdict);
template QString keyOf(Section);
template QString keyOf(DecidedBy);
template QString keyOf(Status);
template Keyword keywordOf(Verdict);
template Keyword keywordOf(Section);
template Keyword keywordOf(DecidedBy);
template Keyword keywordOf(Status);
template Verdict fromKey(const QString&);
template Section fromKey(const QString&);
template DecidedBy fromKey(const QString&);
template Status fromKey(const QString&);
template QString keyOf(Ruling);
template Keyword keywordOf(Ruling);
template Ruling fromKey(const QString&);

template QString keyOf(ActionKind);
template Keyword keywordOf(ActionKind);
template ActionKind fromKey(const QString&);

template QString keyOf(Absence);
template Keyword keywordOf(Absence);
template QString keyOf(Interface);
template Keyword keywordOf(Interface);
template Interface fromKey(const QString&);

} // namespace ringside
