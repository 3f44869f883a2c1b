#include "intake/students/OneBot.h"

#include "core/PathHints.h"
#include "core/source/CSource.h"
#include "core/source/Manifest.h"
#include "intake/candidates/CandidateRanking.h"

namespace ringside {
namespace {

QString topFolderOf(const QString& path) {
    return path.contains(u'/') ? path.section(u'/', 0, 0) : QString();
}

/// One that a student has beside their bot, and that is seldom a student's name.
bool isSideFolder(const QString& name) {
    return isLayoutFolder(name) || looksOld(name) || looksLikeTest(name) || looksLikeVersion(name) ||
           QStringList{"lib", "libs", "tools", "scripts", "utils", "docs"}.contains(name,
                                                                                    Qt::CaseInsensitive);
}

bool isCopyOf(const Candidate& other, const Candidate& bot) {
    const QString stem = stemOf(other.main->path);
    const QString botStem = stemOf(bot.main->path);
    return stem == botStem ? other.main->item.nesting > bot.main->item.nesting
                           : stem.contains(botStem) && (looksOld(stem) || isVariantOf(stem, botStem));
}

bool belongsWith(const Candidate& other, const Candidate& bot, bool isLabFolder) {
    const bool isNamedAsBot =
        isGenericName(stemOf(bot.main->path)) && !isGenericName(stemOf(other.main->path));
    if (other.setAside == SetAside::NotEntry ||
        (other.setAside != SetAside::No && isSideFolder(topFolderOf(other.main->path))))
        return true;
    switch (other.setAside) {
    case SetAside::CourseProgram:
        return other.folder == bot.folder;
    case SetAside::HandedOut:
        return isLabFolder;
    case SetAside::Compiled:
        return other.folder == bot.folder && (stemOf(other.main->path) == stemOf(bot.main->path) ||
                                              other.main->item.name == u"a.out" || !other.looksLikeBot);
    case SetAside::Test:
        return other.uses(bot) || !other.standsAlone() || isNamedAsBot;
    case SetAside::Helper:
        return !other.standsAlone() || !bot.main->speaksProtocol || isGenericName(stemOf(bot.main->path));
    case SetAside::OtherProgram:
        return other.uses(bot) || bot.uses(other) || isNamedAsBot;
    case SetAside::No:
        return !other.looksLikeBot && isNamedAsBot;
    default:
        return isCopyOf(other, bot);
    }
}

} // namespace

bool holdsOneBot(const GivenFiles& files, const EntryPattern& entry) {
    if (std::ranges::count(files, manifestName, &GivenFile::path) > 0)
        return true;
    QSet<QString> foldersWithBots;
    int looseBots = 0;
    for (const GivenFile& file : files) {
        if (file.looksLikeBot() && !isSideFolder(topFolderOf(file.path)))
            foldersWithBots << topFolderOf(file.path);
        looseBots += file.looksLikeBot() && !file.path.contains(u'/') ? 1 : 0;
    }
    foldersWithBots.remove({});
    // Ranking compares every pair, and a large class is plain to see.
    constexpr int manyBots = 30;
    if (foldersWithBots.size() > 2 || looseBots > manyBots)
        return false;
    std::vector<Candidate> candidates = findCandidates(files);
    if (candidates.empty())
        return false;
    rankCandidates(candidates, {}, entry, {});
    if (candidates.front().setAside == SetAside::NotEntry) {
        candidates = findCandidates(files);
        rankCandidates(candidates, {}, EntryPattern({}), {});
    }
    const Candidate& bot = candidates.front();
    const auto isSomebodyElses = [&](const GivenFile& file) {
        return file.setAside != SetAside::Clutter && topFolderOf(file.path) != topFolderOf(bot.folder) &&
               (file.path.contains(u'/') || file.item.isRefused() || looksLikeSubmission(file.path));
    };
    const bool isLabFolder = std::ranges::any_of(
        files, [](const GivenFile& file) { return file.language == u"C" && !file.looksLikeBot(); });
    return (bot.folder.isEmpty() || std::ranges::none_of(files, isSomebodyElses)) &&
           std::ranges::all_of(std::span(candidates).subspan(1),
                               [&](const Candidate& other) { return belongsWith(other, bot, isLabFolder); });
}

bool isLabRunner(const GivenFile& file) {
    if (file.language != u"C" || file.interface != Interface::None)
        return false;
    const CSource code(file.content);
    return code.definedFunctions().contains("register_player") ||
           (code.mentions("main") &&
            (code.localIncludes().contains("rps.h") || code.localIncludes().contains("gamePlayers.h")));
}

} // namespace ringside
