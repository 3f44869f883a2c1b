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
        <source>Changes to the Ladder</source>
        <translation>Cambios en la escalera</translation>
    </message>
</context>
<context>
    <name>ringside::AnalysisPanel</name>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Work Out the Odds</source>
        <translation>Calcular probabilidades</translation>
    </message>
    <message>
        <source>Elo, with 95% intervals. 0 is the field&apos;s mean.</source>
        <translation>Elo, con intervalos del 95%. 0 es la media de los participantes.</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>Ejecuciones:</translation>
    </message>
    <message>
        <source>Runs of the tournament</source>
        <translation>Ejecuciones del torneo</translation>
    </message>
    <message>
        <source>Who Is Best?</source>
        <translation>¿Quién es el mejor?</translation>
    </message>
    <message>
        <source>Who Beats Whom?</source>
        <translation>¿Quién vence a quién?</translation>
    </message>
    <message>
        <source>Was It Luck?</source>
        <translation>¿Fue suerte?</translation>
    </message>
    <message>
        <source>Cancelled. The ratings are fitted when this tab is opened again.</source>
        <translation>Cancelado. Las valoraciones se calcularán al volver a abrir esta pestaña.</translation>
    </message>
    <message>
        <source>The file has changed. Open it again.</source>
        <translation>El archivo ha cambiado. Vuelva a abrirlo.</translation>
    </message>
    <message>
        <source>%1 likely to be better than the next</source>
        <translation>%1 de probabilidad de ser mejor que el siguiente</translation>
    </message>
    <message>
        <source>Group %1.</source>
        <translation>Grupo %1.</translation>
    </message>
    <message>
        <source>Playing a sample of every pair: %p%</source>
        <translation>Jugando una muestra de cada pareja: %p%</translation>
    </message>
    <message>
        <source>Running it again: %p%</source>
        <translation>Repitiendo el torneo: %p%</translation>
    </message>
    <message>
        <source>A tournament with a person in it has no odds.</source>
        <translation>No hay probabilidades para un torneo en el que juega una persona.</translation>
    </message>
    <message>
        <source>Ringside can run this tournament again and again with other seeds, to show each entrant&apos;s chance of the title.</source>
        <translation>Ringside puede repetir este torneo muchas veces con otras semillas para mostrar la probabilidad de título de cada participante.</translation>
    </message>
    <message>
        <source>Mostly rank %1</source>
        <translation>Suele quedar en el puesto %1</translation>
    </message>
    <message>
        <source>Mostly rank %1 to %2</source>
        <translation>Suele quedar entre los puestos %1 y %2</translation>
    </message>
    <message>
        <source>grade %1</source>
        <translation>nota %1</translation>
    </message>
    <message>
        <source>This time: %1</source>
        <translation>Esta vez: %1</translation>
    </message>
    <message>
        <source>%1 ± %2%</source>
        <translation>%1 ± %2%</translation>
    </message>
    <message>
        <source>Runs: automatic</source>
        <translation>Ejecuciones: automático</translation>
    </message>
    <message>
        <source>Automatic is as many as take about a minute, and at most %L1.</source>
        <translation>En automático son las que caben en un minuto, más o menos, y como máximo %L1.</translation>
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
        <source>Tiers shown</source>
        <translation>Fases mostradas</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>Buscar por nombre</translation>
    </message>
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
        <source>What fits: from %1</source>
        <translation>Lo que quepa: desde %1</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>Lo que quepa</translation>
    </message>
    <message>
        <source>Nobody in the bracket has that name.</source>
        <translation>No hay nadie con ese nombre en el cuadro.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Step &amp;Tier</source>
        <translation>Avanzar &amp;fase</translation>
    </message>
</context>
<context>
    <name>ringside::BracketView</name>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>The Matches tab holds the same results as a table.</source>
        <translation>La pestaña Partidas contiene los mismos resultados en una tabla.</translation>
    </message>
    <message>
        <source>Too few entrants can play. The Entrants tab says why.</source>
        <translation>No hay suficientes participantes que puedan jugar. La pestaña Participantes indica por qué.</translation>
    </message>
    <message>
        <source>The bracket is drawn once the entrants are built.</source>
        <translation>El cuadro se dibuja una vez compilados los participantes.</translation>
    </message>
    <message>
        <source>The bracket is drawn once a round robin has decided the seeds.</source>
        <translation>El cuadro se dibuja cuando una liga haya decidido los cabezas de serie.</translation>
    </message>
</context>
<context>
    <name>ringside::CardItem</name>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
</context>
<context>
    <name>ringside::ColourMenu</name>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Los del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claros</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuros</translation>
    </message>
</context>
<context>
    <name>ringside::Desktop</name>
    <message>
        <source>The language changes when Ringside is next started, so that this run can go on.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Ringside, para que esta ejecución pueda continuar.</translation>
    </message>
