import type { errors as english } from '../en/errors.js';
import type { Translated } from '../phrase.js';

export const errors = {
  srcServerError: 'No se pudo cargar src {address}: el servidor respondió {status}. Revisa la dirección.',
  srcUnreachable:
    'No se pudo cargar src {address}: está fuera del alcance de esta página. Sirve ambos desde un mismo sitio, o pon el laberinto en un <pre>.',
  featureNotLoaded:
    'No se pudo cargar la función {feature}. Recarga la página, o comprueba que se sirve toda la carpeta del script. ({error})',
  distFileNotLoaded:
    'No se pudo cargar {file} desde {address}. Mantén juntos los archivos de dist/, o indica su carpeta en <meta name="{meta}" content="…">.',
  readerMissing: 'El texto de un laberinto no se puede leer sin la función reader.',

  settingsConflict: '{name} no funciona junto con {other}. Quita uno de los dos.',
  functionInAttribute: 'Un enlace o un atributo no puede contener una función. Elige el valor de {name} por su nombre.',
  diagonalsNeedsValue: 'diagonals necesita un valor: safe o any.',
  shapeWithText: 'Un laberinto dado como texto conserva sus celdas: quita el texto, o bien shape y mask.',

  linkTooNew:
    'Este enlace necesita una versión más reciente de maze-animator. Pide a quien mantiene la página que la actualice.',
  linkCutShort: 'Este enlace está cortado. Cópialo completo: termina en "maze.end=1".',
  linkChangesHomework: 'Esta página plantea una tarea, que un enlace no puede cambiar.',
  linkHalfCharacter:
    'Este laberinto contiene un carácter Unicode incompleto, que un enlace no admite. Copia el código para insertar.',
  testUnavailable:
    'Un programa solo se puede probar mientras el elemento está en la página y muestra un laberinto, y no en una repetición.',
} satisfies Translated<typeof english>;
