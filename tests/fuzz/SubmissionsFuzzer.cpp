#include "bots/Recogniser.h"
#include "fuzz/Fuzzing.h"
#include "intake/candidates/ClassEntrants.h"
#include "intake/students/Layout.h"

using namespace ringside;

// Entries end with NUL. Each is a name, which may have one folder, then a tab and the content.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::vector<FileItem> entries;
    for (const QByteArray& entry : fuzz::Input(data, size).rest.split('\0').mid(0, 12)) {
        const QStringList path =
            QString::fromUtf8(entry.left(entry.indexOf('\t') < 0 ? 255 : entry.indexOf('\t')))
                .split(u'/', Qt::SkipEmptyParts);
        const FileItem file =
            FileItem::file(path.value(path.size() - 1, "x"), entry.mid(entry.indexOf('\t') + 1));
        if (std::ranges::count(entries, path.value(0, "x"), &FileItem::name) == 0)
            entries.push_back(path.size() > 1 ? FileItem::folder(path.first(), {file}) : file);
    }
    const FileItem top = FileItem::folder("download", entries);
    FileLister lister(recogniserFor(findGame("rps")), {});
    const EntryPattern anyEntry({});
    try {
        ClassFiles files = divideAmongStudents(top, "place", anyEntry, lister);
        for (const Entrant& entrant : entrantsOfClass(files.works, anyEntry, files.setAside, {}))
            fuzz::require(!entrant.submission.students.empty() && entrant.submission.version());
    } catch (const Error& error) {
        fuzz::require(!error.message().isEmpty());
    }
    return 0;
}
