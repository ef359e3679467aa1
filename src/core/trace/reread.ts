import type { AnyStep, Step } from './steps.js';
import type { Trace } from './trace.js';

/**
 * The steps of a trace that was read under the wrong memory, and then the one that showed it.
 * They come from its columns, since to keep every step in case of this would take several times the room.
 */
export function* reread(trace: Trace, contradiction: Step): Generator<Step, void> {
  for (let index = 0; index < trace.length; index++) {
    const [type, cost] = [trace.type(index), trace.costs.at(index)];
    // A cost that was only worked out must not pass for one that the solver ranks by.
    const isGiven = type === 'SOLVE_ENQUEUE' ? trace.ranksByCost : cost !== 0;
    const step: AnyStep = {
      type,
      cost: isGiven ? cost : undefined,
      estimate: trace.estimates.at(index),
      cells: trace.routeAt(index)?.cells,
    };
    if (trace.isLocal(index)) step.from = trace.from(index);
    if (trace.isAttempt(index)) step.direction = trace.run.grid.directionOf(trace.side(index));
    else if (trace.isLocal(index)) step.cell = trace.cell(index);
    yield step as Step;
  }
  yield contradiction;
}
