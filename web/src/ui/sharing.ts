/** Ways out for a puzzle: the clipboard, a link, a picture, paper. */

import { computed, signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "../engine/live";
import { full } from "../engine/workers";
import { linkWith } from "../platform/address";
import { copyText } from "../platform/clipboard";
import { isAnswerable } from "../state/gaps";
import { isPlayed, type Position } from "../state/position";
import { position, start, viewName } from "../state/store";
import { messages } from "./language";
import { linkTo } from "./links";
import { notify } from "./notice";
import { pictureExport } from "./sheets/export";
import { printBoard } from "./sheets/load";
import { view } from "./view";
import { checkbox, segmented } from "./widgets";

const t = messages(
  {
    format: "Form of the copy",
    formats: { line: "One line", rows: "Rows", spaced: "Spaced" },
    withGame: "Links include my entries and marks",
    copyGame: "Copy game",
    copyPuzzle: "Copy puzzle",
    copySolution: "Copy solution",
    copyLink: "Copy link",
    share: "Share…",
    print: "Print",
    copied: "Copied.",
    notCopied: (text: string) => `The browser refused to copy. Select it here instead:\n${text}`,
  },
  {
    format: "复制格式",
    formats: { line: "单行", rows: "分行", spaced: "空格分隔" },
    withGame: "链接带上我填的数字和笔记",
    copyGame: "复制当前进度",
    copyPuzzle: "复制题目",
    copySolution: "复制答案",
    copyLink: "复制链接",
    share: "分享…",
    print: "打印",
    copied: "已复制。",
    notCopied: (text) => `浏览器不允许复制，请在这里手动选取：\n${text}`,
  },
);

const FORMATS = ["line", "rows", "spaced"] as const;
const format = signal<(typeof FORMATS)[number]>("line");
/** Whether a link carries the game so far, and not only the clues. */
const withGame = signal(true);

const solution = computed(() => view.value?.solution?.());

// Safari allows a copy only within the click itself, so the texts are made beforehand.
function textOf(what: () => Position) {
  return live(
    full.quick,
    () => {
      const asked = what();
      return isAnswerable(asked.rules) ? ([asked, format.value] as const) : undefined;
    },
    (jobs, question) => jobs.write(...question),
  );
}
const puzzleText = textOf(() => start.value);
const solutionText = live(
  full.quick,
  () => (solution.value ? ([solution.value, format.value] as const) : undefined),
  (jobs, question) => jobs.writeGrid(...question),
);
const gameText = textOf(() => position.value);

const isGame = computed(() => viewName.value === "play" && isPlayed(position.value));
const link = linkTo(computed(() => (isGame.value && withGame.value ? position : start).value));

async function copy(text: string): Promise<void> {
  const copied = await copyText(text);
  notify({ text: () => (copied ? t().copied : t().notCopied(text)), error: !copied });
}

function copyButton(label: string, text: string | undefined): TemplateResult {
  return html`<button aria-disabled=${!text} @click=${() => text && copy(text)}>${label}</button>`;
}

export function sharing(): TemplateResult {
  const formats = FORMATS.map((name) => [name, t().formats[name]] as const);
  const url = link.value && linkWith(link.value);
  // Closing the system's sheet without sharing rejects.
  const share = () => url && navigator.share({ url }).catch(() => {});
  return html`${segmented(t().format, formats, format)}
    ${isGame.value ? checkbox(t().withGame, withGame) : nothing}
    <div class="pairs">
      ${copyButton(t().copyPuzzle, puzzleText.value)}
      ${isGame.value ? copyButton(t().copyGame, gameText.value) : nothing}
      ${view.value?.solution ? copyButton(t().copySolution, solutionText.value) : nothing}
      ${copyButton(t().copyLink, url)}
      ${"share" in navigator && location.protocol !== "file:" ? html`<button @click=${share}>${t().share}</button>` : nothing}
      <button @click=${printBoard}>${t().print}</button>
    </div>
    ${pictureExport()}`;
}
