import type { KeysOf } from '../../element/text/strings.js';
import type { Phrases } from '../../element/text/strings/phrase.js';

export const strings = {
  legendJump: 'Jump',
  logJump: 'JUMP {from} → {cell}',
  tellJumpForced: 'Jump {direction} from {from} to {cell}, where a cheapest way may turn {turns}. Queue it at {rank}.',
  tellJumpBranch:
    'Jump {direction} from {from} to {cell}, where a straight jump would find a jump point. Queue it at {rank}.',
  tellJumpGoal: 'Jump {direction} from {from} to {cell}, the treasure. Queue it at {rank}.',
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
