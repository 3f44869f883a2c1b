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
        <source>Changes to the Ladder</source>
        <translation>Änderungen an der Rangliste</translation>
    </message>
</context>
<context>
    <name>ringside::AnalysisPanel</name>
    <message>
        <source>Ratings</source>
        <translation>Wertungen</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Work Out the Odds</source>
        <translation>Chancen berechnen</translation>
    </message>
    <message>
        <source>Elo, with 95% intervals. 0 is the field&apos;s mean.</source>
        <translation>Elo, mit 95-%-Intervallen. 0 ist der Mittelwert des Feldes.</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>Durchläufe:</translation>
    </message>
    <message>
        <source>Runs of the tournament</source>
        <translation>Durchläufe des Turniers</translation>
    </message>
    <message>
        <source>Who Is Best?</source>
        <translation>Wer ist am besten?</translation>
    </message>
    <message>
        <source>Who Beats Whom?</source>
        <translation>Wer schlägt wen?</translation>
    </message>
    <message>
        <source>Was It Luck?</source>
        <translation>War es Glück?</translation>
    </message>
    <message>
        <source>Cancelled. The ratings are fitted when this tab is opened again.</source>
        <translation>Abgebrochen. Die Wertungen werden beim nächsten Öffnen dieses Reiters berechnet.</translation>
    </message>
    <message>
        <source>The file has changed. Open it again.</source>
        <translation>Die Datei wurde geändert. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 likely to be better than the next</source>
        <translation>Zu %1 besser als der Nächste</translation>
    </message>
    <message>
        <source>Group %1.</source>
        <translation>Gruppe %1.</translation>
    </message>
    <message>
        <source>Playing a sample of every pair: %p%</source>
        <translation>Stichprobe für jedes Paar wird gespielt: %p%</translation>
    </message>
    <message>
        <source>Running it again: %p%</source>
        <translation>Turnier wird wiederholt: %p%</translation>
    </message>
    <message>
        <source>A tournament with a person in it has no odds.</source>
        <translation>Für ein Turnier mit einem Menschen lassen sich keine Chancen berechnen.</translation>
    </message>
    <message>
        <source>Ringside can run this tournament again and again with other seeds, to show each entrant&apos;s chance of the title.</source>
        <translation>Ringside kann dieses Turnier immer wieder mit anderen Startwerten austragen, um die Titelchance jedes Teilnehmers zu zeigen.</translation>
    </message>
    <message>
        <source>Mostly rank %1</source>
        <translation>Meist Rang %1</translation>
    </message>
    <message>
        <source>Mostly rank %1 to %2</source>
        <translation>Meist Rang %1 bis %2</translation>
    </message>
    <message>
        <source>grade %1</source>
        <translation>Note %1</translation>
    </message>
    <message>
        <source>This time: %1</source>
        <translation>Diesmal: %1</translation>
    </message>
    <message>
        <source>%1 ± %2%</source>
        <translation>%1 ± %2 %</translation>
    </message>
    <message>
        <source>Runs: automatic</source>
        <translation>Durchläufe: automatisch</translation>
    </message>
    <message>
        <source>Automatic is as many as take about a minute, and at most %L1.</source>
        <translation>Automatisch sind es so viele, wie etwa eine Minute dauern, und höchstens %L1.</translation>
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
        <translation>Wählen Sie für jeden Platz einen Bot.</translation>
    </message>
</context>
<context>
    <name>ringside::BracketPanel</name>
    <message>
        <source>Tiers shown</source>
        <translation>Angezeigte Stufen</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>Namen suchen</translation>
    </message>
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
        <source>What fits: from %1</source>
        <translation>Was passt: ab %1</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>Was passt</translation>
    </message>
    <message>
        <source>Nobody in the bracket has that name.</source>
        <translation>Niemand im Turnierbaum heißt so.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Turnierbaum</translation>
    </message>
    <message>
        <source>Step &amp;Tier</source>
        <translation>Eine St&amp;ufe</translation>
    </message>
</context>
<context>
    <name>ringside::BracketView</name>
    <message>
        <source>Bracket</source>
        <translation>Turnierbaum</translation>
    </message>
    <message>
        <source>The Matches tab holds the same results as a table.</source>
        <translation>Der Reiter „Partien“ zeigt dieselben Ergebnisse als Tabelle.</translation>
    </message>
    <message>
        <source>Too few entrants can play. The Entrants tab says why.</source>
        <translation>Zu wenige Teilnehmer können spielen. Den Grund nennt der Reiter „Teilnehmer“.</translation>
    </message>
    <message>
        <source>The bracket is drawn once the entrants are built.</source>
        <translation>Der Turnierbaum erscheint, sobald die Teilnehmer gebaut sind.</translation>
    </message>
    <message>
        <source>The bracket is drawn once a round robin has decided the seeds.</source>
        <translation>Der Turnierbaum erscheint, sobald eine Vorrunde „Jeder gegen jeden“ die Setzliste ergeben hat.</translation>
    </message>
</context>
<context>
    <name>ringside::CardItem</name>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
</context>
<context>
    <name>ringside::ColourMenu</name>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
</context>
<context>
    <name>ringside::Desktop</name>
    <message>
        <source>The language changes when Ringside is next started, so that this run can go on.</source>
        <translation>Die Sprache wechselt erst beim nächsten Start von Ringside, damit das Turnier weiterlaufen kann.</translation>
    </message>
