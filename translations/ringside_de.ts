<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>main</name>
    <message>
        <source>A tournament manager for game-playing programs.</source>
        <translation>Eine Turnierverwaltung für spielende Programme.</translation>
    </message>
    <message>
        <source>A tournament to open, or bots to start one with.</source>
        <translation>Ein Turnier zum Öffnen oder Bots für ein neues.</translation>
    </message>
</context>
<context>
    <name>ringside::AdditionsDialog</name>
    <message>
        <source>Bots Added or Updated</source>
        <translation>Hinzugefügte oder aktualisierte Bots</translation>
    </message>
    <message>
        <source>There are matches left to play. Press Run.</source>
        <translation>Es sind noch Partien zu spielen. Drücken Sie Start.</translation>
    </message>
</context>
<context>
    <name>ringside::AnalysisPanel</name>
    <message>
        <source>Ratings</source>
        <translation>Wertungen</translation>
    </message>
    <message>
        <source>The file has changed. Open it again.</source>
        <translation>Die Datei wurde geändert. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Group %1.</source>
        <translation>Gruppe %1.</translation>
    </message>
    <message>
        <source>grade %1</source>
        <translation>Note %1</translation>
    </message>
    <message>
        <source>%1 ± %2%</source>
        <translation>%1 ± %2 %</translation>
    </message>
    <message>
        <source>Odds of winning</source>
        <translation>Siegchancen</translation>
    </message>
    <message>
        <source>Calculate Odds</source>
        <translation>Chancen berechnen</translation>
    </message>
    <message>
        <source>Elo ratings with 95% confidence intervals. The average bot is rated 0.</source>
        <translation>Elo-Wertungen mit 95-%-Konfidenzintervallen. Der Durchschnitt liegt bei 0.</translation>
    </message>
    <message>
        <source>Simulations: automatic</source>
        <translation>Simulationen: automatisch</translation>
    </message>
    <message>
        <source>Automatic runs as many simulations as take about a minute, up to %L1.</source>
        <translation>Automatisch: so viele Simulationen, wie in etwa einer Minute möglich sind, höchstens %L1.</translation>
    </message>
    <message>
        <source>Simulations:</source>
        <translation>Simulationen:</translation>
    </message>
    <message>
        <source>Number of simulations</source>
        <translation>Zahl der Simulationen</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Odds of Winning</source>
        <translation>Siegchancen</translation>
    </message>
    <message>
        <source>Cancelled. Open this tab again to calculate the ratings.</source>
        <translation>Abgebrochen. Die Wertungen werden beim nächsten Öffnen dieses Reiters berechnet.</translation>
    </message>
    <message>
        <source>%1 chance of being stronger than the next bot</source>
        <translation>Mit %1 Wahrscheinlichkeit stärker als der nächste Bot</translation>
    </message>
    <message>
        <source>Playing sample matches for each pair: %p%</source>
        <translation>Stichprobe für jedes Paar wird gespielt: %p%</translation>
    </message>
    <message>
        <source>Simulating: %p%</source>
        <translation>Simulation: %p%</translation>
    </message>
    <message>
        <source>A tournament with a human player cannot be simulated.</source>
        <translation>Ein Turnier mit einem menschlichen Spieler lässt sich nicht simulieren.</translation>
    </message>
    <message>
        <source>Ringside can simulate this tournament many times with different random seeds, to estimate each bot&apos;s chance of winning.</source>
        <translation>Ringside kann dieses Turnier viele Male mit anderen Startwerten simulieren, um die Siegchance jedes Bots zu schätzen.</translation>
    </message>
    <message>
        <source>Usually rank %1</source>
        <translation>Meist Rang %1</translation>
    </message>
    <message>
        <source>Usually rank %1 to %2</source>
        <translation>Meist Rang %1 bis %2</translation>
    </message>
    <message>
        <source>Actual: %1</source>
        <translation>Erreicht: %1</translation>
    </message>
</context>
<context>
    <name>ringside::Application</name>
    <message>
        <source>A tournament is running, so the language will change the next time you start Ringside.</source>
        <translation>Die Sprache wechselt erst beim nächsten Start von Ringside, damit das Turnier weiterlaufen kann.</translation>
    </message>
    <message>
        <source>The environment that you chose cannot be used. %1</source>
        <translation>Die gewählte Umgebung ist nicht verwendbar. %1</translation>
    </message>
</context>
<context>
    <name>ringside::BotCorrections</name>
    <message>
        <source>Add a Student</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Student &amp;ID:</source>
        <translation>&amp;Kennung:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Their &amp;bot:</source>
        <translation>&amp;Bot:</translation>
    </message>
    <message>
        <source>Give the ID as your gradebook has it. The bot is a file, a folder or an archive. Leave it empty for a student who submitted nothing: you can then give a grade with Regrade.</source>
        <translation>Geben Sie die Kennung so an wie in Ihrer Notenliste. Der Bot ist eine Datei, ein Ordner oder ein Archiv. Lassen Sie das Feld leer, wenn nichts abgegeben wurde: Eine Note vergeben Sie dann mit „Neu benoten“.</translation>
    </message>
    <message>
        <source>That is the ID of %1, so the bot becomes their new version.</source>
        <translation>Das ist die Kennung von %1, der Bot wird also zur neuen Version.</translation>
    </message>
    <message>
        <source>Replace a Bot</source>
        <translation>Bot ersetzen</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;What to replace:</source>
        <translation>&amp;Was ersetzt wird:</translation>
    </message>
    <message>
        <source>Wi&amp;th:</source>
        <translation>&amp;Durch:</translation>
    </message>
    <message>
        <source>The whole bot</source>
        <translation>Der ganze Bot</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>The new version plays from the next round.</source>
        <translation>Die neue Version spielt ab der nächsten Runde.</translation>
    </message>
    <message>
        <source>The old version&apos;s matches will count for nobody, and the new one plays its own.</source>
        <translation>Die Partien der alten Version zählen für niemanden mehr, und die neue spielt ihre eigenen.</translation>
    </message>
    <message>
        <source>The old version&apos;s place in the bracket and the standings stands. The new one is graded on everything else.</source>
        <translation>Der Platz der alten Version im Turnierbaum und in der Tabelle bleibt. Alles andere wird nach der neuen benotet.</translation>
    </message>
    <message>
        <source>The original is kept.</source>
        <translation>Das Original bleibt erhalten.</translation>
    </message>
    <message>
        <source>Rename a Bot</source>
        <translation>Bot umbenennen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Neuer Name:</translation>
    </message>
    <message>
        <source>The new name is used in the window and in all exports. No result changes.</source>
        <translation>Der neue Name gilt im Fenster und in allen Exporten. Kein Ergebnis ändert sich.</translation>
    </message>
    <message>
        <source>Guest or Student</source>
        <translation>Gast oder benotet</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>It becomes a guest: it plays, but is not graded, and takes no student&apos;s rank.</source>
        <translation>Er wird zum Gast: Er spielt, wird aber nicht benotet und nimmt niemandem einen Rang weg.</translation>
    </message>
    <message>
        <source>It is a guest now. It becomes a student&apos;s bot, and is graded.</source>
        <translation>Er ist jetzt ein Gast. Er wird zur Abgabe und wird benotet.</translation>
    </message>
    <message>
        <source>Disqualify a Bot</source>
        <translation>Bot disqualifizieren</translation>
    </message>
    <message>
        <source>&amp;Disqualify</source>
        <translation>&amp;Disqualifizieren</translation>
    </message>
    <message>
        <source>A reason is required.</source>
        <translation>Ein Grund ist erforderlich.</translation>
    </message>
    <message>
        <source>Withdraw a Bot</source>
        <translation>Bot abmelden</translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>Ab&amp;melden</translation>
    </message>
    <message>
        <source>It leaves the ladder. Its past matches still count, and you can add it again later.</source>
        <translation>Er verlässt die Rangliste. Seine bisherigen Partien zählen weiter, und Sie können ihn später wieder hinzufügen.</translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 ist abgemeldet.</translation>
    </message>
    <message>
        <source>From a F&amp;older…</source>
        <translation>Aus einem &amp;Ordner…</translation>
    </message>
    <message>
        <source>From F&amp;iles or a Download…</source>
        <translation>Aus &amp;Dateien oder einem Download…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ringside::BotPicker</name>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose Files</source>
        <translation>Dateien wählen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Choose a bot for every seat.</source>
        <translation>Wählen Sie für jeden Sitz einen Bot.</translation>
    </message>
</context>
<context>
    <name>ringside::BracketPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>Ins Fenster einpassen</translation>
    </message>
    <message>
        <source>Whole bracket</source>
        <translation>Ganzer Baum</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Turnierbaum</translation>
    </message>
    <message>
        <source>Rounds shown</source>
        <translation>Angezeigte Runden</translation>
    </message>
    <message>
        <source>Find a bot</source>
        <translation>Bot suchen</translation>
    </message>
    <message>
        <source>Automatic: from %1</source>
        <translation>Automatisch: ab %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>No bot in the bracket has that name.</source>
        <translation>Niemand im Turnierbaum heißt so.</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
</context>
<context>
    <name>ringside::BracketView</name>
    <message>
        <source>Bracket</source>
        <translation>Turnierbaum</translation>
    </message>
    <message>
        <source>The Matches tab shows the same results as a table.</source>
        <translation>Der Reiter „Partien“ zeigt dieselben Ergebnisse als Tabelle.</translation>
    </message>
    <message>
        <source>Too few bots can play. The Bots tab shows why.</source>
        <translation>Zu wenige Bots können spielen. Der Reiter Bots nennt den Grund.</translation>
    </message>
    <message>
        <source>The bracket appears once the bots are built.</source>
        <translation>Der Turnierbaum erscheint, sobald die Bots gebaut sind.</translation>
    </message>
    <message>
        <source>The bracket appears once the round robin has decided the seeding.</source>
        <translation>Der Turnierbaum erscheint, sobald eine Vorrunde „Jeder gegen jeden“ die Setzliste ergeben hat.</translation>
    </message>
    <message>
        <source>The bracket appears once the stage before it has ended.</source>
        <translation>Der Turnierbaum erscheint, sobald die vorige Phase beendet ist.</translation>
    </message>
</context>
<context>
    <name>ringside::CardItem</name>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message numerus="yes">
        <source>%1: points after %n match(es)</source>
        <translation>
            <numerusform>%1: Punkte nach %n Partie</numerusform>
            <numerusform>%1: Punkte nach %n Partien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::ChoiceButtons</name>
    <message>
        <source>Play This Move</source>
        <translation>Diesen Zug spielen</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Erlaubte Züge</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ringside::ColourMenu</name>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;System Default</source>
        <translation>Wie das &amp;System</translation>
    </message>
</context>
<context>
    <name>ringside::CompareDialog</name>
    <message>
        <source>Is My New Version Better?</source>
        <translation>Ist meine neue Version besser?</translation>
    </message>
    <message>
        <source>Each version that you play in the first seat is remembered until you close the practice window. You can also choose an older file.</source>
        <translation>Jede Version, die Sie auf dem ersten Sitz spielen lassen, bleibt gespeichert, bis Sie das Übungsfenster schließen. Sie können auch eine ältere Datei wählen.</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;New version:</source>
        <translation>&amp;Neue Version:</translation>
    </message>
    <message>
        <source>O&amp;ld version:</source>
        <translation>A&amp;lte Version:</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Spielt…</translation>
    </message>
    <message>
        <source>This takes 20 seconds at most.</source>
        <translation>Das dauert höchstens 20 Sekunden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) played…</source>
        <translation>
            <numerusform>%Ln Partie gespielt…</numerusform>
            <numerusform>%Ln Partien gespielt…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::CorrectionDialog</name>
    <message>
        <source>Saved in the history</source>
        <translation>Wird im Verlauf gespeichert</translation>
    </message>
    <message>
        <source>Choose a bot</source>
        <translation>Bot wählen</translation>
    </message>
    <message>
        <source>&amp;Bot:</source>
        <translation>&amp;Bot:</translation>
    </message>
    <message>
        <source>Re&amp;ason:</source>
        <translation>&amp;Begründung:</translation>
    </message>
</context>
<context>
    <name>ringside::CorrectionMenus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Bots</source>
        <translation>B&amp;ots</translation>
    </message>
    <message>
        <source>Play Another Roun&amp;d</source>
        <translation>&amp;Weitere Runde spielen</translation>
    </message>
    <message>
        <source>&amp;Cancel Unfinished Rounds</source>
        <translation>Offene Runden abbre&amp;chen</translation>
    </message>
    <message>
        <source>R&amp;ules…</source>
        <translation>Re&amp;geln…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Verlauf…</translation>
    </message>
    <message>
        <source>&amp;Add or Update</source>
        <translation>&amp;Hinzufügen oder aktualisieren</translation>
    </message>
    <message>
        <source>Add a &amp;Student…</source>
        <translation>&amp;Person hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;place…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Guest or Student…</source>
        <translation>&amp;Gast oder benotet…</translation>
    </message>
    <message>
        <source>&amp;Withdraw…</source>
        <translation>&amp;Abmelden…</translation>
    </message>
    <message>
        <source>&amp;Disqualify…</source>
        <translation>&amp;Disqualifizieren…</translation>
    </message>
    <message>
        <source>Show Students&apos; &amp;Names</source>
        <translation>&amp;Namen der Studierenden zeigen</translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation>&amp;Versionen…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo “%1”</source>
        <translation>&amp;Rückgängig: „%1“</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Redo “%1”</source>
        <translation>&amp;Wiederherstellen: „%1“</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln grade(s):</source>
        <translation>
            <numerusform>Das ändert %Ln Note:</numerusform>
            <numerusform>Das ändert %Ln Noten:</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>Play Again?</source>
        <translation>Neu spielen?</translation>
    </message>
    <message>
        <source>They can be played again under the new rules. Your decisions and regrades are kept, and you can undo this.</source>
        <translation>Sie können nach den neuen Regeln neu gespielt werden. Ihre Entscheidungen und Neubenotungen bleiben, und Sie können das rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Play Again</source>
        <translation>&amp;Neu spielen</translation>
    </message>
    <message>
        <source>The matches have been played again. Grades that changed: %L1.</source>
        <translation>Die Partien wurden neu gespielt. Geänderte Noten: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) will depend on the matches that are then left to play, and may change:</source>
        <translation>
            <numerusform>%Ln Note hängt von den dann noch zu spielenden Partien ab und kann sich ändern:</numerusform>
            <numerusform>%Ln Noten hängen von den dann noch zu spielenden Partien ab und können sich ändern:</numerusform>
        </translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Noten</translation>
    </message>
</context>
<context>
    <name>ringside::EntrantReview</name>
    <message>
        <source>Drop a folder of bots here, or use the buttons above.</source>
        <translation>Ziehen Sie einen Ordner mit Bots hierher oder nutzen Sie die Schaltflächen oben.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Ignored files</source>
        <translation>Ignorierte Dateien</translation>
    </message>
    <message>
        <source>Save Failing Position…</source>
        <translation>Fehlerstellung speichern…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message numerus="yes">
        <source>Review the submissions of %Ln student(s), whose grade may be wrong: %1.</source>
        <translation>
            <numerusform>Sehen Sie die Abgabe von %Ln Person durch, deren Note falsch sein könnte: %1.</numerusform>
            <numerusform>Sehen Sie die Abgaben von %Ln Personen durch, deren Note falsch sein könnte: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored Files (%L1)</source>
        <translation>Ignorierte Dateien (%L1)</translation>
    </message>
    <message>
        <source>No bots yet</source>
        <translation>Noch keine Bots</translation>
    </message>
    <message>
        <source>%1 (your decision)</source>
        <translation>%1 (Ihre Entscheidung)</translation>
    </message>
    <message>
        <source>It plays, but is graded as rejected. For a passing grade, press Undo Decision and then Mark as Passed.</source>
        <translation>Der Bot spielt, wird aber als abgelehnt benotet. Um das zu ändern, drücken Sie „Zurücknehmen“ und dann „Als bestanden markieren“.</translation>
    </message>
    <message>
        <source>There is no source code to show.</source>
        <translation>Es gibt keinen Quelltext zum Anzeigen.</translation>
    </message>
    <message>
        <source>Save Failing Position</source>
        <translation>Fehlerstellung speichern</translation>
    </message>
    <message>
        <source>It plays, but is graded as rejected. To change its grade, use Regrade on the Grades tab.</source>
        <translation>Der Bot spielt, wird aber als abgelehnt benotet. Seine Note ändern Sie mit „Neu benoten“ im Reiter „Noten“.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>The file to show</source>
        <translation>Die anzuzeigende Datei</translation>
    </message>
</context>
<context>
    <name>ringside::EntrantsPage</name>
    <message>
        <source>Add F&amp;older…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>Add F&amp;iles or Archive…</source>
        <translation>&amp;Dateien oder Archiv…</translation>
    </message>
    <message>
        <source>Add B&amp;uilt-in</source>
        <translation>E&amp;ingebauter Bot</translation>
    </message>
    <message>
        <source>Or type a path, and press Enter</source>
        <translation>Oder Pfad eingeben und Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Path of a bot or a folder of bots</source>
        <translation>Pfad eines Bots oder eines Ordners mit Bots</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Earlier Tournaments</source>
        <translation>Frühere Turniere</translation>
    </message>
    <message numerus="yes">
        <source>%Ln with warnings.</source>
        <translation>
            <numerusform>%Ln mit Warnungen.</numerusform>
            <numerusform>%Ln mit Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Add or drop a folder of bots, the submissions downloaded from your LMS (such as Canvas or Moodle), or earlier tournaments. Each bot is built and tested in a sandbox.</source>
        <translation>Fügen Sie einen Ordner mit Bots, die Abgaben von Ihrer Lernplattform (etwa Canvas oder Moodle) oder frühere Turniere hinzu, auch durch Ziehen. Jeder Bot wird in einer Sandbox gebaut und getestet.</translation>
    </message>
    <message>
        <source>Tested %v of %m</source>
        <translation>%v von %m getestet</translation>
    </message>
    <message>
        <source>Add &amp;Voting Bot…</source>
        <translation>&amp;Mehrheits-Bot…</translation>
    </message>
    <message>
        <source>Top bots to import from each tournament (0 = all)</source>
        <translation>Beste Bots, die aus jedem Turnier importiert werden (0 = alle)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bot(s) ready to play.</source>
        <translation>
            <numerusform>%Ln Bot ist spielbereit.</numerusform>
            <numerusform>%Ln Bots sind spielbereit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected. Select a rejected bot to see why.</source>
        <translation>
            <numerusform>%Ln abgelehnt. Wählen Sie ihn aus, um den Grund zu sehen.</numerusform>
            <numerusform>%Ln abgelehnt. Wählen Sie einen aus, um den Grund zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Baselines or Students?</source>
        <translation>Vergleichsbots oder Studierende?</translation>
    </message>
    <message>
        <source>Are the bots in %1 your own baselines? As guests, they play but are not graded.</source>
        <translation>Sind die Bots in %1 Ihre eigenen Vergleichsbots? Als Gäste spielen sie mit, werden aber nicht benotet.</translation>
    </message>
    <message>
        <source>Add as &amp;Guests</source>
        <translation>Als &amp;Gäste hinzufügen</translation>
    </message>
    <message>
        <source>Keep as &amp;Students</source>
        <translation>Als &amp;Studierende behalten</translation>
    </message>
</context>
<context>
    <name>ringside::EntryField</name>
    <message>
        <source>&amp;File name of each student&apos;s bot:</source>
        <translation>Dateina&amp;me des Bots jeder Person:</translation>
    </message>
    <message>
        <source>For example, player_*.c</source>
        <translation>Etwa player_*.c</translation>
    </message>
    <message>
        <source>Optional. If empty, Ringside detects which file is the bot.</source>
        <translation>Optional. Ohne Angabe ermittelt Ringside, welche Datei der Bot ist.</translation>
    </message>
    <message numerus="yes">
        <source>Matches a bot for %1 of %Ln student(s).</source>
        <translation>
            <numerusform>Passt zu einem Bot bei %1 von %Ln Person.</numerusform>
            <numerusform>Passt zu einem Bot bei %1 von %Ln Personen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match for: %1.</source>
        <translation>Keiner bei: %1.</translation>
    </message>
</context>
<context>
    <name>ringside::EnvironmentDialog</name>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Bots and games normally see only the system&apos;s programs and libraries. Choose a folder to let them use its own, such as numpy in a virtual environment. They cannot change it.</source>
        <translation>Bots und Spiele sehen sonst nur die Programme und Bibliotheken des Systems. Wählen Sie einen Ordner, damit sie dessen Inhalt nutzen können, etwa numpy in einer virtuellen Umgebung. Ändern können sie ihn nicht.</translation>
    </message>
    <message>
        <source>&amp;Virtual or conda environment:</source>
        <translation>&amp;Virtuelle oder conda-Umgebung:</translation>
    </message>
    <message>
        <source>Use the active one: %1</source>
        <translation>Die aktive verwenden: %1</translation>
    </message>
    <message>
        <source>&amp;JDK:</source>
        <translation>&amp;JDK:</translation>
    </message>
</context>
<context>
    <name>ringside::Example</name>
    <message>
        <source>Example class</source>
        <translation>Beispielkurs</translation>
    </message>
    <message>
        <source>Students&apos; C files play a rock-paper-scissors double elimination.</source>
        <translation>C-Dateien von Studierenden spielen Schere, Stein, Papier im Doppel-K.-o.</translation>
    </message>
    <message>
        <source>Example ladder</source>
        <translation>Beispielrangliste</translation>
    </message>
    <message>
        <source>Eight bots climb a Sevens ladder, round by round.</source>
        <translation>Acht Bots erklimmen Runde für Runde eine Sevens-Rangliste.</translation>
    </message>
    <message>
        <source>Example betting game</source>
        <translation>Beispiel-Wettspiel</translation>
    </message>
    <message>
        <source>C bots join and leave a game of High/Low. You can play too.</source>
        <translation>C-Bots steigen bei Hoch/Tief ein und aus. Sie können mitspielen.</translation>
    </message>
    <message>
        <source>Example custom game</source>
        <translation>Beispiel für ein eigenes Spiel</translation>
    </message>
    <message>
        <source>A short referee in Python, and five bots that play its game of stones.</source>
        <translation>Ein kurzer Schiedsrichter in Python und fünf Bots, die Steine verteilen.</translation>
    </message>
    <message>
        <source>Example Connect Four</source>
        <translation>Beispiel: Vier gewinnt</translation>
    </message>
    <message>
        <source>A game written in Python. Watch its bots, then play the best.</source>
        <translation>Ein Spiel in Python. Sehen Sie den Bots zu und fordern Sie den besten heraus.</translation>
    </message>
    <message>
        <source>Example Othello</source>
        <translation>Beispiel: Othello</translation>
    </message>
    <message>
        <source>Four bots, from weak to strong, play a round robin.</source>
        <translation>Vier Bots, von schwach bis stark, spielen jeder gegen jeden.</translation>
    </message>
    <message>
        <source>Example prisoner&apos;s dilemma</source>
        <translation>Beispiel: Gefangenendilemma</translation>
    </message>
    <message>
        <source>See why the bot that never loses does not come first.</source>
        <translation>Warum der Bot, der nie verliert, nicht Erster wird.</translation>
    </message>
</context>
<context>
    <name>ringside::ExchangePicture</name>
    <message>
        <source>To save space, this match&apos;s pictures were not saved.</source>
        <translation>Um Platz zu sparen, wurden die Bilder dieser Partie nicht gespeichert.</translation>
    </message>
    <message>
        <source>Play Again to Show the &amp;Pictures</source>
        <translation>Erneut spielen und &amp;Bilder zeigen</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
    <message>
        <source>Run One T&amp;urn</source>
        <translation>Ein &amp;Zug</translation>
    </message>
</context>
<context>
    <name>ringside::ExportDialog</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV mit Kommas</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <translation>CSV mit Semikolons und Dezimalkommas</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>&amp;Speichern unter:</translation>
    </message>
    <message>
        <source>Use &amp;aliases instead of students&apos; names</source>
        <translation>&amp;Pseudonyme statt der Namen von Studierenden</translation>
    </message>
    <message>
        <source>Results website (HTML)</source>
        <translation>Ergebnis-Website zum Veröffentlichen (HTML)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>A folder of web pages with the standings, the bracket or ladder, the crosstable and the match logs. It contains no source code, bot output, student IDs or grades. Copy it to any web server.</source>
        <translation>Ein Ordner mit Seiten für die Tabelle, den Turnierbaum oder die Rangliste, die Kreuztabelle und die Partieprotokolle. Er enthält weder Quelltext noch Bot-Ausgaben, Kennungen von Studierenden oder Noten. Kopieren Sie ihn auf einen beliebigen Webserver.</translation>
    </message>
    <message>
        <source>This already exists, and will be replaced.</source>
        <translation>Existiert bereits und wird ersetzt.</translation>
    </message>
    <message>
        <source>Con&amp;tent:</source>
        <translation>&amp;Inhalt:</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Source code, for a plagiarism checker</source>
        <translation>Quelltext, für eine Plagiatsprüfung</translation>
    </message>
    <message>
        <source>A folder for each student or group, with the files of the bot that is graded.</source>
        <translation>Ein Ordner je Person oder Gruppe, mit den Dateien des benoteten Bots.</translation>
    </message>
</context>
<context>
    <name>ringside::FigurePage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Show as table</source>
        <translation>Als Tabelle</translation>
    </message>
</context>
<context>
    <name>ringside::FrameView</name>
    <message>
        <source>The position being replayed</source>
        <translation>Die angezeigte Stellung</translation>
    </message>
    <message>
        <source>Shown only to %1.</source>
        <translation>Nur für %1 sichtbar.</translation>
    </message>
    <message>
        <source>The game&apos;s SVG cannot be drawn.</source>
        <translation>Das SVG des Spiels lässt sich nicht zeichnen.</translation>
    </message>
</context>
<context>
    <name>ringside::FunctionsDialog</name>
    <message>
        <source>Bots in One File</source>
        <translation>Bots in einer Datei</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>A&amp;ll</source>
        <translation>A&amp;lle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Use the &amp;competition&apos;s rules: 1,000 rounds, and a draw if the scores are within 50</source>
        <translation>Nach den &amp;Wettbewerbsregeln spielen: 1.000 Runden, unentschieden bis 50 Abstand</translation>
    </message>
    <message>
        <source>Choose the functions in %1 to add as bots. Those that look like bots are already selected.</source>
        <translation>Diese Funktionen aus %1 könnten spielen. Was nach einem Bot aussieht, ist angekreuzt.</translation>
    </message>
</context>
<context>
    <name>ringside::GamePage</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Your game in Python…</source>
        <translation>Ihr Spiel in Python…</translation>
    </message>
    <message>
        <source>One Python file has the rules, and calls the students&apos; functions or classes.</source>
        <translation>Eine Python-Datei enthält die Regeln und ruft die Funktionen oder Klassen der Studierenden auf.</translation>
    </message>
    <message>
        <source>Choose what the tournament is for, and the game that the bots play.</source>
        <translation>Wählen Sie den Zweck des Turniers und das Spiel, das die Bots spielen.</translation>
    </message>
    <message>
        <source>&amp;This tournament is for:</source>
        <translation>Dieses &amp;Turnier ist für:</translation>
    </message>
