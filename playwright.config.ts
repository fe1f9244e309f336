import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/browser.mjs";

const port = Number(process.env.RINGDOKU_TEST_PORT ?? 4179);

// The tests drive the built site in dist/. One tagged @phone runs on the touch screen only, one
// tagged @both on both screens, and any other on the desktop only.
export default defineConfig({
  testDir: "web/tests",
  testMatch: "*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: "en-GB",
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
  },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grep: /@phone|@both/,
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
    },
  ],
  webServer: { command: `node package/bin/ringdoku-web.mjs --port ${port}`, port },
});