</context>
<context>
    <name>ringside::EntrantReview</name>
    <message>
        <source>Entrants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Save the Position…</source>
        <translation>Guardar la posición…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Drop a folder of bots here, or use the buttons above.</source>
        <translation>Suelte aquí una carpeta de bots o use los botones de arriba.</translation>
    </message>
    <message>
        <source>No entrants yet</source>
        <translation>Aún no hay participantes</translation>
    </message>
    <message>
        <source>Select an entrant to see its source</source>
        <translation>Seleccione un participante para ver su código</translation>
    </message>
    <message>
        <source>%1 by you</source>
        <translation>%1 por usted</translation>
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
        <translation>Juega, y se califica como rechazado. Para cambiarlo, deshaga la decisión y exonérelo.</translation>
    </message>
    <message>
        <source>There is no source to show.</source>
        <translation>No hay código que mostrar.</translation>
    </message>
    <message>
        <source>Save the Position</source>
        <translation>Guardar la posición</translation>
    </message>
    <message>
        <source>Files that were set aside</source>
        <translation>Archivos apartados</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Files Set Aside (%L1)</source>
        <translation>Archivos apartados (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln student(s) it is not certain that the grade will be right: %1.</source>
        <translation>
            <numerusform>No es seguro que la nota de %Ln estudiante vaya a ser correcta: %1.</numerusform>
            <numerusform>No es seguro que la nota de %Ln estudiantes vaya a ser correcta: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntrantsPage</name>
    <message>
        <source>Entrants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Add a folder of bots, your course system&apos;s download or earlier tournaments, or drop them here. Each bot is built and checked in a sandbox.</source>
        <translation>Añada una carpeta de bots, la descarga de su aula virtual o torneos anteriores, o suéltelos aquí. Cada bot se compila y se comprueba en un entorno aislado.</translation>
    </message>
    <message>
        <source>Checked %v of %m</source>
        <translation>Comprobados %v de %m</translation>
    </message>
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
        <source>Add &amp;Voter…</source>
        <translation>Añadir &amp;votante…</translation>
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
    <message>
        <source>How many of each one&apos;s best enter? 0 takes all who played.</source>
        <translation>¿Cuántos de los mejores de cada uno participan? Con 0, todos los que jugaron.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entrant(s) ready to play.</source>
        <translation>
            <numerusform>%Ln participante listo para jugar.</numerusform>
            <numerusform>%Ln participantes listos para jugar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected and left out. Select one to see why.</source>
        <translation>
            <numerusform>%Ln rechazado y excluido. Selecciónelo para ver por qué.</numerusform>
            <numerusform>%Ln rechazados y excluidos. Seleccione uno para ver por qué.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with warnings.</source>
        <translation>
            <numerusform>%Ln con advertencias.</numerusform>
            <numerusform>%Ln con advertencias.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::EntryField</name>
    <message>
        <source>Such as player_*.c</source>
        <translation>Por ejemplo, player_*.c</translation>
    </message>
    <message>
        <source>&amp;File name of each student&apos;s bot:</source>
        <translation>Nombre de archivo del bot de cada es&amp;tudiante:</translation>
    </message>
    <message>
        <source>Optional. Without it, Ringside works out which file is the bot.</source>
        <translation>Opcional. Si no se indica, Ringside deduce qué archivo es el bot.</translation>
    </message>
    <message numerus="yes">
        <source>It matches a bot of %1 of %Ln student(s).</source>
        <translation>
            <numerusform>Coincide con un bot de %1 de %Ln estudiante.</numerusform>
            <numerusform>Coincide con un bot de %1 de %Ln estudiantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>None for: %1.</source>
        <translation>Ninguno de: %1.</translation>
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
        <source>Example table</source>
        <translation>Mesa de ejemplo</translation>
    </message>
    <message>
        <source>C bots come and go at a High/Low table. Take a seat yourself.</source>
        <translation>Bots en C van y vienen en una mesa de Alto/Bajo. Tome asiento usted también.</translation>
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
        <source>Example of your own game</source>
        <translation>Ejemplo de juego propio</translation>
    </message>
    <message>
        <source>A short referee in Python, and five bots that share out stones.</source>
        <translation>Un breve árbitro en Python y cinco bots que se reparten piedras.</translation>
    </message>
</context>
<context>
    <name>ringside::ExportDialog</name>
    <message>
        <source>A folder of pages with the standings, the bracket or ladder, the cross table and the matches&apos; logs. It holds no source, bots&apos; output, student ids or grades. Copy it to any web server.</source>
        <translation>Una carpeta de páginas con la clasificación, el cuadro o la escalera, la tabla cruzada y los registros de las partidas. No contiene código, salida de los bots, identificadores de estudiantes ni notas. Cópiela a cualquier servidor web.</translation>
    </message>
    <message>
        <source>This exists, and will be replaced.</source>
        <translation>Ya existe y se reemplazará.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Aliases in place of students&apos; names</source>
        <translation>A&amp;lias en lugar de los nombres de los estudiantes</translation>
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
        <source>Results site, to publish (HTML)</source>
        <translation>Sitio de resultados, para publicar (HTML)</translation>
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
        <source>&amp;Table:</source>
        <translation>&amp;Tabla:</translation>
    </message>
    <message>
        <source>&amp;Written as:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>&amp;Save as:</source>
        <translation>&amp;Guardar como:</translation>
    </message>
</context>
<context>
    <name>ringside::FigurePage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Como tabla</translation>
    </message>
</context>
<context>
    <name>ringside::FunctionsDialog</name>
    <message>
        <source>Play by the &amp;competition&apos;s rules: 1,000 rounds, and a draw within 50</source>
        <translation>Jugar con las &amp;reglas de la competición: 1000 rondas, y empate hasta 50 de diferencia</translation>
    </message>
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
        <source>These functions of %1 could play. Those that look like bots are ticked.</source>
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
        <source>What do the bots play?</source>
        <translation>¿A qué juegan los bots?</translation>
    </message>
</context>
<context>
    <name>ringside::GradebookDialog</name>
    <message>
        <source>Gradebooks (*.csv *.xls *.tsv *.txt);;All files (*)</source>
        <translation>Libros de notas (*.csv *.xls *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Fill a Gradebook</source>
        <translation>Rellenar un libro de notas</translation>
    </message>
    <message>
        <source>Choose the assignment&apos;s column</source>
        <translation>Elija la columna de la tarea</translation>
    </message>
    <message>
        <source>Who matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Download the gradebook from your course system, and choose it above. One column is filled, in a copy; all else stays as it is.</source>
        <translation>Descargue el libro de notas de su aula virtual y elíjalo arriba. Se rellena una columna, en una copia; lo demás queda igual.</translation>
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
        <source>&amp;Replace the Copy</source>
        <translation>&amp;Reemplazar la copia</translation>
    </message>
    <message>
        <source>&amp;Write the Copy</source>
        <translation>&amp;Escribir la copia</translation>
    </message>
    <message>
        <source>Written, and ready to upload: %1</source>
        <translation>Escrito y listo para subir: %1</translation>
    </message>
</context>
<context>
    <name>ringside::GradesPanel</name>
    <message>
        <source>Grades</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Fill a Gradebook…</source>
        <translation>Rellenar libro de notas…</translation>
    </message>
    <message>
        <source>Feedback Pages…</source>
        <translation>Páginas de comentarios…</translation>
    </message>
    <message>
        <source>Rubric…</source>
        <translation>Rúbrica…</translation>
    </message>
    <message>
        <source>Regrade…</source>
        <translation>Recalificar…</translation>
    </message>
    <message>
        <source>An appeal or a late fix for the selected student, while nothing runs.</source>
        <translation>Una reclamación o una corrección tardía del estudiante seleccionado, cuando no haya nada en ejecución.</translation>
    </message>
    <message>
        <source>The grades appear once the entrants have been checked.</source>
        <translation>Las notas aparecen una vez comprobados los participantes.</translation>
    </message>
    <message>
        <source>Select a student to read the whole reason, or to regrade.</source>
        <translation>Seleccione un estudiante para leer el motivo completo o para recalificarlo.</translation>
    </message>
    <message>
        <source>These grades are not final until the graded tiers have been played.</source>
        <translation>Estas notas no son definitivas hasta que se jueguen las fases que se califican.</translation>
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
    <message>
        <source>Opponents have their aliases, as set in the View menu.</source>
        <translation>Los rivales figuran con su alias, según lo indicado en el menú Ver.</translation>
    </message>
    <message>
        <source>Opponents have their bots&apos; names. The View menu offers aliases.</source>
        <translation>Los rivales figuran con el nombre de su bot. El menú Ver ofrece alias.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) written to %1.</source>
        <translation>
            <numerusform>%Ln página escrita en %1.</numerusform>
            <numerusform>%Ln páginas escritas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group Roster…</source>
        <translation>Lista de grupos…</translation>
    </message>
    <message>
        <source>Gives each group&apos;s grade to all its members. Choose a CSV file with a row for each student and a column &quot;Group&quot;.</source>
        <translation>Da la nota de cada grupo a todos sus miembros. Elija un archivo CSV con una fila por estudiante y una columna «Grupo».</translation>
    </message>
    <message>
        <source>Choose the Roster of Groups</source>
        <translation>Elegir la lista de grupos</translation>
    </message>
    <message>
        <source>Rosters (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>ringside::GridPanel</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Each cell is the row&apos;s share of the points against the column, in percent. Columns are numbered as the rows are.</source>
        <translation>Cada celda es el porcentaje de los puntos que obtuvo la fila contra la columna. Las columnas se numeran como las filas.</translation>
    </message>
    <message>
        <source>Whom each met in each round. Ties in points go by Buchholz: the points of one&apos;s opponents.</source>
        <translation>El rival de cada uno en cada ronda. Los empates a puntos se deciden por Buchholz: los puntos de los rivales.</translation>
    </message>
    <message>
        <source>The first entrant meets each of these.</source>
        <translation>El primer participante se enfrenta a cada uno de estos.</translation>
    </message>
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
    <message>
        <source>Cross Table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Desafío</translation>
    </message>
</context>
<context>
    <name>ringside::HighLowPainter</name>
    <message>
        <source>forfeit</source>
        <translation>descalif.</translation>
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
        <source>Hidden until the end</source>
        <translation>Oculto hasta el final</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Menos de 2 jugadores</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Bote</translation>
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
</context>
<context>
    <name>ringside::HighLowPicture</name>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>Step &amp;Game</source>
        <translation>Avanzar &amp;mano</translation>
    </message>
</context>
<context>
    <name>ringside::IntervalPlot</name>
    <message>
        <source>The switch above shows the same figures as a table.</source>
        <translation>El selector de arriba muestra las mismas cifras en una tabla.</translation>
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
        <source>Add or Update</source>
        <translation>Añadir o actualizar</translation>
    </message>
    <message>
        <source>Between rounds. A new name joins at the bottom, and a known one is a new version.</source>
        <translation>Entre rondas. Un nombre nuevo entra por abajo, y uno conocido es una versión nueva.</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Retirar…</translation>
    </message>
    <message>
        <source>Between rounds. Takes the selected entrant off the ladder.</source>
        <translation>Entre rondas. Saca de la escalera al participante seleccionado.</translation>
    </message>
    <message>
        <source>From a F&amp;older…</source>
        <translation>Desde una &amp;carpeta…</translation>
    </message>
    <message>
        <source>From F&amp;iles…</source>
        <translation>Desde &amp;archivos…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Take %1 off the ladder? Its matches stay, and it can be added again.</source>
        <translation>¿Sacar a %1 de la escalera? Sus partidas se conservan, y se puede volver a añadir.</translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>&amp;Retirar</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
</context>
<context>
    <name>ringside::LadderView</name>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>The standings hold the same figures as a table.</source>
        <translation>La clasificación contiene las mismas cifras en una tabla.</translation>
    </message>
    <message>
        <source>Too few entrants can play. The Entrants tab says why.</source>
        <translation>No hay suficientes participantes que puedan jugar. La pestaña Participantes indica por qué.</translation>
    </message>
    <message>
        <source>The ladder is drawn once the entrants are built.</source>
        <translation>La escalera se dibuja una vez compilados los participantes.</translation>
    </message>
    <message>
        <source>Won ÷ played</source>
        <translation>Ganadas ÷ jugadas</translation>
    </message>
    <message>
        <source>Won ÷ chance</source>
        <translation>Ganadas ÷ azar</translation>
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
</context>
<context>
    <name>ringside::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>El del &amp;sistema</translation>
    </message>
</context>
<context>
    <name>ringside::RunOptionsDialog</name>
    <message>
        <source>Where to Play</source>
        <translation>Dónde jugar</translation>
    </message>
    <message>
        <source>On &amp;this computer</source>
        <translation>En &amp;este equipo</translation>
    </message>
    <message>
        <source>On a &amp;Slurm cluster</source>
        <translation>En un clúster &amp;Slurm</translation>
    </message>
    <message>
        <source>The nodes must see the tournament&apos;s folder, and Ringside, under the same paths as here. Stop cancels the jobs. Closing leaves them running, and the next Run collects their results.</source>
        <translation>Los nodos deben ver la carpeta del torneo y Ringside en las mismas rutas que aquí. Detener cancela los trabajos. Al cerrar siguen en marcha, y la próxima ejecución recoge sus resultados.</translation>
    </message>
    <message>
        <source>&amp;Matches at once:</source>
        <translation>&amp;Partidas a la vez:</translation>
    </message>
    <message>
        <source>Options for s&amp;batch:</source>
        <translation>Opciones de s&amp;batch:</translation>
    </message>
    <message>
        <source>T&amp;asks in an array:</source>
        <translation>&amp;Tareas por array:</translation>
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
        <source>New with These &amp;Entrants…</source>
        <translation>Nuevo con estos &amp;participantes…</translation>
    </message>
    <message>
        <source>New &amp;Bot…</source>
        <translation>Nuevo &amp;bot…</translation>
    </message>
    <message>
        <source>Play One &amp;Match</source>
        <translation>&amp;Jugar una partida</translation>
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
        <source>&amp;Where to Play…</source>
        <translation>Dónde &amp;jugar…</translation>
    </message>
    <message>
        <source>&amp;Verify…</source>
        <translation>&amp;Verificar…</translation>
    </message>
    <message>
        <source>One Match &amp;by These Rules…</source>
        <translation>&amp;Una partida con estas reglas…</translation>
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
        <source>&amp;Aliases When Presenting and Exporting</source>
        <translation>&amp;Alias al presentar y exportar</translation>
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
        <source>Find, and press Enter</source>
        <translation>Busque y pulse Intro</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
</context>
<context>
    <name>ringside::MatchPanel</name>
    <message>
        <source>Back to the &amp;Live Match</source>
        <translation>Volver al &amp;directo</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Registro de la partida</translation>
    </message>
    <message>
        <source>What the bots printed</source>
        <translation>Lo que imprimieron los bots</translation>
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
        <source>Live. You see what a bot in your seat would.</source>
        <translation>En directo. Usted ve lo que vería un bot en su asiento.</translation>
    </message>
    <message>
        <source>Live: match %1</source>
        <translation>En directo: partida %1</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>Intento %1 de %2</translation>
    </message>
    <message>
        <source>The bots printed nothing.</source>
        <translation>Los bots no imprimieron nada.</translation>
    </message>
    <message>
        <source>What the bots print is shown when the match has ended.</source>
        <translation>Lo que imprimen los bots se muestra al terminar la partida.</translation>
    </message>
    <message>
        <source>Bots&apos; output (none)</source>
        <translation>Salida de los bots (vacía)</translation>
    </message>
    <message>
        <source>Bots&apos; output</source>
        <translation>Salida de los bots</translation>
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
        <translation>Sin un entorno aislado, un bot puede leer, cambiar y enviar todo lo que usted puede.</translation>
    </message>
    <message>
        <source>Run Them &amp;Unconfined</source>
        <translation>Ejecutarlos &amp;sin aislar</translation>
    </message>
    <message>
        <source>About Ringside</source>
        <translation>Acerca de Ringside</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;A tournament manager for game-playing programs.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Ringside %1&lt;/h3&gt;&lt;p&gt;Un gestor de torneos para programas que juegan.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>ringside::NewBotDialog</name>
    <message>
        <source>The folder&apos;s name becomes the bot&apos;s.</source>
        <translation>El bot toma el nombre de la carpeta.</translation>
    </message>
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
        <source>Written: %1
It plays as it is. Change it in your editor, and try it with File &gt; Play One Match.</source>
        <translation>Escrito: %1
Ya juega tal como está. Cámbielo en su editor y pruébelo con Archivo &gt; Jugar una partida.</translation>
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
        <source>The Turn Being Replayed</source>
        <translation>El turno en reproducción</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end with .svg, .png or .pdf.</source>
        <translation>El nombre de una imagen debe terminar en .svg, .png o .pdf.</translation>
    </message>
    <message>
        <source>There is not enough memory for a PNG. Save the picture as SVG or PDF.</source>
        <translation>No hay memoria suficiente para un PNG. Guarde la imagen como SVG o PDF.</translation>
    </message>
</context>
<context>
    <name>ringside::PictureMenu</name>
    <message>
        <source>Save a &amp;Picture</source>
        <translation>&amp;Guardar una imagen</translation>
    </message>
    <message>
        <source>Save a Picture</source>
        <translation>Guardar una imagen</translation>
    </message>
</context>
<context>
    <name>ringside::PlayerDialog</name>
    <message>
        <source>A &amp;voter of three players</source>
        <translation>Un &amp;votante de tres jugadores</translation>
    </message>
    <message>
        <source>Why it cannot play</source>
        <translation>Por qué no puede jugar</translation>
    </message>
    <message>
        <source>Add a Voter</source>
        <translation>Añadir un votante</translation>
    </message>
    <message>
        <source>Seat a Player</source>
        <translation>Sentar a un jugador</translation>
    </message>
    <message>
        <source>All three are asked every decision, and the majority stands. With three different answers, the first one&apos;s does.</source>
        <translation>Cada decisión se consulta a los tres, y vale la mayoría. Con tres respuestas distintas, vale la del primero.</translation>
    </message>
    <message>
        <source>It sits down at the next game, for the rest of this match. Choose &quot;human&quot; to play yourself.</source>
        <translation>Se sienta en la próxima mano, para el resto de esta partida. Elija «human» para jugar usted.</translation>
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
        <source>S&amp;eat</source>
        <translation>S&amp;entar</translation>
    </message>
</context>
<context>
    <name>ringside::PracticeDialog</name>
    <message>
        <source>Log of the match</source>
        <translation>Registro de la partida</translation>
    </message>
    <message>
        <source>One Match: %1</source>
        <translation>Una partida: %1</translation>
    </message>
    <message>
        <source>A new one each time</source>
        <translation>Una nueva cada vez</translation>
    </message>
    <message>
        <source>Choose the bots, and press Play. Nothing is stored.</source>
        <translation>Elija los bots y pulse Jugar. No se guarda nada.</translation>
    </message>
    <message>
        <source>&amp;Seats:</source>
        <translation>&amp;Asientos:</translation>
    </message>
    <message>
        <source>Seat &amp;%1:</source>
        <translation>Asiento &amp;%1:</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>&amp;Semilla:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1.</source>
        <translation>La semilla debe ser un número entero entre 0 y %1.</translation>
    </message>
    <message>
        <source>To play yourself, enter &quot;human&quot; in a tournament.</source>
        <translation>Para jugar usted, inscriba a «human» en un torneo.</translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>Semilla %1.</translation>
    </message>
    <message>
        <source>&amp;Debug: the bots&apos; output between the moves, and the line of a crash in C or C++</source>
        <translation>&amp;Depurar: la salida de los bots entre jugadas y la línea de un fallo en C o C++</translation>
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
        <source>What Space shows</source>
        <translation>Lo que muestra Espacio</translation>
    </message>
    <message>
        <source>Space: next    Backspace: back    Escape: leave</source>
        <translation>Espacio: siguiente    Retroceso: atrás    Esc: salir</translation>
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
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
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
        <source>Its files are read again. The matches that have been played stand.</source>
        <translation>Sus archivos se leen de nuevo. Las partidas ya jugadas se mantienen.</translation>
    </message>
</context>
<context>
    <name>ringside::RefereeForm</name>
    <message>
        <source>How it is run</source>
        <translation>Cómo se ejecuta</translation>
    </message>
    <message>
        <source>The referee&apos;s f&amp;older:</source>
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
        <source>Play a &amp;Trial Match…</source>
        <translation>&amp;Jugar una partida de prueba…</translation>
    </message>
    <message>
        <source>Choose its folder, and give the command that starts it there: &quot;java -jar referee.jar -p1 {p1} -p2 {p2}&quot;, or &quot;python3 referee.py&quot; with the protocol relay. The manual says how to write one.</source>
        <translation>Elija su carpeta e indique la orden que lo inicia allí: «java -jar referee.jar -p1 {p1} -p2 {p2}», o «python3 referee.py» con el protocolo relay. El manual explica cómo escribir uno.</translation>
    </message>
</context>
<context>
    <name>ringside::RefereePicture</name>
    <message>
        <source>The line being replayed</source>
        <translation>La línea en reproducción</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Avanzar r&amp;onda</translation>
    </message>
</context>
<context>
    <name>ringside::RegradeDialog</name>
    <message>
        <source>Regrade</source>
        <translation>Recalificar</translation>
    </message>
    <message>
        <source>A replacement that passes its check earns the grade for passing. No match and no other grade changes.</source>
        <translation>Un reemplazo que supere la comprobación obtiene la nota por superarla. No cambia ninguna partida ni ninguna otra nota.</translation>
    </message>
    <message>
        <source>&amp;Regrade</source>
        <translation>&amp;Recalificar</translation>
    </message>
    <message>
        <source>%1 has the grade %2</source>
        <translation>%1 tiene la nota %2</translation>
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
</context>
<context>
    <name>ringside::ReplayBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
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
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Posición en la partida</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Velocidad de reproducción</translation>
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
        <source>No row holds that text.</source>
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
        <source>Forfeit to %1</source>
        <translation>Descalif.: %1</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>Perdió con %1</translation>
    </message>
    <message>
        <source>Drew %1</source>
        <translation>Empató con %1</translation>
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
        <source>Its share</source>
        <translation>Su proporción</translation>
    </message>
    <message>
        <source>Its lead in Elo</source>
        <translation>Su ventaja en Elo</translation>
    </message>
    <message>
        <source>%1 against %2: won %3, drawn %4, lost %5</source>
        <translation>%1 contra %2: ganó %3, empató %4, perdió %5</translation>
    </message>
</context>
<context>
    <name>ringside::RpsPicture</name>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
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
</context>
<context>
    <name>ringside::RubricDialog</name>
    <message>
        <source>Rubric</source>
        <translation>Rúbrica</translation>
    </message>
    <message>
        <source>It changes the grades, and no match</source>
        <translation>Cambia las notas, no las partidas</translation>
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
        <source>%1 holds rules for %2, not %3.</source>
        <translation>%1 contiene reglas de %2, no de %3.</translation>
    </message>
    <message>
        <source>These rules name each student&apos;s bot as %1. To use that, go back and type it on the Entrants page.</source>
        <translation>Estas reglas indican que el bot de cada estudiante es %1. Para usarlo, vuelva atrás y escríbalo en la página Participantes.</translation>
    </message>
</context>
<context>
    <name>ringside::RulingBar</name>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Grade This One</source>
        <translation>Calificar este</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Admitir</translation>
    </message>
    <message>
        <source>It plays. A finding that rejected it still counts against its grade.</source>
        <translation>Juega. El hallazgo que lo rechazó sigue contando contra su nota.</translation>
    </message>
    <message>
        <source>Admit and Clear</source>
        <translation>Admitir y exonerar</translation>
    </message>
    <message>
        <source>It plays, and is graded as if nothing had been found.</source>
        <translation>Juega, y se califica como si no se hubiera hallado nada.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>It does not play, and is graded for submitting.</source>
        <translation>No juega, y se califica por haber entregado.</translation>
    </message>
    <message>
        <source>Undo Ruling</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Goes by the check again.</source>
        <translation>Vuelve a regirse por la comprobación.</translation>
    </message>
    <message>
        <source>This student has several bots, and one is graded.</source>
        <translation>Este estudiante tiene varios bots, y se califica uno.</translation>
    </message>
    <message>
        <source>A guest plays, and gets no grade.</source>
        <translation>Un invitado juega y no recibe nota.</translation>
    </message>
    <message>
        <source>The attempt and bot that count</source>
        <translation>El intento y el bot que cuentan</translation>
    </message>
    <message>
        <source>Grades the file of this name for every student whose bots have the same file names.</source>
        <translation>Califica el archivo con este nombre para todos los estudiantes cuyos bots tienen los mismos nombres de archivo.</translation>
    </message>
    <message numerus="yes">
        <source>Use for All %Ln Student(s)</source>
        <translation>
            <numerusform>Usar para %Ln estudiante</numerusform>
            <numerusform>Usar para los %Ln estudiantes</numerusform>
        </translation>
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
        <source>Step &amp;Match</source>
        <translation>Avanzar part&amp;ida</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>S&amp;eat a Player…</source>
        <translation>&amp;Sentar jugador…</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>Prese&amp;ntar</translation>
    </message>
    <message>
        <source>Speed of the run</source>
        <translation>Velocidad de la ejecución</translation>
    </message>
    <message>
        <source>Slows the run down for an audience. It never changes a result.</source>
        <translation>Ralentiza la ejecución para el público. Nunca cambia un resultado.</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Step R&amp;ound</source>
        <translation>Avanzar &amp;ronda</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The match ended before %1 could sit down.</source>
        <translation>La partida terminó antes de que %1 pudiera sentarse.</translation>
    </message>
</context>
<context>
    <name>ringside::RunStatus</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Building the entrants</source>
        <translation>Compilando los participantes</translation>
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
        <source>Making the change</source>
        <translation>Aplicando el cambio</translation>
    </message>
    <message>
        <source>The entrants are not built yet. Press Run.</source>
        <translation>Los participantes aún no están compilados. Pulse Ejecutar.</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>partida %1</translation>
    </message>
    <message>
        <source>(sitting down next: %1)</source>
        <translation>(próximos en sentarse: %1)</translation>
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
        <source>Played up to %1. Run carries on from here.</source>
        <translation>Jugado hasta la %1. Ejecutar continúa desde aquí.</translation>
    </message>
    <message>
        <source>Too few entrants can play.</source>
        <translation>No hay suficientes participantes que puedan jugar.</translation>
    </message>
    <message>
        <source>Finished. Seed %1.</source>
        <translation>Terminado. Semilla %1.</translation>
    </message>
    <message>
        <source>After %1, %2 leads.</source>
        <translation>Tras la %1, lidera %2.</translation>
    </message>
    <message>
        <source>After %1, nobody has played enough to win.</source>
        <translation>Tras la %1, nadie ha jugado lo suficiente para ganar.</translation>
    </message>
    <message>
        <source>Finished, with a tie for first place. Seed %1.</source>
        <translation>Terminado, con empate en el primer puesto. Semilla %1.</translation>
    </message>
    <message>
        <source>Finished: %1 wins. Seed %2.</source>
        <translation>Terminado: gana %1. Semilla %2.</translation>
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
        <translation>, %1 partidas por segundo, faltan aprox. %2</translation>
    </message>
    <message>
        <source>Matches: %v of %m</source>
        <translation>Partidas: %v de %m</translation>
    </message>
    <message>
        <source>(reason for waiting: %1)</source>
        <translation>(motivo de la espera: %1)</translation>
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
        <source>Step T&amp;urn</source>
        <translation>Avanzar &amp;turno</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>descalif.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>pasa</translation>
    </message>
</context>
<context>
    <name>ringside::StandingsPanel</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Todos los periodos</translation>
    </message>
    <message>
        <source>The standings appear once the entrants have been checked.</source>
        <translation>La clasificación aparece una vez comprobados los participantes.</translation>
    </message>
    <message>
        <source>Won their own term: %1</source>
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
        <source>From a folder of bots, or your course system&apos;s download.</source>
        <translation>A partir de una carpeta de bots o de la descarga de su aula virtual.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Carry on with a tournament, or look at its results.</source>
        <translation>Continúe un torneo o consulte sus resultados.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Pruébelo</translation>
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
        <source>A working starter, in any of six languages.</source>
        <translation>Una plantilla que funciona, en uno de seis lenguajes.</translation>
    </message>
    <message>
        <source>Play one match</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>See what your bot does, and why it crashes.</source>
        <translation>Vea qué hace su bot y por qué falla.</translation>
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
        <source>The file holds the bots and every move. Results are saved as they come.</source>
        <translation>El archivo contiene los bots y todas las jugadas. Los resultados se guardan a medida que llegan.</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>Arc&amp;hivo:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Se&amp;milla:</translation>
    </message>
    <message>
        <source>The seed decides all chance. The same seed gives the same tournament again.</source>
        <translation>La semilla decide todo el azar. La misma semilla vuelve a dar el mismo torneo.</translation>
    </message>
    <message>
        <source>Game: %1
Format: %2
Entrants who play: %3
Matches: %4</source>
        <translation>Juego: %1
Formato: %2
Participantes que juegan: %3
Partidas: %4</translation>
    </message>
    <message>
        <source>Matches for each entrant, on average: %1. With so few, luck decides much of the ranking, and another seed may give another winner.</source>
        <translation>Partidas por participante, en promedio: %1. Con tan pocas, la suerte decide buena parte de la clasificación, y otra semilla puede dar otro ganador.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1.</source>
        <translation>La semilla debe ser un número entero entre 0 y %1.</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>Dé un nombre al archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) set aside. The Entrants page lists them, with the reasons.</source>
        <translation>
            <numerusform>%Ln archivo apartado. La página Participantes lo muestra, con el motivo.</numerusform>
            <numerusform>%Ln archivos apartados. La página Participantes los muestra, con los motivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) to check. They are listed again before play begins.</source>
        <translation>
            <numerusform>%Ln punto por revisar. Se muestra de nuevo antes de empezar a jugar.</numerusform>
            <numerusform>%Ln puntos por revisar. Se muestran de nuevo antes de empezar a jugar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringside::Text</name>
    <message>
        <source>answered &quot;%1&quot;</source>
        <translation>respondió «%1»</translation>
    </message>
    <message>
        <source>it could play only %1</source>
        <translation>solo podía jugar %1</translation>
    </message>
    <message>
        <source>A person, with no time limit</source>
        <translation>Una persona, sin límite de tiempo</translation>
    </message>
    <message>
        <source>Only a whole program can play under a referee.</source>
        <translation>Solo un programa completo puede jugar con un árbitro.</translation>
    </message>
    <message>
        <source>%1 has no built-in player &quot;%2&quot;. %3</source>
        <translation>%1 no tiene ningún jugador integrado «%2». %3</translation>
    </message>
    <message>
        <source>look for a loop that never ends</source>
        <translation>busque un bucle que nunca termina</translation>
    </message>
    <message>
        <source>[after its last move: %1]</source>
        <translation>[tras su última jugada: %1]</translation>
    </message>
    <message>
        <source>%1 is played by a person, and there is none to ask here.</source>
        <translation>%1 lo juega una persona, y aquí no hay nadie a quien preguntar.</translation>
    </message>
    <message>
        <source>%1 is out, with a score of %2. The others play on.</source>
        <translation>%1 queda fuera, con una puntuación de %2. Los demás siguen jugando.</translation>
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
        <source>is the output flushed?</source>
        <translation>¿se vacía el búfer de salida?</translation>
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
        <source>The stored moves of this match are damaged.</source>
        <translation>Las jugadas guardadas de esta partida están dañadas.</translation>
    </message>
    <message>
        <source>A stored result cannot be read.</source>
        <translation>No se puede leer un resultado guardado.</translation>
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
        <translation>Descalificación</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Desempate</translation>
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
        <source>Waiting</source>
        <translation>En espera</translation>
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
        <source>Admitted</source>
        <translation>Admitido</translation>
    </message>
    <message>
        <source>Admitted and cleared</source>
        <translation>Admitido y exonerado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a word that Ringside knows.</source>
        <translation>«%1» no es una palabra que Ringside conozca.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;? The choices are: %2.</source>
        <translation>¿Quiso decir «%1»? Las opciones son: %2.</translation>
    </message>
    <message>
        <source>A quote is not closed in: %1</source>
        <translation>Hay comillas sin cerrar en: %1</translation>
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
        <source>The rubric goes by the expected grade. Work out the odds first.</source>
        <translation>La rúbrica se basa en la nota esperada. Calcule antes las probabilidades.</translation>
    </message>
    <message>
        <source>The grades are not final until the graded tiers have been played.</source>
        <translation>Las notas no son definitivas hasta que se jueguen las fases que se califican.</translation>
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
        <source>%1 has %2 columns called &quot;%3&quot;. Give one&apos;s whole heading, such as &quot;%4&quot;.</source>
        <translation>%1 tiene %2 columnas llamadas «%3». Indique el encabezado completo de una, como «%4».</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; says who each student is, and cannot take the grades.</source>
        <translation>La columna «%1» identifica a cada estudiante y no puede recibir las notas.</translation>
    </message>
    <message>
        <source>Canvas ignores the column &quot;%1&quot; on upload. Choose an assignment&apos;s, with no &quot;Final Score&quot; in its title.</source>
        <translation>Canvas ignora la columna «%1» al subir el archivo. Elija la de una tarea, sin «Final Score» en su título.</translation>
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
        <source>Line %1 of %2 has more cells than its header, so its columns are not sure. Put quotes round the cell that holds the separator.</source>
        <translation>La línea %1 de %2 tiene más celdas que el encabezado, así que sus columnas son dudosas. Ponga entre comillas la celda que contiene el separador.</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3</source>
        <translation>%1: %2 pasa a %3</translation>
    </message>
    <message>
        <source>%1: given %2</source>
        <translation>%1: recibe %2</translation>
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
        <source>Cells that were filled already (%1):</source>
        <translation>Celdas que ya estaban rellenas (%1):</translation>
    </message>
    <message>
        <source>Tier %1: a bye, which counts as a win.</source>
        <translation>Fase %1: exento, lo que cuenta como victoria.</translation>
    </message>
    <message>
        <source>Tier %1: beat %2 in match %3</source>
        <translation>Fase %1: venció a %2 en la partida %3</translation>
    </message>
    <message>
        <source>Tier %1: lost to %2 in match %3</source>
        <translation>Fase %1: perdió con %2 en la partida %3</translation>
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
        <translation>, por descalificación.</translation>
    </message>
    <message>
        <source>Submitted, but the bot did not pass its check (%1).</source>
        <translation>Entregado, pero el bot no superó la comprobación (%1).</translation>
    </message>
    <message>
        <source>Submitted only after the deadline.</source>
        <translation>Entregado solo después de la fecha límite.</translation>
    </message>
    <message>
        <source>Submitted, but the organiser rejected the bot.</source>
        <translation>Entregado, pero el organizador rechazó el bot.</translation>
    </message>
    <message>
        <source>It was allowed to play, but the finding stands.</source>
        <translation>Se le permitió jugar, pero el hallazgo se mantiene.</translation>
    </message>
    <message>
        <source>Not final: the rubric goes by the expected grade, and the odds are still to be worked out.</source>
        <translation>No es definitiva: la rúbrica se basa en la nota esperada, y aún hay que calcular las probabilidades.</translation>
    </message>
    <message numerus="yes">
        <source>The mean grade over %n run(s) of the tournament. In the one that was played it earned %1: %2</source>
        <translation>
            <numerusform>La nota media de %n ejecución del torneo. En la que se jugó obtuvo %1: %2</numerusform>
            <numerusform>La nota media de %n ejecuciones del torneo. En la que se jugó obtuvo %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot builds and passes its check.</source>
        <translation>El bot compila y supera la comprobación.</translation>
    </message>
    <message>
        <source>The bot builds, and the organiser cleared its findings (%1).</source>
        <translation>El bot compila, y el organizador lo exoneró de sus hallazgos (%1).</translation>
    </message>
    <message>
        <source>Not final: tier %1 is still to be played.</source>
        <translation>No es definitiva: falta jugar la fase %1.</translation>
    </message>
    <message>
        <source>Set by the organiser: %1</source>
        <translation>Fijada por el organizador: %1</translation>
    </message>
    <message>
        <source>A replacement bot builds and passes its check: %1</source>
        <translation>Un bot de reemplazo compila y supera la comprobación: %1</translation>
    </message>
    <message>
        <source>There are no grades until the entrants have been checked. Resume the tournament first.</source>
        <translation>No hay notas hasta que se comprueben los participantes. Reanude antes el torneo.</translation>
    </message>
    <message>
        <source>%1 students are called &quot;%2&quot;. Give the id of one, or the name of their bot.</source>
        <translation>Hay %1 estudiantes llamados «%2». Indique el identificador de uno o el nombre de su bot.</translation>
    </message>
    <message>
        <source>No student is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Ningún estudiante se llama «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>That student is no longer in this tournament.</source>
        <translation>Ese estudiante ya no está en este torneo.</translation>
    </message>
    <message>
        <source>Play has begun in %1, so its entrants stay as they are. A regrade can change a student&apos;s grade.</source>
        <translation>Ya se ha empezado a jugar en %1, así que sus participantes quedan como están. Una recalificación puede cambiar la nota de un estudiante.</translation>
    </message>
    <message>
        <source>A regrade needs a replacement bot or a grade.</source>
        <translation>Una recalificación necesita un bot de reemplazo o una nota.</translation>
    </message>
    <message>
        <source>A regrade needs a reason, which is kept with it.</source>
        <translation>Una recalificación necesita un motivo, que se guarda con ella.</translation>
    </message>
    <message>
        <source>The replacement passes its check.</source>
        <translation>El reemplazo supera la comprobación.</translation>
    </message>
    <message>
        <source>The replacement does not pass its check.</source>
        <translation>El reemplazo no supera la comprobación.</translation>
    </message>
    <message>
        <source>%1 keeps the grade %2.</source>
        <translation>%1 conserva la nota %2.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1 pasa de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 is a workbook. Save it as CSV, or download the gradebook again as CSV.</source>
        <translation>%1 es un libro de hojas de cálculo. Guárdelo como CSV o vuelva a descargar el libro de notas como CSV.</translation>
    </message>
    <message>
        <source>%1 is not a text file in UTF-8, UTF-16 or a Windows code page.</source>
        <translation>%1 no es un archivo de texto en UTF-8, UTF-16 o una página de códigos de Windows.</translation>
    </message>
    <message>
        <source>A part of Ringside is missing: %1. Build or install it again.</source>
        <translation>Falta una parte de Ringside: %1. Vuelva a compilarlo o a instalarlo.</translation>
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
        <source>%1 was built when it entered, and cannot be built now. It has lost nothing by this.
