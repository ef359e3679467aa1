// What embed.html tells any page around it: our own events, and the height that it needs.

const FORWARDED = ['maze-answer', 'maze-solved', 'maze-result'] as const;

export const post = (message: object) => parent !== window && parent.postMessage(message, '*');

export const askForHeight = (height: number) => post({ subject: 'lti.frameResize', height: Math.ceil(height) });

export function forwardEvents(): void {
  for (const type of FORWARDED) addEventListener(type, ({ detail }) => post({ source: 'maze-animator', type, detail }));
}
