import type { algorithmStrings as english } from '../en/algorithms.js';
import type { Translated } from '../phrase.js';
import { cells, moveCount, plural, where } from './grammar.js';

export const algorithmStrings = {
  logClear: 'ENTFERNE alle Innenwände',
  tellClear: 'Beginne mit einem offenen Gitter ohne Innenwände.',
  logSkip: 'BEHALTE {place}',
  tellSkip: 'Behalte die Wand zwischen {from} und {cell}.',
  logFrontier: 'FRONT {cell}',
  tellFrontier: '{cell} kommt in die Front.',
  logRetire: 'RAUS {cell}',
  tellRetire: '{cell} verlässt die Front.',
  logScan: 'PRÜFE {cell}',
  tellScan: 'Betrachte {cell}.',
  logWalk: 'GEHE {cell}',
  tellWalk: 'Gehe zu {cell}.',
  logErase: 'LÖSCHE {cell}',
  tellErase: 'Lösche {cell} aus der Irrfahrt.',
  tellWalkStart: 'Beginne eine Irrfahrt bei {cell}.',
  sayClearReady: 'Alle Wände stehen. Zuerst werden die inneren entfernt.',
  sayCarveBackPlain: 'Kehre von {cell} zu {caller} zurück.',
  logLoop: 'ZYKLUS {place}',
  tellLoop: 'Öffne die Wand zwischen {from} und {cell}. So entsteht ein Zyklus.',
  idleTraps:
    'Dieses Labyrinth hat nur eine Route, Fallen können sie also nicht ändern. Füge Zyklen hinzu, damit die Suche eine Wahl hat.',

  logPrune: ({ cell, cost }) => `KAPPE ${cell}${cost ? ` Bestwert ${cost}` : ''}`,
  tellPrune: '{cell} wurde schon in Tiefe {cost} erreicht, und Tiefe {depth} ist nicht besser, also kappe diese Route.',
  logEnqueue: 'HINZU {cell}',
  tellEnqueue:
    '{cell} ist neu, also markiere die Zelle und reihe sie hinten in die Warteschlange ein, mit Abstand {cost}.',
  logFill: 'FÜLLE {cell}',
  tellFill: '{cell} ist eine Sackgasse, also fülle sie auf.',
  logCircle: 'KREIS {cell}',
  tellCircle: 'Wieder bei {cell}, mit derselben Blickrichtung: Die Suche dreht sich im Kreis.',
  logPath: ({ moves }) => `PFAD: ${moveCount(moves)}`,
  tellPath: ({ moves }) => `Lies den Pfad rückwärts ab: ${moveCount(moves)}.`,
  tellTakeFront: '{cell} wartet am längsten, also nimm die Zelle aus der Warteschlange.',
  tellTakeLeast: 'Keine Zelle in der Warteschlange hat einen kleineren Wert als {cell} mit {rank}, also entnimm sie.',
  tellRank: 'Reihe {cell} mit Wert {rank} in die Warteschlange ein.',
  tellRankParts: 'Reihe {cell} mit Wert {rank} ein: Der Weg dorthin kostet {cost}, der Rest mindestens {estimate}.',
  tellRankBetter: 'Dieser Weg zu {cell} ist günstiger, also rückt die Zelle in der Warteschlange vor, auf Wert {rank}.',
  tellRankReopened:
    'Dieser Weg zur schon versuchten Zelle {cell} ist günstiger, also wird sie erneut eingereiht, mit Wert {rank}.',
  tellRankAgain:
    '{cell} ist schon in der Warteschlange, aber unmarkiert, und wird daher erneut eingereiht, mit Wert {rank}.',
  tellRankWeighted: 'Reihe {cell} mit Wert {rank} ein: Kosten {cost} plus {weight} mal die Schätzung {estimate}.',
  tellRankScaled: 'Reihe {cell} mit Wert {rank} ein: {weight} mal die Schätzung {estimate}.',
  about: 'etwa {number}',
  tellTieOldest: '{sentence} Von den gleichwertigen kam sie zuerst hinzu.',
  tellTieNewest: '{sentence} Von den gleichwertigen kam sie zuletzt hinzu.',
  tellEnqueueUnmarked:
    '{cell} ist unmarkiert, also reihe die Zelle hinten in die Warteschlange ein, mit Abstand {cost}.',
  tellEnqueueAgain:
    '{cell} ist schon in der Warteschlange, aber unmarkiert, und wird daher erneut eingereiht, mit Abstand {cost}.',
  tellPush: '{cell} ist neu, also markiere die Zelle und lege sie auf den Stapel.',
  tellPushUnmarked: '{cell} ist unmarkiert, also lege die Zelle auf den Stapel.',
  tellPushAgain: '{cell} liegt schon auf dem Stapel, ist aber unmarkiert, also lege die Zelle erneut darauf.',
  tellTakeTop: '{cell} liegt oben auf dem Stapel, also nimm die Zelle herunter.',
  tellMarkNow: '{sentence} Markiere sie jetzt.',
  tellGoalOnPush: '{sentence} Das ist der Schatz, und diese Suche testet eine Zelle beim Einfügen.',
  logStale: 'ÜBERGEHE {cell}',
  tellStale: '{cell} verlässt die Warteschlange, wurde aber schon versucht, also übergehe die Zelle.',
  tellStaleOnStack: '{cell} wird vom Stapel genommen, wurde aber schon versucht, also übergehe die Zelle.',
  sayRefusedOutside:
    'Aufruf nach {direction}: {cell} liegt außerhalb des Gitters, also gibt der Aufruf sofort false zurück.',
  sayRefusedWall:
    'Aufruf nach {direction}: Eine Wand versperrt den Weg zu {cell}, also gibt der Aufruf sofort false zurück.',
  sayRefusedVisited: 'Aufruf nach {direction}: {cell} ist besucht, also gibt der Aufruf sofort false zurück.',
  sayPop: '{cell} hat keinen Durchgang mehr zu versuchen, also nimm den Rahmen vom Stapel.',
  sayStackIsPath: 'Die Rahmen, die noch auf dem Stapel liegen, sind der Pfad, und {cell} ist einer davon.',
  sayTryAgain: 'Diese Route zu {cell} ist kürzer als die letzte, also betritt die Zelle erneut, in Tiefe {depth}.',
  sayExhausted:
    'Von {cell} aus ist nichts mehr zu versuchen, also kehre zu {caller} zurück und suche einen kürzeren Weg.',
  sayExhaustedUnfound: 'Von {cell} aus ist nichts mehr zu versuchen, also kehre zu {caller} zurück.',
  sayExhaustedAll: 'Von {cell} aus, wo die Suche begann, ist nichts mehr zu versuchen, also ist sie zu Ende.',
  sayGoalKept: ({ cell, moves, caller }) =>
    `${cell} ist der Schatz, ${moveCount(moves)} von S entfernt: der bisher kürzeste Pfad. Merke ihn dir und kehre zu ${caller} zurück.`,
  sayGoalNotKept: ({ cell, moves, best, caller }) =>
    `${cell} ist ein Schatz, ${moveCount(moves)} von S entfernt, aber der gemerkte Pfad braucht ${best}. Kehre zu ${caller} zurück.`,
  sayReadyAtGoal: 'Die Suche beginnt gleich bei T, {cell}, und arbeitet sich zu S vor.',
  sayReadyAtGoals: 'Die Suche beginnt gleich bei jedem T und arbeitet sich zu S vor.',
  sayReadyAtEnds: 'Die Suche beginnt gleich an beiden Enden: bei S, {cell}, und bei T.',
  sayReadyToFill: 'Das Auffüllen beginnt gleich bei {cell}.',
  sayReadyPlain: 'Das Verfahren ist bereit für den ersten Schritt.',
  tellRhs:
    'Reihe {cell} mit Wert {rank} ein: Ihr rhs, die bisher besten Kosten bis T, ist {cost}, und S ist mindestens {estimate} entfernt.',
  tellRhsBetter:
    'Dieser Weg von {cell} nach T ist günstiger, also sinkt ihr rhs auf {cost}, und sie wird mit Wert {rank} eingereiht.',
  tellSettle: '{sentence} Ihr g wird auf ihr rhs gesetzt, {cost}.',
  sayStartAt: 'Beginne bei {cell}.',
  sayReturnFalse: '{cell} kehrt mit false zu {caller} zurück.',
  sayReturnTrue: '{cell} kehrt mit true zu {caller} zurück.',
  sayRefusedPlain: 'Aufruf nach {direction}: Der Aufruf für {cell} gibt sofort false zurück.',
  tellPrunePlain: 'Kappe diese Route zu {cell}.',
  tellEnqueuePlain: 'Reihe {cell} in die Warteschlange ein.',
  tellRankPlain: 'Reihe {cell} mit Wert {rank} ein: Kosten {cost} und Schätzung {estimate}.',
  tellTakePlain: 'Nimm {cell} aus der Warteschlange.',
  tellPushPlain: 'Lege {cell} auf den Stapel.',
  tellTakeOffStack: 'Nimm {cell} vom Stapel.',
  tellSkipPlain: 'Übergehe {cell}.',
  tellFillPlain: 'Fülle {cell} auf.',
  tellCirclePlain: 'Bei {cell} meldet das Verfahren, dass es sich im Kreis dreht.',
  tellPathPlain: ({ moves }) => `Das Verfahren liefert einen Pfad, der ${moveCount(moves)} braucht.`,
  logPopped: ({ count }) => `${cells(count)} zurückverfolgt`,
  logRefusedOutside: 'NEIN {cell} außerhalb',
  logRefusedPlain: 'NEIN {cell}',
  logRefusedWall: 'NEIN {cell} Wand',
  logRefusedVisited: 'NEIN {cell} besucht',
  logAtCost: '{action} — Kosten {cost}, Schlange {size}',
  logAtNamedCost: '{action} — {costName} {cost}, Schlange {size}',
  logAtDistance: '{action} — Abstand {cost}, Schlange {size}',
  logOnStack: '{action} — Länge {cost}, Stapel {size}',
  logCheapest: ({ moves, cost }) => `Günstigster Pfad: ${moveCount(moves)}, Kosten ${cost}`,
  sayGoalWithoutPath: 'Die Suche hat T erreicht, endete aber ohne Pfad.',
  logGaveUp: '── AUFGEGEBEN ──',
  logSearchSummary: ({ tried, moves, cost }) => `${tried} versucht, Pfad: ${moveCount(moves)}, Kosten ${cost}`,
  sayCheapest: ({ moves, cost }) =>
    `Die Zellen kosten unterschiedlich viel, daher ist dies der günstigste Pfad: ${moveCount(moves)}, Kosten ${cost}.`,
  sayCheapestDiagonal: ({ moves, cost }) =>
    `Ein diagonaler Zug kostet mehr als ein gerader. Der günstigste Pfad: ${moveCount(moves)}, Kosten ${cost}.`,
  legendCurrent: 'Aktuelle Zelle',
  legendSets: 'Eine Farbe je Menge',
  legendRandomWalk: 'Zufallsweg',
  legendNewWall: 'Neue Wand',
  legendKeptWall: 'Wand bleibt',
  legendSkipped: 'Ausgelassener Zug',
  legendChanged: 'Gerade geändert',
  legendJump: 'Sprung',
  logJump: 'SPRUNG {from} → {cell}',
  tellJumpForced:
    'Springe nach {direction} von {from} zu {cell}, wo ein günstigster Weg nach {turns} abbiegen kann. Reihe die Zelle mit Wert {rank} ein.',
  tellJumpBranch:
    'Springe nach {direction} von {from} zu {cell}, wo ein gerader Sprung einen Sprungpunkt fände. Reihe die Zelle mit Wert {rank} ein.',
  tellJumpGoal: 'Springe nach {direction} von {from} zu {cell}, dem Schatz. Reihe die Zelle mit Wert {rank} ein.',

  sayDearer: ({ moves, cost, least }) =>
    `Gelöst: ${moveCount(moves)} mit Kosten ${cost}, aber der günstigste Pfad kostet ${least}.`,
  sayTooHigh: '{sentence} Bei {cell} ist h = {estimate} zu hoch: Der Rest kostet nur {remaining}.',
  sayWeightedTooHigh: '{sentence} Bei {cell} ist {weight} × h = {weighted} zu hoch: Der Rest kostet nur {remaining}.',
  sayIgnoresCost: '{sentence} Die Suche richtet sich nur nach h und ignoriert die bisherigen Kosten.',

  logRound: ({ limit }) => `RUNDE — Limit ${moveCount(limit)}`,
  logRoundOfTotal: 'RUNDE — Limit f {limit}',
  logCutoff: 'LIMIT {cell}',
  logWithTotal: '{action} f {total}',
  logUnmark: 'ZURÜCK {cell} freigeben',
  logFound: ({ number, moves }) => `GEFUNDEN Pfad ${number}, ${moveCount(moves)}`,
  logShortestFound: ({ moves, count }) => `PFAD: ${moveCount(moves)}, der kürzeste von ${count} gefundenen`,
  logStop: 'STOPP am Schrittlimit',

  sayEnterFirst: 'Beginne bei {cell} und markiere die Zelle.',
  sayEnter: 'Gehe nach {direction} zur unmarkierten Zelle {cell} und markiere sie.',
  sayEnterAgain: 'Gehe erneut nach {direction} zu {cell}: Die Markierung wurde entfernt, also setze sie neu.',
  sayWithinLimit: '{sentence} Ihr f, {total}, liegt innerhalb des Limits von {limit}.',
  sayUnmarkDeadEnd: '{cell} ist eine Sackgasse, also entferne die Markierung und kehre mit false zu {caller} zurück.',
  sayUnmarkHemmedIn:
    'Jeder weitere Weg von {cell} ist markiert, also entferne hier die Markierung und kehre mit false zu {caller} zurück.',
  sayUnmarkFailed:
    'Jeder weitere Weg von {cell} ist gescheitert, also entferne die Markierung und kehre mit false zu {caller} zurück.',
  sayUnmarkAtLimit:
    'Kein weiterer Weg von {cell} erreicht T innerhalb des Limits, also entferne die Markierung und kehre mit false zu {caller} zurück.',
  sayUnmarkDone:
    'Von {cell} aus ist nichts mehr zu versuchen, also entferne die Markierung und kehre zu {caller} zurück.',
  sayUnmarkGoal:
    'Entferne die Markierung von {cell}, damit hier ein anderer Pfad enden kann, und kehre zu {caller} zurück.',
  sayUnmarkLast: 'Von {cell} aus, wo die Suche begann, ist nichts mehr zu versuchen, also entferne die Markierung.',
  sayRoundOver: 'Runde {round} ist vorbei: Sie hat T nicht erreicht, und keine Zelle ist mehr markiert.',

  tellRound: ({ round, limit }) => `Runde ${round}: Suche von S aus und gehe höchstens ${moveCount(limit)} weit.`,
  tellFirstRoundOfTotal: 'Runde 1: Das Limit für f ist {limit}, das f von S.',
  tellRoundOfTotal:
    'Runde {round}: Das Limit für f steigt auf {limit}, das kleinste f, das die letzte Runde abgeschnitten hat.',
  tellCutoff: ({ cell, cost, limit }) =>
    `Diese Route braucht ${moveCount(cost)} bis ${cell}, und das Limit ist ${limit}, also gibt der Aufruf sofort false zurück.`,
  tellCutoffOfTotal:
    'Bei {cell} wäre f gleich {total}, und das Limit ist {limit}, also gibt der Aufruf sofort false zurück.',
  tellFound: ({ number, moves }) => `Pfad ${number}, in Gold, braucht ${moveCount(moves)}. Zähle ihn und mach weiter.`,
  tellStop: 'Die Suche hat das Schrittlimit erreicht.',

  sayPathsCounted: ({ count, moves }) =>
    `Gelöst: Es gibt ${count} Pfade von S nach T. Keiner ist kürzer als der goldene, der ${moveCount(moves)} braucht.`,
  sayOnlyPath: ({ moves }) => `Gelöst: Es gibt genau einen Pfad von S nach T, und er braucht ${moveCount(moves)}.`,
  sayStepLimit:
    'Das Schrittlimit stoppt die Suche nach {steps} Schritten. Es kann trotzdem einen Pfad geben. Versuche ein kleineres Labyrinth oder weniger Zyklen.',
  sayStepLimitCounting: ({ steps, count, paths }) =>
    `Das Schrittlimit stoppt die Suche nach ${steps} Schritten. Gefunden: ${count} ${plural(paths, { one: 'Pfad', other: 'Pfade' })}. Es kann weitere geben.`,

  paths: 'Pfade',
  previousPath: 'Voriger Pfad',
  nextPath: 'Nächster Pfad',
  pathOf: 'Pfad {number} von {count}',
  pathOfSome: 'Pfad {number} von {count}+',
  pathsSoFar: '{number} gefunden',

  idleDiagonals:
    'In diesem Labyrinth ist kein Platz für einen diagonalen Zug. Füge Zyklen hinzu oder entferne Wände, damit freie Flächen entstehen.',

  logRoute: 'ROUTE — Kosten {cost}, {examined} untersucht',
  tellRoute: ({ cost, examined }) =>
    `Plane von hier aus: Die Route kostet ${cost}, gefunden nach Untersuchung von ${cells(examined)}.`,
  logNoRoute: 'KEINE ROUTE — {examined} untersucht',
  logRouteFailed: 'ROUTE — {failure}, {examined} untersucht',
  tellNoRoute: 'Von hier aus wird keine Route gefunden.',
  logOpen: 'ÖFFNE {place}',
  tellOpen: ({ from, cell }) => `Die Wand ${where(from, cell)} verschwindet.`,
  logUntrap: 'FALLE WEG {cell}',
  tellUntrap: 'Die Falle bei {cell} verschwindet.',
  sayWalkReady: 'Die Wanderung beginnt gleich bei S, {cell}.',
  sayArrived: ({ moves, cost }) => `Der Wanderer ist angekommen: ${moveCount(moves)}, Kosten ${cost}.`,
  sayWalkOverflow: 'Stapelüberlauf: Die Suche überschreitet das Tiefenlimit. Es kann trotzdem einen Pfad geben.',
  logWalkSummary: ({ moves, cost }) => `${moveCount(moves)} gegangen, Kosten ${cost}`,
  legendAbandoned: 'Aufgegebene Route',
} satisfies Translated<typeof english>;
