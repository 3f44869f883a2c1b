#include "games/sevens/SevensReferee.h"
#include "match/MatchSession.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

using namespace sevens;

class SevensTest : public QObject {
    Q_OBJECT

    /// Plays by a function, and sees every question that it is asked.
    class Scripted : public Player {
    public:
        using Script = std::function<Move(const SevensQuestion&)>;
        explicit Scripted(Script script) : m_script(std::move(script)) {}
        Move decide(const Question& question) override {
            return m_script(static_cast<const SevensQuestion&>(question));
        }

    private:
        Script m_script;
    };

    static std::vector<SeatResult> play(int seats, Seed seed, const QString& opening,
                                        const Scripted::Script& script) {
        const Rules rules = rulesFor("sevens", {{"opening", opening}});
        const SessionOptions options;
        MatchSession session(*rules.game, {&rules.settings, std::vector<EntrantId>(seats), seed, {}},
                             options);
        for (int seat = 0; seat < seats; ++seat)
            session.seat(seat, std::make_unique<Scripted>(script));
        while (!session.isOver())
            session.playTurn();
        session.finish();
        return session.seats();
    }

    static Cards cardsNamed(const QString& names) {
        Cards cards = 0;
        for (const Card card : listOf(wholeDeck))
            cards |= names.contains(cardName(card)) ? setOf(card) : 0;
        return cards;
    }

    /// The rule as it is written, without the game's own bit arithmetic.
    static bool isPlayable(Card card, Cards down) {
        const auto isDown = [&](int value) {
            return value >= 0 && value < valueCount && (down & setOf(cardOf(suitOf(card), value))) != 0;
        };
        return valueOf(card) == sevenValue || isDown(valueOf(card) - 1) || isDown(valueOf(card) + 1);
    }

private slots:
    void aBotIsCalledOnlyWithAPlayableCardAndAlwaysThen() {
        int singleChoices = 0;
        for (Seed seed = 0; seed < 500; ++seed) {
            Random random(seed);
            int calls = 0;
            int wrongCalls = 0;
            const std::vector<SeatResult> seats =
                play(3 + static_cast<int>(seed % 5), seed, "any", [&](const SevensQuestion& question) {
                    std::vector<Move> playable = listOf(question.hand);
                    std::erase_if(playable, [&](Card card) { return !isPlayable(card, question.down); });
                    ++calls;
                    wrongCalls += playable.empty() || playable != question.legal ? 1 : 0;
                    singleChoices += playable.size() == 1 ? 1 : 0;
                    return question.legal[random.below(static_cast<int>(question.legal.size()))];
                });
            QCOMPARE(wrongCalls, 0);
            Score left = 0;
            for (const SeatResult& seat : seats) {
                left -= seat.score;
                QCOMPARE(seat.rank, 1 + std::ranges::count_if(seats, [&](const SeatResult& other) {
                                        return other.score > seat.score;
                                    }));
            }
            QCOMPARE(calls + left, deckSize);
            QCOMPARE(std::ranges::count(seats, 0, &SeatResult::score), 1);
        }
        QVERIFY(singleChoices > 0);
    }

    void theShuffleIsUnbiased() {
        constexpr int deals = 52'000;
        std::array<std::array<double, deckSize>, deckSize> counts{};
        for (int deal = 0; deal < deals; ++deal) {
            // With 52 hands, each is one place in the deck.
            for (int place = 0;
                 const Cards hand : dealHands(deckSize, deriveSeed(1, SeedPurpose::Deal, {deal})))
                ++counts[place++][firstOf(hand)];
        }
        double chiSquare = 0;
        for (const auto& place : counts) {
            for (const double count : place)
                chiSquare += (count - 1000) * (count - 1000) / 1000;
        }
        // Its mean is 52 × 51, and its standard deviation about 74.
        QVERIFY2(std::abs(chiSquare - 52 * 51) < 4 * 74, qPrintable(QString::number(chiSquare)));
    }

    void earlySeatsHoldOneMore() {
        std::vector<int> sizes;
        for (const Cards hand : dealHands(6, 1))
            sizes.push_back(std::popcount(hand));
        QCOMPARE(sizes, (std::vector{9, 9, 9, 9, 8, 8}));
    }

    void theHolderOfTheOpeningCardMustPlayIt() {
        for (Seed seed = 0; seed < 20; ++seed) {
            QStringList openings;
            play(4, seed, "7H", [&](const SevensQuestion& question) {
                for (const Move move : question.turn == 1 ? question.legal : std::vector<Move>())
                    openings << cardName(move);
                return question.legal.front();
            });
            QCOMPARE(openings, {"7H"});
        }
    }

    void oneWhoForfeitsBlocksNobodyAndCannotWin() {
        for (Seed seed = 0; seed < 100; ++seed) {
            int calls = 0;
            const std::vector<SeatResult> seats = play(3, seed, "7D", [&](const SevensQuestion& question) {
                calls += question.seat == 0 ? 1 : 0;
                return question.seat == 0 ? pass : question.legal.front();
            });
            QCOMPARE(calls, 1);
            QCOMPARE(seats[0].verdict, Verdict::Illegal);
            QCOMPARE(seats[0].rank, 3);
            QVERIFY(seats[1].score == 0 || seats[2].score == 0);
        }
    }

    void ifAllForfeitNobodyWins() {
        const MatchResult result{
            {}, DecidedBy::Forfeit, play(3, 1, "7D", [](const SevensQuestion&) { return pass; })};
        QCOMPARE(std::ranges::count(result.seats, Verdict::Illegal, &SeatResult::verdict), 3);
        QVERIFY(!result.winningEntrant());
    }

    void aPositionIsSpelledAsBotsExpect() {
        const std::array<Move, 2> since{firstOf(cardsNamed("9H")), pass};
        SevensQuestion question;
        question.hand = cardsNamed("AD 2H");
        question.down = cardsNamed("3H 4H 5H 6H 7H 8H 9H TH 7D") | wholeSuit(3);
        question.legal = listOf(question.hand & playableAfter(question.down));
        question.held = {2, 5, 4};
        question.since = since;
        QCOMPARE(question.asFile(), "AD 2H\nH3T\nC\nD77\nSAK\n");
        QCOMPARE(question.asLine(), "move hand=AD,2H legal=2H H=3T C=- D=77 S=AK cards=2,5,4 since=9H,pass");
    }

    void theCleverBuiltinsBeatChance() {
        for (const QString name : {"builtin:blocker", "builtin:monte-carlo"}) {
            int wins = 0;
            for (Seed seed = 0; seed < 150; ++seed)
                wins += Played({"builtin:random", "builtin:first", name}, rulesFor("sevens", {}, seed))
                                    .record.result.winner() == 2
                            ? 1
                            : 0;
            QVERIFY2(wins > 68, qPrintable(name + QString::number(wins)));
        }
    }
};

RINGSIDE_TEST(SevensTest)

} // namespace ringside::test

#include "SevensTest.moc"
