// Remakes the README's screenshots from dist/. Run `npm run build` first.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { generate, init } from "../package/lib/index.js";
import { findChromium } from "../scripts/lib/browser.mjs";

const TARGET = "000702453900008000740005010195080000070000025030579108000601000060900001000000006";
const FILES = { en: "screenshot.png", "zh-CN": "screenshot.zh-CN.png" };
const PHONE = { width: 360, height: 680 };

await init();
const [killer, jigsaw] = /** @type {const} */ (["killer", "jigsaw"]).map((rule) => {
  const { puzzle, rules } = generate({ rules: [rule], seed: 1 });
  return JSON.stringify({ puzzle, rules });
});
/** Each phone's view, its puzzle, and how many times its main button is pressed. */
const SCENES = [
  { view: "target", text: TARGET, presses: 0 },
  { view: "play", text: killer, presses: 2 },
  { view: "solve", text: jigsaw, presses: 0 },
];

const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });

/**
 * @param {string} locale
 * @param {(typeof SCENES)[number]} scene
 */
async function shoot(locale, { view, text = "", presses }) {
  const page = await browser.newPage({ locale, viewport: PHONE, deviceScaleFactor: 2 });
  await page.goto(`${server.resolvedUrls?.local[0]}#view=${view}`);
  await page
    .locator("#file")
    .setInputFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.waitForURL(/#[pv]=/);
  for (let press = 0; press < presses; press++)
    await page.locator("#controls .primary").press("Enter");
  await page.locator("[role=status][aria-busy=false]").waitFor();
  return (await page.screenshot({ animations: "disabled" })).toString("base64");
}

try {
  for (const [locale, file] of Object.entries(FILES)) {
    const shots = await Promise.all(SCENES.map((scene) => shoot(locale, scene)));
    const image = (/** @type {string} */ png) =>
      `<img width="${PHONE.width}" style="border: 1px solid #999; border-radius: 16px" src="data:image/png;base64,${png}">`;
    const page = await browser.newPage({ deviceScaleFactor: 1.5 });
    await page.setContent(
      `<p style="display: inline-flex; gap: 16px">${shots.map(image).join("")}</p>`,
    );
    const path = fileURLToPath(new URL(`../docs/${file}`, import.meta.url));
    await page.locator("p").screenshot({ path, omitBackground: true });
  }
} finally {
  await browser.close();
  await server.close();
}
