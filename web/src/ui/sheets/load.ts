/** Downloads this folder when it is first needed. Only this file and export.ts come with the page. */

import { html, type TemplateResult } from "lit-html";
import { messages } from "../language";
import { loadPart } from "../parts";
import type { Supply } from "./supply";

const t = messages({ sheets: "Print sheets…" }, { sheets: "打印题单…" });

/** From then on, the browser's own Print gives the board's picture too. */
export async function loadSheets() {
  const part = await import("./index");
  await part.start();
  return part;
}

export async function printBoard(): Promise<void> {
  if (await loadPart(loadSheets())) print();
}

export function sheetsButton(supply: () => Supply, look = ""): TemplateResult {
  const show = async () => (await loadPart(loadSheets()))?.showSheets(supply());
  return html`<button class=${look} @click=${show}>${t().sheets}</button>`;
}
