import { SETUP_PANELS } from '../../element/session/graded.js';
import { DEFAULTS, PANELS } from '../../element/settings/table.js';
import type { Attributes } from './markup.js';

const TEACHER_PANELS = [...SETUP_PANELS, 'export'];

/** Takes out the panels with which a teacher makes a lesson. The `program` panel stays in a lesson about programs. */
export function withStudentPanels({ panels = DEFAULTS.panels, ...others }: Attributes): Attributes {
  const named: string[] = panels.toLowerCase().match(/[a-z]+/g) ?? [];
  const isTask = 'exercise' in others || 'quiz' in others;
  const hasProgram = isTask
    ? others.exercise === 'program'
    : named.includes('program') || Object.keys(others).some((name) => /^(program|trace)/.test(name));
  const kept = (named.includes('all') ? PANELS : named).filter((panel) =>
    panel === 'program' ? hasProgram : !TEACHER_PANELS.includes(panel),
  );
  const list = kept.join(' ') || 'none';
  return list === DEFAULTS.panels ? others : { ...others, panels: list };
}
