import type { stepStrings as english } from '../en/steps.js';
import { capitalized, type Translated } from '../phrase.js';
import { counted, moveCount, plural } from './grammar.js';

export const stepStrings = {
  tellOther: 'El algoritmo dio un paso personalizado.',
  tellStart: 'Empieza a excavar en {cell}.',
  tellCarve: 'Abre la pared entre {from} y {cell}.',
  tellBack: 'Retrocede desde {cell}.',
  tellTry: 'Ve a {cell}.',
  tellReturn: '{cell} está en el camino.',
  tellTooDeep: 'La llamada para {cell} supera el límite de profundidad.',
  tellWithReason: '{sentence} {reason}',

  sayBuildReady: 'La cuadrícula empieza con todas sus paredes. Excavar abre paredes para crear pasillos.',
  saySolveReady: 'La búsqueda empezará en S, {cell}.',
  sayBuildStart: 'Empieza a excavar en {cell}.',
  sayCarve: 'Excava en dirección {direction} hasta {cell}, que está sin visitar.',
  sayCarveBecause: ({ because, direction, cell }) =>
    `${capitalized(`${because}`)}, así que excava en dirección ${direction} hasta ${cell}.`,
  sayCarveBack: 'A {cell} no le quedan vecinas sin visitar, así que retorna a {caller}.',
  sayTryStart: 'Empieza en {cell} y márcala como visitada.',
  sayTry: 'La vecina {cell} está sin visitar, así que ve a ella en dirección {direction}.',
  sayTryBecause: ({ because, direction, cell }) =>
    `${capitalized(`${because}`)}, así que ve en dirección ${direction} a ${cell}.`,
  sayAtGoal: '{sentence} ¡Esta celda es la meta!',
  sayDeadEnd: '{cell} es un callejón sin salida, así que devuelve false a {caller}.',
  sayAllFailed: 'Todas las direcciones desde {cell} han fallado, así que devuelve false a {caller}.',
  sayAllVisited: '{cell} no tiene ninguna vecina sin visitar a la que ir, así que devuelve false a {caller}.',
  sayGoalReturns: '{cell} es la meta. Es el caso base, así que devuelve true a {caller}.',
  sayReturn: 'La llamada que hizo {cell} devolvió true, así que {cell} devuelve true a {caller}.',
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

  sayBuilt: 'El laberinto está completo. ¿Puedes encontrar un camino de S a T?',
  sayOverflow: ({ cell, limit }) =>
    `Desbordamiento de pila: la llamada para ${cell} supera el límite de ${counted(limit, { one: 'marco', other: 'marcos' })}. La búsqueda se detiene.`,
  saySolved: ({ moves }) => `Resuelto: el camino dorado de S a T tiene ${moveCount(moves)}.`,
  sayNoPath: 'La búsqueda no tiene más celdas que probar. No encontró ningún camino de S a T.',
  sayStopped: 'La ejecución se detuvo aquí.',
  saySolvedAtCost: ({ moves, cost }) =>
    `Resuelto: el camino dorado de S a T tiene ${moveCount(moves)} y cuesta ${cost}.`,
  sayEndedEarly: 'La búsqueda terminó sin un camino. Aun así, podría existir uno.',
  logBuildComplete: '── Laberinto completo ──',
  logSolved: '── RESUELTO ──',
  logNoPath: '── SIN CAMINO ──',
  logStopped: '── DETENIDO ──',
  logSummary: ({ tried, backtracks, moves }) =>
    `${counted(tried, { one: 'celda probada', other: 'celdas probadas' })}, ${counted(backtracks, { one: 'retroceso', other: 'retrocesos' })}, camino de ${moveCount(moves)}`,
  logOverflow: '── DESBORDAMIENTO DE PILA ──',
  sayCircling: 'La búsqueda repite los mismos movimientos, así que se detiene. Aun así, podría existir un camino.',
} satisfies Translated<typeof english>;
