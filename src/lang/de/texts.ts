// What the core says in English: errors, the algorithms' titles and reasons, and pseudocode.
export const texts: Record<string, string> = {
  '{0} takes one of {1}, not {2}.': '{0} erwartet einen der Werte {1}, nicht {2}.',
  'Diagonal moves need square cells on one floor: leave out diagonals.':
    'Diagonale Züge brauchen quadratische Zellen auf einer Ebene: Lass diagonals weg.',
  '{0} cannot move diagonally: leave out diagonals, or choose another algorithm.':
    '{0} kann nicht diagonal ziehen: Lass diagonals weg oder wähle einen anderen Algorithmus.',
  '{0} needs diagonal moves, which only square cells on one floor have: choose another algorithm, or another maze.':
    '{0} braucht diagonale Züge, die es nur bei quadratischen Zellen auf einer Ebene gibt: Wähle einen anderen Algorithmus oder ein anderes Labyrinth.',
  'diagonals needs a value: safe or any.': 'diagonals braucht einen Wert: safe oder any.',
  '{0} needs diagonal moves: set diagonals to safe or any, or choose another algorithm.':
    '{0} braucht diagonale Züge: Setze diagonals auf safe oder any oder wähle einen anderen Algorithmus.',
  'Jump point search': 'Sprungpunktsuche',
  '{0} cannot do floors. Set levels to 1, or choose another algorithm.':
    '{0} kann nicht mit Ebenen umgehen. Setze levels auf 1 oder wähle einen anderen Algorithmus.',
  'checkRun takes a list of steps, as solveSteps and parseTrace give.':
    'checkRun erwartet eine Liste von Schritten, wie solveSteps und parseTrace sie liefern.',
  'an object': 'ein Objekt',
  '{0} stopped at step {1}: it {2}.': '{0} hat bei Schritt {1} angehalten: Der Algorithmus {2}.',
  'names the cell {0}, which is not in the maze': 'nennt die Zelle {0}, die nicht im Labyrinth liegt',
  'a whole number from {0} to {1}': 'eine ganze Zahl von {0} bis {1}',
  'a number from {0} to {1}': 'eine Zahl von {0} bis {1}',
  'walks through a wall from {0} to {1}': 'geht von {0} nach {1} durch eine Wand',
  'puts up a second wall from {0} to {1}': 'errichtet eine zweite Wand zwischen {0} und {1}',
  'carves a second time from {0} to {1}': 'gräbt ein zweites Mal von {0} nach {1}',
  'gives a path that does not begin at the start': 'liefert einen Pfad, der nicht am Start beginnt',
  'yields something that is no step. A recursive call needs yield*':
    'liefert mit yield etwas, das kein Schritt ist. Ein rekursiver Aufruf braucht yield*',
  'may not yield {0} here': 'darf hier nicht {0} liefern',
  'gives a cost that is no number': 'gibt Kosten an, die keine Zahl sind',
  'calls in a direction that {0} does not have': 'ruft in eine Richtung auf, die {0} nicht hat',
  'refuses a call with no direction': 'weist einen Aufruf ohne Richtung ab',
  'finds a path that does not end at a goal': 'findet einen Pfad, der nicht an einem Ziel endet',
  'begins a round with no limit': 'beginnt eine Runde ohne Limit',
  'begins a round before its calls have returned': 'beginnt eine Runde, bevor seine Aufrufe zurückgekehrt sind',
  'skips {0}, which it never queued': 'übergeht die Zelle {0}, die er nie eingereiht hat',
  'yields {0} with no from': 'liefert {0} ohne from',
  'jumps to {0}': 'springt zu {0}',
  'calls itself without end. Check that it skips visited cells':
    'ruft sich endlos selbst auf. Prüfe, ob er besuchte Zellen übergeht',
  'is not a generator. Write it as function*': 'ist kein Generator. Schreibe ihn als function*',
  '{0} stopped at step {1}: it threw {2}': '{0} hat bei Schritt {1} angehalten: Der Algorithmus warf {2}',
  'The name': 'Der Name',
  'one word, such as "my-dfs"': 'ein einzelnes Wort wie "my-dfs"',
  'The name {0} is taken. Choose another.': 'Der Name {0} ist vergeben. Wähle einen anderen.',
  'a generator function': 'eine Generatorfunktion',
  '{0} Correct the text, or say how to read it. The best guess is {1}.':
    '{0} Korrigiere den Text oder gib an, wie er zu lesen ist. Am wahrscheinlichsten ist {1}.',
  '{0} may or may not be a row of the maze. Remove it, or write it as the other rows are.':
    '{0} ist vielleicht eine Zeile des Labyrinths, vielleicht nicht. Entferne sie oder schreibe sie wie die anderen Zeilen.',
  '{0} stands between rows, so a second maze may begin here. Give one maze, with only an empty line between floors.':
    '{0} steht zwischen Zeilen, hier könnte also ein zweites Labyrinth beginnen. Gib ein Labyrinth an, mit nur einer Leerzeile zwischen den Ebenen.',
  'Maze text may have at most {0} commas, semicolons and tabs. Use a smaller maze, or maze JSON.':
    'Labyrinthtext darf höchstens {0} Kommas, Semikolons und Tabulatoren haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  'Maze text may have at most {0} opening brackets. Use a smaller maze, or maze JSON.':
    'Labyrinthtext darf höchstens {0} öffnende Klammern haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  'Maze text may have at most {0} cells in a line. Use a smaller maze, or maze JSON.':
    'Labyrinthtext darf höchstens {0} Zellen in einer Zeile haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  'Maze text may have at most {0} items where it has brackets or quotes. Use a smaller maze, or maze JSON.':
    'Labyrinthtext mit Klammern oder Anführungszeichen darf höchstens {0} Elemente haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  'Maze text may have at most {0} starts and goals. Use a smaller maze, or maze JSON.':
    'Labyrinthtext darf höchstens {0} Starts und Ziele haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  'Maze text may have at most {0} lines. Use a smaller maze, or maze JSON.':
    'Labyrinthtext darf höchstens {0} Zeilen haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  '{0} this cell is empty, among numbers that look like costs.':
    '{0} Diese Zelle ist leer, zwischen Zahlen, die wie Kosten aussehen.',
  '{0} {1} has no role in this maze.': '{0} {1} hat in diesem Labyrinth keine Bedeutung.',
  '{0} {1} would make {2} goals.': '{0} {1} ergäbe {2} Ziele.',
  '{0} and {1} would both be floor, with hardly a wall.': '{0} und {1} wären beide Boden, fast ohne Wand.',
  'Two symbols fill this grid and two numbers occur once, so the numbers may not be costs.':
    'Zwei Symbole füllen dieses Gitter, und zwei Zahlen kommen einmal vor. Die Zahlen sind also vielleicht keine Kosten.',
  'Line {0}, column {1}': 'Zeile {0}, Spalte {1}',
  '{0}: this is a second start (the first: {1}).': '{0}: Dies ist ein zweiter Start (der erste: {1}).',
  'The edge is all 0 but for two openings, so either 0 or 1 may be the wall.':
    'Der Rand besteht bis auf zwei Öffnungen aus 0, also kann 0 oder 1 die Wand sein.',
  'The first and the last cell are 1, so either 0 or 1 may be the wall.':
    'Die erste und die letzte Zelle sind 1, also kann 0 oder 1 die Wand sein.',
  'Every cell of this maze is wall.': 'Jede Zelle dieses Labyrinths ist Wand.',
  '{0}: {1} is the only mark, and may be the goal and not the start.':
    '{0}: {1} ist die einzige Markierung und könnte das Ziel statt des Starts sein.',
  'on the start at {0}': 'auf dem Start bei {0}',
  'on the goal at {0}': 'auf dem Ziel bei {0}',
  'beside the start at {0}': 'neben dem Start bei {0}',
  'beside the goal at {0}': 'neben dem Ziel bei {0}',
  'No start is marked, and by default it would be {0}.': 'Kein Start ist markiert, und standardmäßig läge er {0}.',
  'No goal is marked, and by default it would be {0}.': 'Kein Ziel ist markiert, und standardmäßig läge es {0}.',
  'above it': 'darüber',
  'to its left': 'links davon',
  '{0} is no row of {1} hexadecimal digits. After the rows may come only the start and the goal as x,y, and then a route of N, E, S and W.':
    '{0} ist keine Zeile aus {1} Hexadezimalziffern. Nach den Zeilen dürfen nur Start und Ziel als x,y und dann eine Route aus N, E, S und W folgen.',
  '{0},{1} is outside the maze. Give x from 0 to {2}, then y from 0 to {3}.':
    '{0},{1} liegt außerhalb des Labyrinths. Gib x von 0 bis {2} an, dann y von 0 bis {3}.',
  '{0} and the cell {1} disagree about the wall between them. Correct one: a digit is the sum of its walls, north 1, east 2, south 4 and west 8.':
    '{0} und die Zelle {1} widersprechen sich bei der Wand dazwischen. Korrigiere eine: Eine Ziffer ist die Summe ihrer Wände, Norden 1, Osten 2, Süden 4 und Westen 8.',
  'There is a second maze beside this maze JSON. Keep only one of them.':
    'Neben diesem Labyrinth-JSON steht ein zweites Labyrinth. Behalte nur eines.',
  'This maze JSON is damaged. {0}': 'Dieses Labyrinth-JSON ist beschädigt. {0}',
  'This maze JSON is of version {0}. Open it with a newer maze-animator.':
    'Dieses Labyrinth-JSON hat Version {0}. Öffne es mit einem neueren maze-animator.',
  'A cost': 'Ein Kostenwert',
  'this may be a second maze (the first: {0}). Keep only one.':
    'Dies könnte ein zweites Labyrinth sein (das erste: {0}). Behalte nur eines.',
  'this stands among the rows, but is not one. Check the brackets and quotes.':
    'Dies steht zwischen den Zeilen, ist aber keine. Prüfe Klammern und Anführungszeichen.',
  'this is never closed. Check the brackets and quotes, and that the text is whole.':
    'Dies wird nie geschlossen. Prüfe Klammern und Anführungszeichen, und ob der Text vollständig ist.',
  '{0} If the numbers are costs, set costs.': '{0} Wenn die Zahlen Kosten sind, setze costs.',
  'this row seems to number the columns. Remove it, and any column that numbers the rows.':
    'Diese Zeile scheint die Spalten zu nummerieren. Entferne sie und jede Spalte, die die Zeilen nummeriert.',
  'this looks like a list of coordinates, such as a path, and not a grid of cells.':
    'Dies sieht aus wie eine Liste von Koordinaten, etwa ein Pfad, und nicht wie ein Gitter aus Zellen.',
  'this looks like a list of cells with their coordinates, and not a grid.':
    'Dies sieht aus wie eine Liste von Zellen mit ihren Koordinaten und nicht wie ein Gitter.',
  'a second maze seems to begin here. Give one maze, or, if these are floors, set start="0,0".':
    'Hier scheint ein zweites Labyrinth zu beginnen. Gib ein Labyrinth an oder setze start="0,0", wenn dies Ebenen sind.',
  'a second maze seems to begin here, with its own start or goal. Give one maze; floors share one start.':
    'Hier scheint ein zweites Labyrinth mit eigenem Start oder Ziel zu beginnen. Gib ein Labyrinth an; Ebenen teilen sich einen Start.',
  'the header promises {0} rows of {1} cells, but the map differs here. Is the file whole?':
    'Der Kopf kündigt {0} Zeilen mit {1} Zellen an, aber die Karte weicht hier ab. Ist die Datei vollständig?',
  'Line 1, column 1': 'Zeile 1, Spalte 1',
  'there is no maze here. Give rows of symbols such as # and ., rows of 0 and 1, or a drawing with +--+ walls.':
    'Hier ist kein Labyrinth. Gib Zeilen aus Symbolen wie # und ., Zeilen aus 0 und 1 oder eine Zeichnung mit Wänden aus +--+ an.',
  'parseMaze takes text. Read the file as UTF-8 first.': 'parseMaze erwartet Text. Lies die Datei zuerst als UTF-8.',
  'This is not UTF-8 text. Save the maze as plain text, in UTF-8.':
    'Dies ist kein UTF-8-Text. Speichere das Labyrinth als reinen Text in UTF-8.',
  'This is a web page (HTML), not a maze. Use the maze’s own text, or the address of the raw file.':
    'Dies ist eine Webseite (HTML), kein Labyrinth. Nutze den Text des Labyrinths selbst oder die Adresse der Rohdatei.',
  'these numbers look like coordinates, in an order that cannot be told. Set start and goal as "row,col".':
    'Diese Zahlen sehen aus wie Koordinaten, deren Reihenfolge nicht erkennbar ist. Setze start und goal als "Zeile,Spalte".',
  'readPicture takes a width, a height, and data with four numbers to a pixel.':
    'readPicture erwartet eine Breite, eine Höhe und Daten mit vier Zahlen je Pixel.',
  'it has no dark and light to tell walls from floor. Use one in black and white.':
    'Es fehlen Hell und Dunkel, um Wände vom Boden zu unterscheiden. Nutze ein Bild in Schwarz-Weiß.',
  'it is mostly shades or colours, as a photo is. Use a drawing in black and white.':
    'Es besteht wie ein Foto vor allem aus Grautönen oder Farben. Nutze eine Zeichnung in Schwarz-Weiß.',
  'it has no upright, rectangular outer wall. A round, hexagonal, tilted, cropped or framed maze cannot be read.':
    'Es hat keine gerade stehende, rechteckige Außenwand. Ein rundes, sechseckiges, schiefes, beschnittenes oder gerahmtes Labyrinth ist nicht lesbar.',
  'its walls do not lie on one grid of square cells. Use a sharp, upright picture of a single maze.':
    'Seine Wände liegen nicht auf einem Gitter aus quadratischen Zellen. Nutze ein scharfes, gerades Bild eines einzelnen Labyrinths.',
  'it has colour besides one green start and orange or red goals, such as a path or traps. Use the unsolved maze.':
    'Es hat außer einem grünen Start und orangen oder roten Zielen weitere Farbe, etwa einen Pfad oder Fallen. Nutze das ungelöste Labyrinth.',
  'something is neither wall nor floor, such as a path, a letter or a blur. Use a sharp, unsolved maze.':
    'Etwas ist weder Wand noch Boden, etwa ein Pfad, ein Buchstabe oder Unschärfe. Nutze ein scharfes, ungelöstes Labyrinth.',
  'This picture was not read as a maze: {0}{1}': 'Dieses Bild wurde nicht als Labyrinth gelesen: {0}{1}',
  'This picture is {0} × {1}, but at most {2} pixels are read. Scale it down.':
    'Dieses Bild ist {0} × {1} groß, aber es werden höchstens {2} Pixel gelesen. Verkleinere es.',
  '{0} pixels from its left and {1} from its top,': '{0} Pixel von links und {1} von oben:',
  'this row has {0} cells and others have {1}, so the text may be cut short. Make every row as long.':
    'Diese Zeile hat {0} Zellen, andere haben {1}. Der Text ist also vielleicht abgeschnitten. Mache alle Zeilen gleich lang.',
  'this is neither a whole row nor the size of the grid, which is {0}. Correct or remove the line.':
    'Dies ist weder eine ganze Zeile noch die Größe des Gitters, die {0} beträgt. Korrigiere oder entferne die Zeile.',
  'a second drawing seems to begin here. Give one, or head each floor with "Level 0", "Level 1" and so on.':
    'Hier scheint eine zweite Zeichnung zu beginnen. Gib nur eine an oder schreibe über die Ebenen "Level 0", "Level 1" und so weiter.',
  'the walls do not line up in a grid. Check the spaces, and that the drawing is whole. If each character is a cell, name the walls, as in wall-symbols="|_".':
    'Die Wände bilden kein Gitter. Prüfe die Leerzeichen, und ob die Zeichnung vollständig ist. Wenn jedes Zeichen eine Zelle ist, nenne die Wände, etwa mit wall-symbols="|_".',
  '{0} is out of line with the other walls. Check the spaces before it.':
    '{0} steht nicht in einer Linie mit den anderen Wänden. Prüfe die Leerzeichen davor.',
  '{0} has no role in this maze. Mark the start with S and the goal with T.':
    '{0} hat in diesem Labyrinth keine Bedeutung. Markiere den Start mit S und das Ziel mit T.',
  'an empty line starts a new floor, but this one has {0} rows and the first has {1}. Make them equal, or remove the empty line.':
    'Eine Leerzeile beginnt eine neue Ebene, aber diese hat {0} Zeilen und die erste {1}. Gleiche sie an oder entferne die Leerzeile.',
  'this row has {0} cells and others have {1}. Make every row as long.':
    'Diese Zeile hat {0} Zellen, andere haben {1}. Mache alle Zeilen gleich lang.',
  'a cost may be at most {0}.': 'Kosten dürfen höchstens {0} betragen.',
  'Tiles cannot show a start that is a goal, or floors of one row. Use "json".':
    'Kacheln können weder einen Start, der ein Ziel ist, noch einzeilige Ebenen darstellen. Nutze "json".',
  '32 MB, {0} lines and {1} cells': '32 MB, {0} Zeilen und {1} Zellen',
  'Use a smaller maze, or fewer goals or costs.': 'Nutze ein kleineres Labyrinth oder weniger Ziele oder Kosten.',
  'Use "json".': 'Nutze "json".',
  'As "{0}" this maze would be too large to read back: the limits are {1}. {2}':
    'Als "{0}" wäre dieses Labyrinth zu groß, um es wieder einzulesen: Die Grenzen sind {1}. {2}',
  'Aldous-Broder': 'Aldous-Broder',
  'It is visited, so no wall is opened.': 'Die Zelle ist besucht, also wird keine Wand geöffnet.',
  'The wandering has reached a new cell.': 'Die Irrfahrt hat eine neue Zelle erreicht.',
  'Binary tree': 'Binärbaum',
  'The cell links to one of its earlier neighbours, by chance.':
    'Die Zelle verbindet sich zufällig mit einem ihrer früheren Nachbarn.',
  'The cell has only one earlier neighbour, so there is no choice.':
    'Die Zelle hat nur einen früheren Nachbarn, also gibt es keine Wahl.',
  'Recursive backtracker': 'Backtracking',
  'Each set needs at least one way south.': 'Jede Menge braucht mindestens einen Weg nach Süden.',
  'In the last row, all sets must join.': 'In der letzten Zeile müssen alle Mengen vereinigt werden.',
  'Their two sets join, by chance.': 'Ihre beiden Mengen werden per Zufall vereinigt.',
  Eller: 'Eller',
  'They are in one set, so opening it would make a loop.':
    'Sie liegen in derselben Menge, das Öffnen ergäbe also einen Zyklus.',
  'They are in one set, or chance said no.': 'Sie liegen in derselben Menge, oder der Zufall war dagegen.',
  'Growing tree': 'Wachsender Baum',
  'It grows from the newest cell, or from a random one.': 'Er wächst von der neuesten oder einer zufälligen Zelle aus.',
  'It has no unvisited neighbour left.': 'Sie hat keinen unbesuchten Nachbarn mehr.',
  'Hunt-and-kill': 'Hunt-and-Kill',
  'The hunt is for an unvisited cell beside the maze.': 'Gesucht wird eine unbesuchte Zelle neben dem Labyrinth.',
  Kruskal: 'Kruskal',
  'Their two sets become one.': 'Ihre beiden Mengen werden zu einer.',
  Prim: 'Prim',
  'It touches the maze.': 'Sie grenzt an das Labyrinth.',
  'Chance picked this cell of the frontier.': 'Der Zufall hat diese Zelle der Front gewählt.',
  'Recursive division': 'Rekursive Teilung',
  'It is part of a line that splits a room in two, but for one door.':
    'Sie gehört zu einer Linie, die einen Raum bis auf eine Tür in zwei teilt.',
  'Scattered walls': 'Verstreute Wände',
  'The run has ended, and one of its cells gets a way north.':
    'Der Abschnitt ist zu Ende, und eine seiner Zellen bekommt einen Weg nach Norden.',
  'The top row has no way north, so it always goes east.':
    'Die oberste Zeile hat keinen Weg nach Norden, also geht es immer nach Osten.',
  'The run goes on east, by chance.': 'Der Abschnitt geht per Zufall nach Osten weiter.',
  Sidewinder: 'Sidewinder',
  'Here the frontier is the run being carved.': 'Hier ist die Front der Abschnitt, der gerade gegraben wird.',
  Wilson: 'Wilson',
  'It is the first cell not yet in the maze.': 'Es ist die erste Zelle, die noch nicht zum Labyrinth gehört.',
  'The walk goes at random until it meets the maze.':
    'Die Irrfahrt verläuft zufällig, bis sie auf das Labyrinth trifft.',
  'The walk ran into itself, so its loop goes.': 'Die Irrfahrt ist auf sich selbst gestoßen, also entfällt ihr Zyklus.',
  'The walk has met the maze, and becomes part of it.':
    'Die Irrfahrt hat das Labyrinth erreicht und wird ein Teil davon.',
  'No names were found in this list. Choose their column, or give one name a line.':
    'In dieser Liste wurden keine Namen gefunden. Wähle ihre Spalte oder gib einen Namen pro Zeile an.',
  'Row {0} of this list has a quotation mark that is out of place. Remove it.':
    'In Zeile {0} dieser Liste steht ein Anführungszeichen falsch. Entferne es.',
  'A table may have at most {0} rows. Split it by class.':
    'Eine Tabelle darf höchstens {0} Zeilen haben. Teile sie nach Klassen auf.',
  'The class list can be read in more than one way. Check its names, and confirm them.':
    'Die Klassenliste lässt sich auf mehrere Arten lesen. Prüfe die Namen und bestätige sie.',
  'A class list may be at most 2 MB. Give only the names.':
    'Eine Klassenliste darf höchstens 2 MB groß sein. Gib nur die Namen an.',
  'This list is not UTF-8 text. Save it as CSV, in UTF-8.':
    'Diese Liste ist kein UTF-8-Text. Speichere sie als CSV in UTF-8.',
  'This list has {0} names, and a worksheet takes at most {1}. Print it in parts.':
    'Diese Liste hat {0} Namen, ein Arbeitsblatt fasst aber höchstens {1}. Drucke sie in Teilen.',
  'A class list': 'Eine Klassenliste',
  'This result code is damaged. Copy all of it again, from "MAZE" to "-END".':
    'Dieser Ergebniscode ist beschädigt. Kopiere ihn noch einmal ganz, von "MAZE" bis "-END".',
  'This work is too large for a result code. Use a smaller maze.':
    'Diese Arbeit ist zu groß für einen Ergebniscode. Nutze ein kleineres Labyrinth.',
  'This result code is of version {0}, which needs a newer maze-animator than this page has.':
    'Dieser Ergebniscode hat Version {0} und braucht einen neueren maze-animator, als diese Seite hat.',
  'a name of up to {0} characters': 'einen Namen mit bis zu {0} Zeichen',
  'These answers are not the runs of a program.': 'Diese Antworten sind nicht die Läufe eines Programms.',
  'takes up to {0} steps, so use a smaller maze or fewer loops.':
    'erlaubt bis zu {0} Schritte. Nutze also ein kleineres Labyrinth oder weniger Zyklen.',
  'takes up to {0} questions, so use a smaller maze or fewer loops.':
    'erlaubt bis zu {0} Fragen. Nutze also ein kleineres Labyrinth oder weniger Zyklen.',
  'Answer {0} does not belong to this exercise.': 'Antwort {0} gehört nicht zu dieser Übung.',
  'needs solver to be one of {0}.': 'braucht für solver einen der Werte {0}.',
  'needs a maze that stays as it is, so remove changes.':
    'braucht ein Labyrinth, das unverändert bleibt. Entferne also changes.',
  'follows a search to its end, so remove max-depth.': 'folgt einer Suche bis zum Ende. Entferne also max-depth.',
  'must tell students the heuristic, so choose one by name.':
    'muss den Lernenden die Heuristik nennen. Wähle also eine über ihren Namen.',
  'needs exact sums, so make weight a multiple of 0.25.':
    'braucht exakte Summen. Setze weight also auf ein Vielfaches von 0.25.',
  'takes up to {0} cells, so use a smaller maze.': 'erlaubt bis zu {0} Zellen. Nutze also ein kleineres Labyrinth.',
  'needs exact sums, so make every cost a whole number up to {0}.':
    'braucht exakte Summen. Nutze als Kosten also nur ganze Zahlen bis {0}.',
  'A maze to walk may have {0} cells, and this has {1}. Choose a smaller one.':
    'Ein Labyrinth zum Durchwandern darf {0} Zellen haben, dieses hat {1}. Wähle ein kleineres.',
  'Move {0} of this walk cannot be made in its maze.': 'Zug {0} dieser Wanderung ist in ihrem Labyrinth nicht möglich.',
  'This task sets neither a quiz nor an exercise.': 'Diese Aufgabe enthält weder ein Quiz noch eine Übung.',
  'This task has only the address of its maze, and not the maze’s text.':
    'Diese Aufgabe hat nur die Adresse ihres Labyrinths, nicht dessen Text.',
  'This task has neither a seed nor a student, so its maze cannot be told.':
    'Diese Aufgabe hat weder seed noch student, daher lässt sich ihr Labyrinth nicht bestimmen.',
  'rows × cols × levels is {0} × {1} × {2}, but a maze may have at most {3} cells. Choose a smaller size.':
    'rows × cols × levels ist {0} × {1} × {2}, aber ein Labyrinth darf höchstens {3} Zellen haben. Wähle eine kleinere Größe.',
  'Maze text may be at most 32 MB. Use a smaller maze.':
    'Labyrinthtext darf höchstens 32 MB groß sein. Nutze ein kleineres Labyrinth.',
  'fewer loops': 'weniger Zyklen',
  'This run was still going after {0} steps, so it stops here. Try a smaller maze, {1} or another algorithm.':
    'Dieser Lauf war nach {0} Schritten noch nicht zu Ende und hält daher hier an. Versuche ein kleineres Labyrinth, {1} oder einen anderen Algorithmus.',
  '{0} is outside the maze. Choose a cell from {1} to {2}.':
    '{0} liegt außerhalb des Labyrinths. Wähle eine Zelle von {1} bis {2}.',
  '{0} is outside the maze. Choose a cell inside it, such as {1}.':
    '{0} liegt außerhalb des Labyrinths. Wähle eine Zelle darin, etwa {1}.',
  'the directions N S E W once each in this maze': 'in diesem Labyrinth die Richtungen N S E W je einmal',
  'the directions {0} once each in this maze': 'in diesem Labyrinth die Richtungen {0} je einmal',
  '{0} needs a whole rectangle of square cells: leave out shape and mask, or choose another algorithm.':
    '{0} braucht ein volles Rechteck aus quadratischen Zellen: Lass shape und mask weg oder wähle einen anderen Algorithmus.',
  'The {0} heuristic needs square cells: leave out heuristic, or choose euclidean.':
    'Die Heuristik {0} braucht quadratische Zellen: Lass heuristic weg oder wähle euclidean.',
  'This trace goes {0} from {1}, whose only directions are {2}.':
    'Diese Ausgabe geht von {1} in Richtung {0}, aber dort gibt es nur die Richtungen {2}.',
  'Only a rectangle of square cells can have floors: set levels to 1, or leave out shape and mask.':
    'Nur ein Rechteck aus quadratischen Zellen kann Ebenen haben: Setze levels auf 1 oder lass shape und mask weg.',
  'Only JSON can hold a maze with a shape or a mask: use "json", not "{0}".':
    'Nur JSON kann ein Labyrinth mit shape oder mask speichern: Nimm "json" statt "{0}".',
  'The first row of this mask is not above the others. Begin the mask on a new line.':
    'Die erste Zeile dieser Maske steht nicht über den anderen. Beginne die Maske in einer neuen Zeile.',
  'Line {0} of this mask has a tab, whose width cannot be told. Use spaces or full stops.':
    'Zeile {0} dieser Maske enthält einen Tabulator, dessen Breite unklar ist. Nimm Leerzeichen oder Punkte.',
  'A mask may span at most {0} cells. Draw a smaller one.':
    'Eine Maske darf höchstens {0} Zellen umspannen. Zeichne eine kleinere.',
  'mask takes a drawing in rows of # and full stops, not {0}. For the outline of a word or a picture, add edit to panels, and use the outline box in its Text tab.':
    'mask erwartet eine Zeichnung aus Zeilen von # und Punkten, nicht {0}. Für den Umriss eines Worts oder Bilds füge edit zu panels hinzu und nutze den Umriss-Kasten im Reiter Text.',
  'This mask has no cell. Draw its cells with # or X.':
    'Diese Maske hat keine Zelle. Zeichne ihre Zellen mit # oder X.',
  'Both {0} and {1} are inside this mask. Write a space or a full stop for what is outside.':
    'Sowohl {0} als auch {1} liegen in dieser Maske. Schreib ein Leerzeichen oder einen Punkt für das, was außen liegt.',
  'A maze given as text keeps its own cells: leave out either the text, or shape and mask.':
    'Ein als Text gegebenes Labyrinth behält seine Zellen: Lass entweder den Text weg oder shape und mask.',
  'A circle has an outline of its own: leave out mask, or choose another shape.':
    'Ein Kreis hat seinen eigenen Umriss: Lass mask weg oder wähle eine andere Form.',
  'This mask is in {0} pieces: no way leads from {1} to {2}. Join them side to side, or keep only one.':
    'Diese Maske besteht aus {0} Teilen: Kein Weg führt von {1} nach {2}. Verbinde sie Seite an Seite oder behalte nur einen.',
  'Triangles in one column do not all touch: set cols to 2 or more.':
    'Dreiecke in einer einzigen Spalte berühren sich nicht alle: Setze cols auf 2 oder mehr.',
  'This maze is {0} × {1}, but one with a shape or a mask may span at most {2} cells. Choose a smaller size.':
    'Dieses Labyrinth misst {0} × {1}, aber eines mit Form oder Maske darf höchstens {2} Zellen umspannen. Wähle eine kleinere Größe.',
  '{0} is on a wall. Choose an open cell.': '{0} liegt auf einer Wand. Wähle eine freie Zelle.',
  'start takes one cell, not several.': 'start erwartet eine Zelle, nicht mehrere.',
  'This is not a maze. Make one with generateMaze or parseMaze.':
    'Dies ist kein Labyrinth. Erzeuge eines mit generateMaze oder parseMaze.',
  '{0} takes {1}, not {2}.': '{0} erwartet {1}, nicht {2}.',
  'one of {0}': 'einen der Werte {0}',
  'the letters N, S, E and W once each, and U and D if you like':
    'die Buchstaben N, S, E und W je einmal, nach Wunsch auch U und D',
  '"row,col" or "row,col,level", counted from 0': '"Zeile,Spalte" oder "Zeile,Spalte,Ebene", gezählt ab 0',
  'The cells in this trace do not fit this maze of {0} rows and {1} columns, however they are read. Was it printed for another maze?':
    'Die Zellen in diesem Ablauf passen in keiner Lesart zu diesem Labyrinth mit {0} Zeilen und {1} Spalten. Wurde er für ein anderes Labyrinth ausgegeben?',
  'This trace shows no cells or moves. Print a line such as "visiting 0,1" for each cell, or paste a path: as pairs, as directions, or drawn on this maze.':
    'Dieser Ablauf zeigt keine Zellen oder Züge. Gib für jede Zelle eine Zeile wie "visiting 0,1" aus oder füge einen Pfad ein: als Paare, als Richtungen oder in dieses Labyrinth gezeichnet.',
  'A trace is the text that a program printed.': 'Ein Ablauf ist der Text, den ein Programm ausgegeben hat.',
  'A trace may have at most {0} characters. Paste its first part.':
    'Ein Ablauf darf höchstens {0} Zeichen haben. Füge seinen ersten Teil ein.',
  'The record of this run could not be read.': 'Die Aufzeichnung dieses Laufs konnte nicht gelesen werden.',
  'A program may have {0} characters. This one has {1}.': 'Ein Programm darf {0} Zeichen haben. Dieses hat {1}.',
  "A program's maze may have {0} cells. This one has {1}.":
    'Das Labyrinth eines Programms darf {0} Zellen haben. Dieses hat {1}.',
  'These answers do not fit this quiz.': 'Diese Antworten passen nicht zu diesem Quiz.',
  'All paths': 'Alle Pfade',
  'Breadth-first search': 'Breitensuche',
  'Bidirectional BFS': 'Bidirektionale Breitensuche',
  'That is from its own end.': 'Das gilt von ihrem eigenen Ende aus.',
  'Dead-end filling': 'Sackgassen auffüllen',
  'With the dead ends filled, this is what is left.': 'Nach dem Auffüllen der Sackgassen bleibt dies übrig.',
  'DFS, call first': 'Tiefensuche, Aufruf zuerst',
  'DFS, iterative': 'Tiefensuche, iterativ',
  'DFS, shortest path': 'Tiefensuche, kürzester Pfad',
  'Depth-first search with a stack of cells': 'Tiefensuche mit Zellenstapel',
  'DFS, unmarking': 'Tiefensuche mit Freigabe',
  'Depth-first search': 'Tiefensuche',
  Dijkstra: 'Dijkstra',
  'dstar-lite needs every cost to be above 0. Choose dijkstra or astar.':
    'dstar-lite braucht überall Kosten über 0. Wähle dijkstra oder astar.',
  'D* Lite': 'D* Lite',
  'Greedy best-first': 'Gierige Bestensuche',
  'Iterative deepening': 'Iterative Vertiefung',
  'The heuristic threw {0}': 'Die Heuristik warf {0}',
  'a function that returns a finite number, 0 or more': 'eine Funktion, die eine endliche Zahl ab 0 zurückgibt',
  'Wall follower': 'Wandfolger',
  'Face south.': 'Blicke nach Süden.',
  'Once it has met a wall, the right hand stays on it.': 'Sobald die rechte Hand eine Wand berührt, bleibt sie daran.',
  'fewer changes': 'weniger Änderungen',
  '{0} could not be loaded from {1}. Keep the files of dist/ together, or name their folder in <meta name="{2}" content="…">.':
    '{0} konnte nicht von {1} geladen werden. Lass die Dateien aus dist/ beisammen oder nenne ihren Ordner in <meta name="{2}" content="…">.',
  'This link was made by a newer maze-animator than this page has.':
    'Dieser Link stammt von einem neueren maze-animator, als diese Seite hat.',
  'This link is cut short. Copy all of it: it ends in "maze.end=1".':
    'Dieser Link ist abgeschnitten. Kopiere ihn ganz: Er endet mit "maze.end=1".',
  'This page sets homework, which a link cannot change.':
    'Diese Seite stellt eine Hausaufgabe, die ein Link nicht ändern kann.',
  'A link or an attribute cannot hold a function. Choose a {0} by name.':
    'Ein Link oder Attribut kann keine Funktion enthalten. Wähle {0} über einen Namen.',
  'src {0} could not be loaded: {1}': 'src {0} konnte nicht geladen werden: {1}',
  'the server answered {0}. Check the address.': 'Der Server antwortete mit {0}. Prüfe die Adresse.',
  'it is out of reach of this page. Serve both from one site, or put the maze in a <pre>.':
    'Die Datei ist für diese Seite nicht erreichbar. Stelle beide auf derselben Website bereit oder setze das Labyrinth in ein <pre>.',
  '{0} does not work together with {1}. Remove one of them.':
    '{0} funktioniert nicht zusammen mit {1}. Entferne eines davon.',
  'The {0} feature could not be loaded. Reload the page, or check that all of the script’s folder is served. ({1})':
    'Die Funktion {0} konnte nicht geladen werden. Lade die Seite neu oder prüfe, ob der ganze Ordner des Skripts bereitsteht. ({1})',
  'A maze’s text cannot be read without the reader feature.':
    'Ohne die Funktion reader lässt sich der Text eines Labyrinths nicht lesen.',
  'all, none or any of {0}': 'all, none oder eine Auswahl aus {0}',
  'a whole number from 0, or "end"': 'eine ganze Zahl ab 0 oder "end"',
  'an object of texts, or its JSON': 'ein Objekt mit Texten oder dessen JSON',
  'step types with a line from 1 to {0}, such as "SOLVE_TRY:1"':
    'Schritttypen mit einer Zeile von 1 bis {0}, etwa "SOLVE_TRY:1"',
  'compare: {0}': 'compare: {0}',
  'write a lane as astar or as astar(weight=2), not {0}.':
    'Schreibe eine Bahn als astar oder astar(weight=2), nicht {0}.',
  'write an option of {0} as name=value, not {1}.': 'Schreibe eine Option von {0} als Name=Wert, nicht {1}.',
  'It takes {0}.': 'Möglich: {0}.',
  'It takes none.': 'Es gibt keine Optionen.',
  '{0} has no option {1}. {2}': '{0} hat keine Option {1}. {2}',
  '{0} sets {1} twice.': '{0} setzt {1} zweimal.',
  'compare: {0} of {1}': 'compare: {0} von {1}',
  'up to {0} solver names': 'bis zu {0} Namen von Verfahren',
  'The maze that is stored in this picture is damaged. Open another copy of the file.':
    'Das in diesem Bild gespeicherte Labyrinth ist beschädigt. Öffne eine andere Kopie der Datei.',
  'This picture could not be opened. Save it as PNG.':
    'Dieses Bild konnte nicht geöffnet werden. Speichere es als PNG.',
  'That file could not be read.': 'Diese Datei konnte nicht gelesen werden.',
  'This browser has no room for so large a picture.': 'Dieser Browser hat keinen Platz für ein so großes Bild.',
  'At most {0} floors can be drawn as PNG. Download the text.':
    'Höchstens {0} Ebenen lassen sich als PNG zeichnen. Lade den Text herunter.',
  '{0} could not be read. To package an exercise with programs, open this page from a web server that has all of dist/.':
    '{0} konnte nicht gelesen werden. Um eine Übung mit Programmen zu verpacken, öffne diese Seite von einem Webserver, der dist/ vollständig hat.',
  'A link cannot hold half of a character, as this maze has. Copy the embed code.':
    'Ein Link kann kein halbes Zeichen enthalten, wie dieses Labyrinth es hat. Kopiere den Einbettungscode.',
  'This maze has no path from start to goal, so it makes no worksheet. Use Print.':
    'Dieses Labyrinth hat keinen Pfad vom Start zum Ziel und ergibt daher kein Arbeitsblatt. Nutze „Drucken“.',
  'Too few of these mazes have a path to fill a worksheet. Choose fewer walls.':
    'Zu wenige dieser Labyrinthe haben einen Pfad, um ein Arbeitsblatt zu füllen. Wähle weniger Wände.',
  'The maze of {0} has no path, so it makes no worksheet. Choose fewer walls.':
    'Das Labyrinth von {0} hat keinen Pfad und ergibt daher kein Arbeitsblatt. Wähle weniger Wände.',
  'A search of over {0} steps is too long to trace by hand. Choose a smaller maze.':
    'Eine Suche mit über {0} Schritten ist zu lang, um sie von Hand nachzuvollziehen. Wähle ein kleineres Labyrinth.',
  'This result code sets {0}, which is no part of a task here.':
    'Dieser Ergebniscode setzt {0}, was hier nicht zu einer Aufgabe gehört.',
  'exercise does not work together with {0}. Remove one of them.':
    'exercise funktioniert nicht zusammen mit {0}. Entferne eines davon.',
  'attempt-code is for another task or student, so it was not opened.':
    'attempt-code gehört zu einer anderen Aufgabe oder Person und wurde daher nicht geöffnet.',
  "This browser could not start the program's runner: {0}":
    'Dieser Browser konnte die Laufzeitumgebung des Programms nicht starten: {0}',
  'The student’s walk': 'Abgegebener Weg',
  'Your walk': 'Dein Weg',
  'At most {0} cells can be printed or drawn as SVG at once. Choose fewer, or download a PNG.':
    'Höchstens {0} Zellen lassen sich auf einmal drucken oder als SVG zeichnen. Wähle weniger oder lade ein PNG herunter.',
  'exercise="trace" {0}': 'exercise="trace" {0}',
  'solve(cell):': 'solve(cell):',
  'mark cell visited': 'markiere cell als besucht',
  'if cell is the goal: return true': 'wenn cell Ziel ist: gib true zurück',
  'for each passage from cell to next:': 'für jeden Weg von cell zu next:',
  'if next is not visited:': 'wenn next unbesucht ist:',
  'if solve(next):': 'wenn solve(next):',
  'return true': 'gib true zurück',
  'return false': 'gib false zurück',
  'if cell is outside: return false': 'wenn cell außerhalb: gib false zurück',
  'if a wall is in the way: return false': 'wenn Wand im Weg: gib false zurück',
  'if cell is visited: return false': 'wenn cell besucht: gib false zurück',
  'for each direction, leading to next:': 'für jede Richtung, die zu next führt:',
  'if solve(next): return true': 'wenn solve(next): gib true zurück',
  'solve(start):': 'solve(start):',
  'mark start visited, and push its frame': 'markiere start, staple seinen Rahmen',
  'while the stack is not empty:': 'solange der Stapel nicht leer ist:',
  "cell = the top frame's cell": 'cell = Zelle des obersten Rahmens',
  'if cell is the goal: leave the loop': 'wenn cell das Ziel ist: verlasse Schleife',
  "next = the frame's next passage": 'next = nächster Durchgang des Rahmens',
  'if there is none: pop the frame': 'wenn keiner da: entnimm den Rahmen',
  'else if next is not visited:': 'sonst wenn next unbesucht ist:',
  'mark next visited, push its frame': 'markiere next, staple seinen Rahmen',
  'for each cell left on the stack:': 'für jedes cell, das noch im Stapel ist:',
  'add cell to the path, and pop it': 'hänge cell an den Pfad, entnimm es',
  'return the path, reversed': 'gib den Pfad umgekehrt zurück',
  'solve(cell, depth):': 'solve(cell, depth):',
  'if best[cell] <= depth: return': 'wenn best[cell] <= depth: kehre zurück',
  'best[cell] = depth': 'best[cell] = depth',
  'if cell is the goal:': 'wenn cell das Ziel ist:',
  'keep this path if shortest; return': 'merke Pfad, falls kürzester; kehre zurück',
  'for each passage on from cell to next:': 'für jeden Weiterweg von cell zu next:',
  'solve(next, depth + 1)': 'solve(next, depth + 1)',
  return: 'kehre zurück',
  'the answer is the path kept': 'Ergebnis ist der gemerkte Pfad',
  'unmark cell': 'entferne die Markierung von cell',
  'if cell is the goal: keep this path': 'wenn cell das Ziel ist: merke den Pfad',
  'else for each passage from cell to next:': 'sonst für jeden Weg von cell zu next:',
  'solve(next)': 'solve(next)',
  'the answer is the shortest path kept': 'Ergebnis ist der kürzeste gemerkte Pfad',
  'solve(cell, moves):': 'solve(cell, moves):',
  'if moves > limit: cut off, return false': 'wenn moves > limit: kappe, gib false zurück',
  'if solve(next, moves + 1):': 'wenn solve(next, moves + 1):',
  'search(start):': 'search(start):',
  'limit = 0': 'limit = 0',
  'repeat, a round at a time:': 'wiederhole, Runde für Runde:',
  'if solve(start, 0): return true': 'wenn solve(start, 0): gib true zurück',
  'if nothing was cut off: return false': 'wenn nichts gekappt: gib false zurück',
  'limit = limit + 1': 'limit = limit + 1',
  'put start in the frontier': 'füge start in die Front ein',
  'while the frontier is not empty:': 'solange die Front nicht leer ist:',
  'cell = take the newest in the frontier': 'cell = entnimm die neueste der Front',
  'if cell is marked: skip it': 'wenn cell markiert ist: übergehe es',
  'mark cell': 'markiere cell',
  'if cell is the goal: return its path': 'wenn cell Ziel ist: gib Pfad zurück',
  'if next is not marked:': 'wenn next unmarkiert ist:',
  'put next in the frontier': 'füge next in die Front ein',
  'return no path': 'gib „kein Pfad“ zurück',
  'if start is the goal: return its path': 'wenn start Ziel ist: gib Pfad zurück',
  'if next is the goal: return its path': 'wenn next Ziel ist: gib Pfad zurück',
  'mark start, and put it in the frontier': 'markiere start, füge es in die Front ein',
  'mark next as reached from cell': 'markiere next als von cell erreicht',
  'mark start, and put it in the queue': 'markiere start und reihe es ein',
  'while the queue is not empty:': 'solange die Schlange nicht leer ist:',
  'cell = take the front of the queue': 'cell = entnimm die vorderste',
  'put next at the back of the queue': 'reihe next hinten ein',
  'cell = take the oldest in the frontier': 'cell = entnimm die älteste der Front',
  'put start in the queue, with g = 0': 'reihe start ein, mit g = 0',
  'cell = take the least g': 'cell = entnimm das kleinste g',
  'g = g of cell + cost of next': 'g = g von cell + Kosten von next',
  'if g is the best yet for next:': 'wenn g das bisher beste für next ist:',
  'put next in the queue, with g': 'reihe next ein, mit g',
  '(of equals, the oldest)': '(bei Gleichstand die älteste)',
  '(of equals, the newest)': '(bei Gleichstand die neueste)',
  'mark start, and put it in the queue, with g = 0': 'markiere start, reihe es ein, mit g = 0',
  'cell = take the least f = g + h': 'cell = entnimm das kleinste f = g + h',
  'g = g of cell + (1 or √2) × cost of next': 'g = g von cell + (1 oder √2) × Kosten von next',
  'if solve(next, g + (1 or √2) × cost of next):': 'wenn solve(next, g + (1 oder √2) × Kosten von next):',
  'for each way onward, or forced turn:': 'für jeden way vorwärts oder erzwungen:',
  'next = jump(cell, way), if any': 'next = jump(cell, way), falls vorhanden',
  'g = g of cell + cost of the jump': 'g = g von cell + Kosten des Sprungs',
  'jump(cell, way):': 'jump(cell, way):',
  'while the way is open: move one cell': 'solange way offen ist: gehe eine Zelle weiter',
  'if it is the goal: return it': 'wenn sie das Ziel ist: gib sie zurück',
  'if it has a forced turn: return it': 'wenn sie ein Abbiegen erzwingt: gib sie zurück',
  'for each part of a diagonal way:': 'für jeden Teil part eines diagonalen way:',
  'if jump(it, part): return it': 'wenn jump(sie, part): gib sie zurück',
  'onward from NE: NE, and its parts N, E': 'vorwärts von NE: NE und die Teile N, E',
  'onward from the start: every way': 'vorwärts vom Start: jede Richtung',
  'a turn is forced if a wall or a trap': 'Abbiegen ist erzwungen, wenn Wand oder Falle',
  'spoils the shortcut past the cell': 'die Abkürzung an der Zelle vorbei verdirbt',
  'the estimate h: {0}': 'die Schätzung h: {0}',
  'cell = take the least f = g + {0} * h': 'cell = entnimm das kleinste f = g + {0} * h',
  'solve(cell, g):': 'solve(cell, g):',
  'f = g + h': 'f = g + h',
  'if f > limit: cut off, return false': 'wenn f > limit: kappe, gib false zurück',
  '(by least f; of equals, the least h)': '(kleinstes f zuerst, dann kleinstes h)',
  'if solve(next, g + cost of next):': 'wenn solve(next, g + Kosten von next):',
  'limit = h of start': 'limit = h von start',
  'limit = the least f cut off': 'limit = das kleinste gekappte f',
  'f = g + {0} * h': 'f = g + {0} * h',
  'limit = {0} * h of start': 'limit = {0} * h von start',
  '(by least f; of equals, the first)': '(kleinstes f zuerst, dann der erste)',
  '(by least f; of equals, the last)': '(kleinstes f zuerst, dann der letzte)',
  'cell = take the one with the least h': 'cell = entnimm die mit kleinstem h',
  'put next in the queue at h(next)': 'reihe next mit Wert h(next) ein',
  'cell = take the one with the least f = {0} * h': 'cell = entnimm die mit kleinstem f = {0} * h',
  'put start in the queue': 'reihe start ein',
  'g = cost to the goal, as last settled': 'g = zuletzt festgelegte Kosten zum Ziel',
  'give each goal rhs = 0, and queue it': 'gib jedem Ziel rhs = 0, reihe es ein',
  'while the queue could change g(start):': 'solange die Schlange g(start) ändern kann:',
  'cell = take the least min(g, rhs) + h': 'cell = entnimm kleinstes min(g, rhs) + h',
  'g = rhs if that is lower, else infinity': 'g = rhs, falls kleiner, sonst unendlich',
  'update(cell, and each next to it)': 'update(cell und jeden Nachbarn)',
  'follow the least cost + g from start': 'folge ab start dem Minimum von Kosten + g',
  'update(next):': 'update(next):',
  'rhs = 0 at a goal, or else': 'rhs = 0 an einem Ziel, sonst',
  'the least cost + g of a neighbour': 'Minimum von Kosten + g der Nachbarn',
  'if rhs is not g: put it in the queue': 'wenn rhs ungleich g: reihe es ein',
  'else: take it out of the queue': 'sonst: nimm es aus der Schlange',
  'put start and each goal in the queue': 'reihe start und jedes Ziel ein',
  'if the other side has marked next:': 'wenn die Gegenseite next markiert hat:',
  'return the two paths, joined': 'gib beide Pfade verbunden zurück',
  'mark it, and put it at the back': 'markiere es und reihe es hinten ein',
  'stand at the start': 'stehe am Start',
  'until you stand on the goal:': 'bis du auf dem Ziel stehst:',
  'if you were here, facing this way:': 'wenn du mit diesem Blick schon hier warst:',
  'give up': 'gib auf',
  'way = ahead, until you meet a wall;': 'way = geradeaus, bis eine Wand kommt;',
  'then the open way furthest right': 'dann der offene Weg ganz rechts',
  'go that way': 'gehe in diese Richtung',
  'return the way, without its detours': 'gib den Weg ohne Umwege zurück',
  'for each cell but the start and the goal:': 'für jede Zelle außer Start und Ziel:',
  'while it has only one way out:': 'solange sie nur einen Ausgang hat:',
  'fill it in, and look at that way': 'fülle sie auf, schau dort weiter',
  'search the cells that are left': 'durchsuche die übrigen Zellen',
  'return the path through them': 'gib den Pfad durch sie zurück',
  'carve(cell, prev):': 'carve(cell, prev):',
  'open the wall from prev, if any': 'öffne die Wand zu prev, falls vorhanden',
  'for each neighbour next, shuffled:': 'für jeden Nachbarn next, gemischt:',
  'carve(next, cell)': 'carve(next, cell)',
  'open every inner wall': 'öffne jede Innenwand',
  'repeat wall-count times:': 'wiederhole wall-count Mal:',
  'put up a wall at a random open place': 'setze zufällig eine Wand an freier Stelle',
  'put one cell in the maze': 'nimm eine Zelle ins Labyrinth auf',
  'repeat:': 'wiederhole:',
  'add its new neighbours to the frontier': 'füge ihre neuen Nachbarn in die Front ein',
  'if the frontier is empty: return': 'wenn die Front leer ist: kehre zurück',
  'take a random cell of the frontier': 'entnimm der Front eine zufällige Zelle',
  'open its wall to a cell in the maze': 'öffne ihre Wand zu einer Labyrinthzelle',
  'put each cell in a set of its own': 'lege jede Zelle in eine eigene Menge',
  'for each wall, shuffled:': 'für jede Wand, gemischt:',
  'if its two cells are in one set:': 'wenn beide Zellen in einer Menge sind:',
  'keep the wall': 'behalte die Wand',
  'else:': 'sonst:',
  'open the wall, and join the sets': 'öffne die Wand, vereinige die Mengen',
  'for each cell not in the maze:': 'für jede Zelle außerhalb des Labyrinths:',
  'until the walk from it meets the maze:': 'bis ihre Irrfahrt das Labyrinth trifft:',
  'if this cell is new to the walk: add it': 'wenn die Zelle darin neu ist: nimm sie auf',
  'else: erase the loop that it closes': 'sonst: lösche den entstandenen Zyklus',
  'step to a random neighbour': 'gehe zu einem zufälligen Nachbarn',
  'carve the walk into the maze': 'grabe die Irrfahrt ins Labyrinth',
  'start at a cell, and mark it visited': 'beginne bei einer Zelle, markiere sie',
  'while any cell is not visited:': 'solange eine Zelle unbesucht ist:',
  'if it is not visited:': 'wenn sie unbesucht ist:',
  'mark it, and open the wall behind': 'markiere sie, öffne die Wand hinter dir',
  'start at a cell': 'beginne bei einer Zelle',
  'while it has an unvisited neighbour:': 'solange sie unbesuchte Nachbarn hat:',
  'carve to a random one': 'grabe zu einem zufälligen davon',
  'scan for a new cell beside the maze': 'suche eine neue Zelle neben dem Labyrinth',
  'if there is none: return': 'wenn es keine gibt: kehre zurück',
  'join it to the maze, and go on from it': 'schließe sie an und mach dort weiter',
  'put one cell in the frontier': 'füge eine Zelle in die Front ein',
  'cell = its newest, or a random one': 'cell = ihre neueste oder eine zufällige',
  'if cell has an unvisited neighbour next:': 'wenn cell unbesuchten Nachbarn next hat:',
  'open the wall to next': 'öffne die Wand zu next',
  'add next to the frontier': 'füge next in die Front ein',
  'else: drop cell from the frontier': 'sonst: entferne cell aus der Front',
  'for each row:': 'für jede Zeile:',
  'for each wall along it:': 'für jede Wand darin:',
  'if it parts two sets, then by chance': 'wenn sie zwei Mengen trennt, per Zufall',
  '(and always in the last row):': '(und immer in der letzten Zeile):',
  'open it, and join the sets': 'öffne sie, vereinige die Mengen',
  'else: keep it': 'sonst: behalte sie',
  'for each set, unless in the last row:': 'für jede Menge, außer in der letzten Zeile:',
  'open at least one way south': 'öffne mindestens einen Weg nach Süden',
  'for each cell, row by row:': 'für jede Zelle, Zeile für Zeile:',
  'add it to the run': 'füge sie zum Abschnitt hinzu',
  'if there is a cell to the east, then': 'wenn im Osten eine Zelle liegt, dann',
  'by chance (and always in the top row):': 'per Zufall (oberste Zeile: immer):',
  'carve east': 'grabe nach Osten',
  'unless this is the top row:': 'wenn dies nicht die oberste Zeile ist:',
  'carve north from any cell of the run': 'grabe irgendwo im Abschnitt nach Norden',
  'start a new run': 'beginne einen neuen Abschnitt',
  'start at the top left': 'beginne links oben',
  'for each other cell:': 'für jede weitere Zelle:',
  'ways = north, west and down, if inside': 'ways = Norden, Westen, unten, falls im Gitter',
  'open one of those ways, at random': 'öffne zufällig einen dieser Wege',
  'open every inner wall, and divide it all': 'öffne jede Innenwand und teile das Ganze',
  'divide(room):': 'divide(room):',
  'if room is one cell wide: return': 'wenn room eine Zelle breit: kehre zurück',
  'split it by a wall with one door': 'teile ihn durch eine Wand mit einer Tür',
  'divide(one half)': 'divide(eine Hälfte)',
  'divide(the other half)': 'divide(die andere Hälfte)',
  'route = solve(from where I stand)': 'route = solve(von meinem Standort)',
  'until I reach the goal:': 'bis ich das Ziel erreiche:',
  'for each change to the maze:': 'für jede Änderung am Labyrinth:',
  'move one cell along the route': 'gehe eine Zelle auf der Route weiter',
};
