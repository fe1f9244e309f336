// Finds the Chromium that the browser tests drive.

import { Failure, isProgram, which } from "./shell.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
// On macOS and Windows a browser is not on PATH.
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
  `${process.env["PROGRAMFILES(X86)"]}\\Microsoft\\Edge\\Application\\msedge.exe`,
];

/** The browser that RINGDOKU_CHROMIUM names, or else an installed one. */
export function findChromium() {
  const setting = process.env.RINGDOKU_CHROMIUM;
  if (!setting) return NAMES.map(which).find(Boolean) ?? USUAL_PLACES.find(isProgram);
  if (isProgram(setting)) return setting;
  throw new Failure(`RINGDOKU_CHROMIUM is ${setting}, which is not a program.`);
}