</context>
<context>
    <name>ringside::GradeHistogram</name>
    <message>
        <source>Distribution of the grades</source>
        <translation>Verteilung der Noten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ringside::GradebookDialog</name>
    <message>
        <source>Choose the assignment&apos;s column</source>
        <translation>Spalte der Aufgabe wählen</translation>
    </message>
    <message>
        <source>&amp;Gradebook:</source>
        <translation>&amp;Notenliste:</translation>
    </message>
    <message>
        <source>C&amp;olumn:</source>
        <translation>S&amp;palte:</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>&amp;Speichern unter:</translation>
    </message>
    <message>
        <source>Export to Gradebook</source>
        <translation>In Notenliste exportieren</translation>
    </message>
    <message>
        <source>Matching report</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Download the gradebook from your LMS (such as Canvas or Moodle), and choose it above. Ringside saves a copy with one column filled in.</source>
        <translation>Laden Sie die Notenliste von Ihrer Lernplattform (etwa Canvas oder Moodle) herunter und wählen Sie sie oben aus. Ringside speichert eine Kopie, in der eine Spalte ausgefüllt ist.</translation>
    </message>
    <message>
        <source>&amp;Replace Copy</source>
        <translation>&amp;Kopie ersetzen</translation>
    </message>
    <message>
        <source>Sa&amp;ve Copy</source>
        <translation>&amp;Kopie schreiben</translation>
    </message>
    <message>
        <source>Saved, and ready to upload: %1</source>
        <translation>Geschrieben und bereit zum Hochladen: %1</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv *.xlsx *.xls *.tsv *.txt);;All files (*)</source>
        <translation>Notenlisten (*.csv *.xlsx *.xls *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The grade that earns all the column&apos;s points. If empty, the rubric decides.</source>
        <translation>Die Note, die alle Punkte der Spalte ergibt. Wenn leer, gilt das Notenschema.</translation>
    </message>
    <message>
        <source>&amp;Full marks:</source>
        <translation>&amp;Volle Punktzahl:</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Volle Punktzahl</translation>
    </message>
</context>
<context>
    <name>ringside::GradesPanel</name>
    <message>
        <source>Grades</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Regrade…</source>
        <translation>Neu benoten…</translation>
    </message>
    <message>
        <source>Select a student to read the whole reason, or to regrade.</source>
        <translation>Wählen Sie eine Person, um die ganze Begründung zu lesen oder neu zu benoten.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Originally %1: %2</source>
        <translation>Ursprünglich %1: %2</translation>
    </message>
    <message>
        <source>Choose a Folder for the Feedback Pages</source>
        <translation>Ordner für die Feedbackseiten wählen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) written to %1.</source>
        <translation>
            <numerusform>%Ln Seite nach %1 geschrieben.</numerusform>
            <numerusform>%Ln Seiten nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export to Gradebook…</source>
        <translation>In Notenliste exportieren…</translation>
    </message>
    <message>
        <source>Export Feedback…</source>
        <translation>Feedback exportieren…</translation>
    </message>
    <message>
        <source>Edit Rubric…</source>
        <translation>Notenschema…</translation>
    </message>
    <message>
        <source>Changes the selected student&apos;s grade after an appeal or a late fix. Not available while the tournament is running.</source>
        <translation>Ändert die Note der gewählten Person nach einem Einspruch oder einer Nachbesserung. Nicht möglich, während das Turnier läuft.</translation>
    </message>
    <message>
        <source>Import Groups…</source>
        <translation>Gruppen importieren…</translation>
    </message>
    <message>
        <source>Gives each group&apos;s grade to all its members. Choose a CSV file with a row for each student and a &quot;Group&quot; column.</source>
        <translation>Gibt allen Mitgliedern einer Gruppe deren Note. Wählen Sie eine CSV-Datei mit einer Zeile je Person und einer Spalte „Gruppe“.</translation>
    </message>
    <message>
        <source>The grades appear once the bots have been tested.</source>
        <translation>Die Noten erscheinen, sobald die Bots getestet sind.</translation>
    </message>
    <message>
        <source>These grades are not final until the rounds that affect them have been played.</source>
        <translation>Diese Noten sind erst endgültig, wenn die dafür maßgeblichen Runden gespielt sind.</translation>
    </message>
    <message>
        <source>Choose the Group Roster</source>
        <translation>Gruppenliste wählen</translation>
    </message>
    <message>
        <source>Opponents are shown by alias, as set in the View menu.</source>
        <translation>Gegner erscheinen unter Pseudonym, wie im Menü „Ansicht“ eingestellt.</translation>
    </message>
    <message>
        <source>Opponents are shown by their bots&apos; names. You can turn on aliases in the View menu.</source>
        <translation>Gegner erscheinen unter den Namen ihrer Bots. Pseudonyme bietet das Menü „Ansicht“.</translation>
    </message>
    <message>
        <source>Play More for Close Grades…</source>
        <translation>Mehr Partien für knappe Noten…</translation>
    </message>
    <message>
        <source>Close Grades</source>
        <translation>Knappe Noten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) could be due to luck.</source>
        <translation>
            <numerusform>%Ln Note könnte am Zufall liegen.</numerusform>
            <numerusform>%Ln Noten könnten am Zufall liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>More matches can raise or lower them, and change no rank.</source>
        <translation>Weitere Partien können sie heben oder senken. Die Rangfolge ändert sich nicht.</translation>
    </message>
    <message>
        <source>Rosters (*.csv *.xlsx *.tsv *.txt);;All files (*)</source>
        <translation>Gruppenlisten (*.csv *.xlsx *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Extra matches for each of those students (%L1 in all):</source>
        <translation>Zusätzliche Partien für jeden dieser Studierenden (insgesamt %L1):</translation>
    </message>
    <message>
        <source>Grades that changed: %L1. Grades that are still close: %L2.</source>
        <translation>Geänderte Noten: %L1. Weiterhin knappe Noten: %L2.</translation>
    </message>
</context>
<context>
    <name>ringside::GridPanel</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Einer gegen alle</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against the column&apos;s. Columns are numbered like the rows.</source>
        <translation>Jede Zelle zeigt den Punktanteil der Zeile gegen die Spalte in Prozent. Die Spalten sind wie die Zeilen nummeriert.</translation>
    </message>
    <message>
        <source>Each bot&apos;s opponent in each round. Ties are broken by Buchholz score: the total points of a bot&apos;s opponents.</source>
        <translation>Wer in welcher Runde auf wen traf. Bei Punktgleichheit entscheidet Buchholz: die Punkte der Gegner.</translation>
    </message>
    <message>
        <source>The first bot plays each of these opponents.</source>
        <translation>Der erste Bot spielt gegen jeden dieser Gegner.</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Each bot&apos;s opponent in each round.</source>
        <translation>Der Gegner jedes Bots in jeder Runde.</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against that baseline.</source>
        <translation>Jede Zelle zeigt, wie viel Prozent der Punkte der Bot der Zeile gegen diesen Vergleichsbot geholt hat.</translation>
    </message>
    <message>
        <source>This stage begins once the one before it has ended.</source>
        <translation>Diese Phase beginnt, sobald die vorige beendet ist.</translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation>Vergleichsbots</translation>
    </message>
    <message>
        <source>Extra matches are included, but do not change the order.</source>
        <translation>Zusätzliche Partien sind enthalten, ändern aber die Reihenfolge nicht.</translation>
    </message>
</context>
<context>
    <name>ringside::HighLowPainter</name>
    <message>
        <source>forfeit</source>
        <translation>Verstoß</translation>
    </message>
    <message>
        <source>out</source>
        <translation>raus</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>High: nobody</source>
        <translation>Hoch: niemand</translation>
    </message>
    <message>
        <source>Low: nobody</source>
        <translation>Tief: niemand</translation>
    </message>
    <message>
        <source>High: %1 wins %2</source>
        <translation>Hoch: %1 gewinnt %2</translation>
    </message>
    <message>
        <source>Low: %1 wins %2</source>
        <translation>Tief: %1 gewinnt %2</translation>
    </message>
    <message>
        <source>Before game 1</source>
        <translation>Vor Spiel 1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Weniger als 2 Spieler</translation>
    </message>
    <message>
        <source>plays</source>
        <translation>spielt</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>low</source>
        <translation>tief</translation>
    </message>
    <message>
        <source>%1
Number %2: %3
Score %4 (%5) %6</source>
        <translation>%1
Zahl %2: %3
Punktzahl %4 (%5) %6</translation>
    </message>
    <message>
        <source>Pot</source>
        <translation>Topf</translation>
    </message>
    <message>
        <source>Votes: %1</source>
        <translation>Stimmen: %1</translation>
    </message>
    <message>
        <source>next number</source>
        <translation>nächste Zahl</translation>
    </message>
</context>
<context>
    <name>ringside::HighLowPicture</name>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>Run One &amp;Game</source>
        <translation>Ein Spie&amp;l</translation>
    </message>
</context>
<context>
    <name>ringside::IntervalPlot</name>
    <message>
        <source>To see these figures as a table, select &quot;Show as table&quot;.</source>
        <translation>Um diese Zahlen als Tabelle zu sehen, wählen Sie „Als Tabelle“.</translation>
    </message>
</context>
<context>
    <name>ringside::KitDialog</name>
    <message>
        <source>Kit for Contestants</source>
        <translation>Paket für Teilnehmende</translation>
    </message>
    <message>
        <source>A folder with the rules and the game, for practice. It has no rubric, no random seed and no contestant&apos;s bot.</source>
        <translation>Ein Ordner mit den Regeln und dem Spiel, zum Üben. Er enthält kein Notenschema, keinen Startwert und keine Bots von Teilnehmenden.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>&amp;Speichern unter:</translation>
    </message>
</context>
<context>
    <name>ringside::LadderPanel</name>
    <message>
        <source>Play More Rounds</source>
        <translation>Weitere Runden</translation>
    </message>
    <message>
        <source>Rounds to add</source>
        <translation>Zusätzliche Runden</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Abmelden…</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
    <message>
        <source>Add or Update Bots</source>
        <translation>Bots hinzufügen/ersetzen</translation>
    </message>
    <message>
        <source>Available between rounds. A new bot joins at the bottom, and an existing one is updated to the new version.</source>
        <translation>Zwischen den Runden möglich. Ein neuer Bot steigt unten ein, ein vorhandener wird auf die neue Version aktualisiert.</translation>
    </message>
    <message>
        <source>Available between rounds. Removes the selected bot from the ladder.</source>
        <translation>Zwischen den Runden möglich. Entfernt den gewählten Bot aus der Rangliste.</translation>
    </message>
</context>
<context>
    <name>ringside::LadderView</name>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>The standings show the same figures as a table.</source>
        <translation>Dieselben Zahlen stehen in der Tabelle.</translation>
    </message>
    <message>
        <source>Too few bots can play. The Bots tab shows why.</source>
        <translation>Zu wenige Bots können spielen. Der Reiter Bots nennt den Grund.</translation>
    </message>
    <message>
        <source>The ladder appears once the bots are built.</source>
        <translation>Die Rangliste erscheint, sobald die Bots gebaut sind.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Won ÷ expected</source>
        <translation>Siege ÷ erwartet</translation>
    </message>
</context>
<context>
    <name>ringside::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;System Default</source>
        <translation>Wie das &amp;System</translation>
    </message>
</context>
<context>
    <name>ringside::MainWindow</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Tournament…</source>
        <translation>&amp;Neues Turnier…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>New &amp;Bot…</source>
        <translation>Neuer B&amp;ot…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Nach %1 exportiert</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Tournament</source>
        <translation>&amp;Turnier</translation>
    </message>
    <message>
        <source>Replace the Re&amp;feree…</source>
        <translation>S&amp;chiedsrichter ersetzen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Ringside</source>
        <translation>Über &amp;Ringside</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Open a Tournament</source>
        <translation>Turnier öffnen</translation>
    </message>
    <message>
        <source>Ringside tournaments (*.ringside);;All files (*)</source>
        <translation>Ringside-Turniere (*.ringside);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 – Ringside</source>
        <translation>%1 – Ringside</translation>
    </message>
    <message>
        <source>Ringside</source>
        <translation>Ringside</translation>
    </message>
    <message>
        <source>New Tournament with the &amp;Same Bots…</source>
        <translation>Neues Turnier mit &amp;denselben Bots…</translation>
    </message>
    <message>
        <source>Run Op&amp;tions…</source>
        <translation>Aus&amp;führungsoptionen…</translation>
    </message>
    <message>
        <source>&amp;Verify Results…</source>
        <translation>Ergebnisse &amp;verifizieren…</translation>
    </message>
    <message>
        <source>Practice Match &amp;with These Rules…</source>
        <translation>Übungspartie mit diesen Re&amp;geln…</translation>
    </message>
    <message>
        <source>Use &amp;Aliases When Presenting and Exporting</source>
        <translation>&amp;Pseudonyme beim Präsentieren und Exportieren</translation>
    </message>
    <message>
        <source>Replace the &amp;Game…</source>
        <translation>&amp;Spiel ersetzen…</translation>
    </message>
    <message>
        <source>New &amp;Game…</source>
        <translation>Neues S&amp;piel…</translation>
    </message>
    <message>
        <source>&amp;Environment…</source>
        <translation>&amp;Umgebung…</translation>
    </message>
    <message>
        <source>Play Against the &amp;Leader…</source>
        <translation>Gegen den &amp;Führenden spielen…</translation>
    </message>
    <message>
        <source>Matches Waiting for a &amp;Decision…</source>
        <translation>Partien, die auf eine &amp;Entscheidung warten…</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Ringside tournaments (*.ringside)</source>
        <translation>Ringside-Turniere (*.ringside)</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>Kopie als %1 gespeichert</translation>
    </message>
    <message>
        <source>Save a Cop&amp;y…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>&amp;Grades</source>
        <translation>&amp;Noten</translation>
    </message>
    <message>
        <source>Export a &amp;Kit for Contestants…</source>
        <translation>&amp;Paket für Teilnehmende exportieren…</translation>
    </message>
    <message>
        <source>Play This Match with a Mended &amp;Bot…</source>
        <translation>Diese Partie mit einem korrigierten &amp;Bot spielen…</translation>
    </message>
</context>
<context>
    <name>ringside::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Search (press Enter)</source>
        <translation>Suchen, dann Eingabetaste</translation>
    </message>
</context>
<context>
    <name>ringside::MatchMenu</name>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>no winner</source>
        <translation>kein Sieger</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
    <message>
        <source>All %1 are in the Matches tab</source>
        <translation>Alle %1 stehen im Reiter „Partien“</translation>
    </message>
</context>
<context>
    <name>ringside::MatchPanel</name>
    <message>
        <source>Back to the &amp;Live Match</source>
        <translation>Zurück zur Li&amp;ve-Partie</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>There are no moves to show.</source>
        <translation>Es gibt keine Züge zum Anzeigen.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punktzahlen</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
    <message>
        <source>No match has been played yet.</source>
        <translation>Es wurde noch keine Partie gespielt.</translation>
    </message>
    <message>
        <source>Select a match to replay it.</source>
        <translation>Wählen Sie eine Partie, um sie wiederzugeben.</translation>
    </message>
    <message>
        <source>Press Run to begin.</source>
        <translation>Drücken Sie „Start“, um zu beginnen.</translation>
    </message>
    <message>
        <source>Live: match %1</source>
        <translation>Live: Partie %1</translation>
    </message>
    <message>
        <source>The bots printed nothing.</source>
        <translation>Die Bots haben nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Match log</source>
        <translation>Protokoll der Partie</translation>
    </message>
    <message>
        <source>Bot output</source>
        <translation>Bot-Ausgaben</translation>
    </message>
    <message>
        <source>Playthrough %1 of %2</source>
        <translation>Anlauf %1 von %2</translation>
    </message>
    <message>
        <source>Bot output is shown when the match ends.</source>
        <translation>Die Ausgaben der Bots erscheinen nach dem Ende der Partie.</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Dieser Zug</translation>
    </message>
    <message>
        <source>Nothing was printed in this turn, and no move took as long as 1 ms.</source>
        <translation>In diesem Zug wurde nichts ausgegeben, und keine Antwort dauerte 1 ms oder länger.</translation>
    </message>
    <message>
        <source>Live. The others&apos; secrets are hidden from you.</source>
        <translation>Live. Die Geheimnisse der anderen bleiben Ihnen verborgen.</translation>
    </message>
    <message>
        <source>All output (none)</source>
        <translation>Ausgabe (keine)</translation>
    </message>
    <message>
        <source>All output</source>
        <translation>Ausgabe</translation>
    </message>
</context>
<context>
    <name>ringside::MatchShow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>ringside::MendedMatchDialog</name>
    <message>
        <source>Match %1 with a Mended Bot</source>
        <translation>Partie %1 mit einem korrigierten Bot</translation>
    </message>
    <message>
        <source>The mended bot meets the same opponents with the same deal, and again whenever you save it. The tournament does not change.</source>
        <translation>Der korrigierte Bot trifft bei gleicher Verteilung auf dieselben Gegner, und erneut, sooft Sie ihn speichern. Das Turnier ändert sich nicht.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;In place of:</source>
        <translation>An &amp;Stelle von:</translation>
    </message>
    <message>
        <source>&amp;Mended bot:</source>
        <translation>&amp;Korrigierter Bot:</translation>
    </message>
</context>
<context>
    <name>ringside::Messages</name>
    <message>
        <source>Ringside</source>
        <translation>Ringside</translation>
    </message>
    <message>
        <source>About Ringside</source>
        <translation>Über Ringside</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;A tournament manager for game-playing programs.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;Eine Turnierverwaltung für spielende Programme.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Without the sandbox, bots have full access to your files and network.</source>
        <translation>Ohne Sandbox haben Bots vollen Zugriff auf Ihre Dateien und das Netzwerk.</translation>
    </message>
    <message>
        <source>Run &amp;Without Sandbox</source>
        <translation>&amp;Ohne Sandbox ausführen</translation>
    </message>
</context>
<context>
    <name>ringside::NewBotDialog</name>
    <message>
        <source>New Bot</source>
        <translation>Neuer Bot</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>S&amp;piel:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>The bot is named after this folder.</source>
        <translation>Der Name des Ordners wird zum Namen des Bots.</translation>
    </message>
    <message>
        <source>Created: %1
The bot is ready to play. Change it in your editor, and try it with File &gt; Practice Match.</source>
        <translation>Erstellt: %1
Der Bot ist spielbereit. Ändern Sie ihn in Ihrem Editor und probieren Sie ihn mit Datei &gt; Übungspartie aus.</translation>
    </message>
</context>
<context>
    <name>ringside::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Creates tic-tac-toe in Python, with a baseline and a starter bot. Change it into your own game.</source>
        <translation>Erstellt Tic-Tac-Toe in Python, mit einem Vergleichsbot und einer Bot-Vorlage. Machen Sie daraus Ihr eigenes Spiel.</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>&amp;Try It…</source>
        <translation>&amp;Ausprobieren…</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Created: %1
The game is ready to play. Change it in your editor; the manual explains how.</source>
        <translation>Erstellt: %1
Das Spiel ist spielbereit. Ändern Sie es in Ihrem Editor; das Handbuch erklärt, wie.</translation>
    </message>
</context>
<context>
    <name>ringside::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>ringside::PictureFile</name>
    <message>
        <source>Current Replay Position</source>
        <translation>Der angezeigte Zug</translation>
    </message>
    <message>
        <source>There is not enough memory for a PNG. Save the image as SVG or PDF.</source>
        <translation>Für ein PNG reicht der Speicher nicht. Speichern Sie das Bild als SVG oder PDF.</translation>
    </message>
    <message>
        <source>The file name must end with .svg, .png or .pdf.</source>
        <translation>Der Name eines Bildes muss auf .svg, .png oder .pdf enden.</translation>
    </message>
</context>
<context>
    <name>ringside::PictureMenu</name>
    <message>
        <source>Save &amp;Image</source>
        <translation>Bild &amp;speichern</translation>
    </message>
    <message>
        <source>Save Image</source>
        <translation>Bild speichern</translation>
    </message>
</context>
<context>
    <name>ringside::PlayerDialog</name>
    <message>
        <source>Why it cannot play</source>
        <translation>Warum der Bot nicht spielen kann</translation>
    </message>
    <message>
        <source>F&amp;irst:</source>
        <translation>E&amp;rster:</translation>
    </message>
    <message>
        <source>&amp;Player:</source>
        <translation>&amp;Spieler:</translation>
    </message>
    <message>
        <source>&amp;Second:</source>
        <translation>&amp;Zweiter:</translation>
    </message>
    <message>
        <source>&amp;Third:</source>
        <translation>&amp;Dritter:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>A &amp;voting bot made of three bots</source>
        <translation>Ein &amp;Mehrheits-Bot aus drei Bots</translation>
    </message>
    <message>
        <source>Add a Voting Bot</source>
        <translation>Mehrheits-Bot hinzufügen</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>All three bots are asked for every move, and the majority choice is played. If all three disagree, the first one decides.</source>
        <translation>Alle drei Bots werden nach jedem Zug gefragt, und die Mehrheit entscheidet. Sind alle drei uneins, entscheidet der erste.</translation>
    </message>
    <message>
        <source>The player joins at the next game, for the rest of this match. Choose &quot;human&quot; to play yourself.</source>
        <translation>Er steigt zum nächsten Spiel ein, für den Rest dieser Partie. Wählen Sie „human“, um selbst zu spielen.</translation>
    </message>
</context>
<context>
    <name>ringside::PointsBoard</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktzahl</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeDialog</name>
    <message>
        <source>Seat &amp;%1:</source>
        <translation>Sitz &amp;%1:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Practice Match: %1</source>
        <translation>Übungspartie: %1</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>Jedes Mal ein neuer</translation>
    </message>
    <message>
        <source>Player&amp;s:</source>
        <translation>S&amp;pieler:</translation>
    </message>
    <message>
        <source>Random s&amp;eed:</source>
        <translation>Start&amp;wert:</translation>
    </message>
    <message>
        <source>The random seed must be a whole number from 0 to %1.</source>
        <translation>Der Startwert muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>Random seed: %1.</source>
        <translation>Startwert %1.</translation>
    </message>
    <message>
        <source>Find the line where C or C++ &amp;crashes</source>
        <translation>Die Zeile finden, in der C oder C++ &amp;abstürzt</translation>
    </message>
    <message>
        <source>Play &amp;again when a bot is saved</source>
        <translation>&amp;Erneut spielen, wenn ein Bot gespeichert wird</translation>
    </message>
    <message>
        <source>Builds with sanitizers, which makes the bot slower.</source>
        <translation>Baut mit Sanitizern, wodurch der Bot langsamer wird.</translation>
    </message>
    <message>
        <source>With the same deal, so that you see what your change has done.</source>
        <translation>Mit derselben Verteilung, damit Sie sehen, was Ihre Änderung bewirkt.</translation>
    </message>
    <message>
        <source>Other &amp;Game</source>
        <translation>&amp;Anderes Spiel</translation>
    </message>
    <message>
        <source>Is My &amp;New Version Better?</source>
        <translation>Ist meine &amp;neue Version besser?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1, as played at %2</source>
        <translation>%1, wie um %2 gespielt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Played again with the same deal.</source>
        <translation>Mit derselben Verteilung erneut gespielt.</translation>
    </message>
    <message>
        <source>Every move is the same as before.</source>
        <translation>Alle Züge sind dieselben wie zuvor.</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeMenu</name>
    <message>
        <source>Practice &amp;Match</source>
        <translation>Übungs&amp;partie</translation>
    </message>
    <message>
        <source>From a &amp;Kit, or Your Own Game…</source>
        <translation>Aus einem &amp;Paket oder mit eigenem Spiel…</translation>
    </message>
    <message>
        <source>Choose rules.json or a Python Game</source>
        <translation>rules.json oder ein Python-Spiel wählen</translation>
    </message>
    <message>
        <source>Rules and games (*.json *.py);;All files (*)</source>
        <translation>Regeln und Spiele (*.json *.py);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeStage</name>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Choose the bots and press Play. The match is not saved.</source>
        <translation>Wählen Sie die Bots und drücken Sie „Spielen“. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Spielt…</translation>
    </message>
</context>
<context>
    <name>ringside::Presentation</name>
    <message>
        <source>Aliases (A)</source>
        <translation>Pseudonyme (A)</translation>
    </message>
    <message>
        <source>One match (S)</source>
        <translation>Eine Partie (S)</translation>
    </message>
    <message>
        <source>%1 at a time (S)</source>
        <translation>Je 1 %1 (S)</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Spielt…</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>%1: %2 beats %3</source>
        <translation>%1: %2 schlägt %3</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: %2 gewinnt</translation>
    </message>
    <message>
        <source>%1: nobody wins</source>
        <translation>%1: niemand gewinnt</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No winner yet</source>
        <translation>Noch kein Sieger</translation>
    </message>
    <message>
        <source>What the Space key reveals</source>
        <translation>Was die Leertaste zeigt</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>going on: %1</source>
        <translation>weiter: %1</translation>
    </message>
    <message>
        <source>%1 against %2, %3–%4</source>
        <translation>%1 gegen %2, %3–%4</translation>
    </message>
    <message>
        <source>%1 beats %2, %3–%4</source>
        <translation>%1 schlägt %2, %3–%4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
    <message>
        <source>No match has been shown yet</source>
        <translation>Es wurde noch keine Partie gezeigt</translation>
    </message>
    <message>
        <source>%1: after %2</source>
        <translation>%1: nach %2</translation>
    </message>
    <message>
        <source>Space: skip to the end, then go on    P: pause    Arrows: step    + and −: speed    Backspace: back</source>
        <translation>Leertaste: zum Ende, dann weiter    P: Pause    Pfeile: Schritt    + und −: Tempo    Rücktaste: zurück</translation>
    </message>
    <message>
        <source>Space: next result    Enter: watch the next match    M: watch an earlier one    Backspace: back    Home, End: first and latest round    Escape: leave</source>
        <translation>Leertaste: nächstes Ergebnis    Eingabe: nächste Partie ansehen    M: eine frühere    Rücktaste: zurück    Pos1, Ende: erste und neueste Runde    Esc: verlassen</translation>
    </message>
    <message>
        <source>It is a person&apos;s move. Press Escape to make it.</source>
        <translation>Ein Mensch ist am Zug. Drücken Sie Esc, um zu ziehen.</translation>
    </message>
    <message>
        <source>Tied for first place</source>
        <translation>Gleichauf auf dem ersten Rang</translation>
    </message>
</context>
<context>
    <name>ringside::PromptBar</name>
    <message>
        <source>Paused.</source>
        <translation>Pausiert.</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>Warten auf die anderen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Leave the Match</source>
        <translation>Partie verlassen</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>For a lecture: also shows what a bot in your seat would not see.</source>
        <translation>Für eine Vorlesung: zeigt auch, was ein Bot auf Ihrem Sitz nicht sähe.</translation>
    </message>
    <message>
        <source>You forfeit this match. At a larger table, the others play on.</source>
        <translation>Sie verlieren diese Partie. An einem größeren Tisch spielen die anderen weiter.</translation>
    </message>
</context>
<context>
    <name>ringside::PythonGamePage</name>
    <message>
        <source>Python files (*.py)</source>
        <translation>Python-Dateien (*.py)</translation>
    </message>
    <message>
        <source>Python game</source>
        <translation>Python-Spiel</translation>
    </message>
    <message>
        <source>The game&apos;s rules, or why it does not work</source>
        <translation>Die Regeln des Spiels, oder warum es nicht funktioniert</translation>
    </message>
    <message>
        <source>To start from a working game, use File &gt; New Game.</source>
        <translation>Ein fertiges Spiel als Ausgangspunkt erhalten Sie mit Datei &gt; Neues Spiel.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>Game &amp;file:</source>
        <translation>Spiel&amp;datei:</translation>
    </message>
    <message>
        <source>The test match failed.</source>
        <translation>Die Testpartie ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>Das Spiel konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>This game comes with Ringside. It is written in Python, as your own can be.</source>
        <translation>Dieses Spiel gehört zu Ringside. Es ist in Python geschrieben, wie es auch Ihr eigenes sein kann.</translation>
    </message>
    <message>
        <source>Choose or drop your game&apos;s .py file, or its folder. Ringside tries it in a sandbox.</source>
        <translation>Wählen Sie die .py-Datei oder den Ordner Ihres Spiels, oder ziehen Sie sie hierher. Ringside testet das Spiel in einer Sandbox.</translation>
    </message>
    <message>
        <source>Bots per match: %1
Built-in bots: %2</source>
        <translation>Bots je Partie: %1
Eingebaute Bots: %2</translation>
    </message>
    <message>
        <source>With no built-in bots, there is no test match. Add bots on the next page.</source>
        <translation>Ohne eingebaute Bots gibt es keine Testpartie. Fügen Sie auf der nächsten Seite Bots hinzu.</translation>
    </message>
    <message>
        <source>Playing a test match…</source>
        <translation>Testpartie läuft…</translation>
    </message>
    <message>
        <source>Test match: %1</source>
        <translation>Testpartie: %1</translation>
    </message>
</context>
<context>
    <name>ringside::RecordDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Select a row to read all of it.</source>
        <translation>Wählen Sie eine Zeile, um sie ganz zu lesen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ringside::RefereeDialog</name>
    <message>
        <source>Replace the Referee</source>
        <translation>Schiedsrichter ersetzen</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The referee&apos;s files are loaded again. Matches already played keep their results.</source>
        <translation>Seine Dateien werden neu eingelesen. Bereits gespielte Partien bleiben gültig.</translation>
    </message>
</context>
<context>
    <name>ringside::RefereeForm</name>
    <message>
        <source>Referee options</source>
        <translation>Optionen des Schiedsrichters</translation>
    </message>
    <message>
        <source>Referee f&amp;older:</source>
        <translation>&amp;Ordner des Schiedsrichters:</translation>
    </message>
</context>
<context>
    <name>ringside::RefereePage</name>
    <message>
        <source>Referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Choose the referee&apos;s folder, and enter the command that starts it, such as &quot;java -jar referee.jar -p1 {p1} -p2 {p2}&quot;, or &quot;python3 referee.py&quot; with the relay protocol. The manual explains how to write a referee.</source>
        <translation>Wählen Sie seinen Ordner und den Befehl, der ihn dort startet: „java -jar referee.jar -p1 {p1} -p2 {p2}“ oder „python3 referee.py“ mit dem Protokoll relay. Das Handbuch erklärt, wie man einen schreibt.</translation>
    </message>
    <message>
        <source>Play a &amp;Test Match…</source>
        <translation>Test&amp;partie spielen…</translation>
    </message>
</context>
<context>
    <name>ringside::RefereePicture</name>
    <message>
        <source>The line being replayed</source>
        <translation>Die angezeigte Zeile</translation>
    </message>
</context>
<context>
    <name>ringside::RegradeDialog</name>
    <message>
        <source>Regrade</source>
        <translation>Neu benoten</translation>
    </message>
    <message>
        <source>&amp;Regrade</source>
        <translation>&amp;Neu benoten</translation>
    </message>
    <message>
        <source>A replacement &amp;bot:</source>
        <translation>Ein &amp;Ersatz-Bot:</translation>
    </message>
    <message>
        <source>Or a new &amp;grade:</source>
        <translation>Oder eine neue No&amp;te:</translation>
    </message>
    <message>
        <source>Re&amp;ason:</source>
        <translation>&amp;Begründung:</translation>
    </message>
    <message>
        <source>The new grade</source>
        <translation>Die neue Note</translation>
    </message>
    <message>
        <source>%1 has no grade</source>
        <translation>%1 hat keine Note</translation>
    </message>
    <message>
        <source>Current grade for %1: %2</source>
        <translation>Aktuelle Note für %1: %2</translation>
    </message>
    <message>
        <source>A replacement bot that passes its tests earns the grade for a working bot.</source>
        <translation>Ein Ersatzbot, der seine Tests besteht, erhält die Note für einen funktionierenden Bot.</translation>
    </message>
    <message>
        <source>A replacement bot plays the baselines, and its grade counts if it is higher.</source>
        <translation>Ein Ersatzbot spielt gegen die Vergleichsbots, und seine Note zählt, wenn sie besser ist.</translation>
    </message>
    <message>
        <source>Match results and other students&apos; grades do not change.</source>
        <translation>Ergebnisse und die Noten der anderen ändern sich nicht.</translation>
    </message>
</context>
<context>
    <name>ringside::ReplaceGameDialog</name>
    <message>
        <source>Replace the Game</source>
        <translation>Spiel ersetzen</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <translation>Python-Dateien (*.py)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The game&apos;s files are loaded again. Matches already played keep their results.</source>
        <translation>Die Dateien des Spiels werden neu geladen. Bereits gespielte Partien behalten ihr Ergebnis.</translation>
    </message>
    <message>
        <source>Game &amp;file:</source>
        <translation>Spiel&amp;datei:</translation>
    </message>
</context>
<context>
    <name>ringside::ReplayBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play or pause the replay</source>
        <translation>Wiedergabe starten oder anhalten</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Position in der Partie</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Tempo der Wiedergabe</translation>
    </message>
</context>
<context>
    <name>ringside::ReportTable</name>
    <message>
        <source>Sorting and filtering</source>
        <translation>Sortieren und Filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtern</translation>
    </message>
    <message>
        <source>No rows match the filter.</source>
        <translation>Keine Zeile enthält diesen Text.</translation>
    </message>
</context>
<context>
    <name>ringside::ResultGrid</name>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>Niederl.: %1</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 gewann</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verlor</translation>
    </message>
    <message>
        <source>%1 against %2: won %3, drawn %4, lost %5</source>
        <translation>%1 gegen %2: %3 gewonnen, %4 remis, %5 verloren</translation>
    </message>
    <message>
        <source>Forfeited to %1</source>
        <translation>Verstoß (gegen %1)</translation>
    </message>
    <message>
        <source>Drew with %1</source>
        <translation>Remis: %1</translation>
    </message>
    <message>
        <source>Share of points</source>
        <translation>Sein Anteil</translation>
    </message>
    <message>
        <source>Elo lead</source>
        <translation>Sein Elo-Vorsprung</translation>
    </message>
</context>
<context>
    <name>ringside::RpsPicture</name>
    <message>
        <source>The round being replayed</source>
        <translation>Die angezeigte Runde</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
</context>
<context>
    <name>ringside::RubricDialog</name>
    <message>
        <source>Grading rubric</source>
        <translation>Notenschema</translation>
    </message>
    <message>
        <source>Changes do not affect match results</source>
        <translation>Änderungen wirken sich nicht auf die Partien aus</translation>
    </message>
    <message>
        <source>Students: %1. Average grade: %2. Close grades: %3. Grades that would change: %4.</source>
        <translation>Studierende: %1. Durchschnittsnote: %2. Knappe Noten: %3. Noten, die sich ändern würden: %4.</translation>
    </message>
</context>
<context>
    <name>ringside::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Saved in the history</source>
        <translation>Wird im Verlauf gespeichert</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>&amp;Modus:</translation>
    </message>
    <message>
        <source>Random s&amp;eed:</source>
        <translation>Start&amp;wert:</translation>
    </message>
    <message>
        <source>Re&amp;ason:</source>
        <translation>&amp;Begründung:</translation>
    </message>
    <message>
        <source>If a change would void the matches that have been played, you are asked first.</source>
        <translation>Würde eine Änderung gespielte Partien ungültig machen, werden Sie vorher gefragt.</translation>
    </message>
    <message>
        <source>The random seed must be a whole number from 0 to %1.</source>
        <translation>Der Startwert muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>Stop the tournament to change its rules.</source>
        <translation>Halten Sie das Turnier an, um seine Regeln zu ändern.</translation>
    </message>
    <message>
        <source>Nothing has been played yet, so you can change anything.</source>
        <translation>Es wurde noch nichts gespielt, Sie können also alles ändern.</translation>
    </message>
    <message>
        <source>Changes apply from the next round. Earlier rounds keep their results.</source>
        <translation>Änderungen gelten ab der nächsten Runde. Frühere Runden behalten ihre Ergebnisse.</translation>
    </message>
</context>
<context>
    <name>ringside::RulesPage</name>
    <message>
        <source>Format and rules</source>
        <translation>Modus und Regeln</translation>
    </message>
    <message>
        <source>The defaults are the usual rules of this game.</source>
        <translation>Voreingestellt sind die üblichen Regeln dieses Spiels.</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>&amp;Modus:</translation>
    </message>
    <message>
        <source>&amp;Load Rules</source>
        <translation>Regeln &amp;laden</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>Aus einer &amp;Datei…</translation>
    </message>
    <message>
        <source>Load Rules</source>
        <translation>Regeln laden</translation>
    </message>
    <message>
        <source>Rules (*.json);;All files (*)</source>
        <translation>Regeln (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 contains rules for %2, not %3.</source>
        <translation>%1 enthält Regeln für %2, nicht für %3.</translation>
    </message>
    <message>
        <source>These rules give the bot&apos;s file name as %1. To use it, go back and enter it on the Bots page.</source>
        <translation>Diese Regeln geben %1 als Dateinamen des Bots an. Um ihn zu verwenden, gehen Sie zurück und geben Sie ihn auf der Seite Bots ein.</translation>
    </message>
</context>
<context>
    <name>ringside::RulingBar</name>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message numerus="yes">
        <source>Use for All %Ln Student(s)</source>
        <translation>
            <numerusform>Für %Ln Person verwenden</numerusform>
            <numerusform>Für alle %Ln Personen verwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade This Bot</source>
        <translation>Diesen benoten</translation>
    </message>
    <message>
        <source>Allow to Play</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>The bot plays. If it failed its tests, it is still graded as failed.</source>
        <translation>Der Bot spielt. Hat er die Tests nicht bestanden, wird er trotzdem so benotet.</translation>
    </message>
    <message>
        <source>Mark as Passed</source>
        <translation>Als bestanden markieren</translation>
    </message>
    <message>
        <source>The bot plays, and is graded as if it had passed its tests.</source>
        <translation>Der Bot spielt und wird benotet, als hätte er die Tests bestanden.</translation>
    </message>
    <message>
        <source>The bot does not play, and gets the grade for submitting.</source>
        <translation>Der Bot spielt nicht und erhält die Note für die Abgabe.</translation>
    </message>
    <message>
        <source>Undo Decision</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Removes your decision, so that the test results apply again.</source>
        <translation>Nimmt Ihre Entscheidung zurück, sodass wieder die Testergebnisse gelten.</translation>
    </message>
    <message>
        <source>This student has several bots. Only one is graded.</source>
        <translation>Diese Person hat mehrere Bots, und einer wird benotet.</translation>
    </message>
    <message>
        <source>A guest plays, but is not graded.</source>
        <translation>Ein Gast spielt mit, erhält aber keine Note.</translation>
    </message>
    <message>
        <source>The attempt and bot to grade</source>
        <translation>Zu benotender Versuch und Bot</translation>
    </message>
    <message>
        <source>Grades the file with this name for every student whose bots have the same file names.</source>
        <translation>Benotet die Datei dieses Namens bei allen, deren Bots dieselben Dateinamen haben.</translation>
    </message>
</context>
<context>
    <name>ringside::RunBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>Präse&amp;ntieren</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Volles Tempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Run One &amp;Match</source>
        <translation>Eine Part&amp;ie</translation>
    </message>
    <message>
        <source>Add Play&amp;er…</source>
        <translation>Spi&amp;eler hinzufügen…</translation>
    </message>
    <message>
        <source>Tournament speed</source>
        <translation>Tempo des Turniers</translation>
    </message>
    <message>
        <source>Slows the tournament down for an audience. It does not affect the results.</source>
        <translation>Verlangsamt das Turnier für ein Publikum. Ergebnisse ändert das nie.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
    <message>
        <source>The match ended before %1 could join.</source>
        <translation>Die Partie endete, bevor %1 einsteigen konnte.</translation>
    </message>
</context>
<context>
    <name>ringside::RunOptionsDialog</name>
    <message>
        <source>On &amp;this computer</source>
        <translation>Auf &amp;diesem Rechner</translation>
    </message>
    <message>
        <source>On a &amp;Slurm cluster</source>
        <translation>Auf einem &amp;Slurm-Cluster</translation>
    </message>
    <message>
        <source>Options for s&amp;batch:</source>
        <translation>Optionen für s&amp;batch:</translation>
    </message>
    <message>
        <source>Run Options</source>
        <translation>Ausführungsoptionen</translation>
    </message>
    <message>
        <source>The nodes must be able to reach Ringside and the tournament&apos;s folder at the same paths as this computer. Stop cancels the jobs. If you close Ringside they keep running, and the next Run collects their results.</source>
        <translation>Die Knoten müssen den Turnierordner und Ringside unter denselben Pfaden sehen wie hier. „Stopp“ bricht die Jobs ab. Beim Schließen laufen sie weiter, und der nächste „Start“ holt ihre Ergebnisse ab.</translation>
    </message>
    <message>
        <source>&amp;Matches in parallel:</source>
        <translation>Gleichzeitige &amp;Partien:</translation>
    </message>
    <message>
        <source>T&amp;asks per job array:</source>
        <translation>&amp;Tasks pro Array:</translation>
    </message>
</context>
<context>
    <name>ringside::RunStatus</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%v of %m built</source>
        <translation>%v von %m gebaut</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>on Slurm (tasks: %1 running, %2 waiting)</source>
        <translation>auf Slurm (Tasks: %1 laufend, %2 wartend)</translation>
    </message>
    <message>
        <source>Playing %1</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>Paused in %1</source>
        <translation>Pausiert in %1</translation>
    </message>
    <message>
        <source>Ready. Press Run.</source>
        <translation>Bereit. Drücken Sie „Start“.</translation>
    </message>
    <message>
        <source>After %1, %2 leads.</source>
        <translation>Nach %1 führt %2.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Matches: %v of %m</source>
        <translation>Partien: %v von %m</translation>
    </message>
    <message>
        <source>(reason for waiting: %1)</source>
        <translation>(Grund des Wartens: %1)</translation>
    </message>
    <message>
        <source>Building and testing bots</source>
        <translation>Bots werden gebaut und getestet</translation>
    </message>
    <message>
        <source>Applying the change</source>
        <translation>Änderung wird ausgeführt</translation>
    </message>
    <message>
        <source>The bots are not built yet. Press Run.</source>
        <translation>Die Bots sind noch nicht gebaut. Drücken Sie „Start“.</translation>
    </message>
    <message>
        <source>(joining next: %1)</source>
        <translation>(als Nächstes steigt ein: %1)</translation>
    </message>
    <message>
        <source>Played up to %1. Press Run to continue.</source>
        <translation>Gespielt bis %1. Mit „Start“ geht es hier weiter.</translation>
    </message>
    <message>
        <source>Too few bots can play.</source>
        <translation>Zu wenige Bots können spielen.</translation>
    </message>
    <message>
        <source>Finished. Random seed: %1.</source>
        <translation>Beendet. Startwert %1.</translation>
    </message>
    <message>
        <source>After %1, no bot has played enough matches to qualify.</source>
        <translation>Nach %1 hat niemand genug gespielt, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Finished, with a tie for first place. Random seed: %1.</source>
        <translation>Beendet, mit geteiltem ersten Rang. Startwert %1.</translation>
    </message>
    <message>
        <source>Finished: %1 wins. Random seed: %2.</source>
        <translation>Beendet: %1 gewinnt. Startwert %2.</translation>
    </message>
    <message>
        <source>, %1 matches per second, about %2 left</source>
        <translation>, %1 Partien pro Sekunde, noch etwa %2</translation>
    </message>
    <message>
        <source>Slow Bots…</source>
        <translation>Langsame Bots…</translation>
    </message>
    <message>
        <source>Slow Bots</source>
        <translation>Langsame Bots</translation>
    </message>
    <message>
        <source>The game has failed. See Tournament &gt; Matches Waiting for a Decision.</source>
        <translation>Das Spiel ist fehlgeschlagen. Siehe Turnier &gt; Partien, die auf eine Entscheidung warten.</translation>
    </message>
</context>
<context>
    <name>ringside::ScoreChart</name>
    <message>
        <source>Scores over the match</source>
        <translation>Punktzahlen im Verlauf der Partie</translation>
    </message>
</context>
<context>
    <name>ringside::SevensPicture</name>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>Verstoß</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>Run One T&amp;urn</source>
        <translation>Ein &amp;Zug</translation>
    </message>
</context>
<context>
    <name>ringside::StandingsPanel</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Semester</source>
        <translation>Semester</translation>
    </message>
    <message>
        <source>All semesters</source>
        <translation>Alle Semester</translation>
    </message>
    <message>
        <source>The standings appear once the bots have been tested.</source>
        <translation>Die Tabelle erscheint, sobald die Bots getestet sind.</translation>
    </message>
    <message>
        <source>Semester champions: %1</source>
        <translation>Sieger im eigenen Semester: %1</translation>
    </message>
</context>
<context>
    <name>ringside::StartPage</name>
    <message>
        <source>Recent tournaments</source>
        <translation>Zuletzt geöffnete Turniere</translation>
    </message>
    <message>
        <source>Ringside</source>
        <translation>Ringside</translation>
    </message>
    <message>
        <source>Tournaments for game-playing programs. Drop a folder of bots here to start one.</source>
        <translation>Turniere für spielende Programme. Ziehen Sie einen Ordner mit Bots hierher, um eines zu beginnen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Neues Turnier</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Your tournaments will be listed here.</source>
        <translation>Hier werden Ihre Turniere aufgeführt.</translation>
    </message>
    <message>
        <source>Writing a bot</source>
        <translation>Einen Bot schreiben</translation>
    </message>
    <message>
        <source>New bot</source>
        <translation>Neuer Bot</translation>
    </message>
    <message>
        <source>See what your bot does, and why it crashes.</source>
        <translation>Sehen, was Ihr Bot tut und warum er abstürzt.</translation>
    </message>
    <message>
        <source>Practice match</source>
        <translation>Übungspartie</translation>
    </message>
    <message>
        <source>Continue a tournament, or view its results.</source>
        <translation>Ein Turnier fortsetzen oder seine Ergebnisse ansehen.</translation>
    </message>
    <message>
        <source>Create a working starter bot, in any of eight languages.</source>
        <translation>Eine spielfähige Bot-Vorlage in einer von acht Sprachen erstellen.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Write your own game in Python, starting from tic-tac-toe.</source>
        <translation>Ein eigenes Spiel in Python schreiben, ausgehend von Tic-Tac-Toe.</translation>
    </message>
    <message>
        <source>Examples, and your own game</source>
        <translation>Beispiele und Ihr eigenes Spiel</translation>
    </message>
    <message>
        <source>From a folder of bots, or a download from Canvas, Moodle or another LMS.</source>
        <translation>Aus einem Ordner mit Bots oder einem Download aus Canvas, Moodle oder einem anderen LMS.</translation>
    </message>
</context>
<context>
    <name>ringside::SummaryPage</name>
    <message>
        <source>Ringside tournaments (*.ringside)</source>
        <translation>Ringside-Turniere (*.ringside)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>&amp;Datei:</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>The file contains the bots and every move. Results are saved automatically.</source>
        <translation>Die Datei enthält die Bots und jeden Zug. Ergebnisse werden laufend gespeichert.</translation>
    </message>
    <message>
        <source>Random &amp;seed:</source>
        <translation>&amp;Startwert:</translation>
    </message>
    <message>
        <source>The seed determines all random choices. The same seed gives the same results.</source>
        <translation>Der Startwert bestimmt jeden Zufall. Derselbe Startwert ergibt wieder dasselbe Turnier.</translation>
    </message>
    <message>
        <source>Game: %1
Format: %2
Bots playing: %3
Matches: %4</source>
        <translation>Spiel: %1
Modus: %2
Spielende Bots: %3
Partien: %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) ignored. The Bots page shows why.</source>
        <translation>
            <numerusform>%Ln Datei ignoriert. Die Seite Bots nennt den Grund.</numerusform>
            <numerusform>%Ln Dateien ignoriert. Die Seite Bots nennt die Gründe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s) to review before the tournament starts.</source>
        <translation>
            <numerusform>%Ln Warnung ist vor Turnierbeginn durchzusehen.</numerusform>
            <numerusform>%Ln Warnungen sind vor Turnierbeginn durchzusehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Average matches per bot: %1. With so few, luck decides much of the ranking, and another seed may give a different winner.</source>
        <translation>Partien je Bot im Schnitt: %1. Bei so wenigen entscheidet oft das Glück, und ein anderer Startwert kann einen anderen Sieger ergeben.</translation>
    </message>
    <message>
        <source>The random seed must be a whole number from 0 to %1.</source>
        <translation>Der Startwert muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>Enter a name for the file.</source>
        <translation>Geben Sie der Datei einen Namen.</translation>
    </message>
