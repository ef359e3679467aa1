import type { Color } from './palette.js';

export const FONT = 'system-ui, "Segoe UI", Roboto, Helvetica, Arial, sans-serif';

/** The few shapes that a maze is drawn with, whether on a canvas or in SVG. */
export interface Graphics {
  rect(x: number, y: number, width: number, height: number, color: Color): void;
  disc(x: number, y: number, radius: number, color: Color): void;
  line(x1: number, y1: number, x2: number, y2: number, width: number, color: Color): void;
  /** The text is centred on the point. */
  text(text: string, x: number, y: number, size: number, color: Color, isBold?: boolean): void;
}

export class CanvasGraphics implements Graphics {
  #color: Color | undefined;

  constructor(protected readonly context: CanvasRenderingContext2D) {}

  /** Forgets the cached fill colour. Call this when other code may have drawn on the canvas. */
  resetFill(): void {
    this.#color = undefined;
  }

  #setFill(color: Color): void {
    if (color !== this.#color) this.context.fillStyle = this.#color = color;
  }

  rect(x: number, y: number, width: number, height: number, color: Color): void {
    this.#setFill(color);
    this.context.fillRect(x, y, width, height);
  }

  disc(x: number, y: number, radius: number, color: Color): void {
    const { context } = this;
    this.#setFill(color);
    context.beginPath();
    context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
    context.fill();
  }

  line(x1: number, y1: number, x2: number, y2: number, width: number, color: Color): void {
    const { context } = this;
    context.strokeStyle = color;
    context.lineWidth = width;
    context.lineCap = 'round';
    context.beginPath();
    context.moveTo(x1, y1);
    context.lineTo(x2, y2);
    context.stroke();
  }

  text(text: string, x: number, y: number, size: number, color: Color, isBold = false): void {
    const { context } = this;
    this.#setFill(color);
    context.font = `${isBold ? 700 : 500} ${size}px ${FONT}`;
    context.textAlign = 'center';
    context.direction = 'ltr';
    context.fillText(text, x, y + size * 0.36);
  }
}
