/** What the browser prints in place of the page: some sheets, or else the board's picture. */

import "./paper.css";
import { html, nothing, render, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { boardPicture } from "./board-picture";

let paper: HTMLElement | undefined;
let hasSheets = false;

function put(content: unknown): void {
  paper ??= document.body.appendChild(
    Object.assign(document.createElement("div"), { id: "paper" }),
  );
  render(content, paper);
}

/** `svg` must come from the drawing routine, which escapes all text. */
export function picture(svg: string): TemplateResult {
  return html`<figure>${unsafeHTML(svg)}</figure>`;
}

/** Has these sheets printed, until it is called without any. */
export function putSheets(sheets?: TemplateResult): void {
  hasSheets = Boolean(sheets);
  put(sheets ?? nothing);
}

export function printBoardByDefault(): void {
  if (hasSheets) return;
  const svg = boardPicture();
  put(svg ? picture(svg) : nothing);
}
