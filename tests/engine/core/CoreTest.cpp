#include "core/Names.h"
#include "core/Packing.h"
#include "core/Report.h"
#include "core/ResultLog.h"
#include "core/Text.h"
#include "core/source/Tokenizer.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

#include <set>

#include <rapidcheck.h>

namespace ringside::test {

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void eachSyntaxHasItsOwnComments() {
        const auto spaced = [](const QString& code, Syntax syntax) {
            QStringList tokens;
            for (const QStringView token : tokenize(code, syntax))
                tokens << token.toString();
            return tokens.join(u'|');
        };
        QCOMPARE(spaced("#if 0\nf(\"//\"); /* a */ // b", Syntax::C), "#if 0|f|(|\"//\"|)|;");
        QCOMPARE(spaced("#include <a>\nb = `/*`; // c", Syntax::LikeC), "b|=|`/*`|;");
        QCOMPARE(spaced("a='#'#b\nc//2", Syntax::Python), "a|=|'#'|c|/|/|2");
        QCOMPARE(spaced("#!sh\n$# # a", Syntax::Shell), "#|!|sh|$|#");
    }

    void resultsComeBackFromTheirPackingAndTheirLog() {
        Random random(1);
        std::vector<MatchResult> results;
        Packer packer;
        ResultLog log;
        ResultLog early;
        for (int number = 1; number <= 3000; ++number) {
            MatchResult& result = results.emplace_back(MatchResult{
                {number, Section::Losers, random.below(1 << 30), 2, 3, 199}, DecidedBy::Coin, {}});
            for (int seats = 1 + random.below(4); seats > 0; --seats) {
                const Score score = std::array<Score, 4>{std::numeric_limits<Score>::min(), -1, 64,
                                                         std::numeric_limits<Score>::max()}[random.below(4)];
                result.seats.push_back({random.below(10'000), score, 1 + random.below(200), Verdict::Output,
                                        seats == 1 ? std::optional(number) : std::nullopt});
            }
            packer.addResult(result);
            log.append(result);
            early = number == 1500 ? log : early;
        }
        QVERIFY(std::ranges::equal(log, results));
        QVERIFY(std::ranges::equal(early, std::span(results).first(1500)));
        const QByteArray bytes = packer.bytes();
        Unpacker unpacker(bytes);
        for (MatchResult read; const MatchResult& result : results) {
            unpacker.takeResult(read);
            QVERIFY(read == result);
            const ResultLog::Row last = log.row(log.firstRowOf(result.slot.number) - 1);
            QVERIFY(last.slot == result.slot && last.own.score == result.seats.back().score &&
                    last.seat == std::ssize(result.seats) - 1);
        }
        QVERIFY(unpacker.isAtEnd());
    }
    // Every stored tournament depends on these.
    void seedsNeverChange() {
        QCOMPARE(deriveSeed(1, SeedPurpose::Seat, {1, 2, 3, 0, 1}), Seed{6126071544057891109U});
        std::vector<int> items{0, 1, 2, 3, 4, 5, 6, 7};
        Random(7).shuffle(items);
        QCOMPARE(items, (std::vector<int>{1, 3, 4, 0, 5, 6, 2, 7}));
    }

    void everyPartOfASlotChangesItsSeed() {
        const Slot slot{1, Section::Winners, 1, 0};
        const std::set<Seed> seeds{matchSeed(1, SeedPurpose::Seat, slot),
                                   matchSeed(2, SeedPurpose::Seat, slot),
                                   matchSeed(1, SeedPurpose::Deal, slot),
                                   matchSeed(1, SeedPurpose::Seat, {1, Section::Losers, 1, 0}),
                                   matchSeed(1, SeedPurpose::Seat, {1, Section::Winners, 2, 0}),
                                   matchSeed(1, SeedPurpose::Seat, {1, Section::Winners, 1, 1}),
                                   matchSeed(1, SeedPurpose::Seat, slot, 1, 0),
                                   matchSeed(1, SeedPurpose::Seat, slot, 0, 1)};
        QCOMPARE(seeds.size(), 8U);
    }

    void moveLogsSurviveStorage() {
        QVERIFY(rc::check([] {
            const int limit = *rc::gen::element(2, 4, 16, 256);
            MoveLog log;
            for (const int move : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, limit))) {
                if (*rc::gen::inRange(0, 20) == 7)
                    log.incidents.push_back({log.moves.size(), Incident::Kind::Forfeit});
                log.moves.push_back(static_cast<Move>(move));
            }
            const QByteArray stored = log.encoded();
            RC_ASSERT(MoveLog::decoded(stored) == log);
            const QByteArray cut = stored.first(*rc::gen::inRange<qsizetype>(0, stored.size()));
            RC_ASSERT_THROWS_AS(MoveLog::decoded(cut), Error);
        }));
    }

    void aFloatingPointFieldIsDamage() {
        VERIFY_CONTAINS(
            messageOf([] { MoveLog::decoded(QCborArray{1e300, 1, QByteArray()}.toCborValue().toCbor()); }),
            "damaged");
    }

    void badSettingsNameTheNearestValidOne_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("message");
        QTest::newRow("unknown name") << "runds" << "5" << "Did you mean \"rounds\"?";
        QTest::newRow("too low") << "rounds" << "0" << "nearest valid value is 1.";
        QTest::newRow("too high") << "rounds" << "100001" << "nearest valid value is 100000.";
        QTest::newRow("past 64 bits")
            << "rounds" << "99999999999999999999" << "nearest valid value is 100000.";
        QTest::newRow("not a number") << "rounds" << "5.5" << "whole number";
        QTest::newRow("bad switch") << "doubling" << "of" << "Did you mean \"off\"?";
    }

    void badSettingsNameTheNearestValidOne() {
        QFETCH(const QString, name);
        QFETCH(const QString, value);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(messageOf<UsageError>([&] { rulesFor("rps", {{name, value}}); }), message);
    }

    void settingsAreStoredInOneSpelling() {
        const Settings settings = rulesFor("rps", {{"rounds", " +007 "}, {"doubling", "OFF"}}).settings;
        QCOMPARE(settings.text("rounds"), "7");
        QCOMPARE(settings.text("doubling"), "off");
    }

    void namesSortNaturally() {
        QStringList names{"b10", "B2", "a", "b02x", "b", "10", "9"};
        std::ranges::sort(names, naturallyBefore);
        QCOMPARE(names.join(u' '), "9 10 a b B2 b02x b10");
    }

    void namesakesAreToldApart() {
        QCOMPARE(distinctNames({"kim", "kim", "kim (2)", "%1", "%1"}).join(u'|'),
                 "kim|kim (3)|kim (2)|%1|%1 (2)");
    }

    void totalsPass64Bits() {
        QCOMPARE(totalText(Total{1} << 70), "1180591620717411303424");
        QCOMPARE(totalText(-Total{1'000'000'000'000'000'007}), "-1000000000000000007");
    }
};

RINGSIDE_TEST(CoreTest)

} // namespace ringside::test

#include "CoreTest.moc"
