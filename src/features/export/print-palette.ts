import { COLOR_NAMES, type ColorName, type Palette, toColor } from '../../view/palette.js';

const greys = (level: number, ...names: ColorName[]) => names.map((name) => [name, toColor([level, level, level])]);

/** For paper. No state needs more than black and white to be told. */
export const PRINT_PALETTE = Object.fromEntries([
  ...greys(0, ...COLOR_NAMES),
  ...greys(255, 'background', 'floor'),
  ...greys(215, 'path', 'goal'),
  ...greys(90, 'trap', 'path-edge'),
]) as Palette;

/** Jumps cross the cells between their ends, and in black would be taken for walls. */
export const JUMP_PALETTE = { ...PRINT_PALETTE, ...Object.fromEntries(greys(120, 'frontier', 'trying')) } as Palette;
