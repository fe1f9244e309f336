/** Other sizes and rules in the page: entering them, solving them, playing them and passing them on. */

import { App, EASY, expect, test } from "./helpers";
import { DIAGONAL, JIGSAW, KILLER, textOf } from "./variants";

type Variant = { puzzle: string; solution: string };

async function choose(app: App, size: number, rule?: string): Promise<void> {
  await app.press("Rules");
  await app.dialog.getByLabel("Size").selectOption(String(size));
  if (rule) await app.dialog.getByLabel(rule).check();
}

/** A finger that goes through the middles of some cells. */
async function drag(app: App, cells: number[]): Promise<void> {
  const boxes = await app.page
    .locator("#board [role=gridcell]")
    .evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().toJSON()));
  const points = cells.map((at) => ({
    x: boxes[at].x + boxes[at].width / 2,
    y: boxes[at].y + boxes[at].height / 2,
  }));
  const finger = await app.page.context().newCDPSession(app.page);
  for (const [index, point] of points.entries()) {
    const type = index ? "touchMove" : "touchStart";
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await finger.detach();
}

/** A way through some joined cells from the first, which goes back over itself where it must. */
function wayThrough(cells: number[], size: number, seen = new Set<number>(), from = cells[0]) {
  seen.add(from);
  const way = [from];
  const beside = (cell: number) =>
    Math.abs(cell - from) === size ||
    (Math.abs(cell - from) === 1 && Math.max(cell, from) % size > 0);
  for (const next of cells.filter(beside)) {
    if (!seen.has(next)) way.push(...wayThrough(cells, size, seen, next), from);
  }
  return way;
}

function key(app: App, name: string) {
  return app.page.getByRole("group", { name: "Keypad" }).getByRole("button", { name, exact: true });
}

async function expectSolved(app: App, { solution }: Variant): Promise<void> {
  await expect(app.status).toContainText("Unique solution");
  await app.expectBoard(solution);
}

