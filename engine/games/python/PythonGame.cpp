#include "games/python/PythonGame.h"

#include "core/Error.h"
#include "core/PathHints.h"
#include "core/Text.h"
#include "games/ExchangeDifference.h"
#include "games/ExchangeLog.h"
#include "games/ExchangeTranscript.h"
#include "games/RandomPlayer.h"
#include "games/python/GameDescription.h"
#include "games/python/GameProcess.h"
#include "games/python/PythonReferee.h"
#include "games/python/ShippedGames.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace ringside::python {

namespace {

QJsonObject descriptionIn(const Program& program) {
    const auto file = std::ranges::find(program.files, descriptionPath, &BotFile::path);
    return file == program.files.end() ? QJsonObject() : QJsonDocument::fromJson(file->content).object();
}

BotFiles filesBelow(const QString& folder, const BotFiles& files) {
    BotFiles below;
    for (const BotFile& file : files) {
        if (file.path.startsWith(folder))
            below.push_back({file.path.sliced(folder.size()), file.content, file.isExecutable});
    }
    return below;
}

/// The first line of a Python file's docstring.
QString summaryOf(const BotFile& file) {
    static const QRegularExpression docstring(R"re(\A\s*"""\s*([^"\r\n]+))re");
    return printable(docstring.match(QString::fromUtf8(file.content.left(200))).captured(1));
}

/// Each file or folder is one.
std::vector<Builtin> baselinesIn(const BotFiles& files) {
    std::vector<Builtin> baselines;
    for (BotFile file : filesBelow("baselines/", files)) {
        const bool isLoose = !file.path.contains(u'/');
        if (isLoose && (!looksLikeSource(file.path) || isHeader(file.path) || file.path == u"__init__.py"))
            continue;
        const QString name =
            (isLoose ? stemOf(file.path) : file.path.section(u'/', 0, 0)).replace(u'_', u'-');
        if (baselines.empty() || baselines.back().name != name)
            baselines.push_back({name, summaryOf(file).isEmpty() ? Text::tr("One of the game's baselines")
                                                                 : summaryOf(file)});
        // A file named random.py would be imported in place of Python's own.
        file.path =
            isLoose && file.path.endsWith(".py") ? "baseline.py" : file.path.section(u'/', isLoose ? 0 : 1);
        baselines.back().files.push_back(std::move(file));
    }
    return baselines;
}

class PythonGame : public Game {
public:
    explicit PythonGame(Program program)
        : m_program(std::move(program)),
          m_description(descriptionIn(m_program)),
          m_shipped(findShippedGame(m_description.name)) {}

    QString name() const override { return m_description.name; }
    QString storedName() const override { return python::storedName; }
    Message deferredTitle() const override { return m_shipped ? m_shipped->title : m_description.title; }
    QString description() const override { return m_description.rules; }
    SeatRange seats() const override { return m_description.seats; }
    int scoreScale() const override { return python::scoreScale; }

    QString defaultFormat() const override {
        return m_description.defaults.contains("format") ? m_description.defaults.at("format")
                                                         : "round-robin";
    }

    SettingValues defaults() const override {
        SettingValues values = m_description.defaults;
        values.erase("format");
        return values;
    }

    SettingSpecs settings() const override {
        SettingSpecs specs;
        for (const Parameter& parameter : m_description.parameters)
            specs.push_back(parameter.setting());
        const GameProcess::Limits usual;
        specs.push_back(SettingSpec::integer(
            "game-time", usual.time.count(), 100, 3'600'000, Text::tr("Game timeout (ms)"),
            Text::tr("The game has hung if it computes for this long without calling a bot.")));
        specs.push_back(SettingSpec::integer("game-memory", usual.memoryBytes / mebibyte, 8, 65'536,
                                             Text::tr("Game memory limit (MiB)"),
                                             Text::tr("The most memory that the game itself can use.")));
        specs.push_back(framesSetting());
        return specs;
    }

    std::vector<Builtin> builtins() const override {
        std::vector<Builtin> all = baselinesIn(m_program.files);
        if (m_description.functions.contains("ask") && std::ranges::count(all, "random", &Builtin::name) == 0)
            all.insert(all.begin(), randomBuiltin());
        return all;
    }

    bool takesPeople() const override { return m_description.functions.contains("ask"); }

    bool speaks(Protocol protocol) const override {
        const bool drivesPrograms = std::ranges::any_of(
            QStringList{"start", "send", "receive", "run"},
            [this](const QString& function) { return m_description.functions.contains(function); });
        return drivesPrograms ? protocol == Protocol::Raw || protocol == Protocol::Driven
                              : protocol == Protocol::Call;
    }

    QStringList calledNames() const override {
        return speaks(Protocol::Call) ? m_description.attributes : QStringList();
    }
    QString nameVariable() const override { return m_description.nameVariable; }
    Keyword moveKeyword(Move move) const override { return {QString::number(move), QString::number(move)}; }
    Message turnName(int number) const override { return Text::deferred("turn %1").arg(number); }

    std::unique_ptr<Referee> start(const MatchSetup& setup) const override {
        return pythonReferee(m_program, m_description, setup);
    }

    std::unique_ptr<Transcript> transcript(const MatchSetup& /*setup*/, QStringList names) const override {
        return std::make_unique<ExchangeTranscript>(std::move(names), speaker());
    }

    QString exchangeDifference(const Playthrough& stored, const Playthrough& again, const QStringList& names,
                               const Settings& /*settings*/) const override {
        return ringside::exchangeDifference(stored.exchange, again.exchange, names, true);
    }

    const Program* program() const override { return &m_program; }
    BotFiles supportFiles() const override { return filesBelow("support/", m_program.files); }
    BotFiles starterFiles() const override { return filesBelow("starter/", m_program.files); }

private:
    Program m_program;
    GameDescription m_description;
    const ShippedGame* m_shipped;
};

} // namespace

Keyword speaker() {
    return {"game", Text::tr("Game")};
}

std::shared_ptr<const Game> importGame(BotFiles files, const QString& mainFile, const QString& name,
                                       const QString& origin, const MatchEnvironment& environment) {
    Program program{std::move(files), {mainFile}};
    GameProcess process(program, {}, {}, 0, environment);
    try {
        QJsonObject description = process.receive().header.value("game").toObject();
        description["name"] = name;
        description["origin"] = origin;
        program.files.push_back({descriptionPath, QJsonDocument(description).toJson()});
        return gameOf(program);
    } catch (const Fault& fault) {
        const Message details = fault.advice.english().contains(u'\n')
                                    ? fault.advice
                                    : printable(QString::fromUtf8(process.close().right(2000))).trimmed();
        throw Error(Message::joined(
            {Text::deferred("The game %1 cannot be loaded: %2").arg(origin, fault.cause), details}, "\n"));
    }
}

std::shared_ptr<const Game> gameOf(const Program& program) {
    return std::make_shared<PythonGame>(program);
}

QString originOf(const Game& game) {
    return isPythonGame(game) ? descriptionIn(*game.program()).value("origin").toString() : QString();
}

} // namespace ringside::python
