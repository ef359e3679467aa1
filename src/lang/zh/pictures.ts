import type { pictures as english } from '../en/pictures.js';
import type { Translated } from '../phrase.js';

export const pictures = {
  badPixelData: 'readPicture 需要 width、height，以及每个像素四个数的 data。',
  tooManyPixels: '这张图片为 {width} × {height}，但最多只能读取 {limit} 个像素。请把它缩小。',
  pictureNotRead: '未能把这张图片读成迷宫：{reason}',
  pictureHasNoContrast: '它没有可区分墙与空地的明暗。请使用黑白图片。',
  pictureIsShaded: '它像照片一样，大多是灰阶或彩色。请使用黑白线图。',
  pictureHasNoOuterWall: '它没有摆正的矩形外墙。圆形、六边形、倾斜、被裁切或带边框的迷宫无法读取。',
  pictureHasNoGrid: '它的墙不在同一个正方形网格上。请使用清晰、摆正且只有一个迷宫的图片。',
  pictureHasOtherColors: '除一个绿色起点和橙色或红色目标外，它还有别的颜色，如路径或陷阱。请使用未求解的迷宫。',
  pictureIsUnclear: '有些内容既不是墙也不是空地，如路径、字母或模糊之处。请使用清晰且未求解的迷宫。',
  pictureIsUnclearAt:
    '距左边 {x} 像素、距上边 {y} 像素处，有些内容既不是墙也不是空地，如路径、字母或模糊之处。请使用清晰且未求解的迷宫。',
} satisfies Translated<typeof english>;
