import type { errors as english } from '../en/errors.js';
import type { Translated } from '../phrase.js';

export const errors = {
  srcServerError: '无法加载 src {address}：服务器返回了 {status}。请检查地址。',
  srcUnreachable: '无法加载 src {address}：本页无法访问它。请把两者放在同一个网站上，或把迷宫放进 <pre>。',
  featureNotLoaded: '无法加载 {feature} 功能。请刷新页面，或检查脚本所在文件夹是否已完整发布。（{error}）',
  distFileNotLoaded:
    '无法从 {address} 加载 {file}。请把 dist/ 中的文件放在一起，或在 <meta name="{meta}" content="…"> 中指明它们所在的文件夹。',
  readerMissing: '没有 reader 功能就无法读取迷宫文本。',

  settingsConflict: '{name} 不能与 {other} 同时使用。请去掉其中一个。',
  functionInAttribute: '链接或属性不能包含函数。请按名称选择 {name}。',
  diagonalsNeedsValue: 'diagonals 需要一个值：safe 或 any。',
  shapeWithText: '以文本给出的迷宫保留自己的格子：请去掉文本，或去掉 shape 和 mask。',

  linkTooNew: '这个链接需要更新版本的 maze-animator。请联系页面作者更新。',
  linkCutShort: '这个链接不完整。请完整复制：它以 "maze.end=1" 结尾。',
  linkChangesHomework: '本页布置了作业，链接不能更改它。',
  linkHalfCharacter: '这个迷宫含有不完整的 Unicode 字符，无法放进链接。请改为复制嵌入代码。',
  testUnavailable: '只有当元素在页面上并显示迷宫时才能测试程序，回放时不能测试。',
} satisfies Translated<typeof english>;
