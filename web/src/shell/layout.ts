/** Fills the slots of index.html. Each is drawn again only when a signal that it read changes. */

import { effect } from "@preact/signals-core";
import { noChange, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { language } from "../language";
import { notice } from "../notice";
import { theme, viewName, work } from "../store";
import type { View } from "../view";
import { list } from "../views/batch";
import { board, drawBoard } from "./board";
import { header, noticeBar } from "./header";
import { importer } from "./importing";
import { keypad } from "./keypad";
import { t } from "./messages";
import { folds } from "./sharing";
import { statusLine } from "./status";
import { pending, view } from "./views";

function slot(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

function draw(id: string, content: () => unknown): void {
  const container = slot(id);
  effect(() => void render(content(), container));
}

/** Holds a part of the view still while its verdict is on its way, so that it keeps the focus. */
function drawOfView(id: string, part: (shown: View) => unknown): void {
  const container = slot(id);
  let drawn: View | undefined;
  effect(() => {
    const shown = view.value;
    const ready = shown && !pending.value;
    const held = shown === drawn ? noChange : nothing;
    container.setAttribute("aria-busy", String(!ready));
    render(ready ? keyed(shown, part(shown) ?? nothing) : held, container);
    drawn = shown;
  });
}

export function drawPage(): void {
  const root = document.documentElement;
  effect(() => {
    root.lang = language.value === "zh" ? "zh-Hans" : "en";
    root.dataset.theme = theme.value;
    root.dataset.view = viewName.value;
    document.title = t().title;
  });
  // A notice speaks of the board as it was when the notice came.
  work.subscribe(() => {
    notice.value = undefined;
  });

  slot("board").replaceChildren(board);
  draw("status", statusLine);
  drawBoard();
  draw("header", header);
  draw("notice", noticeBar);
  draw("keys", keypad);
  drawOfView("controls", (shown) => shown.controls?.());
  drawOfView("panel", (shown) => shown.panel());
  draw("list", list);
  draw("importer", importer);
  draw("more", folds);
}
