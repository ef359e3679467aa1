import { html, nothing } from 'lit';
import type { Context } from '../context.js';
import { type LogLine, logOf } from '../text/log.js';
import { button } from './button.js';

export function logTitle({ session, t }: Context): string {
  return t(
    session.shown?.timeline.lanes.every(({ trace }) => trace.structure === 'stack') ? 'recursionLog' : 'plainLog',
  );
}

export function logPanel(context: Context) {
  const { session, t, logList } = context;
  const log = logOf(session, t);
  const list = logList.render({
    label: logTitle(context),
    count: log.length,
    row: (index) => logRow(context, log.line(index)),
  });
  const follow = () => button({ name: 'follow', icon: 'down', label: t('followLog'), onClick: logList.follow });
  return html`<div class="log" part="log" @pointerleave=${() => context.hover(undefined)}>
    ${list} ${logList.isFollowing ? nothing : follow()}
  </div>`;
}

function logRow(context: Context, { text, kind, target, cell, depth }: LogLine) {
  const { session } = context;
  const isCurrent =
    kind !== 'heading' && kind !== 'summary' && target?.phase === session.phase && target.step === session.step;
  return html`<li
    class="line"
    data-kind=${kind}
    data-phase=${target?.phase ?? nothing}
    aria-current=${isCurrent ? 'step' : nothing}
    @click=${() => target && context.player.jumpTo(target.phase, target.step)}
    @pointermove=${() => context.hover(cell)}
  >
    ${depth ? html`<i class="indent" .style=${`--depth: ${depth[0]}; --deepest: ${depth[1]}`}></i>` : nothing}<span
      >${text}</span
    >
  </li>`;
}
