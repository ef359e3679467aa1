import type { findingStrings as english } from '../en/findings.js';
import type { Translated } from '../phrase.js';

export const findingStrings = {
  findingThroughWall:
    'El programa atraviesa la pared entre {from} y {cell}. Comprueba si hay pared antes de cada movimiento.',
  findingIntoWall:
    'El programa entra en {cell}, que es una pared. Comprueba si hay pared antes de seguir desde una celda.',
  findingOutside:
    'El programa va a {cell}, que está fuera de la cuadrícula. Comprueba los cuatro bordes: un índice negativo puede no dar error.',
  findingOutsideShape:
    'El programa va a {cell}, que está fuera del laberinto. Comprueba que un lugar es una celda antes de ir allí.',
  findingNoCell: 'El programa va a la celda número {number}, que no existe en este laberinto.',
  findingJump:
    'El programa salta de {from} a {cell}, que no es su vecina. Un movimiento cambia en uno la fila o la columna.',
  findingJumpPlain: 'El programa salta de {from} a {cell}, que no es su vecina.',
  findingUnreached: 'El programa salta a {cell}, que no es vecina de ninguna celda en la que haya estado.',
  findingWrongStart: 'El programa empieza en {cell}, pero el inicio es {start}.',
  findingLoop:
    'El programa entra una y otra vez en las mismas celdas: {loop}. Marca cada celda como visitada, y no entres en una celda visitada.',
  findingStuck: 'El programa prueba {cell} una y otra vez, y nunca avanza.',
  findingMissedMove:
    'Desde {from}, el programa nunca va en dirección {direction}, aunque ninguna pared impide ir a {cell}.',
  findingDroppedResult:
    'El programa llegó a la meta, pero la llamada en {cell} no devuelve ese resultado. Cuando una llamada recursiva tenga éxito, devuelve su resultado.',
  findingDeniedGoal: 'El programa llegó a la meta en {cell}, pero informa que no hay camino.',
  findingFalseSuccess: 'El programa informa que tuvo éxito, pero nunca llegó a la meta.',
  findingPathStart: 'El camino del programa empieza en {cell}, pero el inicio es {start}.',
  findingPathEnd: 'El camino del programa termina en {cell}, que no es la meta.',
  findingPathGap: 'El camino del programa está roto: {cell} va después de {from}, pero no es su vecina.',
  findingPathWall: 'El camino del programa está roto: una pared bloquea la vía de {from} a {cell}.',
  findingNotShortest: 'El camino del programa tiene {found} movimientos, pero hay un camino de solo {best}.',
  findingNotCheapest: 'El camino del programa cuesta {found}, pero hay un camino que cuesta {best}.',
  findingDiverges:
    'Aquí el programa difiere por primera vez de {solver}: prueba {cell}, mientras que {solver} prueba {expected}.',
  findingDivergesInOrder:
    'El programa coincide con {solver} en el orden {order} hasta aquí. Luego prueba {cell}, mientras que {solver} prueba {expected}.',
  findingError: 'El programa se detiene con un error: {message}',
  findingPlainError: 'El programa se detiene con un error.',
  findingTimeout:
    'El programa seguía ejecutándose al llegar al límite, así que fue detenido. Busca un bucle que nunca termine.',
  remarkOtherOrder: 'El programa coincide con {solver} con las direcciones en el orden {order}. Eso no es un error.',
  remarkSideWalls:
    'Sus paredes parecen estar en los lados de las celdas. Aquí no se pueden dibujar, así que sus movimientos se muestran sin ellas y no se comprueban.',
  remarkTooLong:
    'La ejecución es demasiado larga para grabarla, así que solo se muestra el principio. El programa aún visitaba celdas nuevas, así que no es un error. Prueba un laberinto más pequeño.',
  adviceSymptom: 'El problema aparece aquí, pero el error puede estar en otra línea.',
  adviceMoves: 'Revisa las direcciones y las comprobaciones que rechazan un movimiento.',
  adviceStart: 'Revisa cómo se encuentra el inicio, y el orden de fila y columna.',
  adviceResult: 'Revisa la comprobación de la meta y cada return.',
  advicePath: 'Revisa las líneas que añaden una celda al camino o la quitan.',
  adviceOrder: 'Revisa cómo se elige la siguiente celda y cuándo se marca una celda como visitada.',
  adviceDropped: 'La llamada de esta línea tiene éxito, pero su resultado no se devuelve.',
  adviceLeavesLoop: 'Esta línea retorna dentro del bucle, así que el resto del bucle no se ejecuta.',
  adviceRaised: 'Esta línea produjo el error. Si parece correcta, revisa dónde se asignan sus variables.',
} satisfies Translated<typeof english>;
