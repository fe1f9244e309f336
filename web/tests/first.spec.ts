/** What a newcomer meets in the first minute. */

import { CONTEST, EASY, EASY_SOLUTION, expect, starting, test } from "./helpers";

test("the first screen says what this is, and its ways in work", { tag: "@phone" }, async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await expect(app.status).toContainText(/Sudoku solver.*Type.*hint.*Play/s);
  await app.expectAccessible();
  await app.press("Paste");
  await expect(page.getByLabel("Paste a puzzle here")).toBeFocused();
  await expect(page.locator(".notice")).toContainText("Paste into the field");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), CONTEST);
  await app.press("Paste");
  await app.expectBoard(CONTEST, "clue");
  await app.press("New puzzle");
  const chooser = page.waitForEvent("filechooser");
  await app.press("Photo");
  expect(await (await chooser).element().getAttribute("accept")).toBe("image/*");
  await app.example("Easy");
  await app.expectBoard(EASY_SOLUTION);
  await app.press("Play it yourself");
  await expect(app.button("Pencil")).toBeVisible();
  await app.expectBoard(EASY);
});

test("the first screen has one control for each job", { tag: "@both" }, async ({ app, page }) => {
  await app.open();
  const controls = page
    .locator("button, summary, select, textarea, input")
    .filter({ visible: true });
  const names = await controls.evaluateAll((all) =>
    all.map((it) => it.ariaLabel ?? it.textContent.trim()),
  );
  expect(names.filter((name) => name !== "Open folder").join(", ")).toBe(
    [
      "My puzzles, 中文, Theme: as the system, Help, Solve, Target, Watch, Play",
      "1, 2, 3, 4, 5, 6, 7, 8, 9, Skip, New puzzle, Rules, Undo, Redo, Erase",
      "Paste, Photo, Examples, Open file, Copy, share and print",
    ].join(", "),
  );
  // With a puzzle on the board, the ways in move down the page.
  await app.example("Easy");
  await app.expectBoard(EASY_SOLUTION);
  for (const name of ["Paste", "Photo", "Examples"]) await expect(app.button(name)).toHaveCount(1);
});

test("blanks stay blank while a puzzle is typed, and a solution is a tap away", async ({
  app,
  page,
}) => {
  const half = starting(EASY.slice(0, 45));
  await app.open();
  await app.type(0, "5");
  await expect(app.status).toContainText(/1 clue so far\s+About 7\.\d × 10²⁰ solutions/);
  await page.keyboard.type(EASY.slice(1, 45));
  await page.reload();
  await expect(app.status).toContainText(/17 clues so far\s+.* [\d,]+ solutions/);
  await expect(page.locator(".status")).toHaveClass(/plain/);
  await app.expectBoard(half);

  await app.press("Show a solution");
  await expect.poll(() => app.board()).not.toContain(".");
  await app.type(45, "7");
  await expect(app.status).toContainText("18 clues so far");
  const typed = starting(EASY.slice(0, 46));
  await app.expectBoard(typed);
  await app.paste(typed);
  await expect(app.status).toContainText("Multiple solutions");
  expect(await app.board()).not.toContain(".");

  // Whoever asked for the possible digits goes on seeing them.
  await app.press("Possible digits");
  await app.type(46, EASY.slice(46, 50));
  await expect(app.cell(80)).toHaveAccessibleName(/candidates/);
  await app.press("Possible digits");
  await expect(app.status).toContainText("Multiple solutions");
  await app.type(49, EASY[49]);
  await app.press("Only hints, in Play");
  await app.type(50, EASY.slice(50));
  await expect(app.button("Start playing")).toBeEnabled();
  await app.expectBoard(EASY);
});

test("the rule, the numbers of rows and columns, and help are at hand", { tag: "@phone" }, async ({
  app,
  page,
}) => {
  await app.open(CONTEST, "target");
  await expect(page.locator(".legend")).toContainText("digit × ring weight");
  await expect(page.locator(".legend b")).toHaveText(["6", "7", "8", "9", "10"]);
  await expect(page.locator(".legend")).toBeInViewport({ ratio: 1 });

  const cell = await app.cell(5 * 9 + 6).boundingBox();
  const [row, column] = [page.locator(".rows i").nth(5), page.locator(".columns i").nth(6)];
  for (const number of [row, column]) await expect(number).toBeInViewport({ ratio: 1 });
  const [left, top] = [await row.boundingBox(), await column.boundingBox()];
  expect(left.y + left.height / 2).toBeCloseTo(cell.y + cell.height / 2, 0);
  expect(top.x + top.width / 2).toBeCloseTo(cell.x + cell.width / 2, 0);

  await app.press("Help");
  await expect(page.getByRole("dialog")).toContainText(/Solve.*Target.*Watch.*Play.*r6c7.*Ctrl/s);
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(app.button("Help")).toBeFocused();
});

test("a browser that is too old is told which ones work", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto("./");
  await expect(
    page.getByText(/Safari or iOS 16.4,\s+Chrome or Edge 108, or Firefox 121/),
  ).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(0);
});
