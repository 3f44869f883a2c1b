#include "bench/Bench.h"
#include "run/cluster/WorkFolder.h"
#include "store/TournamentFile.h"
#include "support/Fixtures.h"

namespace ringside::bench {

void clusterWriter() {
    const test::Scratch scratch;
    const QString played = scratch.filePath("played");
    const QString fed = scratch.filePath("fed");
    runCli(QStringList{"run", played, "--no-play", "--game", "sevens", "--set", "deals=100", "--set",
                       "ladder-rounds=10"} +
           QStringList(198, "builtin:random"));
    QFile::copy(played, scratch.filePath("unplayed"));
    runCli({"resume", played});
    const std::vector<MatchRecord> all = test::recordsIn(played);
    const cluster::WorkFolder folder(scratch.path());
    for (const std::size_t inFile : {1, 100}) {
        const std::size_t count = std::min(all.size(), 2000 * inFile);
        for (std::size_t first = 0; first < count; first += inFile)
            folder.writeRecords(std::span(all).subspan(first, inFile));
        const auto storeAll = [&] {
            TournamentFile file(fed, TournamentFile::Access::Write);
            Tournament tournament = file.load(Tournament::Keeps::Standings);
            for (const cluster::WorkFolder::Span& span : folder.spans()) {
                const std::vector<MatchRecord> records = folder.records(span);
                for (const MatchRecord& record : records)
                    tournament.record(record.result);
                file.append(records);
            }
        };
        const double seconds = medianSeconds(storeAll, [&] {
            QFile::remove(fed);
            QFile::copy(scratch.filePath("unplayed"), fed);
        });
        report(QString("Storing a Sevens match from a task's file of %1").arg(inFile),
               seconds / static_cast<double>(count) * 1e6, "µs");
        for (const cluster::WorkFolder::Span& span : folder.spans())
            folder.discard(span);
    }
}

} // namespace ringside::bench
