/** A picture, from its file to the board. Nothing reaches the board until the user has chosen. */

import "./picture.css";
import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import type { Point, Reading } from "../../engine/jobs/picture";
import { pictures } from "../../engine/workers";
import { pixelsOf } from "../../platform/pictures";
import { type Screen, showModal } from "../modal";
import { cornersScreen } from "./corners";
import type { Corrections } from "./findings";
import { t } from "./messages";
import { reviewScreen } from "./review";

type Refusal = keyof ReturnType<typeof t>["refusals"];

const WAITING: Screen = {
  title: () => t().reading,
  body: () => html`<progress aria-label=${t().reading}></progress>`,
};

function refusalScreen(why: Refusal): Screen {
  return { title: () => t().unread, body: () => html`<p role="alert">${t().refusals[why]}</p>` };
}

/** Opens a dialog that reads `file`. */
export async function showPicture(file: File): Promise<void> {
  const screen = signal(WAITING);
  const dialog = showModal("picture", {
    title: () => screen.value.title(),
    body: () => screen.value.body(),
  });
  /** They outlast a reading, so that setting the corners does not cost them. */
  const corrections: Corrections = signal(new Map());
  let lastReading: Reading | undefined;

  function askForCorners(pixels: ImageData, corners?: Point[], why?: Refusal): void {
    const reading = lastReading;
    const back = reading && (() => review(pixels, reading));
    const body = cornersScreen(pixels, corners, why, (chosen) => read(pixels, chosen), back);
    screen.value = { title: () => (why ? t().unread : t().adjust), body };
  }

  function review(pixels: ImageData, reading: Reading): void {
    if (lastReading?.puzzle.length !== reading.puzzle.length) corrections.value = new Map();
    lastReading = reading;
    const adjust = () => askForCorners(pixels, reading.corners);
    screen.value = {
      title: () => t().check,
      body: reviewScreen(reading, corrections, file.name, adjust),
    };
    dialog.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  }

  async function read(pixels: ImageData, corners?: Point[]): Promise<void> {
    screen.value = WAITING;
    const found = await pictures((jobs) => jobs.read(pixels, corners)).catch(() => undefined);
    if (!found) screen.value = refusalScreen("engine");
    else if ("code" in found) askForCorners(pixels, corners, found.code);
    else review(pixels, found);
  }

  // The reader starts while the browser decodes. If that fails, `read` finds out.
  pictures(async () => {}).catch(() => {});
  const pixels = await pixelsOf(file).catch(() => "bad-pixels" as const);
  if (typeof pixels === "string") screen.value = refusalScreen(pixels);
  else if (dialog.open) await read(pixels);
}
