#pragma once

#include "core/BotSource.h"
#include "core/Parallel.h"
#include "games/Game.h"
#include "platform/SandboxOptions.h"

#include <QByteArrayList>

#include <stop_token>

namespace ringside {

class IdleProcessPool;
class HumanInput;
class BatchProcessFactory;

constexpr int maxJobs = 256;
constexpr int maxClusterTasks = 10'000;

struct ClusterOptions {
    /// The user's own, as they would type them.
    QString sbatch;
    /// The most in one job array.
    int tasks = 64;
};

/// Where the bots are run. None of it changes a result.
struct RunOptions {
    int jobs = defaultJobs();
    Isolation isolation = Isolation::Bubblewrap;
    /// Whoever plays the human seats.
    HumanInput* person = nullptr;
    /// Builds with sanitizers.
    bool isDebug = false;
    /// Set if a run's matches go to Slurm.
    std::optional<ClusterOptions> cluster;
    /// Set in a cluster's task, which may have far less memory than its computer.
    bool sparesMemory = false;
    /// If set, it measures the bot in the first seat. For one match at a time.
    BotUsage* usage = nullptr;
};

/// What a bot is told, and given, when it takes a seat.
struct Seat {
    const Game* game = nullptr;
    const Settings* settings = nullptr;
    int index = 0;
    int seatCount = 0;
    QString name;
    Seed seed = 0;
    Isolation isolation = Isolation::Bubblewrap;
    HumanInput* person = nullptr;
    std::stop_token stop;
    /// Null if every process must be new.
    IdleProcessPool* idleProcesses = nullptr;
    /// If set, a bot of Protocol::Raw is watched for a line that it was not asked for, which is added here.
    /// That is slow, so only a trial does it.
    QByteArrayList* extraLines = nullptr;
    /// If set, the bot is measured after each move.
    BotUsage* usage = nullptr;

    /// The tournament's limits.
    SandboxOptions sandboxOptions() const;
};

/// An entrant that is ready to play. It has no state, so any number of matches can use it at once.
class Bot {
public:
    virtual ~Bot() = default;

    /// A player in fresh state.
    virtual std::unique_ptr<Player> createPlayer(const Seat& seat) const = 0;
    /// Null unless it can play many matches in one process.
    virtual const BatchProcessFactory* batchFactory() const { return nullptr; }
    /// Set if others of its kind can.
    virtual Message whyNotBatched() const { return {}; }

    /// Null unless it is a process of its own.
    virtual const Program* program() const { return nullptr; }
    virtual bool isBuiltIn() const { return false; }
    virtual bool needsPerson() const { return false; }
    /// Whether it is given its questions as input.txt.
    virtual bool readsFiles() const { return false; }
};

using BotPointer = std::shared_ptr<const Bot>;

/// A program that is played through `Adapter`, a Player made from it and a Seat.
template <typename Adapter>
class ProgramBot : public Bot {
public:
    explicit ProgramBot(Program program) : m_program(std::move(program)) {}

    std::unique_ptr<Player> createPlayer(const Seat& seat) const override {
        return std::make_unique<Adapter>(m_program, seat);
    }
    const Program* program() const override { return &m_program; }

private:
    Program m_program;
};

/// What may follow "builtin:" in `game`, each with its description: the game's own players, and the human.
std::vector<Keyword> builtinNames(const Game& game);
/// Throws UsageError for any other name.
void requireBuiltin(const QString& name, const Game& game);
/// One of those, but for a baseline, which has to be built.
BotPointer builtinBot(const QString& name, const Game& game);

} // namespace ringside