</context>
<context>
    <name>ringside::EntrantReview</name>
    <message>
        <source>Entrants</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Save the Position…</source>
        <translation>Stellung speichern…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Drop a folder of bots here, or use the buttons above.</source>
        <translation>Ziehen Sie einen Ordner mit Bots hierher oder nutzen Sie die Schaltflächen oben.</translation>
    </message>
    <message>
        <source>No entrants yet</source>
        <translation>Noch keine Teilnehmer</translation>
    </message>
    <message>
        <source>Select an entrant to see its source</source>
        <translation>Wählen Sie einen Teilnehmer, um seinen Quelltext zu sehen</translation>
    </message>
    <message>
        <source>%1 by you</source>
        <translation>%1 (von Ihnen)</translation>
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
        <source>It plays, and is graded as rejected. Undo the ruling and clear it to change that.</source>
        <translation>Der Bot spielt, wird aber als abgelehnt benotet. Um das zu ändern, nehmen Sie die Entscheidung zurück und entlasten Sie ihn.</translation>
    </message>
    <message>
        <source>There is no source to show.</source>
        <translation>Es gibt keinen Quelltext zum Anzeigen.</translation>
    </message>
    <message>
        <source>Save the Position</source>
        <translation>Stellung speichern</translation>
    </message>
    <message>
        <source>Files that were set aside</source>
        <translation>Beiseitegelegte Dateien</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Files Set Aside (%L1)</source>
        <translation>Beiseitegelegte Dateien (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln student(s) it is not certain that the grade will be right: %1.</source>
        <translation>
            <numerusform>Bei %Ln Person ist nicht sicher, dass die Note stimmen wird: %1.</numerusform>
            <numerusform>Bei %Ln Personen ist nicht sicher, dass die Note stimmen wird: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntrantsPage</name>
    <message>
        <source>Entrants</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Add a folder of bots, your course system&apos;s download or earlier tournaments, or drop them here. Each bot is built and checked in a sandbox.</source>
        <translation>Fügen Sie einen Ordner mit Bots, den Download Ihrer Lernplattform oder frühere Turniere hinzu, oder ziehen Sie sie hierher. Jeder Bot wird in einer Sandbox gebaut und geprüft.</translation>
    </message>
    <message>
        <source>Checked %v of %m</source>
        <translation>%v von %m geprüft</translation>
    </message>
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
        <source>Add &amp;Voter…</source>
        <translation>&amp;Mehrheits-Bot…</translation>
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
    <message>
        <source>How many of each one&apos;s best enter? 0 takes all who played.</source>
        <translation>Wie viele der jeweils Besten nehmen teil? Bei 0 alle, die gespielt haben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entrant(s) ready to play.</source>
        <translation>
            <numerusform>%Ln Teilnehmer ist spielbereit.</numerusform>
            <numerusform>%Ln Teilnehmer sind spielbereit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected and left out. Select one to see why.</source>
        <translation>
            <numerusform>%Ln ist abgelehnt und spielt nicht. Wählen Sie ihn, um den Grund zu sehen.</numerusform>
            <numerusform>%Ln sind abgelehnt und spielen nicht. Wählen Sie einen, um den Grund zu sehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with warnings.</source>
        <translation>
            <numerusform>%Ln mit Warnungen.</numerusform>
            <numerusform>%Ln mit Warnungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntryField</name>
    <message>
        <source>Such as player_*.c</source>
        <translation>Etwa player_*.c</translation>
    </message>
    <message>
        <source>&amp;File name of each student&apos;s bot:</source>
        <translation>Dateina&amp;me des Bots jeder Person:</translation>
    </message>
    <message>
        <source>Optional. Without it, Ringside works out which file is the bot.</source>
        <translation>Optional. Ohne Angabe ermittelt Ringside, welche Datei der Bot ist.</translation>
    </message>
    <message numerus="yes">
        <source>It matches a bot of %1 of %Ln student(s).</source>
        <translation>
            <numerusform>Passt bei %1 von %Ln Person auf einen Bot.</numerusform>
            <numerusform>Passt bei %1 von %Ln Personen auf einen Bot.</numerusform>
        </translation>
    </message>
    <message>
        <source>None for: %1.</source>
        <translation>Keiner bei: %1.</translation>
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
        <source>Example table</source>
        <translation>Beispieltisch</translation>
    </message>
    <message>
        <source>C bots come and go at a High/Low table. Take a seat yourself.</source>
        <translation>C-Bots kommen und gehen an einem Hoch/Tief-Tisch. Setzen Sie sich dazu.</translation>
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
        <source>Example of your own game</source>
        <translation>Beispiel für ein eigenes Spiel</translation>
    </message>
    <message>
        <source>A short referee in Python, and five bots that share out stones.</source>
        <translation>Ein kurzer Schiedsrichter in Python und fünf Bots, die Steine verteilen.</translation>
    </message>
</context>
<context>
    <name>ringside::ExportDialog</name>
    <message>
        <source>A folder of pages with the standings, the bracket or ladder, the cross table and the matches&apos; logs. It holds no source, bots&apos; output, student ids or grades. Copy it to any web server.</source>
        <translation>Ein Ordner mit Seiten für die Tabelle, den Turnierbaum oder die Rangliste, die Kreuztabelle und die Partieprotokolle. Er enthält weder Quelltext noch Bot-Ausgaben, Kennungen von Studierenden oder Noten. Kopieren Sie ihn auf einen beliebigen Webserver.</translation>
    </message>
    <message>
        <source>This exists, and will be replaced.</source>
        <translation>Existiert bereits und wird ersetzt.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Aliases in place of students&apos; names</source>
        <translation>&amp;Pseudonyme statt der Namen von Studierenden</translation>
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
        <source>Results site, to publish (HTML)</source>
        <translation>Ergebnis-Website zum Veröffentlichen (HTML)</translation>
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
        <source>&amp;Table:</source>
        <translation>&amp;Inhalt:</translation>
    </message>
    <message>
        <source>&amp;Written as:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>&amp;Speichern unter:</translation>
    </message>
</context>
<context>
    <name>ringside::FigurePage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Als Tabelle</translation>
    </message>
</context>
<context>
    <name>ringside::FunctionsDialog</name>
    <message>
        <source>Play by the &amp;competition&apos;s rules: 1,000 rounds, and a draw within 50</source>
        <translation>Nach den &amp;Wettbewerbsregeln spielen: 1.000 Runden, unentschieden bis 50 Abstand</translation>
    </message>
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
        <source>These functions of %1 could play. Those that look like bots are ticked.</source>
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
        <source>What do the bots play?</source>
        <translation>Was spielen die Bots?</translation>
    </message>
</context>
<context>
    <name>ringside::GradebookDialog</name>
    <message>
        <source>Gradebooks (*.csv *.xls *.tsv *.txt);;All files (*)</source>
        <translation>Notenlisten (*.csv *.xls *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Fill a Gradebook</source>
        <translation>Notenliste ausfüllen</translation>
    </message>
    <message>
        <source>Choose the assignment&apos;s column</source>
        <translation>Spalte der Aufgabe wählen</translation>
    </message>
    <message>
        <source>Who matches</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Download the gradebook from your course system, and choose it above. One column is filled, in a copy; all else stays as it is.</source>
        <translation>Laden Sie die Notenliste von Ihrer Lernplattform herunter und wählen Sie sie oben aus. In einer Kopie wird eine Spalte ausgefüllt; alles andere bleibt unverändert.</translation>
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
        <source>&amp;Replace the Copy</source>
        <translation>&amp;Kopie ersetzen</translation>
    </message>
    <message>
        <source>&amp;Write the Copy</source>
        <translation>&amp;Kopie schreiben</translation>
    </message>
    <message>
        <source>Written, and ready to upload: %1</source>
        <translation>Geschrieben und bereit zum Hochladen: %1</translation>
    </message>
</context>
<context>
    <name>ringside::GradesPanel</name>
    <message>
        <source>Grades</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Fill a Gradebook…</source>
        <translation>Notenliste ausfüllen…</translation>
    </message>
    <message>
        <source>Feedback Pages…</source>
        <translation>Feedbackseiten…</translation>
    </message>
    <message>
        <source>Rubric…</source>
        <translation>Notenschema…</translation>
    </message>
    <message>
        <source>Regrade…</source>
        <translation>Neu benoten…</translation>
    </message>
    <message>
        <source>An appeal or a late fix for the selected student, while nothing runs.</source>
        <translation>Einspruch oder Nachbesserung für die gewählte Person, solange nichts läuft.</translation>
    </message>
    <message>
        <source>The grades appear once the entrants have been checked.</source>
        <translation>Die Noten erscheinen, sobald die Teilnehmer geprüft sind.</translation>
    </message>
    <message>
        <source>Select a student to read the whole reason, or to regrade.</source>
        <translation>Wählen Sie eine Person, um die ganze Begründung zu lesen oder neu zu benoten.</translation>
    </message>
    <message>
        <source>These grades are not final until the graded tiers have been played.</source>
        <translation>Diese Noten sind erst endgültig, wenn die benoteten Stufen gespielt sind.</translation>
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
    <message>
        <source>Opponents have their aliases, as set in the View menu.</source>
        <translation>Gegner erscheinen unter Pseudonym, wie im Menü „Ansicht“ eingestellt.</translation>
    </message>
    <message>
        <source>Opponents have their bots&apos; names. The View menu offers aliases.</source>
        <translation>Gegner erscheinen unter den Namen ihrer Bots. Pseudonyme bietet das Menü „Ansicht“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) written to %1.</source>
        <translation>
            <numerusform>%Ln Seite nach %1 geschrieben.</numerusform>
            <numerusform>%Ln Seiten nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group Roster…</source>
        <translation>Gruppenliste…</translation>
    </message>
    <message>
        <source>Gives each group&apos;s grade to all its members. Choose a CSV file with a row for each student and a column &quot;Group&quot;.</source>
        <translation>Gibt allen Mitgliedern einer Gruppe deren Note. Wählen Sie eine CSV-Datei mit einer Zeile je Person und einer Spalte „Gruppe“.</translation>
    </message>
    <message>
        <source>Choose the Roster of Groups</source>
        <translation>Gruppenliste wählen</translation>
    </message>
    <message>
        <source>Rosters (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>ringside::GridPanel</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Each cell is the row&apos;s share of the points against the column, in percent. Columns are numbered as the rows are.</source>
        <translation>Jede Zelle zeigt den Punktanteil der Zeile gegen die Spalte in Prozent. Die Spalten sind wie die Zeilen nummeriert.</translation>
    </message>
    <message>
        <source>Whom each met in each round. Ties in points go by Buchholz: the points of one&apos;s opponents.</source>
        <translation>Wer in welcher Runde auf wen traf. Bei Punktgleichheit entscheidet Buchholz: die Punkte der Gegner.</translation>
    </message>
    <message>
        <source>The first entrant meets each of these.</source>
        <translation>Der erste Teilnehmer trifft auf jeden von diesen.</translation>
    </message>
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
    <message>
        <source>Cross Table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Einer gegen alle</translation>
    </message>
</context>
<context>
    <name>ringside::HighLowPainter</name>
    <message>
        <source>forfeit</source>
        <translation>disqual.</translation>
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
        <source>Hidden until the end</source>
        <translation>Bis zum Ende verdeckt</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Weniger als 2 Spieler</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Topf</translation>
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
</context>
<context>
    <name>ringside::HighLowPicture</name>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>Step &amp;Game</source>
        <translation>Ein Spie&amp;l</translation>
    </message>
</context>
<context>
    <name>ringside::IntervalPlot</name>
    <message>
        <source>The switch above shows the same figures as a table.</source>
        <translation>Der Schalter oben zeigt dieselben Zahlen als Tabelle.</translation>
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
        <source>Add or Update</source>
        <translation>Hinzufügen/Ersetzen</translation>
    </message>
    <message>
        <source>Between rounds. A new name joins at the bottom, and a known one is a new version.</source>
        <translation>Zwischen den Runden. Ein neuer Name steigt unten ein, ein bekannter gilt als neue Version.</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Abmelden…</translation>
    </message>
    <message>
        <source>Between rounds. Takes the selected entrant off the ladder.</source>
        <translation>Zwischen den Runden. Nimmt den gewählten Teilnehmer aus der Rangliste.</translation>
    </message>
    <message>
        <source>From a F&amp;older…</source>
        <translation>Aus einem &amp;Ordner…</translation>
    </message>
    <message>
        <source>From F&amp;iles…</source>
        <translation>Aus &amp;Dateien…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Take %1 off the ladder? Its matches stay, and it can be added again.</source>
        <translation>%1 aus der Rangliste nehmen? Die Partien bleiben erhalten, und der Bot lässt sich wieder hinzufügen.</translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>Ab&amp;melden</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
</context>
<context>
    <name>ringside::LadderView</name>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>The standings hold the same figures as a table.</source>
        <translation>Dieselben Zahlen stehen in der Tabelle.</translation>
    </message>
    <message>
        <source>Too few entrants can play. The Entrants tab says why.</source>
        <translation>Zu wenige Teilnehmer können spielen. Den Grund nennt der Reiter „Teilnehmer“.</translation>
    </message>
    <message>
        <source>The ladder is drawn once the entrants are built.</source>
        <translation>Die Rangliste erscheint, sobald die Teilnehmer gebaut sind.</translation>
    </message>
    <message>
        <source>Won ÷ played</source>
        <translation>Siege ÷ Partien</translation>
    </message>
    <message>
        <source>Won ÷ chance</source>
        <translation>Siege ÷ Zufall</translation>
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
</context>
<context>
    <name>ringside::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
</context>
<context>
    <name>ringside::RunOptionsDialog</name>
    <message>
        <source>Where to Play</source>
        <translation>Ausführungsort</translation>
    </message>
    <message>
        <source>On &amp;this computer</source>
        <translation>Auf &amp;diesem Rechner</translation>
    </message>
    <message>
        <source>On a &amp;Slurm cluster</source>
        <translation>Auf einem &amp;Slurm-Cluster</translation>
    </message>
    <message>
        <source>The nodes must see the tournament&apos;s folder, and Ringside, under the same paths as here. Stop cancels the jobs. Closing leaves them running, and the next Run collects their results.</source>
        <translation>Die Knoten müssen den Turnierordner und Ringside unter denselben Pfaden sehen wie hier. „Stopp“ bricht die Jobs ab. Beim Schließen laufen sie weiter, und der nächste „Start“ holt ihre Ergebnisse ab.</translation>
    </message>
    <message>
        <source>&amp;Matches at once:</source>
        <translation>Gleichzeitige &amp;Partien:</translation>
    </message>
    <message>
        <source>Options for s&amp;batch:</source>
        <translation>Optionen für s&amp;batch:</translation>
    </message>
    <message>
        <source>T&amp;asks in an array:</source>
        <translation>&amp;Tasks pro Array:</translation>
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
        <source>New with These &amp;Entrants…</source>
        <translation>Neu mit diesen &amp;Teilnehmern…</translation>
    </message>
    <message>
        <source>New &amp;Bot…</source>
        <translation>Neuer B&amp;ot…</translation>
    </message>
    <message>
        <source>Play One &amp;Match</source>
        <translation>&amp;Einzelpartie spielen</translation>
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
        <source>&amp;Where to Play…</source>
        <translation>Aus&amp;führungsort…</translation>
    </message>
    <message>
        <source>&amp;Verify…</source>
        <translation>&amp;Verifizieren…</translation>
    </message>
    <message>
        <source>One Match &amp;by These Rules…</source>
        <translation>Einzelpartie nach diesen Re&amp;geln…</translation>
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
        <source>&amp;Aliases When Presenting and Exporting</source>
        <translation>&amp;Pseudonyme beim Präsentieren und Exportieren</translation>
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
        <source>Find, and press Enter</source>
        <translation>Suchen, dann Eingabetaste</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
</context>
<context>
    <name>ringside::MatchPanel</name>
    <message>
        <source>Back to the &amp;Live Match</source>
        <translation>Zurück zur Li&amp;ve-Partie</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Protokoll der Partie</translation>
    </message>
    <message>
        <source>What the bots printed</source>
        <translation>Was die Bots ausgegeben haben</translation>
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
        <source>Live. You see what a bot in your seat would.</source>
        <translation>Live. Sie sehen, was ein Bot auf Ihrem Platz sähe.</translation>
    </message>
    <message>
        <source>Live: match %1</source>
        <translation>Live: Partie %1</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>Versuch %1 von %2</translation>
    </message>
    <message>
        <source>The bots printed nothing.</source>
        <translation>Die Bots haben nichts ausgegeben.</translation>
    </message>
    <message>
        <source>What the bots print is shown when the match has ended.</source>
        <translation>Die Ausgaben der Bots erscheinen nach dem Ende der Partie.</translation>
    </message>
    <message>
        <source>Bots&apos; output (none)</source>
        <translation>Bot-Ausgaben (keine)</translation>
    </message>
    <message>
        <source>Bots&apos; output</source>
        <translation>Bot-Ausgaben</translation>
    </message>
</context>
<context>
    <name>ringside::Messages</name>
    <message>
        <source>Ringside</source>
        <translation>Ringside</translation>
    </message>
    <message>
        <source>Without a sandbox, a bot can read, change and send all that you can.</source>
        <translation>Ohne Sandbox kann ein Bot alles lesen, ändern und versenden, was auch Sie können.</translation>
    </message>
    <message>
        <source>Run Them &amp;Unconfined</source>
        <translation>&amp;Ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>About Ringside</source>
        <translation>Über Ringside</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;A tournament manager for game-playing programs.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;Eine Turnierverwaltung für spielende Programme.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>ringside::NewBotDialog</name>
    <message>
        <source>The folder&apos;s name becomes the bot&apos;s.</source>
        <translation>Der Name des Ordners wird zum Namen des Bots.</translation>
    </message>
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
        <source>Written: %1
It plays as it is. Change it in your editor, and try it with File &gt; Play One Match.</source>
        <translation>Geschrieben: %1
Er spielt schon so. Ändern Sie ihn im Editor und testen Sie ihn mit Datei &gt; Einzelpartie spielen.</translation>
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
        <source>The Turn Being Replayed</source>
        <translation>Der angezeigte Zug</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end with .svg, .png or .pdf.</source>
        <translation>Der Name eines Bildes muss auf .svg, .png oder .pdf enden.</translation>
    </message>
    <message>
        <source>There is not enough memory for a PNG. Save the picture as SVG or PDF.</source>
        <translation>Für ein PNG reicht der Speicher nicht. Speichern Sie das Bild als SVG oder PDF.</translation>
    </message>
</context>
<context>
    <name>ringside::PictureMenu</name>
    <message>
        <source>Save a &amp;Picture</source>
        <translation>Bild &amp;speichern</translation>
    </message>
    <message>
        <source>Save a Picture</source>
        <translation>Bild speichern</translation>
    </message>
</context>
<context>
    <name>ringside::PlayerDialog</name>
    <message>
        <source>A &amp;voter of three players</source>
        <translation>Ein &amp;Mehrheits-Bot aus drei Spielern</translation>
    </message>
    <message>
        <source>Why it cannot play</source>
        <translation>Warum der Bot nicht spielen kann</translation>
    </message>
    <message>
        <source>Add a Voter</source>
        <translation>Mehrheits-Bot hinzufügen</translation>
    </message>
    <message>
        <source>Seat a Player</source>
        <translation>Spieler einsetzen</translation>
    </message>
    <message>
        <source>All three are asked every decision, and the majority stands. With three different answers, the first one&apos;s does.</source>
        <translation>Bei jeder Entscheidung werden alle drei gefragt, und die Mehrheit gilt. Bei drei verschiedenen Antworten gilt die des ersten.</translation>
    </message>
    <message>
        <source>It sits down at the next game, for the rest of this match. Choose &quot;human&quot; to play yourself.</source>
        <translation>Er steigt zum nächsten Spiel ein, für den Rest dieser Partie. Wählen Sie „human“, um selbst zu spielen.</translation>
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
        <source>S&amp;eat</source>
        <translation>&amp;Einsetzen</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeDialog</name>
    <message>
        <source>Log of the match</source>
        <translation>Protokoll der Partie</translation>
    </message>
    <message>
        <source>One Match: %1</source>
        <translation>Einzelpartie: %1</translation>
    </message>
    <message>
        <source>A new one each time</source>
        <translation>Jedes Mal ein neuer</translation>
    </message>
    <message>
        <source>Choose the bots, and press Play. Nothing is stored.</source>
        <translation>Wählen Sie die Bots und drücken Sie „Spielen“. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Seats:</source>
        <translation>&amp;Plätze:</translation>
    </message>
    <message>
        <source>Seat &amp;%1:</source>
        <translation>Platz &amp;%1:</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>Start&amp;wert:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Spielt…</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1.</source>
        <translation>Der Startwert muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>To play yourself, enter &quot;human&quot; in a tournament.</source>
        <translation>Um selbst zu spielen, melden Sie „human“ zu einem Turnier an.</translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>Startwert %1.</translation>
    </message>
    <message>
        <source>&amp;Debug: the bots&apos; output between the moves, and the line of a crash in C or C++</source>
        <translation>&amp;Debuggen: Bot-Ausgaben zwischen den Zügen und die Zeile eines Absturzes in C oder C++</translation>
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
        <source>What Space shows</source>
        <translation>Was die Leertaste zeigt</translation>
    </message>
    <message>
        <source>Space: next    Backspace: back    Escape: leave</source>
        <translation>Leertaste: weiter    Rücktaste: zurück    Esc: verlassen</translation>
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
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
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
        <source>Its files are read again. The matches that have been played stand.</source>
        <translation>Seine Dateien werden neu eingelesen. Bereits gespielte Partien bleiben gültig.</translation>
    </message>
</context>
<context>
    <name>ringside::RefereeForm</name>
    <message>
        <source>How it is run</source>
        <translation>Wie er ausgeführt wird</translation>
    </message>
    <message>
        <source>The referee&apos;s f&amp;older:</source>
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
        <source>Play a &amp;Trial Match…</source>
        <translation>&amp;Probepartie spielen…</translation>
    </message>
    <message>
        <source>Choose its folder, and give the command that starts it there: &quot;java -jar referee.jar -p1 {p1} -p2 {p2}&quot;, or &quot;python3 referee.py&quot; with the protocol relay. The manual says how to write one.</source>
        <translation>Wählen Sie seinen Ordner und den Befehl, der ihn dort startet: „java -jar referee.jar -p1 {p1} -p2 {p2}“ oder „python3 referee.py“ mit dem Protokoll relay. Das Handbuch erklärt, wie man einen schreibt.</translation>
    </message>
</context>
<context>
    <name>ringside::RefereePicture</name>
    <message>
        <source>The line being replayed</source>
        <translation>Die angezeigte Zeile</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Eine R&amp;unde</translation>
    </message>
</context>
<context>
    <name>ringside::RegradeDialog</name>
    <message>
        <source>Regrade</source>
        <translation>Neu benoten</translation>
    </message>
    <message>
        <source>A replacement that passes its check earns the grade for passing. No match and no other grade changes.</source>
        <translation>Ein Ersatz, der die Prüfung besteht, erhält die Note für „Bestanden“. Keine Partie und keine andere Note ändert sich.</translation>
    </message>
    <message>
        <source>&amp;Regrade</source>
        <translation>&amp;Neu benoten</translation>
    </message>
    <message>
        <source>%1 has the grade %2</source>
        <translation>%1 hat die Note %2</translation>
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
</context>
<context>
    <name>ringside::ReplayBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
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
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Position in der Partie</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Tempo der Wiedergabe</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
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
        <source>No row holds that text.</source>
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
        <source>Forfeit to %1</source>
        <translation>Disqual.: %1</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>Niederl.: %1</translation>
    </message>
    <message>
        <source>Drew %1</source>
        <translation>Remis: %1</translation>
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
        <source>Its share</source>
        <translation>Sein Anteil</translation>
    </message>
    <message>
        <source>Its lead in Elo</source>
        <translation>Sein Elo-Vorsprung</translation>
    </message>
    <message>
        <source>%1 against %2: won %3, drawn %4, lost %5</source>
        <translation>%1 gegen %2: %3 gewonnen, %4 remis, %5 verloren</translation>
    </message>
</context>
<context>
    <name>ringside::RpsPicture</name>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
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
</context>
<context>
    <name>ringside::RubricDialog</name>
    <message>
        <source>Rubric</source>
        <translation>Notenschema</translation>
    </message>
    <message>
        <source>It changes the grades, and no match</source>
        <translation>Es ändert die Noten, aber keine Partie</translation>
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
        <source>%1 holds rules for %2, not %3.</source>
        <translation>%1 enthält Regeln für %2, nicht für %3.</translation>
    </message>
    <message>
        <source>These rules name each student&apos;s bot as %1. To use that, go back and type it on the Entrants page.</source>
        <translation>Diese Regeln nennen als Bot jeder Person %1. Um das zu verwenden, gehen Sie zurück und geben Sie es auf der Seite Teilnehmer ein.</translation>
    </message>
</context>
<context>
    <name>ringside::RulingBar</name>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Grade This One</source>
        <translation>Diesen benoten</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>It plays. A finding that rejected it still counts against its grade.</source>
        <translation>Der Bot spielt. Ein Befund, der zur Ablehnung führte, zählt weiter für die Note.</translation>
    </message>
    <message>
        <source>Admit and Clear</source>
        <translation>Zulassen und entlasten</translation>
    </message>
    <message>
        <source>It plays, and is graded as if nothing had been found.</source>
        <translation>Der Bot spielt und wird benotet, als wäre nichts gefunden worden.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>It does not play, and is graded for submitting.</source>
        <translation>Der Bot spielt nicht und erhält die Note für die Abgabe.</translation>
    </message>
    <message>
        <source>Undo Ruling</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Goes by the check again.</source>
        <translation>Es gilt wieder das Ergebnis der Prüfung.</translation>
    </message>
    <message>
        <source>This student has several bots, and one is graded.</source>
        <translation>Diese Person hat mehrere Bots, und einer wird benotet.</translation>
    </message>
    <message>
        <source>A guest plays, and gets no grade.</source>
        <translation>Ein Gast spielt mit, erhält aber keine Note.</translation>
    </message>
    <message>
        <source>The attempt and bot that count</source>
        <translation>Der Versuch und der Bot, die zählen</translation>
    </message>
    <message>
        <source>Grades the file of this name for every student whose bots have the same file names.</source>
        <translation>Benotet die Datei dieses Namens bei allen, deren Bots dieselben Dateinamen haben.</translation>
    </message>
    <message numerus="yes">
        <source>Use for All %Ln Student(s)</source>
        <translation>
            <numerusform>Für %Ln Person verwenden</numerusform>
            <numerusform>Für alle %Ln Personen verwenden</numerusform>
        </translation>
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
        <source>Step &amp;Match</source>
        <translation>Eine Part&amp;ie</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>S&amp;eat a Player…</source>
        <translation>Spieler &amp;einsetzen…</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>Präse&amp;ntieren</translation>
    </message>
    <message>
        <source>Speed of the run</source>
        <translation>Tempo des Turniers</translation>
    </message>
    <message>
        <source>Slows the run down for an audience. It never changes a result.</source>
        <translation>Verlangsamt das Turnier für ein Publikum. Ergebnisse ändert das nie.</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Volles Tempo</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Zügig</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Eine &amp;Runde</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The match ended before %1 could sit down.</source>
        <translation>Die Partie endete, bevor %1 einsteigen konnte.</translation>
    </message>
</context>
<context>
    <name>ringside::RunStatus</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Building the entrants</source>
        <translation>Teilnehmer werden gebaut</translation>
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
        <source>Making the change</source>
        <translation>Änderung wird ausgeführt</translation>
    </message>
    <message>
        <source>The entrants are not built yet. Press Run.</source>
        <translation>Die Teilnehmer sind noch nicht gebaut. Drücken Sie „Start“.</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>(sitting down next: %1)</source>
        <translation>(als Nächstes steigt ein: %1)</translation>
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
        <source>Played up to %1. Run carries on from here.</source>
        <translation>Gespielt bis %1. Mit „Start“ geht es hier weiter.</translation>
    </message>
    <message>
        <source>Too few entrants can play.</source>
        <translation>Zu wenige Teilnehmer können spielen.</translation>
    </message>
    <message>
        <source>Finished. Seed %1.</source>
        <translation>Beendet. Startwert %1.</translation>
    </message>
    <message>
        <source>After %1, %2 leads.</source>
        <translation>Nach %1 führt %2.</translation>
    </message>
    <message>
        <source>After %1, nobody has played enough to win.</source>
        <translation>Nach %1 hat niemand genug gespielt, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Finished, with a tie for first place. Seed %1.</source>
        <translation>Beendet, mit geteiltem ersten Rang. Startwert %1.</translation>
    </message>
    <message>
        <source>Finished: %1 wins. Seed %2.</source>
        <translation>Beendet: %1 gewinnt. Startwert %2.</translation>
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
        <source>, %1 matches a second, about %2 left</source>
        <translation>, %1 Partien pro Sekunde, noch etwa %2</translation>
    </message>
    <message>
        <source>Matches: %v of %m</source>
        <translation>Partien: %v von %m</translation>
    </message>
    <message>
        <source>(reason for waiting: %1)</source>
        <translation>(Grund des Wartens: %1)</translation>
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
        <source>Step T&amp;urn</source>
        <translation>Ein &amp;Zug</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>disqual.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>passt</translation>
    </message>
</context>
<context>
    <name>ringside::StandingsPanel</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Semester</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Alle Semester</translation>
    </message>
    <message>
        <source>The standings appear once the entrants have been checked.</source>
        <translation>Die Tabelle erscheint, sobald die Teilnehmer geprüft sind.</translation>
    </message>
    <message>
        <source>Won their own term: %1</source>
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
        <source>From a folder of bots, or your course system&apos;s download.</source>
        <translation>Aus einem Ordner mit Bots oder dem Download Ihrer Lernplattform.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Carry on with a tournament, or look at its results.</source>
        <translation>Ein Turnier fortsetzen oder seine Ergebnisse ansehen.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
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
        <source>A working starter, in any of six languages.</source>
        <translation>Eine lauffähige Vorlage in einer von sechs Sprachen.</translation>
    </message>
    <message>
        <source>Play one match</source>
        <translation>Eine Partie spielen</translation>
    </message>
    <message>
        <source>See what your bot does, and why it crashes.</source>
        <translation>Sehen, was Ihr Bot tut und warum er abstürzt.</translation>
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
        <source>The file holds the bots and every move. Results are saved as they come.</source>
        <translation>Die Datei enthält die Bots und jeden Zug. Ergebnisse werden laufend gespeichert.</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>&amp;Datei:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Startwert:</translation>
    </message>
    <message>
        <source>The seed decides all chance. The same seed gives the same tournament again.</source>
        <translation>Der Startwert bestimmt jeden Zufall. Derselbe Startwert ergibt wieder dasselbe Turnier.</translation>
    </message>
    <message>
        <source>Game: %1
Format: %2
Entrants who play: %3
Matches: %4</source>
        <translation>Spiel: %1
Modus: %2
Spielende Teilnehmer: %3
Partien: %4</translation>
    </message>
    <message>
        <source>Matches for each entrant, on average: %1. With so few, luck decides much of the ranking, and another seed may give another winner.</source>
        <translation>Partien je Teilnehmer im Schnitt: %1. Bei so wenigen hängt die Rangfolge stark vom Glück ab, und ein anderer Startwert kann einen anderen Sieger ergeben.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1.</source>
        <translation>Der Startwert muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>Geben Sie der Datei einen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) set aside. The Entrants page lists them, with the reasons.</source>
        <translation>
            <numerusform>%Ln Datei beiseitegelegt. Die Seite Teilnehmer nennt sie mit dem Grund.</numerusform>
            <numerusform>%Ln Dateien beiseitegelegt. Die Seite Teilnehmer nennt sie mit den Gründen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) to check. They are listed again before play begins.</source>
        <translation>
            <numerusform>%Ln Punkt ist zu prüfen. Er wird vor Spielbeginn noch einmal gezeigt.</numerusform>
            <numerusform>%Ln Punkte sind zu prüfen. Sie werden vor Spielbeginn noch einmal gezeigt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::Text</name>
    <message>
        <source>answered &quot;%1&quot;</source>
        <translation>antwortete „%1“</translation>
    </message>
    <message>
        <source>it could play only %1</source>
        <translation>möglich war nur %1</translation>
    </message>
    <message>
        <source>A person, with no time limit</source>
        <translation>Ein Mensch, ohne Zeitlimit</translation>
    </message>
    <message>
        <source>Only a whole program can play under a referee.</source>
        <translation>Unter einem Schiedsrichter kann nur ein vollständiges Programm spielen.</translation>
    </message>
    <message>
        <source>%1 has no built-in player &quot;%2&quot;. %3</source>
        <translation>%1 hat keinen eingebauten Spieler „%2“. %3</translation>
    </message>
    <message>
        <source>look for a loop that never ends</source>
        <translation>suchen Sie nach einer Endlosschleife</translation>
    </message>
    <message>
        <source>[after its last move: %1]</source>
        <translation>[nach seinem letzten Zug: %1]</translation>
    </message>
    <message>
        <source>%1 is played by a person, and there is none to ask here.</source>
        <translation>%1 wird von einem Menschen gespielt, und hier kann keiner gefragt werden.</translation>
    </message>
    <message>
        <source>%1 is out, with a score of %2. The others play on.</source>
        <translation>%1 scheidet mit der Punktzahl %2 aus. Die anderen spielen weiter.</translation>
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
        <source>is the output flushed?</source>
        <translation>wird der Ausgabepuffer geleert (flush)?</translation>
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
        <source>The stored moves of this match are damaged.</source>
        <translation>Die gespeicherten Züge dieser Partie sind beschädigt.</translation>
    </message>
    <message>
        <source>A stored result cannot be read.</source>
        <translation>Ein gespeichertes Ergebnis ist nicht lesbar.</translation>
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
        <translation>Disqualifikation</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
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
        <source>Waiting</source>
        <translation>Wartet</translation>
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
        <source>Admitted</source>
        <translation>Zugelassen</translation>
    </message>
    <message>
        <source>Admitted and cleared</source>
        <translation>Zugelassen und entlastet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a word that Ringside knows.</source>
        <translation>Ringside kennt das Wort „%1“ nicht.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;? The choices are: %2.</source>
        <translation>Meinten Sie „%1“? Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>A quote is not closed in: %1</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen in: %1</translation>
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
        <source>The rubric goes by the expected grade. Work out the odds first.</source>
        <translation>Das Notenschema richtet sich nach der erwarteten Note. Berechnen Sie zuerst die Chancen.</translation>
    </message>
    <message>
        <source>The grades are not final until the graded tiers have been played.</source>
        <translation>Die Noten sind erst endgültig, wenn die benoteten Stufen gespielt sind.</translation>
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
        <source>%1 has %2 columns called &quot;%3&quot;. Give one&apos;s whole heading, such as &quot;%4&quot;.</source>
        <translation>%1 hat %2 Spalten namens „%3“. Geben Sie eine vollständige Überschrift an, etwa „%4“.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; says who each student is, and cannot take the grades.</source>
        <translation>Die Spalte „%1“ identifiziert die Studierenden und kann die Noten nicht aufnehmen.</translation>
    </message>
    <message>
        <source>Canvas ignores the column &quot;%1&quot; on upload. Choose an assignment&apos;s, with no &quot;Final Score&quot; in its title.</source>
        <translation>Canvas ignoriert die Spalte „%1“ beim Hochladen. Wählen Sie die einer Aufgabe, ohne „Final Score“ im Titel.</translation>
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
        <source>Line %1 of %2 has more cells than its header, so its columns are not sure. Put quotes round the cell that holds the separator.</source>
        <translation>Zeile %1 von %2 hat mehr Zellen als die Kopfzeile, daher sind ihre Spalten nicht eindeutig. Setzen Sie die Zelle, die das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3</source>
        <translation>%1: aus %2 wird %3</translation>
    </message>
    <message>
        <source>%1: given %2</source>
        <translation>%1: erhält %2</translation>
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
        <source>Cells that were filled already (%1):</source>
        <translation>Bereits ausgefüllte Zellen (%1):</translation>
    </message>
    <message>
        <source>Tier %1: a bye, which counts as a win.</source>
        <translation>Stufe %1: ein Freilos, das als Sieg zählt.</translation>
    </message>
    <message>
        <source>Tier %1: beat %2 in match %3</source>
        <translation>Stufe %1: Sieg gegen %2 in Partie %3</translation>
    </message>
    <message>
        <source>Tier %1: lost to %2 in match %3</source>
        <translation>Stufe %1: Niederlage gegen %2 in Partie %3</translation>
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
        <translation>, durch Disqualifikation.</translation>
    </message>
    <message>
        <source>Submitted, but the bot did not pass its check (%1).</source>
        <translation>Abgegeben, aber der Bot hat die Prüfung nicht bestanden (%1).</translation>
    </message>
    <message>
        <source>Submitted only after the deadline.</source>
        <translation>Erst nach der Frist abgegeben.</translation>
    </message>
    <message>
        <source>Submitted, but the organiser rejected the bot.</source>
        <translation>Abgegeben, aber die Turnierleitung hat den Bot abgelehnt.</translation>
    </message>
    <message>
        <source>It was allowed to play, but the finding stands.</source>
        <translation>Er durfte spielen, aber der Befund bleibt bestehen.</translation>
    </message>
    <message>
        <source>Not final: the rubric goes by the expected grade, and the odds are still to be worked out.</source>
        <translation>Nicht endgültig: Das Notenschema richtet sich nach der erwarteten Note, und die Chancen sind noch nicht berechnet.</translation>
    </message>
    <message numerus="yes">
        <source>The mean grade over %n run(s) of the tournament. In the one that was played it earned %1: %2</source>
        <translation>
            <numerusform>Die mittlere Note aus %n Durchlauf des Turniers. Im tatsächlich gespielten erreichte der Bot %1: %2</numerusform>
            <numerusform>Die mittlere Note aus %n Durchläufen des Turniers. Im tatsächlich gespielten erreichte der Bot %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot builds and passes its check.</source>
        <translation>Der Bot lässt sich bauen und besteht die Prüfung.</translation>
    </message>
    <message>
        <source>The bot builds, and the organiser cleared its findings (%1).</source>
        <translation>Der Bot lässt sich bauen, und die Turnierleitung hat seine Befunde aufgehoben (%1).</translation>
    </message>
    <message>
        <source>Not final: tier %1 is still to be played.</source>
        <translation>Nicht endgültig: Stufe %1 steht noch aus.</translation>
    </message>
    <message>
        <source>Set by the organiser: %1</source>
        <translation>Von der Turnierleitung festgelegt: %1</translation>
    </message>
    <message>
        <source>A replacement bot builds and passes its check: %1</source>
        <translation>Ein Ersatz-Bot lässt sich bauen und besteht die Prüfung: %1</translation>
    </message>
    <message>
        <source>There are no grades until the entrants have been checked. Resume the tournament first.</source>
        <translation>Noten gibt es erst, wenn die Teilnehmer geprüft sind. Setzen Sie zuerst das Turnier fort.</translation>
    </message>
    <message>
        <source>%1 students are called &quot;%2&quot;. Give the id of one, or the name of their bot.</source>
        <translation>%1 Studierende heißen „%2“. Geben Sie eine Kennung oder den Namen des Bots an.</translation>
    </message>
    <message>
        <source>No student is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Niemand im Kurs heißt „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>That student is no longer in this tournament.</source>
        <translation>Diese Person ist nicht mehr in diesem Turnier.</translation>
    </message>
    <message>
        <source>Play has begun in %1, so its entrants stay as they are. A regrade can change a student&apos;s grade.</source>
        <translation>In %1 wird bereits gespielt, daher bleiben die Teilnehmer unverändert. Eine Neubenotung kann eine Note ändern.</translation>
    </message>
    <message>
        <source>A regrade needs a replacement bot or a grade.</source>
        <translation>Eine Neubenotung braucht einen Ersatz-Bot oder eine Note.</translation>
    </message>
    <message>
        <source>A regrade needs a reason, which is kept with it.</source>
        <translation>Eine Neubenotung braucht eine Begründung, die mit ihr gespeichert wird.</translation>
    </message>
    <message>
        <source>The replacement passes its check.</source>
        <translation>Der Ersatz besteht die Prüfung.</translation>
    </message>
    <message>
        <source>The replacement does not pass its check.</source>
        <translation>Der Ersatz besteht die Prüfung nicht.</translation>
    </message>
    <message>
        <source>%1 keeps the grade %2.</source>
        <translation>%1 behält die Note %2.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1 erhält statt %2 nun %3.</translation>
    </message>
    <message>
        <source>%1 is a workbook. Save it as CSV, or download the gradebook again as CSV.</source>
        <translation>%1 ist eine Arbeitsmappe. Speichern Sie sie als CSV oder laden Sie die Notenliste erneut als CSV herunter.</translation>
    </message>
    <message>
        <source>%1 is not a text file in UTF-8, UTF-16 or a Windows code page.</source>
        <translation>%1 ist keine Textdatei in UTF-8, UTF-16 oder einer Windows-Codepage.</translation>
    </message>
    <message>
        <source>A part of Ringside is missing: %1. Build or install it again.</source>
        <translation>Ein Teil von Ringside fehlt: %1. Bauen oder installieren Sie es erneut.</translation>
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
        <source>%1 was built when it entered, and cannot be built now. It has lost nothing by this.
