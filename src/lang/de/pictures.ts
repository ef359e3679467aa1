import type { pictures as english } from '../en/pictures.js';
import type { Translated } from '../phrase.js';

export const pictures = {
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
