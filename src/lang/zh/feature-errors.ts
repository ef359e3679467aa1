import type { featureErrors as english } from '../en/feature-errors.js';
import type { Translated } from '../phrase.js';

export const featureErrors = {
  laneMalformed: 'compare：每一栏应写成 astar 或 astar(weight=2)，而不是 {lane}。',
  laneOptionMalformed: 'compare：{solver} 的选项应写成 name=value，而不是 {option}。',
  laneOptionUnknown: 'compare：{solver} 没有选项 {option}。它接受 {options}。',
  laneTakesNoOptions: 'compare：{solver} 没有选项 {option}。它不接受任何选项。',
  laneOptionRepeated: 'compare：{lane} 把 {option} 设置了两次。',
  laneOptionName: 'compare：{solver} 的 {option}',

  fileUnreadable: '无法读取该文件。',
  pictureUnreadable: '无法打开这张图片。请把它保存为 PNG。',
  mazeFileNotText: '这不是 UTF-8 文本。请把迷宫保存为 UTF-8 纯文本。',

  svgTooLarge: '一次最多可打印或以 SVG 绘制 {limit} 个格子。请减少格子，或下载 PNG。',
  pngTooLarge: '这个浏览器容纳不下这么大的图片。',
  pngTooManyFloors: 'PNG 最多可绘制 {limit} 层。请下载文本。',
  packageFileUnreadable: '无法读取 {file}。要打包带程序的练习，请从拥有完整 dist/ 的 Web 服务器打开本页。',
  worksheetNoPath: '这个迷宫没有从起点到目标的路径，无法做成练习纸。请使用“打印”。',
  worksheetTooFewPaths: '这些迷宫中有路径的太少，凑不满练习纸。请减少墙数。',
  worksheetNoPathForStudent: '{name}的迷宫没有路径，无法做成练习纸。请减少墙数。',
  worksheetSearchTooLong: '超过 {limit} 个步骤的搜索太长，无法手工推演。请选择更小的迷宫。',

  classListName: '班级名单',
  classListTooLarge: '班级名单最大为 2 MB。请只提供姓名。',
  classListNotText: '这份名单不是 UTF-8 文本。请保存为 UTF-8 编码的 CSV。',
  classListStrayQuote: '这份名单的第 {row} 行有位置不对的引号。请删除它。',
  classListNoNames: '这份名单中没有找到姓名。请选择姓名所在的列，或每行写一个姓名。',
  classListTooManyNames: '这份名单有 {count} 个姓名，而练习纸最多容纳 {limit} 个。请分批打印。',
  classListUnconfirmed: '班级名单有多种读法。请核对姓名并确认。',
  tableTooManyRows: '表格最多只能有 {limit} 行。请按班级拆分。',

  resultCodeDamaged: '这个结果码已损坏。请从 "MAZE" 到 "-END" 重新完整复制。',
  resultCodeTooLarge: '这份作业太大，无法生成结果码。请使用更小的迷宫。',
  resultCodeTooNew: '这个结果码的版本是 {version}，需要比本页更新的 maze-animator。',
  resultCodeStraySetting: '这个结果码设置了 {name}，而这里的任务不包含这一项。',
  resultCodeForOtherTask: 'attempt-code 属于另一个任务或学生，所以没有打开。',
  taskWithoutHomework: '这个任务既没有设置测验，也没有设置练习。',
  taskWithoutMazeText: '这个任务只有迷宫的地址，没有迷宫的文本。',
  taskWithoutSeed: '这个任务既没有 seed 也没有 student，无法确定它的迷宫。',
  answersNotOfQuiz: '这些答案与这个测验不符。',
  badFileName: '{name} 不能用作 program-files 中的文件名。请给每个文件起一个不同的名字，如 util.py 或 data/maze.txt。',
  tooManyTexts: '{name} 最多可包含 {count} 段文本，共 {length} 个字符。请减少数量或缩短内容。',
  answersNotOfProgram: '这些答案不是程序的运行记录。',
  answerNotOfExercise: '答案 {answer} 不属于这个练习。',

  walkMazeTooLarge: '供行走的迷宫最多可有 {limit} 个格子，而这个有 {count} 个。请选择更小的。',
  walkMoveImpossible: '这次行走的第 {move} 步在它的迷宫中走不通。',

  traceExerciseTooManyCells: 'exercise="trace" 最多支持 {limit} 个格子，请使用更小的迷宫。',
  traceExerciseTooManySteps: 'exercise="trace" 最多支持 {limit} 个步骤，请使用更小的迷宫或减少回路。',
  traceExerciseTooManyQuestions: 'exercise="trace" 最多支持 {limit} 道题，请使用更小的迷宫或减少回路。',
  traceExerciseBadSolver: 'exercise="trace" 要求 solver 为 {solvers} 之一。',
  traceExerciseWithChanges: 'exercise="trace" 要求迷宫保持不变，请去掉 changes。',
  traceExerciseWithMaxDepth: 'exercise="trace" 要把搜索推演到底，请去掉 max-depth。',
  traceExerciseUnnamedHeuristic: 'exercise="trace" 必须把启发函数告诉学生，请按名称选择一个。',
  traceExerciseInexactWeight: 'exercise="trace" 需要精确求和，请把 weight 设为 0.25 的倍数。',
  traceExerciseInexactCosts: 'exercise="trace" 需要精确求和，请把每个代价都设为不超过 {limit} 的整数。',

  printedTraceNotText: '轨迹是程序输出的文本。',
  printedTraceTooLong: '轨迹最多可有 {limit} 个字符。请粘贴它的开头部分。',
  printedTraceEmpty:
    '这份轨迹中没有格子或移动。请为每个格子输出一行，如 "visiting 0,1"，或粘贴一条路径：坐标对、方向序列，或画在这个迷宫上。',
  printedTraceDoesNotFit:
    '无论怎样读，这份轨迹中的格子都与这个 {rows} 行 {cols} 列的迷宫不符。它是针对另一个迷宫输出的吗？',
  printedTraceBadDirection: '这段输出从 {cell} 向 {direction} 走，但那里只有这些方向：{directions}。',
  checkRunNeedsSteps: 'checkRun 需要一个步骤列表，如 solveSteps 和 parseTrace 给出的那样。',

  programSourceTooLong: '程序最多可有 {limit} 个字符，而这个有 {count} 个。',
  programTestUnfinished: '测试在结束前被停止，因此没有分数。请重新运行。',
  programMazeTooLarge: '程序的迷宫最多可有 {limit} 个格子，而这个有 {count} 个。',
  testMazeUnusable: '无法使用第 {number} 个测试迷宫。{problem}',
  tooManyTestMazes: '测试迷宫最多 {limit} 个，格子总数最多 {cells} 个。',
  testMazeHasOtherShape: '它的格子形状与页面上的迷宫不同。',
  programRunnerFailed: '这个浏览器无法启动程序的运行环境：{error}',

  otherError: '{error}',

  slidesBadRange: '请给出两个 0 到 {last} 的整数，较小的在前。',
  slidesNoStops: '步骤 {first} 与步骤 {last} 之间没有暂停点。请扩大范围，或每个步骤打印一页。',
  gifTooLong: 'GIF 最多容纳 {most} 帧，而这些步骤需要 {count} 帧。请缩小范围，例如步骤 {first} 到 {last}。',
  gifTooLarge: '这个迷宫的格子太多，在 GIF 中看不清。请选择更小的迷宫，或下载 PNG。',
  pagesTooMany: '一次最多打印 {most} 页，而这些步骤需要 {count} 页。请缩小范围，例如步骤 {first} 到 {last}。',

  programFileTooLarge: '文件太大，最多可有 {limit} 个字符。',
  recordUnreadable: '无法读取这次运行的记录。',
  programNotText: '该文件不是 UTF-8 文本。',

  likeNoMaze:
    '这次运行中没有发现由墙格和空格组成的迷宫，因此无法给程序换别的迷宫。请把迷宫写成行的列表，或使用 grid、start 和 goal。',
  likeNotWritten: '在程序及其输入中找不到它的迷宫。请把迷宫完整写出，各行长度相同，或使用 grid、start 和 goal。',
  likeTooLarge: '只有不超过 {limit} 格的迷宫才能尝试其他迷宫。请使用更小的迷宫。',
  likeUnsure: '无法确定它的墙、起点和终点在哪里。请运行并确认它的符号，或用 S 标出起点、用 T 标出终点。',
  likePosition: '无法确定这个程序如何移动，因此无法判断它的答案。请运行并确认保存位置的变量。',
  likeSymbols: '它的迷宫有多种地面，可能表示代价或另有规则。要尝试其他迷宫，请只用一种符号表示地面。',
  likeMoves: '这个程序似乎有自己的走法（例如跳跃），因此无法判断它的答案。只能测试移动到相邻格子的程序。',
  likeEnds: '它的答案对应的起点或终点与显示的不同（例如任意出口）。要尝试其他迷宫，请让它从一个起点搜索到一个终点。',
  likeSeveral: '这个程序搜索了不止一次，无法确定哪个答案属于这个迷宫。请只保留一次搜索，然后重试。',
  likeUnused: '无论迷宫是什么，这个程序的行为都一样。请检查它搜索的是否是显示的迷宫，然后重试。',
  likeNoSearch: '这次运行中没有发现搜索，因此无法判断程序的答案。请运行程序，先让它搜索自己的迷宫。',
  likeAnswer: '从它的输出看不出是否找到了路径。请让最后一行在有路径时输出 True，没有时输出 False。',
  likeSlow: '这个程序在这种大小的迷宫上需要的步数太多，这不一定是错误。请给它一个更小的迷宫，然后重试。',
} satisfies Translated<typeof english>;