%2</source>
        <translation>%1 ließ sich bei der Anmeldung bauen, jetzt aber nicht mehr. Der Bot hat dadurch nichts verloren.
%2</translation>
    </message>
    <message>
        <source>It was handed in at %1, after the deadline of %2.</source>
        <translation>Abgegeben am %1, nach Ablauf der Frist am %2.</translation>
    </message>
    <message>
        <source>Attempt %1 is used. The latest was handed in at %2, after the deadline, and is left out.</source>
        <translation>Versuch %1 wird verwendet. Der letzte wurde am %2 abgegeben, nach der Frist, und bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>Canvas marks it LATE by its own due date, and gives no time to hold against the deadline. It plays unless it is rejected.</source>
        <translation>Canvas markiert die Abgabe nach seiner eigenen Frist als LATE und nennt keine Zeit, die sich mit der Frist vergleichen ließe. Der Bot spielt, sofern er nicht abgelehnt wird.</translation>
    </message>
    <message>
        <source>The deadline leaves out none of the submissions that have no time (%1). Canvas gives only LATE, and Moodle and plain folders no time at all.</source>
        <translation>Die Frist schließt keine der Abgaben ohne Zeitangabe aus (%1). Canvas nennt nur LATE, Moodle und einfache Ordner gar keine Zeit.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und weitere</translation>
    </message>
    <message>
        <source>Apart from names, comments and spacing, it has the same source as: %1. Short bots can be alike by chance.</source>
        <translation>Bis auf Namen, Kommentare und Leerraum hat er denselben Quelltext wie: %1. Kurze Bots können sich zufällig gleichen.</translation>
    </message>
    <message>
        <source>%1:%2 defines the function %3, which every player shares.</source>
        <translation>%1:%2 definiert die Funktion %3, die alle Spieler gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>In the course&apos;s own runner that could change other players&apos; results. Give yours another name.</source>
        <translation>Im Turnierprogramm des Kurses könnte das die Ergebnisse anderer Spieler ändern. Geben Sie Ihrer Funktion einen anderen Namen.</translation>
    </message>
    <message>
        <source>In a trial match against itself: %1</source>
        <translation>In einer Probepartie gegen sich selbst: %1</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Seine Ausgabe:</translation>
    </message>
    <message>
        <source>In a trial match of %1 against builtin:%2: %3</source>
        <translation>In einer Probepartie %1 gegen builtin:%2: %3</translation>
    </message>
    <message>
        <source>The position, as input.txt:</source>
        <translation>Die Stellung, als input.txt:</translation>
    </message>
    <message>
        <source>It was asked: %1</source>
        <translation>Die Anfrage lautete: %1</translation>
    </message>
    <message>
        <source>It says &quot;ready reusable&quot;, but does not play a second match as it did the first. It gets a new process for each, which is slower. Reset everything at &quot;start&quot;, and take the seed from that line.</source>
        <translation>Er sagt „ready reusable“, spielt eine zweite Partie aber nicht wie die erste. Er erhält für jede einen neuen Prozess, was langsamer ist. Setzen Sie bei „start“ alles zurück und nehmen Sie den Startwert aus dieser Zeile.</translation>
    </message>
    <message>
        <source>Given the same seed and the same opponent twice, it made different moves, so its matches cannot be played again. Take its random numbers from the seed that it is given, and let nothing depend on the clock.</source>
        <translation>Mit demselben Startwert und demselben Gegner zog er zweimal verschieden, daher lassen sich seine Partien nicht reproduzieren. Leiten Sie seine Zufallszahlen aus dem übergebenen Startwert ab und lassen Sie nichts von der Uhr abhängen.</translation>
    </message>
    <message>
        <source>Its moves change with the seed, and never with what either side has played. Let the histories decide some of them.</source>
        <translation>Seine Züge ändern sich mit dem Startwert, aber nie mit dem, was eine der Seiten gespielt hat. Lassen Sie einige vom bisherigen Verlauf abhängen.</translation>
    </message>
    <message>
        <source>%1 does not build, so it cannot play. A regrade can change its student&apos;s grade.</source>
        <translation>%1 lässt sich nicht bauen und kann daher nicht spielen. Eine Neubenotung kann die zugehörige Note ändern.</translation>
    </message>
    <message>
        <source>%1 is no student&apos;s work.</source>
        <translation>%1 ist keine studentische Abgabe.</translation>
    </message>
    <message>
        <source>A voter needs exactly three bots: voter:A,B,C.</source>
        <translation>Ein Mehrheits-Bot braucht genau drei Bots: voter:A,B,C.</translation>
    </message>
    <message>
        <source>%1 has no function &quot;%2&quot;.</source>
        <translation>%1 hat keine Funktion „%2“.</translation>
    </message>
    <message>
        <source>%1 holds %2 bots, and one is needed here.</source>
        <translation>%1 enthält %2 Bots, hier wird aber genau einer gebraucht.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>You may not read %1.</source>
        <translation>Sie dürfen %1 nicht lesen.</translation>
    </message>
    <message>
        <source>No bots were found in %1: it holds no source file or program that Ringside can run.</source>
        <translation>In %1 wurden keine Bots gefunden: Dort liegt keine Quelldatei und kein Programm, das Ringside ausführen kann.</translation>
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
        <source>%1 holds more than the limit of %2 entries.</source>
        <translation>%1 überschreitet die Grenze von %2 Einträgen.</translation>
    </message>
    <message>
        <source>%1 is encrypted. It is needed without a password.</source>
        <translation>%1 ist verschlüsselt. Die Datei wird ohne Passwort benötigt.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged (%2). It is needed again, whole.</source>
        <translation>%1 ist unvollständig oder beschädigt (%2). Die Datei wird noch einmal vollständig benötigt.</translation>
    </message>
    <message>
        <source>it has no end</source>
        <translation>das Ende fehlt</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MiB.</source>
        <translation>%1 überschreitet entpackt die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>%1 is a path that leaves its archive.</source>
        <translation>%1 ist ein Pfad, der aus seinem Archiv herausführt.</translation>
    </message>
    <message>
        <source>%2 is more than the limit of %1 folders deep.</source>
        <translation>%2 überschreitet die Grenze von %1 Ordnerebenen.</translation>
    </message>
    <message>
        <source>%1 is a link, or another thing that is not a file.</source>
        <translation>%1 ist eine Verknüpfung oder etwas anderes, das keine Datei ist.</translation>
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
        <source>%1 is past the limit of %2 archives inside one another.</source>
        <translation>%1 überschreitet die Grenze von %2 verschachtelten Archiven.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 MiB or %3 files for one bot.</source>
        <translation>%1 überschreitet die Grenze von %2 MiB oder %3 Dateien für einen Bot.</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>Es gibt weitere.</translation>
    </message>
    <message>
        <source>no bot</source>
        <translation>kein Bot</translation>
    </message>
    <message>
        <source>More than %1 files or %2 GiB were searched for bots, up to %3. Choose the bots&apos; own folder.</source>
        <translation>Mehr als %1 Dateien oder %2 GiB wurden nach Bots durchsucht, bis %3. Wählen Sie den eigentlichen Ordner der Bots.</translation>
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
        <source>%1 has not been played to its end, so its best are not known.</source>
        <translation>%1 wurde nicht zu Ende gespielt, daher stehen die Besten nicht fest.</translation>
    </message>
    <message>
        <source>No player was found. The file needs a function rps player_ID(int round, rps *myhist, rps *opphist), and may name it with register_player(player_ID, &quot;ID&quot;);</source>
        <translation>Kein Spieler gefunden. Die Datei braucht eine Funktion rps player_ID(int round, rps *myhist, rps *opphist) und kann sie so benennen: register_player(player_ID, &quot;ID&quot;);</translation>
    </message>
    <message>
        <source>No class has a method public static void main(String[] args).</source>
        <translation>Keine Klasse hat eine Methode public static void main(String[] args).</translation>
    </message>
    <message>
        <source>%1 is a native Windows program. Please hand in its source.</source>
        <translation>%1 ist ein natives Windows-Programm. Bitte geben Sie den Quelltext ab.</translation>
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
        <source>In bot.json, &quot;%1&quot; leaves the bot&apos;s folder.</source>
        <translation>In bot.json führt &quot;%1&quot; aus dem Ordner des Bots heraus.</translation>
    </message>
    <message>
        <source>In bot.json, there is no interface &quot;%1&quot;. %2</source>
        <translation>In bot.json: Es gibt keine Schnittstelle &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>bot.json runs %1, and the bot has no such file.</source>
        <translation>bot.json startet %1, aber der Bot hat keine solche Datei.</translation>
    </message>
    <message>
        <source>It is not clear which program to start. Give bot.json a &quot;run&quot; command.</source>
        <translation>Es ist unklar, welches Programm zu starten ist. Geben Sie in bot.json einen &quot;run&quot;-Befehl an.</translation>
    </message>
    <message>
        <source>%1 cannot be played through files.</source>
        <translation>%1 lässt sich nicht über Dateien spielen.</translation>
    </message>
    <message>
        <source>Its member %1: %2</source>
        <translation>Sein Mitglied %1: %2</translation>
    </message>
    <message>
        <source>A voter needs three bots.</source>
        <translation>Ein Mehrheits-Bot braucht drei Bots.</translation>
    </message>
    <message>
        <source>It looks like one for %1: choose that game.</source>
        <translation>Er sieht nach einem Bot für %1 aus: Wählen Sie dieses Spiel.</translation>
    </message>
    <message>
        <source>%1 is not a bot that Ringside can run in %2.</source>
        <translation>%1 ist kein Bot, den Ringside in %2 ausführen kann.</translation>
    </message>
    <message>
        <source>It holds no files.</source>
        <translation>Es sind keine Dateien enthalten.</translation>
    </message>
    <message>
        <source>No bot for %1 was found among its files: %2.</source>
        <translation>Unter den Dateien wurde kein Bot für %1 gefunden: %2.</translation>
    </message>
    <message>
        <source>Not all that was handed in could be taken.</source>
        <translation>Nicht alles Abgegebene konnte übernommen werden.</translation>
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
        <source>The referee&apos;s files cannot all be taken. %1</source>
        <translation>Nicht alle Dateien des Schiedsrichters können übernommen werden. %1</translation>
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
        <source>There are no starter bots for a game that Ringside does not know.</source>
        <translation>Für ein Spiel, das Ringside nicht kennt, gibt es keine Bot-Vorlagen.</translation>
    </message>
    <message>
        <source>There is no starter in &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Vorlage in „%1“. %2</translation>
    </message>
    <message>
        <source>%1 already exists, and Ringside never replaces a file. Choose another name.</source>
        <translation>%1 existiert bereits, und Ringside ersetzt nie eine Datei. Wählen Sie einen anderen Namen.</translation>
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
        <source>Each tier is paired at random. One loss moves an entrant to the losers&apos; bracket, and a second puts it out.</source>
        <translation>Jede Stufe wird ausgelost. Nach einer Niederlage wechselt ein Teilnehmer auf die Verliererseite, nach der zweiten scheidet er aus.</translation>
    </message>
    <message>
        <source>Replays of a draw</source>
        <translation>Wiederholungen bei Remis</translation>
    </message>
    <message>
        <source>How often a drawn match is played again before a coin decides.</source>
        <translation>Wie oft eine unentschiedene Partie wiederholt wird, bevor die Münze entscheidet.</translation>
    </message>
    <message>
        <source>Second final</source>
        <translation>Zweites Finale</translation>
    </message>
    <message>
        <source>A win by the finalist from the losers&apos; bracket forces a second final.</source>
        <translation>Ein Sieg des Finalisten von der Verliererseite erzwingt ein zweites Finale.</translation>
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
        <source>Out in tier %1</source>
        <translation>Aus in Stufe %1</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>Stufe %1</translation>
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
        <source>The format %1 cannot seat %2. These can: %3.</source>
        <translation>Der Modus %1 eignet sich nicht für %2. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>sprt needs two Elo differences from -1000 to 1000, the lower first, such as 0,20; not &quot;%1&quot;.</source>
        <translation>sprt braucht zwei Elo-Differenzen von -1000 bis 1000, die kleinere zuerst, etwa 0,20; nicht „%1“.</translation>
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
        <source>Not decided, for want of repeats</source>
        <translation>Mangels Durchgängen nicht entschieden</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Einer gegen alle</translation>
    </message>
    <message>
        <source>The first entrant meets each of the others. It answers: is my new version better?</source>
        <translation>Der erste Teilnehmer trifft auf jeden anderen. Das klärt die Frage: Ist meine neue Version besser?</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>How often it meets each of them, at most.</source>
        <translation>Wie oft er höchstens auf jeden von ihnen trifft.</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>Vorzeitig stoppen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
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
        <source>Chance better</source>
        <translation>Wahrsch. besser</translation>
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
        <source>Each round seats neighbours on the ladder together. Entrants can come, go and change between rounds.</source>
        <translation>In jeder Runde sitzen Ranglistennachbarn zusammen. Zwischen den Runden können Teilnehmer kommen, gehen und sich ändern.</translation>
    </message>
    <message>
        <source>Rounds to play now</source>
        <translation>Jetzt zu spielende Runden</translation>
    </message>
    <message>
        <source>More can be played at any time.</source>
        <translation>Weitere lassen sich jederzeit spielen.</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Tischgröße</translation>
    </message>
    <message>
        <source>The last tables may be smaller, so that everyone plays.</source>
        <translation>Die letzten Tische können kleiner sein, damit alle spielen.</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Partien je Tisch</translation>
    </message>
    <message>
        <source>The matches at each table in a round.</source>
        <translation>Die Partien an jedem Tisch in einer Runde.</translation>
    </message>
    <message>
        <source>Rotate each deal</source>
        <translation>Blätter rotieren</translation>
    </message>
    <message>
        <source>Each deal is played again until everyone has held every hand.</source>
        <translation>Jede Verteilung wird wiederholt, bis alle jedes Blatt hatten.</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Rangfolge nach</translation>
    </message>
    <message>
        <source>ratio: wins over matches. expected: wins over those that chance would give.</source>
        <translation>ratio: Siege durch Partien. expected: Siege durch die zufällig zu erwartenden Siege.</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Sitzordnung</translation>
    </message>
    <message>
        <source>ladder: neighbours meet. random: anyone may.</source>
        <translation>ladder: Nachbarn treffen sich. random: beliebige Gegner.</translation>
    </message>
    <message>
        <source>A new version</source>
        <translation>Eine neue Version</translation>
    </message>
    <message>
        <source>Whether it keeps its entrant&apos;s record.</source>
        <translation>Ob sie die Bilanz ihres Teilnehmers behält.</translation>
    </message>
    <message>
        <source>Matches to qualify</source>
        <translation>Mindestzahl an Partien</translation>
    </message>
    <message>
        <source>One with fewer is provisional, and cannot win.</source>
        <translation>Wer weniger hat, wird vorläufig gewertet und kann nicht gewinnen.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Won ÷ chance</source>
        <translation>Siege ÷ Zufall</translation>
    </message>
    <message>
        <source>One table</source>
        <translation>Ein Tisch</translation>
    </message>
    <message>
        <source>Everyone plays at the same table. The standings go by mean rank.</source>
        <translation>Alle spielen am selben Tisch. Die Tabelle richtet sich nach dem mittleren Rang.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>The seats rotate from one to the next.</source>
        <translation>Die Plätze rotieren von einer zur nächsten.</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Ø Rang</translation>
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
        <source>This format needs two entrants at a table, with all their copies.</source>
        <translation>Dieser Modus braucht zwei Teilnehmer an einem Tisch, mit all ihren Kopien.</translation>
    </message>
    <message>
        <source>The entrants in each match, if there are that many.</source>
        <translation>Die Teilnehmer je Partie, sofern es so viele gibt.</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Everyone meets everyone. With enough repeats, it is the best evidence of who is best.</source>
        <translation>Alle treffen aufeinander. Mit genug Durchgängen zeigt das am sichersten, wer am besten ist.</translation>
    </message>
    <message>
        <source>How often each pair meets. The seats alternate.</source>
        <translation>Wie oft jedes Paar aufeinandertrifft. Die Plätze wechseln.</translation>
    </message>
    <message>
        <source>Match %1 does not fit the schedule.</source>
        <translation>Partie %1 passt nicht zum Spielplan.</translation>
    </message>
    <message>
        <source>A change after match %1 does not fit the schedule.</source>
        <translation>Eine Änderung nach Partie %1 passt nicht zum Spielplan.</translation>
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
        <source>A fixed bracket, in which the top seeds meet last. One loss puts an entrant out.</source>
        <translation>Ein fester Turnierbaum, in dem sich die Topgesetzten zuletzt treffen. Wer einmal verliert, scheidet aus.</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. Two losses put an entrant out.</source>
        <translation>Ein fester Turnierbaum, in dem sich die Topgesetzten zuletzt treffen. Wer zweimal verliert, scheidet aus.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Setzliste</translation>
    </message>
    <message>
        <source>entry: the first entrant is the top seed. rating: a round robin is played first.</source>
        <translation>entry: Der erste Teilnehmer ist topgesetzt. rating: Zuerst spielt jeder gegen jeden.</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Schweizer System</translation>
    </message>
    <message>
        <source>Everyone plays every round, against someone with a like score whom they have not met, if there is one.</source>
        <translation>Alle spielen in jeder Runde, möglichst gegen einen neuen Gegner mit ähnlicher Punktzahl.</translation>
    </message>
    <message>
        <source>Swiss rounds</source>
        <translation>Schweizer Runden</translation>
    </message>
    <message>
        <source>0: as many as a knockout would need.</source>
        <translation>0: so viele, wie ein K.-o.-System bräuchte.</translation>
    </message>
    <message>
        <source>%1 entrants can be paired for at most %2 Swiss rounds, not %3. For more, use round-robin with repeats.</source>
        <translation>%1 Teilnehmer lassen sich für höchstens %2 Schweizer Runden paaren, nicht für %3. Für mehr nutzen Sie round-robin mit repeats.</translation>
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
        <source>The stored moves of this match do not fit the rules of its game.</source>
        <translation>Die gespeicherten Züge dieser Partie passen nicht zu den Regeln ihres Spiels.</translation>
    </message>
    <message>
        <source>Nobody can join a match of this game once it has begun.</source>
        <translation>Bei diesem Spiel kann niemand in eine laufende Partie einsteigen.</translation>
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
        <source>Weighs its number against who is playing and who is still to decide</source>
        <translation>Wägt seine Zahl danach ab, wer mitspielt und wer noch entscheiden muss</translation>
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
        <source>Round a table, each gets a number and may pay to play. The highest and the lowest share the budget.</source>
        <translation>Reihum erhält jeder eine Zahl und kann gegen Einsatz mitspielen. Die höchste und die tiefste teilen sich den Topf.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>The games in one match.</source>
        <translation>Die Spiele in einer Partie.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>The seats that each entrant holds.</source>
        <translation>Die Plätze, die jeder Teilnehmer belegt.</translation>
    </message>
    <message>
        <source>Starting score</source>
        <translation>Anfangspunktzahl</translation>
    </message>
    <message>
        <source>A player whose score falls below 0 is out.</source>
        <translation>Wessen Punktzahl unter 0 fällt, scheidet aus.</translation>
    </message>
    <message>
        <source>Cost of playing</source>
        <translation>Kosten fürs Spielen</translation>
    </message>
    <message>
        <source>Goes from the score to the budget.</source>
        <translation>Gehen von der Punktzahl in den Topf.</translation>
    </message>
    <message>
        <source>Cost of passing</source>
        <translation>Kosten fürs Passen</translation>
    </message>
    <message>
        <source>With %1 seats, a match holds at most %2 games.</source>
        <translation>Bei %1 Plätzen umfasst eine Partie höchstens %2 Spiele.</translation>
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
        <source>Out</source>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Weniger als 2 Spieler</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>joins needs a list of games such as 1,1,20, or every:N, or random; not &quot;%1&quot;.</source>
        <translation>joins braucht eine Liste von Spielen wie 1,1,20 oder every:N oder random; nicht „%1“.</translation>
    </message>
    <message>
        <source>The game at which each sits down: a list in entry order (1,1,20), every:N, or random. Empty: all at game 1.</source>
        <translation>Das Spiel, zu dem jeder einsteigt: eine Liste in Meldereihenfolge (1,1,20), every:N oder random. Leer: alle zu Spiel 1.</translation>
    </message>
    <message>
        <source>joins needs %1 numbers, one for each entrant in entry order, and has %2. Rejected entrants count, and an entrant&apos;s copies share its number.</source>
        <translation>joins braucht %1 Zahlen, eine je Teilnehmer in Meldereihenfolge, hat aber %2. Abgelehnte Teilnehmer zählen mit, und die Kopien eines Teilnehmers teilen sich seine Zahl.</translation>
    </message>
    <message>
        <source>joins seats a player at game %1, and the match ends with game %2.</source>
        <translation>joins lässt einen Spieler zu Spiel %1 einsteigen, aber die Partie endet mit Spiel %2.</translation>
    </message>
    <message>
        <source>Any legal move, at random</source>
        <translation>Ein zufälliger gültiger Zug</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Anderes Spiel</translation>
    </message>
    <message>
        <source>Your own referee program keeps the rules. Ringside runs it and the bots, each confined.</source>
        <translation>Ihr eigenes Schiedsrichterprogramm wacht über die Regeln. Ringside führt es und die Bots jeweils abgeschottet aus.</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Its command, which may hold {seed}, {p1} to {p8}, {players} and {log}.</source>
        <translation>Sein Befehl, der {seed}, {p1} bis {p8}, {players} und {log} enthalten darf.</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>Sein Ordner</translation>
    </message>
    <message>
        <source>Taken whole. Empty: only the files that the command names, and their helpers.</source>
        <translation>Wird ganz übernommen. Leer: nur die im Befehl genannten Dateien und ihre Hilfsdateien.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>The bots in one match.</source>
        <translation>Die Bots in einer Partie.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>auto tells scores from json. With relay, Ringside starts the bots.</source>
        <translation>auto unterscheidet scores von json. Bei relay startet Ringside die Bots.</translation>
    </message>
    <message>
        <source>Send the seed</source>
        <translation>Startwert senden</translation>
    </message>
    <message>
        <source>Whether a relay referee is sent ###Seed. Some cannot take it.</source>
        <translation>Ob ein relay-Schiedsrichter ###Seed erhält. Manche vertragen das nicht.</translation>
    </message>
    <message>
        <source>Longest silence (ms)</source>
        <translation>Längste Stille (ms)</translation>
    </message>
    <message>
        <source>A referee that does nothing for longer has hung, and the run stops.</source>
        <translation>Ein Schiedsrichter, der länger nichts tut, hängt, und das Turnier stoppt.</translation>
    </message>
    <message>
        <source>Its memory (MiB)</source>
        <translation>Sein Speicher (MiB)</translation>
    </message>
    <message>
        <source>Memory really used by the referee.</source>
        <translation>Vom Schiedsrichter tatsächlich belegter Speicher.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Only its referee can play this game.</source>
        <translation>Dieses Spiel lässt sich nur mit seinem Schiedsrichter spielen.</translation>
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
        <source>Said</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>A referee&apos;s command cannot hold %1. %2</source>
        <translation>Der Befehl eines Schiedsrichters darf %1 nicht enthalten. %2</translation>
    </message>
    <message>
        <source>This game needs a referee&apos;s command, such as referee=&apos;python3 referee.py {p1} {p2}&apos;.</source>
        <translation>Dieses Spiel braucht einen Schiedsrichterbefehl, etwa referee=&apos;python3 referee.py {p1} {p2}&apos;.</translation>
    </message>
    <message>
        <source>Ringside starts the bots for a relay referee, so its command takes no {p1} or {players}.</source>
        <translation>Für einen relay-Schiedsrichter startet Ringside die Bots, daher enthält sein Befehl weder {p1} noch {players}.</translation>
    </message>
    <message>
        <source>The referee&apos;s command has %1, and seats is only %2.</source>
        <translation>Der Befehl des Schiedsrichters enthält %1, aber seats ist nur %2.</translation>
    </message>
    <message>
        <source>The referee&apos;s command lacks %1, and seats is %2.</source>
        <translation>Im Befehl des Schiedsrichters fehlt %1, und seats ist %2.</translation>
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
        <source>Rock, paper, scissors, and round again</source>
        <translation>Stein, Papier, Schere und wieder von vorn</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s last move</source>
        <translation>Schlägt den letzten Zug des Gegners</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s commonest move</source>
        <translation>Schlägt den häufigsten Zug des Gegners</translation>
    </message>
    <message>
        <source>Beats what usually follows the opponent&apos;s last move</source>
        <translation>Schlägt, was meist auf den letzten Zug des Gegners folgt</translation>
    </message>
    <message>
        <source>Looks for the latest rounds earlier in the match</source>
        <translation>Sucht die letzten Runden im früheren Verlauf der Partie</translation>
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
        <source>Two bots choose at once, round after round. Every tie doubles the stake.</source>
        <translation>Zwei Bots wählen gleichzeitig, Runde um Runde. Jeder Gleichstand verdoppelt den Einsatz.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>The rounds in one match.</source>
        <translation>Die Runden in einer Partie.</translation>
    </message>
    <message>
        <source>A tie doubles the stake</source>
        <translation>Gleichstand verdoppelt den Einsatz</translation>
    </message>
    <message>
        <source>When off, every round is worth 1.</source>
        <translation>Wenn ausgeschaltet, zählt jede Runde 1.</translation>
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
        <source>Its first playable card, by suit and then value</source>
        <translation>Seine erste spielbare Karte, nach Farbe und dann Wert</translation>
    </message>
    <message>
        <source>Holds back the cards that help others</source>
        <translation>Hält Karten zurück, die anderen helfen</translation>
    </message>
    <message>
        <source>Plays each choice out over many guesses at the other hands</source>
        <translation>Spielt jede Wahl mit vielen Annahmen über die anderen Blätter durch</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sevens</translation>
    </message>
    <message>
        <source>Three to seven build the four suits outward from their sevens. The first with no cards left wins.</source>
        <translation>Drei bis sieben Spieler legen die vier Farben von den Siebenen aus an. Wer zuerst keine Karten mehr hat, gewinnt.</translation>
    </message>
    <message>
        <source>Opening card</source>
        <translation>Eröffnungskarte</translation>
    </message>
    <message>
        <source>Its holder must open with it. any: the first seat starts, and any seven opens.</source>
        <translation>Wer sie hat, muss mit ihr eröffnen. any: Der erste Platz beginnt, und jede Sieben eröffnet.</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Turn %1. Which card? Your hand: %2.