</context>
<context>
    <name>ringside::SupportButton</name>
    <message>
        <source>The course&apos;s own files, such as modules or a main. They replace a student&apos;s files of the same names.</source>
        <translation>Die Dateien des Kurses, etwa Module oder ein main. Sie ersetzen gleichnamige Dateien der Studierenden.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Files for Every Bot</source>
        <translation>Dateien für jeden Bot</translation>
    </message>
    <message>
        <source>Files for Every Bot (%1)</source>
        <translation>Dateien für jeden Bot (%1)</translation>
    </message>
</context>
<context>
    <name>ringside::Text</name>
    <message>
        <source>answered &quot;%1&quot;</source>
        <translation>antwortete „%1“</translation>
    </message>
    <message>
        <source>[after its last move: %1]</source>
        <translation>[nach seinem letzten Zug: %1]</translation>
    </message>
    <message>
        <source>answered &quot;start&quot; with &quot;%1&quot;</source>
        <translation>antwortete auf „start“ mit „%1“</translation>
    </message>
    <message>
        <source>it must say &quot;ready&quot;, and print anything else to standard error</source>
        <translation>er muss „ready“ sagen und alles andere auf die Standardfehlerausgabe schreiben</translation>
    </message>
    <message>
        <source>said &quot;%1&quot; without being asked</source>
        <translation>sagte ungefragt „%1“</translation>
    </message>
    <message>
        <source>it must answer with one line, and print anything else to standard error</source>
        <translation>er muss mit einer Zeile antworten und alles andere auf die Standardfehlerausgabe schreiben</translation>
    </message>
    <message>
        <source>left move.txt empty</source>
        <translation>ließ move.txt leer</translation>
    </message>
    <message>
        <source>wrote no move.txt</source>
        <translation>schrieb keine move.txt</translation>
    </message>
    <message>
        <source>is the file closed?</source>
        <translation>wird die Datei geschlossen?</translation>
    </message>
    <message>
        <source>its member %1: %2</source>
        <translation>sein Mitglied %1: %2</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 on line %3.</source>
        <translation>%1 ist kein gültiges JSON: %2 in Zeile %3.</translation>
    </message>
    <message>
        <source>%1 must hold one JSON object, in braces.</source>
        <translation>%1 muss genau ein JSON-Objekt in geschweiften Klammern enthalten.</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 braucht eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1=%2 is out of range (%3 to %4). The nearest valid value is %5.</source>
        <translation>%1=%2 liegt außerhalb des Bereichs (%3 bis %4). Der nächste gültige Wert ist %5.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. %3</source>
        <translation>%1 kann nicht „%2“ sein. %3</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. %2</source>
        <translation>Hier gibt es keine Einstellung „%1“. %2</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>marked late</source>
        <translation>als verspätet markiert</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>Ungültiger Zug</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Speicher erschöpft</translation>
    </message>
    <message>
        <source>Answer too long</source>
        <translation>Antwort zu lang</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptfeld</translation>
    </message>
    <message>
        <source>Winners&apos; bracket</source>
        <translation>Gewinnerseite</translation>
    </message>
    <message>
        <source>Losers&apos; bracket</source>
        <translation>Verliererseite</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Regelverstoß</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Münzwurf</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Freilos</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;? The choices are: %2.</source>
        <translation>Meinten Sie „%1“? Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>(reason withheld)</source>
        <translation>(Grund nicht angegeben)</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 überschreitet die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>This tournament has no students.</source>
        <translation>Dieses Turnier hat keine Studierenden.</translation>
    </message>
    <message>
        <source>%1 has a quote on line %2 that is never closed.</source>
        <translation>%1 hat in Zeile %2 ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. %3</source>
        <translation>%1 hat keine Spalte „%2“. %3</translation>
    </message>
    <message>
        <source>%1, on line %2</source>
        <translation>%1, in Zeile %2</translation>
    </message>
    <message>
        <source>Check the scale: the column is out of %1, and the highest grade is %2.</source>
        <translation>Prüfen Sie die Skala: Die Spalte reicht bis %1, und die höchste Note ist %2.</translation>
    </message>
    <message>
        <source>%1 of %2 grades go into &quot;%3&quot;, matched on &quot;%4&quot;.</source>
        <translation>%1 von %2 Noten kommen in „%3“, zugeordnet über „%4“.</translation>
    </message>
    <message>
        <source>Submitted, but not in the gradebook (%1):</source>
        <translation>Abgegeben, aber nicht in der Notenliste (%1):</translation>
    </message>
    <message>
        <source>In the gradebook, but did not submit (%1):</source>
        <translation>In der Notenliste, aber ohne Abgabe (%1):</translation>
    </message>
    <message>
        <source>, on a coin toss, which is graded as a win.</source>
        <translation>, durch Münzwurf, was als Sieg benotet wird.</translation>
    </message>
    <message>
        <source>, on a coin toss.</source>
        <translation>, durch Münzwurf.</translation>
    </message>
    <message>
        <source>, by forfeit.</source>
        <translation>, durch Regelverstoß.</translation>
    </message>
    <message>
        <source>Submitted only after the deadline.</source>
        <translation>Erst nach der Frist abgegeben.</translation>
    </message>
    <message>
        <source>That student is no longer in this tournament.</source>
        <translation>Diese Person ist nicht mehr in diesem Turnier.</translation>
    </message>
    <message>
        <source>A regrade needs a replacement bot or a grade.</source>
        <translation>Eine Neubenotung braucht einen Ersatz-Bot oder eine Note.</translation>
    </message>
    <message>
        <source>%1 keeps the grade %2.</source>
        <translation>%1 behält die Note %2.</translation>
    </message>
    <message>
        <source>%1 is not a text file in UTF-8, UTF-16 or a Windows code page.</source>
        <translation>%1 ist keine Textdatei in UTF-8, UTF-16 oder einer Windows-Codepage.</translation>
    </message>
    <message>
        <source>exited with status %1</source>
        <translation>endete mit Status %1</translation>
    </message>
    <message>
        <source>It builds, but fails before its first move: %1.</source>
        <translation>Der Bot lässt sich bauen, scheitert aber vor seinem ersten Zug: %1.</translation>
    </message>
    <message>
        <source>The build did not finish in time.</source>
        <translation>Das Bauen wurde nicht rechtzeitig fertig.</translation>
    </message>
    <message>
        <source>The compiler was stopped: %1.</source>
        <translation>Der Compiler wurde gestoppt: %1.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und weitere</translation>
    </message>
    <message>
        <source>%1:%2 defines the function %3, which every player shares.</source>
        <translation>%1:%2 definiert die Funktion %3, die alle Spieler gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Seine Ausgabe:</translation>
    </message>
    <message>
        <source>The position, as input.txt:</source>
        <translation>Die Stellung, als input.txt:</translation>
    </message>
    <message>
        <source>%1 has no function &quot;%2&quot;.</source>
        <translation>%1 hat keine Funktion „%2“.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>%1 lists no submissions.</source>
        <translation>%1 führt keine Abgaben auf.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2 on line %3.</source>
        <translation>%1 kann nicht gelesen werden: %2 in Zeile %3.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MiB.</source>
        <translation>%1 überschreitet entpackt die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>%2 is more than the limit of %1 folders deep.</source>
        <translation>%2 überschreitet die Grenze von %1 Ordnerebenen.</translation>
    </message>
    <message>
        <source>%2 is larger than the limit of %1 MiB.</source>
        <translation>%2 überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>%1 is damaged in its archive.</source>
        <translation>%1 ist im Archiv beschädigt.</translation>
    </message>
    <message>
        <source>no bot</source>
        <translation>kein Bot</translation>
    </message>
    <message>
        <source>new_player() must return a player with a play_function and a choose_function.</source>
        <translation>new_player() muss einen Spieler mit einer play_function und einer choose_function zurückgeben.</translation>
    </message>
    <message>
        <source>%1 is a tournament of %2, not of %3.</source>
        <translation>%1 ist ein Turnier für %2, nicht für %3.</translation>
    </message>
    <message>
        <source>No class has a method public static void main(String[] args).</source>
        <translation>Keine Klasse hat eine Methode public static void main(String[] args).</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; must be text in quotes.</source>
        <translation>In bot.json muss &quot;%1&quot; ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; must be a list of arguments, such as [&quot;python3&quot;, &quot;bot.py&quot;].</source>
        <translation>In bot.json muss &quot;%1&quot; eine Liste von Argumenten sein, etwa [&quot;python3&quot;, &quot;bot.py&quot;].</translation>
    </message>
    <message>
        <source>In bot.json, there is no interface &quot;%1&quot;. %2</source>
        <translation>In bot.json: Es gibt keine Schnittstelle &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>Its member %1: %2</source>
        <translation>Sein Mitglied %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a bot that Ringside can run in %2.</source>
        <translation>%1 ist kein Bot, den Ringside in %2 ausführen kann.</translation>
    </message>
    <message>
        <source>No bot for %1 was found among its files: %2.</source>
        <translation>Unter den Dateien wurde kein Bot für %1 gefunden: %2.</translation>
    </message>
    <message>
        <source>This bot needs %1, which is not installed. Install the package %2.</source>
        <translation>Dieser Bot braucht %1, was nicht installiert ist. Installieren Sie das Paket %2.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>The referee needs %1, which is not installed. Install the package %2.</source>
        <translation>Der Schiedsrichter braucht %1, was nicht installiert ist. Installieren Sie das Paket %2.</translation>
    </message>
    <message>
        <source>No bot was found. The file needs a function int NAME(void) that returns its move.</source>
        <translation>Kein Bot gefunden. Die Datei braucht eine Funktion int NAME(void), die den Zug zurückgibt.</translation>
    </message>
    <message>
        <source>%1 cannot be created: %2.</source>
        <translation>%1 kann nicht erstellt werden: %2.</translation>
    </message>
    <message>
        <source>Double elimination</source>
        <translation>Doppel-K.-o.</translation>
    </message>
    <message>
        <source>Second final</source>
        <translation>Zweites Finale</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Ungeschlagen</translation>
    </message>
    <message>
        <source>One loss</source>
        <translation>Eine Niederlage</translation>
    </message>
    <message>
        <source>Finalist</source>
        <translation>Finalist</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation>Es gibt keinen Modus „%1“.</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>Herausforderer</translation>
    </message>
    <message>
        <source>Its lead is more than %1 Elo</source>
        <translation>Sein Vorsprung ist größer als %1 Elo</translation>
    </message>
    <message>
        <source>Its lead is less than %1 Elo</source>
        <translation>Sein Vorsprung ist kleiner als %1 Elo</translation>
    </message>
    <message>
        <source>Not decided yet</source>
        <translation>Noch nicht entschieden</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Einer gegen alle</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Vorläufig</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Abgemeldet</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Rounds to play now</source>
        <translation>Jetzt zu spielende Runden</translation>
    </message>
    <message>
        <source>Rotate each deal</source>
        <translation>Blätter rotieren</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Rangfolge nach</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Single elimination</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>Seeded double elimination</source>
        <translation>Doppel-K.-o. mit Setzliste</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Schweizer System</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>Buchholz</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;.</source>
        <translation>Es gibt kein Spiel „%1“.</translation>
    </message>
    <message>
        <source>Always plays, and chooses high</source>
        <translation>Spielt immer und wählt hoch</translation>
    </message>
    <message>
        <source>Always plays, and chooses low</source>
        <translation>Spielt immer und wählt tief</translation>
    </message>
    <message>
        <source>Never plays</source>
        <translation>Spielt nie</translation>
    </message>
    <message>
        <source>Plays 15 or less, and 86 or more</source>
        <translation>Spielt bis 15 und ab 86</translation>
    </message>
    <message>
        <source>Plays when its expected gain beats passing</source>
        <translation>Spielt, wenn der erwartete Gewinn höher ist als beim Passen</translation>
    </message>
    <message>
        <source>High/Low</source>
        <translation>Hoch/Tief</translation>
    </message>
    <message>
        <source>Starting score</source>
        <translation>Anfangspunktzahl</translation>
    </message>
    <message>
        <source>Cost of playing</source>
        <translation>Kosten fürs Spielen</translation>
    </message>
    <message>
        <source>Cost of passing</source>
        <translation>Kosten fürs Passen</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Tief</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Game %1. Your number is %2. High or low?
Playing, with you: %3.</source>
        <translation>Spiel %1. Ihre Zahl ist %2. Hoch oder tief?
Mitspieler, Sie eingeschlossen: %3.</translation>
    </message>
    <message>
        <source>Game %1. Your number is %2. Do you play?
Your score: %3. Decided before you: %4, of whom playing: %5. Still to decide: %6.</source>
        <translation>Spiel %1. Ihre Zahl ist %2. Spielen Sie?
Ihre Punktzahl: %3. Vor Ihnen entschieden: %4, davon dabei: %5. Noch offen: %6.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktzahl</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Weniger als 2 Spieler</translation>
    </message>
    <message>
        <source>joins needs a list of games such as 1,1,20, or every:N, or random; not &quot;%1&quot;.</source>
        <translation>joins braucht eine Liste von Spielen wie 1,1,20 oder every:N oder random; nicht „%1“.</translation>
    </message>
    <message>
        <source>Any legal move, at random</source>
        <translation>Ein zufälliger gültiger Zug</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>From</source>
        <comment>who said a line</comment>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <comment>whom a line was said to</comment>
        <translation>An</translation>
    </message>
    <message>
        <source>referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Always rock</source>
        <translation>Immer Stein</translation>
    </message>
    <message>
        <source>Always paper</source>
        <translation>Immer Papier</translation>
    </message>
    <message>
        <source>Always scissors</source>
        <translation>Immer Schere</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s last move</source>
        <translation>Schlägt den letzten Zug des Gegners</translation>
    </message>
    <message>
        <source>Beats what usually follows the opponent&apos;s last move</source>
        <translation>Schlägt, was meist auf den letzten Zug des Gegners folgt</translation>
    </message>
    <message>
        <source>Follows whichever prediction is doing best</source>
        <translation>Folgt der jeweils erfolgreichsten Vorhersage</translation>
    </message>
    <message>
        <source>Rock-paper-scissors</source>
        <translation>Schere, Stein, Papier</translation>
    </message>
    <message>
        <source>A tie doubles the stake</source>
        <translation>Gleichstand verdoppelt den Einsatz</translation>
    </message>
    <message>
        <source>Draw margin</source>
        <translation>Remis-Spanne</translation>
    </message>
    <message>
        <source>A match whose scores differ by at most this much is a draw.</source>
        <translation>Liegen die Punktzahlen höchstens so weit auseinander, endet die Partie remis.</translation>
    </message>
    <message>
        <source>RoShamBo competition</source>
        <translation>RoShamBo-Wettbewerb</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Round %1, for a stake of %2.</source>
        <translation>Runde %1, um einen Einsatz von %2.</translation>
    </message>
    <message>
        <source>Last round you played %1 and they played %2. You have %3, and they have %4.</source>
        <translation>Letzte Runde spielten Sie %1 und Ihr Gegner %2. Sie haben %3, Ihr Gegner hat %4.</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Gewinner</translation>
    </message>
    <message>
        <source>Score 1</source>
        <translation>Stand 1</translation>
    </message>
    <message>
        <source>Score 2</source>
        <translation>Stand 2</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gewinnt %2</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>nicht gewertet</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Holds back the cards that help others</source>
        <translation>Hält Karten zurück, die anderen helfen</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sevens</translation>
    </message>
    <message>
        <source>Opening card</source>
        <translation>Eröffnungskarte</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 hat %2</translation>
    </message>
    <message>
        <source>%1 forfeits in this position:</source>
        <translation>%1 begeht in dieser Stellung einen Regelverstoß:</translation>
    </message>
    <message>
        <source>(played for it)</source>
        <translation>(automatisch gespielt)</translation>
    </message>
    <message>
        <source>%1 is left with %2</source>
        <translation>%1 behält %2</translation>
    </message>
    <message>
        <source>Forfeit:</source>
        <translation>Regelverstoß:</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Abgabefrist</translation>
    </message>
    <message>
        <source>Purely random bots</source>
        <translation>Rein zufällige Bots</translation>
    </message>
    <message>
        <source>Losing a coin toss</source>
        <translation>Verlorener Münzwurf</translation>
    </message>
    <message>
        <source>deadline needs a time such as 2016-03-18T23:59:59-04:00, not &quot;%1&quot;.</source>
        <translation>deadline braucht eine Zeit wie 2016-03-18T23:59:59-04:00, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 needs a grade such as 8 or 7.5, not &quot;%2&quot;.</source>
        <translation>%1 braucht eine Note wie 8 oder 7.5, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 won the last match.</source>
        <translation>%1 hat die letzte Partie gewonnen.</translation>
    </message>
    <message>
        <source>The last match was drawn.</source>
        <translation>Die letzte Partie endete remis.</translation>
    </message>
    <message>
        <source>%1 had rank %2, with a score of %3.</source>
        <translation>%1 belegte Rang %2, mit der Punktzahl %3.</translation>
    </message>
    <message>
        <source>did not end the match within %1 lines or %2 MiB</source>
        <translation>beendete die Partie nicht innerhalb von %1 Zeilen oder %2 MiB</translation>
    </message>
    <message>
        <source>printed more than %1 MiB</source>
        <translation>gab mehr als %1 MiB aus</translation>
    </message>
    <message numerus="yes">
        <source>[%n line(s) left out]</source>
        <translation>
            <numerusform>[%n Zeile ausgelassen]</numerusform>
            <numerusform>[%n Zeilen ausgelassen]</numerusform>
        </translation>
    </message>
    <message>
        <source>This tournament has no referee.</source>
        <translation>Dieses Turnier hat keinen Schiedsrichter.</translation>
    </message>
    <message>
        <source>the referee reported an error</source>
        <translation>der Schiedsrichter meldete einen Fehler</translation>
    </message>
    <message>
        <source>the referee says &quot;%1&quot;</source>
        <translation>der Schiedsrichter meldet „%1“</translation>
    </message>
    <message>
        <source>printed &quot;%1&quot;, which the relay protocol does not allow</source>
        <translation>gab „%1“ aus, was das relay-Protokoll nicht erlaubt</translation>
    </message>
    <message>
        <source>[gave no result after the forfeit, so the others tie]</source>
        <translation>[nannte nach dem Regelverstoß kein Ergebnis, daher liegen die anderen gleichauf]</translation>
    </message>
    <message>
        <source>printed &quot;%1&quot; that are not one number for each of the %2 seats</source>
        <translation>gab unter &quot;%1&quot; nicht genau eine Zahl für jeden der %2 Sitze aus</translation>
    </message>
    <message>
        <source>did not name each seat once after ###End</source>
        <translation>nannte nach ###End nicht jeden Sitz genau einmal</translation>
    </message>
    <message>
        <source>ended without printing a score for each seat, or JSON with &quot;ranks&quot;</source>
        <translation>endete, ohne für jeden Sitz eine Punktzahl oder JSON mit &quot;ranks&quot; auszugeben</translation>
    </message>
    <message>
        <source>[starts seat %1 again]</source>
        <translation>[startet Sitz %1 neu]</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>played %1, which is not allowed,</source>
        <translation>spielte regelwidrig %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Has not played</source>
        <translation>Hat nicht gespielt</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Expected grade</source>
        <translation>Erwartete Note</translation>
    </message>
    <message>
        <source>± grade</source>
        <translation>± Note</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>unter 1 %</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>über 99 %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>There are no ratings until a match has been played.</source>
        <translation>Wertungen gibt es erst, wenn eine Partie gespielt ist.</translation>
    </message>
    <message>
        <source>%1 beats %2 (%3-%4)</source>
        <translation>%1 schlägt %2 (%3-%4)</translation>
    </message>
    <message>
        <source>There is no clear favourite: the best chance is %1.</source>
        <translation>Es gibt keinen klaren Favoriten: Die beste Chance liegt bei %1.</translation>
    </message>
    <message>
        <source>The favourite is %1, with %2.</source>
        <translation>Favorit ist %1, mit %2.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Wertungen</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Tabelle „%1“. %2</translation>
    </message>
    <message>
        <source>The table could not be written: %1.</source>
        <translation>Die Tabelle konnte nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Alias</source>
        <translation>Pseudonym</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>SHA-256 of %1</source>
        <translation>SHA-256 von %1</translation>
    </message>
    <message>
        <source>SHA-256 of all its files</source>
        <translation>SHA-256 aller Dateien</translation>
    </message>
    <message>
        <source>Against %1.</source>
        <translation>Gegen %1.</translation>
    </message>
    <message>
        <source>Your bot forfeited: %1.</source>
        <translation>Ihr Bot hat durch Regelverstoß verloren: %1.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Dies sind die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Der Ordner %1 kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Grade: %1</source>
        <translation>Note: %1</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Sitz</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entschieden durch</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>A draw (%1) between %2.</source>
        <translation>Remis (%1) zwischen %2.</translation>
    </message>
    <message>
        <source>Match %1, %2</source>
        <translation>Partie %1, %2</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>%1 has a bye.</source>
        <translation>%1 hat ein Freilos.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit.</source>
        <translation>%1 gewinnt durch einen Regelverstoß des Gegners.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gewinnt.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 gewinnt %2.</translation>
    </message>
    <message>
        <source>%1 wins with %2.</source>
        <translation>%1 gewinnt mit %2.</translation>
    </message>
    <message>
        <source>%1 forfeits (%2): %3</source>
        <translation>%1 verliert durch Regelverstoß (%2): %3</translation>
    </message>
    <message>
        <source>Output of %1:</source>
        <translation>Ausgabe von %1:</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>A match of %1 needs %2 bots, not %3.</source>
        <translation>Eine Partie %1 braucht %2 Bots, nicht %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>not finished yet</source>
        <translation>noch nicht beendet</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Matches %1 to %2</source>
        <translation>Partien %1 bis %2</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Turnierbaum</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Verspätet</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Schnittstelle</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederl.</translation>
    </message>
    <message>
        <source>Byes</source>
        <translation>Freilose</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <translation>Verstöße</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>%1 joins at the bottom.</source>
        <translation>%1 steigt unten ein.</translation>
    </message>
    <message>
        <source>%1 has a new version.</source>
        <translation>%1 hat eine neue Version.</translation>
    </message>
    <message>
        <source>%1 is unchanged.</source>
        <translation>%1 ist unverändert.</translation>
    </message>
    <message>
        <source>Slurm&apos;s task %1 ended %2 times without finishing a match. Is its time limit too short, or is %3 not shared with the nodes?</source>
        <translation>Der Slurm-Task %1 endete %2-mal, ohne eine Partie abzuschließen. Ist sein Zeitlimit zu kurz, oder ist %3 für die Knoten nicht freigegeben?</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 ist fehlgeschlagen:
%2</translation>
    </message>
    <message>
        <source>Run Ringside where you submit jobs, such as on the cluster&apos;s login node.</source>
        <translation>Führen Sie Ringside dort aus, wo Sie Jobs einreichen, etwa auf dem Login-Knoten des Clusters.</translation>
    </message>
    <message>
        <source>In %1, %2 played %3, and now plays %4.</source>
        <translation>In %1 spielte %2 zuvor %3 und spielt jetzt %4.</translation>
    </message>
    <message>
        <source>no forfeit</source>
        <translation>kein Regelverstoß</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) played again.</source>
        <translation>
            <numerusform>%n Partie erneut gespielt.</numerusform>
            <numerusform>%n Partien erneut gespielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them differ(s).</source>
        <translation>
            <numerusform>%n davon weicht ab.</numerusform>
            <numerusform>%n davon weichen ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation>Speicherzugriffsfehler</translation>
    </message>
    <message>
        <source>arithmetic error</source>
        <translation>Rechenfehler</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>its output may say why</source>
        <translation>seine Ausgabe nennt vielleicht den Grund</translation>
    </message>
    <message>
        <source>illegal instruction</source>
        <translation>ungültiger Maschinenbefehl</translation>
    </message>
    <message>
        <source>wrote more than %1 MiB of files</source>
        <translation>schrieb mehr als %1 MiB an Dateien</translation>
    </message>
    <message>
        <source>ended by signal %1</source>
        <translation>durch Signal %1 beendet</translation>
    </message>
    <message>
        <source>used more than %1 MiB of memory</source>
        <translation>belegte mehr als %1 MiB Speicher</translation>
    </message>
    <message>
        <source>made more than %1 files</source>
        <translation>erzeugte mehr als %1 Dateien</translation>
    </message>
    <message>
        <source>could not be started (%1)</source>
        <translation>konnte nicht gestartet werden (%1)</translation>
    </message>
    <message>
        <source>gave an answer of more than %1 KiB</source>
        <translation>gab eine Antwort von mehr als %1 KiB</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>no answer in %1</source>
        <translation>keine Antwort binnen %1</translation>
    </message>
    <message>
        <source>[%1 bytes left out]</source>
        <translation>[%1 Bytes ausgelassen]</translation>
    </message>
    <message>
        <source>%1: command not found</source>
        <translation>%1: Befehl nicht gefunden</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>the program bwrap is not installed</source>
        <translation>das Programm bwrap ist nicht installiert</translation>
    </message>
    <message>
        <source>%1 is not a Ringside tournament file.</source>
        <translation>%1 ist keine Ringside-Turnierdatei.</translation>
    </message>
    <message>
        <source>%1 or its journal cannot be opened: its folder is read-only, its disk is full, or too many files are open.</source>
        <translation>%1 oder das zugehörige Journal lässt sich nicht öffnen: Der Ordner ist schreibgeschützt, der Datenträger ist voll oder zu viele Dateien sind geöffnet.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it, or its folder, is read-only.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is locked by another program. Close that and try again.</source>
        <translation>%1 ist von einem anderen Programm gesperrt. Schließen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 could not be read or written: %2.</source>
        <translation>%1 konnte nicht gelesen oder geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Match %1 has no moves.</source>
        <translation>Partie %1 hat keine Züge.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Ringside (format %2; this one reads up to %3). Upgrade to open it.</source>
        <translation>%1 stammt von einem neueren Ringside (Format %2; dieses liest bis %3). Aktualisieren Sie Ringside, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>%1 cannot be created: there is no folder %2.</source>
        <translation>%1 kann nicht erstellt werden: Es gibt keinen Ordner %2.</translation>
    </message>
    <message>
        <source>it had not answered the last line, so it may have been too slow</source>
        <translation>er hatte die letzte Zeile nicht beantwortet, war also vielleicht zu langsam</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>A hidden, system or backup file</source>
        <translation>Versteckte Datei, System- oder Sicherungsdatei</translation>
    </message>
    <message>
        <source>Installed libraries</source>
        <translation>Installierte Bibliotheken</translation>
    </message>
    <message>
        <source>Not a student&apos;s submission</source>
        <translation>Keine Abgabe</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>The course&apos;s own program</source>
        <translation>Programm des Kurses</translation>
    </message>
    <message>
        <source>A test</source>
        <translation>Ein Test</translation>
    </message>
    <message>
        <source>An old copy</source>
        <translation>Eine alte Kopie</translation>
    </message>
    <message>
        <source>An identical copy</source>
        <translation>Eine identische Kopie</translation>
    </message>
    <message>
        <source>Imported by a bot</source>
        <translation>Von einem Bot importiert</translation>
    </message>
    <message>
        <source>A program that does not look like a bot</source>
        <translation>Ein Programm, das nicht wie ein Bot aussieht</translation>
    </message>
    <message>
        <source>Another bot of the same student</source>
        <translation>Ein weiterer Bot derselben Person</translation>
    </message>
    <message>
        <source>Outside the bot&apos;s folder</source>
        <translation>Außerhalb des Ordners des Bots</translation>
    </message>
    <message>
        <source>In %1, the key &quot;%2&quot; is unknown, and is ignored. %3</source>
        <translation>In %1 ist der Schlüssel „%2“ unbekannt und wird ignoriert. %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Use the assignment&apos;s grading worksheet, with all its columns: in Moodle, turn on &quot;Offline grading worksheet&quot;, and choose &quot;Download grading worksheet&quot;.</source>
        <translation>Verwenden Sie die Bewertungstabelle der Aufgabe mit allen Spalten: Schalten Sie in Moodle „Offline-Bewertungstabelle“ ein und wählen Sie „Bewertungstabelle herunterladen“.</translation>
    </message>
    <message>
        <source>Use a file with the students&apos; SIDs or email addresses, such as Gradescope&apos;s own download of grades.</source>
        <translation>Verwenden Sie eine Datei mit den SIDs oder E-Mail-Adressen der Studierenden, etwa Gradescopes eigenen Notendownload.</translation>
    </message>
    <message>
        <source>No row of %1 matches a student, such as %2. Is it this course&apos;s gradebook?</source>
        <translation>Keine Zeile von %1 passt zu einer Person im Kurs, etwa zu %2. Ist das die Notenliste dieses Kurses?</translation>
    </message>
    <message>
        <source>%1: excused (%2). The grade would be %3.</source>
        <translation>%1: entschuldigt (%2). Die Note wäre %3.</translation>
    </message>
    <message numerus="yes">
        <source>They fill %n row(s).</source>
        <translation>
            <numerusform>Sie füllen %n Zeile.</numerusform>
            <numerusform>Sie füllen %n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check these before you upload (%1):</source>
        <translation>Vor dem Hochladen prüfen (%1):</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Line %1 of the roster names no student.</source>
        <translation>Zeile %1 der Gruppenliste nennt keine Person.</translation>
    </message>
    <message>
        <source>The group %1 has two submissions, by %2 and by %3. Take one of those students out of the group in the roster.</source>
        <translation>Die Gruppe %1 hat zwei Abgaben, von %2 und von %3. Nehmen Sie eine dieser Personen in der Liste aus der Gruppe.</translation>
    </message>
    <message>
        <source>The roster has %1 twice: in %2 and in %3.</source>
        <translation>Die Liste enthält %1 zweimal: in %2 und in %3.</translation>
    </message>
    <message>
        <source>No submission matches a group or a student of %1. Is it this assignment&apos;s roster?</source>
        <translation>Keine Abgabe passt zu einer Gruppe oder Person in %1. Ist das die Gruppenliste dieser Aufgabe?</translation>
    </message>
    <message>
        <source>Groups matched: %1. Their members: %2.</source>
        <translation>Zugeordnete Gruppen: %1. Ihre Mitglieder: %2.</translation>
    </message>
    <message>
        <source>email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Line %1 of %2 matches both %3 and %4.</source>
        <translation>Zeile %1 von %2 passt sowohl zu %3 als auch zu %4.</translation>
    </message>
    <message>
        <source>Ringside&apos;s own test program failed: %1</source>
        <translation>Ringsides eigenes Testprogramm ist gescheitert: %1</translation>
    </message>
    <message>
        <source>For example, %1: %2</source>
        <translation>Zum Beispiel %1: %2</translation>
    </message>
    <message>
        <source>If the referee reports an ordinary loss as an error, set referee-errors=ignore.</source>
        <translation>Meldet der Schiedsrichter eine gewöhnliche Niederlage als Fehler, setzen Sie referee-errors=ignore.</translation>
    </message>
    <message>
        <source>Nothing has been played or graded.</source>
        <translation>Es wurde nichts gespielt oder benotet.</translation>
    </message>
    <message>
        <source>No bots were found in %1: none of its files matches entry=%2.</source>
        <translation>In %1 wurden keine Bots gefunden: Keine Datei passt zu entry=%2.</translation>
    </message>
    <message>
        <source>It is a link, and links are not followed.</source>
        <translation>Das ist ein Link, und Links wird nicht gefolgt.</translation>
    </message>
    <message>
        <source>%1 was saved as a text file. Rename it to %2.</source>
        <translation>%1 wurde als Textdatei gespeichert. Benennen Sie sie in %2 um.</translation>
    </message>
    <message>
        <source>The challenger&apos;s lead is more than %1 Elo</source>
        <translation>Der Vorsprung des Herausforderers ist größer als %1 Elo</translation>
    </message>
    <message>
        <source>The challenger&apos;s lead is less than %1 Elo</source>
        <translation>Der Vorsprung des Herausforderers ist kleiner als %1 Elo</translation>
    </message>
    <message>
        <source>Bot&apos;s file name</source>
        <translation>Dateiname des Bots</translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>nichts mehr</translation>
    </message>
    <message>
        <source>In line %1, %2 was sent %3, and is now sent %4.</source>
        <translation>In Zeile %1 erhielt %2 damals %3 und erhält jetzt %4.</translation>
    </message>
    <message>
        <source>If it does not expect ###Seed as its first line, set referee-seed=off.</source>
        <translation>Erwartet er ###Seed nicht als erste Zeile, setzen Sie referee-seed=off.</translation>
    </message>
    <message>
        <source>if it does not expect ###Seed, set referee-seed=off</source>
        <translation>erwartet er kein ###Seed, setzen Sie referee-seed=off</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; must be text, a number, true or false, or a list of those.</source>
        <translation>In %1 muss „%2“ Text, eine Zahl, true oder false oder eine Liste davon sein.</translation>
    </message>
    <message>
        <source>%1 (± %2 points)</source>
        <translation>%1 (± %2 Punkte)</translation>
    </message>
    <message>
        <source>Against %1: %2.</source>
        <translation>Gegen %1: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>a Blackboard download</source>
        <translation>ein Blackboard-Download</translation>
    </message>
    <message>
        <source>a Canvas download (a group counts as one student)</source>
        <translation>ein Canvas-Download (eine Gruppe zählt als eine Person)</translation>
    </message>
    <message>
        <source>a Gradescope download</source>
        <translation>ein Gradescope-Download</translation>
    </message>
    <message>
        <source>a Moodle download (a group may count as one student)</source>
        <translation>ein Moodle-Download (eine Gruppe kann als eine Person zählen)</translation>
    </message>
    <message>
        <source>a folder or file for each student</source>
        <translation>ein Ordner oder eine Datei je Person</translation>
    </message>
    <message>
        <source>a file for each student</source>
        <translation>eine Datei je Person</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Gehört zu</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n student(s) found. Layout: %2.</source>
        <translation>
            <numerusform>%1: %n Person gefunden. Aufbau: %2.</numerusform>
            <numerusform>%1: %n Personen gefunden. Aufbau: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n-mal)</numerusform>
            <numerusform>%1 (%n-mal)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Main file</source>
        <translation>Hauptdatei</translation>
    </message>
    <message>
        <source>To change a referee&apos;s setting: Tournament &gt; Replace the Referee, or ringside-cli resume %1 --set NAME=VALUE</source>
        <translation>Um eine Einstellung des Schiedsrichters zu ändern: Turnier &gt; Schiedsrichter ersetzen, oder ringside-cli resume %1 --set NAME=VALUE</translation>
    </message>
    <message>
        <source>The sandbox cannot start: %1.
