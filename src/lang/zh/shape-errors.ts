import type { shapeErrors as english } from '../en/shape-errors.js';
import type { Translated } from '../phrase.js';

export const shapeErrors = {
  diagonalsNeedSquares: '斜向移动需要单层的方形格子：请去掉 diagonals。',
  floorsNeedRectangle: '只有由正方形格子组成的矩形才能有多层：请把 levels 设为 1，或去掉 shape 和 mask。',
  circleWithMask: '圆形已有自己的轮廓：请去掉 mask，或选择其他形状。',
  trianglesInOneColumn: '只有一列时三角形不能全部相连：请把 cols 设为 2 或更大。',
  shapeTooLarge: '这个迷宫是 {rows} × {cols}，但带形状或轮廓的迷宫最多只能占 {limit} 个格子。请选择更小的尺寸。',
  maskTooLarge: 'mask 最多可跨 {limit} 个格子。请画小一些。',
  maskInPieces: '这个轮廓分成了 {count} 块：从 {from} 无法到达 {to}。请让它们边与边相连，或只保留一块。',
  maskFirstRowOutOfLine: '此 mask 的第一行不在其他行的上方。请另起一行开始写 mask。',
  maskHasTab: '此 mask 的第 {line} 行含有制表符，无法确定其宽度。请使用空格或句点。',
  maskHasNoCell: '此 mask 没有任何格子。请用 # 或 X 画出格子。',
  maskIsWord:
    'mask 应为用 # 和句点逐行画出的图形，而不是 {text}。若要使用词语或图片的轮廓，请在 panels 中加入 edit，并使用其“文本”标签页中的轮廓框。',
  maskHasTwoSymbols: '{first} 和 {second} 都在此 mask 内部。请用空格或句点表示外部。',
} satisfies Translated<typeof english>;
