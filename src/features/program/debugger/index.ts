// The program as a debugger would show it, at the timeline's place.
export { goToMoment, lineAt } from './cursor.js';
export { debuggerStyles } from './styles.js';
export { debuggerView } from './view.js';
