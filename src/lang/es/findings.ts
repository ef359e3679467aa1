import type { findingStrings as english } from '../en/findings.js';
import type { Translated } from '../phrase.js';

export const findingStrings = {
  findingThroughWall: 'Atraviesa la pared entre {from} y {cell}. Comprueba si hay pared antes de cada movimiento.',
  findingIntoWall: 'Entra en {cell}, que es una pared. Comprueba si hay pared antes de seguir desde una celda.',
  findingOutside:
    'Va a {cell}, que está fuera de la cuadrícula. Comprueba los cuatro bordes: un índice negativo puede no dar error.',
  findingOutsideShape:
    'Va a {cell}, que está fuera del laberinto. Comprueba que un lugar es una celda antes de ir allí.',
  findingNoCell: 'Va a la celda número {number}, que no existe en este laberinto.',
  findingJump: 'Salta de {from} a {cell}, que no es su vecina. Un movimiento cambia en uno la fila o la columna.',
  findingJumpPlain: 'Salta de {from} a {cell}, que no es su vecina.',
  findingUnreached: 'Salta a {cell}, que no es vecina de ninguna celda en la que haya estado.',
  findingWrongStart: 'Empieza en {cell}, pero el inicio es {start}.',
  findingLoop:
    'Entra una y otra vez en las mismas celdas: {loop}. Marca cada celda como visitada, y comprueba esa marca antes de entrar en una celda.',
  findingStuck: 'Prueba {cell} una y otra vez, y nunca avanza.',
  findingMissedMove: 'Desde {from} nunca va en dirección {direction}, aunque la vía a {cell} está abierta.',
  findingDroppedResult:
    'Llegó a la meta, pero la llamada en {cell} no lo transmite. Cuando una llamada recursiva tenga éxito, devuelve su resultado.',
  findingDeniedGoal: 'Llegó a la meta en {cell}, pero informa que no hay camino.',
  findingFalseSuccess: 'Informa que tuvo éxito, pero nunca llegó a la meta.',
  findingPathStart: 'Su camino empieza en {cell}, pero el inicio es {start}.',
  findingPathEnd: 'Su camino termina en {cell}, que no es la meta.',
  findingPathGap: 'Su camino está roto: {cell} va después de {from}, pero no es su vecina.',
  findingPathWall: 'Su camino está roto: una pared bloquea la vía de {from} a {cell}.',
  findingNotShortest: 'Su camino tiene {found} movimientos, pero hay un camino de {best}.',
  findingNotCheapest: 'Su camino cuesta {found}, pero hay un camino que cuesta {best}.',
  findingDiverges: 'Aquí difiere por primera vez de {solver}: prueba {cell}, mientras que {solver} prueba {expected}.',
  findingDivergesInOrder:
    'Coincide con {solver} en el orden {order} hasta aquí. Luego prueba {cell}, mientras que {solver} prueba {expected}.',
  findingError: 'Se detiene con un error: {message}',
  findingPlainError: 'Se detiene con un error.',
  findingTimeout: 'Seguía ejecutándose al llegar al límite, así que fue detenido. Busca un bucle que nunca termine.',
  remarkOtherOrder: 'Coincide con {solver} con las direcciones en el orden {order}. Eso no es un defecto.',
  remarkSideWalls:
    'Sus paredes parecen estar en los lados de las celdas. Aquí no se pueden dibujar, así que sus movimientos se muestran sin ellas y no se comprueban.',
  remarkTooLong:
    'La ejecución es demasiado larga para grabarla, así que solo se muestra el principio. Aún llegaba a celdas nuevas, así que no es un defecto. Prueba un laberinto más pequeño.',
  adviceSymptom: 'Esto es solo el síntoma. El error puede estar en otra línea.',
  adviceMoves: 'Revisa las direcciones y las comprobaciones que rechazan un movimiento.',
  adviceStart: 'Revisa cómo se encuentra el inicio, y el orden de fila y columna.',
  adviceResult: 'Revisa la comprobación de la meta y cada return.',
  advicePath: 'Revisa las líneas que añaden una celda al camino o la quitan.',
  adviceOrder: 'Revisa cómo se elige la siguiente celda y cuándo se marca una celda como visitada.',
  adviceDropped: 'El resultado con éxito llega a esta línea y no se devuelve.',
  adviceLeavesLoop: 'Esta línea retorna dentro del bucle, así que el bucle no prueba nada más.',
  adviceRaised: 'Esta línea produjo el error. Si parece correcta, revisa dónde se asignan sus variables.',
} satisfies Translated<typeof english>;
