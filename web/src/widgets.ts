/** Controls that several views use. Their looks are in styles/controls.css. */

import type { Signal } from "@preact/signals-core";
import { html, noChange, type TemplateResult } from "lit-html";

/** A row of buttons of which one is on, bound to a signal. */
export function segmented<T>(
  label: string,
  options: readonly (readonly [value: T, label: string])[],
  chosen: Signal<T>,
): TemplateResult {
  const button = ([value, text]: readonly [T, string]) => {
    const choose = () => {
      chosen.value = value;
    };
    return html`<button aria-pressed=${value === chosen.value} @click=${choose}>${text}</button>`;
  };
  return html`<div class="segmented" role="group" aria-label=${label}>${options.map(button)}</div>`;
}

/**
 * Content drawn from a live answer. While the next answer is on its way the last content is held,
 * so that the panel does not jump, and CSS dims it if the wait is long enough to notice.
 */
export function held<T>(answer: T | undefined, content: (answer: T) => unknown): TemplateResult {
  const busy = answer === undefined;
  return html`<div class="held stack" aria-busy=${busy}>${busy ? noChange : content(answer)}</div>`;
}

/** A folded section, bound to a signal. Its content is drawn, and so asked for, only while open. */
export function fold(title: string, open: Signal<boolean>, content: () => unknown): TemplateResult {
  const follow = (event: Event) => {
    open.value = (event.target as HTMLDetailsElement).open;
  };
  return html`<details .open=${open.value} @toggle=${follow}>
    <summary>${title}</summary>
    <div class="stack">${open.value ? content() : ""}</div>
  </details>`;
}
