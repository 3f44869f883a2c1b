#include "actions/ExportFiles.h"

#include "core/Text.h"
#include "course/Aliases.h"
#include "platform/OutputFile.h"
#include "store/TournamentFile.h"

#include <QDir>

namespace ringside {

ExportSource openForExport(const QString& path, const ExportOptions& options) {
    const auto file = std::make_shared<const TournamentFile>(path, TournamentFile::Access::Read);
    Tournament tournament = file->load();
    tournament.changeRubric(options.rubric);
    return {options.usesAliases ? withAliases(tournament) : std::move(tournament),
            [file](const MatchResult& result) { return file->record(result); },
            [file, usesAliases = options.usesAliases] {
                std::vector<Upload> uploads = file->uploads();
                if (usesAliases)
                    hideAuthors(uploads);
                return uploads;
            }};
}

void requireNoTournament(const QString& outputPath) {
    if (TournamentFile::isTournament(outputPath))
        throw Error(Text::tr("%1 is a tournament file, and cannot be overwritten. Choose another name.")
                        .arg(outputPath));
}

void writeWholeFile(const QString& outputPath, const QByteArray& content) {
    requireNoTournament(outputPath);
    replaceFile(outputPath, content);
}

PageSink pagesInto(const QString& folder, const std::stop_token& stop) {
    return [folder, stop, isMade = false](const QString& name, const QByteArray& html) mutable {
        if (stop.stop_requested())
            throw Cancelled();
        if (!std::exchange(isMade, true) && !QDir().mkpath(folder))
            throw Error(Text::tr("The folder %1 cannot be created.").arg(folder));
        writeWholeFile(QDir(folder).filePath(name), html);
    };
}

void writeBotFiles(const QString& folder, const BotFiles& files) {
    for (const BotFile& file : files) {
        QStringList parts = file.path.split(u'/', Qt::SkipEmptyParts);
        std::ranges::replace(parts, QString(".."), QString("__"));
        const QFileInfo place(folder + u'/' + parts.join(u'/'));
        if (!QDir().mkpath(place.path()))
            throw Error(Text::tr("The folder %1 cannot be created.").arg(place.path()));
        writeWholeFile(place.filePath(), file.content);
        if (file.isExecutable)
            QFile::setPermissions(place.filePath(), place.permissions() | QFile::ExeOwner);
    }
}

void requireEmptyFolder(const QString& folder) {
    if (folder.isEmpty())
        throw UsageError(Text::tr("Enter a name for the folder."));
    if (QFileInfo::exists(folder) && (!QFileInfo(folder).isDir() || !QDir(folder).isEmpty()))
        throw Error(Text::tr("%1 is not empty. Choose a new folder.").arg(folder));
}

} // namespace ringside
