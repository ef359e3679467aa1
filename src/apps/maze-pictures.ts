// Draws a maze without an element.
import type { Grid } from '../core/maze/grid.js';
import { emptySearchOf } from '../element/session/recordings.js';
import { COLORS } from '../element/styles/theme.js';
import { letteringOf, type Translate } from '../element/text/translator.js';
import { COLOR_NAMES, type Palette } from '../view/palette.js';
import { Scene } from '../view/scene.js';
import { svgOf } from '../view/svg.js';

/** Returns the addresses of two pictures: one for the light theme, and one for the dark. */
export const scenePictures = (scene: Scene, t: Translate, hasRulers = false): string[] =>
  [0, 1].map((theme) => {
    const palette = Object.fromEntries(COLOR_NAMES.map((name) => [name, COLORS[name][theme]])) as Palette;
    const job = svgOf({ scene, palette, lettering: letteringOf(t) }, '', hasRulers);
    let progress = job.next();
    while (!progress.done) progress = job.next();
    return `data:image/svg+xml,${encodeURIComponent(progress.value)}`;
  });

/** The same two pictures, of a maze with nothing on it. */
export const mazePictures = (maze: Grid, t: Translate, hasRulers = false): string[] =>
  scenePictures(new Scene(emptySearchOf(maze.plain), { labels: 'auto' }), t, hasRulers);
