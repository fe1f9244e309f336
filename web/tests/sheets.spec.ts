/** Pictures of the board and printed sheets, which our own picture reader must read back. */

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { generate, init } from "../../package/lib/index.js";
import { readPicture } from "../../package/lib/picture.js";
import { type App, CONTEST, EASY, EASY_SOLUTION, expect, SEVERAL, TYPO, test } from "./helpers";

await init();

function made(size: number, ...names: string[]) {
  const { puzzle, rules } = generate({ size, rules: names, seed: 1, difficulty: "easy" });
  // The reader numbers regions by their first cells.
  const order = [...new Set(rules?.regions)];
  const regions = rules?.regions?.replace(/./g, (old) =>
    (order.indexOf(old) + 1).toString(17).toUpperCase(),
  );
  return { puzzle, rules: { ...rules, regions } };
}

/** A puzzle of each kind that the picture reader knows. */
const KINDS: Record<string, { puzzle: string; rules?: object }> = {
  classic: { puzzle: EASY },
  killer: made(9, "killer"),
  jigsaw: made(9, "jigsaw"),
  "diagonals and windows": made(9, "diagonals", "windows"),
  knight: made(9, "knight"),
  "4×4": made(4),
  "6×6 killer with the king's rule": made(6, "killer", "king"),
  "8×8 jigsaw": made(8, "jigsaw"),
  "12×12 killer": made(12, "killer"),
  "16×16": made(16),
};

/** In points. */
const PAPERS = { A4: [595, 842], Letter: [612, 792] };

async function read(page: Page, png: Buffer) {
  const { width, height, data } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context?.drawImage(image, 0, 0);
    return {
      width,
      height,
      data: new Uint8Array(context?.getImageData(0, 0, width, height).data ?? []),
    };
  }, new Uint8Array(png));
  return readPicture({ width, height, data });
}

async function saved(app: App): Promise<Buffer> {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press("Save picture")]);
  return readFile(await file.path());
}

/** Presses Print in the dialog of the sheets, and waits until they are ready. */
async function printSheets(app: App, outcome: string): Promise<void> {
  await app.press(app.dialog.getByRole("button", { name: "Print", exact: true }));
  await expect(app.dialog).toContainText(outcome);
}

