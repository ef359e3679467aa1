import type { findingStrings as english } from '../en/findings.js';
import type { Translated } from '../phrase.js';

export const findingStrings = {
  findingThroughWall: 'Es geht durch die Wand zwischen {from} und {cell}. Prüfe vor jedem Zug auf eine Wand.',
  findingIntoWall: 'Es geht in {cell}, eine Wand. Prüfe auf eine Wand, bevor es von einer Zelle weitergeht.',
  findingOutside:
    'Es geht zu {cell}, außerhalb des Gitters. Prüfe alle vier Ränder: Ein negativer Index löst nicht immer einen Fehler aus.',
  findingOutsideShape: 'Es geht zu {cell}, außerhalb des Labyrinths. Prüfe vor jedem Zug, ob dort eine Zelle ist.',
  findingNoCell: 'Es geht zur Zelle Nummer {number}, die es in diesem Labyrinth nicht gibt.',
  findingJump:
    'Es springt von {from} zur nicht benachbarten Zelle {cell}. Ein Zug ändert die Zeile oder die Spalte um eins.',
  findingJumpPlain: 'Es springt von {from} zur nicht benachbarten Zelle {cell}.',
  findingUnreached: 'Es springt zur Zelle {cell}, die neben keiner Zelle liegt, in der es schon war.',
  findingWrongStart: 'Es beginnt bei {cell}, aber der Start ist {start}.',
  findingLoop:
    'Es betritt immer wieder dieselben Zellen: {loop}. Markiere jede Zelle als besucht und prüfe die Markierung vor dem Betreten.',
  findingStuck: 'Es versucht {cell} immer wieder und kommt nie weiter.',
  findingMissedMove: 'Von {from} geht es nie nach {direction}, obwohl der Weg zu {cell} offen ist.',
  findingDroppedResult:
    'Es hat das Ziel erreicht, aber der Aufruf bei {cell} gibt das nicht weiter. Wenn ein rekursiver Aufruf Erfolg hat, gib sein Ergebnis zurück.',
  findingDeniedGoal: 'Es hat das Ziel bei {cell} erreicht, meldet aber, dass es keinen Pfad gibt.',
  findingFalseSuccess: 'Es meldet Erfolg, hat das Ziel aber nie erreicht.',
  findingPathStart: 'Sein Pfad beginnt bei {cell}, aber der Start ist {start}.',
  findingPathEnd: 'Sein Pfad endet bei {cell}, und das ist nicht das Ziel.',
  findingPathGap: 'Sein Pfad ist unterbrochen: {cell} folgt auf {from}, liegt aber nicht daneben.',
  findingPathWall: 'Sein Pfad ist unterbrochen: Eine Wand versperrt den Weg von {from} zu {cell}.',
  findingNotShortest: 'Sein Pfad hat {found} Züge, aber es gibt einen Pfad mit {best}.',
  findingNotCheapest: 'Sein Pfad kostet {found}, aber es gibt einen Pfad, der {best} kostet.',
  findingDiverges: 'Hier weicht es erstmals von {solver} ab: Es versucht {cell}, {solver} dagegen {expected}.',
  findingDivergesInOrder:
    'Bis hier folgt es {solver} in der Reihenfolge {order}. Dann versucht es {cell}, {solver} dagegen {expected}.',
  findingError: 'Es bricht mit einem Fehler ab: {message}',
  findingPlainError: 'Es bricht mit einem Fehler ab.',
  findingTimeout: 'Es lief am Limit noch und wurde daher angehalten. Suche nach einer Schleife, die nie endet.',
  remarkOtherOrder: 'Es folgt {solver} mit den Richtungen in der Reihenfolge {order}. Das ist kein Fehler.',
  remarkSideWalls:
    'Die Wände liegen anscheinend an den Seiten der Zellen. Solche Wände lassen sich hier nicht zeichnen, daher werden die Züge ohne sie gezeigt und nicht geprüft.',
  remarkTooLong:
    'Der Lauf ist zu lang zum Aufzeichnen, daher wird nur sein Anfang gezeigt. Er erreichte noch neue Zellen, das ist also kein Fehler. Versuche ein kleineres Labyrinth.',
  adviceSymptom: 'Das ist nur das Symptom. Der Fehler kann in einer anderen Zeile liegen.',
  adviceMoves: 'Sieh dir die Richtungen an und die Prüfungen, die einen Zug ablehnen.',
  adviceStart: 'Sieh dir an, wie der Start gefunden wird, und die Reihenfolge von Zeile und Spalte.',
  adviceResult: 'Sieh dir die Prüfung auf das Ziel an und jedes return.',
  advicePath: 'Sieh dir die Zeilen an, die eine Zelle zum Pfad hinzufügen oder daraus entfernen.',
  adviceOrder: 'Sieh dir an, wie die nächste Zelle gewählt und wann eine Zelle als besucht markiert wird.',
  adviceDropped: 'Das erfolgreiche Ergebnis kommt in dieser Zeile an und wird nicht zurückgegeben.',
  adviceLeavesLoop: 'Diese Zeile kehrt innerhalb der Schleife zurück, daher versucht die Schleife nichts mehr.',
  adviceRaised:
    'Diese Zeile hat den Fehler ausgelöst. Wenn sie richtig aussieht, prüfe, wo ihre Variablen gesetzt werden.',
} satisfies Translated<typeof english>;
