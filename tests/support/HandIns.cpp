#include "support/HandIns.h"

#include "course/Doubts.h"
#include "export/Tables.h"

namespace ringside::test {

QByteArray lineBot(int number, const QByteArray& heading) {
    return heading + "import sys\nNUMBER = " + QByteArray::number(number) +
           "\nif __name__ == '__main__':\n    for line in sys.stdin:\n"
           "        print('ready' if line.startswith('start') else 'rock', flush=True)\n";
}

QString folderWith(const Scratch& scratch, const std::vector<Packed>& files) {
    for (const Packed& file : files)
        scratch.write("in/" + file.path, file.content);
    return scratch.filePath("in");
}

QString gradedFiles(const std::vector<Entrant>& entrants) {
    const QStringList files = column(*entrantsReport(entrants), "main_file");
    QStringList parts;
    for (const auto& [student, id, doubt] : gradedStudents(entrants))
        parts << student.name + u'=' + files[id] +
                     (entrants[id].passes() ? "" : u'!' + entrants[id].findings.at(0).code) +
                     (doubt.isEmpty() ? "" : "?");
    return parts.join(u' ');
}

} // namespace ringside::test
