import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { type App, test as base, EASY, EASY_SOLUTION, expect } from "./helpers";
import { type Host, startHost } from "./host";
import { choosePicture, drawPicture } from "./pictures";
import { useEverything } from "./tour";

const FIRST_ANSWER_BYTES = 150_000;
/** The aim is 700 kB, which docs/page.md explains. This keeps it from growing unseen. */
const OFFLINE_BYTES = 1_250_000;

const test = base.extend<{ host: Host }>({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.close();
  },
});

async function installed(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}

/** Checks for a new release, and says whether it took over. */
function update(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing;
    return new Promise((resolve) =>
      next?.addEventListener("statechange", () => {
        if (/activated|redundant/.test(next.state)) resolve(next.state === "activated");
      }),
    );
  });
}

/** The site with a new name for every hashed file, and a mark on its page. */
function nextRelease(host: Host): Host["files"] {
  const rename = (text: string) => text.replace(/(-[\w-]{8})(\.(js|css|wasm))\b/g, "$1-2$2");
  const digest = (file: Buffer) => createHash("sha256").update(file).digest("base64");
  const release = new Map<string, Buffer>();
  let worker = rename(String(host.files.get("sw.js"))).replace(/revision:"/g, "$&new");
  for (const [path, file] of host.files) {
    const text = rename(file.toString()).replace("<body", "<body id=new");
    const next = /\.(html|js)$/.test(path) ? Buffer.from(text) : file;
    release.set(rename(path), next);
    worker = worker.replace(digest(file), digest(next));
  }
  return release.set("sw.js", Buffer.from(worker));
}

function deploy(host: Host, files: Host["files"]): void {
  host.files.clear();
  for (const [path, file] of files) host.files.set(path, file);
}

/** Until the page gets the event `release`. */
async function holdBackOfflineCopy(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    const released = new Promise((resolve) => addEventListener("release", resolve));
    navigator.serviceWorker.register = (url) => released.then(() => register(url));
  });
}

async function goOffline(page: Page, host: Host): Promise<void> {
  await host.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("a first visit stays within its sizes", async ({ app, page, host }) => {
  const total = () => host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  // Holding the service worker back makes the first sum the same on a machine of any speed.
  await holdBackOfflineCopy(page);
  await page.goto(host.url);
  await app.settled();
  await app.paste(EASY);
  await app.expectBoard(EASY_SOLUTION);
  const first = total();
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await installed(page);
  console.log(`gzipped: ${first} bytes to the first answer, ${total()} with the offline copy`);
  expect(first).toBeLessThanOrEqual(FIRST_ANSWER_BYTES);
  expect(total()).toBeLessThanOrEqual(OFFLINE_BYTES);
});

test("under a sub-path it installs and works offline", { tag: "@both" }, async ({
  app,
  page,
  context,
  host,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.goto(host.url);
  await installed(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's browser is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(host.missed).toEqual([]);

  await goOffline(page, host);
  await page.goto(`${host.url}?from=a-chat`);
  await useEverything(app);
  expect(requests.filter((url) => !url.startsWith(host.url) && !url.startsWith("blob:"))).toEqual(
    [],
  );
});

test("after an update, everything works offline", async ({ app, page, host }) => {
  await page.goto(host.url);
  await installed(page);
  deploy(host, nextRelease(host));
  expect(await update(page)).toBe(true);
  await goOffline(page, host);
  await page.reload();
  await expect(page.locator("#new")).toHaveCount(1);
  await useEverything(app);
});

test("a host's page for a missing file is never kept as the wasm", async ({ app, page, host }) => {
  const [path, wasm] = [...host.files].find(([name]) => name.includes("picture-"));
  host.files.set(path, host.files.get("index.html"));
  await page.goto(host.url);
  await choosePicture(page, await drawPicture(page, EASY));
  await expect(app.status).toContainText("The download failed");
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();

  host.files.set(path, wasm);
  await page.reload();
  await useEverything(app);
  await page.reload();
  await installed(page);
  await goOffline(page, host);
  await page.reload();
  await useEverything(app);
});

test("a picture that is opened before the offline copy is there is in it", async ({
  app,
  page,
  host,
}) => {
  await holdBackOfflineCopy(page);
  await page.goto(host.url);
  await choosePicture(page, await drawPicture(page, EASY));
  await app.press("Show the solution");
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await installed(page);
  await goOffline(page, host);
  await page.reload();
  await useEverything(app);
});

test("an update is whole or not at all, and leaves an open page working", async ({
  app,
  page,
  host,
}) => {
  await page.goto(`${host.url}#p=${EASY}`);
  await installed(page);

  const release = nextRelease(host);

  // Half-way through the deployment, every file is new but the page.
  for (const [path, file] of release) if (path !== "index.html") host.files.set(path, file);
  expect(await update(page)).toBe(false);
  await page.reload();
  await app.expectBoard(EASY_SOLUTION);
  await expect(page.locator("#new")).toHaveCount(0);
  // The second worker is the last thing that a page gets ready.
  await expect.poll(() => page.workers().length).toBe(2);

  deploy(host, release);
  expect(await update(page)).toBe(true);
  // The open page's own files are gone by now, and it has no need of them.
  await goOffline(page, host);
  await useEverything(app);
  await expect(page.locator("#new")).toHaveCount(0);
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  for (const [need, act] of [
    ["a picture", async ({ page }: App) => choosePicture(page, await drawPicture(page, EASY))],
    ["a view", (app: App) => app.press("Play")],
    ["a diagnosis", (app: App) => app.type(2, "1")],
  ] as const) {
    test(`a tab that needs ${need} moves on to the new release`, async ({ app, page, host }) => {
      const said: string[] = [];
      await page.exposeFunction("note", (words: string) => said.push(words));
      await page.goto(`${host.url}#p=${EASY}`);
      await app.expectBoard(EASY_SOLUTION);
      await page.evaluate(() => {
        const observer = new MutationObserver(() => note(document.body.textContent));
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      deploy(host, nextRelease(host));
      await act(app);
      await expect(page.locator("#new .notice")).toContainText("was updated");
      await app.settled();
      expect(said.filter((words) => words.includes("failed"))).toEqual([]);
      await useEverything(app);
    });
  }
});

test("it starts without the last slash, and makes way for another program on its port", async ({
  app,
  page,
  host,
}) => {
  await page.goto(`${host.url.slice(0, -1)}?from=a/chat#p=${EASY}&view=target`);
  await expect(app.status).toContainText("Maximum score");
  await page.reload();
  await installed(page);

  deploy(host, new Map([["index.html", Buffer.from("<h1>Another program</h1>")]]));
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("heading")).toHaveText("Another program");
});

test("the page's policy refuses an inline script", async ({ page }) => {
  await page.goto("./");
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "self.ran = 1" }));
    return "ran" in self;
  });
  expect(ran).toBe(false);
});
