<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>main</name>
    <message>
        <source>A tournament manager for game-playing programs.</source>
        <translation>Un gestor de torneos para programas que juegan.</translation>
    </message>
    <message>
        <source>A tournament to open, or bots to start one with.</source>
        <translation>Un torneo para abrir, o bots con los que iniciar uno.</translation>
    </message>
</context>
<context>
    <name>ringside::AdditionsDialog</name>
    <message>
        <source>Bots Added or Updated</source>
        <translation>Bots añadidos o actualizados</translation>
    </message>
    <message>
        <source>There are matches left to play. Press Run.</source>
        <translation>Quedan partidas por jugar. Pulse Ejecutar.</translation>
    </message>
</context>
<context>
    <name>ringside::AnalysisPanel</name>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>The file has changed. Open it again.</source>
        <translation>El archivo ha cambiado. Vuelva a abrirlo.</translation>
    </message>
    <message>
        <source>Group %1.</source>
        <translation>Grupo %1.</translation>
    </message>
    <message>
        <source>grade %1</source>
        <translation>nota %1</translation>
    </message>
    <message>
        <source>%1 ± %2%</source>
        <translation>%1 ± %2%</translation>
    </message>
    <message>
        <source>Odds of winning</source>
        <translation>Probabilidades de ganar</translation>
    </message>
    <message>
        <source>Calculate Odds</source>
        <translation>Calcular probabilidades</translation>
    </message>
    <message>
        <source>Elo ratings with 95% confidence intervals. The average bot is rated 0.</source>
        <translation>Valoraciones Elo con intervalos de confianza del 95%. El bot medio tiene 0.</translation>
    </message>
    <message>
        <source>Simulations: automatic</source>
        <translation>Simulaciones: automático</translation>
    </message>
    <message>
        <source>Automatic runs as many simulations as take about a minute, up to %L1.</source>
        <translation>Automático hace las simulaciones que quepan en un minuto, hasta %L1.</translation>
    </message>
    <message>
        <source>Simulations:</source>
        <translation>Simulaciones:</translation>
    </message>
    <message>
        <source>Number of simulations</source>
        <translation>Número de simulaciones</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Odds of Winning</source>
        <translation>Probabilidades de ganar</translation>
    </message>
    <message>
        <source>Cancelled. Open this tab again to calculate the ratings.</source>
        <translation>Cancelado. Las valoraciones se calcularán al volver a abrir esta pestaña.</translation>
    </message>
    <message>
        <source>%1 chance of being stronger than the next bot</source>
        <translation>%1 de probabilidad de ser mejor que el siguiente</translation>
    </message>
    <message>
        <source>Playing sample matches for each pair: %p%</source>
        <translation>Jugando una muestra de cada pareja: %p%</translation>
    </message>
    <message>
        <source>Simulating: %p%</source>
        <translation>Simulando: %p%</translation>
    </message>
    <message>
        <source>A tournament with a human player cannot be simulated.</source>
        <translation>Un torneo con un jugador humano no se puede simular.</translation>
    </message>
    <message>
        <source>Ringside can simulate this tournament many times with different random seeds, to estimate each bot&apos;s chance of winning.</source>
        <translation>Ringside puede simular este torneo muchas veces con otras semillas para estimar la probabilidad de ganar de cada bot.</translation>
    </message>
    <message>
        <source>Usually rank %1</source>
        <translation>Suele quedar en el puesto %1</translation>
    </message>
    <message>
        <source>Usually rank %1 to %2</source>
        <translation>Suele quedar entre los puestos %1 y %2</translation>
    </message>
    <message>
        <source>Actual: %1</source>
        <translation>Real: %1</translation>
    </message>
</context>
<context>
    <name>ringside::Application</name>
    <message>
        <source>A tournament is running, so the language will change the next time you start Ringside.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Ringside, para que esta ejecución pueda continuar.</translation>
    </message>
    <message>
        <source>The environment that you chose cannot be used. %1</source>
        <translation>El entorno elegido no se puede usar. %1</translation>
    </message>
</context>
<context>
    <name>ringside::BotCorrections</name>
    <message>
        <source>Add a Student</source>
        <translation>Añadir un estudiante</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <translation>Aña&amp;dir</translation>
    </message>
    <message>
        <source>Student &amp;ID:</source>
        <translation>&amp;ID del estudiante:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Their &amp;bot:</source>
        <translation>Su &amp;bot:</translation>
    </message>
    <message>
        <source>Give the ID as your gradebook has it. The bot is a file, a folder or an archive. Leave it empty for a student who submitted nothing: you can then give a grade with Regrade.</source>
        <translation>Escriba el ID tal como figura en su libro de calificaciones. El bot es un archivo, una carpeta o un archivo comprimido. Déjelo vacío si el estudiante no entregó nada: después podrá ponerle nota al recalificar.</translation>
    </message>
    <message>
        <source>That is the ID of %1, so the bot becomes their new version.</source>
        <translation>Ese es el ID de %1, así que el bot será su nueva versión.</translation>
    </message>
    <message>
        <source>Replace a Bot</source>
        <translation>Sustituir un bot</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;What to replace:</source>
        <translation>&amp;Qué sustituir:</translation>
    </message>
    <message>
        <source>Wi&amp;th:</source>
        <translation>&amp;Por:</translation>
    </message>
    <message>
        <source>The whole bot</source>
        <translation>Todo el bot</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>The new version plays from the next round.</source>
        <translation>La nueva versión juega desde la próxima ronda.</translation>
    </message>
    <message>
        <source>The old version&apos;s matches will count for nobody, and the new one plays its own.</source>
        <translation>Las partidas de la versión anterior no contarán para nadie, y la nueva jugará las suyas.</translation>
    </message>
    <message>
        <source>The old version&apos;s place in the bracket and the standings stands. The new one is graded on everything else.</source>
        <translation>Se mantiene el puesto de la versión anterior en el cuadro y la clasificación. En todo lo demás se califica la nueva.</translation>
    </message>
    <message>
        <source>The original is kept.</source>
        <translation>El original se conserva.</translation>
    </message>
    <message>
        <source>Rename a Bot</source>
        <translation>Cambiar el nombre de un bot</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Cambiar el nombre</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Nuevo nombre:</translation>
    </message>
    <message>
        <source>The new name is used in the window and in all exports. No result changes.</source>
        <translation>El nuevo nombre se usa en la ventana y en todas las exportaciones. Ningún resultado cambia.</translation>
    </message>
    <message>
        <source>Guest or Student</source>
        <translation>Invitado o estudiante</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Cambiar</translation>
    </message>
    <message>
        <source>It becomes a guest: it plays, but is not graded, and takes no student&apos;s rank.</source>
        <translation>Pasa a ser invitado: juega, pero no se califica ni ocupa el puesto de ningún estudiante.</translation>
    </message>
    <message>
        <source>It is a guest now. It becomes a student&apos;s bot, and is graded.</source>
        <translation>Ahora es invitado. Pasa a ser el bot de un estudiante y se califica.</translation>
    </message>
    <message>
        <source>Disqualify a Bot</source>
        <translation>Descalificar un bot</translation>
    </message>
    <message>
        <source>&amp;Disqualify</source>
        <translation>&amp;Descalificar</translation>
    </message>
    <message>
        <source>A reason is required.</source>
        <translation>Hace falta un motivo.</translation>
    </message>
    <message>
        <source>Withdraw a Bot</source>
        <translation>Retirar un bot</translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>&amp;Retirar</translation>
    </message>
    <message>
        <source>It leaves the ladder. Its past matches still count, and you can add it again later.</source>
        <translation>Sale de la escalera. Sus partidas anteriores siguen contando y puede volver a añadirlo más adelante.</translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 se ha retirado.</translation>
    </message>
    <message>
        <source>From a F&amp;older…</source>
        <translation>Desde una &amp;carpeta…</translation>
    </message>
    <message>
        <source>From F&amp;iles or a Download…</source>
        <translation>Desde &amp;archivos o una descarga…</translation>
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
        <translation>Elegir una carpeta</translation>
    </message>
    <message>
        <source>Choose Files</source>
        <translation>Elegir archivos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Choose a bot for every seat.</source>
        <translation>Elija un bot para cada asiento.</translation>
    </message>
</context>
<context>
    <name>ringside::BracketPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>Ajustar a la ventana</translation>
    </message>
    <message>
        <source>Whole bracket</source>
        <translation>Cuadro completo</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Rounds shown</source>
        <translation>Rondas mostradas</translation>
    </message>
    <message>
        <source>Find a bot</source>
        <translation>Buscar un bot</translation>
    </message>
    <message>
        <source>Automatic: from %1</source>
        <translation>Automático: desde %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>No bot in the bracket has that name.</source>
        <translation>No hay nadie con ese nombre en el cuadro.</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
</context>
<context>
    <name>ringside::BracketView</name>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>The Matches tab shows the same results as a table.</source>
        <translation>La pestaña Partidas contiene los mismos resultados en una tabla.</translation>
    </message>
    <message>
        <source>Too few bots can play. The Bots tab shows why.</source>
        <translation>Muy pocos bots pueden jugar. La pestaña Bots muestra por qué.</translation>
    </message>
    <message>
        <source>The bracket appears once the bots are built.</source>
        <translation>El cuadro aparece cuando los bots están compilados.</translation>
    </message>
    <message>
        <source>The bracket appears once the round robin has decided the seeding.</source>
        <translation>El cuadro se dibuja cuando una liga haya decidido los cabezas de serie.</translation>
    </message>
    <message>
        <source>The bracket appears once the stage before it has ended.</source>
        <translation>El cuadro aparece cuando termina la fase anterior.</translation>
    </message>
</context>
<context>
    <name>ringside::CardItem</name>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message numerus="yes">
        <source>%1: points after %n match(es)</source>
        <translation>
            <numerusform>%1: puntos tras %n partida</numerusform>
            <numerusform>%1: puntos tras %n partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::ChoiceButtons</name>
    <message>
        <source>Play This Move</source>
        <translation>Hacer esta jugada</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Jugadas permitidas</translation>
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
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claros</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuros</translation>
    </message>
    <message>
        <source>&amp;System Default</source>
        <translation>Los del &amp;sistema</translation>
    </message>
</context>
<context>
    <name>ringside::CompareDialog</name>
    <message>
        <source>Is My New Version Better?</source>
        <translation>¿Es mejor mi nueva versión?</translation>
    </message>
    <message>
        <source>Each version that you play in the first seat is remembered until you close the practice window. You can also choose an older file.</source>
        <translation>Cada versión que juegue en el primer asiento se recuerda hasta que cierre la ventana de práctica. También puede elegir un archivo anterior.</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>C&amp;omparar</translation>
    </message>
    <message>
        <source>&amp;New version:</source>
        <translation>Versión &amp;nueva:</translation>
    </message>
    <message>
        <source>O&amp;ld version:</source>
        <translation>Versión &amp;anterior:</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>This takes 20 seconds at most.</source>
        <translation>Tarda 20 segundos como máximo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) played…</source>
        <translation>
            <numerusform>%Ln partida jugada…</numerusform>
            <numerusform>%Ln partidas jugadas…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::CorrectionDialog</name>
    <message>
        <source>Saved in the history</source>
        <translation>Se guarda en el historial</translation>
    </message>
    <message>
        <source>Choose a bot</source>
        <translation>Elija un bot</translation>
    </message>
    <message>
        <source>&amp;Bot:</source>
        <translation>&amp;Bot:</translation>
    </message>
    <message>
        <source>Re&amp;ason:</source>
        <translation>&amp;Motivo:</translation>
    </message>
</context>
<context>
    <name>ringside::CorrectionMenus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Bots</source>
        <translation>&amp;Bots</translation>
    </message>
    <message>
        <source>Play Another Roun&amp;d</source>
        <translation>Jugar otra ron&amp;da</translation>
    </message>
    <message>
        <source>&amp;Cancel Unfinished Rounds</source>
        <translation>&amp;Cancelar las rondas pendientes</translation>
    </message>
    <message>
        <source>R&amp;ules…</source>
        <translation>Re&amp;glas…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historial…</translation>
    </message>
    <message>
        <source>&amp;Add or Update</source>
        <translation>&amp;Añadir o actualizar</translation>
    </message>
    <message>
        <source>Add a &amp;Student…</source>
        <translation>Añadir un &amp;estudiante…</translation>
    </message>
    <message>
        <source>Re&amp;place…</source>
        <translation>&amp;Sustituir…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Cambiar el nombre…</translation>
    </message>
    <message>
        <source>&amp;Guest or Student…</source>
        <translation>&amp;Invitado o estudiante…</translation>
    </message>
    <message>
        <source>&amp;Withdraw…</source>
        <translation>&amp;Retirar…</translation>
    </message>
    <message>
        <source>&amp;Disqualify…</source>
        <translation>&amp;Descalificar…</translation>
    </message>
    <message>
        <source>Show Students&apos; &amp;Names</source>
        <translation>Mostrar los &amp;nombres de los estudiantes</translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation>&amp;Versiones…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Undo “%1”</source>
        <translation>&amp;Deshacer «%1»</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Redo “%1”</source>
        <translation>&amp;Rehacer «%1»</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln grade(s):</source>
        <translation>
            <numerusform>Esto cambia %Ln nota:</numerusform>
            <numerusform>Esto cambia %Ln notas:</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>Play Again?</source>
        <translation>¿Jugar de nuevo?</translation>
    </message>
    <message>
        <source>They can be played again under the new rules. Your decisions and regrades are kept, and you can undo this.</source>
        <translation>Se pueden jugar de nuevo con las nuevas reglas. Sus decisiones y recalificaciones se conservan, y puede deshacerlo.</translation>
    </message>
    <message>
        <source>&amp;Play Again</source>
        <translation>&amp;Jugar de nuevo</translation>
    </message>
    <message>
        <source>The matches have been played again. Grades that changed: %L1.</source>
        <translation>Las partidas se han jugado de nuevo. Notas que han cambiado: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) will depend on the matches that are then left to play, and may change:</source>
        <translation>
            <numerusform>%Ln nota dependerá de las partidas que queden por jugar y puede cambiar:</numerusform>
            <numerusform>%Ln notas dependerán de las partidas que queden por jugar y pueden cambiar:</numerusform>
        </translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>ringside::EntrantReview</name>
    <message>
        <source>Drop a folder of bots here, or use the buttons above.</source>
        <translation>Suelte aquí una carpeta de bots o use los botones de arriba.</translation>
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
        <translation>Archivos ignorados</translation>
    </message>
    <message>
        <source>Save Failing Position…</source>
        <translation>Guardar la posición del fallo…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Código</translation>
    </message>
    <message numerus="yes">
        <source>Review the submissions of %Ln student(s), whose grade may be wrong: %1.</source>
        <translation>
            <numerusform>Revise la entrega de %Ln estudiante, cuya nota puede ser incorrecta: %1.</numerusform>
            <numerusform>Revise las entregas de %Ln estudiantes, cuya nota puede ser incorrecta: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored Files (%L1)</source>
        <translation>Archivos ignorados (%L1)</translation>
    </message>
    <message>
        <source>No bots yet</source>
        <translation>Aún no hay bots</translation>
    </message>
    <message>
        <source>%1 (your decision)</source>
        <translation>%1 (decisión suya)</translation>
    </message>
    <message>
        <source>It plays, but is graded as rejected. For a passing grade, press Undo Decision and then Mark as Passed.</source>
        <translation>Juega, pero se califica como rechazado. Para cambiarlo, pulse Deshacer y luego Marcar como aprobado.</translation>
    </message>
    <message>
        <source>There is no source code to show.</source>
        <translation>No hay código que mostrar.</translation>
    </message>
    <message>
        <source>Save Failing Position</source>
        <translation>Guardar la posición del fallo</translation>
    </message>
    <message>
        <source>It plays, but is graded as rejected. To change its grade, use Regrade on the Grades tab.</source>
        <translation>Juega, pero se califica como rechazado. Para cambiar su nota, use Recalificar en la pestaña Notas.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motivo: %1</translation>
    </message>
    <message>
        <source>The file to show</source>
        <translation>El archivo que se muestra</translation>
    </message>
</context>
<context>
    <name>ringside::EntrantsPage</name>
    <message>
        <source>Add F&amp;older…</source>
        <translation>Añadir car&amp;peta…</translation>
    </message>
    <message>
        <source>Add F&amp;iles or Archive…</source>
        <translation>Añadir arc&amp;hivos…</translation>
    </message>
    <message>
        <source>Add B&amp;uilt-in</source>
        <translation>Añadir &amp;integrado</translation>
    </message>
    <message>
        <source>Or type a path, and press Enter</source>
        <translation>O escriba una ruta y pulse Intro</translation>
    </message>
    <message>
        <source>Path of a bot or a folder of bots</source>
        <translation>Ruta de un bot o de una carpeta de bots</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Earlier Tournaments</source>
        <translation>Torneos anteriores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln with warnings.</source>
        <translation>
            <numerusform>%Ln con advertencias.</numerusform>
            <numerusform>%Ln con advertencias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Add or drop a folder of bots, the submissions downloaded from your LMS (such as Canvas or Moodle), or earlier tournaments. Each bot is built and tested in a sandbox.</source>
        <translation>Añada o suelte una carpeta de bots, las entregas descargadas de su plataforma (como Canvas o Moodle) o torneos anteriores. Cada bot se compila y se prueba en un entorno aislado.</translation>
    </message>
    <message>
        <source>Tested %v of %m</source>
        <translation>Probados %v de %m</translation>
    </message>
    <message>
        <source>Add &amp;Voting Bot…</source>
        <translation>Bot de &amp;votación…</translation>
    </message>
    <message>
        <source>Top bots to import from each tournament (0 = all)</source>
        <translation>Mejores bots que importar de cada torneo (0 = todos)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bot(s) ready to play.</source>
        <translation>
            <numerusform>%Ln bot listo para jugar.</numerusform>
            <numerusform>%Ln bots listos para jugar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected. Select a rejected bot to see why.</source>
        <translation>
            <numerusform>%Ln rechazado. Selecciónelo para ver por qué.</numerusform>
            <numerusform>%Ln rechazados. Seleccione uno para ver por qué.</numerusform>
        </translation>
    </message>
    <message>
        <source>Baselines or Students?</source>
        <translation>¿Bots de referencia o estudiantes?</translation>
    </message>
    <message>
        <source>Are the bots in %1 your own baselines? As guests, they play but are not graded.</source>
        <translation>¿Los bots de %1 son sus bots de referencia? Como invitados, juegan pero no se califican.</translation>
    </message>
    <message>
        <source>Add as &amp;Guests</source>
        <translation>Añadir como &amp;invitados</translation>
    </message>
    <message>
        <source>Keep as &amp;Students</source>
        <translation>Mantener como &amp;estudiantes</translation>
    </message>
</context>
<context>
    <name>ringside::EntryField</name>
    <message>
        <source>&amp;File name of each student&apos;s bot:</source>
        <translation>Nombre de archivo del bot de cada es&amp;tudiante:</translation>
    </message>
    <message>
        <source>For example, player_*.c</source>
        <translation>Por ejemplo, player_*.c</translation>
    </message>
    <message>
        <source>Optional. If empty, Ringside detects which file is the bot.</source>
        <translation>Opcional. Si no se indica, Ringside deduce qué archivo es el bot.</translation>
    </message>
    <message numerus="yes">
        <source>Matches a bot for %1 of %Ln student(s).</source>
        <translation>
            <numerusform>Coincide con un bot de %1 de %Ln estudiante.</numerusform>
            <numerusform>Coincide con un bot de %1 de %Ln estudiantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match for: %1.</source>
        <translation>Ninguno de: %1.</translation>
    </message>
</context>
<context>
    <name>ringside::EnvironmentDialog</name>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Bots and games normally see only the system&apos;s programs and libraries. Choose a folder to let them use its own, such as numpy in a virtual environment. They cannot change it.</source>
        <translation>Los bots y los juegos solo ven los programas y bibliotecas del sistema. Elija una carpeta para que usen los de esta, como numpy en un entorno virtual. No pueden modificarla.</translation>
    </message>
    <message>
        <source>&amp;Virtual or conda environment:</source>
        <translation>Entorno &amp;virtual o de conda:</translation>
    </message>
    <message>
        <source>Use the active one: %1</source>
        <translation>Usar el activo: %1</translation>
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
        <translation>Clase de ejemplo</translation>
    </message>
    <message>
        <source>Students&apos; C files play a rock-paper-scissors double elimination.</source>
        <translation>Archivos C de estudiantes juegan a piedra, papel o tijera a doble eliminación.</translation>
    </message>
    <message>
        <source>Example ladder</source>
        <translation>Escalera de ejemplo</translation>
    </message>
    <message>
        <source>Eight bots climb a Sevens ladder, round by round.</source>
        <translation>Ocho bots suben por una escalera de Sietes, ronda a ronda.</translation>
    </message>
    <message>
        <source>Example betting game</source>
        <translation>Juego de apuestas de ejemplo</translation>
    </message>
    <message>
        <source>C bots join and leave a game of High/Low. You can play too.</source>
        <translation>Bots en C entran y salen de una partida de Alto/Bajo. Usted también puede jugar.</translation>
    </message>
    <message>
        <source>Example custom game</source>
        <translation>Ejemplo de juego propio</translation>
    </message>
    <message>
        <source>A short referee in Python, and five bots that play its game of stones.</source>
        <translation>Un breve árbitro en Python y cinco bots que se reparten piedras.</translation>
    </message>
    <message>
        <source>Example Connect Four</source>
        <translation>Ejemplo de cuatro en raya</translation>
    </message>
    <message>
        <source>A game written in Python. Watch its bots, then play the best.</source>
        <translation>Un juego escrito en Python. Observe sus bots y juegue contra el mejor.</translation>
    </message>
    <message>
        <source>Example Othello</source>
        <translation>Ejemplo de Othello</translation>
    </message>
    <message>
        <source>Four bots, from weak to strong, play a round robin.</source>
        <translation>Cuatro bots, del débil al fuerte, juegan una liga.</translation>
    </message>
    <message>
        <source>Example prisoner&apos;s dilemma</source>
        <translation>Ejemplo del dilema del prisionero</translation>
    </message>
    <message>
        <source>See why the bot that never loses does not come first.</source>
        <translation>Vea por qué el bot que nunca pierde no queda primero.</translation>
    </message>
</context>
<context>
    <name>ringside::ExchangePicture</name>
    <message>
        <source>To save space, this match&apos;s pictures were not saved.</source>
        <translation>Para ahorrar espacio, no se guardaron las imágenes de esta partida.</translation>
    </message>
    <message>
        <source>Play Again to Show the &amp;Pictures</source>
        <translation>Repetir para ver las &amp;imágenes</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
    <message>
        <source>Run One T&amp;urn</source>
        <translation>Avanzar &amp;turno</translation>
    </message>
</context>
<context>
    <name>ringside::ExportDialog</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV con comas</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <translation>CSV con punto y coma y comas decimales</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>&amp;Guardar como:</translation>
    </message>
    <message>
        <source>Use &amp;aliases instead of students&apos; names</source>
        <translation>A&amp;lias en lugar de los nombres de los estudiantes</translation>
    </message>
    <message>
        <source>Results website (HTML)</source>
        <translation>Sitio de resultados, para publicar (HTML)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>A folder of web pages with the standings, the bracket or ladder, the crosstable and the match logs. It contains no source code, bot output, student IDs or grades. Copy it to any web server.</source>
        <translation>Una carpeta de páginas con la clasificación, el cuadro o la escalera, la tabla cruzada y los registros de las partidas. No contiene código, salida de los bots, identificadores de estudiantes ni notas. Cópiela a cualquier servidor web.</translation>
    </message>
    <message>
        <source>This already exists, and will be replaced.</source>
        <translation>Ya existe y se reemplazará.</translation>
    </message>
    <message>
        <source>Con&amp;tent:</source>
        <translation>&amp;Tabla:</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>Source code, for a plagiarism checker</source>
        <translation>Código fuente, para un detector de plagio</translation>
    </message>
    <message>
        <source>A folder for each student or group, with the files of the bot that is graded.</source>
        <translation>Una carpeta por estudiante o grupo, con los archivos del bot que se califica.</translation>
    </message>
</context>
<context>
    <name>ringside::FigurePage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Show as table</source>
        <translation>Como tabla</translation>
    </message>
</context>
<context>
    <name>ringside::FrameView</name>
    <message>
        <source>The position being replayed</source>
        <translation>La posición en reproducción</translation>
    </message>
    <message>
        <source>Shown only to %1.</source>
        <translation>Visible solo para %1.</translation>
    </message>
    <message>
        <source>The game&apos;s SVG cannot be drawn.</source>
        <translation>No se puede dibujar el SVG del juego.</translation>
    </message>
</context>
<context>
    <name>ringside::FunctionsDialog</name>
    <message>
        <source>Bots in One File</source>
        <translation>Bots en un solo archivo</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>A&amp;ll</source>
        <translation>&amp;Todas</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
    <message>
        <source>Use the &amp;competition&apos;s rules: 1,000 rounds, and a draw if the scores are within 50</source>
        <translation>Jugar con las &amp;reglas de la competición: 1000 rondas, y empate hasta 50 de diferencia</translation>
    </message>
    <message>
        <source>Choose the functions in %1 to add as bots. Those that look like bots are already selected.</source>
        <translation>Estas funciones de %1 podrían jugar. Las que parecen bots están marcadas.</translation>
    </message>
</context>
<context>
    <name>ringside::GamePage</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Your game in Python…</source>
        <translation>Su juego en Python…</translation>
    </message>
    <message>
        <source>One Python file has the rules, and calls the students&apos; functions or classes.</source>
        <translation>Un archivo de Python contiene las reglas y llama a las funciones o clases de los estudiantes.</translation>
    </message>
    <message>
        <source>Choose what the tournament is for, and the game that the bots play.</source>
        <translation>Elija para qué es el torneo y a qué juegan los bots.</translation>
    </message>
    <message>
        <source>&amp;This tournament is for:</source>
        <translation>Este &amp;torneo es para:</translation>
    </message>
