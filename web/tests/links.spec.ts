/** A link opens what it holds, says what happened otherwise, and spoils nothing. */

import { EASY, EASY_SOLUTION, EMPTY, expect, OTHER, starting, test } from "./helpers";

const zeros = (grid: string) => grid.replaceAll(".", "0");
const GAME = `./#p=${zeros(EASY)}&e=${zeros(starting("..4"))}`;

test("a link that is cut short shows no puzzle, and one's own is kept", async ({ app, page }) => {
  await app.open(OTHER, "target");
  for (const link of [`./#p=${zeros(EASY).slice(0, 60)}`, GAME.slice(0, -9), "./#p="]) {
    await page.goto(link);
    for (const visit of ["followed", "reloaded"]) {
      await expect(page.getByRole("alert"), visit).toContainText("cut short or damaged");
      await app.settled();
      await app.expectBoard(EMPTY);
      if (visit === "followed") await page.reload();
    }
    await app.reopen("17 clues");
    await app.expectBoard(OTHER, "clue");
  }
});

test("a link that breaks off after its clues opens them unsolved", async ({ app, page }) => {
  for (const end of ["&", "&vie", "&view=", "&e"]) {
    await page.goto(`./#p=${zeros(EASY)}${end}`);
    await expect(page.getByRole("alert"), end).toContainText("Its clues are here");
    await expect(app.button("Hint")).toBeVisible();
    await app.expectBoard(EASY);
    await page.goto("about:blank");
  }
});

test("a game's link shows no solution, whatever view it names", async ({ app, page }) => {
  await page.goto(GAME);
  await expect(app.status).toContainText("50 cells to go");
  await app.expectBoard(`534${EASY.slice(3)}`);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(`${GAME}&view=solve`);
  await expect(app.button("Back to the game")).toBeVisible();
  await app.expectBoard(EASY);
});

test("while a link waits for the engine, the board is empty and the address stays", async ({
  app,
  page,
  context,
}) => {
  await app.open(OTHER, "target");
  await page.goto("about:blank");
  let fail: (value: unknown) => void;
  const failing = new Promise((resolve) => {
    fail = resolve;
  });
  await context.route("**/*.wasm", (route) => failing.then(() => route.abort()));
  await page.goto(GAME);
  await expect(app.cell(0)).toHaveAccessibleName(/blank/);
  await expect(app.status).toHaveAttribute("aria-busy", "true");
  expect(await app.board()).toBe(EMPTY);

  fail(undefined);
  await expect(page.getByRole("alert")).toContainText("has not been opened");
  await expect(page).toHaveURL(/&e=004/);
  await context.unrouteAll();
  await app.press("Try again");
  await app.expectBoard(starting("..4"), "entry");
});

test("a link opens its own clues again, and not the copy that was edited", async ({
  app,
  page,
}) => {
  const edited = `534${EASY.slice(3)}`;
  await app.open(EASY);
  await app.open(OTHER);
  await app.reopen("30 clues");
  await app.type(2, "4");
  await app.expectBoard(edited, "clue");
  await page.evaluate(() => history.go(-2));
  await app.expectBoard(EASY, "clue");
  await app.reopen("31 clues");
  await app.open(EASY);
  await app.expectBoard(EASY, "clue");
  await expect(await app.showSaved()).toHaveText([/30 clues/, /31 clues/, /17 clues/]);
});

test("a link to a puzzle that was begun says so, and can start afresh", async ({ app, page }) => {
  await app.open(EASY, "play");
  await app.type(2, "4");
  await page.goto("about:blank");
  await app.open(EASY, "play");
  await expect(app.notice).toContainText("You began this puzzle earlier");
  await app.expectBoard(starting("..4"), "entry");
  await app.press("Start afresh");
  await app.expectBoard(EASY);
  await expect(await app.showSaved()).toHaveText([/On the board/, /1 of 51 filled/]);
});

test("a link may write its blanks in another way", async ({ app }) => {
  await app.open(EASY.replaceAll(".", "_"), "target");
  await expect(app.status).toContainText("Maximum score");
  await app.expectBoard(EASY_SOLUTION);
});

test("a reload keeps the board even if the browser forgets the entry's puzzle", async ({
  app,
  page,
}) => {
  await app.open();
  await app.type(0, "123");
  await expect(page).toHaveURL(/#p=123/);
  await page.evaluate(() => history.replaceState(null, "", `#p=${"1".padEnd(81, "0")}`));
  await page.reload();
  await app.expectBoard("123".padEnd(81, "."), "clue");
});
