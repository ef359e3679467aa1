import type { KeysOf } from '../../../element/text/strings.js';
import type { Phrases } from '../../../lang/phrase.js';

export const strings = {
  studentPrompt: 'Your name',
  studentWhy: 'Your name decides your maze. Type it as it is on the class list.',
  studentCorrecting: 'Another name has another maze, and its own answers.',
  studentSameMaze: 'This maze is the same for everyone.',
  studentEmpty: 'Type your name first.',
  studentWaiting: 'Give your name above to begin.',
  studentBegin: 'Begin',
  studentSave: 'Use this name',
  studentKeep: 'Cancel',
  studentChange: 'Change name',
  studentNamed: 'Student: {name}',
} satisfies Phrases;

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
