/** The walk through the whole solution. It starts from the clues and leaves the player's work be. */

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { isSukaku } from "../../state/position";
import { returnToBoard } from "../../ui/main-board";
import { explanation } from "./explanation";
import { gradeText, t } from "./messages";
import { path } from "./path";
import { techniqueName } from "./reasons";
import type { Screen } from "./screen";
import { gradeOf, needsCandidates } from "./step";

/** The number of steps taken, or `undefined` when there is no walk. */
const taken = signal<number | undefined>(undefined);
export const walking = computed(() => taken.value !== undefined);

function walkTo(steps: number | undefined): void {
  taken.value = steps;
}

/** The buttons that open and close the walk vanish when pressed, so the board takes the focus. */
export function toggleWalk(): void {
  walkTo(walking.value ? undefined : 0);
  returnToBoard();
}

export function leaveWalk(): void {
  walkTo(undefined);
}

export function stepList(): unknown {
  if (!path.value) return nothing;
  const { frames, hardest } = path.value;
  const options = frames.map(({ step }, index) => {
    const name = step ? `${index + 1}. ${techniqueName(step)}` : t().walkEnd;
    const grade = gradeOf(step);
    const parts = [name, grade && gradeText(grade), step && index === hardest && t().hardest];
    return html`<option value=${index} .selected=${index === taken.value}>${parts.filter(Boolean).join(" · ")}</option>`;
  });
  const jump = (event: Event) => {
    walkTo(Number((event.target as HTMLSelectElement).value));
    scrollTo(0, 0);
  };
  return html`<select class="steps" aria-label=${t().steps} @change=${jump}>${options}</select>`;
}

/** `undefined` while the steps are being worked out. */
export function walkScreen(): Screen | undefined {
  const [whole, index] = [path.value, taken.value ?? 0];
  const frame = whole?.frames[index];
  if (!whole || !frame) return undefined;
  const { step, grid } = frame;
  const last = whole.frames.length - 1;
  const navigation = {
    actions: [
      { label: t().previous, run: () => walkTo(index - 1), disabled: index === 0 },
      { label: t().next, run: () => walkTo(index + 1), disabled: index === last, isMain: true },
      { label: t().leaveWalk, run: toggleWalk },
    ],
  };
  if (!step) {
    const status = { tone: "good", headline: t().walkEnd, detail: t().walked(last) } as const;
    return { ...navigation, status, scene: { digits: grid } };
  }
  // Candidates only crowd the board until the first step that needs them.
  const needed =
    isSukaku(whole.puzzle) ||
    whole.frames.slice(0, index).some(({ step }) => step && needsCandidates(step));
  const { scene, card } = explanation(frame, step, needed ? frame.candidates : []);
  const tone = step.technique === "reveal" ? "warn" : "plain";
  return {
    ...navigation,
    status: {
      tone,
      headline: techniqueName(step),
      detail: t().stepOf(index + 1, last, (whole.hardest ?? 0) + 1),
    },
    scene: { digits: grid, ...scene },
    card,
  };
}
