<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>ringside::EntrantReview</name>
    <message numerus="yes">
        <source>For %Ln student(s) it is not certain that the grade will be right: %1.</source>
        <translation>
            <numerusform>For %Ln student it is not certain that the grade will be right: %1.</numerusform>
            <numerusform>For %Ln students it is not certain that the grade will be right: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntrantsPage</name>
    <message numerus="yes">
        <source>%Ln entrant(s) ready to play.</source>
        <translation>
            <numerusform>%Ln entrant is ready to play.</numerusform>
            <numerusform>%Ln entrants are ready to play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected and left out. Select one to see why.</source>
        <translation>
            <numerusform>%Ln is rejected and left out. Select it to see why.</numerusform>
            <numerusform>%Ln are rejected and left out. Select one to see why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with warnings.</source>
        <translation>
            <numerusform>%Ln has a warning.</numerusform>
            <numerusform>%Ln have warnings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntryField</name>
    <message numerus="yes">
        <source>It matches a bot of %1 of %Ln student(s).</source>
        <translation>
            <numerusform>It matches a bot of %1 of %Ln student.</numerusform>
            <numerusform>It matches a bot of %1 of %Ln students.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::GradesPanel</name>
    <message numerus="yes">
        <source>%Ln page(s) written to %1.</source>
        <translation>
            <numerusform>%Ln page written to %1.</numerusform>
            <numerusform>%Ln pages written to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::RulingBar</name>
    <message numerus="yes">
        <source>Use for All %Ln Student(s)</source>
        <translation>
            <numerusform>Use for %Ln Student</numerusform>
            <numerusform>Use for All %Ln Students</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::SummaryPage</name>
    <message numerus="yes">
        <source>%Ln file(s) set aside. The Entrants page lists them, with the reasons.</source>
        <translation>
            <numerusform>%Ln file set aside. The Entrants page lists it, with the reason.</numerusform>
            <numerusform>%Ln files set aside. The Entrants page lists them, with the reasons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) to check. They are listed again before play begins.</source>
        <translation>
            <numerusform>%Ln point to check. It is shown again before play begins.</numerusform>
            <numerusform>%Ln points to check. They are listed again before play begins.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::Text</name>
    <message numerus="yes">
        <source>The mean grade over %n run(s) of the tournament. In the one that was played it earned %1: %2</source>
        <translation>
            <numerusform>The mean grade over %n run of the tournament. In the one that was played it earned %1: %2</numerusform>
            <numerusform>The mean grade over %n runs of the tournament. In the one that was played it earned %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[%n line(s) left out]</source>
        <translation>
            <numerusform>[%n line left out]</numerusform>
            <numerusform>[%n lines left out]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is from %Ln run(s), with every match played.</source>
        <translation>
            <numerusform>This is from %Ln run, with every match played.</numerusform>
            <numerusform>This is from %Ln runs, with every match played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is from %Ln run(s) that drew on a sample of at least %1 matches for each pair; the errors include that sampling.</source>
        <translation>
            <numerusform>This is from %Ln run that drew on a sample of at least %1 matches for each pair; the errors include that sampling.</numerusform>
            <numerusform>This is from %Ln runs that drew on a sample of at least %1 matches for each pair; the errors include that sampling.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) played again.</source>
        <translation>
            <numerusform>%n match played again.</numerusform>
            <numerusform>%n matches played again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them differ(s).</source>
        <translation>
            <numerusform>%n of them differs.</numerusform>
            <numerusform>%n of them differ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They fill %n row(s).</source>
        <translation>
            <numerusform>They fill %n row.</numerusform>
            <numerusform>They fill %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n student(s) found. Layout: %2.</source>
        <translation>
            <numerusform>%1: %n student found. Layout: %2.</numerusform>
            <numerusform>%1: %n students found. Layout: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n time)</numerusform>
            <numerusform>%1 (%n times)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::TournamentTabs</name>
    <message numerus="yes">
        <source>Entrants (%Ln left out)</source>
        <translation>
            <numerusform>Entrants (%Ln left out)</numerusform>
            <numerusform>Entrants (%Ln left out)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::cli::Console</name>
    <message numerus="yes">
        <source>%n page(s) written.</source>
        <translation>
            <numerusform>%n page written.</numerusform>
            <numerusform>%n pages written.</numerusform>
        </translation>
    </message>
</context>
</TS>
