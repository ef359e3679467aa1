import type { featureErrors as english } from '../en/feature-errors.js';
import type { Translated } from '../phrase.js';

export const featureErrors = {
  laneMalformed: 'compare: Schreibe eine Bahn als astar oder astar(weight=2), nicht {lane}.',
  laneOptionMalformed: 'compare: Schreibe eine Option von {solver} als Name=Wert, nicht {option}.',
  laneOptionUnknown: 'compare: {solver} hat keine Option {option}. Möglich: {options}.',
  laneTakesNoOptions: 'compare: {solver} hat keine Option {option}. Es gibt keine Optionen.',
  laneOptionRepeated: 'compare: {lane} setzt {option} zweimal.',
  laneOptionName: 'compare: {option} von {solver}',

  fileUnreadable: 'Diese Datei konnte nicht gelesen werden.',
  pictureUnreadable: 'Dieses Bild konnte nicht geöffnet werden. Speichere es als PNG.',
  mazeFileNotText: 'Dies ist kein UTF-8-Text. Speichere das Labyrinth als reinen Text in UTF-8.',

  svgTooLarge:
    'Höchstens {limit} Zellen lassen sich auf einmal drucken oder als SVG zeichnen. Wähle weniger oder lade ein PNG herunter.',
  pngTooLarge: 'Dieses Bild ist für diesen Browser zu groß. Wähle ein kleineres Labyrinth.',
  pngTooManyFloors: 'Höchstens {limit} Ebenen lassen sich als PNG zeichnen. Lade den Text herunter.',
  worksheetNoPath:
    'Dieses Labyrinth hat keinen Pfad vom Start zum Ziel und ergibt daher kein Arbeitsblatt. Nutze „Drucken“.',
  worksheetTooFewPaths:
    'Zu wenige dieser Labyrinthe haben einen Pfad, um ein Arbeitsblatt zu füllen. Wähle weniger Wände.',
  worksheetNoPathForStudent:
    'Das Labyrinth von {name} hat keinen Pfad und ergibt daher kein Arbeitsblatt. Wähle weniger Wände.',
  worksheetSearchTooLong:
    'Eine Suche mit über {limit} Schritten ist zu lang, um sie von Hand nachzuvollziehen. Wähle ein kleineres Labyrinth.',

  classListName: 'Eine Klassenliste',
  classListTooLarge: 'Eine Klassenliste darf höchstens 2 MB groß sein. Gib nur die Namen an.',
  classListNotText: 'Diese Liste ist kein UTF-8-Text. Speichere sie als CSV in UTF-8.',
  classListStrayQuote: 'In Zeile {row} dieser Liste steht ein Anführungszeichen falsch. Entferne es.',
  classListNoNames: 'In dieser Liste wurden keine Namen gefunden. Wähle ihre Spalte oder gib einen Namen pro Zeile an.',
  classListTooManyNames:
    'Diese Liste hat {count} Namen, ein Arbeitsblatt fasst aber höchstens {limit}. Drucke sie in Teilen.',
  classListUnconfirmed: 'Die Klassenliste lässt sich auf mehrere Arten lesen. Prüfe die Namen und bestätige sie.',
  tableTooManyRows: 'Eine Tabelle darf höchstens {limit} Zeilen haben. Teile sie nach Klassen auf.',

  resultCodeDamaged: 'Dieser Ergebniscode ist beschädigt. Kopiere ihn noch einmal ganz, von "MAZE" bis "-END".',
  resultCodeTooLarge: 'Diese Arbeit ist zu groß für einen Ergebniscode. Nutze ein kleineres Labyrinth.',
  resultCodeTooNew:
    'Dieser Ergebniscode hat Version {version} und braucht einen neueren maze-animator, als diese Seite hat.',
  resultCodeStraySetting: 'Dieser Ergebniscode setzt {name}, was hier nicht zu einer Aufgabe gehört.',
  resultCodeForOtherTask: 'attempt-code gehört zu einer anderen Aufgabe oder Person und wurde daher nicht geöffnet.',
  taskWithoutHomework: 'Diese Aufgabe enthält weder ein Quiz noch eine Übung.',
  taskWithoutMazeText: 'Diese Aufgabe hat nur die Adresse ihres Labyrinths, nicht dessen Text.',
  taskWithoutSeed: 'Diese Aufgabe hat weder seed noch student, daher lässt sich ihr Labyrinth nicht bestimmen.',
  answersNotOfQuiz: 'Diese Antworten passen nicht zu diesem Quiz.',
  badFileName:
    '{name} kann nicht der Name einer Datei in program-files sein. Jede Datei braucht einen eigenen Namen, etwa util.py oder data/maze.txt.',
  tooManyTexts:
    '{name} darf höchstens {count} Texte mit insgesamt {length} Zeichen enthalten. Bitte weniger oder kürzere angeben.',
  answersNotOfProgram: 'Diese Antworten sind nicht die Läufe eines Programms.',
  answerNotOfExercise: 'Antwort {answer} gehört nicht zu dieser Übung.',

  walkMazeTooLarge:
    'Ein Labyrinth zum Durchwandern darf höchstens {limit} Zellen haben, dieses hat {count}. Wähle ein kleineres.',
  walkMoveImpossible: 'Zug {move} dieser Wanderung ist in ihrem Labyrinth nicht möglich.',

  traceExerciseTooManyCells: 'exercise="trace" erlaubt bis zu {limit} Zellen. Nutze also ein kleineres Labyrinth.',
  traceExerciseTooManySteps:
    'exercise="trace" erlaubt bis zu {limit} Schritte. Nutze also ein kleineres Labyrinth oder weniger Zyklen.',
  traceExerciseTooManyQuestions:
    'exercise="trace" erlaubt bis zu {limit} Fragen. Nutze also ein kleineres Labyrinth oder weniger Zyklen.',
  traceExerciseBadSolver: 'exercise="trace" braucht für solver einen der Werte {solvers}.',
  traceExerciseWithChanges: 'exercise="trace" braucht ein Labyrinth, das unverändert bleibt. Entferne also changes.',
  traceExerciseWithMaxDepth: 'exercise="trace" folgt einer Suche bis zum Ende. Entferne also max-depth.',
  traceExerciseUnnamedHeuristic:
    'exercise="trace" muss den Lernenden die Heuristik nennen. Wähle also eine über ihren Namen.',
  traceExerciseInexactWeight: 'exercise="trace" braucht exakte Summen. Setze weight also auf ein Vielfaches von 0.25.',
  traceExerciseInexactCosts:
    'exercise="trace" braucht exakte Summen. Nutze als Kosten also nur ganze Zahlen bis {limit}.',

  printedTraceNotText: 'Ein Ablauf ist der Text, den ein Programm ausgegeben hat.',
  printedTraceTooLong: 'Ein Ablauf darf höchstens {limit} Zeichen haben. Füge seinen ersten Teil ein.',
  printedTraceEmpty:
    'Dieser Ablauf zeigt keine Zellen oder Züge. Gib für jede Zelle eine Zeile wie "visiting 0,1" aus oder füge einen Pfad ein: als Paare, als Richtungen oder in dieses Labyrinth gezeichnet.',
  printedTraceDoesNotFit:
    'Die Zellen in diesem Ablauf passen in keiner Lesart zu diesem Labyrinth mit {rows} Zeilen und {cols} Spalten. Wurde er für ein anderes Labyrinth ausgegeben?',
  printedTraceBadDirection:
    'Diese Ausgabe geht von {cell} in Richtung {direction}, aber dort gibt es nur die Richtungen {directions}.',
  checkRunNeedsSteps: 'checkRun erwartet eine Liste von Schritten, wie solveSteps und parseTrace sie liefern.',

  programSourceTooLong: 'Ein Programm darf höchstens {limit} Zeichen haben. Dieses hat {count}.',
  programTestUnfinished:
    'Der Test wurde vor dem Ende angehalten, daher gibt es keine Punkte. Bitte noch einmal starten.',
  programCallUnconfirmed:
    'Es gibt noch kein Ergebnis, weil der vorgeschlagene Aufruf vielleicht nicht zu deiner Funktion passt. Prüfe den Aufruf und bestätige oder ändere ihn.',
  programMazeTooLarge: 'Das Labyrinth eines Programms darf höchstens {limit} Zellen haben. Dieses hat {count}.',
  testMazeUnusable: 'Testlabyrinth {number} kann nicht verwendet werden. {problem}',
  tooManyTestMazes: 'Es sind höchstens {limit} Testlabyrinthe mit insgesamt höchstens {cells} Zellen möglich.',
  testMazeHasOtherShape: 'Seine Zellen haben eine andere Form als die des Labyrinths der Seite.',
  programRunnerFailed: 'Dieser Browser konnte die Laufzeitumgebung des Programms nicht starten: {error}',

  otherError: '{error}',

  slidesBadRange: 'Gib zwei ganze Zahlen von 0 bis {last} an, die kleinere zuerst.',
  slidesNoStops:
    'Zwischen Schritt {first} und Schritt {last} liegt kein Haltepunkt. Erweitere den Bereich oder drucke eine Seite für jeden Schritt.',
  gifTooLong:
    'Ein GIF fasst höchstens {most} Bilder, diese Schritte brauchen {count}. Verkleinere den Bereich, etwa auf die Schritte {first} bis {last}.',
  gifTooLarge:
    'Dieses Labyrinth hat zu viele Zellen, um in einem GIF erkennbar zu sein. Wähle ein kleineres oder lade ein PNG herunter.',
  pagesTooMany:
    'Höchstens {most} Seiten werden auf einmal gedruckt, diese Schritte brauchen {count}. Verkleinere den Bereich, etwa auf die Schritte {first} bis {last}.',

  programFileTooLarge: 'Diese Datei ist zu groß. Sie darf bis zu {limit} Zeichen haben.',
  recordDamaged: 'Diese Aufzeichnung ist beschädigt oder unvollständig. Zeichne das Programm noch einmal auf.',
  recordNewer:
    'Diese Aufzeichnung stammt von einer neueren Version von maze-animator. Nutze den Rekorder dieser Seite oder öffne sie in einer neueren Seite.',
  javaNotRun:
    'Diese Seite kann Java weder ausführen noch testen. Zeichne das Programm auf deinem Computer auf und öffne die Aufzeichnung hier.',
  javaNoMazeText: 'Nur ein Labyrinth aus Quadraten mit einer Etage lässt sich als maze.txt speichern.',
  recordUnreadable: 'Die Aufzeichnung dieses Laufs konnte nicht gelesen werden.',
  programTooManyFiles:
    'Ein Programm darf {count} Dateien mit zusammen {length} Zeichen haben. Öffne nur die Dateien, die es braucht.',
  programUnreadable:
    'Die Datei oder der Ordner konnte nicht gelesen werden. Wenn es eine ZIP-Datei ist, entpacke sie und öffne ihren Ordner.',
  programBadName:
    'Der Name {name} ist vergeben oder nicht erlaubt. Wähle einen anderen, etwa util.py oder data/maze.txt.',
  programNotText: 'Diese Datei ist kein Text in UTF-8.',

  likeNoMaze:
    'Der Test hat in diesem Lauf kein Labyrinth aus Wand- und Bodenzellen erkannt, daher kann das Programm keine anderen bekommen. Schreibe das Labyrinth als Liste von Zeilen, oder verwende grid, start und goal.',
  likeNotWritten:
    'Der Test hat das Labyrinth weder im Programm noch in der Eingabe gefunden. Schreibe es ganz aus, in gleich langen Zeilen, oder verwende grid, start und goal.',
  likeTooLarge:
    'Andere Labyrinthe lassen sich nur bei höchstens {limit} Zellen ausprobieren. Verwende ein kleineres Labyrinth.',
  likeUnsure:
    'Es ist unklar, wo Wände, Start und Ziel deines Labyrinths sind. Führe das Programm aus und bestätige seine Zeichen, oder markiere den Start mit S und das Ziel mit T.',
  likePosition:
    'Es ist unklar, wie sich dieses Programm bewegt, daher lassen sich seine Antworten nicht prüfen. Führe es aus und bestätige die Variablen mit seiner aktuellen Zelle.',
  likeSymbols:
    'Dein Labyrinth hat mehrere Arten von Boden, die Kosten sein oder eigene Regeln haben können. Verwende für allen Boden ein Zeichen, um andere Labyrinthe auszuprobieren.',
  likeMoves:
    'Dieses Programm scheint eigene Züge zu haben, etwa Sprünge, daher lassen sich seine Antworten nicht prüfen. Nur Züge auf eine Nachbarzelle können getestet werden.',
  likeEnds:
    'Die Antworten des Programms passen zu einem anderen Start oder Ziel als dem gezeigten, etwa zu einem beliebigen Ausgang. Lass es von einem Start zu einem Ziel suchen, um andere Labyrinthe auszuprobieren.',
  likeSeveral:
    'Dieses Programm sucht mehrmals, daher ist unklar, welche Antwort zu diesem Labyrinth gehört. Lass nur eine Suche stehen und versuche es erneut.',
  likeUnused:
    'Dieses Programm tut bei jedem Labyrinth dasselbe. Prüfe, ob es das gezeigte Labyrinth durchsucht, und versuche es erneut.',
  likeNoSearch:
    'Der Test hat in diesem Lauf keine Suche erkannt und kann die Antworten daher nicht prüfen. Lass das Programm sein Labyrinth durchsuchen und drücke „Ausführen“.',
  likeAnswer:
    'Die Ausgabe des Programms zeigt nicht, ob es einen Pfad gefunden hat. Gib als letzte Zeile True aus, wenn es einen Pfad gibt, und sonst False.',
  likeSlow:
    'Dieses Programm braucht bei Labyrinthen dieser Größe zu viele Schritte, was kein Fehler sein muss. Gib ihm ein kleineres Labyrinth und versuche es erneut.',

  embedHasSrc: 'embed.html lädt kein Labyrinth aus src. Schreibe stattdessen den Text des Labyrinths in die Adresse.',
  embedNotJson: '{name} in dieser Adresse ist kein gültiges JSON. Kopiere die ganze Adresse noch einmal.',
} satisfies Translated<typeof english>;
