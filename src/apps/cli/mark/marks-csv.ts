// The marks of a class as a CSV file for a spreadsheet.
import { csvFormatRows } from 'd3-dsv';
import { GROUP_NAMES } from '../../../judge/testing/test-plan.js';
import { groupTitle } from '../../../judge/testing/wording.js';
import { inEnglish } from '../../../lang/message.js';
import { asText, BYTE_ORDER_MARK } from '../../results/spreadsheet.js';
import type { MarkedSubmission } from './submission.js';

/** A submission without a mark has empty cells, so that no sum or average counts it as 0. */
export function marksCsv(marked: readonly MarkedSubmission[]): string {
  const tested = new Set(marked.flatMap(({ report }) => report?.groups.map(({ name }) => name) ?? []));
  const groups = GROUP_NAMES.filter((name) => tested.has(name));
  const titles = groups.map((name) => inEnglish(groupTitle(name)));
  const rows = marked.map(({ student, person, language = '', report, outOf, remark }) => {
    const results = groups.map((name) => report?.groups.find((group) => group.name === name));
    return [
      ...[student, person?.name ?? '', person?.id ?? '', language].map(asText),
      String(report?.score ?? ''),
      String(outOf),
      ...results.map((group) => (!group ? '' : group.failure ? '0' : '1')),
      asText(remark),
    ];
  });
  const headings = ['student', 'name', 'id', 'language', 'score', 'out of', ...titles, 'remark'];
  return `${BYTE_ORDER_MARK}${csvFormatRows([headings, ...rows])}\n`;
}
