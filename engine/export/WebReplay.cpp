#include "export/WebReplay.h"

#include "core/Text.h"
#include "course/Aliases.h"
#include "export/MatchLog.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ringside {

QVariantMap webReplay(const Tournament& tournament, MatchRecord record, bool hidesWords) {
    constexpr qsizetype maxBytes = 300'000;
    if (record.playthroughs.empty())
        return {};
    std::erase_if(record.playthroughs.back().frames,
                  [](const Frame& frame) { return frame.seat.has_value(); });
    if (hidesWords)
        record = withoutBotText(std::move(record));
    const QStringList names = tournament.namesIn(record.result);
    const std::unique_ptr<Transcript> transcript =
        transcriptOf(tournament.rulesAt(record.result.slot.number), names, record, record.lastPlaythrough());
    QJsonArray turns;
    qsizetype bytes = 0;
    // From the end, which says most about a loss.
    int turn = transcript->turnCount() - 1;
    for (; turn >= 0 && bytes < maxBytes; --turn) {
        if (const QJsonObject picture = transcript->webPicture(turn); !picture.isEmpty()) {
            turns.prepend(picture);
            bytes += QJsonDocument(picture).toJson(QJsonDocument::Compact).size();
        }
    }
    if (turns.isEmpty())
        return {};
    const QJsonObject replay{
        {"names", QJsonArray::fromStringList(names)},
        {"turns", turns},
        {"labels", QJsonArray{Text::tr("Position in the match"), Text::tr("Step back"),
                              Text::tr("Play or pause the replay"), Text::tr("Step forward")}}};
    return {// In a script element, only "<" could end the data early.
            {"data",
             QString::fromUtf8(QJsonDocument(replay).toJson(QJsonDocument::Compact).replace("<", "\\u003c"))},
            {"note", turn >= 0 ? Text::tr("The match is long, so this shows only its end.") : QString()}};
}

} // namespace ringside
