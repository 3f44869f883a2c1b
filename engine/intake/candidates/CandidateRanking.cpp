#include "intake/candidates/CandidateRanking.h"

#include "core/PathHints.h"
#include "core/Text.h"
#include "core/source/CSource.h"

#include <ranges>

namespace ringside {
namespace {

using Evidence = Version::Evidence;

qsizetype depthOf(const Candidate& candidate) {
    return candidate.main->ownPath().count(u'/');
}

bool isNamedAfter(const Candidate& candidate, const Student& student) {
    static const QRegularExpression prefix("^player_", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gap(R"([\s,_.-]+)");
    const QString name = stemOf(candidate.main->path).remove(prefix);
    return !isGenericName(name) && !name.isEmpty() &&
           (QStringList{student.id, student.name, student.group} + student.name.split(gap))
               .contains(name, Qt::CaseInsensitive);
}

// Each rule below says whether `other` is the reason that `one` does not play.

bool isAtLeastAsLikely(const Candidate& other, const Candidate& one) {
    return (other.standsAlone() || !one.standsAlone()) && (!other.main->isCompiled || one.main->isCompiled) &&
           (!looksLikeOpponent(other.main->item.name) || other.evidence >= one.evidence);
}

bool isStockBesideAnother(const Candidate& one, const Candidate& other) {
    return one.isStockPlayer() && other.looksLikeBot;
}

bool isCompiledFrom(const Candidate& one, const Candidate& other) {
    return one.main->isCompiled && !other.main->isCompiled &&
           stemOf(one.main->path) == stemOf(other.main->path);
}

bool isCompiledBeside(const Candidate& one, const Candidate& other) {
    return one.main->isCompiled && !other.main->isCompiled && other.looksLikeBot &&
           !other.main->layout.compilationGroup.isEmpty();
}

bool isFallbackFor(const Candidate& one, const Candidate& other) {
    return one.main->isCompiled && other.main->layout.mayHaveFallback;
}

bool hasMainFunction(const Candidate& candidate) {
    return candidate.main->language == u"C" && CSource(candidate.main->content).mentions("main");
}

/// The lab's runner has a main, and may define players of its own.
bool isRunnerOf(const Candidate& one, const Candidate& other) {
    return other.main->isFunctionBot() && one.main->language == u"C" && !one.main->speaksProtocol &&
           (!one.main->isFunctionBot() ||
            (!one.main->item.name.startsWith("player_") && hasMainFunction(one) && !hasMainFunction(other)));
}

bool isTestOf(const Candidate& one, const Candidate& other) {
    return one.looksLikeTest && !other.looksLikeTest &&
           (other.standsAlone() || one.uses(other) || !one.looksLikeBot);
}

bool isOldCopyOf(const Candidate& one, const Candidate& other) {
    static const QRegularExpression firstVersion(R"(v(er(sion)?)?[ _]?[01]$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    const QString stem = stemOf(one.main->path);
    return isAtLeastAsLikely(other, one) && !other.looksOld && !other.uses(one) &&
           (one.looksOld || (isVariantOf(stem, stemOf(other.main->path)) && stem.contains(firstVersion)));
}

bool isMorePackedThan(const Candidate& one, const Candidate& other) {
    return isAtLeastAsLikely(other, one) && one.main->item.nesting > other.main->item.nesting;
}

bool isSameAs(const Candidate& one, const Candidate& other) {
    return one.hash == other.hash;
}

bool isDeeperNamesakeOf(const Candidate& one, const Candidate& other) {
    return isAtLeastAsLikely(other, one) && one.main->item.name == other.main->item.name &&
           !other.uses(one) && depthOf(one) > depthOf(other) &&
           one.main->path.startsWith(folderOf(other.main->path));
}

/// A program that speaks the protocol may keep its strategy in functions of any name.
bool isModuleBeside(const Candidate& one, const Candidate& other) {
    return one.main->interface == Interface::Python && other.main->interface == Interface::Untried &&
           other.standsAlone() && other.uses(one) &&
           std::ranges::any_of(other.usedFiles, [](const GivenFile* file) { return file->speaksProtocol; });
}

bool isImportedBy(const Candidate& one, const Candidate& other) {
    return other.uses(one);
}

class Ranking {
public:
    Ranking(std::vector<Candidate>& candidates, const std::vector<Student>& students,
            const ClassEvidence& evidence)
        : m_all(candidates), m_students(students), m_class(evidence) {}

    void weighEvidence() {
        const bool hasPlainlyNamedBot = std::ranges::any_of(m_all, [](const Candidate& candidate) {
            return candidate.standsAlone() && isGenericName(stemOf(candidate.main->path));
        });
        for (Candidate& candidate : m_all) {
            if (hasPlainlyNamedBot && looksLikeOpponent(candidate.main->ownPath()) &&
                !isGenericName(stemOf(candidate.main->path)))
                continue;
            if (candidate.standsAlone() && hasExpectedName(candidate))
                candidate.evidence = Evidence::ExpectedName;
            else if (candidate.standsAlone() && !m_class.hasHandedOutName(candidate) &&
                     (candidate.main->looksLikeBot() || isGenericName(stemOf(candidate.main->path))))
                candidate.evidence = Evidence::Strong;
        }
    }

    void sort() {
        QSet<QString> stems;
        for (const Candidate& candidate : m_all)
            stems << stemOf(candidate.main->path);
        QSet<const GivenFile*> variants;
        for (const Candidate& candidate : m_all) {
            const QString stem = stemOf(candidate.main->path);
            for (qsizetype length = 1; length < stem.size(); ++length) {
                if (stems.contains(stem.left(length)) && isVariantOf(stem, stem.left(length)))
                    variants << candidate.main;
            }
        }
        // Among equals the last by name, so that "bot_v3" goes before "bot_v2". The organiser is told of
        // those.
        std::ranges::sort(m_all, [](const Candidate& one, const Candidate& other) {
            return naturallyBefore(other.main->path, one.main->path);
        });
        std::ranges::stable_sort(m_all, {}, [&](const Candidate& candidate) {
            return std::tuple(candidate.setAside != SetAside::No, !candidate.standsAlone(),
                              -static_cast<int>(candidate.evidence), !candidate.main->isFunctionBot(),
                              variants.contains(candidate.main), depthOf(candidate));
        });
    }

    void applyEntry(const EntryPattern& entry) {
        const auto matches = [&](const GivenFile* file) { return entry.matches(file->ownPath()); };
        for (Candidate& candidate : m_all) {
            if (candidate.hasManifest ? std::ranges::none_of(candidate.usedFiles, matches)
                                      : !matches(candidate.main))
                candidate.setAside = SetAside::NotEntry;
        }
        for (Candidate& candidate : m_all) {
            const auto usesIt = [&](const Candidate& bot) {
                return bot.setAside == SetAside::No && bot.usedFiles.contains(candidate.main);
            };
            if (candidate.setAside == SetAside::NotEntry && std::ranges::any_of(m_all, usesIt))
                candidate.setAside = SetAside::Helper;
        }
    }

    /// From the least likely, and only for another that is still in, so that one is always left.
    void apply(SetAside reason, const std::function<bool(const Candidate&, const Candidate&)>& rule) {
        for (Candidate& one : std::views::reverse(m_all)) {
            const auto displaces = [&](const Candidate& other) {
                return &other != &one && other.setAside == SetAside::No && rule(one, other);
            };
            if (one.setAside == SetAside::No && std::ranges::any_of(m_all, displaces))
                one.setAside = reason;
        }
    }

    void setAsideHandedOut() {
        const auto isCommonBot = [&](const Candidate& candidate, bool isOnlyBot) {
            return m_class.isHandedOut(candidate, candidate.evidence == Evidence::ExpectedName, isOnlyBot);
        };
        const bool hasOwn = std::ranges::any_of(m_all, [&](const Candidate& candidate) {
            return candidate.setAside == SetAside::No && !isCommonBot(candidate, false) &&
                   !candidate.looksLikeTest && candidate.standsAlone();
        });
        const bool hasSeveralStock = std::ranges::count_if(m_all, &Candidate::isStockPlayer) > 1;
        for (Candidate& candidate : m_all) {
            // That says more than not matching `entry` does.
            const bool isOpen =
                candidate.setAside == SetAside::No || candidate.setAside == SetAside::NotEntry;
            if (isOpen && (isCommonBot(candidate, !hasOwn) || (hasSeveralStock && candidate.isStockPlayer())))
                candidate.setAside = SetAside::HandedOut;
        }
        apply(SetAside::HandedOut, isStockBesideAnother);
    }

    /// A script that only plays a bot locally imports it too. It is not the bot if everybody has it, or if
    /// what it imports has the name of one.
    void setAsideScriptsRoundBots() {
        apply(SetAside::OtherProgram, [&](const Candidate& one, const Candidate& other) {
            const bool hasBotsName =
                other.evidence == Evidence::ExpectedName || isGenericName(stemOf(other.main->path));
            return one.uses(other) && other.main->looksLikeBot() &&
                   (m_class.isCommon(one) || (hasBotsName && other.evidence > one.evidence));
        });
    }

    /// A bot may be so broken that it looks like none. If it alone has a bot's name, it is tried and told of.
    void setAsideOtherPrograms() {
        const auto hasBotsName = [&](const Candidate& candidate) {
            return hasExpectedName(candidate) || isGenericName(stemOf(candidate.main->path));
        };
        apply(SetAside::OtherProgram, [&](const Candidate& one, const Candidate& other) {
            return !one.standsAlone() && other.standsAlone() &&
                   (!hasBotsName(one) || hasBotsName(other) || m_class.isCommon(one));
        });
        const auto isIn = [](const Candidate& candidate) { return candidate.setAside == SetAside::No; };
        if (std::ranges::none_of(m_all | std::views::filter(isIn), &Candidate::standsAlone))
            return;
        for (Candidate& candidate : m_all | std::views::filter(isIn)) {
            if (!candidate.standsAlone())
                candidate.evidence = Evidence::Strong;
        }
    }

private:
    bool hasExpectedName(const Candidate& candidate) const {
        return m_class.hasUsualName(candidate) ||
               std::ranges::any_of(m_students,
                                   [&](const Student& student) { return isNamedAfter(candidate, student); });
    }

    std::vector<Candidate>& m_all;
    const std::vector<Student>& m_students;
    const ClassEvidence& m_class;
};

} // namespace

void rankCandidates(std::vector<Candidate>& candidates, const std::vector<Student>& students,
                    const EntryPattern& entry, const ClassEvidence& evidence) {
    Ranking ranking(candidates, students, evidence);
    ranking.weighEvidence();
    ranking.sort();
    ranking.applyEntry(entry);
    // Before what was handed out, which may be what shows that a program is the lab's runner.
    ranking.apply(SetAside::CourseProgram, isRunnerOf);
    // Which is tried if the bot fails.
    ranking.apply(SetAside::OtherProgram, isFallbackFor);
    ranking.apply(SetAside::Compiled, isCompiledFrom);
    ranking.apply(SetAside::Helper, isModuleBeside);
    ranking.setAsideHandedOut();
    ranking.apply(SetAside::Compiled, isCompiledBeside);
    ranking.apply(SetAside::Test, isTestOf);
    ranking.apply(SetAside::OldCopy, isOldCopyOf);
    ranking.apply(SetAside::InArchive, isMorePackedThan);
    ranking.apply(SetAside::SameCopy, isSameAs);
    ranking.apply(SetAside::OldCopy, isDeeperNamesakeOf);
    ranking.setAsideScriptsRoundBots();
    ranking.apply(SetAside::Helper, isImportedBy);
    ranking.setAsideOtherPrograms();
    ranking.sort();
}

} // namespace ringside