It needs the package bubblewrap (0.8 or later), and user namespaces for ordinary users. On Ubuntu 24.04 and later, AppArmor must have the profile bwrap-userns-restrict loaded, which 24.04 has in the package apparmor-profiles: see docs/sandbox.md. A container must be started with them allowed.</source>
        <translation>Die Sandbox kann nicht starten: %1.
Sie braucht das Paket bubblewrap (0.8 oder neuer) und User-Namespaces für gewöhnliche Benutzer. Ab Ubuntu 24.04 muss AppArmor das Profil bwrap-userns-restrict geladen haben, das bei 24.04 im Paket apparmor-profiles liegt: siehe docs/sandbox.md. Ein Container muss so gestartet werden, dass sie erlaubt sind.</translation>
    </message>
    <message>
        <source>%1 was withdrawn, so it was skipped. To bring it back, add it on its own.</source>
        <translation>%1 ist abgemeldet und wurde übersprungen. Fügen Sie den Bot einzeln hinzu, um ihn zurückzuholen.</translation>
    </message>
    <message>
        <source>A tournament can have at most %1 bots, but this one has %2.</source>
        <translation>Ein Turnier kann höchstens %1 Bots haben, dieses hat aber %2.</translation>
    </message>
    <message>
        <source>%1 is not finished, so its top bots are not known yet. Finish it first.</source>
        <translation>%1 ist nicht beendet, daher stehen die besten Bots noch nicht fest. Beenden Sie es zuerst.</translation>
    </message>
    <message>
        <source>%1 is a tournament file, and cannot be overwritten. Choose another name.</source>
        <translation>%1 ist eine Turnierdatei, und die ersetzt Ringside nie. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Ringside does not overwrite your original gradebook. Choose another name for the copy.</source>
        <translation>Ringside ändert eine Notenliste nie direkt. Wählen Sie für die ausgefüllte einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 was not created by Ringside, so it was not overwritten. Choose another folder.</source>
        <translation>%1 ist keine von Ringside geschriebene Seite und bleibt unverändert. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>There is no bot named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt keinen Bot namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>A voting bot needs exactly three bots: voter:A,B,C.</source>
        <translation>Ein Mehrheits-Bot braucht genau drei Bots: voter:A,B,C.</translation>
    </message>
    <message>
        <source>No bots were found in %1: it contains no source file or program that Ringside can run.</source>
        <translation>In %1 wurden keine Bots gefunden: Dort liegt keine Quelldatei und kein Programm, das Ringside ausführen kann.</translation>
    </message>
    <message>
        <source>%1 contains %2 bots. Choose one of them.</source>
        <translation>%1 enthält %2 Bots, hier wird aber genau einer gebraucht.</translation>
    </message>
    <message>
        <source>This works only for a ladder, and the format of %1 is %2.</source>
        <translation>Das geht nur bei einer Rangliste, und der Modus von %1 ist %2.</translation>
    </message>
    <message>
        <source>The bots in %1 have not been tested yet. Resume the tournament first.</source>
        <translation>Die Bots in %1 wurden noch nicht getestet. Setzen Sie zuerst das Turnier fort.</translation>
    </message>
    <message>
        <source>Enter a reason for the regrade. It is saved with the grade.</source>
        <translation>Eine Neubenotung braucht eine Begründung, die mit ihr gespeichert wird.</translation>
    </message>
    <message>
        <source>The replacement bot passed its tests.</source>
        <translation>Der Ersatz-Bot hat die Tests bestanden.</translation>
    </message>
    <message>
        <source>The replacement bot failed its tests.</source>
        <translation>Der Ersatz-Bot hat die Tests nicht bestanden.</translation>
    </message>
    <message>
        <source>The grade of %1 changes from %2 to %3.</source>
        <translation>%1 erhält statt %2 nun %3.</translation>
    </message>
    <message>
        <source>%1 has already been withdrawn.</source>
        <translation>%1 ist bereits nicht mehr in der Rangliste.</translation>
    </message>
    <message>
        <source>There is no bot named &quot;%1&quot; on the ladder. Did you mean &quot;%2&quot;?</source>
        <translation>In der Rangliste gibt es keinen Bot namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The ladder needs at least %1 bots. Add another before withdrawing %2.</source>
        <translation>Die Rangliste braucht mindestens %1 Bots. Fügen Sie einen hinzu, bevor Sie %2 abmelden.</translation>
    </message>
    <message>
        <source>A human player, with no time limit</source>
        <translation>Ein Mensch, ohne Zeitlimit</translation>
    </message>
    <message>
        <source>In a custom game, a bot must be a standalone program.</source>
        <translation>In einem eigenen Spiel muss ein Bot ein eigenständiges Programm sein.</translation>
    </message>
    <message>
        <source>%1 has no built-in bot &quot;%2&quot;. %3</source>
        <translation>%1 hat keinen eingebauten Bot „%2“. %3</translation>
    </message>
    <message>
        <source>A voting bot needs three bots.</source>
        <translation>Ein Mehrheits-Bot braucht drei Bots.</translation>
    </message>
    <message>
        <source>It looks like a bot for %1. Try choosing that game.</source>
        <translation>Das sieht nach einem Bot für %1 aus. Versuchen Sie es mit diesem Spiel.</translation>
    </message>
    <message>
        <source>%1 is a notebook. Export it as a Python script (.py), and submit that.</source>
        <translation>%1 ist ein Notebook. Exportieren Sie es als Python-Skript (.py) und geben Sie dieses ab.</translation>
    </message>
    <message>
        <source>Ringside does not know how to build %1. Submit a Linux executable, or add a bot.json with &quot;build&quot; and &quot;run&quot; commands.</source>
        <translation>Ringside kann %1 nicht selbst übersetzen. Geben Sie ein Linux-Programm ab, oder legen Sie eine bot.json mit den Befehlen für „build“ und „run“ bei.</translation>
    </message>
    <message>
        <source>A bot in this language must be a standalone program, but none of its files has a main function.</source>
        <translation>Ein Bot in dieser Sprache ist ein ganzes Programm, und keine Datei hier hat eine Funktion main.</translation>
    </message>
    <message>
        <source>It contains no files.</source>
        <translation>Es sind keine Dateien enthalten.</translation>
    </message>
    <message>
        <source>A bot with the &quot;%1&quot; interface cannot play %2.</source>
        <translation>Ein Bot mit der Schnittstelle „%1“ kann %2 nicht spielen.</translation>
    </message>
    <message>
        <source>bot.json specifies the &quot;%1&quot; interface, but no C file in its folder contains such a bot.</source>
        <translation>bot.json nennt die Schnittstelle „%1“, aber keine C-Datei daneben enthält einen solchen Bot.</translation>
    </message>
    <message>
        <source>Some of the submitted files were skipped.</source>
        <translation>Einige der abgegebenen Dateien wurden übersprungen.</translation>
    </message>
    <message>
        <source>%1 is a human player, and cannot play in this kind of run.</source>
        <translation>%1 ist ein Mensch und kann bei dieser Art der Ausführung nicht mitspielen.</translation>
    </message>
    <message>
        <source>%1 is eliminated, with a score of %2. The others continue.</source>
        <translation>%1 scheidet mit der Punktzahl %2 aus. Die anderen spielen weiter.</translation>
    </message>
    <message>
        <source>check for an infinite loop</source>
        <translation>suchen Sie nach einer Endlosschleife</translation>
    </message>
    <message>
        <source>No bot was found. The file needs a function rps player_ID(int round, rps *myhist, rps *opphist), and may name it with register_player(player_ID, &quot;ID&quot;);</source>
        <translation>Kein Spieler gefunden. Die Datei braucht eine Funktion rps player_ID(int round, rps *myhist, rps *opphist) und kann sie so benennen: register_player(player_ID, &quot;ID&quot;);</translation>
    </message>
    <message>
        <source>In the course&apos;s own tournament program, this could change other players&apos; results. Rename your function.</source>
        <translation>Im Turnierprogramm des Kurses könnte das die Ergebnisse anderer Spieler ändern. Geben Sie Ihrer Funktion einen anderen Namen.</translation>
    </message>
    <message>
        <source>bot.json runs %1, but the bot has no such file.</source>
        <translation>bot.json startet %1, aber der Bot hat keine solche Datei.</translation>
    </message>
    <message>
        <source>Ringside cannot tell which program to start. Add a &quot;run&quot; command to bot.json.</source>
        <translation>Es ist unklar, welches Programm zu starten ist. Geben Sie in bot.json einen &quot;run&quot;-Befehl an.</translation>
    </message>
    <message>
        <source>%1 cannot be played with input.txt and move.txt.</source>
        <translation>%1 lässt sich nicht mit input.txt und move.txt spielen.</translation>
    </message>
    <message>
        <source>This game can only be played through its referee.</source>
        <translation>Dieses Spiel lässt sich nur mit seinem Schiedsrichter spielen.</translation>
    </message>
    <message>
        <source>There are no starter bots for a custom game.</source>
        <translation>Für ein eigenes Spiel gibt es keine Bot-Vorlagen.</translation>
    </message>
    <message>
        <source>There is no starter bot in the language &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Vorlage in „%1“. %2</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 existiert bereits, und Ringside ersetzt nie eine Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>With these settings, a match ends before any bot has moved.</source>
        <translation>Mit diesen Einstellungen endet eine Partie, bevor ein Bot gezogen hat.</translation>
    </message>
    <message>
        <source>It was compiled for a newer Java than this computer has. Install that version, or ask for the source code.</source>
        <translation>Er wurde für ein neueres Java übersetzt, als dieser Rechner hat. Installieren Sie dieses, oder bitten Sie um den Quelltext.</translation>
    </message>
    <message>
        <source>Time limit per move (ms)</source>
        <translation>Zeitlimit pro Zug (ms)</translation>
    </message>
    <message>
        <source>A bot that takes longer forfeits the match. Time spent waiting for a CPU does not count.</source>
        <translation>Ein Bot, der länger braucht, verliert die Partie. Wartezeit auf eine CPU zählt nicht.</translation>
    </message>
    <message>
        <source>Startup time limit (ms)</source>
        <translation>Zeitlimit zum Starten (ms)</translation>
    </message>
    <message>
        <source>How long a bot can take to get ready for its first move.</source>
        <translation>Wie lange ein Bot brauchen darf, bis er für seinen ersten Zug bereit ist.</translation>
    </message>
    <message>
        <source>Build time limit (ms)</source>
        <translation>Zeitlimit zum Bauen (ms)</translation>
    </message>
    <message>
        <source>How long each command that builds a bot can take.</source>
        <translation>Wie lange jeder Befehl zum Bauen eines Bots dauern darf.</translation>
    </message>
    <message>
        <source>Memory limit (MiB)</source>
        <translation>Speicherlimit (MiB)</translation>
    </message>
    <message>
        <source>A bot that uses more, in all its processes together, forfeits the match.</source>
        <translation>Ein Bot, der mit allen Prozessen zusammen mehr belegt, verliert die Partie.</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>Kompiliert nicht</translation>
    </message>
    <message>
        <source>No bot found</source>
        <translation>Kein Bot gefunden</translation>
    </message>
    <message>
        <source>Files cannot be read</source>
        <translation>Dateien nicht lesbar</translation>
    </message>
    <message>
        <source>Some files skipped</source>
        <translation>Dateien übersprungen</translation>
    </message>
    <message>
        <source>Runs only on Windows</source>
        <translation>Läuft nur unter Windows</translation>
    </message>
    <message>
        <source>Redefines a shared function</source>
        <translation>Definiert eine gemeinsame Funktion neu</translation>
    </message>
    <message>
        <source>Unknown key in bot.json</source>
        <translation>Unbekannter Schlüssel in bot.json</translation>
    </message>
    <message>
        <source>Prints extra lines</source>
        <translation>Gibt zusätzliche Zeilen aus</translation>
    </message>
    <message>
        <source>Not reproducible</source>
        <translation>Nicht reproduzierbar</translation>
    </message>
    <message>
        <source>Plays purely at random</source>
        <translation>Spielt rein zufällig</translation>
    </message>
    <message>
        <source>Same code as another bot</source>
        <translation>Gleicher Code wie ein anderer Bot</translation>
    </message>
    <message>
        <source>Latest attempt was late</source>
        <translation>Letzter Versuch verspätet</translation>
    </message>
    <message>
        <source>Marked late by Canvas</source>
        <translation>Laut Canvas verspätet</translation>
    </message>
    <message>
        <source>Compiler or runtime missing</source>
        <translation>Compiler oder Laufzeitumgebung fehlt</translation>
    </message>
    <message>
        <source>No read permission</source>
        <translation>Keine Leseberechtigung</translation>
    </message>
    <message>
        <source>Does not reset between matches</source>
        <translation>Setzt sich zwischen Partien nicht zurück</translation>
    </message>
    <message>
        <source>Referee failed</source>
        <translation>Schiedsrichter ausgefallen</translation>
    </message>
    <message>
        <source>Referee does not start</source>
        <translation>Schiedsrichter startet nicht</translation>
    </message>
    <message>
        <source>Normal play</source>
        <translation>Regulär</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Not tested yet</source>
        <translation>Noch nicht getestet</translation>
    </message>
    <message>
        <source>Allowed to play</source>
        <translation>Zugelassen</translation>
    </message>
    <message>
        <source>Marked as passed</source>
        <translation>Als bestanden markiert</translation>
    </message>
    <message>
        <source>Added bots</source>
        <translation>Bots hinzugefügt</translation>
    </message>
    <message>
        <source>Reviewed a bot</source>
        <translation>Über einen Bot entschieden</translation>
    </message>
    <message>
        <source>Imported groups</source>
        <translation>Gruppen importiert</translation>
    </message>
    <message>
        <source>Changed settings</source>
        <translation>Einstellungen geändert</translation>
    </message>
    <message>
        <source>Played matches</source>
        <translation>Partien gespielt</translation>
    </message>
    <message>
        <source>Added rounds</source>
        <translation>Runden hinzugefügt</translation>
    </message>
    <message>
        <source>Withdrew a bot</source>
        <translation>Bot abgemeldet</translation>
    </message>
    <message>
        <source>Regraded a student</source>
        <translation>Person neu benotet</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Voting bot</source>
        <translation>Mehrheits-Bot</translation>
    </message>
    <message>
        <source>C function (lab)</source>
        <translation>C-Funktion (Praktikum)</translation>
    </message>
    <message>
        <source>C functions (High/Low)</source>
        <translation>C-Funktionen (Hoch/Tief)</translation>
    </message>
    <message>
        <source>C function (RoShamBo)</source>
        <translation>C-Funktion (RoShamBo)</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Program (input.txt)</source>
        <translation>Programm (input.txt)</translation>
    </message>
    <message>
        <source>Program (standard input)</source>
        <translation>Programm (Standardeingabe)</translation>
    </message>
    <message>
        <source>Ringside does not recognise the value &quot;%1&quot;.</source>
        <translation>Ringside kennt den Wert „%1“ nicht.</translation>
    </message>
    <message>
        <source>The saved moves of this match are damaged.</source>
        <translation>Die gespeicherten Züge dieser Partie sind beschädigt.</translation>
    </message>
    <message>
        <source>A saved result is damaged and cannot be read.</source>
        <translation>Ein gespeichertes Ergebnis ist nicht lesbar.</translation>
    </message>
    <message>
        <source>A part of Ringside is missing: %1. Rebuild or reinstall Ringside.</source>
        <translation>Ein Teil von Ringside fehlt: %1. Bauen oder installieren Sie es erneut.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; points outside the bot&apos;s folder.</source>
        <translation>In bot.json führt &quot;%1&quot; aus dem Ordner des Bots heraus.</translation>
    </message>
    <message>
        <source>A closing quote is missing in: %1</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen in: %1</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 non-empty rows.</source>
        <translation>%1 überschreitet die Grenze von %2 nicht leeren Zeilen.</translation>
    </message>
    <message>
        <source>It was submitted at %1, after the deadline of %2.</source>
        <translation>Abgegeben am %1, nach Ablauf der Frist am %2.</translation>
    </message>
    <message>
        <source>Attempt %1 is used. The latest attempt was submitted at %2, after the deadline, and is ignored.</source>
        <translation>Versuch %1 wird verwendet. Der letzte wurde am %2 abgegeben, nach der Frist, und bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>Canvas marked it as late, but gives no submission time to compare with your deadline. It plays unless you reject it.</source>
        <translation>Canvas hat die Abgabe als verspätet markiert, nennt aber keine Zeit zum Vergleich mit Ihrer Frist. Der Bot spielt, wenn Sie ihn nicht ablehnen.</translation>
    </message>
    <message>
        <source>The deadline cannot be applied to submissions that have no timestamp (%1), so they are accepted. Canvas only marks submissions as late; Moodle and plain folders give no time.</source>
        <translation>Die Frist lässt sich auf Abgaben ohne Zeitstempel (%1) nicht anwenden, daher werden sie angenommen. Canvas markiert Abgaben nur als verspätet; Moodle und einfache Ordner nennen keine Zeit.</translation>
    </message>
    <message>
        <source>%1 is graded, but %2 might be the intended bot.</source>
        <translation>%1 wird benotet, aber auch %2 könnte der Bot sein.</translation>
    </message>
    <message>
        <source>%1 is graded, because %2 failed its tests.</source>
        <translation>%1 wird benotet, weil %2 die Tests nicht bestanden hat.</translation>
    </message>
    <message>
        <source>%1 is graded, and failed its tests. Also submitted: %2.</source>
        <translation>%1 wird benotet und hat die Tests nicht bestanden. Ebenfalls abgegeben: %2.</translation>
    </message>
    <message>
        <source>No bot is graded, although these files were submitted: %1.</source>
        <translation>Kein Bot wird benotet, obwohl diese abgegeben wurden: %1.</translation>
    </message>
    <message>
        <source>No bot is graded: several classmates submitted the same files, so they seem to be starter code.</source>
        <translation>Kein Bot wird benotet: Mehrere im Kurs haben dieselben Dateien abgegeben, es ist also wohl vorgegebener Code.</translation>
    </message>
    <message>
        <source>The bot needs %1, which was not submitted and is not installed on this computer.</source>
        <translation>Der Bot braucht %1, das weder unter seinen Dateien noch auf diesem Rechner installiert ist.</translation>
    </message>
    <message>
        <source>Attempt %1 is graded and failed its tests, but an earlier attempt also contains a bot.</source>
        <translation>Versuch %1 wird benotet und hat die Tests nicht bestanden, aber auch ein früherer Versuch enthält einen Bot.</translation>
    </message>
    <message>
        <source>To make the same choice for all students, choose a bot from the attempt that is being graded.</source>
        <translation>Um dieselbe Wahl für alle zu treffen, wählen Sie einen Bot aus dem Versuch, der benotet wird.</translation>
    </message>
    <message>
        <source>%1 does not build, so it cannot play. To change the student&apos;s grade, use a regrade.</source>
        <translation>%1 lässt sich nicht bauen und kann daher nicht spielen. Eine Neubenotung kann die zugehörige Note ändern.</translation>
    </message>
    <message>
        <source>%1 is not a student&apos;s submission.</source>
        <translation>%1 ist keine studentische Abgabe.</translation>
    </message>
    <message>
        <source>Use the file downloaded from Blackboard&apos;s Grade Center, which has a &quot;Username&quot; column.</source>
        <translation>Verwenden Sie die Datei aus Blackboards Notencenter, mit ihrer Spalte „Benutzername“.</translation>
    </message>
    <message>
        <source>Use the file exported from Canvas&apos;s Grades page, which has an &quot;ID&quot; column. If the assignment is anonymous, post its grades and download the submissions again.</source>
        <translation>Verwenden Sie die Datei, die Canvas auf der Seite Noten exportiert, mit ihrer Spalte „ID“. Ist die Aufgabe anonym, veröffentlichen Sie ihre Noten und laden Sie die Abgaben erneut herunter.</translation>
    </message>
    <message>
        <source>Name each student&apos;s file or folder with an ID that is in the gradebook, such as their username.</source>
        <translation>Benennen Sie Datei oder Ordner jeder Person nach einer Kennung, die in einer Spalte der Notenliste steht, etwa nach dem Benutzernamen.</translation>
    </message>
    <message>
        <source>The rubric uses expected grades. Calculate the odds of winning first.</source>
        <translation>Das Notenschema verwendet erwartete Noten. Berechnen Sie zuerst die Siegchancen.</translation>
    </message>
    <message>
        <source>The grades are not final until the rounds that affect them have been played.</source>
        <translation>Die Noten sind erst endgültig, wenn die dafür maßgeblichen Runden gespielt sind.</translation>
    </message>
    <message>
        <source>%1 has %2 columns called &quot;%3&quot;. Give the full heading, such as &quot;%4&quot;.</source>
        <translation>%1 hat %2 Spalten namens „%3“. Geben Sie eine vollständige Überschrift an, etwa „%4“.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; identifies the students. Choose another column for the grades.</source>
        <translation>Die Spalte „%1“ identifiziert die Studierenden und kann die Noten nicht aufnehmen.</translation>
    </message>
    <message>
        <source>Canvas ignores the column &quot;%1&quot; on upload. Choose an assignment&apos;s column, without &quot;Final Score&quot; in its title.</source>
        <translation>Canvas ignoriert die Spalte „%1“ beim Hochladen. Wählen Sie die einer Aufgabe, ohne „Final Score“ im Titel.</translation>
    </message>
    <message>
        <source>Some submissions seem to be from groups (%1), but Canvas names only one member of each. To grade the other members, use Import Groups on the Grades tab, or the roster command.</source>
        <translation>Einige Abgaben stammen wohl von Gruppen (%1), aber Canvas nennt nur je ein Mitglied. Um die übrigen zu benoten, nutzen Sie „Gruppen importieren“ im Reiter Noten oder den Befehl roster.</translation>
    </message>
    <message>
        <source>A row with no submission might belong to a student who could not be matched.</source>
        <translation>Eine Zeile ohne Abgabe könnte zu einer Person gehören, die nicht zugeordnet werden konnte.</translation>
    </message>
    <message>
        <source>%1: changed from %2 to %3</source>
        <translation>%1: aus %2 wird %3</translation>
    </message>
    <message>
        <source>%1: set to %2</source>
        <translation>%1: erhält %2</translation>
    </message>
    <message>
        <source>The grade for no submission (missing-grade) was therefore not given to anyone.</source>
        <translation>Die Note für fehlende Abgaben (missing-grade) wurde deshalb nicht vergeben.</translation>
    </message>
    <message>
        <source>Left unchanged (%1):</source>
        <translation>Unverändert gelassen (%1):</translation>
    </message>
    <message>
        <source>Round %1: a bye, which counts as a win.</source>
        <translation>Runde %1: ein Freilos, das als Sieg zählt.</translation>
    </message>
    <message>
        <source>Round %1: beat %2 in match %3</source>
        <translation>Runde %1: Sieg gegen %2 in Partie %3</translation>
    </message>
    <message>
        <source>Round %1: lost to %2 in match %3</source>
        <translation>Runde %1: Niederlage gegen %2 in Partie %3</translation>
    </message>
    <message>
        <source>No grade: the bot could not be tested on this computer (%1). This is not the student&apos;s fault.</source>
        <translation>Keine Note: Der Bot ließ sich auf diesem Rechner nicht testen (%1). Das liegt nicht an der Abgabe.</translation>
    </message>
    <message>
        <source>Submitted, but the bot failed its tests (%1).</source>
        <translation>Abgegeben, aber der Bot hat die Tests nicht bestanden (%1).</translation>
    </message>
    <message>
        <source>Submitted, but the instructor rejected the bot.</source>
        <translation>Abgegeben, aber die Lehrkraft hat den Bot abgelehnt.</translation>
    </message>
    <message>
        <source>It was allowed to play, but is still graded as rejected.</source>
        <translation>Er durfte spielen, wird aber weiterhin als abgelehnt benotet.</translation>
    </message>
    <message>
        <source>Not final: the rubric uses expected grades, and the odds of winning have not been calculated yet.</source>
        <translation>Nicht endgültig: Das Notenschema verwendet erwartete Noten, und die Siegchancen sind noch nicht berechnet.</translation>
    </message>
    <message numerus="yes">
        <source>The average grade over %n simulation(s) of the tournament. In the actual tournament it earned %1: %2</source>
        <translation>
            <numerusform>Die Durchschnittsnote aus %n Simulation des Turniers. Im tatsächlichen Turnier gab es %1: %2</numerusform>
            <numerusform>Die Durchschnittsnote aus %n Simulationen des Turniers. Im tatsächlichen Turnier gab es %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot builds and passes its tests.</source>
        <translation>Der Bot lässt sich bauen und besteht die Tests.</translation>
    </message>
    <message>
        <source>The bot builds, and the instructor marked it as passed despite its problems (%1).</source>
        <translation>Der Bot lässt sich bauen, und die Lehrkraft hat ihn trotz seiner Probleme (%1) als bestanden markiert.</translation>
    </message>
    <message>
        <source>Not final: round %1 has not been played yet.</source>
        <translation>Nicht endgültig: Runde %1 wurde noch nicht gespielt.</translation>
    </message>
    <message>
        <source>Set by the instructor: %1</source>
        <translation>Von der Lehrkraft festgelegt: %1</translation>
    </message>
    <message>
        <source>There are no grades until the bots have been tested. Resume the tournament first.</source>
        <translation>Noten gibt es erst, wenn die Bots getestet sind. Setzen Sie zuerst das Turnier fort.</translation>
    </message>
    <message>
        <source>No grade: all the bots fail in the same way, so the cause may be this computer or the settings.</source>
        <translation>Keine Note: Alle Bots scheitern auf dieselbe Weise, die Ursache kann also dieser Rechner oder eine Einstellung sein.</translation>
    </message>
    <message>
        <source>%1 students are named &quot;%2&quot;. Give the student&apos;s ID or their bot&apos;s name instead.</source>
        <translation>%1 Studierende heißen „%2“. Geben Sie eine Kennung oder den Namen des Bots an.</translation>
    </message>
    <message>
        <source>There is no student named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Niemand im Kurs heißt „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1 is not a group roster. It needs a row for each student, with their name or ID and a &quot;Group&quot; column. In Canvas, download it from the group set on the People page.</source>
        <translation>%1 ist keine Gruppenliste. Nötig sind eine Zeile je Person mit Name oder Kennung und eine Spalte „Gruppe“. In Canvas laden Sie sie beim Gruppensatz auf der Seite Personen herunter.</translation>
    </message>
    <message>
        <source>Not in any group in the roster, so left unchanged: %1.</source>
        <translation>In keiner Gruppe der Liste und unverändert: %1.</translation>
    </message>
    <message>
        <source>Groups that submitted nothing: %1.</source>
        <translation>Gruppen ohne Abgabe: %1.</translation>
    </message>
    <message>
        <source>In %1, the columns &quot;%2&quot; and &quot;%3&quot; both match the students, but to different rows. Make a copy of the file without the wrong column, and use that.</source>
        <translation>In %1 passen die Spalten „%2“ und „%3“ beide zu den Studierenden, ergeben aber verschiedene Zeilen. Löschen Sie in einer Kopie die Spalte, die nicht gilt.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 of %3 both match %4. Use a gradebook with student IDs.</source>
        <translation>Die Zeilen %1 und %2 von %3 passen beide zu %4. Verwenden Sie eine Notenliste mit Kennungen.</translation>
    </message>
    <message>
        <source>%1 of them fail in the same way (%2), so the cause may be this computer or the settings. Nothing has been played or graded.</source>
        <translation>%1 davon scheitern auf dieselbe Weise (%2), der Fehler kann also am Rechner oder an den Einstellungen liegen. Es wurde nichts gespielt oder benotet.</translation>
    </message>
    <message>
        <source>Fix the problem and try again. If the bots really are at fault, allow one of them to play (admit), or create the tournament with admit=all.</source>
        <translation>Beheben Sie das und versuchen Sie es erneut. Liegt es wirklich an den Bots, lassen Sie einen davon zu oder legen Sie das Turnier mit admit=all an.</translation>
    </message>
    <message>
        <source>No bot passed its tests.</source>
        <translation>Kein Bot hat die Tests bestanden.</translation>
    </message>
    <message>
        <source>No bot in %1 passed its tests.</source>
        <translation>Kein Bot in %1 hat die Tests bestanden.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has more cells than the header. Put quotes around any cell that contains the separator.</source>
        <translation>Zeile %1 von %2 hat mehr Zellen als die Kopfzeile, daher sind ihre Spalten nicht eindeutig. Setzen Sie die Zelle, die das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>No grade is given, because this computer cannot test the bot. Fix this before the tournament starts.</source>
        <translation>Es gibt keine Note, weil dieser Rechner den Bot nicht testen kann. Beheben Sie das vor Turnierbeginn.</translation>
    </message>
    <message>
        <source>The file is not named like the others in the LMS download, so this student is identified only by its name.</source>
        <translation>Die Datei ist anders benannt als die übrigen im Download, daher wird diese Person nur am Dateinamen erkannt.</translation>
    </message>
    <message>
        <source>Ratings can be calculated for at most %1 bots, but this tournament has %2.</source>
        <translation>Wertungen lassen sich für höchstens %1 Bots berechnen, dieses Turnier hat aber %2.</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <comment>end of an interval</comment>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <comment>end of an interval</comment>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Chance better than next</source>
        <translation>Chance, stärker als der Nächste zu sein</translation>
    </message>
    <message>
        <source>Average result</source>
        <translation>Ø Ergebnis</translation>
    </message>
    <message>
        <source>Worst result</source>
        <translation>Schlechtestes Ergebnis</translation>
    </message>
    <message>
        <source>Toughest opponent</source>
        <translation>Angstgegner</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>± chance</source>
        <translation>± Chance</translation>
    </message>
    <message>
        <source>Best likely rank</source>
        <translation>Bestenfalls</translation>
    </message>
    <message>
        <source>Median rank</source>
        <translation>Median-Rang</translation>
    </message>
    <message>
        <source>Worst likely rank</source>
        <translation>Schlimmstenfalls</translation>
    </message>
    <message>
        <source>Actual rank</source>
        <translation>Echter Rang</translation>
    </message>
    <message>
        <source>Actual grade</source>
        <translation>Echte Note</translation>
    </message>
    <message>
        <source>Simulations</source>
        <translation>Simulationen</translation>
    </message>
    <message>
        <source>Matches per pair</source>
        <translation>Partien je Paar</translation>
    </message>
    <message>
        <source>%1 has the highest rating, and is very likely stronger than %2 (%3).</source>
        <translation>%1 hat die beste Wertung und ist sehr wahrscheinlich besser als %2 (%3).</translation>
    </message>
    <message>
        <source>%1 has the highest rating, but its lead over %2 is not statistically significant: the chance that it is stronger is %3.</source>
        <translation>%1 hat die höchste Wertung, aber der Vorsprung vor %2 ist statistisch nicht signifikant: Die Wahrscheinlichkeit, stärker zu sein, beträgt %3.</translation>
    </message>
    <message>
        <source>%1 and %2 are tied for the highest rating.</source>
        <translation>Niemand hat allein die beste Wertung: %1 und %2 liegen gleichauf.</translation>
    </message>
    <message>
        <source>The bots form %1 groups that never played each other. Compare ratings only within a group.</source>
        <translation>Die Bots bilden %1 Gruppen, die nie gegeneinander gespielt haben. Vergleichen Sie Wertungen nur innerhalb einer Gruppe.</translation>
    </message>
    <message>
        <source>No cycles were found (A beats B, B beats C, and C beats A).</source>
        <translation>Keine Zyklen gefunden (A schlägt B, B schlägt C und C schlägt A).</translation>
    </message>
    <message>
        <source>Some bots beat each other in a cycle, which ratings cannot show. With few or close results, this may be chance. The strongest cycles:</source>
        <translation>Einige Bots schlagen einander im Kreis, was Wertungen nicht zeigen können. Bei wenigen oder knappen Ergebnissen kann das Zufall sein. Die stärksten Zyklen:</translation>
    </message>
    <message>
        <source>%1 won, and wins %2 of the simulated tournaments.</source>
        <translation>%1 hat gewonnen und gewinnt %2 der simulierten Turniere.</translation>
    </message>
    <message numerus="yes">
        <source>Based on %Ln simulation(s), with every match played in full.</source>
        <translation>
            <numerusform>Grundlage ist %Ln Simulation, in der jede Partie ganz gespielt wurde.</numerusform>
            <numerusform>Grundlage sind %Ln Simulationen, in denen jede Partie ganz gespielt wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Based on %Ln simulation(s), using a sample of at least %1 matches per pair. The margins include the sampling error.</source>
        <translation>
            <numerusform>Grundlage ist %Ln Simulation mit einer Stichprobe von mindestens %1 Partien je Paar. Die Spannen enthalten den Stichprobenfehler.</numerusform>
            <numerusform>Grundlage sind %Ln Simulationen mit einer Stichprobe von mindestens %1 Partien je Paar. Die Spannen enthalten den Stichprobenfehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each chance is accurate to within %1 percentage points, with 95% confidence.</source>
        <translation>Jede Chance stimmt mit 95 % Sicherheit auf %1 Prozentpunkte genau.</translation>
    </message>
    <message>
        <source>More simulations would narrow this margin.</source>
        <translation>Mehr Simulationen würden diese Spanne verkleinern.</translation>
    </message>
    <message>
        <source>More simulations and a larger sample would narrow this margin.</source>
        <translation>Mehr Simulationen und eine größere Stichprobe würden diese Spanne verkleinern.</translation>
    </message>
    <message>
        <source>its strongest opponent, %1,</source>
        <translation>seinem stärksten Gegner, %1,</translation>
    </message>
    <message>
        <source>all its opponents combined</source>
        <translation>allen Gegnern zusammen</translation>
    </message>
    <message>
        <source>%1 has scored %2. Its lead over %3 is %4 ± %5 Elo, and the chance that it is stronger is %6.</source>
        <translation>%1 hat %2 erzielt. Der Vorsprung vor %3 beträgt %4 ± %5 Elo, und die Wahrscheinlichkeit, der Bessere zu sein, ist %6.</translation>
    </message>
    <message>
        <source>SPRT result: %1.</source>
        <translation>SPRT-Ergebnis: %1.</translation>
    </message>
    <message>
        <source>Student ID</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Regrade reason</source>
        <translation>Grund der Neubenotung</translation>
    </message>
    <message>
        <source>Regraded at</source>
        <translation>Neu benotet</translation>
    </message>
    <message>
        <source>New grade</source>
        <translation>Neue Note</translation>
    </message>
    <message>
        <source>Replacement bot</source>
        <translation>Ersatz-Bot</translation>
    </message>
    <message>
        <source>The odds of winning have not been calculated yet. Use the Analysis tab, or the odds command.</source>
        <translation>Die Siegchancen sind noch nicht berechnet. Nutzen Sie den Reiter Analyse oder den Befehl odds.</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Odds of winning</source>
        <translation>Siegchancen</translation>
    </message>
    <message>
        <source>Regrades</source>
        <translation>Neubenotungen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Submitted files</source>
        <translation>Abgegebene Dateien</translation>
    </message>
    <message>
        <source>Rules file, for contestants to practise with (JSON)</source>
        <translation>Regeldatei zum Üben für die Teilnehmenden (JSON)</translation>
    </message>
    <message>
        <source>Another bot has the same source code.</source>
        <translation>Ein anderer Bot hat denselben Quelltext.</translation>
    </message>
    <message>
        <source>Submitted at</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>Instructor&apos;s decision</source>
        <translation>Entscheidung der Lehrkraft</translation>
    </message>
    <message>
        <source>Tested: %1 (SHA-256 %2).</source>
        <translation>Getestet: %1 (SHA-256 %2).</translation>
    </message>
    <message>
        <source>Your bot played no matches.</source>
        <translation>Der Bot hat keine gespielt.</translation>
    </message>
    <message>
        <source>Graded submission</source>
        <translation>Benotete Abgabe</translation>
    </message>
    <message>
        <source>Build and test results</source>
        <translation>Build- und Testergebnisse</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>Es gab nichts zu beanstanden.</translation>
    </message>
    <message>
        <source>Reason ignored</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>%1: imported as one bot.</source>
        <translation>%1: als ein Bot gelesen.</translation>
    </message>
    <message>
        <source>%1: its bots are guests, which play but are not graded.</source>
        <translation>%1: Die Bots sind Gäste und erhalten keine Note.</translation>
    </message>
    <message numerus="yes">
        <source>%n more round(s)</source>
        <translation>
            <numerusform>%n weitere Runde</numerusform>
            <numerusform>%n weitere Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 ist abgemeldet.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Nobody wins: every player forfeited.</source>
        <translation>Niemand gewinnt: Alle haben gegen die Regeln verstoßen.</translation>
    </message>
    <message>
        <source>%1 wins on a coin toss: playthrough %2, the last allowed, had no winner.</source>
        <translation>%1 gewinnt durch Münzwurf: Anlauf %2, der letzte erlaubte, hatte keinen Sieger.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit in a rematch (playthrough %2).</source>
        <translation>%1 gewinnt die Wiederholung durch einen Regelverstoß des Gegners (Anlauf %2).</translation>
    </message>
    <message>
        <source>%1 wins %2 in a rematch (playthrough %3).</source>
        <translation>%1 gewinnt die Wiederholung %2 (Anlauf %3).</translation>
    </message>
    <message>
        <source>There are no results to publish until the bots have been tested.</source>
        <translation>Ergebnisse lassen sich erst veröffentlichen, wenn die Bots getestet sind.</translation>
    </message>
    <message>
        <source>The random seed is secret. Its SHA-256 hash is %1.</source>
        <translation>Der Startwert ist geheim. Der SHA-256 seiner Ziffern ist %1.</translation>
    </message>
    <message>
        <source>Random seed: %1</source>
        <translation>Startwert: %1</translation>
    </message>
    <message>
        <source>Only the latest %1 matches have logs here.</source>
        <translation>Nur für die letzten %1 gibt es hier Protokolle.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Won ÷ expected</source>
        <translation>Siege ÷ erwartet</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Recent positions</source>
        <translation>Letzte Positionen</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against the column&apos;s. Columns are numbered like the rows.</source>
        <translation>Jede Zelle zeigt den Punktanteil der Zeile gegen die Spalte in Prozent. Die Spalten sind wie die Zeilen nummeriert.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>There are no bots from the semester &quot;%1&quot;.</source>
        <translation>Es gibt keine Bots aus dem Semester „%1“.</translation>
    </message>
    <message>
        <source>Semester</source>
        <translation>Semester</translation>
    </message>
    <message>
        <source>Semester rank</source>
        <translation>Rang im Semester</translation>
    </message>
    <message>
        <source>Score difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Bots are paired at random in each round. A bot moves to the losers&apos; bracket after one loss, and is eliminated after two.</source>
        <translation>Die Bots werden in jeder Runde zufällig gepaart. Nach einer Niederlage wechselt ein Bot auf die Verliererseite, nach zwei scheidet er aus.</translation>
    </message>
    <message>
        <source>Rematches after a draw</source>
        <translation>Wiederholungen bei Remis</translation>
    </message>
    <message>
        <source>How many times a drawn match is played again before a coin toss decides it.</source>
        <translation>Wie oft eine unentschiedene Partie wiederholt wird, bevor ein Münzwurf entscheidet.</translation>
    </message>
    <message>
        <source>Play a second final if the bot from the losers&apos; bracket wins the first.</source>
        <translation>Ein Sieg des Finalisten von der Verliererseite erzwingt ein zweites Finale.</translation>
    </message>
    <message>
        <source>Out in round %1</source>
        <translation>Aus in Runde %1</translation>
    </message>
    <message>
        <source>The format %1 does not support %2. Use one of these: %3.</source>
        <translation>Der Modus %1 unterstützt %2 nicht. Verwenden Sie einen von diesen: %3.</translation>
    </message>
    <message>
        <source>sprt needs two Elo differences from -1000 to 1000, lower first, such as 0,20, not &quot;%1&quot;.</source>
        <translation>sprt braucht zwei Elo-Differenzen von -1000 bis 1000, die kleinere zuerst, etwa 0,20; nicht „%1“.</translation>
    </message>
    <message>
        <source>The first bot plays each of the others. Use it to test whether a new version is stronger.</source>
        <translation>Der erste Bot spielt gegen alle anderen. So testen Sie, ob eine neue Version stärker ist.</translation>
    </message>
    <message>
        <source>The maximum number of matches against each opponent.</source>
        <translation>Die Höchstzahl an Partien gegen jeden Gegner.</translation>
    </message>
    <message>
        <source>Stop early (SPRT)</source>
        <translation>Vorzeitig stoppen (SPRT)</translation>
    </message>
    <message>
        <source>A gauntlet needs at least two bots that can play: a challenger and an opponent.</source>
        <translation>Einer gegen alle braucht mindestens zwei spielfähige Bots: einen Herausforderer und einen Gegner.</translation>
    </message>
    <message>
        <source>Share of points</source>
        <translation>Sein Anteil</translation>
    </message>
    <message>
        <source>Chance stronger</source>
        <translation>Chance, stärker zu sein</translation>
    </message>
    <message>
        <source>Filler (not rated)</source>
        <translation>Füllspieler (ohne Wertung)</translation>
    </message>
    <message>
        <source>It leads every opponent by more than %1 Elo</source>
        <translation>Führt vor jedem Gegner mit mehr als %1 Elo</translation>
    </message>
    <message>
        <source>Its lead over at least one opponent is less than %1 Elo</source>
        <translation>Der Vorsprung vor mindestens einem Gegner ist kleiner als %1 Elo</translation>
    </message>
    <message>
        <source>Not decided within the match limit</source>
        <translation>Innerhalb des Partienlimits nicht entschieden</translation>
    </message>
    <message>
        <source>In each round, bots of similar rank play each other. You can add, update and withdraw bots between rounds.</source>
        <translation>In jeder Runde spielen Bots ähnlichen Rangs gegeneinander. Zwischen den Runden können Sie Bots hinzufügen, aktualisieren und abmelden.</translation>
    </message>
    <message>
        <source>You can play more rounds later.</source>
        <translation>Weitere Runden können Sie später spielen.</translation>
    </message>
    <message>
        <source>Bots per match</source>
        <translation>Bots pro Partie</translation>
    </message>
    <message>
        <source>The last tables may have fewer, so that every bot plays.</source>
        <translation>An den letzten Tischen können es weniger sein, damit jeder Bot spielt.</translation>
    </message>
    <message>
        <source>Matches per table</source>
        <translation>Partien je Tisch</translation>
    </message>
    <message>
        <source>How many matches each table plays in a round.</source>
        <translation>Wie viele Partien jeder Tisch in einer Runde spielt.</translation>
    </message>
    <message>
        <source>Repeat each deal until every bot has played every hand.</source>
        <translation>Jede Verteilung wird wiederholt, bis alle jedes Blatt hatten.</translation>
    </message>
    <message>
        <source>By ladder position</source>
        <translation>Nach Ranglistenposition</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Table assignment</source>
        <translation>Tischzuteilung</translation>
    </message>
    <message>
        <source>Whether bots play their neighbours on the ladder, or random opponents.</source>
        <translation>Ob Bots gegen ihre Nachbarn in der Rangliste (ladder) oder gegen zufällige Gegner (random) spielen.</translation>
    </message>
    <message>
        <source>Keep its results</source>
        <translation>Ergebnisse behalten</translation>
    </message>
    <message>
        <source>Reset its results</source>
        <translation>Ergebnisse zurücksetzen</translation>
    </message>
    <message>
        <source>When a bot is updated</source>
        <translation>Wenn ein Bot aktualisiert wird</translation>
    </message>
    <message>
        <source>Whether to keep or reset a bot&apos;s results when you add a new version of it.</source>
        <translation>Ob die Ergebnisse eines Bots bei einer neuen Version bleiben (keep) oder zurückgesetzt werden (reset).</translation>
    </message>
    <message>
        <source>Minimum matches to qualify</source>
        <translation>Mindestzahl an Partien</translation>
    </message>
    <message>
        <source>A bot with fewer matches is provisional: it is listed below the others, and cannot win.</source>
        <translation>Ein Bot mit weniger Partien ist vorläufig: Er steht unter den anderen und kann nicht gewinnen.</translation>
    </message>
    <message>
        <source>Free-for-all</source>
        <translation>Alle in einer Partie</translation>
    </message>
    <message>
        <source>All the bots play in the same match, and are ranked by their average finishing position.</source>
        <translation>Alle Bots spielen in derselben Partie und werden nach ihrer durchschnittlichen Platzierung gereiht.</translation>
    </message>
    <message>
        <source>How many matches to play. The seats rotate after each one.</source>
        <translation>Wie viele Partien gespielt werden. Die Sitze rotieren nach jeder.</translation>
    </message>
    <message>
        <source>This format needs room for at least two bots in a match, including their copies. Use fewer copies.</source>
        <translation>Dieser Modus braucht Platz für mindestens zwei Bots pro Partie, samt ihren Kopien. Verwenden Sie weniger Kopien.</translation>
    </message>
    <message>
        <source>How many bots play in each match. If there are fewer bots, they all play together.</source>
        <translation>Wie viele Bots in jeder Partie spielen. Gibt es weniger Bots, spielen alle zusammen.</translation>
    </message>
    <message>
        <source>Every bot plays every other. With enough matches, this gives the most reliable ranking.</source>
        <translation>Jeder Bot spielt gegen jeden anderen. Mit genug Partien ergibt das die verlässlichste Rangfolge.</translation>
    </message>
    <message>
        <source>How many times each pair plays. They swap seats each time.</source>
        <translation>Wie oft jedes Paar spielt. Die Sitze werden jedes Mal getauscht.</translation>
    </message>
    <message>
        <source>Match %1 does not match the tournament&apos;s schedule.</source>
        <translation>Partie %1 passt nicht zum Spielplan.</translation>
    </message>
    <message>
        <source>A change after match %1 does not match the tournament&apos;s schedule.</source>
        <translation>Eine Änderung nach Partie %1 passt nicht zum Spielplan.</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. A bot is eliminated after one loss.</source>
        <translation>Ein fester Turnierbaum, in dem die Topgesetzten zuletzt aufeinandertreffen. Ein Bot scheidet nach einer Niederlage aus.</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. A bot is eliminated after two losses.</source>
        <translation>Ein fester Turnierbaum, in dem die Topgesetzten zuletzt aufeinandertreffen. Ein Bot scheidet nach zwei Niederlagen aus.</translation>
    </message>
    <message>
        <source>In the order added</source>
        <translation>Reihenfolge des Hinzufügens</translation>
    </message>
    <message>
        <source>By a round robin</source>
        <translation>Nach einer Vorrunde</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Setzliste</translation>
    </message>
    <message>
        <source>In each round, every bot plays an opponent with a similar score, avoiding repeat pairings where possible.</source>
        <translation>In jeder Runde spielt jeder Bot gegen einen Gegner mit ähnlicher Punktzahl, möglichst ohne wiederholte Paarungen.</translation>
    </message>
    <message>
        <source>Number of rounds</source>
        <translation>Zahl der Runden</translation>
    </message>
    <message>
        <source>0 = automatic: as many rounds as single elimination would need.</source>
        <translation>0 = automatisch: so viele Runden, wie ein K.-o.-System bräuchte.</translation>
    </message>
    <message>
        <source>%1 bots can play at most %2 Swiss rounds, not %3. For more matches, use a round robin.</source>
        <translation>%1 Bots können höchstens %2 Schweizer Runden spielen, nicht %3. Für mehr Partien verwenden Sie „Jeder gegen jeden“.</translation>
    </message>
    <message>
        <source>the legal moves were %1</source>
        <translation>möglich war nur %1</translation>
    </message>
    <message>
        <source>Decides from its number, how many are playing and how many have yet to decide</source>
        <translation>Wägt seine Zahl danach ab, wer mitspielt und wer noch entscheiden muss</translation>
    </message>
    <message>
        <source>A betting game. Each player gets a number, and can pay to bet that it is the highest or lowest. The winners split the pot.</source>
        <translation>Ein Wettspiel. Jeder bekommt eine Zahl und kann gegen Einsatz wetten, dass sie die höchste oder niedrigste ist. Die Gewinner teilen den Topf.</translation>
    </message>
    <message>
        <source>Games per match</source>
        <translation>Spiele pro Partie</translation>
    </message>
    <message>
        <source>In each game, every player gets a new number.</source>
        <translation>In jedem Spiel bekommt jeder eine neue Zahl.</translation>
    </message>
    <message>
        <source>Copies of each bot</source>
        <translation>Kopien jedes Bots</translation>
    </message>
    <message>
        <source>How many seats each bot takes. Each copy plays independently.</source>
        <translation>Wie viele Sitze jeder Bot einnimmt. Jede Kopie spielt unabhängig.</translation>
    </message>
    <message>
        <source>The points that each player starts with. A player is eliminated below 0.</source>
        <translation>Die Punkte, mit denen jeder Spieler beginnt. Unter 0 scheidet er aus.</translation>
    </message>
    <message>
        <source>The points that a player pays into the pot.</source>
        <translation>Die Punkte, die ein Spieler in den Topf zahlt.</translation>
    </message>
    <message>
        <source>With %1 players, a match can have at most %2 games.</source>
        <translation>Bei %1 Sitzen umfasst eine Partie höchstens %2 Spiele.</translation>
    </message>
    <message>
        <source>Eliminated</source>
        <translation>Raus</translation>
    </message>
    <message>
        <source>The game at which each bot joins: a list such as 1,1,20 (in the order added), every:N or random. If empty, all start at game 1.</source>
        <translation>Das Spiel, zu dem jeder Bot einsteigt: eine Liste wie 1,1,20 (in der Reihenfolge des Hinzufügens), every:N oder random. Wenn leer, beginnen alle mit Spiel 1.</translation>
    </message>
    <message>
        <source>joins needs %1 numbers, one for each bot in the order added, but has %2. Include rejected bots. Copies of a bot share one number.</source>
        <translation>joins braucht %1 Zahlen, eine je Bot in der Reihenfolge des Hinzufügens, hat aber %2. Abgelehnte Bots zählen mit. Kopien eines Bots teilen sich eine Zahl.</translation>
    </message>
    <message>
        <source>joins adds a player at game %1, but the match ends after game %2.</source>
        <translation>joins lässt einen Spieler zu Spiel %1 einsteigen, aber die Partie endet mit Spiel %2.</translation>
    </message>
    <message>
        <source>The referee command cannot contain %1. %2</source>
        <translation>Der Befehl eines Schiedsrichters darf %1 nicht enthalten. %2</translation>
    </message>
    <message>
        <source>A custom game needs a referee command, such as referee=&apos;python3 referee.py {p1} {p2}&apos;.</source>
        <translation>Dieses Spiel braucht einen Schiedsrichterbefehl, etwa referee=&apos;python3 referee.py {p1} {p2}&apos;.</translation>
    </message>
    <message>
        <source>With the relay protocol, Ringside starts the bots. Remove {p1} or {players} from the referee command.</source>
        <translation>Für einen relay-Schiedsrichter startet Ringside die Bots, daher enthält sein Befehl weder {p1} noch {players}.</translation>
    </message>
    <message>
        <source>The referee command contains %1, but a match has only %2 bots (seats).</source>
        <translation>Der Schiedsrichterbefehl enthält %1, eine Partie hat aber nur %2 Bots (seats).</translation>
    </message>
    <message>
        <source>The referee command is missing %1: a match has %2 bots (seats).</source>
        <translation>Im Schiedsrichterbefehl fehlt %1: Eine Partie hat %2 Bots (seats).</translation>
    </message>
    <message>
        <source>Ringside does not support %1. Use {p1}, {p2} and so on, or {players}, for the whole command that starts a bot (with no folder or extension), and {seed} for the random seed.</source>
        <translation>Ringside setzt %1 nicht ein. Schreiben Sie {p1}, {p2} usw. oder {players} für den ganzen Befehl, der einen Bot startet, ohne Ordner und Endung, und {seed} für den Startwert.</translation>
    </message>
    <message>
        <source>In line %1, %2 replied %3, and now replies %4.</source>
        <translation>In Zeile %1 sagte %2 damals %3 und sagt jetzt %4.</translation>
    </message>
    <message>
        <source>The referee failed in a match of %1: %2. No bot was penalised.</source>
        <translation>Der Schiedsrichter ist in einer Partie mit %1 ausgefallen: %2. Kein Bot hat dadurch verloren.</translation>
    </message>
    <message>
        <source>%1 had already exited: %2.</source>
        <translation>%1 war da bereits beendet: %2.</translation>
    </message>
    <message>
        <source>The referee can see only these files: %1. If it needs more, set referee-folder.</source>
        <translation>In seiner Sandbox hat er nur: %1. Braucht er weitere Dateien, setzen Sie referee-folder.</translation>
    </message>
    <message>
        <source>The last messages:</source>
        <translation>Die letzten Zeilen:</translation>
    </message>
    <message>
        <source>The referee command does not start any bots. Add {p1} {p2} or {players}. If the referee uses ###Input and ###Output, set referee-protocol=relay instead.</source>
        <translation>Sein Befehl nennt keinen Bot. Ergänzen Sie {p1} {p2} oder {players}; spricht er ###Input und ###Output, setzen Sie referee-protocol=relay.</translation>
    </message>
    <message>
        <source>did not respond for %1 ms</source>
        <translation>tat %1 ms lang nichts</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Your own referee program enforces the rules. Ringside runs it and the bots in sandboxes.</source>
        <translation>Ihr eigenes Schiedsrichterprogramm setzt die Regeln durch. Ringside führt es und die Bots in Sandboxen aus.</translation>
    </message>
    <message>
        <source>Referee command</source>
        <translation>Schiedsrichterbefehl</translation>
    </message>
    <message>
        <source>The command that starts the referee. It can contain {seed}, {p1} to {p8}, {players} and {log}.</source>
        <translation>Der Befehl, der den Schiedsrichter startet. Er darf {seed}, {p1} bis {p8}, {players} und {log} enthalten.</translation>
    </message>
    <message>
        <source>Referee folder</source>
        <translation>Schiedsrichterordner</translation>
    </message>
    <message>
        <source>The whole folder is copied. If empty, only the files named in the command, and the files that they use, are copied.</source>
        <translation>Der ganze Ordner wird kopiert. Wenn leer, nur die im Befehl genannten Dateien und die, die sie verwenden.</translation>
    </message>
    <message>
        <source>How many bots play in each match.</source>
        <translation>Wie viele Bots in jeder Partie spielen.</translation>
    </message>
    <message>
        <source>Detect scores or JSON</source>
        <translation>Punktzahlen oder JSON erkennen</translation>
    </message>
    <message>
        <source>Prints scores</source>
        <translation>Gibt Punktzahlen aus</translation>
    </message>
    <message>
        <source>Prints JSON</source>
        <translation>Gibt JSON aus</translation>
    </message>
    <message>
        <source>Relay (### commands)</source>
        <translation>Relay (###-Befehle)</translation>
    </message>
    <message>
        <source>Referee protocol</source>
        <translation>Schiedsrichterprotokoll</translation>
    </message>
    <message>
        <source>Scores and JSON can be detected automatically. Choose relay if the referee uses ###Input and ###Output.</source>
        <translation>Punktzahlen (scores) und JSON werden automatisch erkannt. Wählen Sie Relay, wenn der Schiedsrichter ###Input und ###Output verwendet.</translation>
    </message>
    <message>
        <source>Send the random seed</source>
        <translation>Startwert senden</translation>
    </message>
    <message>
        <source>Sends ###Seed as the first line to a relay referee. Turn off if the referee does not expect it.</source>
        <translation>Sendet ###Seed als erste Zeile an einen Relay-Schiedsrichter. Ausschalten, wenn er das nicht erwartet.</translation>
    </message>
    <message>
        <source>Count as forfeits</source>
        <translation>Als Regelverstoß werten</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Bot errors reported by the referee</source>
        <translation>Gemeldete Bot-Fehler</translation>
    </message>
    <message>
        <source>Normally the bot forfeits. Ignore them if your referee reports an ordinary loss as an error.</source>
        <translation>Normalerweise verliert der Bot durch Regelverstoß. Ignorieren Sie sie (ignore), wenn Ihr Schiedsrichter eine gewöhnliche Niederlage als Fehler meldet.</translation>
    </message>
    <message>
        <source>Referee timeout (ms)</source>
        <translation>Zeitlimit des Schiedsrichters (ms)</translation>
    </message>
    <message>
        <source>The tournament stops if the referee does not respond for this long.</source>
        <translation>Das Turnier stoppt, wenn der Schiedsrichter so lange nicht reagiert.</translation>
    </message>
    <message>
        <source>Referee memory limit (MiB)</source>
        <translation>Speicher des Schiedsrichters (MiB)</translation>
    </message>
    <message>
        <source>The most memory that the referee can use.</source>
        <translation>Wie viel Speicher der Schiedsrichter höchstens belegen darf.</translation>
    </message>
    <message>
        <source>printed %1 scores, but a match has %2 bots</source>
        <translation>gab %1 Punktzahlen aus, eine Partie hat aber %2 Bots</translation>
    </message>
    <message>
        <source>printed the results of %1 games instead of one (make it play one game, and let Ringside repeat the match)</source>
        <translation>hat die Ergebnisse von %1 Spielen ausgegeben, aber eine Partie ist ein Spiel (lassen Sie ihn eines spielen und den Modus die Partie wiederholen)</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The referee does not expect the ###Seed line, so it mistook ###Start for a bot&apos;s reply. Set referee-seed=off.</source>
        <translation>Der Schiedsrichter erwartet die Zeile ###Seed nicht und hält daher ###Start für die Antwort eines Bots. Setzen Sie referee-seed=off.</translation>
    </message>
    <message>
        <source>The referee mistook ###Start for a bot&apos;s reply. It must read that line first.</source>
        <translation>Der Schiedsrichter hält ###Start für die Antwort eines Bots. Er muss diese Zeile zuerst lesen.</translation>
    </message>
    <message>
        <source>Players cannot join a match of this game after it has started.</source>
        <translation>Bei diesem Spiel kann niemand in eine laufende Partie einsteigen.</translation>
    </message>
    <message>
        <source>Plays rock, paper and scissors in turn</source>
        <translation>Stein, Papier, Schere und wieder von vorn</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s most frequent move</source>
        <translation>Schlägt den häufigsten Zug des Gegners</translation>
    </message>
    <message>
        <source>Predicts the opponent from earlier rounds that match the latest ones</source>
        <translation>Sagt den Gegner anhand früherer Runden voraus, die den letzten gleichen</translation>
    </message>
    <message>
        <source>Two bots choose at the same time, for many rounds. Each tie doubles the points for the next round.</source>
        <translation>Zwei Bots wählen gleichzeitig, Runde um Runde. Jeder Gleichstand verdoppelt den Einsatz.</translation>
    </message>
    <message>
        <source>Rounds per match</source>
        <translation>Runden pro Partie</translation>
    </message>
    <message>
        <source>How many rounds one match lasts.</source>
        <translation>Wie viele Runden eine Partie dauert.</translation>
    </message>
    <message>
        <source>The stake is the points for winning a round. When off, every round is worth 1 point.</source>
        <translation>Der Einsatz sind die Punkte für eine gewonnene Runde. Wenn aus, zählt jede Runde 1 Punkt.</translation>
    </message>
    <message>
        <source>Plays its first legal card, by suit and then value</source>
        <translation>Seine erste spielbare Karte, nach Farbe und dann Wert</translation>
    </message>
    <message>
        <source>Simulates each move against many guesses at the other hands</source>
        <translation>Spielt jede Wahl mit vielen Annahmen über die anderen Blätter durch</translation>
    </message>
    <message>
        <source>A card game for 3 to 7 players, who build up each suit from its seven. The first to play all their cards wins.</source>
        <translation>Ein Kartenspiel für 3 bis 7 Spieler, die jede Farbe von der Sieben aus anlegen. Wer zuerst alle Karten los ist, gewinnt.</translation>
    </message>
    <message>
        <source>Seven of diamonds</source>
        <translation>Karo-Sieben</translation>
    </message>
    <message>
        <source>Seven of clubs</source>
        <translation>Kreuz-Sieben</translation>
    </message>
    <message>
        <source>Seven of hearts</source>
        <translation>Herz-Sieben</translation>
    </message>
    <message>
        <source>Seven of spades</source>
        <translation>Pik-Sieben</translation>
    </message>
    <message>
        <source>Any seven</source>
        <translation>Beliebige Sieben</translation>
    </message>
    <message>
        <source>The player who holds this card starts with it. With any seven, the first seat starts.</source>
        <translation>Wer diese Karte hat, beginnt damit. Bei beliebiger Sieben (any) beginnt der erste Sitz.</translation>
    </message>
    <message>
        <source>Turn %1. Which card? Your hand: %2.
On the table: %3. Cards held, by seat: %4.</source>
        <translation>Zug %1. Welche Karte? Ihr Blatt: %2.
Auf dem Tisch: %3. Handkarten je Sitz: %4.</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Legal cards</source>
        <translation>Spielbar</translation>
    </message>
    <message>
        <source>The saved moves of this match break the rules of its game.</source>
        <translation>Die gespeicherten Züge dieser Partie passen nicht zu den Regeln ihres Spiels.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 MiB or %3 files per bot.</source>
        <translation>%1 überschreitet die Grenze von %2 MiB oder %3 Dateien für einen Bot.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Use a copy without a password.</source>
        <translation>%1 ist verschlüsselt. Verwenden Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>%1 is incomplete or damaged (%2). Download it again, or ask for a new copy.</source>
        <translation>%1 ist unvollständig oder beschädigt (%2). Laden Sie die Datei erneut herunter oder bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>the end is missing</source>
        <translation>das Ende fehlt</translation>
    </message>
    <message>
        <source>%1 contains more than the limit of %2 files and folders.</source>
        <translation>%1 überschreitet die Grenze von %2 Einträgen.</translation>
    </message>
    <message>
        <source>%1 contains a file whose name cannot be read.</source>
        <translation>%1 enthält eine Datei, deren Name nicht lesbar ist.</translation>
    </message>
    <message>
        <source>%1 is a link or special file, not a regular file.</source>
        <translation>%1 ist eine Verknüpfung oder etwas anderes, das keine Datei ist.</translation>
    </message>
    <message>
        <source>%1 points outside its archive.</source>
        <translation>%1 ist ein Pfad, der aus seinem Archiv herausführt.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 nested archives.</source>
        <translation>%1 überschreitet die Grenze von %2 verschachtelten Archiven.</translation>
    </message>
    <message>
        <source>More files were skipped.</source>
        <translation>Es gibt weitere.</translation>
    </message>
    <message>
        <source>You do not have permission to read %1.</source>
        <translation>Sie dürfen %1 nicht lesen.</translation>
    </message>
    <message>
        <source>The search for bots stopped at %3, after %1 files or %2 GiB. Choose the folder that contains only the bots.</source>
        <translation>Mehr als %1 Dateien oder %2 GiB wurden nach Bots durchsucht, bis %3. Wählen Sie den eigentlichen Ordner der Bots.</translation>
    </message>
    <message>
        <source>In a test match against itself: %1</source>
        <translation>In einer Testpartie gegen sich selbst: %1</translation>
    </message>
    <message>
        <source>It printed more lines than the referee asked for, such as &quot;%1&quot;. Extra lines are read as its next moves. Print anything other than moves to standard error.</source>
        <translation>Er hat mehr Zeilen ausgegeben, als der Schiedsrichter verlangte, und „%1“ blieb übrig. Solche Zeilen gelten als seine späteren Züge. Alles außer Zügen gehört auf die Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>It exited without making a move. Ringside runs a bot as a program and does not call its functions, so the program must read its input and write its moves itself. Create a starter bot with File &gt; New Bot or &quot;ringside-cli new-bot&quot;, and move your code into it.</source>
        <translation>Er hat geendet, ohne zu ziehen. Ringside startet einen Bot als Programm und ruft keine seiner Funktionen auf: Das Programm selbst muss jede Frage lesen und beantworten. Erzeugen Sie mit Datei &gt; Neuer Bot oder „ringside-cli new-bot“ eine Vorlage und übertragen Sie Ihren Code dorthin.</translation>
    </message>
    <message>
        <source>In a test match of %1 against builtin:%2: %3</source>
        <translation>In einer Testpartie %1 gegen builtin:%2: %3</translation>
    </message>
    <message>
        <source>Its input was: %1</source>
        <translation>Die Anfrage lautete: %1</translation>
    </message>
    <message>
        <source>It replies &quot;ready reusable&quot;, but played differently in a second match. It will be restarted for every match, which is slower. Reset all state at &quot;start&quot;, and use the seed from that line.</source>
        <translation>Er sagt „ready reusable“, spielt eine zweite Partie aber nicht wie die erste. Er erhält für jede einen neuen Prozess, was langsamer ist. Setzen Sie bei „start“ alles zurück und nehmen Sie den Startwert aus dieser Zeile.</translation>
    </message>
    <message>
        <source>It made different moves with the same seed and opponent, so its matches cannot be reproduced. Seed its random numbers with the seed that Ringside gives it, and do not use the clock.</source>
        <translation>Mit demselben Startwert und demselben Gegner zog er zweimal verschieden, daher lassen sich seine Partien nicht reproduzieren. Leiten Sie seine Zufallszahlen aus dem übergebenen Startwert ab und lassen Sie nichts von der Uhr abhängen.</translation>
    </message>
    <message>
        <source>It seeds its random numbers from the clock, so its matches may not be reproducible. Use the seed that Ringside gives it.</source>
        <translation>Er nimmt den Startwert seiner Zufallszahlen von der Uhr; seine Partien können daher bei einer Wiederholung anders verlaufen. Verwenden Sie den Startwert, den er erhält.</translation>
    </message>
    <message>
        <source>Its moves depend only on the random seed, never on what either side has played. Use the move history to choose some of them.</source>
        <translation>Seine Züge ändern sich mit dem Startwert, aber nie mit dem, was eine der Seiten gespielt hat. Lassen Sie einige vom bisherigen Verlauf abhängen.</translation>
    </message>
    <message>
        <source>Which of each student&apos;s files is the bot, such as player_*.c or agent.py. Separate patterns with spaces. If empty, Ringside detects it.</source>
        <translation>Welche Datei jeder Person der Bot ist, etwa player_*.c oder agent.py. Mehrere Muster durch Leerzeichen trennen. Leer: Ringside ermittelt es.</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Warnen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>A label such as &quot;Fall 2026&quot;, shown if you import these bots into a later tournament. If empty, the file name is used.</source>
        <translation>Eine Bezeichnung wie „WS 2026“, die erscheint, wenn Sie diese Bots in ein späteres Turnier importieren. Wenn leer, gilt der Dateiname.</translation>
    </message>
    <message>
        <source>Grade for submitting</source>
        <translation>Note für die Abgabe</translation>
    </message>
    <message>
        <source>Given for any submission, even if the bot does not work.</source>
        <translation>Gilt für jede Abgabe, auch wenn der Bot nicht funktioniert.</translation>
    </message>
    <message>
        <source>Grade if late</source>
        <translation>Note bei Verspätung</translation>
    </message>
    <message>
        <source>Grade for a working bot</source>
        <translation>Note für einen lauffähigen Bot</translation>
    </message>
    <message>
        <source>Counts as a loss</source>
        <translation>Zählt als Niederlage</translation>
    </message>
    <message>
        <source>Counts as a win</source>
        <translation>Zählt als Sieg</translation>
    </message>
    <message>
        <source>Whether a drawn match that is lost on a coin toss is graded as lost or as won.</source>
        <translation>Ob ein Remis, das im Münzwurf verloren geht, als verloren (lost) oder gewonnen (won) benotet wird.</translation>
    </message>
    <message>
        <source>Actual result</source>
        <translation>Tatsächliches Ergebnis</translation>
    </message>
    <message>
        <source>Expected result</source>
        <translation>Erwartetes Ergebnis</translation>
    </message>
    <message>
        <source>Base grades on</source>
        <translation>Grundlage der Noten</translation>
    </message>
    <message>
        <source>The expected result is the average grade over many simulations, which reduces luck. Calculate the odds of winning first.</source>
        <translation>Das erwartete Ergebnis (expected) ist die Durchschnittsnote vieler Simulationen und hängt weniger vom Glück ab. Berechnen Sie zuerst die Siegchancen.</translation>
    </message>
    <message>
        <source>Virtual draws for ratings</source>
        <translation>Virtuelle Remis für Wertungen</translation>
    </message>
    <message>
        <source>Grade for no submission</source>
        <translation>Note ohne Abgabe</translation>
    </message>
    <message>
        <source>Written to the gradebook for students who did not submit, if their cell is blank. If empty, the cell stays blank.</source>
        <translation>Wird für Studierende ohne Abgabe in die Notenliste eingetragen, wenn ihre Zelle leer ist. Ohne Angabe bleibt die Zelle leer.</translation>
    </message>
    <message>
        <source>grade-tiers needs grades in increasing order, such as 9 9.5 10, not &quot;%1&quot;.</source>
        <translation>grade-tiers braucht steigende Noten wie 9 9.5 10, nicht „%1“.</translation>
    </message>
    <message>
        <source>An LMS receipt or metadata file</source>
        <translation>Beleg oder Metadaten der Lernplattform</translation>
    </message>
    <message>
        <source>Starter code</source>
        <translation>Vorgegebener Code</translation>
    </message>
    <message>
        <source>In an archive, and there is a bot outside it</source>
        <translation>In einem Archiv, neben einem nicht gepackten Bot</translation>
    </message>
    <message>
        <source>Compiled, and the source code was submitted too</source>
        <translation>Kompiliert, und der Quelltext ist auch da</translation>
    </message>
    <message>
        <source>Does not match the bot&apos;s file name (entry)</source>
        <translation>Passt nicht zum Dateinamen des Bots (entry)</translation>
    </message>
    <message>
        <source>From an attempt that is not graded</source>
        <translation>Aus einem Versuch, der nicht zählt</translation>
    </message>
    <message>
        <source>Bots that pass the tests</source>
        <translation>Bots, die die Tests bestehen</translation>
    </message>
    <message>
        <source>Every bot that builds</source>
        <translation>Alle Bots, die sich bauen lassen</translation>
    </message>
    <message>
        <source>Which bots play</source>
        <translation>Welche Bots spielen</translation>
    </message>
    <message>
        <source>Normally only bots that passed their tests play. You can also allow all bots that build.</source>
        <translation>Normalerweise spielen nur Bots, die die Tests bestanden haben (passed). Sie können auch alle zulassen, die sich bauen lassen (all).</translation>
    </message>
    <message>
        <source>Reuse bot processes</source>
        <translation>Bot-Prozesse wiederverwenden</translation>
    </message>
    <message>
        <source>Grading rubric</source>
        <translation>Notenschema</translation>
    </message>
    <message>
        <source>%1 is not a rules file: it needs &quot;game&quot; and &quot;settings&quot;. Export the rules of a tournament to get one.</source>
        <translation>%1 ist keine Regeldatei: Sie braucht &quot;game&quot; und &quot;settings&quot;, wie export sie schreibt.</translation>
    </message>
    <message>
        <source>A tournament can have at most %1 matches, but these settings need %2.</source>
        <translation>Ein Turnier fasst höchstens %1 Partien, diese Regeln verlangen aber %2.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 bots that can play, but this tournament has %3.</source>
        <translation>%1 braucht mindestens %2 spielfähige Bots, dieses Turnier hat aber %3.</translation>
    </message>
    <message>
        <source>There are too many copies of each bot for a match of %1. Use fewer copies.</source>
        <translation>Für eine Partie %1 gibt es zu viele Kopien jedes Bots. Verwenden Sie weniger Kopien.</translation>
    </message>
    <message>
        <source>With these settings, a match of %1 can have at most %2 bots, but this tournament has %3.</source>
        <translation>Mit diesen Einstellungen kann eine Partie %1 höchstens %2 Bots haben, dieses Turnier hat aber %3.</translation>
    </message>
    <message>
        <source>The format %1 needs two players per match, not %2.</source>
        <translation>Im Modus %1 spielen zwei in einer Partie, nicht %2.</translation>
    </message>
    <message>
        <source>check for a bad pointer, an index out of range or infinite recursion</source>
        <translation>suchen Sie nach einem ungültigen Zeiger, einem Index außerhalb des Bereichs oder endloser Rekursion</translation>
    </message>
    <message>
        <source>check for a division or % by zero</source>
        <translation>suchen Sie nach einer Division oder einem % durch null</translation>
    </message>
    <message>
        <source>Ringside could not run a bot: %1. No bot was penalised. Close other programs or run fewer matches in parallel, and try again.</source>
        <translation>Ringside konnte einen Bot nicht ausführen: %1. Kein Bot hat dadurch verloren. Geben Sie Ressourcen des Rechners frei oder spielen Sie weniger Partien gleichzeitig, und starten Sie erneut.</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; points outside the bot&apos;s folder.</source>
        <translation>Der Pfad „%1“ führt aus dem Ordner des Bots heraus.</translation>
    </message>
    <message>
        <source>Ringside could not run a bot (%1). No bot was penalised.</source>
        <translation>Ringside konnte einen Bot nicht ausführen (%1). Kein Bot hat dadurch verloren.</translation>
    </message>
    <message>
        <source>Another program stopped a bot&apos;s sandbox. No bot was penalised.</source>
        <translation>Die Sandbox eines Bots wurde von außen beendet. Kein Bot hat dadurch verloren.</translation>
    </message>
    <message>
        <source>Ringside can open only %1 files at once, but needs %2. No bot was penalised. Raise the limit (ulimit -n), and try again.</source>
        <translation>Ringside darf nur %1 Dateien gleichzeitig öffnen, braucht aber %2. Kein Bot hat dadurch verloren. Erhöhen Sie die Grenze (ulimit -n) und starten Sie erneut.</translation>
    </message>
    <message>
        <source>Apart from names, comments and spacing, it has the same source code as: %1. Short bots can be identical by chance.</source>
        <translation>Bis auf Namen, Kommentare und Leerraum hat er denselben Quelltext wie: %1. Kurze Bots können sich zufällig gleichen.</translation>
    </message>
    <message>
        <source>%1 built when it was added, but no longer builds. It was not penalised.
%2</source>
        <translation>%1 ließ sich bei der Anmeldung bauen, jetzt aber nicht mehr. Der Bot hat dadurch nichts verloren.
%2</translation>
    </message>
    <message>
        <source>Give yourself permission to read the student&apos;s files, and add them again.</source>
        <translation>Geben Sie sich das Leserecht für die Dateien dieser Person und fügen Sie sie erneut hinzu.</translation>
    </message>
    <message>
        <source>None of the bots submitted matches entry=%1. The files are: %2.</source>
        <translation>Kein Bot unter den Dateien passt zu entry=%1. Es sind: %2.</translation>
    </message>
    <message>
        <source>The submission contains only starter code. Its files are: %1.</source>
        <translation>Die Abgabe enthält nur vorgegebenen Code. Ihre Dateien: %1.</translation>
    </message>
    <message>
        <source>Human players cannot play on a cluster.</source>
        <translation>Ein Mensch kann nicht auf einem Cluster spielen.</translation>
    </message>
    <message>
        <source>sbatch did not submit a job. Check your sbatch options.</source>
        <translation>Mit diesen Optionen reicht sbatch keinen Job ein.</translation>
    </message>
    <message>
        <source>%1 contains no work that this version of Ringside can read. The nodes must share that folder, and run the same version.</source>
        <translation>%1 enthält keine Aufträge, die dieses Ringside lesen kann. Die Knoten müssen diesen Ordner gemeinsam nutzen und dieselbe Version ausführen.</translation>
    </message>
    <message>
        <source>Some of the referee&apos;s files could not be copied. %1</source>
        <translation>Nicht alle Dateien des Schiedsrichters können übernommen werden. %1</translation>
    </message>
    <message>
        <source>Calculating these odds would exceed the limit of %1 sample matches.</source>
        <translation>Diese Chancen bräuchten eine Stichprobe über der Grenze von %1 Partien.</translation>
    </message>
    <message>
        <source>One simulation of this tournament takes more than %1 seconds. To wait longer, give the number of simulations, as in: odds FILE --runs 10</source>
        <translation>Eine Simulation dieses Turniers dauert länger als %1 Sekunden. Um länger zu warten, geben Sie die Zahl der Simulationen an, etwa: odds FILE --runs 10</translation>
    </message>
    <message>
        <source>A tournament with a human player cannot be simulated, so it has no odds.</source>
        <translation>Ein Turnier mit einem menschlichen Spieler lässt sich nicht simulieren, daher gibt es keine Siegchancen.</translation>
    </message>
    <message>
        <source>There are no odds until the bots have been tested. Resume the tournament first.</source>
        <translation>Siegchancen gibt es erst, wenn die Bots getestet sind. Setzen Sie zuerst das Turnier fort.</translation>
    </message>
    <message>
        <source>has no more saved moves</source>
        <translation>hat keine weiteren aufgezeichneten Züge</translation>
    </message>
    <message>
        <source>The referee now gives a different result.</source>
        <translation>Der Schiedsrichter liefert jetzt ein anderes Ergebnis.</translation>
    </message>
    <message>
        <source>The moves are the same, but the saved result does not match them.</source>
        <translation>Die Züge sind dieselben, aber das gespeicherte Ergebnis passt nicht dazu.</translation>
    </message>
    <message>
        <source>For %1, the saved result is: %2. The new result is: %3.</source>
        <translation>Für %1 galt: %2. Jetzt gilt: %3.</translation>
    </message>
    <message>
        <source>The moves differ.</source>
        <translation>Ihre Züge weichen ab.</translation>
    </message>
    <message>
        <source>All results match.</source>
        <translation>Keine weicht ab.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Restore it from a backup.</source>
        <translation>%1 ist beschädigt (%2). Verwenden Sie eine Sicherungskopie.</translation>
    </message>
    <message>
        <source>The disk that contains %1 is full. The matches saved so far are safe. Free some space and resume the tournament.</source>
        <translation>Der Datenträger mit %1 ist voll. Die bisher gespeicherten Partien sind sicher: Schaffen Sie Platz und starten Sie erneut.</translation>
    </message>
    <message>
        <source>A bot&apos;s file is missing from the tournament file. Restore it from a backup.</source>
        <translation>In der Turnierdatei fehlt eine Datei eines Bots. Verwenden Sie eine Sicherungskopie.</translation>
    </message>
    <message>
        <source>Voting bots can be nested at most %1 deep.</source>
        <translation>Mehrheits-Bots lassen sich höchstens %1 Ebenen tief verschachteln.</translation>
    </message>
    <message>
        <source>The tournament&apos;s history is damaged. Restore the file from a backup.</source>
        <translation>Der Verlauf des Turniers ist beschädigt. Stellen Sie die Datei aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The saved data of match %1 refers to a seat that does not exist.</source>
        <translation>Partie %1 hat einen Hinweis zu einem Sitz, den es in ihr nicht gibt.</translation>
    </message>
    <message>
        <source>%1 is damaged (the end is missing). Restore it from a backup.</source>
        <translation>%1 ist beschädigt (unvollständig). Verwenden Sie eine Sicherungskopie.</translation>
    </message>
    <message>
        <source>%1 was changed by another program: it contains SQL views or triggers.</source>
        <translation>%1 wurde von einem anderen Programm geändert: Die Datei enthält Views oder Trigger.</translation>
    </message>
    <message>
        <source>%1 is being run by another copy of Ringside. You can view it, but not run it.</source>
        <translation>%1 wird von einem anderen Ringside ausgeführt. Das Turnier lässt sich lesen, aber nicht zweimal ausführen.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because no file can be created in its folder: %2.</source>
        <translation>%1 kann nicht geschrieben werden, weil sich daneben keine Datei anlegen lässt: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be created: you do not have permission to write to %2.</source>
        <translation>%1 kann nicht erstellt werden: Sie dürfen in %2 nicht schreiben.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make a writable copy, and run that.</source>
        <translation>%1 ist schreibgeschützt. Legen Sie eine beschreibbare Kopie an und starten Sie diese.</translation>
    </message>
    <message>
        <source>It does not specify a game.</source>
        <translation>Die Datei nennt kein Spiel.</translation>
    </message>
    <message>
        <source>The rules are version %1.</source>
        <translation>Ihre Revision ist %1.</translation>
    </message>
    <message>
        <source>%1 uses rules that this version of Ringside does not support. %2</source>
        <translation>%1 hat Regeln, die dieses Ringside nicht kennt. %2</translation>
    </message>
    <message>
        <source>This bot needs %1, which does not work on this computer. This is not the bot&apos;s fault. Install or reinstall the package %2, with its recommended packages.</source>
        <translation>Dieser Bot braucht %1, das auf diesem Rechner nicht funktioniert. Dafür kann der Bot nichts. Installieren Sie das Paket %2 (erneut), samt den empfohlenen Paketen.</translation>
    </message>
    <message>
        <source>%1 is a native Windows program. Submit its source code instead.</source>
        <translation>%1 ist ein natives Windows-Programm. Bitte geben Sie den Quelltext ab.</translation>
    </message>
    <message>
        <source>Won every match; may be much stronger</source>
        <translation>Nur Siege; evtl. viel stärker</translation>
    </message>
    <message>
        <source>Lost every match; may be much weaker</source>
        <translation>Nur Niederlagen; evtl. viel schwächer</translation>
    </message>
    <message>
        <source>Win rate is the ratio of wins to matches played. Comparing with the wins expected by chance is fairer when tables differ in size.</source>
        <translation>Die Siegquote (ratio) ist Siege ÷ Partien. Der Vergleich mit den zufällig erwarteten Siegen (expected) ist bei ungleich großen Tischen fairer.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Avg. rank</source>
        <translation>Ø Rang</translation>
    </message>
    <message>
        <source>Keeps a bot running between matches, which is faster. Turn off for prize contests.</source>
        <translation>Lässt einen Bot zwischen den Partien weiterlaufen, was schneller ist. Bei Wettbewerben mit Preisen ausschalten.</translation>
    </message>
    <message>
        <source>The referee has been replaced.</source>
        <translation>Der Schiedsrichter wurde ersetzt.</translation>
    </message>
    <message>
        <source>The referee has been replaced. The matches already played keep their results, but verify will play them under the new referee.</source>
        <translation>Der Schiedsrichter wurde ersetzt. Gespielte Partien behalten ihr Ergebnis, aber verify spielt sie mit dem neuen Schiedsrichter nach.</translation>
    </message>
    <message>
        <source>(decision: %1)</source>
        <translation>(Entscheidung: %1)</translation>
    </message>
    <message>
        <source>check for an infinite loop, or output that is not flushed</source>
        <translation>suchen Sie nach einer Endlosschleife oder einem nicht geleerten Ausgabepuffer (flush)</translation>
    </message>
    <message>
        <source>Existing grades replaced in the copy (%1):</source>
        <translation>In der Kopie ersetzte Noten (%1):</translation>
    </message>
    <message>
        <source>A replacement bot builds and passes its tests. Reason for the regrade: %1</source>
        <translation>Ein Ersatz-Bot lässt sich bauen und besteht die Tests. Grund der Neubenotung: %1</translation>
    </message>
    <message>
        <source>Grade without regrade</source>
        <translation>Note ohne Neubenotung</translation>
    </message>
    <message>
        <source>Reason without regrade</source>
        <translation>Begründung ohne Neubenotung</translation>
    </message>
    <message>
        <source>Without a regrade, the grade would be %1. %2</source>
        <translation>Ohne Neubenotung wäre die Note %1. %2</translation>
    </message>
    <message>
        <source>Match numbers %1 to %2, including any byes</source>
        <translation>Partienummern %1 bis %2, einschließlich Freilosen</translation>
    </message>
    <message>
        <source>For example, 0,20 stops once it is clear whether the first bot is no stronger than an opponent, or 20 Elo stronger. Set a high number of matches.</source>
        <translation>Zum Beispiel stoppt 0,20, sobald klar ist, ob der erste Bot nicht stärker als ein Gegner ist oder 20 Elo stärker. Stellen Sie viele Partien ein.</translation>
    </message>
    <message>
        <source>Has no effect, because this game decides how many bots play in a match.</source>
        <translation>Ohne Wirkung, weil dieses Spiel festlegt, wie viele Bots in einer Partie spielen.</translation>
    </message>
    <message>
        <source>Seed the bots in the order added, or by their rating in a round robin that is played first.</source>
        <translation>Setzt die Bots in der Reihenfolge des Hinzufügens oder nach ihrer Wertung in einer Vorrunde „Jeder gegen jeden“.</translation>
    </message>
    <message>
        <source>Whether to warn about or reject a bot whose moves are random, and never depend on what has been played.</source>
        <translation>Ob ein Bot, dessen Züge zufällig sind und nie vom Spielverlauf abhängen, eine Warnung erhält oder abgelehnt wird.</translation>
    </message>
    <message>
        <source>Given if every attempt was submitted after the deadline. Canvas and Moodle downloads have no times, so it does not apply to them.</source>
        <translation>Gilt, wenn alle Versuche nach der Frist abgegeben wurden. Downloads aus Canvas und Moodle enthalten keine Zeiten, dort gilt sie also nicht.</translation>
    </message>
    <message>
        <source>Grades for bracket wins</source>
        <translation>Noten für Siege im Turnierbaum</translation>
    </message>
    <message>
        <source>The grades for winning the first match, the first two, and so on. A bye counts as a win. Only in the format Double elimination.</source>
        <translation>Die Noten für den Sieg in der ersten Partie, den ersten beiden usw. Ein Freilos zählt als Sieg. Nur im Format „Doppel-K.-o.“.</translation>
    </message>
    <message>
        <source>Draws that each bot is assumed to have played. More of them keep ratings closer to average when there are few matches. Grades are not affected.</source>
        <translation>Remis, die jedem Bot angerechnet werden. Mehr davon halten die Wertungen bei wenigen Partien näher am Mittel. Noten bleiben unberührt.</translation>
    </message>
    <message>
        <source>It asks for a newer %1 than this computer has, and does not build with the one that is installed. The errors may not be the bot&apos;s fault.</source>
        <translation>Der Bot verlangt ein neueres %1, als dieser Computer hat, und lässt sich mit dem installierten nicht bauen. Die Fehler liegen womöglich nicht am Bot.</translation>
    </message>
    <message>
        <source>Only a Python game can be replaced, and only by one with the same seats.</source>
        <translation>Nur ein Python-Spiel lässt sich ersetzen, und nur durch eines mit gleich vielen Sitzen.</translation>
    </message>
    <message>
        <source>The game has been replaced. Any matches already played keep their results.</source>
        <translation>Das Spiel wurde ersetzt. Bereits gespielte Partien behalten ihr Ergebnis.</translation>
    </message>
    <message>
        <source>This referee cannot reach the bots. If it starts them itself, add {p1} {p2} or {players} to its command. If it uses the relay protocol, it must print and flush a ### command after ###Start.</source>
        <translation>Dieser Schiedsrichter erreicht die Bots nicht. Wenn er sie selbst startet, ergänzen Sie seinen Befehl um {p1} {p2} oder {players}. Wenn er das Relay-Protokoll nutzt, muss er nach ###Start einen ###-Befehl ausgeben und den Puffer leeren.</translation>
    </message>
    <message>
        <source>the game failed, and the organiser ruled that this bot caused it</source>
        <translation>das Spiel ist ausgefallen, und die Turnierleitung hat diesen Bot als Ursache festgestellt</translation>
    </message>
    <message>
        <source>%1 has no such match waiting for a decision.</source>
        <translation>Für %1 wartet keine solche Partie auf eine Entscheidung.</translation>
    </message>
    <message numerus="yes">
        <source>%1 forfeits %n match(es).</source>
        <translation>
            <numerusform>%1 verliert %n Partie durch Regelverstoß.</numerusform>
            <numerusform>%1 verliert %n Partien durch Regelverstoß.</numerusform>
        </translation>
    </message>
    <message>
        <source>builtin:%1 can play only a game that uses ringside.ask().</source>
        <translation>builtin:%1 kann nur ein Spiel spielen, das ringside.ask() verwendet.</translation>
    </message>
    <message>
        <source>This game calls a bot&apos;s functions, so the bot must be Python or Java source code.</source>
        <translation>Dieses Spiel ruft Funktionen des Bots auf. Der Bot muss daher Python- oder Java-Quelltext sein.</translation>
    </message>
    <message>
        <source>The game treats some bots as programs and calls the functions of others. It must do only one of these.</source>
        <translation>Das Spiel behandelt manche Bots als Programme und ruft bei anderen Funktionen auf. Es darf nur eines von beiden tun.</translation>
    </message>
    <message>
        <source>wrote no %1</source>
        <translation>hat %1 nicht geschrieben</translation>
    </message>
    <message>
        <source>used up its %1 ms for the match</source>
        <translation>hat seine %1 ms für die Partie aufgebraucht</translation>
    </message>
    <message>
        <source>%1 has no starter bot. Put one in the game&apos;s folder, in starter/.</source>
        <translation>%1 hat keine Bot-Vorlage. Legen Sie eine im Ordner des Spiels unter starter/ ab.</translation>
    </message>
    <message>
        <source>Time limit per match (ms)</source>
        <translation>Zeitlimit je Partie (ms)</translation>
    </message>
    <message>
        <source>The total for all of a bot&apos;s moves in one match. 0 = no limit.</source>
        <translation>Die Summe für alle Züge eines Bots in einer Partie. 0 = kein Limit.</translation>
    </message>
    <message>
        <source>Game failed with this bot</source>
        <translation>Spiel mit diesem Bot ausgefallen</translation>
    </message>
    <message>
        <source>Game does not work</source>
        <translation>Spiel funktioniert nicht</translation>
    </message>
    <message>
        <source>Ruled a forfeit</source>
        <translation>Als Regelverstoß gewertet</translation>
    </message>
    <message>
        <source>Python module</source>
        <translation>Python-Modul</translation>
    </message>
    <message>
        <source>Java class</source>
        <translation>Java-Klasse</translation>
    </message>
    <message>
        <source>The game itself failed with this bot, so the bot is rejected. Read the error: if the game is at fault, fix it.</source>
        <translation>Das Spiel selbst ist mit diesem Bot ausgefallen, daher wird der Bot abgelehnt. Lesen Sie den Fehler: Liegt es am Spiel, korrigieren Sie es.</translation>
    </message>
    <message>
        <source>%1 forfeits match %2.</source>
        <translation>%1 verliert Partie %2 durch Regelverstoß.</translation>
    </message>
    <message>
        <source>Points for wins</source>
        <translation>Punkte für Siege</translation>
    </message>
    <message>
        <source>Total score</source>
        <translation>Summe der Spielstände</translation>
    </message>
    <message>
        <source>A win is 1 point, and a draw half. Use the game&apos;s own scores if they matter more than winning, as in a prisoner&apos;s dilemma.</source>
        <translation>Ein Sieg zählt 1 Punkt, ein Remis einen halben. Nehmen Sie die Spielstände, wenn sie wichtiger sind als der Sieg, wie im Gefangenendilemma.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cut short by a forfeit</source>
        <translation>
            <numerusform>%n Partie durch Regelverstoß verkürzt</numerusform>
            <numerusform>%n Partien durch Regelverstoß verkürzt</numerusform>
        </translation>
    </message>
    <message>
        <source>gave an answer that contains itself, or is nested more than 32 deep</source>
        <translation>gab eine Antwort, die sich selbst enthält oder tiefer als 32 Ebenen verschachtelt ist</translation>
    </message>
    <message>
        <source>gave an answer of more than 1 MiB or 100,000 values</source>
        <translation>gab eine Antwort mit mehr als 1 MiB oder 100.000 Werten</translation>
    </message>
    <message>
        <source>gave a malformed answer</source>
        <translation>gab eine fehlerhaft aufgebaute Antwort</translation>
    </message>
    <message>
        <source>Up to 1,000 matches</source>
        <translation>Bis zu 1.000 Partien</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Save replay pictures</source>
        <translation>Bilder der Wiedergabe speichern</translation>
    </message>
    <message>
        <source>If a match&apos;s pictures are not saved, Ringside plays it again when you ask to see them.</source>
        <translation>Sind die Bilder einer Partie nicht gespeichert, spielt Ringside sie erneut, wenn Sie sie sehen möchten.</translation>
    </message>
    <message>
        <source>Later pictures exceed the limit of %1 MiB per match.</source>
        <translation>Weitere Bilder überschreiten das Limit von %1 MiB je Partie.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>Sie sind am Zug.</translation>
    </message>
    <message>
        <source>game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>The referee asked a built-in bot for a line without listing its moves with ###Legal. No bot was penalised.</source>
        <translation>Der Schiedsrichter verlangte von einem eingebauten Bot eine Zeile, ohne dessen Züge mit ###Legal aufzulisten. Kein Bot hat dadurch verloren.</translation>
    </message>
    <message>
        <source>Passed to the game&apos;s play() as %1.</source>
        <translation>Wird als %1 an play() des Spiels übergeben.</translation>
    </message>
    <message>
        <source>%1 needs a number such as 0.5, not &quot;%2&quot;.</source>
        <translation>%1 braucht eine Zahl wie 0.5, nicht „%2“.</translation>
    </message>
    <message>
        <source>One of the game&apos;s baselines</source>
        <translation>Einer der Vergleichsbots des Spiels</translation>
    </message>
    <message>
        <source>Game timeout (ms)</source>
        <translation>Zeitlimit des Spiels (ms)</translation>
    </message>
    <message>
        <source>The game has hung if it computes for this long without calling a bot.</source>
        <translation>Rechnet das Spiel so lange, ohne einen Bot aufzurufen, gilt es als hängen geblieben.</translation>
    </message>
    <message>
        <source>Game memory limit (MiB)</source>
        <translation>Speicherlimit des Spiels (MiB)</translation>
    </message>
    <message>
        <source>The most memory that the game itself can use.</source>
        <translation>So viel Speicher darf das Spiel selbst höchstens nutzen.</translation>
    </message>
    <message>
        <source>The game %1 cannot be loaded: %2</source>
        <translation>Das Spiel %1 lässt sich nicht laden: %2</translation>
    </message>
    <message>
        <source>has no &quot;%1&quot;</source>
        <translation>hat kein „%1“</translation>
    </message>
    <message>
        <source>check the spelling of its functions and classes</source>
        <translation>prüfen Sie die Schreibweise seiner Funktionen und Klassen</translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation>antwortete %1</translation>
    </message>
    <message>
        <source>the game says &quot;%1&quot;</source>
        <translation>das Spiel meldet „%1“</translation>
    </message>
    <message>
        <source>sent Ringside a message that it does not understand</source>
        <translation>hat Ringside eine unverständliche Nachricht gesendet</translation>
    </message>
    <message>
        <source>The game failed in a match of %1: %2</source>
        <translation>Das Spiel ist in einer Partie mit %1 ausgefallen: %2</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Drop discs into columns. Four in a line wins.</source>
        <translation>Scheiben in Spalten werfen. Vier in einer Reihe gewinnen.</translation>
    </message>
    <message>
        <source>Othello</source>
        <translation>Othello</translation>
    </message>
    <message>
        <source>Enclose the opponent&apos;s discs to turn them over. The most discs win.</source>
        <translation>Gegnerische Steine einschließen und umdrehen. Die meisten Steine gewinnen.</translation>
    </message>
    <message>
        <source>Prisoner&apos;s dilemma</source>
        <translation>Gefangenendilemma</translation>
    </message>
    <message>
        <source>Cooperate or defect, turn after turn. Bots are ranked by their total score.</source>
        <translation>Zug um Zug kooperieren oder verraten. Die Summe der Spielstände bestimmt die Rangfolge.</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>Name des Spiels</translation>
    </message>
    <message>
        <source>Shown in place of &quot;Custom game&quot;.</source>
        <translation>Wird anstelle von „Eigenes Spiel“ angezeigt.</translation>
    </message>
    <message>
        <source>did not give one whole number for each seat after ###Score</source>
        <translation>hat nach ###Score nicht für jeden Sitz eine ganze Zahl angegeben</translation>
    </message>
    <message>
        <source>The game&apos;s own bot %1 does not work: %2</source>
        <translation>Der zum Spiel gehörende Bot %1 funktioniert nicht: %2</translation>
    </message>
    <message>
        <source>Files for every bot</source>
        <translation>Dateien für jeden Bot</translation>
    </message>
    <message>
        <source>A folder of the course&apos;s own files, such as modules or a main. They replace a student&apos;s files of the same names.</source>
        <translation>Ein Ordner mit den Dateien des Kurses, etwa Modulen oder einem main. Sie ersetzen gleichnamige Dateien der Studierenden.</translation>
    </message>
    <message>
        <source>Ringside has its own setting called %1. Rename that argument of the game&apos;s play().</source>
        <translation>Ringside hat selbst eine Einstellung namens %1. Benennen Sie dieses Argument von play() im Spiel um.</translation>
    </message>
    <message>
        <source>In %1, the path &quot;%2&quot; is not inside that file&apos;s own folder.</source>
        <translation>In %1 liegt der Pfad „%2“ nicht im Ordner dieser Datei.</translation>
    </message>
    <message>
        <source>%1 is not a virtual environment, a conda environment or a JDK. Choose the folder that contains bin and lib.</source>
        <translation>%1 ist weder eine virtuelle Umgebung noch eine conda-Umgebung oder ein JDK. Wählen Sie den Ordner, der bin und lib enthält.</translation>
    </message>
    <message>
        <source>When Ringside runs as root, bots run as the user nobody, who cannot enter %1. Move the environment, or run Ringside as an ordinary user.</source>
        <translation>Läuft Ringside als root, laufen Bots als Benutzer nobody, der %1 nicht betreten darf. Verschieben Sie die Umgebung, oder starten Sie Ringside als normaler Benutzer.</translation>
    </message>
    <message>
        <source>The bots were tested in an environment with %1. Choose it with File &gt; Environment, or --env DIR. To use the system&apos;s programs instead, choose /usr. No bot was penalised.</source>
        <translation>Die Bots wurden in einer Umgebung mit %1 getestet. Wählen Sie sie mit Datei &gt; Umgebung oder --env DIR. Für die Programme des Systems wählen Sie stattdessen /usr. Kein Bot hat dadurch verloren.</translation>
    </message>
    <message>
        <source>The environment differs from the one that the bots were tested in, so results may differ too.
Only then: %1
Only now: %2</source>
        <translation>Die Umgebung weicht von der ab, in der die Bots getestet wurden. Auch die Ergebnisse können daher abweichen.
Nur damals: %1
Nur jetzt: %2</translation>
    </message>
    <message>
        <source>Some of the game&apos;s files could not be copied. Keep only the game in its folder. %1</source>
        <translation>Einige Dateien des Spiels konnten nicht kopiert werden. Legen Sie nur das Spiel in seinen Ordner. %1</translation>
    </message>
    <message>
        <source>%1 has no game.py. Choose the game&apos;s folder, or its .py file.</source>
        <translation>%1 enthält keine game.py. Wählen Sie den Ordner des Spiels oder seine .py-Datei.</translation>
    </message>
    <message>
        <source>A game cannot choose the setting support. Put those files in its folder, in support/.</source>
        <translation>Ein Spiel kann die Einstellung support nicht festlegen. Legen Sie diese Dateien in seinem Ordner unter support/ ab.</translation>
    </message>
    <message>
        <source>%1 is not a Python file. For a game in another language, write a referee.</source>
        <translation>%1 ist keine Python-Datei. Für ein Spiel in einer anderen Sprache schreiben Sie einen Schiedsrichter.</translation>
    </message>
    <message>
        <source>The game needs python3, which is missing or does not work. Install the package python3.</source>
        <translation>Das Spiel braucht python3, das fehlt oder nicht funktioniert. Installieren Sie das Paket python3.</translation>
    </message>
    <message>
        <source>After fixing the game: Tournament &gt; Replace the Game, or ringside-cli resume %1 --game PATH</source>
        <translation>Nach der Korrektur des Spiels: Turnier &gt; Spiel ersetzen, oder ringside-cli resume %1 --game PATH</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cannot be decided until you fix the game or rule a forfeit. Every match that does not depend on that has been played and saved.</source>
        <translation>
            <numerusform>%n Partie bleibt offen, bis Sie das Spiel korrigieren oder auf Regelverstoß entscheiden. Alle davon unabhängigen Partien sind gespielt und gespeichert.</numerusform>
            <numerusform>%n Partien bleiben offen, bis Sie das Spiel korrigieren oder auf Regelverstoß entscheiden. Alle davon unabhängigen Partien sind gespielt und gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pictures of match %1 cannot be made, because it does not play the same way again. %2</source>
        <translation>Die Bilder von Partie %1 lassen sich nicht erzeugen, weil sie beim erneuten Spielen anders verläuft. %2</translation>
    </message>
    <message>
        <source>It is a link to %1, but the sandbox can see only programs under /usr, and in an environment that you choose.</source>
        <translation>Es ist ein Link auf %1, aber die Sandbox sieht nur Programme unter /usr und in einer Umgebung, die Sie wählen.</translation>
    </message>
    <message>
        <source>On a ladder, play more rounds instead.</source>
        <translation>Spielen Sie in einer Rangliste stattdessen weitere Runden.</translation>
    </message>
    <message>
        <source>More matches can be added once the tournament is finished. Resume it first.</source>
        <translation>Weitere Partien sind erst nach dem Ende des Turniers möglich. Setzen Sie es zuerst fort.</translation>
    </message>
    <message>
        <source>No grade is close.</source>
        <translation>Keine Note ist knapp.</translation>
    </message>
    <message>
        <source>Students with a close grade: %1. Matches added: %2.</source>
        <translation>Studierende mit knapper Note: %1. Hinzugefügte Partien: %2.</translation>
    </message>
    <message>
        <source>JSON cannot be saved as %1. Choose a name that ends with .json.</source>
        <translation>JSON lässt sich nicht als %1 speichern. Wählen Sie einen Namen, der auf .json endet.</translation>
    </message>
    <message>
        <source>this ran when the file was imported: put test code under if __name__ == &quot;__main__&quot;:</source>
        <translation>das lief beim Import der Datei: Testcode gehört unter if __name__ == &quot;__main__&quot;:</translation>
    </message>
    <message>
        <source>Match for third place</source>
        <translation>Spiel um Platz drei</translation>
    </message>
    <message>
        <source>Extra match for a close grade</source>
        <translation>Zusatzpartie für eine knappe Note</translation>
    </message>
    <message>
        <source>Added matches for close grades</source>
        <translation>Partien für knappe Noten hinzugefügt</translation>
    </message>
    <message>
        <source>0 at %1, rising to %2 at %3</source>
        <translation>0 bei %1, steigend auf %2 bei %3</translation>
    </message>
    <message>
        <source>%1 needed</source>
        <translation>%1 nötig</translation>
    </message>
    <message>
        <source>%1 needed for %2</source>
        <translation>%1 nötig für %2</translation>
    </message>
    <message>
        <source>Not final: the matches against the baselines have not all been played.</source>
        <translation>Vorläufig: Noch nicht alle Partien gegen die Vergleichsbots sind gespielt.</translation>
    </message>
    <message>
        <source>It has not played %1.</source>
        <translation>Er hat nicht gegen %1 gespielt.</translation>
    </message>
    <message>
        <source>Won %1 of %2 against %3 (%4): +%5.</source>
        <translation>%1 von %2 gegen %3 gewonnen (%4): +%5.</translation>
    </message>
    <message>
        <source>%1 forfeited %2 of them.</source>
        <translation>%1 hat %2 davon durch einen Fehler verloren.</translation>
    </message>
    <message>
        <source>Not final: its rank counts once the tournament is over.</source>
        <translation>Vorläufig: Der Rang zählt erst nach dem Ende des Turniers.</translation>
    </message>
    <message>
        <source>Use the file exported from Brightspace&apos;s Grades page, with the students&apos; first and last names.</source>
        <translation>Verwenden Sie den Export der Notenseite von Brightspace, mit Vor- und Nachnamen.</translation>
    </message>
    <message>
        <source>Use the grades.csv in Sakai&apos;s download.</source>
        <translation>Verwenden Sie die grades.csv aus dem Download von Sakai.</translation>
    </message>
    <message>
        <source>Use GitHub Classroom&apos;s roster, or another file with the students&apos; GitHub usernames.</source>
        <translation>Verwenden Sie die Teilnehmerliste von GitHub Classroom oder eine andere Datei mit den GitHub-Benutzernamen.</translation>
    </message>
    <message>
        <source>%1: the grade was set by hand to %2, which is out of %3 here.</source>
        <translation>%1: Die Note wurde von Hand auf %2 gesetzt; hier gilt sie von %3 möglichen Punkten.</translation>
    </message>
    <message>
        <source>All grades are scaled: full marks of %1 become the column&apos;s %2.</source>
        <translation>Alle Noten sind umgerechnet: Aus der vollen Punktzahl %1 werden die %2 der Spalte.</translation>
    </message>
    <message>
        <source>The grades cannot be scaled, because %1 does not say how many points the column has. Give that in the rubric (column-marks).</source>
        <translation>Die Noten lassen sich nicht umrechnen, weil %1 die Punktzahl der Spalte nicht nennt. Geben Sie sie im Notenschema an (column-marks).</translation>
    </message>
    <message>
        <source>That makes %1, but the highest grade is %2.</source>
        <translation>Das ergibt %1, aber die höchste Note ist %2.</translation>
    </message>
    <message>
        <source>No grade: %1</source>
        <translation>Keine Note: %1</translation>
    </message>
    <message>
        <source>That earns %1.</source>
        <translation>Das gibt %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) late</source>
        <translation>
            <numerusform>%n Tag zu spät</numerusform>
            <numerusform>%n Tage zu spät</numerusform>
        </translation>
    </message>
    <message>
        <source>Canvas marked it late, with no time, so it counts as one day</source>
        <translation>Von Canvas ohne Uhrzeit als verspätet markiert, zählt daher als ein Tag</translation>
    </message>
    <message>
        <source>Canvas marked it late</source>
        <translation>Von Canvas als verspätet markiert</translation>
    </message>
    <message>
        <source>%1 (penalty %2): %3 − %4.</source>
        <translation>%1 (Abzug %2): %3 − %4.</translation>
    </message>
    <message>
        <source>Check the game too: the names that it calls, and that the modules which students import are in its support folder.</source>
        <translation>Prüfen Sie auch das Spiel: die Namen, die es aufruft, und ob die Module, die Studierende importieren, in seinem Ordner support liegen.</translation>
    </message>
    <message>
        <source>Round %1: beat %2 by %3 to %4</source>
        <translation>Runde %1: Sieg gegen %2 mit %3 zu %4</translation>
    </message>
    <message>
        <source>Round %1: lost to %2 by %3 to %4</source>
        <translation>Runde %1: Niederlage gegen %2 mit %3 zu %4</translation>
    </message>
    <message>
        <source>Canvas marked the submission as late. It is graded like the others, unless you set a late penalty.</source>
        <translation>Canvas hat die Abgabe als verspätet markiert. Ohne Verspätungsabzug wird sie benotet wie die anderen.</translation>
    </message>
    <message>
        <source>Canvas marked the submission as late, but gives no time, so it counts as one day late.</source>
        <translation>Canvas hat die Abgabe als verspätet markiert, nennt aber keine Uhrzeit. Sie zählt als einen Tag verspätet.</translation>
    </message>
    <message>
        <source>%1 looks like a download from an LMS, but its layout is not one that Ringside knows. Each file or folder was taken as a student: check the names.</source>
        <translation>%1 sieht aus wie ein Download aus einem LMS, aber Ringside kennt den Aufbau nicht. Jede Datei und jeder Ordner gilt als eine Person: Prüfen Sie die Namen.</translation>
    </message>
    <message>
        <source>The files of %1 do not say whose they are, as in a download from Google Classroom, so the students cannot be told apart. Put each student&apos;s work in a folder with their name or ID.</source>
        <translation>Die Dateien in %1 nennen ihre Urheber nicht, wie bei einem Download aus Google Classroom. Die Studierenden lassen sich daher nicht unterscheiden. Legen Sie jede Abgabe in einen Ordner mit Name oder ID.</translation>
    </message>
    <message>
        <source>%1 is an Excel workbook. To read it, install the package xlsx2csv. Or save it as CSV.</source>
        <translation>%1 ist eine Excel-Arbeitsmappe. Installieren Sie das Paket xlsx2csv, um sie zu lesen, oder speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>%1 cannot be read as an Excel workbook, or not within 30 seconds. Save it as CSV.</source>
        <translation>%1 lässt sich nicht als Excel-Arbeitsmappe lesen, oder nicht in 30 Sekunden. Speichern Sie die Datei als CSV.</translation>
    </message>
    <message>
        <source>Close against</source>
        <translation>Knapp gegen</translation>
    </message>
    <message>
        <source>Days late</source>
        <translation>Tage verspätet</translation>
    </message>
    <message>
        <source>Your submission</source>
        <translation>Ihre Abgabe</translation>
    </message>
    <message>
        <source>a Brightspace download</source>
        <translation>ein Brightspace-Download</translation>
    </message>
    <message>
        <source>a Sakai download</source>
        <translation>ein Sakai-Download</translation>
    </message>
    <message>
        <source>an ILIAS download</source>
        <translation>ein ILIAS-Download</translation>
    </message>
    <message>
        <source>repositories from GitHub Classroom</source>
        <translation>Repositorys aus GitHub Classroom</translation>
    </message>
    <message>
        <source>not recognised</source>
        <translation>nicht erkannt</translation>
    </message>
    <message>
        <source>No. in series</source>
        <translation>Nr. in der Serie</translation>
    </message>
    <message>
        <source>A draw between %1.</source>
        <translation>Remis zwischen %1.</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>no. %1 of its series</source>
        <translation>Nr. %1 der Serie</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Phase %1: %2</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against that baseline.</source>
        <translation>Jede Zelle zeigt, wie viel Prozent der Punkte der Bot der Zeile gegen diesen Vergleichsbot geholt hat.</translation>
    </message>
    <message>
        <source>Against baselines</source>
        <translation>Gegen Vergleichsbots</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Feinwertung</translation>
    </message>
    <message>
        <source>A workbook can have at most %1 rows. Export this table as CSV.</source>
        <translation>Eine Arbeitsmappe kann höchstens %1 Zeilen haben. Exportieren Sie diese Tabelle als CSV.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Vergleichsbot</translation>
    </message>
    <message>
        <source>Each student&apos;s bot plays your own bots and the built-in ones that you add, and no classmate. All get the same deals.</source>
        <translation>Jeder abgegebene Bot spielt gegen Ihre eigenen und die eingebauten Bots, die Sie hinzufügen, nicht gegen andere Abgaben. Alle erhalten dieselben Verteilungen.</translation>
    </message>
    <message>
        <source>Matches per baseline</source>
        <translation>Partien je Vergleichsbot</translation>
    </message>
    <message>
        <source>How many times each student&apos;s bot plays each baseline. They swap seats each time.</source>
        <translation>Wie oft jeder abgegebene Bot gegen jeden Vergleichsbot spielt. Die Sitze wechseln jedes Mal.</translation>
    </message>
    <message>
        <source>Beyond the student&apos;s bot and one baseline, random bots fill the seats.</source>
        <translation>Neben dem abgegebenen Bot und einem Vergleichsbot füllen Zufallsbots die Sitze.</translation>
    </message>
    <message>
        <source>This format needs a baseline that can play. Add a built-in bot, or your own bot as a guest (guest:PATH).</source>
        <translation>Dieses Format braucht einen spielfähigen Vergleichsbot. Fügen Sie einen eingebauten Bot hinzu, oder Ihren eigenen als Gast (guest:PATH).</translation>
    </message>
    <message>
        <source>This format needs a student&apos;s bot that can play, but all the bots are guests.</source>
        <translation>Dieses Format braucht einen spielfähigen abgegebenen Bot, aber alle Bots sind Gäste.</translation>
    </message>
    <message>
        <source>The bots that fill the other seats cannot play. Check the first baseline.</source>
        <translation>Die Bots, die die übrigen Sitze füllen, können nicht spielen. Prüfen Sie den ersten Vergleichsbot.</translation>
    </message>
    <message>
        <source>Best of</source>
        <translation>Partien je Serie (Best of)</translation>
    </message>
    <message>
        <source>With 5, each pair plays up to five matches, swapping seats, until one cannot be caught. Use more than 1 if moving first is an advantage.</source>
        <translation>Bei 5 spielt jedes Paar bis zu fünf Partien mit wechselnden Sitzen, bis einer nicht mehr einzuholen ist. Wählen Sie mehr als 1, wenn der erste Zug ein Vorteil ist.</translation>
    </message>
    <message>
        <source>The two bots that lose the semi-finals play each other.</source>
        <translation>Die beiden Verlierer der Halbfinale spielen gegeneinander.</translation>
    </message>
    <message>
        <source>final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>semi-finals</source>
        <translation>Halbfinale</translation>
    </message>
    <message>
        <source>quarter-finals</source>
        <translation>Viertelfinale</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Dritter Platz</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>Vierter Platz</translation>
    </message>
    <message>
        <source>Semi-finalist</source>
        <translation>Halbfinalist</translation>
    </message>
    <message>
        <source>Quarter-finalist</source>
        <translation>Viertelfinalist</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Noch dabei</translation>
    </message>
    <message>
        <source>Knockout at tables</source>
        <translation>K.-o.-Runden an Tischen</translation>
    </message>
    <message>
        <source>Bots play at tables of any size. The best at each table go on to the next round, until one table plays the final.</source>
        <translation>Die Bots spielen an Tischen beliebiger Größe. Die besten jedes Tischs kommen weiter, bis ein Tisch das Finale spielt.</translation>
    </message>
    <message>
        <source>The most bots at one table.</source>
        <translation>So viele Bots sitzen höchstens an einem Tisch.</translation>
    </message>
    <message>
        <source>Bots that go on from each table</source>
        <translation>Bots, die je Tisch weiterkommen</translation>
    </message>
    <message>
        <source>0 = half of a full table.</source>
        <translation>0 = die Hälfte eines vollen Tischs.</translation>
    </message>
    <message>
        <source>Opponents per round</source>
        <translation>Gegner je Runde</translation>
    </message>
    <message>
        <source>Each bot plays this many different opponents in a round, and meets them all in turn. 0 = only the bot next to it.</source>
        <translation>Jeder Bot spielt je Runde gegen so viele verschiedene Gegner und trifft der Reihe nach auf alle. 0 = nur gegen den Nachbarn.</translation>
    </message>
    <message>
        <source>The setting opponents needs a game that two bots can play.</source>
        <translation>Die Einstellung opponents braucht ein Spiel, das zwei Bots spielen können.</translation>
    </message>
    <message>
        <source>The seats rotate each time. Use a multiple of the bots per match, so that every bot has every seat equally often.</source>
        <translation>Die Sitze rücken jedes Mal weiter. Wählen Sie ein Vielfaches der Bots je Partie, damit jeder Bot jeden Sitz gleich oft hat.</translation>
    </message>
    <message>
        <source>Out in stage %1</source>
        <translation>In Phase %1 ausgeschieden</translation>
    </message>
    <message>
        <source>Each group needs at least %1 bots, but one would have %2. Use fewer groups.</source>
        <translation>Jede Gruppe braucht mindestens %1 Bots, aber eine hätte %2. Wählen Sie weniger Gruppen.</translation>
    </message>
    <message>
        <source>It needs at least %1 bots, but would have %2.</source>
        <translation>Sie braucht mindestens %1 Bots, hätte aber %2.</translation>
    </message>
    <message>
        <source>One match can have at most %1 bots, but it would have %2.</source>
        <translation>Eine Partie kann höchstens %1 Bots haben, hätte aber %2.</translation>
    </message>
    <message>
        <source>Several stages in one tournament. The best bots of each stage go on to the next, seeded by their results.</source>
        <translation>Mehrere Phasen in einem Turnier. Die besten Bots jeder Phase kommen weiter und werden nach ihren Ergebnissen gesetzt.</translation>
    </message>
    <message>
        <source>%1 in stage %2</source>
        <translation>%1 in Phase %2</translation>
    </message>
    <message>
        <source>Stage %1 (%2): %3</source>
        <translation>Phase %1 (%2): %3</translation>
    </message>
    <message>
        <source>A tournament can have at most %1 stages.</source>
        <translation>Ein Turnier kann höchstens %1 Phasen haben.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>The bots are divided into this many groups, which play separately.</source>
        <translation>Die Bots werden auf so viele Gruppen verteilt, die getrennt spielen.</translation>
    </message>
    <message>
        <source>Bots that go on</source>
        <translation>Bots, die weiterkommen</translation>
    </message>
    <message>
        <source>How many go on to the next stage, from each group if there are groups. 0 = all.</source>
        <translation>Wie viele in die nächste Phase kommen, bei Gruppen je Gruppe. 0 = alle.</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Feinwertungen</translation>
    </message>
    <message>
        <source>What parts bots that are level, in order. Any of: head-to-head, wins, score, score-difference, buchholz, sonneborn-berger, forfeits, lot.</source>
        <translation>Was bei Gleichstand entscheidet, der Reihe nach. Zur Wahl: head-to-head, wins, score, score-difference, buchholz, sonneborn-berger, forfeits, lot.</translation>
    </message>
    <message>
        <source>Matches between them</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Meiste Siege</translation>
    </message>
    <message>
        <source>Fewest forfeits</source>
        <translation>Wenigste Fehlerniederlagen</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <translation>Losentscheid</translation>
    </message>
    <message>
        <source>that is text: return the move itself, without quotes</source>
        <translation>das ist Text: Geben Sie den Zug selbst zurück, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>check for a missing return</source>
        <translation>prüfen Sie, ob ein return fehlt</translation>
    </message>
    <message>
        <source>Later attempts are ignored, unless there is a late penalty. Example: 2016-03-18T23:59:59-04:00. Without a time zone, local time is used.</source>
        <translation>Spätere Versuche werden ignoriert, außer es gibt einen Verspätungsabzug. Beispiel: 2016-03-18T23:59:59-04:00. Ohne Zeitzone gilt die Ortszeit.</translation>
    </message>
    <message>
        <source>Points for beating baselines</source>
        <translation>Punkte für Siege gegen Vergleichsbots</translation>
    </message>
    <message>
        <source>random:70=1 greedy:70=2 adds 1 for at least 70% of the match points against random, and 2 more against greedy. greedy:50-90=2 adds from 0 at 50% to 2 at 90%.</source>
        <translation>random:70=1 greedy:70=2 gibt 1 dazu für mindestens 70% der Partiepunkte gegen random, und weitere 2 gegen greedy. greedy:50-90=2 gibt von 0 bei 50% bis 2 bei 90% dazu.</translation>
    </message>
    <message>
        <source>Points for rank</source>
        <translation>Punkte für den Rang</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>Höchste Note</translation>
    </message>
    <message>
        <source>The points added never take a grade above this. If empty, there is no limit.</source>
        <translation>Zusatzpunkte heben eine Note nie darüber. Leer heißt ohne Grenze.</translation>
    </message>
    <message>
        <source>Late penalty</source>
        <translation>Verspätungsabzug</translation>
    </message>
    <message>
        <source>Such as 1, 10%, 1/day or 10%/day. Attempts after the deadline then play, and lose this much, as do those that Canvas marks as late.</source>
        <translation>Etwa 1, 10%, 1/day oder 10%/day. Versuche nach der Frist spielen dann mit und verlieren so viel, ebenso die von Canvas als verspätet markierten.</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Volle Punktzahl</translation>
    </message>
    <message>
        <source>With 10, a grade of 9 goes into a gradebook column of 100 points as 90. If empty, grades are not scaled.</source>
        <translation>Bei 10 wird eine 9 in einer Spalte mit 100 Punkten zu 90. Leer heißt, dass nicht umgerechnet wird.</translation>
    </message>
    <message>
        <source>Points of the gradebook column</source>
        <translation>Punkte der Spalte in der Notenliste</translation>
    </message>
    <message>
        <source>Needed for scaling only if the gradebook does not say.</source>
        <translation>Zum Umrechnen nur nötig, wenn die Notenliste sie nicht nennt.</translation>
    </message>
    <message>
        <source>A class, with grades</source>
        <translation>Einen Kurs, mit Noten</translation>
    </message>
    <message>
        <source>A contest, without grades</source>
        <translation>Einen Wettbewerb, ohne Noten</translation>
    </message>
    <message>
        <source>This tournament is for</source>
        <translation>Dieses Turnier ist für</translation>
    </message>
    <message>
        <source>A contest&apos;s window and pages show no grades, rubric or course settings.</source>
        <translation>Fenster und Seiten eines Wettbewerbs zeigen keine Noten, kein Notenschema und keine Kurseinstellungen.</translation>
    </message>
    <message>
        <source>grade-baselines needs items such as greedy:70=2 (70% against greedy adds 2) or greedy:50-90=2, not &quot;%1&quot;.</source>
        <translation>grade-baselines braucht Einträge wie greedy:70=2 (70% gegen greedy gibt 2 dazu) oder greedy:50-90=2, nicht „%1“.</translation>
    </message>
    <message>
        <source>grade-ranks needs items such as 1=3 (first place adds 3) or 25%=1, not &quot;%1&quot;.</source>
        <translation>grade-ranks braucht Einträge wie 1=3 (der erste Rang gibt 3 dazu) oder 25%=1, nicht „%1“.</translation>
    </message>
    <message>
        <source>In grade-ranks, the first item that applies is used, so &quot;%1&quot; never would be. Put the best ranks first.</source>
        <translation>In grade-ranks gilt der erste passende Eintrag, „%1“ also nie. Nennen Sie die besten Ränge zuerst.</translation>
    </message>
    <message>
        <source>late-penalty needs an amount such as 1, 10%, 1/day or 10%/day, not &quot;%1&quot;.</source>
        <translation>late-penalty braucht einen Betrag wie 1, 10%, 1/day oder 10%/day, nicht „%1“.</translation>
    </message>
    <message>
        <source>extra matches</source>
        <translation>Zusatzpartien</translation>
    </message>
    <message>
        <source>seeding round</source>
        <translation>Setzrunde</translation>
    </message>
    <message>
        <source>stage %1, %2</source>
        <translation>Phase %1, %2</translation>
    </message>
    <message>
        <source>grade-baselines names &quot;%1&quot;, but no guest or built-in bot of that name is in the tournament.</source>
        <translation>grade-baselines nennt „%1“, aber kein Gast und kein eingebauter Bot im Turnier heißt so.</translation>
    </message>
    <message>
        <source>grade-baselines names %1, which is rejected and does not play.</source>
        <translation>grade-baselines nennt %1, aber dieser Bot ist abgelehnt und spielt nicht.</translation>
    </message>
    <message>
        <source>grade-baselines needs every student to play %1, which this format does not ensure. Begin with baselines or a round robin.</source>
        <translation>Für grade-baselines müssen alle Studierenden gegen %1 spielen, was dieses Format nicht sicherstellt. Beginnen Sie mit Vergleichsbots oder mit „Jeder gegen jeden“.</translation>
    </message>
    <message>
        <source>The copy has only the values of the workbook&apos;s first sheet, as they were shown, without formulas or formatting. Dates become text.</source>
        <translation>Die Kopie enthält nur die angezeigten Werte des ersten Blatts, ohne Formeln und Formatierung. Datumsangaben werden zu Text.</translation>
    </message>
    <message>
        <source>The %1 is %2 won and %3 drawn, with a draw as half a win.</source>
        <translation>Die %1 sind %2 Siege und %3 Unentschieden, die je als halber Sieg zählen.</translation>
    </message>
    <message>
        <source>The result against %1 is close: %2 is inside the 95% interval, %3 to %4.</source>
        <translation>Das Ergebnis gegen %1 ist knapp: %2 liegt im 95-%-Intervall von %3 bis %4.</translation>
    </message>
    <message>
        <source>first place needed</source>
        <translation>Rang 1 nötig</translation>
    </message>
    <message>
        <source>top %1 needed</source>
        <translation>beste %1 nötig</translation>
    </message>
    <message>
        <source>Rank %1 of %2 students (%3): +%4.</source>
        <translation>Rang %1 von %2 Studierenden (%3): +%4.</translation>
    </message>
    <message>
        <source>%1 is an archive, or an Excel workbook of an old or protected kind. Give the gradebook itself, as .xlsx or CSV.</source>
        <translation>%1 ist ein Archiv oder eine alte oder geschützte Excel-Arbeitsmappe. Geben Sie die Notenliste selbst an, als .xlsx oder CSV.</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s) could be due to luck, and more matches might change them: %1.</source>
        <translation>
            <numerusform>%n Note könnte Zufall sein und sich durch weitere Partien ändern: %1.</numerusform>
            <numerusform>%n Noten könnten Zufall sein und sich durch weitere Partien ändern: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are written as they are. To scale them, give the full marks (full-marks).</source>
        <translation>Sie werden unverändert eingetragen. Zum Skalieren geben Sie die volle Punktzahl an (full-marks).</translation>
    </message>
    <message numerus="yes">
        <source>It was %n day(s) late, but the rubric has no penalty.</source>
        <translation>
            <numerusform>Die Abgabe war %n Tag zu spät, aber das Notenschema sieht keinen Abzug vor.</numerusform>
            <numerusform>Die Abgabe war %n Tage zu spät, aber das Notenschema sieht keinen Abzug vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>For groups, use a format with stages, such as round-robin,single-elimination, and the setting groups.</source>
        <translation>Für Gruppen verwenden Sie ein Format mit Phasen, etwa round-robin,single-elimination, und die Einstellung groups.</translation>
    </message>
    <message>
        <source>There is no tie-break &quot;%1&quot;. Use any of these: %2.</source>
        <translation>Es gibt keine Feinwertung „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>1=3 2=2 25%=1 adds 3 for first place among the students, 2 for second, and 1 for the rest of the top quarter. The first that applies counts.</source>
        <translation>1=3 2=2 25%=1 gibt 3 für den ersten Rang unter den Studierenden, 2 für den zweiten und 1 für den Rest des besten Viertels. Es zählt der erste passende Eintrag.</translation>
    </message>
    <message>
        <source>In grade-ranks, the first item that applies is used, so &quot;%1&quot; must come before those that add less.</source>
        <translation>In grade-ranks zählt der erste passende Eintrag, daher muss „%1“ vor denen stehen, die weniger geben.</translation>
    </message>
    <message>
        <source>%1 needs a format with stages, such as round-robin,single-elimination.</source>
        <translation>%1 braucht ein Format mit Phasen, etwa round-robin,single-elimination.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. It belongs to: %2.</source>
        <translation>Hier gibt es keine Einstellung „%1“. Sie gehört zu: %2.</translation>
    </message>
    <message>
        <source>Several files of %1 have that name: %2.</source>
        <translation>Mehrere Dateien von %1 heißen so: %2.</translation>
    </message>
    <message>
        <source>Enter the student&apos;s ID, as the gradebook has it.</source>
        <translation>Geben Sie die Kennung so ein, wie sie in der Notenliste steht.</translation>
    </message>
    <message>
        <source>%1 is already in the tournament.</source>
        <translation>%1 ist schon im Turnier.</translation>
    </message>
    <message>
        <source>%1 takes no part in the tournament (%2).</source>
        <translation>%1 nimmt nicht am Turnier teil (%2).</translation>
    </message>
    <message>
        <source>%1 joins.</source>
        <translation>%1 kommt hinzu.</translation>
    </message>
    <message>
        <source>%1 is added, but too late for a place in the bracket or the standings.</source>
        <translation>%1 kommt hinzu, aber zu spät für einen Platz im Turnierbaum oder in der Tabelle.</translation>
    </message>
    <message>
        <source>%1 has a new version. The old version&apos;s matches count for nobody, and the new one plays its own.</source>
        <translation>%1 hat eine neue Version. Die Partien der alten zählen für niemanden, und die neue spielt ihre eigenen.</translation>
    </message>
    <message>
        <source>%1 has a new version. The old version&apos;s place in the bracket and the standings stands.</source>
        <translation>%1 hat eine neue Version. Der Platz der alten im Turnierbaum und in der Tabelle bleibt.</translation>
    </message>
    <message>
        <source>%1 is disqualified, so it was skipped.</source>
        <translation>%1 ist disqualifiziert und wurde übersprungen.</translation>
    </message>
    <message>
        <source>%1 is added, but is rejected and does not play.</source>
        <translation>%1 kommt hinzu, ist aber abgelehnt und spielt nicht.</translation>
    </message>
    <message>
        <source>%1 is added as a student who has submitted nothing.</source>
        <translation>%1 kommt als Person ohne Abgabe hinzu.</translation>
    </message>
    <message>
        <source>It is a guest, and is not graded. If it is a student&apos;s, undo this and add it with their ID.</source>
        <translation>Er ist ein Gast und wird nicht benotet. Ist es eine Abgabe, machen Sie das rückgängig und fügen Sie ihn mit der Kennung hinzu.</translation>
    </message>
    <message>
        <source>%1 only fills a seat.</source>
        <translation>%1 besetzt nur einen Sitz.</translation>
    </message>
    <message>
        <source>Enter a new name for %1.</source>
        <translation>Geben Sie einen neuen Namen für %1 ein.</translation>
    </message>
    <message>
        <source>There is already a bot named &quot;%1&quot;.</source>
        <translation>Es gibt schon einen Bot namens „%1“.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 heißt jetzt %2.</translation>
    </message>
    <message>
        <source>%1 is already a guest.</source>
        <translation>%1 ist schon ein Gast.</translation>
    </message>
    <message>
        <source>%1 is already graded.</source>
        <translation>%1 wird schon benotet.</translation>
    </message>
    <message>
        <source>%1 has played as a guest, so it cannot be graded. Add it again as a student&apos;s bot.</source>
        <translation>%1 hat als Gast gespielt und kann deshalb nicht benotet werden. Fügen Sie ihn erneut als Abgabe hinzu.</translation>
    </message>
    <message>
        <source>%1 is now a guest: it plays, but is not graded.</source>
        <translation>%1 ist jetzt ein Gast: Er spielt, wird aber nicht benotet.</translation>
    </message>
    <message>
        <source>%1 is now graded.</source>
        <translation>%1 wird jetzt benotet.</translation>
    </message>
    <message>
        <source>It does not play.</source>
        <translation>Er spielt nicht.</translation>
    </message>
    <message>
        <source>Its matches are kept, but count for nobody. It is listed last.</source>
        <translation>Seine Partien bleiben erhalten, zählen aber für niemanden. Er steht an letzter Stelle.</translation>
    </message>
    <message>
        <source>Its results have decided who met whom, so they stand: those whom it beat stay beaten. It forfeits any matches that are left, and is listed last.</source>
        <translation>Seine Ergebnisse haben die Paarungen bestimmt und bleiben deshalb: Wen er geschlagen hat, der bleibt geschlagen. Er verliert seine restlichen Partien kampflos und steht an letzter Stelle.</translation>
    </message>
    <message>
        <source>The student has no grade until you set one with a regrade.</source>
        <translation>Es gibt keine Note, bis Sie mit „Neu benoten“ eine setzen.</translation>
    </message>
    <message>
        <source>Enter a reason for the disqualification. It is saved in the history.</source>
        <translation>Geben Sie einen Grund für die Disqualifikation ein. Er wird im Verlauf gespeichert.</translation>
    </message>
    <message>
        <source>%1 is disqualified.</source>
        <translation>%1 ist disqualifiziert.</translation>
    </message>
    <message>
        <source>ladder-rounds is only for the first run. Play more rounds, or cancel those that are left.</source>
        <translation>ladder-rounds gilt nur für den ersten Lauf. Spielen Sie weitere Runden, oder brechen Sie die offenen ab.</translation>
    </message>
    <message>
        <source>%1 cannot be changed once a ladder has started. Undo its rounds, or start a new ladder with the same bots.</source>
        <translation>%1 lässt sich nach dem Start einer Rangliste nicht ändern. Machen Sie ihre Runden rückgängig, oder beginnen Sie eine neue mit denselben Bots.</translation>
    </message>
    <message>
        <source>The rules are unchanged.</source>
        <translation>Die Regeln sind unverändert.</translation>
    </message>
    <message>
        <source>The rules are changed.</source>
        <translation>Die Regeln sind geändert.</translation>
    </message>
    <message>
        <source>The new rules apply from round %1.</source>
        <translation>Die neuen Regeln gelten ab Runde %1.</translation>
    </message>
    <message>
        <source>The rules are changed. The matches that have been played still count.</source>
        <translation>Die Regeln sind geändert. Die gespielten Partien zählen weiter.</translation>
    </message>
    <message numerus="yes">
        <source>Changing %1 would void the %n match(es) played.</source>
        <translation>
            <numerusform>Eine Änderung von %1 würde %n gespielte Partie ungültig machen.</numerusform>
            <numerusform>Eine Änderung von %1 würde die %n gespielten Partien ungültig machen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules are changed, and %n match(es) voided. Decisions and regrades are kept.</source>
        <translation>
            <numerusform>Die Regeln sind geändert, und %n Partie ist ungültig. Entscheidungen und Neubenotungen bleiben.</numerusform>
            <numerusform>Die Regeln sind geändert, und %n Partien sind ungültig. Entscheidungen und Neubenotungen bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a setting of the referee. Change it with the command set.</source>
        <translation>%1 ist keine Einstellung des Schiedsrichters. Ändern Sie sie mit dem Befehl set.</translation>
    </message>
    <message>
        <source>%1 has already started. You can still replace or disqualify a bot, regrade a student, or undo the matches.</source>
        <translation>%1 hat schon begonnen. Sie können noch einen Bot ersetzen oder disqualifizieren, neu benoten oder die Partien rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new folder.</source>
        <translation>%1 ist nicht leer. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) that you asked for earlier had not been finished, so rounds %1 to %2 will be played.</source>
        <translation>
            <numerusform>%n früher angeforderte Runde war nicht beendet, daher werden die Runden %1 bis %2 gespielt.</numerusform>
            <numerusform>%n früher angeforderte Runden waren nicht beendet, daher werden die Runden %1 bis %2 gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no rounds to cancel. To take back a round that is finished, undo it.</source>
        <translation>Es gibt keine Runden zum Abbrechen. Eine beendete Runde können Sie rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) cancelled.</source>
        <translation>
            <numerusform>%n Runde abgebrochen.</numerusform>
            <numerusform>%n Runden abgebrochen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n match(es) played in round %1 no longer count(s).</source>
        <translation>
            <numerusform>%n in Runde %1 gespielte Partie zählt nicht mehr.</numerusform>
            <numerusform>Die %n in Runde %1 gespielten Partien zählen nicht mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>A round is in progress. Finish it, or cancel it, before you change the bots or the rules.</source>
        <translation>Eine Runde läuft. Beenden Sie sie oder brechen Sie sie ab, bevor Sie Bots oder Regeln ändern.</translation>
    </message>
    <message>
        <source>It plays the baselines after the matches that are left.</source>
        <translation>Er spielt nach den restlichen Partien gegen die Vergleichsbots.</translation>
    </message>
    <message>
        <source>There is nothing to undo: %1 is as it was created.</source>
        <translation>Es gibt nichts rückgängig zu machen: %1 ist wie beim Anlegen.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Rückgängig gemacht: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Redo brings back its %n match(es), until you do something else.</source>
        <translation>
            <numerusform>Wiederherstellen bringt %n Partie zurück, solange Sie nichts anderes tun.</numerusform>
            <numerusform>Wiederherstellen bringt die %n Partien zurück, solange Sie nichts anderes tun.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Wiederhergestellt: %1.</translation>
    </message>
    <message>
        <source>Nothing submitted</source>
        <translation>Nichts abgegeben</translation>
    </message>
    <message>
        <source>Late match, for a grade only</source>
        <translation>Nachträgliche Partie, nur für die Note</translation>
    </message>
    <message>
        <source>Changed settings, and voided the results</source>
        <translation>Einstellungen geändert und Ergebnisse verworfen</translation>
    </message>
    <message>
        <source>Cancelled rounds</source>
        <translation>Runden abgebrochen</translation>
    </message>
    <message>
        <source>Renamed a bot</source>
        <translation>Bot umbenannt</translation>
    </message>
    <message>
        <source>Changed who is graded</source>
        <translation>Geändert, wer benotet wird</translation>
    </message>
    <message>
        <source>Disqualified a bot</source>
        <translation>Bot disqualifiziert</translation>
    </message>
    <message>
        <source>Disqualified</source>
        <translation>Disqualifiziert</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>For a regrade only</source>
        <translation>Nur für eine Neubenotung</translation>
    </message>
    <message>
        <source>No grade: the bot was disqualified (%1).</source>
        <translation>Keine Note: Der Bot wurde disqualifiziert (%1).</translation>
    </message>
    <message>
        <source>No grade: nothing was submitted, and the rubric has no grade for that.</source>
        <translation>Keine Note: Es wurde nichts abgegeben, und das Notenschema sieht dafür keine Note vor.</translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation>Es wurde nichts abgegeben.</translation>
    </message>
    <message>
        <source>It was added after the start, so it has no place in the bracket or the standings.</source>
        <translation>Er kam nach dem Start hinzu und hat daher keinen Platz im Turnierbaum oder in der Tabelle.</translation>
    </message>
    <message>
        <source>It keeps the place of the bot that it replaced.</source>
        <translation>Er behält den Platz des Bots, den er ersetzt hat.</translation>
    </message>
    <message>
        <source>Regraded with a replacement bot (%1).</source>
        <translation>Mit einem Ersatzbot neu benotet (%1).</translation>
    </message>
    <message>
        <source>There is no student with the ID or name &quot;%1&quot;. Check it against the list of grades. A student who submitted nothing must be added first.</source>
        <translation>Es gibt niemanden mit der Kennung oder dem Namen „%1“. Vergleichen Sie mit der Liste der Noten. Wer nichts abgegeben hat, muss zuerst hinzugefügt werden.</translation>
    </message>
    <message>
        <source>Versions of the bots</source>
        <translation>Versionen der Bots</translation>
    </message>
    <message>
        <source>Its matches count for nobody.</source>
        <translation>Seine Partien zählen für niemanden.</translation>
    </message>
    <message>
        <source>Its results stand, and it forfeits the rest.</source>
        <translation>Seine Ergebnisse bleiben, den Rest verliert er kampflos.</translation>
    </message>
    <message>
        <source>%1=%2 (was %3)</source>
        <translation>%1=%2 (vorher %3)</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht benotet</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>Benotet</translation>
    </message>
    <message>
        <source>These matches no longer count.</source>
        <translation>Diese Partien zählen nicht mehr.</translation>
    </message>
    <message>
        <source>Undone at</source>
        <translation>Rückgängig am</translation>
    </message>
    <message>
        <source>Undone by</source>
        <translation>Rückgängig durch</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>%1 wins without playing: its opponent was disqualified.</source>
        <translation>%1 gewinnt kampflos: Der Gegner wurde disqualifiziert.</translation>
    </message>
    <message>
        <source>No longer plays</source>
        <translation>Spielt nicht mehr</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Accepted, then replaced</source>
        <translation>Angenommen, dann ersetzt</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Added at</source>
        <translation>Hinzugefügt am</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>Erste Runde</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>%1 per match</source>
        <translation>%1 pro Partie</translation>
    </message>
    <message>
        <source>The bots&apos; own names</source>
        <translation>Die eigenen Namen der Bots</translation>
    </message>
    <message>
        <source>The students&apos; names</source>
        <translation>Die Namen der Studierenden</translation>
    </message>
    <message>
        <source>Names to show</source>
        <translation>Angezeigte Namen</translation>
    </message>
    <message>
        <source>What each student&apos;s bot is called in the window and in all exports.</source>
        <translation>Wie jede Abgabe im Fenster und in allen Exporten heißt.</translation>
    </message>
    <message numerus="yes">
        <source>Played %n more round(s)</source>
        <translation>
            <numerusform>%n weitere Runde gespielt</numerusform>
            <numerusform>%n weitere Runden gespielt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n round(s)</source>
        <translation>
            <numerusform>%n Runde hinzugefügt</numerusform>
            <numerusform>%n Runden hinzugefügt</numerusform>
        </translation>
    </message>
    <message>
        <source>late matches</source>
        <translation>nachträgliche Partien</translation>
    </message>
    <message>
        <source>The student has submitted nothing.</source>
        <translation>Es wurde nichts abgegeben.</translation>
    </message>
    <message numerus="yes">
        <source>Carried over: the rules, your decisions, and the latest versions of %n bot(s). Not carried over: results, regrades and changed names.</source>
        <translation>
            <numerusform>Übernommen: die Regeln, Ihre Entscheidungen und die neueste Version von %n Bot. Nicht übernommen: Ergebnisse, Neubenotungen und geänderte Namen.</numerusform>
            <numerusform>Übernommen: die Regeln, Ihre Entscheidungen und die neuesten Versionen von %n Bots. Nicht übernommen: Ergebnisse, Neubenotungen und geänderte Namen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n withdrawn or disqualified bot(s) left out.</source>
        <translation>
            <numerusform>%n abgemeldeter oder disqualifizierter Bot fehlt.</numerusform>
            <numerusform>%n abgemeldete oder disqualifizierte Bots fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no file %2, and would not use one. Its files are: %3.</source>
        <translation>%1 hat keine Datei %2 und würde sie nicht verwenden. Die Dateien sind: %3.</translation>
    </message>
    <message>
        <source>The upload of %1 is rejected. Its previous version, if any, keeps playing.</source>
        <translation>Die Abgabe von %1 ist abgelehnt. Die vorige Version spielt weiter, falls es eine gibt.</translation>
    </message>
    <message>
        <source>The ID %1 is new to this tournament. If it is mistyped, undo this.</source>
        <translation>Die Kennung %1 ist in diesem Turnier neu. Falls sie vertippt ist, machen Sie dies rückgängig.</translation>
    </message>
    <message>
        <source>The grade that you set by hand still applies.</source>
        <translation>Die von Hand gesetzte Note gilt weiterhin.</translation>
    </message>
    <message>
        <source>No clear difference: luck could explain the result.</source>
        <translation>Kein klarer Unterschied: Das Ergebnis kann Zufall sein.</translation>
    </message>
    <message>
        <source>Yes, the new version is better.</source>
        <translation>Ja, die neue Version ist besser.</translation>
    </message>
    <message>
        <source>No, the old version is better.</source>
        <translation>Nein, die alte Version ist besser.</translation>
    </message>
    <message>
        <source>Against the old version, the new one won %1, drew %2 and lost %3: %4 of the points.</source>
        <translation>Gegen die alte Version hat die neue %1 gewonnen, %2 unentschieden gespielt und %3 verloren: %4 der Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>The matches were repeats of only %n game(s), since neither version uses chance. Try other opponents too.</source>
        <translation>
            <numerusform>Die Partien wiederholten nur %n Verlauf, da keine Version den Zufall nutzt. Versuchen Sie auch andere Gegner.</numerusform>
            <numerusform>Die Partien wiederholten nur %n Verläufe, da keine Version den Zufall nutzt. Versuchen Sie auch andere Gegner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forfeits: %1 by the new version, %2 by the old.</source>
        <translation>Regelverstöße: %1 der neuen Version, %2 der alten.</translation>
    </message>
    <message>
        <source>Choose two bots. A person cannot play that many matches.</source>
        <translation>Wählen Sie zwei Bots. Ein Mensch kann nicht so viele Partien spielen.</translation>
    </message>
    <message>
        <source>The two versions are the same. Save your changes first.</source>
        <translation>Die beiden Versionen sind gleich. Speichern Sie zuerst Ihre Änderungen.</translation>
    </message>
    <message>
        <source>Enter a name for the folder.</source>
        <translation>Geben Sie einen Namen für den Ordner ein.</translation>
    </message>
    <message>
        <source>The starter bot</source>
        <translation>Die Bot-Vorlage</translation>
    </message>
    <message>
        <source>The files for every bot</source>
        <translation>Die Dateien für jeden Bot</translation>
    </message>
    <message>
        <source>The source code of the baseline %1</source>
        <translation>Der Quelltext des Vergleichsbots %1</translation>
    </message>
    <message>
        <source>In Ringside, choose File &gt; Practice Match &gt; From a Kit, and open rules.json. Or, in a terminal:</source>
        <translation>Wählen Sie in Ringside Datei &gt; Übungspartie &gt; Aus einem Paket, und öffnen Sie rules.json. Oder im Terminal:</translation>
    </message>
    <message>
        <source>The kit has no part &quot;%1&quot;. %2</source>
        <translation>Das Paket hat keinen Teil „%1“. %2</translation>
    </message>
    <message>
        <source>Those up to round %1 were finished, and stay. To take back that whole run, undo twice.</source>
        <translation>Die Runden bis Runde %1 waren abgeschlossen und bleiben. Um den ganzen Lauf zurückzunehmen, machen Sie zweimal rückgängig.</translation>
    </message>
    <message>
        <source>There is no match %1: the tournament has %2.</source>
        <translation>Es gibt keine Partie %1: Das Turnier hat %2.</translation>
    </message>
    <message>
        <source>%1 did not play in match %2. Its bots are: %3.</source>
        <translation>%1 hat in Partie %2 nicht gespielt. Ihre Bots sind: %3.</translation>
    </message>
    <message>
        <source>In the tournament: %1</source>
        <translation>Im Turnier: %1</translation>
    </message>
    <message>
        <source>Every move is the same as before.</source>
        <translation>Alle Züge sind dieselben wie zuvor.</translation>
    </message>
    <message>
        <source>Slowest move: %1 ms of %2.</source>
        <translation>Langsamster Zug: %1 ms von %2.</translation>
    </message>
    <message>
        <source>All moves: %1 ms of %2.</source>
        <translation>Alle Züge: %1 ms von %2.</translation>
    </message>
    <message>
        <source>Memory: %1 MiB of %2.</source>
        <translation>Speicher: %1 MiB von %2.</translation>
    </message>
    <message>
        <source>That is more than half of a limit, so another match or a slower computer may exceed it.</source>
        <translation>Das ist mehr als die Hälfte einer Grenze. In einer anderen Partie oder auf einem langsameren Rechner kann sie überschritten werden.</translation>
    </message>
    <message>
        <source>Your latest upload was not accepted</source>
        <translation>Ihre letzte Abgabe wurde nicht angenommen</translation>
    </message>
    <message>
        <source>It was added at %1 (%2). Your earlier version still plays, and the rest of this page is about that.</source>
        <translation>Sie wurde am %1 hinzugefügt (%2). Ihre frühere Version spielt weiter, und der Rest dieser Seite handelt von ihr.</translation>
    </message>
    <message>
        <source>What your bot printed</source>
        <translation>Was Ihr Bot ausgegeben hat</translation>
    </message>
    <message>
        <source>%1 of your %2 losses</source>
        <translation>%1 Ihrer %2 Niederlagen</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Ihre Niederlagen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n more match(es) against %2</source>
        <translation>
            <numerusform>%1: %n weitere Partie gegen %2</numerusform>
            <numerusform>%1: %n weitere Partien gegen %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 votes: %2</source>
        <translation>%1 stimmt ab: %2</translation>
    </message>
    <message>
        <source>%1 took %2 ms of %3.</source>
        <translation>%1 brauchte %2 ms von %3.</translation>
    </message>
    <message>
        <source>The match was over.</source>
        <translation>Die Partie war zu Ende.</translation>
    </message>
    <message>
        <source>They first differ in %1.