%2</source>
        <translation>%1 compiló al inscribirse, y ahora no se puede compilar. No ha perdido nada por ello.
%2</translation>
    </message>
    <message>
        <source>It was handed in at %1, after the deadline of %2.</source>
        <translation>Se entregó el %1, después de la fecha límite del %2.</translation>
    </message>
    <message>
        <source>Attempt %1 is used. The latest was handed in at %2, after the deadline, and is left out.</source>
        <translation>Se usa el intento %1. El último se entregó el %2, después de la fecha límite, y se excluye.</translation>
    </message>
    <message>
        <source>Canvas marks it LATE by its own due date, and gives no time to hold against the deadline. It plays unless it is rejected.</source>
        <translation>Canvas lo marca como LATE según su propia fecha de entrega, y no da una hora que comparar con la fecha límite. Juega, salvo que se rechace.</translation>
    </message>
    <message>
        <source>The deadline leaves out none of the submissions that have no time (%1). Canvas gives only LATE, and Moodle and plain folders no time at all.</source>
        <translation>La fecha límite no excluye ninguna de las entregas que no tienen hora (%1). Canvas solo indica LATE, y Moodle y las carpetas simples no dan hora alguna.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>y más</translation>
    </message>
    <message>
        <source>Apart from names, comments and spacing, it has the same source as: %1. Short bots can be alike by chance.</source>
        <translation>Salvo por nombres, comentarios y espacios, tiene el mismo código que: %1. Los bots cortos pueden parecerse por casualidad.</translation>
    </message>
    <message>
        <source>%1:%2 defines the function %3, which every player shares.</source>
        <translation>%1:%2 define la función %3, que comparten todos los jugadores.</translation>
    </message>
    <message>
        <source>In the course&apos;s own runner that could change other players&apos; results. Give yours another name.</source>
        <translation>En el ejecutor propio del curso, eso podría cambiar los resultados de otros jugadores. Dé otro nombre a la suya.</translation>
    </message>
    <message>
        <source>In a trial match against itself: %1</source>
        <translation>En una partida de prueba contra sí mismo: %1</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Imprimió:</translation>
    </message>
    <message>
        <source>In a trial match of %1 against builtin:%2: %3</source>
        <translation>En una partida de prueba de %1 contra builtin:%2: %3</translation>
    </message>
    <message>
        <source>The position, as input.txt:</source>
        <translation>La posición, como input.txt:</translation>
    </message>
    <message>
        <source>It was asked: %1</source>
        <translation>Se le preguntó: %1</translation>
    </message>
    <message>
        <source>It says &quot;ready reusable&quot;, but does not play a second match as it did the first. It gets a new process for each, which is slower. Reset everything at &quot;start&quot;, and take the seed from that line.</source>
        <translation>Dice «ready reusable», pero no juega una segunda partida igual que la primera. Recibe un proceso nuevo para cada una, lo que es más lento. Reinicie todo en «start» y tome la semilla de esa línea.</translation>
    </message>
    <message>
        <source>Given the same seed and the same opponent twice, it made different moves, so its matches cannot be played again. Take its random numbers from the seed that it is given, and let nothing depend on the clock.</source>
        <translation>Con la misma semilla y el mismo rival dos veces, hizo jugadas distintas, así que sus partidas no se pueden repetir. Tome sus números aleatorios de la semilla que recibe, y que nada dependa del reloj.</translation>
    </message>
    <message>
        <source>Its moves change with the seed, and never with what either side has played. Let the histories decide some of them.</source>
        <translation>Sus jugadas cambian con la semilla, y nunca con lo que ha jugado cada lado. Haga que los historiales decidan algunas.</translation>
    </message>
    <message>
        <source>%1 does not build, so it cannot play. A regrade can change its student&apos;s grade.</source>
        <translation>%1 no compila, así que no puede jugar. Una recalificación puede cambiar la nota de su estudiante.</translation>
    </message>
    <message>
        <source>%1 is no student&apos;s work.</source>
        <translation>%1 no es el trabajo de ningún estudiante.</translation>
    </message>
    <message>
        <source>A voter needs exactly three bots: voter:A,B,C.</source>
        <translation>Un votante necesita exactamente tres bots: voter:A,B,C.</translation>
    </message>
    <message>
        <source>%1 has no function &quot;%2&quot;.</source>
        <translation>%1 no tiene ninguna función «%2».</translation>
    </message>
    <message>
        <source>%1 holds %2 bots, and one is needed here.</source>
        <translation>%1 contiene %2 bots, y aquí se necesita uno.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>No existe el archivo o la carpeta %1.</translation>
    </message>
    <message>
        <source>You may not read %1.</source>
        <translation>No tiene permiso para leer %1.</translation>
    </message>
    <message>
        <source>No bots were found in %1: it holds no source file or program that Ringside can run.</source>
        <translation>No se encontraron bots en %1: no contiene ningún archivo fuente ni programa que Ringside pueda ejecutar.</translation>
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
        <source>%1 holds more than the limit of %2 entries.</source>
        <translation>%1 supera el límite de %2 elementos.</translation>
    </message>
    <message>
        <source>%1 is encrypted. It is needed without a password.</source>
        <translation>%1 está cifrado. Se necesita sin contraseña.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged (%2). It is needed again, whole.</source>
        <translation>%1 está truncado o dañado (%2). Se necesita de nuevo, completo.</translation>
    </message>
    <message>
        <source>it has no end</source>
        <translation>le falta el final</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MiB.</source>
        <translation>%1, descomprimido, supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>%1 is a path that leaves its archive.</source>
        <translation>%1 es una ruta que sale de su archivo comprimido.</translation>
    </message>
    <message>
        <source>%2 is more than the limit of %1 folders deep.</source>
        <translation>%2 supera el límite de %1 carpetas de profundidad.</translation>
    </message>
    <message>
        <source>%1 is a link, or another thing that is not a file.</source>
        <translation>%1 es un enlace u otra cosa que no es un archivo.</translation>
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
        <source>%1 is past the limit of %2 archives inside one another.</source>
        <translation>%1 supera el límite de %2 archivos comprimidos anidados.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 MiB or %3 files for one bot.</source>
        <translation>%1 supera el límite de %2 MiB o %3 archivos por bot.</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>Hay más.</translation>
    </message>
    <message>
        <source>no bot</source>
        <translation>sin bot</translation>
    </message>
    <message>
        <source>More than %1 files or %2 GiB were searched for bots, up to %3. Choose the bots&apos; own folder.</source>
        <translation>Se buscaron bots en más de %1 archivos o %2 GiB, hasta %3. Elija la carpeta propia de los bots.</translation>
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
        <source>%1 has not been played to its end, so its best are not known.</source>
        <translation>%1 no se ha jugado hasta el final, así que no se sabe cuáles son sus mejores.</translation>
    </message>
    <message>
        <source>No player was found. The file needs a function rps player_ID(int round, rps *myhist, rps *opphist), and may name it with register_player(player_ID, &quot;ID&quot;);</source>
        <translation>No se encontró ningún jugador. El archivo necesita una función rps player_ID(int round, rps *myhist, rps *opphist), y puede darle nombre con register_player(player_ID, &quot;ID&quot;);</translation>
    </message>
    <message>
        <source>No class has a method public static void main(String[] args).</source>
        <translation>Ninguna clase tiene un método public static void main(String[] args).</translation>
    </message>
    <message>
        <source>%1 is a native Windows program. Please hand in its source.</source>
        <translation>%1 es un programa nativo de Windows. Entregue su código fuente.</translation>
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
        <source>In bot.json, &quot;%1&quot; leaves the bot&apos;s folder.</source>
        <translation>En bot.json, &quot;%1&quot; sale de la carpeta del bot.</translation>
    </message>
    <message>
        <source>In bot.json, there is no interface &quot;%1&quot;. %2</source>
        <translation>En bot.json, no existe la interfaz &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>bot.json runs %1, and the bot has no such file.</source>
        <translation>bot.json ejecuta %1, y el bot no tiene ese archivo.</translation>
    </message>
    <message>
        <source>It is not clear which program to start. Give bot.json a &quot;run&quot; command.</source>
        <translation>No está claro qué programa iniciar. Añada a bot.json un comando &quot;run&quot;.</translation>
    </message>
    <message>
        <source>%1 cannot be played through files.</source>
        <translation>%1 no se puede jugar mediante archivos.</translation>
    </message>
    <message>
        <source>Its member %1: %2</source>
        <translation>Su miembro %1: %2</translation>
    </message>
    <message>
        <source>A voter needs three bots.</source>
        <translation>Un votante necesita tres bots.</translation>
    </message>
    <message>
        <source>It looks like one for %1: choose that game.</source>
        <translation>Parece ser uno para %1: elija ese juego.</translation>
    </message>
    <message>
        <source>%1 is not a bot that Ringside can run in %2.</source>
        <translation>%1 no es un bot que Ringside pueda ejecutar en %2.</translation>
    </message>
    <message>
        <source>It holds no files.</source>
        <translation>No contiene archivos.</translation>
    </message>
    <message>
        <source>No bot for %1 was found among its files: %2.</source>
        <translation>No se encontró ningún bot para %1 entre sus archivos: %2.</translation>
    </message>
    <message>
        <source>Not all that was handed in could be taken.</source>
        <translation>No se pudo aceptar todo lo entregado.</translation>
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
        <source>The referee&apos;s files cannot all be taken. %1</source>
        <translation>No se pueden aceptar todos los archivos del árbitro. %1</translation>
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
        <source>There are no starter bots for a game that Ringside does not know.</source>
        <translation>No hay bots de plantilla para un juego que Ringside no conoce.</translation>
    </message>
    <message>
        <source>There is no starter in &quot;%1&quot;. %2</source>
        <translation>No hay plantilla en «%1». %2</translation>
    </message>
    <message>
        <source>%1 already exists, and Ringside never replaces a file. Choose another name.</source>
        <translation>%1 ya existe, y Ringside nunca reemplaza un archivo. Elija otro nombre.</translation>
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
        <source>Each tier is paired at random. One loss moves an entrant to the losers&apos; bracket, and a second puts it out.</source>
        <translation>Cada fase se empareja al azar. Una derrota lleva al participante al cuadro de perdedores, y la segunda lo elimina.</translation>
    </message>
    <message>
        <source>Replays of a draw</source>
        <translation>Desempates</translation>
    </message>
    <message>
        <source>How often a drawn match is played again before a coin decides.</source>
        <translation>Cuántas veces se repite una partida empatada antes de decidirla por sorteo.</translation>
    </message>
    <message>
        <source>Second final</source>
        <translation>Segunda final</translation>
    </message>
    <message>
        <source>A win by the finalist from the losers&apos; bracket forces a second final.</source>
        <translation>Si gana el finalista del cuadro de perdedores, se juega una segunda final.</translation>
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
        <source>Out in tier %1</source>
        <translation>Fuera: fase %1</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>fase %1</translation>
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
        <source>The format %1 cannot seat %2. These can: %3.</source>
        <translation>El formato %1 no admite %2. Estos sí: %3.</translation>
    </message>
    <message>
        <source>sprt needs two Elo differences from -1000 to 1000, the lower first, such as 0,20; not &quot;%1&quot;.</source>
        <translation>sprt necesita dos diferencias de Elo entre -1000 y 1000, primero la menor, como 0,20; no «%1».</translation>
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
        <source>Not decided, for want of repeats</source>
        <translation>Sin decidir, por falta de repeticiones</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>The first entrant meets each of the others. It answers: is my new version better?</source>
        <translation>El primer participante se enfrenta a cada uno de los demás. Responde a: ¿es mejor mi nueva versión?</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>How often it meets each of them, at most.</source>
        <translation>Cuántas veces se enfrenta a cada uno, como máximo.</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>Parada anticipada</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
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
        <translation>Prob. de ser mejor</translation>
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
        <source>Each round seats neighbours on the ladder together. Entrants can come, go and change between rounds.</source>
        <translation>Cada ronda sienta juntos a los vecinos de la escalera. Los participantes pueden entrar, salir y cambiar entre rondas.</translation>
    </message>
    <message>
        <source>Rounds to play now</source>
        <translation>Rondas que jugar ahora</translation>
    </message>
    <message>
        <source>More can be played at any time.</source>
        <translation>Se pueden jugar más en cualquier momento.</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Tamaño de la mesa</translation>
    </message>
    <message>
        <source>The last tables may be smaller, so that everyone plays.</source>
        <translation>Las últimas mesas pueden ser menores, para que todos jueguen.</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Repartos</translation>
    </message>
    <message>
        <source>The matches at each table in a round.</source>
        <translation>Las partidas de cada mesa en una ronda.</translation>
    </message>
    <message>
        <source>Rotate each deal</source>
        <translation>Rotar cada reparto</translation>
    </message>
    <message>
        <source>Each deal is played again until everyone has held every hand.</source>
        <translation>Cada reparto se repite hasta que todos hayan tenido todas las manos.</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Clasificar por</translation>
    </message>
    <message>
        <source>ratio: wins over matches. expected: wins over those that chance would give.</source>
        <translation>ratio: victorias entre partidas. expected: victorias entre las que daría el azar.</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Asignación de mesas</translation>
    </message>
    <message>
        <source>ladder: neighbours meet. random: anyone may.</source>
        <translation>ladder: se enfrentan los vecinos. random: cualquiera.</translation>
    </message>
    <message>
        <source>A new version</source>
        <translation>Una versión nueva</translation>
    </message>
    <message>
        <source>Whether it keeps its entrant&apos;s record.</source>
        <translation>Si conserva los resultados de su participante.</translation>
    </message>
    <message>
        <source>Matches to qualify</source>
        <translation>Partidas mínimas</translation>
    </message>
    <message>
        <source>One with fewer is provisional, and cannot win.</source>
        <translation>Quien tenga menos es provisional y no puede ganar.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Razón</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperadas</translation>
    </message>
    <message>
        <source>Won ÷ chance</source>
        <translation>Ganadas ÷ azar</translation>
    </message>
    <message>
        <source>One table</source>
        <translation>Mesa única</translation>
    </message>
    <message>
        <source>Everyone plays at the same table. The standings go by mean rank.</source>
        <translation>Todos juegan en la misma mesa. La clasificación se basa en el puesto medio.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>The seats rotate from one to the next.</source>
        <translation>Los asientos rotan de una a la siguiente.</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Puesto medio</translation>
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
        <source>This format needs two entrants at a table, with all their copies.</source>
        <translation>Este formato necesita dos participantes por mesa, con todas sus copias.</translation>
    </message>
    <message>
        <source>The entrants in each match, if there are that many.</source>
        <translation>Los participantes de cada partida, si hay tantos.</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Everyone meets everyone. With enough repeats, it is the best evidence of who is best.</source>
        <translation>Todos contra todos. Con suficientes repeticiones, es la mejor prueba de quién es el mejor.</translation>
    </message>
    <message>
        <source>How often each pair meets. The seats alternate.</source>
        <translation>Cuántas veces se enfrenta cada pareja. Los asientos se alternan.</translation>
    </message>
    <message>
        <source>Match %1 does not fit the schedule.</source>
        <translation>La partida %1 no encaja en el calendario.</translation>
    </message>
    <message>
        <source>A change after match %1 does not fit the schedule.</source>
        <translation>Un cambio tras la partida %1 no encaja en el calendario.</translation>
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
        <source>A fixed bracket, in which the top seeds meet last. One loss puts an entrant out.</source>
        <translation>Un cuadro fijo, en el que los cabezas de serie se enfrentan al final. Una derrota elimina al participante.</translation>
    </message>
    <message>
        <source>A fixed bracket, in which the top seeds meet last. Two losses put an entrant out.</source>
        <translation>Un cuadro fijo, en el que los cabezas de serie se enfrentan al final. Dos derrotas eliminan al participante.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Cabezas de serie</translation>
    </message>
    <message>
        <source>entry: the first entrant is the top seed. rating: a round robin is played first.</source>
        <translation>entry: el primer participante es el primer cabeza de serie. rating: antes se juega una liga.</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Suizo</translation>
    </message>
    <message>
        <source>Everyone plays every round, against someone with a like score whom they have not met, if there is one.</source>
        <translation>Todos juegan cada ronda, contra alguien de puntuación parecida a quien no se hayan enfrentado, si lo hay.</translation>
    </message>
    <message>
        <source>Swiss rounds</source>
        <translation>Rondas del suizo</translation>
    </message>
    <message>
        <source>0: as many as a knockout would need.</source>
        <translation>0: tantas como necesitaría una eliminatoria.</translation>
    </message>
    <message>
        <source>%1 entrants can be paired for at most %2 Swiss rounds, not %3. For more, use round-robin with repeats.</source>
        <translation>%1 participantes se pueden emparejar como máximo en %2 rondas del suizo, no en %3. Para más, use round-robin con repeats.</translation>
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
        <source>The stored moves of this match do not fit the rules of its game.</source>
        <translation>Las jugadas guardadas de esta partida no se ajustan a las reglas de su juego.</translation>
    </message>
    <message>
        <source>Nobody can join a match of this game once it has begun.</source>
        <translation>Nadie puede unirse a una partida de este juego una vez empezada.</translation>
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
        <source>Weighs its number against who is playing and who is still to decide</source>
        <translation>Sopesa su número según quién juega y quién falta por decidir</translation>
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
        <source>Round a table, each gets a number and may pay to play. The highest and the lowest share the budget.</source>
        <translation>En una mesa, cada uno recibe un número y puede pagar por jugar. El más alto y el más bajo se reparten el bote.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>The games in one match.</source>
        <translation>Las manos de una partida.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>The seats that each entrant holds.</source>
        <translation>Los asientos que ocupa cada participante.</translation>
    </message>
    <message>
        <source>Starting score</source>
        <translation>Puntuación inicial</translation>
    </message>
    <message>
        <source>A player whose score falls below 0 is out.</source>
        <translation>El jugador cuya puntuación baja de 0 queda fuera.</translation>
    </message>
    <message>
        <source>Cost of playing</source>
        <translation>Coste de jugar</translation>
    </message>
    <message>
        <source>Goes from the score to the budget.</source>
        <translation>Pasa de la puntuación al bote.</translation>
    </message>
    <message>
        <source>Cost of passing</source>
        <translation>Coste de pasar</translation>
    </message>
    <message>
        <source>With %1 seats, a match holds at most %2 games.</source>
        <translation>Con %1 asientos, una partida tiene como máximo %2 manos.</translation>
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
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Fewer than 2 players</source>
        <translation>Menos de 2 jugadores</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>joins needs a list of games such as 1,1,20, or every:N, or random; not &quot;%1&quot;.</source>
        <translation>joins necesita una lista de manos como 1,1,20, o every:N, o random; no «%1».</translation>
    </message>
    <message>
        <source>The game at which each sits down: a list in entry order (1,1,20), every:N, or random. Empty: all at game 1.</source>
        <translation>La mano en que se sienta cada uno: una lista en orden de inscripción (1,1,20), every:N o random. Vacío: todos en la mano 1.</translation>
    </message>
    <message>
        <source>joins needs %1 numbers, one for each entrant in entry order, and has %2. Rejected entrants count, and an entrant&apos;s copies share its number.</source>
        <translation>joins necesita %1 números, uno por participante en orden de inscripción, y tiene %2. Los participantes rechazados cuentan, y las copias de un participante comparten su número.</translation>
    </message>
    <message>
        <source>joins seats a player at game %1, and the match ends with game %2.</source>
        <translation>joins sienta a un jugador en la mano %1, y la partida termina en la mano %2.</translation>
    </message>
    <message>
        <source>Any legal move, at random</source>
        <translation>Cualquier jugada legal, al azar</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Otro juego</translation>
    </message>
    <message>
        <source>Your own referee program keeps the rules. Ringside runs it and the bots, each confined.</source>
        <translation>Su propio programa árbitro aplica las reglas. Ringside lo ejecuta junto con los bots, cada uno aislado.</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>Its command, which may hold {seed}, {p1} to {p8}, {players} and {log}.</source>
        <translation>Su comando, que puede contener {seed}, de {p1} a {p8}, {players} y {log}.</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>Su carpeta</translation>
    </message>
    <message>
        <source>Taken whole. Empty: only the files that the command names, and their helpers.</source>
        <translation>Se toma entera. Vacío: solo los archivos que nombra el comando y sus auxiliares.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>The bots in one match.</source>
        <translation>Los bots de una partida.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>auto tells scores from json. With relay, Ringside starts the bots.</source>
        <translation>auto distingue entre scores y json. Con relay, Ringside inicia los bots.</translation>
    </message>
    <message>
        <source>Send the seed</source>
        <translation>Enviar la semilla</translation>
    </message>
    <message>
        <source>Whether a relay referee is sent ###Seed. Some cannot take it.</source>
        <translation>Si se envía ###Seed a un árbitro relay. Algunos no lo admiten.</translation>
    </message>
    <message>
        <source>Longest silence (ms)</source>
        <translation>Silencio máximo (ms)</translation>
    </message>
    <message>
        <source>A referee that does nothing for longer has hung, and the run stops.</source>
        <translation>Un árbitro que pase más tiempo sin hacer nada se ha colgado, y la ejecución se detiene.</translation>
    </message>
    <message>
        <source>Its memory (MiB)</source>
        <translation>Su memoria (MiB)</translation>
    </message>
    <message>
        <source>Memory really used by the referee.</source>
        <translation>Memoria realmente usada por el árbitro.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>Only its referee can play this game.</source>
        <translation>Solo su árbitro puede dirigir este juego.</translation>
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
        <source>Said</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>referee</source>
        <translation>árbitro</translation>
    </message>
    <message>
        <source>A referee&apos;s command cannot hold %1. %2</source>
        <translation>El comando de un árbitro no puede contener %1. %2</translation>
    </message>
    <message>
        <source>This game needs a referee&apos;s command, such as referee=&apos;python3 referee.py {p1} {p2}&apos;.</source>
        <translation>Este juego necesita el comando de un árbitro, como referee=&apos;python3 referee.py {p1} {p2}&apos;.</translation>
    </message>
    <message>
        <source>Ringside starts the bots for a relay referee, so its command takes no {p1} or {players}.</source>
        <translation>Con un árbitro relay es Ringside quien inicia los bots, así que su comando no lleva {p1} ni {players}.</translation>
    </message>
    <message>
        <source>The referee&apos;s command has %1, and seats is only %2.</source>
        <translation>El comando del árbitro tiene %1, y seats es solo %2.</translation>
    </message>
    <message>
        <source>The referee&apos;s command lacks %1, and seats is %2.</source>
        <translation>Al comando del árbitro le falta %1, y seats es %2.</translation>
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
        <source>Rock, paper, scissors, and round again</source>
        <translation>Piedra, papel, tijera, y vuelta a empezar</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s last move</source>
        <translation>Vence a la última jugada del rival</translation>
    </message>
    <message>
        <source>Beats the opponent&apos;s commonest move</source>
        <translation>Vence a la jugada más frecuente del rival</translation>
    </message>
    <message>
        <source>Beats what usually follows the opponent&apos;s last move</source>
        <translation>Vence a lo que suele seguir a la última jugada del rival</translation>
    </message>
    <message>
        <source>Looks for the latest rounds earlier in the match</source>
        <translation>Busca las últimas rondas en lo ya jugado de la partida</translation>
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
        <source>Two bots choose at once, round after round. Every tie doubles the stake.</source>
        <translation>Dos bots eligen a la vez, ronda tras ronda. Cada empate duplica la apuesta.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>The rounds in one match.</source>
        <translation>Las rondas de una partida.</translation>
    </message>
    <message>
        <source>A tie doubles the stake</source>
        <translation>Un empate duplica la apuesta</translation>
    </message>
    <message>
        <source>When off, every round is worth 1.</source>
        <translation>Si se desactiva, cada ronda vale 1.</translation>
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
        <source>Its first playable card, by suit and then value</source>
        <translation>Su primera carta jugable, por palo y luego por valor</translation>
    </message>
    <message>
        <source>Holds back the cards that help others</source>
        <translation>Retiene las cartas que ayudan a otros</translation>
    </message>
    <message>
        <source>Plays each choice out over many guesses at the other hands</source>
        <translation>Simula cada opción con muchas suposiciones sobre las demás manos</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sietes</translation>
    </message>
    <message>
        <source>Three to seven build the four suits outward from their sevens. The first with no cards left wins.</source>
        <translation>De tres a siete jugadores completan los cuatro palos a partir de los sietes. Gana el primero en quedarse sin cartas.</translation>
    </message>
    <message>
        <source>Opening card</source>
        <translation>Carta de salida</translation>
    </message>
    <message>
        <source>Its holder must open with it. any: the first seat starts, and any seven opens.</source>
        <translation>Quien la tenga debe abrir con ella. any: empieza el primer asiento, y abre cualquier siete.</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>turno %1</translation>
    </message>
    <message>
        <source>Turn %1. Which card? Your hand: %2.
