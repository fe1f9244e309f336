import { html } from "lit-html";
import { live } from "../../engine/live";
import { EMPTY } from "../../grid";
import { ICONS } from "../../icons";
import { messages } from "../../language";
import { clues } from "../../store";
import type { View } from "../../view";
import { animate } from "../watch/animate";

const t = messages(
  {
    empty: "Type or paste a puzzle",
    none: "No solution",
    unique: "Unique solution",
    multiple: "Multiple solutions",
    animate: "Animate",
  },
  {
    empty: "输入或粘贴一道题",
    none: "无解",
    unique: "唯一解",
    multiple: "有多个解",
    animate: "动画演示",
  },
);

const answer = live(
  () => clues.value,
  (jobs, puzzle) => jobs.solve.answer(puzzle),
);

const TONES = { none: "bad", unique: "good", multiple: "warn" } as const;

const view: View = {
  scene: () => ({ digits: clues.value === EMPTY ? undefined : answer.value?.solution }),
  status() {
    const verdict = answer.value?.verdict;
    if (clues.value === EMPTY) return { tone: "plain", headline: t().empty };
    return verdict && { tone: TONES[verdict], headline: t()[verdict] };
  },
  panel: () =>
    html`<div class="row"><button @click=${animate}>${ICONS.play}${t().animate}</button></div>`,
};

export default view;