</context>
<context>
    <name>ringside::GradeHistogram</name>
    <message>
        <source>Distribution of the grades</source>
        <translation>Distribución de las notas</translation>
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
        <translation>Elija la columna de la tarea</translation>
    </message>
    <message>
        <source>&amp;Gradebook:</source>
        <translation>&amp;Libro de notas:</translation>
    </message>
    <message>
        <source>C&amp;olumn:</source>
        <translation>C&amp;olumna:</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>&amp;Guardar como:</translation>
    </message>
    <message>
        <source>Export to Gradebook</source>
        <translation>Exportar al libro de notas</translation>
    </message>
    <message>
        <source>Matching report</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Download the gradebook from your LMS (such as Canvas or Moodle), and choose it above. Ringside saves a copy with one column filled in.</source>
        <translation>Descargue el libro de notas de su plataforma educativa (como Canvas o Moodle) y elíjalo arriba. Ringside guarda una copia con una columna rellenada.</translation>
    </message>
    <message>
        <source>&amp;Replace Copy</source>
        <translation>&amp;Reemplazar la copia</translation>
    </message>
    <message>
        <source>Sa&amp;ve Copy</source>
        <translation>&amp;Escribir la copia</translation>
    </message>
    <message>
        <source>Saved, and ready to upload: %1</source>
        <translation>Escrito y listo para subir: %1</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv *.xlsx *.xls *.tsv *.txt);;All files (*)</source>
        <translation>Libros de calificaciones (*.csv *.xlsx *.xls *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The grade that earns all the column&apos;s points. If empty, the rubric decides.</source>
        <translation>La nota que obtiene todos los puntos de la columna. Si está vacía, decide la rúbrica.</translation>
    </message>
    <message>
        <source>&amp;Full marks:</source>
        <translation>&amp;Nota completa:</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Nota completa</translation>
    </message>
</context>
<context>
    <name>ringside::GradesPanel</name>
    <message>
        <source>Grades</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Regrade…</source>
        <translation>Recalificar…</translation>
    </message>
    <message>
        <source>Select a student to read the whole reason, or to regrade.</source>
        <translation>Seleccione un estudiante para leer el motivo completo o para recalificarlo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Originally %1: %2</source>
        <translation>Originalmente %1: %2</translation>
    </message>
    <message>
        <source>Choose a Folder for the Feedback Pages</source>
        <translation>Elegir una carpeta para las páginas de comentarios</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) written to %1.</source>
        <translation>
            <numerusform>%Ln página escrita en %1.</numerusform>
            <numerusform>%Ln páginas escritas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export to Gradebook…</source>
        <translation>Exportar al libro de notas…</translation>
    </message>
    <message>
        <source>Export Feedback…</source>
        <translation>Exportar comentarios…</translation>
    </message>
    <message>
        <source>Edit Rubric…</source>
        <translation>Rúbrica…</translation>
    </message>
    <message>
        <source>Changes the selected student&apos;s grade after an appeal or a late fix. Not available while the tournament is running.</source>
        <translation>Cambia la nota del estudiante seleccionado tras una reclamación o una corrección tardía. No disponible mientras se ejecuta el torneo.</translation>
    </message>
    <message>
        <source>Import Groups…</source>
        <translation>Importar grupos…</translation>
    </message>
    <message>
        <source>Gives each group&apos;s grade to all its members. Choose a CSV file with a row for each student and a &quot;Group&quot; column.</source>
        <translation>Da la nota de cada grupo a todos sus miembros. Elija un archivo CSV con una fila por estudiante y una columna «Grupo».</translation>
    </message>
    <message>
        <source>The grades appear once the bots have been tested.</source>
        <translation>Las notas aparecen cuando se han probado los bots.</translation>
    </message>
    <message>
        <source>These grades are not final until the rounds that affect them have been played.</source>
        <translation>Estas notas no son definitivas hasta que se jueguen las rondas que las afectan.</translation>
    </message>
    <message>
        <source>Choose the Group Roster</source>
        <translation>Elegir la lista de grupos</translation>
    </message>
    <message>
        <source>Opponents are shown by alias, as set in the View menu.</source>
        <translation>Los rivales figuran con su alias, según lo indicado en el menú Ver.</translation>
    </message>
    <message>
        <source>Opponents are shown by their bots&apos; names. You can turn on aliases in the View menu.</source>
        <translation>Los rivales figuran con el nombre de su bot. El menú Ver ofrece alias.</translation>
    </message>
    <message>
        <source>Play More for Close Grades…</source>
        <translation>Más partidas para las notas ajustadas…</translation>
    </message>
    <message>
        <source>Close Grades</source>
        <translation>Notas ajustadas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) could be due to luck.</source>
        <translation>
            <numerusform>%Ln nota podría deberse al azar.</numerusform>
            <numerusform>%Ln notas podrían deberse al azar.</numerusform>
        </translation>
    </message>
    <message>
        <source>More matches can raise or lower them, and change no rank.</source>
        <translation>Más partidas pueden subirlas o bajarlas, y no cambian la clasificación.</translation>
    </message>
    <message>
        <source>Rosters (*.csv *.xlsx *.tsv *.txt);;All files (*)</source>
        <translation>Listas de grupos (*.csv *.xlsx *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Extra matches for each of those students (%L1 in all):</source>
        <translation>Partidas adicionales para cada uno de esos estudiantes (%L1 en total):</translation>
    </message>
    <message>
        <source>Grades that changed: %L1. Grades that are still close: %L2.</source>
        <translation>Notas que han cambiado: %L1. Notas que siguen ajustadas: %L2.</translation>
    </message>
</context>
<context>
    <name>ringside::GridPanel</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against the column&apos;s. Columns are numbered like the rows.</source>
        <translation>Cada celda es el porcentaje de los puntos que obtuvo la fila contra la columna. Las columnas se numeran como las filas.</translation>
    </message>
    <message>
        <source>Each bot&apos;s opponent in each round. Ties are broken by Buchholz score: the total points of a bot&apos;s opponents.</source>
        <translation>El rival de cada uno en cada ronda. Los empates a puntos se deciden por Buchholz: los puntos de los rivales.</translation>
    </message>
    <message>
        <source>The first bot plays each of these opponents.</source>
        <translation>El primer bot juega contra cada uno de estos rivales.</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Each bot&apos;s opponent in each round.</source>
        <translation>El rival de cada bot en cada ronda.</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against that baseline.</source>
        <translation>Cada celda muestra el porcentaje de puntos que el bot de la fila logró contra ese bot de referencia.</translation>
    </message>
    <message>
        <source>This stage begins once the one before it has ended.</source>
        <translation>Esta fase empieza cuando termina la anterior.</translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation>Bots de referencia</translation>
    </message>
    <message>
        <source>Extra matches are included, but do not change the order.</source>
        <translation>Se incluyen las partidas adicionales, pero no cambian el orden.</translation>
    </message>
</context>
<context>
    <name>ringside::HighLowPainter</name>
    <message>
        <source>forfeit</source>
        <translation>infracción</translation>
    </message>
    <message>
        <source>out</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.º</translation>
    </message>
    <message>
        <source>High: nobody</source>
        <translation>Alto: nadie</translation>
    </message>
    <message>
        <source>Low: nobody</source>
        <translation>Bajo: nadie</translation>
    </message>
    <message>
        <source>High: %1 wins %2</source>
        <translation>Alto: %1 gana %2</translation>
    </message>
    <message>
        <source>Low: %1 wins %2</source>
        <translation>Bajo: %1 gana %2</translation>
    </message>
    <message>
        <source>Before game 1</source>
        <translation>Antes de la mano 1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras la %1</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Menos de 2 jugadores</translation>
    </message>
    <message>
        <source>plays</source>
        <translation>juega</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>pasa</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>high</source>
        <translation>alto</translation>
    </message>
    <message>
        <source>low</source>
        <translation>bajo</translation>
    </message>
    <message>
        <source>%1
Number %2: %3
Score %4 (%5) %6</source>
        <translation>%1
Número %2: %3
Puntuación %4 (%5) %6</translation>
    </message>
    <message>
        <source>Pot</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>Votes: %1</source>
        <translation>Votos: %1</translation>
    </message>
    <message>
        <source>next number</source>
        <translation>número siguiente</translation>
    </message>
</context>
<context>
    <name>ringside::HighLowPicture</name>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>Run One &amp;Game</source>
        <translation>Avanzar &amp;mano</translation>
    </message>
</context>
<context>
    <name>ringside::IntervalPlot</name>
    <message>
        <source>To see these figures as a table, select &quot;Show as table&quot;.</source>
        <translation>Para ver estas cifras en una tabla, seleccione «Como tabla».</translation>
    </message>
</context>
<context>
    <name>ringside::KitDialog</name>
    <message>
        <source>Kit for Contestants</source>
        <translation>Kit para participantes</translation>
    </message>
    <message>
        <source>A folder with the rules and the game, for practice. It has no rubric, no random seed and no contestant&apos;s bot.</source>
        <translation>Una carpeta con las reglas y el juego, para practicar. No contiene la rúbrica, la semilla ni el bot de ningún participante.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>&amp;Guardar como:</translation>
    </message>
</context>
<context>
    <name>ringside::LadderPanel</name>
    <message>
        <source>Play More Rounds</source>
        <translation>Jugar más rondas</translation>
    </message>
    <message>
        <source>Rounds to add</source>
        <translation>Rondas que añadir</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Retirar…</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
    <message>
        <source>Add or Update Bots</source>
        <translation>Añadir o actualizar bots</translation>
    </message>
    <message>
        <source>Available between rounds. A new bot joins at the bottom, and an existing one is updated to the new version.</source>
        <translation>Disponible entre rondas. Un bot nuevo entra por abajo y uno existente se actualiza a la versión nueva.</translation>
    </message>
    <message>
        <source>Available between rounds. Removes the selected bot from the ladder.</source>
        <translation>Disponible entre rondas. Retira de la escalera el bot seleccionado.</translation>
    </message>
</context>
<context>
    <name>ringside::LadderView</name>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>The standings show the same figures as a table.</source>
        <translation>La clasificación contiene las mismas cifras en una tabla.</translation>
    </message>
    <message>
        <source>Too few bots can play. The Bots tab shows why.</source>
        <translation>Muy pocos bots pueden jugar. La pestaña Bots muestra por qué.</translation>
    </message>
    <message>
        <source>The ladder appears once the bots are built.</source>
        <translation>La escalera aparece cuando los bots están compilados.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Efectividad</translation>
    </message>
    <message>
        <source>Won ÷ expected</source>
        <translation>Ganadas ÷ esperadas</translation>
    </message>
</context>
<context>
    <name>ringside::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;System Default</source>
        <translation>El del &amp;sistema</translation>
    </message>
</context>
<context>
    <name>ringside::MainWindow</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New Tournament…</source>
        <translation>&amp;Nuevo torneo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>New &amp;Bot…</source>
        <translation>Nuevo &amp;bot…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Tournament</source>
        <translation>&amp;Torneo</translation>
    </message>
    <message>
        <source>Replace the Re&amp;feree…</source>
        <translation>Reemplazar el ár&amp;bitro…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;About Ringside</source>
        <translation>&amp;Acerca de Ringside</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>Open a Tournament</source>
        <translation>Abrir un torneo</translation>
    </message>
    <message>
        <source>Ringside tournaments (*.ringside);;All files (*)</source>
        <translation>Torneos de Ringside (*.ringside);;Todos los archivos (*)</translation>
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
        <translation>Nuevo torneo con los &amp;mismos bots…</translation>
    </message>
    <message>
        <source>Run Op&amp;tions…</source>
        <translation>&amp;Opciones de ejecución…</translation>
    </message>
    <message>
        <source>&amp;Verify Results…</source>
        <translation>&amp;Verificar resultados…</translation>
    </message>
    <message>
        <source>Practice Match &amp;with These Rules…</source>
        <translation>Partida de prá&amp;ctica con estas reglas…</translation>
    </message>
    <message>
        <source>Use &amp;Aliases When Presenting and Exporting</source>
        <translation>&amp;Alias al presentar y exportar</translation>
    </message>
    <message>
        <source>Replace the &amp;Game…</source>
        <translation>Sustituir el &amp;juego…</translation>
    </message>
    <message>
        <source>New &amp;Game…</source>
        <translation>Nuevo &amp;juego…</translation>
    </message>
    <message>
        <source>&amp;Environment…</source>
        <translation>&amp;Entorno…</translation>
    </message>
    <message>
        <source>Play Against the &amp;Leader…</source>
        <translation>Jugar contra el &amp;líder…</translation>
    </message>
    <message>
        <source>Matches Waiting for a &amp;Decision…</source>
        <translation>Partidas pendientes de una &amp;decisión…</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Ringside tournaments (*.ringside)</source>
        <translation>Torneos de Ringside (*.ringside)</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>Copia guardada como %1</translation>
    </message>
    <message>
        <source>Save a Cop&amp;y…</source>
        <translation>Guardar una co&amp;pia…</translation>
    </message>
    <message>
        <source>&amp;Grades</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>Export a &amp;Kit for Contestants…</source>
        <translation>Exportar un &amp;kit para participantes…</translation>
    </message>
    <message>
        <source>Play This Match with a Mended &amp;Bot…</source>
        <translation>Jugar esta partida con un &amp;bot corregido…</translation>
    </message>
</context>
<context>
    <name>ringside::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Search (press Enter)</source>
        <translation>Busque y pulse Intro</translation>
    </message>
</context>
<context>
    <name>ringside::MatchMenu</name>
    <message>
        <source>%1 wins</source>
        <translation>gana %1</translation>
    </message>
    <message>
        <source>no winner</source>
        <translation>sin ganador</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
    <message>
        <source>All %1 are in the Matches tab</source>
        <translation>Las %1 están en la pestaña Partidas</translation>
    </message>
</context>
<context>
    <name>ringside::MatchPanel</name>
    <message>
        <source>Back to the &amp;Live Match</source>
        <translation>Volver al &amp;directo</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>There are no moves to show.</source>
        <translation>No hay jugadas que mostrar.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
    <message>
        <source>No match has been played yet.</source>
        <translation>Aún no se ha jugado ninguna partida.</translation>
    </message>
    <message>
        <source>Select a match to replay it.</source>
        <translation>Seleccione una partida para reproducirla.</translation>
    </message>
    <message>
        <source>Press Run to begin.</source>
        <translation>Pulse Ejecutar para empezar.</translation>
    </message>
    <message>
        <source>Live: match %1</source>
        <translation>En directo: partida %1</translation>
    </message>
    <message>
        <source>The bots printed nothing.</source>
        <translation>Los bots no imprimieron nada.</translation>
    </message>
    <message>
        <source>Match log</source>
        <translation>Registro de la partida</translation>
    </message>
    <message>
        <source>Bot output</source>
        <translation>Salida de los bots</translation>
    </message>
    <message>
        <source>Playthrough %1 of %2</source>
        <translation>Encuentro %1 de %2</translation>
    </message>
    <message>
        <source>Bot output is shown when the match ends.</source>
        <translation>Lo que imprimen los bots se muestra al terminar la partida.</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Este turno</translation>
    </message>
    <message>
        <source>Nothing was printed in this turn, and no move took as long as 1 ms.</source>
        <translation>En este turno no se imprimió nada y ninguna jugada llegó a tardar 1 ms.</translation>
    </message>
    <message>
        <source>Live. The others&apos; secrets are hidden from you.</source>
        <translation>En directo. No ve los secretos de los demás.</translation>
    </message>
    <message>
        <source>All output (none)</source>
        <translation>Salida (ninguna)</translation>
    </message>
    <message>
        <source>All output</source>
        <translation>Salida</translation>
    </message>
</context>
<context>
    <name>ringside::MatchShow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
</context>
<context>
    <name>ringside::MendedMatchDialog</name>
    <message>
        <source>Match %1 with a Mended Bot</source>
        <translation>Partida %1 con un bot corregido</translation>
    </message>
    <message>
        <source>The mended bot meets the same opponents with the same deal, and again whenever you save it. The tournament does not change.</source>
        <translation>El bot corregido se enfrenta a los mismos rivales con el mismo reparto, y de nuevo cada vez que lo guarde. El torneo no cambia.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;In place of:</source>
        <translation>En &amp;lugar de:</translation>
    </message>
    <message>
        <source>&amp;Mended bot:</source>
        <translation>Bot &amp;corregido:</translation>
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
        <translation>Acerca de Ringside</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;A tournament manager for game-playing programs.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;Un gestor de torneos para programas que juegan.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Without the sandbox, bots have full access to your files and network.</source>
        <translation>Sin el entorno aislado, los bots tienen acceso total a sus archivos y a la red.</translation>
    </message>
    <message>
        <source>Run &amp;Without Sandbox</source>
        <translation>Ejecutar &amp;sin aislar</translation>
    </message>
</context>
<context>
    <name>ringside::NewBotDialog</name>
    <message>
        <source>New Bot</source>
        <translation>Nuevo bot</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>C&amp;rear</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Juego:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Lenguaje:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>Car&amp;peta:</translation>
    </message>
    <message>
        <source>The bot is named after this folder.</source>
        <translation>El bot toma el nombre de la carpeta.</translation>
    </message>
    <message>
        <source>Created: %1
The bot is ready to play. Change it in your editor, and try it with File &gt; Practice Match.</source>
        <translation>Creado: %1
El bot está listo para jugar. Modifíquelo en su editor y pruébelo con Archivo &gt; Partida de práctica.</translation>
    </message>
</context>
<context>
    <name>ringside::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nuevo juego</translation>
    </message>
    <message>
        <source>Creates tic-tac-toe in Python, with a baseline and a starter bot. Change it into your own game.</source>
        <translation>Crea un tres en raya en Python, con un bot de referencia y uno de plantilla. Conviértalo en su propio juego.</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>C&amp;rear</translation>
    </message>
    <message>
        <source>&amp;Try It…</source>
        <translation>&amp;Probarlo…</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>Car&amp;peta:</translation>
    </message>
    <message>
        <source>Created: %1
The game is ready to play. Change it in your editor; the manual explains how.</source>
        <translation>Creado: %1
El juego está listo. Modifíquelo en su editor; el manual explica cómo.</translation>
    </message>
</context>
<context>
    <name>ringside::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>ringside::PictureFile</name>
    <message>
        <source>Current Replay Position</source>
        <translation>El turno en reproducción</translation>
    </message>
    <message>
        <source>There is not enough memory for a PNG. Save the image as SVG or PDF.</source>
        <translation>No hay memoria suficiente para un PNG. Guarde la imagen como SVG o PDF.</translation>
    </message>
    <message>
        <source>The file name must end with .svg, .png or .pdf.</source>
        <translation>El nombre de una imagen debe terminar en .svg, .png o .pdf.</translation>
    </message>
</context>
<context>
    <name>ringside::PictureMenu</name>
    <message>
        <source>Save &amp;Image</source>
        <translation>&amp;Guardar una imagen</translation>
    </message>
    <message>
        <source>Save Image</source>
        <translation>Guardar una imagen</translation>
    </message>
</context>
<context>
    <name>ringside::PlayerDialog</name>
    <message>
        <source>Why it cannot play</source>
        <translation>Por qué no puede jugar</translation>
    </message>
    <message>
        <source>F&amp;irst:</source>
        <translation>P&amp;rimero:</translation>
    </message>
    <message>
        <source>&amp;Player:</source>
        <translation>&amp;Jugador:</translation>
    </message>
    <message>
        <source>&amp;Second:</source>
        <translation>&amp;Segundo:</translation>
    </message>
    <message>
        <source>&amp;Third:</source>
        <translation>&amp;Tercero:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>A &amp;voting bot made of three bots</source>
        <translation>Un bot de &amp;votación formado por tres bots</translation>
    </message>
    <message>
        <source>Add a Voting Bot</source>
        <translation>Añadir un bot de votación</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>All three bots are asked for every move, and the majority choice is played. If all three disagree, the first one decides.</source>
        <translation>Se pide cada jugada a los tres bots y se juega la de la mayoría. Si los tres discrepan, decide el primero.</translation>
    </message>
    <message>
        <source>The player joins at the next game, for the rest of this match. Choose &quot;human&quot; to play yourself.</source>
        <translation>Se sienta en la próxima mano, para el resto de esta partida. Elija «human» para jugar usted.</translation>
    </message>
</context>
<context>
    <name>ringside::PointsBoard</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeDialog</name>
    <message>
        <source>Seat &amp;%1:</source>
        <translation>Asiento &amp;%1:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Practice Match: %1</source>
        <translation>Partida de práctica: %1</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>Una nueva cada vez</translation>
    </message>
    <message>
        <source>Player&amp;s:</source>
        <translation>Jug&amp;adores:</translation>
    </message>
    <message>
        <source>Random s&amp;eed:</source>
        <translation>&amp;Semilla:</translation>
    </message>
    <message>
        <source>The random seed must be a whole number from 0 to %1.</source>
        <translation>La semilla debe ser un número entero entre 0 y %1.</translation>
    </message>
    <message>
        <source>Random seed: %1.</source>
        <translation>Semilla %1.</translation>
    </message>
    <message>
        <source>Find the line where C or C++ &amp;crashes</source>
        <translation>Buscar la línea donde &amp;falla C o C++</translation>
    </message>
    <message>
        <source>Play &amp;again when a bot is saved</source>
        <translation>Volver a jugar al &amp;guardar un bot</translation>
    </message>
    <message>
        <source>Builds with sanitizers, which makes the bot slower.</source>
        <translation>Compila con sanitizadores, lo que hace el bot más lento.</translation>
    </message>
    <message>
        <source>With the same deal, so that you see what your change has done.</source>
        <translation>Con el mismo reparto, para que vea el efecto de su cambio.</translation>
    </message>
    <message>
        <source>Other &amp;Game</source>
        <translation>Otro j&amp;uego</translation>
    </message>
    <message>
        <source>Is My &amp;New Version Better?</source>
        <translation>¿Es mejor mi &amp;nueva versión?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1, as played at %2</source>
        <translation>%1, tal como jugó a las %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Played again with the same deal.</source>
        <translation>Jugada de nuevo con el mismo reparto.</translation>
    </message>
    <message>
        <source>Every move is the same as before.</source>
        <translation>Todas las jugadas son las mismas que antes.</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeMenu</name>
    <message>
        <source>Practice &amp;Match</source>
        <translation>&amp;Partida de práctica</translation>
    </message>
    <message>
        <source>From a &amp;Kit, or Your Own Game…</source>
        <translation>Desde un &amp;kit o con su propio juego…</translation>
    </message>
    <message>
        <source>Choose rules.json or a Python Game</source>
        <translation>Elija rules.json o un juego en Python</translation>
    </message>
    <message>
        <source>Rules and games (*.json *.py);;All files (*)</source>
        <translation>Reglas y juegos (*.json *.py);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeStage</name>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Choose the bots and press Play. The match is not saved.</source>
        <translation>Elija los bots y pulse Jugar. No se guarda nada.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
</context>
<context>
    <name>ringside::Presentation</name>
    <message>
        <source>Aliases (A)</source>
        <translation>Alias (A)</translation>
    </message>
    <message>
        <source>One match (S)</source>
        <translation>Una partida (S)</translation>
    </message>
    <message>
        <source>%1 at a time (S)</source>
        <translation>%1 entera (S)</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>%1: %2 beats %3</source>
        <translation>%1: %2 vence a %3</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: gana %2</translation>
    </message>
    <message>
        <source>%1: nobody wins</source>
        <translation>%1: nadie gana</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No winner yet</source>
        <translation>Aún no hay ganador</translation>
    </message>
    <message>
        <source>What the Space key reveals</source>
        <translation>Lo que muestra Espacio</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>partida %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>gana %1</translation>
    </message>
    <message>
        <source>going on: %1</source>
        <translation>pasan: %1</translation>
    </message>
    <message>
        <source>%1 against %2, %3–%4</source>
        <translation>%1 contra %2, %3–%4</translation>
    </message>
    <message>
        <source>%1 beats %2, %3–%4</source>
        <translation>%1 vence a %2, %3–%4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
    <message>
        <source>No match has been shown yet</source>
        <translation>Aún no se ha mostrado ninguna partida</translation>
    </message>
    <message>
        <source>%1: after %2</source>
        <translation>%1: tras %2</translation>
    </message>
    <message>
        <source>Space: skip to the end, then go on    P: pause    Arrows: step    + and −: speed    Backspace: back</source>
        <translation>Espacio: ir al final y seguir    P: pausa    Flechas: paso    + y −: velocidad    Retroceso: atrás</translation>
    </message>
    <message>
        <source>Space: next result    Enter: watch the next match    M: watch an earlier one    Backspace: back    Home, End: first and latest round    Escape: leave</source>
        <translation>Espacio: siguiente resultado    Intro: ver la siguiente partida    M: ver una anterior    Retroceso: atrás    Inicio, Fin: primera y última ronda    Esc: salir</translation>
    </message>
    <message>
        <source>It is a person&apos;s move. Press Escape to make it.</source>
        <translation>Le toca a una persona. Pulse Esc para hacer la jugada.</translation>
    </message>
    <message>
        <source>Tied for first place</source>
        <translation>Empate en el primer puesto</translation>
    </message>
</context>
<context>
    <name>ringside::PromptBar</name>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>Esperando a los demás.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Leave the Match</source>
        <translation>Abandonar la partida</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>For a lecture: also shows what a bot in your seat would not see.</source>
        <translation>Para una clase: muestra también lo que un bot en su asiento no vería.</translation>
    </message>
    <message>
        <source>You forfeit this match. At a larger table, the others play on.</source>
        <translation>Pierde esta partida. En una mesa más grande, los demás siguen jugando.</translation>
    </message>
</context>
<context>
    <name>ringside::PythonGamePage</name>
    <message>
        <source>Python files (*.py)</source>
        <translation>Archivos de Python (*.py)</translation>
    </message>
    <message>
        <source>Python game</source>
        <translation>Juego en Python</translation>
    </message>
    <message>
        <source>The game&apos;s rules, or why it does not work</source>
        <translation>Las reglas del juego, o por qué no funciona</translation>
    </message>
    <message>
        <source>To start from a working game, use File &gt; New Game.</source>
        <translation>Para partir de un juego que funciona, use Archivo &gt; Nuevo juego.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>Game &amp;file:</source>
        <translation>&amp;Archivo del juego:</translation>
    </message>
    <message>
        <source>The test match failed.</source>
        <translation>La partida de prueba falló.</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>No se pudo cargar el juego.</translation>
    </message>
    <message>
        <source>This game comes with Ringside. It is written in Python, as your own can be.</source>
        <translation>Este juego viene con Ringside. Está escrito en Python, como puede estarlo el suyo.</translation>
    </message>
    <message>
        <source>Choose or drop your game&apos;s .py file, or its folder. Ringside tries it in a sandbox.</source>
        <translation>Elija o arrastre el archivo .py de su juego, o su carpeta. Ringside lo prueba en un entorno aislado.</translation>
    </message>
    <message>
        <source>Bots per match: %1
Built-in bots: %2</source>
        <translation>Bots por partida: %1
Bots integrados: %2</translation>
    </message>
    <message>
        <source>With no built-in bots, there is no test match. Add bots on the next page.</source>
        <translation>Sin bots integrados no hay partida de prueba. Añada bots en la página siguiente.</translation>
    </message>
    <message>
        <source>Playing a test match…</source>
        <translation>Jugando una partida de prueba…</translation>
    </message>
    <message>
        <source>Test match: %1</source>
        <translation>Partida de prueba: %1</translation>
    </message>
</context>
<context>
    <name>ringside::RecordDialog</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Select a row to read all of it.</source>
        <translation>Seleccione una fila para leerla entera.</translation>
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
        <translation>Reemplazar el árbitro</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>The referee&apos;s files are loaded again. Matches already played keep their results.</source>
        <translation>Sus archivos se leen de nuevo. Las partidas ya jugadas se mantienen.</translation>
    </message>
</context>
<context>
    <name>ringside::RefereeForm</name>
    <message>
        <source>Referee options</source>
        <translation>Opciones del árbitro</translation>
    </message>
    <message>
        <source>Referee f&amp;older:</source>
        <translation>Car&amp;peta del árbitro:</translation>
    </message>
</context>
<context>
    <name>ringside::RefereePage</name>
    <message>
        <source>Referee</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>Choose the referee&apos;s folder, and enter the command that starts it, such as &quot;java -jar referee.jar -p1 {p1} -p2 {p2}&quot;, or &quot;python3 referee.py&quot; with the relay protocol. The manual explains how to write a referee.</source>
        <translation>Elija su carpeta e indique la orden que lo inicia allí: «java -jar referee.jar -p1 {p1} -p2 {p2}», o «python3 referee.py» con el protocolo relay. El manual explica cómo escribir uno.</translation>
    </message>
    <message>
        <source>Play a &amp;Test Match…</source>
        <translation>&amp;Jugar una partida de prueba…</translation>
    </message>
</context>
<context>
    <name>ringside::RefereePicture</name>
    <message>
        <source>The line being replayed</source>
        <translation>La línea en reproducción</translation>
    </message>
</context>
<context>
    <name>ringside::RegradeDialog</name>
    <message>
        <source>Regrade</source>
        <translation>Recalificar</translation>
    </message>
    <message>
        <source>&amp;Regrade</source>
        <translation>&amp;Recalificar</translation>
    </message>
    <message>
        <source>A replacement &amp;bot:</source>
        <translation>Un &amp;bot de reemplazo:</translation>
    </message>
    <message>
        <source>Or a new &amp;grade:</source>
        <translation>O una &amp;nota nueva:</translation>
    </message>
    <message>
        <source>Re&amp;ason:</source>
        <translation>&amp;Motivo:</translation>
    </message>
    <message>
        <source>The new grade</source>
        <translation>La nota nueva</translation>
    </message>
    <message>
        <source>%1 has no grade</source>
        <translation>%1 no tiene nota</translation>
    </message>
    <message>
        <source>Current grade for %1: %2</source>
        <translation>Nota actual de %1: %2</translation>
    </message>
    <message>
        <source>A replacement bot that passes its tests earns the grade for a working bot.</source>
        <translation>Un bot de sustitución que supera sus pruebas obtiene la nota de un bot que funciona.</translation>
    </message>
    <message>
        <source>A replacement bot plays the baselines, and its grade counts if it is higher.</source>
        <translation>Un bot de sustitución juega contra los bots de referencia, y su nota cuenta si es más alta.</translation>
    </message>
    <message>
        <source>Match results and other students&apos; grades do not change.</source>
        <translation>Los resultados y las notas de los demás no cambian.</translation>
    </message>
</context>
<context>
    <name>ringside::ReplaceGameDialog</name>
    <message>
        <source>Replace the Game</source>
        <translation>Sustituir el juego</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <translation>Archivos de Python (*.py)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>The game&apos;s files are loaded again. Matches already played keep their results.</source>
        <translation>Los archivos del juego se cargan de nuevo. Las partidas ya jugadas conservan su resultado.</translation>
    </message>
    <message>
        <source>Game &amp;file:</source>
        <translation>&amp;Archivo del juego:</translation>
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
        <translation>Retroceder un paso</translation>
    </message>
    <message>
        <source>Play or pause the replay</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avanzar un paso</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Posición en la partida</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
</context>
<context>
    <name>ringside::ReportTable</name>
    <message>
        <source>Sorting and filtering</source>
        <translation>Ordenando y filtrando</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filtro: %1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtrar</translation>
    </message>
    <message>
        <source>No rows match the filter.</source>
        <translation>Ninguna fila contiene ese texto.</translation>
    </message>
</context>
<context>
    <name>ringside::ResultGrid</name>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Venció a %1</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>Perdió con %1</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 ganó</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 perdió</translation>
    </message>
    <message>
        <source>%1 against %2: won %3, drawn %4, lost %5</source>
        <translation>%1 contra %2: ganó %3, empató %4, perdió %5</translation>
    </message>
    <message>
        <source>Forfeited to %1</source>
        <translation>Infracción ante %1</translation>
    </message>
    <message>
        <source>Drew with %1</source>
        <translation>Empató con %1</translation>
    </message>
    <message>
        <source>Share of points</source>
        <translation>Su proporción</translation>
    </message>
    <message>
        <source>Elo lead</source>
        <translation>Su ventaja en Elo</translation>
    </message>
</context>
<context>
    <name>ringside::RpsPicture</name>
    <message>
        <source>The round being replayed</source>
        <translation>La ronda en reproducción</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
</context>
<context>
    <name>ringside::RubricDialog</name>
    <message>
        <source>Grading rubric</source>
        <translation>Rúbrica</translation>
    </message>
    <message>
        <source>Changes do not affect match results</source>
        <translation>Los cambios no afectan a los resultados de las partidas</translation>
    </message>
    <message>
        <source>Students: %1. Average grade: %2. Close grades: %3. Grades that would change: %4.</source>
        <translation>Estudiantes: %1. Nota media: %2. Notas ajustadas: %3. Notas que cambiarían: %4.</translation>
    </message>
</context>
<context>
    <name>ringside::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Saved in the history</source>
        <translation>Se guarda en el historial</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>F&amp;ormato:</translation>
    </message>
    <message>
        <source>Random s&amp;eed:</source>
        <translation>&amp;Semilla:</translation>
    </message>
    <message>
        <source>Re&amp;ason:</source>
        <translation>&amp;Motivo:</translation>
    </message>
    <message>
        <source>If a change would void the matches that have been played, you are asked first.</source>
        <translation>Si un cambio anulara las partidas jugadas, se le preguntará antes.</translation>
    </message>
    <message>
        <source>The random seed must be a whole number from 0 to %1.</source>
        <translation>La semilla debe ser un número entero entre 0 y %1.</translation>
    </message>
    <message>
        <source>Stop the tournament to change its rules.</source>
        <translation>Detenga el torneo para cambiar sus reglas.</translation>
    </message>
    <message>
        <source>Nothing has been played yet, so you can change anything.</source>
        <translation>Aún no se ha jugado nada, así que puede cambiarlo todo.</translation>
    </message>
    <message>
        <source>Changes apply from the next round. Earlier rounds keep their results.</source>
        <translation>Los cambios se aplican desde la próxima ronda. Las anteriores conservan sus resultados.</translation>
    </message>
</context>
<context>
    <name>ringside::RulesPage</name>
    <message>
        <source>Format and rules</source>
        <translation>Formato y reglas</translation>
    </message>
    <message>
        <source>The defaults are the usual rules of this game.</source>
        <translation>Los valores predeterminados son las reglas habituales de este juego.</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>F&amp;ormato:</translation>
    </message>
    <message>
        <source>&amp;Load Rules</source>
        <translation>Cargar &amp;reglas</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>Desde un &amp;archivo…</translation>
    </message>
    <message>
        <source>Load Rules</source>
        <translation>Cargar reglas</translation>
    </message>
    <message>
        <source>Rules (*.json);;All files (*)</source>
        <translation>Reglas (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>%1 contains rules for %2, not %3.</source>
        <translation>%1 contiene reglas de %2, no de %3.</translation>
    </message>
    <message>
        <source>These rules give the bot&apos;s file name as %1. To use it, go back and enter it on the Bots page.</source>
        <translation>Estas reglas indican %1 como nombre de archivo del bot. Para usarlo, vuelva atrás y escríbalo en la página Bots.</translation>
    </message>
</context>
<context>
    <name>ringside::RulingBar</name>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message numerus="yes">
        <source>Use for All %Ln Student(s)</source>
        <translation>
            <numerusform>Usar para %Ln estudiante</numerusform>
            <numerusform>Usar para los %Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade This Bot</source>
        <translation>Calificar este</translation>
    </message>
    <message>
        <source>Allow to Play</source>
        <translation>Admitir</translation>
    </message>
    <message>
        <source>The bot plays. If it failed its tests, it is still graded as failed.</source>
        <translation>El bot juega. Si no superó las pruebas, se sigue calificando como suspenso.</translation>
    </message>
    <message>
        <source>Mark as Passed</source>
        <translation>Marcar como aprobado</translation>
    </message>
    <message>
        <source>The bot plays, and is graded as if it had passed its tests.</source>
        <translation>El bot juega y se califica como si hubiera superado las pruebas.</translation>
    </message>
    <message>
        <source>The bot does not play, and gets the grade for submitting.</source>
        <translation>No juega, y se califica por haber entregado.</translation>
    </message>
    <message>
        <source>Undo Decision</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Removes your decision, so that the test results apply again.</source>
        <translation>Anula su decisión, de modo que vuelven a valer los resultados de las pruebas.</translation>
    </message>
    <message>
        <source>This student has several bots. Only one is graded.</source>
        <translation>Este estudiante tiene varios bots, y se califica uno.</translation>
    </message>
    <message>
        <source>A guest plays, but is not graded.</source>
        <translation>Un invitado juega y no recibe nota.</translation>
    </message>
    <message>
        <source>The attempt and bot to grade</source>
        <translation>El intento y el bot que se califican</translation>
    </message>
    <message>
        <source>Grades the file with this name for every student whose bots have the same file names.</source>
        <translation>Califica el archivo con este nombre para todos los estudiantes cuyos bots tienen los mismos nombres de archivo.</translation>
    </message>
</context>
<context>
    <name>ringside::RunBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>Prese&amp;ntar</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Run One &amp;Match</source>
        <translation>Avanzar part&amp;ida</translation>
    </message>
    <message>
        <source>Add Play&amp;er…</source>
        <translation>Añadir &amp;jugador…</translation>
    </message>
    <message>
        <source>Tournament speed</source>
        <translation>Velocidad de la ejecución</translation>
    </message>
    <message>
        <source>Slows the tournament down for an audience. It does not affect the results.</source>
        <translation>Ralentiza la ejecución para el público. Nunca cambia un resultado.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Run One R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
    <message>
        <source>The match ended before %1 could join.</source>
        <translation>La partida terminó antes de que %1 pudiera sentarse.</translation>
    </message>
</context>
<context>
    <name>ringside::RunOptionsDialog</name>
    <message>
        <source>On &amp;this computer</source>
        <translation>En &amp;este equipo</translation>
    </message>
    <message>
        <source>On a &amp;Slurm cluster</source>
        <translation>En un clúster &amp;Slurm</translation>
    </message>
    <message>
        <source>Options for s&amp;batch:</source>
        <translation>Opciones de s&amp;batch:</translation>
    </message>
    <message>
        <source>Run Options</source>
        <translation>Opciones de ejecución</translation>
    </message>
    <message>
        <source>The nodes must be able to reach Ringside and the tournament&apos;s folder at the same paths as this computer. Stop cancels the jobs. If you close Ringside they keep running, and the next Run collects their results.</source>
        <translation>Los nodos deben ver la carpeta del torneo y Ringside en las mismas rutas que aquí. Detener cancela los trabajos. Al cerrar siguen en marcha, y la próxima ejecución recoge sus resultados.</translation>
    </message>
    <message>
        <source>&amp;Matches in parallel:</source>
        <translation>&amp;Partidas a la vez:</translation>
    </message>
    <message>
        <source>T&amp;asks per job array:</source>
        <translation>&amp;Tareas por array:</translation>
    </message>
</context>
<context>
    <name>ringside::RunStatus</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%v of %m built</source>
        <translation>%v de %m compilados</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Deteniendo</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>partida %1</translation>
    </message>
    <message>
        <source>on Slurm (tasks: %1 running, %2 waiting)</source>
        <translation>en Slurm (tareas: %1 en ejecución, %2 en espera)</translation>
    </message>
    <message>
        <source>Playing %1</source>
        <translation>Jugando la %1</translation>
    </message>
    <message>
        <source>Paused in %1</source>
        <translation>En pausa en la %1</translation>
    </message>
    <message>
        <source>Ready. Press Run.</source>
        <translation>Listo. Pulse Ejecutar.</translation>
    </message>
    <message>
        <source>After %1, %2 leads.</source>
        <translation>Tras la %1, lidera %2.</translation>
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
        <translation>Partidas: %v de %m</translation>
    </message>
    <message>
        <source>(reason for waiting: %1)</source>
        <translation>(motivo de la espera: %1)</translation>
    </message>
    <message>
        <source>Building and testing bots</source>
        <translation>Compilando y probando los bots</translation>
    </message>
    <message>
        <source>Applying the change</source>
        <translation>Aplicando el cambio</translation>
    </message>
    <message>
        <source>The bots are not built yet. Press Run.</source>
        <translation>Los bots aún no están compilados. Pulse Ejecutar.</translation>
    </message>
    <message>
        <source>(joining next: %1)</source>
        <translation>(próximos en sentarse: %1)</translation>
    </message>
    <message>
        <source>Played up to %1. Press Run to continue.</source>
        <translation>Jugado hasta la %1. Ejecutar continúa desde aquí.</translation>
    </message>
    <message>
        <source>Too few bots can play.</source>
        <translation>Muy pocos bots pueden jugar.</translation>
    </message>
    <message>
        <source>Finished. Random seed: %1.</source>
        <translation>Terminado. Semilla %1.</translation>
    </message>
    <message>
        <source>After %1, no bot has played enough matches to qualify.</source>
        <translation>Tras la %1, nadie ha jugado lo suficiente para ganar.</translation>
    </message>
    <message>
        <source>Finished, with a tie for first place. Random seed: %1.</source>
        <translation>Terminado, con empate en el primer puesto. Semilla %1.</translation>
    </message>
    <message>
        <source>Finished: %1 wins. Random seed: %2.</source>
        <translation>Terminado: gana %1. Semilla %2.</translation>
    </message>
    <message>
        <source>, %1 matches per second, about %2 left</source>
        <translation>, %1 partidas por segundo, faltan aprox. %2</translation>
    </message>
    <message>
        <source>Slow Bots…</source>
        <translation>Bots lentos…</translation>
    </message>
    <message>
        <source>Slow Bots</source>
        <translation>Bots lentos</translation>
    </message>
    <message>
        <source>The game has failed. See Tournament &gt; Matches Waiting for a Decision.</source>
        <translation>El juego ha fallado. Consulte Torneo &gt; Partidas pendientes de una decisión.</translation>
    </message>
</context>
<context>
    <name>ringside::ScoreChart</name>
    <message>
        <source>Scores over the match</source>
        <translation>Puntuaciones a lo largo de la partida</translation>
    </message>
</context>
<context>
    <name>ringside::SevensPicture</name>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>infracción</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>pasa</translation>
    </message>
    <message>
        <source>Run One T&amp;urn</source>
        <translation>Avanzar &amp;turno</translation>
    </message>
</context>
<context>
    <name>ringside::StandingsPanel</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Semester</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>All semesters</source>
        <translation>Todos los periodos</translation>
    </message>
    <message>
        <source>The standings appear once the bots have been tested.</source>
        <translation>La clasificación aparece cuando se han probado los bots.</translation>
    </message>
    <message>
        <source>Semester champions: %1</source>
        <translation>Ganaron su periodo: %1</translation>
    </message>
</context>
<context>
    <name>ringside::StartPage</name>
    <message>
        <source>Recent tournaments</source>
        <translation>Torneos recientes</translation>
    </message>
    <message>
        <source>Ringside</source>
        <translation>Ringside</translation>
    </message>
    <message>
        <source>Tournaments for game-playing programs. Drop a folder of bots here to start one.</source>
        <translation>Torneos para programas que juegan. Suelte aquí una carpeta de bots para iniciar uno.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Your tournaments will be listed here.</source>
        <translation>Sus torneos aparecerán aquí.</translation>
    </message>
    <message>
        <source>Writing a bot</source>
        <translation>Escribir un bot</translation>
    </message>
    <message>
        <source>New bot</source>
        <translation>Nuevo bot</translation>
    </message>
    <message>
        <source>See what your bot does, and why it crashes.</source>
        <translation>Vea qué hace su bot y por qué falla.</translation>
    </message>
    <message>
        <source>Practice match</source>
        <translation>Partida de práctica</translation>
    </message>
    <message>
        <source>Continue a tournament, or view its results.</source>
        <translation>Continúe un torneo o consulte sus resultados.</translation>
    </message>
    <message>
        <source>Create a working starter bot, in any of eight languages.</source>
        <translation>Cree un bot de plantilla que funciona, en cualquiera de ocho lenguajes.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuevo juego</translation>
    </message>
    <message>
        <source>Write your own game in Python, starting from tic-tac-toe.</source>
        <translation>Escriba su propio juego en Python a partir del tres en raya.</translation>
    </message>
    <message>
        <source>Examples, and your own game</source>
        <translation>Ejemplos, y su propio juego</translation>
    </message>
    <message>
        <source>From a folder of bots, or a download from Canvas, Moodle or another LMS.</source>
        <translation>A partir de una carpeta de bots, o de una descarga de Canvas, Moodle u otro LMS.</translation>
    </message>
</context>
<context>
    <name>ringside::SummaryPage</name>
    <message>
        <source>Ringside tournaments (*.ringside)</source>
        <translation>Torneos de Ringside (*.ringside)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>Arc&amp;hivo:</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>The file contains the bots and every move. Results are saved automatically.</source>
        <translation>El archivo contiene los bots y todas las jugadas. Los resultados se guardan a medida que llegan.</translation>
    </message>
    <message>
        <source>Random &amp;seed:</source>
        <translation>Se&amp;milla:</translation>
    </message>
    <message>
        <source>The seed determines all random choices. The same seed gives the same results.</source>
        <translation>La semilla decide todo el azar. La misma semilla vuelve a dar el mismo torneo.</translation>
    </message>
    <message>
        <source>Game: %1
Format: %2
Bots playing: %3
Matches: %4</source>
        <translation>Juego: %1
Formato: %2
Bots que juegan: %3
Partidas: %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) ignored. The Bots page shows why.</source>
        <translation>
            <numerusform>%Ln archivo ignorado. La página Bots muestra por qué.</numerusform>
            <numerusform>%Ln archivos ignorados. La página Bots muestra por qué.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s) to review before the tournament starts.</source>
        <translation>
            <numerusform>%Ln advertencia que revisar antes de iniciar el torneo.</numerusform>
            <numerusform>%Ln advertencias que revisar antes de iniciar el torneo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Average matches per bot: %1. With so few, luck decides much of the ranking, and another seed may give a different winner.</source>
        <translation>Media de partidas por bot: %1. Con tan pocas, la suerte decide buena parte de la clasificación, y otra semilla puede dar otro ganador.</translation>
    </message>
    <message>
        <source>The random seed must be a whole number from 0 to %1.</source>
        <translation>La semilla debe ser un número entero entre 0 y %1.</translation>
    </message>
    <message>
        <source>Enter a name for the file.</source>
        <translation>Dé un nombre al archivo.</translation>
    </message>
