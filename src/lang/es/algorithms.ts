import type { algorithmStrings as english } from '../en/algorithms.js';
import type { Translated } from '../phrase.js';
import { counted, moveCount, plural, where } from './grammar.js';

export const algorithmStrings = {
  logClear: 'QUITA todas las paredes interiores',
  tellClear: 'Parte de una cuadrícula abierta, sin paredes interiores.',
  logSkip: 'CONSERVA {place}',
  tellSkip: 'Conserva la pared entre {from} y {cell}.',
  logFrontier: 'FRONTERA {cell}',
  tellFrontier: '{cell} entra en la frontera.',
  logRetire: 'RETIRA {cell}',
  tellRetire: '{cell} sale de la frontera.',
  logScan: 'MIRA {cell}',
  tellScan: 'Mira {cell}.',
  logWalk: 'CAMINA {cell}',
  tellWalk: 'Camina a {cell}.',
  logErase: 'BORRA {cell}',
  tellErase: 'Borra {cell} del recorrido.',
  tellWalkStart: 'Empieza un recorrido en {cell}.',
  sayClearReady: 'Todas las paredes están en pie. Primero se quitan las interiores.',
  sayCarveBackPlain: 'Retorna de {cell} a {caller}.',
  logLoop: 'CICLO {place}',
  tellLoop: 'Abre la pared entre {from} y {cell}, lo que forma un ciclo.',
  idleTraps:
    'Este laberinto tiene una sola ruta, así que las trampas no pueden cambiarla. Añade ciclos para que la búsqueda pueda elegir.',

  logPrune: ({ cell, cost }) => (cost ? `PODA ${cell} mejor ${cost}` : `PODA ${cell}`),
  tellPrune:
    'Ya se llegó a {cell} con profundidad {cost}, y la profundidad {depth} no es mejor, así que poda esta ruta.',
  logEnqueue: 'AÑADE {cell}',
  tellEnqueue: '{cell} es nueva, así que márcala y ponla al final de la cola, a distancia {cost}.',
  logFill: 'RELLENA {cell}',
  tellFill: '{cell} es un callejón sin salida, así que rellénala.',
  logCircle: 'CÍRCULO {cell}',
  tellCircle: 'De nuevo en {cell} y mirando en la misma dirección: la búsqueda da vueltas en círculo.',
  logPath: ({ moves }) => `CAMINO de ${moveCount(moves)}`,
  tellPath: ({ moves }) => `Reconstruye el camino hacia atrás: ${moveCount(moves)}.`,
  tellTakeFront: '{cell} es la que más ha esperado, así que sácala de la cola.',
  tellTakeLeast: 'Ninguna celda de la cola tiene un valor menor que {cell}, con {rank}, así que sácala.',
  tellRank: 'Pon {cell} en la cola con valor {rank}.',
  tellRankParts: 'Pon {cell} en la cola con valor {rank}: llegar cuesta {cost}, y lo que falta es al menos {estimate}.',
  tellRankBetter: 'Esta vía a {cell} es más barata, así que la celda se adelanta en la cola, con valor {rank}.',
  tellRankReopened:
    'Esta vía a {cell}, que ya se probó, es más barata, así que la celda vuelve a entrar en la cola, con valor {rank}.',
  tellRankAgain: '{cell} ya está en la cola, pero sin marcar, así que vuelve a entrar, con valor {rank}.',
  tellRankWeighted:
    'Pon {cell} en la cola con valor {rank}: un costo de {cost}, más {weight} por una estimación de {estimate}.',
  tellRankScaled: 'Pon {cell} en la cola con valor {rank}: {weight} por una estimación de {estimate}.',
  about: 'aprox. {number}',
  tellTieOldest: '{sentence} De las empatadas, fue la primera en entrar.',
  tellTieNewest: '{sentence} De las empatadas, fue la última en entrar.',
  tellEnqueueUnmarked: '{cell} no está marcada, así que ponla al final de la cola, a distancia {cost}.',
  tellEnqueueAgain: '{cell} ya está en la cola, pero sin marcar, así que vuelve a entrar, a distancia {cost}.',
  tellPush: '{cell} es nueva, así que márcala y apílala.',
  tellPushUnmarked: '{cell} no está marcada, así que apílala.',
  tellPushAgain: '{cell} ya está en la pila, pero sin marcar, así que apílala de nuevo.',
  tellTakeTop: '{cell} está en la cima de la pila, así que desapílala.',
  tellMarkNow: '{sentence} Márcala ahora.',
  tellGoalOnPush: '{sentence} Ese es el tesoro, y esta búsqueda comprueba cada celda cuando entra.',
  logStale: 'OMITE {cell}',
  tellStale: '{cell} sale de la cola, pero ya se probó, así que omítela.',
  tellStaleOnStack: '{cell} se desapila, pero ya se probó, así que omítela.',
  sayRefusedOutside:
    'Llamada en dirección {direction}: {cell} está fuera de la cuadrícula, así que la llamada devuelve false de inmediato.',
  sayRefusedWall:
    'Llamada en dirección {direction}: una pared impide llegar a {cell}, así que la llamada devuelve false de inmediato.',
  sayRefusedVisited:
    'Llamada en dirección {direction}: {cell} está visitada, así que la llamada devuelve false de inmediato.',
  sayPop: 'A {cell} no le quedan pasajes por probar, así que desapila su marco.',
  sayStackIsPath: 'Los marcos que quedan en la pila son el camino, y {cell} es uno de ellos.',
  sayTryAgain: 'Esta ruta a {cell} es más corta que la anterior, así que entra de nuevo, con profundidad {depth}.',
  sayExhausted: 'No queda nada por probar desde {cell}, así que retorna a {caller} y busca una vía más corta.',
  sayExhaustedUnfound: 'No queda nada por probar desde {cell}, así que retorna a {caller}.',
  sayExhaustedAll: 'No queda nada por probar desde {cell}, donde empezó la búsqueda, así que ha terminado.',
  sayGoalKept: ({ cell, moves, caller }) =>
    `${cell} es el tesoro, a ${moveCount(moves)} de S: el camino más corto hasta ahora. Guárdalo y retorna a ${caller}.`,
  sayGoalNotKept: ({ cell, moves, best, caller }) =>
    `${cell} es un tesoro, a ${moveCount(moves)} de S, pero el camino guardado tiene ${best}. Retorna a ${caller}.`,
  sayReadyAtGoal: 'La búsqueda empezará en T, {cell}, y avanzará hacia S.',
  sayReadyAtGoals: 'La búsqueda empezará en cada T y avanzará hacia S.',
  sayReadyAtEnds: 'La búsqueda empezará en ambos extremos: en S, {cell}, y en T.',
  sayReadyToFill: 'El relleno empezará en {cell}.',
  sayReadyPlain: 'El solucionador está listo para dar su primer paso.',
  tellRhs:
    'Pon {cell} en la cola con valor {rank}: su rhs, el mejor costo a T hasta ahora, es {cost}, y S está al menos a {estimate}.',
  tellRhsBetter:
    'Esta vía de {cell} a T es más barata, así que su rhs baja a {cost} y queda en la cola con valor {rank}.',
  tellSettle: '{sentence} Su g toma el valor de su rhs, {cost}.',
  sayStartAt: 'Empieza en {cell}.',
  sayReturnFalse: '{cell} devuelve false a {caller}.',
  sayReturnTrue: '{cell} devuelve true a {caller}.',
  sayRefusedPlain: 'Llamada en dirección {direction}: la llamada para {cell} devuelve false de inmediato.',
  tellPrunePlain: 'Poda esta ruta a {cell}.',
  tellEnqueuePlain: 'Pon {cell} en la cola.',
  tellRankPlain: 'Pon {cell} en la cola con valor {rank}: un costo de {cost} y una estimación de {estimate}.',
  tellTakePlain: 'Saca {cell} de la cola.',
  tellPushPlain: 'Apila {cell}.',
  tellTakeOffStack: 'Saca {cell} de la pila.',
  tellSkipPlain: 'Omite {cell}.',
  tellFillPlain: 'Rellena {cell}.',
  tellCirclePlain: 'En {cell}, el solucionador dice que da vueltas en círculo.',
  tellPathPlain: ({ moves }) => `El solucionador da un camino de ${moveCount(moves)}.`,
  logPopped: ({ count }) => `${counted(count, { one: 'celda recorrida', other: 'celdas recorridas' })} hacia atrás`,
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
    `${counted(tried, { one: 'probada', other: 'probadas' })}, camino de ${moveCount(moves)}, costo ${cost}`,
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
  legendChanged: 'Recién cambiada',
  legendJump: 'Salto',
  logJump: 'SALTA {from} → {cell}',
  tellJumpForced:
    'Salta al {direction} de {from} a {cell}, donde un camino más barato puede girar al {turns}. Ponla en la cola con valor {rank}.',
  tellJumpBranch:
    'Salta al {direction} de {from} a {cell}, donde un salto recto hallaría un punto de salto. Ponla en la cola con valor {rank}.',
  tellJumpGoal: 'Salta al {direction} de {from} a {cell}, el tesoro. Ponla en la cola con valor {rank}.',

  sayDearer: ({ moves, cost, least }) =>
    `Resuelto en ${moveCount(moves)} con un costo de ${cost}, pero el camino más barato cuesta ${least}.`,
  sayTooHigh: '{sentence} En {cell}, h = {estimate} es demasiado alta: lo que falta es solo {remaining}.',
  sayWeightedTooHigh: '{sentence} En {cell}, {weight} × h = {weighted} es demasiado: lo que falta es solo {remaining}.',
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
  sayUnmarkHemmedIn: 'Todas las vías desde {cell} están marcadas, así que desmárcala y devuelve false a {caller}.',
  sayUnmarkFailed: 'Todas las vías desde {cell} han fallado, así que desmárcala y devuelve false a {caller}.',
  sayUnmarkAtLimit:
    'Ninguna vía desde {cell} llega a T dentro del límite, así que desmárcala y devuelve false a {caller}.',
  sayUnmarkDone: 'No queda nada por probar desde {cell}, así que desmárcala y retorna a {caller}.',
  sayUnmarkGoal: 'Desmarca {cell}, para que otro camino pueda terminar aquí, y retorna a {caller}.',
  sayUnmarkLast: 'No queda nada por probar desde {cell}, donde empezó la búsqueda, así que desmárcala.',
  sayRoundOver: 'La ronda {round} ha terminado: no llegó a T, y ya no queda ninguna celda marcada.',

  tellRound: ({ round, limit }) => `Ronda ${round}: busca desde S y avanza como máximo ${moveCount(limit)}.`,
  tellFirstRoundOfTotal: 'Ronda 1: el límite de f es {limit}, que es la f de S.',
  tellRoundOfTotal: 'Ronda {round}: el límite de f sube a {limit}, la menor f que cortó la ronda anterior.',
  tellCutoff: ({ cell, cost, limit }) =>
    `Esta ruta tiene ${moveCount(cost)} hasta ${cell}, y el límite es ${limit}, así que la llamada devuelve false de inmediato.`,
  tellCutoffOfTotal:
    'En {cell}, f sería {total}, y el límite es {limit}, así que la llamada devuelve false de inmediato.',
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
    `Planifica desde aquí: la ruta cuesta ${cost}, y se encontró examinando ${counted(examined, { one: 'celda', other: 'celdas' })}.`,
  logNoRoute: 'SIN RUTA — examinadas: {examined}',
  logRouteFailed: 'RUTA — {failure}, examinadas: {examined}',
  tellNoRoute: 'No se encuentra ninguna ruta desde aquí.',
  logOpen: 'ABRE {place}',
  tellOpen: (slots) => `La pared ${where(slots)} desaparece.`,
  logUntrap: 'SIN TRAMPA {cell}',
  tellUntrap: 'La trampa de {cell} desaparece.',
  sayWalkReady: 'El recorrido empezará en S, {cell}.',
  sayArrived: ({ moves, cost }) => `El caminante ha llegado, tras ${moveCount(moves)} con un costo de ${cost}.`,
  sayWalkOverflow:
    'Desbordamiento de pila: la búsqueda supera el límite de profundidad. Aun así, podría existir un camino.',
  logWalkSummary: ({ moves, cost }) => `Recorrido de ${moveCount(moves)}, costo ${cost}`,
  legendAbandoned: 'Ruta abandonada',
} satisfies Translated<typeof english>;
