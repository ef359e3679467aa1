// The style sheet of the pages. It has the element's colours.
import { COLORS } from '../../../element/styles/theme.js';

const colors = (theme: number) =>
  (['background', 'panel', 'border', 'text', 'muted', 'start', 'backtrack'] as const)
    .map((name) => `--${name}: ${COLORS[name][theme]};`)
    .join(' ');

export const STYLES = `
:root { ${colors(0)} color-scheme: light; }
@media screen and (prefers-color-scheme: dark) { :root { ${colors(1)} color-scheme: dark; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--background); color: var(--text); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 52rem; margin: auto; padding: clamp(1rem, 4vw, 2.5rem) 1rem 3rem; }
main.wide { max-width: 76rem; }
h1, h2, p, li { overflow-wrap: anywhere; }
h1, p, pre, ul { margin: 0; }
h1 { font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 0; font-size: 1.15rem; break-after: avoid; }
header { display: flex; flex-wrap: wrap; gap: 0.75rem 2rem; align-items: end; justify-content: space-between; }
header + section { padding-top: 1.5rem; border-top: 1px solid var(--border); }
section, .facts { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75rem; align-content: start; }
section { margin-top: 2rem; }
header + section { margin-top: 1.25rem; }
.note { color: var(--muted); }
.mark b { margin-inline-start: 0.3rem; color: var(--text); font-size: 2rem; line-height: 1; white-space: nowrap; }
.mark.full b, .passed svg { color: var(--start); }
.verdict { font-weight: 600; }
.groups { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17.5rem), 1fr)); gap: 0.5rem; padding: 0; }
.groups li { display: grid; grid-template-columns: 1.25rem 1fr; gap: 0 0.5rem; align-content: start; padding: 0.5rem 0.75rem; border-radius: 0.5rem; background: var(--panel); break-inside: avoid; }
.groups b { font-weight: 600; }
.groups span { grid-column: 2; color: var(--muted); font-size: 0.9rem; }
.groups svg { height: 1.5rem; width: 1.25rem; fill: none; stroke: currentColor; stroke-width: 2.5; stroke-linecap: round; stroke-linejoin: round; }
.failed svg { color: var(--backtrack); }
.failure { display: flex; flex-wrap: wrap; gap: 1rem 2rem; break-inside: avoid; }
.failure picture { flex: 0 1 18rem; }
.failure img { display: block; width: 100%; max-height: 18rem; }
.facts { flex: 1 1 18rem; min-width: 0; }
code, pre { font: 0.9rem/1.45 ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace; }
code { padding: 0.1em 0.35em; border-radius: 0.25rem; background: var(--panel); unicode-bidi: isolate; }
pre { padding: 0.75rem 1rem; border: 1px solid var(--border); border-radius: 0.5rem; background: var(--panel); white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; }
.maze-text { justify-self: start; max-width: 100%; overflow-x: auto; white-space: pre; -webkit-user-select: all; user-select: all; }
.source { padding: 0.5rem 0; }
.source > * { display: block; padding: 0 1rem 0 3.5rem; }
.source > ::before { content: attr(data-line); float: left; width: 2.75rem; margin-left: -3.5rem; color: var(--muted); text-align: end; }
.source > mark { background: color-mix(in srgb, var(--backtrack) 12%, var(--background)); color: inherit; font-weight: 600; }
.source > samp { margin: 0.25rem 1rem 0.5rem 3.5rem; padding: 0 0 0 0.75rem; border-left: 3px solid var(--backtrack); font: inherit; }
.source > samp::before, maze-animator:not(:defined), .needs-script:has(+ :defined) { display: none; }
maze-animator::part(open-program-button), maze-animator::part(starter-button), maze-animator::part(trace-way-button) { display: none; }
@media print { main { padding: 0; } .feedback-run { display: none; } maze-animator { break-inside: avoid; } }
`;