Down: %3. Cards held, by seat: %4.</source>
        <translation>Turno %1. ¿Qué carta? Su mano: %2.
En la mesa: %3. Cartas en mano, por asiento: %4.</translation>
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
        <source>Left</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Could play</source>
        <translation>Podía jugar</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 tiene %2</translation>
    </message>
    <message>
        <source>%1 forfeits in this position:</source>
        <translation>%1 queda descalificado en esta posición:</translation>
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
        <translation>Descalificación:</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Fecha límite</translation>
    </message>
    <message>
        <source>Later attempts are left out. Such as 2016-03-18T23:59:59-04:00; local time if it has no offset.</source>
        <translation>Los intentos posteriores se excluyen. Por ejemplo, 2016-03-18T23:59:59-04:00; hora local si no lleva desfase.</translation>
    </message>
    <message>
        <source>Purely random bots</source>
        <translation>Bots puramente aleatorios</translation>
    </message>
    <message>
        <source>Those whose moves never depend on the histories.</source>
        <translation>Aquellos cuyas jugadas nunca dependen de los historiales.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>This tournament&apos;s label in an all-time one. Empty: its file&apos;s name.</source>
        <translation>La etiqueta de este torneo en uno histórico. Vacío: el nombre de su archivo.</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>For handing anything in.</source>
        <translation>Por entregar cualquier cosa.</translation>
    </message>
    <message>
        <source>Only after the deadline</source>
        <translation>Solo fuera de plazo</translation>
    </message>
    <message>
        <source>For one with no attempt in time.</source>
        <translation>Para quien no tenga ningún intento a tiempo.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Comprobación superada</translation>
    </message>
    <message>
        <source>Still unbeaten after tier 1, tier 2, … of the unseeded double elimination. A bye is a win.</source>
        <translation>Aún invicto tras la fase 1, la fase 2, … de la doble eliminación sin cabezas de serie. Quedar exento es una victoria.</translation>
    </message>
    <message>
        <source>Losing a coin toss</source>
        <translation>Perder un sorteo</translation>
    </message>
    <message>
        <source>won: graded as if it had won that match.</source>
        <translation>won: se califica como si hubiera ganado esa partida.</translation>
    </message>
    <message>
        <source>Grade by</source>
        <translation>Calificar por</translation>
    </message>
    <message>
        <source>expected: the mean grade over many runs of the tournament, once its odds have been worked out.</source>
        <translation>expected: la nota media de muchas ejecuciones del torneo, una vez calculadas sus probabilidades.</translation>
    </message>
    <message>
        <source>Prior of the ratings</source>
        <translation>A priori de las valoraciones</translation>
    </message>
    <message>
        <source>The draws that everyone is taken to have had with an average entrant.</source>
        <translation>Los empates que se supone que cada uno ha tenido con un participante medio.</translation>
    </message>
    <message>
        <source>Did not submit</source>
        <translation>Sin entrega</translation>
    </message>
    <message>
        <source>Goes into their blank cells of a gradebook. Empty: they stay blank.</source>
        <translation>Se pone en sus celdas en blanco del libro de notas. Vacío: quedan en blanco.</translation>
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
        <source>grade-tiers needs grades that rise, such as 9 9.5 10, not &quot;%1&quot;.</source>
        <translation>grade-tiers necesita notas crecientes, como 9 9.5 10, no «%1».</translation>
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
        <source>%1 had ended by then: %2.</source>
        <translation>%1 ya había terminado entonces: %2.</translation>
    </message>
    <message>
        <source>The last that was said:</source>
        <translation>Lo último que se dijo:</translation>
    </message>
    <message>
        <source>The referee failed in a match of %1: %2. No bot has lost by this.</source>
        <translation>El árbitro falló en una partida de %1: %2. Ningún bot ha perdido por ello.</translation>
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
        <translation>[no dio resultado tras la descalificación, así que los demás empatan]</translation>
    </message>
    <message>
        <source>printed %1 scores, and seats is %2</source>
        <translation>imprimió %1 puntuaciones, y seats es %2</translation>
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
        <source>did nothing for %1 ms</source>
        <translation>no hizo nada durante %1 ms</translation>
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
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>passed: rejected entrants are left out. all: every entrant that builds plays.</source>
        <translation>passed: se excluye a los participantes rechazados. all: juegan todos los que compilan.</translation>
    </message>
    <message>
        <source>Many matches in a process</source>
        <translation>Varias partidas por proceso</translation>
    </message>
    <message>
        <source>For the bots that suit it. It is far quicker, and changes no honest bot&apos;s result.</source>
        <translation>Para los bots que lo admiten. Es mucho más rápido y no cambia el resultado de ningún bot honesto.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Rúbrica</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>%1 is not a rules file: it needs &quot;game&quot; and &quot;settings&quot;, as export writes them.</source>
        <translation>%1 no es un archivo de reglas: necesita &quot;game&quot; y &quot;settings&quot;, tal como los escribe export.</translation>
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
        <source>Won every match: it may be far better</source>
        <translation>Ganó todas las partidas: puede ser mucho mejor</translation>
    </message>
    <message>
        <source>Lost every match: it may be far worse</source>
        <translation>Perdió todas las partidas: puede ser mucho peor</translation>
    </message>
    <message>
        <source>Ratings are fitted for at most %1 entrants, and this tournament has %2.</source>
        <translation>Las valoraciones se calculan para un máximo de %1 participantes, y este torneo tiene %2.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Better than next</source>
        <translation>Mejor que el sig.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Worst against</source>
        <translation>Peor contra</translation>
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
        <source>± champion</source>
        <translation>± campeón</translation>
    </message>
    <message>
        <source>± grade</source>
        <translation>± nota</translation>
    </message>
    <message>
        <source>At best</source>
        <translation>Mejor caso</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>Peor caso</translation>
    </message>
    <message>
        <source>Real rank</source>
        <translation>Puesto real</translation>
    </message>
    <message>
        <source>Real grade</source>
        <translation>Nota real</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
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
        <source>%1 is rated best, and is very likely better than %2 (%3).</source>
        <translation>%1 tiene la mejor valoración, y muy probablemente es mejor que %2 (%3).</translation>
    </message>
    <message>
        <source>%1 is rated best, but these matches cannot tell it from %2: the chance that it is the better is %3.</source>
        <translation>%1 tiene la mejor valoración, pero estas partidas no permiten distinguirlo de %2: la probabilidad de que sea el mejor es %3.</translation>
    </message>
    <message>
        <source>Nobody is rated best: %1 and %2 are level.</source>
        <translation>Nadie tiene la mejor valoración: %1 y %2 están igualados.</translation>
    </message>
    <message>
        <source>The field is in %1 groups that never met, so ratings compare only within a group.</source>
        <translation>Los participantes forman %1 grupos que nunca se enfrentaron, así que las valoraciones solo son comparables dentro de un grupo.</translation>
    </message>
    <message>
        <source>No three were found that beat one another in a circle.</source>
        <translation>No se encontraron tres que se venzan en círculo.</translation>
    </message>
    <message>
        <source>Some beat one another in a circle, which no rating can show. With few or close results that may be chance. The strongest:</source>
        <translation>Algunos se vencen en círculo, algo que ninguna valoración puede mostrar. Con resultados escasos o ajustados puede ser azar. Los casos más claros:</translation>
    </message>
    <message>
        <source>%1 beats %2 (%3-%4)</source>
        <translation>%1 vence a %2 (%3-%4)</translation>
    </message>
    <message>
        <source>%1 won, and would win %2 of such tournaments.</source>
        <translation>Ganó %1, y ganaría %2 de los torneos como este.</translation>
    </message>
    <message>
        <source>There is no clear favourite: the best chance is %1.</source>
        <translation>No hay un favorito claro: la mayor probabilidad es %1.</translation>
    </message>
    <message>
        <source>The favourite is %1, with %2.</source>
        <translation>El favorito es %1, con %2.</translation>
    </message>
    <message numerus="yes">
        <source>This is from %Ln run(s), with every match played.</source>
        <translation>
            <numerusform>Se basa en %Ln ejecución, con todas las partidas jugadas.</numerusform>
            <numerusform>Se basa en %Ln ejecuciones, con todas las partidas jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is from %Ln run(s) that drew on a sample of at least %1 matches for each pair; the errors include that sampling.</source>
        <translation>
            <numerusform>Se basa en %Ln ejecución que usó una muestra de al menos %1 partidas por pareja; los errores incluyen ese muestreo.</numerusform>
            <numerusform>Se basa en %Ln ejecuciones que usaron una muestra de al menos %1 partidas por pareja; los errores incluyen ese muestreo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stopping rule: %1.</source>
        <translation>La regla de parada: %1.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id.</translation>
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
        <source>Was</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Original reason</source>
        <translation>Motivo original</translation>
    </message>
    <message>
        <source>Reason for the regrade</source>
        <translation>Motivo de la recalificación</translation>
    </message>
    <message>
        <source>Regraded</source>
        <translation>Recalificado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Fijada en</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Reemplazo</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>The odds of this tournament have not been worked out yet. That is done in the Analysis tab, or by the command odds.</source>
        <translation>Aún no se han calculado las probabilidades de este torneo. Se hace en la pestaña Análisis o con el comando odds.</translation>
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
        <source>Entrants</source>
        <translation>Participantes</translation>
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
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Appeals and late fixes</source>
        <translation>Reclamaciones y correcciones tardías</translation>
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
        <source>%1 is a tournament file, and Ringside never replaces one. Choose another name.</source>
        <translation>%1 es un archivo de torneo, y Ringside nunca los reemplaza. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Ringside never changes a gradebook in place. Choose another name for the filled one.</source>
        <translation>Ringside nunca modifica el libro de notas original. Elija otro nombre para la copia rellena.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Rules, for entrants to practise under (JSON)</source>
        <translation>Reglas, para que los participantes practiquen (JSON)</translation>
    </message>
    <message>
        <source>Nothing was found wrong.</source>
        <translation>No se encontró ningún problema.</translation>
    </message>
    <message>
        <source>Another entrant has the same source.</source>
        <translation>Otro participante tiene el mismo código.</translation>
    </message>
    <message>
        <source>What was used</source>
        <translation>Qué se usó</translation>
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
        <source>Handed in</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>No time is known.</source>
        <translation>No se conoce la hora.</translation>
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
        <source>The organiser&apos;s ruling</source>
        <translation>La decisión del organizador</translation>
    </message>
    <message>
        <source>The original grade was %1. %2</source>
        <translation>La nota original era %1. %2</translation>
    </message>
    <message>
        <source>Checked: %1 (SHA-256 %2).</source>
        <translation>Comprobado: %1 (SHA-256 %2).</translation>
    </message>
    <message>
        <source>It played none.</source>
        <translation>No jugó ninguna.</translation>
    </message>
    <message>
        <source>Against %1.</source>
        <translation>Contra %1.</translation>
    </message>
    <message>
        <source>Your bot forfeited: %1.</source>
        <translation>Su bot quedó descalificado: %1.</translation>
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
        <source>The check on entry</source>
        <translation>La comprobación inicial</translation>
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
        <source>Nobody wins: every seat forfeited.</source>
        <translation>Nadie gana: todos los asientos quedaron descalificados.</translation>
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
        <source>Match %1, for the seeds</source>
        <translation>Partida %1, para los cabezas de serie</translation>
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
        <translation>%1 gana por descalificación.</translation>
    </message>
    <message>
        <source>%1 wins on a coin toss: attempt %2, the last allowed, had no winner.</source>
        <translation>%1 gana por sorteo: el intento %2, el último permitido, no tuvo ganador.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit in a replay (attempt %2).</source>
        <translation>%1 gana por descalificación en un desempate (intento %2).</translation>
    </message>
    <message>
        <source>%1 wins %2 in a replay (attempt %3).</source>
        <translation>%1 gana %2 en un desempate (intento %3).</translation>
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
        <translation>%1 queda descalificado (%2): %3</translation>
    </message>
    <message>
        <source>Output of %1:</source>
        <translation>Salida de %1:</translation>
    </message>
    <message>
        <source>A tournament with a person in it has no odds, since it cannot be run again.</source>
        <translation>No hay probabilidades para un torneo en el que juega una persona, ya que no se puede repetir.</translation>
    </message>
    <message>
        <source>There are no odds until the entrants have been checked. Resume the tournament first.</source>
        <translation>No hay probabilidades hasta que se comprueben los participantes. Reanude antes el torneo.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>A match of %1 needs %2 bots, not %3.</source>
        <translation>Una partida de %1 necesita %2 bots, no %3.</translation>
    </message>
    <message>
        <source>(the organiser&apos;s ruling: %1)</source>
        <translation>(decisión del organizador: %1)</translation>
    </message>
    <message>
        <source>These odds need a sample of more than %1 matches, which is the limit.</source>
        <translation>Estas probabilidades necesitan una muestra de más de %1 partidas, que es el límite.</translation>
    </message>
    <message>
        <source>There are no results to publish until the entrants have been checked.</source>
        <translation>No hay resultados que publicar hasta que se comprueben los participantes.</translation>
    </message>
    <message>
        <source>%1 is not a page that Ringside wrote, and is left as it is. Choose another folder.</source>
        <translation>%1 no es una página escrita por Ringside, y se deja como está. Elija otra carpeta.</translation>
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
        <source>Seed: %1</source>
        <translation>Semilla: %1</translation>
    </message>
    <message>
        <source>Matches %1 to %2</source>
        <translation>Partidas %1 a %2</translation>
    </message>
    <message>
        <source>Only the latest %1 have their logs here.</source>
        <translation>Solo las últimas %1 tienen aquí su registro.</translation>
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
        <source>Rung</source>
        <translation>Peldaño</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Latest rungs</source>
        <translation>Últimos peldaños</translation>
    </message>
    <message>
        <source>Each cell is the row&apos;s share of the points against the column, in percent. Columns are numbered as the rows are.</source>
        <translation>Cada celda es el porcentaje de los puntos que obtuvo la fila contra la columna. Las columnas se numeran como las filas.</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Tabla cruzada</translation>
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
        <source>Findings</source>
        <translation>Hallazgos</translation>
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
        <source>Ruling</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>No entrant is of the term &quot;%1&quot;.</source>
        <translation>Ningún participante es del periodo «%1».</translation>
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
        <translation>Descalif.</translation>
    </message>
    <message>
        <source>Rank then</source>
        <translation>Puesto entonces</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Only a ladder can be changed, and the format of %1 is %2.</source>
        <translation>Solo se puede modificar una escalera, y el formato de %1 es %2.</translation>
    </message>
    <message>
        <source>The entrants of %1 have not passed their check yet. Resume it first.</source>
        <translation>Los participantes de %1 aún no han superado la comprobación. Reanúdelo antes.</translation>
    </message>
    <message>
        <source>A round is partly played. Finish it first, then change the field.</source>
        <translation>Hay una ronda a medio jugar. Termínela antes de cambiar los participantes.</translation>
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
        <source>%1 has withdrawn, and stays out. Add it by itself to bring it back.</source>
        <translation>%1 se ha retirado, y sigue fuera. Añádalo por separado para que vuelva.</translation>
    </message>
    <message>
        <source>A tournament holds at most %1 entrants, and this one has %2.</source>
        <translation>Un torneo admite como máximo %1 participantes, y este tiene %2.</translation>
    </message>
    <message>
        <source>%1 is off the ladder already.</source>
        <translation>%1 ya está fuera de la escalera.</translation>
    </message>
    <message>
        <source>Nobody on the ladder is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Nadie en la escalera se llama «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>The ladder needs at least %1 entrants. Add another before %2 withdraws.</source>
        <translation>La escalera necesita al menos %1 participantes. Añada otro antes de retirar a %2.</translation>
    </message>
    <message>
        <source>%1 cannot be changed now. Only a referee&apos;s settings can.</source>
        <translation>%1 ya no se puede cambiar. Solo se pueden cambiar los ajustes de un árbitro.</translation>
    </message>
    <message>
        <source>A person cannot play on a cluster.</source>
        <translation>Una persona no puede jugar en un clúster.</translation>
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
        <source>%1 holds no work that this Ringside can read. The nodes must share that folder, and run the same version.</source>
        <translation>%1 no contiene trabajo que este Ringside pueda leer. Los nodos deben compartir esa carpeta y ejecutar la misma versión.</translation>
    </message>
    <message>
        <source>has no more recorded moves</source>
        <translation>no tiene más jugadas registradas</translation>
    </message>
    <message>
        <source>The referee now gives another result.</source>
        <translation>El árbitro da ahora otro resultado.</translation>
    </message>
    <message>
        <source>In %1, %2 played %3, and now plays %4.</source>
        <translation>En %1, %2 jugó %3, y ahora juega %4.</translation>
    </message>
    <message>
        <source>no forfeit</source>
        <translation>sin descalificación</translation>
    </message>
    <message>
        <source>For %1 it was: %2. Now it is: %3.</source>
        <translation>Para %1 era: %2. Ahora es: %3.</translation>
    </message>
    <message>
        <source>Its moves differ.</source>
        <translation>Sus jugadas difieren.</translation>
    </message>
    <message>
        <source>Its moves are the same, and its stored result is not theirs.</source>
        <translation>Sus jugadas son las mismas, y el resultado guardado no les corresponde.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) played again.</source>
        <translation>
            <numerusform>%n partida repetida.</numerusform>
            <numerusform>%n partidas repetidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>None differs.</source>
        <translation>Ninguna difiere.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them differ(s).</source>
        <translation>
            <numerusform>%n de ellas difiere.</numerusform>
            <numerusform>%n de ellas difieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ringside could not run a bot: %1. No bot has lost by this. Free some of the machine&apos;s resources or use fewer workers, and run again.</source>
        <translation>Ringside no pudo ejecutar un bot: %1. Ningún bot ha perdido por ello. Libere recursos del equipo o use menos procesos a la vez, y vuelva a ejecutar.</translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation>violación de segmento</translation>
    </message>
    <message>
        <source>look for a bad pointer, an index out of range or endless recursion</source>
        <translation>busque un puntero incorrecto, un índice fuera de rango o una recursión infinita</translation>
    </message>
    <message>
        <source>arithmetic error</source>
        <translation>error aritmético</translation>
    </message>
    <message>
        <source>look for a division or a % by zero</source>
        <translation>busque una división o un % entre cero</translation>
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
        <source>Time for a move (ms)</source>
        <translation>Tiempo por jugada (ms)</translation>
    </message>
    <message>
        <source>Time spent waiting for a processor does not count.</source>
        <translation>El tiempo de espera por un procesador no cuenta.</translation>
    </message>
    <message>
        <source>Time to start (ms)</source>
        <translation>Tiempo de inicio (ms)</translation>
    </message>
    <message>
        <source>From starting a bot until it is ready for its first move.</source>
        <translation>Desde que se inicia un bot hasta que está listo para su primera jugada.</translation>
    </message>
    <message>
        <source>Time to build (ms)</source>
        <translation>Tiempo de compilación (ms)</translation>
    </message>
    <message>
        <source>For each command of a bot&apos;s build.</source>
        <translation>Para cada comando de la compilación de un bot.</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>Memoria (MiB)</translation>
    </message>
    <message>
        <source>Memory really used, by all of a bot&apos;s processes together.</source>
        <translation>Memoria realmente usada por todos los procesos de un bot juntos.</translation>
    </message>
    <message>
        <source>[%1 bytes left out]</source>
        <translation>[%1 bytes omitidos]</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; leaves the bot&apos;s folder.</source>
        <translation>La ruta «%1» sale de la carpeta del bot.</translation>
    </message>
    <message>
        <source>Ringside could not run a bot (%1). No bot has lost by this.</source>
        <translation>Ringside no pudo ejecutar un bot (%1). Ningún bot ha perdido por ello.</translation>
    </message>
    <message>
        <source>A bot&apos;s sandbox was ended from outside. No bot has lost by this.</source>
        <translation>El entorno aislado de un bot se cerró desde fuera. Ningún bot ha perdido por ello.</translation>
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
        <source>Ringside may open only %1 files at once, and needs %2. No bot has lost by this. Raise the limit (ulimit -n), and run again.</source>
        <translation>Ringside solo puede abrir %1 archivos a la vez, y necesita %2. Ningún bot ha perdido por ello. Aumente el límite (ulimit -n) y vuelva a ejecutar.</translation>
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
        <source>%1 is damaged (%2). Use a backup of it.</source>
        <translation>%1 está dañado (%2). Use una copia de seguridad.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. The matches stored so far are safe: make room and run it again.</source>
        <translation>El disco que contiene %1 está lleno. Las partidas guardadas hasta ahora están a salvo: libere espacio y vuelva a ejecutarlo.</translation>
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
        <source>Voters can be nested at most %1 deep.</source>
        <translation>Los votantes se pueden anidar hasta %1 niveles como máximo.</translation>
    </message>
    <message>
        <source>Match %1 has a note on a seat that it does not have.</source>
        <translation>La partida %1 tiene una observación sobre un asiento que no tiene.</translation>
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
        <source>%1 is damaged (it is cut short). Use a backup of it.</source>
        <translation>%1 está dañado (está truncado). Use una copia de seguridad.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program: it holds views or triggers.</source>
        <translation>Otro programa ha modificado %1: contiene vistas o disparadores.</translation>
    </message>
    <message>
        <source>A tournament holds at most %1 matches, and these rules ask for %2.</source>
        <translation>Un torneo admite como máximo %1 partidas, y estas reglas piden %2.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 entrants that can play, and this tournament has %3.</source>
        <translation>%1 necesita al menos %2 participantes que puedan jugar, y este torneo tiene %3.</translation>
    </message>
    <message>
        <source>With that many copies, no table of %1 can be seated.</source>
        <translation>Con tantas copias no se puede formar ninguna mesa de %1.</translation>
    </message>
    <message>
        <source>With these rules, one table of %1 holds at most %2 entrants, and this tournament has %3.</source>
        <translation>Con estas reglas, una mesa de %1 admite como máximo %2 participantes, y este torneo tiene %3.</translation>
    </message>
    <message>
        <source>The format %1 seats two in a match, not %2.</source>
        <translation>El formato %1 sienta a dos por partida, no a %2.</translation>
    </message>
    <message>
        <source>%1 is being run by another Ringside. It can be read, but not run twice.</source>
        <translation>Otro Ringside está ejecutando %1. Se puede leer, pero no ejecutar dos veces.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because no file can be made beside it: %2.</source>
        <translation>No se puede escribir %1, porque no se puede crear ningún archivo a su lado: %2.</translation>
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
        <source>%1 cannot be created: you may not write in %2.</source>
        <translation>No se puede crear %1: no tiene permiso para escribir en %2.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make a copy that you may write, and run that.</source>
        <translation>%1 es de solo lectura. Haga una copia en la que pueda escribir y ejecútela.</translation>
    </message>
    <message>
        <source>It names no game.</source>
        <translation>No indica ningún juego.</translation>
    </message>
    <message>
        <source>%1 has rules that this Ringside does not know. %2</source>
        <translation>%1 tiene reglas que este Ringside no conoce. %2</translation>
    </message>
    <message>
        <source>Played out</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>end of an interval</comment>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>High</source>
        <comment>end of an interval</comment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Champion</source>
        <comment>the chance of becoming it</comment>
        <translation>Prob. de título</translation>
    </message>
    <message>
        <source>Its command names no bot. Add {p1} {p2} or {players}; or, if it speaks ###Input and ###Output, set referee-protocol=relay.</source>
        <translation>Su orden no nombra ningún bot. Añada {p1} {p2} o {players}; o, si usa ###Input y ###Output, ponga referee-protocol=relay.</translation>
    </message>
    <message>
        <source>In its sandbox it has only: %1. If it needs more files, set referee-folder.</source>
        <translation>En su entorno aislado solo tiene: %1. Si necesita más archivos, indique referee-folder.</translation>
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
        <source>The seed is secret. The SHA-256 of its digits is %1.</source>
        <translation>La semilla es secreta. El SHA-256 de sus dígitos es %1.</translation>
    </message>
    <message>
        <source>Rank %1. Won %2, drawn %3, lost %4. The latest match comes first, and wins are bold.</source>
        <translation>Puesto %1. Ganadas %2, empatadas %3, perdidas %4. La última partida va primero y las victorias, en negrita.</translation>
    </message>
    <message>
        <source>Won ÷ played</source>
        <translation>Ganadas ÷ jugadas</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>%1 is rejected. If it has an earlier version, that stays.</source>
        <translation>%1 queda rechazado. Si tiene una versión anterior, esa se mantiene.</translation>
    </message>
    <message>
        <source>With those options, sbatch submits no job.</source>
        <translation>Con esas opciones, sbatch no envía ningún trabajo.</translation>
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
        <source>The course system&apos;s own record</source>
        <translation>Registro propio de la plataforma</translation>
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
        <source>You have no permission to read it</source>
        <translation>No tiene permiso para leerlo</translation>
    </message>
    <message>
        <source>Handed out to the class</source>
        <translation>Repartido a la clase</translation>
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
        <source>In an archive, beside a bot that is not</source>
        <translation>En un archivo comprimido, junto a un bot que no lo está</translation>
    </message>
    <message>
        <source>Compiled, and the source is there too</source>
        <translation>Compilado, y también está el código fuente</translation>
    </message>
    <message>
        <source>Does not match the setting &quot;entry&quot;</source>
        <translation>No coincide con el ajuste «entry»</translation>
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
        <source>From an attempt that does not count</source>
        <translation>De un intento que no cuenta</translation>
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
        <source>%1 is graded, but %2 could be the bot too.</source>
        <translation>Se califica %1, pero %2 también podría ser el bot.</translation>
    </message>
    <message>
        <source>%1 is graded, because %2 does not pass its check.</source>
        <translation>Se califica %1, porque %2 no supera la comprobación.</translation>
    </message>
    <message>
        <source>%1 is graded and does not pass its check. Also handed in: %2.</source>
        <translation>Se califica %1, que no supera la comprobación. También se entregó: %2.</translation>
    </message>
    <message>
        <source>No bot is graded, though these were handed in: %1.</source>
        <translation>No se califica ningún bot, aunque se entregaron estos: %1.</translation>
    </message>
    <message>
        <source>No bot is graded, because the only ones are the same as several classmates have, and so seem to have been handed out.</source>
        <translation>No se califica ningún bot, porque los únicos que hay son iguales a los de varios compañeros y parecen haberse repartido en clase.</translation>
    </message>
    <message>
        <source>Attempt %1 is graded and does not pass its check, but an earlier attempt holds a bot.</source>
        <translation>Se califica el intento %1, que no supera la comprobación, pero un intento anterior contiene un bot.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Use the file that Blackboard&apos;s Grade Center downloads, with its column &quot;Username&quot;.</source>
        <translation>Use el archivo que descarga el Centro de calificaciones de Blackboard, con su columna «Nombre de usuario».</translation>
    </message>
    <message>
        <source>Use the file that Canvas&apos;s Grades page exports, with its column &quot;ID&quot;. If the assignment is anonymous, post its grades and download the submissions again.</source>
        <translation>Use el archivo que exporta la página Calificaciones de Canvas, con su columna «ID». Si la tarea es anónima, publique sus notas y descargue de nuevo las entregas.</translation>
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
        <source>Name each student&apos;s file or folder by an id that is in a column of the gradebook, such as their username.</source>
        <translation>Ponga al archivo o la carpeta de cada estudiante un identificador que figure en una columna del libro de notas, como su nombre de usuario.</translation>
    </message>
    <message>
        <source>No row of %1 matches a student, such as %2. Is it this course&apos;s gradebook?</source>
        <translation>Ninguna fila de %1 coincide con un estudiante, como %2. ¿Es el libro de notas de este curso?</translation>
    </message>
    <message>
        <source>Some submissions seem to be groups&apos; (%1), and Canvas names only one member of each. The other members get no grade until you give a roster of the groups, with Group Roster on the Grades tab or the command roster.</source>
        <translation>Algunas entregas parecen ser de grupos (%1), y Canvas solo nombra a un miembro de cada uno. Los demás no reciben nota hasta que indique una lista de los grupos, con Lista de grupos en la pestaña Notas o con el comando roster.</translation>
    </message>
    <message>
        <source>A row that seems to have no submission may be an unmatched student&apos;s.</source>
        <translation>Una fila que parece no tener entrega podría ser de un estudiante sin coincidencia.</translation>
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
        <source>So missing-grade is not given to anyone.</source>
        <translation>Por eso no se da missing-grade a nadie.</translation>
    </message>
    <message>
        <source>Left as they are (%1):</source>
        <translation>Se dejan como están (%1):</translation>
    </message>
    <message>
        <source>Check these before you upload (%1):</source>
        <translation>Revise esto antes de subirlo (%1):</translation>
    </message>
    <message>
        <source>No grade: the bot could not be checked on this machine (%1), which is not the student&apos;s fault.</source>
        <translation>Sin nota: el bot no se pudo comprobar en este equipo (%1), y no es culpa del estudiante.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>No grade: the bots all fail alike, so the fault may be in this machine or the settings.</source>
        <translation>Sin nota: todos los bots fallan igual, así que el fallo puede estar en este equipo o en los ajustes.</translation>
    </message>
    <message>
        <source>%1 is not a roster of groups. It needs a row for each student, with their name or id and a column &quot;Group&quot;. In Canvas, download it from the group set on the People page.</source>
        <translation>%1 no es una lista de grupos. Necesita una fila por estudiante, con su nombre o identificador, y una columna «Grupo». En Canvas, descárguela del conjunto de grupos de la página Personas.</translation>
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
        <source>In no group of the roster, and left as they are: %1.</source>
        <translation>No están en ningún grupo de la lista y se dejan como están: %1.</translation>
    </message>
    <message>
        <source>Groups that handed in nothing: %1.</source>
        <translation>Grupos que no entregaron nada: %1.</translation>
    </message>
    <message>
        <source>In %1, the columns &quot;%2&quot; and &quot;%3&quot; both match the students, and give them different rows. Delete the column that does not apply, in a copy.</source>
        <translation>En %1, las columnas «%2» y «%3» coinciden ambas con los estudiantes, pero les dan filas distintas. Borre en una copia la columna que no corresponda.</translation>
    </message>
    <message>
        <source>email</source>
        <translation>correo</translation>
    </message>
    <message>
        <source>Lines %1 and %2 of %3 both match %4, so a name is not enough.</source>
        <translation>Las líneas %1 y %2 de %3 coinciden ambas con %4, así que un nombre no basta.</translation>
    </message>
    <message>
        <source>Line %1 of %2 matches both %3 and %4.</source>
        <translation>La línea %1 de %2 coincide con %3 y con %4.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows that are not empty.</source>
        <translation>%1 supera el límite de %2 filas no vacías.</translation>
    </message>
    <message>
        <source>No grade is given, because this machine cannot check the bot. Put that right before play begins.</source>
        <translation>No se da nota, porque este equipo no puede comprobar el bot. Corríjalo antes de empezar a jugar.</translation>
    </message>
    <message>
        <source>Not named as the course system names its files, so this student is known only by that name.</source>
        <translation>No se llama como la plataforma nombra sus archivos, así que este estudiante solo se conoce por ese nombre.</translation>
    </message>
    <message>
        <source>Ringside&apos;s own test program failed: %1</source>
        <translation>El programa de prueba del propio Ringside falló: %1</translation>
    </message>
    <message>
        <source>It printed more lines than the referee asked for, and &quot;%1&quot; was left over. Such lines are taken as its later moves. Print anything but a move to standard error.</source>
        <translation>Imprimió más líneas de las que pidió el árbitro, y sobró «%1». Esas líneas se toman como sus jugadas posteriores. Imprima en la salida de error todo lo que no sea una jugada.</translation>
    </message>
    <message>
        <source>%1 of them fail in the same way (%2), so the fault may be in this machine or the settings. Nothing has been played or graded.</source>
        <translation>%1 de ellos fallan del mismo modo (%2), así que el fallo puede estar en este equipo o en los ajustes. No se ha jugado ni calificado nada.</translation>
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
        <source>Correct that and try again. If the bots really are at fault, admit one of them, or create the tournament with admit=all.</source>
        <translation>Corríjalo e inténtelo de nuevo. Si el fallo es realmente de los bots, admita uno de ellos o cree el torneo con admit=all.</translation>
    </message>
    <message>
        <source>Nothing has been played or graded.</source>
        <translation>No se ha jugado ni calificado nada.</translation>
    </message>
    <message>
        <source>No bot passes its check.</source>
        <translation>Ningún bot supera la comprobación.</translation>
    </message>
    <message>
        <source>No bot in %1 passes its check.</source>
        <translation>Ningún bot en %1 supera la comprobación.</translation>
    </message>
    <message>
        <source>It ended without making a move. Ringside runs a bot as a program, and calls none of its functions: the program itself must read each question and give its answer. Make a starter bot with File &gt; New Bot or &quot;ringside-cli new-bot&quot;, and move your code into it.</source>
        <translation>Terminó sin hacer ninguna jugada. Ringside ejecuta un bot como programa y no llama a ninguna de sus funciones: el propio programa debe leer cada pregunta y responderla. Cree un bot inicial con Archivo &gt; Nuevo bot o «ringside-cli new-bot» y pase su código a él.</translation>
    </message>
    <message>
        <source>It seeds its random numbers from the clock, so its matches may differ when they are played again. Take them from the seed that it is given.</source>
        <translation>Toma del reloj la semilla de sus números aleatorios, así que sus partidas pueden cambiar al repetirlas. Use la semilla que recibe.</translation>
    </message>
    <message>
        <source>Give yourself permission to read the student&apos;s files, and enter them again.</source>
        <translation>Concédase permiso para leer los archivos del estudiante y añádalos de nuevo.</translation>
    </message>
    <message>
        <source>No bot among its files matches entry=%1. They are: %2.</source>
        <translation>Ningún bot de sus archivos coincide con entry=%1. Son: %2.</translation>
    </message>
    <message>
        <source>Its only bots are those that were handed out to the class. Its files are: %1.</source>
        <translation>Sus únicos bots son los que se repartieron a la clase. Sus archivos son: %1.</translation>
    </message>
    <message>
        <source>Only a bot of the attempt that counts can be chosen for everybody.</source>
        <translation>Solo se puede elegir para todos un bot del intento que cuenta.</translation>
    </message>
    <message>
        <source>No bots were found in %1: none of its files matches entry=%2.</source>
        <translation>No se encontraron bots en %1: ninguno de sus archivos coincide con entry=%2.</translation>
    </message>
    <message>
        <source>%1 holds a file whose name cannot be read.</source>
        <translation>%1 contiene un archivo cuyo nombre no se puede leer.</translation>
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
        <source>%1 is a notebook. Export it as a Python script (.py), and hand that in.</source>
        <translation>%1 es un cuaderno. Expórtelo como script de Python (.py) y entregue ese archivo.</translation>
    </message>
    <message>
        <source>Ringside cannot build %1 by itself. Hand in a Linux executable, or add a bot.json with the commands to &quot;build&quot; and &quot;run&quot; it.</source>
        <translation>Ringside no puede compilar %1 por sí mismo. Entregue un ejecutable de Linux, o añada un bot.json con los comandos «build» y «run».</translation>
    </message>
    <message>
        <source>A bot in this language is a whole program, and no file here has a main function.</source>
        <translation>Un bot en este lenguaje es un programa completo, y aquí ningún archivo tiene una función main.</translation>
    </message>
    <message>
        <source>A bot of the interface &quot;%1&quot; cannot play %2.</source>
        <translation>Un bot con la interfaz «%1» no puede jugar a %2.</translation>
    </message>
    <message>
        <source>bot.json gives the interface &quot;%1&quot;, and no C file beside it has such a bot.</source>
        <translation>bot.json indica la interfaz «%1», pero ningún archivo C junto a él contiene un bot así.</translation>
    </message>
    <message>
        <source>It is really %1, and the sandbox sees only programs under /usr.</source>
        <translation>En realidad es %1, y el entorno aislado solo ve los programas de /usr.</translation>
    </message>
    <message>
        <source>This bot needs %1, which does not work on this machine. That is not the bot&apos;s fault. Install or reinstall the package %2, with the packages that it recommends.</source>
        <translation>Este bot necesita %1, que no funciona en este equipo. No es culpa del bot. Instale o reinstale el paquete %2, con los paquetes que recomienda.</translation>
    </message>
    <message>
        <source>Two Elo leads, such as 0,20. It stops once the matches show, for each rival, which is nearer the truth. Give it many repeats.</source>
        <translation>Dos ventajas en Elo, como 0,20. Se detiene cuando las partidas muestran, para cada rival, cuál está más cerca de la verdad. Dele muchas repeticiones.</translation>
    </message>
    <message>
        <source>A gauntlet needs two entrants that can play: a challenger and a rival.</source>
        <translation>Un desafío necesita dos participantes que puedan jugar: un aspirante y un rival.</translation>
    </message>
    <message>
        <source>Only fills a seat</source>
        <translation>Solo ocupa un asiento</translation>
    </message>
    <message>
        <source>It leads every rival by more than %1 Elo</source>
        <translation>Aventaja a todos los rivales en más de %1 Elo</translation>
    </message>
    <message>
        <source>Its lead over at least one rival is less than %1 Elo</source>
        <translation>Su ventaja sobre al menos un rival es menor de %1 Elo</translation>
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
        <source>Errors that it reports</source>
        <translation>Errores que notifica</translation>
    </message>
    <message>
        <source>ignore: its ranking stands, for a referee that reports an ordinary loss as an error.</source>
        <translation>ignore: vale su clasificación; para un árbitro que notifica una derrota normal como error.</translation>
    </message>
    <message>
        <source>Ringside does not fill in %1. Write {p1}, {p2} and so on, or {players}, for the whole command that starts a bot, with no folder or extension; and {seed} for the seed.</source>
        <translation>Ringside no sustituye %1. Escriba {p1}, {p2}, etc., o {players}, para el comando completo que inicia un bot, sin carpeta ni extensión; y {seed} para la semilla.</translation>
    </message>
    <message>
        <source>Bot&apos;s file name</source>
        <translation>Nombre de archivo del bot</translation>
    </message>
    <message>
        <source>Which of each student&apos;s files is the bot, such as player_*.c or agent.py. Separate several patterns with spaces. Empty: Ringside works it out.</source>
        <translation>Cuál de los archivos de cada estudiante es el bot, como player_*.c o agent.py. Separe varios patrones con espacios. Vacío: Ringside lo deduce.</translation>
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
        <source>In line %1, %2 said %3, and now says %4.</source>
        <translation>En la línea %1, %2 dijo %3, y ahora dice %4.</translation>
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
        <source>The referee does not expect the ###Seed line, and so takes ###Start for a bot&apos;s answer. Set referee-seed=off.</source>
        <translation>El árbitro no espera la línea ###Seed, y por eso toma ###Start por la respuesta de un bot. Ponga referee-seed=off.</translation>
    </message>
    <message>
        <source>The referee takes ###Start for a bot&apos;s answer. It must read that line first.</source>
        <translation>El árbitro toma ###Start por la respuesta de un bot. Debe leer primero esa línea.</translation>
    </message>
    <message>
        <source>printed the results of %1 games, and a match is one game (have it play one, and let the format repeat the match)</source>
        <translation>imprimió los resultados de %1 juegos, y una partida es un solo juego (haga que juegue uno y deje que el formato repita la partida)</translation>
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
        <source>Each chance is within %1 percentage points, with 95% confidence.</source>
        <translation>Cada probabilidad tiene un margen de %1 puntos porcentuales, con un 95 % de confianza.</translation>
    </message>
    <message>
        <source>More runs would narrow that.</source>
        <translation>Más ejecuciones lo reducirían.</translation>
    </message>
    <message>
        <source>More runs and a larger sample would narrow that.</source>
        <translation>Más ejecuciones y una muestra mayor lo reducirían.</translation>
    </message>
    <message>
        <source>its strongest rival, %1,</source>
        <translation>su rival más fuerte, %1,</translation>
    </message>
    <message>
        <source>all its rivals taken together</source>
        <translation>todos sus rivales en conjunto</translation>
    </message>
    <message>
        <source>%1 has scored %2. Its lead over %3 is %4 ± %5 Elo, and the chance that it is the better is %6.</source>
        <translation>%1 ha obtenido %2. Su ventaja sobre %3 es de %4 ± %5 Elo, y la probabilidad de que sea el mejor es %6.</translation>
    </message>
    <message>
        <source>Files handed in</source>
        <translation>Archivos entregados</translation>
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
    <message>
        <source>Set aside because</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>%1: taken as one bot.</source>
        <translation>%1: se toma como un solo bot.</translation>
    </message>
    <message>
        <source>%1: its bots are guests, and get no grade.</source>
        <translation>%1: sus bots son invitados y no reciben nota.</translation>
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
        <source>One run of this tournament takes more than %1 seconds. To wait for longer, give the number of runs, as in: odds FILE --runs 10</source>
        <translation>Una ejecución de este torneo tarda más de %1 segundos. Para esperar más, indique el número de ejecuciones, como en: odds FILE --runs 10</translation>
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
        <source>A bot&apos;s file is missing from the tournament file. Use a backup of it.</source>
        <translation>Falta un archivo de un bot en el archivo del torneo. Use una copia de seguridad.</translation>
    </message>
    <message>
        <source>Their revision is %1.</source>
        <translation>Su revisión es la %1.</translation>
    </message>
    <message>
        <source>The bot needs %1, which is neither among its files nor installed on this machine.</source>
        <translation>El bot necesita %1, que no está entre sus archivos ni instalado en esta máquina.</translation>
    </message>
    <message>
        <source>It was compiled for a later Java than this machine has. Install that, or ask for the source.</source>
        <translation>Se compiló para un Java más reciente que el de esta máquina. Instálelo o pida el código fuente.</translation>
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
        <source>Entrants</source>
        <translation>Participantes</translation>
    </message>
    <message numerus="yes">
        <source>Entrants (%Ln left out)</source>
        <translation>
            <numerusform>Participantes (%Ln excluido)</numerusform>
            <numerusform>Participantes (%Ln excluidos)</numerusform>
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
</context>
<context>
    <name>ringside::VerifyDialog</name>
    <message>
        <source>Plays the stored matches again, in the sandbox, and compares every move. Nothing is changed.</source>
        <translation>Repite las partidas guardadas, en el entorno aislado, y compara cada jugada. No se modifica nada.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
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
</context>
<context>
    <name>ringside::WarningsDialog</name>
    <message>
        <source>Warnings to Settle</source>
        <translation>Advertencias por resolver</translation>
    </message>
    <message>
        <source>Re&amp;view Them</source>
        <translation>&amp;Revisarlas</translation>
    </message>
    <message>
        <source>&amp;Let Them Play</source>
        <translation>&amp;Dejarlos jugar</translation>
    </message>
    <message>
        <source>A bot with a warning plays and is graded as usual, unless you reject it. Once play begins, that cannot be changed.</source>
        <translation>Un bot con una advertencia juega y se califica como de costumbre, salvo que usted lo rechace. Una vez que se empiece a jugar, no se podrá cambiar.</translation>
    </message>
