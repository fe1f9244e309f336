import { readFileSync } from "node:fs";
import { App, CONTEST, EASY, EASY_SOLUTION, EMPTY, expect, starting, test } from "./helpers";

/** The fixtures are what each release wrote. Add to them, and never change one. */
function fixture(name: string): string {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
}

test("the first release's links open, also on a page that is open", async ({ app, page }) => {
  for (const { hash, clues, view } of JSON.parse(fixture("links-1.0.json"))) {
    await page.goto(`./${hash}`);
    await app.expectBoard(clues, "clue");
    await expect(page.getByRole("navigation").getByRole("button", { pressed: true })).toHaveText(
      view,
    );
  }
});

test("the first release's saved state opens", async ({ app, page }) => {
  await page.addInitScript(
    (saved) => localStorage.setItem("ringdoku", saved),
    fixture("saved-1.0.json"),
  );
  await app.open();
  await app.expectBoard(EASY, "clue");
  await app.expectBoard(starting("..4"), "entry");
  await expect(app.cell(3)).toHaveAccessibleName(/候选数 2 6/);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.showSaved();
  await page.getByRole("button", { name: /靶形，\d+ 个已知数/ }).click();
  await app.expectBoard(CONTEST, "clue");
  await app.expectBoard(starting(".5"), "entry");
});

test("the saved state of 1.1 opens", async ({ app, page }) => {
  await page.addInitScript(
    (saved) => Object.assign(localStorage, JSON.parse(saved)),
    fixture("saved-1.1.json"),
  );
  await app.open();
  await expect(app.cell(69)).toHaveAccessibleName(/候选数 4$/);
  await app.showSaved();
  await page.getByRole("button", { name: /靶形，2 个已知数/ }).click();
  await app.expectBoard(starting("..3"), "entry");
  await expect(app.button("最低分")).toHaveAttribute("aria-pressed", "true");
});

test("the saved list shows progress, and a delete can be undone", { tag: "@both" }, async ({
  app,
  page,
}) => {
  await app.open(EASY, "play");
  await app.type(2, "4");
  await app.paste(CONTEST);
  await app.expectBoard(CONTEST, "clue");
  await app.showSaved();
  const rows = page.locator(".library li");
  await expect(rows).toHaveText([/On the board/, /Play, 30 clues\s+1 of 51 filled · \d+ \w+/]);
  await expect(rows.last()).toBeInViewport();
  await app.expectAccessible();
  for (const row of await rows.all()) await app.press(row.getByLabel("Delete"));
  await app.expectBoard(EMPTY);
  await app.press(rows.last().getByText("Restore"));
  await page.reload();
  await app.showSaved();
  await expect(rows).toHaveText([/1 of 51 filled/]);
});

test("two blank tabs each type a puzzle of their own", async ({ app, context }) => {
  await app.open();
  const other = new App(await context.newPage());
  await other.open();
  await other.type(0, "98");
  await app.type(0, "1");
  await other.expectBoard(starting("98"), "clue");
  await app.reopen("Solve, 2 clues");
  await app.expectBoard(starting("98"), "clue");
});

