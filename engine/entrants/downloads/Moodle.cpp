#include "entrants/downloads/Download.h"

#include <QRegularExpression>

namespace ringside {

std::optional<Download> moodleDownload(const std::vector<Item>& entries) {
    static const QRegularExpression pattern(R"(^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$)");
    Download download{"moodle"};
    std::map<QString, HandIn> byParticipant;
    QStringList names;
    for (const Item& entry : entries) {
        const QRegularExpressionMatch match = pattern.match(entry.name);
        if (!match.hasMatch()) {
            download.strays.push_back(entry);
            continue;
        }
        HandIn& handIn = byParticipant[match.captured(2)];
        handIn.students = {studentOf(download.system, match.captured(1), match.captured(2))};
        names << handIn.students.front().name;
        if (entry.isFolder() && match.captured(3).isEmpty())
            std::ranges::copy(entry.children(), std::back_inserter(handIn.files));
        else
            handIn.files.push_back(
                renamed(entry, match.captured(3).isEmpty() ? entry.name : match.captured(3)));
    }
    // Under blind marking all are called "Participant", in the teacher's language.
    names.removeDuplicates();
    const bool isBlind = names.size() == 1 && (byParticipant.size() > 1 || names.first() == u"Participant");
    for (auto& [id, handIn] : byParticipant) {
        handIn.students.front().name += isBlind ? u' ' + id : QString();
        download.attempts.push_back(std::move(handIn));
    }
    return download.attempts.empty() ? std::nullopt : std::optional(download);
}

} // namespace ringside