Down: %3. Cards held, by seat: %4.</source>
        <translation>Zug %1. Welche Karte? Ihr Blatt: %2.
Auf dem Tisch: %3. Handkarten je Platz: %4.</translation>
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
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Could play</source>
        <translation>Spielbar</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 hat %2</translation>
    </message>
    <message>
        <source>%1 forfeits in this position:</source>
        <translation>%1 wird in dieser Stellung disqualifiziert:</translation>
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
        <translation>Disqualifikation:</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Abgabefrist</translation>
    </message>
    <message>
        <source>Later attempts are left out. Such as 2016-03-18T23:59:59-04:00; local time if it has no offset.</source>
        <translation>Spätere Versuche zählen nicht. Etwa 2016-03-18T23:59:59-04:00; ohne Zeitzone gilt die Ortszeit.</translation>
    </message>
    <message>
        <source>Purely random bots</source>
        <translation>Rein zufällige Bots</translation>
    </message>
    <message>
        <source>Those whose moves never depend on the histories.</source>
        <translation>Solche, deren Züge nie vom bisherigen Verlauf abhängen.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Semester</translation>
    </message>
    <message>
        <source>This tournament&apos;s label in an all-time one. Empty: its file&apos;s name.</source>
        <translation>Bezeichnung dieses Turniers in einem semesterübergreifenden. Leer: sein Dateiname.</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>For handing anything in.</source>
        <translation>Für jede Abgabe.</translation>
    </message>
    <message>
        <source>Only after the deadline</source>
        <translation>Erst nach der Frist</translation>
    </message>
    <message>
        <source>For one with no attempt in time.</source>
        <translation>Wenn kein Versuch rechtzeitig kam.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Still unbeaten after tier 1, tier 2, … of the unseeded double elimination. A bye is a win.</source>
        <translation>Noch ungeschlagen nach Stufe 1, Stufe 2, … im Doppel-K.-o. ohne Setzliste. Ein Freilos gilt als Sieg.</translation>
    </message>
    <message>
        <source>Losing a coin toss</source>
        <translation>Verlorener Münzwurf</translation>
    </message>
    <message>
        <source>won: graded as if it had won that match.</source>
        <translation>won: benotet, als wäre diese Partie gewonnen.</translation>
    </message>
    <message>
        <source>Grade by</source>
        <translation>Benoten nach</translation>
    </message>
    <message>
        <source>expected: the mean grade over many runs of the tournament, once its odds have been worked out.</source>
        <translation>expected: die mittlere Note aus vielen Durchläufen des Turniers, sobald die Chancen berechnet sind.</translation>
    </message>
    <message>
        <source>Prior of the ratings</source>
        <translation>Prior der Wertungen</translation>
    </message>
    <message>
        <source>The draws that everyone is taken to have had with an average entrant.</source>
        <translation>Die Remis gegen einen durchschnittlichen Teilnehmer, die für jeden vorab angenommen werden.</translation>
    </message>
    <message>
        <source>Did not submit</source>
        <translation>Ohne Abgabe</translation>
    </message>
    <message>
        <source>Goes into their blank cells of a gradebook. Empty: they stay blank.</source>
        <translation>Kommt in deren leere Zellen einer Notenliste. Leer: Sie bleiben leer.</translation>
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
        <source>grade-tiers needs grades that rise, such as 9 9.5 10, not &quot;%1&quot;.</source>
        <translation>grade-tiers braucht steigende Noten wie 9 9.5 10, nicht „%1“.</translation>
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
        <source>%1 had ended by then: %2.</source>
        <translation>%1 war da bereits beendet: %2.</translation>
    </message>
    <message>
        <source>The last that was said:</source>
        <translation>Die letzten Zeilen:</translation>
    </message>
    <message>
        <source>The referee failed in a match of %1: %2. No bot has lost by this.</source>
        <translation>Der Schiedsrichter ist in einer Partie mit %1 ausgefallen: %2. Kein Bot hat dadurch verloren.</translation>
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
        <translation>[nannte nach der Disqualifikation kein Ergebnis, daher liegen die anderen gleichauf]</translation>
    </message>
    <message>
        <source>printed %1 scores, and seats is %2</source>
        <translation>gab %1 Punktzahlen aus, aber seats ist %2</translation>
    </message>
    <message>
        <source>printed &quot;%1&quot; that are not one number for each of the %2 seats</source>
        <translation>gab unter &quot;%1&quot; nicht genau eine Zahl für jeden der %2 Plätze aus</translation>
    </message>
    <message>
        <source>did not name each seat once after ###End</source>
        <translation>nannte nach ###End nicht jeden Platz genau einmal</translation>
    </message>
    <message>
        <source>did nothing for %1 ms</source>
        <translation>tat %1 ms lang nichts</translation>
    </message>
    <message>
        <source>ended without printing a score for each seat, or JSON with &quot;ranks&quot;</source>
        <translation>endete, ohne für jeden Platz eine Punktzahl oder JSON mit &quot;ranks&quot; auszugeben</translation>
    </message>
    <message>
        <source>[starts seat %1 again]</source>
        <translation>[startet Platz %1 neu]</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>passed: rejected entrants are left out. all: every entrant that builds plays.</source>
        <translation>passed: Abgelehnte Teilnehmer spielen nicht. all: Jeder spielt, der sich bauen lässt.</translation>
    </message>
    <message>
        <source>Many matches in a process</source>
        <translation>Viele Partien pro Prozess</translation>
    </message>
    <message>
        <source>For the bots that suit it. It is far quicker, and changes no honest bot&apos;s result.</source>
        <translation>Für dafür geeignete Bots. Das ist viel schneller und ändert bei keinem ehrlichen Bot das Ergebnis.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Notenschema</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>%1 is not a rules file: it needs &quot;game&quot; and &quot;settings&quot;, as export writes them.</source>
        <translation>%1 ist keine Regeldatei: Sie braucht &quot;game&quot; und &quot;settings&quot;, wie export sie schreibt.</translation>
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
        <source>Won every match: it may be far better</source>
        <translation>Alle Partien gewonnen: vielleicht weit besser</translation>
    </message>
    <message>
        <source>Lost every match: it may be far worse</source>
        <translation>Alle Partien verloren: vielleicht weit schlechter</translation>
    </message>
    <message>
        <source>Ratings are fitted for at most %1 entrants, and this tournament has %2.</source>
        <translation>Wertungen werden für höchstens %1 Teilnehmer berechnet, dieses Turnier hat aber %2.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Better than next</source>
        <translation>Besser als Nächster</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Worst against</source>
        <translation>Angstgegner</translation>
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
        <source>± champion</source>
        <translation>± Sieger</translation>
    </message>
    <message>
        <source>± grade</source>
        <translation>± Note</translation>
    </message>
    <message>
        <source>At best</source>
        <translation>Bestenfalls</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Meist</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>Schlimmstenfalls</translation>
    </message>
    <message>
        <source>Real rank</source>
        <translation>Echter Rang</translation>
    </message>
    <message>
        <source>Real grade</source>
        <translation>Echte Note</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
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
        <source>%1 is rated best, and is very likely better than %2 (%3).</source>
        <translation>%1 hat die beste Wertung und ist sehr wahrscheinlich besser als %2 (%3).</translation>
    </message>
    <message>
        <source>%1 is rated best, but these matches cannot tell it from %2: the chance that it is the better is %3.</source>
        <translation>%1 hat die beste Wertung, ist nach diesen Partien aber nicht von %2 zu unterscheiden: Die Wahrscheinlichkeit, besser zu sein, beträgt %3.</translation>
    </message>
    <message>
        <source>Nobody is rated best: %1 and %2 are level.</source>
        <translation>Niemand hat allein die beste Wertung: %1 und %2 liegen gleichauf.</translation>
    </message>
    <message>
        <source>The field is in %1 groups that never met, so ratings compare only within a group.</source>
        <translation>Das Feld zerfällt in %1 Gruppen, die nie aufeinandertrafen, daher sind Wertungen nur innerhalb einer Gruppe vergleichbar.</translation>
    </message>
    <message>
        <source>No three were found that beat one another in a circle.</source>
        <translation>Es wurden keine drei gefunden, die einander im Kreis schlagen.</translation>
    </message>
    <message>
        <source>Some beat one another in a circle, which no rating can show. With few or close results that may be chance. The strongest:</source>
        <translation>Einige schlagen einander im Kreis, was keine Wertung zeigen kann. Bei wenigen oder knappen Ergebnissen kann das Zufall sein. Am deutlichsten:</translation>
    </message>
    <message>
        <source>%1 beats %2 (%3-%4)</source>
        <translation>%1 schlägt %2 (%3-%4)</translation>
    </message>
    <message>
        <source>%1 won, and would win %2 of such tournaments.</source>
        <translation>%1 hat gewonnen und würde %2 solcher Turniere gewinnen.</translation>
    </message>
    <message>
        <source>There is no clear favourite: the best chance is %1.</source>
        <translation>Es gibt keinen klaren Favoriten: Die beste Chance liegt bei %1.</translation>
    </message>
    <message>
        <source>The favourite is %1, with %2.</source>
        <translation>Favorit ist %1, mit %2.</translation>
    </message>
    <message numerus="yes">
        <source>This is from %Ln run(s), with every match played.</source>
        <translation>
            <numerusform>Grundlage ist %Ln Durchlauf, in dem jede Partie gespielt wurde.</numerusform>
            <numerusform>Grundlage sind %Ln Durchläufe, in denen jede Partie gespielt wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is from %Ln run(s) that drew on a sample of at least %1 matches for each pair; the errors include that sampling.</source>
        <translation>
            <numerusform>Grundlage ist %Ln Durchlauf mit einer Stichprobe von mindestens %1 Partien je Paar; die Fehler schließen den Stichprobenfehler ein.</numerusform>
            <numerusform>Grundlage sind %Ln Durchläufe mit einer Stichprobe von mindestens %1 Partien je Paar; die Fehler schließen den Stichprobenfehler ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stopping rule: %1.</source>
        <translation>Die Stoppregel: %1.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kennung</translation>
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
        <source>Was</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Original reason</source>
        <translation>Ursprüngliche Begründung</translation>
    </message>
    <message>
        <source>Reason for the regrade</source>
        <translation>Grund der Neubenotung</translation>
    </message>
    <message>
        <source>Regraded</source>
        <translation>Neu benotet</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Gesetzt auf</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>The odds of this tournament have not been worked out yet. That is done in the Analysis tab, or by the command odds.</source>
        <translation>Die Chancen dieses Turniers sind noch nicht berechnet. Das geschieht im Reiter „Analyse“ oder mit dem Befehl odds.</translation>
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
        <source>Entrants</source>
        <translation>Teilnehmer</translation>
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
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Appeals and late fixes</source>
        <translation>Einsprüche und Nachbesserungen</translation>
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
        <source>%1 is a tournament file, and Ringside never replaces one. Choose another name.</source>
        <translation>%1 ist eine Turnierdatei, und die ersetzt Ringside nie. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Ringside never changes a gradebook in place. Choose another name for the filled one.</source>
        <translation>Ringside ändert eine Notenliste nie direkt. Wählen Sie für die ausgefüllte einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Rules, for entrants to practise under (JSON)</source>
        <translation>Regeln, zum Üben für die Teilnehmer (JSON)</translation>
    </message>
    <message>
        <source>Nothing was found wrong.</source>
        <translation>Es gab nichts zu beanstanden.</translation>
    </message>
    <message>
        <source>Another entrant has the same source.</source>
        <translation>Ein anderer Teilnehmer hat denselben Quelltext.</translation>
    </message>
    <message>
        <source>What was used</source>
        <translation>Was verwendet wurde</translation>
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
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>No time is known.</source>
        <translation>Die Zeit ist nicht bekannt.</translation>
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
        <source>The organiser&apos;s ruling</source>
        <translation>Entscheidung der Turnierleitung</translation>
    </message>
    <message>
        <source>The original grade was %1. %2</source>
        <translation>Die ursprüngliche Note war %1. %2</translation>
    </message>
    <message>
        <source>Checked: %1 (SHA-256 %2).</source>
        <translation>Geprüft: %1 (SHA-256 %2).</translation>
    </message>
    <message>
        <source>It played none.</source>
        <translation>Der Bot hat keine gespielt.</translation>
    </message>
    <message>
        <source>Against %1.</source>
        <translation>Gegen %1.</translation>
    </message>
    <message>
        <source>Your bot forfeited: %1.</source>
        <translation>Ihr Bot wurde disqualifiziert: %1.</translation>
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
        <source>The check on entry</source>
        <translation>Die Eingangsprüfung</translation>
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
        <translation>Platz</translation>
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
        <source>Nobody wins: every seat forfeited.</source>
        <translation>Niemand gewinnt: Alle wurden disqualifiziert.</translation>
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
        <source>Match %1, for the seeds</source>
        <translation>Partie %1, für die Setzliste</translation>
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
        <translation>%1 gewinnt durch Disqualifikation.</translation>
    </message>
    <message>
        <source>%1 wins on a coin toss: attempt %2, the last allowed, had no winner.</source>
        <translation>%1 gewinnt durch Münzwurf: Versuch %2, der letzte erlaubte, hatte keinen Sieger.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit in a replay (attempt %2).</source>
        <translation>%1 gewinnt durch Disqualifikation in einer Wiederholung (Versuch %2).</translation>
    </message>
    <message>
        <source>%1 wins %2 in a replay (attempt %3).</source>
        <translation>%1 gewinnt %2 in einer Wiederholung (Versuch %3).</translation>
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
        <translation>%1 wird disqualifiziert (%2): %3</translation>
    </message>
    <message>
        <source>Output of %1:</source>
        <translation>Ausgabe von %1:</translation>
    </message>
    <message>
        <source>A tournament with a person in it has no odds, since it cannot be run again.</source>
        <translation>Für ein Turnier mit einem Menschen lassen sich keine Chancen berechnen, da es nicht wiederholt werden kann.</translation>
    </message>
    <message>
        <source>There are no odds until the entrants have been checked. Resume the tournament first.</source>
        <translation>Chancen gibt es erst, wenn die Teilnehmer geprüft sind. Setzen Sie zuerst das Turnier fort.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>A match of %1 needs %2 bots, not %3.</source>
        <translation>Eine Partie %1 braucht %2 Bots, nicht %3.</translation>
    </message>
    <message>
        <source>(the organiser&apos;s ruling: %1)</source>
        <translation>(Entscheidung der Turnierleitung: %1)</translation>
    </message>
    <message>
        <source>These odds need a sample of more than %1 matches, which is the limit.</source>
        <translation>Diese Chancen bräuchten eine Stichprobe über der Grenze von %1 Partien.</translation>
    </message>
    <message>
        <source>There are no results to publish until the entrants have been checked.</source>
        <translation>Ergebnisse zum Veröffentlichen gibt es erst, wenn die Teilnehmer geprüft sind.</translation>
    </message>
    <message>
        <source>%1 is not a page that Ringside wrote, and is left as it is. Choose another folder.</source>
        <translation>%1 ist keine von Ringside geschriebene Seite und bleibt unverändert. Wählen Sie einen anderen Ordner.</translation>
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
        <source>Seed: %1</source>
        <translation>Startwert: %1</translation>
    </message>
    <message>
        <source>Matches %1 to %2</source>
        <translation>Partien %1 bis %2</translation>
    </message>
    <message>
        <source>Only the latest %1 have their logs here.</source>
        <translation>Nur für die letzten %1 gibt es hier Protokolle.</translation>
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
        <source>Rung</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Latest rungs</source>
        <translation>Letzte Positionen</translation>
    </message>
    <message>
        <source>Each cell is the row&apos;s share of the points against the column, in percent. Columns are numbered as the rows are.</source>
        <translation>Jede Zelle zeigt den Punktanteil der Zeile gegen die Spalte in Prozent. Die Spalten sind wie die Zeilen nummeriert.</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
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
        <source>Findings</source>
        <translation>Befunde</translation>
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
        <source>Ruling</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>No entrant is of the term &quot;%1&quot;.</source>
        <translation>Kein Teilnehmer stammt aus dem Semester „%1“.</translation>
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
        <translation>Disqual.</translation>
    </message>
    <message>
        <source>Rank then</source>
        <translation>Rang damals</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Only a ladder can be changed, and the format of %1 is %2.</source>
        <translation>Nur eine Rangliste lässt sich ändern, und der Modus von %1 ist %2.</translation>
    </message>
    <message>
        <source>The entrants of %1 have not passed their check yet. Resume it first.</source>
        <translation>Die Teilnehmer von %1 haben ihre Prüfung noch nicht bestanden. Setzen Sie zuerst das Turnier fort.</translation>
    </message>
    <message>
        <source>A round is partly played. Finish it first, then change the field.</source>
        <translation>Eine Runde ist erst teilweise gespielt. Beenden Sie sie, bevor Sie das Feld ändern.</translation>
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
        <source>%1 has withdrawn, and stays out. Add it by itself to bring it back.</source>
        <translation>%1 ist abgemeldet und bleibt draußen. Fügen Sie den Bot einzeln hinzu, um ihn zurückzuholen.</translation>
    </message>
    <message>
        <source>A tournament holds at most %1 entrants, and this one has %2.</source>
        <translation>Ein Turnier fasst höchstens %1 Teilnehmer, dieses hat aber %2.</translation>
    </message>
    <message>
        <source>%1 is off the ladder already.</source>
        <translation>%1 ist bereits nicht mehr in der Rangliste.</translation>
    </message>
    <message>
        <source>Nobody on the ladder is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Niemand in der Rangliste heißt „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The ladder needs at least %1 entrants. Add another before %2 withdraws.</source>
        <translation>Die Rangliste braucht mindestens %1 Teilnehmer. Fügen Sie einen weiteren hinzu, bevor Sie %2 abmelden.</translation>
    </message>
    <message>
        <source>%1 cannot be changed now. Only a referee&apos;s settings can.</source>
        <translation>%1 lässt sich jetzt nicht mehr ändern. Das geht nur bei den Einstellungen eines Schiedsrichters.</translation>
    </message>
    <message>
        <source>A person cannot play on a cluster.</source>
        <translation>Ein Mensch kann nicht auf einem Cluster spielen.</translation>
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
        <source>%1 holds no work that this Ringside can read. The nodes must share that folder, and run the same version.</source>
        <translation>%1 enthält keine Aufträge, die dieses Ringside lesen kann. Die Knoten müssen diesen Ordner gemeinsam nutzen und dieselbe Version ausführen.</translation>
    </message>
    <message>
        <source>has no more recorded moves</source>
        <translation>hat keine weiteren aufgezeichneten Züge</translation>
    </message>
    <message>
        <source>The referee now gives another result.</source>
        <translation>Der Schiedsrichter liefert jetzt ein anderes Ergebnis.</translation>
    </message>
    <message>
        <source>In %1, %2 played %3, and now plays %4.</source>
        <translation>In %1 spielte %2 zuvor %3 und spielt jetzt %4.</translation>
    </message>
    <message>
        <source>no forfeit</source>
        <translation>keine Disqualifikation</translation>
    </message>
    <message>
        <source>For %1 it was: %2. Now it is: %3.</source>
        <translation>Für %1 galt: %2. Jetzt gilt: %3.</translation>
    </message>
    <message>
        <source>Its moves differ.</source>
        <translation>Ihre Züge weichen ab.</translation>
    </message>
    <message>
        <source>Its moves are the same, and its stored result is not theirs.</source>
        <translation>Ihre Züge sind gleich, aber das gespeicherte Ergebnis passt nicht dazu.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) played again.</source>
        <translation>
            <numerusform>%n Partie erneut gespielt.</numerusform>
            <numerusform>%n Partien erneut gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>None differs.</source>
        <translation>Keine weicht ab.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them differ(s).</source>
        <translation>
            <numerusform>%n davon weicht ab.</numerusform>
            <numerusform>%n davon weichen ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ringside could not run a bot: %1. No bot has lost by this. Free some of the machine&apos;s resources or use fewer workers, and run again.</source>
        <translation>Ringside konnte einen Bot nicht ausführen: %1. Kein Bot hat dadurch verloren. Geben Sie Ressourcen des Rechners frei oder spielen Sie weniger Partien gleichzeitig, und starten Sie erneut.</translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation>Speicherzugriffsfehler</translation>
    </message>
    <message>
        <source>look for a bad pointer, an index out of range or endless recursion</source>
        <translation>suchen Sie nach einem ungültigen Zeiger, einem Index außerhalb des Bereichs oder endloser Rekursion</translation>
    </message>
    <message>
        <source>arithmetic error</source>
        <translation>Rechenfehler</translation>
    </message>
    <message>
        <source>look for a division or a % by zero</source>
        <translation>suchen Sie nach einer Division oder einem % durch null</translation>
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
        <source>Time for a move (ms)</source>
        <translation>Zeit pro Zug (ms)</translation>
    </message>
    <message>
        <source>Time spent waiting for a processor does not count.</source>
        <translation>Das Warten auf einen Prozessor zählt nicht mit.</translation>
    </message>
    <message>
        <source>Time to start (ms)</source>
        <translation>Zeit zum Starten (ms)</translation>
    </message>
    <message>
        <source>From starting a bot until it is ready for its first move.</source>
        <translation>Vom Start eines Bots, bis er für seinen ersten Zug bereit ist.</translation>
    </message>
    <message>
        <source>Time to build (ms)</source>
        <translation>Zeit zum Bauen (ms)</translation>
    </message>
    <message>
        <source>For each command of a bot&apos;s build.</source>
        <translation>Für jeden Befehl beim Bauen eines Bots.</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>Speicher (MiB)</translation>
    </message>
    <message>
        <source>Memory really used, by all of a bot&apos;s processes together.</source>
        <translation>Von allen Prozessen eines Bots zusammen tatsächlich belegter Speicher.</translation>
    </message>
    <message>
        <source>[%1 bytes left out]</source>
        <translation>[%1 Bytes ausgelassen]</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; leaves the bot&apos;s folder.</source>
        <translation>Der Pfad „%1“ führt aus dem Ordner des Bots heraus.</translation>
    </message>
    <message>
        <source>Ringside could not run a bot (%1). No bot has lost by this.</source>
        <translation>Ringside konnte einen Bot nicht ausführen (%1). Kein Bot hat dadurch verloren.</translation>
    </message>
    <message>
        <source>A bot&apos;s sandbox was ended from outside. No bot has lost by this.</source>
        <translation>Die Sandbox eines Bots wurde von außen beendet. Kein Bot hat dadurch verloren.</translation>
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
        <source>Ringside may open only %1 files at once, and needs %2. No bot has lost by this. Raise the limit (ulimit -n), and run again.</source>
        <translation>Ringside darf nur %1 Dateien gleichzeitig öffnen, braucht aber %2. Kein Bot hat dadurch verloren. Erhöhen Sie die Grenze (ulimit -n) und starten Sie erneut.</translation>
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
        <source>%1 is damaged (%2). Use a backup of it.</source>
        <translation>%1 ist beschädigt (%2). Verwenden Sie eine Sicherungskopie.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. The matches stored so far are safe: make room and run it again.</source>
        <translation>Der Datenträger mit %1 ist voll. Die bisher gespeicherten Partien sind sicher: Schaffen Sie Platz und starten Sie erneut.</translation>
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
        <source>Voters can be nested at most %1 deep.</source>
        <translation>Mehrheits-Bots lassen sich höchstens %1 Ebenen tief verschachteln.</translation>
    </message>
    <message>
        <source>Match %1 has a note on a seat that it does not have.</source>
        <translation>Partie %1 hat einen Hinweis zu einem Platz, den es in ihr nicht gibt.</translation>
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
        <source>%1 is damaged (it is cut short). Use a backup of it.</source>
        <translation>%1 ist beschädigt (unvollständig). Verwenden Sie eine Sicherungskopie.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program: it holds views or triggers.</source>
        <translation>%1 wurde von einem anderen Programm geändert: Die Datei enthält Views oder Trigger.</translation>
    </message>
    <message>
        <source>A tournament holds at most %1 matches, and these rules ask for %2.</source>
        <translation>Ein Turnier fasst höchstens %1 Partien, diese Regeln verlangen aber %2.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 entrants that can play, and this tournament has %3.</source>
        <translation>%1 braucht mindestens %2 spielfähige Teilnehmer, dieses Turnier hat aber %3.</translation>
    </message>
    <message>
        <source>With that many copies, no table of %1 can be seated.</source>
        <translation>Mit so vielen Kopien lässt sich kein Tisch für %1 besetzen.</translation>
    </message>
    <message>
        <source>With these rules, one table of %1 holds at most %2 entrants, and this tournament has %3.</source>
        <translation>Mit diesen Regeln fasst ein Tisch für %1 höchstens %2 Teilnehmer, dieses Turnier hat aber %3.</translation>
    </message>
    <message>
        <source>The format %1 seats two in a match, not %2.</source>
        <translation>Im Modus %1 spielen zwei in einer Partie, nicht %2.</translation>
    </message>
    <message>
        <source>%1 is being run by another Ringside. It can be read, but not run twice.</source>
        <translation>%1 wird von einem anderen Ringside ausgeführt. Das Turnier lässt sich lesen, aber nicht zweimal ausführen.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because no file can be made beside it: %2.</source>
        <translation>%1 kann nicht geschrieben werden, weil sich daneben keine Datei anlegen lässt: %2.</translation>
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
        <source>%1 cannot be created: you may not write in %2.</source>
        <translation>%1 kann nicht erstellt werden: Sie dürfen in %2 nicht schreiben.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make a copy that you may write, and run that.</source>
        <translation>%1 ist schreibgeschützt. Legen Sie eine beschreibbare Kopie an und starten Sie diese.</translation>
    </message>
    <message>
        <source>It names no game.</source>
        <translation>Die Datei nennt kein Spiel.</translation>
    </message>
    <message>
        <source>%1 has rules that this Ringside does not know. %2</source>
        <translation>%1 hat Regeln, die dieses Ringside nicht kennt. %2</translation>
    </message>
    <message>
        <source>Played out</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>end of an interval</comment>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>High</source>
        <comment>end of an interval</comment>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Champion</source>
        <comment>the chance of becoming it</comment>
        <translation>Titelchance</translation>
    </message>
    <message>
        <source>Its command names no bot. Add {p1} {p2} or {players}; or, if it speaks ###Input and ###Output, set referee-protocol=relay.</source>
        <translation>Sein Befehl nennt keinen Bot. Ergänzen Sie {p1} {p2} oder {players}; spricht er ###Input und ###Output, setzen Sie referee-protocol=relay.</translation>
    </message>
    <message>
        <source>In its sandbox it has only: %1. If it needs more files, set referee-folder.</source>
        <translation>In seiner Sandbox hat er nur: %1. Braucht er weitere Dateien, setzen Sie referee-folder.</translation>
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
        <source>The seed is secret. The SHA-256 of its digits is %1.</source>
        <translation>Der Startwert ist geheim. Der SHA-256 seiner Ziffern ist %1.</translation>
    </message>
    <message>
        <source>Rank %1. Won %2, drawn %3, lost %4. The latest match comes first, and wins are bold.</source>
        <translation>Rang %1. %2 gewonnen, %3 remis, %4 verloren. Die neueste Partie steht oben, Siege sind fett.</translation>
    </message>
    <message>
        <source>Won ÷ played</source>
        <translation>Siege ÷ Partien</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>%1 is rejected. If it has an earlier version, that stays.</source>
        <translation>%1 ist abgelehnt. Eine frühere Version bleibt, falls es eine gibt.</translation>
    </message>
    <message>
        <source>With those options, sbatch submits no job.</source>
        <translation>Mit diesen Optionen reicht sbatch keinen Job ein.</translation>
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
        <source>The course system&apos;s own record</source>
        <translation>Eigene Datei der Lernplattform</translation>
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
        <source>You have no permission to read it</source>
        <translation>Ihnen fehlt das Leserecht</translation>
    </message>
    <message>
        <source>Handed out to the class</source>
        <translation>An den Kurs ausgegeben</translation>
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
        <source>In an archive, beside a bot that is not</source>
        <translation>In einem Archiv, neben einem nicht gepackten Bot</translation>
    </message>
    <message>
        <source>Compiled, and the source is there too</source>
        <translation>Kompiliert, und der Quelltext ist auch da</translation>
    </message>
    <message>
        <source>Does not match the setting &quot;entry&quot;</source>
        <translation>Passt nicht zur Einstellung „entry“</translation>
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
        <source>From an attempt that does not count</source>
        <translation>Aus einem Versuch, der nicht zählt</translation>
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
        <source>%1 is graded, but %2 could be the bot too.</source>
        <translation>%1 wird benotet, aber auch %2 könnte der Bot sein.</translation>
    </message>
    <message>
        <source>%1 is graded, because %2 does not pass its check.</source>
        <translation>%1 wird benotet, weil %2 die Prüfung nicht besteht.</translation>
    </message>
    <message>
        <source>%1 is graded and does not pass its check. Also handed in: %2.</source>
        <translation>%1 wird benotet und besteht die Prüfung nicht. Außerdem abgegeben: %2.</translation>
    </message>
    <message>
        <source>No bot is graded, though these were handed in: %1.</source>
        <translation>Kein Bot wird benotet, obwohl diese abgegeben wurden: %1.</translation>
    </message>
    <message>
        <source>No bot is graded, because the only ones are the same as several classmates have, and so seem to have been handed out.</source>
        <translation>Kein Bot wird benotet, denn die einzigen gleichen denen mehrerer anderer im Kurs und wurden also wohl ausgegeben.</translation>
    </message>
    <message>
        <source>Attempt %1 is graded and does not pass its check, but an earlier attempt holds a bot.</source>
        <translation>Versuch %1 wird benotet und besteht die Prüfung nicht, aber ein früherer Versuch enthält einen Bot.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Use the file that Blackboard&apos;s Grade Center downloads, with its column &quot;Username&quot;.</source>
        <translation>Verwenden Sie die Datei aus Blackboards Notencenter, mit ihrer Spalte „Benutzername“.</translation>
    </message>
    <message>
        <source>Use the file that Canvas&apos;s Grades page exports, with its column &quot;ID&quot;. If the assignment is anonymous, post its grades and download the submissions again.</source>
        <translation>Verwenden Sie die Datei, die Canvas auf der Seite Noten exportiert, mit ihrer Spalte „ID“. Ist die Aufgabe anonym, veröffentlichen Sie ihre Noten und laden Sie die Abgaben erneut herunter.</translation>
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
        <source>Name each student&apos;s file or folder by an id that is in a column of the gradebook, such as their username.</source>
        <translation>Benennen Sie Datei oder Ordner jeder Person nach einer Kennung, die in einer Spalte der Notenliste steht, etwa nach dem Benutzernamen.</translation>
    </message>
    <message>
        <source>No row of %1 matches a student, such as %2. Is it this course&apos;s gradebook?</source>
        <translation>Keine Zeile von %1 passt zu einer Person im Kurs, etwa zu %2. Ist das die Notenliste dieses Kurses?</translation>
    </message>
    <message>
        <source>Some submissions seem to be groups&apos; (%1), and Canvas names only one member of each. The other members get no grade until you give a roster of the groups, with Group Roster on the Grades tab or the command roster.</source>
        <translation>Einige Abgaben scheinen von Gruppen zu stammen (%1), und Canvas nennt jeweils nur ein Mitglied. Die übrigen erhalten erst eine Note, wenn Sie eine Liste der Gruppen angeben, mit Gruppenliste im Reiter Noten oder dem Befehl roster.</translation>
    </message>
    <message>
        <source>A row that seems to have no submission may be an unmatched student&apos;s.</source>
        <translation>Eine Zeile, zu der es scheinbar keine Abgabe gibt, könnte zu einer nicht zugeordneten Person gehören.</translation>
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
        <source>So missing-grade is not given to anyone.</source>
        <translation>Daher erhält niemand missing-grade.</translation>
    </message>
    <message>
        <source>Left as they are (%1):</source>
        <translation>Unverändert gelassen (%1):</translation>
    </message>
    <message>
        <source>Check these before you upload (%1):</source>
        <translation>Vor dem Hochladen prüfen (%1):</translation>
    </message>
    <message>
        <source>No grade: the bot could not be checked on this machine (%1), which is not the student&apos;s fault.</source>
        <translation>Keine Note: Der Bot konnte auf diesem Rechner nicht geprüft werden (%1), wofür die Person nichts kann.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>No grade: the bots all fail alike, so the fault may be in this machine or the settings.</source>
        <translation>Keine Note: Alle Bots scheitern auf dieselbe Weise, der Fehler kann also am Rechner oder an den Einstellungen liegen.</translation>
    </message>
    <message>
        <source>%1 is not a roster of groups. It needs a row for each student, with their name or id and a column &quot;Group&quot;. In Canvas, download it from the group set on the People page.</source>
        <translation>%1 ist keine Gruppenliste. Nötig sind eine Zeile je Person mit Name oder Kennung und eine Spalte „Gruppe“. In Canvas laden Sie sie beim Gruppensatz auf der Seite Personen herunter.</translation>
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
        <source>In no group of the roster, and left as they are: %1.</source>
        <translation>In keiner Gruppe der Liste und unverändert: %1.</translation>
    </message>
    <message>
        <source>Groups that handed in nothing: %1.</source>
        <translation>Gruppen ohne Abgabe: %1.</translation>
    </message>
    <message>
        <source>In %1, the columns &quot;%2&quot; and &quot;%3&quot; both match the students, and give them different rows. Delete the column that does not apply, in a copy.</source>
        <translation>In %1 passen die Spalten „%2“ und „%3“ beide zu den Studierenden, ergeben aber verschiedene Zeilen. Löschen Sie in einer Kopie die Spalte, die nicht gilt.</translation>
    </message>
    <message>
        <source>email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Lines %1 and %2 of %3 both match %4, so a name is not enough.</source>
        <translation>Die Zeilen %1 und %2 von %3 passen beide zu %4; ein Name genügt also nicht.</translation>
    </message>
    <message>
        <source>Line %1 of %2 matches both %3 and %4.</source>
        <translation>Zeile %1 von %2 passt sowohl zu %3 als auch zu %4.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows that are not empty.</source>
        <translation>%1 überschreitet die Grenze von %2 nicht leeren Zeilen.</translation>
    </message>
    <message>
        <source>No grade is given, because this machine cannot check the bot. Put that right before play begins.</source>
        <translation>Es gibt keine Note, weil dieser Rechner den Bot nicht prüfen kann. Beheben Sie das vor Spielbeginn.</translation>
    </message>
    <message>
        <source>Not named as the course system names its files, so this student is known only by that name.</source>
        <translation>Nicht so benannt, wie die Lernplattform ihre Dateien benennt; die Person ist daher nur unter diesem Namen bekannt.</translation>
    </message>
    <message>
        <source>Ringside&apos;s own test program failed: %1</source>
        <translation>Ringsides eigenes Testprogramm ist gescheitert: %1</translation>
    </message>
    <message>
        <source>It printed more lines than the referee asked for, and &quot;%1&quot; was left over. Such lines are taken as its later moves. Print anything but a move to standard error.</source>
        <translation>Er hat mehr Zeilen ausgegeben, als der Schiedsrichter verlangte, und „%1“ blieb übrig. Solche Zeilen gelten als seine späteren Züge. Alles außer Zügen gehört auf die Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>%1 of them fail in the same way (%2), so the fault may be in this machine or the settings. Nothing has been played or graded.</source>
        <translation>%1 davon scheitern auf dieselbe Weise (%2), der Fehler kann also am Rechner oder an den Einstellungen liegen. Es wurde nichts gespielt oder benotet.</translation>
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
        <source>Correct that and try again. If the bots really are at fault, admit one of them, or create the tournament with admit=all.</source>
        <translation>Beheben Sie das und versuchen Sie es erneut. Liegt es wirklich an den Bots, lassen Sie einen davon zu oder legen Sie das Turnier mit admit=all an.</translation>
    </message>
    <message>
        <source>Nothing has been played or graded.</source>
        <translation>Es wurde nichts gespielt oder benotet.</translation>
    </message>
    <message>
        <source>No bot passes its check.</source>
        <translation>Kein Bot besteht die Prüfung.</translation>
    </message>
    <message>
        <source>No bot in %1 passes its check.</source>
        <translation>Kein Bot in %1 besteht die Prüfung.</translation>
    </message>
    <message>
        <source>It ended without making a move. Ringside runs a bot as a program, and calls none of its functions: the program itself must read each question and give its answer. Make a starter bot with File &gt; New Bot or &quot;ringside-cli new-bot&quot;, and move your code into it.</source>
        <translation>Er hat geendet, ohne zu ziehen. Ringside startet einen Bot als Programm und ruft keine seiner Funktionen auf: Das Programm selbst muss jede Frage lesen und beantworten. Erzeugen Sie mit Datei &gt; Neuer Bot oder „ringside-cli new-bot“ eine Vorlage und übertragen Sie Ihren Code dorthin.</translation>
    </message>
    <message>
        <source>It seeds its random numbers from the clock, so its matches may differ when they are played again. Take them from the seed that it is given.</source>
        <translation>Er nimmt den Startwert seiner Zufallszahlen von der Uhr; seine Partien können daher bei einer Wiederholung anders verlaufen. Verwenden Sie den Startwert, den er erhält.</translation>
    </message>
    <message>
        <source>Give yourself permission to read the student&apos;s files, and enter them again.</source>
        <translation>Geben Sie sich das Leserecht für die Dateien dieser Person und fügen Sie sie erneut hinzu.</translation>
    </message>
    <message>
        <source>No bot among its files matches entry=%1. They are: %2.</source>
        <translation>Kein Bot unter den Dateien passt zu entry=%1. Es sind: %2.</translation>
    </message>
    <message>
        <source>Its only bots are those that were handed out to the class. Its files are: %1.</source>
        <translation>Die einzigen Bots sind die, die an den Kurs ausgegeben wurden. Die Dateien sind: %1.</translation>
    </message>
    <message>
        <source>Only a bot of the attempt that counts can be chosen for everybody.</source>
        <translation>Für alle lässt sich nur ein Bot aus dem Versuch wählen, der zählt.</translation>
    </message>
    <message>
        <source>No bots were found in %1: none of its files matches entry=%2.</source>
        <translation>In %1 wurden keine Bots gefunden: Keine Datei passt zu entry=%2.</translation>
    </message>
    <message>
        <source>%1 holds a file whose name cannot be read.</source>
        <translation>%1 enthält eine Datei, deren Name nicht lesbar ist.</translation>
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
        <source>%1 is a notebook. Export it as a Python script (.py), and hand that in.</source>
        <translation>%1 ist ein Notebook. Exportieren Sie es als Python-Skript (.py) und geben Sie dieses ab.</translation>
    </message>
    <message>
        <source>Ringside cannot build %1 by itself. Hand in a Linux executable, or add a bot.json with the commands to &quot;build&quot; and &quot;run&quot; it.</source>
        <translation>Ringside kann %1 nicht selbst übersetzen. Geben Sie ein Linux-Programm ab, oder legen Sie eine bot.json mit den Befehlen für „build“ und „run“ bei.</translation>
    </message>
    <message>
        <source>A bot in this language is a whole program, and no file here has a main function.</source>
        <translation>Ein Bot in dieser Sprache ist ein ganzes Programm, und keine Datei hier hat eine Funktion main.</translation>
    </message>
    <message>
        <source>A bot of the interface &quot;%1&quot; cannot play %2.</source>
        <translation>Ein Bot mit der Schnittstelle „%1“ kann %2 nicht spielen.</translation>
    </message>
    <message>
        <source>bot.json gives the interface &quot;%1&quot;, and no C file beside it has such a bot.</source>
        <translation>bot.json nennt die Schnittstelle „%1“, aber keine C-Datei daneben enthält einen solchen Bot.</translation>
    </message>
    <message>
        <source>It is really %1, and the sandbox sees only programs under /usr.</source>
        <translation>In Wirklichkeit ist es %1, und die Sandbox sieht nur Programme unter /usr.</translation>
    </message>
    <message>
        <source>This bot needs %1, which does not work on this machine. That is not the bot&apos;s fault. Install or reinstall the package %2, with the packages that it recommends.</source>
        <translation>Dieser Bot braucht %1, das auf diesem Rechner nicht funktioniert. Dafür kann der Bot nichts. Installieren Sie das Paket %2 (erneut), samt den empfohlenen Paketen.</translation>
    </message>
    <message>
        <source>Two Elo leads, such as 0,20. It stops once the matches show, for each rival, which is nearer the truth. Give it many repeats.</source>
        <translation>Zwei Elo-Vorsprünge, etwa 0,20. Es endet, sobald die Partien für jeden Gegner zeigen, welcher näher an der Wahrheit liegt. Geben Sie viele Wiederholungen an.</translation>
    </message>
    <message>
        <source>A gauntlet needs two entrants that can play: a challenger and a rival.</source>
        <translation>Einer gegen alle braucht zwei spielfähige Teilnehmer: einen Herausforderer und einen Gegner.</translation>
    </message>
    <message>
        <source>Only fills a seat</source>
        <translation>Füllt nur einen Platz</translation>
    </message>
    <message>
        <source>It leads every rival by more than %1 Elo</source>
        <translation>Führt vor jedem Gegner mit mehr als %1 Elo</translation>
    </message>
    <message>
        <source>Its lead over at least one rival is less than %1 Elo</source>
        <translation>Der Vorsprung vor mindestens einem Gegner ist kleiner als %1 Elo</translation>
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
        <source>Errors that it reports</source>
        <translation>Von ihm gemeldete Fehler</translation>
    </message>
    <message>
        <source>ignore: its ranking stands, for a referee that reports an ordinary loss as an error.</source>
        <translation>ignore: Seine Rangfolge gilt; für Schiedsrichter, die eine gewöhnliche Niederlage als Fehler melden.</translation>
    </message>
    <message>
        <source>Ringside does not fill in %1. Write {p1}, {p2} and so on, or {players}, for the whole command that starts a bot, with no folder or extension; and {seed} for the seed.</source>
        <translation>Ringside setzt %1 nicht ein. Schreiben Sie {p1}, {p2} usw. oder {players} für den ganzen Befehl, der einen Bot startet, ohne Ordner und Endung, und {seed} für den Startwert.</translation>
    </message>
    <message>
        <source>Bot&apos;s file name</source>
        <translation>Dateiname des Bots</translation>
    </message>
    <message>
        <source>Which of each student&apos;s files is the bot, such as player_*.c or agent.py. Separate several patterns with spaces. Empty: Ringside works it out.</source>
        <translation>Welche Datei jeder Person der Bot ist, etwa player_*.c oder agent.py. Mehrere Muster durch Leerzeichen trennen. Leer: Ringside ermittelt es.</translation>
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
        <source>In line %1, %2 said %3, and now says %4.</source>
        <translation>In Zeile %1 sagte %2 damals %3 und sagt jetzt %4.</translation>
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
        <source>The referee does not expect the ###Seed line, and so takes ###Start for a bot&apos;s answer. Set referee-seed=off.</source>
        <translation>Der Schiedsrichter erwartet die Zeile ###Seed nicht und hält daher ###Start für die Antwort eines Bots. Setzen Sie referee-seed=off.</translation>
    </message>
    <message>
        <source>The referee takes ###Start for a bot&apos;s answer. It must read that line first.</source>
        <translation>Der Schiedsrichter hält ###Start für die Antwort eines Bots. Er muss diese Zeile zuerst lesen.</translation>
    </message>
    <message>
        <source>printed the results of %1 games, and a match is one game (have it play one, and let the format repeat the match)</source>
        <translation>hat die Ergebnisse von %1 Spielen ausgegeben, aber eine Partie ist ein Spiel (lassen Sie ihn eines spielen und den Modus die Partie wiederholen)</translation>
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
        <source>Each chance is within %1 percentage points, with 95% confidence.</source>
        <translation>Jede Chance stimmt mit 95 % Sicherheit auf %1 Prozentpunkte genau.</translation>
    </message>
    <message>
        <source>More runs would narrow that.</source>
        <translation>Mehr Durchläufe würden das eingrenzen.</translation>
    </message>
    <message>
        <source>More runs and a larger sample would narrow that.</source>
        <translation>Mehr Durchläufe und eine größere Stichprobe würden das eingrenzen.</translation>
    </message>
    <message>
        <source>its strongest rival, %1,</source>
        <translation>seinem stärksten Gegner, %1,</translation>
    </message>
    <message>
        <source>all its rivals taken together</source>
        <translation>allen Gegnern zusammen</translation>
    </message>
    <message>
        <source>%1 has scored %2. Its lead over %3 is %4 ± %5 Elo, and the chance that it is the better is %6.</source>
        <translation>%1 hat %2 erzielt. Der Vorsprung vor %3 beträgt %4 ± %5 Elo, und die Wahrscheinlichkeit, der Bessere zu sein, ist %6.</translation>
    </message>
    <message>
        <source>Files handed in</source>
        <translation>Abgegebene Dateien</translation>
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
    <message>
        <source>Set aside because</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>%1: taken as one bot.</source>
        <translation>%1: als ein Bot gelesen.</translation>
    </message>
    <message>
        <source>%1: its bots are guests, and get no grade.</source>
        <translation>%1: Die Bots sind Gäste und erhalten keine Note.</translation>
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
        <source>One run of this tournament takes more than %1 seconds. To wait for longer, give the number of runs, as in: odds FILE --runs 10</source>
        <translation>Ein Durchlauf dieses Turniers dauert länger als %1 Sekunden. Um länger zu warten, geben Sie die Zahl der Durchläufe an, etwa: odds FILE --runs 10</translation>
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
        <source>A bot&apos;s file is missing from the tournament file. Use a backup of it.</source>
        <translation>In der Turnierdatei fehlt eine Datei eines Bots. Verwenden Sie eine Sicherungskopie.</translation>
    </message>
    <message>
        <source>Their revision is %1.</source>
        <translation>Ihre Revision ist %1.</translation>
    </message>
    <message>
        <source>The bot needs %1, which is neither among its files nor installed on this machine.</source>
        <translation>Der Bot braucht %1, das weder unter seinen Dateien noch auf diesem Rechner installiert ist.</translation>
    </message>
    <message>
        <source>It was compiled for a later Java than this machine has. Install that, or ask for the source.</source>
        <translation>Er wurde für ein neueres Java übersetzt, als dieser Rechner hat. Installieren Sie dieses, oder bitten Sie um den Quelltext.</translation>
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
        <source>Entrants</source>
        <translation>Teilnehmer</translation>
    </message>
    <message numerus="yes">
        <source>Entrants (%Ln left out)</source>
        <translation>
            <numerusform>Teilnehmer (%Ln spielt nicht)</numerusform>
            <numerusform>Teilnehmer (%Ln spielen nicht)</numerusform>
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
</context>
<context>
    <name>ringside::VerifyDialog</name>
    <message>
        <source>Plays the stored matches again, in the sandbox, and compares every move. Nothing is changed.</source>
        <translation>Spielt die gespeicherten Partien in der Sandbox erneut und vergleicht jeden Zug. Nichts wird geändert.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Allen</translation>
    </message>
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
</context>
<context>
    <name>ringside::WarningsDialog</name>
    <message>
        <source>Warnings to Settle</source>
        <translation>Offene Warnungen</translation>
    </message>
    <message>
        <source>Re&amp;view Them</source>
        <translation>&amp;Durchsehen</translation>
    </message>
    <message>
        <source>&amp;Let Them Play</source>
        <translation>&amp;Spielen lassen</translation>
    </message>
    <message>
        <source>A bot with a warning plays and is graded as usual, unless you reject it. Once play begins, that cannot be changed.</source>
        <translation>Ein Bot mit einer Warnung spielt und wird wie üblich benotet, sofern Sie ihn nicht ablehnen. Nach Spielbeginn lässt sich das nicht mehr ändern.</translation>
    </message>
