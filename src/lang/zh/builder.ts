import type { builder as english } from '../en/builder.js';
import type { Translated } from '../phrase.js';

export const builder = {
  title: '制作迷宫课程',

  adjustHeading: '调整',

  assignmentHeading: '作业',

  outputHeading: '导出',
} satisfies Translated<typeof english>;
