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
        <source>Bots Added or Updated</source>
        <translation>Bots ajoutés ou mis à jour</translation>
    </message>
    <message>
        <source>There are matches left to play. Press Run.</source>
        <translation>Il reste des matchs à jouer. Appuyez sur Lancer.</translation>
    </message>
</context>
<context>
    <name>ringside::AnalysisPanel</name>
    <message>
        <source>Ratings</source>
        <translation>Cotes</translation>
    </message>
    <message>
        <source>The file has changed. Open it again.</source>
        <translation>Le fichier a changé. Rouvrez-le.</translation>
    </message>
    <message>
        <source>Group %1.</source>
        <translation>Groupe %1.</translation>
    </message>
    <message>
        <source>grade %1</source>
        <translation>note %1</translation>
    </message>
    <message>
        <source>%1 ± %2%</source>
        <translation>%1 ± %2&#xa0;%</translation>
    </message>
    <message>
        <source>Odds of winning</source>
        <translation>Chances de victoire</translation>
    </message>
    <message>
        <source>Calculate Odds</source>
        <translation>Calculer les chances</translation>
    </message>
    <message>
        <source>Elo ratings with 95% confidence intervals. The average bot is rated 0.</source>
        <translation>Cotes Elo avec intervalles de confiance à 95 %. Le bot moyen est coté 0.</translation>
    </message>
    <message>
        <source>Simulations: automatic</source>
        <translation>Simulations : automatique</translation>
    </message>
    <message>
        <source>Automatic runs as many simulations as take about a minute, up to %L1.</source>
        <translation>Automatique fait autant de simulations qu’il en tient en une minute environ, jusqu’à %L1.</translation>
    </message>
    <message>
        <source>Simulations:</source>
        <translation>Simulations :</translation>
    </message>
    <message>
        <source>Number of simulations</source>
        <translation>Nombre de simulations</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Grille croisée</translation>
    </message>
    <message>
        <source>Odds of Winning</source>
        <translation>Chances de victoire</translation>
    </message>
    <message>
        <source>Cancelled. Open this tab again to calculate the ratings.</source>
        <translation>Annulé. Les cotes seront calculées à la prochaine ouverture de cet onglet.</translation>
    </message>
    <message>
        <source>%1 chance of being stronger than the next bot</source>
        <translation>%1 de chances d’être meilleur que le suivant</translation>
    </message>
    <message>
        <source>Playing sample matches for each pair: %p%</source>
        <translation>Échantillonnage de chaque paire&#xa0;: %p&#xa0;%</translation>
    </message>
    <message>
        <source>Simulating: %p%</source>
        <translation>Simulation : %p %</translation>
    </message>
    <message>
        <source>A tournament with a human player cannot be simulated.</source>
        <translation>Un tournoi avec un joueur humain ne peut pas être simulé.</translation>
    </message>
    <message>
        <source>Ringside can simulate this tournament many times with different random seeds, to estimate each bot&apos;s chance of winning.</source>
        <translation>Ringside peut simuler ce tournoi de nombreuses fois avec d’autres graines, pour estimer les chances de victoire de chaque bot.</translation>
    </message>
    <message>
        <source>Usually rank %1</source>
        <translation>Le plus souvent au rang %1</translation>
    </message>
    <message>
        <source>Usually rank %1 to %2</source>
        <translation>Le plus souvent du rang %1 au rang %2</translation>
    </message>
    <message>
        <source>Actual: %1</source>
        <translation>Réel : %1</translation>
    </message>
</context>
<context>
    <name>ringside::Application</name>
    <message>
        <source>A tournament is running, so the language will change the next time you start Ringside.</source>
        <translation>La langue changera au prochain démarrage de Ringside, pour ne pas interrompre ce tournoi.</translation>
    </message>
    <message>
        <source>The environment that you chose cannot be used. %1</source>
        <translation>L’environnement choisi est inutilisable. %1</translation>
    </message>
</context>
<context>
    <name>ringside::BotCorrections</name>
    <message>
        <source>Add a Student</source>
        <translation>Ajouter un étudiant</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <translation>A&amp;jouter</translation>
    </message>
    <message>
        <source>Student &amp;ID:</source>
        <translation>&amp;Identifiant :</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom :</translation>
    </message>
    <message>
        <source>Their &amp;bot:</source>
        <translation>Son &amp;bot :</translation>
    </message>
    <message>
        <source>Give the ID as your gradebook has it. The bot is a file, a folder or an archive. Leave it empty for a student who submitted nothing: you can then give a grade with Regrade.</source>
        <translation>Indiquez l&apos;identifiant tel qu&apos;il figure dans votre carnet de notes. Le bot est un fichier, un dossier ou une archive. Laissez vide si l&apos;étudiant n&apos;a rien rendu : vous pourrez ensuite lui donner une note en le renotant.</translation>
    </message>
    <message>
        <source>That is the ID of %1, so the bot becomes their new version.</source>
        <translation>C&apos;est l&apos;identifiant de %1 : le bot devient donc sa nouvelle version.</translation>
    </message>
    <message>
        <source>Replace a Bot</source>
        <translation>Remplacer un bot</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;What to replace:</source>
        <translation>À &amp;remplacer :</translation>
    </message>
    <message>
        <source>Wi&amp;th:</source>
        <translation>&amp;Par :</translation>
    </message>
    <message>
        <source>The whole bot</source>
        <translation>Tout le bot</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Seulement %1</translation>
    </message>
    <message>
        <source>The new version plays from the next round.</source>
        <translation>La nouvelle version joue dès la prochaine ronde.</translation>
    </message>
    <message>
        <source>The old version&apos;s matches will count for nobody, and the new one plays its own.</source>
        <translation>Les matchs de l&apos;ancienne version ne compteront pour personne, et la nouvelle jouera les siens.</translation>
    </message>
    <message>
        <source>The old version&apos;s place in the bracket and the standings stands. The new one is graded on everything else.</source>
        <translation>La place de l&apos;ancienne version dans le tableau et le classement est conservée. La nouvelle est notée sur tout le reste.</translation>
    </message>
    <message>
        <source>The original is kept.</source>
        <translation>L&apos;original est conservé.</translation>
    </message>
    <message>
        <source>Rename a Bot</source>
        <translation>Renommer un bot</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Nouveau nom :</translation>
    </message>
    <message>
        <source>The new name is used in the window and in all exports. No result changes.</source>
        <translation>Le nouveau nom est utilisé dans la fenêtre et dans tous les exports. Aucun résultat ne change.</translation>
    </message>
    <message>
        <source>Guest or Student</source>
        <translation>Invité ou étudiant</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>It becomes a guest: it plays, but is not graded, and takes no student&apos;s rank.</source>
        <translation>Il devient un invité : il joue, mais n&apos;est pas noté et ne prend le rang d&apos;aucun étudiant.</translation>
    </message>
    <message>
        <source>It is a guest now. It becomes a student&apos;s bot, and is graded.</source>
        <translation>C&apos;est un invité. Il devient le bot d&apos;un étudiant, et il est noté.</translation>
    </message>
    <message>
        <source>Disqualify a Bot</source>
        <translation>Disqualifier un bot</translation>
    </message>
    <message>
        <source>&amp;Disqualify</source>
        <translation>&amp;Disqualifier</translation>
    </message>
    <message>
        <source>A reason is required.</source>
        <translation>Un motif est obligatoire.</translation>
    </message>
    <message>
        <source>Withdraw a Bot</source>
        <translation>Retirer un bot</translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>It leaves the ladder. Its past matches still count, and you can add it again later.</source>
        <translation>Il quitte l&apos;échelle. Ses matchs passés comptent toujours, et vous pourrez le rajouter plus tard.</translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 s’est retiré.</translation>
    </message>
    <message>
        <source>From a F&amp;older…</source>
        <translation>Depuis un &amp;dossier…</translation>
    </message>
    <message>
        <source>From F&amp;iles or a Download…</source>
        <translation>Depuis des &amp;fichiers ou un téléchargement…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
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
        <translation>Choisissez un bot pour chaque siège.</translation>
    </message>
</context>
<context>
    <name>ringside::BracketPanel</name>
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
        <translation>Dès la %1</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Rounds shown</source>
        <translation>Rondes affichées</translation>
    </message>
    <message>
        <source>Find a bot</source>
        <translation>Chercher un bot</translation>
    </message>
    <message>
        <source>Automatic: from %1</source>
        <translation>Automatique : dès la %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>No bot in the bracket has that name.</source>
        <translation>Personne ne porte ce nom dans le tableau.</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
</context>
<context>
    <name>ringside::BracketView</name>
    <message>
        <source>Bracket</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>The Matches tab shows the same results as a table.</source>
        <translation>L’onglet Matchs présente les mêmes résultats sous forme de liste.</translation>
    </message>
    <message>
        <source>Too few bots can play. The Bots tab shows why.</source>
        <translation>Trop peu de bots peuvent jouer. L’onglet Bots indique pourquoi.</translation>
    </message>
    <message>
        <source>The bracket appears once the bots are built.</source>
        <translation>Le tableau apparaît une fois les bots compilés.</translation>
    </message>
    <message>
        <source>The bracket appears once the round robin has decided the seeding.</source>
        <translation>Le tableau est établi une fois les têtes de série désignées par un toutes rondes.</translation>
    </message>
    <message>
        <source>The bracket appears once the stage before it has ended.</source>
        <translation>Le tableau apparaît à la fin de la phase précédente.</translation>
    </message>
</context>
<context>
    <name>ringside::CardItem</name>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message numerus="yes">
        <source>%1: points after %n match(es)</source>
        <translation>
            <numerusform>%1&#xa0;: points après %n match</numerusform>
            <numerusform>%1&#xa0;: points après %n matchs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::ChoiceButtons</name>
    <message>
        <source>Play This Move</source>
        <translation>Jouer ce coup</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Coups permis</translation>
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
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claires</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombres</translation>
    </message>
    <message>
        <source>&amp;System Default</source>
        <translation>Comme le &amp;système</translation>
    </message>
</context>
<context>
    <name>ringside::CompareDialog</name>
    <message>
        <source>Is My New Version Better?</source>
        <translation>Ma nouvelle version est-elle meilleure ?</translation>
    </message>
    <message>
        <source>Each version that you play in the first seat is remembered until you close the practice window. You can also choose an older file.</source>
        <translation>Chaque version jouée au premier siège est conservée jusqu’à la fermeture de la fenêtre d’entraînement. Vous pouvez aussi choisir un fichier plus ancien.</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>C&amp;omparer</translation>
    </message>
    <message>
        <source>&amp;New version:</source>
        <translation>&amp;Nouvelle version :</translation>
    </message>
    <message>
        <source>O&amp;ld version:</source>
        <translation>&amp;Ancienne version :</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>This takes 20 seconds at most.</source>
        <translation>Cela prend 20 secondes au plus.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) played…</source>
        <translation>
            <numerusform>%Ln match joué…</numerusform>
            <numerusform>%Ln matchs joués…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::CorrectionDialog</name>
    <message>
        <source>Saved in the history</source>
        <translation>Enregistré dans l&apos;historique</translation>
    </message>
    <message>
        <source>Choose a bot</source>
        <translation>Choisissez un bot</translation>
    </message>
    <message>
        <source>&amp;Bot:</source>
        <translation>&amp;Bot :</translation>
    </message>
    <message>
        <source>Re&amp;ason:</source>
        <translation>&amp;Motif&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ringside::CorrectionMenus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Bots</source>
        <translation>&amp;Bots</translation>
    </message>
    <message>
        <source>Play Another Roun&amp;d</source>
        <translation>Jouer une autre ron&amp;de</translation>
    </message>
    <message>
        <source>&amp;Cancel Unfinished Rounds</source>
        <translation>&amp;Annuler les rondes inachevées</translation>
    </message>
    <message>
        <source>R&amp;ules…</source>
        <translation>Rè&amp;gles…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historique…</translation>
    </message>
    <message>
        <source>&amp;Add or Update</source>
        <translation>&amp;Ajouter ou mettre à jour</translation>
    </message>
    <message>
        <source>Add a &amp;Student…</source>
        <translation>Ajouter un é&amp;tudiant…</translation>
    </message>
    <message>
        <source>Re&amp;place…</source>
        <translation>Rem&amp;placer…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Guest or Student…</source>
        <translation>&amp;Invité ou étudiant…</translation>
    </message>
    <message>
        <source>&amp;Withdraw…</source>
        <translation>R&amp;etirer…</translation>
    </message>
    <message>
        <source>&amp;Disqualify…</source>
        <translation>&amp;Disqualifier…</translation>
    </message>
    <message>
        <source>Show Students&apos; &amp;Names</source>
        <translation>Afficher les &amp;noms des étudiants</translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation>&amp;Versions…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Undo “%1”</source>
        <translation>&amp;Annuler « %1 »</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Redo “%1”</source>
        <translation>&amp;Rétablir « %1 »</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln grade(s):</source>
        <translation>
            <numerusform>Cela modifie %Ln note :</numerusform>
            <numerusform>Cela modifie %Ln notes :</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Appliquer</translation>
    </message>
    <message>
        <source>Play Again?</source>
        <translation>Rejouer ?</translation>
    </message>
    <message>
        <source>They can be played again under the new rules. Your decisions and regrades are kept, and you can undo this.</source>
        <translation>Ils peuvent être rejoués selon les nouvelles règles. Vos décisions et vos renotations sont conservées, et vous pourrez annuler.</translation>
    </message>
    <message>
        <source>&amp;Play Again</source>
        <translation>&amp;Rejouer</translation>
    </message>
    <message>
        <source>The matches have been played again. Grades that changed: %L1.</source>
        <translation>Les matchs ont été rejoués. Notes modifiées : %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) will depend on the matches that are then left to play, and may change:</source>
        <translation>
            <numerusform>%Ln note dépendra des matchs restant à jouer et pourra changer :</numerusform>
            <numerusform>%Ln notes dépendront des matchs restant à jouer et pourront changer :</numerusform>
        </translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>ringside::EntrantReview</name>
    <message>
        <source>Drop a folder of bots here, or use the buttons above.</source>
        <translation>Déposez ici un dossier de bots, ou utilisez les boutons ci-dessus.</translation>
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
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Ignored files</source>
        <translation>Fichiers ignorés</translation>
    </message>
    <message>
        <source>Save Failing Position…</source>
        <translation>Enregistrer la position d’échec…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Source</translation>
    </message>
    <message numerus="yes">
        <source>Review the submissions of %Ln student(s), whose grade may be wrong: %1.</source>
        <translation>
            <numerusform>Examinez le rendu de %Ln étudiant, dont la note peut être fausse : %1.</numerusform>
            <numerusform>Examinez les rendus de %Ln étudiants, dont la note peut être fausse : %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored Files (%L1)</source>
        <translation>Fichiers ignorés (%L1)</translation>
    </message>
    <message>
        <source>No bots yet</source>
        <translation>Aucun bot pour l’instant</translation>
    </message>
    <message>
        <source>%1 (your decision)</source>
        <translation>%1 (votre décision)</translation>
    </message>
    <message>
        <source>It plays, but is graded as rejected. For a passing grade, press Undo Decision and then Mark as Passed.</source>
        <translation>Il joue, mais est noté comme rejeté. Pour changer cela, cliquez sur Annuler puis sur Marquer comme réussi.</translation>
    </message>
    <message>
        <source>There is no source code to show.</source>
        <translation>Aucune source à afficher.</translation>
    </message>
    <message>
        <source>Save Failing Position</source>
        <translation>Enregistrer la position d’échec</translation>
    </message>
    <message>
        <source>It plays, but is graded as rejected. To change its grade, use Regrade on the Grades tab.</source>
        <translation>Il joue, mais est noté comme rejeté. Pour changer sa note, utilisez Réviser dans l’onglet Notes.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motif : %1</translation>
    </message>
    <message>
        <source>The file to show</source>
        <translation>Le fichier à afficher</translation>
    </message>
</context>
<context>
    <name>ringside::EntrantsPage</name>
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
    <message numerus="yes">
        <source>%Ln with warnings.</source>
        <translation>
            <numerusform>%Ln avec avertissement.</numerusform>
            <numerusform>%Ln avec avertissement.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Add or drop a folder of bots, the submissions downloaded from your LMS (such as Canvas or Moodle), or earlier tournaments. Each bot is built and tested in a sandbox.</source>
        <translation>Ajoutez ou déposez un dossier de bots, les rendus de votre plateforme de cours (comme Canvas ou Moodle) ou d’anciens tournois. Chaque bot est compilé et testé dans un bac à sable.</translation>
    </message>
    <message>
        <source>Tested %v of %m</source>
        <translation>Testés : %v sur %m</translation>
    </message>
    <message>
        <source>Add &amp;Voting Bot…</source>
        <translation>Bot à &amp;vote…</translation>
    </message>
    <message>
        <source>Top bots to import from each tournament (0 = all)</source>
        <translation>Meilleurs bots à importer de chaque tournoi (0 = tous)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bot(s) ready to play.</source>
        <translation>
            <numerusform>%Ln bot prêt à jouer.</numerusform>
            <numerusform>%Ln bots prêts à jouer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected. Select a rejected bot to see why.</source>
        <translation>
            <numerusform>%Ln rejeté. Sélectionnez-le pour voir pourquoi.</numerusform>
            <numerusform>%Ln rejetés. Sélectionnez-en un pour voir pourquoi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Baselines or Students?</source>
        <translation>Bots de référence ou étudiants&#xa0;?</translation>
    </message>
    <message>
        <source>Are the bots in %1 your own baselines? As guests, they play but are not graded.</source>
        <translation>Les bots de %1 sont-ils vos bots de référence&#xa0;? En tant qu’invités, ils jouent sans être notés.</translation>
    </message>
    <message>
        <source>Add as &amp;Guests</source>
        <translation>Ajouter comme &amp;invités</translation>
    </message>
    <message>
        <source>Keep as &amp;Students</source>
        <translation>Garder comme é&amp;tudiants</translation>
    </message>
</context>
<context>
    <name>ringside::EntryField</name>
    <message>
        <source>&amp;File name of each student&apos;s bot:</source>
        <translation>Nom de fic&amp;hier du bot de chaque étudiant&#xa0;:</translation>
    </message>
    <message>
        <source>For example, player_*.c</source>
        <translation>Par exemple player_*.c</translation>
    </message>
    <message>
        <source>Optional. If empty, Ringside detects which file is the bot.</source>
        <translation>Facultatif. Sinon, Ringside détermine quel fichier est le bot.</translation>
    </message>
    <message numerus="yes">
        <source>Matches a bot for %1 of %Ln student(s).</source>
        <translation>
            <numerusform>Correspond à un bot pour %1 sur %Ln étudiant.</numerusform>
            <numerusform>Correspond à un bot pour %1 sur %Ln étudiants.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match for: %1.</source>
        <translation>Aucun pour&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>ringside::EnvironmentDialog</name>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>Bots and games normally see only the system&apos;s programs and libraries. Choose a folder to let them use its own, such as numpy in a virtual environment. They cannot change it.</source>
        <translation>Les bots et les jeux ne voient que les programmes et bibliothèques du système. Choisissez un dossier pour qu’ils utilisent les siens, comme numpy dans un environnement virtuel. Ils ne peuvent pas le modifier.</translation>
    </message>
    <message>
        <source>&amp;Virtual or conda environment:</source>
        <translation>Environnement &amp;virtuel ou conda&#xa0;:</translation>
    </message>
    <message>
        <source>Use the active one: %1</source>
        <translation>Utiliser l’environnement actif&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;JDK:</source>
        <translation>&amp;JDK&#xa0;:</translation>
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
        <source>Example ladder</source>
        <translation>Exemple d’échelle</translation>
    </message>
    <message>
        <source>Eight bots climb a Sevens ladder, round by round.</source>
        <translation>Huit bots gravissent une échelle au Jeu des sept, ronde après ronde.</translation>
    </message>
    <message>
        <source>Example betting game</source>
        <translation>Exemple de jeu de paris</translation>
    </message>
    <message>
        <source>C bots join and leave a game of High/Low. You can play too.</source>
        <translation>Des bots en C rejoignent et quittent un match de Haut/Bas. Vous pouvez jouer aussi.</translation>
    </message>
    <message>
        <source>Example custom game</source>
        <translation>Exemple de jeu personnalisé</translation>
    </message>
    <message>
        <source>A short referee in Python, and five bots that play its game of stones.</source>
        <translation>Un court arbitre en Python, et cinq bots qui répartissent des cailloux.</translation>
    </message>
    <message>
        <source>Example Connect Four</source>
        <translation>Exemple de Puissance 4</translation>
    </message>
    <message>
        <source>A game written in Python. Watch its bots, then play the best.</source>
        <translation>Un jeu écrit en Python. Regardez ses bots, puis affrontez le meilleur.</translation>
    </message>
    <message>
        <source>Example Othello</source>
        <translation>Exemple d’Othello</translation>
    </message>
    <message>
        <source>Four bots, from weak to strong, play a round robin.</source>
        <translation>Quatre bots, du plus faible au plus fort, jouent un toutes rondes.</translation>
    </message>
    <message>
        <source>Example prisoner&apos;s dilemma</source>
        <translation>Exemple de dilemme du prisonnier</translation>
    </message>
    <message>
        <source>See why the bot that never loses does not come first.</source>
        <translation>Voyez pourquoi le bot qui ne perd jamais n’arrive pas premier.</translation>
    </message>
</context>
<context>
    <name>ringside::ExchangePicture</name>
    <message>
        <source>To save space, this match&apos;s pictures were not saved.</source>
        <translation>Pour gagner de la place, les images de ce match n’ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>Play Again to Show the &amp;Pictures</source>
        <translation>Rejouer pour voir les &amp;images</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
    <message>
        <source>Run One T&amp;urn</source>
        <translation>&amp;Tour suivant</translation>
    </message>
</context>
<context>
    <name>ringside::ExportDialog</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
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
        <source>CSV with commas</source>
        <translation>CSV avec virgules</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <translation>CSV avec points-virgules et virgules décimales</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>Enregistrer &amp;sous&#xa0;:</translation>
    </message>
    <message>
        <source>Use &amp;aliases instead of students&apos; names</source>
        <translation>&amp;Pseudonymes à la place des noms d’étudiants</translation>
    </message>
    <message>
        <source>Results website (HTML)</source>
        <translation>Site des résultats, à publier (HTML)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format&#xa0;:</translation>
    </message>
    <message>
        <source>A folder of web pages with the standings, the bracket or ladder, the crosstable and the match logs. It contains no source code, bot output, student IDs or grades. Copy it to any web server.</source>
        <translation>Un dossier de pages avec le classement, le tableau ou l’échelle, la grille croisée et les journaux des matchs. Il ne contient ni sources, ni sorties des bots, ni identifiants d’étudiants, ni notes. Copiez-le sur n’importe quel serveur web.</translation>
    </message>
    <message>
        <source>This already exists, and will be replaced.</source>
        <translation>Cet élément existe et sera remplacé.</translation>
    </message>
    <message>
        <source>Con&amp;tent:</source>
        <translation>&amp;Données&#xa0;:</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>Source code, for a plagiarism checker</source>
        <translation>Code source, pour un détecteur de plagiat</translation>
    </message>
    <message>
        <source>A folder for each student or group, with the files of the bot that is graded.</source>
        <translation>Un dossier par étudiant ou groupe, avec les fichiers du bot noté.</translation>
    </message>
</context>
<context>
    <name>ringside::FigurePage</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Show as table</source>
        <translation>En tableau</translation>
    </message>
</context>
<context>
    <name>ringside::FrameView</name>
    <message>
        <source>The position being replayed</source>
        <translation>La position affichée</translation>
    </message>
    <message>
        <source>Shown only to %1.</source>
        <translation>Visible seulement par %1.</translation>
    </message>
    <message>
        <source>The game&apos;s SVG cannot be drawn.</source>
        <translation>Impossible de dessiner le SVG du jeu.</translation>
    </message>
