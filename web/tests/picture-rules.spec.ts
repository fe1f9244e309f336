/** Pictures with more than digits in them, from the file to the board. */

import { readFile } from "node:fs/promises";
import { type App, EASY, EASY_SOLUTION, expect, test } from "./helpers";
import { choosePicture, drawPicture } from "./pictures";
import { KILLER, textOf } from "./variants";

/** The page's own picture of its board. */
async function picture(app: App): Promise<Buffer> {
  await app.settled();
  await app.press(app.page.getByText("Copy, share and print"));
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press("Save picture")]);
  return readFile(await file.path());
}

test("a pictured killer is reviewed, corrected in the editor, and solved @both", async ({
  app,
  page,
}) => {
  const misprinted = structuredClone(KILLER);
  misprinted.rules.cages[0].sum = 8;
  await app.open();
  await app.paste(textOf(misprinted));
  await expect(app.status).toContainText("No solution");
  await app.press("Watch");
  const file = await picture(app);
  await app.press("New classic puzzle");
  await app.press("Solve");

  await choosePicture(page, file);
  await expect(app.dialog).toContainText("Read as: 6×6, Killer");
  await expect(app.dialog).toContainText("The sums total 125, not 126");
  await app.expectAccessible();
  await app.press("Correct the cages");
  await app.press("Picture");
  await expect(page.locator("#board canvas")).toBeVisible();
  await app.press(app.cell(0));
  await app.press("9");
  await app.press("Done");
  await expect(page.locator("#board canvas")).toHaveCount(0);
  await app.expectBoard(KILLER.solution);
});

test("a pictured game keeps its notes, so a hint starts where the player is", async ({
  app,
  page,
}) => {
  await app.open(EASY, "play");
  await app.press("Fill in marks");
  // This leaves r1c3 only its 4, which no hint on the bare clues would begin with.
  await app.type(2, "p12p");
  const names = await app.cellNames();
  expect(names[2]).toMatch(/candidates 4$/);
  const file = await picture(app);
  await page.evaluate(() => localStorage.clear());
  await app.restart();

  await choosePicture(page, file);
  await app.press("Give me a hint");
  await expect(app.status).toContainText("Look at");
  await app.press("Hide");
  expect(await app.cellNames()).toEqual(names);
  await app.press("Check my work");
  await expect(app.status).toContainText("Every removal is right");
});

test("a JPEG with no end marker is read, and so is white ink on a transparent PNG", async ({
  app,
  page,
}) => {
  await app.open();
  const jpeg = await drawPicture(page, EASY, "", "image/jpeg");
  const transparent = await drawPicture(page, EASY, "", "image/png", ["transparent", "#fff"]);
  for (const file of [jpeg.subarray(0, -2), transparent]) {
    await choosePicture(page, file);
    await app.press("Show the solution");
    await app.expectBoard(EASY_SOLUTION);
    await app.press("New puzzle");
  }
});
