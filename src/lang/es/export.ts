import type { exportStrings as english } from '../en/export.js';
import type { Translated } from '../phrase.js';

export const exportStrings = {
  export: 'Exportar',
  print: 'Imprimir',
  worksheet: 'Hoja de ejercicios',
  sheetCount: 'Laberintos de la hoja',
  classList: 'Lista de clase',
  classListNames: 'Nombres, uno por línea',
  classListFile: 'O un archivo CSV',
  classListDoubt:
    'Nombres leídos: {count}. Esta lista se puede leer de varias formas. Comprueba que sean los nombres que escriben los estudiantes, con el nombre de pila primero.',
  classListHeader: 'Fila de encabezados',
  classListFirst: 'Nombre completo o de pila',
  classListLast: 'Apellidos',
  classListNone: 'Ninguna',
  classListConfirm: 'Estos nombres son correctos',
  classListHelp: 'Escribe hasta {most} nombres, y «Hoja de ejercicios» imprime el laberinto propio de cada estudiante.',
  classListRead:
    'Nombres leídos: {count}, empezando por {first}. «Hoja de ejercicios» imprime el laberinto propio de cada estudiante.',
  classListSame:
    'Nombres leídos: {count}, empezando por {first}. Este laberinto viene dado, así que es el mismo para todos.',
  sheetStudent: '{name} · {title}',
  answers: 'Respuestas',
  answersPath: 'el camino',
  answersTrace: 'visitas y registro',
  answersNone: 'ninguna',
  sheetTitle: 'Laberinto {seed} · {size}',
  sheetUnnumbered: 'Laberinto · {size}',
  sheetNumbered: '{number}. {title}',
  sheetAnswer: 'Respuesta {number}. {title}',
  sheetTask: 'Numera las celdas a medida que se prueban: {solver}, en el orden {order}.',
  sheetRowCol: 'Cada celda se nombra (fila, columna), contando desde {first} arriba a la izquierda.',
  sheetXY: 'Cada celda se nombra (x, y), contando desde {first} arriba a la izquierda.',
  sheetXYUp: 'Cada celda se nombra (x, y), contando desde {first} abajo a la izquierda.',
  sheetLane: '{title} · {solver}',
  sheetContinued: '{title} (continuación)',
  sheetTraps: 'Entrar en una celda rayada, una trampa, cuesta {cost}. Cualquier otro paso cuesta 1.',
  sheetCosts: 'Entrar en una celda cuesta el número que contiene.',
  sheetDiagonalsSafe: 'Un paso puede ser diagonal si ninguna pared toca la esquina que cruza. Cuesta √2 veces más.',
  sheetDiagonalsAny: 'Un paso puede ser diagonal, incluso rozando la esquina de una pared. Cuesta √2 veces más.',
  sheetJumpKey: 'Una flecha es un salto, un anillo es una celda que sigue en la cola y la banda es el camino.',
  sheetCheapest: 'El camino más barato cuesta {cost}.',
  shareLink: 'Compartir enlace',
  copyEmbed: 'Copiar código para insertar',
  copyIframe: 'Copiar código de iframe',
  download: 'Descargar',
  saveSvg: 'SVG',
  savePng: 'PNG',
  saveText: 'Texto',
  saveJson: 'JSON',
  saveScorm: 'Paquete SCORM',
  slides: 'Diapositivas y material impreso',
  firstStep: 'Desde el paso',
  lastStep: 'Hasta el paso',
  pagesFor: 'Una página por',
  pagesEachStep: 'cada paso',
  pagesEachStop: 'cada parada',
  saveGif: 'GIF animado',
  printSteps: 'Imprimir los pasos',
  slidesHelp:
    'Se pueden exportar los pasos 0 a {last}. Un GIF admite hasta {frames} de ellos, y una impresión, hasta {pages}.',
  slidesBadRange: 'Escribe dos números enteros de 0 a {last}, primero el menor.',
  slidesNoStops:
    'No hay ninguna parada entre el paso {first} y el paso {last}. Amplía el intervalo, o imprime una página por cada paso.',
  gifTooLong:
    'Un GIF admite como máximo {most} fotogramas, y estos pasos necesitan {count}. Reduce el intervalo, por ejemplo a los pasos {first} a {last}.',
  gifTooLarge:
    'Este laberinto tiene demasiadas celdas para verse en un GIF. Elige un laberinto más pequeño, o descarga un PNG.',
  pagesTooMany:
    'Se imprimen como máximo {most} páginas a la vez, y estos pasos necesitan {count}. Reduce el intervalo, por ejemplo a los pasos {first} a {last}.',
  slideStep: 'Paso {step}',
  slideTitle: '{title} · paso {step}',
  slideRowsLeftOut: '… {count} más …',
  lmsMissing:
    'No hay ningún curso conectado, así que tu puntuación no se registrará. Al terminar, copia el código de resultado y entrégalo.',
  lmsFailed: 'El curso no registró tu trabajo. Al terminar, copia el código de resultado y entrégalo.',
  lmsSaved: 'El curso ha registrado tu puntuación.',
  lmsReview: 'Estás revisando tu trabajo. Para obtener una nueva puntuación, empieza un nuevo intento en el curso.',
  lmsPractice: 'Esto es una práctica. El curso no registrará tu trabajo ni tu puntuación.',
  lmsTooLong:
    'Este intento es demasiado largo para que el curso lo guarde. Termínalo en este navegador y se enviará tu puntuación.',
  exportLane: 'Las imágenes y la impresión muestran el carril que sigues: {solver}.',
  cancelExport: 'Cancelar',
  linkHomework:
    'Este enlace abre la tarea tal como la plantea la página, sin tu nombre, tus respuestas ni tus cambios.',
  linkLocal:
    'Este enlace apunta a tu propio equipo, así que no le funcionará a nadie más. Pon la página en tu sitio y compártela desde allí.',
  embedLocal:
    'Este código apunta a tu propio equipo, así que no le funcionará a nadie más. Pon los archivos en tu sitio y cambia la dirección.',
  embedPlaceholder:
    'Esta página no tiene una copia aparte de maze-animator a la que apuntar. Pon sus archivos en tu sitio y reemplaza your-site.example.',
  printBlocked:
    'La impresión no empezó: puede que el marco que contiene este laberinto la prohíba. Abre el laberinto en su propia pestaña.',
  downloadBlocked:
    'Si no llegó ningún archivo, el marco que contiene este laberinto prohíbe las descargas. Abre el laberinto en su propia pestaña.',
  copyAddress: 'Copiar su dirección',
  copyFile: 'Copiar el texto del archivo',
  saveByHand: 'O copia esta imagen, con un clic derecho o una pulsación larga:',
} satisfies Translated<typeof english>;
