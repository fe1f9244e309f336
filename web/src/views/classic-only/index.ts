/** What Target and Watch show of a puzzle that is not classic: that they cannot take it, and ways on. */

import { html } from "lit-html";
import { newClassic } from "../../state/opening";
import { act, rules, set, viewName } from "../../state/store";
import { messages } from "../../ui/language";
import { kindName } from "../../ui/rules/words";
import type { View } from "../../ui/view";

const t = messages(
  {
    target: "Target is for classic sudoku",
    watch: "Watch is for classic sudoku",
    detail: (kind: string) => `Solve and Play take this one (${kind}).`,
    back: "Back to Solve",
    classic: "New classic puzzle",
  },
  {
    target: "靶形只适用于标准数独",
    watch: "演示只适用于标准数独",
    detail: (kind) => `这道题（${kind}）请用“求解”或“练习”。`,
    back: "回到求解",
    classic: "新的标准数独",
  },
);

export default {
  scene: () => ({}),
  status: () => ({
    tone: "warn",
    headline: viewName.value === "watch" ? t().watch : t().target,
    detail: t().detail(kindName(rules.value)),
  }),
  controls: () => html`<div class="ways">
    <button class="primary" @click=${() => set({ view: "solve" })}>${t().back}</button>
    <button @click=${() => act(newClassic)}>${t().classic}</button>
  </div>`,
  panel: () => html``,
} satisfies View;