Before: %2
Now: %3</source>
        <translation>Der erste Unterschied ist in %1.
Vorher: %2
Jetzt: %3</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3.</source>
        <translation>Gewonnen %1, unentschieden %2, verloren %3.</translation>
    </message>
    <message>
        <source>Forfeits: %1.</source>
        <translation>Regelverstöße: %1.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Zählt nicht</translation>
    </message>
    <message>
        <source>Rank %1.</source>
        <translation>Rang %1.</translation>
    </message>
    <message>
        <source>Tie-break: %1.</source>
        <translation>Feinwertung: %1.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The positions after this round, and the matches of this round only.</source>
        <translation>Die Ränge nach dieser Runde und nur die Partien dieser Runde.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Bots on the same points are ordered by the tie-break shown.</source>
        <translation>Bei gleicher Punktzahl entscheidet die angezeigte Feinwertung.</translation>
    </message>
    <message>
        <source>Failed, but plays</source>
        <translation>Fehlerhaft, spielt aber</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Position in der Partie</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play or pause the replay</source>
        <translation>Wiedergabe starten oder anhalten</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>The match is long, so this shows only its end.</source>
        <translation>Die Partie ist lang, daher wird nur ihr Ende gezeigt.</translation>
    </message>
    <message>
        <source>Each gets a secret number from 1 to 100, and pays %1 to play or %2 to pass. Those who play choose high or low. The highest of the high and the lowest of the low each win half the pot. A player with less than 0 is out.</source>
        <translation>Alle erhalten eine geheime Zahl von 1 bis 100 und zahlen %1 zum Mitspielen oder %2 zum Passen. Wer mitspielt, wählt hoch oder tief. Die höchste Zahl bei „hoch“ und die niedrigste bei „tief“ gewinnen je den halben Topf. Wer weniger als 0 hat, scheidet aus.</translation>
    </message>
    <message>
        <source>Game %1. Pot: %2.</source>
        <translation>Spiel %1. Topf: %2.</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock.</source>
        <translation>Stein schlägt Schere, Schere schlägt Papier, und Papier schlägt Stein.</translation>
    </message>
    <message>
        <source>A round is worth 1 point, but each tie doubles the stake, so a run of ties can make one round worth thousands.</source>
        <translation>Eine Runde zählt 1 Punkt, aber jedes Unentschieden verdoppelt den Einsatz. Nach vielen Unentschieden kann eine Runde also Tausende zählen.</translation>
    </message>
    <message>
        <source>Each round is worth 1 point.</source>
        <translation>Jede Runde zählt 1 Punkt.</translation>
    </message>
    <message>
        <source>In turn, each plays a seven, or the next card up or down in a suit on the table, and passes only if there is none. The first with no cards wins.</source>
        <translation>Reihum legt jeder eine Sieben oder die nächsthöhere oder nächstniedrigere Karte einer ausliegenden Farbe und passt nur, wenn das nicht geht. Wer zuerst keine Karten mehr hat, gewinnt.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Heads the presentation and the website. If empty, the file name is used.</source>
        <translation>Steht über der Präsentation und der Website. Wenn leer, wird der Dateiname verwendet.</translation>
    </message>
    <message>
        <source>Text for the website</source>
        <translation>Text für die Website</translation>
    </message>
    <message>
        <source>Shown under the title, such as how to enter. Type \n to start a new paragraph.</source>
        <translation>Steht unter dem Titel, etwa wie man teilnimmt. Mit \n beginnt ein neuer Absatz.</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Publikum</translation>
    </message>
    <message>
        <source>left the match</source>
        <translation>hat die Partie verlassen</translation>
    </message>
    <message>
        <source>Tied bots keep the order that they had before the round.</source>
        <translation>Bei Gleichstand bleibt die Reihenfolge von vor der Runde.</translation>
    </message>
    <message>
        <source>The settings are changed. No match is affected.</source>
        <translation>Die Einstellungen sind geändert. Keine Partie ist betroffen.</translation>
    </message>
    <message>
        <source>The first: %1</source>
        <translation>Der erste: %1</translation>
    </message>
    <message>
        <source>No answer: both versions keep forfeiting. Are they bots for %1?</source>
        <translation>Keine Antwort: Beide Versionen verstoßen ständig gegen die Regeln. Sind es Bots für %1?</translation>
    </message>
    <message>
        <source>It beats the old version.</source>
        <translation>Sie schlägt die alte Version.</translation>
    </message>
    <message>
        <source>It loses to the old version.</source>
        <translation>Sie verliert gegen die alte Version.</translation>
    </message>
    <message>
        <source>No move was made.</source>
        <translation>Es wurde kein Zug gemacht.</translation>
    </message>
    <message>
        <source>Match %1 is a bye or was decided by a ruling, so it cannot be played again.</source>
        <translation>Partie %1 ist ein Freilos oder wurde per Entscheidung gewertet und kann daher nicht erneut gespielt werden.</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>verwendet %1</translation>
    </message>
    <message>
        <source>prints, uses random numbers or takes much memory before its first move, or has thread-local variables</source>
        <translation>gibt vor dem ersten Zug etwas aus, verwendet dann schon Zufallszahlen oder viel Speicher, oder hat threadlokale Variablen</translation>
    </message>
    <message>
        <source>cannot share a process with these settings (match-time, rounds) or this many bots</source>
        <translation>kann sich mit diesen Einstellungen (match-time, rounds) oder bei so vielen Bots keinen Prozess teilen</translation>
    </message>
    <message>
        <source>writes to more than 128 KiB of memory</source>
        <translation>schreibt in mehr als 128 KiB Speicher</translation>
    </message>
    <message>
        <source>prints more than 8 KiB in a match</source>
        <translation>gibt in einer Partie mehr als 8 KiB aus</translation>
    </message>
    <message>
        <source>crashes, exits or writes outside its variables in some matches</source>
        <translation>stürzt in manchen Partien ab, beendet sich oder schreibt außerhalb seiner Variablen</translation>
    </message>
    <message>
        <source>often crashes or leaves processes running, or there are too many bots to keep them all</source>
        <translation>stürzt oft ab oder lässt Prozesse weiterlaufen, oder es gibt zu viele Bots, um alle bereitzuhalten</translation>
    </message>
    <message>
        <source>is not a Python function or class</source>
        <translation>ist keine Python-Funktion oder -Klasse</translation>
    </message>
    <message>
        <source>does not say &quot;ready reusable&quot;, or does not reset itself</source>
        <translation>sagt nicht „ready reusable“ oder setzt sich nicht zurück</translation>
    </message>
    <message>
        <source>hangs, or takes long over some moves</source>
        <translation>hängt oder braucht für manche Züge lange</translation>
    </message>
    <message>
        <source>reads input.txt (a new process for each move)</source>
        <translation>liest input.txt (ein neuer Prozess für jeden Zug)</translation>
    </message>
    <message>
        <source>%1 (a new sandbox for each match)</source>
        <translation>%1 (eine neue Sandbox für jede Partie)</translation>
    </message>
    <message>
        <source>%1 (a new process for each match)</source>
        <translation>%1 (ein neuer Prozess für jede Partie)</translation>
    </message>
    <message>
        <source>These bots played in a slower way than they could. You need not do anything. The manual explains it in &quot;The sandbox&quot;, under &quot;Reusing bot processes&quot;.</source>
        <translation>Diese Bots haben auf eine langsamere Weise gespielt als möglich. Sie müssen nichts tun. Das Handbuch erklärt es in „The sandbox“ unter „Reusing bot processes“.</translation>
    </message>
