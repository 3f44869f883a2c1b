#include "games/RandomPlayer.h"
#include "match/MatchRunner.h"
#include "store/TournamentFile.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {
namespace {

class BidQuestion : public Question {
public:
    std::span<const Move> choices() const override { return m_bids; }
    QString inWords() const override { return {}; }
    QString asLine() const override { return {}; }

private:
    std::array<Move, 2> m_bids{300, 65'000};
};

/// Each seat bids once, and is then shown its own bid. Everybody sees the end.
class AuctionReferee : public Referee {
public:
    Step next() override {
        const int seat = m_steps / 3;
        const int part = m_steps++ % 3;
        if (seat == 2) {
            m_frame = {.content = {{"text", "sold"}}};
            return part == 0 ? Step(step::Show{&m_frame}) : step::Result{};
        }
        m_question.seat = seat;
        return std::array<Step, 3>{step::Ask{&m_question}, step::Show{&m_frame}, step::TurnEnd{}}[part];
    }
    void answer(Move move) override {
        m_bids[m_question.seat] = move;
        m_frame = {.seat = m_question.seat, .content = {{"bid", int{move}}}};
    }
    void takeForfeit(const Fault& /*fault*/) override {}
    std::vector<Placing> placings() const override {
        const std::vector<int> ranks = ranksBy(m_bids);
        return {{m_bids[0], ranks[0]}, {m_bids[1], ranks[1]}};
    }

private:
    int m_steps = 0;
    BidQuestion m_question;
    Frame m_frame;
    std::vector<Score> m_bids{0, 0};
};

class Auction : public Game {
public:
    QString name() const override { return "auction"; }
    Message deferredTitle() const override { return "Auction"; }
    QString description() const override { return {}; }
    SeatRange seats() const override { return {}; }
    QString defaultFormat() const override { return "round-robin"; }
    SettingSpecs settings() const override { return {}; }
    std::vector<Builtin> builtins() const override { return {randomBuiltin()}; }
    Keyword moveKeyword(Move move) const override { return {QString::number(move)}; }
    Message turnName(int number) const override { return QString::number(number); }
    std::unique_ptr<Referee> start(const MatchSetup& /*setup*/) const override {
        return std::make_unique<AuctionReferee>();
    }
    std::unique_ptr<Transcript> transcript(const MatchSetup& /*setup*/,
                                           QStringList /*names*/) const override {
        return nullptr;
    }
};

} // namespace

class RefereeStepsTest : public QObject {
    Q_OBJECT

    /// The rules are the only owner of their game, which no registry knows.
    static MatchRecord auction() {
        const Rules rules(*std::make_shared<Auction>(), *formatsFor(findGame("rps")).front(), {}, 1);
        const Participant bidder{"bidder", builtinBot("random", *rules.game)};
        return MatchRunner(rules, {bidder, bidder}, {}).playAll({});
    }

private slots:
    void movesNeedNotFitAByteAndFramesHaveTheirTurns() {
        const MatchRecord record = auction();
        const Playthrough& played = record.playthroughs.at(0);
        QCOMPARE(played.log.moves.size(), 2);
        QCOMPARE(played.frames.size(), 3);
        for (const int seat : {0, 1}) {
            const Move bid = played.log.moves[seat];
            QVERIFY(bid == 300 || bid == 65'000);
            QCOMPARE(record.result.seats[seat].score, bid);
            QCOMPARE(played.frames[seat], Frame({seat, seat, {{"bid", int{bid}}}}));
        }
        QCOMPARE(played.frames[2], Frame({2, std::nullopt, {{"text", "sold"}}}));
    }

    void bothAreStored() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        createTournament(path, builtinField("rps", 2), rulesFor("rps"));
        MatchRecord record = auction();
        record.result.slot.number = 1;
        TournamentFile(path, TournamentFile::Access::Write).append({&record, 1});
        QCOMPARE(TournamentFile(path, TournamentFile::Access::Read).record(record.result), record);
    }
};

RINGSIDE_TEST(RefereeStepsTest)

} // namespace ringside::test

#include "RefereeStepsTest.moc"
