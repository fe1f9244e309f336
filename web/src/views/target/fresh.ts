/** A new puzzle, and a link that sets this one as a challenge. */

import { html, type TemplateResult } from "lit-html";
import { full } from "../../engine/workers";
import { linkWith } from "../../platform/address";
import { copyText } from "../../platform/clipboard";
import { start } from "../../state/classic";
import { open } from "../../state/opening";
import { unplayed } from "../../state/position";
import { act, board } from "../../state/store";
import { linkTo } from "../../ui/links";
import { returnToBoard } from "../../ui/main-board";
import { notify } from "../../ui/notice";
import { t } from "./messages";
import { goal } from "./state";

const challenge = linkTo(start, goal);

async function newPuzzle(): Promise<void> {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const { id } = board.value;
  // The status line says what became of a worker that fails.
  const clues = await full.long((jobs) => jobs.generateTarget(seed)).catch(() => {});
  if (!clues || board.value.id !== id || board.value.view !== "target") return;
  act(open(unplayed(clues), { challenge: goal.value }));
  returnToBoard();
}

async function copy(link: string): Promise<void> {
  const isCopied = await copyText(link);
  notify({ text: () => (isCopied ? t().challengeCopied : t().notCopied(link)), error: !isCopied });
}

export function freshWays(): TemplateResult {
  const link = challenge.value && linkWith(challenge.value);
  return html`<div class="pairs">
    <button @click=${newPuzzle}>${t().newPuzzle}</button>
    <button aria-disabled=${!link} @click=${() => link && copy(link)}>${t().copyChallenge}</button>
  </div>`;
}
