/** The row of main buttons: the ways on from each verdict. */

import { html, nothing, type TemplateResult } from "lit-html";
import { playOnOpening, set } from "../../state/store";
import { ICONS } from "../../ui/icons";
import { isVariant } from "../../ui/search";
import { t } from "./messages";

/** Play goes on taking the clues, and never fills the board. `first` replaces the other button. */
export function whileTyping(first?: TemplateResult): TemplateResult {
  return html`<div class="ways">
    ${first ?? html`<button @click=${() => set({ typingIn: null })}>${t().sample}</button>`}
    <button @click=${() => set({ view: "play", typingIn: "play" })}>${t().hintsOnly}</button>
  </div>`;
}

/** Watch takes only classic puzzles. */
export function animateButton(): unknown {
  if (isVariant.value) return nothing;
  const animate = () => {
    playOnOpening.value = true;
    set({ view: "watch" });
  };
  return html`<button @click=${animate}>${ICONS.play}${t().animate}</button>`;
}

export function whenSolved(): TemplateResult {
  const play = () => set({ view: "play", typingIn: null });
  return html`<div class="ways">
    ${animateButton()}
    <button @click=${play}>${ICONS.pencil}${t().playIt}</button>
  </div>`;
}
