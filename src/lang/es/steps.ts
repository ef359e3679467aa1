import type { stepStrings as english } from '../en/steps.js';
import { capitalized, type Translated } from '../phrase.js';
import { counted, moveCount, plural } from './grammar.js';

export const stepStrings = {
  tellOther: 'El algoritmo dio un paso propio.',
  tellStart: 'Empieza a excavar en {cell}.',
  tellCarve: 'Abre la pared entre {from} y {cell}.',
  tellBack: 'Retrocede desde {cell}.',
  tellTry: 'Ve a {cell}.',
  tellReturn: '{cell} está en el camino.',
  tellTooDeep: 'La llamada para {cell} supera en uno la profundidad permitida.',
  tellWithReason: '{sentence} {reason}',

  sayBuildReady: 'Todas las paredes están en pie. A continuación se empieza a excavar.',
  saySolveReady: 'La búsqueda empezará en S, {cell}.',
  sayBuildStart: 'Empieza a excavar en {cell}.',
  sayCarve: 'Excava en dirección {direction} hasta {cell}, que está sin visitar.',
  sayCarveBecause: ({ because, direction, cell }) =>
    `${capitalized(`${because}`)}, así que excava en dirección ${direction} hasta ${cell}.`,
  sayCarveBack: 'A {cell} no le quedan vecinas sin visitar, así que retorna a {caller}.',
  sayTryStart: 'Empieza en {cell} y márcala como visitada.',
  sayTry: 'La dirección {direction} está abierta y sin visitar, así que avanza por ella a {cell}.',
  sayTryBecause: ({ because, direction, cell }) =>
    `${capitalized(`${because}`)}, así que ve en dirección ${direction} a ${cell}.`,
  sayAtGoal: '{sentence} ¡Ese es el tesoro!',
  sayDeadEnd: '{cell} es un callejón sin salida, así que devuelve false a {caller}.',
  sayAllFailed: 'Todas las vías desde {cell} han fallado, así que devuelve false a {caller}.',
  sayAllVisited: 'Todas las vías desde {cell} están visitadas, así que devuelve false a {caller}.',
  sayGoalReturns: '{cell} es el tesoro: el caso base. Devuelve true a {caller}.',
  sayReturn: '{cell} recibió true de la llamada que hizo, así que devuelve true a {caller}.',
  sayShortest: ({ moves }) => `El camino más corto, en dorado, tiene ${moveCount(moves)}.`,
  sayNoSolution: 'No existe ningún camino de S a T.',
  thePage: 'quien hizo la primera llamada',
  becauseWall: ({ directions, count }) => `${directions} ${plural(count, { one: 'es pared', other: 'son paredes' })}`,
  becauseEdge: ({ directions, count }) => `${directions} ${plural(count, { one: 'queda', other: 'quedan' })} fuera`,
  becauseVisited: ({ directions, count }) =>
    `${directions} ya se ${plural(count, { one: 'visitó', other: 'visitaron' })}`,
  becauseFailed: 'no hubo éxito en dirección {directions}',
  becauseDone: ({ directions, count }) =>
    `${directions} ya se ${plural(count, { one: 'terminó', other: 'terminaron' })}`,
  spokenBuilding: 'Construyendo el laberinto.',
  spokenSolving: 'Resolviendo el laberinto.',

  recursionLog: 'Registro de recursión',
  plainLog: 'Registro',
  followLog: 'Lo último',
  logBuildStarted: '── Empieza la construcción ──',
  logHidden: 'Oculto hasta que respondas.',
  logSolveStarted: '── Empieza la resolución ──',
  logShortest: ({ moves }) => `Camino más corto: ${moveCount(moves)}`,
  logNoSolution: 'No existe ningún camino',
  logAtDepth: '{action} — prof. {depth}',
  logCarve: 'EXCAVA {cell}',
  logTry: 'PRUEBA {cell}',
  logBack: 'ATRÁS {cell}',
  logReturn: 'TRUE {cell}',
  logReturned: ({ count }) => `${counted(count, { one: 'llamada devolvió', other: 'llamadas devolvieron' })} true`,
  logReturning: '{returned}, ahora {cell}',
  logTooDeep: 'LLAMA {cell}',
  logOther: 'PASO',
  logStart: 'EXCAVA {cell}',
  logBetween: '{from} | {cell}',

  sayBuilt: 'El laberinto está completo. ¿Ves cómo ir de S a T?',
  sayOverflow: ({ limit, cell }) =>
    `Desbordamiento de pila: la llamada para ${cell} supera el límite de ${counted(limit, { one: 'marco', other: 'marcos' })}. La búsqueda se pierde.`,
  saySolved: ({ moves }) => `Resuelto: el camino dorado de S a T tiene ${moveCount(moves)}.`,
  sayNoPath: 'La búsqueda se ha quedado sin celdas que probar: no encontró ningún camino de S a T.',
  sayStopped: 'La ejecución se detuvo aquí.',
  saySolvedAtCost: ({ moves, cost }) =>
    `Resuelto: el camino dorado de S a T tiene ${moveCount(moves)} y cuesta ${cost}.`,
  sayEndedEarly: 'La búsqueda terminó sin un camino. Aun así, podría existir uno.',
  logBuildComplete: '── Laberinto completo ──',
  logSolved: '── RESUELTO ──',
  logNoPath: '── SIN CAMINO ──',
  logStopped: '── DETENIDO ──',
  logSummary: ({ tried, backtracks, moves }) =>
    `${counted(tried, { one: 'añadida', other: 'añadidas' })}, ${counted(backtracks, { one: 'retroceso', other: 'retrocesos' })}, camino de ${moveCount(moves)}`,
  logOverflow: '── DESBORDAMIENTO DE PILA ──',
  sayCircling: 'La búsqueda da vueltas en círculo, así que se rinde. Aun así, podría existir un camino.',
} satisfies Translated<typeof english>;
