import type { algorithmStrings as english } from '../en/algorithms.js';
import type { Translated } from '../phrase.js';
import { counted, moveCount, plural, where } from './grammar.js';

export const algorithmStrings = {
  logClear: 'QUITA todas las paredes interiores',
  tellClear: 'Parte de una cuadrícula abierta, sin paredes interiores.',
  logSkip: 'CONSERVA {place}',
  tellSkip: 'Conserva la pared entre {from} y {cell}.',
  logFrontier: 'FRONTERA {cell}',
  tellFrontier: 'Añade {cell} a la frontera.',
  logRetire: 'RETIRA {cell}',
  tellRetire: 'Quita {cell} de la frontera.',
  logScan: 'MIRA {cell}',
  tellScan: 'Mira {cell}.',
  logWalk: 'CAMINA {cell}',
  tellWalk: 'Camina a {cell}.',
  logErase: 'BORRA {cell}',
  tellErase: 'Borra {cell} del recorrido.',
  tellWalkStart: 'Empieza un recorrido en {cell}.',
  sayClearReady: 'La cuadrícula empieza con todas sus paredes. El primer paso quita las interiores.',
  sayCarveBackPlain: 'Retorna de {cell} a {caller}.',
  logLoop: 'CICLO {place}',
  tellLoop: 'Abre la pared entre {from} y {cell}, lo que forma un ciclo.',
  idleTraps:
    'Este laberinto tiene un solo camino, así que las trampas no pueden cambiarlo. Añade ciclos para que la búsqueda pueda elegir.',

  logPrune: ({ cell, cost }) => (cost ? `PODA ${cell} mejor ${cost}` : `PODA ${cell}`),
  tellPrune:
    'Ya se llegó a {cell} con profundidad {cost}. La profundidad {depth} no es mejor, así que poda este camino.',
  logEnqueue: 'AÑADE {cell}',
  tellEnqueue: '{cell} es nueva, así que márcala y añádela al final de la cola. Su distancia es {cost}.',
  logFill: 'RELLENA {cell}',
  tellFill: '{cell} es un callejón sin salida, así que rellénala.',
  logCircle: 'CÍRCULO {cell}',
  tellCircle: 'La búsqueda está otra vez en {cell} y mira en la misma dirección, así que sus movimientos se repetirán.',
  logPath: ({ moves }) => `CAMINO de ${moveCount(moves)}`,
  tellPath: ({ moves }) => `La búsqueda ha encontrado un camino de ${moveCount(moves)}.`,
  tellTakeFront: '{cell} está al frente de la cola, así que se saca y se prueba ahora.',
  tellTakeLeast: '{cell} tiene el menor valor de prioridad de la cola, {rank}, así que se prueba ahora.',
  tellRank: 'Añade {cell} a la cola con prioridad {rank}.',
  tellRankParts:
    'Añade {cell} a la cola con prioridad {rank}: costo {cost} hasta aquí, y al menos {estimate} más hasta la meta.',
  tellRankBetter: 'Este camino a {cell} es más barato, así que su prioridad en la cola cambia a {rank}.',
  tellRankReopened:
    '{cell} ya se probó, pero este camino es más barato. Añádela otra vez a la cola con prioridad {rank}.',
  tellRankAgain: '{cell} ya está en la cola, pero sin marcar. Añádela otra vez con prioridad {rank}.',
  tellRankWeighted:
    'Añade {cell} a la cola con prioridad {rank}: un costo de {cost}, más {weight} por una estimación de {estimate}.',
  tellRankScaled: 'Añade {cell} a la cola con prioridad {rank}: {weight} por una estimación de {estimate}.',
  about: 'aprox. {number}',
  tellTieOldest: '{sentence} Gana el empate porque se añadió primero.',
  tellTieNewest: '{sentence} Gana el empate porque se añadió la última.',
  tellEnqueueUnmarked: '{cell} no está marcada, así que añádela al final de la cola. Su distancia es {cost}.',
  tellEnqueueAgain: '{cell} ya está en la cola, pero sin marcar. Añádela otra vez con distancia {cost}.',
  tellPush: '{cell} es nueva, así que márcala y apílala.',
  tellPushUnmarked: '{cell} no está marcada, así que apílala.',
  tellPushAgain: '{cell} ya está en la pila, pero sin marcar, así que apílala de nuevo.',
  tellTakeTop: '{cell} está en la cima de la pila, así que desapílala.',
  tellMarkNow: '{sentence} Márcala ahora.',
  tellGoalOnPush: '{sentence} Esta celda es la meta. Esta búsqueda comprueba cada celda al añadirla.',
  logStale: 'OMITE {cell}',
  tellStale: '{cell} se saca de la cola. Ya se probó, así que omítela.',
  tellStaleOnStack: '{cell} se desapila, pero ya se probó, así que omítela.',
  sayRefusedOutside:
    'Llamada en dirección {direction}: {cell} está fuera de la cuadrícula, así que la llamada devuelve false de inmediato.',
  sayRefusedWall:
    'Llamada en dirección {direction}: una pared impide llegar a {cell}, así que la llamada devuelve false de inmediato.',
  sayRefusedVisited:
    'Llamada en dirección {direction}: {cell} está visitada, así que la llamada devuelve false de inmediato.',
  sayPop: 'A {cell} no le quedan direcciones por probar, así que desapila su marco.',
  sayStackIsPath: 'Las celdas que quedan en la pila forman el camino. {cell} es una de ellas.',
  sayTryAgain:
    'Este camino a {cell} es más corto que el anterior, así que visita la celda otra vez, con profundidad {depth}.',
  sayExhausted: 'A {cell} no le quedan direcciones por probar, así que retorna a {caller} y busca un camino más corto.',
  sayExhaustedUnfound: 'A {cell} no le quedan direcciones por probar, así que retorna a {caller}.',
  sayExhaustedAll: 'Al inicio, {cell}, no le quedan direcciones por probar, así que la búsqueda termina.',
  sayGoalKept: ({ cell, moves, caller }) =>
    `${cell} es la meta. Este camino de ${moveCount(moves)} es el más corto hasta ahora, así que guárdalo y retorna a ${caller}.`,
  sayGoalNotKept: ({ cell, moves, best, caller }) =>
    `${cell} es una meta. Este camino tiene ${moveCount(moves)}, pero el guardado tiene ${best}. Retorna a ${caller}.`,
  sayReadyAtGoal: 'La búsqueda empezará en T, {cell}, y avanzará hacia S.',
  sayReadyAtGoals: 'La búsqueda empezará en cada T y avanzará hacia S.',
  sayReadyAtEnds: 'La búsqueda empezará en ambos extremos: en S, {cell}, y en T.',
  sayReadyToFill: 'El relleno empezará en {cell}.',
  sayReadyPlain: 'El solucionador está listo para dar su primer paso.',
  tellRhs:
    'Añade {cell} a la cola con prioridad {rank}. Su rhs (mejor costo conocido a T) es {cost}, y S está al menos a {estimate}.',
  tellRhsBetter: 'Este camino de {cell} a T es más barato, así que su rhs pasa a {cost} y su prioridad a {rank}.',
  tellSettle: '{sentence} Su g toma el valor de su rhs, {cost}.',
  sayStartAt: 'Empieza en {cell}.',
  sayReturnFalse: '{cell} devuelve false a {caller}.',
  sayReturnTrue: '{cell} devuelve true a {caller}.',
  sayRefusedPlain: 'Llamada en dirección {direction}: la llamada para {cell} devuelve false de inmediato.',
  tellPrunePlain: 'Poda este camino a {cell}.',
  tellEnqueuePlain: 'Añade {cell} a la cola.',
  tellRankPlain: 'Añade {cell} a la cola con prioridad {rank}: un costo de {cost} y una estimación de {estimate}.',
  tellTakePlain: 'Saca {cell} de la cola.',
  tellPushPlain: 'Apila {cell}.',
  tellTakeOffStack: 'Saca {cell} de la pila.',
  tellSkipPlain: 'Omite {cell}.',
  tellFillPlain: 'Rellena {cell}.',
  tellCirclePlain: 'En {cell}, el solucionador indica que repite los mismos movimientos.',
  tellPathPlain: ({ moves }) => `El solucionador da un camino de ${moveCount(moves)}.`,
  logPopped: ({ count }) => `${counted(count, { one: 'celda añadida', other: 'celdas añadidas' })} al camino`,
  logRefusedOutside: 'RECHAZA {cell} fuera',
  logRefusedPlain: 'RECHAZA {cell}',
  logRefusedWall: 'RECHAZA {cell} pared',
  logRefusedVisited: 'RECHAZA {cell} visitada',
  logAtCost: '{action} — costo {cost}, cola {size}',
  logAtNamedCost: '{action} — {costName} {cost}, cola {size}',
  logAtDistance: '{action} — distancia {cost}, cola {size}',
  logOnStack: '{action} — longitud {cost}, pila {size}',
  logCheapest: ({ moves, cost }) => `Camino más barato: ${moveCount(moves)}, costo ${cost}`,
  sayGoalWithoutPath: 'La búsqueda llegó a T, pero terminó sin un camino.',
  logGaveUp: '── SE RINDIÓ ──',
  logSearchSummary: ({ tried, moves, cost }) =>
    `${counted(tried, { one: 'celda probada', other: 'celdas probadas' })}, camino de ${moveCount(moves)}, costo ${cost}`,
  sayCheapest: ({ moves, cost }) =>
    `Las celdas tienen costos distintos, así que este es el camino más barato: ${moveCount(moves)}, con un costo de ${cost}.`,
  sayCheapestDiagonal: ({ moves, cost }) =>
    `Un movimiento diagonal cuesta más que uno recto. El camino más barato tiene ${moveCount(moves)} y cuesta ${cost}.`,
  legendCurrent: 'Celda actual',
  legendSets: 'Un color por conjunto',
  legendRandomWalk: 'Paseo aleatorio',
  legendNewWall: 'Pared nueva',
  legendKeptWall: 'Pared que se queda',
  legendSkipped: 'Movimiento omitido',
  legendLookedAt: 'Recién mirada',
  legendChanged: 'Recién cambiada',
  legendJump: 'Salto',
  logJump: 'SALTA {from} → {cell}',
  tellJumpForced:
    'Salta al {direction} de {from} a {cell}, donde un camino de costo mínimo puede girar al {turns}. Añádela con prioridad {rank}.',
  tellJumpBranch:
    'Salta al {direction} de {from} a {cell}, donde un salto recto hallaría un punto de salto. Añádela con prioridad {rank}.',
  tellJumpGoal: 'Salta al {direction} de {from} a {cell}, la meta. Añádela con prioridad {rank}.',

  sayDearer: ({ moves, cost, least }) =>
    `Resuelto en ${moveCount(moves)} con un costo de ${cost}, pero el camino más barato cuesta ${least}.`,
  sayTooHigh: '{sentence} En {cell}, h = {estimate} es demasiado alta: el costo real hasta la meta es {remaining}.',
  sayWeightedTooHigh:
    '{sentence} En {cell}, {weight} × h = {weighted} es demasiado: el costo real hasta la meta es {remaining}.',
  sayIgnoresCost: '{sentence} La búsqueda se guía solo por h e ignora el costo acumulado.',

  logRound: ({ limit }) => `RONDA — límite ${moveCount(limit)}`,
  logRoundOfTotal: 'RONDA — límite f {limit}',
  logCutoff: 'CORTE {cell}',
  logWithTotal: '{action} f {total}',
  logUnmark: 'ATRÁS {cell} desmarca',
  logFound: ({ number, moves }) => `ENCONTRADO camino ${number}, de ${moveCount(moves)}`,
  logShortestFound: ({ moves, count, paths }) =>
    `CAMINO de ${moveCount(moves)}, el más corto de ${count} ${plural(paths, { one: 'encontrado', other: 'encontrados' })}`,
  logStop: 'ALTO en el límite de pasos',

  sayEnterFirst: 'Empieza en {cell} y márcala.',
  sayEnter: 'Ve en dirección {direction} a {cell}, que está sin marcar, y márcala.',
  sayEnterAgain: 'Ve otra vez en dirección {direction} a {cell}: se le quitó la marca, así que márcala de nuevo.',
  sayWithinLimit: '{sentence} Su f, {total}, no supera el límite de {limit}.',
  sayUnmarkDeadEnd: '{cell} es un callejón sin salida, así que desmárcala y devuelve false a {caller}.',
  sayUnmarkHemmedIn:
    '{cell} no tiene ninguna vecina sin marcar a la que ir, así que desmárcala y devuelve false a {caller}.',
  sayUnmarkFailed: 'Todas las direcciones desde {cell} han fallado, así que desmárcala y devuelve false a {caller}.',
  sayUnmarkAtLimit:
    'Ninguna dirección desde {cell} llegó a T dentro del límite, así que desmárcala y devuelve false a {caller}.',
  sayUnmarkDone: 'A {cell} no le quedan direcciones por probar, así que desmárcala y retorna a {caller}.',
  sayUnmarkGoal: 'Desmarca {cell}, para que otro camino pueda terminar aquí, y retorna a {caller}.',
  sayUnmarkLast: 'Al inicio, {cell}, no le quedan direcciones por probar, así que quita su marca.',
  sayRoundOver: 'La ronda {round} ha terminado: no llegó a T, y ya no queda ninguna celda marcada.',

  tellRound: ({ round, limit }) => `Ronda ${round}: busca desde S y avanza como máximo ${moveCount(limit)}.`,
  tellFirstRoundOfTotal: 'Ronda 1: el límite de f es {limit}, que es la f de S.',
  tellRoundOfTotal: 'Ronda {round}: el límite de f sube a {limit}, la menor f que superó el límite anterior.',
  tellCutoff: ({ cost, cell, limit }) =>
    `Este camino tiene ${moveCount(cost)} hasta ${cell}, pero el límite es ${limit}, así que la llamada devuelve false de inmediato.`,
  tellCutoffOfTotal:
    'En {cell}, f es {total}, pero el límite es {limit}, así que la llamada devuelve false de inmediato.',
  tellFound: ({ number, moves }) => `El camino ${number}, en dorado, tiene ${moveCount(moves)}. Cuéntalo y sigue.`,
  tellStop: 'La búsqueda ha llegado al límite de pasos.',

  sayPathsCounted: ({ count, moves }) =>
    `Resuelto: hay ${count} caminos de S a T. Ninguno es más corto que el dorado, que tiene ${moveCount(moves)}.`,
  sayOnlyPath: ({ moves }) => `Resuelto: hay un solo camino de S a T, y tiene ${moveCount(moves)}.`,
  sayStepLimit:
    'El límite de pasos detiene la búsqueda tras {steps} pasos. Aun así, podría existir un camino. Prueba con un laberinto más pequeño o con menos ciclos.',
  sayStepLimitCounting: ({ steps, count, paths }) =>
    `El límite de pasos detiene la búsqueda tras ${steps} pasos, con ${count} ${plural(paths, { one: 'camino encontrado', other: 'caminos encontrados' })}. Puede haber más.`,

  paths: 'Caminos',
  previousPath: 'Camino anterior',
  nextPath: 'Camino siguiente',
  pathOf: 'Camino {number} de {count}',
  pathOfSome: 'Camino {number} de {count}+',
  pathsSoFar: 'Encontrados: {number}',

  idleDiagonals:
    'En este laberinto no cabe ningún movimiento en diagonal. Añade ciclos o quita paredes para abrir espacio.',

  logRoute: 'RUTA — costo {cost}, examinadas: {examined}',
  tellRoute: ({ cost, examined }) =>
    `La nueva ruta desde aquí cuesta ${cost}. La búsqueda examinó ${counted(examined, { one: 'celda', other: 'celdas' })} para encontrarla.`,
  logNoRoute: 'SIN RUTA — examinadas: {examined}',
  logRouteFailed: 'RUTA — {failure}, examinadas: {examined}',
  tellNoRoute: 'La búsqueda no encontró ninguna ruta desde aquí.',
  logOpen: 'ABRE {place}',
  tellOpen: (slots) => `La pared ${where(slots)} desaparece.`,
  logUntrap: 'SIN TRAMPA {cell}',
  tellUntrap: 'La trampa de {cell} desaparece.',
  sayWalkReady: 'El recorrido empezará en S, {cell}.',
  sayArrived: ({ moves, cost }) => `El recorrido llegó a la meta en ${moveCount(moves)}, con un costo de ${cost}.`,
  sayWalkOverflow:
    'Desbordamiento de pila: la búsqueda supera el límite de profundidad. Aun así, podría existir un camino.',
  logWalkSummary: ({ moves, cost }) => `Recorrido de ${moveCount(moves)}, costo ${cost}`,
  legendAbandoned: 'Ruta anterior',
} satisfies Translated<typeof english>;
