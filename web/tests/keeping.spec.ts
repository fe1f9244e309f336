import { readFileSync } from "node:fs";
import { CONTEST, EASY, EASY_SOLUTION, expect, starting, test } from "./helpers";

/** The fixtures are what the first release wrote. Add to them, and never change one. */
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
  await page.getByText("保存的题目").click();
  await page.getByRole("button", { name: /靶形，\d+ 个已知数/ }).click();
  await app.expectBoard(CONTEST, "clue");
  await app.expectBoard(starting(".5"), "entry");
});

test("work survives a reload, and a link does not destroy it", { tag: "@both" }, async ({
  app,
  page,
}) => {
  const own = starting("123");
  await app.open();
  await app.type(0, "123");
  await page.reload();
  await app.expectBoard(own, "clue");

  await app.open(EASY);
  await page.reload();
  await app.expectBoard(EASY_SOLUTION);
  await app.open();
  await app.expectBoard(own, "clue");

  // Once edited, the link's puzzle is the work, and the other is still to be had.
  await app.open(EASY);
  await app.type(2, "4");
  await page.reload();
  await app.expectBoard(`534${EASY.slice(3)}`, "clue");
  await app.press(page.getByText("Your saved puzzles"));
  await app.press(page.getByRole("button", { name: "Solve, 3 clues" }));
  await app.expectBoard(own, "clue");
  await expect(page.getByRole("button", { name: "Solve, 31 clues" })).toBeVisible();
  await expect(page).toHaveURL(/#p=1230{78}&view=solve$/);
});

test("two tabs do not lose each other's puzzle", async ({ app, page, context }) => {
  await app.open();
  const other = await context.newPage();
  await other.goto("./");
  await other.getByRole("gridcell").first().click();
  await other.keyboard.type("98");
  await other.close();
  await app.type(0, "1");
  await page.getByText("Your saved puzzles").click();
  await expect(page.locator("button.saved")).toHaveText([/2 clues\s+98\./]);
});

test("a stale tab does not wipe a game", async ({ app, page, context }) => {
  await app.open();
  await app.paste(EASY);
  await app.press("Play");
  await app.settled();
  const other = await context.newPage();
  await other.goto("./");
  await page.bringToFront();
  await app.type(2, "4");
  await other.getByRole("button", { name: "Solve", exact: true }).click();
  await other.close();
  await page.reload();
  await app.expectBoard(starting("..4"), "entry");
});

test("a game outlives other puzzles, and a blank copy of its own", async ({ app, page }) => {
  await app.open(EASY, "play");
  await app.type(2, "4");
  for (const puzzle of [CONTEST, EASY]) {
    await app.paste(puzzle);
    await app.expectBoard(puzzle, "clue");
  }
  await app.open(starting("1"));
  await app.type(1, "2");
  await page.reload();
  await page.getByText("Your saved puzzles").click();
  await page.locator("button.saved").last().click();
  await app.expectBoard(starting("..4"), "entry");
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

test("typing clues in Play goes on after a reload", async ({ app, page }) => {
  await app.open(starting("53"), "play");
  await page.reload();
  await app.settled();
  await app.type(4, "7.");
  await app.expectBoard(starting("53..7"), "clue");
});

test("a link that cannot be read says why and keeps the board", async ({ app, page }) => {
  await app.open(starting("7"));
  await app.open(EASY.slice(0, 80), "target");
  await expect(page.getByRole("alert")).toContainText("80");
  await app.expectBoard(starting("7"), "clue");
  await app.open(EASY.replaceAll(".", "_"), "target");
  await app.expectBoard(EASY, "clue");
  await expect(app.status).toContainText("Maximum score");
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
    await page.evaluate((text) => localStorage.setItem("ringdoku", text), saved);
    await app.open();
    await app.expectBoard(starting(clues), "clue");
  }
  await app.type(0, "1");
  expect(await page.evaluate(() => localStorage.getItem("ringdoku"))).toBe(later);
});

for (const fault of ["full", "forbidden"]) {
  test(`${fault} storage does no harm`, async ({ app, page }) => {
    await page.addInitScript((fault) => {
      const refuse = () => {
        throw new DOMException(fault);
      };
      if (fault === "full") Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, fault);
    await app.open();
    await app.paste(EASY);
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
  await app.press("Nine rows");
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
  await expectCopy("Copy link", `${page.url().split("#")[0]}#p=${zeros}&view=solve`);
});

test("printing gives one light sheet with the board and the verdict", async ({ app, page }) => {
  await app.open(CONTEST, "target");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(app.status).toBeVisible();
  await expect(app.cell(0)).toHaveCSS("background-color", "rgb(255, 255, 255)");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
