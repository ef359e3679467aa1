import type { options as english } from '../en/options.js';
import type { Translated } from '../phrase.js';

export const options = {
  badOption: '{name} erwartet {takes}, nicht {value}.',
  unknownAlgorithm: '{option} erwartet einen der Werte {known}, nicht {name}.',
  takesWholeNumber: 'eine ganze Zahl von {min} bis {max}',
  takesNumber: 'eine Zahl von {min} bis {max}',
  takesOneOf: 'einen der Werte {choices}',
  takesAnyOf: 'all, none oder eine Auswahl aus {choices}',
  takesOrderLetters: 'die Buchstaben N, S, E und W je einmal, nach Wunsch auch U und D',
  takesDirections: 'in diesem Labyrinth die Richtungen {directions} je einmal',
  takesPlace: '"Zeile,Spalte" oder "Zeile,Spalte,Ebene", gezählt ab 0',
  takesStep: 'eine ganze Zahl ab 0 oder "end"',
  takesStrings: 'ein Objekt mit Texten oder dessen JSON',
  takesTextList: 'eine Liste von Texten oder deren JSON',
  takesSolverNames: 'bis zu {limit} Namen von Verfahren',
  takesStepLines: 'Schritttypen mit einer Zeile von 1 bis {lines}, etwa "SOLVE_TRY:1"',
  takesStudentName: 'einen Namen mit bis zu {limit} Zeichen',
  takesHeuristicFunction: 'eine Funktion, die eine endliche Zahl ab 0 zurückgibt',
  endOutsideRectangle: '{end} liegt außerhalb des Labyrinths. Wähle eine Zelle von {first} bis {last}.',
  endOutsideShape: '{end} liegt außerhalb des Labyrinths. Wähle eine Zelle darin, etwa {cell}.',
  endIsOnWall: '{end} liegt auf einer Wand. Wähle eine freie Zelle.',
  severalStarts: 'start erwartet eine Zelle, nicht mehrere.',
  notAMaze: 'Dies ist kein Labyrinth. Erzeuge eines mit generateMaze oder parseMaze.',
  tooManyCells:
    'rows × cols × levels ist {rows} × {cols} × {levels}, aber ein Labyrinth darf höchstens {limit} Zellen haben. Wähle eine kleinere Größe.',
  mazeTextTooLong: 'Labyrinthtext darf höchstens 32 MB groß sein. Nutze ein kleineres Labyrinth.',
  takesText: 'Text',
  tooManySteps:
    'Dieser Lauf war nach {limit} Schritten noch nicht zu Ende und hält daher hier an. Versuche ein kleineres Labyrinth, weniger Zyklen oder einen anderen Algorithmus.',
  tooManyReplanningSteps:
    'Dieser Lauf war nach {limit} Schritten noch nicht zu Ende und hält daher hier an. Versuche ein kleineres Labyrinth, weniger Änderungen oder einen anderen Algorithmus.',

  diagonalsNeedSquares: 'Diagonale Züge brauchen quadratische Zellen auf einer Ebene: Lass diagonals weg.',
  floorsNeedRectangle:
    'Nur ein Rechteck aus quadratischen Zellen kann Ebenen haben: Setze levels auf 1 oder lass shape und mask weg.',
  circleWithMask: 'Ein Kreis kann keine Maske haben: Lass mask weg oder wähle eine andere Form.',
  trianglesInOneColumn: 'Dreiecke in einer einzigen Spalte berühren sich nicht alle: Setze cols auf 2 oder mehr.',
  shapeTooLarge:
    'Dieses Labyrinth misst {rows} × {cols}, aber eines mit Form oder Maske darf höchstens {limit} Zellen umspannen. Wähle eine kleinere Größe.',
  maskTooLarge: 'Eine Maske darf höchstens {limit} Zellen umspannen. Zeichne eine kleinere.',
  maskInPieces:
    'Diese Maske besteht aus {count} Teilen: Kein Weg führt von {from} nach {to}. Verbinde sie Seite an Seite oder behalte nur einen.',
  maskFirstRowOutOfLine:
    'Die erste Zeile dieser Maske steht nicht über den anderen. Beginne die Maske in einer neuen Zeile.',
  maskHasTab:
    'Zeile {line} dieser Maske enthält einen Tabulator, dessen Breite unklar ist. Nimm Leerzeichen oder Punkte.',
  maskHasNoCell: 'Diese Maske hat keine Zelle. Zeichne ihre Zellen mit # oder X.',
  maskIsWord:
    'mask erwartet eine Zeichnung aus Zeilen von # und Punkten, nicht {text}. Für den Umriss eines Worts oder Bilds füge edit zu panels hinzu und nutze den Umriss-Kasten im Reiter Text.',
  maskHasTwoSymbols:
    'Sowohl {first} als auch {second} liegen in dieser Maske. Schreib ein Leerzeichen oder einen Punkt für das, was außen liegt.',
} satisfies Translated<typeof english>;
