// The maze text that a file gives: its own, the JSON that a picture of ours carries, or what its pixels show.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { jsonInPng, jsonInSvg } from '../../core/formats/embedded.js';
import { type PictureReading, readPicture } from '../../core/formats/picture/index.js';
import { checkPixels } from '../../core/formats/picture/pixels.js';
import { formatMaze } from '../../core/formats/write.js';
import { checkTextLength } from '../../core/limits.js';

/** These head the text, so that they go wherever it does. */
const NOTES = {
  dark: '// Read from a picture, with its dark as wall.',
  light: '// Read from a picture, with its light as wall.',
  noEnds: '// It does not show both ends, so check them.',
};

function textOfPicture({ maze, hasDarkWalls, showsEnds }: PictureReading): string {
  const drawing = resultOrError(() => formatMaze(maze, 'ascii'));
  if (drawing instanceof MazeError) return formatMaze(maze, 'json');
  return [hasDarkWalls ? NOTES.dark : NOTES.light, ...(showsEnds ? [] : [NOTES.noEnds]), drawing].join('\n');
}

function pixelsOf(bitmap: ImageBitmap): ImageData {
  const { width, height } = bitmap;
  try {
    checkPixels(width, height);
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, width, height);
  } finally {
    bitmap.close();
  }
}

/** Goes by what is in the file, since its name and type may be missing or wrong. */
export async function textOfFile(file: File): Promise<string> {
  checkTextLength(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  const embedded = jsonInPng(bytes) ?? jsonInSvg(text);
  if (embedded) return embedded;
  if (!/[\0\ufffd]/.test(text) && file.type !== 'image/svg+xml') return text;
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new MazeError(
      'bad-maze',
      file.type.startsWith('image/')
        ? featureErrorMessage('pictureUnreadable')
        : featureErrorMessage('mazeFileNotText'),
    );
  });
  return textOfPicture(readPicture(pixelsOf(bitmap)));
}
