<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>main</name>
    <message>
        <source>A tournament manager for game-playing programs.</source>
        <translation>Un gestionnaire de tournois pour programmes de jeu.</translation>
    </message>
    <message>
        <source>A tournament to open, or bots to start one with.</source>
        <translation>Un tournoi à ouvrir, ou des bots pour en créer un.</translation>
    </message>
</context>
<context>
    <name>ringside::AdditionsDialog</name>
    <message>
        <source>Changes to the Ladder</source>
        <translation>Modifications de l’échelle</translation>
    </message>
</context>
<context>
    <name>ringside::AnalysisPanel</name>
    <message>
        <source>Ratings</source>
        <translation>Cotes</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Work Out the Odds</source>
        <translation>Calculer les chances</translation>
    </message>
    <message>
        <source>Elo, with 95% intervals. 0 is the field&apos;s mean.</source>
        <translation>Elo, avec intervalles à 95&#xa0;%. 0 est la moyenne des participants.</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>Simulations&#xa0;:</translation>
    </message>
    <message>
        <source>Runs of the tournament</source>
        <translation>Simulations du tournoi</translation>
    </message>
    <message>
        <source>Who Is Best?</source>
        <translation>Qui est le meilleur&#xa0;?</translation>
    </message>
    <message>
        <source>Who Beats Whom?</source>
        <translation>Qui bat qui&#xa0;?</translation>
    </message>
    <message>
        <source>Was It Luck?</source>
        <translation>Un coup de chance&#xa0;?</translation>
    </message>
    <message>
        <source>Cancelled. The ratings are fitted when this tab is opened again.</source>
        <translation>Annulé. Les cotes seront calculées à la prochaine ouverture de cet onglet.</translation>
    </message>
    <message>
        <source>The file has changed. Open it again.</source>
        <translation>Le fichier a changé. Rouvrez-le.</translation>
    </message>
    <message>
        <source>%1 likely to be better than the next</source>
        <translation>%1 de chances d’être meilleur que le suivant</translation>
    </message>
    <message>
        <source>Group %1.</source>
        <translation>Groupe %1.</translation>
    </message>
    <message>
        <source>Playing a sample of every pair: %p%</source>
        <translation>Échantillonnage de chaque paire&#xa0;: %p&#xa0;%</translation>
    </message>
    <message>
        <source>Running it again: %p%</source>
        <translation>Simulation&#xa0;: %p&#xa0;%</translation>
    </message>
    <message>
        <source>A tournament with a person in it has no odds.</source>
        <translation>Pas de calcul des chances pour un tournoi où joue une personne.</translation>
    </message>
    <message>
        <source>Ringside can run this tournament again and again with other seeds, to show each entrant&apos;s chance of the title.</source>
        <translation>Ringside peut rejouer ce tournoi de nombreuses fois avec d’autres graines, pour montrer les chances de titre de chaque participant.</translation>
    </message>
    <message>
        <source>Mostly rank %1</source>
        <translation>Le plus souvent au rang %1</translation>
    </message>
    <message>
        <source>Mostly rank %1 to %2</source>
        <translation>Le plus souvent du rang %1 au rang %2</translation>
    </message>
    <message>
        <source>grade %1</source>
        <translation>note %1</translation>
    </message>
    <message>
        <source>This time: %1</source>
        <translation>Cette fois&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 ± %2%</source>
        <translation>%1 ± %2&#xa0;%</translation>
    </message>
    <message>
        <source>Runs: automatic</source>
        <translation>Simulations&#xa0;: automatique</translation>
    </message>
    <message>
        <source>Automatic is as many as take about a minute, and at most %L1.</source>
        <translation>En automatique, autant qu’il en tient en une minute environ, et au plus %L1.</translation>
    </message>
</context>
<context>
    <name>ringside::BotPicker</name>
    <message>
        <source>Choose a Folder</source>
        <translation>Choisir un dossier</translation>
    </message>
    <message>
        <source>Choose Files</source>
        <translation>Choisir des fichiers</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Choose a bot for every seat.</source>
        <translation>Choisissez un bot pour chaque place.</translation>
    </message>
</context>
<context>
    <name>ringside::BracketPanel</name>
    <message>
        <source>Tiers shown</source>
        <translation>Tours affichés</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>Chercher un nom</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>Ajuster à la fenêtre</translation>
    </message>
    <message>
        <source>Whole bracket</source>
        <translation>Tout le tableau</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Dès le %1</translation>
    </message>
    <message>
        <source>What fits: from %1</source>
        <translation>Ajusté&#xa0;: dès le %1</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>Ajusté</translation>
    </message>
    <message>
        <source>Nobody in the bracket has that name.</source>
        <translation>Personne ne porte ce nom dans le tableau.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Step &amp;Tier</source>
        <translation>&amp;Tour suivant</translation>
    </message>
</context>
<context>
    <name>ringside::BracketView</name>
    <message>
        <source>Bracket</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>The Matches tab holds the same results as a table.</source>
        <translation>L’onglet Matchs présente les mêmes résultats sous forme de liste.</translation>
    </message>
    <message>
        <source>Too few entrants can play. The Entrants tab says why.</source>
        <translation>Trop peu de participants peuvent jouer. L’onglet Participants explique pourquoi.</translation>
    </message>
    <message>
        <source>The bracket is drawn once the entrants are built.</source>
        <translation>Le tableau est établi une fois les participants compilés.</translation>
    </message>
    <message>
        <source>The bracket is drawn once a round robin has decided the seeds.</source>
        <translation>Le tableau est établi une fois les têtes de série désignées par un toutes rondes.</translation>
    </message>
</context>
<context>
    <name>ringside::CardItem</name>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
</context>
<context>
    <name>ringside::ColourMenu</name>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claires</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombres</translation>
    </message>
</context>
<context>
    <name>ringside::Desktop</name>
    <message>
        <source>The language changes when Ringside is next started, so that this run can go on.</source>
        <translation>La langue changera au prochain démarrage de Ringside, pour ne pas interrompre ce tournoi.</translation>
    </message>