</context>
<context>
    <name>ringside::FunctionsDialog</name>
    <message>
        <source>Bots in One File</source>
        <translation>Bots dans un même fichier</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Aj&amp;outer</translation>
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
        <source>Use the &amp;competition&apos;s rules: 1,000 rounds, and a draw if the scores are within 50</source>
        <translation>Suivre les règles de la &amp;compétition&#xa0;: 1&#xa0;000 manches, et match nul jusqu’à 50 d’écart</translation>
    </message>
    <message>
        <source>Choose the functions in %1 to add as bots. Those that look like bots are already selected.</source>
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
        <source>Your game in Python…</source>
        <translation>Votre jeu en Python…</translation>
    </message>
    <message>
        <source>One Python file has the rules, and calls the students&apos; functions or classes.</source>
        <translation>Un fichier Python contient les règles et appelle les fonctions ou les classes des étudiants.</translation>
    </message>
    <message>
        <source>Choose what the tournament is for, and the game that the bots play.</source>
        <translation>Choisissez le but du tournoi et le jeu auquel jouent les bots.</translation>
    </message>
    <message>
        <source>&amp;This tournament is for:</source>
        <translation>Ce &amp;tournoi est pour&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ringside::GradeHistogram</name>
    <message>
        <source>Distribution of the grades</source>
        <translation>Répartition des notes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ringside::GradebookDialog</name>
    <message>
        <source>Choose the assignment&apos;s column</source>
        <translation>Choisissez la colonne du devoir</translation>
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
        <source>Export to Gradebook</source>
        <translation>Exporter vers le carnet de notes</translation>
    </message>
    <message>
        <source>Matching report</source>
        <translation>Correspondances</translation>
    </message>
    <message>
        <source>Download the gradebook from your LMS (such as Canvas or Moodle), and choose it above. Ringside saves a copy with one column filled in.</source>
        <translation>Téléchargez le carnet de notes de votre plateforme de cours (comme Canvas ou Moodle) et choisissez-le ci-dessus. Ringside en enregistre une copie avec une colonne remplie.</translation>
    </message>
    <message>
        <source>&amp;Replace Copy</source>
        <translation>&amp;Remplacer la copie</translation>
    </message>
    <message>
        <source>Sa&amp;ve Copy</source>
        <translation>Écrire la &amp;copie</translation>
    </message>
    <message>
        <source>Saved, and ready to upload: %1</source>
        <translation>Écrit, et prêt à être envoyé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv *.xlsx *.xls *.tsv *.txt);;All files (*)</source>
        <translation>Carnets de notes (*.csv *.xlsx *.xls *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The grade that earns all the column&apos;s points. If empty, the rubric decides.</source>
        <translation>La note qui vaut tous les points de la colonne. Si vide, le barème décide.</translation>
    </message>
    <message>
        <source>&amp;Full marks:</source>
        <translation>&amp;Note pleine :</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Note pleine</translation>
    </message>
</context>
<context>
    <name>ringside::GradesPanel</name>
    <message>
        <source>Grades</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Regrade…</source>
        <translation>Réviser…</translation>
    </message>
    <message>
        <source>Select a student to read the whole reason, or to regrade.</source>
        <translation>Sélectionnez un étudiant pour lire le motif complet ou réviser sa note.</translation>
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
    <message numerus="yes">
        <source>%Ln page(s) written to %1.</source>
        <translation>
            <numerusform>%Ln page écrite dans %1.</numerusform>
            <numerusform>%Ln pages écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export to Gradebook…</source>
        <translation>Exporter vers le carnet…</translation>
    </message>
    <message>
        <source>Export Feedback…</source>
        <translation>Exporter les bilans…</translation>
    </message>
    <message>
        <source>Edit Rubric…</source>
        <translation>Barème…</translation>
    </message>
    <message>
        <source>Changes the selected student&apos;s grade after an appeal or a late fix. Not available while the tournament is running.</source>
        <translation>Modifie la note de l’étudiant sélectionné après un recours ou un correctif tardif. Indisponible pendant le tournoi.</translation>
    </message>
    <message>
        <source>Import Groups…</source>
        <translation>Importer les groupes…</translation>
    </message>
    <message>
        <source>Gives each group&apos;s grade to all its members. Choose a CSV file with a row for each student and a &quot;Group&quot; column.</source>
        <translation>Donne la note de chaque groupe à tous ses membres. Choisissez un fichier CSV avec une ligne par étudiant et une colonne «&#xa0;Groupe&#xa0;».</translation>
    </message>
    <message>
        <source>The grades appear once the bots have been tested.</source>
        <translation>Les notes apparaissent une fois les bots testés.</translation>
    </message>
    <message>
        <source>These grades are not final until the rounds that affect them have been played.</source>
        <translation>Ces notes ne sont définitives qu’une fois jouées les rondes dont elles dépendent.</translation>
    </message>
    <message>
        <source>Choose the Group Roster</source>
        <translation>Choisir la liste des groupes</translation>
    </message>
    <message>
        <source>Opponents are shown by alias, as set in the View menu.</source>
        <translation>Les adversaires portent leur pseudonyme, comme réglé dans le menu Affichage.</translation>
    </message>
    <message>
        <source>Opponents are shown by their bots&apos; names. You can turn on aliases in the View menu.</source>
        <translation>Les adversaires portent le nom de leur bot. Le menu Affichage propose des pseudonymes.</translation>
    </message>
    <message>
        <source>Play More for Close Grades…</source>
        <translation>Plus de matchs pour les notes limites…</translation>
    </message>
    <message>
        <source>Close Grades</source>
        <translation>Notes limites</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) could be due to luck.</source>
        <translation>
            <numerusform>%Ln note pourrait tenir au hasard.</numerusform>
            <numerusform>%Ln notes pourraient tenir au hasard.</numerusform>
        </translation>
    </message>
    <message>
        <source>More matches can raise or lower them, and change no rank.</source>
        <translation>D’autres matchs peuvent les faire monter ou baisser, sans changer le classement.</translation>
    </message>
    <message>
        <source>Rosters (*.csv *.xlsx *.tsv *.txt);;All files (*)</source>
        <translation>Listes de groupes (*.csv *.xlsx *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Extra matches for each of those students (%L1 in all):</source>
        <translation>Matchs supplémentaires pour chacun de ces étudiants (%L1 en tout) :</translation>
    </message>
    <message>
        <source>Grades that changed: %L1. Grades that are still close: %L2.</source>
        <translation>Notes modifiées : %L1. Notes encore limites : %L2.</translation>
    </message>
</context>
<context>
    <name>ringside::GridPanel</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against the column&apos;s. Columns are numbered like the rows.</source>
        <translation>Chaque case donne la part des points obtenue par la ligne contre la colonne, en pourcentage. Les colonnes sont numérotées comme les lignes.</translation>
    </message>
    <message>
        <source>Each bot&apos;s opponent in each round. Ties are broken by Buchholz score: the total points of a bot&apos;s opponents.</source>
        <translation>L’adversaire de chacun à chaque ronde. Les égalités sont départagées au Buchholz&#xa0;: les points des adversaires.</translation>
    </message>
    <message>
        <source>The first bot plays each of these opponents.</source>
        <translation>Le premier bot affronte chacun de ces adversaires.</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Grille croisée</translation>
    </message>
    <message>
        <source>Each bot&apos;s opponent in each round.</source>
        <translation>L’adversaire de chaque bot à chaque ronde.</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against that baseline.</source>
        <translation>Chaque case donne le pourcentage des points que le bot de la ligne a pris à ce bot de référence.</translation>
    </message>
    <message>
        <source>This stage begins once the one before it has ended.</source>
        <translation>Cette phase commence à la fin de la précédente.</translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation>Bots de référence</translation>
    </message>
    <message>
        <source>Extra matches are included, but do not change the order.</source>
        <translation>Les matchs supplémentaires sont inclus, mais ne changent pas l&apos;ordre.</translation>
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
        <source>Fewer than 2 players</source>
        <translation>Moins de 2 joueurs</translation>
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
    <message>
        <source>Pot</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>Votes: %1</source>
        <translation>Votes : %1</translation>
    </message>
    <message>
        <source>next number</source>
        <translation>nombre suivant</translation>
    </message>
</context>
<context>
    <name>ringside::HighLowPicture</name>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Run One &amp;Game</source>
        <translation>Part&amp;ie suivante</translation>
    </message>
</context>
<context>
    <name>ringside::IntervalPlot</name>
    <message>
        <source>To see these figures as a table, select &quot;Show as table&quot;.</source>
        <translation>Pour voir ces chiffres en tableau, cochez « En tableau ».</translation>
    </message>
</context>
<context>
    <name>ringside::KitDialog</name>
    <message>
        <source>Kit for Contestants</source>
        <translation>Kit pour les participants</translation>
    </message>
    <message>
        <source>A folder with the rules and the game, for practice. It has no rubric, no random seed and no contestant&apos;s bot.</source>
        <translation>Un dossier avec les règles et le jeu, pour s’entraîner. Il ne contient ni barème, ni graine, ni bot de participant.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>Enregistrer &amp;sous&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ringside::LadderPanel</name>
    <message>
        <source>Play More Rounds</source>
        <translation>Jouer plus de rondes</translation>
    </message>
    <message>
        <source>Rounds to add</source>
        <translation>Rondes à ajouter</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
    <message>
        <source>Add or Update Bots</source>
        <translation>Ajouter ou actualiser</translation>
    </message>
    <message>
        <source>Available between rounds. A new bot joins at the bottom, and an existing one is updated to the new version.</source>
        <translation>Disponible entre les rondes. Un nouveau bot entre en bas, et un bot existant passe à la nouvelle version.</translation>
    </message>
    <message>
        <source>Available between rounds. Removes the selected bot from the ladder.</source>
        <translation>Disponible entre les rondes. Retire de l’échelle le bot sélectionné.</translation>
    </message>
</context>
<context>
    <name>ringside::LadderView</name>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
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
    <message>
        <source>The standings show the same figures as a table.</source>
        <translation>Le classement présente les mêmes chiffres en tableau.</translation>
    </message>
    <message>
        <source>Too few bots can play. The Bots tab shows why.</source>
        <translation>Trop peu de bots peuvent jouer. L’onglet Bots indique pourquoi.</translation>
    </message>
    <message>
        <source>The ladder appears once the bots are built.</source>
        <translation>L’échelle apparaît une fois les bots compilés.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Won ÷ expected</source>
        <translation>Gagnés ÷ espérés</translation>
    </message>
</context>
<context>
    <name>ringside::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;System Default</source>
        <translation>Comme le &amp;système</translation>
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
        <source>New &amp;Bot…</source>
        <translation>Nouveau &amp;bot…</translation>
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
        <source>Replace the Re&amp;feree…</source>
        <translation>Remplacer l’ar&amp;bitre…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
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
    <message>
        <source>New Tournament with the &amp;Same Bots…</source>
        <translation>Nouveau tournoi avec &amp;les mêmes bots…</translation>
    </message>
    <message>
        <source>Run Op&amp;tions…</source>
        <translation>&amp;Options d’exécution…</translation>
    </message>
    <message>
        <source>&amp;Verify Results…</source>
        <translation>&amp;Vérifier les résultats…</translation>
    </message>
    <message>
        <source>Practice Match &amp;with These Rules…</source>
        <translation>Match d’entraînement avec ces &amp;règles…</translation>
    </message>
    <message>
        <source>Use &amp;Aliases When Presenting and Exporting</source>
        <translation>&amp;Pseudonymes en présentation et à l’export</translation>
    </message>
    <message>
        <source>Replace the &amp;Game…</source>
        <translation>Remplacer le &amp;jeu…</translation>
    </message>
    <message>
        <source>New &amp;Game…</source>
        <translation>Nouveau &amp;jeu…</translation>
    </message>
    <message>
        <source>&amp;Environment…</source>
        <translation>&amp;Environnement…</translation>
    </message>
    <message>
        <source>Play Against the &amp;Leader…</source>
        <translation>Jouer contre le &amp;premier…</translation>
    </message>
    <message>
        <source>Matches Waiting for a &amp;Decision…</source>
        <translation>Matchs en attente d’une &amp;décision…</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>Ringside tournaments (*.ringside)</source>
        <translation>Tournois Ringside (*.ringside)</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>Copie enregistrée sous %1</translation>
    </message>
    <message>
        <source>Save a Cop&amp;y…</source>
        <translation>Enregistrer une co&amp;pie…</translation>
    </message>
    <message>
        <source>&amp;Grades</source>
        <translation>&amp;Notes</translation>
    </message>
    <message>
        <source>Export a &amp;Kit for Contestants…</source>
        <translation>Exporter un &amp;kit pour les participants…</translation>
    </message>
    <message>
        <source>Play This Match with a Mended &amp;Bot…</source>
        <translation>Jouer ce match avec un &amp;bot corrigé…</translation>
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
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Search (press Enter)</source>
        <translation>Chercher, puis Entrée</translation>
    </message>
</context>
<context>
    <name>ringside::MatchMenu</name>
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
</context>
<context>
    <name>ringside::MatchPanel</name>
    <message>
        <source>Back to the &amp;Live Match</source>
        <translation>Retour au di&amp;rect</translation>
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
        <source>Live: match %1</source>
        <translation>En direct&#xa0;: match %1</translation>
    </message>
    <message>
        <source>The bots printed nothing.</source>
        <translation>Les bots n’ont rien affiché.</translation>
    </message>
    <message>
        <source>Match log</source>
        <translation>Journal du match</translation>
    </message>
    <message>
        <source>Bot output</source>
        <translation>Sortie des bots</translation>
    </message>
    <message>
        <source>Playthrough %1 of %2</source>
        <translation>Rencontre %1 sur %2</translation>
    </message>
    <message>
        <source>Bot output is shown when the match ends.</source>
        <translation>La sortie des bots est affichée à la fin du match.</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Ce tour</translation>
    </message>
    <message>
        <source>Nothing was printed in this turn, and no move took as long as 1 ms.</source>
        <translation>Rien n’a été affiché pendant ce tour, et aucun coup n’a pris 1 ms ou plus.</translation>
    </message>
    <message>
        <source>Live. The others&apos; secrets are hidden from you.</source>
        <translation>En direct. Les secrets des autres vous sont cachés.</translation>
    </message>
    <message>
        <source>All output (none)</source>
        <translation>Sortie (aucune)</translation>
    </message>
    <message>
        <source>All output</source>
        <translation>Sortie</translation>
    </message>
</context>
<context>
    <name>ringside::MatchShow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
</context>
<context>
    <name>ringside::MendedMatchDialog</name>
    <message>
        <source>Match %1 with a Mended Bot</source>
        <translation>Match %1 avec un bot corrigé</translation>
    </message>
    <message>
        <source>The mended bot meets the same opponents with the same deal, and again whenever you save it. The tournament does not change.</source>
        <translation>Le bot corrigé affronte les mêmes adversaires avec la même donne, et de nouveau à chaque enregistrement. Le tournoi ne change pas.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;In place of:</source>
        <translation>À la &amp;place de :</translation>
    </message>
    <message>
        <source>&amp;Mended bot:</source>
        <translation>Bot &amp;corrigé :</translation>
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
        <translation>À propos de Ringside</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;A tournament manager for game-playing programs.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;Un gestionnaire de tournois pour programmes de jeu.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Without the sandbox, bots have full access to your files and network.</source>
        <translation>Sans bac à sable, les bots ont un accès complet à vos fichiers et au réseau.</translation>
    </message>
    <message>
        <source>Run &amp;Without Sandbox</source>
        <translation>Exécuter &amp;sans bac à sable</translation>
    </message>
</context>
<context>
    <name>ringside::NewBotDialog</name>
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
        <source>The bot is named after this folder.</source>
        <translation>Le bot prend le nom du dossier.</translation>
    </message>
    <message>
        <source>Created: %1
The bot is ready to play. Change it in your editor, and try it with File &gt; Practice Match.</source>
        <translation>Créé : %1
Le bot est prêt à jouer. Modifiez-le dans votre éditeur, et essayez-le avec Fichier &gt; Match d’entraînement.</translation>
    </message>
</context>
<context>
    <name>ringside::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nouveau jeu</translation>
    </message>
    <message>
        <source>Creates tic-tac-toe in Python, with a baseline and a starter bot. Change it into your own game.</source>
        <translation>Crée un morpion en Python, avec un bot de référence et un modèle de bot. Faites-en votre propre jeu.</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>&amp;Créer</translation>
    </message>
    <message>
        <source>&amp;Try It…</source>
        <translation>&amp;Essayer…</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Created: %1
The game is ready to play. Change it in your editor; the manual explains how.</source>
        <translation>Créé&#xa0;: %1
Le jeu est prêt. Modifiez-le dans votre éditeur&#xa0;; le manuel explique comment.</translation>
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
        <source>Current Replay Position</source>
        <translation>Le tour affiché</translation>
    </message>
    <message>
        <source>There is not enough memory for a PNG. Save the image as SVG or PDF.</source>
        <translation>Il n’y a pas assez de mémoire pour un PNG. Enregistrez l’image en SVG ou en PDF.</translation>
    </message>
    <message>
        <source>The file name must end with .svg, .png or .pdf.</source>
        <translation>Le nom d’une image doit se terminer par .svg, .png ou .pdf.</translation>
    </message>
</context>
<context>
    <name>ringside::PictureMenu</name>
    <message>
        <source>Save &amp;Image</source>
        <translation>Enregistrer une &amp;image</translation>
    </message>
    <message>
        <source>Save Image</source>
        <translation>Enregistrer une image</translation>
    </message>
</context>
<context>
    <name>ringside::PlayerDialog</name>
    <message>
        <source>Why it cannot play</source>
        <translation>Pourquoi il ne peut pas jouer</translation>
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
        <source>A &amp;voting bot made of three bots</source>
        <translation>Un bot à &amp;vote composé de trois bots</translation>
    </message>
    <message>
        <source>Add a Voting Bot</source>
        <translation>Ajouter un bot à vote</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>All three bots are asked for every move, and the majority choice is played. If all three disagree, the first one decides.</source>
        <translation>Chaque coup est demandé aux trois bots, et le choix majoritaire est joué. Si tous trois diffèrent, le premier décide.</translation>
    </message>
    <message>
        <source>The player joins at the next game, for the rest of this match. Choose &quot;human&quot; to play yourself.</source>
        <translation>Il prend place à la prochaine partie, pour le reste de ce match. Choisissez «&#xa0;human&#xa0;» pour jouer vous-même.</translation>
    </message>
</context>
<context>
    <name>ringside::PointsBoard</name>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeDialog</name>
    <message>
        <source>Seat &amp;%1:</source>
        <translation>Siège &amp;%1&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Practice Match: %1</source>
        <translation>Match d’entraînement : %1</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>Une nouvelle à chaque fois</translation>
    </message>
    <message>
        <source>Player&amp;s:</source>
        <translation>Jo&amp;ueurs :</translation>
    </message>
    <message>
        <source>Random s&amp;eed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>The random seed must be a whole number from 0 to %1.</source>
        <translation>La graine doit être un entier de 0 à %1.</translation>
    </message>
    <message>
        <source>Random seed: %1.</source>
        <translation>Graine %1.</translation>
    </message>
    <message>
        <source>Find the line where C or C++ &amp;crashes</source>
        <translation>Trouver la ligne où C ou C++ p&amp;lante</translation>
    </message>
    <message>
        <source>Play &amp;again when a bot is saved</source>
        <translation>&amp;Rejouer quand un bot est enregistré</translation>
    </message>
    <message>
        <source>Builds with sanitizers, which makes the bot slower.</source>
        <translation>Compile avec des sanitizers, ce qui ralentit le bot.</translation>
    </message>
    <message>
        <source>With the same deal, so that you see what your change has done.</source>
        <translation>Avec la même donne, pour que vous voyiez l’effet de votre modification.</translation>
    </message>
    <message>
        <source>Other &amp;Game</source>
        <translation>Autre je&amp;u</translation>
    </message>
    <message>
        <source>Is My &amp;New Version Better?</source>
        <translation>Ma &amp;nouvelle version est-elle meilleure ?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1, as played at %2</source>
        <translation>%1, tel que joué à %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Played again with the same deal.</source>
        <translation>Rejoué avec la même donne.</translation>
    </message>
    <message>
        <source>Every move is the same as before.</source>
        <translation>Tous les coups sont les mêmes qu’avant.</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeMenu</name>
    <message>
        <source>Practice &amp;Match</source>
        <translation>&amp;Match d’entraînement</translation>
    </message>
    <message>
        <source>From a &amp;Kit, or Your Own Game…</source>
        <translation>Depuis un &amp;kit ou avec votre propre jeu…</translation>
    </message>
    <message>
        <source>Choose rules.json or a Python Game</source>
        <translation>Choisir rules.json ou un jeu en Python</translation>
    </message>
    <message>
        <source>Rules and games (*.json *.py);;All files (*)</source>
        <translation>Règles et jeux (*.json *.py);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeStage</name>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Choose the bots and press Play. The match is not saved.</source>
        <translation>Choisissez les bots, puis cliquez sur Jouer. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>En cours…</translation>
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
    <message>
        <source>What the Space key reveals</source>
        <translation>Ce qu’affiche la touche Espace</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>match %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>going on: %1</source>
        <translation>qualifiés : %1</translation>
    </message>
    <message>
        <source>%1 against %2, %3–%4</source>
        <translation>%1 contre %2, %3–%4</translation>
    </message>
    <message>
        <source>%1 beats %2, %3–%4</source>
        <translation>%1 bat %2, %3–%4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Match %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No match has been shown yet</source>
        <translation>Aucun match n’a encore été montré</translation>
    </message>
    <message>
        <source>%1: after %2</source>
        <translation>%1 : après %2</translation>
    </message>
    <message>
        <source>Space: skip to the end, then go on    P: pause    Arrows: step    + and −: speed    Backspace: back</source>
        <translation>Espace : aller à la fin, puis continuer    P : pause    Flèches : pas à pas    + et − : vitesse    Retour arrière : revenir</translation>
    </message>
    <message>
        <source>Space: next result    Enter: watch the next match    M: watch an earlier one    Backspace: back    Home, End: first and latest round    Escape: leave</source>
        <translation>Espace : résultat suivant    Entrée : voir le match suivant    M : un match précédent    Retour arrière : revenir    Début, Fin : première et dernière ronde    Échap : quitter</translation>
    </message>
    <message>
        <source>It is a person&apos;s move. Press Escape to make it.</source>
        <translation>C’est à une personne de jouer. Appuyez sur Échap pour le faire.</translation>
    </message>
    <message>
        <source>Tied for first place</source>
        <translation>À égalité au premier rang</translation>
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
        <source>Leave the Match</source>
        <translation>Quitter le match</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Tout montrer</translation>
    </message>
    <message>
        <source>For a lecture: also shows what a bot in your seat would not see.</source>
        <translation>Pour un cours : montre aussi ce qu’un bot à votre siège ne verrait pas.</translation>
    </message>
    <message>
        <source>You forfeit this match. At a larger table, the others play on.</source>
        <translation>Vous perdez ce match par forfait. À une plus grande table, les autres continuent.</translation>
    </message>
</context>
<context>
    <name>ringside::PythonGamePage</name>
    <message>
        <source>Python files (*.py)</source>
        <translation>Fichiers Python (*.py)</translation>
    </message>
    <message>
        <source>Python game</source>
        <translation>Jeu en Python</translation>
    </message>
    <message>
        <source>The game&apos;s rules, or why it does not work</source>
        <translation>Les règles du jeu, ou pourquoi il ne fonctionne pas</translation>
    </message>
    <message>
        <source>To start from a working game, use File &gt; New Game.</source>
        <translation>Pour partir d’un jeu qui fonctionne, utilisez Fichier &gt; Nouveau jeu.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>Game &amp;file:</source>
        <translation>&amp;Fichier du jeu&#xa0;:</translation>
    </message>
    <message>
        <source>The test match failed.</source>
        <translation>Le match de test a échoué.</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>Le jeu n’a pas pu être chargé.</translation>
    </message>
    <message>
        <source>This game comes with Ringside. It is written in Python, as your own can be.</source>
        <translation>Ce jeu est fourni avec Ringside. Il est écrit en Python, comme peut l’être le vôtre.</translation>
    </message>
    <message>
        <source>Choose or drop your game&apos;s .py file, or its folder. Ringside tries it in a sandbox.</source>
        <translation>Choisissez ou déposez le fichier .py de votre jeu, ou son dossier. Ringside l’essaie dans un bac à sable.</translation>
    </message>
    <message>
        <source>Bots per match: %1
Built-in bots: %2</source>
        <translation>Bots par match&#xa0;: %1
Bots intégrés&#xa0;: %2</translation>
    </message>
    <message>
        <source>With no built-in bots, there is no test match. Add bots on the next page.</source>
        <translation>Sans bot intégré, il n’y a pas de match de test. Ajoutez des bots à la page suivante.</translation>
    </message>
    <message>
        <source>Playing a test match…</source>
        <translation>Match de test en cours…</translation>
    </message>
    <message>
        <source>Test match: %1</source>
        <translation>Match de test&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ringside::RecordDialog</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Select a row to read all of it.</source>
        <translation>Sélectionnez une ligne pour la lire en entier.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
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
        <source>The referee&apos;s files are loaded again. Matches already played keep their results.</source>
        <translation>Ses fichiers sont relus. Les matchs déjà joués restent acquis.</translation>
    </message>
</context>
<context>
    <name>ringside::RefereeForm</name>
    <message>
        <source>Referee options</source>
        <translation>Options de l’arbitre</translation>
    </message>
    <message>
        <source>Referee f&amp;older:</source>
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
        <source>Choose the referee&apos;s folder, and enter the command that starts it, such as &quot;java -jar referee.jar -p1 {p1} -p2 {p2}&quot;, or &quot;python3 referee.py&quot; with the relay protocol. The manual explains how to write a referee.</source>
        <translation>Choisissez son dossier et la commande qui l’y lance : « java -jar referee.jar -p1 {p1} -p2 {p2} », ou « python3 referee.py » avec le protocole relay. Le manuel explique comment en écrire un.</translation>
    </message>
    <message>
        <source>Play a &amp;Test Match…</source>
        <translation>Jouer un &amp;match de test…</translation>
    </message>
</context>
<context>
    <name>ringside::RefereePicture</name>
    <message>
        <source>The line being replayed</source>
        <translation>La ligne affichée</translation>
    </message>
</context>
<context>
    <name>ringside::RegradeDialog</name>
    <message>
        <source>Regrade</source>
        <translation>Réviser la note</translation>
    </message>
    <message>
        <source>&amp;Regrade</source>
        <translation>&amp;Réviser</translation>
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
    <message>
        <source>Current grade for %1: %2</source>
        <translation>Note actuelle de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A replacement bot that passes its tests earns the grade for a working bot.</source>
        <translation>Un bot de remplacement qui réussit ses tests obtient la note d&apos;un bot qui fonctionne.</translation>
    </message>
    <message>
        <source>A replacement bot plays the baselines, and its grade counts if it is higher.</source>
        <translation>Un bot de remplacement joue contre les bots de référence, et sa note compte si elle est meilleure.</translation>
    </message>
    <message>
        <source>Match results and other students&apos; grades do not change.</source>
        <translation>Les résultats et les notes des autres ne changent pas.</translation>
    </message>
</context>
<context>
    <name>ringside::ReplaceGameDialog</name>
    <message>
        <source>Replace the Game</source>
        <translation>Remplacer le jeu</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <translation>Fichiers Python (*.py)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>The game&apos;s files are loaded again. Matches already played keep their results.</source>
        <translation>Les fichiers du jeu sont rechargés. Les matchs déjà joués gardent leur résultat.</translation>
    </message>
    <message>
        <source>Game &amp;file:</source>
        <translation>&amp;Fichier du jeu&#xa0;:</translation>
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
        <source>Position in the match</source>
        <translation>Position dans le match</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Vitesse de lecture</translation>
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
        <source>No rows match the filter.</source>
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
        <source>Lost to %1</source>
        <translation>Battu par %1</translation>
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
        <source>%1 against %2: won %3, drawn %4, lost %5</source>
        <translation>%1 contre %2&#xa0;: gagnés %3, nuls %4, perdus %5</translation>
    </message>
    <message>
        <source>Forfeited to %1</source>
        <translation>Forfait contre %1</translation>
    </message>
    <message>
        <source>Drew with %1</source>
        <translation>Nul contre %1</translation>
    </message>
    <message>
        <source>Share of points</source>
        <translation>Sa part</translation>
    </message>
    <message>
        <source>Elo lead</source>
        <translation>Son avance Elo</translation>
    </message>
</context>
<context>
    <name>ringside::RpsPicture</name>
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
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
</context>
<context>
    <name>ringside::RubricDialog</name>
    <message>
        <source>Grading rubric</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>Changes do not affect match results</source>
        <translation>Les modifications ne changent pas les résultats des matchs</translation>
    </message>
    <message>
        <source>Students: %1. Average grade: %2. Close grades: %3. Grades that would change: %4.</source>
        <translation>Étudiants&#xa0;: %1. Note moyenne&#xa0;: %2. Notes limites&#xa0;: %3. Notes qui changeraient&#xa0;: %4.</translation>
    </message>
</context>
<context>
    <name>ringside::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Saved in the history</source>
        <translation>Enregistré dans l&apos;historique</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>&amp;Format&#xa0;:</translation>
    </message>
    <message>
        <source>Random s&amp;eed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>Re&amp;ason:</source>
        <translation>&amp;Motif&#xa0;:</translation>
    </message>
    <message>
        <source>If a change would void the matches that have been played, you are asked first.</source>
        <translation>Si une modification devait invalider les matchs joués, la question vous est posée d&apos;abord.</translation>
    </message>
    <message>
        <source>The random seed must be a whole number from 0 to %1.</source>
        <translation>La graine doit être un entier de 0 à %1.</translation>
    </message>
    <message>
        <source>Stop the tournament to change its rules.</source>
        <translation>Arrêtez le tournoi pour modifier ses règles.</translation>
    </message>
    <message>
        <source>Nothing has been played yet, so you can change anything.</source>
        <translation>Rien n&apos;a encore été joué : vous pouvez tout modifier.</translation>
    </message>
    <message>
        <source>Changes apply from the next round. Earlier rounds keep their results.</source>
        <translation>Les modifications s&apos;appliquent dès la prochaine ronde. Les précédentes gardent leurs résultats.</translation>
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
        <source>%1 contains rules for %2, not %3.</source>
        <translation>%1 contient des règles pour %2, et non pour %3.</translation>
    </message>
    <message>
        <source>These rules give the bot&apos;s file name as %1. To use it, go back and enter it on the Bots page.</source>
        <translation>Ces règles donnent %1 comme nom de fichier du bot. Pour l’utiliser, revenez en arrière et saisissez-le sur la page Bots.</translation>
    </message>
</context>
<context>
    <name>ringside::RulingBar</name>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message numerus="yes">
        <source>Use for All %Ln Student(s)</source>
        <translation>
            <numerusform>Utiliser pour %Ln étudiant</numerusform>
            <numerusform>Utiliser pour les %Ln étudiants</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade This Bot</source>
        <translation>Noter celui-ci</translation>
    </message>
    <message>
        <source>Allow to Play</source>
        <translation>Admettre</translation>
    </message>
    <message>
        <source>The bot plays. If it failed its tests, it is still graded as failed.</source>
        <translation>Le bot joue. S’il a échoué aux tests, il reste noté comme tel.</translation>
    </message>
    <message>
        <source>Mark as Passed</source>
        <translation>Marquer comme réussi</translation>
    </message>
    <message>
        <source>The bot plays, and is graded as if it had passed its tests.</source>
        <translation>Le bot joue, et est noté comme s’il avait réussi les tests.</translation>
    </message>
    <message>
        <source>The bot does not play, and gets the grade for submitting.</source>
        <translation>Il ne joue pas, et reçoit la note prévue pour un rendu.</translation>
    </message>
    <message>
        <source>Undo Decision</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Removes your decision, so that the test results apply again.</source>
        <translation>Annule votre décision : les résultats des tests s’appliquent de nouveau.</translation>
    </message>
    <message>
        <source>This student has several bots. Only one is graded.</source>
        <translation>Cet étudiant a plusieurs bots, dont un seul est noté.</translation>
    </message>
    <message>
        <source>A guest plays, but is not graded.</source>
        <translation>Un invité joue, mais n’est pas noté.</translation>
    </message>
    <message>
        <source>The attempt and bot to grade</source>
        <translation>La tentative et le bot à noter</translation>
    </message>
    <message>
        <source>Grades the file with this name for every student whose bots have the same file names.</source>
        <translation>Note le fichier de ce nom pour tous les étudiants dont les bots ont les mêmes noms de fichier.</translation>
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
        <source>&amp;Stop</source>
        <translation>Arrêt&amp;er</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>Pré&amp;senter</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Maximale</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Run One &amp;Match</source>
        <translation>&amp;Match suivant</translation>
    </message>
    <message>
        <source>Add Play&amp;er…</source>
        <translation>Ajouter un &amp;joueur…</translation>
    </message>
    <message>
        <source>Tournament speed</source>
        <translation>Vitesse du tournoi</translation>
    </message>
    <message>
        <source>Slows the tournament down for an audience. It does not affect the results.</source>
        <translation>Ralentit le tournoi pour le public. Cela ne change jamais un résultat.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Ma&amp;nche suivante</translation>
    </message>
    <message>
        <source>The match ended before %1 could join.</source>
        <translation>Le match s’est terminé avant que %1 ait pu prendre place.</translation>
    </message>
</context>
<context>
    <name>ringside::RunOptionsDialog</name>
    <message>
        <source>On &amp;this computer</source>
        <translation>Sur &amp;cet ordinateur</translation>
    </message>
    <message>
        <source>On a &amp;Slurm cluster</source>
        <translation>Sur un cluster &amp;Slurm</translation>
    </message>
    <message>
        <source>Options for s&amp;batch:</source>
        <translation>Options de s&amp;batch&#xa0;:</translation>
    </message>
    <message>
        <source>Run Options</source>
        <translation>Options d’exécution</translation>
    </message>
    <message>
        <source>The nodes must be able to reach Ringside and the tournament&apos;s folder at the same paths as this computer. Stop cancels the jobs. If you close Ringside they keep running, and the next Run collects their results.</source>
        <translation>Les nœuds doivent voir le dossier du tournoi et Ringside sous les mêmes chemins qu’ici. Arrêter annule les travaux. Fermer les laisse tourner, et le prochain lancement recueille leurs résultats.</translation>
    </message>
    <message>
        <source>&amp;Matches in parallel:</source>
        <translation>&amp;Matchs simultanés&#xa0;:</translation>
    </message>
    <message>
        <source>T&amp;asks per job array:</source>
        <translation>&amp;Tâches par lot&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ringside::RunStatus</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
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
        <source>match %1</source>
        <translation>match %1</translation>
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
        <source>After %1, %2 leads.</source>
        <translation>Après la %1, %2 est en tête.</translation>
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
        <translation>Matchs : %v sur %m</translation>
    </message>
    <message>
        <source>(reason for waiting: %1)</source>
        <translation>(motif de l’attente&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Building and testing bots</source>
        <translation>Compilation et test des bots</translation>
    </message>
    <message>
        <source>Applying the change</source>
        <translation>Modification en cours</translation>
    </message>
    <message>
        <source>The bots are not built yet. Press Run.</source>
        <translation>Les bots ne sont pas encore compilés. Cliquez sur Lancer.</translation>
    </message>
    <message>
        <source>(joining next: %1)</source>
        <translation>(va prendre place&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Played up to %1. Press Run to continue.</source>
        <translation>Interrompu (%1). Cliquez sur Lancer pour reprendre.</translation>
    </message>
    <message>
        <source>Too few bots can play.</source>
        <translation>Trop peu de bots peuvent jouer.</translation>
    </message>
    <message>
        <source>Finished. Random seed: %1.</source>
        <translation>Terminé. Graine %1.</translation>
    </message>
    <message>
        <source>After %1, no bot has played enough matches to qualify.</source>
        <translation>Après la %1, personne n’a assez joué pour gagner.</translation>
    </message>
    <message>
        <source>Finished, with a tie for first place. Random seed: %1.</source>
        <translation>Terminé, avec une égalité au premier rang. Graine %1.</translation>
    </message>
    <message>
        <source>Finished: %1 wins. Random seed: %2.</source>
        <translation>Terminé&#xa0;: %1 gagne. Graine %2.</translation>
    </message>
    <message>
        <source>, %1 matches per second, about %2 left</source>
        <translation>, %1 matchs par seconde, encore %2 environ</translation>
    </message>
    <message>
        <source>Slow Bots…</source>
        <translation>Bots lents…</translation>
    </message>
    <message>
        <source>Slow Bots</source>
        <translation>Bots lents</translation>
    </message>
    <message>
        <source>The game has failed. See Tournament &gt; Matches Waiting for a Decision.</source>
        <translation>Le jeu a échoué. Voir Tournoi &gt; Matchs en attente d’une décision.</translation>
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
    <message>
        <source>Run One T&amp;urn</source>
        <translation>&amp;Tour suivant</translation>
    </message>
</context>
<context>
    <name>ringside::StandingsPanel</name>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Semester</source>
        <translation>Semestre</translation>
    </message>
    <message>
        <source>All semesters</source>
        <translation>Tous les semestres</translation>
    </message>
    <message>
        <source>The standings appear once the bots have been tested.</source>
        <translation>Le classement apparaît une fois les bots testés.</translation>
    </message>
    <message>
        <source>Semester champions: %1</source>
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
        <source>Open</source>
        <translation>Ouvrir</translation>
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
        <source>See what your bot does, and why it crashes.</source>
        <translation>Voir ce que fait votre bot, et pourquoi il plante.</translation>
    </message>
    <message>
        <source>Practice match</source>
        <translation>Match d’entraînement</translation>
    </message>
    <message>
        <source>Continue a tournament, or view its results.</source>
        <translation>Reprendre un tournoi, ou consulter ses résultats.</translation>
    </message>
    <message>
        <source>Create a working starter bot, in any of eight languages.</source>
        <translation>Créez un modèle de bot fonctionnel, dans l’un des huit langages.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouveau jeu</translation>
    </message>
    <message>
        <source>Write your own game in Python, starting from tic-tac-toe.</source>
        <translation>Écrivez votre propre jeu en Python, à partir du morpion.</translation>
    </message>
    <message>
        <source>Examples, and your own game</source>
        <translation>Exemples, et votre propre jeu</translation>
    </message>
    <message>
        <source>From a folder of bots, or a download from Canvas, Moodle or another LMS.</source>
        <translation>À partir d’un dossier de bots, ou d’un téléchargement de Canvas, Moodle ou d’un autre LMS.</translation>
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
        <source>F&amp;ile:</source>
        <translation>&amp;Fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>The file contains the bots and every move. Results are saved automatically.</source>
        <translation>Le fichier contient les bots et tous les coups. Les résultats sont enregistrés au fur et à mesure.</translation>
    </message>
    <message>
        <source>Random &amp;seed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>The seed determines all random choices. The same seed gives the same results.</source>
        <translation>La graine détermine tout le hasard. La même graine redonne le même tournoi.</translation>
    </message>
    <message>
        <source>Game: %1
Format: %2
Bots playing: %3
Matches: %4</source>
        <translation>Jeu : %1
Format : %2
Bots qui jouent : %3
Matchs : %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) ignored. The Bots page shows why.</source>
        <translation>
            <numerusform>%Ln fichier ignoré. La page Bots indique pourquoi.</numerusform>
            <numerusform>%Ln fichiers ignorés. La page Bots indique pourquoi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s) to review before the tournament starts.</source>
        <translation>
            <numerusform>%Ln avertissement à examiner avant le début du tournoi.</numerusform>
            <numerusform>%Ln avertissements à examiner avant le début du tournoi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Average matches per bot: %1. With so few, luck decides much of the ranking, and another seed may give a different winner.</source>
        <translation>Matchs par bot en moyenne : %1. Avec si peu, le hasard pèse beaucoup sur le classement, et une autre graine peut donner un autre vainqueur.</translation>
    </message>
    <message>
        <source>The random seed must be a whole number from 0 to %1.</source>
        <translation>La graine doit être un entier de 0 à %1.</translation>
    </message>
    <message>
        <source>Enter a name for the file.</source>
        <translation>Donnez un nom au fichier.</translation>
    </message>
</context>
<context>
    <name>ringside::SupportButton</name>
    <message>
        <source>The course&apos;s own files, such as modules or a main. They replace a student&apos;s files of the same names.</source>
        <translation>Les fichiers du cours, comme des modules ou un main. Ils remplacent ceux de l’étudiant qui portent le même nom.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>Choisir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>A&amp;ucun</translation>
    </message>
    <message>
        <source>Files for Every Bot</source>
        <translation>Fichiers pour tous les bots</translation>
    </message>
    <message>
        <source>Files for Every Bot (%1)</source>
        <translation>Fichiers pour tous les bots (%1)</translation>
    </message>
</context>
<context>
    <name>ringside::Text</name>
    <message>
        <source>answered &quot;%1&quot;</source>
        <translation>a répondu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>[after its last move: %1]</source>
        <translation>[après son dernier coup&#xa0;: %1]</translation>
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
        <source>Coin toss</source>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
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
        <source>Did you mean &quot;%1&quot;? The choices are: %2.</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;? Choix possibles&#xa0;: %2.</translation>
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
        <source>%1 has a quote on line %2 that is never closed.</source>
        <translation>%1 contient à la ligne %2 un guillemet jamais fermé.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. %3</source>
        <translation>%1 n’a pas de colonne «&#xa0;%2&#xa0;». %3</translation>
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
        <source>Submitted only after the deadline.</source>
        <translation>Rendu seulement après la date limite.</translation>
    </message>
    <message>
        <source>That student is no longer in this tournament.</source>
        <translation>Cet étudiant ne fait plus partie de ce tournoi.</translation>
    </message>
    <message>
        <source>A regrade needs a replacement bot or a grade.</source>
        <translation>Une révision demande un bot de remplacement ou une note.</translation>
    </message>
    <message>
        <source>%1 keeps the grade %2.</source>
        <translation>%1 garde la note %2.</translation>
    </message>
    <message>
        <source>%1 is not a text file in UTF-8, UTF-16 or a Windows code page.</source>
        <translation>%1 n’est pas un fichier texte en UTF-8, en UTF-16 ou dans une page de code Windows.</translation>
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
        <source>and more</source>
        <translation>et d’autres</translation>
    </message>
    <message>
        <source>%1:%2 defines the function %3, which every player shares.</source>
        <translation>%1:%2 définit la fonction %3, commune à tous les joueurs.</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Il a affiché&#xa0;:</translation>
    </message>
    <message>
        <source>The position, as input.txt:</source>
        <translation>La position, sous forme d’input.txt&#xa0;:</translation>
    </message>
    <message>
        <source>%1 has no function &quot;%2&quot;.</source>
        <translation>%1 n’a pas de fonction «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Le fichier ou dossier %1 n’existe pas.</translation>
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
        <source>%1 unpacks to more than the limit of %2 MiB.</source>
        <translation>Une fois décompressé, %1 dépasse la limite de %2 Mio.</translation>
    </message>
    <message>
        <source>%2 is more than the limit of %1 folders deep.</source>
        <translation>%2 dépasse la limite de %1 niveaux de dossiers.</translation>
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
        <source>no bot</source>
        <translation>aucun bot</translation>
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
        <source>No class has a method public static void main(String[] args).</source>
        <translation>Aucune classe n’a de méthode public static void main(String[] args).</translation>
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
        <source>In bot.json, there is no interface &quot;%1&quot;. %2</source>
        <translation>Dans bot.json, l’interface «&#xa0;%1&#xa0;» n’existe pas. %2</translation>
    </message>
    <message>
        <source>Its member %1: %2</source>
        <translation>Son membre %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not a bot that Ringside can run in %2.</source>
        <translation>%1 n’est pas un bot que Ringside peut exécuter pour %2.</translation>
    </message>
    <message>
        <source>No bot for %1 was found among its files: %2.</source>
        <translation>Aucun bot pour %1 n’a été trouvé parmi ses fichiers&#xa0;: %2.</translation>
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
        <source>%1 cannot be created: %2.</source>
        <translation>Impossible de créer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Double elimination</source>
        <translation>Double élimination</translation>
    </message>
    <message>
        <source>Second final</source>
        <translation>Seconde finale</translation>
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
        <source>Gauntlet</source>
        <translation>Défi</translation>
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
        <source>Rounds to play now</source>
        <translation>Rondes à jouer</translation>
    </message>
    <message>
        <source>Rotate each deal</source>
        <translation>Faire tourner les donnes</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Classer par</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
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
        <source>Round robin</source>
        <translation>Toutes rondes</translation>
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
        <source>Swiss</source>
        <translation>Système suisse</translation>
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
        <source>Plays when its expected gain beats passing</source>
        <translation>Joue quand son gain espéré vaut mieux que passer</translation>
    </message>
    <message>
        <source>High/Low</source>
        <translation>Haut/Bas</translation>
    </message>
    <message>
        <source>Starting score</source>
        <translation>Score initial</translation>
    </message>
    <message>
        <source>Cost of playing</source>
        <translation>Coût pour jouer</translation>
    </message>
    <message>
        <source>Cost of passing</source>
        <translation>Coût pour passer</translation>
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
        <source>Fewer than 2 players</source>
        <translation>Moins de 2 joueurs</translation>
    </message>
    <message>
        <source>joins needs a list of games such as 1,1,20, or every:N, or random; not &quot;%1&quot;.</source>
        <translation>joins attend une liste de parties comme 1,1,20, ou every:N, ou random&#xa0;; et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Any legal move, at random</source>
        <translation>Un coup légal, au hasard</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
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
        <source>referee</source>
        <translation>arbitre</translation>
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
        <source>Beats the opponent&apos;s last move</source>
        <translation>Bat le dernier coup de l’adversaire</translation>
    </message>
    <message>
        <source>Beats what usually follows the opponent&apos;s last move</source>
        <translation>Bat ce qui suit d’ordinaire le dernier coup de l’adversaire</translation>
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
        <source>A tie doubles the stake</source>
        <translation>Une égalité double l’enjeu</translation>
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
        <source>Holds back the cards that help others</source>
        <translation>Retient les cartes qui aident les autres</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Jeu des sept</translation>
    </message>
    <message>
        <source>Opening card</source>
        <translation>Carte d’ouverture</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>tour %1</translation>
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
        <source>Purely random bots</source>
        <translation>Bots purement aléatoires</translation>
    </message>
    <message>
        <source>Losing a coin toss</source>
        <translation>Défaite à pile ou face</translation>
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
        <source>printed &quot;%1&quot; that are not one number for each of the %2 seats</source>
        <translation>a affiché des «&#xa0;%1&#xa0;» qui ne donnent pas un nombre pour chacun des %2 sièges</translation>
    </message>
    <message>
        <source>did not name each seat once after ###End</source>
        <translation>n’a pas nommé chaque siège une fois après ###End</translation>
    </message>
    <message>
        <source>ended without printing a score for each seat, or JSON with &quot;ranks&quot;</source>
        <translation>s’est terminé sans afficher un score par siège, ni du JSON avec «&#xa0;ranks&#xa0;»</translation>
    </message>
    <message>
        <source>[starts seat %1 again]</source>
        <translation>[relance le siège %1]</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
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
        <source>Rating</source>
        <translation>Cote</translation>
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
        <source>± grade</source>
        <translation>± note</translation>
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
        <source>%1 beats %2 (%3-%4)</source>
        <translation>%1 bat %2 (%3-%4)</translation>
    </message>
    <message>
        <source>There is no clear favourite: the best chance is %1.</source>
        <translation>Il n’y a pas de favori net&#xa0;: les meilleures chances s’élèvent à %1.</translation>
    </message>
    <message>
        <source>The favourite is %1, with %2.</source>
        <translation>Le favori est %1, avec %2.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Étudiant</translation>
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
        <source>Time</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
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
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Cotes</translation>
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
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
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
        <source>SHA-256 of %1</source>
        <translation>SHA-256 de %1</translation>
    </message>
    <message>
        <source>SHA-256 of all its files</source>
        <translation>SHA-256 de tous ses fichiers</translation>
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
        <translation>Siège</translation>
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
        <source>A draw (%1) between %2.</source>
        <translation>Match nul (%1) entre %2.</translation>
    </message>
    <message>
        <source>Match %1, %2</source>
        <translation>Match %1, %2</translation>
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
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>A match of %1 needs %2 bots, not %3.</source>
        <translation>Un match de %1 demande %2 bots, et non %3.</translation>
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
        <source>Matches %1 to %2</source>
        <translation>Matchs %1 à %2</translation>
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
        <source>Late</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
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
        <source>Move</source>
        <translation>Coup</translation>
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
        <source>In %1, %2 played %3, and now plays %4.</source>
        <translation>%2 avait joué %3 (%1), et joue maintenant %4.</translation>
    </message>
    <message>
        <source>no forfeit</source>
        <translation>pas de forfait</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) played again.</source>
        <translation>
            <numerusform>%n match rejoué.</numerusform>
            <numerusform>%n matchs rejoués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them differ(s).</source>
        <translation>
            <numerusform>%n d’entre eux diffère.</numerusform>
            <numerusform>%n d’entre eux diffèrent.</numerusform>
        </translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation>erreur de segmentation</translation>
    </message>
    <message>
        <source>arithmetic error</source>
        <translation>erreur arithmétique</translation>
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
        <source>[%1 bytes left out]</source>
        <translation>[%1 octets omis]</translation>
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
        <source>the program bwrap is not installed</source>
        <translation>le programme bwrap n’est pas installé</translation>
    </message>
    <message>
        <source>%1 is not a Ringside tournament file.</source>
        <translation>%1 n’est pas un fichier de tournoi Ringside.</translation>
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
        <source>Match %1 has no moves.</source>
        <translation>Le match %1 n’a aucun coup.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Ringside (format %2; this one reads up to %3). Upgrade to open it.</source>
        <translation>%1 a été écrit par un Ringside plus récent (format %2&#xa0;; celui-ci lit jusqu’au format %3). Faites la mise à jour pour l’ouvrir.</translation>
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
        <source>it had not answered the last line, so it may have been too slow</source>
        <translation>il n’avait pas répondu à la dernière ligne, et était donc peut-être trop lent</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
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
        <source>Not a student&apos;s submission</source>
        <translation>Ce n’est pas un rendu</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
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
        <source>Outside the bot&apos;s folder</source>
        <translation>Hors du dossier du bot</translation>
    </message>
    <message>
        <source>In %1, the key &quot;%2&quot; is unknown, and is ignored. %3</source>
        <translation>Dans %1, la clé «&#xa0;%2&#xa0;» est inconnue et sera ignorée. %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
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
        <source>No row of %1 matches a student, such as %2. Is it this course&apos;s gradebook?</source>
        <translation>Aucune ligne de %1 ne correspond à un étudiant, comme %2. Est-ce bien le carnet de notes de ce cours&#xa0;?</translation>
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
        <source>Check these before you upload (%1):</source>
        <translation>À vérifier avant le dépôt (%1)&#xa0;:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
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
        <source>email</source>
        <translation>adresse électronique</translation>
    </message>
    <message>
        <source>Line %1 of %2 matches both %3 and %4.</source>
        <translation>La ligne %1 de %2 correspond à la fois à %3 et à %4.</translation>
    </message>
    <message>
        <source>Ringside&apos;s own test program failed: %1</source>
        <translation>Le programme de test de Ringside a échoué&#xa0;: %1</translation>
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
        <source>Nothing has been played or graded.</source>
        <translation>Rien n’a été joué ni noté.</translation>
    </message>
    <message>
        <source>No bots were found in %1: none of its files matches entry=%2.</source>
        <translation>Aucun bot trouvé dans %1&#xa0;: aucun de ses fichiers ne correspond à entry=%2.</translation>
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
        <source>The challenger&apos;s lead is more than %1 Elo</source>
        <translation>L’avance du challenger dépasse %1 Elo</translation>
    </message>
    <message>
        <source>The challenger&apos;s lead is less than %1 Elo</source>
        <translation>L’avance du challenger est inférieure à %1 Elo</translation>
    </message>
    <message>
        <source>Bot&apos;s file name</source>
        <translation>Nom de fichier du bot</translation>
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
        <source>If it does not expect ###Seed as its first line, set referee-seed=off.</source>
        <translation>S’il n’attend pas ###Seed en première ligne, réglez referee-seed=off.</translation>
    </message>
    <message>
        <source>if it does not expect ###Seed, set referee-seed=off</source>
        <translation>s’il n’attend pas ###Seed, réglez referee-seed=off</translation>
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
        <source>%1 was withdrawn, so it was skipped. To bring it back, add it on its own.</source>
        <translation>%1 a été retiré, et a donc été ignoré. Pour le réintégrer, ajoutez-le seul.</translation>
    </message>
    <message>
        <source>A tournament can have at most %1 bots, but this one has %2.</source>
        <translation>Un tournoi compte au plus %1 bots, mais celui-ci en a %2.</translation>
    </message>
    <message>
        <source>%1 is not finished, so its top bots are not known yet. Finish it first.</source>
        <translation>%1 n’est pas terminé : ses meilleurs bots ne sont pas encore connus. Terminez-le d’abord.</translation>
    </message>
    <message>
        <source>%1 is a tournament file, and cannot be overwritten. Choose another name.</source>
        <translation>%1 est un fichier de tournoi, et Ringside n’en remplace jamais. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Ringside does not overwrite your original gradebook. Choose another name for the copy.</source>
        <translation>Ringside ne modifie jamais le carnet de notes d’origine. Choisissez un autre nom pour le carnet rempli.</translation>
    </message>
    <message>
        <source>%1 was not created by Ringside, so it was not overwritten. Choose another folder.</source>
        <translation>%1 n’est pas une page écrite par Ringside, et reste intact. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>There is no bot named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Aucun bot ne s’appelle « %1 ». Vouliez-vous dire « %2 » ?</translation>
    </message>
    <message>
        <source>A voting bot needs exactly three bots: voter:A,B,C.</source>
        <translation>Un bot à vote demande exactement trois bots : voter:A,B,C.</translation>
    </message>
    <message>
        <source>No bots were found in %1: it contains no source file or program that Ringside can run.</source>
        <translation>Aucun bot trouvé dans %1&#xa0;: il ne contient ni fichier source ni programme que Ringside puisse exécuter.</translation>
    </message>
    <message>
        <source>%1 contains %2 bots. Choose one of them.</source>
        <translation>%1 contient %2 bots, alors qu’il en faut un seul ici.</translation>
    </message>
    <message>
        <source>This works only for a ladder, and the format of %1 is %2.</source>
        <translation>Cela ne vaut que pour une échelle, et le format de %1 est %2.</translation>
    </message>
    <message>
        <source>The bots in %1 have not been tested yet. Resume the tournament first.</source>
        <translation>Les bots de %1 n’ont pas encore été testés. Reprenez d’abord le tournoi.</translation>
    </message>
    <message>
        <source>Enter a reason for the regrade. It is saved with the grade.</source>
        <translation>Une révision demande un motif, qui est conservé avec elle.</translation>
    </message>
    <message>
        <source>The replacement bot passed its tests.</source>
        <translation>Le bot de remplacement a réussi les tests.</translation>
    </message>
    <message>
        <source>The replacement bot failed its tests.</source>
        <translation>Le bot de remplacement a échoué aux tests.</translation>
    </message>
    <message>
        <source>The grade of %1 changes from %2 to %3.</source>
        <translation>%1 passe de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 has already been withdrawn.</source>
        <translation>%1 a déjà quitté l’échelle.</translation>
    </message>
    <message>
        <source>There is no bot named &quot;%1&quot; on the ladder. Did you mean &quot;%2&quot;?</source>
        <translation>Aucun bot de l’échelle ne s’appelle « %1 ». Vouliez-vous dire « %2 » ?</translation>
    </message>
    <message>
        <source>The ladder needs at least %1 bots. Add another before withdrawing %2.</source>
        <translation>L’échelle demande au moins %1 bots. Ajoutez-en un avant de retirer %2.</translation>
    </message>
    <message>
        <source>A human player, with no time limit</source>
        <translation>Un joueur humain, sans limite de temps</translation>
    </message>
    <message>
        <source>In a custom game, a bot must be a standalone program.</source>
        <translation>Dans un jeu personnalisé, un bot doit être un programme autonome.</translation>
    </message>
    <message>
        <source>%1 has no built-in bot &quot;%2&quot;. %3</source>
        <translation>%1 n’a pas de bot intégré « %2 ». %3</translation>
    </message>
    <message>
        <source>A voting bot needs three bots.</source>
        <translation>Un bot à vote demande trois bots.</translation>
    </message>
    <message>
        <source>It looks like a bot for %1. Try choosing that game.</source>
        <translation>Cela ressemble à un bot pour %1. Essayez de choisir ce jeu.</translation>
    </message>
    <message>
        <source>%1 is a notebook. Export it as a Python script (.py), and submit that.</source>
        <translation>%1 est un notebook. Exportez-le en script Python (.py), et rendez ce fichier.</translation>
    </message>
    <message>
        <source>Ringside does not know how to build %1. Submit a Linux executable, or add a bot.json with &quot;build&quot; and &quot;run&quot; commands.</source>
        <translation>Ringside ne sait pas compiler %1 lui-même. Rendez un exécutable Linux, ou ajoutez un bot.json avec les commandes «&#xa0;build&#xa0;» et «&#xa0;run&#xa0;».</translation>
    </message>
    <message>
        <source>A bot in this language must be a standalone program, but none of its files has a main function.</source>
        <translation>Dans ce langage, un bot est un programme complet, et aucun fichier ici n’a de fonction main.</translation>
    </message>
    <message>
        <source>It contains no files.</source>
        <translation>Il ne contient aucun fichier.</translation>
    </message>
    <message>
        <source>A bot with the &quot;%1&quot; interface cannot play %2.</source>
        <translation>Un bot d’interface «&#xa0;%1&#xa0;» ne peut pas jouer à %2.</translation>
    </message>
    <message>
        <source>bot.json specifies the &quot;%1&quot; interface, but no C file in its folder contains such a bot.</source>
        <translation>bot.json indique l’interface «&#xa0;%1&#xa0;», mais aucun fichier C à côté ne contient un tel bot.</translation>
    </message>
    <message>
        <source>Some of the submitted files were skipped.</source>
        <translation>Certains des fichiers rendus ont été omis.</translation>
    </message>
    <message>
        <source>%1 is a human player, and cannot play in this kind of run.</source>
        <translation>%1 est un joueur humain et ne peut pas jouer dans ce type d’exécution.</translation>
    </message>
    <message>
        <source>%1 is eliminated, with a score of %2. The others continue.</source>
        <translation>%1 est éliminé, avec un score de %2. Les autres continuent.</translation>
    </message>
    <message>
        <source>check for an infinite loop</source>
        <translation>cherchez une boucle sans fin</translation>
    </message>
    <message>
        <source>No bot was found. The file needs a function rps player_ID(int round, rps *myhist, rps *opphist), and may name it with register_player(player_ID, &quot;ID&quot;);</source>
        <translation>Aucun joueur trouvé. Le fichier doit contenir une fonction rps player_ID(int round, rps *myhist, rps *opphist), et peut la nommer avec register_player(player_ID, &quot;ID&quot;);</translation>
    </message>
    <message>
        <source>In the course&apos;s own tournament program, this could change other players&apos; results. Rename your function.</source>
        <translation>Dans le lanceur du cours, cela pourrait changer les résultats des autres joueurs. Donnez un autre nom à la vôtre.</translation>
    </message>
    <message>
        <source>bot.json runs %1, but the bot has no such file.</source>
        <translation>bot.json lance %1, mais le bot n’a pas ce fichier.</translation>
    </message>
    <message>
        <source>Ringside cannot tell which program to start. Add a &quot;run&quot; command to bot.json.</source>
        <translation>Impossible de savoir quel programme lancer. Ajoutez une commande «&#xa0;run&#xa0;» à bot.json.</translation>
    </message>
    <message>
        <source>%1 cannot be played with input.txt and move.txt.</source>
        <translation>%1 ne peut pas se jouer avec input.txt et move.txt.</translation>
    </message>
    <message>
        <source>This game can only be played through its referee.</source>
        <translation>Seul son arbitre peut faire jouer ce jeu.</translation>
    </message>
    <message>
        <source>There are no starter bots for a custom game.</source>
        <translation>Il n’y a pas de modèle de bot pour un jeu personnalisé.</translation>
    </message>
    <message>
        <source>There is no starter bot in the language &quot;%1&quot;. %2</source>
        <translation>Il n’y a pas de modèle en «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 existe déjà, et Ringside ne remplace jamais un fichier. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>With these settings, a match ends before any bot has moved.</source>
        <translation>Avec ces paramètres, un match se termine avant qu’un bot ait joué.</translation>
    </message>
    <message>
        <source>It was compiled for a newer Java than this computer has. Install that version, or ask for the source code.</source>
        <translation>Il a été compilé pour un Java plus récent que celui de cette machine. Installez-le, ou demandez le code source.</translation>
    </message>
    <message>
        <source>Time limit per move (ms)</source>
        <translation>Temps limite par coup (ms)</translation>
    </message>
    <message>
        <source>A bot that takes longer forfeits the match. Time spent waiting for a CPU does not count.</source>
        <translation>Un bot plus lent perd le match par forfait. L’attente d’un processeur ne compte pas.</translation>
    </message>
    <message>
        <source>Startup time limit (ms)</source>
        <translation>Temps limite de démarrage (ms)</translation>
    </message>
    <message>
        <source>How long a bot can take to get ready for its first move.</source>
        <translation>Le temps dont un bot dispose pour se préparer à son premier coup.</translation>
    </message>
    <message>
        <source>Build time limit (ms)</source>
        <translation>Temps limite de compilation (ms)</translation>
    </message>
    <message>
        <source>How long each command that builds a bot can take.</source>
        <translation>La durée maximale de chaque commande qui compile un bot.</translation>
    </message>
    <message>
        <source>Memory limit (MiB)</source>
        <translation>Limite de mémoire (Mio)</translation>
    </message>
    <message>
        <source>A bot that uses more, in all its processes together, forfeits the match.</source>
        <translation>Un bot qui en utilise plus, tous processus confondus, perd le match par forfait.</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>Ne compile pas</translation>
    </message>
    <message>
        <source>No bot found</source>
        <translation>Aucun bot trouvé</translation>
    </message>
    <message>
        <source>Files cannot be read</source>
        <translation>Fichiers illisibles</translation>
    </message>
    <message>
        <source>Some files skipped</source>
        <translation>Fichiers omis</translation>
    </message>
    <message>
        <source>Runs only on Windows</source>
        <translation>Ne fonctionne que sous Windows</translation>
    </message>
    <message>
        <source>Redefines a shared function</source>
        <translation>Redéfinit une fonction partagée</translation>
    </message>
    <message>
        <source>Unknown key in bot.json</source>
        <translation>Clé inconnue dans bot.json</translation>
    </message>
    <message>
        <source>Prints extra lines</source>
        <translation>Affiche des lignes en trop</translation>
    </message>
    <message>
        <source>Not reproducible</source>
        <translation>Non reproductible</translation>
    </message>
    <message>
        <source>Plays purely at random</source>
        <translation>Joue uniquement au hasard</translation>
    </message>
    <message>
        <source>Same code as another bot</source>
        <translation>Même code qu’un autre bot</translation>
    </message>
    <message>
        <source>Latest attempt was late</source>
        <translation>Dernière tentative en retard</translation>
    </message>
    <message>
        <source>Marked late by Canvas</source>
        <translation>En retard selon Canvas</translation>
    </message>
    <message>
        <source>Compiler or runtime missing</source>
        <translation>Compilateur ou interpréteur manquant</translation>
    </message>
    <message>
        <source>No read permission</source>
        <translation>Lecture non autorisée</translation>
    </message>
    <message>
        <source>Does not reset between matches</source>
        <translation>Ne se réinitialise pas entre les matchs</translation>
    </message>
    <message>
        <source>Referee failed</source>
        <translation>Échec de l’arbitre</translation>
    </message>
    <message>
        <source>Referee does not start</source>
        <translation>L’arbitre ne démarre pas</translation>
    </message>
    <message>
        <source>Normal play</source>
        <translation>Jeu normal</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Match rejoué</translation>
    </message>
    <message>
        <source>Not tested yet</source>
        <translation>Pas encore testé</translation>
    </message>
    <message>
        <source>Allowed to play</source>
        <translation>Admis</translation>
    </message>
    <message>
        <source>Marked as passed</source>
        <translation>Marqué comme réussi</translation>
    </message>
    <message>
        <source>Added bots</source>
        <translation>Bots ajoutés</translation>
    </message>
    <message>
        <source>Reviewed a bot</source>
        <translation>Bot examiné</translation>
    </message>
    <message>
        <source>Imported groups</source>
        <translation>Groupes importés</translation>
    </message>
    <message>
        <source>Changed settings</source>
        <translation>Paramètres modifiés</translation>
    </message>
    <message>
        <source>Played matches</source>
        <translation>Matchs joués</translation>
    </message>
    <message>
        <source>Added rounds</source>
        <translation>Rondes ajoutées</translation>
    </message>
    <message>
        <source>Withdrew a bot</source>
        <translation>Bot retiré</translation>
    </message>
    <message>
        <source>Regraded a student</source>
        <translation>Note révisée</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>Voting bot</source>
        <translation>Bot à vote</translation>
    </message>
    <message>
        <source>C function (lab)</source>
        <translation>Fonction C (TP)</translation>
    </message>
    <message>
        <source>C functions (High/Low)</source>
        <translation>Fonctions C (Haut/Bas)</translation>
    </message>
    <message>
        <source>C function (RoShamBo)</source>
        <translation>Fonction C (RoShamBo)</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Program (input.txt)</source>
        <translation>Programme (input.txt)</translation>
    </message>
    <message>
        <source>Program (standard input)</source>
        <translation>Programme (entrée standard)</translation>
    </message>
    <message>
        <source>Ringside does not recognise the value &quot;%1&quot;.</source>
        <translation>Ringside ne reconnaît pas la valeur « %1 ».</translation>
    </message>
    <message>
        <source>The saved moves of this match are damaged.</source>
        <translation>Les coups enregistrés de ce match sont endommagés.</translation>
    </message>
    <message>
        <source>A saved result is damaged and cannot be read.</source>
        <translation>Un résultat enregistré est illisible.</translation>
    </message>
    <message>
        <source>A part of Ringside is missing: %1. Rebuild or reinstall Ringside.</source>
        <translation>Il manque un composant de Ringside&#xa0;: %1. Recompilez-le ou réinstallez-le.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; points outside the bot&apos;s folder.</source>
        <translation>Dans bot.json, «&#xa0;%1&#xa0;» sort du dossier du bot.</translation>
    </message>
    <message>
        <source>A closing quote is missing in: %1</source>
        <translation>Un guillemet n’est pas fermé dans&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 non-empty rows.</source>
        <translation>%1 dépasse la limite de %2 lignes non vides.</translation>
    </message>
    <message>
        <source>It was submitted at %1, after the deadline of %2.</source>
        <translation>Il a été rendu le %1, après la date limite du %2.</translation>
    </message>
    <message>
        <source>Attempt %1 is used. The latest attempt was submitted at %2, after the deadline, and is ignored.</source>
        <translation>La tentative %1 est retenue. La dernière, rendue le %2, après la date limite, est écartée.</translation>
    </message>
    <message>
        <source>Canvas marked it as late, but gives no submission time to compare with your deadline. It plays unless you reject it.</source>
        <translation>Canvas l’a marqué en retard, mais ne donne pas d’heure de rendu à comparer à votre date limite. Le bot joue, sauf si vous le rejetez.</translation>
    </message>
    <message>
        <source>The deadline cannot be applied to submissions that have no timestamp (%1), so they are accepted. Canvas only marks submissions as late; Moodle and plain folders give no time.</source>
        <translation>La date limite ne peut pas s’appliquer aux rendus non datés (%1), qui sont donc acceptés. Canvas les marque seulement en retard ; Moodle et les simples dossiers ne donnent pas d’heure.</translation>
    </message>
    <message>
        <source>%1 is graded, but %2 might be the intended bot.</source>
        <translation>%1 est noté, mais %2 pourrait aussi être le bot.</translation>
    </message>
    <message>
        <source>%1 is graded, because %2 failed its tests.</source>
        <translation>%1 est noté, car %2 a échoué aux tests.</translation>
    </message>
    <message>
        <source>%1 is graded, and failed its tests. Also submitted: %2.</source>
        <translation>%1 est noté, et a échoué aux tests. Également rendu : %2.</translation>
    </message>
    <message>
        <source>No bot is graded, although these files were submitted: %1.</source>
        <translation>Aucun bot n’est noté, bien que ceux-ci aient été rendus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No bot is graded: several classmates submitted the same files, so they seem to be starter code.</source>
        <translation>Aucun bot n’est noté : plusieurs étudiants ont rendu les mêmes fichiers, qui semblent donc être le code de départ.</translation>
    </message>
    <message>
        <source>The bot needs %1, which was not submitted and is not installed on this computer.</source>
        <translation>Le bot a besoin de %1, qui n’est ni parmi ses fichiers ni installé sur cette machine.</translation>
    </message>
    <message>
        <source>Attempt %1 is graded and failed its tests, but an earlier attempt also contains a bot.</source>
        <translation>La tentative %1 est notée et a échoué aux tests, mais une tentative antérieure contient aussi un bot.</translation>
    </message>
    <message>
        <source>To make the same choice for all students, choose a bot from the attempt that is being graded.</source>
        <translation>Pour appliquer le même choix à tous, choisissez un bot de la tentative notée.</translation>
    </message>
    <message>
        <source>%1 does not build, so it cannot play. To change the student&apos;s grade, use a regrade.</source>
        <translation>%1 ne compile pas et ne peut donc pas jouer. Une révision peut modifier la note de son étudiant.</translation>
    </message>
    <message>
        <source>%1 is not a student&apos;s submission.</source>
        <translation>%1 n’est le travail d’aucun étudiant.</translation>
    </message>
    <message>
        <source>Use the file downloaded from Blackboard&apos;s Grade Center, which has a &quot;Username&quot; column.</source>
        <translation>Utilisez le fichier téléchargé depuis le Centre de notes de Blackboard, avec sa colonne «&#xa0;Nom d’utilisateur&#xa0;».</translation>
    </message>
    <message>
        <source>Use the file exported from Canvas&apos;s Grades page, which has an &quot;ID&quot; column. If the assignment is anonymous, post its grades and download the submissions again.</source>
        <translation>Utilisez le fichier exporté par la page Notes de Canvas, avec sa colonne «&#xa0;ID&#xa0;». Si le devoir est anonyme, publiez ses notes et téléchargez de nouveau les rendus.</translation>
    </message>
    <message>
        <source>Name each student&apos;s file or folder with an ID that is in the gradebook, such as their username.</source>
        <translation>Nommez le fichier ou le dossier de chaque étudiant d’après un identifiant présent dans une colonne du carnet, comme son nom d’utilisateur.</translation>
    </message>
    <message>
        <source>The rubric uses expected grades. Calculate the odds of winning first.</source>
        <translation>Le barème utilise les notes espérées. Calculez d’abord les chances de victoire.</translation>
    </message>
    <message>
        <source>The grades are not final until the rounds that affect them have been played.</source>
        <translation>Les notes ne sont définitives qu’une fois jouées les rondes dont elles dépendent.</translation>
    </message>
    <message>
        <source>%1 has %2 columns called &quot;%3&quot;. Give the full heading, such as &quot;%4&quot;.</source>
        <translation>%1 a %2 colonnes nommées «&#xa0;%3&#xa0;». Indiquez l’en-tête complet de l’une d’elles, par exemple «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; identifies the students. Choose another column for the grades.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» identifie les étudiants et ne peut pas recevoir les notes.</translation>
    </message>
    <message>
        <source>Canvas ignores the column &quot;%1&quot; on upload. Choose an assignment&apos;s column, without &quot;Final Score&quot; in its title.</source>
        <translation>Canvas ignore la colonne «&#xa0;%1&#xa0;» à l’import. Choisissez celle d’un devoir, sans «&#xa0;Final Score&#xa0;» dans son titre.</translation>
    </message>
    <message>
        <source>Some submissions seem to be from groups (%1), but Canvas names only one member of each. To grade the other members, use Import Groups on the Grades tab, or the roster command.</source>
        <translation>Certains rendus semblent venir de groupes (%1), mais Canvas ne nomme qu’un membre de chacun. Pour noter les autres, utilisez Importer les groupes dans l’onglet Notes, ou la commande roster.</translation>
    </message>
    <message>
        <source>A row with no submission might belong to a student who could not be matched.</source>
        <translation>Une ligne sans rendu pourrait être celle d’un étudiant qui n’a pas pu être identifié.</translation>
    </message>
    <message>
        <source>%1: changed from %2 to %3</source>
        <translation>%1&#xa0;: %2 devient %3</translation>
    </message>
    <message>
        <source>%1: set to %2</source>
        <translation>%1&#xa0;: reçoit %2</translation>
    </message>
    <message>
        <source>The grade for no submission (missing-grade) was therefore not given to anyone.</source>
        <translation>La note en l’absence de rendu (missing-grade) n’a donc été donnée à personne.</translation>
    </message>
    <message>
        <source>Left unchanged (%1):</source>
        <translation>Laissés tels quels (%1)&#xa0;:</translation>
    </message>
    <message>
        <source>Round %1: a bye, which counts as a win.</source>
        <translation>Ronde %1 : exempt, ce qui compte comme une victoire.</translation>
    </message>
    <message>
        <source>Round %1: beat %2 in match %3</source>
        <translation>Ronde %1 : a battu %2 au match %3</translation>
    </message>
    <message>
        <source>Round %1: lost to %2 in match %3</source>
        <translation>Ronde %1 : battu par %2 au match %3</translation>
    </message>
    <message>
        <source>No grade: the bot could not be tested on this computer (%1). This is not the student&apos;s fault.</source>
        <translation>Pas de note : le bot n’a pas pu être testé sur cet ordinateur (%1). L’étudiant n’y est pour rien.</translation>
    </message>
    <message>
        <source>Submitted, but the bot failed its tests (%1).</source>
        <translation>Rendu, mais le bot a échoué aux tests (%1).</translation>
    </message>
    <message>
        <source>Submitted, but the instructor rejected the bot.</source>
        <translation>Rendu, mais l’enseignant a rejeté le bot.</translation>
    </message>
    <message>
        <source>It was allowed to play, but is still graded as rejected.</source>
        <translation>Il a été autorisé à jouer, mais reste noté comme rejeté.</translation>
    </message>
    <message>
        <source>Not final: the rubric uses expected grades, and the odds of winning have not been calculated yet.</source>
        <translation>Non définitive : le barème utilise les notes espérées, et les chances de victoire ne sont pas encore calculées.</translation>
    </message>
    <message numerus="yes">
        <source>The average grade over %n simulation(s) of the tournament. In the actual tournament it earned %1: %2</source>
        <translation>
            <numerusform>La note moyenne sur %n simulation du tournoi. Dans le tournoi réel, il a obtenu %1 : %2</numerusform>
            <numerusform>La note moyenne sur %n simulations du tournoi. Dans le tournoi réel, il a obtenu %1 : %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot builds and passes its tests.</source>
        <translation>Le bot compile et réussit les tests.</translation>
    </message>
    <message>
        <source>The bot builds, and the instructor marked it as passed despite its problems (%1).</source>
        <translation>Le bot compile, et l’enseignant l’a marqué comme réussi malgré ses problèmes (%1).</translation>
    </message>
    <message>
        <source>Not final: round %1 has not been played yet.</source>
        <translation>Non définitive : la ronde %1 n’a pas encore été jouée.</translation>
    </message>
    <message>
        <source>Set by the instructor: %1</source>
        <translation>Fixée par l’enseignant : %1</translation>
    </message>
    <message>
        <source>There are no grades until the bots have been tested. Resume the tournament first.</source>
        <translation>Il n’y a pas de notes tant que les bots n’ont pas été testés. Reprenez d’abord le tournoi.</translation>
    </message>
    <message>
        <source>No grade: all the bots fail in the same way, so the cause may be this computer or the settings.</source>
        <translation>Pas de note : tous les bots échouent de la même façon, la cause peut donc être cet ordinateur ou les paramètres.</translation>
    </message>
    <message>
        <source>%1 students are named &quot;%2&quot;. Give the student&apos;s ID or their bot&apos;s name instead.</source>
        <translation>%1 étudiants s’appellent «&#xa0;%2&#xa0;». Indiquez l’identifiant de l’un d’eux, ou le nom de son bot.</translation>
    </message>
    <message>
        <source>There is no student named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Aucun étudiant ne s’appelle «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is not a group roster. It needs a row for each student, with their name or ID and a &quot;Group&quot; column. In Canvas, download it from the group set on the People page.</source>
        <translation>%1 n’est pas une liste de groupes. Il faut une ligne par étudiant, avec son nom ou son identifiant, et une colonne «&#xa0;Groupe&#xa0;». Dans Canvas, téléchargez-la depuis l’ensemble de groupes de la page Personnes.</translation>
    </message>
    <message>
        <source>Not in any group in the roster, so left unchanged: %1.</source>
        <translation>Dans aucun groupe de la liste, et laissés tels quels&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Groups that submitted nothing: %1.</source>
        <translation>Groupes qui n’ont rien rendu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In %1, the columns &quot;%2&quot; and &quot;%3&quot; both match the students, but to different rows. Make a copy of the file without the wrong column, and use that.</source>
        <translation>Dans %1, les colonnes «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;» correspondent toutes deux aux étudiants, mais leur donnent des lignes différentes. Supprimez, dans une copie, la colonne qui ne s’applique pas.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 of %3 both match %4. Use a gradebook with student IDs.</source>
        <translation>Les lignes %1 et %2 de %3 correspondent toutes deux à %4. Utilisez un carnet de notes avec des identifiants.</translation>
    </message>
    <message>
        <source>%1 of them fail in the same way (%2), so the cause may be this computer or the settings. Nothing has been played or graded.</source>
        <translation>%1 d’entre eux échouent de la même façon (%2)&#xa0;; la cause peut donc être cette machine ou les réglages. Rien n’a été joué ni noté.</translation>
    </message>
    <message>
        <source>Fix the problem and try again. If the bots really are at fault, allow one of them to play (admit), or create the tournament with admit=all.</source>
        <translation>Corrigez cela et réessayez. Si les bots sont vraiment en cause, admettez l’un d’eux ou créez le tournoi avec admit=all.</translation>
    </message>
    <message>
        <source>No bot passed its tests.</source>
        <translation>Aucun bot n’a réussi les tests.</translation>
    </message>
    <message>
        <source>No bot in %1 passed its tests.</source>
        <translation>Aucun bot en %1 n’a réussi les tests.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has more cells than the header. Put quotes around any cell that contains the separator.</source>
        <translation>La ligne %1 de %2 a plus de cellules que l’en-tête&#xa0;: ses colonnes sont donc incertaines. Mettez entre guillemets la cellule qui contient le séparateur.</translation>
    </message>
    <message>
        <source>No grade is given, because this computer cannot test the bot. Fix this before the tournament starts.</source>
        <translation>Aucune note n’est donnée, car cet ordinateur ne peut pas tester le bot. Corrigez cela avant le début du tournoi.</translation>
    </message>
    <message>
        <source>The file is not named like the others in the LMS download, so this student is identified only by its name.</source>
        <translation>Le fichier n’est pas nommé comme les autres du téléchargement : cet étudiant n’est donc identifié que par ce nom.</translation>
    </message>
    <message>
        <source>Ratings can be calculated for at most %1 bots, but this tournament has %2.</source>
        <translation>Les cotes sont calculables pour %1 bots au plus, mais ce tournoi en compte %2.</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <comment>end of an interval</comment>
        <translation>Borne inf.</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <comment>end of an interval</comment>
        <translation>Borne sup.</translation>
    </message>
    <message>
        <source>Chance better than next</source>
        <translation>Probabilité de dépasser le suivant</translation>
    </message>
    <message>
        <source>Average result</source>
        <translation>Résultat moyen</translation>
    </message>
    <message>
        <source>Worst result</source>
        <translation>Pire résultat</translation>
    </message>
    <message>
        <source>Toughest opponent</source>
        <translation>Pire contre</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chance de victoire</translation>
    </message>
    <message>
        <source>± chance</source>
        <translation>± chance</translation>
    </message>
    <message>
        <source>Best likely rank</source>
        <translation>Au mieux</translation>
    </message>
    <message>
        <source>Median rank</source>
        <translation>Rang médian</translation>
    </message>
    <message>
        <source>Worst likely rank</source>
        <translation>Au pire</translation>
    </message>
    <message>
        <source>Actual rank</source>
        <translation>Rang réel</translation>
    </message>
    <message>
        <source>Actual grade</source>
        <translation>Note réelle</translation>
    </message>
    <message>
        <source>Simulations</source>
        <translation>Simulations</translation>
    </message>
    <message>
        <source>Matches per pair</source>
        <translation>Matchs par paire</translation>
    </message>
    <message>
        <source>%1 has the highest rating, and is very likely stronger than %2 (%3).</source>
        <translation>%1 a la meilleure cote, et est très probablement meilleur que %2 (%3).</translation>
    </message>
    <message>
        <source>%1 has the highest rating, but its lead over %2 is not statistically significant: the chance that it is stronger is %3.</source>
        <translation>%1 a la meilleure cote, mais son avance sur %2 n’est pas statistiquement significative : probabilité qu’il soit plus fort, %3.</translation>
    </message>
    <message>
        <source>%1 and %2 are tied for the highest rating.</source>
        <translation>Personne n’a seul la meilleure cote&#xa0;: %1 et %2 sont à égalité.</translation>
    </message>
    <message>
        <source>The bots form %1 groups that never played each other. Compare ratings only within a group.</source>
        <translation>Les bots forment %1 groupes qui ne se sont jamais affrontés. Ne comparez les cotes qu’au sein d’un groupe.</translation>
    </message>
    <message>
        <source>No cycles were found (A beats B, B beats C, and C beats A).</source>
        <translation>Aucun cycle trouvé (A bat B, B bat C et C bat A).</translation>
    </message>
    <message>
        <source>Some bots beat each other in a cycle, which ratings cannot show. With few or close results, this may be chance. The strongest cycles:</source>
        <translation>Certains bots se battent en cycle, ce que les cotes ne montrent pas. Avec des résultats rares ou serrés, cela peut être le hasard. Les cycles les plus nets :</translation>
    </message>
    <message>
        <source>%1 won, and wins %2 of the simulated tournaments.</source>
        <translation>%1 a gagné, et gagne %2 des tournois simulés.</translation>
    </message>
    <message numerus="yes">
        <source>Based on %Ln simulation(s), with every match played in full.</source>
        <translation>
            <numerusform>D’après %Ln simulation, où tous les matchs ont été joués.</numerusform>
            <numerusform>D’après %Ln simulations, où tous les matchs ont été joués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Based on %Ln simulation(s), using a sample of at least %1 matches per pair. The margins include the sampling error.</source>
        <translation>
            <numerusform>D’après %Ln simulation, sur un échantillon d’au moins %1 matchs par paire. Les marges incluent l’erreur d’échantillonnage.</numerusform>
            <numerusform>D’après %Ln simulations, sur un échantillon d’au moins %1 matchs par paire. Les marges incluent l’erreur d’échantillonnage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each chance is accurate to within %1 percentage points, with 95% confidence.</source>
        <translation>Chaque chance est exacte à %1 points de pourcentage près, avec 95 % de confiance.</translation>
    </message>
    <message>
        <source>More simulations would narrow this margin.</source>
        <translation>Plus de simulations réduiraient cette marge.</translation>
    </message>
    <message>
        <source>More simulations and a larger sample would narrow this margin.</source>
        <translation>Plus de simulations et un échantillon plus grand réduiraient cette marge.</translation>
    </message>
    <message>
        <source>its strongest opponent, %1,</source>
        <translation>son plus fort rival, %1,</translation>
    </message>
    <message>
        <source>all its opponents combined</source>
        <translation>l’ensemble de ses rivaux</translation>
    </message>
    <message>
        <source>%1 has scored %2. Its lead over %3 is %4 ± %5 Elo, and the chance that it is stronger is %6.</source>
        <translation>%1 a marqué %2. Son avance sur %3 est de %4 ± %5 Elo, et la probabilité qu’il soit le meilleur est de %6.</translation>
    </message>
    <message>
        <source>SPRT result: %1.</source>
        <translation>Résultat du SPRT : %1.</translation>
    </message>
    <message>
        <source>Student ID</source>
        <translation>Id étudiant</translation>
    </message>
    <message>
        <source>Regrade reason</source>
        <translation>Motif de la révision</translation>
    </message>
    <message>
        <source>Regraded at</source>
        <translation>Révisée le</translation>
    </message>
    <message>
        <source>New grade</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>Replacement bot</source>
        <translation>Bot de remplacement</translation>
    </message>
    <message>
        <source>The odds of winning have not been calculated yet. Use the Analysis tab, or the odds command.</source>
        <translation>Les chances de victoire ne sont pas encore calculées. Utilisez l’onglet Analyse ou la commande odds.</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Grille croisée</translation>
    </message>
    <message>
        <source>Odds of winning</source>
        <translation>Chances de victoire</translation>
    </message>
    <message>
        <source>Regrades</source>
        <translation>Révisions de notes</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Submitted files</source>
        <translation>Fichiers rendus</translation>
    </message>
    <message>
        <source>Rules file, for contestants to practise with (JSON)</source>
        <translation>Fichier de règles, pour l’entraînement des concurrents (JSON)</translation>
    </message>
    <message>
        <source>Another bot has the same source code.</source>
        <translation>Un autre bot a le même code source.</translation>
    </message>
    <message>
        <source>Submitted at</source>
        <translation>Rendu le</translation>
    </message>
    <message>
        <source>Instructor&apos;s decision</source>
        <translation>Décision de l’enseignant</translation>
    </message>
    <message>
        <source>Tested: %1 (SHA-256 %2).</source>
        <translation>Testé : %1 (SHA-256 %2).</translation>
    </message>
    <message>
        <source>Your bot played no matches.</source>
        <translation>Il n’en a joué aucun.</translation>
    </message>
    <message>
        <source>Graded submission</source>
        <translation>Rendu noté</translation>
    </message>
    <message>
        <source>Build and test results</source>
        <translation>Résultats de la compilation et des tests</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>Aucun problème constaté.</translation>
    </message>
    <message>
        <source>Reason ignored</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>%1: imported as one bot.</source>
        <translation>%1&#xa0;: pris comme un seul bot.</translation>
    </message>
    <message>
        <source>%1: its bots are guests, which play but are not graded.</source>
        <translation>%1&#xa0;: ses bots sont des invités et n’ont pas de note.</translation>
    </message>
    <message numerus="yes">
        <source>%n more round(s)</source>
        <translation>
            <numerusform>%n ronde de plus</numerusform>
            <numerusform>%n rondes de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 s’est retiré.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Utilisateur</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Concerne</translation>
    </message>
    <message>
        <source>Nobody wins: every player forfeited.</source>
        <translation>Personne ne gagne&#xa0;: tous les joueurs ont perdu par forfait.</translation>
    </message>
    <message>
        <source>%1 wins on a coin toss: playthrough %2, the last allowed, had no winner.</source>
        <translation>%1 gagne à pile ou face : la rencontre %2, la dernière permise, n’a pas eu de vainqueur.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit in a rematch (playthrough %2).</source>
        <translation>%1 gagne par forfait un match rejoué (rencontre %2).</translation>
    </message>
    <message>
        <source>%1 wins %2 in a rematch (playthrough %3).</source>
        <translation>%1 gagne %2 un match rejoué (rencontre %3).</translation>
    </message>
    <message>
        <source>There are no results to publish until the bots have been tested.</source>
        <translation>Il n’y a pas de résultats à publier tant que les bots n’ont pas été testés.</translation>
    </message>
    <message>
        <source>The random seed is secret. Its SHA-256 hash is %1.</source>
        <translation>La graine est secrète. Le SHA-256 de ses chiffres est %1.</translation>
    </message>
    <message>
        <source>Random seed: %1</source>
        <translation>Graine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only the latest %1 matches have logs here.</source>
        <translation>Seuls les %1 derniers ont leur journal ici.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Won ÷ expected</source>
        <translation>Gagnés ÷ espérés</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Recent positions</source>
        <translation>Dernières positions</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against the column&apos;s. Columns are numbered like the rows.</source>
        <translation>Chaque case donne la part des points obtenue par la ligne contre la colonne, en pourcentage. Les colonnes sont numérotées comme les lignes.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Décision</translation>
    </message>
    <message>
        <source>There are no bots from the semester &quot;%1&quot;.</source>
        <translation>Il n’y a aucun bot du semestre « %1 ».</translation>
    </message>
    <message>
        <source>Semester</source>
        <translation>Semestre</translation>
    </message>
    <message>
        <source>Semester rank</source>
        <translation>Rang du semestre</translation>
    </message>
    <message>
        <source>Score difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Bots are paired at random in each round. A bot moves to the losers&apos; bracket after one loss, and is eliminated after two.</source>
        <translation>Les bots sont appariés au hasard à chaque ronde. Un bot passe au tableau des perdants après une défaite, et est éliminé après deux.</translation>
    </message>
    <message>
        <source>Rematches after a draw</source>
        <translation>Matchs rejoués après un nul</translation>
    </message>
    <message>
        <source>How many times a drawn match is played again before a coin toss decides it.</source>
        <translation>Combien de fois un match nul est rejoué avant d’être décidé à pile ou face.</translation>
    </message>
    <message>
        <source>Play a second final if the bot from the losers&apos; bracket wins the first.</source>
        <translation>Une victoire du finaliste issu du tableau des perdants impose une seconde finale.</translation>
    </message>
    <message>
        <source>Out in round %1</source>
        <translation>Sorti : ronde %1</translation>
    </message>
    <message>
        <source>The format %1 does not support %2. Use one of these: %3.</source>
        <translation>Le format %1 ne convient pas à %2. Utilisez l’un de ceux-ci : %3.</translation>
    </message>
    <message>
        <source>sprt needs two Elo differences from -1000 to 1000, lower first, such as 0,20, not &quot;%1&quot;.</source>
        <translation>sprt attend deux écarts Elo de -1000 à 1000, le plus petit en premier, par exemple 0,20&#xa0;; et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The first bot plays each of the others. Use it to test whether a new version is stronger.</source>
        <translation>Le premier bot affronte chacun des autres. Sert à tester si une nouvelle version est plus forte.</translation>
    </message>
    <message>
        <source>The maximum number of matches against each opponent.</source>
        <translation>Le nombre maximal de matchs contre chaque adversaire.</translation>
    </message>
    <message>
        <source>Stop early (SPRT)</source>
        <translation>Arrêt anticipé (SPRT)</translation>
    </message>
    <message>
        <source>A gauntlet needs at least two bots that can play: a challenger and an opponent.</source>
        <translation>Un défi demande au moins deux bots en état de jouer : un challenger et un adversaire.</translation>
    </message>
    <message>
        <source>Share of points</source>
        <translation>Sa part</translation>
    </message>
    <message>
        <source>Chance stronger</source>
        <translation>Prob. d’être meilleur</translation>
    </message>
    <message>
        <source>Filler (not rated)</source>
        <translation>Figurant (non coté)</translation>
    </message>
    <message>
        <source>It leads every opponent by more than %1 Elo</source>
        <translation>Il devance chaque rival de plus de %1 Elo</translation>
    </message>
    <message>
        <source>Its lead over at least one opponent is less than %1 Elo</source>
        <translation>Son avance sur au moins un rival est inférieure à %1 Elo</translation>
    </message>
    <message>
        <source>Not decided within the match limit</source>
        <translation>Non tranché dans la limite de matchs</translation>
    </message>
    <message>
        <source>In each round, bots of similar rank play each other. You can add, update and withdraw bots between rounds.</source>
        <translation>À chaque ronde, les bots de rang proche s’affrontent. Entre les rondes, vous pouvez ajouter, mettre à jour et retirer des bots.</translation>
    </message>
    <message>
        <source>You can play more rounds later.</source>
        <translation>Vous pourrez jouer d’autres rondes plus tard.</translation>
    </message>
    <message>
        <source>Bots per match</source>
        <translation>Bots par match</translation>
    </message>
    <message>
        <source>The last tables may have fewer, so that every bot plays.</source>
        <translation>Les dernières tables peuvent en avoir moins, pour que chaque bot joue.</translation>
    </message>
    <message>
        <source>Matches per table</source>
        <translation>Matchs par table</translation>
    </message>
    <message>
        <source>How many matches each table plays in a round.</source>
        <translation>Le nombre de matchs que joue chaque table dans une ronde.</translation>
    </message>
    <message>
        <source>Repeat each deal until every bot has played every hand.</source>
        <translation>Chaque donne est rejouée jusqu’à ce que chacun ait eu chaque main.</translation>
    </message>
    <message>
        <source>By ladder position</source>
        <translation>Selon la position dans l’échelle</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Table assignment</source>
        <translation>Attribution des tables</translation>
    </message>
    <message>
        <source>Whether bots play their neighbours on the ladder, or random opponents.</source>
        <translation>Les bots affrontent leurs voisins dans l’échelle (ladder) ou des adversaires au hasard (random).</translation>
    </message>
    <message>
        <source>Keep its results</source>
        <translation>Garder ses résultats</translation>
    </message>
    <message>
        <source>Reset its results</source>
        <translation>Effacer ses résultats</translation>
    </message>
    <message>
        <source>When a bot is updated</source>
        <translation>Quand un bot est mis à jour</translation>
    </message>
    <message>
        <source>Whether to keep or reset a bot&apos;s results when you add a new version of it.</source>
        <translation>Garder (keep) ou effacer (reset) les résultats d’un bot quand vous en ajoutez une nouvelle version.</translation>
    </message>
    <message>
        <source>Minimum matches to qualify</source>
        <translation>Matchs requis pour être classé</translation>
    </message>
    <message>
        <source>A bot with fewer matches is provisional: it is listed below the others, and cannot win.</source>
        <translation>Un bot qui a moins de matchs est provisoire : il figure sous les autres et ne peut pas gagner.</translation>
    </message>
    <message>
        <source>Free-for-all</source>
        <translation>Chacun pour soi</translation>
    </message>
    <message>
        <source>All the bots play in the same match, and are ranked by their average finishing position.</source>
        <translation>Tous les bots jouent dans le même match et sont classés selon leur rang moyen.</translation>
    </message>
    <message>
        <source>How many matches to play. The seats rotate after each one.</source>
        <translation>Le nombre de matchs à jouer. Les sièges tournent après chacun.</translation>
    </message>
    <message>
        <source>This format needs room for at least two bots in a match, including their copies. Use fewer copies.</source>
        <translation>Ce format demande de la place pour au moins deux bots par match, copies comprises. Utilisez moins de copies.</translation>
    </message>
    <message>
        <source>How many bots play in each match. If there are fewer bots, they all play together.</source>
        <translation>Le nombre de bots dans chaque match. S’il y en a moins, ils jouent tous ensemble.</translation>
    </message>
    <message>
        <source>Every bot plays every other. With enough matches, this gives the most reliable ranking.</source>
        <translation>Chaque bot affronte tous les autres. Avec assez de matchs, c’est le classement le plus fiable.</translation>
    </message>
    <message>
        <source>How many times each pair plays. They swap seats each time.</source>
        <translation>Combien de fois chaque paire joue. Les sièges sont échangés à chaque fois.</translation>
    </message>
    <message>
        <source>Match %1 does not match the tournament&apos;s schedule.</source>
        <translation>Le match %1 ne correspond pas au calendrier.</translation>
    </message>
    <message>
        <source>A change after match %1 does not match the tournament&apos;s schedule.</source>
        <translation>Une modification après le match %1 ne correspond pas au calendrier.</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. A bot is eliminated after one loss.</source>
        <translation>Un tableau fixe, où les têtes de série se rencontrent en dernier. Un bot est éliminé après une défaite.</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. A bot is eliminated after two losses.</source>
        <translation>Un tableau fixe, où les têtes de série se rencontrent en dernier. Un bot est éliminé après deux défaites.</translation>
    </message>
    <message>
        <source>In the order added</source>
        <translation>Dans l’ordre d’ajout</translation>
    </message>
    <message>
        <source>By a round robin</source>
        <translation>Par un toutes rondes</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Têtes de série</translation>
    </message>
    <message>
        <source>In each round, every bot plays an opponent with a similar score, avoiding repeat pairings where possible.</source>
        <translation>À chaque ronde, chaque bot affronte un adversaire au score proche, si possible sans répéter une paire.</translation>
    </message>
    <message>
        <source>Number of rounds</source>
        <translation>Nombre de rondes</translation>
    </message>
    <message>
        <source>0 = automatic: as many rounds as single elimination would need.</source>
        <translation>0 = automatique : autant de rondes qu’en élimination directe.</translation>
    </message>
    <message>
        <source>%1 bots can play at most %2 Swiss rounds, not %3. For more matches, use a round robin.</source>
        <translation>%1 bots peuvent jouer au plus %2 rondes suisses, et non %3. Pour plus de matchs, utilisez un toutes rondes.</translation>
    </message>
    <message>
        <source>the legal moves were %1</source>
        <translation>il ne pouvait jouer que %1</translation>
    </message>
    <message>
        <source>Decides from its number, how many are playing and how many have yet to decide</source>
        <translation>Évalue son nombre selon ceux qui jouent et ceux qui doivent encore décider</translation>
    </message>
    <message>
        <source>A betting game. Each player gets a number, and can pay to bet that it is the highest or lowest. The winners split the pot.</source>
        <translation>Un jeu de paris. Chaque joueur reçoit un nombre et peut payer pour parier qu’il est le plus haut ou le plus bas. Les gagnants se partagent la cagnotte.</translation>
    </message>
    <message>
        <source>Games per match</source>
        <translation>Parties par match</translation>
    </message>
    <message>
        <source>In each game, every player gets a new number.</source>
        <translation>À chaque partie, chaque joueur reçoit un nouveau nombre.</translation>
    </message>
    <message>
        <source>Copies of each bot</source>
        <translation>Copies de chaque bot</translation>
    </message>
    <message>
        <source>How many seats each bot takes. Each copy plays independently.</source>
        <translation>Le nombre de sièges qu’occupe chaque bot. Chaque copie joue indépendamment.</translation>
    </message>
    <message>
        <source>The points that each player starts with. A player is eliminated below 0.</source>
        <translation>Les points de départ de chaque joueur. En dessous de 0, il est éliminé.</translation>
    </message>
    <message>
        <source>The points that a player pays into the pot.</source>
        <translation>Les points qu’un joueur verse à la cagnotte.</translation>
    </message>
    <message>
        <source>With %1 players, a match can have at most %2 games.</source>
        <translation>Avec %1 places, un match compte au plus %2 parties.</translation>
    </message>
    <message>
        <source>Eliminated</source>
        <translation>Éliminé</translation>
    </message>
    <message>
        <source>The game at which each bot joins: a list such as 1,1,20 (in the order added), every:N or random. If empty, all start at game 1.</source>
        <translation>La partie à laquelle chaque bot arrive : une liste comme 1,1,20 (dans l’ordre d’ajout), every:N ou random. Si vide, tous commencent à la partie 1.</translation>
    </message>
    <message>
        <source>joins needs %1 numbers, one for each bot in the order added, but has %2. Include rejected bots. Copies of a bot share one number.</source>
        <translation>joins demande %1 nombres, un par bot dans l’ordre d’ajout, mais en a %2. Comptez les bots rejetés. Les copies d’un bot partagent un nombre.</translation>
    </message>
    <message>
        <source>joins adds a player at game %1, but the match ends after game %2.</source>
        <translation>joins place un joueur à la partie %1, alors que le match se termine à la partie %2.</translation>
    </message>
    <message>
        <source>The referee command cannot contain %1. %2</source>
        <translation>La commande d’un arbitre ne peut pas contenir %1. %2</translation>
    </message>
    <message>
        <source>A custom game needs a referee command, such as referee=&apos;python3 referee.py {p1} {p2}&apos;.</source>
        <translation>Ce jeu demande la commande d’un arbitre, par exemple referee=&apos;python3 referee.py {p1} {p2}&apos;.</translation>
    </message>
    <message>
        <source>With the relay protocol, Ringside starts the bots. Remove {p1} or {players} from the referee command.</source>
        <translation>Ringside lance les bots pour un arbitre relay&#xa0;: sa commande ne prend donc ni {p1} ni {players}.</translation>
    </message>
    <message>
        <source>The referee command contains %1, but a match has only %2 bots (seats).</source>
        <translation>La commande de l’arbitre contient %1, mais un match n’a que %2 bots (seats).</translation>
    </message>
    <message>
        <source>The referee command is missing %1: a match has %2 bots (seats).</source>
        <translation>Il manque %1 dans la commande de l’arbitre : un match a %2 bots (seats).</translation>
    </message>
    <message>
        <source>Ringside does not support %1. Use {p1}, {p2} and so on, or {players}, for the whole command that starts a bot (with no folder or extension), and {seed} for the random seed.</source>
        <translation>Ringside ne remplace pas %1. Écrivez {p1}, {p2}, etc., ou {players}, pour la commande entière qui lance un bot, sans dossier ni extension&#xa0;; et {seed} pour la graine.</translation>
    </message>
    <message>
        <source>In line %1, %2 replied %3, and now replies %4.</source>
        <translation>À la ligne %1, %2 avait dit %3, et dit maintenant %4.</translation>
    </message>
    <message>
        <source>The referee failed in a match of %1: %2. No bot was penalised.</source>
        <translation>L’arbitre a échoué dans un match entre %1&#xa0;: %2. Aucun bot n’en est pénalisé.</translation>
    </message>
    <message>
        <source>%1 had already exited: %2.</source>
        <translation>%1 s’était déjà arrêté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The referee can see only these files: %1. If it needs more, set referee-folder.</source>
        <translation>Dans son bac à sable, il n’a que : %1. S’il lui faut d’autres fichiers, réglez referee-folder.</translation>
    </message>
    <message>
        <source>The last messages:</source>
        <translation>Derniers échanges&#xa0;:</translation>
    </message>
    <message>
        <source>The referee command does not start any bots. Add {p1} {p2} or {players}. If the referee uses ###Input and ###Output, set referee-protocol=relay instead.</source>
        <translation>Sa commande ne nomme aucun bot. Ajoutez {p1} {p2} ou {players} ; ou, s’il parle ###Input et ###Output, réglez referee-protocol=relay.</translation>
    </message>
    <message>
        <source>did not respond for %1 ms</source>
        <translation>n’a rien fait pendant %1 ms</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Jeu personnalisé</translation>
    </message>
    <message>
        <source>Your own referee program enforces the rules. Ringside runs it and the bots in sandboxes.</source>
        <translation>Votre propre programme arbitre applique les règles. Ringside l’exécute, comme les bots, dans un bac à sable.</translation>
    </message>
    <message>
        <source>Referee command</source>
        <translation>Commande de l’arbitre</translation>
    </message>
    <message>
        <source>The command that starts the referee. It can contain {seed}, {p1} to {p8}, {players} and {log}.</source>
        <translation>La commande qui lance l’arbitre. Elle peut contenir {seed}, {p1} à {p8}, {players} et {log}.</translation>
    </message>
    <message>
        <source>Referee folder</source>
        <translation>Dossier de l’arbitre</translation>
    </message>
    <message>
        <source>The whole folder is copied. If empty, only the files named in the command, and the files that they use, are copied.</source>
        <translation>Tout le dossier est copié. Si vide, seuls le sont les fichiers nommés dans la commande et ceux qu’ils utilisent.</translation>
    </message>
    <message>
        <source>How many bots play in each match.</source>
        <translation>Le nombre de bots dans chaque match.</translation>
    </message>
    <message>
        <source>Detect scores or JSON</source>
        <translation>Détecter scores ou JSON</translation>
    </message>
    <message>
        <source>Prints scores</source>
        <translation>Affiche des scores</translation>
    </message>
    <message>
        <source>Prints JSON</source>
        <translation>Affiche du JSON</translation>
    </message>
    <message>
        <source>Relay (### commands)</source>
        <translation>Relay (commandes ###)</translation>
    </message>
    <message>
        <source>Referee protocol</source>
        <translation>Protocole de l’arbitre</translation>
    </message>
    <message>
        <source>Scores and JSON can be detected automatically. Choose relay if the referee uses ###Input and ###Output.</source>
        <translation>Les scores et le JSON sont détectés automatiquement. Choisissez relay si l’arbitre utilise ###Input et ###Output.</translation>
    </message>
    <message>
        <source>Send the random seed</source>
        <translation>Envoyer la graine</translation>
    </message>
    <message>
        <source>Sends ###Seed as the first line to a relay referee. Turn off if the referee does not expect it.</source>
        <translation>Envoie ###Seed en première ligne à un arbitre relay. Désactivez si l’arbitre ne l’attend pas.</translation>
    </message>
    <message>
        <source>Count as forfeits</source>
        <translation>Compter comme forfaits</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Bot errors reported by the referee</source>
        <translation>Erreurs de bots signalées</translation>
    </message>
    <message>
        <source>Normally the bot forfeits. Ignore them if your referee reports an ordinary loss as an error.</source>
        <translation>Normalement, le bot perd par forfait. Ignorez-les (ignore) si votre arbitre signale une défaite ordinaire comme une erreur.</translation>
    </message>
    <message>
        <source>Referee timeout (ms)</source>
        <translation>Temps limite de l’arbitre (ms)</translation>
    </message>
    <message>
        <source>The tournament stops if the referee does not respond for this long.</source>
        <translation>Le tournoi s’arrête si l’arbitre ne répond pas pendant cette durée.</translation>
    </message>
    <message>
        <source>Referee memory limit (MiB)</source>
        <translation>Mémoire de l’arbitre (Mio)</translation>
    </message>
    <message>
        <source>The most memory that the referee can use.</source>
        <translation>La mémoire maximale que l’arbitre peut utiliser.</translation>
    </message>
    <message>
        <source>printed %1 scores, but a match has %2 bots</source>
        <translation>a affiché %1 scores, mais un match a %2 bots</translation>
    </message>
    <message>
        <source>printed the results of %1 games instead of one (make it play one game, and let Ringside repeat the match)</source>
        <translation>a écrit les résultats de %1 parties, alors qu’un match est une seule partie (faites-lui en jouer une, et laissez le format répéter le match)</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>The referee does not expect the ###Seed line, so it mistook ###Start for a bot&apos;s reply. Set referee-seed=off.</source>
        <translation>L’arbitre n’attend pas la ligne ###Seed, et prend donc ###Start pour la réponse d’un bot. Réglez referee-seed=off.</translation>
    </message>
    <message>
        <source>The referee mistook ###Start for a bot&apos;s reply. It must read that line first.</source>
        <translation>L’arbitre prend ###Start pour la réponse d’un bot. Il doit d’abord lire cette ligne.</translation>
    </message>
    <message>
        <source>Players cannot join a match of this game after it has started.</source>
        <translation>À ce jeu, personne ne peut rejoindre un match commencé.</translation>
    </message>
    <message>
        <source>Plays rock, paper and scissors in turn</source>
        <translation>Pierre, feuille, ciseaux, et ainsi de suite</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s most frequent move</source>
        <translation>Bat le coup le plus fréquent de l’adversaire</translation>
    </message>
    <message>
        <source>Predicts the opponent from earlier rounds that match the latest ones</source>
        <translation>Prédit l’adversaire d’après les manches passées semblables aux dernières</translation>
    </message>
    <message>
        <source>Two bots choose at the same time, for many rounds. Each tie doubles the points for the next round.</source>
        <translation>Deux bots choisissent en même temps, manche après manche. Chaque égalité double l’enjeu.</translation>
    </message>
    <message>
        <source>Rounds per match</source>
        <translation>Manches par match</translation>
    </message>
    <message>
        <source>How many rounds one match lasts.</source>
        <translation>Le nombre de manches que dure un match.</translation>
    </message>
    <message>
        <source>The stake is the points for winning a round. When off, every round is worth 1 point.</source>
        <translation>L’enjeu est le nombre de points d’une manche gagnée. Si désactivé, chaque manche vaut 1 point.</translation>
    </message>
    <message>
        <source>Plays its first legal card, by suit and then value</source>
        <translation>Sa première carte jouable, par couleur puis par valeur</translation>
    </message>
    <message>
        <source>Simulates each move against many guesses at the other hands</source>
        <translation>Simule chaque choix sur de nombreuses hypothèses de mains adverses</translation>
    </message>
    <message>
        <source>A card game for 3 to 7 players, who build up each suit from its seven. The first to play all their cards wins.</source>
        <translation>Un jeu de cartes pour 3 à 7 joueurs, qui complètent chaque couleur à partir du sept. Le premier à poser toutes ses cartes gagne.</translation>
    </message>
    <message>
        <source>Seven of diamonds</source>
        <translation>Sept de carreau</translation>
    </message>
    <message>
        <source>Seven of clubs</source>
        <translation>Sept de trèfle</translation>
    </message>
    <message>
        <source>Seven of hearts</source>
        <translation>Sept de cœur</translation>
    </message>
    <message>
        <source>Seven of spades</source>
        <translation>Sept de pique</translation>
    </message>
    <message>
        <source>Any seven</source>
        <translation>N’importe quel sept</translation>
    </message>
    <message>
        <source>The player who holds this card starts with it. With any seven, the first seat starts.</source>
        <translation>Le joueur qui a cette carte commence avec elle. Avec n’importe quel sept (any), le premier siège commence.</translation>
    </message>
    <message>
        <source>Turn %1. Which card? Your hand: %2.
On the table: %3. Cards held, by seat: %4.</source>
        <translation>Tour %1. Quelle carte&#xa0;? Votre main&#xa0;: %2.
Sur la table&#xa0;: %3. Cartes en main, par siège&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Legal cards</source>
        <translation>Jouables</translation>
    </message>
    <message>
        <source>The saved moves of this match break the rules of its game.</source>
        <translation>Les coups enregistrés de ce match ne respectent pas les règles de son jeu.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 MiB or %3 files per bot.</source>
        <translation>%1 dépasse la limite de %2 Mio ou de %3 fichiers par bot.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Use a copy without a password.</source>
        <translation>%1 est chiffré. Utilisez une copie sans mot de passe.</translation>
    </message>
    <message>
        <source>%1 is incomplete or damaged (%2). Download it again, or ask for a new copy.</source>
        <translation>%1 est incomplet ou endommagé (%2). Téléchargez-le à nouveau, ou demandez une autre copie.</translation>
    </message>
    <message>
        <source>the end is missing</source>
        <translation>la fin est manquante</translation>
    </message>
    <message>
        <source>%1 contains more than the limit of %2 files and folders.</source>
        <translation>%1 dépasse la limite de %2 entrées.</translation>
    </message>
    <message>
        <source>%1 contains a file whose name cannot be read.</source>
        <translation>%1 contient un fichier dont le nom est illisible.</translation>
    </message>
    <message>
        <source>%1 is a link or special file, not a regular file.</source>
        <translation>%1 est un lien, ou un autre élément qui n’est pas un fichier.</translation>
    </message>
    <message>
        <source>%1 points outside its archive.</source>
        <translation>%1 est un chemin qui sort de son archive.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 nested archives.</source>
        <translation>%1 dépasse la limite de %2 archives imbriquées.</translation>
    </message>
    <message>
        <source>More files were skipped.</source>
        <translation>Il y en a d’autres.</translation>
    </message>
    <message>
        <source>You do not have permission to read %1.</source>
        <translation>Vous n’avez pas le droit de lire %1.</translation>
    </message>
    <message>
        <source>The search for bots stopped at %3, after %1 files or %2 GiB. Choose the folder that contains only the bots.</source>
        <translation>La recherche de bots a parcouru plus de %1 fichiers ou de %2 Gio, jusqu’à %3. Choisissez le dossier même des bots.</translation>
    </message>
    <message>
        <source>In a test match against itself: %1</source>
        <translation>Dans un match de test contre lui-même : %1</translation>
    </message>
    <message>
        <source>It printed more lines than the referee asked for, such as &quot;%1&quot;. Extra lines are read as its next moves. Print anything other than moves to standard error.</source>
        <translation>Il a écrit plus de lignes que l’arbitre n’en demandait, et «&#xa0;%1&#xa0;» est resté. Ces lignes sont prises pour ses coups suivants. Écrivez tout ce qui n’est pas un coup sur la sortie d’erreur.</translation>
    </message>
    <message>
        <source>It exited without making a move. Ringside runs a bot as a program and does not call its functions, so the program must read its input and write its moves itself. Create a starter bot with File &gt; New Bot or &quot;ringside-cli new-bot&quot;, and move your code into it.</source>
        <translation>Il s’est terminé sans jouer de coup. Ringside lance un bot comme un programme et n’appelle aucune de ses fonctions&#xa0;: le programme doit lui-même lire chaque question et y répondre. Créez un bot de départ avec Fichier &gt; Nouveau bot ou «&#xa0;ringside-cli new-bot&#xa0;», et placez-y votre code.</translation>
    </message>
    <message>
        <source>In a test match of %1 against builtin:%2: %3</source>
        <translation>Dans un match de test de %1 contre builtin:%2 : %3</translation>
    </message>
    <message>
        <source>Its input was: %1</source>
        <translation>Question posée&#xa0;: %1</translation>
    </message>
    <message>
        <source>It replies &quot;ready reusable&quot;, but played differently in a second match. It will be restarted for every match, which is slower. Reset all state at &quot;start&quot;, and use the seed from that line.</source>
        <translation>Il dit «&#xa0;ready reusable&#xa0;», mais ne joue pas un second match comme le premier. Il reçoit donc un nouveau processus à chaque match, ce qui est plus lent. Réinitialisez tout à «&#xa0;start&#xa0;», et prenez la graine sur cette ligne.</translation>
    </message>
    <message>
        <source>It made different moves with the same seed and opponent, so its matches cannot be reproduced. Seed its random numbers with the seed that Ringside gives it, and do not use the clock.</source>
        <translation>Avec deux fois la même graine et le même adversaire, il a joué des coups différents&#xa0;: ses matchs ne peuvent donc pas être rejoués. Tirez ses nombres aléatoires de la graine qu’il reçoit, et ne faites rien dépendre de l’horloge.</translation>
    </message>
    <message>
        <source>It seeds its random numbers from the clock, so its matches may not be reproducible. Use the seed that Ringside gives it.</source>
        <translation>Il initialise ses nombres aléatoires avec l’horloge&#xa0;; ses matchs peuvent donc différer s’ils sont rejoués. Utilisez la graine qu’il reçoit.</translation>
    </message>
    <message>
        <source>Its moves depend only on the random seed, never on what either side has played. Use the move history to choose some of them.</source>
        <translation>Ses coups changent avec la graine, mais jamais avec ce qui a été joué de part et d’autre. Faites-en dépendre certains des historiques.</translation>
    </message>
    <message>
        <source>Which of each student&apos;s files is the bot, such as player_*.c or agent.py. Separate patterns with spaces. If empty, Ringside detects it.</source>
        <translation>Lequel des fichiers de chaque étudiant est le bot, comme player_*.c ou agent.py. Séparez plusieurs motifs par des espaces. Vide&#xa0;: Ringside le détermine.</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Avertir</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>A label such as &quot;Fall 2026&quot;, shown if you import these bots into a later tournament. If empty, the file name is used.</source>
        <translation>Un libellé comme « Automne 2026 », affiché si vous importez ces bots dans un tournoi ultérieur. Si vide, le nom du fichier est utilisé.</translation>
    </message>
    <message>
        <source>Grade for submitting</source>
        <translation>Note pour un rendu</translation>
    </message>
    <message>
        <source>Given for any submission, even if the bot does not work.</source>
        <translation>Donnée pour tout rendu, même si le bot ne fonctionne pas.</translation>
    </message>
    <message>
        <source>Grade if late</source>
        <translation>Note en cas de retard</translation>
    </message>
    <message>
        <source>Grade for a working bot</source>
        <translation>Note pour un bot qui fonctionne</translation>
    </message>
    <message>
        <source>Counts as a loss</source>
        <translation>Compte comme une défaite</translation>
    </message>
    <message>
        <source>Counts as a win</source>
        <translation>Compte comme une victoire</translation>
    </message>
    <message>
        <source>Whether a drawn match that is lost on a coin toss is graded as lost or as won.</source>
        <translation>Un match nul perdu à pile ou face est noté comme perdu (lost) ou gagné (won).</translation>
    </message>
    <message>
        <source>Actual result</source>
        <translation>Résultat réel</translation>
    </message>
    <message>
        <source>Expected result</source>
        <translation>Résultat espéré</translation>
    </message>
    <message>
        <source>Base grades on</source>
        <translation>Base des notes</translation>
    </message>
    <message>
        <source>The expected result is the average grade over many simulations, which reduces luck. Calculate the odds of winning first.</source>
        <translation>Le résultat espéré (expected) est la note moyenne sur de nombreuses simulations, ce qui réduit la part du hasard. Calculez d’abord les chances de victoire.</translation>
    </message>
    <message>
        <source>Virtual draws for ratings</source>
        <translation>Nuls virtuels pour les cotes</translation>
    </message>
    <message>
        <source>Grade for no submission</source>
        <translation>Note sans rendu</translation>
    </message>
    <message>
        <source>Written to the gradebook for students who did not submit, if their cell is blank. If empty, the cell stays blank.</source>
        <translation>Inscrite dans le carnet de notes pour les étudiants sans rendu, si leur cellule est vide. Sans valeur, la cellule reste vide.</translation>
    </message>
    <message>
        <source>grade-tiers needs grades in increasing order, such as 9 9.5 10, not &quot;%1&quot;.</source>
        <translation>grade-tiers attend des notes croissantes, comme 9 9.5 10, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An LMS receipt or metadata file</source>
        <translation>Reçu ou métadonnées de la plateforme</translation>
    </message>
    <message>
        <source>Starter code</source>
        <translation>Code de départ</translation>
    </message>
    <message>
        <source>In an archive, and there is a bot outside it</source>
        <translation>Dans une archive, à côté d’un bot qui ne l’est pas</translation>
    </message>
    <message>
        <source>Compiled, and the source code was submitted too</source>
        <translation>Compilé, et le code source est aussi là</translation>
    </message>
    <message>
        <source>Does not match the bot&apos;s file name (entry)</source>
        <translation>Ne correspond pas au nom de fichier du bot (entry)</translation>
    </message>
    <message>
        <source>From an attempt that is not graded</source>
        <translation>D’une tentative qui ne compte pas</translation>
    </message>
    <message>
        <source>Bots that pass the tests</source>
        <translation>Les bots qui réussissent les tests</translation>
    </message>
    <message>
        <source>Every bot that builds</source>
        <translation>Tous les bots qui compilent</translation>
    </message>
    <message>
        <source>Which bots play</source>
        <translation>Quels bots jouent</translation>
    </message>
    <message>
        <source>Normally only bots that passed their tests play. You can also allow all bots that build.</source>
        <translation>Normalement, seuls jouent les bots qui ont réussi les tests (passed). Vous pouvez aussi autoriser tous ceux qui compilent (all).</translation>
    </message>
    <message>
        <source>Reuse bot processes</source>
        <translation>Réutiliser les processus des bots</translation>
    </message>
    <message>
        <source>Grading rubric</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>%1 is not a rules file: it needs &quot;game&quot; and &quot;settings&quot;. Export the rules of a tournament to get one.</source>
        <translation>%1 n’est pas un fichier de règles&#xa0;: il lui faut «&#xa0;game&#xa0;» et «&#xa0;settings&#xa0;», tels que les écrit export.</translation>
    </message>
    <message>
        <source>A tournament can have at most %1 matches, but these settings need %2.</source>
        <translation>Un tournoi compte au plus %1 matchs, et ces règles en demandent %2.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 bots that can play, but this tournament has %3.</source>
        <translation>%1 demande au moins %2 bots en état de jouer, mais ce tournoi en a %3.</translation>
    </message>
    <message>
        <source>There are too many copies of each bot for a match of %1. Use fewer copies.</source>
        <translation>Il y a trop de copies de chaque bot pour un match de %1. Utilisez moins de copies.</translation>
    </message>
    <message>
        <source>With these settings, a match of %1 can have at most %2 bots, but this tournament has %3.</source>
        <translation>Avec ces paramètres, un match de %1 compte au plus %2 bots, mais ce tournoi en a %3.</translation>
    </message>
    <message>
        <source>The format %1 needs two players per match, not %2.</source>
        <translation>Le format %1 prévoit deux places par match, et non %2.</translation>
    </message>
    <message>
        <source>check for a bad pointer, an index out of range or infinite recursion</source>
        <translation>cherchez un pointeur invalide, un indice hors limites ou une récursion sans fin</translation>
    </message>
    <message>
        <source>check for a division or % by zero</source>
        <translation>cherchez une division ou un % par zéro</translation>
    </message>
    <message>
        <source>Ringside could not run a bot: %1. No bot was penalised. Close other programs or run fewer matches in parallel, and try again.</source>
        <translation>Ringside n’a pas pu exécuter un bot&#xa0;: %1. Aucun bot n’en est pénalisé. Libérez des ressources de la machine ou réduisez le nombre de matchs simultanés, puis relancez.</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; points outside the bot&apos;s folder.</source>
        <translation>Le chemin «&#xa0;%1&#xa0;» sort du dossier du bot.</translation>
    </message>
    <message>
        <source>Ringside could not run a bot (%1). No bot was penalised.</source>
        <translation>Ringside n’a pas pu exécuter un bot (%1). Aucun bot n’en est pénalisé.</translation>
    </message>
    <message>
        <source>Another program stopped a bot&apos;s sandbox. No bot was penalised.</source>
        <translation>Le bac à sable d’un bot a été arrêté de l’extérieur. Aucun bot n’en est pénalisé.</translation>
    </message>
    <message>
        <source>Ringside can open only %1 files at once, but needs %2. No bot was penalised. Raise the limit (ulimit -n), and try again.</source>
        <translation>Ringside ne peut ouvrir que %1 fichiers à la fois, et il lui en faut %2. Aucun bot n’en est pénalisé. Augmentez la limite (ulimit -n), puis relancez.</translation>
    </message>
    <message>
        <source>Apart from names, comments and spacing, it has the same source code as: %1. Short bots can be identical by chance.</source>
        <translation>Aux noms, commentaires et espaces près, il a la même source que&#xa0;: %1. Des bots courts peuvent se ressembler par hasard.</translation>
    </message>
    <message>
        <source>%1 built when it was added, but no longer builds. It was not penalised.
%2</source>
        <translation>%1 compilait à son inscription, mais ne compile plus. Il n’en est pas pénalisé.
%2</translation>
    </message>
    <message>
        <source>Give yourself permission to read the student&apos;s files, and add them again.</source>
        <translation>Donnez-vous le droit de lire les fichiers de l’étudiant, puis ajoutez-les de nouveau.</translation>
    </message>
    <message>
        <source>None of the bots submitted matches entry=%1. The files are: %2.</source>
        <translation>Aucun bot parmi ses fichiers ne correspond à entry=%1. Ce sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The submission contains only starter code. Its files are: %1.</source>
        <translation>Le rendu ne contient que le code de départ. Ses fichiers sont : %1.</translation>
    </message>
    <message>
        <source>Human players cannot play on a cluster.</source>
        <translation>Une personne ne peut pas jouer sur un cluster.</translation>
    </message>
    <message>
        <source>sbatch did not submit a job. Check your sbatch options.</source>
        <translation>Avec ces options, sbatch ne soumet aucun job.</translation>
    </message>
    <message>
        <source>%1 contains no work that this version of Ringside can read. The nodes must share that folder, and run the same version.</source>
        <translation>%1 ne contient aucun travail lisible par ce Ringside. Les nœuds doivent partager ce dossier et exécuter la même version.</translation>
    </message>
    <message>
        <source>Some of the referee&apos;s files could not be copied. %1</source>
        <translation>Certains fichiers de l’arbitre ne peuvent pas être pris en compte. %1</translation>
    </message>
    <message>
        <source>Calculating these odds would exceed the limit of %1 sample matches.</source>
        <translation>Ce calcul des chances demande un échantillon qui dépasse la limite de %1 matchs.</translation>
    </message>
    <message>
        <source>One simulation of this tournament takes more than %1 seconds. To wait longer, give the number of simulations, as in: odds FILE --runs 10</source>
        <translation>Une simulation de ce tournoi dure plus de %1 secondes. Pour attendre plus longtemps, donnez le nombre de simulations, comme dans : odds FILE --runs 10</translation>
    </message>
    <message>
        <source>A tournament with a human player cannot be simulated, so it has no odds.</source>
        <translation>Un tournoi avec un joueur humain ne peut pas être simulé : ses chances ne sont pas calculables.</translation>
    </message>
    <message>
        <source>There are no odds until the bots have been tested. Resume the tournament first.</source>
        <translation>Les chances ne sont calculables qu’une fois les bots testés. Reprenez d’abord le tournoi.</translation>
    </message>
    <message>
        <source>has no more saved moves</source>
        <translation>n’a plus de coups enregistrés</translation>
    </message>
    <message>
        <source>The referee now gives a different result.</source>
        <translation>L’arbitre donne maintenant un autre résultat.</translation>
    </message>
    <message>
        <source>The moves are the same, but the saved result does not match them.</source>
        <translation>Les coups sont les mêmes, mais le résultat enregistré ne leur correspond pas.</translation>
    </message>
    <message>
        <source>For %1, the saved result is: %2. The new result is: %3.</source>
        <translation>Pour %1, c’était&#xa0;: %2. Maintenant&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The moves differ.</source>
        <translation>Ses coups diffèrent.</translation>
    </message>
    <message>
        <source>All results match.</source>
        <translation>Aucun ne diffère.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Restore it from a backup.</source>
        <translation>%1 est endommagé (%2). Utilisez une sauvegarde.</translation>
    </message>
    <message>
        <source>The disk that contains %1 is full. The matches saved so far are safe. Free some space and resume the tournament.</source>
        <translation>Le disque qui contient %1 est plein. Les matchs déjà enregistrés sont intacts&#xa0;: libérez de l’espace, puis relancez.</translation>
    </message>
    <message>
        <source>A bot&apos;s file is missing from the tournament file. Restore it from a backup.</source>
        <translation>Il manque un fichier d’un bot dans le fichier du tournoi. Utilisez une sauvegarde.</translation>
    </message>
    <message>
        <source>Voting bots can be nested at most %1 deep.</source>
        <translation>Les bots à vote peuvent être imbriqués sur %1 niveaux au plus.</translation>
    </message>
    <message>
        <source>The tournament&apos;s history is damaged. Restore the file from a backup.</source>
        <translation>L’historique du tournoi est endommagé. Restaurez le fichier depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>The saved data of match %1 refers to a seat that does not exist.</source>
        <translation>Le match %1 comporte une remarque sur un siège qu’il n’a pas.</translation>
    </message>
    <message>
        <source>%1 is damaged (the end is missing). Restore it from a backup.</source>
        <translation>%1 est endommagé (il est tronqué). Utilisez une sauvegarde.</translation>
    </message>
    <message>
        <source>%1 was changed by another program: it contains SQL views or triggers.</source>
        <translation>%1 a été modifié par un autre programme&#xa0;: il contient des vues ou des déclencheurs.</translation>
    </message>
    <message>
        <source>%1 is being run by another copy of Ringside. You can view it, but not run it.</source>
        <translation>%1 est en cours d’exécution dans un autre Ringside. Il peut être lu, mais pas lancé deux fois.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because no file can be created in its folder: %2.</source>
        <translation>Impossible d’écrire %1, car aucun fichier ne peut être créé à côté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be created: you do not have permission to write to %2.</source>
        <translation>Impossible de créer %1&#xa0;: vous n’avez pas le droit d’écrire dans %2.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make a writable copy, and run that.</source>
        <translation>%1 est en lecture seule. Faites-en une copie modifiable, et lancez celle-ci.</translation>
    </message>
    <message>
        <source>It does not specify a game.</source>
        <translation>Il n’indique aucun jeu.</translation>
    </message>
    <message>
        <source>The rules are version %1.</source>
        <translation>Leur révision est la %1.</translation>
    </message>
    <message>
        <source>%1 uses rules that this version of Ringside does not support. %2</source>
        <translation>%1 a des règles inconnues de ce Ringside. %2</translation>
    </message>
    <message>
        <source>This bot needs %1, which does not work on this computer. This is not the bot&apos;s fault. Install or reinstall the package %2, with its recommended packages.</source>
        <translation>Ce bot a besoin de %1, qui ne fonctionne pas sur cette machine. Le bot n’y est pour rien. Installez ou réinstallez le paquet %2, avec les paquets qu’il recommande.</translation>
    </message>
    <message>
        <source>%1 is a native Windows program. Submit its source code instead.</source>
        <translation>%1 est un programme Windows natif. Veuillez rendre sa source.</translation>
    </message>
    <message>
        <source>Won every match; may be much stronger</source>
        <translation>Tout gagné ; peut-être bien plus fort</translation>
    </message>
    <message>
        <source>Lost every match; may be much weaker</source>
        <translation>Tout perdu ; peut-être bien plus faible</translation>
    </message>
    <message>
        <source>Win rate is the ratio of wins to matches played. Comparing with the wins expected by chance is fairer when tables differ in size.</source>
        <translation>La réussite (ratio) est gagnés ÷ joués. Comparer aux victoires espérées par hasard (expected) est plus juste si les tables sont de tailles différentes.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Espérés</translation>
    </message>
    <message>
        <source>Avg. rank</source>
        <translation>Rang moyen</translation>
    </message>
    <message>
        <source>Keeps a bot running between matches, which is faster. Turn off for prize contests.</source>
        <translation>Garde un bot en marche entre les matchs, ce qui est plus rapide. À désactiver pour les concours dotés de prix.</translation>
    </message>
    <message>
        <source>The referee has been replaced.</source>
        <translation>L’arbitre a été remplacé.</translation>
    </message>
    <message>
        <source>The referee has been replaced. The matches already played keep their results, but verify will play them under the new referee.</source>
        <translation>L’arbitre a été remplacé. Les matchs déjà joués gardent leur résultat, mais verify les rejouera avec le nouvel arbitre.</translation>
    </message>
    <message>
        <source>(decision: %1)</source>
        <translation>(décision&#xa0;: %1)</translation>
    </message>
    <message>
        <source>check for an infinite loop, or output that is not flushed</source>
        <translation>cherchez une boucle infinie ou un tampon de sortie non vidé</translation>
    </message>
    <message>
        <source>Existing grades replaced in the copy (%1):</source>
        <translation>Notes existantes remplacées dans la copie (%1)&#xa0;:</translation>
    </message>
    <message>
        <source>A replacement bot builds and passes its tests. Reason for the regrade: %1</source>
        <translation>Un bot de remplacement compile et réussit les tests. Motif de la révision&#xa0;: %1</translation>
    </message>
    <message>
        <source>Grade without regrade</source>
        <translation>Note sans révision</translation>
    </message>
    <message>
        <source>Reason without regrade</source>
        <translation>Motif sans révision</translation>
    </message>
    <message>
        <source>Without a regrade, the grade would be %1. %2</source>
        <translation>Sans révision, la note serait %1. %2</translation>
    </message>
    <message>
        <source>Match numbers %1 to %2, including any byes</source>
        <translation>Numéros de match %1 à %2, exemptions comprises</translation>
    </message>
    <message>
        <source>For example, 0,20 stops once it is clear whether the first bot is no stronger than an opponent, or 20 Elo stronger. Set a high number of matches.</source>
        <translation>Par exemple, 0,20 s’arrête dès qu’on sait si le premier bot n’est pas plus fort qu’un adversaire ou s’il l’est de 20 Elo. Prévoyez beaucoup de matchs.</translation>
    </message>
    <message>
        <source>Has no effect, because this game decides how many bots play in a match.</source>
        <translation>Sans effet, car ce jeu fixe le nombre de bots dans un match.</translation>
    </message>
    <message>
        <source>Seed the bots in the order added, or by their rating in a round robin that is played first.</source>
        <translation>Classe les bots dans l’ordre d’ajout ou selon leur cote dans un toutes rondes joué d’abord.</translation>
    </message>
    <message>
        <source>Whether to warn about or reject a bot whose moves are random, and never depend on what has been played.</source>
        <translation>Avertir ou rejeter quand les coups d’un bot sont aléatoires et ne dépendent jamais de ce qui a été joué.</translation>
    </message>
    <message>
        <source>Given if every attempt was submitted after the deadline. Canvas and Moodle downloads have no times, so it does not apply to them.</source>
        <translation>Donnée si toutes les tentatives ont été rendues après la date limite. Les téléchargements de Canvas et de Moodle n’ont pas d’heure : elle ne s’y applique pas.</translation>
    </message>
    <message>
        <source>Grades for bracket wins</source>
        <translation>Notes pour les victoires du tableau</translation>
    </message>
    <message>
        <source>The grades for winning the first match, the first two, and so on. A bye counts as a win. Only in the format Double elimination.</source>
        <translation>Les notes pour avoir gagné le premier match, les deux premiers, etc. Être exempt vaut une victoire. Seulement dans le format Double élimination.</translation>
    </message>
    <message>
        <source>Draws that each bot is assumed to have played. More of them keep ratings closer to average when there are few matches. Grades are not affected.</source>
        <translation>Nuls attribués d’office à chaque bot. Plus il y en a, plus les cotes restent proches de la moyenne quand les matchs sont rares. Sans effet sur les notes.</translation>
    </message>
    <message>
        <source>It asks for a newer %1 than this computer has, and does not build with the one that is installed. The errors may not be the bot&apos;s fault.</source>
        <translation>Il demande une version de %1 plus récente que celle de cet ordinateur, et ne compile pas avec celle qui est installée. Les erreurs ne viennent peut-être pas du bot.</translation>
    </message>
    <message>
        <source>Only a Python game can be replaced, and only by one with the same seats.</source>
        <translation>Seul un jeu en Python peut être remplacé, et seulement par un jeu ayant autant de sièges.</translation>
    </message>
    <message>
        <source>The game has been replaced. Any matches already played keep their results.</source>
        <translation>Le jeu a été remplacé. Les matchs déjà joués gardent leur résultat.</translation>
    </message>
    <message>
        <source>This referee cannot reach the bots. If it starts them itself, add {p1} {p2} or {players} to its command. If it uses the relay protocol, it must print and flush a ### command after ###Start.</source>
        <translation>Cet arbitre ne peut pas joindre les bots. S’il les lance lui-même, ajoutez {p1} {p2} ou {players} à sa commande. S’il utilise le protocole relay, il doit écrire une commande ### après ###Start et vider son tampon.</translation>
    </message>
    <message>
        <source>the game failed, and the organiser ruled that this bot caused it</source>
        <translation>le jeu a échoué, et l’organisation a jugé que ce bot en était la cause</translation>
    </message>
    <message>
        <source>%1 has no such match waiting for a decision.</source>
        <translation>%1 n’a aucun match de ce genre en attente d’une décision.</translation>
    </message>
    <message numerus="yes">
        <source>%1 forfeits %n match(es).</source>
        <translation>
            <numerusform>%1 perd %n match par forfait.</numerusform>
            <numerusform>%1 perd %n matchs par forfait.</numerusform>
        </translation>
    </message>
    <message>
        <source>builtin:%1 can play only a game that uses ringside.ask().</source>
        <translation>builtin:%1 ne peut jouer qu’à un jeu qui utilise ringside.ask().</translation>
    </message>
    <message>
        <source>This game calls a bot&apos;s functions, so the bot must be Python or Java source code.</source>
        <translation>Ce jeu appelle les fonctions du bot, qui doit donc être du code source Python ou Java.</translation>
    </message>
    <message>
        <source>The game treats some bots as programs and calls the functions of others. It must do only one of these.</source>
        <translation>Le jeu traite certains bots comme des programmes et appelle les fonctions des autres. Il doit s’en tenir à une seule méthode.</translation>
    </message>
    <message>
        <source>wrote no %1</source>
        <translation>n’a pas écrit %1</translation>
    </message>
    <message>
        <source>used up its %1 ms for the match</source>
        <translation>a épuisé ses %1 ms pour le match</translation>
    </message>
    <message>
        <source>%1 has no starter bot. Put one in the game&apos;s folder, in starter/.</source>
        <translation>%1 n’a pas de modèle de bot. Placez-en un dans le dossier du jeu, sous starter/.</translation>
    </message>
    <message>
        <source>Time limit per match (ms)</source>
        <translation>Temps limite par match (ms)</translation>
    </message>
    <message>
        <source>The total for all of a bot&apos;s moves in one match. 0 = no limit.</source>
        <translation>Le total pour tous les coups d’un bot dans un match. 0 = sans limite.</translation>
    </message>
    <message>
        <source>Game failed with this bot</source>
        <translation>Le jeu a échoué avec ce bot</translation>
    </message>
    <message>
        <source>Game does not work</source>
        <translation>Le jeu ne fonctionne pas</translation>
    </message>
    <message>
        <source>Ruled a forfeit</source>
        <translation>Forfait sur décision</translation>
    </message>
    <message>
        <source>Python module</source>
        <translation>Module Python</translation>
    </message>
    <message>
        <source>Java class</source>
        <translation>Classe Java</translation>
    </message>
    <message>
        <source>The game itself failed with this bot, so the bot is rejected. Read the error: if the game is at fault, fix it.</source>
        <translation>Le jeu lui-même a échoué avec ce bot, qui est donc refusé. Lisez l’erreur&#xa0;: si le jeu est en cause, corrigez-le.</translation>
    </message>
    <message>
        <source>%1 forfeits match %2.</source>
        <translation>%1 perd le match %2 par forfait.</translation>
    </message>
    <message>
        <source>Points for wins</source>
        <translation>Points des victoires</translation>
    </message>
    <message>
        <source>Total score</source>
        <translation>Score total</translation>
    </message>
    <message>
        <source>A win is 1 point, and a draw half. Use the game&apos;s own scores if they matter more than winning, as in a prisoner&apos;s dilemma.</source>
        <translation>Une victoire vaut 1 point, un nul un demi. Utilisez les scores du jeu s’ils comptent plus que la victoire, comme dans le dilemme du prisonnier.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cut short by a forfeit</source>
        <translation>
            <numerusform>%n match écourté par un forfait</numerusform>
            <numerusform>%n matchs écourtés par un forfait</numerusform>
        </translation>
    </message>
    <message>
        <source>gave an answer that contains itself, or is nested more than 32 deep</source>
        <translation>a donné une réponse qui se contient elle-même, ou imbriquée sur plus de 32 niveaux</translation>
    </message>
    <message>
        <source>gave an answer of more than 1 MiB or 100,000 values</source>
        <translation>a donné une réponse de plus de 1 Mio ou 100 000 valeurs</translation>
    </message>
    <message>
        <source>gave a malformed answer</source>
        <translation>a donné une réponse mal formée</translation>
    </message>
    <message>
        <source>Up to 1,000 matches</source>
        <translation>Jusqu’à 1 000 matchs</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Save replay pictures</source>
        <translation>Enregistrer les images des matchs</translation>
    </message>
    <message>
        <source>If a match&apos;s pictures are not saved, Ringside plays it again when you ask to see them.</source>
        <translation>Si les images d’un match ne sont pas enregistrées, Ringside le rejoue quand vous demandez à les voir.</translation>
    </message>
    <message>
        <source>Later pictures exceed the limit of %1 MiB per match.</source>
        <translation>Les images suivantes dépassent la limite de %1 Mio par match.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>game</source>
        <translation>jeu</translation>
    </message>
    <message>
        <source>The referee asked a built-in bot for a line without listing its moves with ###Legal. No bot was penalised.</source>
        <translation>L’arbitre a demandé une ligne à un bot intégré sans lister ses coups avec ###Legal. Aucun bot n’en est pénalisé.</translation>
    </message>
    <message>
        <source>Passed to the game&apos;s play() as %1.</source>
        <translation>Transmis à play() du jeu sous le nom %1.</translation>
    </message>
    <message>
        <source>%1 needs a number such as 0.5, not &quot;%2&quot;.</source>
        <translation>%1 attend un nombre comme 0.5, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>One of the game&apos;s baselines</source>
        <translation>Un des bots de référence du jeu</translation>
    </message>
    <message>
        <source>Game timeout (ms)</source>
        <translation>Temps limite du jeu (ms)</translation>
    </message>
    <message>
        <source>The game has hung if it computes for this long without calling a bot.</source>
        <translation>Le jeu est jugé bloqué s’il calcule aussi longtemps sans appeler un bot.</translation>
    </message>
    <message>
        <source>Game memory limit (MiB)</source>
        <translation>Limite de mémoire du jeu (Mio)</translation>
    </message>
    <message>
        <source>The most memory that the game itself can use.</source>
        <translation>La mémoire maximale que le jeu lui-même peut utiliser.</translation>
    </message>
    <message>
        <source>The game %1 cannot be loaded: %2</source>
        <translation>Impossible de charger le jeu %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>has no &quot;%1&quot;</source>
        <translation>n’a pas de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>check the spelling of its functions and classes</source>
        <translation>vérifiez l’orthographe de ses fonctions et de ses classes</translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation>a répondu %1</translation>
    </message>
    <message>
        <source>the game says &quot;%1&quot;</source>
        <translation>le jeu indique «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>sent Ringside a message that it does not understand</source>
        <translation>a envoyé à Ringside un message incompréhensible</translation>
    </message>
    <message>
        <source>The game failed in a match of %1: %2</source>
        <translation>Le jeu a échoué dans un match entre %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Puissance 4</translation>
    </message>
    <message>
        <source>Drop discs into columns. Four in a line wins.</source>
        <translation>Lâchez des jetons dans les colonnes. Quatre alignés gagnent.</translation>
    </message>
    <message>
        <source>Othello</source>
        <translation>Othello</translation>
    </message>
    <message>
        <source>Enclose the opponent&apos;s discs to turn them over. The most discs win.</source>
        <translation>Encadrez les pions adverses pour les retourner. Qui en a le plus gagne.</translation>
    </message>
    <message>
        <source>Prisoner&apos;s dilemma</source>
        <translation>Dilemme du prisonnier</translation>
    </message>
    <message>
        <source>Cooperate or defect, turn after turn. Bots are ranked by their total score.</source>
        <translation>Coopérer ou trahir, tour après tour. Les bots sont classés selon leur score total.</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>Nom du jeu</translation>
    </message>
    <message>
        <source>Shown in place of &quot;Custom game&quot;.</source>
        <translation>Affiché à la place de «&#xa0;Jeu personnalisé&#xa0;».</translation>
    </message>
    <message>
        <source>did not give one whole number for each seat after ###Score</source>
        <translation>n’a pas donné un entier par siège après ###Score</translation>
    </message>
    <message>
        <source>The game&apos;s own bot %1 does not work: %2</source>
        <translation>Le bot %1 fourni par le jeu ne fonctionne pas&#xa0;: %2</translation>
    </message>
    <message>
        <source>Files for every bot</source>
        <translation>Fichiers pour tous les bots</translation>
    </message>
    <message>
        <source>A folder of the course&apos;s own files, such as modules or a main. They replace a student&apos;s files of the same names.</source>
        <translation>Un dossier des fichiers du cours, comme des modules ou un main. Ils remplacent ceux de l’étudiant qui portent le même nom.</translation>
    </message>
    <message>
        <source>Ringside has its own setting called %1. Rename that argument of the game&apos;s play().</source>
        <translation>Ringside a déjà un réglage nommé %1. Renommez cet argument de play() dans le jeu.</translation>
    </message>
    <message>
        <source>In %1, the path &quot;%2&quot; is not inside that file&apos;s own folder.</source>
        <translation>Dans %1, le chemin «&#xa0;%2&#xa0;» n’est pas dans le dossier de ce fichier.</translation>
    </message>
    <message>
        <source>%1 is not a virtual environment, a conda environment or a JDK. Choose the folder that contains bin and lib.</source>
        <translation>%1 n’est ni un environnement virtuel, ni un environnement conda, ni un JDK. Choisissez le dossier qui contient bin et lib.</translation>
    </message>
    <message>
        <source>When Ringside runs as root, bots run as the user nobody, who cannot enter %1. Move the environment, or run Ringside as an ordinary user.</source>
        <translation>Quand Ringside tourne en root, les bots tournent sous l’utilisateur nobody, qui ne peut pas entrer dans %1. Déplacez l’environnement, ou lancez Ringside en utilisateur ordinaire.</translation>
    </message>
    <message>
        <source>The bots were tested in an environment with %1. Choose it with File &gt; Environment, or --env DIR. To use the system&apos;s programs instead, choose /usr. No bot was penalised.</source>
        <translation>Les bots ont été testés dans un environnement avec %1. Choisissez-le avec Fichier &gt; Environnement, ou --env DIR. Pour utiliser les programmes du système, choisissez /usr. Aucun bot n’en est pénalisé.</translation>
    </message>
    <message>
        <source>The environment differs from the one that the bots were tested in, so results may differ too.
Only then: %1
Only now: %2</source>
        <translation>L’environnement diffère de celui où les bots ont été testés&#xa0;; les résultats peuvent donc différer aussi.
Seulement alors&#xa0;: %1
Seulement maintenant&#xa0;: %2</translation>
    </message>
    <message>
        <source>Some of the game&apos;s files could not be copied. Keep only the game in its folder. %1</source>
        <translation>Certains fichiers du jeu n’ont pas pu être copiés. Ne gardez que le jeu dans son dossier. %1</translation>
    </message>
    <message>
        <source>%1 has no game.py. Choose the game&apos;s folder, or its .py file.</source>
        <translation>%1 ne contient pas de game.py. Choisissez le dossier du jeu, ou son fichier .py.</translation>
    </message>
    <message>
        <source>A game cannot choose the setting support. Put those files in its folder, in support/.</source>
        <translation>Un jeu ne peut pas fixer le réglage support. Placez ces fichiers dans son dossier, sous support/.</translation>
    </message>
    <message>
        <source>%1 is not a Python file. For a game in another language, write a referee.</source>
        <translation>%1 n’est pas un fichier Python. Pour un jeu dans un autre langage, écrivez un arbitre.</translation>
    </message>
    <message>
        <source>The game needs python3, which is missing or does not work. Install the package python3.</source>
        <translation>Le jeu a besoin de python3, qui est absent ou ne fonctionne pas. Installez le paquet python3.</translation>
    </message>
    <message>
        <source>After fixing the game: Tournament &gt; Replace the Game, or ringside-cli resume %1 --game PATH</source>
        <translation>Après correction du jeu&#xa0;: Tournoi &gt; Remplacer le jeu, ou ringside-cli resume %1 --game PATH</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cannot be decided until you fix the game or rule a forfeit. Every match that does not depend on that has been played and saved.</source>
        <translation>
            <numerusform>%n match reste sans résultat tant que vous n’avez pas corrigé le jeu ou prononcé un forfait. Tous les matchs qui n’en dépendent pas sont joués et enregistrés.</numerusform>
            <numerusform>%n matchs restent sans résultat tant que vous n’avez pas corrigé le jeu ou prononcé un forfait. Tous les matchs qui n’en dépendent pas sont joués et enregistrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pictures of match %1 cannot be made, because it does not play the same way again. %2</source>
        <translation>Impossible de produire les images du match %1, car il ne se rejoue pas à l’identique. %2</translation>
    </message>
    <message>
        <source>It is a link to %1, but the sandbox can see only programs under /usr, and in an environment that you choose.</source>
        <translation>C’est un lien vers %1, mais le bac à sable ne voit que les programmes sous /usr et ceux d’un environnement que vous choisissez.</translation>
    </message>
    <message>
        <source>On a ladder, play more rounds instead.</source>
        <translation>Dans une échelle, jouez plutôt d’autres rondes.</translation>
    </message>
    <message>
        <source>More matches can be added once the tournament is finished. Resume it first.</source>
        <translation>On ne peut ajouter des matchs qu’une fois le tournoi terminé. Reprenez-le d’abord.</translation>
    </message>
    <message>
        <source>No grade is close.</source>
        <translation>Aucune note n’est limite.</translation>
    </message>
    <message>
        <source>Students with a close grade: %1. Matches added: %2.</source>
        <translation>Étudiants dont la note est limite&#xa0;: %1. Matchs ajoutés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>JSON cannot be saved as %1. Choose a name that ends with .json.</source>
        <translation>Impossible d’enregistrer du JSON sous %1. Choisissez un nom qui finit par .json.</translation>
    </message>
    <message>
        <source>this ran when the file was imported: put test code under if __name__ == &quot;__main__&quot;:</source>
        <translation>cela s’est exécuté à l’import du fichier&#xa0;: placez le code de test sous if __name__ == &quot;__main__&quot;:</translation>
    </message>
    <message>
        <source>Match for third place</source>
        <translation>Match pour la troisième place</translation>
    </message>
    <message>
        <source>Extra match for a close grade</source>
        <translation>Match supplémentaire pour une note limite</translation>
    </message>
    <message>
        <source>Added matches for close grades</source>
        <translation>Matchs ajoutés pour des notes limites</translation>
    </message>
    <message>
        <source>0 at %1, rising to %2 at %3</source>
        <translation>0 à %1, jusqu’à %2 à %3</translation>
    </message>
    <message>
        <source>%1 needed</source>
        <translation>%1 requis</translation>
    </message>
    <message>
        <source>%1 needed for %2</source>
        <translation>%1 requis pour %2</translation>
    </message>
    <message>
        <source>Not final: the matches against the baselines have not all been played.</source>
        <translation>Provisoire&#xa0;: il reste des matchs contre les bots de référence.</translation>
    </message>
    <message>
        <source>It has not played %1.</source>
        <translation>Il n’a pas joué contre %1.</translation>
    </message>
    <message>
        <source>Won %1 of %2 against %3 (%4): +%5.</source>
        <translation>A gagné %1 de %2 matchs contre %3 (%4)&#xa0;: +%5.</translation>
    </message>
    <message>
        <source>%1 forfeited %2 of them.</source>
        <translation>%1 en a perdu %2 par forfait.</translation>
    </message>
    <message>
        <source>Not final: its rank counts once the tournament is over.</source>
        <translation>Provisoire&#xa0;: son rang comptera à la fin du tournoi.</translation>
    </message>
    <message>
        <source>Use the file exported from Brightspace&apos;s Grades page, with the students&apos; first and last names.</source>
        <translation>Utilisez le fichier exporté de la page des notes de Brightspace, avec les noms et prénoms.</translation>
    </message>
    <message>
        <source>Use the grades.csv in Sakai&apos;s download.</source>
        <translation>Utilisez le grades.csv du téléchargement de Sakai.</translation>
    </message>
    <message>
        <source>Use GitHub Classroom&apos;s roster, or another file with the students&apos; GitHub usernames.</source>
        <translation>Utilisez la liste de GitHub Classroom, ou un autre fichier contenant les identifiants GitHub des étudiants.</translation>
    </message>
    <message>
        <source>%1: the grade was set by hand to %2, which is out of %3 here.</source>
        <translation>%1&#xa0;: la note a été fixée à la main à %2, ce qui est ici sur %3.</translation>
    </message>
    <message>
        <source>All grades are scaled: full marks of %1 become the column&apos;s %2.</source>
        <translation>Toutes les notes sont converties&#xa0;: la note pleine de %1 devient les %2 de la colonne.</translation>
    </message>
    <message>
        <source>The grades cannot be scaled, because %1 does not say how many points the column has. Give that in the rubric (column-marks).</source>
        <translation>Impossible de convertir les notes, car %1 n’indique pas le nombre de points de la colonne. Donnez-le dans le barème (column-marks).</translation>
    </message>
    <message>
        <source>That makes %1, but the highest grade is %2.</source>
        <translation>Cela fait %1, mais la note maximale est %2.</translation>
    </message>
    <message>
        <source>No grade: %1</source>
        <translation>Pas de note&#xa0;: %1</translation>
    </message>
    <message>
        <source>That earns %1.</source>
        <translation>Cela vaut %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) late</source>
        <translation>
            <numerusform>%n jour de retard</numerusform>
            <numerusform>%n jours de retard</numerusform>
        </translation>
    </message>
    <message>
        <source>Canvas marked it late, with no time, so it counts as one day</source>
        <translation>Canvas l’a marqué en retard, sans heure, ce qui compte pour un jour</translation>
    </message>
    <message>
        <source>Canvas marked it late</source>
        <translation>Canvas l’a marqué en retard</translation>
    </message>
    <message>
        <source>%1 (penalty %2): %3 − %4.</source>
        <translation>%1 (pénalité %2)&#xa0;: %3 − %4.</translation>
    </message>
    <message>
        <source>Check the game too: the names that it calls, and that the modules which students import are in its support folder.</source>
        <translation>Vérifiez aussi le jeu&#xa0;: les noms qu’il appelle, et que les modules importés par les étudiants sont dans son dossier support.</translation>
    </message>
    <message>
        <source>Round %1: beat %2 by %3 to %4</source>
        <translation>Ronde %1&#xa0;: a battu %2 par %3 à %4</translation>
    </message>
    <message>
        <source>Round %1: lost to %2 by %3 to %4</source>
        <translation>Ronde %1&#xa0;: a perdu contre %2 par %3 à %4</translation>
    </message>
    <message>
        <source>Canvas marked the submission as late. It is graded like the others, unless you set a late penalty.</source>
        <translation>Canvas a marqué le devoir en retard. Il est noté comme les autres, sauf si vous fixez une pénalité de retard.</translation>
    </message>
    <message>
        <source>Canvas marked the submission as late, but gives no time, so it counts as one day late.</source>
        <translation>Canvas a marqué le devoir en retard, sans donner l’heure&#xa0;; cela compte pour un jour de retard.</translation>
    </message>
    <message>
        <source>%1 looks like a download from an LMS, but its layout is not one that Ringside knows. Each file or folder was taken as a student: check the names.</source>
        <translation>%1 ressemble à un téléchargement de LMS, mais Ringside n’en connaît pas la structure. Chaque fichier ou dossier a été pris pour un étudiant&#xa0;: vérifiez les noms.</translation>
    </message>
    <message>
        <source>The files of %1 do not say whose they are, as in a download from Google Classroom, so the students cannot be told apart. Put each student&apos;s work in a folder with their name or ID.</source>
        <translation>Les fichiers de %1 n’indiquent pas leur auteur, comme dans un téléchargement de Google Classroom&#xa0;; impossible de distinguer les étudiants. Placez chaque travail dans un dossier au nom ou à l’identifiant de l’étudiant.</translation>
    </message>
    <message>
        <source>%1 is an Excel workbook. To read it, install the package xlsx2csv. Or save it as CSV.</source>
        <translation>%1 est un classeur Excel. Pour le lire, installez le paquet xlsx2csv, ou enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>%1 cannot be read as an Excel workbook, or not within 30 seconds. Save it as CSV.</source>
        <translation>Impossible de lire %1 comme classeur Excel, ou pas en 30 secondes. Enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>Close against</source>
        <translation>Limite contre</translation>
    </message>
    <message>
        <source>Days late</source>
        <translation>Jours de retard</translation>
    </message>
    <message>
        <source>Your submission</source>
        <translation>Votre envoi</translation>
    </message>
    <message>
        <source>a Brightspace download</source>
        <translation>un téléchargement de Brightspace</translation>
    </message>
    <message>
        <source>a Sakai download</source>
        <translation>un téléchargement de Sakai</translation>
    </message>
    <message>
        <source>an ILIAS download</source>
        <translation>un téléchargement d’ILIAS</translation>
    </message>
    <message>
        <source>repositories from GitHub Classroom</source>
        <translation>des dépôts de GitHub Classroom</translation>
    </message>
    <message>
        <source>not recognised</source>
        <translation>non reconnue</translation>
    </message>
    <message>
        <source>No. in series</source>
        <translation>N° dans la série</translation>
    </message>
    <message>
        <source>A draw between %1.</source>
        <translation>Match nul entre %1.</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>groupe %1</translation>
    </message>
    <message>
        <source>no. %1 of its series</source>
        <translation>n° %1 de sa série</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Phase %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against that baseline.</source>
        <translation>Chaque case donne le pourcentage des points que le bot de la ligne a pris à ce bot de référence.</translation>
    </message>
    <message>
        <source>Against baselines</source>
        <translation>Contre des bots de référence</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Départage</translation>
    </message>
    <message>
        <source>A workbook can have at most %1 rows. Export this table as CSV.</source>
        <translation>Un classeur contient au plus %1 lignes. Exportez ce tableau en CSV.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Bot de référence</translation>
    </message>
    <message>
        <source>Each student&apos;s bot plays your own bots and the built-in ones that you add, and no classmate. All get the same deals.</source>
        <translation>Le bot de chaque étudiant affronte vos bots et les bots intégrés que vous ajoutez, pas ses camarades. Tous reçoivent les mêmes donnes.</translation>
    </message>
    <message>
        <source>Matches per baseline</source>
        <translation>Matchs par bot de référence</translation>
    </message>
    <message>
        <source>How many times each student&apos;s bot plays each baseline. They swap seats each time.</source>
        <translation>Nombre de matchs de chaque bot d’étudiant contre chaque bot de référence. Ils échangent leurs sièges à chaque fois.</translation>
    </message>
    <message>
        <source>Beyond the student&apos;s bot and one baseline, random bots fill the seats.</source>
        <translation>Outre le bot de l’étudiant et un bot de référence, des bots aléatoires occupent les sièges.</translation>
    </message>
    <message>
        <source>This format needs a baseline that can play. Add a built-in bot, or your own bot as a guest (guest:PATH).</source>
        <translation>Ce format demande un bot de référence capable de jouer. Ajoutez un bot intégré, ou le vôtre comme invité (guest:PATH).</translation>
    </message>
    <message>
        <source>This format needs a student&apos;s bot that can play, but all the bots are guests.</source>
        <translation>Ce format demande un bot d’étudiant capable de jouer, mais tous les bots sont des invités.</translation>
    </message>
    <message>
        <source>The bots that fill the other seats cannot play. Check the first baseline.</source>
        <translation>Les bots qui occupent les autres sièges ne peuvent pas jouer. Vérifiez le premier bot de référence.</translation>
    </message>
    <message>
        <source>Best of</source>
        <translation>Au meilleur de</translation>
    </message>
    <message>
        <source>With 5, each pair plays up to five matches, swapping seats, until one cannot be caught. Use more than 1 if moving first is an advantage.</source>
        <translation>Avec 5, chaque paire joue jusqu’à cinq matchs en échangeant les sièges, jusqu’à ce que l’un ne puisse plus être rattrapé. Mettez plus de 1 si commencer est un avantage.</translation>
    </message>
    <message>
        <source>The two bots that lose the semi-finals play each other.</source>
        <translation>Les deux perdants des demi-finales s’affrontent.</translation>
    </message>
    <message>
        <source>final</source>
        <translation>finale</translation>
    </message>
    <message>
        <source>semi-finals</source>
        <translation>demi-finales</translation>
    </message>
    <message>
        <source>quarter-finals</source>
        <translation>quarts de finale</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Troisième place</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>Quatrième place</translation>
    </message>
    <message>
        <source>Semi-finalist</source>
        <translation>Demi-finaliste</translation>
    </message>
    <message>
        <source>Quarter-finalist</source>
        <translation>Quart de finaliste</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Encore en lice</translation>
    </message>
    <message>
        <source>Knockout at tables</source>
        <translation>Élimination par tables</translation>
    </message>
    <message>
        <source>Bots play at tables of any size. The best at each table go on to the next round, until one table plays the final.</source>
        <translation>Les bots jouent à des tables de toute taille. Les meilleurs de chaque table se qualifient, jusqu’à la table finale.</translation>
    </message>
    <message>
        <source>The most bots at one table.</source>
        <translation>Le nombre maximal de bots à une table.</translation>
    </message>
    <message>
        <source>Bots that go on from each table</source>
        <translation>Bots qualifiés par table</translation>
    </message>
    <message>
        <source>0 = half of a full table.</source>
        <translation>0 = la moitié d’une table pleine.</translation>
    </message>
    <message>
        <source>Opponents per round</source>
        <translation>Adversaires par ronde</translation>
    </message>
    <message>
        <source>Each bot plays this many different opponents in a round, and meets them all in turn. 0 = only the bot next to it.</source>
        <translation>Chaque bot affronte autant d’adversaires différents par ronde, et les rencontre tous à tour de rôle. 0 = seulement son voisin.</translation>
    </message>
    <message>
        <source>The setting opponents needs a game that two bots can play.</source>
        <translation>Le réglage opponents demande un jeu qui se joue à deux.</translation>
    </message>
    <message>
        <source>The seats rotate each time. Use a multiple of the bots per match, so that every bot has every seat equally often.</source>
        <translation>Les sièges tournent à chaque fois. Prenez un multiple du nombre de bots par match, pour que chacun occupe chaque siège autant de fois.</translation>
    </message>
    <message>
        <source>Out in stage %1</source>
        <translation>Éliminé en phase %1</translation>
    </message>
    <message>
        <source>Each group needs at least %1 bots, but one would have %2. Use fewer groups.</source>
        <translation>Chaque groupe demande au moins %1 bots, mais l’un en aurait %2. Faites moins de groupes.</translation>
    </message>
    <message>
        <source>It needs at least %1 bots, but would have %2.</source>
        <translation>Elle demande au moins %1 bots, mais en aurait %2.</translation>
    </message>
    <message>
        <source>One match can have at most %1 bots, but it would have %2.</source>
        <translation>Un match accepte au plus %1 bots, mais en aurait %2.</translation>
    </message>
    <message>
        <source>Several stages in one tournament. The best bots of each stage go on to the next, seeded by their results.</source>
        <translation>Plusieurs phases dans un tournoi. Les meilleurs bots de chaque phase passent à la suivante, classés selon leurs résultats.</translation>
    </message>
    <message>
        <source>%1 in stage %2</source>
        <translation>%1 en phase %2</translation>
    </message>
    <message>
        <source>Stage %1 (%2): %3</source>
        <translation>Phase %1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>A tournament can have at most %1 stages.</source>
        <translation>Un tournoi compte au plus %1 phases.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>The bots are divided into this many groups, which play separately.</source>
        <translation>Les bots sont répartis en autant de groupes, qui jouent séparément.</translation>
    </message>
    <message>
        <source>Bots that go on</source>
        <translation>Bots qualifiés</translation>
    </message>
    <message>
        <source>How many go on to the next stage, from each group if there are groups. 0 = all.</source>
        <translation>Combien passent à la phase suivante, par groupe s’il y en a. 0 = tous.</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Départages</translation>
    </message>
    <message>
        <source>What parts bots that are level, in order. Any of: head-to-head, wins, score, score-difference, buchholz, sonneborn-berger, forfeits, lot.</source>
        <translation>Ce qui départage les bots à égalité, dans l’ordre. Au choix&#xa0;: head-to-head, wins, score, score-difference, buchholz, sonneborn-berger, forfeits, lot.</translation>
    </message>
    <message>
        <source>Matches between them</source>
        <translation>Confrontation directe</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Plus de victoires</translation>
    </message>
    <message>
        <source>Fewest forfeits</source>
        <translation>Moins de forfaits</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <translation>Tirage au sort</translation>
    </message>
    <message>
        <source>that is text: return the move itself, without quotes</source>
        <translation>c’est du texte&#xa0;: renvoyez le coup lui-même, sans guillemets</translation>
    </message>
    <message>
        <source>check for a missing return</source>
        <translation>vérifiez s’il manque un return</translation>
    </message>
    <message>
        <source>Later attempts are ignored, unless there is a late penalty. Example: 2016-03-18T23:59:59-04:00. Without a time zone, local time is used.</source>
        <translation>Les tentatives ultérieures sont ignorées, sauf s’il y a une pénalité de retard. Exemple&#xa0;: 2016-03-18T23:59:59-04:00. Sans fuseau, l’heure locale s’applique.</translation>
    </message>
    <message>
        <source>Points for beating baselines</source>
        <translation>Points contre les bots de référence</translation>
    </message>
    <message>
        <source>random:70=1 greedy:70=2 adds 1 for at least 70% of the match points against random, and 2 more against greedy. greedy:50-90=2 adds from 0 at 50% to 2 at 90%.</source>
        <translation>random:70=1 greedy:70=2 ajoute 1 pour au moins 70% des points contre random, et 2 de plus contre greedy. greedy:50-90=2 ajoute de 0 à 50% jusqu’à 2 à 90%.</translation>
    </message>
    <message>
        <source>Points for rank</source>
        <translation>Points pour le rang</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>Note maximale</translation>
    </message>
    <message>
        <source>The points added never take a grade above this. If empty, there is no limit.</source>
        <translation>Les points ajoutés ne portent jamais une note au-delà. Si vide, il n’y a pas de limite.</translation>
    </message>
    <message>
        <source>Late penalty</source>
        <translation>Pénalité de retard</translation>
    </message>
    <message>
        <source>Such as 1, 10%, 1/day or 10%/day. Attempts after the deadline then play, and lose this much, as do those that Canvas marks as late.</source>
        <translation>Par exemple 1, 10%, 1/day ou 10%/day. Les tentatives hors délai jouent alors et perdent cela, comme celles que Canvas marque en retard.</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Note pleine</translation>
    </message>
    <message>
        <source>With 10, a grade of 9 goes into a gradebook column of 100 points as 90. If empty, grades are not scaled.</source>
        <translation>Avec 10, un 9 devient 90 dans une colonne de 100 points. Si vide, les notes ne sont pas converties.</translation>
    </message>
    <message>
        <source>Points of the gradebook column</source>
        <translation>Points de la colonne du carnet</translation>
    </message>
    <message>
        <source>Needed for scaling only if the gradebook does not say.</source>
        <translation>Nécessaire à la conversion seulement si le carnet ne l’indique pas.</translation>
    </message>
    <message>
        <source>A class, with grades</source>
        <translation>Un cours, avec des notes</translation>
    </message>
    <message>
        <source>A contest, without grades</source>
        <translation>Un concours, sans notes</translation>
    </message>
    <message>
        <source>This tournament is for</source>
        <translation>Ce tournoi est pour</translation>
    </message>
    <message>
        <source>A contest&apos;s window and pages show no grades, rubric or course settings.</source>
        <translation>La fenêtre et les pages d’un concours ne montrent ni notes, ni barème, ni réglages de cours.</translation>
    </message>
    <message>
        <source>grade-baselines needs items such as greedy:70=2 (70% against greedy adds 2) or greedy:50-90=2, not &quot;%1&quot;.</source>
        <translation>grade-baselines attend des éléments comme greedy:70=2 (70% contre greedy ajoute 2) ou greedy:50-90=2, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>grade-ranks needs items such as 1=3 (first place adds 3) or 25%=1, not &quot;%1&quot;.</source>
        <translation>grade-ranks attend des éléments comme 1=3 (la première place ajoute 3) ou 25%=1, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>In grade-ranks, the first item that applies is used, so &quot;%1&quot; never would be. Put the best ranks first.</source>
        <translation>Dans grade-ranks, le premier élément applicable est retenu&#xa0;; «&#xa0;%1&#xa0;» ne le serait jamais. Mettez les meilleurs rangs en premier.</translation>
    </message>
    <message>
        <source>late-penalty needs an amount such as 1, 10%, 1/day or 10%/day, not &quot;%1&quot;.</source>
        <translation>late-penalty attend un montant comme 1, 10%, 1/day ou 10%/day, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>extra matches</source>
        <translation>matchs supplémentaires</translation>
    </message>
    <message>
        <source>seeding round</source>
        <translation>ronde de classement</translation>
    </message>
    <message>
        <source>stage %1, %2</source>
        <translation>phase %1, %2</translation>
    </message>
    <message>
        <source>grade-baselines names &quot;%1&quot;, but no guest or built-in bot of that name is in the tournament.</source>
        <translation>grade-baselines nomme «&#xa0;%1&#xa0;», mais aucun invité ni bot intégré du tournoi ne porte ce nom.</translation>
    </message>
    <message>
        <source>grade-baselines names %1, which is rejected and does not play.</source>
        <translation>grade-baselines nomme %1, qui est refusé et ne joue pas.</translation>
    </message>
    <message>
        <source>grade-baselines needs every student to play %1, which this format does not ensure. Begin with baselines or a round robin.</source>
        <translation>grade-baselines exige que chaque étudiant affronte %1, ce que ce format ne garantit pas. Commencez par les bots de référence ou un toutes rondes.</translation>
    </message>
    <message>
        <source>The copy has only the values of the workbook&apos;s first sheet, as they were shown, without formulas or formatting. Dates become text.</source>
        <translation>La copie ne contient que les valeurs affichées de la première feuille, sans formules ni mise en forme. Les dates deviennent du texte.</translation>
    </message>
    <message>
        <source>The %1 is %2 won and %3 drawn, with a draw as half a win.</source>
        <translation>Ces %1 sont %2 victoires et %3 nuls, un nul valant une demi-victoire.</translation>
    </message>
    <message>
        <source>The result against %1 is close: %2 is inside the 95% interval, %3 to %4.</source>
        <translation>Le résultat contre %1 est limite : %2 est dans l&apos;intervalle à 95 %, de %3 à %4.</translation>
    </message>
    <message>
        <source>first place needed</source>
        <translation>première place requise</translation>
    </message>
    <message>
        <source>top %1 needed</source>
        <translation>être dans les %1 meilleurs est requis</translation>
    </message>
    <message>
        <source>Rank %1 of %2 students (%3): +%4.</source>
        <translation>Rang %1 sur %2 étudiants (%3) : +%4.</translation>
    </message>
    <message>
        <source>%1 is an archive, or an Excel workbook of an old or protected kind. Give the gradebook itself, as .xlsx or CSV.</source>
        <translation>%1 est une archive, ou un classeur Excel ancien ou protégé. Indiquez le carnet de notes lui-même, en .xlsx ou CSV.</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s) could be due to luck, and more matches might change them: %1.</source>
        <translation>
            <numerusform>%n note pourrait tenir au hasard, et d&apos;autres matchs pourraient la changer : %1.</numerusform>
            <numerusform>%n notes pourraient tenir au hasard, et d&apos;autres matchs pourraient les changer : %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are written as they are. To scale them, give the full marks (full-marks).</source>
        <translation>Elles sont écrites telles quelles. Pour les mettre à l&apos;échelle, indiquez la note pleine (full-marks).</translation>
    </message>
    <message numerus="yes">
        <source>It was %n day(s) late, but the rubric has no penalty.</source>
        <translation>
            <numerusform>Le rendu avait %n jour de retard, mais le barème ne prévoit pas de pénalité.</numerusform>
            <numerusform>Le rendu avait %n jours de retard, mais le barème ne prévoit pas de pénalité.</numerusform>
        </translation>
    </message>
    <message>
        <source>For groups, use a format with stages, such as round-robin,single-elimination, and the setting groups.</source>
        <translation>Pour des groupes, utilisez un format à phases, comme round-robin,single-elimination, et le réglage groups.</translation>
    </message>
    <message>
        <source>There is no tie-break &quot;%1&quot;. Use any of these: %2.</source>
        <translation>Il n&apos;y a pas de départage « %1 ». Choisissez parmi : %2.</translation>
    </message>
    <message>
        <source>1=3 2=2 25%=1 adds 3 for first place among the students, 2 for second, and 1 for the rest of the top quarter. The first that applies counts.</source>
        <translation>1=3 2=2 25%=1 ajoute 3 pour la première place parmi les étudiants, 2 pour la deuxième et 1 pour le reste du meilleur quart. Le premier qui s&apos;applique compte.</translation>
    </message>
    <message>
        <source>In grade-ranks, the first item that applies is used, so &quot;%1&quot; must come before those that add less.</source>
        <translation>Dans grade-ranks, le premier élément qui s&apos;applique est utilisé : « %1 » doit donc précéder ceux qui ajoutent moins.</translation>
    </message>
    <message>
        <source>%1 needs a format with stages, such as round-robin,single-elimination.</source>
        <translation>%1 demande un format à phases, comme round-robin,single-elimination.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. It belongs to: %2.</source>
        <translation>Il n&apos;y a pas de réglage « %1 » ici. Il appartient à : %2.</translation>
    </message>
    <message>
        <source>Several files of %1 have that name: %2.</source>
        <translation>Plusieurs fichiers de %1 portent ce nom : %2.</translation>
    </message>
    <message>
        <source>Enter the student&apos;s ID, as the gradebook has it.</source>
        <translation>Saisissez l&apos;identifiant de l&apos;étudiant, tel qu&apos;il figure dans le carnet de notes.</translation>
    </message>
    <message>
        <source>%1 is already in the tournament.</source>
        <translation>%1 est déjà dans le tournoi.</translation>
    </message>
    <message>
        <source>%1 takes no part in the tournament (%2).</source>
        <translation>%1 ne participe pas au tournoi (%2).</translation>
    </message>
    <message>
        <source>%1 joins.</source>
        <translation>%1 entre dans le tournoi.</translation>
    </message>
    <message>
        <source>%1 is added, but too late for a place in the bracket or the standings.</source>
        <translation>%1 est ajouté, mais trop tard pour figurer dans le tableau ou le classement.</translation>
    </message>
    <message>
        <source>%1 has a new version. The old version&apos;s matches count for nobody, and the new one plays its own.</source>
        <translation>%1 a une nouvelle version. Les matchs de l&apos;ancienne ne comptent pour personne, et la nouvelle joue les siens.</translation>
    </message>
    <message>
        <source>%1 has a new version. The old version&apos;s place in the bracket and the standings stands.</source>
        <translation>%1 a une nouvelle version. La place de l&apos;ancienne dans le tableau et le classement est conservée.</translation>
    </message>
    <message>
        <source>%1 is disqualified, so it was skipped.</source>
        <translation>%1 est disqualifié, et a donc été ignoré.</translation>
    </message>
    <message>
        <source>%1 is added, but is rejected and does not play.</source>
        <translation>%1 est ajouté, mais il est rejeté et ne joue pas.</translation>
    </message>
    <message>
        <source>%1 is added as a student who has submitted nothing.</source>
        <translation>%1 est ajouté comme étudiant n&apos;ayant rien rendu.</translation>
    </message>
    <message>
        <source>It is a guest, and is not graded. If it is a student&apos;s, undo this and add it with their ID.</source>
        <translation>C&apos;est un invité, qui n&apos;est pas noté. S&apos;il est à un étudiant, annulez et ajoutez-le avec son identifiant.</translation>
    </message>
    <message>
        <source>%1 only fills a seat.</source>
        <translation>%1 ne fait qu&apos;occuper un siège.</translation>
    </message>
    <message>
        <source>Enter a new name for %1.</source>
        <translation>Saisissez un nouveau nom pour %1.</translation>
    </message>
    <message>
        <source>There is already a bot named &quot;%1&quot;.</source>
        <translation>Un bot s&apos;appelle déjà « %1 ».</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 s&apos;appelle désormais %2.</translation>
    </message>
    <message>
        <source>%1 is already a guest.</source>
        <translation>%1 est déjà un invité.</translation>
    </message>
    <message>
        <source>%1 is already graded.</source>
        <translation>%1 est déjà noté.</translation>
    </message>
    <message>
        <source>%1 has played as a guest, so it cannot be graded. Add it again as a student&apos;s bot.</source>
        <translation>%1 a joué comme invité et ne peut donc pas être noté. Ajoutez-le de nouveau comme bot d&apos;un étudiant.</translation>
    </message>
    <message>
        <source>%1 is now a guest: it plays, but is not graded.</source>
        <translation>%1 est désormais un invité : il joue, mais n&apos;est pas noté.</translation>
    </message>
    <message>
        <source>%1 is now graded.</source>
        <translation>%1 est désormais noté.</translation>
    </message>
    <message>
        <source>It does not play.</source>
        <translation>Il ne joue pas.</translation>
    </message>
    <message>
        <source>Its matches are kept, but count for nobody. It is listed last.</source>
        <translation>Ses matchs sont conservés, mais ne comptent pour personne. Il figure en dernier.</translation>
    </message>
    <message>
        <source>Its results have decided who met whom, so they stand: those whom it beat stay beaten. It forfeits any matches that are left, and is listed last.</source>
        <translation>Ses résultats ont décidé des appariements et sont donc maintenus : ceux qu&apos;il a battus restent battus. Il perd par forfait ses matchs restants, et figure en dernier.</translation>
    </message>
    <message>
        <source>The student has no grade until you set one with a regrade.</source>
        <translation>L&apos;étudiant n&apos;a pas de note tant que vous n&apos;en fixez pas une en le renotant.</translation>
    </message>
    <message>
        <source>Enter a reason for the disqualification. It is saved in the history.</source>
        <translation>Saisissez le motif de la disqualification. Il est enregistré dans l&apos;historique.</translation>
    </message>
    <message>
        <source>%1 is disqualified.</source>
        <translation>%1 est disqualifié.</translation>
    </message>
    <message>
        <source>ladder-rounds is only for the first run. Play more rounds, or cancel those that are left.</source>
        <translation>ladder-rounds ne vaut que pour la première exécution. Jouez d&apos;autres rondes, ou annulez celles qui restent.</translation>
    </message>
    <message>
        <source>%1 cannot be changed once a ladder has started. Undo its rounds, or start a new ladder with the same bots.</source>
        <translation>%1 ne peut plus être modifié une fois l&apos;échelle commencée. Annulez ses rondes, ou créez-en une autre avec les mêmes bots.</translation>
    </message>
    <message>
        <source>The rules are unchanged.</source>
        <translation>Les règles sont inchangées.</translation>
    </message>
    <message>
        <source>The rules are changed.</source>
        <translation>Les règles sont modifiées.</translation>
    </message>
    <message>
        <source>The new rules apply from round %1.</source>
        <translation>Les nouvelles règles s&apos;appliquent dès la ronde %1.</translation>
    </message>
    <message>
        <source>The rules are changed. The matches that have been played still count.</source>
        <translation>Les règles sont modifiées. Les matchs joués comptent toujours.</translation>
    </message>
    <message numerus="yes">
        <source>Changing %1 would void the %n match(es) played.</source>
        <translation>
            <numerusform>Modifier %1 invaliderait %n match joué.</numerusform>
            <numerusform>Modifier %1 invaliderait les %n matchs joués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules are changed, and %n match(es) voided. Decisions and regrades are kept.</source>
        <translation>
            <numerusform>Les règles sont modifiées, et %n match est invalidé. Les décisions et les renotations sont conservées.</numerusform>
            <numerusform>Les règles sont modifiées, et %n matchs sont invalidés. Les décisions et les renotations sont conservées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a setting of the referee. Change it with the command set.</source>
        <translation>%1 n&apos;est pas un réglage de l&apos;arbitre. Modifiez-le avec la commande set.</translation>
    </message>
    <message>
        <source>%1 has already started. You can still replace or disqualify a bot, regrade a student, or undo the matches.</source>
        <translation>%1 a déjà commencé. Vous pouvez encore remplacer ou disqualifier un bot, renoter un étudiant ou annuler les matchs.</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new folder.</source>
        <translation>%1 n&apos;est pas vide. Choisissez un nouveau dossier.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) that you asked for earlier had not been finished, so rounds %1 to %2 will be played.</source>
        <translation>
            <numerusform>%n ronde demandée plus tôt n&apos;était pas terminée : les rondes %1 à %2 vont donc être jouées.</numerusform>
            <numerusform>%n rondes demandées plus tôt n&apos;étaient pas terminées : les rondes %1 à %2 vont donc être jouées.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no rounds to cancel. To take back a round that is finished, undo it.</source>
        <translation>Il n&apos;y a aucune ronde en attente. Pour revenir sur une ronde terminée, utilisez Annuler.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) cancelled.</source>
        <translation>
            <numerusform>%n ronde annulée.</numerusform>
            <numerusform>%n rondes annulées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n match(es) played in round %1 no longer count(s).</source>
        <translation>
            <numerusform>%n match joué dans la ronde %1 ne compte plus.</numerusform>
            <numerusform>Les %n matchs joués dans la ronde %1 ne comptent plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>A round is in progress. Finish it, or cancel it, before you change the bots or the rules.</source>
        <translation>Une ronde est en cours. Terminez-la ou annulez-la avant de modifier les bots ou les règles.</translation>
    </message>
    <message>
        <source>It plays the baselines after the matches that are left.</source>
        <translation>Il jouera contre les bots de référence après les matchs restants.</translation>
    </message>
    <message>
        <source>There is nothing to undo: %1 is as it was created.</source>
        <translation>Il n&apos;y a rien à annuler : %1 est tel qu&apos;à sa création.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Annulé : %1.</translation>
    </message>
    <message numerus="yes">
        <source>Redo brings back its %n match(es), until you do something else.</source>
        <translation>
            <numerusform>Rétablir ramène %n match, tant que vous ne faites rien d&apos;autre.</numerusform>
            <numerusform>Rétablir ramène ses %n matchs, tant que vous ne faites rien d&apos;autre.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n&apos;y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Rétabli : %1.</translation>
    </message>
    <message>
        <source>Nothing submitted</source>
        <translation>Rien de rendu</translation>
    </message>
    <message>
        <source>Late match, for a grade only</source>
        <translation>Match tardif, pour la note seulement</translation>
    </message>
    <message>
        <source>Changed settings, and voided the results</source>
        <translation>Réglages modifiés et résultats invalidés</translation>
    </message>
    <message>
        <source>Cancelled rounds</source>
        <translation>Rondes annulées</translation>
    </message>
    <message>
        <source>Renamed a bot</source>
        <translation>Bot renommé</translation>
    </message>
    <message>
        <source>Changed who is graded</source>
        <translation>Changement de qui est noté</translation>
    </message>
    <message>
        <source>Disqualified a bot</source>
        <translation>Bot disqualifié</translation>
    </message>
    <message>
        <source>Disqualified</source>
        <translation>Disqualifié</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Remplacé</translation>
    </message>
    <message>
        <source>For a regrade only</source>
        <translation>Pour une renotation seulement</translation>
    </message>
    <message>
        <source>No grade: the bot was disqualified (%1).</source>
        <translation>Pas de note : le bot a été disqualifié (%1).</translation>
    </message>
    <message>
        <source>No grade: nothing was submitted, and the rubric has no grade for that.</source>
        <translation>Pas de note : rien n&apos;a été rendu, et le barème ne prévoit pas de note pour ce cas.</translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation>Rien n&apos;a été rendu.</translation>
    </message>
    <message>
        <source>It was added after the start, so it has no place in the bracket or the standings.</source>
        <translation>Il a été ajouté après le début, et ne figure donc ni dans le tableau ni dans le classement.</translation>
    </message>
    <message>
        <source>It keeps the place of the bot that it replaced.</source>
        <translation>Il garde la place du bot qu&apos;il a remplacé.</translation>
    </message>
    <message>
        <source>Regraded with a replacement bot (%1).</source>
        <translation>Renoté avec un bot de remplacement (%1).</translation>
    </message>
    <message>
        <source>There is no student with the ID or name &quot;%1&quot;. Check it against the list of grades. A student who submitted nothing must be added first.</source>
        <translation>Aucun étudiant n&apos;a l&apos;identifiant ou le nom « %1 ». Vérifiez dans la liste des notes. Un étudiant qui n&apos;a rien rendu doit d&apos;abord être ajouté.</translation>
    </message>
    <message>
        <source>Versions of the bots</source>
        <translation>Versions des bots</translation>
    </message>
    <message>
        <source>Its matches count for nobody.</source>
        <translation>Ses matchs ne comptent pour personne.</translation>
    </message>
    <message>
        <source>Its results stand, and it forfeits the rest.</source>
        <translation>Ses résultats sont maintenus, et il perd le reste par forfait.</translation>
    </message>
    <message>
        <source>%1=%2 (was %3)</source>
        <translation>%1=%2 (auparavant %3)</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Non noté</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>Noté</translation>
    </message>
    <message>
        <source>These matches no longer count.</source>
        <translation>Ces matchs ne comptent plus.</translation>
    </message>
    <message>
        <source>Undone at</source>
        <translation>Annulé le</translation>
    </message>
    <message>
        <source>Undone by</source>
        <translation>Annulé par</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>%1 wins without playing: its opponent was disqualified.</source>
        <translation>%1 gagne sans jouer : son adversaire a été disqualifié.</translation>
    </message>
    <message>
        <source>No longer plays</source>
        <translation>Ne joue plus</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Acceptée</translation>
    </message>
    <message>
        <source>Accepted, then replaced</source>
        <translation>Acceptée, puis remplacée</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Added at</source>
        <translation>Ajoutée le</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>Première ronde</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Dernière ronde</translation>
    </message>
    <message>
        <source>%1 per match</source>
        <translation>%1 par match</translation>
    </message>
    <message>
        <source>The bots&apos; own names</source>
        <translation>Les noms des bots</translation>
    </message>
    <message>
        <source>The students&apos; names</source>
        <translation>Les noms des étudiants</translation>
    </message>
    <message>
        <source>Names to show</source>
        <translation>Noms affichés</translation>
    </message>
    <message>
        <source>What each student&apos;s bot is called in the window and in all exports.</source>
        <translation>Le nom du bot de chaque étudiant dans la fenêtre et dans tous les exports.</translation>
    </message>
    <message numerus="yes">
        <source>Played %n more round(s)</source>
        <translation>
            <numerusform>%n ronde de plus jouée</numerusform>
            <numerusform>%n rondes de plus jouées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n round(s)</source>
        <translation>
            <numerusform>%n ronde ajoutée</numerusform>
            <numerusform>%n rondes ajoutées</numerusform>
        </translation>
    </message>
    <message>
        <source>late matches</source>
        <translation>matchs tardifs</translation>
    </message>
    <message>
        <source>The student has submitted nothing.</source>
        <translation>L&apos;étudiant n&apos;a rien rendu.</translation>
    </message>
    <message numerus="yes">
        <source>Carried over: the rules, your decisions, and the latest versions of %n bot(s). Not carried over: results, regrades and changed names.</source>
        <translation>
            <numerusform>Sont repris : les règles, vos décisions et la dernière version de %n bot. Ne sont pas repris : les résultats, les renotations et les noms modifiés.</numerusform>
            <numerusform>Sont repris : les règles, vos décisions et les dernières versions de %n bots. Ne sont pas repris : les résultats, les renotations et les noms modifiés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n withdrawn or disqualified bot(s) left out.</source>
        <translation>
            <numerusform>%n bot retiré ou disqualifié est omis.</numerusform>
            <numerusform>%n bots retirés ou disqualifiés sont omis.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no file %2, and would not use one. Its files are: %3.</source>
        <translation>%1 n’a pas de fichier %2 et ne l’utiliserait pas. Ses fichiers sont : %3.</translation>
    </message>
    <message>
        <source>The upload of %1 is rejected. Its previous version, if any, keeps playing.</source>
        <translation>Le dépôt de %1 est refusé. Sa version précédente, s’il y en a une, continue de jouer.</translation>
    </message>
    <message>
        <source>The ID %1 is new to this tournament. If it is mistyped, undo this.</source>
        <translation>L’identifiant %1 est nouveau dans ce tournoi. S’il est mal saisi, annulez cette action.</translation>
    </message>
    <message>
        <source>The grade that you set by hand still applies.</source>
        <translation>La note que vous avez saisie à la main s’applique toujours.</translation>
    </message>
    <message>
        <source>No clear difference: luck could explain the result.</source>
        <translation>Pas de différence nette : le hasard peut expliquer le résultat.</translation>
    </message>
    <message>
        <source>Yes, the new version is better.</source>
        <translation>Oui, la nouvelle version est meilleure.</translation>
    </message>
    <message>
        <source>No, the old version is better.</source>
        <translation>Non, l’ancienne version est meilleure.</translation>
    </message>
    <message>
        <source>Against the old version, the new one won %1, drew %2 and lost %3: %4 of the points.</source>
        <translation>Contre l’ancienne version, la nouvelle compte %1 victoires, %2 nuls et %3 défaites : %4 des points.</translation>
    </message>
    <message numerus="yes">
        <source>The matches were repeats of only %n game(s), since neither version uses chance. Try other opponents too.</source>
        <translation>
            <numerusform>Les matchs n’ont répété que %n déroulement, car aucune version n’utilise le hasard. Essayez aussi d’autres adversaires.</numerusform>
            <numerusform>Les matchs n’ont répété que %n déroulements, car aucune version n’utilise le hasard. Essayez aussi d’autres adversaires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forfeits: %1 by the new version, %2 by the old.</source>
        <translation>Forfaits : %1 pour la nouvelle version, %2 pour l’ancienne.</translation>
    </message>
    <message>
        <source>Choose two bots. A person cannot play that many matches.</source>
        <translation>Choisissez deux bots. Une personne ne peut pas jouer autant de matchs.</translation>
    </message>
    <message>
        <source>The two versions are the same. Save your changes first.</source>
        <translation>Les deux versions sont identiques. Enregistrez d’abord vos modifications.</translation>
    </message>
    <message>
        <source>Enter a name for the folder.</source>
        <translation>Saisissez un nom pour le dossier.</translation>
    </message>
    <message>
        <source>The starter bot</source>
        <translation>Le modèle de bot</translation>
    </message>
    <message>
        <source>The files for every bot</source>
        <translation>Les fichiers pour tous les bots</translation>
    </message>
    <message>
        <source>The source code of the baseline %1</source>
        <translation>Le code source du bot de référence %1</translation>
    </message>
    <message>
        <source>In Ringside, choose File &gt; Practice Match &gt; From a Kit, and open rules.json. Or, in a terminal:</source>
        <translation>Dans Ringside, choisissez Fichier &gt; Match d’entraînement &gt; Depuis un kit, et ouvrez rules.json. Ou, dans un terminal :</translation>
    </message>
    <message>
        <source>The kit has no part &quot;%1&quot;. %2</source>
        <translation>Le kit n’a pas de partie « %1 ». %2</translation>
    </message>
    <message>
        <source>Those up to round %1 were finished, and stay. To take back that whole run, undo twice.</source>
        <translation>Les rondes jusqu’à la ronde %1 étaient terminées et restent. Pour retirer toute cette exécution, annulez deux fois.</translation>
    </message>
    <message>
        <source>There is no match %1: the tournament has %2.</source>
        <translation>Il n’y a pas de match %1 : le tournoi en compte %2.</translation>
    </message>
    <message>
        <source>%1 did not play in match %2. Its bots are: %3.</source>
        <translation>%1 n’a pas joué le match %2. Ses bots sont : %3.</translation>
    </message>
    <message>
        <source>In the tournament: %1</source>
        <translation>Dans le tournoi : %1</translation>
    </message>
    <message>
        <source>Every move is the same as before.</source>
        <translation>Tous les coups sont les mêmes qu’avant.</translation>
    </message>
    <message>
        <source>Slowest move: %1 ms of %2.</source>
        <translation>Coup le plus lent : %1 ms sur %2.</translation>
    </message>
    <message>
        <source>All moves: %1 ms of %2.</source>
        <translation>Tous les coups : %1 ms sur %2.</translation>
    </message>
    <message>
        <source>Memory: %1 MiB of %2.</source>
        <translation>Mémoire : %1 Mio sur %2.</translation>
    </message>
    <message>
        <source>That is more than half of a limit, so another match or a slower computer may exceed it.</source>
        <translation>C’est plus de la moitié d’une limite : un autre match ou un ordinateur plus lent pourrait la dépasser.</translation>
    </message>
    <message>
        <source>Your latest upload was not accepted</source>
        <translation>Votre dernier dépôt n’a pas été accepté</translation>
    </message>
    <message>
        <source>It was added at %1 (%2). Your earlier version still plays, and the rest of this page is about that.</source>
        <translation>Il a été ajouté le %1 (%2). Votre version précédente joue toujours, et le reste de cette page la concerne.</translation>
    </message>
    <message>
        <source>What your bot printed</source>
        <translation>Ce que votre bot a affiché</translation>
    </message>
    <message>
        <source>%1 of your %2 losses</source>
        <translation>%1 de vos %2 défaites</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Vos défaites</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n more match(es) against %2</source>
        <translation>
            <numerusform>%1 : %n match de plus contre %2</numerusform>
            <numerusform>%1 : %n matchs de plus contre %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 votes: %2</source>
        <translation>%1 vote : %2</translation>
    </message>
    <message>
        <source>%1 took %2 ms of %3.</source>
        <translation>%1 a pris %2 ms sur %3.</translation>
    </message>
    <message>
        <source>The match was over.</source>
        <translation>Le match était terminé.</translation>
    </message>
    <message>
        <source>They first differ in %1.
Before: %2
Now: %3</source>
        <translation>Première différence : %1.
Avant : %2
Maintenant : %3</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3.</source>
        <translation>Gagnés %1, nuls %2, perdus %3.</translation>
    </message>
    <message>
        <source>Forfeits: %1.</source>
        <translation>Forfaits : %1.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Ne compte pas</translation>
    </message>
    <message>
        <source>Rank %1.</source>
        <translation>Rang %1.</translation>
    </message>
    <message>
        <source>Tie-break: %1.</source>
        <translation>Départage : %1.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>The positions after this round, and the matches of this round only.</source>
        <translation>Les positions après cette ronde, et les matchs de cette ronde seulement.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Téléchargements</translation>
    </message>
    <message>
        <source>Bots on the same points are ordered by the tie-break shown.</source>
        <translation>Les bots à égalité de points sont classés selon le départage indiqué.</translation>
    </message>
    <message>
        <source>Failed, but plays</source>
        <translation>A échoué, mais joue</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Position dans le match</translation>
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
        <source>The match is long, so this shows only its end.</source>
        <translation>Le match est long : seule sa fin est montrée.</translation>
    </message>
    <message>
        <source>Each gets a secret number from 1 to 100, and pays %1 to play or %2 to pass. Those who play choose high or low. The highest of the high and the lowest of the low each win half the pot. A player with less than 0 is out.</source>
        <translation>Chacun reçoit un nombre secret de 1 à 100 et paie %1 pour jouer ou %2 pour passer. Ceux qui jouent choisissent haut ou bas. Le plus haut des hauts et le plus bas des bas gagnent chacun la moitié du pot. Un joueur qui a moins de 0 est éliminé.</translation>
    </message>
    <message>
        <source>Game %1. Pot: %2.</source>
        <translation>Manche %1. Pot : %2.</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock.</source>
        <translation>La pierre bat les ciseaux, les ciseaux battent la feuille et la feuille bat la pierre.</translation>
    </message>
    <message>
        <source>A round is worth 1 point, but each tie doubles the stake, so a run of ties can make one round worth thousands.</source>
        <translation>Une manche vaut 1 point, mais chaque égalité double l’enjeu : après une série d’égalités, une manche peut valoir des milliers de points.</translation>
    </message>
    <message>
        <source>Each round is worth 1 point.</source>
        <translation>Chaque manche vaut 1 point.</translation>
    </message>
    <message>
        <source>In turn, each plays a seven, or the next card up or down in a suit on the table, and passes only if there is none. The first with no cards wins.</source>
        <translation>À tour de rôle, chacun pose un sept, ou la carte juste au-dessus ou au-dessous dans une couleur posée, et ne passe que s’il ne peut pas. Le premier sans cartes gagne.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Heads the presentation and the website. If empty, the file name is used.</source>
        <translation>Figure en tête de la présentation et du site web. S’il est vide, le nom du fichier est utilisé.</translation>
    </message>
    <message>
        <source>Text for the website</source>
        <translation>Texte pour le site web</translation>
    </message>
    <message>
        <source>Shown under the title, such as how to enter. Type \n to start a new paragraph.</source>
        <translation>Affiché sous le titre, par exemple pour dire comment participer. Tapez \n pour commencer un paragraphe.</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Public</translation>
    </message>
    <message>
        <source>left the match</source>
        <translation>a quitté le match</translation>
    </message>
    <message>
        <source>Tied bots keep the order that they had before the round.</source>
        <translation>Les bots à égalité gardent l’ordre qu’ils avaient avant la ronde.</translation>
    </message>
    <message>
        <source>The settings are changed. No match is affected.</source>
        <translation>Les réglages sont modifiés. Aucun match n’est touché.</translation>
    </message>
    <message>
        <source>The first: %1</source>
        <translation>Le premier : %1</translation>
    </message>
    <message>
        <source>No answer: both versions keep forfeiting. Are they bots for %1?</source>
        <translation>Pas de réponse : les deux versions perdent sans cesse par forfait. Sont-ce des bots pour %1 ?</translation>
    </message>
    <message>
        <source>It beats the old version.</source>
        <translation>Elle bat l’ancienne version.</translation>
    </message>
    <message>
        <source>It loses to the old version.</source>
        <translation>Elle perd contre l’ancienne version.</translation>
    </message>
    <message>
        <source>No move was made.</source>
        <translation>Aucun coup n’a été joué.</translation>
    </message>
    <message>
        <source>Match %1 is a bye or was decided by a ruling, so it cannot be played again.</source>
        <translation>Le match %1 est une exemption ou a été tranché par une décision, et ne peut donc pas être rejoué.</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>utilise %1</translation>
    </message>
    <message>
        <source>prints, uses random numbers or takes much memory before its first move, or has thread-local variables</source>
        <translation>affiche du texte, utilise des nombres aléatoires ou prend beaucoup de mémoire avant son premier coup, ou a des variables locales au thread</translation>
    </message>
    <message>
        <source>cannot share a process with these settings (match-time, rounds) or this many bots</source>
        <translation>ne peut pas partager un processus avec ces réglages (match-time, rounds) ou avec autant de bots</translation>
    </message>
    <message>
        <source>writes to more than 128 KiB of memory</source>
        <translation>écrit dans plus de 128 Kio de mémoire</translation>
    </message>
    <message>
        <source>prints more than 8 KiB in a match</source>
        <translation>affiche plus de 8 Kio par match</translation>
    </message>
    <message>
        <source>crashes, exits or writes outside its variables in some matches</source>
        <translation>plante, se termine ou écrit hors de ses variables dans certains matchs</translation>
    </message>
    <message>
        <source>often crashes or leaves processes running, or there are too many bots to keep them all</source>
        <translation>plante souvent ou laisse tourner des processus, ou il y a trop de bots pour tous les garder</translation>
    </message>
    <message>
        <source>is not a Python function or class</source>
        <translation>n&apos;est pas une fonction ou une classe Python</translation>
    </message>
    <message>
        <source>does not say &quot;ready reusable&quot;, or does not reset itself</source>
        <translation>ne dit pas « ready reusable » ou ne se réinitialise pas</translation>
    </message>
    <message>
        <source>hangs, or takes long over some moves</source>
        <translation>se bloque ou met longtemps à jouer certains coups</translation>
    </message>
    <message>
        <source>reads input.txt (a new process for each move)</source>
        <translation>lit input.txt (un nouveau processus à chaque coup)</translation>
    </message>
    <message>
        <source>%1 (a new sandbox for each match)</source>
        <translation>%1 (un nouveau bac à sable à chaque match)</translation>
    </message>
    <message>
        <source>%1 (a new process for each match)</source>
        <translation>%1 (un nouveau processus à chaque match)</translation>
    </message>
    <message>
        <source>These bots played in a slower way than they could. You need not do anything. The manual explains it in &quot;The sandbox&quot;, under &quot;Reusing bot processes&quot;.</source>
        <translation>Ces bots ont joué d’une manière plus lente que possible. Vous n’avez rien à faire. Le manuel l’explique dans « The sandbox », sous « Reusing bot processes ».</translation>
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
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message numerus="yes">
        <source>Bots (%Ln not playing)</source>
        <translation>
            <numerusform>Bots (%Ln ne joue pas)</numerusform>
            <numerusform>Bots (%Ln ne jouent pas)</numerusform>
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
    <message>
        <source>&amp;Environment…</source>
        <translation>&amp;Environnement…</translation>
    </message>
</context>
<context>
    <name>ringside::TurnTextPicture</name>
    <message>
        <source>Run One T&amp;urn</source>
        <translation>&amp;Tour suivant</translation>
    </message>
</context>
<context>
    <name>ringside::VerifyDialog</name>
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
    <message>
        <source>Reruns the saved matches in the sandbox, and checks that every move is the same. Nothing is changed.</source>
        <translation>Rejoue les matchs enregistrés, dans le bac à sable, et compare chaque coup. Rien n’est modifié.</translation>
    </message>
    <message>
        <source>Verify Results</source>
        <translation>Vérifier les résultats</translation>
    </message>
    <message>
        <source>All bots</source>
        <translation>Tous les bots</translation>
    </message>
</context>
<context>
    <name>ringside::WaitingMatchesDialog</name>
    <message>
        <source>Why the game failed</source>
        <translation>Pourquoi le jeu a échoué</translation>
    </message>
    <message>
        <source>Matches Waiting for a Decision</source>
        <translation>Matchs en attente d’une décision</translation>
    </message>
    <message>
        <source>&amp;Bot at fault:</source>
        <translation>&amp;Bot responsable&#xa0;:</translation>
    </message>
    <message>
        <source>Forfeit &amp;This Match</source>
        <translation>Forfait pour &amp;ce match</translation>
    </message>
    <message>
        <source>Forfeit &amp;All Its Waiting Matches</source>
        <translation>Forfait pour &amp;tous ses matchs en attente</translation>
    </message>
    <message>
        <source>&amp;Replace the Game…</source>
        <translation>&amp;Remplacer le jeu…</translation>
    </message>
    <message>
        <source>The game failed in these matches, so nobody has won or lost them. If a bot&apos;s answer caused it, make that bot forfeit. If the game is at fault, fix and replace it. Then press Run: the other matches are already saved.</source>
        <translation>Le jeu a échoué dans ces matchs&#xa0;: personne ne les a gagnés ni perdus. Si la réponse d’un bot en est la cause, déclarez-le forfait. Si le jeu est en cause, corrigez-le et remplacez-le. Appuyez ensuite sur Lancer&#xa0;: les autres matchs sont déjà enregistrés.</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Match %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ringside::WarningsDialog</name>
    <message>
        <source>Unreviewed Warnings</source>
        <translation>Avertissements à traiter</translation>
    </message>
    <message>
        <source>Re&amp;view Warnings</source>
        <translation>Les &amp;examiner</translation>
    </message>
    <message>
        <source>A bot with a warning plays and is graded as usual, unless you reject it. You cannot reject it after the tournament starts.</source>
        <translation>Un bot qui a un avertissement joue et est noté normalement, sauf si vous le rejetez. Une fois les matchs commencés, ce choix est définitif.</translation>
    </message>
    <message>
        <source>Run &amp;Anyway</source>
        <translation>&amp;Lancer quand même</translation>
    </message>
</context>
<context>
    <name>ringside::cli::Console</name>
    <message>
        <source>sampling</source>
        <translation>échantillonnage</translation>
    </message>
    <message>
        <source>Shows what the bots print between the moves, and builds C and C++ with sanitizers.</source>
        <translation>Montre ce que les bots affichent entre les coups, et compile le C et le C++ avec des sanitizers.</translation>
    </message>
    <message>
        <source>The new grade.</source>
        <translation>La nouvelle note.</translation>
    </message>
    <message>
        <source>For gradebook: the column to fill.</source>
        <translation>Pour gradebook&#xa0;: la colonne à remplir.</translation>
    </message>
    <message>
        <source>Prints a CSV table and nothing else.</source>
        <translation>Affiche un tableau CSV, et rien d’autre.</translation>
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
        <source>The output could not be written: %1.</source>
        <translation>Impossible d’écrire la sortie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>building</source>
        <translation>compilation</translation>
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
        <source>No match of %1 has been played yet.</source>
        <translation>Aucun match de %1 n’a encore été joué.</translation>
    </message>
    <message>
        <source>export %1 needs --%2.</source>
        <translation>export %1 demande --%2.</translation>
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
        <source>Usage: ringside-cli COMMAND [OPTIONS]</source>
        <translation>Utilisation&#xa0;: ringside-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas. %2</translation>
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
        <source>--set needs NAME=VALUE, not &quot;%1&quot;.</source>
        <translation>--set attend NAME=VALUE, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--sbatch and --tasks need --cluster slurm.</source>
        <translation>--sbatch et --tasks demandent --cluster slurm.</translation>
    </message>
    <message>
        <source>simulating</source>
        <translation>simulation</translation>
    </message>
    <message>
        <source>The odds were not saved, because the tournament file is read-only or in use.</source>
        <translation>Les chances n’ont pas été enregistrées, car le fichier du tournoi est en lecture seule ou en cours d’utilisation.</translation>
    </message>
    <message>
        <source>The random seed. The same seed gives the same results. By default a new one is chosen and printed.</source>
        <translation>La graine aléatoire. La même graine donne les mêmes résultats. Par défaut, une nouvelle graine est choisie et affichée.</translation>
    </message>
    <message>
        <source>Changes a setting. Can be repeated. &quot;ringside-cli settings&quot; lists the settings.</source>
        <translation>Modifie un paramètre. Peut être répété. « ringside-cli settings » liste les paramètres.</translation>
    </message>
    <message>
        <source>Loads the game, format and settings from a file made by &quot;export FILE rules&quot;, or from the preset roshambo.</source>
        <translation>Charge le jeu, le format et les paramètres d’un fichier créé par « export FILE rules », ou du préréglage roshambo.</translation>
    </message>
    <message>
        <source>Plays N more rounds of a ladder.</source>
        <translation>Joue N rondes de plus d’une échelle.</translation>
    </message>
    <message>
        <source>Saves the position in which each bot failed as DIR/NAME/input.txt.</source>
        <translation>Enregistre la position où chaque bot a échoué dans DIR/NAME/input.txt.</translation>
    </message>
    <message>
        <source>The number of builds or matches to run in parallel. It does not affect the results.</source>
        <translation>Le nombre de compilations ou de matchs en parallèle. Sans effet sur les résultats.</translation>
    </message>
    <message>
        <source>&quot;slurm&quot; plays the matches on a Slurm cluster. &quot;none&quot; cancels any jobs and plays on this computer.</source>
        <translation>« slurm » joue les matchs sur un cluster Slurm. « none » annule les travaux et joue sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Your own sbatch options, such as &quot;--time=30 --mem=2G&quot;. Can be repeated.</source>
        <translation>Vos options pour sbatch, par exemple &quot;--time=30 --mem=2G&quot;&#xa0;; peut être répété.</translation>
    </message>
    <message>
        <source>The maximum number of tasks per job array. The default is 64.</source>
        <translation>Le nombre maximal de tâches par lot. Par défaut&#xa0;: 64.</translation>
    </message>
    <message>
        <source>Verifies only this bot&apos;s matches.</source>
        <translation>Ne vérifie que les matchs de ce bot.</translation>
    </message>
    <message>
        <source>The number of simulations. The default is as many as take about a minute, up to 10000.</source>
        <translation>Le nombre de simulations. Par défaut, autant qu’il en tient en une minute environ, jusqu’à 10000.</translation>
    </message>
    <message>
        <source>In a two-player game, the number of real matches per pair that the simulations are based on.</source>
        <translation>Dans un jeu à deux joueurs, le nombre de matchs réels par paire sur lesquels reposent les simulations.</translation>
    </message>
    <message>
        <source>Imports only the top N bots of each earlier tournament.</source>
        <translation>N’importe que les N meilleurs bots de chaque ancien tournoi.</translation>
    </message>
    <message>
        <source>Also grades the bot as if it had passed its tests.</source>
        <translation>Note aussi le bot comme s’il avait réussi les tests.</translation>
    </message>
    <message>
        <source>Makes the same choice for every student whose bots have the same file names.</source>
        <translation>Applique le même choix à tous les étudiants dont les bots ont les mêmes noms de fichiers.</translation>
    </message>
    <message>
        <source>The reason for the regrade. It is saved, and exported with the grade.</source>
        <translation>Le motif de la révision. Il est enregistré et exporté avec la note.</translation>
    </message>
    <message>
        <source>For gradebook: the file that you downloaded from your LMS. It is not changed.</source>
        <translation>Pour gradebook : le fichier téléchargé depuis votre plateforme de cours. Il n’est pas modifié.</translation>
    </message>
    <message>
        <source>For standings: lists only the bots from this semester.</source>
        <translation>Pour standings : seulement les bots de ce semestre.</translation>
    </message>
    <message>
        <source>Replaces students&apos; names with aliases, and leaves out their bots&apos; output.</source>
        <translation>Remplace les noms des étudiants par des pseudonymes et omet la sortie de leurs bots.</translation>
    </message>
    <message>
        <source>Writes JSON instead of CSV.</source>
        <translation>Écrit du JSON au lieu du CSV.</translation>
    </message>
    <message>
        <source>Builds and tests the bots, but does not start the tournament.</source>
        <translation>Compile et teste les bots, sans lancer le tournoi.</translation>
    </message>
    <message>
        <source>Runs the bots without the sandbox, with full access to your files and network.</source>
        <translation>Exécute les bots sans bac à sable, avec un accès complet à vos fichiers et au réseau.</translation>
    </message>
    <message>
        <source>%1 contains rules for %2, not %3.</source>
        <translation>%1 contient des règles pour %2, et non pour %3.</translation>
    </message>
    <message>
        <source>The round command is only for rps. For other games, use the match command.</source>
        <translation>round ne joue qu’à rps. Pour un autre jeu, utilisez match.</translation>
    </message>
    <message>
        <source>testing</source>
        <translation>tests</translation>
    </message>
    <message>
        <source>Built-in bots</source>
        <translation>Bots intégrés</translation>
    </message>
    <message>
        <source>Ignored files:</source>
        <translation>Fichiers ignorés :</translation>
    </message>
    <message>
        <source>Ignored files (to list every file: ringside-cli export %1 files):</source>
        <translation>Fichiers ignorés (pour lister tous les fichiers : ringside-cli export %1 files) :</translation>
    </message>
    <message>
        <source>To specify which file is the bot, add --set entry=PATTERN.</source>
        <translation>Pour indiquer quel fichier est le bot, ajoutez --set entry=MOTIF.</translation>
    </message>
    <message>
        <source>To specify which file is the bot, add --set entry=PATTERN. Or add --no-play, and then use: ringside-cli choose %1 STUDENT [N] [--all]</source>
        <translation>Pour indiquer quel fichier est le bot, ajoutez --set entry=MOTIF. Ou arrêtez-vous avant le jeu avec --no-play, et utilisez&#xa0;: ringside-cli choose %1 STUDENT [N] [--all]</translation>
    </message>
    <message>
        <source>export %1 does not support --json.</source>
        <translation>export %1 n’a pas de --json.</translation>
    </message>
    <message>
        <source>%1 of %2 bots can play.</source>
        <translation>Bots pouvant jouer : %1 sur %2.</translation>
    </message>
    <message>
        <source>Tasks are waiting in the Slurm queue. Reason: %1</source>
        <translation>Des tâches attendent dans la file de Slurm. Le motif&#xa0;: %1</translation>
    </message>
    <message>
        <source>After fixing the referee, continue with: ringside-cli resume %1 --set referee=COMMAND</source>
        <translation>Pour reprendre avec un arbitre corrigé&#xa0;: ringside-cli resume %1 --set referee=COMMAND</translation>
    </message>
    <message>
        <source>The Slurm jobs are still running. To cancel them, resume with --cluster none.</source>
        <translation>Les travaux Slurm tournent encore. Pour les annuler, utilisez resume avec --cluster none.</translation>
    </message>
    <message>
        <source>Stopped. To continue: ringside-cli resume %1</source>
        <translation>Arrêté. Pour reprendre&#xa0;: ringside-cli resume %1</translation>
    </message>
    <message>
        <source>--top needs an earlier tournament file to import bots from.</source>
        <translation>--top choisit dans d’anciens fichiers de tournoi, et aucun n’est indiqué.</translation>
    </message>
    <message>
        <source>%1 looks like a bot. Give the name of the new tournament file first: run FILE BOTS...</source>
        <translation>%1 ressemble à un bot. Le fichier du tournoi vient en premier&#xa0;: run FILE BOTS...</translation>
    </message>
    <message>
        <source>Builds and tests bots. Exits with status 1 if any is rejected.</source>
        <translation>Compile et teste des bots. Se termine avec le code 1 si l’un est rejeté.</translation>
    </message>
    <message>
        <source>Creates a tournament file, tests the bots and plays.</source>
        <translation>Crée un fichier de tournoi, teste les bots et joue.</translation>
    </message>
    <message>
        <source>Allows a bot to play even if it failed its tests.</source>
        <translation>Autorise un bot à jouer même s’il a échoué aux tests.</translation>
    </message>
    <message>
        <source>Excludes a bot from the tournament.</source>
        <translation>Exclut un bot du tournoi.</translation>
    </message>
    <message>
        <source>Lists a student&apos;s attempts and bots, or selects one to grade.</source>
        <translation>Liste les tentatives et les bots d’un étudiant, ou choisit celui à noter.</translation>
    </message>
    <message>
        <source>Imports group members from a CSV roster.</source>
        <translation>Importe les membres des groupes depuis une liste CSV.</translation>
    </message>
    <message>
        <source>Regrades a student: tests a replacement bot, or sets a grade.</source>
        <translation>Révise la note d’un étudiant : teste un bot de remplacement ou fixe une note.</translation>
    </message>
    <message>
        <source>Shows or changes the grading rubric.</source>
        <translation>Affiche ou modifie le barème.</translation>
    </message>
    <message>
        <source>Continues a tournament from where it stopped.</source>
        <translation>Reprend un tournoi là où il s’est arrêté.</translation>
    </message>
    <message>
        <source>Removes a bot from a ladder.</source>
        <translation>Retire un bot d’une échelle.</translation>
    </message>
    <message>
        <source>Creates a working starter bot.</source>
        <translation>Écrit un modèle de bot fonctionnel.</translation>
    </message>
    <message>
        <source>Reruns the matches. Exits with status 1 if any result differs.</source>
        <translation>Rejoue les matchs. Renvoie 1 si l’un d’eux diffère.</translation>
    </message>
    <message>
        <source>Shows Elo ratings with confidence intervals.</source>
        <translation>Affiche les cotes Elo avec leurs intervalles de confiance.</translation>
    </message>
    <message>
        <source>Simulates the tournament to estimate the odds of winning.</source>
        <translation>Simule le tournoi pour estimer les chances de victoire.</translation>
    </message>
    <message>
        <source>Prints the log of one match, or of all matches.</source>
        <translation>Affiche le journal d’un match, ou de tous.</translation>
    </message>
    <message>
        <source>Lists a game&apos;s settings and built-in bots.</source>
        <translation>Liste les paramètres et les bots intégrés d’un jeu.</translation>
    </message>
    <message>
        <source>For internal use: runs one task of a Slurm job array.</source>
        <translation>À usage interne : exécute une tâche d’un lot Slurm.</translation>
    </message>
    <message>
        <source>A BOT is a file, a bot&apos;s folder, builtin:NAME or voter:A,B,C. BOTS can also be a folder of bots, a download from your learning management system (LMS) or an earlier tournament.
ringside-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>Un BOT est un fichier, le dossier d’un bot, builtin:NAME ou voter:A,B,C. BOTS peut aussi être un dossier de bots, un téléchargement de votre plateforme de cours ou un ancien tournoi.
ringside-cli COMMAND --help liste les options d’une commande.</translation>
    </message>
    <message>
        <source>If you trust the bots, use --no-sandbox to run them without the sandbox.</source>
        <translation>Si vous faites confiance aux bots, --no-sandbox les exécute sans bac à sable.</translation>
    </message>
    <message>
        <source>c, cpp, python, java, csharp, go, rust or javascript. The default is c.</source>
        <translation>c, cpp, python, java, csharp, go, rust ou javascript. Par défaut, c.</translation>
    </message>
    <message>
        <source>Replaces a Python game with the one in this file or folder.</source>
        <translation>Remplace un jeu en Python par celui de ce fichier ou de ce dossier.</translation>
    </message>
    <message>
        <source>The game: %1. Or the file or folder of your own Python game. The default is rps.</source>
        <translation>Le jeu&#xa0;: %1. Ou le fichier ou le dossier de votre propre jeu en Python. Par défaut, rps.</translation>
    </message>
    <message>
        <source>A virtual environment, conda environment or JDK for the bots and the game to use. Can be repeated.</source>
        <translation>Un environnement virtuel, un environnement conda ou un JDK pour les bots et le jeu. Peut être répété.</translation>
    </message>
    <message>
        <source>Prints the game&apos;s pictures too. A match whose pictures were not saved is played again.</source>
        <translation>Affiche aussi les images du jeu. Un match dont les images n’ont pas été enregistrées est rejoué.</translation>
    </message>
    <message>
        <source>Only the match with this number.</source>
        <translation>Seulement le match portant ce numéro.</translation>
    </message>
    <message>
        <source>Bots do not see your active Python environment. To let them, add: --env %1</source>
        <translation>Les bots ne voient pas votre environnement Python actif. Pour le leur permettre, ajoutez&#xa0;: --env %1</translation>
    </message>
    <message>
        <source>After fixing the game: ringside-cli resume %1 --game PATH
If a bot is at fault: ringside-cli forfeit %1 NAME, and then resume</source>
        <translation>Après correction du jeu&#xa0;: ringside-cli resume %1 --game PATH
Si un bot est en cause&#xa0;: ringside-cli forfeit %1 NAME, puis resume</translation>
    </message>
    <message>
        <source>Makes a bot forfeit its matches in which the game failed.</source>
        <translation>Déclare un bot forfait dans ses matchs où le jeu a échoué.</translation>
    </message>
    <message>
        <source>Creates a working game in Python, for you to edit.</source>
        <translation>Crée un jeu fonctionnel en Python, à modifier ensuite.</translation>
    </message>
    <message>
        <source>The format: %1. For stages, list several with commas. Each game has a default.</source>
        <translation>Le format&#xa0;: %1. Pour des phases, listez-en plusieurs avec des virgules. Chaque jeu a son format par défaut.</translation>
    </message>
    <message>
        <source>Plays N more matches for each student whose grade is close, against that baseline.</source>
        <translation>Joue N matchs de plus pour chaque étudiant dont la note est limite, contre ce bot de référence.</translation>
    </message>
    <message>
        <source>Writes to a file instead of standard output. A name that ends with .xlsx gives an Excel workbook.</source>
        <translation>Écrit dans un fichier plutôt que sur la sortie standard. Un nom en .xlsx donne un classeur Excel.</translation>
    </message>
    <message>
        <source>The bots in %1 are graded as students. If they are your own baselines, put guest: before its path.</source>
        <translation>Les bots de %1 sont notés comme ceux d’étudiants. Si ce sont vos bots de référence, mettez guest: devant son chemin.</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s) could be due to luck. To play more matches for just those: ringside-cli resume %1 --more-matches 400</source>
        <translation>
            <numerusform>%n note pourrait tenir au hasard. Pour jouer plus de matchs pour elle seule&#xa0;: ringside-cli resume %1 --more-matches 400</numerusform>
            <numerusform>%n notes pourraient tenir au hasard. Pour jouer plus de matchs pour elles seules&#xa0;: ringside-cli resume %1 --more-matches 400</numerusform>
        </translation>
    </message>
    <message>
        <source>Why you are doing this. It is saved in the history.</source>
        <translation>Pourquoi vous le faites. C&apos;est enregistré dans l&apos;historique.</translation>
    </message>
    <message>
        <source>Allows a change that voids the results, and plays all the matches again.</source>
        <translation>Autorise une modification qui invalide les résultats, et rejoue tous les matchs.</translation>
    </message>
    <message>
        <source>The ID of the student whose bot it is. With no bot, adds a student who submitted nothing.</source>
        <translation>L&apos;identifiant de l&apos;étudiant à qui est le bot. Sans bot, ajoute un étudiant qui n&apos;a rien rendu.</translation>
    </message>
    <message>
        <source>With --student: the name of a new student.</source>
        <translation>Avec --student : le nom d&apos;un nouvel étudiant.</translation>
    </message>
    <message>
        <source>Replaces only the bot&apos;s file of this name, or adds it.</source>
        <translation>Ne remplace que le fichier du bot qui porte ce nom, ou l&apos;ajoute.</translation>
    </message>
    <message>
        <source>Makes the bot a student&apos;s again.</source>
        <translation>Refait du bot celui d&apos;un étudiant.</translation>
    </message>
    <message>
        <source>For sources: every version that was handed in, and the guests too.</source>
        <translation>Pour sources : toutes les versions rendues, et aussi les invités.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) to play: ringside-cli resume %1</source>
        <translation>
            <numerusform>%n match à jouer : ringside-cli resume %1</numerusform>
            <numerusform>%n matchs à jouer : ringside-cli resume %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Usage: ringside-cli add FILE BOTS..., or add FILE [BOT] --student ID [--name NAME]</source>
        <translation>Utilisation : ringside-cli add FILE BOTS..., ou add FILE [BOT] --student ID [--name NAME]</translation>
    </message>
    <message>
        <source>To play them again under the new rules, add --replay.</source>
        <translation>Pour les rejouer selon les nouvelles règles, ajoutez --replay.</translation>
    </message>
    <message>
        <source>Source code may name its authors, so it cannot be exported with aliases.</source>
        <translation>Le code source peut nommer ses auteurs, et ne peut donc pas être exporté avec des alias.</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) written.</source>
        <translation>
            <numerusform>%n dossier écrit.</numerusform>
            <numerusform>%n dossiers écrits.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that is not what you want, press Ctrl+C and run: ringside-cli cancel %1</source>
        <translation>Si ce n&apos;est pas ce que vous voulez, appuyez sur Ctrl+C et lancez : ringside-cli cancel %1</translation>
    </message>
    <message>
        <source>Adds new bots or late students, and updates existing ones.</source>
        <translation>Ajoute de nouveaux bots ou des retardataires, et met à jour les autres.</translation>
    </message>
    <message>
        <source>Replaces a bot, or one of its files. The original is kept.</source>
        <translation>Remplace un bot ou l&apos;un de ses fichiers. L&apos;original est conservé.</translation>
    </message>
    <message>
        <source>Gives a bot another name.</source>
        <translation>Donne un autre nom à un bot.</translation>
    </message>
    <message>
        <source>Makes a student&apos;s bot a guest, which plays but is not graded.</source>
        <translation>Fait du bot d&apos;un étudiant un invité, qui joue sans être noté.</translation>
    </message>
    <message>
        <source>Disqualifies a bot. It needs --reason.</source>
        <translation>Disqualifie un bot. Nécessite --reason.</translation>
    </message>
    <message>
        <source>Cancels a ladder&apos;s rounds that are queued or partly played.</source>
        <translation>Annule les rondes d&apos;une échelle qui sont en attente ou entamées.</translation>
    </message>
    <message>
        <source>Shows or changes a tournament&apos;s settings.</source>
        <translation>Affiche ou modifie les réglages d&apos;un tournoi.</translation>
    </message>
    <message>
        <source>Undoes the last action or run.</source>
        <translation>Annule la dernière action ou exécution.</translation>
    </message>
    <message>
        <source>Does again what was last undone.</source>
        <translation>Rétablit ce qui vient d&apos;être annulé.</translation>
    </message>
    <message>
        <source>Plays a match of this tournament again, with its deal: match --again FILE N.</source>
        <translation>Rejoue un match de ce tournoi, avec sa donne : match --again FILE N.</translation>
    </message>
    <message>
        <source>With --again: puts another bot in the place of NAME. Can be repeated.</source>
        <translation>Avec --again : met un autre bot à la place de NAME. Peut être répété.</translation>
    </message>
    <message>
        <source>Also prints how long each move took, from 1 ms on.</source>
        <translation>Affiche aussi la durée de chaque coup, à partir de 1 ms.</translation>
    </message>
    <message>
        <source>For kit: leaves out starter, support, baselines, or one baseline. Can be repeated.</source>
        <translation>Pour kit : omet starter, support, baselines ou un bot de référence. Peut être répété.</translation>
    </message>
    <message>
        <source>--again uses the tournament&apos;s own rules and seed, so it does not take --%1.</source>
        <translation>--again utilise les règles et la graine du tournoi et n’accepte donc pas --%1.</translation>
    </message>
    <message>
        <source>Usage: ringside-cli match --again FILE N [--with NAME=BOT]</source>
        <translation>Usage : ringside-cli match --again FILE N [--with NAME=BOT]</translation>
    </message>
    <message>
        <source>--with needs NAME=BOT, not &quot;%1&quot;.</source>
        <translation>--with attend NAME=BOT, et non « %1 ».</translation>
    </message>
    <message>
        <source>The kit has the rules and the game.</source>
        <translation>Le kit contient les règles et le jeu.</translation>
    </message>
    <message>
        <source>Plays two versions of a bot against each other, and says which is better.</source>
        <translation>Fait s’affronter deux versions d’un bot et dit laquelle est la meilleure.</translation>
    </message>
    <message>
        <source>Exports a table (such as standings or grades), rules, a gradebook, feedback, sources, a kit or a website.</source>
        <translation>Exporte un tableau (classement ou notes, par exemple), des règles, un carnet de notes, des retours, des sources, un kit ou un site web.</translation>
    </message>
    <message>
        <source>Review these:</source>
        <translation>À examiner&#xa0;:</translation>
    </message>
</context>
</TS>