async function expectItLasts(app: App, variant: Variant): Promise<void> {
  await expectSolved(app, variant);
  const names = await app.cellNames();
  await expect(app.page).toHaveURL(/#v=[\w-]+&view=solve$/);
  await app.page.reload();
  await expectSolved(app, variant);
  await expect(app.page).toHaveURL(/#v=/);

  const profile = await app.page.context().browser().newContext({ serviceWorkers: "block" });
  const friend = new App(await profile.newPage());
  await friend.page.goto(app.page.url());
  await expectSolved(friend, variant);
  expect(await friend.cellNames()).toEqual(names);
  await profile.close();
}

test("a killer is entered by touch @phone", async ({ app }) => {
  await app.open();
  await choose(app, 6, "Killer");
  await app.expectAccessible();
  await app.press(app.dialog.getByText("Draw the cages"));
  await expect(app.status).toContainText("36 cells have no cage");
  for (const [index, { sum, cells }] of KILLER.rules.cages.entries()) {
    if (index % 4) await drag(app, wayThrough(cells, 6));
    else for (const cell of cells) await app.cell(cell).tap();
    for (const digit of String(index ? sum : sum - 1)) await key(app, digit).tap();
  }
  await expect(app.status).toContainText("The sums total 125, not 126");
  await app.expectAccessible();
  await app.press(app.cell(1));
  await key(app, "9").tap();
  await expect(app.status).toContainText("The puzzle has one solution");
  await app.press("Done");
  await expect(app.cell(7)).toHaveAccessibleName(
    "Row 2, column 2, solved 1, cage of 7 in 3 cells from r2c1",
  );
  await expectItLasts(app, KILLER);
});

test("a killer is entered by keyboard, corrected and undone", async ({ app, page }) => {
  await app.open();
  await choose(app, 6, "Killer");
  await app.press(app.dialog.getByText("Draw the cages"));
  const arrows = { 1: "Right", "-1": "Left", 6: "Down", "-6": "Up" };
  for (const [index, { sum, cells }] of KILLER.rules.cages.entries()) {
    const way = wayThrough(cells, 6);
    for (const [at, cell] of way.slice(1).entries())
      await page.keyboard.press(`Shift+Arrow${arrows[cell - way[at]]}`);
    await page.keyboard.type(`${sum}\n`);
    if (index !== 3) continue;
    await page.reload();
    await expect(app.status).toContainText("28 cells have no cage");
  }
  await expect(app.status).toContainText("The puzzle has one solution");
  await page.keyboard.press("Delete");
  await expect(app.status).toContainText(/has no cage|cannot total/);
  await page.keyboard.press("Control+z");
  await app.press("Done");
  await expectItLasts(app, KILLER);
});

test("a jigsaw is entered by touch @phone", async ({ app }) => {
  await app.open();
  await choose(app, 5);
  await app.press(app.dialog.getByText("Paint the regions"));
  const map = [...JIGSAW.rules.regions];
  for (const region of "12345") {
    const cells = map.flatMap((one, cell) => (one === region ? cell : []));
    if (region === "2") for (const cell of cells) await app.cell(cell).tap();
    else await drag(app, wayThrough(cells, 5));
  }
  await app.press(key(app, "Paint region 4"));
  await app.press(app.cell(0));
  await expect(app.status).toContainText("Region 1 has 4 cells, not 5");
  await app.expectAccessible();
  await app.press("Undo");
  await app.press("Done");
  for (const clue of JIGSAW.puzzle) await key(app, clue === "." ? "Skip" : clue).tap();
  await expectItLasts(app, JIGSAW);
});

test("a jigsaw is entered by keyboard", async ({ app, page }) => {
  await app.open();
  await choose(app, 5);
  await app.press("Done");
  await expect(app.status).toContainText("25 cells have no region");
  await app.press("Paint the regions");
  await page.keyboard.type(JIGSAW.rules.regions.replace(/.{5}/g, "$&\n"));
  await expect(app.status).toContainText("Every region is whole");
  await app.press("Done");
  await page.keyboard.type(JIGSAW.puzzle);
  await expectItLasts(app, JIGSAW);
});

test("a rule is offered and never applied unasked, and Target says that it is classic", async ({
  app,
}) => {
  await app.open(DIAGONAL.puzzle);
  await expect(app.status).toContainText("With the diagonals there is just one");
  await expect(app.status).toContainText("Multiple solutions");
  await app.press("Add the diagonals");
  await expectSolved(app, DIAGONAL);
  await expect(app.cell(0)).toHaveAccessibleName(/on a diagonal/);
  for (const view of ["Target", "Watch"]) {
    await app.press(view);
    await expect(app.status).toContainText(`${view} is for classic sudoku`);
    await app.expectBoard(DIAGONAL.puzzle);
  }
  await app.press("Back to Solve");
  await app.press("Undo");
  await expect(app.status).toContainText("Multiple solutions");

  await app.paste(textOf({ puzzle: EASY, rules: { knight: true } }));
  await expect(app.page.locator(".rule-line")).toHaveText("Cells a knight's move apart differ.");
  await app.press("Drop the knight's rule");
  await expect(app.status).toContainText("Unique solution");
});

test("a mistyped sum is found, and a list takes other rules", async ({ app, page }) => {
  const mistyped = structuredClone(KILLER);
  mistyped.rules.cages[7].sum = 4;
  const open = { puzzle: ".".repeat(15).padStart(16, "1"), rules: { size: 4 } };
  await app.open();
  await app.paste([open, mistyped, JIGSAW].map(textOf).join("\n"));
  const rows = page.locator("button.listed");
  await expect(rows).toContainText(["Multiple", "No solution", "Unique"]);
  await expect(app.status).toContainText("There are exactly 72 solutions");
  const first = await app.board();
  await app.press("Next solution");
  await expect.poll(() => app.board()).toMatch(RegExp(`^(?!${first})1\\d{15}$`));
  await app.press(rows.nth(1));
  await expect(app.status).toContainText("The sums total 127, not 126");
  await app.press(app.button(/Change the sum at r3c4 from 4 to 3/));
  await expectSolved(app, KILLER);
});

test("a slow search shows that it works, and a cancelled one gives no verdict", async ({ app }) => {
  await app.open();
  const release = await app.holdJob("solveOn");
  await app.paste(textOf(KILLER));
  await expect(app.status).toContainText("Searching…");
  await app.press("Cancel");
  await release();
  await expect(app.status).toContainText("It is not known whether there is a solution");
  await app.expectBoard(KILLER.puzzle);
  await app.press("Search on");
  await expectSolved(app, KILLER);
});

test("Play makes a puzzle of the board's kind, shows a cage's combinations, and hints @both", async ({
  app,
  page,
}) => {
  await app.open();
  await choose(app, 4, "Killer");
  await app.press("Make me a puzzle of this kind");
  await app.press("Easy");
  await expect(app.status).toContainText("Easy puzzle");
  await expect(app.cell(15)).toHaveAccessibleName(/cage of/);

  await app.paste(textOf(KILLER));
  await app.expectBoard(KILLER.puzzle);
  await app.press(app.cell(1));
  await expect(app.status).toContainText("Cage of 9: {36} {45}");
  await app.press(key(app, "6"));
  await app.press("Check my work");
  await expect(app.status).toContainText("Wrong digit in r1c2");
  await app.press("Take back mistakes");
  for (const step of ["Hint", "Which technique?", "Show why"]) await app.press(step);
  await expect(page.locator(".card")).toContainText("the cage of");
  await app.expectAccessible();
  await app.press("中文");
  await expect(page.locator(".card")).toContainText("虚线框");
  await app.press("应用这一步");
  await expect.poll(async () => String(await app.cellNames())).toMatch(/候选数|你填的/);
});

test("16×16 takes letters, and fits a phone with its keypad @phone", async ({ app, page }) => {
  await app.open();
  await choose(app, 16);
  await app.press("Done");
  await app.press(key(app, "G"));
  await page.keyboard.type("a9g");
  await app.expectBoard("GA9G".padEnd(256, "."), "clue");
  await expect(app.cell(3)).toHaveAttribute("aria-invalid", "true");
  await expect(app.button("Erase")).toBeInViewport({ ratio: 1 });
  expect((await key(app, "A").boundingBox()).width).toBeGreaterThan(30);
  await app.press("New puzzle");
  await app.expectBoard(".".repeat(256));
  await app.press("New puzzle");
  await app.expectBoard(".".repeat(81));
});