</context>
<context>
    <name>ringside::TournamentTabs</name>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>No match has been played yet. Press Run.</source>
        <translation>Es wurde noch keine Partie gespielt. Drücken Sie „Start“.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message numerus="yes">
        <source>Bots (%Ln not playing)</source>
        <translation>
            <numerusform>Bots (%Ln spielt nicht)</numerusform>
            <numerusform>Bots (%Ln spielen nicht)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::TournamentWizard</name>
    <message>
        <source>New Tournament</source>
        <translation>Neues Turnier</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>&amp;Environment…</source>
        <translation>&amp;Umgebung…</translation>
    </message>
</context>
<context>
    <name>ringside::TurnTextPicture</name>
    <message>
        <source>Run One T&amp;urn</source>
        <translation>Ein &amp;Zug</translation>
    </message>
</context>
<context>
    <name>ringside::VerifyDialog</name>
    <message>
        <source>Matches that differ</source>
        <translation>Abweichende Partien</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Verifizieren</translation>
    </message>
    <message>
        <source>&amp;Matches of:</source>
        <translation>&amp;Partien von:</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
    <message>
        <source>Reruns the saved matches in the sandbox, and checks that every move is the same. Nothing is changed.</source>
        <translation>Spielt die gespeicherten Partien in der Sandbox erneut und vergleicht jeden Zug. Nichts wird geändert.</translation>
    </message>
    <message>
        <source>Verify Results</source>
        <translation>Ergebnisse verifizieren</translation>
    </message>
    <message>
        <source>All bots</source>
        <translation>Alle Bots</translation>
    </message>
