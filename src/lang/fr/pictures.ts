import type { pictures as english } from '../en/pictures.js';
import type { Translated } from '../phrase.js';

export const pictures = {
  badPixelData: 'readPicture accepte une largeur, une hauteur, et des données à quatre nombres par pixel.',
  tooManyPixels: 'Cette image mesure {width} × {height}, mais au plus {limit} pixels sont lus. Réduisez-la.',
  pictureNotRead: 'Cette image n’a pas été lue comme un labyrinthe : {reason}',
  pictureHasNoContrast:
    'elle n’a pas de zones sombres et claires pour distinguer les murs du sol. Utilisez-en une en noir et blanc.',
  pictureIsShaded:
    'elle est surtout faite de nuances ou de couleurs, comme une photo. Utilisez un dessin en noir et blanc.',
  pictureHasNoOuterWall:
    'elle n’a pas de mur extérieur droit et rectangulaire. Un labyrinthe rond, hexagonal, incliné, rogné ou encadré ne peut pas être lu.',
  pictureHasNoGrid:
    'ses murs ne suivent pas une même grille de cases carrées. Utilisez une image nette et droite d’un seul labyrinthe.',
  pictureHasOtherColors:
    'elle contient de la couleur en plus d’un départ vert et d’arrivées orange ou rouges, comme un chemin ou des pièges. Utilisez le labyrinthe non résolu.',
  pictureIsUnclear:
    'quelque chose n’est ni mur ni sol, comme un chemin, une lettre ou un flou. Utilisez un labyrinthe net et non résolu.',
  pictureIsUnclearAt:
    'à {x} pixels de son bord gauche et {y} de son bord supérieur, quelque chose n’est ni mur ni sol, comme un chemin, une lettre ou un flou. Utilisez un labyrinthe net et non résolu.',
} satisfies Translated<typeof english>;