</context>
<context>
    <name>ringside::cli::Console</name>
    <message>
        <source>sampling</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>running again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>The odds are not kept in the file, which is read-only or being run.</source>
        <translation>Die Chancen werden nicht in der Datei gespeichert, da sie schreibgeschützt ist oder gerade ausgeführt wird.</translation>
    </message>
    <message>
        <source>The game: %1. The default is rps.</source>
        <translation>Das Spiel: %1. Standard ist rps.</translation>
    </message>
    <message>
        <source>The format: %1. Each game has a default.</source>
        <translation>Der Modus: %1. Jedes Spiel hat einen Standard.</translation>
    </message>
    <message>
        <source>Decides all chance. The default is 64 random bits, which are printed.</source>
        <translation>Bestimmt jeden Zufall. Standard sind 64 zufällige Bits, die ausgegeben werden.</translation>
    </message>
    <message>
        <source>Changes a setting; may be repeated. The command settings lists them.</source>
        <translation>Ändert eine Einstellung; mehrfach möglich. Der Befehl settings listet sie auf.</translation>
    </message>
    <message>
        <source>Takes the game, format and settings from what &quot;export FILE rules&quot; wrote, or from the preset roshambo.</source>
        <translation>Übernimmt Spiel, Modus und Einstellungen aus der Ausgabe von „export FILE rules“ oder aus der Vorgabe roshambo.</translation>
    </message>
    <message>
        <source>Gives a ladder that many more rounds.</source>
        <translation>Verlängert eine Rangliste um so viele Runden.</translation>
    </message>
    <message>
        <source>c, cpp, python, java, csharp or javascript. The default is c.</source>
        <translation>c, cpp, python, java, csharp oder javascript. Standard ist c.</translation>
    </message>
    <message>
        <source>Shows what the bots print between the moves, and builds C and C++ with sanitizers.</source>
        <translation>Zeigt die Ausgaben der Bots zwischen den Zügen und baut C und C++ mit Sanitizern.</translation>
    </message>
    <message>
        <source>Saves the position that each bot failed as DIR/NAME/input.txt.</source>
        <translation>Speichert die Stellung, an der ein Bot scheiterte, jeweils als DIR/NAME/input.txt.</translation>
    </message>
    <message>
        <source>How many builds or matches run at once. It never changes a result.</source>
        <translation>Wie viele Bauvorgänge oder Partien gleichzeitig laufen. Ergebnisse ändert das nie.</translation>
    </message>
    <message>
        <source>slurm plays the matches as job arrays. none cancels those, and plays here.</source>
        <translation>slurm spielt die Partien als Job-Arrays. none bricht diese ab und spielt hier.</translation>
    </message>
    <message>
        <source>Your options for sbatch, such as &quot;--time=30 --mem=2G&quot;; may be repeated.</source>
        <translation>Ihre Optionen für sbatch, etwa &quot;--time=30 --mem=2G&quot;; mehrfach möglich.</translation>
    </message>
    <message>
        <source>The most tasks in one job array. The default is 64.</source>
        <translation>Die Höchstzahl an Tasks in einem Job-Array. Standard ist 64.</translation>
    </message>
    <message>
        <source>Only this entrant&apos;s matches.</source>
        <translation>Nur die Partien dieses Teilnehmers.</translation>
    </message>
    <message>
        <source>In a two-seat game, the matches of each pair that the runs draw on.</source>
        <translation>Bei einem Spiel für zwei: die Partien je Paar, auf die sich die Durchläufe stützen.</translation>
    </message>
    <message>
        <source>Takes only the best N of each earlier tournament.</source>
        <translation>Nimmt nur die besten N jedes früheren Turniers.</translation>
    </message>
    <message>
        <source>Also grades it as if nothing had been found.</source>
        <translation>Benotet ihn außerdem, als wäre nichts gefunden worden.</translation>
    </message>
    <message>
        <source>The new grade.</source>
        <translation>Die neue Note.</translation>
    </message>
    <message>
        <source>Why. It is kept, and exported with the grade.</source>
        <translation>Die Begründung. Sie wird gespeichert und mit der Note exportiert.</translation>
    </message>
    <message>
        <source>For gradebook: the one that you downloaded. It is never changed.</source>
        <translation>Für gradebook: die heruntergeladene Notenliste. Sie wird nie geändert.</translation>
    </message>
    <message>
        <source>For gradebook: the column to fill.</source>
        <translation>Für gradebook: die auszufüllende Spalte.</translation>
    </message>
    <message>
        <source>For standings: only that term&apos;s entrants.</source>
        <translation>Für standings: nur die Teilnehmer dieses Semesters.</translation>
    </message>
    <message>
        <source>Replaces students&apos; names, and leaves out what their bots printed.</source>
        <translation>Ersetzt die Namen der Studierenden und lässt die Ausgaben ihrer Bots weg.</translation>
    </message>
    <message>
        <source>Prints a CSV table and nothing else.</source>
        <translation>Gibt nur eine CSV-Tabelle aus.</translation>
    </message>
    <message>
        <source>Writes JSON in place of CSV.</source>
        <translation>Schreibt JSON statt CSV.</translation>
    </message>
    <message>
        <source>Stops after the check on entry.</source>
        <translation>Stoppt nach der Eingangsprüfung.</translation>
    </message>
    <message>
        <source>Runs the bots unconfined, with all your rights.</source>
        <translation>Führt die Bots ohne Sandbox aus, mit all Ihren Rechten.</translation>
    </message>
    <message>
        <source>Writes to a file instead of standard output.</source>
        <translation>Schreibt in eine Datei statt auf die Standardausgabe.</translation>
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
        <source>round plays only rps. For another game, use match.</source>
        <translation>round spielt nur rps. Nutzen Sie für ein anderes Spiel match.</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Built-in players</source>
        <translation>Eingebaute Spieler</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>No entrant is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Kein Teilnehmer heißt „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>%1 of %2 entrants play.</source>
        <translation>%1 von %2 Teilnehmern spielen.</translation>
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
        <source>To carry on with a mended referee: ringside-cli resume %1 --set referee=COMMAND</source>
        <translation>Weiter mit einem reparierten Schiedsrichter: ringside-cli resume %1 --set referee=COMMAND</translation>
    </message>
    <message>
        <source>Stopped. To carry on: ringside-cli resume %1</source>
        <translation>Gestoppt. Weiter mit: ringside-cli resume %1</translation>
    </message>
    <message>
        <source>No match of %1 has been played yet.</source>
        <translation>In %1 wurde noch keine Partie gespielt.</translation>
    </message>
    <message>
        <source>--top picks from earlier tournament files, and none is given.</source>
        <translation>--top wählt aus früheren Turnierdateien, aber es ist keine angegeben.</translation>
    </message>
    <message>
        <source>export %1 needs --%2.</source>
        <translation>export %1 braucht --%2.</translation>
    </message>
    <message>
        <source>%1 looks like a bot. The tournament&apos;s own file comes first: run FILE BOTS...</source>
        <translation>%1 sieht nach einem Bot aus. Zuerst kommt die Datei des Turniers: run FILE BOTS...</translation>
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
        <source>The check on entry. Exits 1 if any bot is rejected.</source>
        <translation>Die Eingangsprüfung. Endet mit 1, wenn ein Bot abgelehnt wird.</translation>
    </message>
    <message>
        <source>Creates a tournament file, checks the entrants and plays.</source>
        <translation>Erstellt eine Turnierdatei, prüft die Teilnehmer und spielt.</translation>
    </message>
    <message>
        <source>Lets an entrant play, whatever its check found.</source>
        <translation>Lässt einen Teilnehmer spielen, was auch immer die Prüfung ergab.</translation>
    </message>
    <message>
        <source>Leaves an entrant out.</source>
        <translation>Schließt einen Teilnehmer aus.</translation>
    </message>
    <message>
        <source>Lists a student&apos;s attempts and bots, or makes one count.</source>
        <translation>Listet die Versuche und Bots einer Person auf oder legt fest, welcher zählt.</translation>
    </message>
    <message>
        <source>Checks a replacement bot, or sets a grade.</source>
        <translation>Prüft einen Ersatz-Bot oder legt eine Note fest.</translation>
    </message>
    <message>
        <source>Shows or changes the rubric.</source>
        <translation>Zeigt oder ändert das Notenschema.</translation>
    </message>
    <message>
        <source>Does whatever is left of a tournament.</source>
        <translation>Erledigt, was von einem Turnier noch aussteht.</translation>
    </message>
    <message>
        <source>Adds entrants to a ladder. A known name is a new version.</source>
        <translation>Fügt einer Rangliste Teilnehmer hinzu. Ein bekannter Name gilt als neue Version.</translation>
    </message>
    <message>
        <source>Takes an entrant off a ladder.</source>
        <translation>Nimmt einen Teilnehmer aus einer Rangliste.</translation>
    </message>
    <message>
        <source>Writes a working starter bot.</source>
        <translation>Schreibt eine spielfähige Bot-Vorlage.</translation>
    </message>
    <message>
        <source>Plays the matches again. Exits 1 if any differs.</source>
        <translation>Spielt die Partien erneut. Endet mit 1, wenn eine abweicht.</translation>
    </message>
    <message>
        <source>Shows ratings with their intervals, and cycles.</source>
        <translation>Zeigt Wertungen mit ihren Intervallen sowie Zyklen.</translation>
    </message>
    <message>
        <source>Runs the tournament again many times: was it luck?</source>
        <translation>Wiederholt das Turnier viele Male: War es Glück?</translation>
    </message>
    <message>
        <source>Prints a match&apos;s log, or every match&apos;s.</source>
        <translation>Gibt das Protokoll einer Partie oder aller Partien aus.</translation>
    </message>
    <message>
        <source>Writes a table, such as standings or grades; or the rules, a gradebook, feedback or a site.</source>
        <translation>Schreibt eine Tabelle wie standings oder grades; oder Regeln (rules), Notenliste (gradebook), Feedback (feedback) oder Website (site).</translation>
    </message>
    <message>
        <source>Lists a game&apos;s settings and built-in players.</source>
        <translation>Listet die Einstellungen und eingebauten Spieler eines Spiels auf.</translation>
    </message>
    <message>
        <source>What each task of a Slurm job array runs. Ringside submits it.</source>
        <translation>Was jeder Task eines Slurm-Job-Arrays ausführt. Ringside reicht es selbst ein.</translation>
    </message>
    <message>
        <source>Usage: ringside-cli COMMAND [OPTIONS]</source>
        <translation>Aufruf: ringside-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>A BOT is a file, a bot&apos;s folder, builtin:NAME or voter:A,B,C. BOTS may also be a folder of bots, a course system&apos;s download or an earlier tournament.
