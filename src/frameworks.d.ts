// Types for the tag in React and Vue. TypeScript passes over the one that a project does not have.
/* eslint-disable @typescript-eslint/ban-ts-comment */
import type { MazeEventMap } from './element/events.js';
import type { MazeAnimator } from './element/maze-animator.js';
import type { SettingName } from './element/settings/table.js';

type Props = { [Name in SettingName]?: MazeAnimator[Name] | string | (Name extends 'seed' ? number : never) | null };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore: React's own types, where it is installed
      'maze-animator': DetailedHTMLProps<HTMLAttributes<MazeAnimator>, MazeAnimator> &
        Props & { [Type in keyof MazeEventMap as `on${Type}`]?: (event: MazeEventMap[Type]) => void };
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    'maze-animator': new () => MazeAnimator & {
      $props: Props & {
        [Type in keyof MazeEventMap as Type extends `maze-${infer Rest}` ? `onMaze${Capitalize<Rest>}` : never]?: (
          event: MazeEventMap[Type],
        ) => void;
      };
    };
  }
}
