// Draws the picture as SVG, from the same geometry as the canvas.
import { MazeError } from '../core/errors.js';
import { featureErrorMessage } from '../lang/en/feature-errors.js';
import { grouped } from '../lang/message.js';
import { type Layout, WHOLE } from './geometry.js';
import { FONT } from './graphics.js';
import { type PageContent, pageOf, paintCells, paintMargins } from './page.js';
import type { Color } from './palette.js';
import { layoutOf } from './shapes/cell-geometry.js';
import { type Curve, type CurveGraphics, distance, pivotOf } from './shapes/curve.js';

const MAX_CELLS = 90_000;
const PITCH = 40;

/** XML has no way to write most control characters, half a surrogate pair, U+FFFE or U+FFFF. */
const escaped = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, '')
    .replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

const short = (number: number) => Math.round(number * 100) / 100;

const pathOf = (curve: Curve): string =>
  curve
    .map((to, index) => {
      const end = `${short(to.x)} ${short(to.y)}`;
      if (index === 0 || !to.turn) return (index ? 'L' : 'M') + end;
      const radius = short(distance(pivotOf(curve[index - 1], to), to));
      return `A${radius} ${radius} 0 0 ${Number(to.turn > 0)} ${end}`;
    })
    .join('');

class SvgGraphics implements CurveGraphics {
  markup = '';
  /** Rectangles of one colour join in one path, which leaves no seams between them. */
  #run = { color: '', path: '' };

  constructor(private readonly paper: Color) {}

  rect(x: number, y: number, width: number, height: number, color: Color): void {
    if (color === this.paper) return;
    if (color !== this.#run.color) this.add('');
    this.#run = {
      color,
      path: `${this.#run.path}M${short(x)} ${short(y)}h${short(width)}v${short(height)}h${short(-width)}z`,
    };
  }

  disc(x: number, y: number, radius: number, color: Color): void {
    if (color === this.#run.color) {
      // The round ends of walls join the walls' path, which keeps a large maze's file small.
      const arc = (across: number) => `a${short(radius)} ${short(radius)} 0 0 1 ${short(across)} 0`;
      this.#run.path += `M${short(x - radius)} ${short(y)}${arc(2 * radius)}${arc(-2 * radius)}z`;
    } else this.add(`<circle cx="${short(x)}" cy="${short(y)}" r="${short(radius)}" fill="${color}"/>`);
  }

  line(x1: number, y1: number, x2: number, y2: number, width: number, color: Color): void {
    this.add(`<path d="M${[x1, y1, x2, y2].map(short).join(' ')}" stroke="${color}" stroke-width="${short(width)}"/>`);
  }

  curves(curves: readonly Curve[], width: number, color: Color): void {
    if (!width && color === this.paper) return;
    this.add(
      `<path d="${curves.map(pathOf).join('')}" fill="${width ? 'none' : color}" stroke="${color}" stroke-width="${short(width || 0.6)}" stroke-linejoin="round"/>`,
    );
  }

  text(text: string, x: number, y: number, size: number, color: Color, isBold = false): void {
    this.add(
      `<text x="${short(x)}" y="${short(y + size * 0.36)}" font-size="${short(size)}" fill="${color}"${isBold ? ' font-weight="700"' : ''}>${escaped(text)}</text>`,
    );
  }

  add(markup: string): void {
    const { color, path } = this.#run;
    // The hairline closes the gaps that a viewer's smoothing leaves between cells.
    if (path) this.markup += `<path d="${path}" fill="${color}" stroke="${color}" stroke-width=".6"/>`;
    this.markup += markup;
    this.#run = { color: '', path: '' };
  }
}

export function checkDrawable(cells: number): void {
  if (cells > MAX_CELLS)
    throw new MazeError('too-large', featureErrorMessage('svgTooLarge', { limit: grouped(MAX_CELLS) }));
}

/** A layout for an upright page, with cells large enough for every detail. */
function pageLayout({ scene: { grid } }: PageContent, hasRulers: boolean): Layout {
  const scaled = (scale: number, ratio = 1) =>
    layoutOf(grid, { width: 1000 * scale, height: 1300 * scale, ratio }, WHOLE, hasRulers);
  const { pitch } = scaled(1);
  // Other shapes take more room than squares, so a page shrinks them more. Larger numbers and walls make up for that.
  return scaled(Math.max(1, PITCH / pitch), grid.isRectangle ? 1 : Math.max(1, Math.floor(pitch / 24) / 2));
}

/** Yields its progress, from 0 to 1. `metadata` is markup that follows the title. */
export function* svgOf(
  content: PageContent,
  title: string,
  hasRulers: boolean,
  metadata = '',
): Generator<number, string> {
  const { grid } = content.scene;
  const paper = content.palette.floor;
  checkDrawable(grid.cellCount);
  const page = pageOf(content, pageLayout(content, hasRulers || grid.levels > 1));
  const graphics = new SvgGraphics(paper);
  yield* paintCells(graphics, page);
  paintMargins(graphics, page);
  graphics.add('');
  const { width, height } = page.layout;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family='${FONT}' font-weight="500" text-anchor="middle" stroke-linecap="round"><title>${escaped(title)}</title>${metadata}<path d="M0 0h${width}v${height}H0z" fill="${paper}"/>${graphics.markup}</svg>`;
}
