// The pixels of a typed word or of a picture file, from which an outline is taken.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError } from '../../core/errors.js';

const FONT_SIZE = 200;
/** Pixels along a picture's longer side: several for each cell of the finest outline. */
const PICTURE_SIZE = 800;

const canvasOf = (width: number, height: number) =>
  new OffscreenCanvas(Math.ceil(width) || 1, Math.ceil(height) || 1).getContext('2d', { willReadFrequently: true })!;

const pixelsOf = (context: OffscreenCanvasRenderingContext2D) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** A bar through their feet joins the letters of a word. */
export function pixelsOfWord(word: string): ImageData {
  const font = `900 ${FONT_SIZE}px sans-serif`;
  const measures = Object.assign(canvasOf(1, 1), { font }).measureText(word);
  const context = Object.assign(canvasOf(measures.width + 2 * FONT_SIZE, 3 * FONT_SIZE), { font });
  context.translate(FONT_SIZE, 2 * FONT_SIZE);
  context.fillText(word, 0, 0);
  const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = measures;
  if ([...new Intl.Segmenter().segment(word)].length > 1)
    context.fillRect(-left, -0.03 * FONT_SIZE, left + right, 0.14 * FONT_SIZE);
  return pixelsOf(context);
}

/** By way of an image element, which alone reads SVG. */
export async function pixelsOfPicture(file: File): Promise<ImageData> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const [width, height] = [image.width || 1, image.height || 1];
    const scale = PICTURE_SIZE / Math.max(width, height);
    const context = canvasOf(width * scale, height * scale);
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    return pixelsOf(context);
  } catch (cause) {
    throw new MazeError('bad-maze', featureErrorMessage('pictureUnreadable'), { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