</context>
<context>
    <name>ringside::SupportButton</name>
    <message>
        <source>The course&apos;s own files, such as modules or a main. They replace a student&apos;s files of the same names.</source>
        <translation>Los archivos del curso, como módulos o un main. Sustituyen a los del estudiante que tengan el mismo nombre.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>Elegir una &amp;carpeta…</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
    <message>
        <source>Files for Every Bot</source>
        <translation>Archivos para todos los bots</translation>
    </message>
    <message>
        <source>Files for Every Bot (%1)</source>
        <translation>Archivos para todos los bots (%1)</translation>
    </message>
</context>
<context>
    <name>ringside::Text</name>
    <message>
        <source>answered &quot;%1&quot;</source>
        <translation>respondió «%1»</translation>
    </message>
    <message>
        <source>[after its last move: %1]</source>
        <translation>[tras su última jugada: %1]</translation>
    </message>
    <message>
        <source>answered &quot;start&quot; with &quot;%1&quot;</source>
        <translation>respondió a «start» con «%1»</translation>
    </message>
    <message>
        <source>it must say &quot;ready&quot;, and print anything else to standard error</source>
        <translation>debe decir «ready» e imprimir todo lo demás en la salida de error estándar</translation>
    </message>
    <message>
        <source>said &quot;%1&quot; without being asked</source>
        <translation>dijo «%1» sin que se le preguntara</translation>
    </message>
    <message>
        <source>it must answer with one line, and print anything else to standard error</source>
        <translation>debe responder con una sola línea e imprimir todo lo demás en la salida de error estándar</translation>
    </message>
    <message>
        <source>left move.txt empty</source>
        <translation>dejó move.txt vacío</translation>
    </message>
    <message>
        <source>wrote no move.txt</source>
        <translation>no escribió move.txt</translation>
    </message>
    <message>
        <source>is the file closed?</source>
        <translation>¿se cierra el archivo?</translation>
    </message>
    <message>
        <source>its member %1: %2</source>
        <translation>su miembro %1: %2</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 on line %3.</source>
        <translation>%1 no es JSON válido: %2 en la línea %3.</translation>
    </message>
    <message>
        <source>%1 must hold one JSON object, in braces.</source>
        <translation>%1 debe contener un único objeto JSON, entre llaves.</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 necesita un número entero entre %2 y %3, no «%4».</translation>
    </message>
    <message>
        <source>%1=%2 is out of range (%3 to %4). The nearest valid value is %5.</source>
        <translation>%1=%2 está fuera del intervalo (de %3 a %4). El valor válido más cercano es %5.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. %3</source>
        <translation>%1 no puede ser «%2». %3</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. %2</source>
        <translation>Aquí no existe el ajuste «%1». %2</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Intento %1</translation>
    </message>
    <message>
        <source>marked late</source>
        <translation>marcado como tardío</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>Jugada ilegal</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Memoria agotada</translation>
    </message>
    <message>
        <source>Answer too long</source>
        <translation>Respuesta muy larga</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Winners&apos; bracket</source>
        <translation>Cuadro de ganadores</translation>
    </message>
    <message>
        <source>Losers&apos; bracket</source>
        <translation>Cuadro de perdedores</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Infracción</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Sorteo</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exento</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;? The choices are: %2.</source>
        <translation>¿Quiso decir «%1»? Las opciones son: %2.</translation>
    </message>
    <message>
        <source>(reason withheld)</source>
        <translation>(motivo reservado)</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>This tournament has no students.</source>
        <translation>Este torneo no tiene estudiantes.</translation>
    </message>
    <message>
        <source>%1 has a quote on line %2 that is never closed.</source>
        <translation>%1 tiene en la línea %2 unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. %3</source>
        <translation>%1 no tiene ninguna columna «%2». %3</translation>
    </message>
    <message>
        <source>%1, on line %2</source>
        <translation>%1, en la línea %2</translation>
    </message>
    <message>
        <source>Check the scale: the column is out of %1, and the highest grade is %2.</source>
        <translation>Revise la escala: la columna es sobre %1, y la nota más alta es %2.</translation>
    </message>
    <message>
        <source>%1 of %2 grades go into &quot;%3&quot;, matched on &quot;%4&quot;.</source>
        <translation>%1 de %2 notas van a «%3», emparejadas por «%4».</translation>
    </message>
    <message>
        <source>Submitted, but not in the gradebook (%1):</source>
        <translation>Entregaron, pero no están en el libro de notas (%1):</translation>
    </message>
    <message>
        <source>In the gradebook, but did not submit (%1):</source>
        <translation>Están en el libro de notas, pero no entregaron (%1):</translation>
    </message>
    <message>
        <source>, on a coin toss, which is graded as a win.</source>
        <translation>, por sorteo, lo que se califica como victoria.</translation>
    </message>
    <message>
        <source>, on a coin toss.</source>
        <translation>, por sorteo.</translation>
    </message>
    <message>
        <source>, by forfeit.</source>
        <translation>, por infracción.</translation>
    </message>
    <message>
        <source>Submitted only after the deadline.</source>
        <translation>Entregado solo después de la fecha límite.</translation>
    </message>
    <message>
        <source>That student is no longer in this tournament.</source>
        <translation>Ese estudiante ya no está en este torneo.</translation>
    </message>
    <message>
        <source>A regrade needs a replacement bot or a grade.</source>
        <translation>Una recalificación necesita un bot de reemplazo o una nota.</translation>
    </message>
    <message>
        <source>%1 keeps the grade %2.</source>
        <translation>%1 conserva la nota %2.</translation>
    </message>
    <message>
        <source>%1 is not a text file in UTF-8, UTF-16 or a Windows code page.</source>
        <translation>%1 no es un archivo de texto en UTF-8, UTF-16 o una página de códigos de Windows.</translation>
    </message>
    <message>
        <source>exited with status %1</source>
        <translation>terminó con el código %1</translation>
    </message>
    <message>
        <source>It builds, but fails before its first move: %1.</source>
        <translation>Compila, pero falla antes de su primera jugada: %1.</translation>
    </message>
    <message>
        <source>The build did not finish in time.</source>
        <translation>La compilación no terminó a tiempo.</translation>
    </message>
    <message>
        <source>The compiler was stopped: %1.</source>
        <translation>Se detuvo el compilador: %1.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>y más</translation>
    </message>
    <message>
        <source>%1:%2 defines the function %3, which every player shares.</source>
        <translation>%1:%2 define la función %3, que comparten todos los jugadores.</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Imprimió:</translation>
    </message>
    <message>
        <source>The position, as input.txt:</source>
        <translation>La posición, como input.txt:</translation>
    </message>
    <message>
        <source>%1 has no function &quot;%2&quot;.</source>
        <translation>%1 no tiene ninguna función «%2».</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>No existe el archivo o la carpeta %1.</translation>
    </message>
    <message>
        <source>%1 lists no submissions.</source>
        <translation>%1 no enumera ninguna entrega.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2 on line %3.</source>
        <translation>No se puede leer %1: %2 en la línea %3.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MiB.</source>
        <translation>%1, descomprimido, supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>%2 is more than the limit of %1 folders deep.</source>
        <translation>%2 supera el límite de %1 carpetas de profundidad.</translation>
    </message>
    <message>
        <source>%2 is larger than the limit of %1 MiB.</source>
        <translation>%2 supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>%1 is damaged in its archive.</source>
        <translation>%1 está dañado dentro de su archivo comprimido.</translation>
    </message>
    <message>
        <source>no bot</source>
        <translation>sin bot</translation>
    </message>
    <message>
        <source>new_player() must return a player with a play_function and a choose_function.</source>
        <translation>new_player() debe devolver un jugador con una play_function y una choose_function.</translation>
    </message>
    <message>
        <source>%1 is a tournament of %2, not of %3.</source>
        <translation>%1 es un torneo de %2, no de %3.</translation>
    </message>
    <message>
        <source>No class has a method public static void main(String[] args).</source>
        <translation>Ninguna clase tiene un método public static void main(String[] args).</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; must be text in quotes.</source>
        <translation>En bot.json, &quot;%1&quot; debe ser texto entre comillas.</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; must be a list of arguments, such as [&quot;python3&quot;, &quot;bot.py&quot;].</source>
        <translation>En bot.json, &quot;%1&quot; debe ser una lista de argumentos, como [&quot;python3&quot;, &quot;bot.py&quot;].</translation>
    </message>
    <message>
        <source>In bot.json, there is no interface &quot;%1&quot;. %2</source>
        <translation>En bot.json, no existe la interfaz &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>Its member %1: %2</source>
        <translation>Su miembro %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a bot that Ringside can run in %2.</source>
        <translation>%1 no es un bot que Ringside pueda ejecutar en %2.</translation>
    </message>
    <message>
        <source>No bot for %1 was found among its files: %2.</source>
        <translation>No se encontró ningún bot para %1 entre sus archivos: %2.</translation>
    </message>
    <message>
        <source>This bot needs %1, which is not installed. Install the package %2.</source>
        <translation>Este bot necesita %1, que no está instalado. Instale el paquete %2.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>No existe la carpeta %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el archivo %1.</translation>
    </message>
    <message>
        <source>The referee needs %1, which is not installed. Install the package %2.</source>
        <translation>El árbitro necesita %1, que no está instalado. Instale el paquete %2.</translation>
    </message>
    <message>
        <source>No bot was found. The file needs a function int NAME(void) that returns its move.</source>
        <translation>No se encontró ningún bot. El archivo necesita una función int NAME(void) que devuelva su jugada.</translation>
    </message>
    <message>
        <source>%1 cannot be created: %2.</source>
        <translation>No se puede crear %1: %2.</translation>
    </message>
    <message>
        <source>Double elimination</source>
        <translation>Doble eliminación</translation>
    </message>
    <message>
        <source>Second final</source>
        <translation>Segunda final</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Invicto</translation>
    </message>
    <message>
        <source>One loss</source>
        <translation>Una derrota</translation>
    </message>
    <message>
        <source>Finalist</source>
        <translation>Finalista</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>ronda %1</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation>No existe el formato «%1».</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>Retador</translation>
    </message>
    <message>
        <source>Its lead is more than %1 Elo</source>
        <translation>Su ventaja es mayor de %1 Elo</translation>
    </message>
    <message>
        <source>Its lead is less than %1 Elo</source>
        <translation>Su ventaja es menor de %1 Elo</translation>
    </message>
    <message>
        <source>Not decided yet</source>
        <translation>Aún sin decidir</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Desafío</translation>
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
        <translation>Provisional</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Rounds to play now</source>
        <translation>Rondas que jugar ahora</translation>
    </message>
    <message>
        <source>Rotate each deal</source>
        <translation>Rotar cada reparto</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Clasificar por</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <translation>repetición %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Single elimination</source>
        <translation>Eliminación directa</translation>
    </message>
    <message>
        <source>Seeded double elimination</source>
        <translation>Doble eliminación con cabezas de serie</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Suizo</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>Buchholz</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;.</source>
        <translation>No existe el juego «%1».</translation>
    </message>
    <message>
        <source>Always plays, and chooses high</source>
        <translation>Siempre juega, y elige alto</translation>
    </message>
    <message>
        <source>Always plays, and chooses low</source>
        <translation>Siempre juega, y elige bajo</translation>
    </message>
    <message>
        <source>Never plays</source>
        <translation>Nunca juega</translation>
    </message>
    <message>
        <source>Plays 15 or less, and 86 or more</source>
        <translation>Juega con 15 o menos, y con 86 o más</translation>
    </message>
    <message>
        <source>Plays when its expected gain beats passing</source>
        <translation>Juega cuando su ganancia esperada supera la de pasar</translation>
    </message>
    <message>
        <source>High/Low</source>
        <translation>Alto/Bajo</translation>
    </message>
    <message>
        <source>Starting score</source>
        <translation>Puntuación inicial</translation>
    </message>
    <message>
        <source>Cost of playing</source>
        <translation>Coste de jugar</translation>
    </message>
    <message>
        <source>Cost of passing</source>
        <translation>Coste de pasar</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>mano %1</translation>
    </message>
    <message>
        <source>Game %1. Your number is %2. High or low?
Playing, with you: %3.</source>
        <translation>Mano %1. Su número es %2. ¿Alto o bajo?
Juegan, con usted: %3.</translation>
    </message>
    <message>
        <source>Game %1. Your number is %2. Do you play?
Your score: %3. Decided before you: %4, of whom playing: %5. Still to decide: %6.</source>
        <translation>Mano %1. Su número es %2. ¿Juega?
Su puntuación: %3. Decidieron antes que usted: %4, de los que juegan: %5. Faltan por decidir: %6.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Menos de 2 jugadores</translation>
    </message>
    <message>
        <source>joins needs a list of games such as 1,1,20, or every:N, or random; not &quot;%1&quot;.</source>
        <translation>joins necesita una lista de manos como 1,1,20, o every:N, o random; no «%1».</translation>
    </message>
    <message>
        <source>Any legal move, at random</source>
        <translation>Cualquier jugada legal, al azar</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>From</source>
        <comment>who said a line</comment>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <comment>whom a line was said to</comment>
        <translation>Para</translation>
    </message>
    <message>
        <source>referee</source>
        <translation>árbitro</translation>
    </message>
    <message>
        <source>Always rock</source>
        <translation>Siempre piedra</translation>
    </message>
    <message>
        <source>Always paper</source>
        <translation>Siempre papel</translation>
    </message>
    <message>
        <source>Always scissors</source>
        <translation>Siempre tijera</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s last move</source>
        <translation>Vence a la última jugada del rival</translation>
    </message>
    <message>
        <source>Beats what usually follows the opponent&apos;s last move</source>
        <translation>Vence a lo que suele seguir a la última jugada del rival</translation>
    </message>
    <message>
        <source>Follows whichever prediction is doing best</source>
        <translation>Sigue la predicción que mejor esté funcionando</translation>
    </message>
    <message>
        <source>Rock-paper-scissors</source>
        <translation>Piedra, papel o tijera</translation>
    </message>
    <message>
        <source>A tie doubles the stake</source>
        <translation>Un empate duplica la apuesta</translation>
    </message>
    <message>
        <source>Draw margin</source>
        <translation>Margen de empate</translation>
    </message>
    <message>
        <source>A match whose scores differ by at most this much is a draw.</source>
        <translation>Una partida cuyas puntuaciones difieran como máximo en esto es un empate.</translation>
    </message>
    <message>
        <source>RoShamBo competition</source>
        <translation>Competición RoShamBo</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tijera</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocida</translation>
    </message>
    <message>
        <source>Round %1, for a stake of %2.</source>
        <translation>Ronda %1, con una apuesta de %2.</translation>
    </message>
    <message>
        <source>Last round you played %1 and they played %2. You have %3, and they have %4.</source>
        <translation>En la última ronda usted jugó %1 y su rival, %2. Usted tiene %3 y su rival, %4.</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Score 1</source>
        <translation>Puntos 1</translation>
    </message>
    <message>
        <source>Score 2</source>
        <translation>Puntos 2</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gana %2</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>no puntúa</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Holds back the cards that help others</source>
        <translation>Retiene las cartas que ayudan a otros</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sietes</translation>
    </message>
    <message>
        <source>Opening card</source>
        <translation>Carta de salida</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>turno %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 tiene %2</translation>
    </message>
    <message>
        <source>%1 forfeits in this position:</source>
        <translation>%1 comete una infracción en esta posición:</translation>
    </message>
    <message>
        <source>(played for it)</source>
        <translation>(jugada en su lugar)</translation>
    </message>
    <message>
        <source>%1 is left with %2</source>
        <translation>%1 se queda con %2</translation>
    </message>
    <message>
        <source>Forfeit:</source>
        <translation>Infracción:</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Fecha límite</translation>
    </message>
    <message>
        <source>Purely random bots</source>
        <translation>Bots puramente aleatorios</translation>
    </message>
    <message>
        <source>Losing a coin toss</source>
        <translation>Perder un sorteo</translation>
    </message>
    <message>
        <source>deadline needs a time such as 2016-03-18T23:59:59-04:00, not &quot;%1&quot;.</source>
        <translation>deadline necesita una fecha y hora como 2016-03-18T23:59:59-04:00, no «%1».</translation>
    </message>
    <message>
        <source>%1 needs a grade such as 8 or 7.5, not &quot;%2&quot;.</source>
        <translation>%1 necesita una nota como 8 o 7.5, no «%2».</translation>
    </message>
    <message>
        <source>%1 won the last match.</source>
        <translation>%1 ganó la última partida.</translation>
    </message>
    <message>
        <source>The last match was drawn.</source>
        <translation>La última partida terminó en empate.</translation>
    </message>
    <message>
        <source>%1 had rank %2, with a score of %3.</source>
        <translation>%1 quedó en el puesto %2, con una puntuación de %3.</translation>
    </message>
    <message>
        <source>did not end the match within %1 lines or %2 MiB</source>
        <translation>no terminó la partida en %1 líneas o %2 MiB</translation>
    </message>
    <message>
        <source>printed more than %1 MiB</source>
        <translation>imprimió más de %1 MiB</translation>
    </message>
    <message numerus="yes">
        <source>[%n line(s) left out]</source>
        <translation>
            <numerusform>[%n línea omitida]</numerusform>
            <numerusform>[%n líneas omitidas]</numerusform>
        </translation>
    </message>
    <message>
        <source>This tournament has no referee.</source>
        <translation>Este torneo no tiene árbitro.</translation>
    </message>
    <message>
        <source>the referee reported an error</source>
        <translation>el árbitro informó de un error</translation>
    </message>
    <message>
        <source>the referee says &quot;%1&quot;</source>
        <translation>el árbitro dice «%1»</translation>
    </message>
    <message>
        <source>printed &quot;%1&quot;, which the relay protocol does not allow</source>
        <translation>imprimió «%1», que el protocolo relay no permite</translation>
    </message>
    <message>
        <source>[gave no result after the forfeit, so the others tie]</source>
        <translation>[no dio resultado tras la infracción, así que los demás empatan]</translation>
    </message>
    <message>
        <source>printed &quot;%1&quot; that are not one number for each of the %2 seats</source>
        <translation>imprimió &quot;%1&quot; sin un número para cada uno de los %2 asientos</translation>
    </message>
    <message>
        <source>did not name each seat once after ###End</source>
        <translation>no nombró cada asiento una vez tras ###End</translation>
    </message>
    <message>
        <source>ended without printing a score for each seat, or JSON with &quot;ranks&quot;</source>
        <translation>terminó sin imprimir una puntuación por asiento ni JSON con &quot;ranks&quot;</translation>
    </message>
    <message>
        <source>[starts seat %1 again]</source>
        <translation>[reinicia el asiento %1]</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>played %1, which is not allowed,</source>
        <translation>jugó %1, que no está permitido,</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Has not played</source>
        <translation>No ha jugado</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Expected grade</source>
        <translation>Nota esperada</translation>
    </message>
    <message>
        <source>± grade</source>
        <translation>± nota</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>menos del 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>más del 99%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>There are no ratings until a match has been played.</source>
        <translation>No hay valoraciones hasta que se juegue una partida.</translation>
    </message>
    <message>
        <source>%1 beats %2 (%3-%4)</source>
        <translation>%1 vence a %2 (%3-%4)</translation>
    </message>
    <message>
        <source>There is no clear favourite: the best chance is %1.</source>
        <translation>No hay un favorito claro: la mayor probabilidad es %1.</translation>
    </message>
    <message>
        <source>The favourite is %1, with %2.</source>
        <translation>El favorito es %1, con %2.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. %2</source>
        <translation>No existe la tabla «%1». %2</translation>
    </message>
    <message>
        <source>The table could not be written: %1.</source>
        <translation>No se pudo escribir la tabla: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Alias</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>SHA-256 of %1</source>
        <translation>SHA-256 de %1</translation>
    </message>
    <message>
        <source>SHA-256 of all its files</source>
        <translation>SHA-256 de todos sus archivos</translation>
    </message>
    <message>
        <source>Against %1.</source>
        <translation>Contra %1.</translation>
    </message>
    <message>
        <source>Your bot forfeited: %1.</source>
        <translation>Su bot perdió por infracción: %1.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Estas son las primeras %1 de %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Grade: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Asiento</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>A draw (%1) between %2.</source>
        <translation>Empate (%1) entre %2.</translation>
    </message>
    <message>
        <source>Match %1, %2</source>
        <translation>Partida %1, %2</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>mesa %1</translation>
    </message>
    <message>
        <source>%1 has a bye.</source>
        <translation>%1 queda exento.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit.</source>
        <translation>%1 gana por infracción del rival.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gana.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 gana %2.</translation>
    </message>
    <message>
        <source>%1 wins with %2.</source>
        <translation>%1 gana con %2.</translation>
    </message>
    <message>
        <source>%1 forfeits (%2): %3</source>
        <translation>%1 pierde por infracción (%2): %3</translation>
    </message>
    <message>
        <source>Output of %1:</source>
        <translation>Salida de %1:</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>A match of %1 needs %2 bots, not %3.</source>
        <translation>Una partida de %1 necesita %2 bots, no %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>not finished yet</source>
        <translation>aún sin terminar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Matches %1 to %2</source>
        <translation>Partidas %1 a %2</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Tardío</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Interfaz</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Byes</source>
        <translation>Exento</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <translation>Infracciones</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>%1 joins at the bottom.</source>
        <translation>%1 entra por abajo.</translation>
    </message>
    <message>
        <source>%1 has a new version.</source>
        <translation>%1 tiene una versión nueva.</translation>
    </message>
    <message>
        <source>%1 is unchanged.</source>
        <translation>%1 no ha cambiado.</translation>
    </message>
    <message>
        <source>Slurm&apos;s task %1 ended %2 times without finishing a match. Is its time limit too short, or is %3 not shared with the nodes?</source>
        <translation>La tarea %1 de Slurm terminó %2 veces sin acabar una partida. ¿Es demasiado corto su límite de tiempo, o %3 no se comparte con los nodos?</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 falló:
%2</translation>
    </message>
    <message>
        <source>Run Ringside where you submit jobs, such as on the cluster&apos;s login node.</source>
        <translation>Ejecute Ringside donde envía los trabajos, por ejemplo en el nodo de acceso del clúster.</translation>
    </message>
    <message>
        <source>In %1, %2 played %3, and now plays %4.</source>
        <translation>En %1, %2 jugó %3, y ahora juega %4.</translation>
    </message>
    <message>
        <source>no forfeit</source>
        <translation>sin infracción</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) played again.</source>
        <translation>
            <numerusform>%n partida repetida.</numerusform>
            <numerusform>%n partidas repetidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them differ(s).</source>
        <translation>
            <numerusform>%n de ellas difiere.</numerusform>
            <numerusform>%n de ellas difieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation>violación de segmento</translation>
    </message>
    <message>
        <source>arithmetic error</source>
        <translation>error aritmético</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>abortado</translation>
    </message>
    <message>
        <source>its output may say why</source>
        <translation>su salida puede indicar por qué</translation>
    </message>
    <message>
        <source>illegal instruction</source>
        <translation>instrucción ilegal</translation>
    </message>
    <message>
        <source>wrote more than %1 MiB of files</source>
        <translation>escribió más de %1 MiB de archivos</translation>
    </message>
    <message>
        <source>ended by signal %1</source>
        <translation>terminado por la señal %1</translation>
    </message>
    <message>
        <source>used more than %1 MiB of memory</source>
        <translation>usó más de %1 MiB de memoria</translation>
    </message>
    <message>
        <source>made more than %1 files</source>
        <translation>creó más de %1 archivos</translation>
    </message>
    <message>
        <source>could not be started (%1)</source>
        <translation>no se pudo iniciar (%1)</translation>
    </message>
    <message>
        <source>gave an answer of more than %1 KiB</source>
        <translation>dio una respuesta de más de %1 KiB</translation>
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
        <translation>sin respuesta tras %1</translation>
    </message>
    <message>
        <source>[%1 bytes left out]</source>
        <translation>[%1 bytes omitidos]</translation>
    </message>
    <message>
        <source>%1: command not found</source>
        <translation>%1: comando no encontrado</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 no respondió.</translation>
    </message>
    <message>
        <source>the program bwrap is not installed</source>
        <translation>el programa bwrap no está instalado</translation>
    </message>
    <message>
        <source>%1 is not a Ringside tournament file.</source>
        <translation>%1 no es un archivo de torneo de Ringside.</translation>
    </message>
    <message>
        <source>%1 or its journal cannot be opened: its folder is read-only, its disk is full, or too many files are open.</source>
        <translation>No se puede abrir %1 o su diario: su carpeta es de solo lectura, su disco está lleno o hay demasiados archivos abiertos.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it, or its folder, is read-only.</source>
        <translation>No se puede escribir %1: el archivo o su carpeta son de solo lectura.</translation>
    </message>
    <message>
        <source>%1 is locked by another program. Close that and try again.</source>
        <translation>%1 está bloqueado por otro programa. Ciérrelo y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 could not be read or written: %2.</source>
        <translation>No se pudo leer o escribir %1: %2.</translation>
    </message>
    <message>
        <source>Match %1 has no moves.</source>
        <translation>La partida %1 no tiene jugadas.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Ringside (format %2; this one reads up to %3). Upgrade to open it.</source>
        <translation>%1 se escribió con un Ringside más reciente (formato %2; este lee hasta el %3). Actualice para abrirlo.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 está dañado. %2</translation>
    </message>
    <message>
        <source>%1 cannot be created: there is no folder %2.</source>
        <translation>No se puede crear %1: no existe la carpeta %2.</translation>
    </message>
    <message>
        <source>it had not answered the last line, so it may have been too slow</source>
        <translation>no había respondido a la última línea, así que quizá fue demasiado lento</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>A hidden, system or backup file</source>
        <translation>Archivo oculto, del sistema o de respaldo</translation>
    </message>
    <message>
        <source>Installed libraries</source>
        <translation>Bibliotecas instaladas</translation>
    </message>
    <message>
        <source>Not a student&apos;s submission</source>
        <translation>No es una entrega</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>The course&apos;s own program</source>
        <translation>Programa del propio curso</translation>
    </message>
    <message>
        <source>A test</source>
        <translation>Una prueba</translation>
    </message>
    <message>
        <source>An old copy</source>
        <translation>Una copia antigua</translation>
    </message>
    <message>
        <source>An identical copy</source>
        <translation>Una copia idéntica</translation>
    </message>
    <message>
        <source>Imported by a bot</source>
        <translation>Importado por un bot</translation>
    </message>
    <message>
        <source>A program that does not look like a bot</source>
        <translation>Un programa que no parece un bot</translation>
    </message>
    <message>
        <source>Another bot of the same student</source>
        <translation>Otro bot del mismo estudiante</translation>
    </message>
    <message>
        <source>Outside the bot&apos;s folder</source>
        <translation>Fuera de la carpeta del bot</translation>
    </message>
    <message>
        <source>In %1, the key &quot;%2&quot; is unknown, and is ignored. %3</source>
        <translation>En %1, la clave «%2» es desconocida y se ignora. %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Use the assignment&apos;s grading worksheet, with all its columns: in Moodle, turn on &quot;Offline grading worksheet&quot;, and choose &quot;Download grading worksheet&quot;.</source>
        <translation>Use la hoja de calificaciones de la tarea, con todas sus columnas: en Moodle, active «Hoja de calificaciones fuera de línea» y elija «Descargar la hoja de calificaciones».</translation>
    </message>
    <message>
        <source>Use a file with the students&apos; SIDs or email addresses, such as Gradescope&apos;s own download of grades.</source>
        <translation>Use un archivo con los SID o los correos de los estudiantes, como la descarga de notas de Gradescope.</translation>
    </message>
    <message>
        <source>No row of %1 matches a student, such as %2. Is it this course&apos;s gradebook?</source>
        <translation>Ninguna fila de %1 coincide con un estudiante, como %2. ¿Es el libro de notas de este curso?</translation>
    </message>
    <message>
        <source>%1: excused (%2). The grade would be %3.</source>
        <translation>%1: exento (%2). La nota sería %3.</translation>
    </message>
    <message numerus="yes">
        <source>They fill %n row(s).</source>
        <translation>
            <numerusform>Rellenan %n fila.</numerusform>
            <numerusform>Rellenan %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check these before you upload (%1):</source>
        <translation>Revise esto antes de subirlo (%1):</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Line %1 of the roster names no student.</source>
        <translation>La línea %1 de la lista no nombra a ningún estudiante.</translation>
    </message>
    <message>
        <source>The group %1 has two submissions, by %2 and by %3. Take one of those students out of the group in the roster.</source>
        <translation>El grupo %1 tiene dos entregas, de %2 y de %3. Saque del grupo a uno de esos estudiantes en la lista.</translation>
    </message>
    <message>
        <source>The roster has %1 twice: in %2 and in %3.</source>
        <translation>La lista incluye a %1 dos veces: en %2 y en %3.</translation>
    </message>
    <message>
        <source>No submission matches a group or a student of %1. Is it this assignment&apos;s roster?</source>
        <translation>Ninguna entrega coincide con un grupo o un estudiante de %1. ¿Es la lista de esta tarea?</translation>
    </message>
    <message>
        <source>Groups matched: %1. Their members: %2.</source>
        <translation>Grupos encontrados: %1. Sus miembros: %2.</translation>
    </message>
    <message>
        <source>email</source>
        <translation>correo</translation>
    </message>
    <message>
        <source>Line %1 of %2 matches both %3 and %4.</source>
        <translation>La línea %1 de %2 coincide con %3 y con %4.</translation>
    </message>
    <message>
        <source>Ringside&apos;s own test program failed: %1</source>
        <translation>El programa de prueba del propio Ringside falló: %1</translation>
    </message>
    <message>
        <source>For example, %1: %2</source>
        <translation>Por ejemplo, %1: %2</translation>
    </message>
    <message>
        <source>If the referee reports an ordinary loss as an error, set referee-errors=ignore.</source>
        <translation>Si el árbitro notifica una derrota normal como error, ponga referee-errors=ignore.</translation>
    </message>
    <message>
        <source>Nothing has been played or graded.</source>
        <translation>No se ha jugado ni calificado nada.</translation>
    </message>
    <message>
        <source>No bots were found in %1: none of its files matches entry=%2.</source>
        <translation>No se encontraron bots en %1: ninguno de sus archivos coincide con entry=%2.</translation>
    </message>
    <message>
        <source>It is a link, and links are not followed.</source>
        <translation>Es un enlace, y los enlaces no se siguen.</translation>
    </message>
    <message>
        <source>%1 was saved as a text file. Rename it to %2.</source>
        <translation>%1 se guardó como archivo de texto. Cámbiele el nombre a %2.</translation>
    </message>
    <message>
        <source>The challenger&apos;s lead is more than %1 Elo</source>
        <translation>La ventaja del aspirante es mayor de %1 Elo</translation>
    </message>
    <message>
        <source>The challenger&apos;s lead is less than %1 Elo</source>
        <translation>La ventaja del aspirante es menor de %1 Elo</translation>
    </message>
    <message>
        <source>Bot&apos;s file name</source>
        <translation>Nombre de archivo del bot</translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>nada más</translation>
    </message>
    <message>
        <source>In line %1, %2 was sent %3, and is now sent %4.</source>
        <translation>En la línea %1, a %2 se le envió %3, y ahora se le envía %4.</translation>
    </message>
    <message>
        <source>If it does not expect ###Seed as its first line, set referee-seed=off.</source>
        <translation>Si no espera ###Seed como primera línea, ponga referee-seed=off.</translation>
    </message>
    <message>
        <source>if it does not expect ###Seed, set referee-seed=off</source>
        <translation>si no espera ###Seed, ponga referee-seed=off</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; must be text, a number, true or false, or a list of those.</source>
        <translation>En %1, «%2» debe ser texto, un número, true o false, o una lista de ellos.</translation>
    </message>
    <message>
        <source>%1 (± %2 points)</source>
        <translation>%1 (± %2 puntos)</translation>
    </message>
    <message>
        <source>Against %1: %2.</source>
        <translation>Contra %1: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>a Blackboard download</source>
        <translation>una descarga de Blackboard</translation>
    </message>
    <message>
        <source>a Canvas download (a group counts as one student)</source>
        <translation>una descarga de Canvas (un grupo cuenta como un estudiante)</translation>
    </message>
    <message>
        <source>a Gradescope download</source>
        <translation>una descarga de Gradescope</translation>
    </message>
    <message>
        <source>a Moodle download (a group may count as one student)</source>
        <translation>una descarga de Moodle (un grupo puede contar como un estudiante)</translation>
    </message>
    <message>
        <source>a folder or file for each student</source>
        <translation>una carpeta o un archivo por estudiante</translation>
    </message>
    <message>
        <source>a file for each student</source>
        <translation>un archivo por estudiante</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Parte de</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n student(s) found. Layout: %2.</source>
        <translation>
            <numerusform>%1: %n estudiante encontrado. Estructura: %2.</numerusform>
            <numerusform>%1: %n estudiantes encontrados. Estructura: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n vez)</numerusform>
            <numerusform>%1 (%n veces)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Main file</source>
        <translation>Archivo principal</translation>
    </message>
    <message>
        <source>To change a referee&apos;s setting: Tournament &gt; Replace the Referee, or ringside-cli resume %1 --set NAME=VALUE</source>
        <translation>Para cambiar un ajuste del árbitro: Torneo &gt; Reemplazar el árbitro, o ringside-cli resume %1 --set NAME=VALUE</translation>
    </message>
    <message>
        <source>The sandbox cannot start: %1.
