<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>ringside::CardItem</name>
    <message numerus="yes">
        <source>%1: points after %n match(es)</source>
        <translation>
            <numerusform>%1: points after %n match</numerusform>
            <numerusform>%1: points after %n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::CompareDialog</name>
    <message numerus="yes">
        <source>%Ln match(es) played…</source>
        <translation>
            <numerusform>%Ln match played…</numerusform>
            <numerusform>%Ln matches played…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::CorrectionMenus</name>
    <message numerus="yes">
        <source>This changes %Ln grade(s):</source>
        <translation>
            <numerusform>This changes %Ln grade:</numerusform>
            <numerusform>This changes %Ln grades:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) will depend on the matches that are then left to play, and may change:</source>
        <translation>
            <numerusform>%Ln grade will depend on the matches that are then left to play, and may change:</numerusform>
            <numerusform>%Ln grades will depend on the matches that are then left to play, and may change:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntrantReview</name>
    <message numerus="yes">
        <source>Review the submissions of %Ln student(s), whose grade may be wrong: %1.</source>
        <translation>
            <numerusform>Review the submission of %Ln student, whose grade may be wrong: %1.</numerusform>
            <numerusform>Review the submissions of %Ln students, whose grade may be wrong: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntrantsPage</name>
    <message numerus="yes">
        <source>%Ln with warnings.</source>
        <translation>
            <numerusform>%Ln has a warning.</numerusform>
            <numerusform>%Ln have warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bot(s) ready to play.</source>
        <translation>
            <numerusform>%Ln bot is ready to play.</numerusform>
            <numerusform>%Ln bots are ready to play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected. Select a rejected bot to see why.</source>
        <translation>
            <numerusform>%Ln is rejected. Select it to see why.</numerusform>
            <numerusform>%Ln are rejected. Select one to see why.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntryField</name>
    <message numerus="yes">
        <source>Matches a bot for %1 of %Ln student(s).</source>
        <translation>
            <numerusform>Matches a bot for %1 of %Ln student.</numerusform>
            <numerusform>Matches a bot for %1 of %Ln students.</numerusform>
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
    <message numerus="yes">
        <source>%Ln grade(s) could be due to luck.</source>
        <translation>
            <numerusform>%Ln grade could be due to luck.</numerusform>
            <numerusform>%Ln grades could be due to luck.</numerusform>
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
        <source>%Ln file(s) ignored. The Bots page shows why.</source>
        <translation>
            <numerusform>%Ln file was ignored. The Bots page shows why.</numerusform>
            <numerusform>%Ln files were ignored. The Bots page shows why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s) to review before the tournament starts.</source>
        <translation>
            <numerusform>%Ln warning to review before the tournament starts.</numerusform>
            <numerusform>%Ln warnings to review before the tournament starts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::Text</name>
    <message numerus="yes">
        <source>[%n line(s) left out]</source>
        <translation>
            <numerusform>[%n line left out]</numerusform>
            <numerusform>[%n lines left out]</numerusform>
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
    <message numerus="yes">
        <source>The average grade over %n simulation(s) of the tournament. In the actual tournament it earned %1: %2</source>
        <translation>
            <numerusform>The average grade over %n simulation of the tournament. In the actual tournament it earned %1: %2</numerusform>
            <numerusform>The average grade over %n simulations of the tournament. In the actual tournament it earned %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Based on %Ln simulation(s), with every match played in full.</source>
        <translation>
            <numerusform>Based on %Ln simulation, with every match played in full.</numerusform>
            <numerusform>Based on %Ln simulations, with every match played in full.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Based on %Ln simulation(s), using a sample of at least %1 matches per pair. The margins include the sampling error.</source>
        <translation>
            <numerusform>Based on %Ln simulation, using a sample of at least %1 matches per pair. The margins include the sampling error.</numerusform>
            <numerusform>Based on %Ln simulations, using a sample of at least %1 matches per pair. The margins include the sampling error.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more round(s)</source>
        <translation>
            <numerusform>%n more round</numerusform>
            <numerusform>%n more rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 forfeits %n match(es).</source>
        <translation>
            <numerusform>%1 forfeits %n match.</numerusform>
            <numerusform>%1 forfeits %n matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cut short by a forfeit</source>
        <translation>
            <numerusform>%n match cut short by a forfeit</numerusform>
            <numerusform>%n matches cut short by a forfeit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cannot be decided until you fix the game or rule a forfeit. Every match that does not depend on that has been played and saved.</source>
        <translation>
            <numerusform>%n match cannot be decided until you fix the game or rule a forfeit. Every match that does not depend on that has been played and saved.</numerusform>
            <numerusform>%n matches cannot be decided until you fix the game or rule a forfeit. Every match that does not depend on that has been played and saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) late</source>
        <translation>
            <numerusform>%n day late</numerusform>
            <numerusform>%n days late</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s) could be due to luck, and more matches might change them: %1.</source>
        <translation>
            <numerusform>%n grade could be due to luck, and more matches might change it: %1.</numerusform>
            <numerusform>%n grades could be due to luck, and more matches might change them: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was %n day(s) late, but the rubric has no penalty.</source>
        <translation>
            <numerusform>It was %n day late, but the rubric has no penalty.</numerusform>
            <numerusform>It was %n days late, but the rubric has no penalty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing %1 would void the %n match(es) played.</source>
        <translation>
            <numerusform>Changing %1 would void the %n match played.</numerusform>
            <numerusform>Changing %1 would void the %n matches played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules are changed, and %n match(es) voided. Decisions and regrades are kept.</source>
        <translation>
            <numerusform>The rules are changed, and %n match voided. Decisions and regrades are kept.</numerusform>
            <numerusform>The rules are changed, and %n matches voided. Decisions and regrades are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) that you asked for earlier had not been finished, so rounds %1 to %2 will be played.</source>
        <translation>
            <numerusform>%n round that you asked for earlier had not been finished, so rounds %1 to %2 will be played.</numerusform>
            <numerusform>%n rounds that you asked for earlier had not been finished, so rounds %1 to %2 will be played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) cancelled.</source>
        <translation>
            <numerusform>%n round cancelled.</numerusform>
            <numerusform>%n rounds cancelled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n match(es) played in round %1 no longer count(s).</source>
        <translation>
            <numerusform>The %n match played in round %1 no longer counts.</numerusform>
            <numerusform>The %n matches played in round %1 no longer count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Redo brings back its %n match(es), until you do something else.</source>
        <translation>
            <numerusform>Redo brings back its %n match, until you do something else.</numerusform>
            <numerusform>Redo brings back its %n matches, until you do something else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n more round(s)</source>
        <translation>
            <numerusform>Played %n more round</numerusform>
            <numerusform>Played %n more rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n round(s)</source>
        <translation>
            <numerusform>Added %n round</numerusform>
            <numerusform>Added %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Carried over: the rules, your decisions, and the latest versions of %n bot(s). Not carried over: results, regrades and changed names.</source>
        <translation>
            <numerusform>Carried over: the rules, your decisions, and the latest versions of %n bot. Not carried over: results, regrades and changed names.</numerusform>
            <numerusform>Carried over: the rules, your decisions, and the latest versions of %n bots. Not carried over: results, regrades and changed names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n withdrawn or disqualified bot(s) left out.</source>
        <translation>
            <numerusform>%n withdrawn or disqualified bot left out.</numerusform>
            <numerusform>%n withdrawn or disqualified bots left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches were repeats of only %n game(s), since neither version uses chance. Try other opponents too.</source>
        <translation>
            <numerusform>The matches were repeats of only %n game, since neither version uses chance. Try other opponents too.</numerusform>
            <numerusform>The matches were repeats of only %n games, since neither version uses chance. Try other opponents too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n more match(es) against %2</source>
        <translation>
            <numerusform>%1: %n more match against %2</numerusform>
            <numerusform>%1: %n more matches against %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::TournamentTabs</name>
    <message numerus="yes">
        <source>Bots (%Ln not playing)</source>
        <translation>
            <numerusform>Bots (%Ln not playing)</numerusform>
            <numerusform>Bots (%Ln not playing)</numerusform>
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
    <message numerus="yes">
        <source>%n grade(s) could be due to luck. To play more matches for just those: ringside-cli resume %1 --more-matches 400</source>
        <translation>
            <numerusform>%n grade could be due to luck. To play more matches for just those: ringside-cli resume %1 --more-matches 400</numerusform>
            <numerusform>%n grades could be due to luck. To play more matches for just those: ringside-cli resume %1 --more-matches 400</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) to play: ringside-cli resume %1</source>
        <translation>
            <numerusform>%n match to play: ringside-cli resume %1</numerusform>
            <numerusform>%n matches to play: ringside-cli resume %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) written.</source>
        <translation>
            <numerusform>%n folder written.</numerusform>
            <numerusform>%n folders written.</numerusform>
        </translation>
    </message>
</context>
</TS>
