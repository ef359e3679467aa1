import type { shapeErrors as english } from '../en/shape-errors.js';
import type { Translated } from '../phrase.js';

export const shapeErrors = {
  diagonalsNeedSquares: 'Diagonale Züge brauchen quadratische Zellen auf einer Ebene: Lass diagonals weg.',
  floorsNeedRectangle:
    'Nur ein Rechteck aus quadratischen Zellen kann Ebenen haben: Setze levels auf 1 oder lass shape und mask weg.',
  circleWithMask: 'Ein Kreis hat seinen eigenen Umriss: Lass mask weg oder wähle eine andere Form.',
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
