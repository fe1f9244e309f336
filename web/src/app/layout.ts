/** Fills the slots of index.html. Each is drawn again only when a signal that it read changes. */

import { effect, signal } from "@preact/signals-core";
import { html, noChange, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { theme, viewName } from "../state/store";
import { listOrFile } from "../ui/importer/slot";
import { importer, waysIn } from "../ui/importer/ways";
import { takeKey } from "../ui/keyboard";
import { keypad } from "../ui/keypad";
import { language } from "../ui/language";
import { drawBoard, focusBoard, ruleLine } from "../ui/main-board";
import { dismiss, dismissOnEdits, notice, noticeBar } from "../ui/notice";
import { sharing } from "../ui/sharing";
import { statusLine } from "../ui/status";
import { pending, type View, view } from "../ui/view";
import { fold } from "../ui/widgets";
import { showExamples } from "./dialogs/examples";
import { header } from "./header";
import { t } from "./messages";
import { troubleBar } from "./safekeeping";

const sharingOpen = signal(false);

function slot(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/** If the control that had the focus goes, the board takes it. */
function fill(container: HTMLElement, content: unknown): void {
  const focused = document.activeElement;
  render(content, container);
  if (!focused?.isConnected) focusBoard({ preventScroll: true });
}

function draw(id: string, content: () => unknown): void {
  const container = slot(id);
  effect(() => fill(container, content()));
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
    fill(container, ready ? keyed(shown, part(shown) ?? nothing) : held);
    drawn = shown;
  });
}

function drawNotices(): void {
  const [notices, status] = [slot("notice"), slot("status")];
  dismissOnEdits();
  draw("notice", () => html`${troubleBar()}${notice.value && noticeBar(notice.value, dismiss)}`);
  const measure = () =>
    status.style.setProperty("--notice-height", `${notices.getBoundingClientRect().height}px`);
  new ResizeObserver(measure).observe(notices);
}

export function drawPage(): void {
  const root = document.documentElement;
  // Writing `lang` restyles the whole page, so this must not run for a key.
  effect(() => {
    root.lang = language.value === "zh" ? "zh-Hans" : "en";
    root.dataset.theme = theme.value;
    root.dataset.view = viewName.value;
    document.title = t().title;
  });

  draw("status", statusLine);
  drawBoard(slot("board"), takeKey);
  draw("rule-line", ruleLine);
  draw("header", header);
  drawNotices();
  draw("keys", keypad);
  drawOfView("controls", (shown) =>
    shown.wantsWaysIn?.() ? waysIn(showExamples) : shown.controls?.(),
  );
  drawOfView("panel", (shown) => shown.panel());
  draw("list", listOrFile);
  draw("importer", () => importer(showExamples));
  draw("more", () => fold(t().sharing, sharingOpen, sharing));
}
