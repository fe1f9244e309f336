/** The board as a picture, for the clipboard or a file. */

import { signal } from "@preact/signals-core";
import { html, type TemplateResult } from "lit-html";
import { copyPng, copyText } from "../../platform/clipboard";
import { download } from "../../platform/files";
import { isAnswerable } from "../../state/gaps";
import { rules } from "../../state/store";
import { messages } from "../language";
import { notify } from "../notice";
import { loadPart } from "../parts";
import { segmented } from "../widgets";
import { loadSheets } from "./load";

const t = messages(
  {
    kind: "Form of the picture",
    copy: "Copy picture",
    save: "Save picture",
    copied: "Copied.",
    notCopied: "The browser refused to copy. Save the picture instead.",
  },
  {
    kind: "图片格式",
    copy: "复制图片",
    save: "保存图片",
    copied: "已复制。",
    notCopied: "浏览器不允许复制，请改用“保存图片”。",
  },
);

const KINDS = [
  ["png", "PNG"],
  ["svg", "SVG"],
] as const;
const kind = signal<"png" | "svg">("png");

/** It rejects if the drawing routine did not arrive, which the status line reports. */
async function pictureFile(): Promise<Blob> {
  const part = await loadPart(loadSheets());
  const svg = part?.boardPicture();
  if (!part || !svg) throw new Error("there is no picture");
  return kind.value === "png" ? part.pngFile(svg) : part.svgFile(svg);
}

async function copy(): Promise<void> {
  const file = pictureFile();
  // Clipboards take SVG only as text.
  const asText = async () => new Blob([await file], { type: "text/plain" });
  const copied = await (kind.value === "png" ? copyPng(file) : copyText(asText()));
  notify({ text: () => (copied ? t().copied : t().notCopied), error: !copied });
}

function save(): void {
  const name = `sudoku.${kind.value}`;
  pictureFile().then(
    (file) => download(file, name),
    () => {},
  );
}

export function pictureExport(): TemplateResult {
  const isReady = isAnswerable(rules.value);
  const button = (label: string, run: () => unknown) =>
    html`<button aria-disabled=${!isReady} @click=${() => isReady && run()}>${label}</button>`;
  return html`${segmented(t().kind, KINDS, kind)}
    <div class="pairs">${button(t().copy, copy)}${button(t().save, save)}</div>`;
}
