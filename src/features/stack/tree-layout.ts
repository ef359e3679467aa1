import type { CallNode } from '../../core/trace/frames.js';

const SMALLEST_FONT = 11;
/** The most room that one call gets, in ems, so that a tree of two calls still looks like a tree. */
const MOST_ROOM = 6;

/**
 * Spreads the calls over a box. Depth increases downwards, or to the right in a low box, and each new branch starts a
 * column or row. A call is a dot, or a `badge` that holds its name of at most `letters` letters.
 */
export function layOutTree(
  nodes: CallNode[],
  { width, height }: { width: number; height: number },
  em: number,
  letters: number,
) {
  const shallowest = Math.min(...nodes.map(({ depth }) => depth));
  const [deepest, lastBranch] = [
    Math.max(0, ...nodes.map(({ depth }) => depth - shallowest)),
    nodes.at(-1)?.branch ?? 0,
  ];
  const isDownward = height > 0.7 * width;
  const [lastColumn, lastRow] = isDownward ? [lastBranch, deepest] : [deepest, lastBranch];
  const emsWide = 0.6 * letters + 0.8;
  const across = Math.min(MOST_ROOM * em, (width - (emsWide + 1) * em) / (lastColumn || 1));
  const down = Math.min(MOST_ROOM * em, (height - 2.4 * em) / (lastRow || 1));
  const column = ({ depth, branch }: CallNode) => (isDownward ? branch : depth - shallowest);
  const row = ({ depth, branch }: CallNode) => (isDownward ? depth - shallowest : branch);
  const x = (node: CallNode) => Math.round(width / 2 + (column(node) - lastColumn / 2) * across);
  const y = (node: CallNode) => Math.round(height / 2 + (row(node) - lastRow / 2) * down);
  const room = Math.min(across, down);

  const fitting = Math.min(em, (down - 2) / 1.5, (across - 2) / emsWide);
  const fontSize = fitting >= SMALLEST_FONT ? fitting : Math.max(SMALLEST_FONT, 0.8 * em);
  const badge = { fontSize, width: emsWide * fontSize, height: 1.5 * fontSize };

  /** A later branch leaves its caller sideways, and turns by a rounded corner. */
  function edge(node: CallNode): string {
    const { parent } = node;
    if (!parent) return '';
    const [from, to] = [`M${x(parent)} ${y(parent)}`, `${x(node)} ${y(node)}`];
    if (parent.branch === node.branch) return `${from}L${to}`;
    return isDownward
      ? `${from}H${x(node) - room}Q${x(node)} ${y(parent)} ${x(node)} ${y(parent) + room}L${to}`
      : `${from}V${y(node) - room}Q${x(parent)} ${y(node)} ${x(parent) + room} ${y(node)}L${to}`;
  }

  /** Every call if all badges fit. Otherwise the running call, the first, the forks and the ends, unless they overlap. */
  function named(running: CallNode | undefined): CallNode[] {
    if (letters === 0) return [];
    if (fitting >= SMALLEST_FONT) return nodes;
    const forks = nodes.flatMap(({ parent, branch }) => (parent && parent.branch !== branch ? parent : []));
    const ends = nodes.filter(({ branch }, index) => nodes[index + 1]?.branch !== branch);
    const chosen: CallNode[] = [];
    // In a dense tree, badges would hide the branches.
    for (const node of [running, nodes.at(0), ...(lastBranch < 16 ? [...forks, ...ends] : [])]) {
      const overlaps = (other: CallNode) =>
        Math.abs(x(other) - x(node!)) < badge.width + 3 && Math.abs(y(other) - y(node!)) < badge.height + 3;
      if (node && !chosen.some(overlaps)) chosen.push(node);
    }
    return chosen;
  }

  return { x, y, edge, named, badge, diameter: Math.max(2, Math.min(em, 0.8 * room)), reach: Math.max(4, room / 2) };
}