ringside-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>Ein BOT ist eine Datei, der Ordner eines Bots, builtin:NAME oder voter:A,B,C. BOTS kann auch ein Ordner mit Bots, der Download einer Lernplattform oder ein früheres Turnier sein.
ringside-cli COMMAND --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Befehl „%1“. %2</translation>
    </message>
    <message>
        <source>For bots that you trust, --no-sandbox runs them unconfined.</source>
        <translation>Bots, denen Sie vertrauen, führt --no-sandbox ohne Sandbox aus.</translation>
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
        <source>%1 holds rules for %2, not %3.</source>
        <translation>%1 enthält Regeln für %2, nicht für %3.</translation>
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
        <source>Its Slurm jobs go on. With --cluster none, resume cancels them.</source>
        <translation>Die Slurm-Jobs laufen weiter. Mit --cluster none bricht resume sie ab.</translation>
    </message>
    <message>
        <source>export %1 has no --json.</source>
        <translation>export %1 kennt kein --json.</translation>
    </message>
    <message>
        <source>How often the tournament is run again. By default, as often as takes about a minute, up to 10000.</source>
        <translation>Wie oft das Turnier wiederholt wird. Standard: so oft, wie etwa eine Minute dauert, höchstens 10000-mal.</translation>
    </message>
    <message>
        <source>Also for every other student whose bots have the same file names.</source>
        <translation>Auch für alle anderen, deren Bots dieselben Dateinamen haben.</translation>
    </message>
    <message>
        <source>Set aside:</source>
        <translation>Beiseitegelegt:</translation>
    </message>
    <message>
        <source>Set aside (ringside-cli export %1 files lists every file):</source>
        <translation>Beiseitegelegt (ringside-cli export %1 files nennt jede Datei):</translation>
    </message>
    <message>
        <source>To check before play:</source>
        <translation>Vor dem Spiel zu prüfen:</translation>
    </message>
    <message>
        <source>To say which file is the bot, add --set entry=PATTERN.</source>
        <translation>Um anzugeben, welche Datei der Bot ist, ergänzen Sie --set entry=MUSTER.</translation>
    </message>
    <message>
        <source>To say which file is the bot, add --set entry=PATTERN. Or stop before play with --no-play, and use: ringside-cli choose %1 STUDENT [N] [--all]</source>
        <translation>Um anzugeben, welche Datei der Bot ist, ergänzen Sie --set entry=MUSTER. Oder halten Sie mit --no-play vor dem Spiel an und verwenden Sie: ringside-cli choose %1 STUDENT [N] [--all]</translation>
    </message>
    <message>
        <source>Tasks are waiting in Slurm&apos;s queue. Its reason: %1</source>
        <translation>Aufgaben warten in der Warteschlange von Slurm. Der Grund: %1</translation>
    </message>
    <message>
        <source>Gives each group&apos;s grade to all the members in a CSV roster.</source>
        <translation>Gibt die Note jeder Gruppe allen Mitgliedern aus einer CSV-Liste.</translation>
    </message>
</context>
</TS>
