import type { pictures as english } from '../en/pictures.js';
import type { Translated } from '../phrase.js';

export const pictures = {
  badPixelData: 'readPicture admite un ancho, un alto y datos con cuatro números por píxel.',
  tooManyPixels: 'Esta imagen mide {width} × {height}, pero se leen como máximo {limit} píxeles. Redúcela.',
  pictureNotRead: 'Esta imagen no se leyó como laberinto: {reason}',
  pictureHasNoContrast:
    'no tiene zonas oscuras y claras que distingan las paredes del suelo. Usa una en blanco y negro.',
  pictureIsShaded: 'tiene sobre todo tonos o colores, como una foto. Usa un dibujo en blanco y negro.',
  pictureHasNoOuterWall:
    'no tiene una pared exterior derecha y rectangular. No se puede leer un laberinto redondo, hexagonal, inclinado, recortado o enmarcado.',
  pictureHasNoGrid:
    'sus paredes no siguen una única cuadrícula de celdas cuadradas. Usa una imagen nítida y derecha de un solo laberinto.',
  pictureHasOtherColors:
    'tiene color aparte de un inicio verde y metas naranjas o rojas, como un camino o trampas. Usa el laberinto sin resolver.',
  pictureIsUnclear:
    'hay algo que no es pared ni suelo, como un camino, una letra o una mancha. Usa un laberinto nítido y sin resolver.',
  pictureIsUnclearAt:
    'a {x} píxeles de su borde izquierdo y {y} del superior, hay algo que no es pared ni suelo, como un camino, una letra o una mancha. Usa un laberinto nítido y sin resolver.',
} satisfies Translated<typeof english>;