</context>
<context>
    <name>ringside::EntrantReview</name>
    <message>
        <source>Entrants</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>Save the Position…</source>
        <translation>Enregistrer la position…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Drop a folder of bots here, or use the buttons above.</source>
        <translation>Déposez ici un dossier de bots, ou utilisez les boutons ci-dessus.</translation>
    </message>
    <message>
        <source>No entrants yet</source>
        <translation>Aucun participant pour l’instant</translation>
    </message>
    <message>
        <source>Select an entrant to see its source</source>
        <translation>Sélectionnez un participant pour voir sa source</translation>
    </message>
    <message>
        <source>%1 by you</source>
        <translation>%1 par vous</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>It plays, and is graded as rejected. Undo the ruling and clear it to change that.</source>
        <translation>Il joue, mais est noté comme rejeté. Pour changer cela, annulez la décision, puis choisissez «&#xa0;Admettre sans réserve&#xa0;».</translation>
    </message>
    <message>
        <source>There is no source to show.</source>
        <translation>Aucune source à afficher.</translation>
    </message>
    <message>
        <source>Save the Position</source>
        <translation>Enregistrer la position</translation>
    </message>
    <message>
        <source>Files that were set aside</source>
        <translation>Fichiers mis de côté</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Files Set Aside (%L1)</source>
        <translation>Fichiers mis de côté (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln student(s) it is not certain that the grade will be right: %1.</source>
        <translation>
            <numerusform>Pour %Ln étudiant, il n’est pas certain que la note sera juste&#xa0;: %1.</numerusform>
            <numerusform>Pour %Ln étudiants, il n’est pas certain que la note sera juste&#xa0;: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntrantsPage</name>
    <message>
        <source>Entrants</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>Add a folder of bots, your course system&apos;s download or earlier tournaments, or drop them here. Each bot is built and checked in a sandbox.</source>
        <translation>Ajoutez ou déposez ici un dossier de bots, l’archive de votre plateforme de cours ou d’anciens tournois. Chaque bot est compilé et contrôlé dans un bac à sable.</translation>
    </message>
    <message>
        <source>Checked %v of %m</source>
        <translation>Contrôlés&#xa0;: %v sur %m</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>Ajouter un &amp;dossier…</translation>
    </message>
    <message>
        <source>Add F&amp;iles or Archive…</source>
        <translation>&amp;Fichiers ou archive…</translation>
    </message>
    <message>
        <source>Add B&amp;uilt-in</source>
        <translation>Bot &amp;intégré</translation>
    </message>
    <message>
        <source>Add &amp;Voter…</source>
        <translation>&amp;Jury…</translation>
    </message>
    <message>
        <source>Or type a path, and press Enter</source>
        <translation>Ou saisissez un chemin, puis Entrée</translation>
    </message>
    <message>
        <source>Path of a bot or a folder of bots</source>
        <translation>Chemin d’un bot ou d’un dossier de bots</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Earlier Tournaments</source>
        <translation>Anciens tournois</translation>
    </message>
    <message>
        <source>How many of each one&apos;s best enter? 0 takes all who played.</source>
        <translation>Combien inscrire parmi les meilleurs de chacun&#xa0;? 0 prend tous ceux qui ont joué.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entrant(s) ready to play.</source>
        <translation>
            <numerusform>%Ln participant prêt à jouer.</numerusform>
            <numerusform>%Ln participants prêts à jouer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected and left out. Select one to see why.</source>
        <translation>
            <numerusform>%Ln rejeté et écarté. Sélectionnez-le pour savoir pourquoi.</numerusform>
            <numerusform>%Ln rejetés et écartés. Sélectionnez-en un pour savoir pourquoi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with warnings.</source>
        <translation>
            <numerusform>%Ln avec avertissement.</numerusform>
            <numerusform>%Ln avec avertissement.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntryField</name>
    <message>
        <source>Such as player_*.c</source>
        <translation>Par exemple player_*.c</translation>
    </message>
    <message>
        <source>&amp;File name of each student&apos;s bot:</source>
        <translation>Nom de fic&amp;hier du bot de chaque étudiant&#xa0;:</translation>
    </message>
    <message>
        <source>Optional. Without it, Ringside works out which file is the bot.</source>
        <translation>Facultatif. Sinon, Ringside détermine quel fichier est le bot.</translation>
    </message>
    <message numerus="yes">
        <source>It matches a bot of %1 of %Ln student(s).</source>
        <translation>
            <numerusform>Correspond à un bot pour %1 sur %Ln étudiant.</numerusform>
            <numerusform>Correspond à un bot pour %1 sur %Ln étudiants.</numerusform>
        </translation>
    </message>
    <message>
        <source>None for: %1.</source>
        <translation>Aucun pour&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>ringside::Example</name>
    <message>
        <source>Example class</source>
        <translation>Exemple de classe</translation>
    </message>
    <message>
        <source>Students&apos; C files play a rock-paper-scissors double elimination.</source>
        <translation>Des fichiers C d’étudiants jouent à pierre-feuille-ciseaux, en double élimination.</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>Exemple de table</translation>
    </message>
    <message>
        <source>C bots come and go at a High/Low table. Take a seat yourself.</source>
        <translation>Des bots en C vont et viennent à une table de Haut/Bas. Prenez place, vous aussi.</translation>
    </message>
    <message>
        <source>Example ladder</source>
        <translation>Exemple d’échelle</translation>
    </message>
    <message>
        <source>Eight bots climb a Sevens ladder, round by round.</source>
        <translation>Huit bots gravissent une échelle au Jeu des sept, manche après manche.</translation>
    </message>
    <message>
        <source>Example of your own game</source>
        <translation>Exemple de jeu personnalisé</translation>
    </message>
    <message>
        <source>A short referee in Python, and five bots that share out stones.</source>
        <translation>Un court arbitre en Python, et cinq bots qui répartissent des cailloux.</translation>
    </message>
</context>
<context>
    <name>ringside::ExportDialog</name>
    <message>
        <source>A folder of pages with the standings, the bracket or ladder, the cross table and the matches&apos; logs. It holds no source, bots&apos; output, student ids or grades. Copy it to any web server.</source>
        <translation>Un dossier de pages avec le classement, le tableau ou l’échelle, la grille croisée et les journaux des matchs. Il ne contient ni sources, ni sorties des bots, ni identifiants d’étudiants, ni notes. Copiez-le sur n’importe quel serveur web.</translation>
    </message>
    <message>
        <source>This exists, and will be replaced.</source>
        <translation>Cet élément existe et sera remplacé.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>&amp;Aliases in place of students&apos; names</source>
        <translation>&amp;Pseudonymes à la place des noms d’étudiants</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Results site, to publish (HTML)</source>
        <translation>Site des résultats, à publier (HTML)</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV avec virgules</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <translation>CSV avec points-virgules et virgules décimales</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Données&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Written as:</source>
        <translation>&amp;Format&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>Enregistrer &amp;sous&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ringside::FigurePage</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>En tableau</translation>
    </message>
</context>
<context>
    <name>ringside::FunctionsDialog</name>
    <message>
        <source>Play by the &amp;competition&apos;s rules: 1,000 rounds, and a draw within 50</source>
        <translation>Suivre les règles de la &amp;compétition&#xa0;: 1&#xa0;000 manches, et match nul jusqu’à 50 d’écart</translation>
    </message>
    <message>
        <source>Bots in One File</source>
        <translation>Bots dans un même fichier</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>A&amp;ll</source>
        <translation>&amp;Tous</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>A&amp;ucun</translation>
    </message>
    <message>
        <source>These functions of %1 could play. Those that look like bots are ticked.</source>
        <translation>Ces fonctions de %1 pourraient jouer. Celles qui ressemblent à des bots sont cochées.</translation>
    </message>
</context>
<context>
    <name>ringside::GamePage</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>What do the bots play?</source>
        <translation>À quoi jouent les bots&#xa0;?</translation>
    </message>
</context>
<context>
    <name>ringside::GradebookDialog</name>
    <message>
        <source>Gradebooks (*.csv *.xls *.tsv *.txt);;All files (*)</source>
        <translation>Carnets de notes (*.csv *.xls *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Fill a Gradebook</source>
        <translation>Remplir un carnet de notes</translation>
    </message>
    <message>
        <source>Choose the assignment&apos;s column</source>
        <translation>Choisissez la colonne du devoir</translation>
    </message>
    <message>
        <source>Who matches</source>
        <translation>Correspondances</translation>
    </message>
    <message>
        <source>Download the gradebook from your course system, and choose it above. One column is filled, in a copy; all else stays as it is.</source>
        <translation>Téléchargez le carnet de notes depuis votre plateforme de cours, puis choisissez-le ci-dessus. Une seule colonne est remplie, dans une copie&#xa0;; tout le reste est inchangé.</translation>
    </message>
    <message>
        <source>&amp;Gradebook:</source>
        <translation>Carnet de &amp;notes&#xa0;:</translation>
    </message>
    <message>
        <source>C&amp;olumn:</source>
        <translation>C&amp;olonne&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>Enregistrer &amp;sous&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Replace the Copy</source>
        <translation>&amp;Remplacer la copie</translation>
    </message>
    <message>
        <source>&amp;Write the Copy</source>
        <translation>Écrire la &amp;copie</translation>
    </message>
    <message>
        <source>Written, and ready to upload: %1</source>
        <translation>Écrit, et prêt à être envoyé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ringside::GradesPanel</name>
    <message>
        <source>Grades</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Fill a Gradebook…</source>
        <translation>Remplir un carnet…</translation>
    </message>
    <message>
        <source>Feedback Pages…</source>
        <translation>Bilans…</translation>
    </message>
    <message>
        <source>Rubric…</source>
        <translation>Barème…</translation>
    </message>
    <message>
        <source>Regrade…</source>
        <translation>Réviser…</translation>
    </message>
    <message>
        <source>An appeal or a late fix for the selected student, while nothing runs.</source>
        <translation>Un recours ou un correctif tardif pour l’étudiant sélectionné, quand rien n’est en cours.</translation>
    </message>
    <message>
        <source>The grades appear once the entrants have been checked.</source>
        <translation>Les notes apparaissent une fois les participants contrôlés.</translation>
    </message>
    <message>
        <source>Select a student to read the whole reason, or to regrade.</source>
        <translation>Sélectionnez un étudiant pour lire le motif complet ou réviser sa note.</translation>
    </message>
    <message>
        <source>These grades are not final until the graded tiers have been played.</source>
        <translation>Ces notes sont provisoires tant que les tours notés n’ont pas été joués.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Originally %1: %2</source>
        <translation>À l’origine %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Choose a Folder for the Feedback Pages</source>
        <translation>Choisir un dossier pour les bilans</translation>
    </message>
    <message>
        <source>Opponents have their aliases, as set in the View menu.</source>
        <translation>Les adversaires portent leur pseudonyme, comme réglé dans le menu Affichage.</translation>
    </message>
    <message>
        <source>Opponents have their bots&apos; names. The View menu offers aliases.</source>
        <translation>Les adversaires portent le nom de leur bot. Le menu Affichage propose des pseudonymes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) written to %1.</source>
        <translation>
            <numerusform>%Ln page écrite dans %1.</numerusform>
            <numerusform>%Ln pages écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group Roster…</source>
        <translation>Liste des groupes…</translation>
    </message>
    <message>
        <source>Gives each group&apos;s grade to all its members. Choose a CSV file with a row for each student and a column &quot;Group&quot;.</source>
        <translation>Donne la note de chaque groupe à tous ses membres. Choisissez un fichier CSV avec une ligne par étudiant et une colonne «&#xa0;Groupe&#xa0;».</translation>
    </message>
    <message>
        <source>Choose the Roster of Groups</source>
        <translation>Choisir la liste des groupes</translation>
    </message>
    <message>
        <source>Rosters (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listes (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>ringside::GridPanel</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Each cell is the row&apos;s share of the points against the column, in percent. Columns are numbered as the rows are.</source>
        <translation>Chaque case donne la part des points obtenue par la ligne contre la colonne, en pourcentage. Les colonnes sont numérotées comme les lignes.</translation>
    </message>
    <message>
        <source>Whom each met in each round. Ties in points go by Buchholz: the points of one&apos;s opponents.</source>
        <translation>L’adversaire de chacun à chaque manche. Les égalités sont départagées au Buchholz&#xa0;: les points des adversaires.</translation>
    </message>
    <message>
        <source>The first entrant meets each of these.</source>
        <translation>Le premier participant rencontre chacun de ceux-ci.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>no winner</source>
        <translation>pas de vainqueur</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Match %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>All %1 are in the Matches tab</source>
        <translation>Les %1 sont dans l’onglet Matchs</translation>
    </message>
    <message>
        <source>Cross Table</source>
        <translation>Grille croisée</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Défi</translation>
    </message>
</context>
<context>
    <name>ringside::HighLowPainter</name>
    <message>
        <source>forfeit</source>
        <translation>forfait</translation>
    </message>
    <message>
        <source>out</source>
        <translation>éliminé</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1er</translation>
    </message>
    <message>
        <source>High: nobody</source>
        <translation>Haut&#xa0;: personne</translation>
    </message>
    <message>
        <source>Low: nobody</source>
        <translation>Bas&#xa0;: personne</translation>
    </message>
    <message>
        <source>High: %1 wins %2</source>
        <translation>Haut&#xa0;: %1 gagne %2</translation>
    </message>
    <message>
        <source>Low: %1 wins %2</source>
        <translation>Bas&#xa0;: %1 gagne %2</translation>
    </message>
    <message>
        <source>Before game 1</source>
        <translation>Avant la partie 1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Après la %1</translation>
    </message>
    <message>
        <source>Hidden until the end</source>
        <translation>Masqué jusqu’à la fin</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Moins de 2 joueurs</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>plays</source>
        <translation>joue</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>passe</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>high</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>low</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>%1
Number %2: %3
Score %4 (%5) %6</source>
        <translation>%1
Nombre %2&#xa0;: %3
Score %4 (%5) %6</translation>
    </message>
</context>
<context>
    <name>ringside::HighLowPicture</name>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Step &amp;Game</source>
        <translation>Part&amp;ie suivante</translation>
    </message>
</context>
<context>
    <name>ringside::IntervalPlot</name>
    <message>
        <source>The switch above shows the same figures as a table.</source>
        <translation>Le sélecteur ci-dessus affiche les mêmes chiffres en tableau.</translation>
    </message>
</context>
<context>
    <name>ringside::LadderPanel</name>
    <message>
        <source>Play More Rounds</source>
        <translation>Jouer plus de manches</translation>
    </message>
    <message>
        <source>Rounds to add</source>
        <translation>Manches à ajouter</translation>
    </message>
    <message>
        <source>Add or Update</source>
        <translation>Ajouter ou actualiser</translation>
    </message>
    <message>
        <source>Between rounds. A new name joins at the bottom, and a known one is a new version.</source>
        <translation>Entre deux manches. Un nouveau nom entre en bas de l’échelle&#xa0;; un nom connu est une nouvelle version.</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Between rounds. Takes the selected entrant off the ladder.</source>
        <translation>Entre deux manches. Retire de l’échelle le participant sélectionné.</translation>
    </message>
    <message>
        <source>From a F&amp;older…</source>
        <translation>Depuis un &amp;dossier…</translation>
    </message>
    <message>
        <source>From F&amp;iles…</source>
        <translation>Depuis des &amp;fichiers…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Take %1 off the ladder? Its matches stay, and it can be added again.</source>
        <translation>Retirer %1 de l’échelle&#xa0;? Ses matchs sont conservés, et il pourra être ajouté de nouveau.</translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
</context>
<context>
    <name>ringside::LadderView</name>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>The standings hold the same figures as a table.</source>
        <translation>Le classement présente les mêmes chiffres en tableau.</translation>
    </message>
    <message>
        <source>Too few entrants can play. The Entrants tab says why.</source>
        <translation>Trop peu de participants peuvent jouer. L’onglet Participants explique pourquoi.</translation>
    </message>
    <message>
        <source>The ladder is drawn once the entrants are built.</source>
        <translation>L’échelle est établie une fois les participants compilés.</translation>
    </message>
    <message>
        <source>Won ÷ played</source>
        <translation>Gagnés ÷ joués</translation>
    </message>
    <message>
        <source>Won ÷ chance</source>
        <translation>Gagnés ÷ hasard</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
</context>
<context>
    <name>ringside::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
</context>
<context>
    <name>ringside::RunOptionsDialog</name>
    <message>
        <source>Where to Play</source>
        <translation>Où jouer</translation>
    </message>
    <message>
        <source>On &amp;this computer</source>
        <translation>Sur &amp;cet ordinateur</translation>
    </message>
    <message>
        <source>On a &amp;Slurm cluster</source>
        <translation>Sur un cluster &amp;Slurm</translation>
    </message>
    <message>
        <source>The nodes must see the tournament&apos;s folder, and Ringside, under the same paths as here. Stop cancels the jobs. Closing leaves them running, and the next Run collects their results.</source>
        <translation>Les nœuds doivent voir le dossier du tournoi et Ringside sous les mêmes chemins qu’ici. Arrêter annule les travaux. Fermer les laisse tourner, et le prochain lancement recueille leurs résultats.</translation>
    </message>
    <message>
        <source>&amp;Matches at once:</source>
        <translation>&amp;Matchs simultanés&#xa0;:</translation>
    </message>
    <message>
        <source>Options for s&amp;batch:</source>
        <translation>Options de s&amp;batch&#xa0;:</translation>
    </message>
    <message>
        <source>T&amp;asks in an array:</source>
        <translation>&amp;Tâches par lot&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ringside::MainWindow</name>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New Tournament…</source>
        <translation>&amp;Nouveau tournoi…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Tournois &amp;récents</translation>
    </message>
    <message>
        <source>New with These &amp;Entrants…</source>
        <translation>Nouveau avec ces &amp;participants…</translation>
    </message>
    <message>
        <source>New &amp;Bot…</source>
        <translation>Nouveau &amp;bot…</translation>
    </message>
    <message>
        <source>Play One &amp;Match</source>
        <translation>Jouer un &amp;match</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Tournament</source>
        <translation>&amp;Tournoi</translation>
    </message>
    <message>
        <source>&amp;Where to Play…</source>
        <translation>&amp;Où jouer…</translation>
    </message>
    <message>
        <source>&amp;Verify…</source>
        <translation>&amp;Vérifier…</translation>
    </message>
    <message>
        <source>One Match &amp;by These Rules…</source>
        <translation>Un match avec ces &amp;règles…</translation>
    </message>
    <message>
        <source>Replace the Re&amp;feree…</source>
        <translation>Remplacer l’ar&amp;bitre…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Aliases When Presenting and Exporting</source>
        <translation>&amp;Pseudonymes en présentation et à l’export</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;About Ringside</source>
        <translation>À &amp;propos de Ringside</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>À propos de &amp;Qt</translation>
    </message>
    <message>
        <source>Open a Tournament</source>
        <translation>Ouvrir un tournoi</translation>
    </message>
    <message>
        <source>Ringside tournaments (*.ringside);;All files (*)</source>
        <translation>Tournois Ringside (*.ringside);;Tous les fichiers (*)</translation>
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
        <translation>Manuel (en anglais)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Find, and press Enter</source>
        <translation>Chercher, puis Entrée</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
</context>
<context>
    <name>ringside::MatchPanel</name>
    <message>
        <source>Back to the &amp;Live Match</source>
        <translation>Retour au di&amp;rect</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Journal du match</translation>
    </message>
    <message>
        <source>What the bots printed</source>
        <translation>Ce que les bots ont affiché</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Tentative</translation>
    </message>
    <message>
        <source>There are no moves to show.</source>
        <translation>Aucun coup à afficher.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Match %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No match has been played yet.</source>
        <translation>Aucun match n’a encore été joué.</translation>
    </message>
    <message>
        <source>Select a match to replay it.</source>
        <translation>Sélectionnez un match pour le revoir.</translation>
    </message>
    <message>
        <source>Press Run to begin.</source>
        <translation>Cliquez sur Lancer pour commencer.</translation>
    </message>
    <message>
        <source>Live. You see what a bot in your seat would.</source>
        <translation>En direct. Vous voyez ce que verrait un bot à votre place.</translation>
    </message>
    <message>
        <source>Live: match %1</source>
        <translation>En direct&#xa0;: match %1</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>Tentative %1 sur %2</translation>
    </message>
    <message>
        <source>The bots printed nothing.</source>
        <translation>Les bots n’ont rien affiché.</translation>
    </message>
    <message>
        <source>What the bots print is shown when the match has ended.</source>
        <translation>La sortie des bots est affichée à la fin du match.</translation>
    </message>
    <message>
        <source>Bots&apos; output (none)</source>
        <translation>Sortie des bots (vide)</translation>
    </message>
    <message>
        <source>Bots&apos; output</source>
        <translation>Sortie des bots</translation>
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
        <translation>Sans bac à sable, un bot peut lire, modifier et envoyer tout ce à quoi vous avez accès.</translation>
    </message>
    <message>
        <source>Run Them &amp;Unconfined</source>
        <translation>Les exécuter &amp;sans confinement</translation>
    </message>
    <message>
        <source>About Ringside</source>
        <translation>À propos de Ringside</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;A tournament manager for game-playing programs.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;Un gestionnaire de tournois pour programmes de jeu.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>ringside::NewBotDialog</name>
    <message>
        <source>The folder&apos;s name becomes the bot&apos;s.</source>
        <translation>Le bot prend le nom du dossier.</translation>
    </message>
    <message>
        <source>New Bot</source>
        <translation>Nouveau bot</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>&amp;Créer</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Jeu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langage&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Written: %1
It plays as it is. Change it in your editor, and try it with File &gt; Play One Match.</source>
        <translation>Écrit : %1
Il joue tel quel. Modifiez-le dans votre éditeur, puis essayez-le avec Fichier &gt; Jouer un match.</translation>
    </message>
</context>
<context>
    <name>ringside::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>ringside::PictureFile</name>
    <message>
        <source>The Turn Being Replayed</source>
        <translation>Le tour affiché</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end with .svg, .png or .pdf.</source>
        <translation>Le nom d’une image doit se terminer par .svg, .png ou .pdf.</translation>
    </message>
    <message>
        <source>There is not enough memory for a PNG. Save the picture as SVG or PDF.</source>
        <translation>Il n’y a pas assez de mémoire pour un PNG. Enregistrez l’image en SVG ou en PDF.</translation>
    </message>
</context>
<context>
    <name>ringside::PictureMenu</name>
    <message>
        <source>Save a &amp;Picture</source>
        <translation>Enregistrer une &amp;image</translation>
    </message>
    <message>
        <source>Save a Picture</source>
        <translation>Enregistrer une image</translation>
    </message>
</context>
<context>
    <name>ringside::PlayerDialog</name>
    <message>
        <source>A &amp;voter of three players</source>
        <translation>Un ju&amp;ry de trois joueurs</translation>
    </message>
    <message>
        <source>Why it cannot play</source>
        <translation>Pourquoi il ne peut pas jouer</translation>
    </message>
    <message>
        <source>Add a Voter</source>
        <translation>Ajouter un jury</translation>
    </message>
    <message>
        <source>Seat a Player</source>
        <translation>Placer un joueur</translation>
    </message>
    <message>
        <source>All three are asked every decision, and the majority stands. With three different answers, the first one&apos;s does.</source>
        <translation>Tous trois sont consultés à chaque décision, et la majorité l’emporte. Si les trois réponses diffèrent, celle du premier prévaut.</translation>
    </message>
    <message>
        <source>It sits down at the next game, for the rest of this match. Choose &quot;human&quot; to play yourself.</source>
        <translation>Il prend place à la prochaine partie, pour le reste de ce match. Choisissez «&#xa0;human&#xa0;» pour jouer vous-même.</translation>
    </message>
    <message>
        <source>F&amp;irst:</source>
        <translation>&amp;Premier&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Player:</source>
        <translation>&amp;Joueur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Second:</source>
        <translation>&amp;Deuxième&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Third:</source>
        <translation>&amp;Troisième&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Aj&amp;outer</translation>
    </message>
    <message>
        <source>S&amp;eat</source>
        <translation>P&amp;lacer</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeDialog</name>
    <message>
        <source>Log of the match</source>
        <translation>Journal du match</translation>
    </message>
    <message>
        <source>One Match: %1</source>
        <translation>Un match&#xa0;: %1</translation>
    </message>
    <message>
        <source>A new one each time</source>
        <translation>Une nouvelle à chaque fois</translation>
    </message>
    <message>
        <source>Choose the bots, and press Play. Nothing is stored.</source>
        <translation>Choisissez les bots, puis cliquez sur Jouer. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>&amp;Seats:</source>
        <translation>&amp;Places&#xa0;:</translation>
    </message>
    <message>
        <source>Seat &amp;%1:</source>
        <translation>Place &amp;%1&#xa0;:</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Match en cours…</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1.</source>
        <translation>La graine doit être un entier de 0 à %1.</translation>
    </message>
    <message>
        <source>To play yourself, enter &quot;human&quot; in a tournament.</source>
        <translation>Pour jouer vous-même, inscrivez «&#xa0;human&#xa0;» à un tournoi.</translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>Graine %1.</translation>
    </message>
    <message>
        <source>&amp;Debug: the bots&apos; output between the moves, and the line of a crash in C or C++</source>
        <translation>&amp;Déboguer : la sortie des bots entre les coups, et la ligne d’un plantage en C ou C++</translation>
    </message>
</context>
<context>
    <name>ringside::Presentation</name>
    <message>
        <source>Aliases (A)</source>
        <translation>Pseudonymes (A)</translation>
    </message>
    <message>
        <source>One match (S)</source>
        <translation>Un match (S)</translation>
    </message>
    <message>
        <source>%1 at a time (S)</source>
        <translation>%1 en entier (S)</translation>
    </message>
    <message>
        <source>What Space shows</source>
        <translation>Ce qu’affiche la touche Espace</translation>
    </message>
    <message>
        <source>Space: next    Backspace: back    Escape: leave</source>
        <translation>Espace&#xa0;: suivant    Retour arrière&#xa0;: précédent    Échap&#xa0;: quitter</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>Match %1</translation>
    </message>
    <message>
        <source>%1: %2 beats %3</source>
        <translation>%1&#xa0;: %2 bat %3</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1&#xa0;: %2 gagne</translation>
    </message>
    <message>
        <source>%1: nobody wins</source>
        <translation>%1&#xa0;: personne ne gagne</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No winner yet</source>
        <translation>Pas encore de vainqueur</translation>
    </message>
</context>
<context>
    <name>ringside::PromptBar</name>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>En attente des autres.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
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
        <translation>Remplacer l’arbitre</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Its files are read again. The matches that have been played stand.</source>
        <translation>Ses fichiers sont relus. Les matchs déjà joués restent acquis.</translation>
    </message>
</context>
<context>
    <name>ringside::RefereeForm</name>
    <message>
        <source>How it is run</source>
        <translation>Comment il est exécuté</translation>
    </message>
    <message>
        <source>The referee&apos;s f&amp;older:</source>
        <translation>&amp;Dossier de l’arbitre&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ringside::RefereePage</name>
    <message>
        <source>Referee</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Play a &amp;Trial Match…</source>
        <translation>Jouer un &amp;match d’essai…</translation>
    </message>
    <message>
        <source>Choose its folder, and give the command that starts it there: &quot;java -jar referee.jar -p1 {p1} -p2 {p2}&quot;, or &quot;python3 referee.py&quot; with the protocol relay. The manual says how to write one.</source>
        <translation>Choisissez son dossier et la commande qui l’y lance : « java -jar referee.jar -p1 {p1} -p2 {p2} », ou « python3 referee.py » avec le protocole relay. Le manuel explique comment en écrire un.</translation>
    </message>
</context>
<context>
    <name>ringside::RefereePicture</name>
    <message>
        <source>The line being replayed</source>
        <translation>La ligne affichée</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>&amp;Manche suivante</translation>
    </message>
</context>
<context>
    <name>ringside::RegradeDialog</name>
    <message>
        <source>Regrade</source>
        <translation>Réviser la note</translation>
    </message>
    <message>
        <source>A replacement that passes its check earns the grade for passing. No match and no other grade changes.</source>
        <translation>Un bot de remplacement qui réussit le contrôle obtient la note prévue pour cela. Aucun match ni aucune autre note ne change.</translation>
    </message>
    <message>
        <source>&amp;Regrade</source>
        <translation>&amp;Réviser</translation>
    </message>
    <message>
        <source>%1 has the grade %2</source>
        <translation>%1 a la note %2</translation>
    </message>
    <message>
        <source>A replacement &amp;bot:</source>
        <translation>Un &amp;bot de remplacement&#xa0;:</translation>
    </message>
    <message>
        <source>Or a new &amp;grade:</source>
        <translation>Ou une nouvelle &amp;note&#xa0;:</translation>
    </message>
    <message>
        <source>Re&amp;ason:</source>
        <translation>&amp;Motif&#xa0;:</translation>
    </message>
    <message>
        <source>The new grade</source>
        <translation>La nouvelle note</translation>
    </message>
    <message>
        <source>%1 has no grade</source>
        <translation>%1 n’a pas de note</translation>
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
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Reculer d’un pas</translation>
    </message>
    <message>
        <source>Play or pause the replay</source>
        <translation>Lire ou mettre en pause</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avancer d’un pas</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Position dans le match</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Vitesse de lecture</translation>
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
        <translation>Tri et filtrage</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filtre&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Tout &amp;sélectionner</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtrer</translation>
    </message>
    <message>
        <source>No row holds that text.</source>
        <translation>Aucune ligne ne contient ce texte.</translation>
    </message>
</context>
<context>
    <name>ringside::ResultGrid</name>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>A battu %1</translation>
    </message>
    <message>
        <source>Forfeit to %1</source>
        <translation>Forfait contre %1</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>Battu par %1</translation>
    </message>
    <message>
        <source>Drew %1</source>
        <translation>Nul contre %1</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 a perdu</translation>
    </message>
    <message>
        <source>Its share</source>
        <translation>Sa part</translation>
    </message>
    <message>
        <source>Its lead in Elo</source>
        <translation>Son avance Elo</translation>
    </message>
    <message>
        <source>%1 against %2: won %3, drawn %4, lost %5</source>
        <translation>%1 contre %2&#xa0;: gagnés %3, nuls %4, perdus %5</translation>
    </message>
</context>
<context>
    <name>ringside::RpsPicture</name>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
    <message>
        <source>The round being replayed</source>
        <translation>La manche affichée</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Enjeu</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
</context>
<context>
    <name>ringside::RubricDialog</name>
    <message>
        <source>Rubric</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>It changes the grades, and no match</source>
        <translation>Il change les notes, mais aucun match</translation>
    </message>
</context>
<context>
    <name>ringside::RulesPage</name>
    <message>
        <source>Format and rules</source>
        <translation>Format et règles</translation>
    </message>
    <message>
        <source>The defaults are the usual rules of this game.</source>
        <translation>Les valeurs par défaut sont les règles habituelles de ce jeu.</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>&amp;Format&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Load Rules</source>
        <translation>Charger des &amp;règles</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>Depuis un &amp;fichier…</translation>
    </message>
    <message>
        <source>Load Rules</source>
        <translation>Charger des règles</translation>
    </message>
    <message>
        <source>Rules (*.json);;All files (*)</source>
        <translation>Règles (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>%1 holds rules for %2, not %3.</source>
        <translation>%1 contient des règles pour %2, et non pour %3.</translation>
    </message>
    <message>
        <source>These rules name each student&apos;s bot as %1. To use that, go back and type it on the Entrants page.</source>
        <translation>Ces règles désignent %1 comme bot de chaque étudiant. Pour l’utiliser, revenez en arrière et saisissez-le sur la page Participants.</translation>
    </message>
</context>
<context>
    <name>ringside::RulingBar</name>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Grade This One</source>
        <translation>Noter celui-ci</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Admettre</translation>
    </message>
    <message>
        <source>It plays. A finding that rejected it still counts against its grade.</source>
        <translation>Il joue. Un constat qui l’a fait rejeter pèse toujours sur sa note.</translation>
    </message>
    <message>
        <source>Admit and Clear</source>
        <translation>Admettre sans réserve</translation>
    </message>
    <message>
        <source>It plays, and is graded as if nothing had been found.</source>
        <translation>Il joue, et est noté comme si rien n’avait été constaté.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>It does not play, and is graded for submitting.</source>
        <translation>Il ne joue pas, et reçoit la note prévue pour un rendu.</translation>
    </message>
    <message>
        <source>Undo Ruling</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Goes by the check again.</source>
        <translation>Annule la décision&#xa0;: le contrôle fait de nouveau foi.</translation>
    </message>
    <message>
        <source>This student has several bots, and one is graded.</source>
        <translation>Cet étudiant a plusieurs bots, dont un seul est noté.</translation>
    </message>
    <message>
        <source>A guest plays, and gets no grade.</source>
        <translation>Un invité joue, mais n’est pas noté.</translation>
    </message>
    <message>
        <source>The attempt and bot that count</source>
        <translation>La tentative et le bot qui comptent</translation>
    </message>
    <message>
        <source>Grades the file of this name for every student whose bots have the same file names.</source>
        <translation>Note le fichier de ce nom pour tous les étudiants dont les bots ont les mêmes noms de fichier.</translation>
    </message>
    <message numerus="yes">
        <source>Use for All %Ln Student(s)</source>
        <translation>
            <numerusform>Utiliser pour %Ln étudiant</numerusform>
            <numerusform>Utiliser pour les %Ln étudiants</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::RunBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Step &amp;Match</source>
        <translation>&amp;Match suivant</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Arrêt&amp;er</translation>
    </message>
    <message>
        <source>S&amp;eat a Player…</source>
        <translation>Placer un &amp;joueur…</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>Pré&amp;senter</translation>
    </message>
    <message>
        <source>Speed of the run</source>
        <translation>Vitesse du tournoi</translation>
    </message>
    <message>
        <source>Slows the run down for an audience. It never changes a result.</source>
        <translation>Ralentit le tournoi pour le public. Cela ne change jamais un résultat.</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Maximale</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The match ended before %1 could sit down.</source>
        <translation>Le match s’est terminé avant que %1 ait pu prendre place.</translation>
    </message>
</context>
<context>
    <name>ringside::RunStatus</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Building the entrants</source>
        <translation>Compilation des participants</translation>
    </message>
    <message>
        <source>%v of %m built</source>
        <translation>Compilés&#xa0;: %v sur %m</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Arrêt en cours</translation>
    </message>
    <message>
        <source>Making the change</source>
        <translation>Modification en cours</translation>
    </message>
    <message>
        <source>The entrants are not built yet. Press Run.</source>
        <translation>Les participants ne sont pas encore compilés. Cliquez sur Lancer.</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>match %1</translation>
    </message>
    <message>
        <source>(sitting down next: %1)</source>
        <translation>(va prendre place&#xa0;: %1)</translation>
    </message>
    <message>
        <source>on Slurm (tasks: %1 running, %2 waiting)</source>
        <translation>sur Slurm (tâches&#xa0;: %1 en cours, %2 en attente)</translation>
    </message>
    <message>
        <source>Playing %1</source>
        <translation>En cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>Paused in %1</source>
        <translation>En pause&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ready. Press Run.</source>
        <translation>Prêt. Cliquez sur Lancer.</translation>
    </message>
    <message>
        <source>Played up to %1. Run carries on from here.</source>
        <translation>Interrompu (%1). Cliquez sur Lancer pour reprendre.</translation>
    </message>
    <message>
        <source>Too few entrants can play.</source>
        <translation>Trop peu de participants peuvent jouer.</translation>
    </message>
    <message>
        <source>Finished. Seed %1.</source>
        <translation>Terminé. Graine %1.</translation>
    </message>
    <message>
        <source>After %1, %2 leads.</source>
        <translation>Après la %1, %2 est en tête.</translation>
    </message>
    <message>
        <source>After %1, nobody has played enough to win.</source>
        <translation>Après la %1, personne n’a assez joué pour gagner.</translation>
    </message>
    <message>
        <source>Finished, with a tie for first place. Seed %1.</source>
        <translation>Terminé, avec une égalité au premier rang. Graine %1.</translation>
    </message>
    <message>
        <source>Finished: %1 wins. Seed %2.</source>
        <translation>Terminé&#xa0;: %1 gagne. Graine %2.</translation>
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
        <translation>, %1 matchs par seconde, encore %2 environ</translation>
    </message>
    <message>
        <source>Matches: %v of %m</source>
        <translation>Matchs : %v sur %m</translation>
    </message>
    <message>
        <source>(reason for waiting: %1)</source>
        <translation>(motif de l’attente&#xa0;: %1)</translation>
    </message>
</context>
<context>
    <name>ringside::ScoreChart</name>
    <message>
        <source>Scores over the match</source>
        <translation>Scores au fil du match</translation>
    </message>
</context>
<context>
    <name>ringside::SevensPicture</name>
    <message>
        <source>Step T&amp;urn</source>
        <translation>&amp;Tour suivant</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>forfait</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>passe</translation>
    </message>
</context>
<context>
    <name>ringside::StandingsPanel</name>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Semestre</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Tous les semestres</translation>
    </message>
    <message>
        <source>The standings appear once the entrants have been checked.</source>
        <translation>Le classement apparaît une fois les participants contrôlés.</translation>
    </message>
    <message>
        <source>Won their own term: %1</source>
        <translation>Vainqueurs de leur semestre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ringside::StartPage</name>
    <message>
        <source>Recent tournaments</source>
        <translation>Tournois récents</translation>
    </message>
    <message>
        <source>Ringside</source>
        <translation>Ringside</translation>
    </message>
    <message>
        <source>Tournaments for game-playing programs. Drop a folder of bots here to start one.</source>
        <translation>Des tournois pour programmes de jeu. Déposez ici un dossier de bots pour en créer un.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nouveau tournoi</translation>
    </message>
    <message>
        <source>From a folder of bots, or your course system&apos;s download.</source>
        <translation>À partir d’un dossier de bots ou de l’archive de votre plateforme de cours.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Carry on with a tournament, or look at its results.</source>
        <translation>Reprendre un tournoi, ou consulter ses résultats.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Your tournaments will be listed here.</source>
        <translation>Vos tournois apparaîtront ici.</translation>
    </message>
    <message>
        <source>Writing a bot</source>
        <translation>Écrire un bot</translation>
    </message>
    <message>
        <source>New bot</source>
        <translation>Nouveau bot</translation>
    </message>
    <message>
        <source>A working starter, in any of six languages.</source>
        <translation>Un modèle qui fonctionne, dans l’un de six langages.</translation>
    </message>
    <message>
        <source>Play one match</source>
        <translation>Jouer un match</translation>
    </message>
    <message>
        <source>See what your bot does, and why it crashes.</source>
        <translation>Voir ce que fait votre bot, et pourquoi il plante.</translation>
    </message>
</context>
<context>
    <name>ringside::SummaryPage</name>
    <message>
        <source>Ringside tournaments (*.ringside)</source>
        <translation>Tournois Ringside (*.ringside)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>The file holds the bots and every move. Results are saved as they come.</source>
        <translation>Le fichier contient les bots et tous les coups. Les résultats sont enregistrés au fur et à mesure.</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>&amp;Fichier&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>The seed decides all chance. The same seed gives the same tournament again.</source>
        <translation>La graine détermine tout le hasard. La même graine redonne le même tournoi.</translation>
    </message>
    <message>
        <source>Game: %1
Format: %2
Entrants who play: %3
Matches: %4</source>
        <translation>Jeu&#xa0;: %1
Format&#xa0;: %2
Participants qui jouent&#xa0;: %3
Matchs&#xa0;: %4</translation>
    </message>
    <message>
        <source>Matches for each entrant, on average: %1. With so few, luck decides much of the ranking, and another seed may give another winner.</source>
        <translation>Matchs par participant, en moyenne&#xa0;: %1. Avec si peu de matchs, la chance pèse lourd dans le classement, et une autre graine peut donner un autre vainqueur.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1.</source>
        <translation>La graine doit être un entier de 0 à %1.</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>Donnez un nom au fichier.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) set aside. The Entrants page lists them, with the reasons.</source>
        <translation>
            <numerusform>%Ln fichier mis de côté. La page Participants l’indique, avec le motif.</numerusform>
            <numerusform>%Ln fichiers mis de côté. La page Participants les indique, avec les motifs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) to check. They are listed again before play begins.</source>
        <translation>
            <numerusform>%Ln point à vérifier. Il sera rappelé avant le début du jeu.</numerusform>
            <numerusform>%Ln points à vérifier. Ils seront rappelés avant le début du jeu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::Text</name>
    <message>
        <source>answered &quot;%1&quot;</source>
        <translation>a répondu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>it could play only %1</source>
        <translation>il ne pouvait jouer que %1</translation>
    </message>
    <message>
        <source>A person, with no time limit</source>
        <translation>Une personne, sans limite de temps</translation>
    </message>
    <message>
        <source>Only a whole program can play under a referee.</source>
        <translation>Seul un programme complet peut jouer avec un arbitre.</translation>
    </message>
    <message>
        <source>%1 has no built-in player &quot;%2&quot;. %3</source>
        <translation>%1 n’a pas de joueur intégré «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>look for a loop that never ends</source>
        <translation>cherchez une boucle sans fin</translation>
    </message>
    <message>
        <source>[after its last move: %1]</source>
        <translation>[après son dernier coup&#xa0;: %1]</translation>
    </message>
    <message>
        <source>%1 is played by a person, and there is none to ask here.</source>
        <translation>%1 est joué par une personne, et il n’y a personne à interroger ici.</translation>
    </message>
    <message>
        <source>%1 is out, with a score of %2. The others play on.</source>
        <translation>%1 est éliminé, avec un score de %2. Les autres continuent.</translation>
    </message>
    <message>
        <source>answered &quot;start&quot; with &quot;%1&quot;</source>
        <translation>a répondu «&#xa0;%1&#xa0;» à «&#xa0;start&#xa0;»</translation>
    </message>
    <message>
        <source>it must say &quot;ready&quot;, and print anything else to standard error</source>
        <translation>il doit dire «&#xa0;ready&#xa0;», et écrire tout le reste sur la sortie d’erreur</translation>
    </message>
    <message>
        <source>said &quot;%1&quot; without being asked</source>
        <translation>a dit «&#xa0;%1&#xa0;» sans être interrogé</translation>
    </message>
    <message>
        <source>it must answer with one line, and print anything else to standard error</source>
        <translation>il doit répondre en une ligne, et écrire tout le reste sur la sortie d’erreur</translation>
    </message>
    <message>
        <source>is the output flushed?</source>
        <translation>le tampon de sortie est-il vidé&#xa0;?</translation>
    </message>
    <message>
        <source>left move.txt empty</source>
        <translation>a laissé move.txt vide</translation>
    </message>
    <message>
        <source>wrote no move.txt</source>
        <translation>n’a pas écrit move.txt</translation>
    </message>
    <message>
        <source>is the file closed?</source>
        <translation>le fichier est-il fermé&#xa0;?</translation>
    </message>
    <message>
        <source>its member %1: %2</source>
        <translation>son membre %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 on line %3.</source>
        <translation>%1 n’est pas du JSON valide&#xa0;: %2 à la ligne %3.</translation>
    </message>
    <message>
        <source>%1 must hold one JSON object, in braces.</source>
        <translation>%1 doit contenir un seul objet JSON, entre accolades.</translation>
    </message>
    <message>
        <source>The stored moves of this match are damaged.</source>
        <translation>Les coups enregistrés de ce match sont endommagés.</translation>
    </message>
    <message>
        <source>A stored result cannot be read.</source>
        <translation>Un résultat enregistré est illisible.</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 attend un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>%1=%2 is out of range (%3 to %4). The nearest valid value is %5.</source>
        <translation>%1=%2 est hors limites (de %3 à %4). La valeur valide la plus proche est %5.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. %3</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. %2</source>
        <translation>Il n’y a pas de paramètre «&#xa0;%1&#xa0;» ici. %2</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Tentative %1</translation>
    </message>
    <message>
        <source>marked late</source>
        <translation>marqué en retard</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Plantage</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Temps dépassé</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>Coup illégal</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Mémoire épuisée</translation>
    </message>
    <message>
        <source>Answer too long</source>
        <translation>Réponse trop longue</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principale</translation>
    </message>
    <message>
        <source>Winners&apos; bracket</source>
        <translation>Tableau des gagnants</translation>
    </message>
    <message>
        <source>Losers&apos; bracket</source>
        <translation>Tableau des perdants</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Forfait</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Match rejoué</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejeté</translation>
    </message>
    <message>
        <source>Admitted</source>
        <translation>Admis</translation>
    </message>
    <message>
        <source>Admitted and cleared</source>
        <translation>Admis sans réserve</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a word that Ringside knows.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mot connu de Ringside.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;? The choices are: %2.</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;? Choix possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A quote is not closed in: %1</source>
        <translation>Un guillemet n’est pas fermé dans&#xa0;: %1</translation>
    </message>
    <message>
        <source>(reason withheld)</source>
        <translation>(motif masqué)</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 dépasse la limite de %2 Mio.</translation>
    </message>
    <message>
        <source>This tournament has no students.</source>
        <translation>Ce tournoi ne compte aucun étudiant.</translation>
    </message>
    <message>
        <source>The rubric goes by the expected grade. Work out the odds first.</source>
        <translation>Le barème repose sur la note espérée. Calculez d’abord les chances.</translation>
    </message>
    <message>
        <source>The grades are not final until the graded tiers have been played.</source>
        <translation>Les notes sont provisoires tant que les tours notés n’ont pas été joués.</translation>
    </message>
    <message>
        <source>%1 has a quote on line %2 that is never closed.</source>
        <translation>%1 contient à la ligne %2 un guillemet jamais fermé.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. %3</source>
        <translation>%1 n’a pas de colonne «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>%1 has %2 columns called &quot;%3&quot;. Give one&apos;s whole heading, such as &quot;%4&quot;.</source>
        <translation>%1 a %2 colonnes nommées «&#xa0;%3&#xa0;». Indiquez l’en-tête complet de l’une d’elles, par exemple «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; says who each student is, and cannot take the grades.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» identifie les étudiants et ne peut pas recevoir les notes.</translation>
    </message>
    <message>
        <source>Canvas ignores the column &quot;%1&quot; on upload. Choose an assignment&apos;s, with no &quot;Final Score&quot; in its title.</source>
        <translation>Canvas ignore la colonne «&#xa0;%1&#xa0;» à l’import. Choisissez celle d’un devoir, sans «&#xa0;Final Score&#xa0;» dans son titre.</translation>
    </message>
    <message>
        <source>%1, on line %2</source>
        <translation>%1, à la ligne %2</translation>
    </message>
    <message>
        <source>Check the scale: the column is out of %1, and the highest grade is %2.</source>
        <translation>Vérifiez le barème&#xa0;: la colonne est sur %1, et la meilleure note est %2.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has more cells than its header, so its columns are not sure. Put quotes round the cell that holds the separator.</source>
        <translation>La ligne %1 de %2 a plus de cellules que l’en-tête&#xa0;: ses colonnes sont donc incertaines. Mettez entre guillemets la cellule qui contient le séparateur.</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3</source>
        <translation>%1&#xa0;: %2 devient %3</translation>
    </message>
    <message>
        <source>%1: given %2</source>
        <translation>%1&#xa0;: reçoit %2</translation>
    </message>
    <message>
        <source>%1 of %2 grades go into &quot;%3&quot;, matched on &quot;%4&quot;.</source>
        <translation>Notes reportées dans «&#xa0;%3&#xa0;»&#xa0;: %1 sur %2, d’après la colonne «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>Submitted, but not in the gradebook (%1):</source>
        <translation>Avec un rendu, mais absents du carnet de notes (%1)&#xa0;:</translation>
    </message>
    <message>
        <source>In the gradebook, but did not submit (%1):</source>
        <translation>Dans le carnet de notes, mais sans rendu (%1)&#xa0;:</translation>
    </message>
    <message>
        <source>Cells that were filled already (%1):</source>
        <translation>Cellules déjà remplies (%1)&#xa0;:</translation>
    </message>
    <message>
        <source>Tier %1: a bye, which counts as a win.</source>
        <translation>Tour %1&#xa0;: exempt, ce qui compte comme une victoire.</translation>
    </message>
    <message>
        <source>Tier %1: beat %2 in match %3</source>
        <translation>Tour %1&#xa0;: a battu %2 au match %3</translation>
    </message>
    <message>
        <source>Tier %1: lost to %2 in match %3</source>
        <translation>Tour %1&#xa0;: a perdu contre %2 au match %3</translation>
    </message>
    <message>
        <source>, on a coin toss, which is graded as a win.</source>
        <translation>, à pile ou face, ce qui est noté comme une victoire.</translation>
    </message>
    <message>
        <source>, on a coin toss.</source>
        <translation>, à pile ou face.</translation>
    </message>
    <message>
        <source>, by forfeit.</source>
        <translation>, par forfait.</translation>
    </message>
    <message>
        <source>Submitted, but the bot did not pass its check (%1).</source>
        <translation>Rendu, mais le bot a échoué au contrôle (%1).</translation>
    </message>
    <message>
        <source>Submitted only after the deadline.</source>
        <translation>Rendu seulement après la date limite.</translation>
    </message>
    <message>
        <source>Submitted, but the organiser rejected the bot.</source>
        <translation>Rendu, mais l’organisateur a rejeté le bot.</translation>
    </message>
    <message>
        <source>It was allowed to play, but the finding stands.</source>
        <translation>Il a été autorisé à jouer, mais le constat demeure.</translation>
    </message>
    <message>
        <source>Not final: the rubric goes by the expected grade, and the odds are still to be worked out.</source>
        <translation>Provisoire&#xa0;: le barème repose sur la note espérée, et les chances restent à calculer.</translation>
    </message>
    <message numerus="yes">
        <source>The mean grade over %n run(s) of the tournament. In the one that was played it earned %1: %2</source>
        <translation>
            <numerusform>Note moyenne sur %n simulation du tournoi. Dans celui qui a été joué, il a obtenu %1&#xa0;: %2</numerusform>
            <numerusform>Note moyenne sur %n simulations du tournoi. Dans celui qui a été joué, il a obtenu %1&#xa0;: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot builds and passes its check.</source>
        <translation>Le bot compile et réussit le contrôle.</translation>
    </message>
    <message>
        <source>The bot builds, and the organiser cleared its findings (%1).</source>
        <translation>Le bot compile, et l’organisateur a levé ses constats (%1).</translation>
    </message>
    <message>
        <source>Not final: tier %1 is still to be played.</source>
        <translation>Provisoire&#xa0;: le tour %1 reste à jouer.</translation>
    </message>
    <message>
        <source>Set by the organiser: %1</source>
        <translation>Fixée par l’organisateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>A replacement bot builds and passes its check: %1</source>
        <translation>Un bot de remplacement compile et réussit le contrôle&#xa0;: %1</translation>
    </message>
    <message>
        <source>There are no grades until the entrants have been checked. Resume the tournament first.</source>
        <translation>Il n’y a pas de notes tant que les participants n’ont pas été contrôlés. Reprenez d’abord le tournoi.</translation>
    </message>
    <message>
        <source>%1 students are called &quot;%2&quot;. Give the id of one, or the name of their bot.</source>
        <translation>%1 étudiants s’appellent «&#xa0;%2&#xa0;». Indiquez l’identifiant de l’un d’eux, ou le nom de son bot.</translation>
    </message>
    <message>
        <source>No student is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Aucun étudiant ne s’appelle «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>That student is no longer in this tournament.</source>
        <translation>Cet étudiant ne fait plus partie de ce tournoi.</translation>
    </message>
    <message>
        <source>Play has begun in %1, so its entrants stay as they are. A regrade can change a student&apos;s grade.</source>
        <translation>Les matchs de %1 ont commencé&#xa0;: ses participants ne changent plus. Une révision peut modifier la note d’un étudiant.</translation>
    </message>
    <message>
        <source>A regrade needs a replacement bot or a grade.</source>
        <translation>Une révision demande un bot de remplacement ou une note.</translation>
    </message>
    <message>
        <source>A regrade needs a reason, which is kept with it.</source>
        <translation>Une révision demande un motif, qui est conservé avec elle.</translation>
    </message>
    <message>
        <source>The replacement passes its check.</source>
        <translation>Le bot de remplacement réussit le contrôle.</translation>
    </message>
    <message>
        <source>The replacement does not pass its check.</source>
        <translation>Le bot de remplacement échoue au contrôle.</translation>
    </message>
    <message>
        <source>%1 keeps the grade %2.</source>
        <translation>%1 garde la note %2.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1 passe de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 is a workbook. Save it as CSV, or download the gradebook again as CSV.</source>
        <translation>%1 est un classeur. Enregistrez-le en CSV, ou téléchargez de nouveau le carnet de notes en CSV.</translation>
    </message>
    <message>
        <source>%1 is not a text file in UTF-8, UTF-16 or a Windows code page.</source>
        <translation>%1 n’est pas un fichier texte en UTF-8, en UTF-16 ou dans une page de code Windows.</translation>
    </message>
    <message>
        <source>A part of Ringside is missing: %1. Build or install it again.</source>
        <translation>Il manque un composant de Ringside&#xa0;: %1. Recompilez-le ou réinstallez-le.</translation>
    </message>
    <message>
        <source>exited with status %1</source>
        <translation>s’est terminé avec le code %1</translation>
    </message>
    <message>
        <source>It builds, but fails before its first move: %1.</source>
        <translation>Il compile, mais échoue avant son premier coup&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The build did not finish in time.</source>
        <translation>La compilation ne s’est pas terminée à temps.</translation>
    </message>
    <message>
        <source>The compiler was stopped: %1.</source>
        <translation>Le compilateur a été arrêté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 was built when it entered, and cannot be built now. It has lost nothing by this.
%2</source>
        <translation>%1 compilait à son inscription, mais ne compile plus. Il n’en est pas pénalisé.
%2</translation>
    </message>
    <message>
        <source>It was handed in at %1, after the deadline of %2.</source>
        <translation>Il a été rendu le %1, après la date limite du %2.</translation>
    </message>
    <message>
        <source>Attempt %1 is used. The latest was handed in at %2, after the deadline, and is left out.</source>
        <translation>La tentative %1 est retenue. La dernière, rendue le %2, après la date limite, est écartée.</translation>
    </message>
    <message>
        <source>Canvas marks it LATE by its own due date, and gives no time to hold against the deadline. It plays unless it is rejected.</source>
        <translation>Canvas le marque LATE d’après sa propre échéance, et ne donne aucune heure à comparer à la date limite. Il joue, sauf s’il est rejeté.</translation>
    </message>
    <message>
        <source>The deadline leaves out none of the submissions that have no time (%1). Canvas gives only LATE, and Moodle and plain folders no time at all.</source>
        <translation>La date limite n’écarte aucun des rendus non horodatés (%1). Canvas n’indique que LATE&#xa0;; Moodle et les simples dossiers ne donnent aucune heure.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>et d’autres</translation>
    </message>
    <message>
        <source>Apart from names, comments and spacing, it has the same source as: %1. Short bots can be alike by chance.</source>
        <translation>Aux noms, commentaires et espaces près, il a la même source que&#xa0;: %1. Des bots courts peuvent se ressembler par hasard.</translation>
    </message>
    <message>
        <source>%1:%2 defines the function %3, which every player shares.</source>
        <translation>%1:%2 définit la fonction %3, commune à tous les joueurs.</translation>
    </message>
    <message>
        <source>In the course&apos;s own runner that could change other players&apos; results. Give yours another name.</source>
        <translation>Dans le lanceur du cours, cela pourrait changer les résultats des autres joueurs. Donnez un autre nom à la vôtre.</translation>
    </message>
    <message>
        <source>In a trial match against itself: %1</source>
        <translation>Dans un match d’essai contre lui-même&#xa0;: %1</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Il a affiché&#xa0;:</translation>
    </message>
    <message>
        <source>In a trial match of %1 against builtin:%2: %3</source>
        <translation>Dans un match d’essai (%1) contre builtin:%2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The position, as input.txt:</source>
        <translation>La position, sous forme d’input.txt&#xa0;:</translation>
    </message>
    <message>
        <source>It was asked: %1</source>
        <translation>Question posée&#xa0;: %1</translation>
    </message>
    <message>
        <source>It says &quot;ready reusable&quot;, but does not play a second match as it did the first. It gets a new process for each, which is slower. Reset everything at &quot;start&quot;, and take the seed from that line.</source>
        <translation>Il dit «&#xa0;ready reusable&#xa0;», mais ne joue pas un second match comme le premier. Il reçoit donc un nouveau processus à chaque match, ce qui est plus lent. Réinitialisez tout à «&#xa0;start&#xa0;», et prenez la graine sur cette ligne.</translation>
    </message>
    <message>
        <source>Given the same seed and the same opponent twice, it made different moves, so its matches cannot be played again. Take its random numbers from the seed that it is given, and let nothing depend on the clock.</source>
        <translation>Avec deux fois la même graine et le même adversaire, il a joué des coups différents&#xa0;: ses matchs ne peuvent donc pas être rejoués. Tirez ses nombres aléatoires de la graine qu’il reçoit, et ne faites rien dépendre de l’horloge.</translation>
    </message>
    <message>
        <source>Its moves change with the seed, and never with what either side has played. Let the histories decide some of them.</source>
        <translation>Ses coups changent avec la graine, mais jamais avec ce qui a été joué de part et d’autre. Faites-en dépendre certains des historiques.</translation>
    </message>
    <message>
        <source>%1 does not build, so it cannot play. A regrade can change its student&apos;s grade.</source>
        <translation>%1 ne compile pas et ne peut donc pas jouer. Une révision peut modifier la note de son étudiant.</translation>
    </message>
    <message>
        <source>%1 is no student&apos;s work.</source>
        <translation>%1 n’est le travail d’aucun étudiant.</translation>
    </message>
    <message>
        <source>A voter needs exactly three bots: voter:A,B,C.</source>
        <translation>Un jury demande exactement trois bots&#xa0;: voter:A,B,C.</translation>
    </message>
    <message>
        <source>%1 has no function &quot;%2&quot;.</source>
        <translation>%1 n’a pas de fonction «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 holds %2 bots, and one is needed here.</source>
        <translation>%1 contient %2 bots, alors qu’il en faut un seul ici.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Le fichier ou dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>You may not read %1.</source>
        <translation>Vous n’avez pas le droit de lire %1.</translation>
    </message>
    <message>
        <source>No bots were found in %1: it holds no source file or program that Ringside can run.</source>
        <translation>Aucun bot trouvé dans %1&#xa0;: il ne contient ni fichier source ni programme que Ringside puisse exécuter.</translation>
    </message>
    <message>
        <source>%1 lists no submissions.</source>
        <translation>%1 ne mentionne aucun rendu.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2 on line %3.</source>
        <translation>Impossible de lire %1&#xa0;: %2 à la ligne %3.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 entries.</source>
        <translation>%1 dépasse la limite de %2 entrées.</translation>
    </message>
    <message>
        <source>%1 is encrypted. It is needed without a password.</source>
        <translation>%1 est chiffré. Il faut le fournir sans mot de passe.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged (%2). It is needed again, whole.</source>
        <translation>%1 est tronqué ou endommagé (%2). Il faut le fournir de nouveau, en entier.</translation>
    </message>
    <message>
        <source>it has no end</source>
        <translation>la fin est manquante</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MiB.</source>
        <translation>Une fois décompressé, %1 dépasse la limite de %2 Mio.</translation>
    </message>
    <message>
        <source>%1 is a path that leaves its archive.</source>
        <translation>%1 est un chemin qui sort de son archive.</translation>
    </message>
    <message>
        <source>%2 is more than the limit of %1 folders deep.</source>
        <translation>%2 dépasse la limite de %1 niveaux de dossiers.</translation>
    </message>
    <message>
        <source>%1 is a link, or another thing that is not a file.</source>
        <translation>%1 est un lien, ou un autre élément qui n’est pas un fichier.</translation>
    </message>
    <message>
        <source>%2 is larger than the limit of %1 MiB.</source>
        <translation>%2 dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>%1 is damaged in its archive.</source>
        <translation>%1 est endommagé dans son archive.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 archives inside one another.</source>
        <translation>%1 dépasse la limite de %2 archives imbriquées.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 MiB or %3 files for one bot.</source>
        <translation>%1 dépasse la limite de %2 Mio ou de %3 fichiers par bot.</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>Il y en a d’autres.</translation>
    </message>
    <message>
        <source>no bot</source>
        <translation>aucun bot</translation>
    </message>
    <message>
        <source>More than %1 files or %2 GiB were searched for bots, up to %3. Choose the bots&apos; own folder.</source>
        <translation>La recherche de bots a parcouru plus de %1 fichiers ou de %2 Gio, jusqu’à %3. Choisissez le dossier même des bots.</translation>
    </message>
    <message>
        <source>new_player() must return a player with a play_function and a choose_function.</source>
        <translation>new_player() doit renvoyer un joueur doté d’une play_function et d’une choose_function.</translation>
    </message>
    <message>
        <source>%1 is a tournament of %2, not of %3.</source>
        <translation>%1 est un tournoi de %2, et non de %3.</translation>
    </message>
    <message>
        <source>%1 has not been played to its end, so its best are not known.</source>
        <translation>%1 n’a pas été joué jusqu’au bout&#xa0;: on ne connaît donc pas ses meilleurs participants.</translation>
    </message>
    <message>
        <source>No player was found. The file needs a function rps player_ID(int round, rps *myhist, rps *opphist), and may name it with register_player(player_ID, &quot;ID&quot;);</source>
        <translation>Aucun joueur trouvé. Le fichier doit contenir une fonction rps player_ID(int round, rps *myhist, rps *opphist), et peut la nommer avec register_player(player_ID, &quot;ID&quot;);</translation>
    </message>
    <message>
        <source>No class has a method public static void main(String[] args).</source>
        <translation>Aucune classe n’a de méthode public static void main(String[] args).</translation>
    </message>
    <message>
        <source>%1 is a native Windows program. Please hand in its source.</source>
        <translation>%1 est un programme Windows natif. Veuillez rendre sa source.</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; must be text in quotes.</source>
        <translation>Dans bot.json, «&#xa0;%1&#xa0;» doit être un texte entre guillemets.</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; must be a list of arguments, such as [&quot;python3&quot;, &quot;bot.py&quot;].</source>
        <translation>Dans bot.json, «&#xa0;%1&#xa0;» doit être une liste d’arguments, par exemple [&quot;python3&quot;, &quot;bot.py&quot;].</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; leaves the bot&apos;s folder.</source>
        <translation>Dans bot.json, «&#xa0;%1&#xa0;» sort du dossier du bot.</translation>
    </message>
    <message>
        <source>In bot.json, there is no interface &quot;%1&quot;. %2</source>
        <translation>Dans bot.json, l’interface «&#xa0;%1&#xa0;» n’existe pas. %2</translation>
    </message>
    <message>
        <source>bot.json runs %1, and the bot has no such file.</source>
        <translation>bot.json lance %1, mais le bot n’a pas ce fichier.</translation>
    </message>
    <message>
        <source>It is not clear which program to start. Give bot.json a &quot;run&quot; command.</source>
        <translation>Impossible de savoir quel programme lancer. Ajoutez une commande «&#xa0;run&#xa0;» à bot.json.</translation>
    </message>
    <message>
        <source>%1 cannot be played through files.</source>
        <translation>%1 ne peut pas se jouer par fichiers.</translation>
    </message>
    <message>
        <source>Its member %1: %2</source>
        <translation>Son membre %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A voter needs three bots.</source>
        <translation>Un jury demande trois bots.</translation>
    </message>
    <message>
        <source>It looks like one for %1: choose that game.</source>
        <translation>Il semble conçu pour %1&#xa0;: choisissez ce jeu.</translation>
    </message>
    <message>
        <source>%1 is not a bot that Ringside can run in %2.</source>
        <translation>%1 n’est pas un bot que Ringside peut exécuter pour %2.</translation>
    </message>
    <message>
        <source>It holds no files.</source>
        <translation>Il ne contient aucun fichier.</translation>
    </message>
    <message>
        <source>No bot for %1 was found among its files: %2.</source>
        <translation>Aucun bot pour %1 n’a été trouvé parmi ses fichiers&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Not all that was handed in could be taken.</source>
        <translation>Une partie du rendu n’a pas pu être prise en compte.</translation>
    </message>
    <message>
        <source>This bot needs %1, which is not installed. Install the package %2.</source>
        <translation>Ce bot nécessite %1, qui n’est pas installé. Installez le paquet %2.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>The referee&apos;s files cannot all be taken. %1</source>
        <translation>Certains fichiers de l’arbitre ne peuvent pas être pris en compte. %1</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>The referee needs %1, which is not installed. Install the package %2.</source>
        <translation>L’arbitre nécessite %1, qui n’est pas installé. Installez le paquet %2.</translation>
    </message>
    <message>
        <source>No bot was found. The file needs a function int NAME(void) that returns its move.</source>
        <translation>Aucun bot trouvé. Le fichier doit contenir une fonction int NAME(void) qui renvoie son coup.</translation>
    </message>
    <message>
        <source>There are no starter bots for a game that Ringside does not know.</source>
        <translation>Il n’y a pas de modèle de bot pour un jeu inconnu de Ringside.</translation>
    </message>
    <message>
        <source>There is no starter in &quot;%1&quot;. %2</source>
        <translation>Il n’y a pas de modèle en «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>%1 already exists, and Ringside never replaces a file. Choose another name.</source>
        <translation>%1 existe déjà, et Ringside ne remplace jamais un fichier. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 cannot be created: %2.</source>
        <translation>Impossible de créer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Double elimination</source>
        <translation>Double élimination</translation>
    </message>
    <message>
        <source>Each tier is paired at random. One loss moves an entrant to the losers&apos; bracket, and a second puts it out.</source>
        <translation>Chaque tour est apparié au hasard. Une défaite envoie un participant dans le tableau des perdants, et une seconde l’élimine.</translation>
    </message>
    <message>
        <source>Replays of a draw</source>
        <translation>Nuls rejoués</translation>
    </message>
    <message>
        <source>How often a drawn match is played again before a coin decides.</source>
        <translation>Combien de fois un match nul est rejoué avant de trancher à pile ou face.</translation>
    </message>
    <message>
        <source>Second final</source>
        <translation>Seconde finale</translation>
    </message>
    <message>
        <source>A win by the finalist from the losers&apos; bracket forces a second final.</source>
        <translation>Une victoire du finaliste issu du tableau des perdants impose une seconde finale.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Invaincu</translation>
    </message>
    <message>
        <source>One loss</source>
        <translation>Une défaite</translation>
    </message>
    <message>
        <source>Finalist</source>
        <translation>Finaliste</translation>
    </message>
    <message>
        <source>Out in tier %1</source>
        <translation>Sorti : tour %1</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>tour %1</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>manche %1</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation>Le format «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>The format %1 cannot seat %2. These can: %3.</source>
        <translation>Le format %1 ne convient pas à %2. Formats possibles&#xa0;: %3.</translation>
    </message>
    <message>
        <source>sprt needs two Elo differences from -1000 to 1000, the lower first, such as 0,20; not &quot;%1&quot;.</source>
        <translation>sprt attend deux écarts Elo de -1000 à 1000, le plus petit en premier, par exemple 0,20&#xa0;; et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>Challenger</translation>
    </message>
    <message>
        <source>Its lead is more than %1 Elo</source>
        <translation>Son avance dépasse %1 Elo</translation>
    </message>
    <message>
        <source>Its lead is less than %1 Elo</source>
        <translation>Son avance est inférieure à %1 Elo</translation>
    </message>
    <message>
        <source>Not decided yet</source>
        <translation>Pas encore tranché</translation>
    </message>
    <message>
        <source>Not decided, for want of repeats</source>
        <translation>Non tranché, faute de répétitions</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>The first entrant meets each of the others. It answers: is my new version better?</source>
        <translation>Le premier participant rencontre chacun des autres. Pour savoir si votre nouvelle version est meilleure.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Répétitions</translation>
    </message>
    <message>
        <source>How often it meets each of them, at most.</source>
        <translation>Combien de fois, au plus, il rencontre chacun d’eux.</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>Arrêt anticipé</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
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
        <translation>Prob. meilleur</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Provisoire</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Each round seats neighbours on the ladder together. Entrants can come, go and change between rounds.</source>
        <translation>Chaque manche réunit les voisins sur l’échelle. Les participants peuvent arriver, partir et changer entre les manches.</translation>
    </message>
    <message>
        <source>Rounds to play now</source>
        <translation>Manches à jouer</translation>
    </message>
    <message>
        <source>More can be played at any time.</source>
        <translation>D’autres peuvent être jouées à tout moment.</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Taille des tables</translation>
    </message>
    <message>
        <source>The last tables may be smaller, so that everyone plays.</source>
        <translation>Les dernières tables peuvent être plus petites, pour que tout le monde joue.</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Donnes</translation>
    </message>
    <message>
        <source>The matches at each table in a round.</source>
        <translation>Le nombre de matchs par table dans une manche.</translation>
    </message>
    <message>
        <source>Rotate each deal</source>
        <translation>Faire tourner les donnes</translation>
    </message>
    <message>
        <source>Each deal is played again until everyone has held every hand.</source>
        <translation>Chaque donne est rejouée jusqu’à ce que chacun ait eu chaque main.</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Classer par</translation>
    </message>
    <message>
        <source>ratio: wins over matches. expected: wins over those that chance would give.</source>
        <translation>ratio&#xa0;: victoires sur matchs joués. expected&#xa0;: victoires sur celles que donnerait le hasard.</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>ladder: neighbours meet. random: anyone may.</source>
        <translation>ladder&#xa0;: les voisins se rencontrent. random&#xa0;: tout le monde peut se rencontrer.</translation>
    </message>
    <message>
        <source>A new version</source>
        <translation>Nouvelle version</translation>
    </message>
    <message>
        <source>Whether it keeps its entrant&apos;s record.</source>
        <translation>Indique si elle conserve les résultats de son participant.</translation>
    </message>
    <message>
        <source>Matches to qualify</source>
        <translation>Matchs requis</translation>
    </message>
    <message>
        <source>One with fewer is provisional, and cannot win.</source>
        <translation>En deçà, un participant est provisoire et ne peut pas gagner.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Ratio</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Espérés</translation>
    </message>
    <message>
        <source>Won ÷ chance</source>
        <translation>Gagnés ÷ hasard</translation>
    </message>
    <message>
        <source>One table</source>
        <translation>Table unique</translation>
    </message>
    <message>
        <source>Everyone plays at the same table. The standings go by mean rank.</source>
        <translation>Tout le monde joue à la même table. Le classement suit le rang moyen.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>The seats rotate from one to the next.</source>
        <translation>Les places tournent d’un match à l’autre.</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Rang moyen</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répétition</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <translation>répétition %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>This format needs two entrants at a table, with all their copies.</source>
        <translation>Ce format demande deux participants à une table, avec toutes leurs copies.</translation>
    </message>
    <message>
        <source>The entrants in each match, if there are that many.</source>
        <translation>Le nombre de participants par match, s’il y en a assez.</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Toutes rondes</translation>
    </message>
    <message>
        <source>Everyone meets everyone. With enough repeats, it is the best evidence of who is best.</source>
        <translation>Chacun rencontre tous les autres. Avec assez de répétitions, c’est le plus sûr moyen de connaître le meilleur.</translation>
    </message>
    <message>
        <source>How often each pair meets. The seats alternate.</source>
        <translation>Combien de fois chaque paire se rencontre. Les places alternent.</translation>
    </message>
    <message>
        <source>Match %1 does not fit the schedule.</source>
        <translation>Le match %1 ne correspond pas au calendrier.</translation>
    </message>
    <message>
        <source>A change after match %1 does not fit the schedule.</source>
        <translation>Une modification après le match %1 ne correspond pas au calendrier.</translation>
    </message>
    <message>
        <source>Single elimination</source>
        <translation>Élimination directe</translation>
    </message>
    <message>
        <source>Seeded double elimination</source>
        <translation>Double élimination avec têtes de série</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. One loss puts an entrant out.</source>
        <translation>Un tableau fixe, où les meilleures têtes de série se rencontrent en dernier. Une défaite est éliminatoire.</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. Two losses put an entrant out.</source>
        <translation>Un tableau fixe, où les meilleures têtes de série se rencontrent en dernier. Deux défaites sont éliminatoires.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Têtes de série</translation>
    </message>
    <message>
        <source>entry: the first entrant is the top seed. rating: a round robin is played first.</source>
        <translation>entry&#xa0;: le premier inscrit est la première tête de série. rating&#xa0;: un toutes rondes est joué d’abord.</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Système suisse</translation>
    </message>
    <message>
        <source>Everyone plays every round, against someone with a like score whom they have not met, if there is one.</source>
        <translation>Chacun joue à chaque manche, si possible contre un adversaire de score voisin qu’il n’a pas encore rencontré.</translation>
    </message>
    <message>
        <source>Swiss rounds</source>
        <translation>Manches (suisse)</translation>
    </message>
    <message>
        <source>0: as many as a knockout would need.</source>
        <translation>0&#xa0;: autant qu’en demanderait une élimination directe.</translation>
    </message>
    <message>
        <source>%1 entrants can be paired for at most %2 Swiss rounds, not %3. For more, use round-robin with repeats.</source>
        <translation>%1 participants peuvent être appariés pour %2 manches au plus en système suisse, et non %3. Au-delà, utilisez round-robin avec repeats.</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>Buchholz</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;.</source>
        <translation>Le jeu «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>The stored moves of this match do not fit the rules of its game.</source>
        <translation>Les coups enregistrés de ce match ne respectent pas les règles de son jeu.</translation>
    </message>
    <message>
        <source>Nobody can join a match of this game once it has begun.</source>
        <translation>À ce jeu, personne ne peut rejoindre un match commencé.</translation>
    </message>
    <message>
        <source>Always plays, and chooses high</source>
        <translation>Joue toujours, et choisit haut</translation>
    </message>
    <message>
        <source>Always plays, and chooses low</source>
        <translation>Joue toujours, et choisit bas</translation>
    </message>
    <message>
        <source>Never plays</source>
        <translation>Ne joue jamais</translation>
    </message>
    <message>
        <source>Plays 15 or less, and 86 or more</source>
        <translation>Joue avec 15 ou moins, et avec 86 ou plus</translation>
    </message>
    <message>
        <source>Weighs its number against who is playing and who is still to decide</source>
        <translation>Évalue son nombre selon ceux qui jouent et ceux qui doivent encore décider</translation>
    </message>
    <message>
        <source>Plays when its expected gain beats passing</source>
        <translation>Joue quand son gain espéré vaut mieux que passer</translation>
    </message>
    <message>
        <source>High/Low</source>
        <translation>Haut/Bas</translation>
    </message>
    <message>
        <source>Round a table, each gets a number and may pay to play. The highest and the lowest share the budget.</source>
        <translation>Autour d’une table, chacun reçoit un nombre et peut payer pour jouer. Le plus haut et le plus bas se partagent la cagnotte.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>The games in one match.</source>
        <translation>Le nombre de parties dans un match.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>The seats that each entrant holds.</source>
        <translation>Le nombre de places de chaque participant.</translation>
    </message>
    <message>
        <source>Starting score</source>
        <translation>Score initial</translation>
    </message>
    <message>
        <source>A player whose score falls below 0 is out.</source>
        <translation>Un joueur dont le score passe sous 0 est éliminé.</translation>
    </message>
    <message>
        <source>Cost of playing</source>
        <translation>Coût pour jouer</translation>
    </message>
    <message>
        <source>Goes from the score to the budget.</source>
        <translation>Passe du score à la cagnotte.</translation>
    </message>
    <message>
        <source>Cost of passing</source>
        <translation>Coût pour passer</translation>
    </message>
    <message>
        <source>With %1 seats, a match holds at most %2 games.</source>
        <translation>Avec %1 places, un match compte au plus %2 parties.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passe</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>partie %1</translation>
    </message>
    <message>
        <source>Game %1. Your number is %2. High or low?
Playing, with you: %3.</source>
        <translation>Partie %1. Votre nombre est %2. Haut ou bas&#xa0;?
En jeu, vous compris&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Game %1. Your number is %2. Do you play?
Your score: %3. Decided before you: %4, of whom playing: %5. Still to decide: %6.</source>
        <translation>Partie %1. Votre nombre est %2. Jouez-vous&#xa0;?
Votre score&#xa0;: %3. Ont décidé avant vous&#xa0;: %4, dont %5 en jeu. Doivent encore décider&#xa0;: %6.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Éliminé</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Moins de 2 joueurs</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>joins needs a list of games such as 1,1,20, or every:N, or random; not &quot;%1&quot;.</source>
        <translation>joins attend une liste de parties comme 1,1,20, ou every:N, ou random&#xa0;; et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The game at which each sits down: a list in entry order (1,1,20), every:N, or random. Empty: all at game 1.</source>
        <translation>La partie à laquelle chacun prend place&#xa0;: une liste dans l’ordre d’inscription (1,1,20), every:N ou random. Vide&#xa0;: tous à la partie 1.</translation>
    </message>
    <message>
        <source>joins needs %1 numbers, one for each entrant in entry order, and has %2. Rejected entrants count, and an entrant&apos;s copies share its number.</source>
        <translation>joins attend %1 nombres, un par participant dans l’ordre d’inscription, et en a %2. Les participants rejetés comptent, et les copies d’un participant partagent son nombre.</translation>
    </message>
    <message>
        <source>joins seats a player at game %1, and the match ends with game %2.</source>
        <translation>joins place un joueur à la partie %1, alors que le match se termine à la partie %2.</translation>
    </message>
    <message>
        <source>Any legal move, at random</source>
        <translation>Un coup légal, au hasard</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Autre jeu</translation>
    </message>
    <message>
        <source>Your own referee program keeps the rules. Ringside runs it and the bots, each confined.</source>
        <translation>Votre propre programme arbitre applique les règles. Ringside l’exécute ainsi que les bots, chacun confiné.</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Its command, which may hold {seed}, {p1} to {p8}, {players} and {log}.</source>
        <translation>Sa commande, qui peut contenir {seed}, {p1} à {p8}, {players} et {log}.</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>Son dossier</translation>
    </message>
    <message>
        <source>Taken whole. Empty: only the files that the command names, and their helpers.</source>
        <translation>Pris en entier. Vide&#xa0;: seuls les fichiers nommés par la commande, et leurs fichiers annexes.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>The bots in one match.</source>
        <translation>Le nombre de bots dans un match.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>auto tells scores from json. With relay, Ringside starts the bots.</source>
        <translation>auto distingue scores de json. Avec relay, c’est Ringside qui lance les bots.</translation>
    </message>
    <message>
        <source>Send the seed</source>
        <translation>Envoyer la graine</translation>
    </message>
    <message>
        <source>Whether a relay referee is sent ###Seed. Some cannot take it.</source>
        <translation>Indique si ###Seed est envoyé à un arbitre relay. Certains ne l’acceptent pas.</translation>
    </message>
    <message>
        <source>Longest silence (ms)</source>
        <translation>Silence maximal (ms)</translation>
    </message>
    <message>
        <source>A referee that does nothing for longer has hung, and the run stops.</source>
        <translation>Un arbitre inactif plus longtemps est considéré comme bloqué, et le tournoi s’arrête.</translation>
    </message>
    <message>
        <source>Its memory (MiB)</source>
        <translation>Sa mémoire (Mio)</translation>
    </message>
    <message>
        <source>Memory really used by the referee.</source>
        <translation>Mémoire réellement utilisée par l’arbitre.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>Only its referee can play this game.</source>
        <translation>Seul son arbitre peut faire jouer ce jeu.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>From</source>
        <comment>who said a line</comment>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <comment>whom a line was said to</comment>
        <translation>À</translation>
    </message>
    <message>
        <source>Said</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>referee</source>
        <translation>arbitre</translation>
    </message>
    <message>
        <source>A referee&apos;s command cannot hold %1. %2</source>
        <translation>La commande d’un arbitre ne peut pas contenir %1. %2</translation>
    </message>
    <message>
        <source>This game needs a referee&apos;s command, such as referee=&apos;python3 referee.py {p1} {p2}&apos;.</source>
        <translation>Ce jeu demande la commande d’un arbitre, par exemple referee=&apos;python3 referee.py {p1} {p2}&apos;.</translation>
    </message>
    <message>
        <source>Ringside starts the bots for a relay referee, so its command takes no {p1} or {players}.</source>
        <translation>Ringside lance les bots pour un arbitre relay&#xa0;: sa commande ne prend donc ni {p1} ni {players}.</translation>
    </message>
    <message>
        <source>The referee&apos;s command has %1, and seats is only %2.</source>
        <translation>La commande de l’arbitre contient %1, mais seats ne vaut que %2.</translation>
    </message>
    <message>
        <source>The referee&apos;s command lacks %1, and seats is %2.</source>
        <translation>Il manque %1 à la commande de l’arbitre, alors que seats vaut %2.</translation>
    </message>
    <message>
        <source>Always rock</source>
        <translation>Toujours pierre</translation>
    </message>
    <message>
        <source>Always paper</source>
        <translation>Toujours feuille</translation>
    </message>
    <message>
        <source>Always scissors</source>
        <translation>Toujours ciseaux</translation>
    </message>
    <message>
        <source>Rock, paper, scissors, and round again</source>
        <translation>Pierre, feuille, ciseaux, et ainsi de suite</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s last move</source>
        <translation>Bat le dernier coup de l’adversaire</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s commonest move</source>
        <translation>Bat le coup le plus fréquent de l’adversaire</translation>
    </message>
    <message>
        <source>Beats what usually follows the opponent&apos;s last move</source>
        <translation>Bat ce qui suit d’ordinaire le dernier coup de l’adversaire</translation>
    </message>
    <message>
        <source>Looks for the latest rounds earlier in the match</source>
        <translation>Recherche les dernières manches plus tôt dans le match</translation>
    </message>
    <message>
        <source>Follows whichever prediction is doing best</source>
        <translation>Suit la prédiction qui réussit le mieux</translation>
    </message>
    <message>
        <source>Rock-paper-scissors</source>
        <translation>Pierre-feuille-ciseaux</translation>
    </message>
    <message>
        <source>Two bots choose at once, round after round. Every tie doubles the stake.</source>
        <translation>Deux bots choisissent en même temps, manche après manche. Chaque égalité double l’enjeu.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>The rounds in one match.</source>
        <translation>Le nombre de manches dans un match.</translation>
    </message>
    <message>
        <source>A tie doubles the stake</source>
        <translation>Une égalité double l’enjeu</translation>
    </message>
    <message>
        <source>When off, every round is worth 1.</source>
        <translation>Sinon, chaque manche vaut 1.</translation>
    </message>
    <message>
        <source>Draw margin</source>
        <translation>Marge du nul</translation>
    </message>
    <message>
        <source>A match whose scores differ by at most this much is a draw.</source>
        <translation>Un match est nul si l’écart des scores ne dépasse pas cette valeur.</translation>
    </message>
    <message>
        <source>RoShamBo competition</source>
        <translation>Compétition RoShamBo</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Ciseaux</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Round %1, for a stake of %2.</source>
        <translation>Manche %1, pour un enjeu de %2.</translation>
    </message>
    <message>
        <source>Last round you played %1 and they played %2. You have %3, and they have %4.</source>
        <translation>À la manche précédente, vous avez joué %1 et l’adversaire %2. Vous avez %3, et l’adversaire %4.</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Enjeu</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Gagnée par</translation>
    </message>
    <message>
        <source>Score 1</source>
        <translation>Score 1</translation>
    </message>
    <message>
        <source>Score 2</source>
        <translation>Score 2</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>égalité</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gagne %2</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>non comptée</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Its first playable card, by suit and then value</source>
        <translation>Sa première carte jouable, par couleur puis par valeur</translation>
    </message>
    <message>
        <source>Holds back the cards that help others</source>
        <translation>Retient les cartes qui aident les autres</translation>
    </message>
    <message>
        <source>Plays each choice out over many guesses at the other hands</source>
        <translation>Simule chaque choix sur de nombreuses hypothèses de mains adverses</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Jeu des sept</translation>
    </message>
    <message>
        <source>Three to seven build the four suits outward from their sevens. The first with no cards left wins.</source>
        <translation>Trois à sept joueurs complètent les quatre couleurs à partir des sept. Le premier à n’avoir plus de cartes gagne.</translation>
    </message>
    <message>
        <source>Opening card</source>
        <translation>Carte d’ouverture</translation>
    </message>
    <message>
        <source>Its holder must open with it. any: the first seat starts, and any seven opens.</source>
        <translation>Celui qui la détient doit ouvrir avec elle. any&#xa0;: la première place commence, et tout sept peut ouvrir.</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>tour %1</translation>
    </message>
    <message>
        <source>Turn %1. Which card? Your hand: %2.
Down: %3. Cards held, by seat: %4.</source>
        <translation>Tour %1. Quelle carte&#xa0;? Votre main&#xa0;: %2.
Sur la table&#xa0;: %3. Cartes en main, par place&#xa0;: %4.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Could play</source>
        <translation>Jouables</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 a en main %2</translation>
    </message>
    <message>
        <source>%1 forfeits in this position:</source>
        <translation>%1 perd par forfait dans cette position&#xa0;:</translation>
    </message>
    <message>
        <source>(played for it)</source>
        <translation>(jouée à sa place)</translation>
    </message>
    <message>
        <source>%1 is left with %2</source>
        <translation>%1 finit avec %2</translation>
    </message>
    <message>
        <source>Forfeit:</source>
        <translation>Forfait&#xa0;:</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Date limite</translation>
    </message>
    <message>
        <source>Later attempts are left out. Such as 2016-03-18T23:59:59-04:00; local time if it has no offset.</source>
        <translation>Les tentatives ultérieures sont écartées. Par exemple 2016-03-18T23:59:59-04:00&#xa0;; heure locale en l’absence de décalage.</translation>
    </message>
    <message>
        <source>Purely random bots</source>
        <translation>Bots purement aléatoires</translation>
    </message>
    <message>
        <source>Those whose moves never depend on the histories.</source>
        <translation>Ceux dont les coups ne dépendent jamais des historiques.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Semestre</translation>
    </message>
    <message>
        <source>This tournament&apos;s label in an all-time one. Empty: its file&apos;s name.</source>
        <translation>Le libellé de ce tournoi dans un tournoi de tous les temps. Vide&#xa0;: le nom de son fichier.</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Rendu</translation>
    </message>
    <message>
        <source>For handing anything in.</source>
        <translation>Pour tout rendu, quel qu’il soit.</translation>
    </message>
    <message>
        <source>Only after the deadline</source>
        <translation>Rendu en retard</translation>
    </message>
    <message>
        <source>For one with no attempt in time.</source>
        <translation>Pour qui n’a aucune tentative dans les délais.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Contrôle réussi</translation>
    </message>
    <message>
        <source>Still unbeaten after tier 1, tier 2, … of the unseeded double elimination. A bye is a win.</source>
        <translation>Encore invaincu après le tour 1, le tour 2… de la double élimination sans têtes de série. Être exempt vaut une victoire.</translation>
    </message>
    <message>
        <source>Losing a coin toss</source>
        <translation>Défaite à pile ou face</translation>
    </message>
    <message>
        <source>won: graded as if it had won that match.</source>
        <translation>won&#xa0;: noté comme s’il avait gagné ce match.</translation>
    </message>
    <message>
        <source>Grade by</source>
        <translation>Noter selon</translation>
    </message>
    <message>
        <source>expected: the mean grade over many runs of the tournament, once its odds have been worked out.</source>
        <translation>expected&#xa0;: la note moyenne sur de nombreuses simulations du tournoi, une fois les chances calculées.</translation>
    </message>
    <message>
        <source>Prior of the ratings</source>
        <translation>A priori des cotes</translation>
    </message>
    <message>
        <source>The draws that everyone is taken to have had with an average entrant.</source>
        <translation>Le nombre de nuls que chacun est censé avoir faits contre un participant moyen.</translation>
    </message>
    <message>
        <source>Did not submit</source>
        <translation>Sans rendu</translation>
    </message>
    <message>
        <source>Goes into their blank cells of a gradebook. Empty: they stay blank.</source>
        <translation>Inscrite dans leurs cellules vides du carnet de notes. Vide&#xa0;: elles le restent.</translation>
    </message>
    <message>
        <source>deadline needs a time such as 2016-03-18T23:59:59-04:00, not &quot;%1&quot;.</source>
        <translation>deadline attend une date comme 2016-03-18T23:59:59-04:00, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 needs a grade such as 8 or 7.5, not &quot;%2&quot;.</source>
        <translation>%1 attend une note comme 8 ou 7.5, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>grade-tiers needs grades that rise, such as 9 9.5 10, not &quot;%1&quot;.</source>
        <translation>grade-tiers attend des notes croissantes, comme 9 9.5 10, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 won the last match.</source>
        <translation>%1 a gagné le dernier match.</translation>
    </message>
    <message>
        <source>The last match was drawn.</source>
        <translation>Le dernier match a été nul.</translation>
    </message>
    <message>
        <source>%1 had rank %2, with a score of %3.</source>
        <translation>%1 a fini au rang %2, avec un score de %3.</translation>
    </message>
    <message>
        <source>did not end the match within %1 lines or %2 MiB</source>
        <translation>n’a pas terminé le match en %1 lignes ou %2 Mio</translation>
    </message>
    <message>
        <source>printed more than %1 MiB</source>
        <translation>a affiché plus de %1 Mio</translation>
    </message>
    <message numerus="yes">
        <source>[%n line(s) left out]</source>
        <translation>
            <numerusform>[%n ligne omise]</numerusform>
            <numerusform>[%n lignes omises]</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had ended by then: %2.</source>
        <translation>%1 s’était déjà arrêté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The last that was said:</source>
        <translation>Derniers échanges&#xa0;:</translation>
    </message>
    <message>
        <source>The referee failed in a match of %1: %2. No bot has lost by this.</source>
        <translation>L’arbitre a échoué dans un match entre %1&#xa0;: %2. Aucun bot n’en est pénalisé.</translation>
    </message>
    <message>
        <source>This tournament has no referee.</source>
        <translation>Ce tournoi n’a pas d’arbitre.</translation>
    </message>
    <message>
        <source>the referee reported an error</source>
        <translation>l’arbitre a signalé une erreur</translation>
    </message>
    <message>
        <source>the referee says &quot;%1&quot;</source>
        <translation>l’arbitre dit «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>printed &quot;%1&quot;, which the relay protocol does not allow</source>
        <translation>a affiché «&#xa0;%1&#xa0;», ce que le protocole relay n’autorise pas</translation>
    </message>
    <message>
        <source>[gave no result after the forfeit, so the others tie]</source>
        <translation>[n’a donné aucun résultat après le forfait&#xa0;: les autres sont donc à égalité]</translation>
    </message>
    <message>
        <source>printed %1 scores, and seats is %2</source>
        <translation>a affiché %1 scores, alors que seats vaut %2</translation>
    </message>
    <message>
        <source>printed &quot;%1&quot; that are not one number for each of the %2 seats</source>
        <translation>a affiché des «&#xa0;%1&#xa0;» qui ne donnent pas un nombre pour chacune des %2 places</translation>
    </message>
    <message>
        <source>did not name each seat once after ###End</source>
        <translation>n’a pas nommé chaque place une fois après ###End</translation>
    </message>
    <message>
        <source>did nothing for %1 ms</source>
        <translation>n’a rien fait pendant %1 ms</translation>
    </message>
    <message>
        <source>ended without printing a score for each seat, or JSON with &quot;ranks&quot;</source>
        <translation>s’est terminé sans afficher un score par place, ni du JSON avec «&#xa0;ranks&#xa0;»</translation>
    </message>
    <message>
        <source>[starts seat %1 again]</source>
        <translation>[relance la place %1]</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>passed: rejected entrants are left out. all: every entrant that builds plays.</source>
        <translation>passed&#xa0;: les participants rejetés sont écartés. all&#xa0;: tout participant qui compile joue.</translation>
    </message>
    <message>
        <source>Many matches in a process</source>
        <translation>Plusieurs matchs par processus</translation>
    </message>
    <message>
        <source>For the bots that suit it. It is far quicker, and changes no honest bot&apos;s result.</source>
        <translation>Pour les bots qui s’y prêtent. C’est bien plus rapide, et cela ne change le résultat d’aucun bot honnête.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>%1 is not a rules file: it needs &quot;game&quot; and &quot;settings&quot;, as export writes them.</source>
        <translation>%1 n’est pas un fichier de règles&#xa0;: il lui faut «&#xa0;game&#xa0;» et «&#xa0;settings&#xa0;», tels que les écrit export.</translation>
    </message>
    <message>
        <source>played %1, which is not allowed,</source>
        <translation>a joué %1, ce qui est interdit</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Has not played</source>
        <translation>N’a pas joué</translation>
    </message>
    <message>
        <source>Won every match: it may be far better</source>
        <translation>A gagné tous ses matchs&#xa0;: il est peut-être bien meilleur</translation>
    </message>
    <message>
        <source>Lost every match: it may be far worse</source>
        <translation>A perdu tous ses matchs&#xa0;: il est peut-être bien moins bon</translation>
    </message>
    <message>
        <source>Ratings are fitted for at most %1 entrants, and this tournament has %2.</source>
        <translation>Les cotes sont calculées pour %1 participants au plus, et ce tournoi en compte %2.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Better than next</source>
        <translation>Meilleur que le suivant</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Pire</translation>
    </message>
    <message>
        <source>Worst against</source>
        <translation>Pire contre</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Expected grade</source>
        <translation>Note espérée</translation>
    </message>
    <message>
        <source>± champion</source>
        <translation>± champion</translation>
    </message>
    <message>
        <source>± grade</source>
        <translation>± note</translation>
    </message>
    <message>
        <source>At best</source>
        <translation>Au mieux</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>En général</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>Au pire</translation>
    </message>
    <message>
        <source>Real rank</source>
        <translation>Rang réel</translation>
    </message>
    <message>
        <source>Real grade</source>
        <translation>Note réelle</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Simulations</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Échantillons</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>moins de 1&#xa0;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>plus de 99&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>There are no ratings until a match has been played.</source>
        <translation>Il n’y a pas de cotes tant qu’aucun match n’a été joué.</translation>
    </message>
    <message>
        <source>%1 is rated best, and is very likely better than %2 (%3).</source>
        <translation>%1 a la meilleure cote, et est très probablement meilleur que %2 (%3).</translation>
    </message>
    <message>
        <source>%1 is rated best, but these matches cannot tell it from %2: the chance that it is the better is %3.</source>
        <translation>%1 a la meilleure cote, mais ces matchs ne suffisent pas à le distinguer de %2&#xa0;: probabilité qu’il soit le meilleur des deux, %3.</translation>
    </message>
    <message>
        <source>Nobody is rated best: %1 and %2 are level.</source>
        <translation>Personne n’a seul la meilleure cote&#xa0;: %1 et %2 sont à égalité.</translation>
    </message>
    <message>
        <source>The field is in %1 groups that never met, so ratings compare only within a group.</source>
        <translation>Les participants forment %1 groupes qui ne se sont jamais rencontrés&#xa0;: les cotes ne se comparent donc qu’au sein d’un groupe.</translation>
    </message>
    <message>
        <source>No three were found that beat one another in a circle.</source>
        <translation>Aucun cycle de trois participants qui se battent l’un l’autre n’a été trouvé.</translation>
    </message>
    <message>
        <source>Some beat one another in a circle, which no rating can show. With few or close results that may be chance. The strongest:</source>
        <translation>Certains se battent l’un l’autre en cycle, ce qu’aucune cote ne peut montrer. Avec des résultats rares ou serrés, ce peut être le hasard. Les cycles les plus nets&#xa0;:</translation>
    </message>
    <message>
        <source>%1 beats %2 (%3-%4)</source>
        <translation>%1 bat %2 (%3-%4)</translation>
    </message>
    <message>
        <source>%1 won, and would win %2 of such tournaments.</source>
        <translation>%1 a gagné, et gagnerait %2 des tournois de ce type.</translation>
    </message>
    <message>
        <source>There is no clear favourite: the best chance is %1.</source>
        <translation>Il n’y a pas de favori net&#xa0;: les meilleures chances s’élèvent à %1.</translation>
    </message>
    <message>
        <source>The favourite is %1, with %2.</source>
        <translation>Le favori est %1, avec %2.</translation>
    </message>
    <message numerus="yes">
        <source>This is from %Ln run(s), with every match played.</source>
        <translation>
            <numerusform>D’après %Ln simulation, où tous les matchs ont été joués.</numerusform>
            <numerusform>D’après %Ln simulations, où tous les matchs ont été joués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is from %Ln run(s) that drew on a sample of at least %1 matches for each pair; the errors include that sampling.</source>
        <translation>
            <numerusform>D’après %Ln simulation tirée d’un échantillon d’au moins %1 matchs par paire&#xa0;; les marges d’erreur tiennent compte de cet échantillonnage.</numerusform>
            <numerusform>D’après %Ln simulations tirées d’un échantillon d’au moins %1 matchs par paire&#xa0;; les marges d’erreur tiennent compte de cet échantillonnage.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stopping rule: %1.</source>
        <translation>Règle d’arrêt&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Étudiant</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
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
        <translation>Motif</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Original reason</source>
        <translation>Motif initial</translation>
    </message>
    <message>
        <source>Reason for the regrade</source>
        <translation>Motif de la révision</translation>
    </message>
    <message>
        <source>Regraded</source>
        <translation>Révisée le</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Fixée à</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Remplacement</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>The odds of this tournament have not been worked out yet. That is done in the Analysis tab, or by the command odds.</source>
        <translation>Les chances de ce tournoi n’ont pas encore été calculées. Faites-le dans l’onglet Analyse, ou avec la commande odds.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Entrants</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Cotes</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Appeals and late fixes</source>
        <translation>Recours et correctifs tardifs</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. %2</source>
        <translation>Le tableau «&#xa0;%1&#xa0;» n’existe pas. %2</translation>
    </message>
    <message>
        <source>The table could not be written: %1.</source>
        <translation>Impossible d’écrire le tableau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is a tournament file, and Ringside never replaces one. Choose another name.</source>
        <translation>%1 est un fichier de tournoi, et Ringside n’en remplace jamais. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Ringside never changes a gradebook in place. Choose another name for the filled one.</source>
        <translation>Ringside ne modifie jamais le carnet de notes d’origine. Choisissez un autre nom pour le carnet rempli.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rules, for entrants to practise under (JSON)</source>
        <translation>Règles, pour l’entraînement des participants (JSON)</translation>
    </message>
    <message>
        <source>Nothing was found wrong.</source>
        <translation>Aucun problème constaté.</translation>
    </message>
    <message>
        <source>Another entrant has the same source.</source>
        <translation>Un autre participant a la même source.</translation>
    </message>
    <message>
        <source>What was used</source>
        <translation>Ce qui a été retenu</translation>
    </message>
    <message>
        <source>Alias</source>
        <translation>Pseudonyme</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Tentative</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Rendu le</translation>
    </message>
    <message>
        <source>No time is known.</source>
        <translation>Date inconnue.</translation>
    </message>
    <message>
        <source>SHA-256 of %1</source>
        <translation>SHA-256 de %1</translation>
    </message>
    <message>
        <source>SHA-256 of all its files</source>
        <translation>SHA-256 de tous ses fichiers</translation>
    </message>
    <message>
        <source>The organiser&apos;s ruling</source>
        <translation>Décision de l’organisateur</translation>
    </message>
    <message>
        <source>The original grade was %1. %2</source>
        <translation>La note initiale était %1. %2</translation>
    </message>
    <message>
        <source>Checked: %1 (SHA-256 %2).</source>
        <translation>Contrôlé&#xa0;: %1 (SHA-256 %2).</translation>
    </message>
    <message>
        <source>It played none.</source>
        <translation>Il n’en a joué aucun.</translation>
    </message>
    <message>
        <source>Against %1.</source>
        <translation>Contre %1.</translation>
    </message>
    <message>
        <source>Your bot forfeited: %1.</source>
        <translation>Votre bot a perdu par forfait&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Voici les %1 premiers sur %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>Grade: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message>
        <source>The check on entry</source>
        <translation>Le contrôle à l’inscription</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>fr</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Décidé par</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Nobody wins: every seat forfeited.</source>
        <translation>Personne ne gagne&#xa0;: tous les joueurs ont perdu par forfait.</translation>
    </message>
    <message>
        <source>A draw (%1) between %2.</source>
        <translation>Match nul (%1) entre %2.</translation>
    </message>
    <message>
        <source>Match %1, %2</source>
        <translation>Match %1, %2</translation>
    </message>
    <message>
        <source>Match %1, for the seeds</source>
        <translation>Match %1, pour les têtes de série</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>table %1</translation>
    </message>
    <message>
        <source>%1 has a bye.</source>
        <translation>%1 est exempt.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit.</source>
        <translation>%1 gagne par forfait.</translation>
    </message>
    <message>
        <source>%1 wins on a coin toss: attempt %2, the last allowed, had no winner.</source>
        <translation>%1 gagne à pile ou face&#xa0;: la tentative %2, la dernière autorisée, n’a pas eu de vainqueur.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit in a replay (attempt %2).</source>
        <translation>%1 gagne par forfait le match rejoué (tentative %2).</translation>
    </message>
    <message>
        <source>%1 wins %2 in a replay (attempt %3).</source>
        <translation>%1 gagne %2 le match rejoué (tentative %3).</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gagne.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 gagne %2.</translation>
    </message>
    <message>
        <source>%1 wins with %2.</source>
        <translation>%1 gagne avec %2.</translation>
    </message>
    <message>
        <source>%1 forfeits (%2): %3</source>
        <translation>%1 perd par forfait (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>Output of %1:</source>
        <translation>Sortie de %1&#xa0;:</translation>
    </message>
    <message>
        <source>A tournament with a person in it has no odds, since it cannot be run again.</source>
        <translation>Pas de calcul des chances pour un tournoi où joue une personne, car il ne peut pas être rejoué.</translation>
    </message>
    <message>
        <source>There are no odds until the entrants have been checked. Resume the tournament first.</source>
        <translation>Les chances ne peuvent pas être calculées tant que les participants n’ont pas été contrôlés. Reprenez d’abord le tournoi.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>A match of %1 needs %2 bots, not %3.</source>
        <translation>Un match de %1 demande %2 bots, et non %3.</translation>
    </message>
    <message>
        <source>(the organiser&apos;s ruling: %1)</source>
        <translation>(décision de l’organisateur&#xa0;: %1)</translation>
    </message>
    <message>
        <source>These odds need a sample of more than %1 matches, which is the limit.</source>
        <translation>Ce calcul des chances demande un échantillon qui dépasse la limite de %1 matchs.</translation>
    </message>
    <message>
        <source>There are no results to publish until the entrants have been checked.</source>
        <translation>Il n’y a pas de résultats à publier tant que les participants n’ont pas été contrôlés.</translation>
    </message>
    <message>
        <source>%1 is not a page that Ringside wrote, and is left as it is. Choose another folder.</source>
        <translation>%1 n’est pas une page écrite par Ringside, et reste intact. Choisissez un autre dossier.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matchs</numerusform>
        </translation>
    </message>
    <message>
        <source>not finished yet</source>
        <translation>pas encore terminé</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Graine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Matches %1 to %2</source>
        <translation>Matchs %1 à %2</translation>
    </message>
    <message>
        <source>Only the latest %1 have their logs here.</source>
        <translation>Seuls les %1 derniers ont leur journal ici.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>Échelon</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>Latest rungs</source>
        <translation>Derniers échelons</translation>
    </message>
    <message>
        <source>Each cell is the row&apos;s share of the points against the column, in percent. Columns are numbered as the rows are.</source>
        <translation>Chaque case donne la part des points obtenue par la ligne contre la colonne, en pourcentage. Les colonnes sont numérotées comme les lignes.</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Grille croisée</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langage</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Interface</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Décision</translation>
    </message>
    <message>
        <source>No entrant is of the term &quot;%1&quot;.</source>
        <translation>Aucun participant n’est du semestre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joués</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnés</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdus</translation>
    </message>
    <message>
        <source>Byes</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <translation>Forfaits</translation>
    </message>
    <message>
        <source>Rank then</source>
        <translation>Rang d’alors</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Only a ladder can be changed, and the format of %1 is %2.</source>
        <translation>Seule une échelle peut être modifiée, et le format de %1 est %2.</translation>
    </message>
    <message>
        <source>The entrants of %1 have not passed their check yet. Resume it first.</source>
        <translation>Les participants de %1 n’ont pas encore passé le contrôle. Reprenez d’abord le tournoi.</translation>
    </message>
    <message>
        <source>A round is partly played. Finish it first, then change the field.</source>
        <translation>Une manche est entamée. Terminez-la avant de modifier les participants.</translation>
    </message>
    <message>
        <source>%1 joins at the bottom.</source>
        <translation>%1 entre en bas de l’échelle.</translation>
    </message>
    <message>
        <source>%1 has a new version.</source>
        <translation>%1 a une nouvelle version.</translation>
    </message>
    <message>
        <source>%1 is unchanged.</source>
        <translation>%1 est inchangé.</translation>
    </message>
    <message>
        <source>%1 has withdrawn, and stays out. Add it by itself to bring it back.</source>
        <translation>%1 s’est retiré et reste à l’écart. Ajoutez-le seul pour le faire revenir.</translation>
    </message>
    <message>
        <source>A tournament holds at most %1 entrants, and this one has %2.</source>
        <translation>Un tournoi compte au plus %1 participants, et celui-ci en a %2.</translation>
    </message>
    <message>
        <source>%1 is off the ladder already.</source>
        <translation>%1 a déjà quitté l’échelle.</translation>
    </message>
    <message>
        <source>Nobody on the ladder is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Personne ne s’appelle «&#xa0;%1&#xa0;» sur l’échelle. Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The ladder needs at least %1 entrants. Add another before %2 withdraws.</source>
        <translation>L’échelle demande au moins %1 participants. Ajoutez-en un autre avant de retirer %2.</translation>
    </message>
    <message>
        <source>%1 cannot be changed now. Only a referee&apos;s settings can.</source>
        <translation>%1 ne peut plus être modifié. Seuls les paramètres d’un arbitre le peuvent.</translation>
    </message>
    <message>
        <source>A person cannot play on a cluster.</source>
        <translation>Une personne ne peut pas jouer sur un cluster.</translation>
    </message>
    <message>
        <source>Slurm&apos;s task %1 ended %2 times without finishing a match. Is its time limit too short, or is %3 not shared with the nodes?</source>
        <translation>La tâche Slurm %1 s’est arrêtée %2 fois sans terminer un match. Sa limite de temps est-elle trop courte, ou %3 n’est-il pas partagé avec les nœuds&#xa0;?</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 a échoué&#xa0;:
%2</translation>
    </message>
    <message>
        <source>Run Ringside where you submit jobs, such as on the cluster&apos;s login node.</source>
        <translation>Lancez Ringside là où vous soumettez vos travaux, par exemple sur le nœud de connexion du cluster.</translation>
    </message>
    <message>
        <source>%1 holds no work that this Ringside can read. The nodes must share that folder, and run the same version.</source>
        <translation>%1 ne contient aucun travail lisible par ce Ringside. Les nœuds doivent partager ce dossier et exécuter la même version.</translation>
    </message>
    <message>
        <source>has no more recorded moves</source>
        <translation>n’a plus de coups enregistrés</translation>
    </message>
    <message>
        <source>The referee now gives another result.</source>
        <translation>L’arbitre donne maintenant un autre résultat.</translation>
    </message>
    <message>
        <source>In %1, %2 played %3, and now plays %4.</source>
        <translation>%2 avait joué %3 (%1), et joue maintenant %4.</translation>
    </message>
    <message>
        <source>no forfeit</source>
        <translation>pas de forfait</translation>
    </message>
    <message>
        <source>For %1 it was: %2. Now it is: %3.</source>
        <translation>Pour %1, c’était&#xa0;: %2. Maintenant&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Its moves differ.</source>
        <translation>Ses coups diffèrent.</translation>
    </message>
    <message>
        <source>Its moves are the same, and its stored result is not theirs.</source>
        <translation>Ses coups sont identiques, mais le résultat enregistré ne leur correspond pas.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) played again.</source>
        <translation>
            <numerusform>%n match rejoué.</numerusform>
            <numerusform>%n matchs rejoués.</numerusform>
        </translation>
    </message>
    <message>
        <source>None differs.</source>
        <translation>Aucun ne diffère.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them differ(s).</source>
        <translation>
            <numerusform>%n d’entre eux diffère.</numerusform>
            <numerusform>%n d’entre eux diffèrent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ringside could not run a bot: %1. No bot has lost by this. Free some of the machine&apos;s resources or use fewer workers, and run again.</source>
        <translation>Ringside n’a pas pu exécuter un bot&#xa0;: %1. Aucun bot n’en est pénalisé. Libérez des ressources de la machine ou réduisez le nombre de matchs simultanés, puis relancez.</translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation>erreur de segmentation</translation>
    </message>
    <message>
        <source>look for a bad pointer, an index out of range or endless recursion</source>
        <translation>cherchez un pointeur invalide, un indice hors limites ou une récursion sans fin</translation>
    </message>
    <message>
        <source>arithmetic error</source>
        <translation>erreur arithmétique</translation>
    </message>
    <message>
        <source>look for a division or a % by zero</source>
        <translation>cherchez une division ou un % par zéro</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>arrêt anormal</translation>
    </message>
    <message>
        <source>its output may say why</source>
        <translation>sa sortie en donne peut-être la raison</translation>
    </message>
    <message>
        <source>illegal instruction</source>
        <translation>instruction illégale</translation>
    </message>
    <message>
        <source>wrote more than %1 MiB of files</source>
        <translation>a écrit plus de %1 Mio de fichiers</translation>
    </message>
    <message>
        <source>ended by signal %1</source>
        <translation>arrêté par le signal %1</translation>
    </message>
    <message>
        <source>used more than %1 MiB of memory</source>
        <translation>a utilisé plus de %1 Mio de mémoire</translation>
    </message>
    <message>
        <source>made more than %1 files</source>
        <translation>a créé plus de %1 fichiers</translation>
    </message>
    <message>
        <source>could not be started (%1)</source>
        <translation>n’a pas pu être lancé (%1)</translation>
    </message>
    <message>
        <source>gave an answer of more than %1 KiB</source>
        <translation>a donné une réponse de plus de %1 Kio</translation>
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
        <translation>aucune réponse en %1</translation>
    </message>
    <message>
        <source>Time for a move (ms)</source>
        <translation>Temps par coup (ms)</translation>
    </message>
    <message>
        <source>Time spent waiting for a processor does not count.</source>
        <translation>Le temps passé à attendre un processeur ne compte pas.</translation>
    </message>
    <message>
        <source>Time to start (ms)</source>
        <translation>Temps de démarrage (ms)</translation>
    </message>
    <message>
        <source>From starting a bot until it is ready for its first move.</source>
        <translation>Du lancement d’un bot jusqu’à ce qu’il soit prêt pour son premier coup.</translation>
    </message>
    <message>
        <source>Time to build (ms)</source>
        <translation>Temps de compilation (ms)</translation>
    </message>
    <message>
        <source>For each command of a bot&apos;s build.</source>
        <translation>Pour chaque commande de la compilation d’un bot.</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>Mémoire (Mio)</translation>
    </message>
    <message>
        <source>Memory really used, by all of a bot&apos;s processes together.</source>
        <translation>Mémoire réellement utilisée par l’ensemble des processus d’un bot.</translation>
    </message>
    <message>
        <source>[%1 bytes left out]</source>
        <translation>[%1 octets omis]</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; leaves the bot&apos;s folder.</source>
        <translation>Le chemin «&#xa0;%1&#xa0;» sort du dossier du bot.</translation>
    </message>
    <message>
        <source>Ringside could not run a bot (%1). No bot has lost by this.</source>
        <translation>Ringside n’a pas pu exécuter un bot (%1). Aucun bot n’en est pénalisé.</translation>
    </message>
    <message>
        <source>A bot&apos;s sandbox was ended from outside. No bot has lost by this.</source>
        <translation>Le bac à sable d’un bot a été arrêté de l’extérieur. Aucun bot n’en est pénalisé.</translation>
    </message>
    <message>
        <source>%1: command not found</source>
        <translation>%1&#xa0;: commande introuvable</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 n’a pas répondu.</translation>
    </message>
    <message>
        <source>Ringside may open only %1 files at once, and needs %2. No bot has lost by this. Raise the limit (ulimit -n), and run again.</source>
        <translation>Ringside ne peut ouvrir que %1 fichiers à la fois, et il lui en faut %2. Aucun bot n’en est pénalisé. Augmentez la limite (ulimit -n), puis relancez.</translation>
    </message>
    <message>
        <source>the program bwrap is not installed</source>
        <translation>le programme bwrap n’est pas installé</translation>
    </message>
    <message>
        <source>%1 is not a Ringside tournament file.</source>
        <translation>%1 n’est pas un fichier de tournoi Ringside.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Use a backup of it.</source>
        <translation>%1 est endommagé (%2). Utilisez une sauvegarde.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. The matches stored so far are safe: make room and run it again.</source>
        <translation>Le disque qui contient %1 est plein. Les matchs déjà enregistrés sont intacts&#xa0;: libérez de l’espace, puis relancez.</translation>
    </message>
    <message>
        <source>%1 or its journal cannot be opened: its folder is read-only, its disk is full, or too many files are open.</source>
        <translation>Impossible d’ouvrir %1 ou son journal&#xa0;: son dossier est en lecture seule, son disque est plein, ou trop de fichiers sont ouverts.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it, or its folder, is read-only.</source>
        <translation>Impossible d’écrire %1&#xa0;: ce fichier ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>%1 is locked by another program. Close that and try again.</source>
        <translation>%1 est verrouillé par un autre programme. Fermez ce dernier et réessayez.</translation>
    </message>
    <message>
        <source>%1 could not be read or written: %2.</source>
        <translation>Impossible de lire ou d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Voters can be nested at most %1 deep.</source>
        <translation>Les jurys peuvent être imbriqués sur %1 niveaux au plus.</translation>
    </message>
    <message>
        <source>Match %1 has a note on a seat that it does not have.</source>
        <translation>Le match %1 comporte une remarque sur une place qu’il n’a pas.</translation>
    </message>
    <message>
        <source>Match %1 has no moves.</source>
        <translation>Le match %1 n’a aucun coup.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Ringside (format %2; this one reads up to %3). Upgrade to open it.</source>
        <translation>%1 a été écrit par un Ringside plus récent (format %2&#xa0;; celui-ci lit jusqu’au format %3). Faites la mise à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 is damaged (it is cut short). Use a backup of it.</source>
        <translation>%1 est endommagé (il est tronqué). Utilisez une sauvegarde.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program: it holds views or triggers.</source>
        <translation>%1 a été modifié par un autre programme&#xa0;: il contient des vues ou des déclencheurs.</translation>
    </message>
    <message>
        <source>A tournament holds at most %1 matches, and these rules ask for %2.</source>
        <translation>Un tournoi compte au plus %1 matchs, et ces règles en demandent %2.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 entrants that can play, and this tournament has %3.</source>
        <translation>%1 demande au moins %2 participants capables de jouer, et ce tournoi en a %3.</translation>
    </message>
    <message>
        <source>With that many copies, no table of %1 can be seated.</source>
        <translation>Avec autant de copies, aucune table de %1 ne peut être formée.</translation>
    </message>
    <message>
        <source>With these rules, one table of %1 holds at most %2 entrants, and this tournament has %3.</source>
        <translation>Avec ces règles, une table de %1 accueille au plus %2 participants, et ce tournoi en a %3.</translation>
    </message>
    <message>
        <source>The format %1 seats two in a match, not %2.</source>
        <translation>Le format %1 prévoit deux places par match, et non %2.</translation>
    </message>
    <message>
        <source>%1 is being run by another Ringside. It can be read, but not run twice.</source>
        <translation>%1 est en cours d’exécution dans un autre Ringside. Il peut être lu, mais pas lancé deux fois.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because no file can be made beside it: %2.</source>
        <translation>Impossible d’écrire %1, car aucun fichier ne peut être créé à côté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 est endommagé. %2</translation>
    </message>
    <message>
        <source>%1 cannot be created: there is no folder %2.</source>
        <translation>Impossible de créer %1&#xa0;: le dossier %2 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 cannot be created: you may not write in %2.</source>
        <translation>Impossible de créer %1&#xa0;: vous n’avez pas le droit d’écrire dans %2.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make a copy that you may write, and run that.</source>
        <translation>%1 est en lecture seule. Faites-en une copie modifiable, et lancez celle-ci.</translation>
    </message>
    <message>
        <source>It names no game.</source>
        <translation>Il n’indique aucun jeu.</translation>
    </message>
    <message>
        <source>%1 has rules that this Ringside does not know. %2</source>
        <translation>%1 a des règles inconnues de ce Ringside. %2</translation>
    </message>
    <message>
        <source>Played out</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>end of an interval</comment>
        <translation>Borne inf.</translation>
    </message>
    <message>
        <source>High</source>
        <comment>end of an interval</comment>
        <translation>Borne sup.</translation>
    </message>
    <message>
        <source>Champion</source>
        <comment>the chance of becoming it</comment>
        <translation>Chance de titre</translation>
    </message>
    <message>
        <source>Its command names no bot. Add {p1} {p2} or {players}; or, if it speaks ###Input and ###Output, set referee-protocol=relay.</source>
        <translation>Sa commande ne nomme aucun bot. Ajoutez {p1} {p2} ou {players} ; ou, s’il parle ###Input et ###Output, réglez referee-protocol=relay.</translation>
    </message>
    <message>
        <source>In its sandbox it has only: %1. If it needs more files, set referee-folder.</source>
        <translation>Dans son bac à sable, il n’a que : %1. S’il lui faut d’autres fichiers, réglez referee-folder.</translation>
    </message>
    <message>
        <source>it had not answered the last line, so it may have been too slow</source>
        <translation>il n’avait pas répondu à la dernière ligne, et était donc peut-être trop lent</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>The seed is secret. The SHA-256 of its digits is %1.</source>
        <translation>La graine est secrète. Le SHA-256 de ses chiffres est %1.</translation>
    </message>
    <message>
        <source>Rank %1. Won %2, drawn %3, lost %4. The latest match comes first, and wins are bold.</source>
        <translation>Rang %1. Gagnés %2, nuls %3, perdus %4. Le dernier match vient en premier, et les victoires sont en gras.</translation>
    </message>
    <message>
        <source>Won ÷ played</source>
        <translation>Gagnés ÷ joués</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>%1 is rejected. If it has an earlier version, that stays.</source>
        <translation>%1 est refusé. S’il a une version antérieure, elle reste.</translation>
    </message>
    <message>
        <source>With those options, sbatch submits no job.</source>
        <translation>Avec ces options, sbatch ne soumet aucun job.</translation>
    </message>
    <message>
        <source>A hidden, system or backup file</source>
        <translation>Fichier caché, système ou de sauvegarde</translation>
    </message>
    <message>
        <source>Installed libraries</source>
        <translation>Bibliothèques installées</translation>
    </message>
    <message>
        <source>The course system&apos;s own record</source>
        <translation>Fichier propre à la plateforme</translation>
    </message>
    <message>
        <source>Not a student&apos;s submission</source>
        <translation>Ce n’est pas un rendu</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>You have no permission to read it</source>
        <translation>Vous n’avez pas le droit de le lire</translation>
    </message>
    <message>
        <source>Handed out to the class</source>
        <translation>Distribué à la classe</translation>
    </message>
    <message>
        <source>The course&apos;s own program</source>
        <translation>Programme du cours</translation>
    </message>
    <message>
        <source>A test</source>
        <translation>Un test</translation>
    </message>
    <message>
        <source>An old copy</source>
        <translation>Une ancienne copie</translation>
    </message>
    <message>
        <source>An identical copy</source>
        <translation>Une copie identique</translation>
    </message>
    <message>
        <source>In an archive, beside a bot that is not</source>
        <translation>Dans une archive, à côté d’un bot qui ne l’est pas</translation>
    </message>
    <message>
        <source>Compiled, and the source is there too</source>
        <translation>Compilé, et le code source est aussi là</translation>
    </message>
    <message>
        <source>Does not match the setting &quot;entry&quot;</source>
        <translation>Ne correspond pas au réglage «&#xa0;entry&#xa0;»</translation>
    </message>
    <message>
        <source>Imported by a bot</source>
        <translation>Importé par un bot</translation>
    </message>
    <message>
        <source>A program that does not look like a bot</source>
        <translation>Un programme qui ne ressemble pas à un bot</translation>
    </message>
    <message>
        <source>Another bot of the same student</source>
        <translation>Un autre bot du même étudiant</translation>
    </message>
    <message>
        <source>From an attempt that does not count</source>
        <translation>D’une tentative qui ne compte pas</translation>
    </message>
    <message>
        <source>Outside the bot&apos;s folder</source>
        <translation>Hors du dossier du bot</translation>
    </message>
    <message>
        <source>In %1, the key &quot;%2&quot; is unknown, and is ignored. %3</source>
        <translation>Dans %1, la clé «&#xa0;%2&#xa0;» est inconnue et sera ignorée. %3</translation>
    </message>
    <message>
        <source>%1 is graded, but %2 could be the bot too.</source>
        <translation>%1 est noté, mais %2 pourrait aussi être le bot.</translation>
    </message>
    <message>
        <source>%1 is graded, because %2 does not pass its check.</source>
        <translation>%1 est noté, car %2 ne passe pas le contrôle.</translation>
    </message>
    <message>
        <source>%1 is graded and does not pass its check. Also handed in: %2.</source>
        <translation>%1 est noté et ne passe pas le contrôle. Également rendu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No bot is graded, though these were handed in: %1.</source>
        <translation>Aucun bot n’est noté, bien que ceux-ci aient été rendus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No bot is graded, because the only ones are the same as several classmates have, and so seem to have been handed out.</source>
        <translation>Aucun bot n’est noté, car les seuls présents sont identiques à ceux de plusieurs camarades et semblent donc avoir été distribués.</translation>
    </message>
    <message>
        <source>Attempt %1 is graded and does not pass its check, but an earlier attempt holds a bot.</source>
        <translation>La tentative %1 est notée et ne passe pas le contrôle, mais une tentative antérieure contient un bot.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Use the file that Blackboard&apos;s Grade Center downloads, with its column &quot;Username&quot;.</source>
        <translation>Utilisez le fichier téléchargé depuis le Centre de notes de Blackboard, avec sa colonne «&#xa0;Nom d’utilisateur&#xa0;».</translation>
    </message>
    <message>
        <source>Use the file that Canvas&apos;s Grades page exports, with its column &quot;ID&quot;. If the assignment is anonymous, post its grades and download the submissions again.</source>
        <translation>Utilisez le fichier exporté par la page Notes de Canvas, avec sa colonne «&#xa0;ID&#xa0;». Si le devoir est anonyme, publiez ses notes et téléchargez de nouveau les rendus.</translation>
    </message>
    <message>
        <source>Use the assignment&apos;s grading worksheet, with all its columns: in Moodle, turn on &quot;Offline grading worksheet&quot;, and choose &quot;Download grading worksheet&quot;.</source>
        <translation>Utilisez le formulaire d’évaluation du devoir, avec toutes ses colonnes&#xa0;: dans Moodle, activez «&#xa0;Formulaire d’évaluation hors ligne&#xa0;» et choisissez «&#xa0;Télécharger le formulaire d’évaluation&#xa0;».</translation>
    </message>
    <message>
        <source>Use a file with the students&apos; SIDs or email addresses, such as Gradescope&apos;s own download of grades.</source>
        <translation>Utilisez un fichier contenant les SID ou les adresses électroniques des étudiants, comme l’export des notes de Gradescope.</translation>
    </message>
    <message>
        <source>Name each student&apos;s file or folder by an id that is in a column of the gradebook, such as their username.</source>
        <translation>Nommez le fichier ou le dossier de chaque étudiant d’après un identifiant présent dans une colonne du carnet, comme son nom d’utilisateur.</translation>
    </message>
    <message>
        <source>No row of %1 matches a student, such as %2. Is it this course&apos;s gradebook?</source>
        <translation>Aucune ligne de %1 ne correspond à un étudiant, comme %2. Est-ce bien le carnet de notes de ce cours&#xa0;?</translation>
    </message>
    <message>
        <source>Some submissions seem to be groups&apos; (%1), and Canvas names only one member of each. The other members get no grade until you give a roster of the groups, with Group Roster on the Grades tab or the command roster.</source>
        <translation>Certains rendus semblent être ceux de groupes (%1), et Canvas n’en nomme qu’un membre. Les autres n’auront pas de note tant que vous n’aurez pas fourni la liste des groupes, avec Liste des groupes dans l’onglet Notes ou la commande roster.</translation>
    </message>
    <message>
        <source>A row that seems to have no submission may be an unmatched student&apos;s.</source>
        <translation>Une ligne apparemment sans rendu peut être celle d’un étudiant sans correspondance.</translation>
    </message>
    <message>
        <source>%1: excused (%2). The grade would be %3.</source>
        <translation>%1&#xa0;: dispensé (%2). La note serait %3.</translation>
    </message>
    <message numerus="yes">
        <source>They fill %n row(s).</source>
        <translation>
            <numerusform>Elles remplissent %n ligne.</numerusform>
            <numerusform>Elles remplissent %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>So missing-grade is not given to anyone.</source>
        <translation>missing-grade n’est donc attribué à personne.</translation>
    </message>
    <message>
        <source>Left as they are (%1):</source>
        <translation>Laissés tels quels (%1)&#xa0;:</translation>
    </message>
    <message>
        <source>Check these before you upload (%1):</source>
        <translation>À vérifier avant le dépôt (%1)&#xa0;:</translation>
    </message>
    <message>
        <source>No grade: the bot could not be checked on this machine (%1), which is not the student&apos;s fault.</source>
        <translation>Pas de note&#xa0;: le bot n’a pas pu être contrôlé sur cette machine (%1), et l’étudiant n’y est pour rien.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>No grade: the bots all fail alike, so the fault may be in this machine or the settings.</source>
        <translation>Pas de note&#xa0;: tous les bots échouent de la même façon, la cause peut donc être cette machine ou les réglages.</translation>
    </message>
    <message>
        <source>%1 is not a roster of groups. It needs a row for each student, with their name or id and a column &quot;Group&quot;. In Canvas, download it from the group set on the People page.</source>
        <translation>%1 n’est pas une liste de groupes. Il faut une ligne par étudiant, avec son nom ou son identifiant, et une colonne «&#xa0;Groupe&#xa0;». Dans Canvas, téléchargez-la depuis l’ensemble de groupes de la page Personnes.</translation>
    </message>
    <message>
        <source>Line %1 of the roster names no student.</source>
        <translation>La ligne %1 de la liste ne nomme aucun étudiant.</translation>
    </message>
    <message>
        <source>The group %1 has two submissions, by %2 and by %3. Take one of those students out of the group in the roster.</source>
        <translation>Le groupe %1 a deux rendus, de %2 et de %3. Retirez l’un de ces étudiants du groupe dans la liste.</translation>
    </message>
    <message>
        <source>The roster has %1 twice: in %2 and in %3.</source>
        <translation>La liste contient %1 deux fois&#xa0;: dans %2 et dans %3.</translation>
    </message>
    <message>
        <source>No submission matches a group or a student of %1. Is it this assignment&apos;s roster?</source>
        <translation>Aucun rendu ne correspond à un groupe ou à un étudiant de %1. Est-ce bien la liste de ce devoir&#xa0;?</translation>
    </message>
    <message>
        <source>Groups matched: %1. Their members: %2.</source>
        <translation>Groupes reconnus&#xa0;: %1. Leurs membres&#xa0;: %2.</translation>
    </message>
    <message>
        <source>In no group of the roster, and left as they are: %1.</source>
        <translation>Dans aucun groupe de la liste, et laissés tels quels&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Groups that handed in nothing: %1.</source>
        <translation>Groupes qui n’ont rien rendu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In %1, the columns &quot;%2&quot; and &quot;%3&quot; both match the students, and give them different rows. Delete the column that does not apply, in a copy.</source>
        <translation>Dans %1, les colonnes «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;» correspondent toutes deux aux étudiants, mais leur donnent des lignes différentes. Supprimez, dans une copie, la colonne qui ne s’applique pas.</translation>
    </message>
    <message>
        <source>email</source>
        <translation>adresse électronique</translation>
    </message>
    <message>
        <source>Lines %1 and %2 of %3 both match %4, so a name is not enough.</source>
        <translation>Les lignes %1 et %2 de %3 correspondent toutes deux à %4&#xa0;; un nom ne suffit donc pas.</translation>
    </message>
    <message>
        <source>Line %1 of %2 matches both %3 and %4.</source>
        <translation>La ligne %1 de %2 correspond à la fois à %3 et à %4.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows that are not empty.</source>
        <translation>%1 dépasse la limite de %2 lignes non vides.</translation>
    </message>
    <message>
        <source>No grade is given, because this machine cannot check the bot. Put that right before play begins.</source>
        <translation>Aucune note n’est donnée, car cette machine ne peut pas contrôler le bot. Corrigez cela avant le début du jeu.</translation>
    </message>
    <message>
        <source>Not named as the course system names its files, so this student is known only by that name.</source>
        <translation>Pas nommé comme la plateforme nomme ses fichiers&#xa0;; cet étudiant n’est donc connu que sous ce nom.</translation>
    </message>
    <message>
        <source>Ringside&apos;s own test program failed: %1</source>
        <translation>Le programme de test de Ringside a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>It printed more lines than the referee asked for, and &quot;%1&quot; was left over. Such lines are taken as its later moves. Print anything but a move to standard error.</source>
        <translation>Il a écrit plus de lignes que l’arbitre n’en demandait, et «&#xa0;%1&#xa0;» est resté. Ces lignes sont prises pour ses coups suivants. Écrivez tout ce qui n’est pas un coup sur la sortie d’erreur.</translation>
    </message>
    <message>
        <source>%1 of them fail in the same way (%2), so the fault may be in this machine or the settings. Nothing has been played or graded.</source>
        <translation>%1 d’entre eux échouent de la même façon (%2)&#xa0;; la cause peut donc être cette machine ou les réglages. Rien n’a été joué ni noté.</translation>
    </message>
    <message>
        <source>For example, %1: %2</source>
        <translation>Par exemple, %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>If the referee reports an ordinary loss as an error, set referee-errors=ignore.</source>
        <translation>Si l’arbitre signale une défaite ordinaire comme une erreur, réglez referee-errors=ignore.</translation>
    </message>
    <message>
        <source>Correct that and try again. If the bots really are at fault, admit one of them, or create the tournament with admit=all.</source>
        <translation>Corrigez cela et réessayez. Si les bots sont vraiment en cause, admettez l’un d’eux ou créez le tournoi avec admit=all.</translation>
    </message>
    <message>
        <source>Nothing has been played or graded.</source>
        <translation>Rien n’a été joué ni noté.</translation>
    </message>
    <message>
        <source>No bot passes its check.</source>
        <translation>Aucun bot ne passe le contrôle.</translation>
    </message>
    <message>
        <source>No bot in %1 passes its check.</source>
        <translation>Aucun bot en %1 ne passe le contrôle.</translation>
    </message>
    <message>
        <source>It ended without making a move. Ringside runs a bot as a program, and calls none of its functions: the program itself must read each question and give its answer. Make a starter bot with File &gt; New Bot or &quot;ringside-cli new-bot&quot;, and move your code into it.</source>
        <translation>Il s’est terminé sans jouer de coup. Ringside lance un bot comme un programme et n’appelle aucune de ses fonctions&#xa0;: le programme doit lui-même lire chaque question et y répondre. Créez un bot de départ avec Fichier &gt; Nouveau bot ou «&#xa0;ringside-cli new-bot&#xa0;», et placez-y votre code.</translation>
    </message>
    <message>
        <source>It seeds its random numbers from the clock, so its matches may differ when they are played again. Take them from the seed that it is given.</source>
        <translation>Il initialise ses nombres aléatoires avec l’horloge&#xa0;; ses matchs peuvent donc différer s’ils sont rejoués. Utilisez la graine qu’il reçoit.</translation>
    </message>
    <message>
        <source>Give yourself permission to read the student&apos;s files, and enter them again.</source>
        <translation>Donnez-vous le droit de lire les fichiers de l’étudiant, puis ajoutez-les de nouveau.</translation>
    </message>
    <message>
        <source>No bot among its files matches entry=%1. They are: %2.</source>
        <translation>Aucun bot parmi ses fichiers ne correspond à entry=%1. Ce sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Its only bots are those that were handed out to the class. Its files are: %1.</source>
        <translation>Ses seuls bots sont ceux qui ont été distribués à la classe. Ses fichiers sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only a bot of the attempt that counts can be chosen for everybody.</source>
        <translation>Seul un bot de la tentative qui compte peut être choisi pour tous.</translation>
    </message>
    <message>
        <source>No bots were found in %1: none of its files matches entry=%2.</source>
        <translation>Aucun bot trouvé dans %1&#xa0;: aucun de ses fichiers ne correspond à entry=%2.</translation>
    </message>
    <message>
        <source>%1 holds a file whose name cannot be read.</source>
        <translation>%1 contient un fichier dont le nom est illisible.</translation>
    </message>
    <message>
        <source>It is a link, and links are not followed.</source>
        <translation>C’est un lien, et les liens ne sont pas suivis.</translation>
    </message>
    <message>
        <source>%1 was saved as a text file. Rename it to %2.</source>
        <translation>%1 a été enregistré comme fichier texte. Renommez-le en %2.</translation>
    </message>
    <message>
        <source>%1 is a notebook. Export it as a Python script (.py), and hand that in.</source>
        <translation>%1 est un notebook. Exportez-le en script Python (.py), et rendez ce fichier.</translation>
    </message>
    <message>
        <source>Ringside cannot build %1 by itself. Hand in a Linux executable, or add a bot.json with the commands to &quot;build&quot; and &quot;run&quot; it.</source>
        <translation>Ringside ne sait pas compiler %1 lui-même. Rendez un exécutable Linux, ou ajoutez un bot.json avec les commandes «&#xa0;build&#xa0;» et «&#xa0;run&#xa0;».</translation>
    </message>
    <message>
        <source>A bot in this language is a whole program, and no file here has a main function.</source>
        <translation>Dans ce langage, un bot est un programme complet, et aucun fichier ici n’a de fonction main.</translation>
    </message>
    <message>
        <source>A bot of the interface &quot;%1&quot; cannot play %2.</source>
        <translation>Un bot d’interface «&#xa0;%1&#xa0;» ne peut pas jouer à %2.</translation>
    </message>
    <message>
        <source>bot.json gives the interface &quot;%1&quot;, and no C file beside it has such a bot.</source>
        <translation>bot.json indique l’interface «&#xa0;%1&#xa0;», mais aucun fichier C à côté ne contient un tel bot.</translation>
    </message>
    <message>
        <source>It is really %1, and the sandbox sees only programs under /usr.</source>
        <translation>C’est en réalité %1, et le bac à sable ne voit que les programmes sous /usr.</translation>
    </message>
    <message>
        <source>This bot needs %1, which does not work on this machine. That is not the bot&apos;s fault. Install or reinstall the package %2, with the packages that it recommends.</source>
        <translation>Ce bot a besoin de %1, qui ne fonctionne pas sur cette machine. Le bot n’y est pour rien. Installez ou réinstallez le paquet %2, avec les paquets qu’il recommande.</translation>
    </message>
    <message>
        <source>Two Elo leads, such as 0,20. It stops once the matches show, for each rival, which is nearer the truth. Give it many repeats.</source>
        <translation>Deux avances en Elo, comme 0,20. S’arrête dès que les matchs montrent, pour chaque rival, laquelle est la plus proche de la vérité. Prévoyez beaucoup de répétitions.</translation>
    </message>
    <message>
        <source>A gauntlet needs two entrants that can play: a challenger and a rival.</source>
        <translation>Un défi demande deux participants en état de jouer&#xa0;: un challenger et un rival.</translation>
    </message>
    <message>
        <source>Only fills a seat</source>
        <translation>Ne fait qu’occuper une place</translation>
    </message>
    <message>
        <source>It leads every rival by more than %1 Elo</source>
        <translation>Il devance chaque rival de plus de %1 Elo</translation>
    </message>
    <message>
        <source>Its lead over at least one rival is less than %1 Elo</source>
        <translation>Son avance sur au moins un rival est inférieure à %1 Elo</translation>
    </message>
    <message>
        <source>The challenger&apos;s lead is more than %1 Elo</source>
        <translation>L’avance du challenger dépasse %1 Elo</translation>
    </message>
    <message>
        <source>The challenger&apos;s lead is less than %1 Elo</source>
        <translation>L’avance du challenger est inférieure à %1 Elo</translation>
    </message>
    <message>
        <source>Errors that it reports</source>
        <translation>Erreurs qu’il signale</translation>
    </message>
    <message>
        <source>ignore: its ranking stands, for a referee that reports an ordinary loss as an error.</source>
        <translation>ignore&#xa0;: son classement est retenu&#xa0;; pour un arbitre qui signale une défaite ordinaire comme une erreur.</translation>
    </message>
    <message>
        <source>Ringside does not fill in %1. Write {p1}, {p2} and so on, or {players}, for the whole command that starts a bot, with no folder or extension; and {seed} for the seed.</source>
        <translation>Ringside ne remplace pas %1. Écrivez {p1}, {p2}, etc., ou {players}, pour la commande entière qui lance un bot, sans dossier ni extension&#xa0;; et {seed} pour la graine.</translation>
    </message>
    <message>
        <source>Bot&apos;s file name</source>
        <translation>Nom de fichier du bot</translation>
    </message>
    <message>
        <source>Which of each student&apos;s files is the bot, such as player_*.c or agent.py. Separate several patterns with spaces. Empty: Ringside works it out.</source>
        <translation>Lequel des fichiers de chaque étudiant est le bot, comme player_*.c ou agent.py. Séparez plusieurs motifs par des espaces. Vide&#xa0;: Ringside le détermine.</translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>plus rien</translation>
    </message>
    <message>
        <source>In line %1, %2 was sent %3, and is now sent %4.</source>
        <translation>À la ligne %1, %2 avait reçu %3, et reçoit maintenant %4.</translation>
    </message>
    <message>
        <source>In line %1, %2 said %3, and now says %4.</source>
        <translation>À la ligne %1, %2 avait dit %3, et dit maintenant %4.</translation>
    </message>
    <message>
        <source>If it does not expect ###Seed as its first line, set referee-seed=off.</source>
        <translation>S’il n’attend pas ###Seed en première ligne, réglez referee-seed=off.</translation>
    </message>
    <message>
        <source>if it does not expect ###Seed, set referee-seed=off</source>
        <translation>s’il n’attend pas ###Seed, réglez referee-seed=off</translation>
    </message>
    <message>
        <source>The referee does not expect the ###Seed line, and so takes ###Start for a bot&apos;s answer. Set referee-seed=off.</source>
        <translation>L’arbitre n’attend pas la ligne ###Seed, et prend donc ###Start pour la réponse d’un bot. Réglez referee-seed=off.</translation>
    </message>
    <message>
        <source>The referee takes ###Start for a bot&apos;s answer. It must read that line first.</source>
        <translation>L’arbitre prend ###Start pour la réponse d’un bot. Il doit d’abord lire cette ligne.</translation>
    </message>
    <message>
        <source>printed the results of %1 games, and a match is one game (have it play one, and let the format repeat the match)</source>
        <translation>a écrit les résultats de %1 parties, alors qu’un match est une seule partie (faites-lui en jouer une, et laissez le format répéter le match)</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; must be text, a number, true or false, or a list of those.</source>
        <translation>Dans %1, «&#xa0;%2&#xa0;» doit être un texte, un nombre, true ou false, ou une liste de ces valeurs.</translation>
    </message>
    <message>
        <source>%1 (± %2 points)</source>
        <translation>%1 (± %2 points)</translation>
    </message>
    <message>
        <source>Against %1: %2.</source>
        <translation>Contre %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 autres</translation>
    </message>
    <message>
        <source>Each chance is within %1 percentage points, with 95% confidence.</source>
        <translation>Chaque chance est exacte à %1 points de pourcentage près, avec 95 % de confiance.</translation>
    </message>
    <message>
        <source>More runs would narrow that.</source>
        <translation>Davantage de simulations réduiraient cette marge.</translation>
    </message>
    <message>
        <source>More runs and a larger sample would narrow that.</source>
        <translation>Davantage de simulations et un plus grand échantillon réduiraient cette marge.</translation>
    </message>
    <message>
        <source>its strongest rival, %1,</source>
        <translation>son plus fort rival, %1,</translation>
    </message>
    <message>
        <source>all its rivals taken together</source>
        <translation>l’ensemble de ses rivaux</translation>
    </message>
    <message>
        <source>%1 has scored %2. Its lead over %3 is %4 ± %5 Elo, and the chance that it is the better is %6.</source>
        <translation>%1 a marqué %2. Son avance sur %3 est de %4 ± %5 Elo, et la probabilité qu’il soit le meilleur est de %6.</translation>
    </message>
    <message>
        <source>Files handed in</source>
        <translation>Fichiers rendus</translation>
    </message>
    <message>
        <source>a Blackboard download</source>
        <translation>un téléchargement de Blackboard</translation>
    </message>
    <message>
        <source>a Canvas download (a group counts as one student)</source>
        <translation>un téléchargement de Canvas (un groupe compte pour un étudiant)</translation>
    </message>
    <message>
        <source>a Gradescope download</source>
        <translation>un téléchargement de Gradescope</translation>
    </message>
    <message>
        <source>a Moodle download (a group may count as one student)</source>
        <translation>un téléchargement de Moodle (un groupe peut compter pour un étudiant)</translation>
    </message>
    <message>
        <source>a folder or file for each student</source>
        <translation>un dossier ou un fichier par étudiant</translation>
    </message>
    <message>
        <source>a file for each student</source>
        <translation>un fichier par étudiant</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Fait partie de</translation>
    </message>
    <message>
        <source>Set aside because</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>%1: taken as one bot.</source>
        <translation>%1&#xa0;: pris comme un seul bot.</translation>
    </message>
    <message>
        <source>%1: its bots are guests, and get no grade.</source>
        <translation>%1&#xa0;: ses bots sont des invités et n’ont pas de note.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n student(s) found. Layout: %2.</source>
        <translation>
            <numerusform>%1&#xa0;: %n étudiant trouvé. Organisation&#xa0;: %2.</numerusform>
            <numerusform>%1&#xa0;: %n étudiants trouvés. Organisation&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n fois)</numerusform>
            <numerusform>%1 (%n fois)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>One run of this tournament takes more than %1 seconds. To wait for longer, give the number of runs, as in: odds FILE --runs 10</source>
        <translation>Une simulation de ce tournoi dure plus de %1 secondes. Pour attendre plus longtemps, donnez le nombre de simulations, comme dans&#xa0;: odds FILE --runs 10</translation>
    </message>
    <message>
        <source>Main file</source>
        <translation>Fichier principal</translation>
    </message>
    <message>
        <source>To change a referee&apos;s setting: Tournament &gt; Replace the Referee, or ringside-cli resume %1 --set NAME=VALUE</source>
        <translation>Pour changer un réglage de l’arbitre&#xa0;: Tournoi &gt; Remplacer l’arbitre, ou ringside-cli resume %1 --set NAME=VALUE</translation>
    </message>
    <message>
        <source>The sandbox cannot start: %1.
It needs the package bubblewrap (0.8 or later), and user namespaces for ordinary users. On Ubuntu 24.04 and later, AppArmor must have the profile bwrap-userns-restrict loaded, which 24.04 has in the package apparmor-profiles: see docs/sandbox.md. A container must be started with them allowed.</source>
        <translation>Le bac à sable ne peut pas démarrer&#xa0;: %1.
Il lui faut le paquet bubblewrap (0.8 ou plus récent) et des espaces de noms utilisateur pour les utilisateurs ordinaires. À partir d’Ubuntu 24.04, AppArmor doit avoir chargé le profil bwrap-userns-restrict, fourni dans 24.04 par le paquet apparmor-profiles&#xa0;: voir docs/sandbox.md. Un conteneur doit être lancé en les autorisant.</translation>
    </message>
    <message>
        <source>A bot&apos;s file is missing from the tournament file. Use a backup of it.</source>
        <translation>Il manque un fichier d’un bot dans le fichier du tournoi. Utilisez une sauvegarde.</translation>
    </message>
    <message>
        <source>Their revision is %1.</source>
        <translation>Leur révision est la %1.</translation>
    </message>
    <message>
        <source>The bot needs %1, which is neither among its files nor installed on this machine.</source>
        <translation>Le bot a besoin de %1, qui n’est ni parmi ses fichiers ni installé sur cette machine.</translation>
    </message>
    <message>
        <source>It was compiled for a later Java than this machine has. Install that, or ask for the source.</source>
        <translation>Il a été compilé pour un Java plus récent que celui de cette machine. Installez-le, ou demandez le code source.</translation>
    </message>
</context>
<context>
    <name>ringside::TournamentTabs</name>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>No match has been played yet. Press Run.</source>
        <translation>Aucun match n’a encore été joué. Cliquez sur Lancer.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Entrants</source>
        <translation>Participants</translation>
    </message>
    <message numerus="yes">
        <source>Entrants (%Ln left out)</source>
        <translation>
            <numerusform>Participants (%Ln écarté)</numerusform>
            <numerusform>Participants (%Ln écartés)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::TournamentWizard</name>
    <message>
        <source>New Tournament</source>
        <translation>Nouveau tournoi</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Créer</translation>
    </message>
</context>
<context>
    <name>ringside::VerifyDialog</name>
    <message>
        <source>Plays the stored matches again, in the sandbox, and compares every move. Nothing is changed.</source>
        <translation>Rejoue les matchs enregistrés, dans le bac à sable, et compare chaque coup. Rien n’est modifié.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Matches that differ</source>
        <translation>Matchs qui diffèrent</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Vérifier</translation>
    </message>
    <message>
        <source>&amp;Matches of:</source>
        <translation>&amp;Matchs de&#xa0;:</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Match %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ringside::WarningsDialog</name>
    <message>
        <source>Warnings to Settle</source>
        <translation>Avertissements à traiter</translation>
    </message>
    <message>
        <source>Re&amp;view Them</source>
        <translation>Les &amp;examiner</translation>
    </message>
    <message>
        <source>&amp;Let Them Play</source>
        <translation>Les laisser &amp;jouer</translation>
    </message>
    <message>
        <source>A bot with a warning plays and is graded as usual, unless you reject it. Once play begins, that cannot be changed.</source>
        <translation>Un bot qui a un avertissement joue et est noté normalement, sauf si vous le rejetez. Une fois les matchs commencés, ce choix est définitif.</translation>
    </message>
</context>
<context>
    <name>ringside::cli::Console</name>
    <message>
        <source>sampling</source>
        <translation>échantillonnage</translation>
    </message>
    <message>
        <source>running again</source>
        <translation>simulation</translation>
    </message>
    <message>
        <source>The odds are not kept in the file, which is read-only or being run.</source>
        <translation>Les chances ne sont pas conservées dans le fichier, qui est en lecture seule ou en cours d’exécution.</translation>
    </message>
    <message>
        <source>The game: %1. The default is rps.</source>
        <translation>Le jeu&#xa0;: %1. Par défaut&#xa0;: rps.</translation>
    </message>
    <message>
        <source>The format: %1. Each game has a default.</source>
        <translation>Le format&#xa0;: %1. Chaque jeu a son format par défaut.</translation>
    </message>
    <message>
        <source>Decides all chance. The default is 64 random bits, which are printed.</source>
        <translation>Détermine tout le hasard. Par défaut&#xa0;: 64 bits aléatoires, qui sont affichés.</translation>
    </message>
    <message>
        <source>Changes a setting; may be repeated. The command settings lists them.</source>
        <translation>Modifie un paramètre&#xa0;; peut être répété. La commande settings en donne la liste.</translation>
    </message>
    <message>
        <source>Takes the game, format and settings from what &quot;export FILE rules&quot; wrote, or from the preset roshambo.</source>
        <translation>Reprend le jeu, le format et les paramètres écrits par «&#xa0;export FILE rules&#xa0;», ou ceux du préréglage roshambo.</translation>
    </message>
    <message>
        <source>Gives a ladder that many more rounds.</source>
        <translation>Ajoute ce nombre de manches à une échelle.</translation>
    </message>
    <message>
        <source>c, cpp, python, java, csharp or javascript. The default is c.</source>
        <translation>c, cpp, python, java, csharp ou javascript. Par défaut&#xa0;: c.</translation>
    </message>
    <message>
        <source>Shows what the bots print between the moves, and builds C and C++ with sanitizers.</source>
        <translation>Montre ce que les bots affichent entre les coups, et compile le C et le C++ avec des sanitizers.</translation>
    </message>
    <message>
        <source>Saves the position that each bot failed as DIR/NAME/input.txt.</source>
        <translation>Enregistre dans DIR/NAME/input.txt la position où chaque bot a échoué.</translation>
    </message>
    <message>
        <source>How many builds or matches run at once. It never changes a result.</source>
        <translation>Le nombre de compilations ou de matchs simultanés. Cela ne change jamais un résultat.</translation>
    </message>
    <message>
        <source>slurm plays the matches as job arrays. none cancels those, and plays here.</source>
        <translation>slurm joue les matchs en lots de tâches (job arrays). none les annule, et joue ici.</translation>
    </message>
    <message>
        <source>Your options for sbatch, such as &quot;--time=30 --mem=2G&quot;; may be repeated.</source>
        <translation>Vos options pour sbatch, par exemple &quot;--time=30 --mem=2G&quot;&#xa0;; peut être répété.</translation>
    </message>
    <message>
        <source>The most tasks in one job array. The default is 64.</source>
        <translation>Le nombre maximal de tâches par lot. Par défaut&#xa0;: 64.</translation>
    </message>
    <message>
        <source>Only this entrant&apos;s matches.</source>
        <translation>Seulement les matchs de ce participant.</translation>
    </message>
    <message>
        <source>In a two-seat game, the matches of each pair that the runs draw on.</source>
        <translation>Dans un jeu à deux places, le nombre de matchs par paire dont sont tirées les simulations.</translation>
    </message>
    <message>
        <source>Takes only the best N of each earlier tournament.</source>
        <translation>Ne prend que les N meilleurs de chaque ancien tournoi.</translation>
    </message>
    <message>
        <source>Also grades it as if nothing had been found.</source>
        <translation>Le note en outre comme si rien n’avait été constaté.</translation>
    </message>
    <message>
        <source>The new grade.</source>
        <translation>La nouvelle note.</translation>
    </message>
    <message>
        <source>Why. It is kept, and exported with the grade.</source>
        <translation>Le motif. Il est conservé, et exporté avec la note.</translation>
    </message>
    <message>
        <source>For gradebook: the one that you downloaded. It is never changed.</source>
        <translation>Pour gradebook&#xa0;: le carnet que vous avez téléchargé. Il n’est jamais modifié.</translation>
    </message>
    <message>
        <source>For gradebook: the column to fill.</source>
        <translation>Pour gradebook&#xa0;: la colonne à remplir.</translation>
    </message>
    <message>
        <source>For standings: only that term&apos;s entrants.</source>
        <translation>Pour standings&#xa0;: seulement les participants de ce semestre.</translation>
    </message>
    <message>
        <source>Replaces students&apos; names, and leaves out what their bots printed.</source>
        <translation>Remplace les noms des étudiants, et omet ce que leurs bots ont affiché.</translation>
    </message>
    <message>
        <source>Prints a CSV table and nothing else.</source>
        <translation>Affiche un tableau CSV, et rien d’autre.</translation>
    </message>
    <message>
        <source>Writes JSON in place of CSV.</source>
        <translation>Écrit du JSON au lieu du CSV.</translation>
    </message>
    <message>
        <source>Stops after the check on entry.</source>
        <translation>S’arrête après le contrôle à l’inscription.</translation>
    </message>
    <message>
        <source>Runs the bots unconfined, with all your rights.</source>
        <translation>Exécute les bots sans confinement, avec tous vos droits.</translation>
    </message>
    <message>
        <source>Writes to a file instead of standard output.</source>
        <translation>Écrit dans un fichier plutôt que sur la sortie standard.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>With --save-positions DIR, each failed position is saved as an input.txt.</source>
        <translation>Avec --save-positions DIR, chaque position en échec est enregistrée dans un input.txt.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>round plays only rps. For another game, use match.</source>
        <translation>round ne joue qu’à rps. Pour un autre jeu, utilisez match.</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>contrôle</translation>
    </message>
    <message>
        <source>Built-in players</source>
        <translation>Joueurs intégrés</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Impossible d’écrire la sortie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No entrant is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Aucun participant ne s’appelle «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>building</source>
        <translation>compilation</translation>
    </message>
    <message>
        <source>%1 of %2 entrants play.</source>
        <translation>Participants qui jouent&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Match %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>matchs</translation>
    </message>
    <message>
        <source>Slurm (%1 running, %2 waiting)</source>
        <translation>Slurm (%1 en cours, %2 en attente)</translation>
    </message>
    <message>
        <source>%1 is already finished.</source>
        <translation>%1 est déjà terminé.</translation>
    </message>
    <message>
        <source>To carry on with a mended referee: ringside-cli resume %1 --set referee=COMMAND</source>
        <translation>Pour reprendre avec un arbitre corrigé&#xa0;: ringside-cli resume %1 --set referee=COMMAND</translation>
    </message>
    <message>
        <source>Stopped. To carry on: ringside-cli resume %1</source>
        <translation>Arrêté. Pour reprendre&#xa0;: ringside-cli resume %1</translation>
    </message>
    <message>
        <source>No match of %1 has been played yet.</source>
        <translation>Aucun match de %1 n’a encore été joué.</translation>
    </message>
    <message>
        <source>--top picks from earlier tournament files, and none is given.</source>
        <translation>--top choisit dans d’anciens fichiers de tournoi, et aucun n’est indiqué.</translation>
    </message>
    <message>
        <source>export %1 needs --%2.</source>
        <translation>export %1 demande --%2.</translation>
    </message>
    <message>
        <source>%1 looks like a bot. The tournament&apos;s own file comes first: run FILE BOTS...</source>
        <translation>%1 ressemble à un bot. Le fichier du tournoi vient en premier&#xa0;: run FILE BOTS...</translation>
    </message>
    <message>
        <source>task runs only in a Slurm job array. Use run or resume with --cluster slurm.</source>
        <translation>task ne s’exécute que dans un lot de tâches Slurm. Utilisez run ou resume avec --cluster slurm.</translation>
    </message>
    <message>
        <source>verifying</source>
        <translation>vérification</translation>
    </message>
    <message>
        <source>Match %1 differs. %2</source>
        <translation>Le match %1 diffère. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) written.</source>
        <translation>
            <numerusform>%n page écrite.</numerusform>
            <numerusform>%n pages écrites.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 s’est retiré.</translation>
    </message>
    <message>
        <source>Plays one round of rock-paper-scissors.</source>
        <translation>Joue une manche de pierre-feuille-ciseaux.</translation>
    </message>
    <message>
        <source>Plays one match and prints it move by move.</source>
        <translation>Joue un match et l’affiche coup par coup.</translation>
    </message>
    <message>
        <source>The check on entry. Exits 1 if any bot is rejected.</source>
        <translation>Le contrôle à l’inscription. Renvoie 1 si un bot est rejeté.</translation>
    </message>
    <message>
        <source>Creates a tournament file, checks the entrants and plays.</source>
        <translation>Crée un fichier de tournoi, contrôle les participants et joue.</translation>
    </message>
    <message>
        <source>Lets an entrant play, whatever its check found.</source>
        <translation>Laisse jouer un participant, quels que soient les constats de son contrôle.</translation>
    </message>
    <message>
        <source>Leaves an entrant out.</source>
        <translation>Écarte un participant.</translation>
    </message>
    <message>
        <source>Lists a student&apos;s attempts and bots, or makes one count.</source>
        <translation>Liste les tentatives et les bots d’un étudiant, ou désigne celui qui compte.</translation>
    </message>
    <message>
        <source>Checks a replacement bot, or sets a grade.</source>
        <translation>Contrôle un bot de remplacement, ou fixe une note.</translation>
    </message>
    <message>
        <source>Shows or changes the rubric.</source>
        <translation>Affiche ou modifie le barème.</translation>
    </message>
    <message>
        <source>Does whatever is left of a tournament.</source>
        <translation>Effectue ce qui reste d’un tournoi.</translation>
    </message>
    <message>
        <source>Adds entrants to a ladder. A known name is a new version.</source>
        <translation>Ajoute des participants à une échelle. Un nom connu est une nouvelle version.</translation>
    </message>
    <message>
        <source>Takes an entrant off a ladder.</source>
        <translation>Retire un participant d’une échelle.</translation>
    </message>
    <message>
        <source>Writes a working starter bot.</source>
        <translation>Écrit un modèle de bot fonctionnel.</translation>
    </message>
    <message>
        <source>Plays the matches again. Exits 1 if any differs.</source>
        <translation>Rejoue les matchs. Renvoie 1 si l’un d’eux diffère.</translation>
    </message>
    <message>
        <source>Shows ratings with their intervals, and cycles.</source>
        <translation>Affiche les cotes avec leurs intervalles, ainsi que les cycles.</translation>
    </message>
    <message>
        <source>Runs the tournament again many times: was it luck?</source>
        <translation>Rejoue le tournoi de nombreuses fois&#xa0;: était-ce de la chance&#xa0;?</translation>
    </message>
    <message>
        <source>Prints a match&apos;s log, or every match&apos;s.</source>
        <translation>Affiche le journal d’un match, ou de tous.</translation>
    </message>
    <message>
        <source>Writes a table, such as standings or grades; or the rules, a gradebook, feedback or a site.</source>
        <translation>Écrit un tableau, comme standings ou grades&#xa0;; ou les règles (rules), un carnet de notes (gradebook), les bilans (feedback) ou un site.</translation>
    </message>
    <message>
        <source>Lists a game&apos;s settings and built-in players.</source>
        <translation>Liste les paramètres et les joueurs intégrés d’un jeu.</translation>
    </message>
    <message>
        <source>What each task of a Slurm job array runs. Ringside submits it.</source>
        <translation>Ce qu’exécute chaque tâche d’un lot Slurm. C’est Ringside qui la soumet.</translation>
    </message>
    <message>
        <source>Usage: ringside-cli COMMAND [OPTIONS]</source>
        <translation>Utilisation&#xa0;: ringside-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>A BOT is a file, a bot&apos;s folder, builtin:NAME or voter:A,B,C. BOTS may also be a folder of bots, a course system&apos;s download or an earlier tournament.
ringside-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>Un BOT est un fichier, le dossier d’un bot, builtin:NAME ou voter:A,B,C. BOTS peut aussi être un dossier de bots, l’archive d’une plateforme de cours ou un ancien tournoi.
ringside-cli COMMAND --help liste les options d’une commande.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas. %2</translation>
    </message>
    <message>
        <source>For bots that you trust, --no-sandbox runs them unconfined.</source>
        <translation>Pour des bots de confiance, --no-sandbox les exécute sans confinement.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>left (end of input)</source>
        <translation>est parti (fin de l’entrée)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices. Try again.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des choix. Réessayez.</translation>
    </message>
    <message>
        <source>%1 has no option %2. %3</source>
        <translation>%1 n’a pas d’option %2. %3</translation>
    </message>
    <message>
        <source>Usage: ringside-cli %1 %2</source>
        <translation>Utilisation&#xa0;: ringside-cli %1 %2</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--seed attend un entier de 0 à %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 holds rules for %2, not %3.</source>
        <translation>%1 contient des règles pour %2, et non pour %3.</translation>
    </message>
    <message>
        <source>--set needs NAME=VALUE, not &quot;%1&quot;.</source>
        <translation>--set attend NAME=VALUE, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--sbatch and --tasks need --cluster slurm.</source>
        <translation>--sbatch et --tasks demandent --cluster slurm.</translation>
    </message>
    <message>
        <source>Its Slurm jobs go on. With --cluster none, resume cancels them.</source>
        <translation>Ses jobs Slurm continuent. Avec --cluster none, resume les annule.</translation>
    </message>
    <message>
        <source>export %1 has no --json.</source>
        <translation>export %1 n’a pas de --json.</translation>
    </message>
    <message>
        <source>How often the tournament is run again. By default, as often as takes about a minute, up to 10000.</source>
        <translation>Combien de fois le tournoi est rejoué. Par défaut, autant qu’il en tient en une minute environ, jusqu’à 10000.</translation>
    </message>
    <message>
        <source>Also for every other student whose bots have the same file names.</source>
        <translation>Aussi pour tous les autres étudiants dont les bots ont les mêmes noms de fichier.</translation>
    </message>
    <message>
        <source>Set aside:</source>
        <translation>Mis de côté&#xa0;:</translation>
    </message>
    <message>
        <source>Set aside (ringside-cli export %1 files lists every file):</source>
        <translation>Mis de côté (ringside-cli export %1 files indique chaque fichier)&#xa0;:</translation>
    </message>
    <message>
        <source>To check before play:</source>
        <translation>À vérifier avant le jeu&#xa0;:</translation>
    </message>
    <message>
        <source>To say which file is the bot, add --set entry=PATTERN.</source>
        <translation>Pour indiquer quel fichier est le bot, ajoutez --set entry=MOTIF.</translation>
    </message>
    <message>
        <source>To say which file is the bot, add --set entry=PATTERN. Or stop before play with --no-play, and use: ringside-cli choose %1 STUDENT [N] [--all]</source>
        <translation>Pour indiquer quel fichier est le bot, ajoutez --set entry=MOTIF. Ou arrêtez-vous avant le jeu avec --no-play, et utilisez&#xa0;: ringside-cli choose %1 STUDENT [N] [--all]</translation>
    </message>
    <message>
        <source>Tasks are waiting in Slurm&apos;s queue. Its reason: %1</source>
        <translation>Des tâches attendent dans la file de Slurm. Le motif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gives each group&apos;s grade to all the members in a CSV roster.</source>
        <translation>Donne la note de chaque groupe à tous les membres d’une liste CSV.</translation>
    </message>
</context>
</TS>
