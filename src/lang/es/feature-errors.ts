import type { featureErrors as english } from '../en/feature-errors.js';
import type { Translated } from '../phrase.js';

export const featureErrors = {
  laneMalformed: 'compare: escribe un carril como astar o como astar(weight=2), no {lane}.',
  laneOptionMalformed: 'compare: escribe una opción de {solver} como nombre=valor, no {option}.',
  laneOptionUnknown: 'compare: {solver} no tiene la opción {option}. Admite {options}.',
  laneTakesNoOptions: 'compare: {solver} no tiene la opción {option}. No admite ninguna.',
  laneOptionRepeated: 'compare: {lane} fija {option} dos veces.',
  laneOptionName: 'compare: {option} de {solver}',

  fileUnreadable: 'No se pudo leer ese archivo.',
  pictureUnreadable: 'No se pudo abrir esta imagen. Guárdala como PNG.',
  mazeFileNotText: 'Esto no es texto UTF-8. Guarda el laberinto como texto sin formato, en UTF-8.',

  svgTooLarge:
    'Se pueden imprimir o dibujar en SVG como máximo {limit} celdas a la vez. Elige menos, o descarga un PNG.',
  pngTooLarge: 'Esta imagen es demasiado grande para este navegador. Elige un laberinto más pequeño.',
  pngTooManyFloors: 'Se pueden dibujar como máximo {limit} pisos en PNG. Descarga el texto.',
  worksheetNoPath:
    'Este laberinto no tiene camino del inicio a la meta, así que no sirve para una hoja de ejercicios. Usa «Imprimir».',
  worksheetTooFewPaths:
    'Muy pocos de estos laberintos tienen camino para llenar una hoja de ejercicios. Elige menos paredes.',
  worksheetNoPathForStudent:
    'El laberinto de {name} no tiene camino, así que no sirve para una hoja de ejercicios. Elige menos paredes.',
  worksheetSearchTooLong:
    'Una búsqueda de más de {limit} pasos es demasiado larga para trazarla a mano. Elige un laberinto más pequeño.',

  classListName: 'Una lista de clase',
  classListTooLarge: 'Una lista de clase puede ocupar como máximo 2 MB. Da solo los nombres.',
  classListNotText: 'Esta lista no es texto UTF-8. Guárdala como CSV, en UTF-8.',
  classListStrayQuote: 'La fila {row} de esta lista tiene unas comillas fuera de lugar. Quítalas.',
  classListNoNames: 'No se encontraron nombres en esta lista. Elige su columna, o da un nombre por línea.',
  classListTooManyNames:
    'Esta lista tiene {count} nombres, y una hoja de ejercicios admite como máximo {limit}. Imprímela por partes.',
  classListUnconfirmed: 'La lista de clase se puede leer de varias formas. Revisa los nombres y confírmalos.',
  tableTooManyRows: 'Una tabla puede tener como máximo {limit} filas. Divídela por clases.',

  resultCodeDamaged: 'Este código de resultado está dañado. Vuelve a copiarlo completo, de "MAZE" a "-END".',
  resultCodeTooLarge: 'Este trabajo es demasiado grande para un código de resultado. Usa un laberinto más pequeño.',
  resultCodeTooNew:
    'Este código de resultado es de la versión {version}, que necesita un maze-animator más reciente que el de esta página.',
  resultCodeStraySetting: 'Este código de resultado fija {name}, que aquí no forma parte de una tarea.',
  resultCodeForOtherTask: 'attempt-code es de otra tarea o de otro estudiante, así que no se abrió.',
  taskWithoutHomework: 'Esta tarea no plantea ni un cuestionario ni un ejercicio.',
  taskWithoutMazeText: 'Esta tarea solo tiene la dirección de su laberinto, y no su texto.',
  taskWithoutSeed: 'Esta tarea no tiene semilla ni estudiante, así que no se puede determinar su laberinto.',
  answersNotOfQuiz: 'Estas respuestas no corresponden a este cuestionario.',
  badFileName:
    '{name} no puede ser el nombre de un archivo de program-files. Da a cada archivo un nombre propio, como util.py o data/maze.txt.',
  tooManyTexts:
    '{name} admite como máximo {count} textos, con {length} caracteres en total. Usa menos textos, o más cortos.',
  answersNotOfProgram: 'Estas respuestas no son las ejecuciones de un programa.',
  answerNotOfExercise: 'La respuesta {answer} no pertenece a este ejercicio.',

  walkMazeTooLarge:
    'Un laberinto para recorrer puede tener como máximo {limit} celdas, y este tiene {count}. Elige uno más pequeño.',
  walkMoveImpossible: 'El movimiento {move} de este recorrido no se puede hacer en su laberinto.',

  traceExerciseTooManyCells: 'exercise="trace" admite hasta {limit} celdas, así que usa un laberinto más pequeño.',
  traceExerciseTooManySteps:
    'exercise="trace" admite hasta {limit} pasos, así que usa un laberinto más pequeño o menos ciclos.',
  traceExerciseTooManyQuestions:
    'exercise="trace" admite hasta {limit} preguntas, así que usa un laberinto más pequeño o menos ciclos.',
  traceExerciseBadSolver: 'exercise="trace" necesita que solver sea uno de estos: {solvers}.',
  traceExerciseWithChanges: 'exercise="trace" necesita un laberinto que no cambie, así que quita changes.',
  traceExerciseWithMaxDepth: 'exercise="trace" sigue una búsqueda hasta el final, así que quita max-depth.',
  traceExerciseUnnamedHeuristic:
    'exercise="trace" debe indicar la heurística a los estudiantes, así que elige una por su nombre.',
  traceExerciseInexactWeight: 'exercise="trace" necesita sumas exactas, así que haz que weight sea múltiplo de 0.25.',
  traceExerciseInexactCosts:
    'exercise="trace" necesita sumas exactas, así que haz que cada costo sea un número entero de hasta {limit}.',

  printedTraceNotText: 'Una traza es el texto que imprimió un programa.',
  printedTraceTooLong: 'Una traza puede tener como máximo {limit} caracteres. Pega su primera parte.',
  printedTraceEmpty:
    'Esta traza no muestra celdas ni movimientos. Imprime una línea como "visiting 0,1" por cada celda, o pega un camino: como pares, como direcciones o dibujado en este laberinto.',
  printedTraceDoesNotFit:
    'Las celdas de esta traza no encajan en este laberinto de {rows} filas y {cols} columnas, se lean como se lean. ¿Se imprimió para otro laberinto?',
  printedTraceBadDirection:
    'Esta traza va en dirección {direction} desde {cell}, cuyas únicas direcciones son {directions}.',
  checkRunNeedsSteps: 'checkRun admite una lista de pasos, como las que dan solveSteps y parseTrace.',

  programSourceTooLong: 'Un programa puede tener como máximo {limit} caracteres. Este tiene {count}.',
  programTestUnfinished: 'La prueba se detuvo antes de terminar, así que no hay nota. Vuelve a ejecutarla.',
  programCallUnconfirmed:
    'Aún no hay resultado, porque puede que la llamada sugerida no encaje con tu función. Revisa la llamada, y confírmala o cámbiala.',
  programMazeTooLarge: 'El laberinto de un programa puede tener como máximo {limit} celdas. Este tiene {count}.',
  testMazeUnusable: 'No se puede usar el laberinto de prueba {number}. {problem}',
  tooManyTestMazes: 'Se admiten como máximo {limit} laberintos de prueba, con {cells} celdas en total.',
  testMazeHasOtherShape: 'Sus celdas tienen otra forma que las del laberinto de la página.',
  programRunnerFailed: 'Este navegador no pudo iniciar el ejecutor del programa: {error}',

  otherError: '{error}',

  slidesBadRange: 'Escribe dos números enteros de 0 a {last}, primero el menor.',
  slidesNoStops:
    'No hay ninguna parada entre el paso {first} y el paso {last}. Amplía el intervalo, o imprime una página por cada paso.',
  gifTooLong:
    'Un GIF admite como máximo {most} fotogramas, y estos pasos necesitan {count}. Reduce el intervalo, por ejemplo a los pasos {first} a {last}.',
  gifTooLarge:
    'Este laberinto tiene demasiadas celdas para verse en un GIF. Elige un laberinto más pequeño, o descarga un PNG.',
  pagesTooMany:
    'Se imprimen como máximo {most} páginas a la vez, y estos pasos necesitan {count}. Reduce el intervalo, por ejemplo a los pasos {first} a {last}.',

  programFileTooLarge: 'Ese archivo es demasiado grande. Puede tener hasta {limit} caracteres.',
  recordDamaged: 'Este registro está dañado o incompleto. Vuelve a grabar el programa.',
  recordNewer:
    'Este registro es de una versión más reciente de maze-animator. Usa el grabador de esta página o ábrelo en una página más reciente.',
  javaNotRun:
    'Esta página no puede ejecutar ni probar Java. Graba el programa en tu ordenador y abre aquí el registro.',
  javaNoMazeText: 'Solo un laberinto de cuadrados de una planta se puede guardar como maze.txt.',
  recordUnreadable: 'No se pudo leer el registro de esta ejecución.',
  programTooManyFiles:
    'Un programa puede tener {count} archivos, con {length} caracteres en total. Abre solo los archivos que necesita.',
  programUnreadable: 'No se pudo leer ese archivo o carpeta. Si es un zip, descomprímelo y abre su carpeta.',
  programBadName: 'El nombre {name} ya existe o no está permitido. Elige otro, como util.py o data/maze.txt.',
  programNotText: 'Ese archivo no es texto en UTF-8.',

  likeNoMaze:
    'En esta ejecución la prueba no detectó un laberinto de celdas de pared y suelo, así que no se le pueden dar otros. Pon el laberinto en una lista de filas, o usa grid, start y goal.',
  likeNotWritten:
    'La prueba no encontró el laberinto en el programa ni en su entrada. Escríbelo completo, en filas de igual longitud, o usa grid, start y goal.',
  likeTooLarge:
    'Solo se pueden probar otros laberintos con uno de {limit} celdas como máximo. Usa un laberinto más pequeño.',
  likeUnsure:
    'No está claro dónde están las paredes, el inicio y la meta de tu laberinto. Ejecuta el programa y confirma sus símbolos, o marca el inicio con S y la meta con T.',
  likePosition:
    'No está claro cómo se mueve este programa, así que no se pueden comprobar sus respuestas. Ejecútalo y confirma las variables que guardan su celda actual.',
  likeSymbols:
    'Tu laberinto tiene varios tipos de suelo, que pueden ser costes o tener reglas propias. Para probar otros laberintos, usa un solo símbolo para el suelo.',
  likeMoves:
    'Este programa parece tener movimientos propios, como saltos, así que no se pueden comprobar sus respuestas. Solo se pueden probar movimientos a una celda vecina.',
  likeEnds:
    'Las respuestas del programa corresponden a un inicio o una meta distintos de los mostrados, como cualquier salida. Para probar otros laberintos, haz que busque de un inicio a una meta.',
  likeSeveral:
    'Este programa busca más de una vez, así que no está claro qué respuesta es de este laberinto. Deja una sola búsqueda y vuelve a intentarlo.',
  likeUnused:
    'Este programa hace lo mismo con cualquier laberinto. Comprueba que busca en el laberinto mostrado y vuelve a intentarlo.',
  likeNoSearch:
    'La prueba no detectó una búsqueda en esta ejecución, así que no puede comprobar las respuestas. Haz que el programa busque en su laberinto y pulsa «Ejecutar».',
  likeAnswer:
    'La salida del programa no muestra si encontró un camino. Haz que su última línea sea True si hay un camino y False si no lo hay.',
  likeSlow:
    'Este programa necesita demasiados pasos en laberintos de este tamaño, lo que puede no ser un error. Dale un laberinto más pequeño y vuelve a intentarlo.',

  embedHasSrc: 'embed.html no carga un laberinto desde src. Pon el texto del laberinto en la dirección.',
  embedNotJson: '{name} no es JSON válido en esta dirección. Vuelve a copiar la dirección completa.',
} satisfies Translated<typeof english>;