It needs the package bubblewrap (0.8 or later), and user namespaces for ordinary users. On Ubuntu 24.04 and later, AppArmor must have the profile bwrap-userns-restrict loaded, which 24.04 has in the package apparmor-profiles: see docs/sandbox.md. A container must be started with them allowed.</source>
        <translation>El entorno aislado no puede iniciarse: %1.
Necesita el paquete bubblewrap (0.8 o posterior) y espacios de nombres de usuario para usuarios normales. En Ubuntu 24.04 y posteriores, AppArmor debe tener cargado el perfil bwrap-userns-restrict, que en 24.04 está en el paquete apparmor-profiles: véase docs/sandbox.md. Un contenedor debe iniciarse con ellos permitidos.</translation>
    </message>
    <message>
        <source>%1 was withdrawn, so it was skipped. To bring it back, add it on its own.</source>
        <translation>%1 se retiró, así que se ha omitido. Para recuperarlo, añádalo por separado.</translation>
    </message>
    <message>
        <source>A tournament can have at most %1 bots, but this one has %2.</source>
        <translation>Un torneo admite como máximo %1 bots, pero este tiene %2.</translation>
    </message>
    <message>
        <source>%1 is not finished, so its top bots are not known yet. Finish it first.</source>
        <translation>%1 no ha terminado, así que aún no se conocen sus mejores bots. Termínelo primero.</translation>
    </message>
    <message>
        <source>%1 is a tournament file, and cannot be overwritten. Choose another name.</source>
        <translation>%1 es un archivo de torneo, y Ringside nunca los reemplaza. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Ringside does not overwrite your original gradebook. Choose another name for the copy.</source>
        <translation>Ringside nunca modifica el libro de notas original. Elija otro nombre para la copia rellena.</translation>
    </message>
    <message>
        <source>%1 was not created by Ringside, so it was not overwritten. Choose another folder.</source>
        <translation>%1 no es una página escrita por Ringside, y se deja como está. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>There is no bot named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>No hay ningún bot llamado «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>A voting bot needs exactly three bots: voter:A,B,C.</source>
        <translation>Un bot de votación necesita exactamente tres bots: voter:A,B,C.</translation>
    </message>
    <message>
        <source>No bots were found in %1: it contains no source file or program that Ringside can run.</source>
        <translation>No se encontraron bots en %1: no contiene ningún archivo fuente ni programa que Ringside pueda ejecutar.</translation>
    </message>
    <message>
        <source>%1 contains %2 bots. Choose one of them.</source>
        <translation>%1 contiene %2 bots, y aquí se necesita uno.</translation>
    </message>
    <message>
        <source>This works only for a ladder, and the format of %1 is %2.</source>
        <translation>Esto solo funciona con una escalera, y el formato de %1 es %2.</translation>
    </message>
    <message>
        <source>The bots in %1 have not been tested yet. Resume the tournament first.</source>
        <translation>Los bots de %1 aún no se han probado. Reanude antes el torneo.</translation>
    </message>
    <message>
        <source>Enter a reason for the regrade. It is saved with the grade.</source>
        <translation>Una recalificación necesita un motivo, que se guarda con ella.</translation>
    </message>
    <message>
        <source>The replacement bot passed its tests.</source>
        <translation>El bot de reemplazo superó las pruebas.</translation>
    </message>
    <message>
        <source>The replacement bot failed its tests.</source>
        <translation>El bot de reemplazo no superó las pruebas.</translation>
    </message>
    <message>
        <source>The grade of %1 changes from %2 to %3.</source>
        <translation>%1 pasa de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 has already been withdrawn.</source>
        <translation>%1 ya está fuera de la escalera.</translation>
    </message>
    <message>
        <source>There is no bot named &quot;%1&quot; on the ladder. Did you mean &quot;%2&quot;?</source>
        <translation>No hay ningún bot llamado «%1» en la escalera. ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>The ladder needs at least %1 bots. Add another before withdrawing %2.</source>
        <translation>La escalera necesita al menos %1 bots. Añada otro antes de retirar a %2.</translation>
    </message>
    <message>
        <source>A human player, with no time limit</source>
        <translation>Un jugador humano, sin límite de tiempo</translation>
    </message>
    <message>
        <source>In a custom game, a bot must be a standalone program.</source>
        <translation>En un juego propio, un bot debe ser un programa independiente.</translation>
    </message>
    <message>
        <source>%1 has no built-in bot &quot;%2&quot;. %3</source>
        <translation>%1 no tiene ningún bot integrado «%2». %3</translation>
    </message>
    <message>
        <source>A voting bot needs three bots.</source>
        <translation>Un bot de votación necesita tres bots.</translation>
    </message>
    <message>
        <source>It looks like a bot for %1. Try choosing that game.</source>
        <translation>Parece un bot para %1. Pruebe a elegir ese juego.</translation>
    </message>
    <message>
        <source>%1 is a notebook. Export it as a Python script (.py), and submit that.</source>
        <translation>%1 es un cuaderno. Expórtelo como script de Python (.py) y entregue ese archivo.</translation>
    </message>
    <message>
        <source>Ringside does not know how to build %1. Submit a Linux executable, or add a bot.json with &quot;build&quot; and &quot;run&quot; commands.</source>
        <translation>Ringside no puede compilar %1 por sí mismo. Entregue un ejecutable de Linux, o añada un bot.json con los comandos «build» y «run».</translation>
    </message>
    <message>
        <source>A bot in this language must be a standalone program, but none of its files has a main function.</source>
        <translation>Un bot en este lenguaje es un programa completo, y aquí ningún archivo tiene una función main.</translation>
    </message>
    <message>
        <source>It contains no files.</source>
        <translation>No contiene archivos.</translation>
    </message>
    <message>
        <source>A bot with the &quot;%1&quot; interface cannot play %2.</source>
        <translation>Un bot con la interfaz «%1» no puede jugar a %2.</translation>
    </message>
    <message>
        <source>bot.json specifies the &quot;%1&quot; interface, but no C file in its folder contains such a bot.</source>
        <translation>bot.json indica la interfaz «%1», pero ningún archivo C junto a él contiene un bot así.</translation>
    </message>
    <message>
        <source>Some of the submitted files were skipped.</source>
        <translation>Se omitieron algunos de los archivos entregados.</translation>
    </message>
    <message>
        <source>%1 is a human player, and cannot play in this kind of run.</source>
        <translation>%1 es un jugador humano y no puede jugar en este tipo de ejecución.</translation>
    </message>
    <message>
        <source>%1 is eliminated, with a score of %2. The others continue.</source>
        <translation>%1 queda fuera, con una puntuación de %2. Los demás siguen jugando.</translation>
    </message>
    <message>
        <source>check for an infinite loop</source>
        <translation>busque un bucle que nunca termina</translation>
    </message>
    <message>
        <source>No bot was found. The file needs a function rps player_ID(int round, rps *myhist, rps *opphist), and may name it with register_player(player_ID, &quot;ID&quot;);</source>
        <translation>No se encontró ningún jugador. El archivo necesita una función rps player_ID(int round, rps *myhist, rps *opphist), y puede darle nombre con register_player(player_ID, &quot;ID&quot;);</translation>
    </message>
    <message>
        <source>In the course&apos;s own tournament program, this could change other players&apos; results. Rename your function.</source>
        <translation>En el ejecutor propio del curso, eso podría cambiar los resultados de otros jugadores. Dé otro nombre a la suya.</translation>
    </message>
    <message>
        <source>bot.json runs %1, but the bot has no such file.</source>
        <translation>bot.json ejecuta %1, y el bot no tiene ese archivo.</translation>
    </message>
    <message>
        <source>Ringside cannot tell which program to start. Add a &quot;run&quot; command to bot.json.</source>
        <translation>No está claro qué programa iniciar. Añada a bot.json un comando &quot;run&quot;.</translation>
    </message>
    <message>
        <source>%1 cannot be played with input.txt and move.txt.</source>
        <translation>No se puede jugar a %1 con input.txt y move.txt.</translation>
    </message>
    <message>
        <source>This game can only be played through its referee.</source>
        <translation>Solo su árbitro puede dirigir este juego.</translation>
    </message>
    <message>
        <source>There are no starter bots for a custom game.</source>
        <translation>No hay bots de plantilla para un juego propio.</translation>
    </message>
    <message>
        <source>There is no starter bot in the language &quot;%1&quot;. %2</source>
        <translation>No hay plantilla en «%1». %2</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 ya existe, y Ringside nunca reemplaza un archivo. Elija otro nombre.</translation>
    </message>
    <message>
        <source>With these settings, a match ends before any bot has moved.</source>
        <translation>Con estos ajustes, la partida termina antes de que juegue ningún bot.</translation>
    </message>
    <message>
        <source>It was compiled for a newer Java than this computer has. Install that version, or ask for the source code.</source>
        <translation>Se compiló para un Java más reciente que el de esta máquina. Instálelo o pida el código fuente.</translation>
    </message>
    <message>
        <source>Time limit per move (ms)</source>
        <translation>Tiempo límite por jugada (ms)</translation>
    </message>
    <message>
        <source>A bot that takes longer forfeits the match. Time spent waiting for a CPU does not count.</source>
        <translation>Un bot que tarde más pierde la partida. El tiempo de espera por una CPU no cuenta.</translation>
    </message>
    <message>
        <source>Startup time limit (ms)</source>
        <translation>Tiempo límite de inicio (ms)</translation>
    </message>
    <message>
        <source>How long a bot can take to get ready for its first move.</source>
        <translation>Cuánto puede tardar un bot en prepararse para su primera jugada.</translation>
    </message>
    <message>
        <source>Build time limit (ms)</source>
        <translation>Tiempo límite de compilación (ms)</translation>
    </message>
    <message>
        <source>How long each command that builds a bot can take.</source>
        <translation>Cuánto puede tardar cada comando que compila un bot.</translation>
    </message>
    <message>
        <source>Memory limit (MiB)</source>
        <translation>Límite de memoria (MiB)</translation>
    </message>
    <message>
        <source>A bot that uses more, in all its processes together, forfeits the match.</source>
        <translation>Un bot que use más, entre todos sus procesos, pierde la partida.</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>No compila</translation>
    </message>
    <message>
        <source>No bot found</source>
        <translation>No se encontró ningún bot</translation>
    </message>
    <message>
        <source>Files cannot be read</source>
        <translation>Archivos ilegibles</translation>
    </message>
    <message>
        <source>Some files skipped</source>
        <translation>Archivos omitidos</translation>
    </message>
    <message>
        <source>Runs only on Windows</source>
        <translation>Solo funciona en Windows</translation>
    </message>
    <message>
        <source>Redefines a shared function</source>
        <translation>Redefine una función compartida</translation>
    </message>
    <message>
        <source>Unknown key in bot.json</source>
        <translation>Clave desconocida en bot.json</translation>
    </message>
    <message>
        <source>Prints extra lines</source>
        <translation>Imprime líneas de más</translation>
    </message>
    <message>
        <source>Not reproducible</source>
        <translation>No reproducible</translation>
    </message>
    <message>
        <source>Plays purely at random</source>
        <translation>Juega solo al azar</translation>
    </message>
    <message>
        <source>Same code as another bot</source>
        <translation>Mismo código que otro bot</translation>
    </message>
    <message>
        <source>Latest attempt was late</source>
        <translation>Último intento tardío</translation>
    </message>
    <message>
        <source>Marked late by Canvas</source>
        <translation>Tardío según Canvas</translation>
    </message>
    <message>
        <source>Compiler or runtime missing</source>
        <translation>Falta el compilador o el intérprete</translation>
    </message>
    <message>
        <source>No read permission</source>
        <translation>Sin permiso de lectura</translation>
    </message>
    <message>
        <source>Does not reset between matches</source>
        <translation>No se reinicia entre partidas</translation>
    </message>
    <message>
        <source>Referee failed</source>
        <translation>El árbitro falló</translation>
    </message>
    <message>
        <source>Referee does not start</source>
        <translation>El árbitro no se inicia</translation>
    </message>
    <message>
        <source>Normal play</source>
        <translation>Juego normal</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>Not tested yet</source>
        <translation>Aún sin probar</translation>
    </message>
    <message>
        <source>Allowed to play</source>
        <translation>Admitido</translation>
    </message>
    <message>
        <source>Marked as passed</source>
        <translation>Marcado como aprobado</translation>
    </message>
    <message>
        <source>Added bots</source>
        <translation>Bots añadidos</translation>
    </message>
    <message>
        <source>Reviewed a bot</source>
        <translation>Bot revisado</translation>
    </message>
    <message>
        <source>Imported groups</source>
        <translation>Grupos importados</translation>
    </message>
    <message>
        <source>Changed settings</source>
        <translation>Ajustes cambiados</translation>
    </message>
    <message>
        <source>Played matches</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Added rounds</source>
        <translation>Rondas añadidas</translation>
    </message>
    <message>
        <source>Withdrew a bot</source>
        <translation>Bot retirado</translation>
    </message>
    <message>
        <source>Regraded a student</source>
        <translation>Estudiante recalificado</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>Voting bot</source>
        <translation>Bot de votación</translation>
    </message>
    <message>
        <source>C function (lab)</source>
        <translation>Función en C (práctica)</translation>
    </message>
    <message>
        <source>C functions (High/Low)</source>
        <translation>Funciones en C (Alto/Bajo)</translation>
    </message>
    <message>
        <source>C function (RoShamBo)</source>
        <translation>Función en C (RoShamBo)</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Program (input.txt)</source>
        <translation>Programa (input.txt)</translation>
    </message>
    <message>
        <source>Program (standard input)</source>
        <translation>Programa (entrada estándar)</translation>
    </message>
    <message>
        <source>Ringside does not recognise the value &quot;%1&quot;.</source>
        <translation>Ringside no reconoce el valor «%1».</translation>
    </message>
    <message>
        <source>The saved moves of this match are damaged.</source>
        <translation>Las jugadas guardadas de esta partida están dañadas.</translation>
    </message>
    <message>
        <source>A saved result is damaged and cannot be read.</source>
        <translation>No se puede leer un resultado guardado.</translation>
    </message>
    <message>
        <source>A part of Ringside is missing: %1. Rebuild or reinstall Ringside.</source>
        <translation>Falta una parte de Ringside: %1. Vuelva a compilarlo o a instalarlo.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>In bot.json, &quot;%1&quot; points outside the bot&apos;s folder.</source>
        <translation>En bot.json, &quot;%1&quot; sale de la carpeta del bot.</translation>
    </message>
    <message>
        <source>A closing quote is missing in: %1</source>
        <translation>Hay comillas sin cerrar en: %1</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 non-empty rows.</source>
        <translation>%1 supera el límite de %2 filas no vacías.</translation>
    </message>
    <message>
        <source>It was submitted at %1, after the deadline of %2.</source>
        <translation>Se entregó el %1, después de la fecha límite del %2.</translation>
    </message>
    <message>
        <source>Attempt %1 is used. The latest attempt was submitted at %2, after the deadline, and is ignored.</source>
        <translation>Se usa el intento %1. El último se entregó el %2, después de la fecha límite, y se excluye.</translation>
    </message>
    <message>
        <source>Canvas marked it as late, but gives no submission time to compare with your deadline. It plays unless you reject it.</source>
        <translation>Canvas la marcó como tardía, pero no da una hora de entrega que comparar con su fecha límite. El bot juega salvo que usted lo rechace.</translation>
    </message>
    <message>
        <source>The deadline cannot be applied to submissions that have no timestamp (%1), so they are accepted. Canvas only marks submissions as late; Moodle and plain folders give no time.</source>
        <translation>La fecha límite no se puede aplicar a las entregas sin hora (%1), así que se aceptan. Canvas solo las marca como tardías; Moodle y las carpetas simples no dan la hora.</translation>
    </message>
    <message>
        <source>%1 is graded, but %2 might be the intended bot.</source>
        <translation>Se califica %1, pero %2 también podría ser el bot.</translation>
    </message>
    <message>
        <source>%1 is graded, because %2 failed its tests.</source>
        <translation>Se califica %1, porque %2 no superó las pruebas.</translation>
    </message>
    <message>
        <source>%1 is graded, and failed its tests. Also submitted: %2.</source>
        <translation>Se califica %1, que no superó las pruebas. También se entregó: %2.</translation>
    </message>
    <message>
        <source>No bot is graded, although these files were submitted: %1.</source>
        <translation>No se califica ningún bot, aunque se entregaron estos: %1.</translation>
    </message>
    <message>
        <source>No bot is graded: several classmates submitted the same files, so they seem to be starter code.</source>
        <translation>No se califica ningún bot: varios compañeros entregaron los mismos archivos, así que parecen ser el código inicial.</translation>
    </message>
    <message>
        <source>The bot needs %1, which was not submitted and is not installed on this computer.</source>
        <translation>El bot necesita %1, que no está entre sus archivos ni instalado en esta máquina.</translation>
    </message>
    <message>
        <source>Attempt %1 is graded and failed its tests, but an earlier attempt also contains a bot.</source>
        <translation>Se califica el intento %1, que no superó las pruebas, pero un intento anterior también contiene un bot.</translation>
    </message>
    <message>
        <source>To make the same choice for all students, choose a bot from the attempt that is being graded.</source>
        <translation>Para aplicar la misma elección a todos, elija un bot del intento que se califica.</translation>
    </message>
    <message>
        <source>%1 does not build, so it cannot play. To change the student&apos;s grade, use a regrade.</source>
        <translation>%1 no compila, así que no puede jugar. Una recalificación puede cambiar la nota de su estudiante.</translation>
    </message>
    <message>
        <source>%1 is not a student&apos;s submission.</source>
        <translation>%1 no es el trabajo de ningún estudiante.</translation>
    </message>
    <message>
        <source>Use the file downloaded from Blackboard&apos;s Grade Center, which has a &quot;Username&quot; column.</source>
        <translation>Use el archivo que descarga el Centro de calificaciones de Blackboard, con su columna «Nombre de usuario».</translation>
    </message>
    <message>
        <source>Use the file exported from Canvas&apos;s Grades page, which has an &quot;ID&quot; column. If the assignment is anonymous, post its grades and download the submissions again.</source>
        <translation>Use el archivo que exporta la página Calificaciones de Canvas, con su columna «ID». Si la tarea es anónima, publique sus notas y descargue de nuevo las entregas.</translation>
    </message>
    <message>
        <source>Name each student&apos;s file or folder with an ID that is in the gradebook, such as their username.</source>
        <translation>Ponga al archivo o la carpeta de cada estudiante un identificador que figure en una columna del libro de notas, como su nombre de usuario.</translation>
    </message>
    <message>
        <source>The rubric uses expected grades. Calculate the odds of winning first.</source>
        <translation>La rúbrica usa notas esperadas. Calcule antes las probabilidades de ganar.</translation>
    </message>
    <message>
        <source>The grades are not final until the rounds that affect them have been played.</source>
        <translation>Las notas no son definitivas hasta que se jueguen las rondas que las afectan.</translation>
    </message>
    <message>
        <source>%1 has %2 columns called &quot;%3&quot;. Give the full heading, such as &quot;%4&quot;.</source>
        <translation>%1 tiene %2 columnas llamadas «%3». Indique el encabezado completo de una, como «%4».</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; identifies the students. Choose another column for the grades.</source>
        <translation>La columna «%1» identifica a cada estudiante y no puede recibir las notas.</translation>
    </message>
    <message>
        <source>Canvas ignores the column &quot;%1&quot; on upload. Choose an assignment&apos;s column, without &quot;Final Score&quot; in its title.</source>
        <translation>Canvas ignora la columna «%1» al subir el archivo. Elija la de una tarea, sin «Final Score» en su título.</translation>
    </message>
    <message>
        <source>Some submissions seem to be from groups (%1), but Canvas names only one member of each. To grade the other members, use Import Groups on the Grades tab, or the roster command.</source>
        <translation>Algunas entregas parecen ser de grupos (%1), pero Canvas solo nombra a un miembro de cada uno. Para calificar a los demás, use Importar grupos en la pestaña Notas, o el comando roster.</translation>
    </message>
    <message>
        <source>A row with no submission might belong to a student who could not be matched.</source>
        <translation>Una fila sin entrega podría ser de un estudiante que no se pudo identificar.</translation>
    </message>
    <message>
        <source>%1: changed from %2 to %3</source>
        <translation>%1: %2 pasa a %3</translation>
    </message>
    <message>
        <source>%1: set to %2</source>
        <translation>%1: recibe %2</translation>
    </message>
    <message>
        <source>The grade for no submission (missing-grade) was therefore not given to anyone.</source>
        <translation>Por eso no se dio a nadie la nota por no entregar (missing-grade).</translation>
    </message>
    <message>
        <source>Left unchanged (%1):</source>
        <translation>Se dejan como están (%1):</translation>
    </message>
    <message>
        <source>Round %1: a bye, which counts as a win.</source>
        <translation>Ronda %1: exento, lo que cuenta como victoria.</translation>
    </message>
    <message>
        <source>Round %1: beat %2 in match %3</source>
        <translation>Ronda %1: venció a %2 en la partida %3</translation>
    </message>
    <message>
        <source>Round %1: lost to %2 in match %3</source>
        <translation>Ronda %1: perdió con %2 en la partida %3</translation>
    </message>
    <message>
        <source>No grade: the bot could not be tested on this computer (%1). This is not the student&apos;s fault.</source>
        <translation>Sin nota: el bot no se pudo probar en este equipo (%1). No es culpa del estudiante.</translation>
    </message>
    <message>
        <source>Submitted, but the bot failed its tests (%1).</source>
        <translation>Entregado, pero el bot no superó las pruebas (%1).</translation>
    </message>
    <message>
        <source>Submitted, but the instructor rejected the bot.</source>
        <translation>Entregado, pero el docente rechazó el bot.</translation>
    </message>
    <message>
        <source>It was allowed to play, but is still graded as rejected.</source>
        <translation>Se le permitió jugar, pero se sigue calificando como rechazado.</translation>
    </message>
    <message>
        <source>Not final: the rubric uses expected grades, and the odds of winning have not been calculated yet.</source>
        <translation>No definitiva: la rúbrica usa notas esperadas y aún no se han calculado las probabilidades de ganar.</translation>
    </message>
    <message numerus="yes">
        <source>The average grade over %n simulation(s) of the tournament. In the actual tournament it earned %1: %2</source>
        <translation>
            <numerusform>La nota media de %n simulación del torneo. En el torneo real obtuvo %1: %2</numerusform>
            <numerusform>La nota media de %n simulaciones del torneo. En el torneo real obtuvo %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot builds and passes its tests.</source>
        <translation>El bot compila y supera las pruebas.</translation>
    </message>
    <message>
        <source>The bot builds, and the instructor marked it as passed despite its problems (%1).</source>
        <translation>El bot compila y el docente lo marcó como aprobado pese a sus problemas (%1).</translation>
    </message>
    <message>
        <source>Not final: round %1 has not been played yet.</source>
        <translation>No definitiva: aún no se ha jugado la ronda %1.</translation>
    </message>
    <message>
        <source>Set by the instructor: %1</source>
        <translation>Fijada por el docente: %1</translation>
    </message>
    <message>
        <source>There are no grades until the bots have been tested. Resume the tournament first.</source>
        <translation>No hay notas hasta que se prueben los bots. Reanude antes el torneo.</translation>
    </message>
    <message>
        <source>No grade: all the bots fail in the same way, so the cause may be this computer or the settings.</source>
        <translation>Sin nota: todos los bots fallan igual, así que la causa puede ser este equipo o los ajustes.</translation>
    </message>
    <message>
        <source>%1 students are named &quot;%2&quot;. Give the student&apos;s ID or their bot&apos;s name instead.</source>
        <translation>Hay %1 estudiantes llamados «%2». Indique el identificador de uno o el nombre de su bot.</translation>
    </message>
    <message>
        <source>There is no student named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Ningún estudiante se llama «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>%1 is not a group roster. It needs a row for each student, with their name or ID and a &quot;Group&quot; column. In Canvas, download it from the group set on the People page.</source>
        <translation>%1 no es una lista de grupos. Necesita una fila por estudiante, con su nombre o identificador, y una columna «Grupo». En Canvas, descárguela del conjunto de grupos de la página Personas.</translation>
    </message>
    <message>
        <source>Not in any group in the roster, so left unchanged: %1.</source>
        <translation>No están en ningún grupo de la lista y se dejan como están: %1.</translation>
    </message>
    <message>
        <source>Groups that submitted nothing: %1.</source>
        <translation>Grupos que no entregaron nada: %1.</translation>
    </message>
    <message>
        <source>In %1, the columns &quot;%2&quot; and &quot;%3&quot; both match the students, but to different rows. Make a copy of the file without the wrong column, and use that.</source>
        <translation>En %1, las columnas «%2» y «%3» coinciden ambas con los estudiantes, pero les dan filas distintas. Borre en una copia la columna que no corresponda.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 of %3 both match %4. Use a gradebook with student IDs.</source>
        <translation>Las líneas %1 y %2 de %3 coinciden con %4. Use un libro de notas con identificadores de estudiante.</translation>
    </message>
    <message>
        <source>%1 of them fail in the same way (%2), so the cause may be this computer or the settings. Nothing has been played or graded.</source>
        <translation>%1 de ellos fallan del mismo modo (%2), así que el fallo puede estar en este equipo o en los ajustes. No se ha jugado ni calificado nada.</translation>
    </message>
    <message>
        <source>Fix the problem and try again. If the bots really are at fault, allow one of them to play (admit), or create the tournament with admit=all.</source>
        <translation>Corríjalo e inténtelo de nuevo. Si el fallo es realmente de los bots, admita uno de ellos o cree el torneo con admit=all.</translation>
    </message>
    <message>
        <source>No bot passed its tests.</source>
        <translation>Ningún bot superó las pruebas.</translation>
    </message>
    <message>
        <source>No bot in %1 passed its tests.</source>
        <translation>Ningún bot en %1 superó las pruebas.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has more cells than the header. Put quotes around any cell that contains the separator.</source>
        <translation>La línea %1 de %2 tiene más celdas que el encabezado, así que sus columnas son dudosas. Ponga entre comillas la celda que contiene el separador.</translation>
    </message>
    <message>
        <source>No grade is given, because this computer cannot test the bot. Fix this before the tournament starts.</source>
        <translation>No se da nota porque este equipo no puede probar el bot. Corríjalo antes de iniciar el torneo.</translation>
    </message>
    <message>
        <source>The file is not named like the others in the LMS download, so this student is identified only by its name.</source>
        <translation>El archivo no se llama como los demás de la descarga, así que este estudiante solo se identifica por ese nombre.</translation>
    </message>
    <message>
        <source>Ratings can be calculated for at most %1 bots, but this tournament has %2.</source>
        <translation>Las valoraciones se pueden calcular para %1 bots como máximo, pero este torneo tiene %2.</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <comment>end of an interval</comment>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <comment>end of an interval</comment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Chance better than next</source>
        <translation>Probabilidad de superar al siguiente</translation>
    </message>
    <message>
        <source>Average result</source>
        <translation>Resultado medio</translation>
    </message>
    <message>
        <source>Worst result</source>
        <translation>Peor resultado</translation>
    </message>
    <message>
        <source>Toughest opponent</source>
        <translation>Peor contra</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Prob. de ganar</translation>
    </message>
    <message>
        <source>± chance</source>
        <translation>± prob.</translation>
    </message>
    <message>
        <source>Best likely rank</source>
        <translation>Mejor caso</translation>
    </message>
    <message>
        <source>Median rank</source>
        <translation>Puesto mediano</translation>
    </message>
    <message>
        <source>Worst likely rank</source>
        <translation>Peor caso</translation>
    </message>
    <message>
        <source>Actual rank</source>
        <translation>Puesto real</translation>
    </message>
    <message>
        <source>Actual grade</source>
        <translation>Nota real</translation>
    </message>
    <message>
        <source>Simulations</source>
        <translation>Simulaciones</translation>
    </message>
    <message>
        <source>Matches per pair</source>
        <translation>Partidas por pareja</translation>
    </message>
    <message>
        <source>%1 has the highest rating, and is very likely stronger than %2 (%3).</source>
        <translation>%1 tiene la mejor valoración, y muy probablemente es mejor que %2 (%3).</translation>
    </message>
    <message>
        <source>%1 has the highest rating, but its lead over %2 is not statistically significant: the chance that it is stronger is %3.</source>
        <translation>%1 tiene la mejor valoración, pero su ventaja sobre %2 no es estadísticamente significativa: la probabilidad de que sea más fuerte es %3.</translation>
    </message>
    <message>
        <source>%1 and %2 are tied for the highest rating.</source>
        <translation>Nadie tiene la mejor valoración: %1 y %2 están igualados.</translation>
    </message>
    <message>
        <source>The bots form %1 groups that never played each other. Compare ratings only within a group.</source>
        <translation>Los bots forman %1 grupos que nunca jugaron entre sí. Compare las valoraciones solo dentro de un grupo.</translation>
    </message>
    <message>
        <source>No cycles were found (A beats B, B beats C, and C beats A).</source>
        <translation>No se encontraron ciclos (A vence a B, B a C y C a A).</translation>
    </message>
    <message>
        <source>Some bots beat each other in a cycle, which ratings cannot show. With few or close results, this may be chance. The strongest cycles:</source>
        <translation>Algunos bots se vencen en ciclo, algo que las valoraciones no reflejan. Con resultados escasos o ajustados puede ser azar. Los ciclos más fuertes:</translation>
    </message>
    <message>
        <source>%1 won, and wins %2 of the simulated tournaments.</source>
        <translation>%1 ganó, y gana el %2 de los torneos simulados.</translation>
    </message>
    <message numerus="yes">
        <source>Based on %Ln simulation(s), with every match played in full.</source>
        <translation>
            <numerusform>Se basa en %Ln simulación, con todas las partidas jugadas.</numerusform>
            <numerusform>Se basa en %Ln simulaciones, con todas las partidas jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Based on %Ln simulation(s), using a sample of at least %1 matches per pair. The margins include the sampling error.</source>
        <translation>
            <numerusform>Se basa en %Ln simulación, con una muestra de al menos %1 partidas por pareja. Los márgenes incluyen el error de muestreo.</numerusform>
            <numerusform>Se basa en %Ln simulaciones, con una muestra de al menos %1 partidas por pareja. Los márgenes incluyen el error de muestreo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each chance is accurate to within %1 percentage points, with 95% confidence.</source>
        <translation>Cada probabilidad tiene un margen de %1 puntos porcentuales, con un 95 % de confianza.</translation>
    </message>
    <message>
        <source>More simulations would narrow this margin.</source>
        <translation>Más simulaciones reducirían este margen.</translation>
    </message>
    <message>
        <source>More simulations and a larger sample would narrow this margin.</source>
        <translation>Más simulaciones y una muestra mayor reducirían este margen.</translation>
    </message>
    <message>
        <source>its strongest opponent, %1,</source>
        <translation>su rival más fuerte, %1,</translation>
    </message>
    <message>
        <source>all its opponents combined</source>
        <translation>todos sus rivales en conjunto</translation>
    </message>
    <message>
        <source>%1 has scored %2. Its lead over %3 is %4 ± %5 Elo, and the chance that it is stronger is %6.</source>
        <translation>%1 ha obtenido %2. Su ventaja sobre %3 es de %4 ± %5 Elo, y la probabilidad de que sea el mejor es %6.</translation>
    </message>
    <message>
        <source>SPRT result: %1.</source>
        <translation>Resultado del SPRT: %1.</translation>
    </message>
    <message>
        <source>Student ID</source>
        <translation>Id. de estudiante</translation>
    </message>
    <message>
        <source>Regrade reason</source>
        <translation>Motivo de la recalificación</translation>
    </message>
    <message>
        <source>Regraded at</source>
        <translation>Recalificado</translation>
    </message>
    <message>
        <source>New grade</source>
        <translation>Nota nueva</translation>
    </message>
    <message>
        <source>Replacement bot</source>
        <translation>Bot de reemplazo</translation>
    </message>
    <message>
        <source>The odds of winning have not been calculated yet. Use the Analysis tab, or the odds command.</source>
        <translation>Aún no se han calculado las probabilidades de ganar. Use la pestaña Análisis o el comando odds.</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Odds of winning</source>
        <translation>Probabilidades de ganar</translation>
    </message>
    <message>
        <source>Regrades</source>
        <translation>Recalificaciones</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Submitted files</source>
        <translation>Archivos entregados</translation>
    </message>
    <message>
        <source>Rules file, for contestants to practise with (JSON)</source>
        <translation>Archivo de reglas, para que practiquen los concursantes (JSON)</translation>
    </message>
    <message>
        <source>Another bot has the same source code.</source>
        <translation>Otro bot tiene el mismo código.</translation>
    </message>
    <message>
        <source>Submitted at</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>Instructor&apos;s decision</source>
        <translation>Decisión del docente</translation>
    </message>
    <message>
        <source>Tested: %1 (SHA-256 %2).</source>
        <translation>Probado: %1 (SHA-256 %2).</translation>
    </message>
    <message>
        <source>Your bot played no matches.</source>
        <translation>No jugó ninguna.</translation>
    </message>
    <message>
        <source>Graded submission</source>
        <translation>Entrega calificada</translation>
    </message>
    <message>
        <source>Build and test results</source>
        <translation>Resultados de la compilación y las pruebas</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>No se encontró ningún problema.</translation>
    </message>
    <message>
        <source>Reason ignored</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>%1: imported as one bot.</source>
        <translation>%1: se toma como un solo bot.</translation>
    </message>
    <message>
        <source>%1: its bots are guests, which play but are not graded.</source>
        <translation>%1: sus bots son invitados y no reciben nota.</translation>
    </message>
    <message numerus="yes">
        <source>%n more round(s)</source>
        <translation>
            <numerusform>%n ronda más</numerusform>
            <numerusform>%n rondas más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 se ha retirado.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Se aplica a</translation>
    </message>
    <message>
        <source>Nobody wins: every player forfeited.</source>
        <translation>Nadie gana: todos cometieron una infracción.</translation>
    </message>
    <message>
        <source>%1 wins on a coin toss: playthrough %2, the last allowed, had no winner.</source>
        <translation>%1 gana por sorteo: el encuentro %2, el último permitido, no tuvo ganador.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit in a rematch (playthrough %2).</source>
        <translation>%1 gana por infracción del rival en un desempate (encuentro %2).</translation>
    </message>
    <message>
        <source>%1 wins %2 in a rematch (playthrough %3).</source>
        <translation>%1 gana %2 en un desempate (encuentro %3).</translation>
    </message>
    <message>
        <source>There are no results to publish until the bots have been tested.</source>
        <translation>No hay resultados que publicar hasta que se prueben los bots.</translation>
    </message>
    <message>
        <source>The random seed is secret. Its SHA-256 hash is %1.</source>
        <translation>La semilla es secreta. El SHA-256 de sus dígitos es %1.</translation>
    </message>
    <message>
        <source>Random seed: %1</source>
        <translation>Semilla: %1</translation>
    </message>
    <message>
        <source>Only the latest %1 matches have logs here.</source>
        <translation>Solo las últimas %1 tienen aquí su registro.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Efectividad</translation>
    </message>
    <message>
        <source>Won ÷ expected</source>
        <translation>Ganadas ÷ esperadas</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Recent positions</source>
        <translation>Últimas posiciones</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against the column&apos;s. Columns are numbered like the rows.</source>
        <translation>Cada celda es el porcentaje de los puntos que obtuvo la fila contra la columna. Las columnas se numeran como las filas.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>There are no bots from the semester &quot;%1&quot;.</source>
        <translation>No hay bots del periodo «%1».</translation>
    </message>
    <message>
        <source>Semester</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Semester rank</source>
        <translation>Puesto en su periodo</translation>
    </message>
    <message>
        <source>Score difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Bots are paired at random in each round. A bot moves to the losers&apos; bracket after one loss, and is eliminated after two.</source>
        <translation>Los bots se emparejan al azar en cada ronda. Un bot pasa al cuadro de perdedores tras una derrota y queda eliminado tras dos.</translation>
    </message>
    <message>
        <source>Rematches after a draw</source>
        <translation>Desempates tras un empate</translation>
    </message>
    <message>
        <source>How many times a drawn match is played again before a coin toss decides it.</source>
        <translation>Cuántas veces se repite una partida empatada antes de decidirla por sorteo.</translation>
    </message>
    <message>
        <source>Play a second final if the bot from the losers&apos; bracket wins the first.</source>
        <translation>Si gana el finalista del cuadro de perdedores, se juega una segunda final.</translation>
    </message>
    <message>
        <source>Out in round %1</source>
        <translation>Fuera: ronda %1</translation>
    </message>
    <message>
        <source>The format %1 does not support %2. Use one of these: %3.</source>
        <translation>El formato %1 no admite %2. Use uno de estos: %3.</translation>
    </message>
    <message>
        <source>sprt needs two Elo differences from -1000 to 1000, lower first, such as 0,20, not &quot;%1&quot;.</source>
        <translation>sprt necesita dos diferencias de Elo entre -1000 y 1000, primero la menor, como 0,20; no «%1».</translation>
    </message>
    <message>
        <source>The first bot plays each of the others. Use it to test whether a new version is stronger.</source>
        <translation>El primer bot juega contra cada uno de los demás. Sirve para probar si una versión nueva es más fuerte.</translation>
    </message>
    <message>
        <source>The maximum number of matches against each opponent.</source>
        <translation>El número máximo de partidas contra cada rival.</translation>
    </message>
    <message>
        <source>Stop early (SPRT)</source>
        <translation>Parada anticipada (SPRT)</translation>
    </message>
    <message>
        <source>A gauntlet needs at least two bots that can play: a challenger and an opponent.</source>
        <translation>Un desafío necesita al menos dos bots que puedan jugar: un aspirante y un rival.</translation>
    </message>
    <message>
        <source>Share of points</source>
        <translation>Su proporción</translation>
    </message>
    <message>
        <source>Chance stronger</source>
        <translation>Prob. de ser mejor</translation>
    </message>
    <message>
        <source>Filler (not rated)</source>
        <translation>Relleno (sin valoración)</translation>
    </message>
    <message>
        <source>It leads every opponent by more than %1 Elo</source>
        <translation>Aventaja a todos los rivales en más de %1 Elo</translation>
    </message>
    <message>
        <source>Its lead over at least one opponent is less than %1 Elo</source>
        <translation>Su ventaja sobre al menos un rival es menor de %1 Elo</translation>
    </message>
    <message>
        <source>Not decided within the match limit</source>
        <translation>Sin decidir dentro del límite de partidas</translation>
    </message>
    <message>
        <source>In each round, bots of similar rank play each other. You can add, update and withdraw bots between rounds.</source>
        <translation>En cada ronda juegan entre sí bots de puesto similar. Entre rondas puede añadir, actualizar y retirar bots.</translation>
    </message>
    <message>
        <source>You can play more rounds later.</source>
        <translation>Puede jugar más rondas después.</translation>
    </message>
    <message>
        <source>Bots per match</source>
        <translation>Bots por partida</translation>
    </message>
    <message>
        <source>The last tables may have fewer, so that every bot plays.</source>
        <translation>Las últimas mesas pueden tener menos, para que jueguen todos los bots.</translation>
    </message>
    <message>
        <source>Matches per table</source>
        <translation>Partidas por mesa</translation>
    </message>
    <message>
        <source>How many matches each table plays in a round.</source>
        <translation>Cuántas partidas juega cada mesa en una ronda.</translation>
    </message>
    <message>
        <source>Repeat each deal until every bot has played every hand.</source>
        <translation>Cada reparto se repite hasta que todos hayan tenido todas las manos.</translation>
    </message>
    <message>
        <source>By ladder position</source>
        <translation>Por posición en la escalera</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Table assignment</source>
        <translation>Asignación de mesas</translation>
    </message>
    <message>
        <source>Whether bots play their neighbours on the ladder, or random opponents.</source>
        <translation>Si los bots juegan con sus vecinos en la escalera (ladder) o con rivales al azar (random).</translation>
    </message>
    <message>
        <source>Keep its results</source>
        <translation>Conservar sus resultados</translation>
    </message>
    <message>
        <source>Reset its results</source>
        <translation>Borrar sus resultados</translation>
    </message>
    <message>
        <source>When a bot is updated</source>
        <translation>Al actualizar un bot</translation>
    </message>
    <message>
        <source>Whether to keep or reset a bot&apos;s results when you add a new version of it.</source>
        <translation>Si los resultados de un bot se conservan (keep) o se borran (reset) al añadir una versión nueva.</translation>
    </message>
    <message>
        <source>Minimum matches to qualify</source>
        <translation>Partidas mínimas para clasificar</translation>
    </message>
    <message>
        <source>A bot with fewer matches is provisional: it is listed below the others, and cannot win.</source>
        <translation>Un bot con menos partidas es provisional: aparece debajo de los demás y no puede ganar.</translation>
    </message>
    <message>
        <source>Free-for-all</source>
        <translation>Todos en una partida</translation>
    </message>
    <message>
        <source>All the bots play in the same match, and are ranked by their average finishing position.</source>
        <translation>Todos los bots juegan en la misma partida y se clasifican por su puesto medio.</translation>
    </message>
    <message>
        <source>How many matches to play. The seats rotate after each one.</source>
        <translation>Cuántas partidas se juegan. Los asientos rotan tras cada una.</translation>
    </message>
    <message>
        <source>This format needs room for at least two bots in a match, including their copies. Use fewer copies.</source>
        <translation>Este formato necesita sitio para al menos dos bots por partida, con sus copias. Use menos copias.</translation>
    </message>
    <message>
        <source>How many bots play in each match. If there are fewer bots, they all play together.</source>
        <translation>Cuántos bots juegan en cada partida. Si hay menos bots, juegan todos juntos.</translation>
    </message>
    <message>
        <source>Every bot plays every other. With enough matches, this gives the most reliable ranking.</source>
        <translation>Cada bot juega contra todos los demás. Con suficientes partidas, da la clasificación más fiable.</translation>
    </message>
    <message>
        <source>How many times each pair plays. They swap seats each time.</source>
        <translation>Cuántas veces juega cada pareja. Cambian de asiento cada vez.</translation>
    </message>
    <message>
        <source>Match %1 does not match the tournament&apos;s schedule.</source>
        <translation>La partida %1 no encaja en el calendario.</translation>
    </message>
    <message>
        <source>A change after match %1 does not match the tournament&apos;s schedule.</source>
        <translation>Un cambio tras la partida %1 no encaja en el calendario.</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. A bot is eliminated after one loss.</source>
        <translation>Un cuadro fijo en el que los cabezas de serie se enfrentan al final. Un bot queda eliminado tras una derrota.</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. A bot is eliminated after two losses.</source>
        <translation>Un cuadro fijo en el que los cabezas de serie se enfrentan al final. Un bot queda eliminado tras dos derrotas.</translation>
    </message>
    <message>
        <source>In the order added</source>
        <translation>En el orden en que se añadieron</translation>
    </message>
    <message>
        <source>By a round robin</source>
        <translation>Según una liga previa</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Cabezas de serie</translation>
    </message>
    <message>
        <source>In each round, every bot plays an opponent with a similar score, avoiding repeat pairings where possible.</source>
        <translation>En cada ronda, cada bot juega con un rival de puntuación similar, sin repetir emparejamientos si es posible.</translation>
    </message>
    <message>
        <source>Number of rounds</source>
        <translation>Número de rondas</translation>
    </message>
    <message>
        <source>0 = automatic: as many rounds as single elimination would need.</source>
        <translation>0 = automático: tantas rondas como necesitaría una eliminación directa.</translation>
    </message>
    <message>
        <source>%1 bots can play at most %2 Swiss rounds, not %3. For more matches, use a round robin.</source>
        <translation>%1 bots pueden jugar como máximo %2 rondas del suizo, no %3. Para más partidas, use una liga.</translation>
    </message>
    <message>
        <source>the legal moves were %1</source>
        <translation>solo podía jugar %1</translation>
    </message>
    <message>
        <source>Decides from its number, how many are playing and how many have yet to decide</source>
        <translation>Sopesa su número según quién juega y quién falta por decidir</translation>
    </message>
    <message>
        <source>A betting game. Each player gets a number, and can pay to bet that it is the highest or lowest. The winners split the pot.</source>
        <translation>Un juego de apuestas. Cada jugador recibe un número y puede pagar para apostar a que es el más alto o el más bajo. Los ganadores se reparten el bote.</translation>
    </message>
    <message>
        <source>Games per match</source>
        <translation>Manos por partida</translation>
    </message>
    <message>
        <source>In each game, every player gets a new number.</source>
        <translation>En cada mano, cada jugador recibe un número nuevo.</translation>
    </message>
    <message>
        <source>Copies of each bot</source>
        <translation>Copias de cada bot</translation>
    </message>
    <message>
        <source>How many seats each bot takes. Each copy plays independently.</source>
        <translation>Cuántos asientos ocupa cada bot. Cada copia juega por su cuenta.</translation>
    </message>
    <message>
        <source>The points that each player starts with. A player is eliminated below 0.</source>
        <translation>Los puntos con que empieza cada jugador. Por debajo de 0 queda eliminado.</translation>
    </message>
    <message>
        <source>The points that a player pays into the pot.</source>
        <translation>Los puntos que un jugador paga al bote.</translation>
    </message>
    <message>
        <source>With %1 players, a match can have at most %2 games.</source>
        <translation>Con %1 asientos, una partida tiene como máximo %2 manos.</translation>
    </message>
    <message>
        <source>Eliminated</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>The game at which each bot joins: a list such as 1,1,20 (in the order added), every:N or random. If empty, all start at game 1.</source>
        <translation>La mano en que entra cada bot: una lista como 1,1,20 (en el orden en que se añadieron), every:N o random. Si está vacío, todos empiezan en la mano 1.</translation>
    </message>
    <message>
        <source>joins needs %1 numbers, one for each bot in the order added, but has %2. Include rejected bots. Copies of a bot share one number.</source>
        <translation>joins necesita %1 números, uno por bot en el orden en que se añadieron, pero tiene %2. Incluya los bots rechazados. Las copias de un bot comparten número.</translation>
    </message>
    <message>
        <source>joins adds a player at game %1, but the match ends after game %2.</source>
        <translation>joins sienta a un jugador en la mano %1, y la partida termina en la mano %2.</translation>
    </message>
    <message>
        <source>The referee command cannot contain %1. %2</source>
        <translation>El comando de un árbitro no puede contener %1. %2</translation>
    </message>
    <message>
        <source>A custom game needs a referee command, such as referee=&apos;python3 referee.py {p1} {p2}&apos;.</source>
        <translation>Este juego necesita el comando de un árbitro, como referee=&apos;python3 referee.py {p1} {p2}&apos;.</translation>
    </message>
    <message>
        <source>With the relay protocol, Ringside starts the bots. Remove {p1} or {players} from the referee command.</source>
        <translation>Con un árbitro relay es Ringside quien inicia los bots, así que su comando no lleva {p1} ni {players}.</translation>
    </message>
    <message>
        <source>The referee command contains %1, but a match has only %2 bots (seats).</source>
        <translation>El comando del árbitro contiene %1, pero una partida solo tiene %2 bots (seats).</translation>
    </message>
    <message>
        <source>The referee command is missing %1: a match has %2 bots (seats).</source>
        <translation>Al comando del árbitro le falta %1: una partida tiene %2 bots (seats).</translation>
    </message>
    <message>
        <source>Ringside does not support %1. Use {p1}, {p2} and so on, or {players}, for the whole command that starts a bot (with no folder or extension), and {seed} for the random seed.</source>
        <translation>Ringside no sustituye %1. Escriba {p1}, {p2}, etc., o {players}, para el comando completo que inicia un bot, sin carpeta ni extensión; y {seed} para la semilla.</translation>
    </message>
    <message>
        <source>In line %1, %2 replied %3, and now replies %4.</source>
        <translation>En la línea %1, %2 dijo %3, y ahora dice %4.</translation>
    </message>
    <message>
        <source>The referee failed in a match of %1: %2. No bot was penalised.</source>
        <translation>El árbitro falló en una partida de %1: %2. Ningún bot ha perdido por ello.</translation>
    </message>
    <message>
        <source>%1 had already exited: %2.</source>
        <translation>%1 ya había terminado entonces: %2.</translation>
    </message>
    <message>
        <source>The referee can see only these files: %1. If it needs more, set referee-folder.</source>
        <translation>En su entorno aislado solo tiene: %1. Si necesita más archivos, indique referee-folder.</translation>
    </message>
    <message>
        <source>The last messages:</source>
        <translation>Lo último que se dijo:</translation>
    </message>
    <message>
        <source>The referee command does not start any bots. Add {p1} {p2} or {players}. If the referee uses ###Input and ###Output, set referee-protocol=relay instead.</source>
        <translation>Su orden no nombra ningún bot. Añada {p1} {p2} o {players}; o, si usa ###Input y ###Output, ponga referee-protocol=relay.</translation>
    </message>
    <message>
        <source>did not respond for %1 ms</source>
        <translation>no hizo nada durante %1 ms</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Juego propio</translation>
    </message>
    <message>
        <source>Your own referee program enforces the rules. Ringside runs it and the bots in sandboxes.</source>
        <translation>Su propio programa árbitro aplica las reglas. Ringside lo ejecuta, igual que los bots, en entornos aislados.</translation>
    </message>
    <message>
        <source>Referee command</source>
        <translation>Comando del árbitro</translation>
    </message>
    <message>
        <source>The command that starts the referee. It can contain {seed}, {p1} to {p8}, {players} and {log}.</source>
        <translation>El comando que inicia el árbitro. Puede contener {seed}, de {p1} a {p8}, {players} y {log}.</translation>
    </message>
    <message>
        <source>Referee folder</source>
        <translation>Carpeta del árbitro</translation>
    </message>
    <message>
        <source>The whole folder is copied. If empty, only the files named in the command, and the files that they use, are copied.</source>
        <translation>Se copia toda la carpeta. Si está vacío, solo los archivos que nombra el comando y los que estos usan.</translation>
    </message>
    <message>
        <source>How many bots play in each match.</source>
        <translation>Cuántos bots juegan en cada partida.</translation>
    </message>
    <message>
        <source>Detect scores or JSON</source>
        <translation>Detectar puntuaciones o JSON</translation>
    </message>
    <message>
        <source>Prints scores</source>
        <translation>Imprime puntuaciones</translation>
    </message>
    <message>
        <source>Prints JSON</source>
        <translation>Imprime JSON</translation>
    </message>
    <message>
        <source>Relay (### commands)</source>
        <translation>Relay (comandos ###)</translation>
    </message>
    <message>
        <source>Referee protocol</source>
        <translation>Protocolo del árbitro</translation>
    </message>
    <message>
        <source>Scores and JSON can be detected automatically. Choose relay if the referee uses ###Input and ###Output.</source>
        <translation>Las puntuaciones (scores) y JSON se detectan automáticamente. Elija relay si el árbitro usa ###Input y ###Output.</translation>
    </message>
    <message>
        <source>Send the random seed</source>
        <translation>Enviar la semilla</translation>
    </message>
    <message>
        <source>Sends ###Seed as the first line to a relay referee. Turn off if the referee does not expect it.</source>
        <translation>Envía ###Seed como primera línea a un árbitro relay. Desactívelo si el árbitro no lo espera.</translation>
    </message>
    <message>
        <source>Count as forfeits</source>
        <translation>Contar como infracción</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Bot errors reported by the referee</source>
        <translation>Errores de bots notificados</translation>
    </message>
    <message>
        <source>Normally the bot forfeits. Ignore them if your referee reports an ordinary loss as an error.</source>
        <translation>Normalmente el bot pierde por infracción. Ignórelos (ignore) si su árbitro notifica una derrota normal como error.</translation>
    </message>
    <message>
        <source>Referee timeout (ms)</source>
        <translation>Tiempo límite del árbitro (ms)</translation>
    </message>
    <message>
        <source>The tournament stops if the referee does not respond for this long.</source>
        <translation>El torneo se detiene si el árbitro no responde durante este tiempo.</translation>
    </message>
    <message>
        <source>Referee memory limit (MiB)</source>
        <translation>Memoria del árbitro (MiB)</translation>
    </message>
    <message>
        <source>The most memory that the referee can use.</source>
        <translation>La memoria máxima que puede usar el árbitro.</translation>
    </message>
    <message>
        <source>printed %1 scores, but a match has %2 bots</source>
        <translation>imprimió %1 puntuaciones, pero una partida tiene %2 bots</translation>
    </message>
    <message>
        <source>printed the results of %1 games instead of one (make it play one game, and let Ringside repeat the match)</source>
        <translation>imprimió los resultados de %1 juegos, y una partida es un solo juego (haga que juegue uno y deje que el formato repita la partida)</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>The referee does not expect the ###Seed line, so it mistook ###Start for a bot&apos;s reply. Set referee-seed=off.</source>
        <translation>El árbitro no espera la línea ###Seed, y por eso toma ###Start por la respuesta de un bot. Ponga referee-seed=off.</translation>
    </message>
    <message>
        <source>The referee mistook ###Start for a bot&apos;s reply. It must read that line first.</source>
        <translation>El árbitro toma ###Start por la respuesta de un bot. Debe leer primero esa línea.</translation>
    </message>
    <message>
        <source>Players cannot join a match of this game after it has started.</source>
        <translation>Nadie puede unirse a una partida de este juego una vez empezada.</translation>
    </message>
    <message>
        <source>Plays rock, paper and scissors in turn</source>
        <translation>Piedra, papel, tijera, y vuelta a empezar</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s most frequent move</source>
        <translation>Vence a la jugada más frecuente del rival</translation>
    </message>
    <message>
        <source>Predicts the opponent from earlier rounds that match the latest ones</source>
        <translation>Predice al rival a partir de rondas anteriores iguales a las últimas</translation>
    </message>
    <message>
        <source>Two bots choose at the same time, for many rounds. Each tie doubles the points for the next round.</source>
        <translation>Dos bots eligen a la vez, ronda tras ronda. Cada empate duplica la apuesta.</translation>
    </message>
    <message>
        <source>Rounds per match</source>
        <translation>Rondas por partida</translation>
    </message>
    <message>
        <source>How many rounds one match lasts.</source>
        <translation>Cuántas rondas dura una partida.</translation>
    </message>
    <message>
        <source>The stake is the points for winning a round. When off, every round is worth 1 point.</source>
        <translation>La apuesta son los puntos por ganar una ronda. Si se desactiva, cada ronda vale 1 punto.</translation>
    </message>
    <message>
        <source>Plays its first legal card, by suit and then value</source>
        <translation>Su primera carta jugable, por palo y luego por valor</translation>
    </message>
    <message>
        <source>Simulates each move against many guesses at the other hands</source>
        <translation>Simula cada opción con muchas suposiciones sobre las demás manos</translation>
    </message>
    <message>
        <source>A card game for 3 to 7 players, who build up each suit from its seven. The first to play all their cards wins.</source>
        <translation>Un juego de cartas para 3 a 7 jugadores, que completan cada palo a partir del siete. Gana el primero en jugar todas sus cartas.</translation>
    </message>
    <message>
        <source>Seven of diamonds</source>
        <translation>Siete de diamantes</translation>
    </message>
    <message>
        <source>Seven of clubs</source>
        <translation>Siete de tréboles</translation>
    </message>
    <message>
        <source>Seven of hearts</source>
        <translation>Siete de corazones</translation>
    </message>
    <message>
        <source>Seven of spades</source>
        <translation>Siete de picas</translation>
    </message>
    <message>
        <source>Any seven</source>
        <translation>Cualquier siete</translation>
    </message>
    <message>
        <source>The player who holds this card starts with it. With any seven, the first seat starts.</source>
        <translation>Quien tiene esta carta empieza con ella. Con cualquier siete (any), empieza el primer asiento.</translation>
    </message>
    <message>
        <source>Turn %1. Which card? Your hand: %2.
On the table: %3. Cards held, by seat: %4.</source>
        <translation>Turno %1. ¿Qué carta? Su mano: %2.
En la mesa: %3. Cartas en mano, por asiento: %4.</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Legal cards</source>
        <translation>Podía jugar</translation>
    </message>
    <message>
        <source>The saved moves of this match break the rules of its game.</source>
        <translation>Las jugadas guardadas de esta partida no se ajustan a las reglas de su juego.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 MiB or %3 files per bot.</source>
        <translation>%1 supera el límite de %2 MiB o %3 archivos por bot.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Use a copy without a password.</source>
        <translation>%1 está cifrado. Use una copia sin contraseña.</translation>
    </message>
    <message>
        <source>%1 is incomplete or damaged (%2). Download it again, or ask for a new copy.</source>
        <translation>%1 está incompleto o dañado (%2). Descárguelo de nuevo o pida otra copia.</translation>
    </message>
    <message>
        <source>the end is missing</source>
        <translation>le falta el final</translation>
    </message>
    <message>
        <source>%1 contains more than the limit of %2 files and folders.</source>
        <translation>%1 supera el límite de %2 elementos.</translation>
    </message>
    <message>
        <source>%1 contains a file whose name cannot be read.</source>
        <translation>%1 contiene un archivo cuyo nombre no se puede leer.</translation>
    </message>
    <message>
        <source>%1 is a link or special file, not a regular file.</source>
        <translation>%1 es un enlace u otra cosa que no es un archivo.</translation>
    </message>
    <message>
        <source>%1 points outside its archive.</source>
        <translation>%1 es una ruta que sale de su archivo comprimido.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 nested archives.</source>
        <translation>%1 supera el límite de %2 archivos comprimidos anidados.</translation>
    </message>
    <message>
        <source>More files were skipped.</source>
        <translation>Hay más.</translation>
    </message>
    <message>
        <source>You do not have permission to read %1.</source>
        <translation>No tiene permiso para leer %1.</translation>
    </message>
    <message>
        <source>The search for bots stopped at %3, after %1 files or %2 GiB. Choose the folder that contains only the bots.</source>
        <translation>Se buscaron bots en más de %1 archivos o %2 GiB, hasta %3. Elija la carpeta propia de los bots.</translation>
    </message>
    <message>
        <source>In a test match against itself: %1</source>
        <translation>En una partida de prueba contra sí mismo: %1</translation>
    </message>
    <message>
        <source>It printed more lines than the referee asked for, such as &quot;%1&quot;. Extra lines are read as its next moves. Print anything other than moves to standard error.</source>
        <translation>Imprimió más líneas de las que pidió el árbitro, y sobró «%1». Esas líneas se toman como sus jugadas posteriores. Imprima en la salida de error todo lo que no sea una jugada.</translation>
    </message>
    <message>
        <source>It exited without making a move. Ringside runs a bot as a program and does not call its functions, so the program must read its input and write its moves itself. Create a starter bot with File &gt; New Bot or &quot;ringside-cli new-bot&quot;, and move your code into it.</source>
        <translation>Terminó sin hacer ninguna jugada. Ringside ejecuta un bot como programa y no llama a ninguna de sus funciones: el propio programa debe leer cada pregunta y responderla. Cree un bot inicial con Archivo &gt; Nuevo bot o «ringside-cli new-bot» y pase su código a él.</translation>
    </message>
    <message>
        <source>In a test match of %1 against builtin:%2: %3</source>
        <translation>En una partida de prueba de %1 contra builtin:%2: %3</translation>
    </message>
    <message>
        <source>Its input was: %1</source>
        <translation>Se le preguntó: %1</translation>
    </message>
    <message>
        <source>It replies &quot;ready reusable&quot;, but played differently in a second match. It will be restarted for every match, which is slower. Reset all state at &quot;start&quot;, and use the seed from that line.</source>
        <translation>Dice «ready reusable», pero no juega una segunda partida igual que la primera. Recibe un proceso nuevo para cada una, lo que es más lento. Reinicie todo en «start» y tome la semilla de esa línea.</translation>
    </message>
    <message>
        <source>It made different moves with the same seed and opponent, so its matches cannot be reproduced. Seed its random numbers with the seed that Ringside gives it, and do not use the clock.</source>
        <translation>Con la misma semilla y el mismo rival dos veces, hizo jugadas distintas, así que sus partidas no se pueden repetir. Tome sus números aleatorios de la semilla que recibe, y que nada dependa del reloj.</translation>
    </message>
    <message>
        <source>It seeds its random numbers from the clock, so its matches may not be reproducible. Use the seed that Ringside gives it.</source>
        <translation>Toma del reloj la semilla de sus números aleatorios, así que sus partidas pueden cambiar al repetirlas. Use la semilla que recibe.</translation>
    </message>
    <message>
        <source>Its moves depend only on the random seed, never on what either side has played. Use the move history to choose some of them.</source>
        <translation>Sus jugadas cambian con la semilla, y nunca con lo que ha jugado cada lado. Haga que los historiales decidan algunas.</translation>
    </message>
    <message>
        <source>Which of each student&apos;s files is the bot, such as player_*.c or agent.py. Separate patterns with spaces. If empty, Ringside detects it.</source>
        <translation>Cuál de los archivos de cada estudiante es el bot, como player_*.c o agent.py. Separe varios patrones con espacios. Vacío: Ringside lo deduce.</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Advertir</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>A label such as &quot;Fall 2026&quot;, shown if you import these bots into a later tournament. If empty, the file name is used.</source>
        <translation>Una etiqueta como «Otoño 2026», que se muestra si importa estos bots a un torneo posterior. Si está vacío, se usa el nombre del archivo.</translation>
    </message>
    <message>
        <source>Grade for submitting</source>
        <translation>Nota por entregar</translation>
    </message>
    <message>
        <source>Given for any submission, even if the bot does not work.</source>
        <translation>Se da por cualquier entrega, aunque el bot no funcione.</translation>
    </message>
    <message>
        <source>Grade if late</source>
        <translation>Nota por entrega tardía</translation>
    </message>
    <message>
        <source>Grade for a working bot</source>
        <translation>Nota por un bot que funciona</translation>
    </message>
    <message>
        <source>Counts as a loss</source>
        <translation>Cuenta como derrota</translation>
    </message>
    <message>
        <source>Counts as a win</source>
        <translation>Cuenta como victoria</translation>
    </message>
    <message>
        <source>Whether a drawn match that is lost on a coin toss is graded as lost or as won.</source>
        <translation>Si un empate que se pierde por sorteo se califica como perdido (lost) o ganado (won).</translation>
    </message>
    <message>
        <source>Actual result</source>
        <translation>Resultado real</translation>
    </message>
    <message>
        <source>Expected result</source>
        <translation>Resultado esperado</translation>
    </message>
    <message>
        <source>Base grades on</source>
        <translation>Base de las notas</translation>
    </message>
    <message>
        <source>The expected result is the average grade over many simulations, which reduces luck. Calculate the odds of winning first.</source>
        <translation>El resultado esperado (expected) es la nota media de muchas simulaciones, lo que reduce la suerte. Calcule antes las probabilidades de ganar.</translation>
    </message>
    <message>
        <source>Virtual draws for ratings</source>
        <translation>Empates virtuales (valoraciones)</translation>
    </message>
    <message>
        <source>Grade for no submission</source>
        <translation>Nota por no entregar</translation>
    </message>
    <message>
        <source>Written to the gradebook for students who did not submit, if their cell is blank. If empty, the cell stays blank.</source>
        <translation>Se escribe en el libro de notas para quienes no entregaron, si su celda está en blanco. Si está vacío, la celda queda en blanco.</translation>
    </message>
    <message>
        <source>grade-tiers needs grades in increasing order, such as 9 9.5 10, not &quot;%1&quot;.</source>
        <translation>grade-tiers necesita notas crecientes, como 9 9.5 10, no «%1».</translation>
    </message>
    <message>
        <source>An LMS receipt or metadata file</source>
        <translation>Recibo o metadatos de la plataforma</translation>
    </message>
    <message>
        <source>Starter code</source>
        <translation>Código inicial</translation>
    </message>
    <message>
        <source>In an archive, and there is a bot outside it</source>
        <translation>En un archivo comprimido, junto a un bot que no lo está</translation>
    </message>
    <message>
        <source>Compiled, and the source code was submitted too</source>
        <translation>Compilado, y también está el código fuente</translation>
    </message>
    <message>
        <source>Does not match the bot&apos;s file name (entry)</source>
        <translation>No coincide con el nombre de archivo del bot (entry)</translation>
    </message>
    <message>
        <source>From an attempt that is not graded</source>
        <translation>De un intento que no cuenta</translation>
    </message>
    <message>
        <source>Bots that pass the tests</source>
        <translation>Los bots que superan las pruebas</translation>
    </message>
    <message>
        <source>Every bot that builds</source>
        <translation>Todos los bots que compilan</translation>
    </message>
    <message>
        <source>Which bots play</source>
        <translation>Qué bots juegan</translation>
    </message>
    <message>
        <source>Normally only bots that passed their tests play. You can also allow all bots that build.</source>
        <translation>Normalmente solo juegan los bots que superaron las pruebas (passed). También puede permitir todos los que compilan (all).</translation>
    </message>
    <message>
        <source>Reuse bot processes</source>
        <translation>Reutilizar los procesos de los bots</translation>
    </message>
    <message>
        <source>Grading rubric</source>
        <translation>Rúbrica</translation>
    </message>
    <message>
        <source>%1 is not a rules file: it needs &quot;game&quot; and &quot;settings&quot;. Export the rules of a tournament to get one.</source>
        <translation>%1 no es un archivo de reglas: necesita &quot;game&quot; y &quot;settings&quot;, tal como los escribe export.</translation>
    </message>
    <message>
        <source>A tournament can have at most %1 matches, but these settings need %2.</source>
        <translation>Un torneo admite como máximo %1 partidas, y estas reglas piden %2.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 bots that can play, but this tournament has %3.</source>
        <translation>%1 necesita al menos %2 bots que puedan jugar, pero este torneo tiene %3.</translation>
    </message>
    <message>
        <source>There are too many copies of each bot for a match of %1. Use fewer copies.</source>
        <translation>Hay demasiadas copias de cada bot para una partida de %1. Use menos copias.</translation>
    </message>
    <message>
        <source>With these settings, a match of %1 can have at most %2 bots, but this tournament has %3.</source>
        <translation>Con estos ajustes, una partida de %1 admite como máximo %2 bots, pero este torneo tiene %3.</translation>
    </message>
    <message>
        <source>The format %1 needs two players per match, not %2.</source>
        <translation>El formato %1 sienta a dos por partida, no a %2.</translation>
    </message>
    <message>
        <source>check for a bad pointer, an index out of range or infinite recursion</source>
        <translation>busque un puntero incorrecto, un índice fuera de rango o una recursión infinita</translation>
    </message>
    <message>
        <source>check for a division or % by zero</source>
        <translation>busque una división o un % entre cero</translation>
    </message>
    <message>
        <source>Ringside could not run a bot: %1. No bot was penalised. Close other programs or run fewer matches in parallel, and try again.</source>
        <translation>Ringside no pudo ejecutar un bot: %1. Ningún bot ha perdido por ello. Libere recursos del equipo o use menos procesos a la vez, y vuelva a ejecutar.</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; points outside the bot&apos;s folder.</source>
        <translation>La ruta «%1» sale de la carpeta del bot.</translation>
    </message>
    <message>
        <source>Ringside could not run a bot (%1). No bot was penalised.</source>
        <translation>Ringside no pudo ejecutar un bot (%1). Ningún bot ha perdido por ello.</translation>
    </message>
    <message>
        <source>Another program stopped a bot&apos;s sandbox. No bot was penalised.</source>
        <translation>El entorno aislado de un bot se cerró desde fuera. Ningún bot ha perdido por ello.</translation>
    </message>
    <message>
        <source>Ringside can open only %1 files at once, but needs %2. No bot was penalised. Raise the limit (ulimit -n), and try again.</source>
        <translation>Ringside solo puede abrir %1 archivos a la vez, y necesita %2. Ningún bot ha perdido por ello. Aumente el límite (ulimit -n) y vuelva a ejecutar.</translation>
    </message>
    <message>
        <source>Apart from names, comments and spacing, it has the same source code as: %1. Short bots can be identical by chance.</source>
        <translation>Salvo por nombres, comentarios y espacios, tiene el mismo código que: %1. Los bots cortos pueden parecerse por casualidad.</translation>
    </message>
    <message>
        <source>%1 built when it was added, but no longer builds. It was not penalised.
%2</source>
        <translation>%1 compiló al inscribirse, y ahora no se puede compilar. No ha perdido nada por ello.
%2</translation>
    </message>
    <message>
        <source>Give yourself permission to read the student&apos;s files, and add them again.</source>
        <translation>Concédase permiso para leer los archivos del estudiante y añádalos de nuevo.</translation>
    </message>
    <message>
        <source>None of the bots submitted matches entry=%1. The files are: %2.</source>
        <translation>Ningún bot de sus archivos coincide con entry=%1. Son: %2.</translation>
    </message>
    <message>
        <source>The submission contains only starter code. Its files are: %1.</source>
        <translation>La entrega solo contiene el código inicial. Sus archivos son: %1.</translation>
    </message>
    <message>
        <source>Human players cannot play on a cluster.</source>
        <translation>Una persona no puede jugar en un clúster.</translation>
    </message>
    <message>
        <source>sbatch did not submit a job. Check your sbatch options.</source>
        <translation>Con esas opciones, sbatch no envía ningún trabajo.</translation>
    </message>
    <message>
        <source>%1 contains no work that this version of Ringside can read. The nodes must share that folder, and run the same version.</source>
        <translation>%1 no contiene trabajo que este Ringside pueda leer. Los nodos deben compartir esa carpeta y ejecutar la misma versión.</translation>
    </message>
    <message>
        <source>Some of the referee&apos;s files could not be copied. %1</source>
        <translation>No se pueden aceptar todos los archivos del árbitro. %1</translation>
    </message>
    <message>
        <source>Calculating these odds would exceed the limit of %1 sample matches.</source>
        <translation>Estas probabilidades necesitan una muestra de más de %1 partidas, que es el límite.</translation>
    </message>
    <message>
        <source>One simulation of this tournament takes more than %1 seconds. To wait longer, give the number of simulations, as in: odds FILE --runs 10</source>
        <translation>Una simulación de este torneo tarda más de %1 segundos. Para esperar más, indique el número de simulaciones, como en: odds FILE --runs 10</translation>
    </message>
    <message>
        <source>A tournament with a human player cannot be simulated, so it has no odds.</source>
        <translation>Un torneo con un jugador humano no se puede simular, así que no tiene probabilidades.</translation>
    </message>
    <message>
        <source>There are no odds until the bots have been tested. Resume the tournament first.</source>
        <translation>No hay probabilidades hasta que se prueben los bots. Reanude antes el torneo.</translation>
    </message>
    <message>
        <source>has no more saved moves</source>
        <translation>no tiene más jugadas registradas</translation>
    </message>
    <message>
        <source>The referee now gives a different result.</source>
        <translation>El árbitro da ahora otro resultado.</translation>
    </message>
    <message>
        <source>The moves are the same, but the saved result does not match them.</source>
        <translation>Las jugadas son las mismas, pero el resultado guardado no les corresponde.</translation>
    </message>
    <message>
        <source>For %1, the saved result is: %2. The new result is: %3.</source>
        <translation>Para %1 era: %2. Ahora es: %3.</translation>
    </message>
    <message>
        <source>The moves differ.</source>
        <translation>Sus jugadas difieren.</translation>
    </message>
    <message>
        <source>All results match.</source>
        <translation>Ninguna difiere.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Restore it from a backup.</source>
        <translation>%1 está dañado (%2). Use una copia de seguridad.</translation>
    </message>
    <message>
        <source>The disk that contains %1 is full. The matches saved so far are safe. Free some space and resume the tournament.</source>
        <translation>El disco que contiene %1 está lleno. Las partidas guardadas hasta ahora están a salvo: libere espacio y vuelva a ejecutarlo.</translation>
    </message>
    <message>
        <source>A bot&apos;s file is missing from the tournament file. Restore it from a backup.</source>
        <translation>Falta un archivo de un bot en el archivo del torneo. Use una copia de seguridad.</translation>
    </message>
    <message>
        <source>Voting bots can be nested at most %1 deep.</source>
        <translation>Los bots de votación se pueden anidar como máximo %1 niveles.</translation>
    </message>
    <message>
        <source>The tournament&apos;s history is damaged. Restore the file from a backup.</source>
        <translation>El historial del torneo está dañado. Restaure el archivo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>The saved data of match %1 refers to a seat that does not exist.</source>
        <translation>La partida %1 tiene una observación sobre un asiento que no tiene.</translation>
    </message>
    <message>
        <source>%1 is damaged (the end is missing). Restore it from a backup.</source>
        <translation>%1 está dañado (está truncado). Use una copia de seguridad.</translation>
    </message>
    <message>
        <source>%1 was changed by another program: it contains SQL views or triggers.</source>
        <translation>Otro programa ha modificado %1: contiene vistas o disparadores.</translation>
    </message>
    <message>
        <source>%1 is being run by another copy of Ringside. You can view it, but not run it.</source>
        <translation>Otro Ringside está ejecutando %1. Se puede leer, pero no ejecutar dos veces.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because no file can be created in its folder: %2.</source>
        <translation>No se puede escribir %1, porque no se puede crear ningún archivo a su lado: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be created: you do not have permission to write to %2.</source>
        <translation>No se puede crear %1: no tiene permiso para escribir en %2.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make a writable copy, and run that.</source>
        <translation>%1 es de solo lectura. Haga una copia en la que pueda escribir y ejecútela.</translation>
    </message>
    <message>
        <source>It does not specify a game.</source>
        <translation>No indica ningún juego.</translation>
    </message>
    <message>
        <source>The rules are version %1.</source>
        <translation>Su revisión es la %1.</translation>
    </message>
    <message>
        <source>%1 uses rules that this version of Ringside does not support. %2</source>
        <translation>%1 tiene reglas que este Ringside no conoce. %2</translation>
    </message>
    <message>
        <source>This bot needs %1, which does not work on this computer. This is not the bot&apos;s fault. Install or reinstall the package %2, with its recommended packages.</source>
        <translation>Este bot necesita %1, que no funciona en este equipo. No es culpa del bot. Instale o reinstale el paquete %2, con los paquetes que recomienda.</translation>
    </message>
    <message>
        <source>%1 is a native Windows program. Submit its source code instead.</source>
        <translation>%1 es un programa nativo de Windows. Entregue su código fuente.</translation>
    </message>
    <message>
        <source>Won every match; may be much stronger</source>
        <translation>Ganó todas; puede ser mucho mejor</translation>
    </message>
    <message>
        <source>Lost every match; may be much weaker</source>
        <translation>Perdió todas; puede ser mucho peor</translation>
    </message>
    <message>
        <source>Win rate is the ratio of wins to matches played. Comparing with the wins expected by chance is fairer when tables differ in size.</source>
        <translation>La efectividad (ratio) es ganadas ÷ jugadas. Comparar con las victorias esperadas por azar (expected) es más justo si las mesas difieren en tamaño.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperadas</translation>
    </message>
    <message>
        <source>Avg. rank</source>
        <translation>Puesto medio</translation>
    </message>
    <message>
        <source>Keeps a bot running between matches, which is faster. Turn off for prize contests.</source>
        <translation>Mantiene cada bot en marcha entre partidas, lo que es más rápido. Desactívelo en concursos con premio.</translation>
    </message>
    <message>
        <source>The referee has been replaced.</source>
        <translation>Se ha sustituido el árbitro.</translation>
    </message>
    <message>
        <source>The referee has been replaced. The matches already played keep their results, but verify will play them under the new referee.</source>
        <translation>Se ha sustituido el árbitro. Las partidas ya jugadas conservan su resultado, pero verify las jugará con el árbitro nuevo.</translation>
    </message>
    <message>
        <source>(decision: %1)</source>
        <translation>(decisión: %1)</translation>
    </message>
    <message>
        <source>check for an infinite loop, or output that is not flushed</source>
        <translation>busque un bucle infinito o un búfer de salida sin vaciar</translation>
    </message>
    <message>
        <source>Existing grades replaced in the copy (%1):</source>
        <translation>Notas existentes sustituidas en la copia (%1):</translation>
    </message>
    <message>
        <source>A replacement bot builds and passes its tests. Reason for the regrade: %1</source>
        <translation>Un bot de reemplazo compila y supera las pruebas. Motivo de la recalificación: %1</translation>
    </message>
    <message>
        <source>Grade without regrade</source>
        <translation>Nota sin recalificar</translation>
    </message>
    <message>
        <source>Reason without regrade</source>
        <translation>Motivo sin recalificar</translation>
    </message>
    <message>
        <source>Without a regrade, the grade would be %1. %2</source>
        <translation>Sin recalificación, la nota sería %1. %2</translation>
    </message>
    <message>
        <source>Match numbers %1 to %2, including any byes</source>
        <translation>Números de partida %1 a %2, incluidas las exenciones</translation>
    </message>
    <message>
        <source>For example, 0,20 stops once it is clear whether the first bot is no stronger than an opponent, or 20 Elo stronger. Set a high number of matches.</source>
        <translation>Por ejemplo, 0,20 se detiene cuando está claro si el primer bot no es más fuerte que un rival o lo es en 20 Elo. Indique muchas partidas.</translation>
    </message>
    <message>
        <source>Has no effect, because this game decides how many bots play in a match.</source>
        <translation>No tiene efecto, porque este juego decide cuántos bots juegan en una partida.</translation>
    </message>
    <message>
        <source>Seed the bots in the order added, or by their rating in a round robin that is played first.</source>
        <translation>Ordena los bots según se añadieron o por su valoración en una liga previa.</translation>
    </message>
    <message>
        <source>Whether to warn about or reject a bot whose moves are random, and never depend on what has been played.</source>
        <translation>Si se advierte o se rechaza un bot cuyas jugadas son aleatorias y nunca dependen de lo jugado.</translation>
    </message>
    <message>
        <source>Given if every attempt was submitted after the deadline. Canvas and Moodle downloads have no times, so it does not apply to them.</source>
        <translation>Se da si todos los intentos se entregaron fuera de plazo. Las descargas de Canvas y Moodle no incluyen horas, así que no se les aplica.</translation>
    </message>
    <message>
        <source>Grades for bracket wins</source>
        <translation>Notas por victorias en el cuadro</translation>
    </message>
    <message>
        <source>The grades for winning the first match, the first two, and so on. A bye counts as a win. Only in the format Double elimination.</source>
        <translation>Las notas por ganar la primera partida, las dos primeras, etc. Quedar exento cuenta como victoria. Solo en el formato Doble eliminación.</translation>
    </message>
    <message>
        <source>Draws that each bot is assumed to have played. More of them keep ratings closer to average when there are few matches. Grades are not affected.</source>
        <translation>Empates que se suponen a cada bot. Cuantos más, más cerca de la media quedan las valoraciones si hay pocas partidas. No afecta a las notas.</translation>
    </message>
    <message>
        <source>It asks for a newer %1 than this computer has, and does not build with the one that is installed. The errors may not be the bot&apos;s fault.</source>
        <translation>Pide una versión de %1 más reciente que la de este ordenador, y no compila con la instalada. Puede que los errores no sean culpa del bot.</translation>
    </message>
    <message>
        <source>Only a Python game can be replaced, and only by one with the same seats.</source>
        <translation>Solo se puede sustituir un juego en Python, y solo por otro con los mismos asientos.</translation>
    </message>
    <message>
        <source>The game has been replaced. Any matches already played keep their results.</source>
        <translation>El juego se ha sustituido. Las partidas ya jugadas conservan su resultado.</translation>
    </message>
    <message>
        <source>This referee cannot reach the bots. If it starts them itself, add {p1} {p2} or {players} to its command. If it uses the relay protocol, it must print and flush a ### command after ###Start.</source>
        <translation>Este árbitro no puede comunicarse con los bots. Si los inicia él mismo, añada {p1} {p2} o {players} a su orden. Si usa el protocolo relay, debe escribir una orden ### tras ###Start y vaciar el búfer.</translation>
    </message>
    <message>
        <source>the game failed, and the organiser ruled that this bot caused it</source>
        <translation>el juego falló, y la organización decidió que lo causó este bot</translation>
    </message>
    <message>
        <source>%1 has no such match waiting for a decision.</source>
        <translation>%1 no tiene ninguna partida así pendiente de una decisión.</translation>
    </message>
    <message numerus="yes">
        <source>%1 forfeits %n match(es).</source>
        <translation>
            <numerusform>%1 pierde %n partida por infracción.</numerusform>
            <numerusform>%1 pierde %n partidas por infracción.</numerusform>
        </translation>
    </message>
    <message>
        <source>builtin:%1 can play only a game that uses ringside.ask().</source>
        <translation>builtin:%1 solo puede jugar a un juego que use ringside.ask().</translation>
    </message>
    <message>
        <source>This game calls a bot&apos;s functions, so the bot must be Python or Java source code.</source>
        <translation>Este juego llama a las funciones del bot, así que el bot debe ser código fuente de Python o Java.</translation>
    </message>
    <message>
        <source>The game treats some bots as programs and calls the functions of others. It must do only one of these.</source>
        <translation>El juego trata a unos bots como programas y llama a las funciones de otros. Debe hacer solo una de las dos cosas.</translation>
    </message>
    <message>
        <source>wrote no %1</source>
        <translation>no escribió %1</translation>
    </message>
    <message>
        <source>used up its %1 ms for the match</source>
        <translation>agotó sus %1 ms para la partida</translation>
    </message>
    <message>
        <source>%1 has no starter bot. Put one in the game&apos;s folder, in starter/.</source>
        <translation>%1 no tiene bot de plantilla. Ponga uno en la carpeta del juego, en starter/.</translation>
    </message>
    <message>
        <source>Time limit per match (ms)</source>
        <translation>Tiempo límite por partida (ms)</translation>
    </message>
    <message>
        <source>The total for all of a bot&apos;s moves in one match. 0 = no limit.</source>
        <translation>El total para todas las jugadas de un bot en una partida. 0 = sin límite.</translation>
    </message>
    <message>
        <source>Game failed with this bot</source>
        <translation>El juego falló con este bot</translation>
    </message>
    <message>
        <source>Game does not work</source>
        <translation>El juego no funciona</translation>
    </message>
    <message>
        <source>Ruled a forfeit</source>
        <translation>Declarado infracción</translation>
    </message>
    <message>
        <source>Python module</source>
        <translation>Módulo de Python</translation>
    </message>
    <message>
        <source>Java class</source>
        <translation>Clase de Java</translation>
    </message>
    <message>
        <source>The game itself failed with this bot, so the bot is rejected. Read the error: if the game is at fault, fix it.</source>
        <translation>El propio juego falló con este bot, así que el bot se rechaza. Lea el error: si la culpa es del juego, corríjalo.</translation>
    </message>
    <message>
        <source>%1 forfeits match %2.</source>
        <translation>%1 pierde la partida %2 por infracción.</translation>
    </message>
    <message>
        <source>Points for wins</source>
        <translation>Puntos por victorias</translation>
    </message>
    <message>
        <source>Total score</source>
        <translation>Puntuación total</translation>
    </message>
    <message>
        <source>A win is 1 point, and a draw half. Use the game&apos;s own scores if they matter more than winning, as in a prisoner&apos;s dilemma.</source>
        <translation>Una victoria vale 1 punto y un empate, medio. Use las puntuaciones del juego si importan más que ganar, como en el dilema del prisionero.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cut short by a forfeit</source>
        <translation>
            <numerusform>%n partida interrumpida por una infracción</numerusform>
            <numerusform>%n partidas interrumpidas por una infracción</numerusform>
        </translation>
    </message>
    <message>
        <source>gave an answer that contains itself, or is nested more than 32 deep</source>
        <translation>dio una respuesta que se contiene a sí misma o tiene más de 32 niveles</translation>
    </message>
    <message>
        <source>gave an answer of more than 1 MiB or 100,000 values</source>
        <translation>dio una respuesta de más de 1 MiB o 100 000 valores</translation>
    </message>
    <message>
        <source>gave a malformed answer</source>
        <translation>dio una respuesta mal formada</translation>
    </message>
    <message>
        <source>Up to 1,000 matches</source>
        <translation>Hasta 1000 partidas</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Save replay pictures</source>
        <translation>Guardar las imágenes de las partidas</translation>
    </message>
    <message>
        <source>If a match&apos;s pictures are not saved, Ringside plays it again when you ask to see them.</source>
        <translation>Si las imágenes de una partida no se guardan, Ringside la repite cuando usted pide verlas.</translation>
    </message>
    <message>
        <source>Later pictures exceed the limit of %1 MiB per match.</source>
        <translation>Las imágenes siguientes superan el límite de %1 MiB por partida.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>Le toca.</translation>
    </message>
    <message>
        <source>game</source>
        <translation>juego</translation>
    </message>
    <message>
        <source>The referee asked a built-in bot for a line without listing its moves with ###Legal. No bot was penalised.</source>
        <translation>El árbitro pidió una línea a un bot integrado sin enumerar sus jugadas con ###Legal. Ningún bot ha perdido por ello.</translation>
    </message>
    <message>
        <source>Passed to the game&apos;s play() as %1.</source>
        <translation>Se pasa a play() del juego como %1.</translation>
    </message>
    <message>
        <source>%1 needs a number such as 0.5, not &quot;%2&quot;.</source>
        <translation>%1 necesita un número como 0.5, no «%2».</translation>
    </message>
    <message>
        <source>One of the game&apos;s baselines</source>
        <translation>Uno de los bots de referencia del juego</translation>
    </message>
    <message>
        <source>Game timeout (ms)</source>
        <translation>Tiempo límite del juego (ms)</translation>
    </message>
    <message>
        <source>The game has hung if it computes for this long without calling a bot.</source>
        <translation>El juego se considera bloqueado si calcula durante este tiempo sin llamar a un bot.</translation>
    </message>
    <message>
        <source>Game memory limit (MiB)</source>
        <translation>Límite de memoria del juego (MiB)</translation>
    </message>
    <message>
        <source>The most memory that the game itself can use.</source>
        <translation>La memoria máxima que puede usar el propio juego.</translation>
    </message>
    <message>
        <source>The game %1 cannot be loaded: %2</source>
        <translation>No se puede cargar el juego %1: %2</translation>
    </message>
    <message>
        <source>has no &quot;%1&quot;</source>
        <translation>no tiene «%1»</translation>
    </message>
    <message>
        <source>check the spelling of its functions and classes</source>
        <translation>revise cómo están escritas sus funciones y clases</translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation>respondió %1</translation>
    </message>
    <message>
        <source>the game says &quot;%1&quot;</source>
        <translation>el juego dice «%1»</translation>
    </message>
    <message>
        <source>sent Ringside a message that it does not understand</source>
        <translation>envió a Ringside un mensaje que no entiende</translation>
    </message>
    <message>
        <source>The game failed in a match of %1: %2</source>
        <translation>El juego falló en una partida de %1: %2</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Drop discs into columns. Four in a line wins.</source>
        <translation>Deje caer fichas en las columnas. Gana quien alinea cuatro.</translation>
    </message>
    <message>
        <source>Othello</source>
        <translation>Othello</translation>
    </message>
    <message>
        <source>Enclose the opponent&apos;s discs to turn them over. The most discs win.</source>
        <translation>Encierre las fichas del rival para voltearlas. Gana quien tiene más.</translation>
    </message>
    <message>
        <source>Prisoner&apos;s dilemma</source>
        <translation>Dilema del prisionero</translation>
    </message>
    <message>
        <source>Cooperate or defect, turn after turn. Bots are ranked by their total score.</source>
        <translation>Coopere o traicione, turno tras turno. Los bots se clasifican por su puntuación total.</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>Nombre del juego</translation>
    </message>
    <message>
        <source>Shown in place of &quot;Custom game&quot;.</source>
        <translation>Se muestra en lugar de «Juego propio».</translation>
    </message>
    <message>
        <source>did not give one whole number for each seat after ###Score</source>
        <translation>no dio un número entero por asiento tras ###Score</translation>
    </message>
    <message>
        <source>The game&apos;s own bot %1 does not work: %2</source>
        <translation>El bot %1 del propio juego no funciona: %2</translation>
    </message>
    <message>
        <source>Files for every bot</source>
        <translation>Archivos para todos los bots</translation>
    </message>
    <message>
        <source>A folder of the course&apos;s own files, such as modules or a main. They replace a student&apos;s files of the same names.</source>
        <translation>Una carpeta con los archivos del curso, como módulos o un main. Sustituyen a los del estudiante que tengan el mismo nombre.</translation>
    </message>
    <message>
        <source>Ringside has its own setting called %1. Rename that argument of the game&apos;s play().</source>
        <translation>Ringside ya tiene un ajuste llamado %1. Cambie el nombre de ese argumento de play() en el juego.</translation>
    </message>
    <message>
        <source>In %1, the path &quot;%2&quot; is not inside that file&apos;s own folder.</source>
        <translation>En %1, la ruta «%2» no está dentro de la carpeta de ese archivo.</translation>
    </message>
    <message>
        <source>%1 is not a virtual environment, a conda environment or a JDK. Choose the folder that contains bin and lib.</source>
        <translation>%1 no es un entorno virtual, un entorno de conda ni un JDK. Elija la carpeta que contiene bin y lib.</translation>
    </message>
    <message>
        <source>When Ringside runs as root, bots run as the user nobody, who cannot enter %1. Move the environment, or run Ringside as an ordinary user.</source>
        <translation>Cuando Ringside se ejecuta como root, los bots usan el usuario nobody, que no puede entrar en %1. Mueva el entorno o ejecute Ringside como usuario normal.</translation>
    </message>
    <message>
        <source>The bots were tested in an environment with %1. Choose it with File &gt; Environment, or --env DIR. To use the system&apos;s programs instead, choose /usr. No bot was penalised.</source>
        <translation>Los bots se probaron en un entorno con %1. Elíjalo con Archivo &gt; Entorno, o con --env DIR. Para usar los programas del sistema, elija /usr. Ningún bot ha perdido por ello.</translation>
    </message>
    <message>
        <source>The environment differs from the one that the bots were tested in, so results may differ too.
Only then: %1
Only now: %2</source>
        <translation>El entorno difiere de aquel en que se probaron los bots, así que los resultados también pueden diferir.
Solo entonces: %1
Solo ahora: %2</translation>
    </message>
    <message>
        <source>Some of the game&apos;s files could not be copied. Keep only the game in its folder. %1</source>
        <translation>No se pudieron copiar algunos archivos del juego. Deje solo el juego en su carpeta. %1</translation>
    </message>
    <message>
        <source>%1 has no game.py. Choose the game&apos;s folder, or its .py file.</source>
        <translation>%1 no contiene game.py. Elija la carpeta del juego o su archivo .py.</translation>
    </message>
    <message>
        <source>A game cannot choose the setting support. Put those files in its folder, in support/.</source>
        <translation>Un juego no puede fijar el ajuste support. Ponga esos archivos en su carpeta, en support/.</translation>
    </message>
    <message>
        <source>%1 is not a Python file. For a game in another language, write a referee.</source>
        <translation>%1 no es un archivo de Python. Para un juego en otro lenguaje, escriba un árbitro.</translation>
    </message>
    <message>
        <source>The game needs python3, which is missing or does not work. Install the package python3.</source>
        <translation>El juego necesita python3, que falta o no funciona. Instale el paquete python3.</translation>
    </message>
    <message>
        <source>After fixing the game: Tournament &gt; Replace the Game, or ringside-cli resume %1 --game PATH</source>
        <translation>Tras corregir el juego: Torneo &gt; Sustituir el juego, o ringside-cli resume %1 --game PATH</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cannot be decided until you fix the game or rule a forfeit. Every match that does not depend on that has been played and saved.</source>
        <translation>
            <numerusform>%n partida no se puede decidir hasta que corrija el juego o declare una infracción. Todas las que no dependen de ello se han jugado y guardado.</numerusform>
            <numerusform>%n partidas no se pueden decidir hasta que corrija el juego o declare una infracción. Todas las que no dependen de ello se han jugado y guardado.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pictures of match %1 cannot be made, because it does not play the same way again. %2</source>
        <translation>No se pueden generar las imágenes de la partida %1, porque al repetirla se desarrolla de otro modo. %2</translation>
    </message>
    <message>
        <source>It is a link to %1, but the sandbox can see only programs under /usr, and in an environment that you choose.</source>
        <translation>Es un enlace a %1, pero el entorno aislado solo ve los programas de /usr y los de un entorno que usted elija.</translation>
    </message>
    <message>
        <source>On a ladder, play more rounds instead.</source>
        <translation>En una escalera, juegue más rondas.</translation>
    </message>
    <message>
        <source>More matches can be added once the tournament is finished. Resume it first.</source>
        <translation>Se pueden añadir partidas cuando el torneo ha terminado. Reanúdelo primero.</translation>
    </message>
    <message>
        <source>No grade is close.</source>
        <translation>Ninguna nota es ajustada.</translation>
    </message>
    <message>
        <source>Students with a close grade: %1. Matches added: %2.</source>
        <translation>Estudiantes con nota ajustada: %1. Partidas añadidas: %2.</translation>
    </message>
    <message>
        <source>JSON cannot be saved as %1. Choose a name that ends with .json.</source>
        <translation>No se puede guardar JSON como %1. Elija un nombre que termine en .json.</translation>
    </message>
    <message>
        <source>this ran when the file was imported: put test code under if __name__ == &quot;__main__&quot;:</source>
        <translation>esto se ejecutó al importar el archivo: ponga el código de prueba bajo if __name__ == &quot;__main__&quot;:</translation>
    </message>
    <message>
        <source>Match for third place</source>
        <translation>Partida por el tercer puesto</translation>
    </message>
    <message>
        <source>Extra match for a close grade</source>
        <translation>Partida adicional por nota ajustada</translation>
    </message>
    <message>
        <source>Added matches for close grades</source>
        <translation>Partidas añadidas por notas ajustadas</translation>
    </message>
    <message>
        <source>0 at %1, rising to %2 at %3</source>
        <translation>0 con el %1, hasta %2 con el %3</translation>
    </message>
    <message>
        <source>%1 needed</source>
        <translation>se exige el %1</translation>
    </message>
    <message>
        <source>%1 needed for %2</source>
        <translation>%1 para obtener %2</translation>
    </message>
    <message>
        <source>Not final: the matches against the baselines have not all been played.</source>
        <translation>Provisional: faltan partidas contra los bots de referencia.</translation>
    </message>
    <message>
        <source>It has not played %1.</source>
        <translation>No ha jugado contra %1.</translation>
    </message>
    <message>
        <source>Won %1 of %2 against %3 (%4): +%5.</source>
        <translation>Ganó el %1 de %2 contra %3 (%4): +%5.</translation>
    </message>
    <message>
        <source>%1 forfeited %2 of them.</source>
        <translation>%1 perdió %2 de ellas por un fallo.</translation>
    </message>
    <message>
        <source>Not final: its rank counts once the tournament is over.</source>
        <translation>Provisional: su puesto cuenta cuando termine el torneo.</translation>
    </message>
    <message>
        <source>Use the file exported from Brightspace&apos;s Grades page, with the students&apos; first and last names.</source>
        <translation>Use el archivo exportado de la página de calificaciones de Brightspace, con nombres y apellidos.</translation>
    </message>
    <message>
        <source>Use the grades.csv in Sakai&apos;s download.</source>
        <translation>Use el grades.csv de la descarga de Sakai.</translation>
    </message>
    <message>
        <source>Use GitHub Classroom&apos;s roster, or another file with the students&apos; GitHub usernames.</source>
        <translation>Use la lista de GitHub Classroom, u otro archivo con los usuarios de GitHub de los estudiantes.</translation>
    </message>
    <message>
        <source>%1: the grade was set by hand to %2, which is out of %3 here.</source>
        <translation>%1: la nota se fijó a mano en %2, que aquí es sobre %3.</translation>
    </message>
    <message>
        <source>All grades are scaled: full marks of %1 become the column&apos;s %2.</source>
        <translation>Todas las notas se han escalado: la nota completa de %1 pasa a los %2 de la columna.</translation>
    </message>
    <message>
        <source>The grades cannot be scaled, because %1 does not say how many points the column has. Give that in the rubric (column-marks).</source>
        <translation>No se pueden escalar las notas, porque %1 no dice cuántos puntos tiene la columna. Indíquelo en la rúbrica (column-marks).</translation>
    </message>
    <message>
        <source>That makes %1, but the highest grade is %2.</source>
        <translation>Eso suma %1, pero la nota máxima es %2.</translation>
    </message>
    <message>
        <source>No grade: %1</source>
        <translation>Sin nota: %1</translation>
    </message>
    <message>
        <source>That earns %1.</source>
        <translation>Eso vale %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) late</source>
        <translation>
            <numerusform>%n día de retraso</numerusform>
            <numerusform>%n días de retraso</numerusform>
        </translation>
    </message>
    <message>
        <source>Canvas marked it late, with no time, so it counts as one day</source>
        <translation>Canvas la marcó como tardía, sin hora, así que cuenta como un día</translation>
    </message>
    <message>
        <source>Canvas marked it late</source>
        <translation>Canvas la marcó como tardía</translation>
    </message>
    <message>
        <source>%1 (penalty %2): %3 − %4.</source>
        <translation>%1 (penalización %2): %3 − %4.</translation>
    </message>
    <message>
        <source>Check the game too: the names that it calls, and that the modules which students import are in its support folder.</source>
        <translation>Revise también el juego: los nombres a los que llama, y que los módulos que importan los estudiantes estén en su carpeta support.</translation>
    </message>
    <message>
        <source>Round %1: beat %2 by %3 to %4</source>
        <translation>Ronda %1: venció a %2 por %3 a %4</translation>
    </message>
    <message>
        <source>Round %1: lost to %2 by %3 to %4</source>
        <translation>Ronda %1: perdió con %2 por %3 a %4</translation>
    </message>
    <message>
        <source>Canvas marked the submission as late. It is graded like the others, unless you set a late penalty.</source>
        <translation>Canvas marcó la entrega como tardía. Se califica como las demás, salvo que fije una penalización por retraso.</translation>
    </message>
    <message>
        <source>Canvas marked the submission as late, but gives no time, so it counts as one day late.</source>
        <translation>Canvas marcó la entrega como tardía, pero no da la hora, así que cuenta como un día de retraso.</translation>
    </message>
    <message>
        <source>%1 looks like a download from an LMS, but its layout is not one that Ringside knows. Each file or folder was taken as a student: check the names.</source>
        <translation>%1 parece una descarga de un LMS, pero Ringside no conoce su estructura. Cada archivo o carpeta se tomó como un estudiante: revise los nombres.</translation>
    </message>
    <message>
        <source>The files of %1 do not say whose they are, as in a download from Google Classroom, so the students cannot be told apart. Put each student&apos;s work in a folder with their name or ID.</source>
        <translation>Los archivos de %1 no dicen de quién son, como en una descarga de Google Classroom, así que no se puede distinguir a los estudiantes. Ponga cada trabajo en una carpeta con el nombre o el ID del estudiante.</translation>
    </message>
    <message>
        <source>%1 is an Excel workbook. To read it, install the package xlsx2csv. Or save it as CSV.</source>
        <translation>%1 es un libro de Excel. Para leerlo, instale el paquete xlsx2csv, o guárdelo como CSV.</translation>
    </message>
    <message>
        <source>%1 cannot be read as an Excel workbook, or not within 30 seconds. Save it as CSV.</source>
        <translation>%1 no se puede leer como libro de Excel, o no en 30 segundos. Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>Close against</source>
        <translation>Ajustada contra</translation>
    </message>
    <message>
        <source>Days late</source>
        <translation>Días de retraso</translation>
    </message>
    <message>
        <source>Your submission</source>
        <translation>Su entrega</translation>
    </message>
    <message>
        <source>a Brightspace download</source>
        <translation>una descarga de Brightspace</translation>
    </message>
    <message>
        <source>a Sakai download</source>
        <translation>una descarga de Sakai</translation>
    </message>
    <message>
        <source>an ILIAS download</source>
        <translation>una descarga de ILIAS</translation>
    </message>
    <message>
        <source>repositories from GitHub Classroom</source>
        <translation>repositorios de GitHub Classroom</translation>
    </message>
    <message>
        <source>not recognised</source>
        <translation>no reconocida</translation>
    </message>
    <message>
        <source>No. in series</source>
        <translation>N.º en la serie</translation>
    </message>
    <message>
        <source>A draw between %1.</source>
        <translation>Empate entre %1.</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>no. %1 of its series</source>
        <translation>n.º %1 de su serie</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Fase %1: %2</translation>
    </message>
    <message>
        <source>Each cell shows the percentage of points that the row&apos;s bot scored against that baseline.</source>
        <translation>Cada celda muestra el porcentaje de puntos que el bot de la fila logró contra ese bot de referencia.</translation>
    </message>
    <message>
        <source>Against baselines</source>
        <translation>Contra bots de referencia</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>A workbook can have at most %1 rows. Export this table as CSV.</source>
        <translation>Un libro admite como máximo %1 filas. Exporte esta tabla como CSV.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Bot de referencia</translation>
    </message>
    <message>
        <source>Each student&apos;s bot plays your own bots and the built-in ones that you add, and no classmate. All get the same deals.</source>
        <translation>El bot de cada estudiante juega contra sus bots y los integrados que usted añada, no contra compañeros. Todos reciben los mismos repartos.</translation>
    </message>
    <message>
        <source>Matches per baseline</source>
        <translation>Partidas por bot de referencia</translation>
    </message>
    <message>
        <source>How many times each student&apos;s bot plays each baseline. They swap seats each time.</source>
        <translation>Cuántas veces juega el bot de cada estudiante contra cada bot de referencia. Cambian de asiento cada vez.</translation>
    </message>
    <message>
        <source>Beyond the student&apos;s bot and one baseline, random bots fill the seats.</source>
        <translation>Aparte del bot del estudiante y uno de referencia, los asientos se llenan con bots aleatorios.</translation>
    </message>
    <message>
        <source>This format needs a baseline that can play. Add a built-in bot, or your own bot as a guest (guest:PATH).</source>
        <translation>Este formato necesita un bot de referencia que pueda jugar. Añada uno integrado, o el suyo como invitado (guest:PATH).</translation>
    </message>
    <message>
        <source>This format needs a student&apos;s bot that can play, but all the bots are guests.</source>
        <translation>Este formato necesita un bot de estudiante que pueda jugar, pero todos los bots son invitados.</translation>
    </message>
    <message>
        <source>The bots that fill the other seats cannot play. Check the first baseline.</source>
        <translation>Los bots que llenan los demás asientos no pueden jugar. Revise el primer bot de referencia.</translation>
    </message>
    <message>
        <source>Best of</source>
        <translation>Al mejor de</translation>
    </message>
    <message>
        <source>With 5, each pair plays up to five matches, swapping seats, until one cannot be caught. Use more than 1 if moving first is an advantage.</source>
        <translation>Con 5, cada pareja juega hasta cinco partidas, cambiando de asiento, hasta que uno sea inalcanzable. Use más de 1 si empezar da ventaja.</translation>
    </message>
    <message>
        <source>The two bots that lose the semi-finals play each other.</source>
        <translation>Los dos bots que pierden las semifinales juegan entre sí.</translation>
    </message>
    <message>
        <source>final</source>
        <translation>final</translation>
    </message>
    <message>
        <source>semi-finals</source>
        <translation>semifinales</translation>
    </message>
    <message>
        <source>quarter-finals</source>
        <translation>cuartos de final</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Tercer puesto</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>Cuarto puesto</translation>
    </message>
    <message>
        <source>Semi-finalist</source>
        <translation>Semifinalista</translation>
    </message>
    <message>
        <source>Quarter-finalist</source>
        <translation>Cuartofinalista</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Sigue en juego</translation>
    </message>
    <message>
        <source>Knockout at tables</source>
        <translation>Eliminatorias por mesas</translation>
    </message>
    <message>
        <source>Bots play at tables of any size. The best at each table go on to the next round, until one table plays the final.</source>
        <translation>Los bots juegan en mesas de cualquier tamaño. Los mejores de cada mesa pasan de ronda, hasta que una mesa juega la final.</translation>
    </message>
    <message>
        <source>The most bots at one table.</source>
        <translation>El máximo de bots en una mesa.</translation>
    </message>
    <message>
        <source>Bots that go on from each table</source>
        <translation>Bots que pasan de cada mesa</translation>
    </message>
    <message>
        <source>0 = half of a full table.</source>
        <translation>0 = la mitad de una mesa llena.</translation>
    </message>
    <message>
        <source>Opponents per round</source>
        <translation>Rivales por ronda</translation>
    </message>
    <message>
        <source>Each bot plays this many different opponents in a round, and meets them all in turn. 0 = only the bot next to it.</source>
        <translation>Cada bot juega contra tantos rivales distintos por ronda, y se enfrenta a todos por turno. 0 = solo contra su vecino.</translation>
    </message>
    <message>
        <source>The setting opponents needs a game that two bots can play.</source>
        <translation>El ajuste opponents necesita un juego para dos bots.</translation>
    </message>
    <message>
        <source>The seats rotate each time. Use a multiple of the bots per match, so that every bot has every seat equally often.</source>
        <translation>Los asientos rotan cada vez. Use un múltiplo de los bots por partida, para que cada bot ocupe cada asiento las mismas veces.</translation>
    </message>
    <message>
        <source>Out in stage %1</source>
        <translation>Eliminado en la fase %1</translation>
    </message>
    <message>
        <source>Each group needs at least %1 bots, but one would have %2. Use fewer groups.</source>
        <translation>Cada grupo necesita al menos %1 bots, pero uno tendría %2. Use menos grupos.</translation>
    </message>
    <message>
        <source>It needs at least %1 bots, but would have %2.</source>
        <translation>Necesita al menos %1 bots, pero tendría %2.</translation>
    </message>
    <message>
        <source>One match can have at most %1 bots, but it would have %2.</source>
        <translation>Una partida admite como máximo %1 bots, pero tendría %2.</translation>
    </message>
    <message>
        <source>Several stages in one tournament. The best bots of each stage go on to the next, seeded by their results.</source>
        <translation>Varias fases en un torneo. Los mejores bots de cada fase pasan a la siguiente, ordenados por sus resultados.</translation>
    </message>
    <message>
        <source>%1 in stage %2</source>
        <translation>%1 en la fase %2</translation>
    </message>
    <message>
        <source>Stage %1 (%2): %3</source>
        <translation>Fase %1 (%2): %3</translation>
    </message>
    <message>
        <source>A tournament can have at most %1 stages.</source>
        <translation>Un torneo puede tener como máximo %1 fases.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>The bots are divided into this many groups, which play separately.</source>
        <translation>Los bots se reparten en tantos grupos, que juegan por separado.</translation>
    </message>
    <message>
        <source>Bots that go on</source>
        <translation>Bots que pasan</translation>
    </message>
    <message>
        <source>How many go on to the next stage, from each group if there are groups. 0 = all.</source>
        <translation>Cuántos pasan a la fase siguiente, de cada grupo si hay grupos. 0 = todos.</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Desempates</translation>
    </message>
    <message>
        <source>What parts bots that are level, in order. Any of: head-to-head, wins, score, score-difference, buchholz, sonneborn-berger, forfeits, lot.</source>
        <translation>Qué decide entre bots empatados, por orden. Opciones: head-to-head, wins, score, score-difference, buchholz, sonneborn-berger, forfeits, lot.</translation>
    </message>
    <message>
        <source>Matches between them</source>
        <translation>Enfrentamiento directo</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Más victorias</translation>
    </message>
    <message>
        <source>Fewest forfeits</source>
        <translation>Menos derrotas por fallo</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <translation>Por sorteo</translation>
    </message>
    <message>
        <source>that is text: return the move itself, without quotes</source>
        <translation>eso es texto: devuelva la jugada en sí, sin comillas</translation>
    </message>
    <message>
        <source>check for a missing return</source>
        <translation>compruebe si falta un return</translation>
    </message>
    <message>
        <source>Later attempts are ignored, unless there is a late penalty. Example: 2016-03-18T23:59:59-04:00. Without a time zone, local time is used.</source>
        <translation>Los intentos posteriores se ignoran, salvo que haya penalización por retraso. Ejemplo: 2016-03-18T23:59:59-04:00. Sin zona horaria, se usa la hora local.</translation>
    </message>
    <message>
        <source>Points for beating baselines</source>
        <translation>Puntos por vencer a los bots de referencia</translation>
    </message>
    <message>
        <source>random:70=1 greedy:70=2 adds 1 for at least 70% of the match points against random, and 2 more against greedy. greedy:50-90=2 adds from 0 at 50% to 2 at 90%.</source>
        <translation>random:70=1 greedy:70=2 suma 1 por al menos el 70% de los puntos contra random, y 2 más contra greedy. greedy:50-90=2 suma desde 0 con el 50% hasta 2 con el 90%.</translation>
    </message>
    <message>
        <source>Points for rank</source>
        <translation>Puntos por el puesto</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>Nota máxima</translation>
    </message>
    <message>
        <source>The points added never take a grade above this. If empty, there is no limit.</source>
        <translation>Los puntos añadidos nunca suben una nota por encima. Si está vacío, no hay límite.</translation>
    </message>
    <message>
        <source>Late penalty</source>
        <translation>Penalización por retraso</translation>
    </message>
    <message>
        <source>Such as 1, 10%, 1/day or 10%/day. Attempts after the deadline then play, and lose this much, as do those that Canvas marks as late.</source>
        <translation>Por ejemplo 1, 10%, 1/day o 10%/day. Los intentos fuera de plazo juegan entonces y pierden esa cantidad, igual que los que Canvas marca como tardíos.</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Nota completa</translation>
    </message>
    <message>
        <source>With 10, a grade of 9 goes into a gradebook column of 100 points as 90. If empty, grades are not scaled.</source>
        <translation>Con 10, un 9 entra como 90 en una columna de 100 puntos. Si está vacío, las notas no se escalan.</translation>
    </message>
    <message>
        <source>Points of the gradebook column</source>
        <translation>Puntos de la columna de calificaciones</translation>
    </message>
    <message>
        <source>Needed for scaling only if the gradebook does not say.</source>
        <translation>Solo hace falta para escalar si el libro de calificaciones no lo indica.</translation>
    </message>
    <message>
        <source>A class, with grades</source>
        <translation>Una clase, con notas</translation>
    </message>
    <message>
        <source>A contest, without grades</source>
        <translation>Un concurso, sin notas</translation>
    </message>
    <message>
        <source>This tournament is for</source>
        <translation>Este torneo es para</translation>
    </message>
    <message>
        <source>A contest&apos;s window and pages show no grades, rubric or course settings.</source>
        <translation>La ventana y las páginas de un concurso no muestran notas, rúbrica ni ajustes del curso.</translation>
    </message>
    <message>
        <source>grade-baselines needs items such as greedy:70=2 (70% against greedy adds 2) or greedy:50-90=2, not &quot;%1&quot;.</source>
        <translation>grade-baselines necesita elementos como greedy:70=2 (el 70% contra greedy suma 2) o greedy:50-90=2, no «%1».</translation>
    </message>
    <message>
        <source>grade-ranks needs items such as 1=3 (first place adds 3) or 25%=1, not &quot;%1&quot;.</source>
        <translation>grade-ranks necesita elementos como 1=3 (el primer puesto suma 3) o 25%=1, no «%1».</translation>
    </message>
    <message>
        <source>In grade-ranks, the first item that applies is used, so &quot;%1&quot; never would be. Put the best ranks first.</source>
        <translation>En grade-ranks se usa el primer elemento aplicable, así que «%1» nunca se usaría. Ponga primero los mejores puestos.</translation>
    </message>
    <message>
        <source>late-penalty needs an amount such as 1, 10%, 1/day or 10%/day, not &quot;%1&quot;.</source>
        <translation>late-penalty necesita una cantidad como 1, 10%, 1/day o 10%/day, no «%1».</translation>
    </message>
    <message>
        <source>extra matches</source>
        <translation>partidas adicionales</translation>
    </message>
    <message>
        <source>seeding round</source>
        <translation>ronda de clasificación</translation>
    </message>
    <message>
        <source>stage %1, %2</source>
        <translation>fase %1, %2</translation>
    </message>
    <message>
        <source>grade-baselines names &quot;%1&quot;, but no guest or built-in bot of that name is in the tournament.</source>
        <translation>grade-baselines nombra a «%1», pero no hay ningún invitado ni bot integrado con ese nombre en el torneo.</translation>
    </message>
    <message>
        <source>grade-baselines names %1, which is rejected and does not play.</source>
        <translation>grade-baselines nombra a %1, que está rechazado y no juega.</translation>
    </message>
    <message>
        <source>grade-baselines needs every student to play %1, which this format does not ensure. Begin with baselines or a round robin.</source>
        <translation>grade-baselines exige que todos los estudiantes jueguen contra %1, y este formato no lo asegura. Empiece con bots de referencia o con una liga.</translation>
    </message>
    <message>
        <source>The copy has only the values of the workbook&apos;s first sheet, as they were shown, without formulas or formatting. Dates become text.</source>
        <translation>La copia solo tiene los valores de la primera hoja, tal como se mostraban, sin fórmulas ni formato. Las fechas pasan a ser texto.</translation>
    </message>
    <message>
        <source>The %1 is %2 won and %3 drawn, with a draw as half a win.</source>
        <translation>El %1 son %2 victorias y %3 empates, que valen media victoria cada uno.</translation>
    </message>
    <message>
        <source>The result against %1 is close: %2 is inside the 95% interval, %3 to %4.</source>
        <translation>El resultado contra %1 es ajustado: %2 está dentro del intervalo del 95 %, de %3 a %4.</translation>
    </message>
    <message>
        <source>first place needed</source>
        <translation>se necesita el primer puesto</translation>
    </message>
    <message>
        <source>top %1 needed</source>
        <translation>se necesita estar entre los %1 mejores</translation>
    </message>
    <message>
        <source>Rank %1 of %2 students (%3): +%4.</source>
        <translation>Puesto %1 de %2 estudiantes (%3): +%4.</translation>
    </message>
    <message>
        <source>%1 is an archive, or an Excel workbook of an old or protected kind. Give the gradebook itself, as .xlsx or CSV.</source>
        <translation>%1 es un archivo comprimido, o un libro de Excel antiguo o protegido. Indique el libro de calificaciones en sí, como .xlsx o CSV.</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s) could be due to luck, and more matches might change them: %1.</source>
        <translation>
            <numerusform>%n nota podría deberse a la suerte, y más partidas podrían cambiarla: %1.</numerusform>
            <numerusform>%n notas podrían deberse a la suerte, y más partidas podrían cambiarlas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are written as they are. To scale them, give the full marks (full-marks).</source>
        <translation>Se escriben tal cual. Para escalarlas, indique la nota completa (full-marks).</translation>
    </message>
    <message numerus="yes">
        <source>It was %n day(s) late, but the rubric has no penalty.</source>
        <translation>
            <numerusform>Se entregó con %n día de retraso, pero la rúbrica no tiene penalización.</numerusform>
            <numerusform>Se entregó con %n días de retraso, pero la rúbrica no tiene penalización.</numerusform>
        </translation>
    </message>
    <message>
        <source>For groups, use a format with stages, such as round-robin,single-elimination, and the setting groups.</source>
        <translation>Para jugar en grupos, use un formato con etapas, como round-robin,single-elimination, y el ajuste groups.</translation>
    </message>
    <message>
        <source>There is no tie-break &quot;%1&quot;. Use any of these: %2.</source>
        <translation>No existe el desempate «%1». Use cualquiera de estos: %2.</translation>
    </message>
    <message>
        <source>1=3 2=2 25%=1 adds 3 for first place among the students, 2 for second, and 1 for the rest of the top quarter. The first that applies counts.</source>
        <translation>1=3 2=2 25%=1 suma 3 por el primer puesto entre los estudiantes, 2 por el segundo y 1 para el resto del mejor cuarto. Cuenta el primero que se cumpla.</translation>
    </message>
    <message>
        <source>In grade-ranks, the first item that applies is used, so &quot;%1&quot; must come before those that add less.</source>
        <translation>En grade-ranks se usa el primer elemento que se cumple, así que «%1» debe ir antes de los que suman menos.</translation>
    </message>
    <message>
        <source>%1 needs a format with stages, such as round-robin,single-elimination.</source>
        <translation>%1 necesita un formato con etapas, como round-robin,single-elimination.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. It belongs to: %2.</source>
        <translation>Aquí no existe el ajuste «%1». Pertenece a: %2.</translation>
    </message>
    <message>
        <source>Several files of %1 have that name: %2.</source>
        <translation>Varios archivos de %1 se llaman así: %2.</translation>
    </message>
    <message>
        <source>Enter the student&apos;s ID, as the gradebook has it.</source>
        <translation>Escriba el ID del estudiante tal como figura en el libro de calificaciones.</translation>
    </message>
    <message>
        <source>%1 is already in the tournament.</source>
        <translation>%1 ya está en el torneo.</translation>
    </message>
    <message>
        <source>%1 takes no part in the tournament (%2).</source>
        <translation>%1 no participa en el torneo (%2).</translation>
    </message>
    <message>
        <source>%1 joins.</source>
        <translation>%1 se incorpora.</translation>
    </message>
    <message>
        <source>%1 is added, but too late for a place in the bracket or the standings.</source>
        <translation>Se añade %1, pero demasiado tarde para tener puesto en el cuadro o la clasificación.</translation>
    </message>
    <message>
        <source>%1 has a new version. The old version&apos;s matches count for nobody, and the new one plays its own.</source>
        <translation>%1 tiene una nueva versión. Las partidas de la anterior no cuentan para nadie, y la nueva juega las suyas.</translation>
    </message>
    <message>
        <source>%1 has a new version. The old version&apos;s place in the bracket and the standings stands.</source>
        <translation>%1 tiene una nueva versión. Se mantiene el puesto de la anterior en el cuadro y la clasificación.</translation>
    </message>
    <message>
        <source>%1 is disqualified, so it was skipped.</source>
        <translation>%1 está descalificado, así que se ha omitido.</translation>
    </message>
    <message>
        <source>%1 is added, but is rejected and does not play.</source>
        <translation>Se añade %1, pero está rechazado y no juega.</translation>
    </message>
    <message>
        <source>%1 is added as a student who has submitted nothing.</source>
        <translation>Se añade a %1 como estudiante que no ha entregado nada.</translation>
    </message>
    <message>
        <source>It is a guest, and is not graded. If it is a student&apos;s, undo this and add it with their ID.</source>
        <translation>Es un invitado y no se califica. Si es de un estudiante, deshaga esto y añádalo con su ID.</translation>
    </message>
    <message>
        <source>%1 only fills a seat.</source>
        <translation>%1 solo ocupa un asiento.</translation>
    </message>
    <message>
        <source>Enter a new name for %1.</source>
        <translation>Escriba un nuevo nombre para %1.</translation>
    </message>
    <message>
        <source>There is already a bot named &quot;%1&quot;.</source>
        <translation>Ya hay un bot llamado «%1».</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 se llama ahora %2.</translation>
    </message>
    <message>
        <source>%1 is already a guest.</source>
        <translation>%1 ya es invitado.</translation>
    </message>
    <message>
        <source>%1 is already graded.</source>
        <translation>%1 ya se califica.</translation>
    </message>
    <message>
        <source>%1 has played as a guest, so it cannot be graded. Add it again as a student&apos;s bot.</source>
        <translation>%1 ha jugado como invitado, así que no se puede calificar. Añádalo de nuevo como bot de un estudiante.</translation>
    </message>
    <message>
        <source>%1 is now a guest: it plays, but is not graded.</source>
        <translation>%1 es ahora invitado: juega, pero no se califica.</translation>
    </message>
    <message>
        <source>%1 is now graded.</source>
        <translation>%1 se califica ahora.</translation>
    </message>
    <message>
        <source>It does not play.</source>
        <translation>No juega.</translation>
    </message>
    <message>
        <source>Its matches are kept, but count for nobody. It is listed last.</source>
        <translation>Sus partidas se conservan, pero no cuentan para nadie. Figura en último lugar.</translation>
    </message>
    <message>
        <source>Its results have decided who met whom, so they stand: those whom it beat stay beaten. It forfeits any matches that are left, and is listed last.</source>
        <translation>Sus resultados han decidido los emparejamientos, así que se mantienen: aquellos a quienes ganó siguen derrotados. Pierde las partidas que le quedan y figura en último lugar.</translation>
    </message>
    <message>
        <source>The student has no grade until you set one with a regrade.</source>
        <translation>El estudiante no tiene nota hasta que le ponga una al recalificar.</translation>
    </message>
    <message>
        <source>Enter a reason for the disqualification. It is saved in the history.</source>
        <translation>Escriba el motivo de la descalificación. Se guarda en el historial.</translation>
    </message>
    <message>
        <source>%1 is disqualified.</source>
        <translation>%1 queda descalificado.</translation>
    </message>
    <message>
        <source>ladder-rounds is only for the first run. Play more rounds, or cancel those that are left.</source>
        <translation>ladder-rounds solo vale para la primera ejecución. Juegue más rondas o cancele las pendientes.</translation>
    </message>
    <message>
        <source>%1 cannot be changed once a ladder has started. Undo its rounds, or start a new ladder with the same bots.</source>
        <translation>%1 no se puede cambiar una vez iniciada la escalera. Deshaga sus rondas o empiece otra con los mismos bots.</translation>
    </message>
    <message>
        <source>The rules are unchanged.</source>
        <translation>Las reglas no han cambiado.</translation>
    </message>
    <message>
        <source>The rules are changed.</source>
        <translation>Se han cambiado las reglas.</translation>
    </message>
    <message>
        <source>The new rules apply from round %1.</source>
        <translation>Las nuevas reglas se aplican desde la ronda %1.</translation>
    </message>
    <message>
        <source>The rules are changed. The matches that have been played still count.</source>
        <translation>Se han cambiado las reglas. Las partidas jugadas siguen contando.</translation>
    </message>
    <message numerus="yes">
        <source>Changing %1 would void the %n match(es) played.</source>
        <translation>
            <numerusform>Cambiar %1 anularía %n partida jugada.</numerusform>
            <numerusform>Cambiar %1 anularía las %n partidas jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules are changed, and %n match(es) voided. Decisions and regrades are kept.</source>
        <translation>
            <numerusform>Se han cambiado las reglas y anulado %n partida. Las decisiones y recalificaciones se conservan.</numerusform>
            <numerusform>Se han cambiado las reglas y anulado %n partidas. Las decisiones y recalificaciones se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a setting of the referee. Change it with the command set.</source>
        <translation>%1 no es un ajuste del árbitro. Cámbielo con la orden set.</translation>
    </message>
    <message>
        <source>%1 has already started. You can still replace or disqualify a bot, regrade a student, or undo the matches.</source>
        <translation>%1 ya ha empezado. Aún puede sustituir o descalificar un bot, recalificar a un estudiante o deshacer las partidas.</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new folder.</source>
        <translation>%1 no está vacía. Elija una carpeta nueva.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) that you asked for earlier had not been finished, so rounds %1 to %2 will be played.</source>
        <translation>
            <numerusform>Quedaba sin terminar %n ronda pedida antes, así que se jugarán las rondas %1 a %2.</numerusform>
            <numerusform>Quedaban sin terminar %n rondas pedidas antes, así que se jugarán las rondas %1 a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no rounds to cancel. To take back a round that is finished, undo it.</source>
        <translation>No hay rondas que cancelar. Para retirar una ronda terminada, deshágala.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) cancelled.</source>
        <translation>
            <numerusform>%n ronda cancelada.</numerusform>
            <numerusform>%n rondas canceladas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n match(es) played in round %1 no longer count(s).</source>
        <translation>
            <numerusform>%n partida jugada en la ronda %1 ya no cuenta.</numerusform>
            <numerusform>Las %n partidas jugadas en la ronda %1 ya no cuentan.</numerusform>
        </translation>
    </message>
    <message>
        <source>A round is in progress. Finish it, or cancel it, before you change the bots or the rules.</source>
        <translation>Hay una ronda en curso. Termínela o cancélela antes de cambiar los bots o las reglas.</translation>
    </message>
    <message>
        <source>It plays the baselines after the matches that are left.</source>
        <translation>Jugará contra los bots de referencia tras las partidas que faltan.</translation>
    </message>
    <message>
        <source>There is nothing to undo: %1 is as it was created.</source>
        <translation>No hay nada que deshacer: %1 está como se creó.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Deshecho: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Redo brings back its %n match(es), until you do something else.</source>
        <translation>
            <numerusform>Rehacer recupera %n partida, mientras no haga otra cosa.</numerusform>
            <numerusform>Rehacer recupera sus %n partidas, mientras no haga otra cosa.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Rehecho: %1.</translation>
    </message>
    <message>
        <source>Nothing submitted</source>
        <translation>Sin entrega</translation>
    </message>
    <message>
        <source>Late match, for a grade only</source>
        <translation>Partida tardía, solo para la nota</translation>
    </message>
    <message>
        <source>Changed settings, and voided the results</source>
        <translation>Cambió ajustes y anuló los resultados</translation>
    </message>
    <message>
        <source>Cancelled rounds</source>
        <translation>Canceló rondas</translation>
    </message>
    <message>
        <source>Renamed a bot</source>
        <translation>Cambió el nombre de un bot</translation>
    </message>
    <message>
        <source>Changed who is graded</source>
        <translation>Cambió a quién se califica</translation>
    </message>
    <message>
        <source>Disqualified a bot</source>
        <translation>Descalificó un bot</translation>
    </message>
    <message>
        <source>Disqualified</source>
        <translation>Descalificado</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Sustituido</translation>
    </message>
    <message>
        <source>For a regrade only</source>
        <translation>Solo para una recalificación</translation>
    </message>
    <message>
        <source>No grade: the bot was disqualified (%1).</source>
        <translation>Sin nota: el bot fue descalificado (%1).</translation>
    </message>
    <message>
        <source>No grade: nothing was submitted, and the rubric has no grade for that.</source>
        <translation>Sin nota: no se entregó nada y la rúbrica no prevé nota para ese caso.</translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation>No se entregó nada.</translation>
    </message>
    <message>
        <source>It was added after the start, so it has no place in the bracket or the standings.</source>
        <translation>Se añadió después del inicio, así que no tiene puesto en el cuadro ni en la clasificación.</translation>
    </message>
    <message>
        <source>It keeps the place of the bot that it replaced.</source>
        <translation>Conserva el puesto del bot al que sustituyó.</translation>
    </message>
    <message>
        <source>Regraded with a replacement bot (%1).</source>
        <translation>Recalificado con un bot de sustitución (%1).</translation>
    </message>
    <message>
        <source>There is no student with the ID or name &quot;%1&quot;. Check it against the list of grades. A student who submitted nothing must be added first.</source>
        <translation>No hay ningún estudiante con el ID o el nombre «%1». Compruébelo en la lista de notas. A quien no entregó nada hay que añadirlo primero.</translation>
    </message>
    <message>
        <source>Versions of the bots</source>
        <translation>Versiones de los bots</translation>
    </message>
    <message>
        <source>Its matches count for nobody.</source>
        <translation>Sus partidas no cuentan para nadie.</translation>
    </message>
    <message>
        <source>Its results stand, and it forfeits the rest.</source>
        <translation>Sus resultados se mantienen y pierde el resto.</translation>
    </message>
    <message>
        <source>%1=%2 (was %3)</source>
        <translation>%1=%2 (antes %3)</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>No se califica</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>Se califica</translation>
    </message>
    <message>
        <source>These matches no longer count.</source>
        <translation>Estas partidas ya no cuentan.</translation>
    </message>
    <message>
        <source>Undone at</source>
        <translation>Deshecho el</translation>
    </message>
    <message>
        <source>Undone by</source>
        <translation>Deshecho por</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>%1 wins without playing: its opponent was disqualified.</source>
        <translation>%1 gana sin jugar: su rival fue descalificado.</translation>
    </message>
    <message>
        <source>No longer plays</source>
        <translation>Ya no juega</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Accepted, then replaced</source>
        <translation>Aceptada y luego sustituida</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecha</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Added at</source>
        <translation>Añadida el</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>Primera ronda</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>%1 per match</source>
        <translation>%1 por partida</translation>
    </message>
    <message>
        <source>The bots&apos; own names</source>
        <translation>Los nombres propios de los bots</translation>
    </message>
    <message>
        <source>The students&apos; names</source>
        <translation>Los nombres de los estudiantes</translation>
    </message>
    <message>
        <source>Names to show</source>
        <translation>Nombres que se muestran</translation>
    </message>
    <message>
        <source>What each student&apos;s bot is called in the window and in all exports.</source>
        <translation>Cómo se llama el bot de cada estudiante en la ventana y en todas las exportaciones.</translation>
    </message>
    <message numerus="yes">
        <source>Played %n more round(s)</source>
        <translation>
            <numerusform>Jugó %n ronda más</numerusform>
            <numerusform>Jugó %n rondas más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n round(s)</source>
        <translation>
            <numerusform>Añadió %n ronda</numerusform>
            <numerusform>Añadió %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>late matches</source>
        <translation>partidas tardías</translation>
    </message>
    <message>
        <source>The student has submitted nothing.</source>
        <translation>El estudiante no ha entregado nada.</translation>
    </message>
    <message numerus="yes">
        <source>Carried over: the rules, your decisions, and the latest versions of %n bot(s). Not carried over: results, regrades and changed names.</source>
        <translation>
            <numerusform>Se conservan las reglas, sus decisiones y la última versión de %n bot. No se conservan los resultados, las recalificaciones ni los cambios de nombre.</numerusform>
            <numerusform>Se conservan las reglas, sus decisiones y las últimas versiones de %n bots. No se conservan los resultados, las recalificaciones ni los cambios de nombre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n withdrawn or disqualified bot(s) left out.</source>
        <translation>
            <numerusform>Se omite %n bot retirado o descalificado.</numerusform>
            <numerusform>Se omiten %n bots retirados o descalificados.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no file %2, and would not use one. Its files are: %3.</source>
        <translation>%1 no tiene ningún archivo %2 y no lo usaría. Sus archivos son: %3.</translation>
    </message>
    <message>
        <source>The upload of %1 is rejected. Its previous version, if any, keeps playing.</source>
        <translation>Se rechaza la entrega de %1. Su versión anterior, si la hay, sigue jugando.</translation>
    </message>
    <message>
        <source>The ID %1 is new to this tournament. If it is mistyped, undo this.</source>
        <translation>El ID %1 es nuevo en este torneo. Si está mal escrito, deshaga esto.</translation>
    </message>
    <message>
        <source>The grade that you set by hand still applies.</source>
        <translation>La nota que puso a mano sigue vigente.</translation>
    </message>
    <message>
        <source>No clear difference: luck could explain the result.</source>
        <translation>No hay una diferencia clara: el resultado puede deberse a la suerte.</translation>
    </message>
    <message>
        <source>Yes, the new version is better.</source>
        <translation>Sí, la nueva versión es mejor.</translation>
    </message>
    <message>
        <source>No, the old version is better.</source>
        <translation>No, la versión anterior es mejor.</translation>
    </message>
    <message>
        <source>Against the old version, the new one won %1, drew %2 and lost %3: %4 of the points.</source>
        <translation>Contra la versión anterior, la nueva ganó %1, empató %2 y perdió %3: el %4 de los puntos.</translation>
    </message>
    <message numerus="yes">
        <source>The matches were repeats of only %n game(s), since neither version uses chance. Try other opponents too.</source>
        <translation>
            <numerusform>Las partidas repitieron solo %n desarrollo, pues ninguna versión usa el azar. Pruebe también con otros rivales.</numerusform>
            <numerusform>Las partidas repitieron solo %n desarrollos, pues ninguna versión usa el azar. Pruebe también con otros rivales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forfeits: %1 by the new version, %2 by the old.</source>
        <translation>Infracciones: %1 de la nueva versión, %2 de la anterior.</translation>
    </message>
    <message>
        <source>Choose two bots. A person cannot play that many matches.</source>
        <translation>Elija dos bots. Una persona no puede jugar tantas partidas.</translation>
    </message>
    <message>
        <source>The two versions are the same. Save your changes first.</source>
        <translation>Las dos versiones son iguales. Guarde primero sus cambios.</translation>
    </message>
    <message>
        <source>Enter a name for the folder.</source>
        <translation>Escriba un nombre para la carpeta.</translation>
    </message>
    <message>
        <source>The starter bot</source>
        <translation>El bot de plantilla</translation>
    </message>
    <message>
        <source>The files for every bot</source>
        <translation>Los archivos para todos los bots</translation>
    </message>
    <message>
        <source>The source code of the baseline %1</source>
        <translation>El código fuente del bot de referencia %1</translation>
    </message>
    <message>
        <source>In Ringside, choose File &gt; Practice Match &gt; From a Kit, and open rules.json. Or, in a terminal:</source>
        <translation>En Ringside, elija Archivo &gt; Partida de práctica &gt; Desde un kit y abra rules.json. O, en un terminal:</translation>
    </message>
    <message>
        <source>The kit has no part &quot;%1&quot;. %2</source>
        <translation>El kit no tiene ninguna parte «%1». %2</translation>
    </message>
    <message>
        <source>Those up to round %1 were finished, and stay. To take back that whole run, undo twice.</source>
        <translation>Las rondas hasta la %1 estaban terminadas y se conservan. Para retirar toda esa ejecución, deshaga dos veces.</translation>
    </message>
    <message>
        <source>There is no match %1: the tournament has %2.</source>
        <translation>No existe la partida %1: el torneo tiene %2.</translation>
    </message>
    <message>
        <source>%1 did not play in match %2. Its bots are: %3.</source>
        <translation>%1 no jugó en la partida %2. Sus bots son: %3.</translation>
    </message>
    <message>
        <source>In the tournament: %1</source>
        <translation>En el torneo: %1</translation>
    </message>
    <message>
        <source>Every move is the same as before.</source>
        <translation>Todas las jugadas son las mismas que antes.</translation>
    </message>
    <message>
        <source>Slowest move: %1 ms of %2.</source>
        <translation>Jugada más lenta: %1 ms de %2.</translation>
    </message>
    <message>
        <source>All moves: %1 ms of %2.</source>
        <translation>Todas las jugadas: %1 ms de %2.</translation>
    </message>
    <message>
        <source>Memory: %1 MiB of %2.</source>
        <translation>Memoria: %1 MiB de %2.</translation>
    </message>
    <message>
        <source>That is more than half of a limit, so another match or a slower computer may exceed it.</source>
        <translation>Es más de la mitad de un límite, así que otra partida o un equipo más lento podrían superarlo.</translation>
    </message>
    <message>
        <source>Your latest upload was not accepted</source>
        <translation>Su última entrega no fue aceptada</translation>
    </message>
    <message>
        <source>It was added at %1 (%2). Your earlier version still plays, and the rest of this page is about that.</source>
        <translation>Se añadió el %1 (%2). Su versión anterior sigue jugando, y el resto de esta página trata de ella.</translation>
    </message>
    <message>
        <source>What your bot printed</source>
        <translation>Lo que imprimió su bot</translation>
    </message>
    <message>
        <source>%1 of your %2 losses</source>
        <translation>%1 de sus %2 derrotas</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Sus derrotas</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n more match(es) against %2</source>
        <translation>
            <numerusform>%1: %n partida más contra %2</numerusform>
            <numerusform>%1: %n partidas más contra %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 votes: %2</source>
        <translation>%1 vota: %2</translation>
    </message>
    <message>
        <source>%1 took %2 ms of %3.</source>
        <translation>%1 tardó %2 ms de %3.</translation>
    </message>
    <message>
        <source>The match was over.</source>
        <translation>La partida había terminado.</translation>
    </message>
    <message>
        <source>They first differ in %1.
