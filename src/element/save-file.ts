import type { State } from './session/state.js';

/** A sandbox drops a download without a word, and the sandbox of a frame in another site cannot be read. */
function surelyAllowsDownloads(): boolean {
  if (window.origin === 'null' && location.protocol !== 'file:') return false;
  try {
    for (let view: Window = window; view !== view.parent; view = view.parent) {
      const frame = view.frameElement as HTMLIFrameElement | null;
      if (!frame || (frame.hasAttribute('sandbox') && !frame.sandbox.contains('allow-downloads'))) return false;
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * Saves a file named for the maze: "maze-48213-log.txt" for the ending "log.txt".
 * Gives false if a frame may have stopped it.
 */
export function saveMazeFile({ shown }: State, ending: string, content: string | Blob): boolean {
  const number = !shown || shown.source.given ? '' : shown.source.seed.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 40);
  return saveFile(`maze-${number}-${ending}`.replace(/-+/g, '-').replace('-.', '.'), content);
}

export function saveFile(fileName: string, content: string | Blob): boolean {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  return surelyAllowsDownloads();
}
