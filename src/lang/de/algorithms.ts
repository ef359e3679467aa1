import type { algorithmStrings as english } from '../en/algorithms.js';
import type { Translated } from '../phrase.js';
import { cells, moveCount, plural, where } from './grammar.js';

export const algorithmStrings = {
  logClear: 'ENTFERNE alle Innenwände',
  tellClear: 'Beginne mit einem offenen Gitter ohne Innenwände.',
  logSkip: 'BEHALTE {place}',
  tellSkip: 'Behalte die Wand zwischen {from} und {cell}.',
  logFrontier: 'FRONT {cell}',
  tellFrontier: 'Füge {cell} zur Front hinzu.',
  logRetire: 'RAUS {cell}',
  tellRetire: 'Entferne {cell} aus der Front.',
  logScan: 'PRÜFE {cell}',
  tellScan: 'Betrachte {cell}.',
  logWalk: 'GEHE {cell}',
  tellWalk: 'Gehe zu {cell}.',
  logErase: 'LÖSCHE {cell}',
  tellErase: 'Lösche {cell} aus der Irrfahrt.',
  tellWalkStart: 'Beginne eine Irrfahrt bei {cell}.',
  sayClearReady: 'Das Gitter hat anfangs alle Wände. Der erste Schritt entfernt die Innenwände.',
  sayCarveBackPlain: 'Kehre von {cell} zu {caller} zurück.',
  logLoop: 'ZYKLUS {place}',
  tellLoop: 'Öffne die Wand zwischen {from} und {cell}. So entsteht ein Zyklus.',
  idleTraps:
    'Dieses Labyrinth hat nur einen Pfad, Fallen können ihn also nicht ändern. Füge Zyklen hinzu, damit die Suche eine Wahl hat.',

  logPrune: ({ cell, cost }) => `KAPPE ${cell}${cost ? ` Bestwert ${cost}` : ''}`,
  tellPrune:
    '{cell} wurde schon in Tiefe {cost} erreicht. Tiefe {depth} ist nicht besser, also schneide diesen Pfad ab.',
  logEnqueue: 'HINZU {cell}',
  tellEnqueue:
    '{cell} ist neu, also markiere die Zelle und reihe sie hinten in die Warteschlange ein. Ihr Abstand ist {cost}.',
  logFill: 'FÜLLE {cell}',
  tellFill: '{cell} ist eine Sackgasse, also fülle sie auf.',
  logCircle: 'KREIS {cell}',
  tellCircle:
    'Die Suche ist wieder bei {cell} und blickt in dieselbe Richtung, also werden sich ihre Züge wiederholen.',
  logPath: ({ moves }) => `PFAD: ${moveCount(moves)}`,
  tellPath: ({ moves }) => `Die Suche hat einen Pfad gefunden, der ${moveCount(moves)} braucht.`,
  tellTakeFront: '{cell} steht vorn in der Warteschlange und wird daher entnommen und als Nächstes versucht.',
  tellTakeLeast:
    '{cell} hat den kleinsten Prioritätswert in der Warteschlange, {rank}, und wird daher als Nächstes versucht.',
  tellRank: 'Reihe {cell} mit Priorität {rank} in die Warteschlange ein.',
  tellRankParts:
    'Reihe {cell} mit Priorität {rank} ein: bisher Kosten {cost} und mindestens {estimate} weitere bis zum Ziel.',
  tellRankBetter: 'Dieser Pfad zu {cell} ist günstiger, also ändert sich die Priorität der Zelle auf {rank}.',
  tellRankReopened:
    '{cell} wurde schon versucht, aber dieser Pfad dorthin ist günstiger. Reihe die Zelle erneut ein, mit Priorität {rank}.',
  tellRankAgain:
    '{cell} ist schon in der Warteschlange, aber unmarkiert. Reihe die Zelle erneut ein, mit Priorität {rank}.',
  tellRankWeighted: 'Reihe {cell} mit Priorität {rank} ein: Kosten {cost} plus {weight} mal die Schätzung {estimate}.',
  tellRankScaled: 'Reihe {cell} mit Priorität {rank} ein: {weight} mal die Schätzung {estimate}.',
  about: 'etwa {number}',
  tellTieOldest: '{sentence} Bei dem Gleichstand gewinnt sie, weil sie zuerst hinzukam.',
  tellTieNewest: '{sentence} Bei dem Gleichstand gewinnt sie, weil sie zuletzt hinzukam.',
  tellEnqueueUnmarked:
    '{cell} ist unmarkiert, also reihe die Zelle hinten in die Warteschlange ein. Ihr Abstand ist {cost}.',
  tellEnqueueAgain:
    '{cell} ist schon in der Warteschlange, aber unmarkiert. Reihe die Zelle erneut ein, mit Abstand {cost}.',
  tellPush: '{cell} ist neu, also markiere die Zelle und lege sie auf den Stapel.',
  tellPushUnmarked: '{cell} ist unmarkiert, also lege die Zelle auf den Stapel.',
  tellPushAgain: '{cell} liegt schon auf dem Stapel, ist aber unmarkiert, also lege die Zelle erneut darauf.',
  tellTakeTop: '{cell} liegt oben auf dem Stapel, also nimm die Zelle herunter.',
  tellMarkNow: '{sentence} Markiere sie jetzt.',
  tellGoalOnPush: '{sentence} Diese Zelle ist das Ziel. Diese Suche testet jede Zelle beim Einfügen.',
  logStale: 'ÜBERGEHE {cell}',
  tellStale: '{cell} wird aus der Warteschlange entnommen. Die Zelle wurde schon versucht, also überspringe sie.',
  tellStaleOnStack: '{cell} wird vom Stapel genommen. Die Zelle wurde schon versucht, also überspringe sie.',
  sayRefusedOutside:
    'Aufruf nach {direction}: {cell} liegt außerhalb des Gitters, also gibt der Aufruf sofort false zurück.',
  sayRefusedWall:
    'Aufruf nach {direction}: Eine Wand versperrt den Weg zu {cell}, also gibt der Aufruf sofort false zurück.',
  sayRefusedVisited: 'Aufruf nach {direction}: {cell} ist besucht, also gibt der Aufruf sofort false zurück.',
  sayPop: 'Bei {cell} ist keine Richtung mehr übrig, also nimm den Rahmen vom Stapel.',
  sayStackIsPath: 'Die Zellen, die noch auf dem Stapel liegen, bilden den Pfad. {cell} ist eine davon.',
  sayTryAgain: 'Dieser Pfad zu {cell} ist kürzer als der vorige, also besuche die Zelle erneut, in Tiefe {depth}.',
  sayExhausted:
    'Bei {cell} ist keine Richtung mehr übrig, also kehre zu {caller} zurück und suche einen kürzeren Pfad.',
  sayExhaustedUnfound: 'Bei {cell} ist keine Richtung mehr übrig, also kehre zu {caller} zurück.',
  sayExhaustedAll: 'Am Start, {cell}, ist keine Richtung mehr übrig, also endet die Suche.',
  sayGoalKept: ({ cell, moves, caller }) =>
    `${cell} ist das Ziel. Dieser Pfad (${moveCount(moves)}) ist der bisher kürzeste, also speichere ihn und kehre zu ${caller} zurück.`,
  sayGoalNotKept: ({ cell, moves, best, caller }) =>
    `${cell} ist ein Ziel. Dieser Pfad braucht ${moveCount(moves)}, aber der gespeicherte braucht ${best}. Kehre zu ${caller} zurück.`,
  sayReadyAtGoal: 'Die Suche beginnt gleich bei T, {cell}, und arbeitet sich zu S vor.',
  sayReadyAtGoals: 'Die Suche beginnt gleich bei jedem T und arbeitet sich zu S vor.',
  sayReadyAtEnds: 'Die Suche beginnt gleich an beiden Enden: bei S, {cell}, und bei T.',
  sayReadyToFill: 'Das Auffüllen beginnt gleich bei {cell}.',
  sayReadyPlain: 'Das Verfahren ist bereit für den ersten Schritt.',
  tellRhs:
    'Reihe {cell} mit Priorität {rank} ein. Ihr rhs (beste bekannte Kosten bis T) ist {cost}, und S ist mindestens {estimate} entfernt.',
  tellRhsBetter: 'Dieser Pfad von {cell} nach T ist günstiger, also wird ihr rhs {cost} und ihre Priorität {rank}.',
  tellSettle: '{sentence} Ihr g wird auf ihr rhs gesetzt, {cost}.',
  sayStartAt: 'Beginne bei {cell}.',
  sayReturnFalse: '{cell} kehrt mit false zu {caller} zurück.',
  sayReturnTrue: '{cell} kehrt mit true zu {caller} zurück.',
  sayRefusedPlain: 'Aufruf nach {direction}: Der Aufruf für {cell} gibt sofort false zurück.',
  tellPrunePlain: 'Schneide diesen Pfad zu {cell} ab.',
  tellEnqueuePlain: 'Reihe {cell} in die Warteschlange ein.',
  tellRankPlain: 'Reihe {cell} mit Priorität {rank} ein: Kosten {cost} und Schätzung {estimate}.',
  tellTakePlain: 'Nimm {cell} aus der Warteschlange.',
  tellPushPlain: 'Lege {cell} auf den Stapel.',
  tellTakeOffStack: 'Nimm {cell} vom Stapel.',
  tellSkipPlain: 'Übergehe {cell}.',
  tellFillPlain: 'Fülle {cell} auf.',
  tellCirclePlain: 'Bei {cell} meldet das Verfahren, dass es dieselben Züge wiederholt.',
  tellPathPlain: ({ moves }) => `Das Verfahren liefert einen Pfad, der ${moveCount(moves)} braucht.`,
  logPopped: ({ count }) => `${cells(count)} zum Pfad hinzugefügt`,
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
  logSearchSummary: ({ tried, moves, cost }) => `${cells(tried)} versucht, Pfad: ${moveCount(moves)}, Kosten ${cost}`,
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
  legendLookedAt: 'Gerade betrachtet',
  legendChanged: 'Gerade geändert',
  legendJump: 'Sprung',
  logJump: 'SPRUNG {from} → {cell}',
  tellJumpForced:
    'Springe nach {direction} von {from} zu {cell}, wo ein günstigster Pfad nach {turns} abbiegen kann. Reihe die Zelle mit Priorität {rank} ein.',
  tellJumpBranch:
    'Springe nach {direction} von {from} zu {cell}, wo ein gerader Sprung einen Sprungpunkt fände. Reihe die Zelle mit Priorität {rank} ein.',
  tellJumpGoal: 'Springe nach {direction} von {from} zu {cell}, dem Ziel. Reihe die Zelle mit Priorität {rank} ein.',

  sayDearer: ({ moves, cost, least }) =>
    `Gelöst: ${moveCount(moves)} mit Kosten ${cost}, aber der günstigste Pfad kostet ${least}.`,
  sayTooHigh: '{sentence} Bei {cell} ist h = {estimate} zu hoch: Die wahren Kosten bis zum Ziel sind {remaining}.',
  sayWeightedTooHigh:
    '{sentence} Bei {cell} ist {weight} × h = {weighted} zu hoch: Die wahren Kosten bis zum Ziel sind {remaining}.',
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
    '{cell} hat keinen erreichbaren unmarkierten Nachbarn, also entferne die Markierung und kehre mit false zu {caller} zurück.',
  sayUnmarkFailed:
    'Keine Richtung von {cell} aus hatte Erfolg, also entferne die Markierung und kehre mit false zu {caller} zurück.',
  sayUnmarkAtLimit:
    'Keine Richtung von {cell} aus hat T innerhalb des Limits erreicht, also entferne die Markierung und kehre mit false zu {caller} zurück.',
  sayUnmarkDone: 'Bei {cell} ist keine Richtung mehr übrig, also entferne die Markierung und kehre zu {caller} zurück.',
  sayUnmarkGoal:
    'Entferne die Markierung von {cell}, damit hier ein anderer Pfad enden kann, und kehre zu {caller} zurück.',
  sayUnmarkLast: 'Am Start, {cell}, ist keine Richtung mehr übrig, also entferne die Markierung.',
  sayRoundOver: 'Runde {round} ist vorbei: Sie hat T nicht erreicht, und keine Zelle ist mehr markiert.',

  tellRound: ({ round, limit }) => `Runde ${round}: Suche von S aus und gehe höchstens ${moveCount(limit)} weit.`,
  tellFirstRoundOfTotal: 'Runde 1: Das Limit für f ist {limit}, das f von S.',
  tellRoundOfTotal:
    'Runde {round}: Das Limit für f steigt auf {limit}, das kleinste f, das über dem vorigen Limit lag.',
  tellCutoff: ({ cost, cell, limit }) =>
    `Dieser Pfad braucht ${moveCount(cost)} bis ${cell}, aber das Limit ist ${limit}, also gibt der Aufruf sofort false zurück.`,
  tellCutoffOfTotal:
    'Bei {cell} ist f gleich {total}, aber das Limit ist {limit}, also gibt der Aufruf sofort false zurück.',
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
    `Die neue Route von hier aus kostet ${cost}. Die Suche hat dafür ${cells(examined)} untersucht.`,
  logNoRoute: 'KEINE ROUTE — {examined} untersucht',
  logRouteFailed: 'ROUTE — {failure}, {examined} untersucht',
  tellNoRoute: 'Die Suche hat von hier aus keine Route gefunden.',
  logOpen: 'ÖFFNE {place}',
  tellOpen: ({ from, cell }) => `Die Wand ${where(from, cell)} verschwindet.`,
  logUntrap: 'FALLE WEG {cell}',
  tellUntrap: 'Die Falle bei {cell} verschwindet.',
  sayWalkReady: 'Die Wanderung beginnt gleich bei S, {cell}.',
  sayArrived: ({ moves, cost }) => `Die Wanderung hat das Ziel erreicht: ${moveCount(moves)}, Kosten ${cost}.`,
  sayWalkOverflow: 'Stapelüberlauf: Die Suche überschreitet das Tiefenlimit. Es kann trotzdem einen Pfad geben.',
  logWalkSummary: ({ moves, cost }) => `${moveCount(moves)} gegangen, Kosten ${cost}`,
  legendAbandoned: 'Alte Route',
} satisfies Translated<typeof english>;