Before: %2
Now: %3</source>
        <translation>La primera diferencia está en %1.
Antes: %2
Ahora: %3</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3.</source>
        <translation>Ganadas %1, empatadas %2, perdidas %3.</translation>
    </message>
    <message>
        <source>Forfeits: %1.</source>
        <translation>Infracciones: %1.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>No cuenta</translation>
    </message>
    <message>
        <source>Rank %1.</source>
        <translation>Puesto %1.</translation>
    </message>
    <message>
        <source>Tie-break: %1.</source>
        <translation>Desempate: %1.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>The positions after this round, and the matches of this round only.</source>
        <translation>Las posiciones tras esta ronda y solo las partidas de esta ronda.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Descargas</translation>
    </message>
    <message>
        <source>Bots on the same points are ordered by the tie-break shown.</source>
        <translation>Los bots con los mismos puntos se ordenan por el desempate indicado.</translation>
    </message>
    <message>
        <source>Failed, but plays</source>
        <translation>Falló, pero juega</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Posición en la partida</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Retroceder un paso</translation>
    </message>
    <message>
        <source>Play or pause the replay</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avanzar un paso</translation>
    </message>
    <message>
        <source>The match is long, so this shows only its end.</source>
        <translation>La partida es larga, así que solo se muestra su final.</translation>
    </message>
    <message>
        <source>Each gets a secret number from 1 to 100, and pays %1 to play or %2 to pass. Those who play choose high or low. The highest of the high and the lowest of the low each win half the pot. A player with less than 0 is out.</source>
        <translation>Cada uno recibe un número secreto del 1 al 100 y paga %1 por jugar o %2 por pasar. Quienes juegan eligen alto o bajo. El más alto de los altos y el más bajo de los bajos ganan medio bote cada uno. Quien tenga menos de 0 queda fuera.</translation>
    </message>
    <message>
        <source>Game %1. Pot: %2.</source>
        <translation>Juego %1. Bote: %2.</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock.</source>
        <translation>La piedra gana a las tijeras, las tijeras al papel y el papel a la piedra.</translation>
    </message>
    <message>
        <source>A round is worth 1 point, but each tie doubles the stake, so a run of ties can make one round worth thousands.</source>
        <translation>Una ronda vale 1 punto, pero cada empate duplica la apuesta, así que tras una racha de empates una ronda puede valer miles.</translation>
    </message>
    <message>
        <source>Each round is worth 1 point.</source>
        <translation>Cada ronda vale 1 punto.</translation>
    </message>
    <message>
        <source>In turn, each plays a seven, or the next card up or down in a suit on the table, and passes only if there is none. The first with no cards wins.</source>
        <translation>Por turnos, cada uno juega un siete, o la carta siguiente o anterior de un palo de la mesa, y solo pasa si no puede. Gana el primero que se queda sin cartas.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Heads the presentation and the website. If empty, the file name is used.</source>
        <translation>Encabeza la presentación y el sitio web. Si está vacío, se usa el nombre del archivo.</translation>
    </message>
    <message>
        <source>Text for the website</source>
        <translation>Texto para el sitio web</translation>
    </message>
    <message>
        <source>Shown under the title, such as how to enter. Type \n to start a new paragraph.</source>
        <translation>Se muestra bajo el título; por ejemplo, cómo participar. Escriba \n para empezar un párrafo nuevo.</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Público</translation>
    </message>
    <message>
        <source>left the match</source>
        <translation>abandonó la partida</translation>
    </message>
    <message>
        <source>Tied bots keep the order that they had before the round.</source>
        <translation>Los bots empatados conservan el orden que tenían antes de la ronda.</translation>
    </message>
    <message>
        <source>The settings are changed. No match is affected.</source>
        <translation>Se han cambiado los ajustes. Ninguna partida se ve afectada.</translation>
    </message>
    <message>
        <source>The first: %1</source>
        <translation>La primera: %1</translation>
    </message>
    <message>
        <source>No answer: both versions keep forfeiting. Are they bots for %1?</source>
        <translation>Sin respuesta: ambas versiones cometen infracciones una y otra vez. ¿Son bots para %1?</translation>
    </message>
    <message>
        <source>It beats the old version.</source>
        <translation>Gana a la versión anterior.</translation>
    </message>
    <message>
        <source>It loses to the old version.</source>
        <translation>Pierde contra la versión anterior.</translation>
    </message>
    <message>
        <source>No move was made.</source>
        <translation>No se hizo ninguna jugada.</translation>
    </message>
    <message>
        <source>Match %1 is a bye or was decided by a ruling, so it cannot be played again.</source>
        <translation>La partida %1 es un descanso o se resolvió por decisión, así que no se puede volver a jugar.</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>usa %1</translation>
    </message>
    <message>
        <source>prints, uses random numbers or takes much memory before its first move, or has thread-local variables</source>
        <translation>imprime, usa números aleatorios u ocupa mucha memoria antes de su primera jugada, o tiene variables locales de hilo</translation>
    </message>
    <message>
        <source>cannot share a process with these settings (match-time, rounds) or this many bots</source>
        <translation>no puede compartir un proceso con estos ajustes (match-time, rounds) o con tantos bots</translation>
    </message>
    <message>
        <source>writes to more than 128 KiB of memory</source>
        <translation>escribe en más de 128 KiB de memoria</translation>
    </message>
    <message>
        <source>prints more than 8 KiB in a match</source>
        <translation>imprime más de 8 KiB en una partida</translation>
    </message>
    <message>
        <source>crashes, exits or writes outside its variables in some matches</source>
        <translation>falla, termina o escribe fuera de sus variables en algunas partidas</translation>
    </message>
    <message>
        <source>often crashes or leaves processes running, or there are too many bots to keep them all</source>
        <translation>falla a menudo o deja procesos en marcha, o hay demasiados bots para mantenerlos todos</translation>
    </message>
    <message>
        <source>is not a Python function or class</source>
        <translation>no es una función ni una clase de Python</translation>
    </message>
    <message>
        <source>does not say &quot;ready reusable&quot;, or does not reset itself</source>
        <translation>no dice «ready reusable» o no se reinicia</translation>
    </message>
    <message>
        <source>hangs, or takes long over some moves</source>
        <translation>se cuelga o tarda mucho en algunas jugadas</translation>
    </message>
    <message>
        <source>reads input.txt (a new process for each move)</source>
        <translation>lee input.txt (un proceso nuevo en cada jugada)</translation>
    </message>
    <message>
        <source>%1 (a new sandbox for each match)</source>
        <translation>%1 (un entorno aislado nuevo en cada partida)</translation>
    </message>
    <message>
        <source>%1 (a new process for each match)</source>
        <translation>%1 (un proceso nuevo en cada partida)</translation>
    </message>
    <message>
        <source>These bots played in a slower way than they could. You need not do anything. The manual explains it in &quot;The sandbox&quot;, under &quot;Reusing bot processes&quot;.</source>
        <translation>Estos bots han jugado de un modo más lento de lo posible. No tiene que hacer nada. El manual lo explica en «The sandbox», apartado «Reusing bot processes».</translation>
    </message>
