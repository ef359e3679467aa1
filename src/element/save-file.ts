import type { State } from './session/state.js';

/** A sandboxed frame blocks downloads silently, and the sandbox of a cross-origin frame cannot be inspected. */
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

/** Saves a file named after the maze, such as "maze-48213-log.txt" for the ending "log.txt". */
export function saveMazeFile({ shown }: State, ending: string, content: string | Blob): boolean {
  const number = !shown || shown.source.given ? '' : shown.source.seed.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 40);
  return saveFile(`maze-${number}-${ending}`.replace(/-+/g, '-').replace('-.', '.'), content);
}

/** Starts a download. Returns false if a sandboxed frame may have blocked it. */
export function saveFile(fileName: string, content: string | Blob): boolean {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  return surelyAllowsDownloads();
}
