#pragma once

#include "core/BotSource.h"
#include "model/Import.h"

namespace ringside {

struct Student {
    /// Tells students apart, even where names and ids do not.
    QString key;
    QString name;
    /// What the gradebook knows them by.
    QString id;
    QString email;
    /// The name of the group that they handed in with, if that is known.
    QString group;

    bool operator==(const Student&) const = default;
};

/// One bot of one attempt of a student's.
struct Version {
    /// How much speaks for its being the student's bot, before any check. The values are stored.
    enum class Evidence : std::uint8_t {
        Weak = 0,
        /// Its main file has a bot's function, or speaks the protocol.
        Strong = 1,
        /// It is also named after the student, or as most of the class name theirs.
        ExpectedName = 2,
        /// The organiser has picked it from its attempt's bots.
        Picked = 3,
    };

    int attempt = 1;
    /// ISO 8601, with no offset if the system gives none. Empty if it gives no time.
    QString time;
    bool isMarkedLate = false;
    QString name;
    QString origin;
    BotSource source;
    /// Where the files of `source` are among the student's: empty, or a path that ends with a slash.
    QString folder;
    Evidence evidence = Evidence::Strong;
    /// Why it does not play unless it is chosen. For one with no bot, why there is none.
    SetAside setAside = SetAside::No;
    /// What the check found, if it had to choose among several.
    Status status = Status::Unchecked;

    /// The path of its main file among the student's files.
    QString mainPath() const { return folder + source.entry; }
    bool isBot() const { return source.interface != Interface::None; }
    /// "Attempt 2, 2016-03-18 23:41:07: player_kim.c"
    QString title() const;

    bool operator==(const Version&) const = default;
};

/// Whose an entrant is.
struct Submission {
    /// The values are stored: never change one.
    enum class Role : std::uint8_t {
        Guest = 0,
        Student = 1,
        /// Given by itself: a student's, unless a whole class enters beside it.
        Alone = 2,
    };

    Role role = Role::Guest;
    /// Several for a group's work.
    std::vector<Student> students;
    /// "canvas"; empty for plain files.
    QString system;
    /// Oldest attempt first. Within an attempt, the likeliest is last.
    std::vector<Version> versions;
    int usedVersion = 0;
    /// Whether the organiser picked this version, or this one of a student's entrants.
    bool isChosen = false;

    /// It is seated as a student's, and graded for nobody.
    bool isExempt = false;

    bool isStudents() const { return role != Role::Guest && !students.empty(); }
    bool isGraded() const { return isStudents() && !isExempt; }
    /// Null if it has none.
    const Version* version() const {
        return usedVersion >= 0 && usedVersion < std::ssize(versions) ? &versions[usedVersion] : nullptr;
    }
    /// "Ann Lee, Bo Kim"
    QString joined(QString Student::* part) const;

    bool operator==(const Submission&) const = default;
};

} // namespace ringside