</context>
<context>
    <name>ringside::TournamentTabs</name>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>No match has been played yet. Press Run.</source>
        <translation>Aún no se ha jugado ninguna partida. Pulse Ejecutar.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message numerus="yes">
        <source>Bots (%Ln not playing)</source>
        <translation>
            <numerusform>Bots (%Ln no juega)</numerusform>
            <numerusform>Bots (%Ln no juegan)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::TournamentWizard</name>
    <message>
        <source>New Tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Crear</translation>
    </message>
    <message>
        <source>&amp;Environment…</source>
        <translation>&amp;Entorno…</translation>
    </message>
</context>
<context>
    <name>ringside::TurnTextPicture</name>
    <message>
        <source>Run One T&amp;urn</source>
        <translation>Avanzar &amp;turno</translation>
    </message>
</context>
<context>
    <name>ringside::VerifyDialog</name>
    <message>
        <source>Matches that differ</source>
        <translation>Partidas que difieren</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Verificar</translation>
    </message>
    <message>
        <source>&amp;Matches of:</source>
        <translation>&amp;Partidas de:</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
    <message>
        <source>Reruns the saved matches in the sandbox, and checks that every move is the same. Nothing is changed.</source>
        <translation>Repite las partidas guardadas, en el entorno aislado, y compara cada jugada. No se modifica nada.</translation>
    </message>
    <message>
        <source>Verify Results</source>
        <translation>Verificar resultados</translation>
    </message>
    <message>
        <source>All bots</source>
        <translation>Todos los bots</translation>
    </message>
