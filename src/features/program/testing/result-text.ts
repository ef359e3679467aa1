// The words for a test's groups, and for a test that was passed. The panel and the page of feedback both use them.
import type { Translate } from '../../../element/text/translator.js';
import { series } from '../../../element/text/words.js';
import type { MistakeKind, TestReport } from '../../../judge/testing/report.js';
import type { GroupName } from '../../../judge/testing/test-plan.js';
import { groupTitle, mistakeTitle } from '../../../judge/testing/wording.js';

export interface Row {
  title: string;
  detail: string;
  mark: 'passed' | 'failed' | 'open';
  /** Shows the row's maze. */
  open?: () => void;
}

export function groupRow(t: Translate, name: GroupName, count: number, verdict?: MistakeKind | 'passed'): Row {
  const words = verdict && (verdict === 'passed' ? t('testGroupPassed') : t.message(mistakeTitle(verdict)));
  return {
    title: t.message(groupTitle(name)),
    detail: [t('testMazeCount', { count }), words ?? []].flat().join(' · '),
    mark: verdict ? (verdict === 'passed' ? 'passed' : 'failed') : 'open',
  };
}

/** Small mazes cannot show every mistake, so a pass says how large the mazes were. */
const sizesText = (t: Translate, sizes: string[]) =>
  sizes.length > 0
    ? t('testSizes', { sizes: sizes.length > 2 ? `${sizes[0]} – ${sizes.at(-1)}` : series(t, sizes) })
    : [];

/** What a passed test has shown, and no more. */
export function passText(
  t: Translate,
  { groups, checked, moves, longerPath, sizes = [] }: TestReport & { sizes?: string[] },
): string[] {
  const count = groups.reduce((sum, { mazeCount }) => sum + mazeCount, 0);
  const what = checked.path ? (checked.shortest ? 'BestPath' : 'Path') : checked.shortest ? 'Length' : 'Found';
  const rule = moves === 'assignment' ? [] : t(moves === 'eight-way' ? 'testEightWay' : 'testDownAndRight');
  return [
    t('testPassed', { count }),
    sizesText(t, sizes),
    rule,
    t(`testChecked${what}`),
    longerPath ? t('testLongerPath') : [],
  ].flat();
}