</context>
<context>
    <name>ringside::cli::Console</name>
    <message>
        <source>sampling</source>
        <translation>muestreando</translation>
    </message>
    <message>
        <source>running again</source>
        <translation>repitiendo</translation>
    </message>
    <message>
        <source>The odds are not kept in the file, which is read-only or being run.</source>
        <translation>Las probabilidades no se guardan en el archivo, que es de solo lectura o se está ejecutando.</translation>
    </message>
    <message>
        <source>The game: %1. The default is rps.</source>
        <translation>El juego: %1. El predeterminado es rps.</translation>
    </message>
    <message>
        <source>The format: %1. Each game has a default.</source>
        <translation>El formato: %1. Cada juego tiene uno predeterminado.</translation>
    </message>
    <message>
        <source>Decides all chance. The default is 64 random bits, which are printed.</source>
        <translation>Decide todo el azar. Por omisión son 64 bits aleatorios, que se muestran.</translation>
    </message>
    <message>
        <source>Changes a setting; may be repeated. The command settings lists them.</source>
        <translation>Cambia un ajuste; se puede repetir. El comando settings los enumera.</translation>
    </message>
    <message>
        <source>Takes the game, format and settings from what &quot;export FILE rules&quot; wrote, or from the preset roshambo.</source>
        <translation>Toma el juego, el formato y los ajustes de lo que escribió «export FILE rules», o del preajuste roshambo.</translation>
    </message>
    <message>
        <source>Gives a ladder that many more rounds.</source>
        <translation>Añade esa cantidad de rondas a una escalera.</translation>
    </message>
    <message>
        <source>c, cpp, python, java, csharp or javascript. The default is c.</source>
        <translation>c, cpp, python, java, csharp o javascript. El predeterminado es c.</translation>
    </message>
    <message>
        <source>Shows what the bots print between the moves, and builds C and C++ with sanitizers.</source>
        <translation>Muestra lo que imprimen los bots entre las jugadas, y compila C y C++ con sanitizers.</translation>
    </message>
    <message>
        <source>Saves the position that each bot failed as DIR/NAME/input.txt.</source>
        <translation>Guarda la posición en la que falló cada bot como DIR/NAME/input.txt.</translation>
    </message>
    <message>
        <source>How many builds or matches run at once. It never changes a result.</source>
        <translation>Cuántas compilaciones o partidas se ejecutan a la vez. Nunca cambia un resultado.</translation>
    </message>
    <message>
        <source>slurm plays the matches as job arrays. none cancels those, and plays here.</source>
        <translation>slurm juega las partidas como arrays de trabajos. none los cancela y juega aquí.</translation>
    </message>
    <message>
        <source>Your options for sbatch, such as &quot;--time=30 --mem=2G&quot;; may be repeated.</source>
        <translation>Sus opciones para sbatch, como &quot;--time=30 --mem=2G&quot;; se puede repetir.</translation>
    </message>
    <message>
        <source>The most tasks in one job array. The default is 64.</source>
        <translation>El máximo de tareas en un array de trabajos. Por omisión, 64.</translation>
    </message>
    <message>
        <source>Only this entrant&apos;s matches.</source>
        <translation>Solo las partidas de este participante.</translation>
    </message>
    <message>
        <source>In a two-seat game, the matches of each pair that the runs draw on.</source>
        <translation>En un juego de dos asientos, las partidas de cada pareja en que se basan las ejecuciones.</translation>
    </message>
    <message>
        <source>Takes only the best N of each earlier tournament.</source>
        <translation>Toma solo los N mejores de cada torneo anterior.</translation>
    </message>
    <message>
        <source>Also grades it as if nothing had been found.</source>
        <translation>Además, lo califica como si no se hubiera hallado nada.</translation>
    </message>
    <message>
        <source>The new grade.</source>
        <translation>La nota nueva.</translation>
    </message>
    <message>
        <source>Why. It is kept, and exported with the grade.</source>
        <translation>El motivo. Se guarda y se exporta con la nota.</translation>
    </message>
    <message>
        <source>For gradebook: the one that you downloaded. It is never changed.</source>
        <translation>Para gradebook: el que usted descargó. Nunca se modifica.</translation>
    </message>
    <message>
        <source>For gradebook: the column to fill.</source>
        <translation>Para gradebook: la columna que se rellena.</translation>
    </message>
    <message>
        <source>For standings: only that term&apos;s entrants.</source>
        <translation>Para standings: solo los participantes de ese periodo.</translation>
    </message>
    <message>
        <source>Replaces students&apos; names, and leaves out what their bots printed.</source>
        <translation>Reemplaza los nombres de los estudiantes y omite lo que imprimieron sus bots.</translation>
    </message>
    <message>
        <source>Prints a CSV table and nothing else.</source>
        <translation>Muestra una tabla CSV y nada más.</translation>
    </message>
    <message>
        <source>Writes JSON in place of CSV.</source>
        <translation>Escribe JSON en lugar de CSV.</translation>
    </message>
    <message>
        <source>Stops after the check on entry.</source>
        <translation>Se detiene tras la comprobación inicial.</translation>
    </message>
    <message>
        <source>Runs the bots unconfined, with all your rights.</source>
        <translation>Ejecuta los bots sin aislar, con todos los permisos de usted.</translation>
    </message>
    <message>
        <source>Writes to a file instead of standard output.</source>
        <translation>Escribe en un archivo en lugar de en la salida estándar.</translation>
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
        <source>round plays only rps. For another game, use match.</source>
        <translation>round solo juega a rps. Para otro juego, use match.</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>comprobando</translation>
    </message>
    <message>
        <source>Built-in players</source>
        <translation>Jugadores integrados</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>No se pudo escribir la salida: %1.</translation>
    </message>
    <message>
        <source>No entrant is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Ningún participante se llama «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>building</source>
        <translation>compilando</translation>
    </message>
    <message>
        <source>%1 of %2 entrants play.</source>
        <translation>Juegan %1 de %2 participantes.</translation>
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
        <source>To carry on with a mended referee: ringside-cli resume %1 --set referee=COMMAND</source>
        <translation>Para continuar con un árbitro corregido: ringside-cli resume %1 --set referee=COMMAND</translation>
    </message>
    <message>
        <source>Stopped. To carry on: ringside-cli resume %1</source>
        <translation>Detenido. Para continuar: ringside-cli resume %1</translation>
    </message>
    <message>
        <source>No match of %1 has been played yet.</source>
        <translation>Aún no se ha jugado ninguna partida de %1.</translation>
    </message>
    <message>
        <source>--top picks from earlier tournament files, and none is given.</source>
        <translation>--top elige de archivos de torneos anteriores, y no se ha indicado ninguno.</translation>
    </message>
    <message>
        <source>export %1 needs --%2.</source>
        <translation>export %1 necesita --%2.</translation>
    </message>
    <message>
        <source>%1 looks like a bot. The tournament&apos;s own file comes first: run FILE BOTS...</source>
        <translation>%1 parece un bot. El archivo del torneo va primero: run FILE BOTS...</translation>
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
        <source>The check on entry. Exits 1 if any bot is rejected.</source>
        <translation>La comprobación inicial. Termina con 1 si se rechaza algún bot.</translation>
    </message>
    <message>
        <source>Creates a tournament file, checks the entrants and plays.</source>
        <translation>Crea un archivo de torneo, comprueba los participantes y juega.</translation>
    </message>
    <message>
        <source>Lets an entrant play, whatever its check found.</source>
        <translation>Deja jugar a un participante, hallara lo que hallara su comprobación.</translation>
    </message>
    <message>
        <source>Leaves an entrant out.</source>
        <translation>Excluye a un participante.</translation>
    </message>
    <message>
        <source>Lists a student&apos;s attempts and bots, or makes one count.</source>
        <translation>Enumera los intentos y bots de un estudiante, o elige el que cuenta.</translation>
    </message>
    <message>
        <source>Checks a replacement bot, or sets a grade.</source>
        <translation>Comprueba un bot de reemplazo o fija una nota.</translation>
    </message>
    <message>
        <source>Shows or changes the rubric.</source>
        <translation>Muestra o cambia la rúbrica.</translation>
    </message>
    <message>
        <source>Does whatever is left of a tournament.</source>
        <translation>Hace lo que quede de un torneo.</translation>
    </message>
    <message>
        <source>Adds entrants to a ladder. A known name is a new version.</source>
        <translation>Añade participantes a una escalera. Un nombre conocido es una versión nueva.</translation>
    </message>
    <message>
        <source>Takes an entrant off a ladder.</source>
        <translation>Saca a un participante de una escalera.</translation>
    </message>
    <message>
        <source>Writes a working starter bot.</source>
        <translation>Escribe un bot de plantilla que funciona.</translation>
    </message>
    <message>
        <source>Plays the matches again. Exits 1 if any differs.</source>
        <translation>Repite las partidas. Termina con 1 si alguna difiere.</translation>
    </message>
    <message>
        <source>Shows ratings with their intervals, and cycles.</source>
        <translation>Muestra las valoraciones con sus intervalos, y los ciclos.</translation>
    </message>
    <message>
        <source>Runs the tournament again many times: was it luck?</source>
        <translation>Repite el torneo muchas veces: ¿fue suerte?</translation>
    </message>
    <message>
        <source>Prints a match&apos;s log, or every match&apos;s.</source>
        <translation>Muestra el registro de una partida, o el de todas.</translation>
    </message>
    <message>
        <source>Writes a table, such as standings or grades; or the rules, a gradebook, feedback or a site.</source>
        <translation>Escribe una tabla, como standings o grades; o bien rules, gradebook, feedback o site.</translation>
    </message>
    <message>
        <source>Lists a game&apos;s settings and built-in players.</source>
        <translation>Enumera los ajustes y los jugadores integrados de un juego.</translation>
    </message>
    <message>
        <source>What each task of a Slurm job array runs. Ringside submits it.</source>
        <translation>Lo que ejecuta cada tarea de un array de trabajos de Slurm. Lo envía Ringside.</translation>
    </message>
    <message>
        <source>Usage: ringside-cli COMMAND [OPTIONS]</source>
        <translation>Uso: ringside-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>A BOT is a file, a bot&apos;s folder, builtin:NAME or voter:A,B,C. BOTS may also be a folder of bots, a course system&apos;s download or an earlier tournament.
