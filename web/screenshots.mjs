// Remakes the README's screenshots from dist/. Run `npm run build` first.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findChromium } from "../scripts/lib/browser.mjs";

const PUZZLE = "000702453900008000740005010195080000070000025030579108000601000060900001000000006";
const FILES = { en: "screenshot.png", "zh-CN": "screenshot.zh-CN.png" };

const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const [locale, file] of Object.entries(FILES)) {
    const viewport = { width: 1160, height: 800 };
    const page = await browser.newPage({ locale, viewport, deviceScaleFactor: 1.5 });
    await page.goto(`${server.resolvedUrls?.local[0]}#p=${PUZZLE}&view=target`);
    await page.locator(".digit-scores").waitFor();
    const path = fileURLToPath(new URL(`../docs/${file}`, import.meta.url));
    await page.screenshot({ path, animations: "disabled" });
  }
} finally {
  await browser.close();
  await server.close();
}
