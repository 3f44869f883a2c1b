#include "model/Import.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>
#include <array>

namespace ringside {
namespace {

/// Keys and labels, in the order of the enum. The keys are stored.
constexpr auto setAsideReasons = std::to_array<std::pair<const char*, const char*>>({
    {"", ""},
    {"clutter", QT_TRANSLATE_NOOP("ringside::Text", "A hidden, system or backup file")},
    {"libraries", QT_TRANSLATE_NOOP("ringside::Text", "Installed libraries")},
    {"download-record", QT_TRANSLATE_NOOP("ringside::Text", "An LMS receipt or metadata file")},
    {"no-submission", QT_TRANSLATE_NOOP("ringside::Text", "Not a student's submission")},
    {"unreadable", QT_TRANSLATE_NOOP("ringside::Text", "Cannot be read")},
    {"no-access", QT_TRANSLATE_NOOP("ringside::Text", "No read permission")},
    {"handed-out", QT_TRANSLATE_NOOP("ringside::Text", "Starter code")},
    {"course-program", QT_TRANSLATE_NOOP("ringside::Text", "The course's own program")},
    {"test", QT_TRANSLATE_NOOP("ringside::Text", "A test")},
    {"old-copy", QT_TRANSLATE_NOOP("ringside::Text", "An old copy")},
    {"same-copy", QT_TRANSLATE_NOOP("ringside::Text", "An identical copy")},
    {"in-archive", QT_TRANSLATE_NOOP("ringside::Text", "In an archive, and there is a bot outside it")},
    {"compiled", QT_TRANSLATE_NOOP("ringside::Text", "Compiled, and the source code was submitted too")},
    {"not-entry", QT_TRANSLATE_NOOP("ringside::Text", "Does not match the bot's file name (entry)")},
    {"helper", QT_TRANSLATE_NOOP("ringside::Text", "Imported by a bot")},
    {"other-program", QT_TRANSLATE_NOOP("ringside::Text", "A program that does not look like a bot")},
    {"other-bot", QT_TRANSLATE_NOOP("ringside::Text", "Another bot of the same student")},
    {"other-attempt", QT_TRANSLATE_NOOP("ringside::Text", "From an attempt that is not graded")},
    {"outside-bot", QT_TRANSLATE_NOOP("ringside::Text", "Outside the bot's folder")},
});
static_assert(setAsideReasons.size() == static_cast<std::size_t>(SetAside::OutsideBot) + 1);

} // namespace

QString keyOf(SetAside reason) {
    return setAsideReasons[static_cast<std::size_t>(reason)].first;
}

Keyword keywordOf(SetAside reason) {
    return {keyOf(reason), Text::tr(setAsideReasons[static_cast<std::size_t>(reason)].second)};
}

SetAside setAsideFromKey(const QString& key) {
    const auto* const found = std::ranges::find_if(
        setAsideReasons, [&](const auto& reason) { return key == QLatin1String(reason.first); });
    if (found == setAsideReasons.end())
        throw Error(Text::tr("Ringside does not recognise the value \"%1\".").arg(key.left(40)));
    return static_cast<SetAside>(found - setAsideReasons.begin());
}

QString namesOfImports(const std::vector<Import>& imports) {
    QStringList names;
    for (const Import& import : imports)
        names << import.name;
    return names.join(", ");
}

} // namespace ringside