ringside-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>Un BOT es un archivo, la carpeta de un bot, builtin:NAME o voter:A,B,C. BOTS también puede ser una carpeta de bots, la descarga de un aula virtual o un torneo anterior.
ringside-cli COMMAND --help enumera las opciones de un comando.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>No existe el comando «%1». %2</translation>
    </message>
    <message>
        <source>For bots that you trust, --no-sandbox runs them unconfined.</source>
        <translation>Para bots de confianza, --no-sandbox los ejecuta sin aislar.</translation>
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
        <source>%1 holds rules for %2, not %3.</source>
        <translation>%1 contiene reglas de %2, no de %3.</translation>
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
        <source>Its Slurm jobs go on. With --cluster none, resume cancels them.</source>
        <translation>Sus trabajos de Slurm continúan. Con --cluster none, resume los cancela.</translation>
    </message>
    <message>
        <source>export %1 has no --json.</source>
        <translation>export %1 no admite --json.</translation>
    </message>
    <message>
        <source>How often the tournament is run again. By default, as often as takes about a minute, up to 10000.</source>
        <translation>Cuántas veces se repite el torneo. Por defecto, las que caben en un minuto, más o menos, hasta 10000.</translation>
    </message>
    <message>
        <source>Also for every other student whose bots have the same file names.</source>
        <translation>También para los demás estudiantes cuyos bots tienen los mismos nombres de archivo.</translation>
    </message>
    <message>
        <source>Set aside:</source>
        <translation>Apartados:</translation>
    </message>
    <message>
        <source>Set aside (ringside-cli export %1 files lists every file):</source>
        <translation>Apartados (ringside-cli export %1 files muestra todos los archivos):</translation>
    </message>
    <message>
        <source>To check before play:</source>
        <translation>Para revisar antes de jugar:</translation>
    </message>
    <message>
        <source>To say which file is the bot, add --set entry=PATTERN.</source>
        <translation>Para indicar qué archivo es el bot, añada --set entry=PATRÓN.</translation>
    </message>
    <message>
        <source>To say which file is the bot, add --set entry=PATTERN. Or stop before play with --no-play, and use: ringside-cli choose %1 STUDENT [N] [--all]</source>
        <translation>Para indicar qué archivo es el bot, añada --set entry=PATRÓN. O deténgase antes de jugar con --no-play y use: ringside-cli choose %1 STUDENT [N] [--all]</translation>
    </message>
    <message>
        <source>Tasks are waiting in Slurm&apos;s queue. Its reason: %1</source>
        <translation>Hay tareas esperando en la cola de Slurm. El motivo: %1</translation>
    </message>
    <message>
        <source>Gives each group&apos;s grade to all the members in a CSV roster.</source>
        <translation>Da la nota de cada grupo a todos los miembros de una lista CSV.</translation>
    </message>
</context>
</TS>
