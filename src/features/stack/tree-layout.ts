import type { CallNode } from '../../core/trace/frames.js';

const PADDING = 6;
const SMALLEST_FONT = 9;
/** The most room that one call gets, in ems, so that a tree of two calls still looks like a tree. */
const MOST_ROOM = 5;

/**
 * Spreads the calls over a box. Depth increases downwards, or to the right in a low box, and each new branch starts a
 * column or row. A call is a dot, stretched to hold `letters` letters if there is room; otherwise `fontSize` is 0.
 */
export function layOutTree(
  nodes: CallNode[],
  { width, height }: { width: number; height: number },
  em: number,
  letters: number,
) {
  const depths = nodes.map(({ depth }) => depth);
  const shallowest = Math.min(...depths);
  const [levels, branches] = [
    Math.max(0, ...depths.map((depth) => depth - shallowest)) + 1,
    (nodes.at(-1)?.branch ?? 0) + 1,
  ];
  const isDownward = height > 0.7 * width;
  const [columns, rows] = isDownward ? [branches, levels] : [levels, branches];
  const across = Math.min(MOST_ROOM * em, (width - 2 * PADDING) / columns);
  const down = Math.min(MOST_ROOM * em, (height - 2 * PADDING) / rows);
  const column = ({ depth, branch }: CallNode) => (isDownward ? branch : depth - shallowest);
  const row = ({ depth, branch }: CallNode) => (isDownward ? depth - shallowest : branch);
  const x = (node: CallNode) => Math.round(width / 2 + (column(node) - (columns - 1) / 2) * across);
  const y = (node: CallNode) => Math.round(height / 2 + (row(node) - (rows - 1) / 2) * down);

  const emsWide = 0.56 * letters + 0.7;
  const fitting = Math.min(em, down / 1.5, (0.92 * across) / emsWide);
  const fontSize = letters > 0 && fitting >= SMALLEST_FONT ? fitting : 0;
  const room = Math.min(across, down);
  const diameter = fontSize ? Math.min(1.8 * fontSize, 0.85 * room) : Math.max(2, Math.min(1.2 * em, 0.65 * room));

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

  const stretch = Math.max(0, fontSize * emsWide - diameter);
  return { x, y, edge, diameter, stretch, fontSize, reach: Math.max(4, room / 2) };
}
