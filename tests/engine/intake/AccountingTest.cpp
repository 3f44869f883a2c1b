#include "actions/FindEntrants.h"
#include "course/Doubts.h"
#include "export/FilesTable.h"
#include "support/Fixtures.h"
#include "support/MadeUpClass.h"
#include "support/Registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace ringside::test {

/// Nobody is lost and no file goes unmentioned, in generated classes of every layout.
class AccountingTest : public QObject {
    Q_OBJECT

    static QString anyLayout() {
        return *rc::gen::element<QString>("blackboard", "canvas", "gradescope", "moodle", "moodle-groups",
                                          "folders");
    }

    static Habit anyHabit() {
        return static_cast<Habit>(*rc::gen::resize(100, rc::gen::inRange(0, habitCount)));
    }

    /// Three students with the whole lab beside their own bots show which files were handed out.
    static std::vector<MadeUpStudent> anyClass() {
        std::vector<MadeUpStudent> students{{0, anyHabit()},
                                            {1, Habit::WholeLab},
                                            {2, Habit::LabWithTestsAndOldCopies},
                                            {3, Habit::LabWithOwnArchive}};
        for (const int size = *rc::gen::inRange(5, 13); std::ssize(students) < size;)
            students.emplace_back(static_cast<int>(students.size()), anyHabit());
        return students;
    }

    static Intake intakeOf(const std::vector<MadeUpStudent>& students, const QString& layout) {
        const Scratch scratch;
        return importEntrants({scratch.write("download.zip", downloadOf(students, layout))}, rulesFor("rps"));
    }

    static bool isOf(const QString& name, const MadeUpStudent& student) {
        return QStringList{student.fullName(), student.username, (student.last + student.first).toLower(),
                           QString("Team %1").arg(student.number + 1)}
            .contains(name);
    }

    static BotSource gradedBotOf(const Intake& intake, const MadeUpStudent& student) {
        for (const GradedStudent& graded : gradedStudents(intake.entrants)) {
            if (isOf(graded.student.name, student))
                return intake.entrants[graded.entrant].source;
        }
        RC_FAIL("no row for " + student.username.toStdString());
    }

    static QByteArray mainContentOf(const BotSource& source) {
        return source.interface == Interface::None ? QByteArray() : source.entryFile()->content;
    }

private slots:
    void studentsInEqualsGradeRowsOutAndEachHasTheirOwnBot() {
        QVERIFY(rc::check([] {
            const std::vector<MadeUpStudent> students = anyClass();
            const Intake intake = intakeOf(students, anyLayout());
            RC_ASSERT(gradedStudents(intake.entrants).size() == students.size());
            RC_ASSERT(intake.imports.at(0).students == std::ssize(students));
            for (const MadeUpStudent& student : students) {
                const BotSource source = gradedBotOf(intake, student);
                RC_ASSERT(mainContentOf(source) == student.bot);
            }
        }));
    }

    void everyFileIsAnEntrantsOrIsSetAside() {
        QVERIFY(rc::check([] {
            const std::vector<MadeUpStudent> students = anyClass();
            const Intake intake = intakeOf(students, anyLayout());
            const std::vector<FileOutcome> fates = outcomesOfFiles(intake.entrants, intake.imports);
            for (const MadeUpStudent& student : students) {
                for (const QString& path : student.paths()) {
                    // A folder that is set aside stands for all that is in it.
                    const auto isAbout = [&](const FileOutcome& fate) {
                        const QString told =
                            QString(fate.file.path).remove(student.username + '/').remove("work.zip/");
                        return isOf(fate.file.student, student) &&
                               (fate.entrant || fate.file.reason != SetAside::No) &&
                               (told == path ||
                                (fate.file.reason != SetAside::No && path.startsWith(told + u'/')));
                    };
                    RC_LOG(path.toStdString());
                    RC_ASSERT(std::ranges::count_if(fates, isAbout) == 1);
                }
            }
        }));
    }

    void noStudentsFilesChangeAnothersBot() {
        QVERIFY(rc::check([] {
            std::vector<MadeUpStudent> students = anyClass();
            const QString layout = anyLayout();
            const Intake before = intakeOf(students, layout);
            // The last hands in something else, with copies of classmates' bots and files named as their
            // modules.
            MadeUpStudent& last = students.back() = MadeUpStudent(students.back().number, anyHabit());
            for (const MadeUpStudent& other : std::span(students).first(2)) {
                const QByteArray suffix = other.habit == Habit::PythonProject ? ".py" : ".c";
                if (!other.bot.isEmpty())
                    last.files.push_back({"player_" + other.username + suffix, other.bot});
            }
            last.files.push_back({"sys.py", "raise SystemExit\n"});
            const Intake after = intakeOf(students, layout);
            for (const MadeUpStudent& student : std::span(students).first(students.size() - 1)) {
                const BotSource was = gradedBotOf(before, student);
                const BotSource is = gradedBotOf(after, student);
                RC_ASSERT(is.entry == was.entry);
                RC_ASSERT(mainContentOf(is) == student.bot);
                for (const BotFile& file : is.files)
                    RC_ASSERT(std::ranges::count(student.files, file.content, &Packed::content) > 0);
            }
        }));
    }
};

RINGSIDE_TEST(AccountingTest)

} // namespace ringside::test

#include "AccountingTest.moc"
