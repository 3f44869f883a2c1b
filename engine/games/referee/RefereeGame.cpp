#include "games/referee/RefereeGame.h"

#include "core/Error.h"
#include "core/Text.h"
#include "games/ExchangeDifference.h"
#include "games/ExchangeLog.h"
#include "games/ExchangeTranscript.h"
#include "games/RandomPlayer.h"
#include "games/referee/CommandTemplate.h"
#include "games/referee/OutsideReferee.h"
#include "games/referee/ProxyReferee.h"
#include "games/referee/RelayReferee.h"

namespace ringside::referee {
namespace {

class RefereeGame : public Game {
public:
    RefereeGame() = default;
    RefereeGame(const Program& program, const SettingValues& values) : m_program(program) {
        const auto valueOf = [&](const QString& name) {
            return values.contains(name) ? values.at(name) : QString();
        };
        const auto says = [&](const char* command) {
            return valueOf("referee-protocol") == u"relay" &&
                   std::ranges::any_of(program.files,
                                       [&](const BotFile& file) { return file.content.contains(command); });
        };
        m_title = printable(valueOf("referee-title")).simplified();
        m_listsMoves = says("###Legal");
        m_hasTurns = says("###Show");
    }

    QString name() const override { return "referee"; }
    Message deferredTitle() const override {
        return m_title.isEmpty() ? Text::deferred("Custom game") : m_title;
    }
    QString rulesInBrief(const Settings& /*settings*/) const override { return {}; }

    QString description() const override {
        return Text::tr(
            "Your own referee program enforces the rules. Ringside runs it and the bots in sandboxes.");
    }
    SeatRange seats() const override { return {2, maxSeats}; }
    SeatRange seatsUnder(const Settings& settings) const override {
        return {settings.integer("seats"), settings.integer("seats")};
    }
    bool fixesTableSize() const override { return true; }
    bool takesVoters() const override { return m_listsMoves; }
    bool hasDuels() const override { return true; }
    bool speaks(Protocol protocol) const override { return protocol == Protocol::Raw; }
    QString defaultFormat() const override { return "round-robin"; }

    SettingSpecs settings() const override { return programSettings(); }
    SettingSpecs programSettings() const override {
        return {
            SettingSpec::words("referee", {}, Text::tr("Referee command"),
                               Text::tr("The command that starts the referee. It can contain {seed}, {p1} to "
                                        "{p8}, {players} and {log}."),
                               wordsOfTemplate),
            SettingSpec::words("referee-folder", {}, Text::tr("Referee folder"),
                               Text::tr("The whole folder is copied. If empty, only the files named in the "
                                        "command, and the files that they use, are copied."),
                               [](const QString& /*path*/) {}),
            SettingSpec::words("referee-title", {}, Text::tr("Name of the game"),
                               Text::tr("Shown in place of \"Custom game\"."),
                               [](const QString& /*title*/) {}),
            SettingSpec::integer("seats", 2, 2, maxSeats, Text::tr("Bots per match"),
                                 Text::tr("How many bots play in each match.")),
            SettingSpec::choice("referee-protocol",
                                {{"auto", Text::tr("Detect scores or JSON")},
                                 {"scores", Text::tr("Prints scores")},
                                 {"json", Text::tr("Prints JSON")},
                                 {"relay", Text::tr("Relay (### commands)")}},
                                Text::tr("Referee protocol"),
                                Text::tr("Scores and JSON can be detected automatically. Choose relay if the "
                                         "referee uses ###Input and ###Output.")),
            SettingSpec::onOff("referee-seed", true, Text::tr("Send the random seed"),
                               Text::tr("Sends ###Seed as the first line to a relay referee. Turn off if the "
                                        "referee does not expect it.")),
            SettingSpec::choice("referee-errors",
                                {{"forfeit", Text::tr("Count as forfeits")}, {"ignore", Text::tr("Ignore")}},
                                Text::tr("Bot errors reported by the referee"),
                                Text::tr("Normally the bot forfeits. Ignore them if your referee reports an "
                                         "ordinary loss as an error.")),
            SettingSpec::integer(
                "referee-time", 15'000, 100, 3'600'000, Text::tr("Referee timeout (ms)"),
                Text::tr("The tournament stops if the referee does not respond for this long.")),
            SettingSpec::integer("referee-memory", 1024, 8, 65'536, Text::tr("Referee memory limit (MiB)"),
                                 Text::tr("The most memory that the referee can use.")),
            framesSetting(),
        };
    }

    QString seatingProblem(const Settings& settings, int /*entered*/, int /*seats*/) const override {
        return templateProblem(settings);
    }

    std::vector<Builtin> builtins() const override {
        return m_listsMoves ? std::vector{randomBuiltin()} : std::vector<Builtin>();
    }
    Keyword moveKeyword(Move move) const override { return {QString::number(move), QString::number(move)}; }
    Message turnName(int number) const override {
        return (m_hasTurns ? Text::deferred("turn %1") : Text::deferred("line %1")).arg(number);
    }

    std::unique_ptr<Referee> start(const MatchSetup& setup) const override {
        return usesRelay(*setup.settings) ? relayReferee(program(), setup) : proxyReferee(program(), setup);
    }
    std::unique_ptr<Transcript> transcript(const MatchSetup& /*setup*/, QStringList names) const override {
        return std::make_unique<ExchangeTranscript>(std::move(names), speaker());
    }
    QString exchangeDifference(const Playthrough& stored, const Playthrough& again, const QStringList& names,
                               const Settings& settings) const override {
        return ringside::exchangeDifference(stored.exchange, again.exchange, names, usesRelay(settings));
    }

    std::optional<ProgramLocation> locateProgram(const Settings& settings) const override {
        for (const QString& problem :
             {percentPlaceholderProblem(settings.text("referee")), templateProblem(settings)}) {
            if (!problem.isEmpty())
                throw UsageError(problem);
        }
        return ProgramLocation{wordsOfTemplate(settings.text("referee")), settings.text("referee-folder")};
    }
    std::shared_ptr<const Game> withProgram(const Program& program,
                                            const SettingValues& values) const override {
        return std::make_shared<RefereeGame>(program, values);
    }
    const Program* program() const override { return m_program ? &*m_program : nullptr; }
    Message programProblem(const MatchSetup& setup, const MatchEnvironment& environment) const override {
        return m_program && usesRelay(*setup.settings) ? relayStartProblem(*m_program, setup, environment)
                                                       : QString();
    }

private:
    std::optional<Program> m_program;
    QString m_title;
    bool m_listsMoves = false;
    bool m_hasTurns = false;
};

} // namespace

const Game& game() {
    static const auto instance = std::make_shared<const RefereeGame>();
    return *instance;
}

} // namespace ringside::referee
