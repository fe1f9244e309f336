/** The dialog of examples. */

import { html } from "lit-html";
import { EXAMPLES } from "../../state/examples";
import { open } from "../../state/opening";
import { unplayed } from "../../state/position";
import { viewName } from "../../state/store";
import { arrive } from "../../ui/arrival";
import { messages } from "../../ui/language";
import { returnToBoard } from "../../ui/main-board";
import { t as common } from "../../ui/messages";
import { closeModal, showModal } from "../../ui/modal";
import { thumbnail } from "./thumbnail";

type Name = keyof typeof EXAMPLES;

const t = messages<Record<Name, [name: string, about: string]>>(
  {
    easy: ["Easy", "One digit leads to the next."],
    hard: ["Hard", "It takes pencil marks, or a hint."],
    target: ["Contest", "A target sudoku, with a best score."],
    open: ["Ambiguous", "Two clues are missing."],
    typo: ["Typo", "One clue is wrong."],
  },
  {
    easy: ["简单", "一个数接一个数就能填完。"],
    hard: ["困难", "需要做笔记，或者看提示。"],
    target: ["竞赛题", "靶形数独，求最高分。"],
    open: ["多解", "少了两个已知数。"],
    typo: ["抄错", "有一个已知数错了。"],
  },
);

function choose(name: Name): void {
  const view = name === "target" && viewName.value === "solve" ? "target" : undefined;
  const position = unplayed(EXAMPLES[name]);
  closeModal();
  arrive(position, open(position, { view }));
  returnToBoard();
}

export function showExamples(): void {
  const row = (name: Name) => html`<button class="choice" @click=${() => choose(name)}>
    ${thumbnail(unplayed(EXAMPLES[name]))}
    <span>${t()[name][0]} <span class="muted">${t()[name][1]}</span></span>
  </button>`;
  showModal("examples", {
    title: () => common().examples,
    body: () => html`${(Object.keys(EXAMPLES) as Name[]).map(row)}`,
  });
}