</context>
<context>
    <name>ringside::WaitingMatchesDialog</name>
    <message>
        <source>Why the game failed</source>
        <translation>Por qué falló el juego</translation>
    </message>
    <message>
        <source>Matches Waiting for a Decision</source>
        <translation>Partidas pendientes de una decisión</translation>
    </message>
    <message>
        <source>&amp;Bot at fault:</source>
        <translation>&amp;Bot responsable:</translation>
    </message>
    <message>
        <source>Forfeit &amp;This Match</source>
        <translation>Dar por perdida &amp;esta partida</translation>
    </message>
    <message>
        <source>Forfeit &amp;All Its Waiting Matches</source>
        <translation>Dar por perdidas &amp;todas sus pendientes</translation>
    </message>
    <message>
        <source>&amp;Replace the Game…</source>
        <translation>&amp;Sustituir el juego…</translation>
    </message>
    <message>
        <source>The game failed in these matches, so nobody has won or lost them. If a bot&apos;s answer caused it, make that bot forfeit. If the game is at fault, fix and replace it. Then press Run: the other matches are already saved.</source>
        <translation>El juego falló en estas partidas, así que nadie las ha ganado ni perdido. Si lo causó la respuesta de un bot, declárelo infracción suya. Si la culpa es del juego, corríjalo y sustitúyalo. Después pulse Ejecutar: las demás partidas ya están guardadas.</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