</context>
<context>
    <name>ringside::WaitingMatchesDialog</name>
    <message>
        <source>Why the game failed</source>
        <translation>Warum das Spiel ausgefallen ist</translation>
    </message>
    <message>
        <source>Matches Waiting for a Decision</source>
        <translation>Partien, die auf eine Entscheidung warten</translation>
    </message>
    <message>
        <source>&amp;Bot at fault:</source>
        <translation>Verantwortlicher &amp;Bot:</translation>
    </message>
    <message>
        <source>Forfeit &amp;This Match</source>
        <translation>In &amp;dieser Partie als Verstoß werten</translation>
    </message>
    <message>
        <source>Forfeit &amp;All Its Waiting Matches</source>
        <translation>In &amp;allen offenen Partien als Verstoß werten</translation>
    </message>
    <message>
        <source>&amp;Replace the Game…</source>
        <translation>&amp;Spiel ersetzen…</translation>
    </message>
    <message>
        <source>The game failed in these matches, so nobody has won or lost them. If a bot&apos;s answer caused it, make that bot forfeit. If the game is at fault, fix and replace it. Then press Run: the other matches are already saved.</source>
        <translation>In diesen Partien ist das Spiel ausgefallen; niemand hat sie gewonnen oder verloren. War die Antwort eines Bots die Ursache, werten Sie das als seinen Regelverstoß. Liegt es am Spiel, korrigieren und ersetzen Sie es. Drücken Sie dann Start: Die übrigen Partien sind schon gespeichert.</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
