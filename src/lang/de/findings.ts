import type { findingStrings as english } from '../en/findings.js';
import type { Translated } from '../phrase.js';

export const findingStrings = {
  findingThroughWall: 'Das Programm geht durch die Wand zwischen {from} und {cell}. Prüfe vor jedem Zug auf eine Wand.',
  findingIntoWall: 'Das Programm geht in {cell}, eine Wand. Prüfe auf eine Wand, bevor es von einer Zelle weitergeht.',
  findingOutside:
    'Das Programm geht zu {cell}, außerhalb des Gitters. Prüfe alle vier Ränder: Ein negativer Index löst nicht immer einen Fehler aus.',
  findingOutsideShape:
    'Das Programm geht zu {cell}, außerhalb des Labyrinths. Prüfe vor jedem Zug, ob dort eine Zelle ist.',
  findingNoCell: 'Das Programm geht zur Zelle Nummer {number}, die es in diesem Labyrinth nicht gibt.',
  findingJump:
    'Das Programm springt von {from} zur nicht benachbarten Zelle {cell}. Ein Zug ändert die Zeile oder die Spalte um eins.',
  findingJumpPlain: 'Das Programm springt von {from} zur nicht benachbarten Zelle {cell}.',
  findingUnreached: 'Das Programm springt zur Zelle {cell}, die neben keiner Zelle liegt, in der es schon war.',
  findingWrongStart: 'Das Programm beginnt bei {cell}, aber der Start ist {start}.',
  findingLoop:
    'Das Programm betritt immer wieder dieselben Zellen: {loop}. Markiere jede Zelle als besucht und betritt keine besuchte Zelle.',
  findingStuck: 'Das Programm versucht {cell} immer wieder und kommt nie weiter.',
  findingMissedMove:
    'Von {from} geht das Programm nie nach {direction}, obwohl keine Wand den Zug zu {cell} versperrt.',
  findingDroppedResult:
    'Das Programm hat das Ziel erreicht, aber der Aufruf bei {cell} gibt dieses Ergebnis nicht zurück. Wenn ein rekursiver Aufruf Erfolg hat, gib sein Ergebnis zurück.',
  findingDeniedGoal: 'Das Programm hat das Ziel bei {cell} erreicht, meldet aber, dass es keinen Pfad gibt.',
  findingFalseSuccess: 'Das Programm meldet Erfolg, hat das Ziel aber nie erreicht.',
  findingPathStart: 'Der Pfad des Programms beginnt bei {cell}, aber der Start ist {start}.',
  findingPathEnd: 'Der Pfad des Programms endet bei {cell}, und das ist nicht das Ziel.',
  findingPathGap: 'Der Pfad des Programms ist unterbrochen: {cell} folgt auf {from}, liegt aber nicht daneben.',
  findingPathWall: 'Der Pfad des Programms ist unterbrochen: Eine Wand versperrt den Weg von {from} zu {cell}.',
  findingNotShortest: 'Der Pfad des Programms hat {found} Züge, aber es gibt einen Pfad mit nur {best}.',
  findingNotCheapest: 'Der Pfad des Programms kostet {found}, aber es gibt einen Pfad, der {best} kostet.',
  findingDiverges:
    'Hier weicht das Programm erstmals von {solver} ab: Es versucht {cell}, {solver} dagegen {expected}.',
  findingDivergesInOrder:
    'Bis hier folgt das Programm {solver} in der Reihenfolge {order}. Dann versucht es {cell}, {solver} dagegen {expected}.',
  findingError: 'Das Programm bricht mit einem Fehler ab: {message}',
  findingPlainError: 'Das Programm bricht mit einem Fehler ab.',
  findingTimeout:
    'Das Programm lief am Limit noch und wurde daher angehalten. Suche nach einer Schleife, die nie endet.',
  remarkOtherOrder: 'Das Programm folgt {solver} mit den Richtungen in der Reihenfolge {order}. Das ist kein Fehler.',
  remarkSideWalls:
    'Die Wände liegen anscheinend an den Seiten der Zellen. Solche Wände lassen sich hier nicht zeichnen, daher werden die Züge ohne sie gezeigt und nicht geprüft.',
  remarkTooLong:
    'Der Lauf ist zu lang zum Aufzeichnen, daher wird nur sein Anfang gezeigt. Das Programm besuchte noch neue Zellen, das ist also kein Fehler. Versuche ein kleineres Labyrinth.',
  adviceSymptom: 'Das Problem zeigt sich hier, aber der Fehler kann in einer anderen Zeile liegen.',
  adviceMoves: 'Sieh dir die Richtungen an und die Prüfungen, die einen Zug ablehnen.',
  adviceStart: 'Sieh dir an, wie der Start gefunden wird, und die Reihenfolge von Zeile und Spalte.',
  adviceResult: 'Sieh dir die Prüfung auf das Ziel an und jedes return.',
  advicePath: 'Sieh dir die Zeilen an, die eine Zelle zum Pfad hinzufügen oder daraus entfernen.',
  adviceOrder: 'Sieh dir an, wie die nächste Zelle gewählt und wann eine Zelle als besucht markiert wird.',
  adviceDropped: 'Der Aufruf in dieser Zeile hat Erfolg, aber sein Ergebnis wird nicht zurückgegeben.',
  adviceLeavesLoop: 'Diese Zeile kehrt innerhalb der Schleife zurück, daher läuft der Rest der Schleife nicht.',
  adviceRaised:
    'Diese Zeile hat den Fehler ausgelöst. Wenn sie richtig aussieht, prüfe, wo ihre Variablen gesetzt werden.',
} satisfies Translated<typeof english>;