/** The size of each page that Chromium prints. */
async function printedPages(page: Page, options = {}): Promise<number[][]> {
  const pdf = (await page.pdf({ preferCSSPageSize: true, ...options })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map(([, ...sides]) => sides.map((side) => Math.round(Number(side))));
}

const titles = (page: Page) => page.locator("#paper svg > title").allTextContents();

// The browser's own preview would stay open, and keep the test from printing.
test.beforeEach(({ page }) =>
  page.addInitScript("window.prints = 0; window.print = () => window.prints++;"),
);

test.describe("scanned at 192 dots an inch", () => {
  test.use({ deviceScaleFactor: 2 });

  test("an exported or printed puzzle reads back as itself", async ({ app, page }) => {
    test.slow();
    await app.open(undefined);
    await app.press(page.getByText("Copy, share and print"));
    await app.press("Play");
    for (const [name, kind] of Object.entries(KINDS)) {
      await app.paste(JSON.stringify(kind));
      await app.expectBoard(kind.puzzle, "clue");
      await app.settled();
      const { puzzle, rules } = await read(page, await saved(app));
      expect.soft({ puzzle, rules }, `${name}, exported`).toEqual(kind);
    }

    // A list takes at least two puzzles.
    const listed = [...Object.values(KINDS), { puzzle: EASY }];
    const count = listed.length;
    await app.paste(listed.map((kind) => JSON.stringify(kind)).join("\n"));
    await app.press("Print sheets…");
    await app.press(app.dialog.getByRole("button", { name: "6" }));
    await printSheets(app, `${count} puzzles,`);
    await page.emulateMedia({ media: "print" });
    const figures = page.locator("#paper figure");
    for (const [index, [name, kind]] of Object.entries(KINDS).entries()) {
      const { puzzle, rules } = await read(page, await figures.nth(index).screenshot());
      expect.soft({ puzzle, rules }, `${name}, printed`).toEqual(kind);
    }
    // In an answer, the reader tells the clues from the rest.
    const { puzzle, entries = "" } = await read(page, await figures.last().screenshot());
    expect(puzzle).toBe(EASY);
    expect(puzzle.replace(/\./g, (_, cell) => entries.charAt(cell))).toBe(EASY_SOLUTION);
  });
});

test("new puzzles fill whole pages, with the answers at the back", { tag: "@phone" }, async ({
  app,
  page,
}) => {
  await app.open(undefined);
  await app.press("Play");
  await app.press("Print sheets…");
  await app.expectAccessible();
  await page.getByLabel("Title").fill("<b>Class 4</b>");

  const release = await app.holdJob("generate");
  await printSheets(app, "0 of 12 ready");
  await app.press("Cancel");
  await release();
  await expect(app.dialog).toContainText("12 puzzles on 3 pages");
  await expect(page.locator("#paper figure")).toHaveCount(0);

  const sets = new Set<string>();
  for (const [paper, perPage, pages] of [
    ["A4", 4, 5],
    ["Letter", 6, 4],
    ["Letter", 2, 8],
    ["A4", 1, 14],
  ] as const) {
    await app.press(paper);
    await app.press(app.dialog.getByRole("button", { name: String(perPage), exact: true }));
    await printSheets(app, `12 puzzles, ${pages} pages in all.`);
    // A sheet that ran over its page, and so split a grid, would add a page.
    expect(await printedPages(page)).toEqual(Array(pages).fill(PAPERS[paper]));
    sets.add((await page.locator("#paper svg").allTextContents()).join());
  }
  expect(await page.evaluate("prints")).toBe(4);
  expect(sets.size, "every layout has the same puzzles").toBe(1);
  expect((await titles(page)).slice(11, 13)).toEqual(["12 · Easy", "Answer 1"]);
  await expect(page.locator("#paper header b").first()).toHaveText("<b>Class 4</b>");

  await page.emulateMedia({ media: "print" });
  const overhanging = await page.locator("#paper svg").evaluateAll(
    (pictures) =>
      pictures.filter((svg) => {
        const sheet = svg.closest(".sheet")?.getBoundingClientRect();
        const { right, bottom } = svg.getBoundingClientRect();
        return !sheet || right > sheet.right + 1 || bottom > sheet.bottom + 1;
      }).length,
  );
  expect(overhanging).toBe(0);
});

test("only a puzzle with one solution gets an answer, and a long list has a limit", async ({
  app,
  page,
}) => {
  const small = JSON.stringify({ puzzle: "2..1.1....3.3..2", rules: { size: 4 } });
  await app.open(undefined);
  await app.paste([SEVERAL, EASY.slice(1), TYPO, small, ...Array(300).fill(EASY)].join("\n"));
  await expect(page.getByRole("heading", { name: "304 puzzles" })).toBeVisible();
  await app.press("Print sheets…");
  await expect(app.dialog).toContainText("At most 200 puzzles");
  await page.getByLabel("How many").fill("5");
  await printSheets(app, "4 puzzles, 2 pages in all.");
  await expect(app.dialog).toContainText(/2 without an answer.* 1 left out/);
  expect(await titles(page)).toEqual([
    "1 · Several solutions",
    "3 · No solution",
    "4 · Easy · 4×4",
    "5 · Easy",
    "Answer 4",
    "Answer 5",
  ]);
});

test("a picture has the hint or the rings, and never a hidden solution", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const unbold = (svg: Buffer) => String(svg).match(/font-style="italic"/g)?.length ?? 0;
  await app.open(EASY, "play");
  await app.type(2, "4");
  await app.press(page.getByText("Copy, share and print"));
  await app.press("Copy picture");
  await expect(app.notice).toContainText("Copied");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0]?.types)).toEqual([
    "image/png",
  ]);

  await app.press("SVG");
  for (const step of ["Hint", "Which technique?", "Show why"]) await app.press(step);
  await expect(app.button("Apply")).toBeVisible();
  expect(String(await saved(app))).toMatch(/<title>Hidden single<.*fill="#d0f0d8"/);

  for (const view of ["Solve", "Target"]) {
    await app.press(view);
    await expect(app.button("Show the solution")).toBeVisible();
    expect(unbold(await saved(app)), view).toBe(0);
  }
  await app.press("Show the solution");
  await app.expectBoard(EASY_SOLUTION);
  expect(unbold(await saved(app))).toBe(51);
});

test("the saved puzzles print as sheets, and the board as one light page", async ({
  app,
  page,
}) => {
  await app.open(EASY, "target");
  await app.paste(CONTEST);
  await expect(app.status).toContainText("2829");
  await app.showSaved();
  await app.press("Print sheets…");
  await printSheets(app, "2 puzzles, 2 pages in all.");
  await page.keyboard.press("Escape");
  await expect(page.locator("#paper figure")).toHaveCount(0);

  await page.keyboard.press("Control+p");
  await page.waitForFunction(() => "prints" in window && window.prints === 2);
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [format, landscape] of [
    ["A4", true],
    ["Letter", true],
    ["Letter", false],
  ]) {
    const margin = { top: "13mm", bottom: "13mm" };
    expect(await printedPages(page, { format, landscape, margin })).toHaveLength(1);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByRole("img", { name: /2829/ })).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});
