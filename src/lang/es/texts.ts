/** Errors, algorithms' titles and reasons, and pseudocode, by their English. */
export const texts: Record<string, string> = {
  '{0} takes one of {1}, not {2}.': '{0} admite uno de estos valores: {1}; no {2}.',
  'Diagonal moves need square cells on one floor: leave out diagonals.':
    'Los movimientos en diagonal necesitan celdas cuadradas en un solo piso: quita diagonals.',
  '{0} cannot move diagonally: leave out diagonals, or choose another algorithm.':
    '{0} no puede moverse en diagonal: quita diagonals, o elige otro algoritmo.',
  '{0} needs diagonal moves, which only square cells on one floor have: choose another algorithm, or another maze.':
    '{0} necesita movimientos en diagonal, que solo existen con celdas cuadradas en un solo piso: elige otro algoritmo u otro laberinto.',
  'diagonals needs a value: safe or any.': 'diagonals necesita un valor: safe o any.',
  '{0} needs diagonal moves: set diagonals to safe or any, or choose another algorithm.':
    '{0} necesita movimientos en diagonal: pon diagonals en safe o any, o elige otro algoritmo.',
  'Jump point search': 'Búsqueda por puntos de salto',
  '{0} cannot do floors. Set levels to 1, or choose another algorithm.':
    '{0} no admite pisos. Pon levels en 1, o elige otro algoritmo.',
  'checkRun takes a list of steps, as solveSteps and parseTrace give.':
    'checkRun admite una lista de pasos, como las que dan solveSteps y parseTrace.',
  'an object': 'un objeto',
  '{0} stopped at step {1}: it {2}.': '{0} se detuvo en el paso {1}: {2}.',
  'names the cell {0}, which is not in the maze': 'nombra la celda {0}, que no está en el laberinto',
  'a whole number from {0} to {1}': 'un número entero de {0} a {1}',
  'a number from {0} to {1}': 'un número de {0} a {1}',
  'walks through a wall from {0} to {1}': 'atraviesa una pared de {0} a {1}',
  'puts up a second wall from {0} to {1}': 'levanta una segunda pared de {0} a {1}',
  'carves a second time from {0} to {1}': 'excava por segunda vez de {0} a {1}',
  'gives a path that does not begin at the start': 'da un camino que no empieza en el inicio',
  'yields something that is no step. A recursive call needs yield*':
    'produce algo que no es un paso. Una llamada recursiva necesita yield*',
  'may not yield {0} here': 'no puede producir {0} aquí',
  'gives a cost that is no number': 'da un costo que no es un número',
  'calls in a direction that {0} does not have': 'llama en una dirección que {0} no tiene',
  'refuses a call with no direction': 'rechaza una llamada sin dirección',
  'finds a path that does not end at a goal': 'encuentra un camino que no termina en una meta',
  'begins a round with no limit': 'empieza una ronda sin límite',
  'begins a round before its calls have returned': 'empieza una ronda antes de que retornen sus llamadas',
  'skips {0}, which it never queued': 'omite {0}, que nunca puso en la cola',
  'yields {0} with no from': 'produce {0} sin from',
  'jumps to {0}': 'salta a {0}',
  'calls itself without end. Check that it skips visited cells':
    'se llama a sí mismo sin fin. Comprueba que omite las celdas visitadas',
  'is not a generator. Write it as function*': 'no es un generador. Escríbelo como function*',
  '{0} stopped at step {1}: it threw {2}': '{0} se detuvo en el paso {1}: lanzó {2}',
  'The name': 'El nombre',
  'one word, such as "my-dfs"': 'una sola palabra, como "my-dfs"',
  'The name {0} is taken. Choose another.': 'El nombre {0} ya está en uso. Elige otro.',
  'a generator function': 'una función generadora',
  '{0} Correct the text, or say how to read it. The best guess is {1}.':
    '{0} Corrige el texto, o indica cómo leerlo. Lo más probable es {1}.',
  '{0} may or may not be a row of the maze. Remove it, or write it as the other rows are.':
    '{0} puede ser o no una fila del laberinto. Quítala, o escríbela como las demás filas.',
  '{0} stands between rows, so a second maze may begin here. Give one maze, with only an empty line between floors.':
    '{0} está entre filas, así que aquí podría empezar un segundo laberinto. Da un solo laberinto, con solo una línea vacía entre pisos.',
  'Maze text may have at most {0} commas, semicolons and tabs. Use a smaller maze, or maze JSON.':
    'El texto de un laberinto puede tener como máximo {0} comas, puntos y coma y tabulaciones. Usa un laberinto más pequeño, o JSON de laberinto.',
  'Maze text may have at most {0} opening brackets. Use a smaller maze, or maze JSON.':
    'El texto de un laberinto puede tener como máximo {0} corchetes, llaves o paréntesis de apertura. Usa un laberinto más pequeño, o JSON de laberinto.',
  'Maze text may have at most {0} cells in a line. Use a smaller maze, or maze JSON.':
    'El texto de un laberinto puede tener como máximo {0} celdas por línea. Usa un laberinto más pequeño, o JSON de laberinto.',
  'Maze text may have at most {0} items where it has brackets or quotes. Use a smaller maze, or maze JSON.':
    'El texto de un laberinto puede tener como máximo {0} elementos si lleva corchetes o comillas. Usa un laberinto más pequeño, o JSON de laberinto.',
  'Maze text may have at most {0} starts and goals. Use a smaller maze, or maze JSON.':
    'El texto de un laberinto puede tener como máximo {0} inicios y metas. Usa un laberinto más pequeño, o JSON de laberinto.',
  'Maze text may have at most {0} lines. Use a smaller maze, or maze JSON.':
    'El texto de un laberinto puede tener como máximo {0} líneas. Usa un laberinto más pequeño, o JSON de laberinto.',
  '{0} this cell is empty, among numbers that look like costs.':
    '{0} esta celda está vacía, entre números que parecen costos.',
  '{0} {1} has no role in this maze.': '{0} {1} no tiene ninguna función en este laberinto.',
  '{0} {1} would make {2} goals.': '{0} {1} daría {2} metas.',
  '{0} and {1} would both be floor, with hardly a wall.': 'Tanto {0} como {1} serían suelo, sin apenas paredes.',
  'Two symbols fill this grid and two numbers occur once, so the numbers may not be costs.':
    'Dos símbolos llenan esta cuadrícula y dos números aparecen una sola vez, así que los números podrían no ser costos.',
  'Line {0}, column {1}': 'Línea {0}, columna {1}',
  '{0}: this is a second start (the first: {1}).': '{0}: este es un segundo inicio (el primero: {1}).',
  'The edge is all 0 but for two openings, so either 0 or 1 may be the wall.':
    'El borde es todo 0 salvo dos aberturas, así que la pared puede ser 0 o 1.',
  'The first and the last cell are 1, so either 0 or 1 may be the wall.':
    'La primera y la última celda son 1, así que la pared puede ser 0 o 1.',
  'Every cell of this maze is wall.': 'Todas las celdas de este laberinto son pared.',
  '{0}: {1} is the only mark, and may be the goal and not the start.':
    '{0}: {1} es la única marca, y podría ser la meta y no el inicio.',
  'on the start at {0}': 'sobre el inicio, en {0}',
  'on the goal at {0}': 'sobre la meta, en {0}',
  'beside the start at {0}': 'junto al inicio, en {0}',
  'beside the goal at {0}': 'junto a la meta, en {0}',
  'No start is marked, and by default it would be {0}.': 'No hay un inicio marcado, y por defecto quedaría {0}.',
  'No goal is marked, and by default it would be {0}.': 'No hay una meta marcada, y por defecto quedaría {0}.',
  'above it': 'de arriba',
  'to its left': 'de su izquierda',
  '{0} is no row of {1} hexadecimal digits. After the rows may come only the start and the goal as x,y, and then a route of N, E, S and W.':
    '{0} no es una fila de {1} dígitos hexadecimales. Tras las filas solo pueden ir el inicio y la meta como x,y, y luego una ruta de N, E, S y W.',
  '{0},{1} is outside the maze. Give x from 0 to {2}, then y from 0 to {3}.':
    '{0},{1} está fuera del laberinto. Da x de 0 a {2}, y luego y de 0 a {3}.',
  '{0} and the cell {1} disagree about the wall between them. Correct one: a digit is the sum of its walls, north 1, east 2, south 4 and west 8.':
    '{0} y la celda {1} no coinciden en la pared que las separa. Corrige una: un dígito es la suma de sus paredes, norte 1, este 2, sur 4 y oeste 8.',
  'There is a second maze beside this maze JSON. Keep only one of them.':
    'Hay un segundo laberinto junto a este JSON de laberinto. Deja solo uno de los dos.',
  'This maze JSON is damaged. {0}': 'Este JSON de laberinto está dañado. {0}',
  'This maze JSON is of version {0}. Open it with a newer maze-animator.':
    'Este JSON de laberinto es de la versión {0}. Ábrelo con un maze-animator más reciente.',
  'A cost': 'Un costo',
  'this may be a second maze (the first: {0}). Keep only one.':
    'esto podría ser un segundo laberinto (el primero: {0}). Deja solo uno.',
  'this stands among the rows, but is not one. Check the brackets and quotes.':
    'esto está entre las filas, pero no es una. Revisa los corchetes y las comillas.',
  'this is never closed. Check the brackets and quotes, and that the text is whole.':
    'esto nunca se cierra. Revisa los corchetes y las comillas, y que el texto esté completo.',
  '{0} If the numbers are costs, set costs.': '{0} Si los números son costos, pon costs.',
  'this row seems to number the columns. Remove it, and any column that numbers the rows.':
    'esta fila parece numerar las columnas. Quítala, junto con cualquier columna que numere las filas.',
  'this looks like a list of coordinates, such as a path, and not a grid of cells.':
    'esto parece una lista de coordenadas, como un camino, y no una cuadrícula de celdas.',
  'this looks like a list of cells with their coordinates, and not a grid.':
    'esto parece una lista de celdas con sus coordenadas, y no una cuadrícula.',
  'a second maze seems to begin here. Give one maze, or, if these are floors, set start="0,0".':
    'aquí parece empezar un segundo laberinto. Da un solo laberinto o, si son pisos, pon start="0,0".',
  'a second maze seems to begin here, with its own start or goal. Give one maze; floors share one start.':
    'aquí parece empezar un segundo laberinto, con su propio inicio o meta. Da un solo laberinto; los pisos comparten un único inicio.',
  'the header promises {0} rows of {1} cells, but the map differs here. Is the file whole?':
    'el encabezado anuncia {0} filas de {1} celdas, pero el mapa difiere aquí. ¿Está completo el archivo?',
  'Line 1, column 1': 'Línea 1, columna 1',
  'there is no maze here. Give rows of symbols such as # and ., rows of 0 and 1, or a drawing with +--+ walls.':
    'aquí no hay ningún laberinto. Da filas de símbolos como # y ., filas de 0 y 1, o un dibujo con paredes +--+.',
  'parseMaze takes text. Read the file as UTF-8 first.': 'parseMaze admite texto. Lee primero el archivo como UTF-8.',
  'This is not UTF-8 text. Save the maze as plain text, in UTF-8.':
    'Esto no es texto UTF-8. Guarda el laberinto como texto sin formato, en UTF-8.',
  'This is a web page (HTML), not a maze. Use the maze’s own text, or the address of the raw file.':
    'Esto es una página web (HTML), no un laberinto. Usa el texto del propio laberinto, o la dirección del archivo sin procesar.',
  'these numbers look like coordinates, in an order that cannot be told. Set start and goal as "row,col".':
    'estos números parecen coordenadas, en un orden que no se puede determinar. Pon start y goal como "fila,col".',
  'readPicture takes a width, a height, and data with four numbers to a pixel.':
    'readPicture admite un ancho, un alto y datos con cuatro números por píxel.',
  'it has no dark and light to tell walls from floor. Use one in black and white.':
    'no tiene zonas oscuras y claras que distingan las paredes del suelo. Usa una en blanco y negro.',
  'it is mostly shades or colours, as a photo is. Use a drawing in black and white.':
    'tiene sobre todo tonos o colores, como una foto. Usa un dibujo en blanco y negro.',
  'it has no upright, rectangular outer wall. A round, hexagonal, tilted, cropped or framed maze cannot be read.':
    'no tiene una pared exterior derecha y rectangular. No se puede leer un laberinto redondo, hexagonal, inclinado, recortado o enmarcado.',
  'its walls do not lie on one grid of square cells. Use a sharp, upright picture of a single maze.':
    'sus paredes no siguen una única cuadrícula de celdas cuadradas. Usa una imagen nítida y derecha de un solo laberinto.',
  'it has colour besides one green start and orange or red goals, such as a path or traps. Use the unsolved maze.':
    'tiene color aparte de un inicio verde y metas naranjas o rojas, como un camino o trampas. Usa el laberinto sin resolver.',
  'something is neither wall nor floor, such as a path, a letter or a blur. Use a sharp, unsolved maze.':
    'hay algo que no es pared ni suelo, como un camino, una letra o una mancha. Usa un laberinto nítido y sin resolver.',
  'This picture was not read as a maze: {0}{1}': 'Esta imagen no se leyó como laberinto: {0}{1}',
  'This picture is {0} × {1}, but at most {2} pixels are read. Scale it down.':
    'Esta imagen mide {0} × {1}, pero se leen como máximo {2} píxeles. Redúcela.',
  '{0} pixels from its left and {1} from its top,': 'a {0} píxeles de su borde izquierdo y {1} del superior,',
  'this row has {0} cells and others have {1}, so the text may be cut short. Make every row as long.':
    'esta fila tiene {0} celdas y otras tienen {1}, así que el texto podría estar cortado. Haz todas las filas igual de largas.',
  'this is neither a whole row nor the size of the grid, which is {0}. Correct or remove the line.':
    'esto no es una fila completa ni el tamaño de la cuadrícula, que es {0}. Corrige o quita la línea.',
  'a second drawing seems to begin here. Give one, or head each floor with "Level 0", "Level 1" and so on.':
    'aquí parece empezar un segundo dibujo. Da uno solo, o encabeza cada piso con "Level 0", "Level 1", etc.',
  'the walls do not line up in a grid. Check the spaces, and that the drawing is whole. If each character is a cell, name the walls, as in wall-symbols="|_".':
    'las paredes no se alinean en una cuadrícula. Revisa los espacios, y que el dibujo esté completo. Si cada carácter es una celda, indica las paredes, como en wall-symbols="|_".',
  '{0} is out of line with the other walls. Check the spaces before it.':
    '{0} no se alinea con las demás paredes. Revisa los espacios anteriores.',
  '{0} has no role in this maze. Mark the start with S and the goal with T.':
    '{0} no tiene ninguna función en este laberinto. Marca el inicio con S y la meta con T.',
  'an empty line starts a new floor, but this one has {0} rows and the first has {1}. Make them equal, or remove the empty line.':
    'una línea vacía empieza un piso nuevo, pero este tiene {0} filas y el primero tiene {1}. Iguálalos, o quita la línea vacía.',
  'this row has {0} cells and others have {1}. Make every row as long.':
    'esta fila tiene {0} celdas y otras tienen {1}. Haz todas las filas igual de largas.',
  'a cost may be at most {0}.': 'un costo puede ser como máximo {0}.',
  'Tiles cannot show a start that is a goal, or floors of one row. Use "json".':
    'Las casillas no pueden mostrar un inicio que sea meta, ni pisos de una sola fila. Usa "json".',
  '32 MB, {0} lines and {1} cells': '32 MB, {0} líneas y {1} celdas',
  'Use a smaller maze, or fewer goals or costs.': 'Usa un laberinto más pequeño, o menos metas o costos.',
  'Use "json".': 'Usa "json".',
  'As "{0}" this maze would be too large to read back: the limits are {1}. {2}':
    'Como "{0}", este laberinto sería demasiado grande para volver a leerlo: los límites son {1}. {2}',
  'Aldous-Broder': 'Aldous-Broder',
  'It is visited, so no wall is opened.': 'Está visitada, así que no se abre ninguna pared.',
  'The wandering has reached a new cell.': 'El paseo al azar ha llegado a una celda nueva.',
  'Binary tree': 'Árbol binario',
  'The cell links to one of its earlier neighbours, by chance.':
    'La celda se une, al azar, a una de sus vecinas anteriores.',
  'The cell has only one earlier neighbour, so there is no choice.':
    'La celda tiene una sola vecina anterior, así que no hay elección.',
  'Recursive backtracker': 'Retroceso recursivo',
  'Each set needs at least one way south.': 'Cada conjunto necesita al menos una vía al sur.',
  'In the last row, all sets must join.': 'En la última fila, todos los conjuntos deben unirse.',
  'Their two sets join, by chance.': 'Sus dos conjuntos se unen, por azar.',
  Eller: 'Eller',
  'They are in one set, so opening it would make a loop.':
    'Están en un mismo conjunto, así que abrirla formaría un ciclo.',
  'They are in one set, or chance said no.': 'Están en un mismo conjunto, o el azar dijo que no.',
  'Growing tree': 'Árbol creciente',
  'It grows from the newest cell, or from a random one.': 'Crece desde la celda más reciente, o desde una al azar.',
  'It has no unvisited neighbour left.': 'No le quedan vecinas sin visitar.',
  'Hunt-and-kill': 'Cazar y matar',
  'The hunt is for an unvisited cell beside the maze.': 'Se caza una celda sin visitar junto al laberinto.',
  Kruskal: 'Kruskal',
  'Their two sets become one.': 'Sus dos conjuntos pasan a ser uno.',
  Prim: 'Prim',
  'It touches the maze.': 'Toca el laberinto.',
  'Chance picked this cell of the frontier.': 'El azar eligió esta celda de la frontera.',
  'Recursive division': 'División recursiva',
  'It is part of a line that splits a room in two, but for one door.':
    'Es parte de una línea que divide una sala en dos, salvo por una puerta.',
  'Scattered walls': 'Paredes dispersas',
  'The run has ended, and one of its cells gets a way north.':
    'El tramo ha terminado, y una de sus celdas recibe una vía al norte.',
  'The top row has no way north, so it always goes east.':
    'La fila superior no tiene vía al norte, así que siempre va al este.',
  'The run goes on east, by chance.': 'El tramo sigue al este, por azar.',
  Sidewinder: 'Sidewinder',
  'Here the frontier is the run being carved.': 'Aquí la frontera es el tramo que se está excavando.',
  Wilson: 'Wilson',
  'It is the first cell not yet in the maze.': 'Es la primera celda que aún no está en el laberinto.',
  'The walk goes at random until it meets the maze.': 'El recorrido va al azar hasta tocar el laberinto.',
  'The walk ran into itself, so its loop goes.': 'El recorrido se topó consigo mismo, así que se borra su ciclo.',
  'The walk has met the maze, and becomes part of it.':
    'El recorrido ha tocado el laberinto, y pasa a formar parte de él.',
  'No names were found in this list. Choose their column, or give one name a line.':
    'No se encontraron nombres en esta lista. Elige su columna, o da un nombre por línea.',
  'Row {0} of this list has a quotation mark that is out of place. Remove it.':
    'La fila {0} de esta lista tiene unas comillas fuera de lugar. Quítalas.',
  'A table may have at most {0} rows. Split it by class.':
    'Una tabla puede tener como máximo {0} filas. Divídela por clases.',
  'The class list can be read in more than one way. Check its names, and confirm them.':
    'La lista de clase se puede leer de varias formas. Revisa los nombres y confírmalos.',
  'A class list may be at most 2 MB. Give only the names.':
    'Una lista de clase puede ocupar como máximo 2 MB. Da solo los nombres.',
  'This list is not UTF-8 text. Save it as CSV, in UTF-8.':
    'Esta lista no es texto UTF-8. Guárdala como CSV, en UTF-8.',
  'This list has {0} names, and a worksheet takes at most {1}. Print it in parts.':
    'Esta lista tiene {0} nombres, y una hoja de ejercicios admite como máximo {1}. Imprímela por partes.',
  'A class list': 'Una lista de clase',
  'This result code is damaged. Copy all of it again, from "MAZE" to "-END".':
    'Este código de resultado está dañado. Vuelve a copiarlo completo, de "MAZE" a "-END".',
  'This work is too large for a result code. Use a smaller maze.':
    'Este trabajo es demasiado grande para un código de resultado. Usa un laberinto más pequeño.',
  'This result code is of version {0}, which needs a newer maze-animator than this page has.':
    'Este código de resultado es de la versión {0}, que necesita un maze-animator más reciente que el de esta página.',
  'a name of up to {0} characters': 'un nombre de hasta {0} caracteres',
  'These answers are not the runs of a program.': 'Estas respuestas no son las ejecuciones de un programa.',
  'takes up to {0} steps, so use a smaller maze or fewer loops.':
    'admite hasta {0} pasos, así que usa un laberinto más pequeño o menos ciclos.',
  'takes up to {0} questions, so use a smaller maze or fewer loops.':
    'admite hasta {0} preguntas, así que usa un laberinto más pequeño o menos ciclos.',
  'Answer {0} does not belong to this exercise.': 'La respuesta {0} no pertenece a este ejercicio.',
  'needs solver to be one of {0}.': 'necesita que solver sea uno de estos: {0}.',
  'needs a maze that stays as it is, so remove changes.': 'necesita un laberinto que no cambie, así que quita changes.',
  'follows a search to its end, so remove max-depth.': 'sigue una búsqueda hasta el final, así que quita max-depth.',
  'must tell students the heuristic, so choose one by name.':
    'debe indicar la heurística a los estudiantes, así que elige una por su nombre.',
  'needs exact sums, so make weight a multiple of 0.25.':
    'necesita sumas exactas, así que haz que weight sea múltiplo de 0.25.',
  'takes up to {0} cells, so use a smaller maze.': 'admite hasta {0} celdas, así que usa un laberinto más pequeño.',
  'needs exact sums, so make every cost a whole number up to {0}.':
    'necesita sumas exactas, así que haz que cada costo sea un número entero de hasta {0}.',
  'A maze to walk may have {0} cells, and this has {1}. Choose a smaller one.':
    'Un laberinto para recorrer puede tener {0} celdas, y este tiene {1}. Elige uno más pequeño.',
  'Move {0} of this walk cannot be made in its maze.':
    'El movimiento {0} de este recorrido no se puede hacer en su laberinto.',
  'This task sets neither a quiz nor an exercise.': 'Esta tarea no plantea ni un cuestionario ni un ejercicio.',
  'This task has only the address of its maze, and not the maze’s text.':
    'Esta tarea solo tiene la dirección de su laberinto, y no su texto.',
  'This task has neither a seed nor a student, so its maze cannot be told.':
    'Esta tarea no tiene semilla ni estudiante, así que no se puede determinar su laberinto.',
  'rows × cols × levels is {0} × {1} × {2}, but a maze may have at most {3} cells. Choose a smaller size.':
    'rows × cols × levels es {0} × {1} × {2}, pero un laberinto puede tener como máximo {3} celdas. Elige un tamaño menor.',
  'Maze text may be at most 32 MB. Use a smaller maze.':
    'El texto de un laberinto puede ocupar como máximo 32 MB. Usa un laberinto más pequeño.',
  'fewer loops': 'menos ciclos',
  'This run was still going after {0} steps, so it stops here. Try a smaller maze, {1} or another algorithm.':
    'Esta ejecución seguía en marcha tras {0} pasos, así que se detiene aquí. Prueba con un laberinto más pequeño, {1} u otro algoritmo.',
  '{0} is outside the maze. Choose a cell from {1} to {2}.':
    '{0} está fuera del laberinto. Elige una celda de {1} a {2}.',
  '{0} is outside the maze. Choose a cell inside it, such as {1}.':
    '{0} está fuera del laberinto. Elige una celda de dentro, como {1}.',
  'the directions N S E W once each in this maze': 'en este laberinto las direcciones N S E W, una vez cada una',
  'the directions {0} once each in this maze': 'en este laberinto las direcciones {0}, una vez cada una',
  '{0} needs a whole rectangle of square cells: leave out shape and mask, or choose another algorithm.':
    '{0} necesita un rectángulo completo de celdas cuadradas: quita shape y mask, o elige otro algoritmo.',
  'The {0} heuristic needs square cells: leave out heuristic, or choose euclidean.':
    'La heurística {0} necesita celdas cuadradas: quita heuristic, o elige euclidean.',
  'This trace goes {0} from {1}, whose only directions are {2}.':
    'Esta traza va en dirección {0} desde {1}, cuyas únicas direcciones son {2}.',
  'Only a rectangle of square cells can have floors: set levels to 1, or leave out shape and mask.':
    'Solo un rectángulo de celdas cuadradas puede tener pisos: pon levels en 1, o quita shape y mask.',
  'Only JSON can hold a maze with a shape or a mask: use "json", not "{0}".':
    'Solo JSON puede guardar un laberinto con shape o mask: usa "json", no "{0}".',
  'The first row of this mask is not above the others. Begin the mask on a new line.':
    'La primera fila de esta máscara no está encima de las demás. Empieza la máscara en una línea nueva.',
  'Line {0} of this mask has a tab, whose width cannot be told. Use spaces or full stops.':
    'La línea {0} de esta máscara tiene un tabulador, cuyo ancho no se puede saber. Usa espacios o puntos.',
  'A mask may span at most {0} cells. Draw a smaller one.':
    'Una máscara puede abarcar como máximo {0} celdas. Dibuja una más pequeña.',
  'mask takes a drawing in rows of # and full stops, not {0}. For the outline of a word or a picture, add edit to panels, and use the outline box in its Text tab.':
    'mask admite un dibujo en filas de # y puntos, no {0}. Para el contorno de una palabra o una imagen, añade edit a panels y usa el recuadro de contorno de su pestaña Texto.',
  'This mask has no cell. Draw its cells with # or X.':
    'Esta máscara no tiene ninguna celda. Dibuja sus celdas con # o X.',
  'Both {0} and {1} are inside this mask. Write a space or a full stop for what is outside.':
    'Tanto {0} como {1} quedan dentro de esta máscara. Escribe un espacio o un punto para lo que queda fuera.',
  'A maze given as text keeps its own cells: leave out either the text, or shape and mask.':
    'Un laberinto dado como texto conserva sus celdas: quita el texto, o bien shape y mask.',
  'A circle has an outline of its own: leave out mask, or choose another shape.':
    'Un círculo ya tiene su propio contorno: quita mask, o elige otra forma.',
  'This mask is in {0} pieces: no way leads from {1} to {2}. Join them side to side, or keep only one.':
    'Esta máscara tiene {0} piezas: ningún camino lleva de {1} a {2}. Únelas lado con lado, o deja solo una.',
  'Triangles in one column do not all touch: set cols to 2 or more.':
    'Los triángulos de una sola columna no se tocan todos: pon cols en 2 o más.',
  'This maze is {0} × {1}, but one with a shape or a mask may span at most {2} cells. Choose a smaller size.':
    'Este laberinto mide {0} × {1}, pero uno con forma o máscara puede abarcar como máximo {2} celdas. Elige un tamaño menor.',
  '{0} is on a wall. Choose an open cell.': '{0} está sobre una pared. Elige una celda abierta.',
  'start takes one cell, not several.': 'start admite una sola celda, no varias.',
  'This is not a maze. Make one with generateMaze or parseMaze.':
    'Esto no es un laberinto. Crea uno con generateMaze o parseMaze.',
  '{0} takes {1}, not {2}.': '{0} admite {1}, no {2}.',
  'one of {0}': 'uno de los valores {0}',
  'the letters N, S, E and W once each, and U and D if you like':
    'las letras N, S, E y W una vez cada una, y U y D si quieres',
  '"row,col" or "row,col,level", counted from 0': '"fila,col" o "fila,col,piso", contando desde 0',
  'The cells in this trace do not fit this maze of {0} rows and {1} columns, however they are read. Was it printed for another maze?':
    'Las celdas de esta traza no encajan en este laberinto de {0} filas y {1} columnas, se lean como se lean. ¿Se imprimió para otro laberinto?',
  'This trace shows no cells or moves. Print a line such as "visiting 0,1" for each cell, or paste a path: as pairs, as directions, or drawn on this maze.':
    'Esta traza no muestra celdas ni movimientos. Imprime una línea como "visiting 0,1" por cada celda, o pega un camino: como pares, como direcciones o dibujado en este laberinto.',
  'A trace is the text that a program printed.': 'Una traza es el texto que imprimió un programa.',
  'A trace may have at most {0} characters. Paste its first part.':
    'Una traza puede tener como máximo {0} caracteres. Pega su primera parte.',
  'The record of this run could not be read.': 'No se pudo leer el registro de esta ejecución.',
  'A program may have {0} characters. This one has {1}.': 'Un programa puede tener {0} caracteres. Este tiene {1}.',
  "A program's maze may have {0} cells. This one has {1}.":
    'El laberinto de un programa puede tener {0} celdas. Este tiene {1}.',
  'These answers do not fit this quiz.': 'Estas respuestas no corresponden a este cuestionario.',
  'All paths': 'Todos los caminos',
  'Breadth-first search': 'Búsqueda en anchura',
  'Bidirectional BFS': 'BFS bidireccional',
  'That is from its own end.': 'Se cuenta desde su propio extremo.',
  'Dead-end filling': 'Relleno de callejones sin salida',
  'With the dead ends filled, this is what is left.': 'Con los callejones sin salida rellenados, esto es lo que queda.',
  'DFS, call first': 'DFS, llamar primero',
  'DFS, iterative': 'DFS, iterativa',
  'DFS, shortest path': 'DFS, camino más corto',
  'Depth-first search with a stack of cells': 'Búsqueda en profundidad con una pila de celdas',
  'DFS, unmarking': 'DFS, con desmarcado',
  'Depth-first search': 'Búsqueda en profundidad',
  Dijkstra: 'Dijkstra',
  'dstar-lite needs every cost to be above 0. Choose dijkstra or astar.':
    'dstar-lite necesita que todos los costos sean mayores que 0. Elige dijkstra o astar.',
  'D* Lite': 'D* Lite',
  'Greedy best-first': 'Voraz primero el mejor',
  'Iterative deepening': 'Profundización iterativa',
  'The heuristic threw {0}': 'La heurística lanzó {0}',
  'a function that returns a finite number, 0 or more': 'una función que devuelva un número finito, 0 o mayor',
  'Wall follower': 'Seguidor de pared',
  'Face south.': 'Mira al sur.',
  'Once it has met a wall, the right hand stays on it.':
    'Una vez que toca una pared, la mano derecha no se separa de ella.',
  'fewer changes': 'menos cambios',
  '{0} could not be loaded from {1}. Keep the files of dist/ together, or name their folder in <meta name="{2}" content="…">.':
    'No se pudo cargar {0} desde {1}. Mantén juntos los archivos de dist/, o indica su carpeta en <meta name="{2}" content="…">.',
  'This link was made by a newer maze-animator than this page has.':
    'Este enlace se creó con un maze-animator más reciente que el de esta página.',
  'This link is cut short. Copy all of it: it ends in "maze.end=1".':
    'Este enlace está cortado. Cópialo completo: termina en "maze.end=1".',
  'This page sets homework, which a link cannot change.':
    'Esta página plantea una tarea, que un enlace no puede cambiar.',
  'A link or an attribute cannot hold a function. Choose a {0} by name.':
    'Un enlace o un atributo no puede contener una función. Elige el valor de {0} por su nombre.',
  'src {0} could not be loaded: {1}': 'No se pudo cargar src {0}: {1}',
  'the server answered {0}. Check the address.': 'el servidor respondió {0}. Revisa la dirección.',
  'it is out of reach of this page. Serve both from one site, or put the maze in a <pre>.':
    'está fuera del alcance de esta página. Sirve ambos desde un mismo sitio, o pon el laberinto en un <pre>.',
  '{0} does not work together with {1}. Remove one of them.': '{0} no funciona junto con {1}. Quita uno de los dos.',
  'The {0} feature could not be loaded. Reload the page, or check that all of the script’s folder is served. ({1})':
    'No se pudo cargar la función {0}. Recarga la página, o comprueba que se sirve toda la carpeta del script. ({1})',
  'A maze’s text cannot be read without the reader feature.':
    'El texto de un laberinto no se puede leer sin la función reader.',
  'all, none or any of {0}': 'all, none o cualquiera de {0}',
  'a whole number from 0, or "end"': 'un número entero desde 0, o "end"',
  'an object of texts, or its JSON': 'un objeto de textos, o su JSON',
  'step types with a line from 1 to {0}, such as "SOLVE_TRY:1"':
    'tipos de paso con una línea de 1 a {0}, como "SOLVE_TRY:1"',
  'compare: {0}': 'compare: {0}',
  'write a lane as astar or as astar(weight=2), not {0}.':
    'escribe un carril como astar o como astar(weight=2), no {0}.',
  'write an option of {0} as name=value, not {1}.': 'escribe una opción de {0} como nombre=valor, no {1}.',
  'It takes {0}.': 'Admite {0}.',
  'It takes none.': 'No admite ninguna.',
  '{0} has no option {1}. {2}': '{0} no tiene la opción {1}. {2}',
  '{0} sets {1} twice.': '{0} fija {1} dos veces.',
  'compare: {0} of {1}': 'compare: {0} de {1}',
  'up to {0} solver names': 'hasta {0} nombres de solucionadores',
  'The maze that is stored in this picture is damaged. Open another copy of the file.':
    'El laberinto guardado en esta imagen está dañado. Abre otra copia del archivo.',
  'This picture could not be opened. Save it as PNG.': 'No se pudo abrir esta imagen. Guárdala como PNG.',
  'That file could not be read.': 'No se pudo leer ese archivo.',
  'This browser has no room for so large a picture.': 'Este navegador no tiene espacio para una imagen tan grande.',
  'At most {0} floors can be drawn as PNG. Download the text.':
    'Se pueden dibujar como máximo {0} pisos en PNG. Descarga el texto.',
  '{0} could not be read. To package an exercise with programs, open this page from a web server that has all of dist/.':
    'No se pudo leer {0}. Para empaquetar un ejercicio con programas, abre esta página desde un servidor web que tenga todo dist/.',
  'A link cannot hold half of a character, as this maze has. Copy the embed code.':
    'Un enlace no puede contener medio carácter, como tiene este laberinto. Copia el código para insertar.',
  'This maze has no path from start to goal, so it makes no worksheet. Use Print.':
    'Este laberinto no tiene camino del inicio a la meta, así que no sirve para una hoja de ejercicios. Usa «Imprimir».',
  'Too few of these mazes have a path to fill a worksheet. Choose fewer walls.':
    'Muy pocos de estos laberintos tienen camino para llenar una hoja de ejercicios. Elige menos paredes.',
  'The maze of {0} has no path, so it makes no worksheet. Choose fewer walls.':
    'El laberinto de {0} no tiene camino, así que no sirve para una hoja de ejercicios. Elige menos paredes.',
  'A search of over {0} steps is too long to trace by hand. Choose a smaller maze.':
    'Una búsqueda de más de {0} pasos es demasiado larga para trazarla a mano. Elige un laberinto más pequeño.',
  'This result code sets {0}, which is no part of a task here.':
    'Este código de resultado fija {0}, que aquí no forma parte de una tarea.',
  'exercise does not work together with {0}. Remove one of them.':
    'exercise no funciona junto con {0}. Quita uno de los dos.',
  'attempt-code is for another task or student, so it was not opened.':
    'attempt-code es de otra tarea o de otro estudiante, así que no se abrió.',
  "This browser could not start the program's runner: {0}":
    'Este navegador no pudo iniciar el ejecutor del programa: {0}',
  'The student’s walk': 'Recorrido del estudiante',
  'Your walk': 'Tu recorrido',
  'At most {0} cells can be printed or drawn as SVG at once. Choose fewer, or download a PNG.':
    'Se pueden imprimir o dibujar en SVG como máximo {0} celdas a la vez. Elige menos, o descarga un PNG.',
  'exercise="trace" {0}': 'exercise="trace" {0}',
  'solve(cell):': 'solve(cell):',
  'mark cell visited': 'marcar cell como visitada',
  'if cell is the goal: return true': 'si cell es la meta: devolver true',
  'for each passage from cell to next:': 'para cada pasaje de cell a next:',
  'if next is not visited:': 'si next no está visitada:',
  'if solve(next):': 'si solve(next):',
  'return true': 'devolver true',
  'return false': 'devolver false',
  'if cell is outside: return false': 'si cell está fuera: devolver false',
  'if a wall is in the way: return false': 'si hay pared en medio: devolver false',
  'if cell is visited: return false': 'si cell está visitada: devolver false',
  'for each direction, leading to next:': 'para cada dirección, que lleva a next:',
  'if solve(next): return true': 'si solve(next): devolver true',
  'solve(start):': 'solve(start):',
  'mark start visited, and push its frame': 'marcar start visitada y apilar su marco',
  'while the stack is not empty:': 'mientras la pila no esté vacía:',
  "cell = the top frame's cell": 'cell = la celda del marco de la cima',
  'if cell is the goal: leave the loop': 'si cell es la meta: salir del bucle',
  "next = the frame's next passage": 'next = el siguiente pasaje del marco',
  'if there is none: pop the frame': 'si ya no hay: desapilar el marco',
  'else if next is not visited:': 'si no, si next no está visitada:',
  'mark next visited, push its frame': 'marcar next visitada, apilar su marco',
  'for each cell left on the stack:': 'para cada cell que quede en la pila:',
  'add cell to the path, and pop it': 'añadir cell al camino y desapilarla',
  'return the path, reversed': 'devolver el camino, invertido',
  'solve(cell, depth):': 'solve(cell, depth):',
  'if best[cell] <= depth: return': 'si best[cell] <= depth: retornar',
  'best[cell] = depth': 'best[cell] = depth',
  'if cell is the goal:': 'si cell es la meta:',
  'keep this path if shortest; return': 'guardar el camino si es el más corto; retornar',
  'for each passage on from cell to next:': 'para cada pasaje que sigue de cell a next:',
  'solve(next, depth + 1)': 'solve(next, depth + 1)',
  return: 'retornar',
  'the answer is the path kept': 'la respuesta es el camino guardado',
  'unmark cell': 'desmarcar cell',
  'if cell is the goal: keep this path': 'si cell es la meta: guardar este camino',
  'else for each passage from cell to next:': 'si no, para cada pasaje de cell a next:',
  'solve(next)': 'solve(next)',
  'the answer is the shortest path kept': 'la respuesta es el más corto guardado',
  'solve(cell, moves):': 'solve(cell, moves):',
  'if moves > limit: cut off, return false': 'si moves > limit: cortar, devolver false',
  'if solve(next, moves + 1):': 'si solve(next, moves + 1):',
  'search(start):': 'search(start):',
  'limit = 0': 'limit = 0',
  'repeat, a round at a time:': 'repetir, ronda a ronda:',
  'if solve(start, 0): return true': 'si solve(start, 0): devolver true',
  'if nothing was cut off: return false': 'si nada se cortó: devolver false',
  'limit = limit + 1': 'limit = limit + 1',
  'put start in the frontier': 'poner start en la frontera',
  'while the frontier is not empty:': 'mientras la frontera no esté vacía:',
  'cell = take the newest in the frontier': 'cell = sacar la más reciente de la frontera',
  'if cell is marked: skip it': 'si cell está marcada: omitirla',
  'mark cell': 'marcar cell',
  'if cell is the goal: return its path': 'si cell es la meta: devolver su camino',
  'if next is not marked:': 'si next no está marcada:',
  'put next in the frontier': 'poner next en la frontera',
  'return no path': 'devolver «sin camino»',
  'if start is the goal: return its path': 'si start es la meta: devolver su camino',
  'if next is the goal: return its path': 'si next es la meta: devolver su camino',
  'mark start, and put it in the frontier': 'marcar start y ponerla en la frontera',
  'mark next as reached from cell': 'marcar next como alcanzada desde cell',
  'mark start, and put it in the queue': 'marcar start y ponerla en la cola',
  'while the queue is not empty:': 'mientras la cola no esté vacía:',
  'cell = take the front of the queue': 'cell = sacar la primera de la cola',
  'put next at the back of the queue': 'poner next al final de la cola',
  'cell = take the oldest in the frontier': 'cell = sacar la más antigua de la frontera',
  'put start in the queue, with g = 0': 'poner start en la cola, con g = 0',
  'cell = take the least g': 'cell = sacar la de menor g',
  'g = g of cell + cost of next': 'g = g de cell + costo de next',
  'if g is the best yet for next:': 'si g es la mejor hasta ahora para next:',
  'put next in the queue, with g': 'poner next en la cola, con g',
  '(of equals, the oldest)': '(entre iguales, la más antigua)',
  '(of equals, the newest)': '(entre iguales, la más reciente)',
  'mark start, and put it in the queue, with g = 0': 'marcar start y ponerla en la cola, con g = 0',
  'cell = take the least f = g + h': 'cell = sacar la de menor f = g + h',
  'g = g of cell + (1 or √2) × cost of next': 'g = g de cell + (1 o √2) × costo de next',
  'if solve(next, g + (1 or √2) × cost of next):': 'si solve(next, g + (1 o √2) × costo de next):',
  'for each way onward, or forced turn:': 'para cada way de avance, o giro forzado:',
  'next = jump(cell, way), if any': 'next = jump(cell, way), si lo hay',
  'g = g of cell + cost of the jump': 'g = g de cell + costo del salto',
  'jump(cell, way):': 'jump(cell, way):',
  'while the way is open: move one cell': 'mientras way esté abierto: avanzar una celda',
  'if it is the goal: return it': 'si es la meta: devolverla',
  'if it has a forced turn: return it': 'si tiene un giro forzado: devolverla',
  'for each part of a diagonal way:': 'para cada part de un way diagonal:',
  'if jump(it, part): return it': 'si jump(ella, part): devolverla',
  'onward from NE: NE, and its parts N, E': 'avance desde NE: NE y sus partes N, E',
  'onward from the start: every way': 'avance desde el inicio: toda dirección',
  'a turn is forced if a wall or a trap': 'un giro es forzado si una pared o trampa',
  'spoils the shortcut past the cell': 'estropea el atajo que evita la celda',
  'the estimate h: {0}': 'la estimación h: {0}',
  'cell = take the least f = g + {0} * h': 'cell = sacar la de menor f = g + {0} * h',
  'solve(cell, g):': 'solve(cell, g):',
  'f = g + h': 'f = g + h',
  'if f > limit: cut off, return false': 'si f > limit: cortar, devolver false',
  '(by least f; of equals, the least h)': '(por menor f; entre iguales, la menor h)',
  'if solve(next, g + cost of next):': 'si solve(next, g + costo de next):',
  'limit = h of start': 'limit = h de start',
  'limit = the least f cut off': 'limit = la menor f cortada',
  'f = g + {0} * h': 'f = g + {0} * h',
  'limit = {0} * h of start': 'limit = {0} * h de start',
  '(by least f; of equals, the first)': '(por menor f; entre iguales, la primera)',
  '(by least f; of equals, the last)': '(por menor f; entre iguales, la última)',
  'cell = take the one with the least h': 'cell = sacar la de menor h',
  'put next in the queue at h(next)': 'poner next en la cola con h(next)',
  'cell = take the one with the least f = {0} * h': 'cell = sacar la de menor f = {0} * h',
  'put start in the queue': 'poner start en la cola',
  'g = cost to the goal, as last settled': 'g = último costo fijado a la meta',
  'give each goal rhs = 0, and queue it': 'dar rhs = 0 a cada meta y ponerla en la cola',
  'while the queue could change g(start):': 'mientras la cola pueda cambiar g(start):',
  'cell = take the least min(g, rhs) + h': 'cell = sacar la de menor min(g, rhs) + h',
  'g = rhs if that is lower, else infinity': 'g = rhs si es menor; si no, infinito',
  'update(cell, and each next to it)': 'update(cell y cada vecina suya)',
  'follow the least cost + g from start': 'seguir el menor costo + g desde start',
  'update(next):': 'update(next):',
  'rhs = 0 at a goal, or else': 'rhs = 0 en una meta; si no,',
  'the least cost + g of a neighbour': 'el menor costo + g de una vecina',
  'if rhs is not g: put it in the queue': 'si rhs no es g: ponerla en la cola',
  'else: take it out of the queue': 'si no: sacarla de la cola',
  'put start and each goal in the queue': 'poner start y cada meta en la cola',
  'if the other side has marked next:': 'si el otro lado ha marcado next:',
  'return the two paths, joined': 'devolver los dos caminos, unidos',
  'mark it, and put it at the back': 'marcarla y ponerla al final',
  'stand at the start': 'situarse en el inicio',
  'until you stand on the goal:': 'hasta estar en la meta:',
  'if you were here, facing this way:': 'si ya estuviste aquí, mirando igual:',
  'give up': 'rendirse',
  'way = ahead, until you meet a wall;': 'way = de frente, hasta tocar una pared;',
  'then the open way furthest right': 'luego la vía abierta más a la derecha',
  'go that way': 'ir por way',
  'return the way, without its detours': 'devolver el recorrido, sin sus rodeos',
  'for each cell but the start and the goal:': 'para cada celda salvo el inicio y la meta:',
  'while it has only one way out:': 'mientras tenga una sola salida:',
  'fill it in, and look at that way': 'rellenarla y mirar esa salida',
  'search the cells that are left': 'buscar en las celdas que quedan',
  'return the path through them': 'devolver el camino que pasa por ellas',
  'carve(cell, prev):': 'carve(cell, prev):',
  'open the wall from prev, if any': 'abrir la pared desde prev, si hay',
  'for each neighbour next, shuffled:': 'para cada vecina next, en orden aleatorio:',
  'carve(next, cell)': 'carve(next, cell)',
  'open every inner wall': 'abrir todas las paredes interiores',
  'repeat wall-count times:': 'repetir wall-count veces:',
  'put up a wall at a random open place': 'levantar una pared en un lugar abierto al azar',
  'put one cell in the maze': 'poner una celda en el laberinto',
  'repeat:': 'repetir:',
  'add its new neighbours to the frontier': 'añadir sus vecinas nuevas a la frontera',
  'if the frontier is empty: return': 'si la frontera está vacía: retornar',
  'take a random cell of the frontier': 'sacar una celda al azar de la frontera',
  'open its wall to a cell in the maze': 'abrir su pared a una celda del laberinto',
  'put each cell in a set of its own': 'poner cada celda en su propio conjunto',
  'for each wall, shuffled:': 'para cada pared, en orden aleatorio:',
  'if its two cells are in one set:': 'si sus dos celdas son del mismo conjunto:',
  'keep the wall': 'conservar la pared',
  'else:': 'si no:',
  'open the wall, and join the sets': 'abrir la pared y unir los conjuntos',
  'for each cell not in the maze:': 'para cada celda fuera del laberinto:',
  'until the walk from it meets the maze:': 'hasta que su recorrido toque el laberinto:',
  'if this cell is new to the walk: add it': 'si la celda es nueva en el recorrido: añadirla',
  'else: erase the loop that it closes': 'si no: borrar el ciclo que cierra',
  'step to a random neighbour': 'pasar a una vecina al azar',
  'carve the walk into the maze': 'excavar el recorrido en el laberinto',
  'start at a cell, and mark it visited': 'empezar en una celda y marcarla visitada',
  'while any cell is not visited:': 'mientras haya celdas sin visitar:',
  'if it is not visited:': 'si está sin visitar:',
  'mark it, and open the wall behind': 'marcarla y abrir la pared de atrás',
  'start at a cell': 'empezar en una celda',
  'while it has an unvisited neighbour:': 'mientras tenga una vecina sin visitar:',
  'carve to a random one': 'excavar hacia una al azar',
  'scan for a new cell beside the maze': 'buscar una celda nueva junto al laberinto',
  'if there is none: return': 'si ya no hay: retornar',
  'join it to the maze, and go on from it': 'unirla al laberinto y seguir desde ella',
  'put one cell in the frontier': 'poner una celda en la frontera',
  'cell = its newest, or a random one': 'cell = la más reciente, o una al azar',
  'if cell has an unvisited neighbour next:': 'si cell tiene una vecina next sin visitar:',
  'open the wall to next': 'abrir la pared hacia next',
  'add next to the frontier': 'añadir next a la frontera',
  'else: drop cell from the frontier': 'si no: retirar cell de la frontera',
  'for each row:': 'para cada fila:',
  'for each wall along it:': 'para cada pared de la fila:',
  'if it parts two sets, then by chance': 'si separa dos conjuntos, entonces al azar',
  '(and always in the last row):': '(y siempre en la última fila):',
  'open it, and join the sets': 'abrirla y unir los conjuntos',
  'else: keep it': 'si no: conservarla',
  'for each set, unless in the last row:': 'para cada conjunto, salvo en la última fila:',
  'open at least one way south': 'abrir al menos una vía al sur',
  'for each cell, row by row:': 'para cada celda, fila por fila:',
  'add it to the run': 'añadirla al tramo',
  'if there is a cell to the east, then': 'si hay una celda al este, entonces',
  'by chance (and always in the top row):': 'al azar (y siempre en la fila superior):',
  'carve east': 'excavar al este',
  'unless this is the top row:': 'salvo en la fila superior:',
  'carve north from any cell of the run': 'excavar al norte desde cualquier celda del tramo',
  'start a new run': 'empezar un tramo nuevo',
  'start at the top left': 'empezar arriba a la izquierda',
  'for each other cell:': 'para cada una de las demás celdas:',
  'ways = north, west and down, if inside': 'ways = norte, oeste y abajo, si están dentro',
  'open one of those ways, at random': 'abrir una de esas vías, al azar',
  'open every inner wall, and divide it all': 'abrir toda pared interior y dividirlo todo',
  'divide(room):': 'divide(room):',
  'if room is one cell wide: return': 'si room tiene una celda de ancho: retornar',
  'split it by a wall with one door': 'partirla con una pared con una puerta',
  'divide(one half)': 'divide(una mitad)',
  'divide(the other half)': 'divide(la otra mitad)',
  'route = solve(from where I stand)': 'route = solve(desde donde estoy)',
  'until I reach the goal:': 'hasta llegar a la meta:',
  'for each change to the maze:': 'para cada cambio del laberinto:',
  'move one cell along the route': 'avanzar una celda por route',
};
