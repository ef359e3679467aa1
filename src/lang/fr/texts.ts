/** What the core says in English (errors, titles, reasons, pseudocode), in French. */
export const texts: Record<string, string> = {
  '{0} takes one of {1}, not {2}.': '{0} accepte une valeur parmi {1}, et non {2}.',
  'Diagonal moves need square cells on one floor: leave out diagonals.':
    'Les déplacements en diagonale demandent des cases carrées sur un seul niveau : retirez diagonals.',
  '{0} cannot move diagonally: leave out diagonals, or choose another algorithm.':
    '{0} ne se déplace pas en diagonale : retirez diagonals, ou choisissez un autre algorithme.',
  '{0} needs diagonal moves, which only square cells on one floor have: choose another algorithm, or another maze.':
    '{0} demande des déplacements en diagonale, qui n’existent qu’avec des cases carrées sur un seul niveau : choisissez un autre algorithme ou un autre labyrinthe.',
  'diagonals needs a value: safe or any.': 'diagonals demande une valeur : safe ou any.',
  '{0} needs diagonal moves: set diagonals to safe or any, or choose another algorithm.':
    '{0} demande des déplacements en diagonale : mettez diagonals à safe ou any, ou choisissez un autre algorithme.',
  'Jump point search': 'Recherche par points de saut',
  '{0} cannot do floors. Set levels to 1, or choose another algorithm.':
    '{0} ne gère pas les niveaux. Mettez levels à 1, ou choisissez un autre algorithme.',
  'checkRun takes a list of steps, as solveSteps and parseTrace give.':
    'checkRun accepte une liste d’étapes, comme en donnent solveSteps et parseTrace.',
  'an object': 'un objet',
  '{0} stopped at step {1}: it {2}.': '{0} : arrêt à l’étape {1}, car l’algorithme {2}.',
  'names the cell {0}, which is not in the maze': 'désigne la case {0}, qui n’est pas dans le labyrinthe',
  'a whole number from {0} to {1}': 'un nombre entier de {0} à {1}',
  'a number from {0} to {1}': 'un nombre de {0} à {1}',
  'walks through a wall from {0} to {1}': 'traverse un mur de {0} à {1}',
  'puts up a second wall from {0} to {1}': 'dresse un second mur de {0} à {1}',
  'carves a second time from {0} to {1}': 'creuse une seconde fois de {0} à {1}',
  'gives a path that does not begin at the start': 'donne un chemin qui ne commence pas au départ',
  'yields something that is no step. A recursive call needs yield*':
    'produit autre chose qu’une étape. Un appel récursif demande yield*',
  'may not yield {0} here': 'ne peut pas produire {0} ici',
  'gives a cost that is no number': 'donne un coût qui n’est pas un nombre',
  'calls in a direction that {0} does not have': 'appelle dans une direction que {0} n’a pas',
  'refuses a call with no direction': 'refuse un appel sans direction',
  'finds a path that does not end at a goal': 'trouve un chemin qui ne finit pas sur une arrivée',
  'begins a round with no limit': 'commence un tour sans limite',
  'begins a round before its calls have returned': 'commence un tour avant la fin de ses appels',
  'skips {0}, which it never queued': 'ignore {0}, qu’il n’a jamais mise dans la file',
  'yields {0} with no from': 'produit {0} sans from',
  'jumps to {0}': 'saute en {0}',
  'calls itself without end. Check that it skips visited cells':
    's’appelle lui-même sans fin. Vérifiez qu’il ignore les cases visitées',
  'is not a generator. Write it as function*': 'n’est pas un générateur. Écrivez-le avec function*',
  '{0} stopped at step {1}: it threw {2}': '{0} : arrêt à l’étape {1}, car l’algorithme a levé {2}',
  'The name': 'Le nom',
  'one word, such as "my-dfs"': 'un seul mot, comme "my-dfs"',
  'The name {0} is taken. Choose another.': 'Le nom {0} est déjà pris. Choisissez-en un autre.',
  'a generator function': 'une fonction génératrice',
  '{0} Correct the text, or say how to read it. The best guess is {1}.':
    '{0} Corrigez le texte, ou indiquez comment le lire. La meilleure hypothèse est {1}.',
  '{0} may or may not be a row of the maze. Remove it, or write it as the other rows are.':
    '{0} est peut-être une ligne du labyrinthe, ou peut-être pas. Supprimez-la, ou écrivez-la comme les autres lignes.',
  '{0} stands between rows, so a second maze may begin here. Give one maze, with only an empty line between floors.':
    '{0} se trouve entre des lignes, un second labyrinthe commence donc peut-être ici. Donnez un seul labyrinthe, avec seulement une ligne vide entre les niveaux.',
  'Maze text may have at most {0} commas, semicolons and tabs. Use a smaller maze, or maze JSON.':
    'Le texte d’un labyrinthe peut avoir au plus {0} virgules, points-virgules et tabulations. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  'Maze text may have at most {0} opening brackets. Use a smaller maze, or maze JSON.':
    'Le texte d’un labyrinthe peut avoir au plus {0} crochets ouvrants. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  'Maze text may have at most {0} cells in a line. Use a smaller maze, or maze JSON.':
    'Le texte d’un labyrinthe peut avoir au plus {0} cases par ligne. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  'Maze text may have at most {0} items where it has brackets or quotes. Use a smaller maze, or maze JSON.':
    'Le texte d’un labyrinthe peut avoir au plus {0} éléments s’il contient des crochets ou des guillemets. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  'Maze text may have at most {0} starts and goals. Use a smaller maze, or maze JSON.':
    'Le texte d’un labyrinthe peut avoir au plus {0} départs et arrivées. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  'Maze text may have at most {0} lines. Use a smaller maze, or maze JSON.':
    'Le texte d’un labyrinthe peut avoir au plus {0} lignes. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  '{0} this cell is empty, among numbers that look like costs.':
    '{0} cette case est vide, parmi des nombres qui ressemblent à des coûts.',
  '{0} {1} has no role in this maze.': '{0} {1} n’a aucun rôle dans ce labyrinthe.',
  '{0} {1} would make {2} goals.': '{0} {1} donnerait {2} arrivées.',
  '{0} and {1} would both be floor, with hardly a wall.': '{0} et {1} seraient tous deux du sol, presque sans murs.',
  'Two symbols fill this grid and two numbers occur once, so the numbers may not be costs.':
    'Deux symboles remplissent cette grille et deux nombres y figurent une seule fois, les nombres ne sont donc peut-être pas des coûts.',
  'Line {0}, column {1}': 'Ligne {0}, colonne {1}',
  '{0}: this is a second start (the first: {1}).': '{0} : ceci est un second départ (le premier : {1}).',
  'The edge is all 0 but for two openings, so either 0 or 1 may be the wall.':
    'Le bord ne contient que des 0, sauf deux ouvertures, donc le mur peut être 0 ou 1.',
  'The first and the last cell are 1, so either 0 or 1 may be the wall.':
    'La première et la dernière case valent 1, le mur peut donc être 0 ou 1.',
  'Every cell of this maze is wall.': 'Toutes les cases de ce labyrinthe sont des murs.',
  '{0}: {1} is the only mark, and may be the goal and not the start.':
    '{0} : {1} est la seule marque, et c’est peut-être l’arrivée et non le départ.',
  'on the start at {0}': 'sur le départ, en {0}',
  'on the goal at {0}': 'sur l’arrivée, en {0}',
  'beside the start at {0}': 'à côté du départ, situé en {0}',
  'beside the goal at {0}': 'à côté de l’arrivée, située en {0}',
  'No start is marked, and by default it would be {0}.': 'Aucun départ n’est marqué, et par défaut il serait {0}.',
  'No goal is marked, and by default it would be {0}.': 'Aucune arrivée n’est marquée, et par défaut elle serait {0}.',
  'above it': 'au-dessus',
  'to its left': 'à sa gauche',
  '{0} is no row of {1} hexadecimal digits. After the rows may come only the start and the goal as x,y, and then a route of N, E, S and W.':
    '{0} n’est pas une ligne de {1} chiffres hexadécimaux. Après les lignes ne peuvent venir que le départ et l’arrivée sous la forme x,y, puis un itinéraire fait de N, E, S et W.',
  '{0},{1} is outside the maze. Give x from 0 to {2}, then y from 0 to {3}.':
    '{0},{1} est hors du labyrinthe. Donnez x de 0 à {2}, puis y de 0 à {3}.',
  '{0} and the cell {1} disagree about the wall between them. Correct one: a digit is the sum of its walls, north 1, east 2, south 4 and west 8.':
    '{0} et la case {1} se contredisent sur le mur qui les sépare. Corrigez l’une des deux : un chiffre est la somme de ses murs, nord 1, est 2, sud 4 et ouest 8.',
  'There is a second maze beside this maze JSON. Keep only one of them.':
    'Il y a un second labyrinthe à côté de ce JSON de labyrinthe. N’en gardez qu’un.',
  'This maze JSON is damaged. {0}': 'Ce JSON de labyrinthe est endommagé. {0}',
  'This maze JSON is of version {0}. Open it with a newer maze-animator.':
    'Ce JSON de labyrinthe est en version {0}. Ouvrez-le avec un maze-animator plus récent.',
  'A cost': 'Un coût',
  'this may be a second maze (the first: {0}). Keep only one.':
    'ceci est peut-être un second labyrinthe (le premier : {0}). N’en gardez qu’un.',
  'this stands among the rows, but is not one. Check the brackets and quotes.':
    'ceci se trouve parmi les lignes, mais n’en est pas une. Vérifiez les crochets et les guillemets.',
  'this is never closed. Check the brackets and quotes, and that the text is whole.':
    'ceci n’est jamais refermé. Vérifiez les crochets et les guillemets, et que le texte est complet.',
  '{0} If the numbers are costs, set costs.': '{0} Si les nombres sont des coûts, définissez costs.',
  'this row seems to number the columns. Remove it, and any column that numbers the rows.':
    'cette ligne semble numéroter les colonnes. Supprimez-la, ainsi que toute colonne qui numérote les lignes.',
  'this looks like a list of coordinates, such as a path, and not a grid of cells.':
    'ceci ressemble à une liste de coordonnées, comme un chemin, et non à une grille de cases.',
  'this looks like a list of cells with their coordinates, and not a grid.':
    'ceci ressemble à une liste de cases avec leurs coordonnées, et non à une grille.',
  'a second maze seems to begin here. Give one maze, or, if these are floors, set start="0,0".':
    'un second labyrinthe semble commencer ici. Donnez un seul labyrinthe ou, si ce sont des niveaux, définissez start="0,0".',
  'a second maze seems to begin here, with its own start or goal. Give one maze; floors share one start.':
    'un second labyrinthe semble commencer ici, avec son propre départ ou sa propre arrivée. Donnez un seul labyrinthe ; les niveaux partagent un même départ.',
  'the header promises {0} rows of {1} cells, but the map differs here. Is the file whole?':
    'l’en-tête annonce {0} lignes de {1} cases, mais la carte diffère ici. Le fichier est-il complet ?',
  'Line 1, column 1': 'Ligne 1, colonne 1',
  'there is no maze here. Give rows of symbols such as # and ., rows of 0 and 1, or a drawing with +--+ walls.':
    'il n’y a pas de labyrinthe ici. Donnez des lignes de symboles comme # et ., des lignes de 0 et de 1, ou un dessin avec des murs +--+.',
  'parseMaze takes text. Read the file as UTF-8 first.':
    'parseMaze accepte du texte. Lisez d’abord le fichier en UTF-8.',
  'This is not UTF-8 text. Save the maze as plain text, in UTF-8.':
    'Ce n’est pas du texte en UTF-8. Enregistrez le labyrinthe en texte brut, en UTF-8.',
  'This is a web page (HTML), not a maze. Use the maze’s own text, or the address of the raw file.':
    'Ceci est une page web (HTML), pas un labyrinthe. Utilisez le texte même du labyrinthe, ou l’adresse du fichier brut.',
  'these numbers look like coordinates, in an order that cannot be told. Set start and goal as "row,col".':
    'ces nombres ressemblent à des coordonnées, dans un ordre impossible à déterminer. Définissez start et goal sous la forme "ligne,colonne".',
  'readPicture takes a width, a height, and data with four numbers to a pixel.':
    'readPicture accepte une largeur, une hauteur, et des données à quatre nombres par pixel.',
  'it has no dark and light to tell walls from floor. Use one in black and white.':
    'elle n’a pas de zones sombres et claires pour distinguer les murs du sol. Utilisez-en une en noir et blanc.',
  'it is mostly shades or colours, as a photo is. Use a drawing in black and white.':
    'elle est surtout faite de nuances ou de couleurs, comme une photo. Utilisez un dessin en noir et blanc.',
  'it has no upright, rectangular outer wall. A round, hexagonal, tilted, cropped or framed maze cannot be read.':
    'elle n’a pas de mur extérieur droit et rectangulaire. Un labyrinthe rond, hexagonal, incliné, rogné ou encadré ne peut pas être lu.',
  'its walls do not lie on one grid of square cells. Use a sharp, upright picture of a single maze.':
    'ses murs ne suivent pas une même grille de cases carrées. Utilisez une image nette et droite d’un seul labyrinthe.',
  'it has colour besides one green start and orange or red goals, such as a path or traps. Use the unsolved maze.':
    'elle contient de la couleur en plus d’un départ vert et d’arrivées orange ou rouges, comme un chemin ou des pièges. Utilisez le labyrinthe non résolu.',
  'something is neither wall nor floor, such as a path, a letter or a blur. Use a sharp, unsolved maze.':
    'quelque chose n’est ni mur ni sol, comme un chemin, une lettre ou un flou. Utilisez un labyrinthe net et non résolu.',
  'This picture was not read as a maze: {0}{1}': 'Cette image n’a pas été lue comme un labyrinthe : {0}{1}',
  'This picture is {0} × {1}, but at most {2} pixels are read. Scale it down.':
    'Cette image mesure {0} × {1}, mais au plus {2} pixels sont lus. Réduisez-la.',
  '{0} pixels from its left and {1} from its top,': 'à {0} pixels de son bord gauche et {1} de son bord supérieur,',
  'this row has {0} cells and others have {1}, so the text may be cut short. Make every row as long.':
    'cette ligne a {0} cases et d’autres en ont {1}, le texte est donc peut-être tronqué. Donnez la même longueur à toutes les lignes.',
  'this is neither a whole row nor the size of the grid, which is {0}. Correct or remove the line.':
    'ceci n’est ni une ligne entière ni la taille de la grille, qui est {0}. Corrigez ou supprimez la ligne.',
  'a second drawing seems to begin here. Give one, or head each floor with "Level 0", "Level 1" and so on.':
    'un second dessin semble commencer ici. Donnez-en un seul, ou faites précéder chaque niveau de "Level 0", "Level 1", etc.',
  'the walls do not line up in a grid. Check the spaces, and that the drawing is whole. If each character is a cell, name the walls, as in wall-symbols="|_".':
    'les murs ne s’alignent pas en une grille. Vérifiez les espaces, et que le dessin est complet. Si chaque caractère est une case, nommez les murs, comme dans wall-symbols="|_".',
  '{0} is out of line with the other walls. Check the spaces before it.':
    '{0} n’est pas aligné avec les autres murs. Vérifiez les espaces qui le précèdent.',
  '{0} has no role in this maze. Mark the start with S and the goal with T.':
    '{0} n’a aucun rôle dans ce labyrinthe. Marquez le départ par S et l’arrivée par T.',
  'an empty line starts a new floor, but this one has {0} rows and the first has {1}. Make them equal, or remove the empty line.':
    'une ligne vide commence un nouveau niveau, mais celui-ci a {0} lignes et le premier en a {1}. Rendez-les égaux, ou supprimez la ligne vide.',
  'this row has {0} cells and others have {1}. Make every row as long.':
    'cette ligne a {0} cases et d’autres en ont {1}. Donnez la même longueur à toutes les lignes.',
  'a cost may be at most {0}.': 'un coût peut valoir au plus {0}.',
  'Tiles cannot show a start that is a goal, or floors of one row. Use "json".':
    'Des tuiles ne peuvent montrer ni un départ qui est une arrivée, ni des niveaux d’une seule ligne. Utilisez "json".',
  '32 MB, {0} lines and {1} cells': '32 Mo, {0} lignes et {1} cases',
  'Use a smaller maze, or fewer goals or costs.': 'Utilisez un labyrinthe plus petit, ou moins d’arrivées ou de coûts.',
  'Use "json".': 'Utilisez "json".',
  'As "{0}" this maze would be too large to read back: the limits are {1}. {2}':
    'Au format "{0}", ce labyrinthe serait trop grand pour être relu : les limites sont {1}. {2}',
  'Aldous-Broder': 'Aldous-Broder',
  'It is visited, so no wall is opened.': 'Elle est visitée, donc aucun mur n’est ouvert.',
  'The wandering has reached a new cell.': 'La marche au hasard a atteint une nouvelle case.',
  'Binary tree': 'Arbre binaire',
  'The cell links to one of its earlier neighbours, by chance.':
    'La case se relie à l’une de ses voisines précédentes, au hasard.',
  'The cell has only one earlier neighbour, so there is no choice.':
    'La case n’a qu’une voisine précédente, il n’y a donc pas de choix.',
  'Recursive backtracker': 'Retour arrière récursif',
  'Each set needs at least one way south.': 'Chaque ensemble a besoin d’au moins une voie vers le sud.',
  'In the last row, all sets must join.': 'Dans la dernière ligne, tous les ensembles doivent fusionner.',
  'Their two sets join, by chance.': 'Leurs deux ensembles fusionnent, par tirage au sort.',
  Eller: 'Eller',
  'They are in one set, so opening it would make a loop.':
    'Elles sont dans le même ensemble, donc l’ouvrir créerait une boucle.',
  'They are in one set, or chance said no.': 'Elles sont dans le même ensemble, ou le hasard a dit non.',
  'Growing tree': 'Arbre croissant',
  'It grows from the newest cell, or from a random one.':
    'Il pousse depuis la case la plus récente, ou depuis une case au hasard.',
  'It has no unvisited neighbour left.': 'Elle n’a plus de voisine non visitée.',
  'Hunt-and-kill': 'Hunt-and-kill',
  'The hunt is for an unvisited cell beside the maze.': 'On cherche une case non visitée à côté du labyrinthe.',
  Kruskal: 'Kruskal',
  'Their two sets become one.': 'Leurs deux ensembles n’en font plus qu’un.',
  Prim: 'Prim',
  'It touches the maze.': 'Elle touche le labyrinthe.',
  'Chance picked this cell of the frontier.': 'Le hasard a choisi cette case de la frontière.',
  'Recursive division': 'Division récursive',
  'It is part of a line that splits a room in two, but for one door.':
    'Il fait partie d’une ligne qui coupe une salle en deux, à une porte près.',
  'Scattered walls': 'Murs épars',
  'The run has ended, and one of its cells gets a way north.':
    'La série est terminée, et l’une de ses cases reçoit une voie vers le nord.',
  'The top row has no way north, so it always goes east.':
    'La ligne du haut n’a pas de voie vers le nord, donc elle va toujours vers l’est.',
  'The run goes on east, by chance.': 'La série continue vers l’est, par tirage au sort.',
  Sidewinder: 'Sidewinder',
  'Here the frontier is the run being carved.': 'Ici, la frontière est la série en train d’être creusée.',
  Wilson: 'Wilson',
  'It is the first cell not yet in the maze.': 'C’est la première case qui n’est pas encore dans le labyrinthe.',
  'The walk goes at random until it meets the maze.': 'La marche avance au hasard jusqu’à rencontrer le labyrinthe.',
  'The walk ran into itself, so its loop goes.': 'La marche s’est recoupée, donc sa boucle disparaît.',
  'The walk has met the maze, and becomes part of it.':
    'La marche a rencontré le labyrinthe, et en fait désormais partie.',
  'No names were found in this list. Choose their column, or give one name a line.':
    'Aucun nom n’a été trouvé dans cette liste. Choisissez leur colonne, ou donnez un nom par ligne.',
  'Row {0} of this list has a quotation mark that is out of place. Remove it.':
    'La ligne {0} de cette liste contient un guillemet mal placé. Supprimez-le.',
  'A table may have at most {0} rows. Split it by class.':
    'Un tableau peut avoir au plus {0} lignes. Divisez-le par classe.',
  'The class list can be read in more than one way. Check its names, and confirm them.':
    'La liste de classe peut se lire de plusieurs façons. Vérifiez les noms, puis confirmez-les.',
  'A class list may be at most 2 MB. Give only the names.':
    'Une liste de classe peut faire au plus 2 Mo. Ne donnez que les noms.',
  'This list is not UTF-8 text. Save it as CSV, in UTF-8.':
    'Cette liste n’est pas du texte en UTF-8. Enregistrez-la en CSV, en UTF-8.',
  'This list has {0} names, and a worksheet takes at most {1}. Print it in parts.':
    'Cette liste compte {0} noms, et une fiche en accepte au plus {1}. Imprimez-la en plusieurs fois.',
  'A class list': 'Une liste de classe',
  'This result code is damaged. Copy all of it again, from "MAZE" to "-END".':
    'Ce code de résultat est endommagé. Copiez-le de nouveau en entier, de "MAZE" à "-END".',
  'This work is too large for a result code. Use a smaller maze.':
    'Ce travail est trop volumineux pour un code de résultat. Utilisez un labyrinthe plus petit.',
  'This result code is of version {0}, which needs a newer maze-animator than this page has.':
    'Ce code de résultat est en version {0}, qui demande un maze-animator plus récent que celui de cette page.',
  'a name of up to {0} characters': 'un nom d’au plus {0} caractères',
  'These answers are not the runs of a program.': 'Ces réponses ne sont pas les exécutions d’un programme.',
  'takes up to {0} steps, so use a smaller maze or fewer loops.':
    'accepte jusqu’à {0} étapes, utilisez donc un labyrinthe plus petit ou moins de boucles.',
  'takes up to {0} questions, so use a smaller maze or fewer loops.':
    'accepte jusqu’à {0} questions, utilisez donc un labyrinthe plus petit ou moins de boucles.',
  'Answer {0} does not belong to this exercise.': 'La réponse {0} n’appartient pas à cet exercice.',
  'needs solver to be one of {0}.': 'exige que solver soit une valeur parmi {0}.',
  'needs a maze that stays as it is, so remove changes.':
    'exige un labyrinthe qui ne change pas, retirez donc changes.',
  'follows a search to its end, so remove max-depth.': 'suit une recherche jusqu’au bout, retirez donc max-depth.',
  'must tell students the heuristic, so choose one by name.':
    'doit indiquer l’heuristique aux élèves, choisissez-en donc une par son nom.',
  'needs exact sums, so make weight a multiple of 0.25.':
    'exige des sommes exactes, donnez donc à weight un multiple de 0.25.',
  'takes up to {0} cells, so use a smaller maze.': 'accepte jusqu’à {0} cases, utilisez donc un labyrinthe plus petit.',
  'needs exact sums, so make every cost a whole number up to {0}.':
    'exige des sommes exactes, faites donc de chaque coût un nombre entier d’au plus {0}.',
  'A maze to walk may have {0} cells, and this has {1}. Choose a smaller one.':
    'Un labyrinthe à parcourir peut avoir {0} cases, et celui-ci en a {1}. Choisissez-en un plus petit.',
  'Move {0} of this walk cannot be made in its maze.':
    'Le déplacement {0} de cette marche est impossible dans son labyrinthe.',
  'This task sets neither a quiz nor an exercise.': 'Ce devoir ne définit ni quiz ni exercice.',
  'This task has only the address of its maze, and not the maze’s text.':
    'Ce devoir n’a que l’adresse de son labyrinthe, et pas son texte.',
  'This task has neither a seed nor a student, so its maze cannot be told.':
    'Ce devoir n’a ni numéro de labyrinthe (seed) ni élève, son labyrinthe ne peut donc pas être déterminé.',
  'rows × cols × levels is {0} × {1} × {2}, but a maze may have at most {3} cells. Choose a smaller size.':
    'rows × cols × levels vaut {0} × {1} × {2}, mais un labyrinthe peut avoir au plus {3} cases. Choisissez une taille plus petite.',
  'Maze text may be at most 32 MB. Use a smaller maze.':
    'Le texte d’un labyrinthe peut faire au plus 32 Mo. Utilisez un labyrinthe plus petit.',
  'fewer loops': 'moins de boucles',
  'This run was still going after {0} steps, so it stops here. Try a smaller maze, {1} or another algorithm.':
    'Cette exécution continuait encore après {0} étapes, elle s’arrête donc ici. Essayez un labyrinthe plus petit, {1} ou un autre algorithme.',
  '{0} is outside the maze. Choose a cell from {1} to {2}.':
    '{0} est hors du labyrinthe. Choisissez une case de {1} à {2}.',
  '{0} is outside the maze. Choose a cell inside it, such as {1}.':
    '{0} est hors du labyrinthe. Choisissez une case à l’intérieur, comme {1}.',
  'the directions N S E W once each in this maze': 'dans ce labyrinthe les directions N S E W, une fois chacune',
  'the directions {0} once each in this maze': 'dans ce labyrinthe les directions {0}, une fois chacune',
  '{0} needs a whole rectangle of square cells: leave out shape and mask, or choose another algorithm.':
    '{0} demande un rectangle entier de cases carrées : retirez shape et mask, ou choisissez un autre algorithme.',
  'The {0} heuristic needs square cells: leave out heuristic, or choose euclidean.':
    'L’heuristique {0} demande des cases carrées : retirez heuristic, ou choisissez euclidean.',
  'This trace goes {0} from {1}, whose only directions are {2}.':
    'Cette trace part de {1} dans la direction {0}, mais les seules directions y sont {2}.',
  'Only a rectangle of square cells can have floors: set levels to 1, or leave out shape and mask.':
    'Seul un rectangle de cases carrées peut avoir des niveaux : mettez levels à 1, ou retirez shape et mask.',
  'Only JSON can hold a maze with a shape or a mask: use "json", not "{0}".':
    'Seul JSON peut contenir un labyrinthe avec shape ou mask : utilisez "json", et non "{0}".',
  'The first row of this mask is not above the others. Begin the mask on a new line.':
    'La première ligne de ce masque n’est pas au-dessus des autres. Commencez le masque sur une nouvelle ligne.',
  'Line {0} of this mask has a tab, whose width cannot be told. Use spaces or full stops.':
    'La ligne {0} de ce masque contient une tabulation, de largeur inconnue. Utilisez des espaces ou des points.',
  'A mask may span at most {0} cells. Draw a smaller one.':
    'Un masque peut couvrir au plus {0} cases. Dessinez-en un plus petit.',
  'mask takes a drawing in rows of # and full stops, not {0}. For the outline of a word or a picture, add edit to panels, and use the outline box in its Text tab.':
    'mask accepte un dessin en lignes de # et de points, et non {0}. Pour le contour d’un mot ou d’une image, ajoutez edit à panels et utilisez le cadre de contour de son onglet Texte.',
  'This mask has no cell. Draw its cells with # or X.': 'Ce masque n’a aucune case. Dessinez ses cases avec # ou X.',
  'Both {0} and {1} are inside this mask. Write a space or a full stop for what is outside.':
    '{0} et {1} sont tous deux dans ce masque. Écrivez une espace ou un point pour ce qui est dehors.',
  'A maze given as text keeps its own cells: leave out either the text, or shape and mask.':
    'Un labyrinthe donné en texte garde ses propres cases : retirez soit le texte, soit shape et mask.',
  'A circle has an outline of its own: leave out mask, or choose another shape.':
    'Un cercle a déjà son contour : retirez mask, ou choisissez une autre forme.',
  'This mask is in {0} pieces: no way leads from {1} to {2}. Join them side to side, or keep only one.':
    'Ce masque est en {0} morceaux : aucun chemin ne mène de {1} à {2}. Joignez-les par un côté, ou n’en gardez qu’un.',
  'Triangles in one column do not all touch: set cols to 2 or more.':
    'Les triangles d’une seule colonne ne se touchent pas tous : mettez cols à 2 ou plus.',
  'This maze is {0} × {1}, but one with a shape or a mask may span at most {2} cells. Choose a smaller size.':
    'Ce labyrinthe mesure {0} × {1}, mais avec une forme ou un masque il peut couvrir au plus {2} cases. Choisissez une taille plus petite.',
  '{0} is on a wall. Choose an open cell.': '{0} est sur un mur. Choisissez une case libre.',
  'start takes one cell, not several.': 'start accepte une seule case, pas plusieurs.',
  'This is not a maze. Make one with generateMaze or parseMaze.':
    'Ceci n’est pas un labyrinthe. Créez-en un avec generateMaze ou parseMaze.',
  '{0} takes {1}, not {2}.': '{0} accepte {1}, et non {2}.',
  'one of {0}': 'une valeur parmi {0}',
  'the letters N, S, E and W once each, and U and D if you like':
    'les lettres N, S, E et W une fois chacune, et U et D si vous le souhaitez',
  '"row,col" or "row,col,level", counted from 0': '"ligne,colonne" ou "ligne,colonne,niveau", à partir de 0',
  'The cells in this trace do not fit this maze of {0} rows and {1} columns, however they are read. Was it printed for another maze?':
    'Les cases de cette trace ne correspondent pas à ce labyrinthe de {0} lignes et {1} colonnes, quelle qu’en soit la lecture. A-t-elle été affichée pour un autre labyrinthe ?',
  'This trace shows no cells or moves. Print a line such as "visiting 0,1" for each cell, or paste a path: as pairs, as directions, or drawn on this maze.':
    'Cette trace ne montre ni cases ni déplacements. Affichez une ligne comme "visiting 0,1" pour chaque case, ou collez un chemin : en couples, en directions, ou dessiné sur ce labyrinthe.',
  'A trace is the text that a program printed.': 'Une trace est le texte qu’un programme a affiché.',
  'A trace may have at most {0} characters. Paste its first part.':
    'Une trace peut avoir au plus {0} caractères. Collez-en le début.',
  'The record of this run could not be read.': 'L’enregistrement de cette exécution n’a pas pu être lu.',
  'A program may have {0} characters. This one has {1}.': 'Un programme peut avoir {0} caractères. Celui-ci en a {1}.',
  "A program's maze may have {0} cells. This one has {1}.":
    'Le labyrinthe d’un programme peut avoir {0} cases. Celui-ci en a {1}.',
  'These answers do not fit this quiz.': 'Ces réponses ne correspondent pas à ce quiz.',
  'All paths': 'Tous les chemins',
  'Breadth-first search': 'Parcours en largeur',
  'Bidirectional BFS': 'BFS bidirectionnel',
  'That is from its own end.': 'C’est compté depuis sa propre extrémité.',
  'Dead-end filling': 'Comblement des impasses',
  'With the dead ends filled, this is what is left.': 'Une fois les impasses comblées, voici ce qui reste.',
  'DFS, call first': 'DFS, appel d’abord',
  'DFS, iterative': 'DFS, itératif',
  'DFS, shortest path': 'DFS, plus court chemin',
  'Depth-first search with a stack of cells': 'Parcours en profondeur avec une pile de cases',
  'DFS, unmarking': 'DFS, avec démarquage',
  'Depth-first search': 'Parcours en profondeur',
  Dijkstra: 'Dijkstra',
  'dstar-lite needs every cost to be above 0. Choose dijkstra or astar.':
    'dstar-lite exige que chaque coût soit strictement positif. Choisissez dijkstra ou astar.',
  'D* Lite': 'D* Lite',
  'Greedy best-first': 'Meilleur d’abord glouton',
  'Iterative deepening': 'Approfondissement itératif',
  'The heuristic threw {0}': 'L’heuristique a levé {0}',
  'a function that returns a finite number, 0 or more': 'une fonction qui renvoie un nombre fini, positif ou nul',
  'Wall follower': 'Suivi de mur',
  'Face south.': 'On se tourne vers le sud.',
  'Once it has met a wall, the right hand stays on it.': 'Une fois un mur rencontré, la main droite reste dessus.',
  'fewer changes': 'moins de changements',
  '{0} could not be loaded from {1}. Keep the files of dist/ together, or name their folder in <meta name="{2}" content="…">.':
    'Impossible de charger {0} depuis {1}. Gardez ensemble les fichiers de dist/, ou indiquez leur dossier dans <meta name="{2}" content="…">.',
  'This link was made by a newer maze-animator than this page has.':
    'Ce lien a été créé par un maze-animator plus récent que celui de cette page.',
  'This link is cut short. Copy all of it: it ends in "maze.end=1".':
    'Ce lien est tronqué. Copiez-le en entier : il finit par "maze.end=1".',
  'This page sets homework, which a link cannot change.':
    'Cette page définit un devoir, qu’un lien ne peut pas modifier.',
  'A link or an attribute cannot hold a function. Choose a {0} by name.':
    'Un lien ou un attribut ne peut pas contenir de fonction. Choisissez la valeur de {0} par son nom.',
  'src {0} could not be loaded: {1}': 'Impossible de charger src {0} : {1}',
  'the server answered {0}. Check the address.': 'le serveur a répondu {0}. Vérifiez l’adresse.',
  'it is out of reach of this page. Serve both from one site, or put the maze in a <pre>.':
    'il est hors de portée de cette page. Servez les deux depuis un même site, ou mettez le labyrinthe dans un <pre>.',
  '{0} does not work together with {1}. Remove one of them.': '{0} ne fonctionne pas avec {1}. Retirez l’un des deux.',
  'The {0} feature could not be loaded. Reload the page, or check that all of the script’s folder is served. ({1})':
    'La fonctionnalité {0} n’a pas pu être chargée. Rechargez la page, ou vérifiez que tout le dossier du script est servi. ({1})',
  'A maze’s text cannot be read without the reader feature.':
    'Le texte d’un labyrinthe ne peut pas être lu sans la fonctionnalité reader.',
  'all, none or any of {0}': 'all, none ou des valeurs parmi {0}',
  'a whole number from 0, or "end"': 'un nombre entier à partir de 0, ou "end"',
  'an object of texts, or its JSON': 'un objet de textes, ou son JSON',
  'step types with a line from 1 to {0}, such as "SOLVE_TRY:1"':
    'des types d’étapes avec une ligne de 1 à {0}, comme "SOLVE_TRY:1"',
  'compare: {0}': 'compare : {0}',
  'write a lane as astar or as astar(weight=2), not {0}.':
    'écrivez une piste sous la forme astar ou astar(weight=2), et non {0}.',
  'write an option of {0} as name=value, not {1}.': 'écrivez une option de {0} sous la forme nom=valeur, et non {1}.',
  'It takes {0}.': 'Il accepte {0}.',
  'It takes none.': 'Il n’en accepte aucune.',
  '{0} has no option {1}. {2}': '{0} n’a pas d’option {1}. {2}',
  '{0} sets {1} twice.': '{0} définit {1} deux fois.',
  'compare: {0} of {1}': 'compare : {0} de {1}',
  'up to {0} solver names': 'jusqu’à {0} noms de solveurs',
  'The maze that is stored in this picture is damaged. Open another copy of the file.':
    'Le labyrinthe enregistré dans cette image est endommagé. Ouvrez une autre copie du fichier.',
  'This picture could not be opened. Save it as PNG.': 'Cette image n’a pas pu être ouverte. Enregistrez-la en PNG.',
  'That file could not be read.': 'Ce fichier n’a pas pu être lu.',
  'This browser has no room for so large a picture.': 'Ce navigateur n’a pas la place pour une image aussi grande.',
  'At most {0} floors can be drawn as PNG. Download the text.':
    'Au plus {0} niveaux peuvent être dessinés en PNG. Téléchargez le texte.',
  '{0} could not be read. To package an exercise with programs, open this page from a web server that has all of dist/.':
    'Impossible de lire {0}. Pour créer le paquet d’un exercice avec programmes, ouvrez cette page depuis un serveur web qui a tout dist/.',
  'A link cannot hold half of a character, as this maze has. Copy the embed code.':
    'Un lien ne peut pas contenir une moitié de caractère, comme en a ce labyrinthe. Copiez le code d’intégration.',
  'This maze has no path from start to goal, so it makes no worksheet. Use Print.':
    'Ce labyrinthe n’a pas de chemin du départ à l’arrivée, il ne donne donc pas de fiche. Utilisez « Imprimer ».',
  'Too few of these mazes have a path to fill a worksheet. Choose fewer walls.':
    'Trop peu de ces labyrinthes ont un chemin pour remplir une fiche. Choisissez moins de murs.',
  'The maze of {0} has no path, so it makes no worksheet. Choose fewer walls.':
    'Le labyrinthe attribué à {0} n’a pas de chemin, il ne donne donc pas de fiche. Choisissez moins de murs.',
  'A search of over {0} steps is too long to trace by hand. Choose a smaller maze.':
    'Une recherche de plus de {0} étapes est trop longue à dérouler à la main. Choisissez un labyrinthe plus petit.',
  'This result code sets {0}, which is no part of a task here.':
    'Ce code de résultat définit {0}, qui ne fait pas partie d’un devoir ici.',
  'exercise does not work together with {0}. Remove one of them.':
    'exercise ne fonctionne pas avec {0}. Retirez l’un des deux.',
  'attempt-code is for another task or student, so it was not opened.':
    'attempt-code correspond à un autre devoir ou à un autre élève, il n’a donc pas été ouvert.',
  "This browser could not start the program's runner: {0}":
    'Ce navigateur n’a pas pu démarrer l’exécuteur du programme : {0}',
  'The student’s walk': 'Marche de l’élève',
  'Your walk': 'Votre marche',
  'At most {0} cells can be printed or drawn as SVG at once. Choose fewer, or download a PNG.':
    'Au plus {0} cases peuvent être imprimées ou dessinées en SVG à la fois. Choisissez-en moins, ou téléchargez un PNG.',
  'exercise="trace" {0}': 'exercise="trace" {0}',
  'solve(cell):': 'solve(cell) :',
  'mark cell visited': 'marquer cell comme visitée',
  'if cell is the goal: return true': 'si cell est l’arrivée : renvoyer vrai',
  'for each passage from cell to next:': 'pour chaque passage de cell à next :',
  'if next is not visited:': 'si next n’est pas visitée :',
  'if solve(next):': 'si solve(next) :',
  'return true': 'renvoyer vrai',
  'return false': 'renvoyer faux',
  'if cell is outside: return false': 'si cell est hors grille : renvoyer faux',
  'if a wall is in the way: return false': 'si un mur barre la voie : renvoyer faux',
  'if cell is visited: return false': 'si cell est visitée : renvoyer faux',
  'for each direction, leading to next:': 'pour chaque direction, menant à next :',
  'if solve(next): return true': 'si solve(next) : renvoyer vrai',
  'solve(start):': 'solve(start) :',
  'mark start visited, and push its frame': 'marquer start visitée, empiler son cadre',
  'while the stack is not empty:': 'tant que la pile n’est pas vide :',
  "cell = the top frame's cell": 'cell = la case du cadre au sommet',
  'if cell is the goal: leave the loop': 'si cell est l’arrivée : quitter la boucle',
  "next = the frame's next passage": 'next = le passage suivant du cadre',
  'if there is none: pop the frame': 'si aucun ne reste : dépiler le cadre',
  'else if next is not visited:': 'sinon si next n’est pas visitée :',
  'mark next visited, push its frame': 'marquer next visitée, empiler son cadre',
  'for each cell left on the stack:': 'pour chaque cell restée dans la pile :',
  'add cell to the path, and pop it': 'ajouter cell au chemin, et la dépiler',
  'return the path, reversed': 'renvoyer le chemin, inversé',
  'solve(cell, depth):': 'solve(cell, depth) :',
  'if best[cell] <= depth: return': 'si best[cell] <= depth : revenir',
  'best[cell] = depth': 'best[cell] = depth',
  'if cell is the goal:': 'si cell est l’arrivée :',
  'keep this path if shortest; return': 'garder ce chemin si plus court ; revenir',
  'for each passage on from cell to next:': 'pour chaque passage en avant de cell à next :',
  'solve(next, depth + 1)': 'solve(next, depth + 1)',
  return: 'revenir',
  'the answer is the path kept': 'la réponse est le chemin gardé',
  'unmark cell': 'démarquer cell',
  'if cell is the goal: keep this path': 'si cell est l’arrivée : garder ce chemin',
  'else for each passage from cell to next:': 'sinon pour chaque passage de cell à next :',
  'solve(next)': 'solve(next)',
  'the answer is the shortest path kept': 'la réponse est le plus court chemin gardé',
  'solve(cell, moves):': 'solve(cell, moves) :',
  'if moves > limit: cut off, return false': 'si moves > limit : couper, renvoyer faux',
  'if solve(next, moves + 1):': 'si solve(next, moves + 1) :',
  'search(start):': 'search(start) :',
  'limit = 0': 'limit = 0',
  'repeat, a round at a time:': 'répéter, un tour à la fois :',
  'if solve(start, 0): return true': 'si solve(start, 0) : renvoyer vrai',
  'if nothing was cut off: return false': 'si rien n’a été coupé : renvoyer faux',
  'limit = limit + 1': 'limit = limit + 1',
  'put start in the frontier': 'mettre start dans la frontière',
  'while the frontier is not empty:': 'tant que la frontière n’est pas vide :',
  'cell = take the newest in the frontier': 'cell = retirer la plus récente de la frontière',
  'if cell is marked: skip it': 'si cell est marquée : l’ignorer',
  'mark cell': 'marquer cell',
  'if cell is the goal: return its path': 'si cell est l’arrivée : renvoyer son chemin',
  'if next is not marked:': 'si next n’est pas marquée :',
  'put next in the frontier': 'mettre next dans la frontière',
  'return no path': 'renvoyer aucun chemin',
  'if start is the goal: return its path': 'si start est l’arrivée : renvoyer son chemin',
  'if next is the goal: return its path': 'si next est l’arrivée : renvoyer son chemin',
  'mark start, and put it in the frontier': 'marquer start, la mettre dans la frontière',
  'mark next as reached from cell': 'marquer next comme atteinte depuis cell',
  'mark start, and put it in the queue': 'marquer start, et la mettre dans la file',
  'while the queue is not empty:': 'tant que la file n’est pas vide :',
  'cell = take the front of the queue': 'cell = retirer la tête de la file',
  'put next at the back of the queue': 'mettre next en fin de file',
  'cell = take the oldest in the frontier': 'cell = retirer la plus ancienne de la frontière',
  'put start in the queue, with g = 0': 'mettre start dans la file, avec g = 0',
  'cell = take the least g': 'cell = retirer le plus petit g',
  'g = g of cell + cost of next': 'g = g de cell + coût de next',
  'if g is the best yet for next:': 'si g est le meilleur jusqu’ici pour next :',
  'put next in the queue, with g': 'mettre next dans la file, avec g',
  '(of equals, the oldest)': '(à égalité, la plus ancienne)',
  '(of equals, the newest)': '(à égalité, la plus récente)',
  'mark start, and put it in the queue, with g = 0': 'marquer start, la mettre dans la file, avec g = 0',
  'cell = take the least f = g + h': 'cell = retirer le plus petit f = g + h',
  'g = g of cell + (1 or √2) × cost of next': 'g = g de cell + (1 ou √2) × coût de next',
  'if solve(next, g + (1 or √2) × cost of next):': 'si solve(next, g + (1 ou √2) × coût de next) :',
  'for each way onward, or forced turn:': 'pour chaque way en avant, ou virage forcé :',
  'next = jump(cell, way), if any': 'next = jump(cell, way), s’il existe',
  'g = g of cell + cost of the jump': 'g = g de cell + coût du saut',
  'jump(cell, way):': 'jump(cell, way) :',
  'while the way is open: move one cell': 'tant que way est ouvert : avancer d’une case',
  'if it is the goal: return it': 'si c’est l’arrivée : la renvoyer',
  'if it has a forced turn: return it': 'si elle a un virage forcé : la renvoyer',
  'for each part of a diagonal way:': 'pour chaque part d’un way diagonal :',
  'if jump(it, part): return it': 'si jump(elle, part) : la renvoyer',
  'onward from NE: NE, and its parts N, E': 'en avant depuis NE : NE et ses parts N, E',
  'onward from the start: every way': 'en avant depuis le départ : partout',
  'a turn is forced if a wall or a trap': 'un virage est forcé si un mur ou un piège',
  'spoils the shortcut past the cell': 'gâche le raccourci qui évite la case',
  'the estimate h: {0}': 'l’estimation h : {0}',
  'cell = take the least f = g + {0} * h': 'cell = retirer le plus petit f = g + {0} * h',
  'solve(cell, g):': 'solve(cell, g) :',
  'f = g + h': 'f = g + h',
  'if f > limit: cut off, return false': 'si f > limit : couper, renvoyer faux',
  '(by least f; of equals, the least h)': '(par f croissant ; à égalité, le plus petit h)',
  'if solve(next, g + cost of next):': 'si solve(next, g + coût de next) :',
  'limit = h of start': 'limit = h de start',
  'limit = the least f cut off': 'limit = le plus petit f coupé',
  'f = g + {0} * h': 'f = g + {0} * h',
  'limit = {0} * h of start': 'limit = {0} * h de start',
  '(by least f; of equals, the first)': '(par f croissant ; à égalité, le premier)',
  '(by least f; of equals, the last)': '(par f croissant ; à égalité, le dernier)',
  'cell = take the one with the least h': 'cell = retirer celle de plus petit h',
  'put next in the queue at h(next)': 'mettre next dans la file avec h(next)',
  'cell = take the one with the least f = {0} * h': 'cell = retirer celle de plus petit f = {0} * h',
  'put start in the queue': 'mettre start dans la file',
  'g = cost to the goal, as last settled': 'g = dernier coût fixé jusqu’à l’arrivée',
  'give each goal rhs = 0, and queue it': 'mettre chaque arrivée dans la file, rhs = 0',
  'while the queue could change g(start):': 'tant que la file peut changer g(start) :',
  'cell = take the least min(g, rhs) + h': 'cell = retirer le plus petit min(g, rhs) + h',
  'g = rhs if that is lower, else infinity': 'g = rhs si rhs est plus petit, sinon l’infini',
  'update(cell, and each next to it)': 'update(cell, et chacune de ses voisines)',
  'follow the least cost + g from start': 'suivre le plus petit coût + g depuis start',
  'update(next):': 'update(next) :',
  'rhs = 0 at a goal, or else': 'rhs = 0 sur une arrivée, sinon',
  'the least cost + g of a neighbour': 'le plus petit coût + g d’une voisine',
  'if rhs is not g: put it in the queue': 'si rhs diffère de g : la mettre dans la file',
  'else: take it out of the queue': 'sinon : la retirer de la file',
  'put start and each goal in the queue': 'mettre start et chaque arrivée dans la file',
  'if the other side has marked next:': 'si l’autre côté a marqué next :',
  'return the two paths, joined': 'renvoyer les deux chemins, raccordés',
  'mark it, and put it at the back': 'la marquer, et la mettre en fin de file',
  'stand at the start': 'se placer au départ',
  'until you stand on the goal:': 'jusqu’à ce que l’on soit sur l’arrivée :',
  'if you were here, facing this way:': 'si déjà passé ici, dans ce sens :',
  'give up': 'abandonner',
  'way = ahead, until you meet a wall;': 'way = tout droit, jusqu’à un mur ;',
  'then the open way furthest right': 'puis le passage le plus à droite',
  'go that way': 'aller dans cette direction',
  'return the way, without its detours': 'renvoyer le trajet, sans ses détours',
  'for each cell but the start and the goal:': 'pour chaque case sauf départ et arrivée :',
  'while it has only one way out:': 'tant qu’elle n’a qu’une issue :',
  'fill it in, and look at that way': 'la combler, et examiner cette issue',
  'search the cells that are left': 'explorer les cases restantes',
  'return the path through them': 'renvoyer le chemin qui les traverse',
  'carve(cell, prev):': 'carve(cell, prev) :',
  'open the wall from prev, if any': 'ouvrir le mur depuis prev, le cas échéant',
  'for each neighbour next, shuffled:': 'pour chaque voisine next, en ordre aléatoire :',
  'carve(next, cell)': 'carve(next, cell)',
  'open every inner wall': 'ouvrir tous les murs intérieurs',
  'repeat wall-count times:': 'répéter wall-count fois :',
  'put up a wall at a random open place': 'dresser un mur à un endroit libre au hasard',
  'put one cell in the maze': 'mettre une case dans le labyrinthe',
  'repeat:': 'répéter :',
  'add its new neighbours to the frontier': 'ajouter ses nouvelles voisines à la frontière',
  'if the frontier is empty: return': 'si la frontière est vide : revenir',
  'take a random cell of the frontier': 'retirer une case au hasard de la frontière',
  'open its wall to a cell in the maze': 'ouvrir son mur vers une case du labyrinthe',
  'put each cell in a set of its own': 'mettre chaque case dans son propre ensemble',
  'for each wall, shuffled:': 'pour chaque mur, en ordre aléatoire :',
  'if its two cells are in one set:': 'si ses deux cases sont du même ensemble :',
  'keep the wall': 'garder le mur',
  'else:': 'sinon :',
  'open the wall, and join the sets': 'ouvrir le mur, et fusionner les ensembles',
  'for each cell not in the maze:': 'pour chaque case hors du labyrinthe :',
  'until the walk from it meets the maze:': 'jusqu’à ce que sa marche rencontre le labyrinthe :',
  'if this cell is new to the walk: add it': 'si la case est nouvelle dans la marche : l’ajouter',
  'else: erase the loop that it closes': 'sinon : effacer la boucle qu’elle ferme',
  'step to a random neighbour': 'aller sur une voisine au hasard',
  'carve the walk into the maze': 'creuser la marche dans le labyrinthe',
  'start at a cell, and mark it visited': 'partir d’une case, la marquer comme visitée',
  'while any cell is not visited:': 'tant qu’il reste une case non visitée :',
  'if it is not visited:': 'si elle n’est pas visitée :',
  'mark it, and open the wall behind': 'la marquer, et ouvrir le mur derrière',
  'start at a cell': 'partir d’une case',
  'while it has an unvisited neighbour:': 'tant qu’elle a une voisine non visitée :',
  'carve to a random one': 'creuser vers l’une d’elles, au hasard',
  'scan for a new cell beside the maze': 'chercher une nouvelle case à côté du labyrinthe',
  'if there is none: return': 'si aucune ne reste : revenir',
  'join it to the maze, and go on from it': 'la relier au labyrinthe, et repartir d’elle',
  'put one cell in the frontier': 'mettre une case dans la frontière',
  'cell = its newest, or a random one': 'cell = sa plus récente, ou une au hasard',
  'if cell has an unvisited neighbour next:': 'si cell a une voisine non visitée next :',
  'open the wall to next': 'ouvrir le mur vers next',
  'add next to the frontier': 'ajouter next à la frontière',
  'else: drop cell from the frontier': 'sinon : retirer cell de la frontière',
  'for each row:': 'pour chaque ligne :',
  'for each wall along it:': 'pour chaque mur de cette ligne :',
  'if it parts two sets, then by chance': 'si le mur sépare deux ensembles, alors au hasard',
  '(and always in the last row):': '(et toujours dans la dernière ligne) :',
  'open it, and join the sets': 'l’ouvrir, et fusionner les ensembles',
  'else: keep it': 'sinon : le garder',
  'for each set, unless in the last row:': 'pour chaque ensemble, sauf en dernière ligne :',
  'open at least one way south': 'ouvrir au moins une voie vers le sud',
  'for each cell, row by row:': 'pour chaque case, ligne par ligne :',
  'add it to the run': 'l’ajouter à la série',
  'if there is a cell to the east, then': 'si une case existe à l’est, alors',
  'by chance (and always in the top row):': 'au hasard (et toujours dans la ligne du haut) :',
  'carve east': 'creuser vers l’est',
  'unless this is the top row:': 'sauf dans la ligne du haut :',
  'carve north from any cell of the run': 'creuser au nord depuis une case de la série',
  'start a new run': 'commencer une nouvelle série',
  'start at the top left': 'partir du coin supérieur gauche',
  'for each other cell:': 'pour chaque autre case :',
  'ways = north, west and down, if inside': 'ways = nord, ouest et bas, si dans la grille',
  'open one of those ways, at random': 'ouvrir l’une de ces voies, au hasard',
  'open every inner wall, and divide it all': 'ouvrir tous les murs intérieurs, et tout diviser',
  'divide(room):': 'divide(room) :',
  'if room is one cell wide: return': 'si room est large d’une case : revenir',
  'split it by a wall with one door': 'la couper par un mur percé d’une porte',
  'divide(one half)': 'divide(une moitié)',
  'divide(the other half)': 'divide(l’autre moitié)',
  'route = solve(from where I stand)': 'route = solve(depuis ma position)',
  'until I reach the goal:': 'jusqu’à ce que j’atteigne l’arrivée :',
  'for each change to the maze:': 'pour chaque changement du labyrinthe :',
  'move one cell along the route': 'avancer d’une case le long de route',
};
