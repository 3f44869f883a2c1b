#include "course/Gradebook.h"
#include "fuzz/Fuzzing.h"

#include <QSet>

using namespace ringside;

namespace {

Tournament classFrom(const QString& system) {
    std::vector<Entrant> entrants;
    for (const QString id : {"ann", "7"})
        entrants.push_back({.name = id,
                            .isChecked = true,
                            .isBuilt = true,
                            .submission = {Submission::Role::Student, {{id, id, id}}, system}});
    const Game& game = findGame("rps");
    return {Rules(game, findFormat("table", game), {{"grade-passed", "7.5"}, {"missing-grade", "0"}}, 1),
            entrants};
}

/// Whether, read with some separator, no more than one column differs.
bool differsInOneColumn(const QByteArray& theirs, const QByteArray& filled) {
    return std::ranges::any_of(QStringView(u",;\t|"), [&](QChar separator) {
        const CsvSheet before(theirs, {}, separator);
        const CsvSheet after(filled, {}, separator);
        QSet<int> changed;
        for (std::size_t row = 0; row < before.rows().size() && before.rows().size() == after.rows().size();
             ++row) {
            for (int column = 0; column < after.rows()[row].cells.size(); ++column) {
                if (before.rows()[row].cells.value(column) != after.rows()[row].cells[column])
                    changed << column;
            }
        }
        return before.rows().size() == after.rows().size() && changed.size() <= 1;
    });
}

} // namespace

// The first byte picks the course system, and the rest is the gradebook.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::array classes{classFrom("blackboard"), classFrom("canvas"), classFrom("moodle")};
    fuzz::Input input(data, size);
    const Tournament& tournament = classes[input.takeByte() % classes.size()];
    try {
        const Gradebook gradebook(input.rest, "book", tournament);
        fuzz::require(differsInOneColumn(input.rest, gradebook.fill(gradebook.columns().value(0)).bytes));
    } catch (const Error& error) {
        fuzz::require(!error.message().isEmpty());
    }
    return 0;
}
