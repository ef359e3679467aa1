import type { readers as english } from '../en/readers.js';
import type { Translated } from '../phrase.js';

export const readers = {
  atLineAndColumn: 'Zeile {line}, Spalte {column}: {problem}',
  withBestGuess:
    '{problem} Korrigiere den Text oder gib an, wie er zu lesen ist. Am wahrscheinlichsten ist {attributes}.',
  parseMazeNeedsText: 'parseMaze erwartet Text. Lies die Datei zuerst als UTF-8.',
  textIsNotUtf8: 'Dies ist kein UTF-8-Text. Speichere das Labyrinth als reinen Text in UTF-8.',
  textIsWebPage:
    'Dies ist eine Webseite (HTML), kein Labyrinth. Nutze den Text des Labyrinths selbst oder die Adresse der Rohdatei.',
  textHasNoMaze:
    'Hier ist kein Labyrinth. Gib Zeilen aus Symbolen wie # und ., Zeilen aus 0 und 1 oder eine Zeichnung mit Wänden aus +--+ an.',
  textHasTooManyLines:
    'Labyrinthtext darf höchstens {limit} Zeilen haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  textHasTooManySeparators:
    'Labyrinthtext darf höchstens {limit} Kommas, Semikolons und Tabulatoren haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  textHasTooManyBrackets:
    'Labyrinthtext darf höchstens {limit} öffnende Klammern haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  textHasTooLongLine:
    'Labyrinthtext darf höchstens {limit} Zellen in einer Zeile haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  textHasTooManyItems:
    'Labyrinthtext mit Klammern oder Anführungszeichen darf höchstens {limit} Elemente haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  textHasTooManyEnds:
    'Labyrinthtext darf höchstens {limit} Starts und Ziele haben. Nutze ein kleineres Labyrinth oder Labyrinth-JSON.',
  lineMayBeRow:
    '{text} ist vielleicht eine Zeile des Labyrinths, vielleicht nicht. Entferne sie oder schreibe sie wie die anderen Zeilen.',
  titleBetweenRows:
    '{text} steht zwischen Zeilen, hier könnte also ein zweites Labyrinth beginnen. Gib ein Labyrinth an, mit nur einer Leerzeile zwischen den Ebenen.',
  neitherRowNorSize:
    'Dies ist weder eine ganze Zeile noch die Größe des Gitters, die {size} beträgt. Korrigiere oder entferne die Zeile.',
  rowLengthDiffers: 'Diese Zeile hat {count} Zellen, andere haben {usual}. Mache alle Zeilen gleich lang.',
  lastRowIsShort:
    'Diese Zeile hat {count} Zellen, andere haben {usual}. Der Text ist also vielleicht abgeschnitten. Mache alle Zeilen gleich lang.',
  floorHeightDiffers:
    'Eine Leerzeile beginnt eine neue Ebene, aber diese hat {count} Zeilen und die erste {first}. Gleiche sie an oder entferne die Leerzeile.',
  mapDiffersFromHeader:
    'Der Kopf kündigt {rows} Zeilen mit {cols} Zellen an, aber die Karte weicht hier ab. Prüfe, ob die Datei vollständig ist.',
  costTooHigh: 'Kosten dürfen höchstens {limit} betragen.',
  emptyCellAmongCosts: 'Diese Zelle ist leer, zwischen Zahlen, die wie Kosten aussehen.',
  symbolHasNoRole: '{symbol} hat in diesem Labyrinth keine Bedeutung.',
  symbolMakesManyGoals: '{symbol} ergäbe {count} Ziele.',
  onlyMarkMayBeGoal: '{symbol} ist die einzige Markierung und könnte der Start oder das Ziel sein.',
  secondStart: 'Dies ist ein zweiter Start (der erste: Zeile {line}, Spalte {column}).',
  twoFloorSymbols: '{first} und {second} wären beide Boden, fast ohne Wand.',
  numbersMayNotBeCosts:
    'Zwei Symbole füllen dieses Gitter, und zwei Zahlen kommen einmal vor. Die Zahlen sind also vielleicht keine Kosten.',
  firstAndLastCellAreOne: 'Die erste und die letzte Zelle sind 1, also kann 0 oder 1 die Wand sein.',
  edgeIsZero: 'Der Rand besteht bis auf zwei Öffnungen aus 0, also kann 0 oder 1 die Wand sein.',
  everyCellIsWall: 'Jede Zelle dieses Labyrinths ist Wand.',
  defaultGoalOnStart: 'Kein Ziel ist markiert, und standardmäßig läge es auf dem Start bei {cell}.',
  defaultGoalBesideStart: 'Kein Ziel ist markiert, und standardmäßig läge es neben dem Start bei {cell}.',
  defaultStartOnGoal: 'Kein Start ist markiert, und standardmäßig läge er auf dem Ziel bei {cell}.',
  defaultStartBesideGoal: 'Kein Start ist markiert, und standardmäßig läge er neben dem Ziel bei {cell}.',
  coordinatesInUnknownOrder:
    'Diese Zahlen sehen aus wie Koordinaten, deren Reihenfolge nicht erkennbar ist. Setze start und goal als "Zeile,Spalte".',
  unlessNumbersAreCosts: '{problem} Wenn die Zahlen Kosten sind, setze costs.',
  looksLikeColumnNumbers:
    'Diese Zeile scheint die Spalten zu nummerieren. Entferne sie und jede Spalte, die die Zeilen nummeriert.',
  looksLikeCoordinates:
    'Dies sieht aus wie eine Liste von Koordinaten, etwa ein Pfad, und nicht wie ein Gitter aus Zellen.',
  looksLikeCellList: 'Dies sieht aus wie eine Liste von Zellen mit ihren Koordinaten und nicht wie ein Gitter.',
  secondMazeOrFloor:
    'Hier scheint ein zweites Labyrinth zu beginnen. Gib ein Labyrinth an oder setze start="0,0", wenn dies Ebenen sind.',
  secondMazeWithEnds:
    'Hier scheint ein zweites Labyrinth mit eigenem Start oder Ziel zu beginnen. Gib ein Labyrinth an; Ebenen teilen sich einen Start.',
  secondDrawing:
    'Hier scheint eine zweite Zeichnung zu beginnen. Gib nur eine an oder schreibe über die Ebenen "Level 0", "Level 1" und so weiter.',
  drawingIsNoGrid:
    'Die Wände bilden kein Gitter. Prüfe die Leerzeichen, und ob die Zeichnung vollständig ist. Wenn jedes Zeichen eine Zelle ist, nenne die Wände, etwa mit wall-symbols="|_".',
  drawnWallOutOfLine: '{symbol} steht nicht in einer Linie mit den anderen Wänden. Prüfe die Leerzeichen davor.',
  drawnSymbolHasNoRole:
    '{symbol} hat in diesem Labyrinth keine Bedeutung. Markiere den Start mit S und das Ziel mit T.',
  secondMazeInProgram:
    'Dies könnte ein zweites Labyrinth sein (das erste: Zeile {line}, Spalte {column}). Behalte nur eines.',
  strayAmongRows: 'Dies steht zwischen den Zeilen, ist aber keine. Prüfe Klammern und Anführungszeichen.',
  neverClosed: 'Dies wird nie geschlossen. Prüfe Klammern und Anführungszeichen, und ob der Text vollständig ist.',
  hexStrayLine:
    '{text} ist keine Zeile aus {cols} Hexadezimalziffern. Nach den Zeilen dürfen nur Start und Ziel als x,y und dann eine Route aus N, E, S und W folgen.',
  hexEndOutside: '{x},{y} liegt außerhalb des Labyrinths. Gib x von 0 bis {lastX} an, dann y von 0 bis {lastY}.',
  hexDiffersFromAbove:
    '{digit} und die Zelle darüber widersprechen sich bei der Wand dazwischen. Korrigiere eine: Eine Ziffer ist die Summe ihrer Wände, Norden 1, Osten 2, Süden 4 und Westen 8.',
  hexDiffersFromLeft:
    '{digit} und die Zelle links davon widersprechen sich bei der Wand dazwischen. Korrigiere eine: Eine Ziffer ist die Summe ihrer Wände, Norden 1, Osten 2, Süden 4 und Westen 8.',
  jsonBesideSecondMaze: 'Neben diesem Labyrinth-JSON steht ein zweites Labyrinth. Behalte nur eines.',
  jsonIsTooNew: 'Dieses Labyrinth-JSON hat Version {version}. Öffne es mit einem neueren maze-animator.',
  jsonIsDamaged: 'Dieses Labyrinth-JSON ist beschädigt. {reason}',
  jsonLacksRows: '{field} braucht für jede Zeile einen String.',
  jsonRowDoesNotFit: 'Zeile {row} von {field} passt nicht zum Labyrinth.',
  jsonHasNoCell: 'cells braucht für jede Zelle eine Ziffer.',
  jsonCost: 'Ein Kostenwert',
  embeddedMazeIsDamaged: 'Das in diesem Bild gespeicherte Labyrinth ist beschädigt. Öffne eine andere Kopie der Datei.',
  tilesCannotShowMaze:
    'Kacheln können weder einen Start, der ein Ziel ist, noch einzeilige Ebenen darstellen. Nutze "json".',
  shapeNeedsJson: 'Nur JSON kann ein Labyrinth mit shape oder mask speichern: Nimm "json" statt "{format}".',
  tooLargeAsJson:
    'Als "{format}" wäre dieses Labyrinth zu groß, um es wieder einzulesen: Die Grenzen sind 32 MB, {lines} Zeilen und {cells} Zellen. Nutze ein kleineres Labyrinth oder weniger Ziele oder Kosten.',
  tooLargeAsText:
    'Als "{format}" wäre dieses Labyrinth zu groß, um es wieder einzulesen: Die Grenzen sind 32 MB, {lines} Zeilen und {cells} Zellen. Nutze "json".',

  badPixelData: 'readPicture erwartet eine Breite, eine Höhe und Daten mit vier Zahlen je Pixel.',
  tooManyPixels:
    'Dieses Bild ist {width} × {height} groß, aber es werden höchstens {limit} Pixel gelesen. Verkleinere es.',
  pictureNotRead: 'Dieses Bild wurde nicht als Labyrinth gelesen: {reason}',
  pictureHasNoContrast:
    'Es fehlen Hell und Dunkel, um Wände vom Boden zu unterscheiden. Nutze ein Bild in Schwarz-Weiß.',
  pictureIsShaded: 'Es besteht wie ein Foto vor allem aus Grautönen oder Farben. Nutze eine Zeichnung in Schwarz-Weiß.',
  pictureHasNoOuterWall:
    'Es hat keine gerade stehende, rechteckige Außenwand. Ein rundes, sechseckiges, schiefes, beschnittenes oder gerahmtes Labyrinth ist nicht lesbar.',
  pictureHasNoGrid:
    'Seine Wände liegen nicht auf einem Gitter aus quadratischen Zellen. Nutze ein scharfes, gerades Bild eines einzelnen Labyrinths.',
  pictureHasOtherColors:
    'Es hat außer einem grünen Start und orangen oder roten Zielen weitere Farbe, etwa einen Pfad oder Fallen. Nutze das ungelöste Labyrinth.',
  pictureIsUnclear:
    'Etwas ist weder Wand noch Boden, etwa ein Pfad, ein Buchstabe oder Unschärfe. Nutze ein scharfes, ungelöstes Labyrinth.',
  pictureIsUnclearAt:
    '{x} Pixel von links und {y} von oben: Etwas ist weder Wand noch Boden, etwa ein Pfad, ein Buchstabe oder Unschärfe. Nutze ein scharfes, ungelöstes Labyrinth.',
} satisfies Translated<typeof english>;
