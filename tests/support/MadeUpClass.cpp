#include "support/MadeUpClass.h"

#include <QMap>

#include <algorithm>

namespace ringside::test {
namespace {

QByteArray labPlayer(const QByteArray& name, const QByteArray& move) {
    return "rps player_" + name + "(int round, rps *myhist, rps *opphist) {\n    return " + move +
           ";\n}\nregister_player(player_" + name + ", \"" + name + "\");\n";
}

QByteArray pythonPlayer(const QByteArray& move) {
    return "import sys\n\ndef choose(n):\n    return [\"rock\", \"paper\", \"scissors\"][" + move +
           "]\n\nif __name__ == \"__main__\":\n    for n, line in enumerate(sys.stdin):\n"
           "        print(\"ready\" if line.startswith(\"start\") else choose(n), flush=True)\n";
}

std::vector<Packed> labFiles() {
    return {
        {"rps.h",
         "typedef enum { Rock, Paper, Scissors, Unknown } rps;\ntypedef rps (*player)(int, rps *, rps *);\n"},
        {"rps.c", "#include \"rps.h\"\nstatic player all[9];\nvoid register_player(player p, char *name) { "
                  "all[0] = p; }\n"
                  "rps player_wrapper(int round, rps *a, rps *b) { return all[0](round, a, b); }\n"},
        {"match.c", "#include <stdio.h>\nint main(void) { puts(\"usage: match A B\"); return 1; }\n"},
        {"pool.c", "int pool_size(void) { return 0; }\n"},
        {"player_rock.c", labPlayer("rock", "Rock")},
        {"player_scissors.c", labPlayer("scissors", "Scissors")},
        {"player_zealot.c", labPlayer("zealot", "round ? opphist[round - 1] : Paper")},
        {"match", "\177ELF built on the student's machine"},
        {"Makefile", "match: match.c rps.c\n"},
        {"README.md", "Lab 5\n"}};
}

std::vector<Packed> joined(std::vector<Packed> files, const std::vector<Packed>& more) {
    files.insert(files.end(), more.begin(), more.end());
    return files;
}

std::vector<Packed> inFolder(const QByteArray& folder, std::vector<Packed> files) {
    for (Packed& file : files)
        file.path.prepend(folder);
    return files;
}

/// Blackboard and Canvas take no folders, so those are zipped first.
std::vector<Packed> uploadsOf(const MadeUpStudent& student) {
    const bool hasFolders =
        std::ranges::any_of(student.files, [](const Packed& file) { return file.path.contains('/'); });
    return hasFolders ? std::vector<Packed>{{"work.zip", zipOf(student.files)}} : student.files;
}

QByteArray teamOf(const MadeUpStudent& student) {
    return "Team " + QByteArray::number(student.number + 1);
}

std::vector<Packed> entriesOf(const MadeUpStudent& student, const QString& layout) {
    const QByteArray number = QByteArray::number(101 + student.number);
    if (layout == u"blackboard")
        return blackboardAttempt(student.fullName(), student.username, "2026-03-01-10-00-00",
                                 uploadsOf(student));
    if (layout == u"canvas") {
        std::vector<Packed> uploads = uploadsOf(student);
        for (int attachment = 70'000 + 50 * student.number; Packed & upload : uploads)
            upload.path.prepend((student.last + student.first).toLower() + '_' + number + '_' +
                                QByteArray::number(attachment++) + '_');
        return uploads;
    }
    if (layout == u"gradescope")
        return inFolder("export/submission_" + number + '/', student.files);
    if (layout == u"folders")
        return inFolder("class/" + student.username + '/', student.files);
    return inFolder((layout == u"moodle" ? student.fullName() : teamOf(student)) + '_' + number +
                        "_assignsubmission_file/",
                    student.files);
}

} // namespace

MadeUpStudent::MadeUpStudent(int number, Habit habit)
    : number(number),
      habit(habit),
      first(QByteArrayList{"Ada", "Bo", "Cy", "Di", "Ed", "Fi", "Gus"}[number % 7]),
      last(QByteArrayList{"Ash", "Birch", "Cedar", "Dock", "Elm", "Fir", "Gum", "Hazel",
                          "Ivy"}[number / 7 % 9]),
      username((first + last).toLower()) {
    const QByteArray move =
        "(round * round / " + QByteArray::number(number + 2) + " + (round ? opphist[round - 1] : 0)) % 3";
    const QByteArray file = "player_" + username;
    const QByteArray old = labPlayer(username, "Rock");
    bot = labPlayer(username, habit == Habit::LabWithBrokenBot ? "Scisors" : move);
    files = {{file + ".c", bot}};
    switch (habit) {
    case Habit::OnlyTheBot:
        break;
    case Habit::LabWithBrokenBot:
        passes = false;
        [[fallthrough]];
    case Habit::WholeLab:
        files = joined(files, labFiles());
        break;
    case Habit::LabWithTestsAndOldCopies:
        files = inFolder(
            "lab 5/", joined(joined(files, labFiles()),
                             {{"test_player.c",
                               "#include \"rps.h\"\nrps player_fake(int r, rps *a, rps *b) { return Rock; }\n"
                               "int main(void) { return " +
                                   QByteArray::number(number) + "; }\n"},
                              {"old/" + file + ".c", old},
                              {file + "_old.c", old + '\n'},
                              {".git/HEAD", "ref"}}));
        break;
    case Habit::LabWithOwnArchive:
        files = inFolder("lab5/", joined(joined(files, labFiles()),
                                         {{"handin.tar.gz", tarOf({{file + ".c", old}}, true)}}));
        break;
    case Habit::CopiesByAnotherName:
        files = joined(files, {{file + " - Copy.c", old},
                               {file + "_v1.c", old},
                               {file + ".c.bak", old},
                               {"report.pdf", "%PDF"}});
        break;
    case Habit::PythonProject:
        bot = pythonPlayer("n * n // " + QByteArray::number(number + 2) + " % 3");
        files = {{"agent.py", bot},
                 {"random_player.py", pythonPlayer("0")},
                 {"tests/test_agent.py", "import agent\nassert agent.choose(0) == \"rock\"\n"},
                 {"venv/pyvenv.cfg", "home = /usr/bin\n"},
                 {"venv/bin/activate_this.py", "print(\"ready\")\n"},
                 {"venv/lib/python3.11/site-packages/zzz/__main__.py", "print(\"ready\")\n"}};
        break;
    case Habit::OnlyAnEssay:
    case Habit::OnlyTheCoursesFiles:
        bot.clear();
        passes = false;
        files = habit == Habit::OnlyAnEssay ? std::vector<Packed>{{"essay.pdf", "%PDF"}} : labFiles();
        break;
    }
}

QStringList MadeUpStudent::paths() const {
    QStringList paths;
    for (const Packed& file : files)
        paths << file.path + (file.path.endsWith(".tar.gz") ? "/player_" + username + ".c" : QByteArray());
    return paths;
}

std::vector<MadeUpStudent> madeUpClass(int size) {
    std::vector<MadeUpStudent> students;
    students.reserve(size);
    for (int number = 0; number < size; ++number)
        students.emplace_back(number, static_cast<Habit>(number % habitCount));
    return students;
}

QByteArray downloadOf(const std::vector<MadeUpStudent>& students, const QString& layout) {
    std::vector<Packed> entries;
    QByteArray metadata;
    for (const MadeUpStudent& student : students) {
        entries = joined(std::move(entries), entriesOf(student, layout));
        const QByteArray number = QByteArray::number(101 + student.number);
        metadata += "submission_" + number + ":\n  :submitters:\n  - :name: " + student.fullName() +
                    "\n    :sid: " + number + '\n';
    }
    if (layout == u"gradescope")
        entries.push_back({"export/submission_metadata.yml", metadata});
    return zipOf(entries);
}

QByteArray gradebookOf(const std::vector<MadeUpStudent>& students, const QString& layout,
                       const QStringList& grades) {
    const QMap<QString, QString> headers{{"canvas", "Student,ID,Section,Lab\n    Points Possible,,,10\n"},
                                         {"gradescope", "Name,SID,Lab\n"},
                                         {"moodle", "Identifier,Full name,Group,Lab,Maximum Grade\n"}};
    QString book = headers.value(layout.section(u'-', 0, 0), "Last Name,First Name,Username,Lab\n");
    std::vector<MadeUpStudent> enrolled = students;
    enrolled.emplace_back(students.back().number + 1, Habit::OnlyAnEssay);
    for (int index = 0; const MadeUpStudent& student : enrolled) {
        const QString number = QString::number(101 + student.number);
        const QString grade = grades.value(index++);
        if (layout == u"canvas") {
            book += QString("\"%1, %2\",%3,A,%4\n").arg(student.last, student.first, number, grade);
        } else if (layout == u"gradescope") {
            book += QString("%1,%2,%3\n").arg(student.fullName(), number, grade);
        } else if (layout == u"moodle") {
            book += QString("Participant %1,%2,,%3,10\n").arg(number, student.fullName(), grade);
        } else if (layout == u"moodle-groups") {
            for (const int member : {0, 1})
                book += QString("Participant %1,%2 %3,%4,%5,10\n")
                            .arg(QString::number(100 + 2 * (std::ssize(enrolled) - index) + member),
                                 member == 0 ? student.first : "Jo" + student.first.toLower(), student.last,
                                 teamOf(student), grade);
        } else {
            book += QString("%1,%2,%3,%4\n").arg(student.last, student.first, student.username, grade);
        }
    }
    return book.toUtf8();
}

} // namespace ringside::test