</context>
<context>
    <name>ringside::WarningsDialog</name>
    <message>
        <source>Unreviewed Warnings</source>
        <translation>Offene Warnungen</translation>
    </message>
    <message>
        <source>Re&amp;view Warnings</source>
        <translation>&amp;Durchsehen</translation>
    </message>
    <message>
        <source>A bot with a warning plays and is graded as usual, unless you reject it. You cannot reject it after the tournament starts.</source>
        <translation>Ein Bot mit einer Warnung spielt und wird wie üblich benotet, sofern Sie ihn nicht ablehnen. Nach Spielbeginn lässt sich das nicht mehr ändern.</translation>
    </message>
    <message>
        <source>Run &amp;Anyway</source>
        <translation>Trotzdem &amp;starten</translation>
    </message>
</context>
<context>
    <name>ringside::cli::Console</name>
    <message>
        <source>sampling</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Shows what the bots print between the moves, and builds C and C++ with sanitizers.</source>
        <translation>Zeigt die Ausgaben der Bots zwischen den Zügen und baut C und C++ mit Sanitizern.</translation>
    </message>
    <message>
        <source>The new grade.</source>
        <translation>Die neue Note.</translation>
    </message>
    <message>
        <source>For gradebook: the column to fill.</source>
        <translation>Für gradebook: die auszufüllende Spalte.</translation>
    </message>
    <message>
        <source>Prints a CSV table and nothing else.</source>
        <translation>Gibt nur eine CSV-Tabelle aus.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>With --save-positions DIR, each failed position is saved as an input.txt.</source>
        <translation>Mit --save-positions DIR wird jede Stellung, an der ein Bot scheitert, als input.txt gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Slurm (%1 running, %2 waiting)</source>
        <translation>Slurm (%1 laufend, %2 wartend)</translation>
    </message>
    <message>
        <source>%1 is already finished.</source>
        <translation>%1 ist bereits beendet.</translation>
    </message>
    <message>
        <source>No match of %1 has been played yet.</source>
        <translation>In %1 wurde noch keine Partie gespielt.</translation>
    </message>
    <message>
        <source>export %1 needs --%2.</source>
        <translation>export %1 braucht --%2.</translation>
    </message>
    <message>
        <source>task runs only in a Slurm job array. Use run or resume with --cluster slurm.</source>
        <translation>task läuft nur in einem Slurm-Job-Array. Nutzen Sie run oder resume mit --cluster slurm.</translation>
    </message>
    <message>
        <source>verifying</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Match %1 differs. %2</source>
        <translation>Partie %1 weicht ab. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) written.</source>
        <translation>
            <numerusform>%n Seite geschrieben.</numerusform>
            <numerusform>%n Seiten geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 ist abgemeldet.</translation>
    </message>
    <message>
        <source>Plays one round of rock-paper-scissors.</source>
        <translation>Spielt eine Runde Schere, Stein, Papier.</translation>
    </message>
    <message>
        <source>Plays one match and prints it move by move.</source>
        <translation>Spielt eine Partie und gibt sie Zug für Zug aus.</translation>
    </message>
    <message>
        <source>Usage: ringside-cli COMMAND [OPTIONS]</source>
        <translation>Aufruf: ringside-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Befehl „%1“. %2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>left (end of input)</source>
        <translation>stieg aus (Ende der Eingabe)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices. Try again.</source>
        <translation>„%1“ steht nicht zur Wahl. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 has no option %2. %3</source>
        <translation>%1 hat keine Option %2. %3</translation>
    </message>
    <message>
        <source>Usage: ringside-cli %1 %2</source>
        <translation>Aufruf: ringside-cli %1 %2</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--seed braucht eine ganze Zahl von 0 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>--set needs NAME=VALUE, not &quot;%1&quot;.</source>
        <translation>--set braucht NAME=VALUE, nicht „%1“.</translation>
    </message>
    <message>
        <source>--sbatch and --tasks need --cluster slurm.</source>
        <translation>--sbatch und --tasks brauchen --cluster slurm.</translation>
    </message>
    <message>
        <source>simulating</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>The odds were not saved, because the tournament file is read-only or in use.</source>
        <translation>Die Chancen wurden nicht gespeichert, weil die Turnierdatei schreibgeschützt oder in Benutzung ist.</translation>
    </message>
    <message>
        <source>The random seed. The same seed gives the same results. By default a new one is chosen and printed.</source>
        <translation>Der Startwert für den Zufall. Derselbe Startwert liefert dieselben Ergebnisse. Standardmäßig wird ein neuer gewählt und ausgegeben.</translation>
    </message>
    <message>
        <source>Changes a setting. Can be repeated. &quot;ringside-cli settings&quot; lists the settings.</source>
        <translation>Ändert eine Einstellung. Mehrfach möglich. „ringside-cli settings“ listet die Einstellungen auf.</translation>
    </message>
    <message>
        <source>Loads the game, format and settings from a file made by &quot;export FILE rules&quot;, or from the preset roshambo.</source>
        <translation>Lädt Spiel, Modus und Einstellungen aus einer mit „export FILE rules“ erzeugten Datei oder aus der Vorlage roshambo.</translation>
    </message>
    <message>
        <source>Plays N more rounds of a ladder.</source>
        <translation>Spielt N weitere Runden einer Rangliste.</translation>
    </message>
    <message>
        <source>Saves the position in which each bot failed as DIR/NAME/input.txt.</source>
        <translation>Speichert die Stellung, in der ein Bot gescheitert ist, als DIR/NAME/input.txt.</translation>
    </message>
    <message>
        <source>The number of builds or matches to run in parallel. It does not affect the results.</source>
        <translation>Die Zahl der gleichzeitigen Builds oder Partien. Sie beeinflusst die Ergebnisse nicht.</translation>
    </message>
    <message>
        <source>&quot;slurm&quot; plays the matches on a Slurm cluster. &quot;none&quot; cancels any jobs and plays on this computer.</source>
        <translation>„slurm“ spielt die Partien auf einem Slurm-Cluster. „none“ bricht alle Jobs ab und spielt auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Your own sbatch options, such as &quot;--time=30 --mem=2G&quot;. Can be repeated.</source>
        <translation>Ihre Optionen für sbatch, etwa &quot;--time=30 --mem=2G&quot;; mehrfach möglich.</translation>
    </message>
    <message>
        <source>The maximum number of tasks per job array. The default is 64.</source>
        <translation>Die Höchstzahl an Tasks in einem Job-Array. Standard ist 64.</translation>
    </message>
    <message>
        <source>Verifies only this bot&apos;s matches.</source>
        <translation>Verifiziert nur die Partien dieses Bots.</translation>
    </message>
    <message>
        <source>The number of simulations. The default is as many as take about a minute, up to 10000.</source>
        <translation>Die Zahl der Simulationen. Standard: so viele, wie in etwa einer Minute möglich sind, höchstens 10000.</translation>
    </message>
    <message>
        <source>In a two-player game, the number of real matches per pair that the simulations are based on.</source>
        <translation>Bei einem Spiel für zwei: die Zahl echter Partien je Paar, auf denen die Simulationen beruhen.</translation>
    </message>
    <message>
        <source>Imports only the top N bots of each earlier tournament.</source>
        <translation>Importiert nur die besten N Bots jedes früheren Turniers.</translation>
    </message>
    <message>
        <source>Also grades the bot as if it had passed its tests.</source>
        <translation>Benotet den Bot außerdem so, als hätte er die Tests bestanden.</translation>
    </message>
    <message>
        <source>Makes the same choice for every student whose bots have the same file names.</source>
        <translation>Trifft dieselbe Wahl für alle Studierenden, deren Bots dieselben Dateinamen haben.</translation>
    </message>
    <message>
        <source>The reason for the regrade. It is saved, and exported with the grade.</source>
        <translation>Der Grund der Neubenotung. Er wird gespeichert und mit der Note exportiert.</translation>
    </message>
    <message>
        <source>For gradebook: the file that you downloaded from your LMS. It is not changed.</source>
        <translation>Für gradebook: die von der Lernplattform heruntergeladene Datei. Sie wird nicht verändert.</translation>
    </message>
    <message>
        <source>For standings: lists only the bots from this semester.</source>
        <translation>Für standings: nur die Bots dieses Semesters.</translation>
    </message>
    <message>
        <source>Replaces students&apos; names with aliases, and leaves out their bots&apos; output.</source>
        <translation>Ersetzt die Namen der Studierenden durch Pseudonyme und lässt die Ausgaben ihrer Bots weg.</translation>
    </message>
    <message>
        <source>Writes JSON instead of CSV.</source>
        <translation>Schreibt JSON statt CSV.</translation>
    </message>
    <message>
        <source>Builds and tests the bots, but does not start the tournament.</source>
        <translation>Baut und testet die Bots, startet aber das Turnier nicht.</translation>
    </message>
    <message>
        <source>Runs the bots without the sandbox, with full access to your files and network.</source>
        <translation>Führt die Bots ohne Sandbox aus, mit vollem Zugriff auf Ihre Dateien und das Netzwerk.</translation>
    </message>
    <message>
        <source>%1 contains rules for %2, not %3.</source>
        <translation>%1 enthält Regeln für %2, nicht für %3.</translation>
    </message>
    <message>
        <source>The round command is only for rps. For other games, use the match command.</source>
        <translation>round spielt nur rps. Nutzen Sie für ein anderes Spiel match.</translation>
    </message>
    <message>
        <source>testing</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Built-in bots</source>
        <translation>Eingebaute Bots</translation>
    </message>
    <message>
        <source>Ignored files:</source>
        <translation>Ignorierte Dateien:</translation>
    </message>
    <message>
        <source>Ignored files (to list every file: ringside-cli export %1 files):</source>
        <translation>Ignorierte Dateien (alle Dateien auflisten: ringside-cli export %1 files):</translation>
    </message>
    <message>
        <source>To specify which file is the bot, add --set entry=PATTERN.</source>
        <translation>Um anzugeben, welche Datei der Bot ist, ergänzen Sie --set entry=MUSTER.</translation>
    </message>
    <message>
        <source>To specify which file is the bot, add --set entry=PATTERN. Or add --no-play, and then use: ringside-cli choose %1 STUDENT [N] [--all]</source>
        <translation>Um anzugeben, welche Datei der Bot ist, ergänzen Sie --set entry=MUSTER. Oder halten Sie mit --no-play vor dem Spiel an und verwenden Sie: ringside-cli choose %1 STUDENT [N] [--all]</translation>
    </message>
    <message>
        <source>export %1 does not support --json.</source>
        <translation>export %1 kennt kein --json.</translation>
    </message>
    <message>
        <source>%1 of %2 bots can play.</source>
        <translation>%1 von %2 Bots können spielen.</translation>
    </message>
    <message>
        <source>Tasks are waiting in the Slurm queue. Reason: %1</source>
        <translation>Aufgaben warten in der Warteschlange von Slurm. Der Grund: %1</translation>
    </message>
    <message>
        <source>After fixing the referee, continue with: ringside-cli resume %1 --set referee=COMMAND</source>
        <translation>Weiter mit einem reparierten Schiedsrichter: ringside-cli resume %1 --set referee=COMMAND</translation>
    </message>
    <message>
        <source>The Slurm jobs are still running. To cancel them, resume with --cluster none.</source>
        <translation>Die Slurm-Jobs laufen weiter. Zum Abbrechen: resume mit --cluster none.</translation>
    </message>
    <message>
        <source>Stopped. To continue: ringside-cli resume %1</source>
        <translation>Gestoppt. Weiter mit: ringside-cli resume %1</translation>
    </message>
    <message>
        <source>--top needs an earlier tournament file to import bots from.</source>
        <translation>--top wählt aus früheren Turnierdateien, aber es ist keine angegeben.</translation>
    </message>
    <message>
        <source>%1 looks like a bot. Give the name of the new tournament file first: run FILE BOTS...</source>
        <translation>%1 sieht nach einem Bot aus. Zuerst kommt die Datei des Turniers: run FILE BOTS...</translation>
    </message>
    <message>
        <source>Builds and tests bots. Exits with status 1 if any is rejected.</source>
        <translation>Baut und testet Bots. Endet mit Status 1, wenn einer abgelehnt wird.</translation>
    </message>
    <message>
        <source>Creates a tournament file, tests the bots and plays.</source>
        <translation>Erstellt eine Turnierdatei, testet die Bots und spielt.</translation>
    </message>
    <message>
        <source>Allows a bot to play even if it failed its tests.</source>
        <translation>Lässt einen Bot spielen, auch wenn er die Tests nicht bestanden hat.</translation>
    </message>
    <message>
        <source>Excludes a bot from the tournament.</source>
        <translation>Schließt einen Bot vom Turnier aus.</translation>
    </message>
    <message>
        <source>Lists a student&apos;s attempts and bots, or selects one to grade.</source>
        <translation>Listet die Versuche und Bots einer Person auf oder wählt einen zur Benotung aus.</translation>
    </message>
    <message>
        <source>Imports group members from a CSV roster.</source>
        <translation>Importiert Gruppenmitglieder aus einer CSV-Liste.</translation>
    </message>
    <message>
        <source>Regrades a student: tests a replacement bot, or sets a grade.</source>
        <translation>Benotet eine Person neu: testet einen Ersatz-Bot oder setzt eine Note.</translation>
    </message>
    <message>
        <source>Shows or changes the grading rubric.</source>
        <translation>Zeigt oder ändert das Notenschema.</translation>
    </message>
    <message>
        <source>Continues a tournament from where it stopped.</source>
        <translation>Setzt ein Turnier dort fort, wo es gestoppt wurde.</translation>
    </message>
    <message>
        <source>Removes a bot from a ladder.</source>
        <translation>Entfernt einen Bot aus einer Rangliste.</translation>
    </message>
    <message>
        <source>Creates a working starter bot.</source>
        <translation>Schreibt eine spielfähige Bot-Vorlage.</translation>
    </message>
    <message>
        <source>Reruns the matches. Exits with status 1 if any result differs.</source>
        <translation>Spielt die Partien erneut. Endet mit 1, wenn eine abweicht.</translation>
    </message>
    <message>
        <source>Shows Elo ratings with confidence intervals.</source>
        <translation>Zeigt Elo-Wertungen mit Konfidenzintervallen.</translation>
    </message>
    <message>
        <source>Simulates the tournament to estimate the odds of winning.</source>
        <translation>Simuliert das Turnier, um die Siegchancen zu schätzen.</translation>
    </message>
    <message>
        <source>Prints the log of one match, or of all matches.</source>
        <translation>Gibt das Protokoll einer Partie oder aller Partien aus.</translation>
    </message>
    <message>
        <source>Lists a game&apos;s settings and built-in bots.</source>
        <translation>Listet die Einstellungen und eingebauten Bots eines Spiels auf.</translation>
    </message>
    <message>
        <source>For internal use: runs one task of a Slurm job array.</source>
        <translation>Für interne Zwecke: führt einen Task eines Slurm-Job-Arrays aus.</translation>
    </message>
    <message>
        <source>A BOT is a file, a bot&apos;s folder, builtin:NAME or voter:A,B,C. BOTS can also be a folder of bots, a download from your learning management system (LMS) or an earlier tournament.
ringside-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>Ein BOT ist eine Datei, der Ordner eines Bots, builtin:NAME oder voter:A,B,C. BOTS kann auch ein Ordner mit Bots, ein Download Ihrer Lernplattform oder ein früheres Turnier sein.
ringside-cli COMMAND --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>If you trust the bots, use --no-sandbox to run them without the sandbox.</source>
        <translation>Wenn Sie den Bots vertrauen, führt --no-sandbox sie ohne Sandbox aus.</translation>
    </message>
    <message>
        <source>c, cpp, python, java, csharp, go, rust or javascript. The default is c.</source>
        <translation>c, cpp, python, java, csharp, go, rust oder javascript. Standard ist c.</translation>
    </message>
    <message>
        <source>Replaces a Python game with the one in this file or folder.</source>
        <translation>Ersetzt ein Python-Spiel durch das in dieser Datei oder diesem Ordner.</translation>
    </message>
    <message>
        <source>The game: %1. Or the file or folder of your own Python game. The default is rps.</source>
        <translation>Das Spiel: %1. Oder die Datei oder der Ordner Ihres eigenen Python-Spiels. Standard ist rps.</translation>
    </message>
    <message>
        <source>A virtual environment, conda environment or JDK for the bots and the game to use. Can be repeated.</source>
        <translation>Eine virtuelle Umgebung, conda-Umgebung oder ein JDK für die Bots und das Spiel. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Prints the game&apos;s pictures too. A match whose pictures were not saved is played again.</source>
        <translation>Gibt auch die Bilder des Spiels aus. Eine Partie ohne gespeicherte Bilder wird erneut gespielt.</translation>
    </message>
    <message>
        <source>Only the match with this number.</source>
        <translation>Nur die Partie mit dieser Nummer.</translation>
    </message>
    <message>
        <source>Bots do not see your active Python environment. To let them, add: --env %1</source>
        <translation>Bots sehen Ihre aktive Python-Umgebung nicht. Um sie freizugeben, ergänzen Sie: --env %1</translation>
    </message>
    <message>
        <source>After fixing the game: ringside-cli resume %1 --game PATH
If a bot is at fault: ringside-cli forfeit %1 NAME, and then resume</source>
        <translation>Nach der Korrektur des Spiels: ringside-cli resume %1 --game PATH
Liegt es an einem Bot: ringside-cli forfeit %1 NAME, danach resume</translation>
    </message>
    <message>
        <source>Makes a bot forfeit its matches in which the game failed.</source>
        <translation>Wertet die Partien eines Bots, in denen das Spiel ausgefallen ist, als seinen Regelverstoß.</translation>
    </message>
    <message>
        <source>Creates a working game in Python, for you to edit.</source>
        <translation>Erstellt ein spielfähiges Spiel in Python, das Sie bearbeiten können.</translation>
    </message>
    <message>
        <source>The format: %1. For stages, list several with commas. Each game has a default.</source>
        <translation>Das Format: %1. Für Phasen nennen Sie mehrere, mit Kommas. Jedes Spiel hat eine Vorgabe.</translation>
    </message>
    <message>
        <source>Plays N more matches for each student whose grade is close, against that baseline.</source>
        <translation>Spielt N weitere Partien für alle mit knapper Note, gegen den betreffenden Vergleichsbot.</translation>
    </message>
    <message>
        <source>Writes to a file instead of standard output. A name that ends with .xlsx gives an Excel workbook.</source>
        <translation>Schreibt in eine Datei statt auf die Standardausgabe. Ein Name auf .xlsx ergibt eine Excel-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>The bots in %1 are graded as students. If they are your own baselines, put guest: before its path.</source>
        <translation>Die Bots in %1 werden als Abgaben benotet. Sind es Ihre Vergleichsbots, schreiben Sie guest: vor den Pfad.</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s) could be due to luck. To play more matches for just those: ringside-cli resume %1 --more-matches 400</source>
        <translation>
            <numerusform>%n Note könnte am Zufall liegen. Weitere Partien nur dafür: ringside-cli resume %1 --more-matches 400</numerusform>
            <numerusform>%n Noten könnten am Zufall liegen. Weitere Partien nur dafür: ringside-cli resume %1 --more-matches 400</numerusform>
        </translation>
    </message>
    <message>
        <source>Why you are doing this. It is saved in the history.</source>
        <translation>Warum Sie das tun. Es wird im Verlauf gespeichert.</translation>
    </message>
    <message>
        <source>Allows a change that voids the results, and plays all the matches again.</source>
        <translation>Erlaubt eine Änderung, die die Ergebnisse ungültig macht, und spielt alle Partien neu.</translation>
    </message>
    <message>
        <source>The ID of the student whose bot it is. With no bot, adds a student who submitted nothing.</source>
        <translation>Die Kennung der Person, der der Bot gehört. Ohne Bot wird eine Person ohne Abgabe hinzugefügt.</translation>
    </message>
    <message>
        <source>With --student: the name of a new student.</source>
        <translation>Mit --student: der Name einer neuen Person.</translation>
    </message>
    <message>
        <source>Replaces only the bot&apos;s file of this name, or adds it.</source>
        <translation>Ersetzt nur die Datei dieses Namens im Bot, oder fügt sie hinzu.</translation>
    </message>
    <message>
        <source>Makes the bot a student&apos;s again.</source>
        <translation>Lässt den Bot wieder benoten.</translation>
    </message>
    <message>
        <source>For sources: every version that was handed in, and the guests too.</source>
        <translation>Für sources: jede abgegebene Version, und auch die Gäste.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) to play: ringside-cli resume %1</source>
        <translation>
            <numerusform>%n Partie zu spielen: ringside-cli resume %1</numerusform>
            <numerusform>%n Partien zu spielen: ringside-cli resume %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Usage: ringside-cli add FILE BOTS..., or add FILE [BOT] --student ID [--name NAME]</source>
        <translation>Aufruf: ringside-cli add FILE BOTS..., oder add FILE [BOT] --student ID [--name NAME]</translation>
    </message>
    <message>
        <source>To play them again under the new rules, add --replay.</source>
        <translation>Um sie nach den neuen Regeln neu zu spielen, fügen Sie --replay hinzu.</translation>
    </message>
    <message>
        <source>Source code may name its authors, so it cannot be exported with aliases.</source>
        <translation>Quelltext kann Namen enthalten und lässt sich daher nicht mit Aliasnamen exportieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) written.</source>
        <translation>
            <numerusform>%n Ordner geschrieben.</numerusform>
            <numerusform>%n Ordner geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that is not what you want, press Ctrl+C and run: ringside-cli cancel %1</source>
        <translation>Wenn Sie das nicht wollen, drücken Sie Strg+C und starten Sie: ringside-cli cancel %1</translation>
    </message>
    <message>
        <source>Adds new bots or late students, and updates existing ones.</source>
        <translation>Fügt neue Bots oder Nachzügler hinzu und aktualisiert vorhandene.</translation>
    </message>
    <message>
        <source>Replaces a bot, or one of its files. The original is kept.</source>
        <translation>Ersetzt einen Bot oder eine seiner Dateien. Das Original bleibt erhalten.</translation>
    </message>
    <message>
        <source>Gives a bot another name.</source>
        <translation>Gibt einem Bot einen anderen Namen.</translation>
    </message>
    <message>
        <source>Makes a student&apos;s bot a guest, which plays but is not graded.</source>
        <translation>Macht eine Abgabe zum Gast, der spielt, aber nicht benotet wird.</translation>
    </message>
    <message>
        <source>Disqualifies a bot. It needs --reason.</source>
        <translation>Disqualifiziert einen Bot. Braucht --reason.</translation>
    </message>
    <message>
        <source>Cancels a ladder&apos;s rounds that are queued or partly played.</source>
        <translation>Bricht die wartenden oder angefangenen Runden einer Rangliste ab.</translation>
    </message>
    <message>
        <source>Shows or changes a tournament&apos;s settings.</source>
        <translation>Zeigt oder ändert die Einstellungen eines Turniers.</translation>
    </message>
    <message>
        <source>Undoes the last action or run.</source>
        <translation>Macht die letzte Aktion oder den letzten Lauf rückgängig.</translation>
    </message>
    <message>
        <source>Does again what was last undone.</source>
        <translation>Stellt wieder her, was zuletzt rückgängig gemacht wurde.</translation>
    </message>
    <message>
        <source>Plays a match of this tournament again, with its deal: match --again FILE N.</source>
        <translation>Spielt eine Partie dieses Turniers mit ihrer Verteilung erneut: match --again FILE N.</translation>
    </message>
    <message>
        <source>With --again: puts another bot in the place of NAME. Can be repeated.</source>
        <translation>Mit --again: setzt einen anderen Bot an die Stelle von NAME. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Also prints how long each move took, from 1 ms on.</source>
        <translation>Gibt auch aus, wie lange jeder Zug dauerte, ab 1 ms.</translation>
    </message>
    <message>
        <source>For kit: leaves out starter, support, baselines, or one baseline. Can be repeated.</source>
        <translation>Für kit: lässt starter, support, baselines oder einen Vergleichsbot weg. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>--again uses the tournament&apos;s own rules and seed, so it does not take --%1.</source>
        <translation>--again verwendet die Regeln und den Startwert des Turniers und nimmt daher kein --%1 an.</translation>
    </message>
    <message>
        <source>Usage: ringside-cli match --again FILE N [--with NAME=BOT]</source>
        <translation>Aufruf: ringside-cli match --again FILE N [--with NAME=BOT]</translation>
    </message>
    <message>
        <source>--with needs NAME=BOT, not &quot;%1&quot;.</source>
        <translation>--with braucht NAME=BOT, nicht „%1“.</translation>
    </message>
    <message>
        <source>The kit has the rules and the game.</source>
        <translation>Das Paket enthält die Regeln und das Spiel.</translation>
    </message>
    <message>
        <source>Plays two versions of a bot against each other, and says which is better.</source>
        <translation>Lässt zwei Versionen eines Bots gegeneinander spielen und sagt, welche besser ist.</translation>
    </message>
    <message>
        <source>Exports a table (such as standings or grades), rules, a gradebook, feedback, sources, a kit or a website.</source>
        <translation>Exportiert eine Tabelle (etwa Rangfolge oder Noten), Regeln, ein Notenbuch, Rückmeldungen, Quelltexte, ein Paket oder eine Website.</translation>
    </message>
    <message>
        <source>Review these:</source>
        <translation>Bitte durchsehen:</translation>
    </message>
</context>
</TS>
