/** @csspart button - Every button. Each is also `<name>-button`, such as `play-button`. */
import { html, nothing } from 'lit';
import { icon, type IconName, type IconPaths } from './icons.js';

export interface ButtonOptions {
  /** The button's CSS part is `<name>-button`. */
  name: string;
  label: string;
  onClick: () => void;
  icon?: IconName | IconPaths;
  look?: 'primary' | 'icon' | 'icon primary';
  isPressed?: boolean;
  isDisabled?: boolean;
}

/** A disabled button gets `aria-disabled` and not `disabled`, so that it keeps the focus. */
export function button({ name, label, onClick, icon: picture, look, isPressed, isDisabled }: ButtonOptions) {
  const isIconOnly = look?.includes('icon');
  return html`<button
    type="button"
    part="button ${name}-button"
    class=${look?.replace('icon', 'square') ?? nothing}
    title=${isIconOnly ? label : nothing}
    aria-label=${isIconOnly ? label : nothing}
    aria-pressed=${isPressed ?? nothing}
    aria-disabled=${isDisabled ? 'true' : nothing}
    @click=${() => isDisabled || onClick()}
  >
    ${picture && icon(picture)}${isIconOnly ? nothing : html`<span>${label}</span>`}
  </button>`;
}