</context>
<context>
    <name>ringside::WarningsDialog</name>
    <message>
        <source>Unreviewed Warnings</source>
        <translation>Advertencias por resolver</translation>
    </message>
    <message>
        <source>Re&amp;view Warnings</source>
        <translation>&amp;Revisarlas</translation>
    </message>
    <message>
        <source>A bot with a warning plays and is graded as usual, unless you reject it. You cannot reject it after the tournament starts.</source>
        <translation>Un bot con una advertencia juega y se califica como de costumbre, salvo que usted lo rechace. Una vez que se empiece a jugar, no se podrá cambiar.</translation>
    </message>
    <message>
        <source>Run &amp;Anyway</source>
        <translation>&amp;Jugar de todos modos</translation>
    </message>
</context>
<context>
    <name>ringside::cli::Console</name>
    <message>
        <source>sampling</source>
        <translation>muestreando</translation>
    </message>
    <message>
        <source>Shows what the bots print between the moves, and builds C and C++ with sanitizers.</source>
        <translation>Muestra lo que imprimen los bots entre las jugadas, y compila C y C++ con sanitizers.</translation>
    </message>
    <message>
        <source>The new grade.</source>
        <translation>La nota nueva.</translation>
    </message>
    <message>
        <source>For gradebook: the column to fill.</source>
        <translation>Para gradebook: la columna que se rellena.</translation>
    </message>
    <message>
        <source>Prints a CSV table and nothing else.</source>
        <translation>Muestra una tabla CSV y nada más.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>With --save-positions DIR, each failed position is saved as an input.txt.</source>
        <translation>Con --save-positions DIR, cada posición fallida se guarda como un input.txt.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>No se pudo escribir la salida: %1.</translation>
    </message>
    <message>
        <source>building</source>
        <translation>compilando</translation>
    </message>
    <message>
        <source>Match %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>jugando</translation>
    </message>
    <message>
        <source>Slurm (%1 running, %2 waiting)</source>
        <translation>Slurm (%1 en ejecución, %2 en espera)</translation>
    </message>
    <message>
        <source>%1 is already finished.</source>
        <translation>%1 ya ha terminado.</translation>
    </message>
    <message>
        <source>No match of %1 has been played yet.</source>
        <translation>Aún no se ha jugado ninguna partida de %1.</translation>
    </message>
    <message>
        <source>export %1 needs --%2.</source>
        <translation>export %1 necesita --%2.</translation>
    </message>
    <message>
        <source>task runs only in a Slurm job array. Use run or resume with --cluster slurm.</source>
        <translation>task solo se ejecuta en un array de trabajos de Slurm. Use run o resume con --cluster slurm.</translation>
    </message>
    <message>
        <source>verifying</source>
        <translation>verificando</translation>
    </message>
    <message>
        <source>Match %1 differs. %2</source>
        <translation>La partida %1 difiere. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) written.</source>
        <translation>
            <numerusform>%n página escrita.</numerusform>
            <numerusform>%n páginas escritas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 se ha retirado.</translation>
    </message>
    <message>
        <source>Plays one round of rock-paper-scissors.</source>
        <translation>Juega una ronda de piedra, papel o tijera.</translation>
    </message>
    <message>
        <source>Plays one match and prints it move by move.</source>
        <translation>Juega una partida y la muestra jugada a jugada.</translation>
    </message>
    <message>
        <source>Usage: ringside-cli COMMAND [OPTIONS]</source>
        <translation>Uso: ringside-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>No existe el comando «%1». %2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>left (end of input)</source>
        <translation>se fue (fin de la entrada)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices. Try again.</source>
        <translation>«%1» no es una de las opciones. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 has no option %2. %3</source>
        <translation>%1 no tiene la opción %2. %3</translation>
    </message>
    <message>
        <source>Usage: ringside-cli %1 %2</source>
        <translation>Uso: ringside-cli %1 %2</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--seed necesita un número entero entre 0 y %1, no «%2».</translation>
    </message>
    <message>
        <source>--set needs NAME=VALUE, not &quot;%1&quot;.</source>
        <translation>--set necesita NAME=VALUE, no «%1».</translation>
    </message>
    <message>
        <source>--sbatch and --tasks need --cluster slurm.</source>
        <translation>--sbatch y --tasks necesitan --cluster slurm.</translation>
    </message>
    <message>
        <source>simulating</source>
        <translation>simulando</translation>
    </message>
    <message>
        <source>The odds were not saved, because the tournament file is read-only or in use.</source>
        <translation>Las probabilidades no se guardaron porque el archivo del torneo es de solo lectura o está en uso.</translation>
    </message>
    <message>
        <source>The random seed. The same seed gives the same results. By default a new one is chosen and printed.</source>
        <translation>La semilla aleatoria. La misma semilla da los mismos resultados. Por omisión se elige una nueva y se muestra.</translation>
    </message>
    <message>
        <source>Changes a setting. Can be repeated. &quot;ringside-cli settings&quot; lists the settings.</source>
        <translation>Cambia un ajuste. Se puede repetir. «ringside-cli settings» enumera los ajustes.</translation>
    </message>
    <message>
        <source>Loads the game, format and settings from a file made by &quot;export FILE rules&quot;, or from the preset roshambo.</source>
        <translation>Carga el juego, el formato y los ajustes de un archivo creado con «export FILE rules», o del preajuste roshambo.</translation>
    </message>
    <message>
        <source>Plays N more rounds of a ladder.</source>
        <translation>Juega N rondas más de una escalera.</translation>
    </message>
    <message>
        <source>Saves the position in which each bot failed as DIR/NAME/input.txt.</source>
        <translation>Guarda la posición en la que falló cada bot como DIR/NAME/input.txt.</translation>
    </message>
    <message>
        <source>The number of builds or matches to run in parallel. It does not affect the results.</source>
        <translation>El número de compilaciones o partidas en paralelo. No afecta a los resultados.</translation>
    </message>
    <message>
        <source>&quot;slurm&quot; plays the matches on a Slurm cluster. &quot;none&quot; cancels any jobs and plays on this computer.</source>
        <translation>«slurm» juega las partidas en un clúster Slurm. «none» cancela los trabajos y juega en este equipo.</translation>
    </message>
    <message>
        <source>Your own sbatch options, such as &quot;--time=30 --mem=2G&quot;. Can be repeated.</source>
        <translation>Sus opciones para sbatch, como &quot;--time=30 --mem=2G&quot;; se puede repetir.</translation>
    </message>
    <message>
        <source>The maximum number of tasks per job array. The default is 64.</source>
        <translation>El máximo de tareas en un array de trabajos. Por omisión, 64.</translation>
    </message>
    <message>
        <source>Verifies only this bot&apos;s matches.</source>
        <translation>Verifica solo las partidas de este bot.</translation>
    </message>
    <message>
        <source>The number of simulations. The default is as many as take about a minute, up to 10000.</source>
        <translation>El número de simulaciones. Por omisión, las que quepan en un minuto, hasta 10000.</translation>
    </message>
    <message>
        <source>In a two-player game, the number of real matches per pair that the simulations are based on.</source>
        <translation>En un juego de dos jugadores, el número de partidas reales por pareja en que se basan las simulaciones.</translation>
    </message>
    <message>
        <source>Imports only the top N bots of each earlier tournament.</source>
        <translation>Importa solo los N mejores bots de cada torneo anterior.</translation>
    </message>
    <message>
        <source>Also grades the bot as if it had passed its tests.</source>
        <translation>Además, califica el bot como si hubiera superado las pruebas.</translation>
    </message>
    <message>
        <source>Makes the same choice for every student whose bots have the same file names.</source>
        <translation>Aplica la misma elección a todos los estudiantes cuyos bots tengan los mismos nombres de archivo.</translation>
    </message>
    <message>
        <source>The reason for the regrade. It is saved, and exported with the grade.</source>
        <translation>El motivo de la recalificación. Se guarda y se exporta con la nota.</translation>
    </message>
    <message>
        <source>For gradebook: the file that you downloaded from your LMS. It is not changed.</source>
        <translation>Para gradebook: el archivo descargado de su plataforma educativa. No se modifica.</translation>
    </message>
    <message>
        <source>For standings: lists only the bots from this semester.</source>
        <translation>Para standings: solo los bots de este periodo.</translation>
    </message>
    <message>
        <source>Replaces students&apos; names with aliases, and leaves out their bots&apos; output.</source>
        <translation>Reemplaza los nombres de los estudiantes por alias y omite la salida de sus bots.</translation>
    </message>
    <message>
        <source>Writes JSON instead of CSV.</source>
        <translation>Escribe JSON en lugar de CSV.</translation>
    </message>
    <message>
        <source>Builds and tests the bots, but does not start the tournament.</source>
        <translation>Compila y prueba los bots, pero no inicia el torneo.</translation>
    </message>
    <message>
        <source>Runs the bots without the sandbox, with full access to your files and network.</source>
        <translation>Ejecuta los bots sin aislar, con acceso total a sus archivos y a la red.</translation>
    </message>
    <message>
        <source>%1 contains rules for %2, not %3.</source>
        <translation>%1 contiene reglas de %2, no de %3.</translation>
    </message>
    <message>
        <source>The round command is only for rps. For other games, use the match command.</source>
        <translation>round solo juega a rps. Para otro juego, use match.</translation>
    </message>
    <message>
        <source>testing</source>
        <translation>probando</translation>
    </message>
    <message>
        <source>Built-in bots</source>
        <translation>Bots integrados</translation>
    </message>
    <message>
        <source>Ignored files:</source>
        <translation>Archivos ignorados:</translation>
    </message>
    <message>
        <source>Ignored files (to list every file: ringside-cli export %1 files):</source>
        <translation>Archivos ignorados (para ver todos los archivos: ringside-cli export %1 files):</translation>
    </message>
    <message>
        <source>To specify which file is the bot, add --set entry=PATTERN.</source>
        <translation>Para indicar qué archivo es el bot, añada --set entry=PATRÓN.</translation>
    </message>
    <message>
        <source>To specify which file is the bot, add --set entry=PATTERN. Or add --no-play, and then use: ringside-cli choose %1 STUDENT [N] [--all]</source>
        <translation>Para indicar qué archivo es el bot, añada --set entry=PATRÓN. O deténgase antes de jugar con --no-play y use: ringside-cli choose %1 STUDENT [N] [--all]</translation>
    </message>
    <message>
        <source>export %1 does not support --json.</source>
        <translation>export %1 no admite --json.</translation>
    </message>
    <message>
        <source>%1 of %2 bots can play.</source>
        <translation>Pueden jugar %1 de %2 bots.</translation>
    </message>
    <message>
        <source>Tasks are waiting in the Slurm queue. Reason: %1</source>
        <translation>Hay tareas esperando en la cola de Slurm. El motivo: %1</translation>
    </message>
    <message>
        <source>After fixing the referee, continue with: ringside-cli resume %1 --set referee=COMMAND</source>
        <translation>Para continuar con un árbitro corregido: ringside-cli resume %1 --set referee=COMMAND</translation>
    </message>
    <message>
        <source>The Slurm jobs are still running. To cancel them, resume with --cluster none.</source>
        <translation>Los trabajos de Slurm siguen en marcha. Para cancelarlos, use resume con --cluster none.</translation>
    </message>
    <message>
        <source>Stopped. To continue: ringside-cli resume %1</source>
        <translation>Detenido. Para continuar: ringside-cli resume %1</translation>
    </message>
    <message>
        <source>--top needs an earlier tournament file to import bots from.</source>
        <translation>--top elige de archivos de torneos anteriores, y no se ha indicado ninguno.</translation>
    </message>
    <message>
        <source>%1 looks like a bot. Give the name of the new tournament file first: run FILE BOTS...</source>
        <translation>%1 parece un bot. El archivo del torneo va primero: run FILE BOTS...</translation>
    </message>
    <message>
        <source>Builds and tests bots. Exits with status 1 if any is rejected.</source>
        <translation>Compila y prueba bots. Termina con el código 1 si alguno es rechazado.</translation>
    </message>
    <message>
        <source>Creates a tournament file, tests the bots and plays.</source>
        <translation>Crea un archivo de torneo, prueba los bots y juega.</translation>
    </message>
    <message>
        <source>Allows a bot to play even if it failed its tests.</source>
        <translation>Permite jugar a un bot aunque no haya superado las pruebas.</translation>
    </message>
    <message>
        <source>Excludes a bot from the tournament.</source>
        <translation>Excluye un bot del torneo.</translation>
    </message>
    <message>
        <source>Lists a student&apos;s attempts and bots, or selects one to grade.</source>
        <translation>Enumera los intentos y bots de un estudiante, o elige cuál calificar.</translation>
    </message>
    <message>
        <source>Imports group members from a CSV roster.</source>
        <translation>Importa los miembros de los grupos desde una lista CSV.</translation>
    </message>
    <message>
        <source>Regrades a student: tests a replacement bot, or sets a grade.</source>
        <translation>Recalifica a un estudiante: prueba un bot de reemplazo o fija una nota.</translation>
    </message>
    <message>
        <source>Shows or changes the grading rubric.</source>
        <translation>Muestra o cambia la rúbrica.</translation>
    </message>
    <message>
        <source>Continues a tournament from where it stopped.</source>
        <translation>Continúa un torneo desde donde se detuvo.</translation>
    </message>
    <message>
        <source>Removes a bot from a ladder.</source>
        <translation>Retira un bot de una escalera.</translation>
    </message>
    <message>
        <source>Creates a working starter bot.</source>
        <translation>Escribe un bot de plantilla que funciona.</translation>
    </message>
    <message>
        <source>Reruns the matches. Exits with status 1 if any result differs.</source>
        <translation>Repite las partidas. Termina con 1 si alguna difiere.</translation>
    </message>
    <message>
        <source>Shows Elo ratings with confidence intervals.</source>
        <translation>Muestra las valoraciones Elo con intervalos de confianza.</translation>
    </message>
    <message>
        <source>Simulates the tournament to estimate the odds of winning.</source>
        <translation>Simula el torneo para estimar las probabilidades de ganar.</translation>
    </message>
    <message>
        <source>Prints the log of one match, or of all matches.</source>
        <translation>Muestra el registro de una partida, o el de todas.</translation>
    </message>
    <message>
        <source>Lists a game&apos;s settings and built-in bots.</source>
        <translation>Enumera los ajustes y los bots integrados de un juego.</translation>
    </message>
    <message>
        <source>For internal use: runs one task of a Slurm job array.</source>
        <translation>Para uso interno: ejecuta una tarea de un array de Slurm.</translation>
    </message>
    <message>
        <source>A BOT is a file, a bot&apos;s folder, builtin:NAME or voter:A,B,C. BOTS can also be a folder of bots, a download from your learning management system (LMS) or an earlier tournament.
ringside-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>Un BOT es un archivo, la carpeta de un bot, builtin:NAME o voter:A,B,C. BOTS también puede ser una carpeta de bots, una descarga de su plataforma educativa o un torneo anterior.
ringside-cli COMMAND --help enumera las opciones de un comando.</translation>
    </message>
    <message>
        <source>If you trust the bots, use --no-sandbox to run them without the sandbox.</source>
        <translation>Si confía en los bots, use --no-sandbox para ejecutarlos sin aislar.</translation>
    </message>
    <message>
        <source>c, cpp, python, java, csharp, go, rust or javascript. The default is c.</source>
        <translation>c, cpp, python, java, csharp, go, rust o javascript. Por defecto, c.</translation>
    </message>
    <message>
        <source>Replaces a Python game with the one in this file or folder.</source>
        <translation>Sustituye un juego en Python por el de este archivo o carpeta.</translation>
    </message>
    <message>
        <source>The game: %1. Or the file or folder of your own Python game. The default is rps.</source>
        <translation>El juego: %1. O el archivo o la carpeta de su propio juego en Python. Por defecto, rps.</translation>
    </message>
    <message>
        <source>A virtual environment, conda environment or JDK for the bots and the game to use. Can be repeated.</source>
        <translation>Un entorno virtual, un entorno de conda o un JDK para los bots y el juego. Se puede repetir.</translation>
    </message>
    <message>
        <source>Prints the game&apos;s pictures too. A match whose pictures were not saved is played again.</source>
        <translation>Muestra también las imágenes del juego. Una partida sin imágenes guardadas se repite.</translation>
    </message>
    <message>
        <source>Only the match with this number.</source>
        <translation>Solo la partida con este número.</translation>
    </message>
    <message>
        <source>Bots do not see your active Python environment. To let them, add: --env %1</source>
        <translation>Los bots no ven su entorno de Python activo. Para que lo usen, añada: --env %1</translation>
    </message>
    <message>
        <source>After fixing the game: ringside-cli resume %1 --game PATH
If a bot is at fault: ringside-cli forfeit %1 NAME, and then resume</source>
        <translation>Tras corregir el juego: ringside-cli resume %1 --game PATH
Si la culpa es de un bot: ringside-cli forfeit %1 NAME, y después resume</translation>
    </message>
    <message>
        <source>Makes a bot forfeit its matches in which the game failed.</source>
        <translation>Da por perdidas por infracción las partidas de un bot en las que falló el juego.</translation>
    </message>
    <message>
        <source>Creates a working game in Python, for you to edit.</source>
        <translation>Crea un juego en Python que funciona, para que usted lo modifique.</translation>
    </message>
    <message>
        <source>The format: %1. For stages, list several with commas. Each game has a default.</source>
        <translation>El formato: %1. Para fases, indique varios separados por comas. Cada juego tiene uno por defecto.</translation>
    </message>
    <message>
        <source>Plays N more matches for each student whose grade is close, against that baseline.</source>
        <translation>Juega N partidas más por cada estudiante con nota ajustada, contra ese bot de referencia.</translation>
    </message>
    <message>
        <source>Writes to a file instead of standard output. A name that ends with .xlsx gives an Excel workbook.</source>
        <translation>Escribe en un archivo en vez de en la salida estándar. Un nombre terminado en .xlsx da un libro de Excel.</translation>
    </message>
    <message>
        <source>The bots in %1 are graded as students. If they are your own baselines, put guest: before its path.</source>
        <translation>Los bots de %1 se califican como de estudiantes. Si son sus bots de referencia, ponga guest: delante de su ruta.</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s) could be due to luck. To play more matches for just those: ringside-cli resume %1 --more-matches 400</source>
        <translation>
            <numerusform>%n nota podría deberse al azar. Para jugar más partidas solo por ella: ringside-cli resume %1 --more-matches 400</numerusform>
            <numerusform>%n notas podrían deberse al azar. Para jugar más partidas solo por ellas: ringside-cli resume %1 --more-matches 400</numerusform>
        </translation>
    </message>
    <message>
        <source>Why you are doing this. It is saved in the history.</source>
        <translation>Por qué lo hace. Se guarda en el historial.</translation>
    </message>
    <message>
        <source>Allows a change that voids the results, and plays all the matches again.</source>
        <translation>Permite un cambio que anula los resultados y juega de nuevo todas las partidas.</translation>
    </message>
    <message>
        <source>The ID of the student whose bot it is. With no bot, adds a student who submitted nothing.</source>
        <translation>El ID del estudiante al que pertenece el bot. Sin bot, añade un estudiante que no entregó nada.</translation>
    </message>
    <message>
        <source>With --student: the name of a new student.</source>
        <translation>Con --student: el nombre de un estudiante nuevo.</translation>
    </message>
    <message>
        <source>Replaces only the bot&apos;s file of this name, or adds it.</source>
        <translation>Sustituye solo el archivo del bot con este nombre, o lo añade.</translation>
    </message>
    <message>
        <source>Makes the bot a student&apos;s again.</source>
        <translation>Hace que el bot vuelva a ser de un estudiante.</translation>
    </message>
    <message>
        <source>For sources: every version that was handed in, and the guests too.</source>
        <translation>Para sources: todas las versiones entregadas, y también los invitados.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) to play: ringside-cli resume %1</source>
        <translation>
            <numerusform>%n partida por jugar: ringside-cli resume %1</numerusform>
            <numerusform>%n partidas por jugar: ringside-cli resume %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Usage: ringside-cli add FILE BOTS..., or add FILE [BOT] --student ID [--name NAME]</source>
        <translation>Uso: ringside-cli add FILE BOTS..., o add FILE [BOT] --student ID [--name NAME]</translation>
    </message>
    <message>
        <source>To play them again under the new rules, add --replay.</source>
        <translation>Para jugarlas de nuevo con las nuevas reglas, añada --replay.</translation>
    </message>
    <message>
        <source>Source code may name its authors, so it cannot be exported with aliases.</source>
        <translation>El código fuente puede nombrar a sus autores, así que no se puede exportar con alias.</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) written.</source>
        <translation>
            <numerusform>%n carpeta escrita.</numerusform>
            <numerusform>%n carpetas escritas.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that is not what you want, press Ctrl+C and run: ringside-cli cancel %1</source>
        <translation>Si no es lo que quiere, pulse Ctrl+C y ejecute: ringside-cli cancel %1</translation>
    </message>
    <message>
        <source>Adds new bots or late students, and updates existing ones.</source>
        <translation>Añade bots nuevos o estudiantes rezagados y actualiza los existentes.</translation>
    </message>
    <message>
        <source>Replaces a bot, or one of its files. The original is kept.</source>
        <translation>Sustituye un bot o uno de sus archivos. El original se conserva.</translation>
    </message>
    <message>
        <source>Gives a bot another name.</source>
        <translation>Da otro nombre a un bot.</translation>
    </message>
    <message>
        <source>Makes a student&apos;s bot a guest, which plays but is not graded.</source>
        <translation>Convierte el bot de un estudiante en invitado, que juega pero no se califica.</translation>
    </message>
    <message>
        <source>Disqualifies a bot. It needs --reason.</source>
        <translation>Descalifica un bot. Necesita --reason.</translation>
    </message>
    <message>
        <source>Cancels a ladder&apos;s rounds that are queued or partly played.</source>
        <translation>Cancela las rondas de una escalera que están en cola o a medio jugar.</translation>
    </message>
    <message>
        <source>Shows or changes a tournament&apos;s settings.</source>
        <translation>Muestra o cambia los ajustes de un torneo.</translation>
    </message>
    <message>
        <source>Undoes the last action or run.</source>
        <translation>Deshace la última acción o ejecución.</translation>
    </message>
    <message>
        <source>Does again what was last undone.</source>
        <translation>Rehace lo último que se deshizo.</translation>
    </message>
    <message>
        <source>Plays a match of this tournament again, with its deal: match --again FILE N.</source>
        <translation>Vuelve a jugar una partida de este torneo, con su reparto: match --again FILE N.</translation>
    </message>
    <message>
        <source>With --again: puts another bot in the place of NAME. Can be repeated.</source>
        <translation>Con --again: pone otro bot en el lugar de NAME. Se puede repetir.</translation>
    </message>
    <message>
        <source>Also prints how long each move took, from 1 ms on.</source>
        <translation>Imprime también cuánto tardó cada jugada, a partir de 1 ms.</translation>
    </message>
    <message>
        <source>For kit: leaves out starter, support, baselines, or one baseline. Can be repeated.</source>
        <translation>Para kit: omite starter, support, baselines o un bot de referencia. Se puede repetir.</translation>
    </message>
    <message>
        <source>--again uses the tournament&apos;s own rules and seed, so it does not take --%1.</source>
        <translation>--again usa las reglas y la semilla del torneo, así que no admite --%1.</translation>
    </message>
    <message>
        <source>Usage: ringside-cli match --again FILE N [--with NAME=BOT]</source>
        <translation>Uso: ringside-cli match --again FILE N [--with NAME=BOT]</translation>
    </message>
    <message>
        <source>--with needs NAME=BOT, not &quot;%1&quot;.</source>
        <translation>--with necesita NAME=BOT, no «%1».</translation>
    </message>
    <message>
        <source>The kit has the rules and the game.</source>
        <translation>El kit contiene las reglas y el juego.</translation>
    </message>
    <message>
        <source>Plays two versions of a bot against each other, and says which is better.</source>
        <translation>Enfrenta dos versiones de un bot y dice cuál es mejor.</translation>
    </message>
    <message>
        <source>Exports a table (such as standings or grades), rules, a gradebook, feedback, sources, a kit or a website.</source>
        <translation>Exporta una tabla (como la clasificación o las notas), reglas, un libro de calificaciones, comentarios, código fuente, un kit o un sitio web.</translation>
    </message>
    <message>
        <source>Review these:</source>
        <translation>Revise esto:</translation>
    </message>
</context>
</TS>
