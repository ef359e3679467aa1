// What findings say. A finding carries a key and slots, so that the element can say it in its own language and numbering.
import { type Count, ENGLISH, type Message, render, type Values } from '../../lang/message.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Position } from '../../core/maze/maze.js';
import { type Side, sideKey } from '../../core/maze/sides.js';
import { controlStrings } from '../../lang/en/controls.js';
import { findingStrings } from '../../lang/en/findings.js';

/** A place, a direction and a loop are named by whoever shows them. `null` in a loop stands for cells left out. */
export type Slot =
  string | number | Count | Message | { place: Position } | { side: Side } | { loop: (Position | null)[] };

export interface FindingMessage {
  key: keyof typeof findingStrings;
  slots: Record<string, Slot>;
}

export interface SlotFormatter {
  place(position: Position): string;
  side(side: Side): string;
}

/** The slots with their places and directions named. */
export function formatSlots(slots: FindingMessage['slots'], formatter: SlotFormatter): Values {
  const word = (slot: Slot) => {
    if (typeof slot !== 'object' || 'key' in slot || 'count' in slot) return slot;
    if ('place' in slot) return formatter.place(slot.place);
    if ('side' in slot) return formatter.side(slot.side);
    return slot.loop.map((place) => (place ? formatter.place(place) : '…')).join(' → ');
  };
  return Object.fromEntries(Object.entries(slots).map(([name, slot]) => [name, word(slot)]));
}

export function inEnglish(grid: Grid, { key, slots }: FindingMessage): string {
  const words = formatSlots(slots, {
    place: ({ row, col, level }) => `(${row}, ${col})${grid.levels > 1 ? ` on floor ${level}` : ''}`,
    side: (side) => controlStrings[sideKey(side)],
  });
  return render({ key, template: findingStrings[key], values: words }, ENGLISH);
}