test("a pasted game opens in Play, and goes by link to another browser", async ({
  app,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.paste(`53..7+8${EASY.slice(6)}`);
  await app.expectBoard(starting(".....8"), "entry");
  await expect(app.status).toContainText("50 cells to go");
  await app.type(2, "p1421");
  await app.type(3, "2");
  await page.getByText("Copy, share and print").click();
  await app.press("Copy link");
  const friend = new App(await browser.newPage());
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.settled();
  await expect(app.cell(3)).toHaveAccessibleName(/candidates 2/);
  await expect.poll(() => friend.cellNames()).toEqual(await app.cellNames());
  await friend.press("Check my work");
  await expect(friend.status).toContainText("No mistakes");

  await friend.press("New puzzle");
  await app.press("Copy game");
  await friend.paste(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => friend.cellNames()).toEqual(await app.cellNames());
  await friend.page.close();
});

test("a puzzle of pencil marks alone is solved within them", async ({ app, page }) => {
  // Each cell may hold its digit or the next, but the first may not.
  const marks = [...EASY_SOLUTION].map((digit, cell) => {
    const other = cell ? (Number(digit) % 9) + 1 : 1;
    return "123456789".replace(new RegExp(`[^${digit}${other}]`, "g"), ".");
  });
  await app.open();
  await app.paste(marks.join(""));
  await app.expectBoard(EASY_SOLUTION, "solved");
  await page.reload();
  await app.expectBoard(EASY_SOLUTION, "solved");
  // They are the puzzle, and no player's work that could be set aside.
  await expect(page.getByLabel("Keep to the pencil marks")).toBeHidden();
});

test("a link to a game opens in Play, pasted or with punctuation", async ({ app, page }) => {
  await app.open();
  await app.paste(`https://example.org/#p=${EASY}&view=play`);
  await expect(app.button("Hint")).toBeVisible();
  await app.expectBoard(EASY);
  await app.open(CONTEST, "play).");
  await expect(page).toHaveURL(/view=play/);
  await app.expectBoard(CONTEST);
});

test("a slow reload keeps the keys that the address has yet to show", async ({ app, page }) => {
  await app.open();
  // The pause in writing the address ends while the new page is on its way.
  const hasPauseEnded = page.waitForEvent("console", (line) => line.text() === "paused");
  await page.route("./", (route) => hasPauseEnded.then(() => route.continue()));
  await page.evaluate(() => {
    const timers = [];
    const later = setTimeout.bind(window);
    window.setTimeout = (callback) => timers.push(callback);
    const endTimers = () => {
      for (const callback of timers.splice(0)) callback();
      console.log("paused");
    };
    addEventListener("beforeunload", () => later(endTimers));
    for (const key of "12345")
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    location.reload();
  });
  await page.waitForEvent("load");
  await app.expectBoard(starting("12345"), "clue");
});

test("typing clues in Play goes on after a reload", async ({ app, page }) => {
  await app.open(starting("53"), "play");
  await page.reload();
  await app.settled();
  await app.type(4, "7.");
  await app.expectBoard(starting("53..7"), "clue");
});

test("broken storage is ignored, and a later release's is left alone", async ({ app, page }) => {
  const later = '{"version":2}';
  const damaged = {
    version: 1,
    current: { clues: starting("4"), marks: [1], view: 3 },
    earlier: [null],
  };
  await app.open();
  for (const [saved, clues] of [
    ["{not json", ""],
    ["null", ""],
    ['{"version":1,"current":{"clues":"12"},"earlier":7,"theme":[]}', ""],
    [JSON.stringify(damaged), "4"],
    [later, ""],
  ] as const) {
    await page.evaluate((text) => {
      localStorage.clear();
      for (const key of ["ringdoku", "ringdoku.2", "ringdoku.2.puzzle.x"])
        localStorage.setItem(key, text);
    }, saved);
    await page.goto("about:blank");
    await app.open();
    await app.expectBoard(starting(clues), "clue");
  }
  await app.type(0, "1");
  expect(await page.evaluate(() => localStorage.getItem("ringdoku"))).toBe(later);
});

for (const fault of ["full", "forbidden"]) {
  test(`${fault} storage is reported, and does no harm`, async ({ app, page }) => {
    await page.addInitScript((fault) => {
      const refuse = () => {
        throw new DOMException(fault);
      };
      if (fault === "full") Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, fault);
    await app.open();
    await app.paste(EASY);
    await expect(app.notice).toContainText(fault === "full" ? "is full" : "does not let");
    await expect(page).toHaveURL(/#p=530/);
    await page.reload();
    await app.expectBoard(EASY_SOLUTION);
  });
}

test("the puzzle, the solution and a link can be copied", { tag: "@both" }, async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(EASY);
  await app.press(page.getByText("Copy, share and print"));
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  const expectCopy = async (button: string, text: string) => {
    await app.press(button);
    await expect.poll(() => clipboard.evaluate((board) => board.readText())).toBe(text);
  };
  const rows = (grid: string) => grid.match(/.{9}/g) ?? [];
  await expectCopy("Copy puzzle", EASY);
  await app.press("Rows");
  await expectCopy("Copy solution", rows(EASY_SOLUTION).join("\n"));
  await app.press("Spaced");
  const zeros = EASY.replaceAll(".", "0");
  await expectCopy(
    "Copy puzzle",
    rows(zeros)
      .map((row) => [...row].join(" "))
      .join("\n"),
  );

  // Over plain HTTP there is no clipboard object.
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await app.press("Copy link");
  await expect(page.getByRole("alert")).toContainText(`#p=${zeros}&view=solve`);
});
