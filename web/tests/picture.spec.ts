import { crc32 } from "node:zlib";
import { type App, EASY, EASY_SOLUTION, expect, starting, test } from "./helpers";
import { choosePicture, drawPicture } from "./pictures";

test("a photo goes from the first screen to its solution", { tag: "@both" }, async ({
  app,
  page,
}) => {
  await app.open(starting("7"));
  await choosePicture(page, await drawPicture(page, EASY, "", "image/jpeg"), "image/jpeg");
  await expect(page.getByRole("dialog")).toContainText("These clues have one solution");
  await expect(app.button("Show the solution")).toBeInViewport({ ratio: 1 });
  await app.expectBoard(starting("7"), "clue");
  await app.expectAccessible();
  await app.press("Show the solution");
  await app.expectBoard(EASY_SOLUTION);
  await app.expectBoard(EASY, "clue");
});

test("a reading can be corrected, and a hint finds the player's slip", async ({ app, page }) => {
  await app.open();
  await choosePicture(page, await drawPicture(page, EASY, "..16.8"));
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("gridcell", { name: "Row 1, column 7, blank" }).click();
  await page.keyboard.type("1");
  await expect(dialog).toContainText("no solution");
  await dialog.getByRole("button", { name: "9", exact: true }).click();
  await app.press("My entry");
  await app.press("Give me a hint");
  await expect(app.status).toContainText("One mistake");
  await app.expectBoard(EASY, "clue");
  await app.expectBoard(starting("..16.89"), "entry");
});

test("a doubtful reading says so, also on the board", async ({ app, page }) => {
  await app.open();
  await choosePicture(page, await drawPicture(page, `535${EASY.slice(3)}`));
  await expect(
    page
      .getByRole("dialog")
      .getByRole("gridcell", { name: /doubtful/ })
      .first(),
  ).toBeVisible();
  await app.press("Show the solution");
  await expect(page.getByRole("alert")).toContainText(/r1c3.*is doubtful/);
});

test("the corners can be dragged onto a grid", async ({ app, page }) => {
  await app.open();
  await choosePicture(page, await drawPicture(page, EASY));
  await app.press("Set the corners");
  const photo = await page.locator(".photo canvas").boundingBox();
  const drag = async (places: number[][]) => {
    for (const [index, [x, y]] of places.entries()) {
      await page.locator(".handle").nth(index).hover();
      await page.mouse.down();
      await page.mouse.move(photo.x + (photo.width * x) / 900, photo.y + (photo.height * y) / 800);
      await page.mouse.up();
    }
    await app.press("Read this grid");
  };
  await drag([
    [20, 20],
    [120, 20],
    [120, 120],
    [20, 120],
  ]);
  await expect(page.getByRole("dialog")).toContainText("was not read");
  await drag([
    [193, 107],
    [728, 146],
    [706, 680],
    [160, 653],
  ]);
  await app.press("Show the solution");
  await app.expectBoard(EASY_SOLUTION);
});

test("a picture that is empty, cut short or too large is refused, and the board stays", async ({
  app,
  page,
}) => {
  await app.open(starting("7"));
  const [png, jpeg] = [
    await drawPicture(page, EASY),
    await drawPicture(page, EASY, "", "image/jpeg"),
  ];
  const huge = Buffer.from(png);
  for (const at of [16, 20]) huge.writeUInt32BE(12_000, at);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [bytes, why] of [
    [await drawPicture(page, ""), "No puzzle was found"],
    [png.subarray(0, png.length * 0.7), "damaged"],
    [jpeg.subarray(0, jpeg.length * 0.4), /No puzzle was found|not a sudoku/],
    [Buffer.from("not a picture"), "damaged"],
    [huge, "more than 120 million pixels"],
  ] as const) {
    await choosePicture(page, bytes);
    await expect(page.getByRole("alert")).toContainText(why);
    await page.keyboard.type("5");
    await app.press("Close");
  }
  await app.expectBoard(starting("7"), "clue");
});

const read = (app: App, cell: number) => app.dialog.getByRole("gridcell").nth(cell);
const inDialog = (app: App, name: string) => app.dialog.getByRole("button", { name, exact: true });

test("doubtful cells can be confirmed as they are", async ({ app, page }) => {
  const clashing = `535${EASY.slice(3)}`;
  await app.open();
  await choosePicture(page, await drawPicture(page, clashing));
  const doubtful = app.dialog.getByRole("gridcell", { name: /doubtful/ });
  await expect(doubtful).toHaveCount(2);
  await app.press("It is right");
  await expect(doubtful).toHaveCount(1);
  await expect(doubtful).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(doubtful).toHaveCount(0);
  await app.press("Show the solution");
  await app.expectBoard(clashing, "clue");
  await expect(app.notice).toHaveCount(0);
});

test("My entry works on a blank, and new corners keep the corrections", async ({ app, page }) => {
  await app.open();
  await choosePicture(page, await drawPicture(page, EASY));
  await read(app, 2).click();
  await app.press("My entry");
  await expect(app.button("My entry")).toHaveAttribute("aria-pressed", "true");
  await app.press(inDialog(app, "4"));
  await read(app, 0).click();
  await page.keyboard.press("Delete");
  for (const way of ["Back to the digits", "Read this grid"]) {
    await app.press("Set the corners");
    await app.press(way);
    await expect(read(app, 2)).toHaveAccessibleName(/your entry 4/);
    await expect(read(app, 0)).toHaveAccessibleName(/blank/);
  }
  await app.press("Give me a hint");
  await app.expectBoard(`.${EASY.slice(1)}`, "clue");
  await app.expectBoard(starting("..4"), "entry");
});

test("the review and the handles fit a small screen", { tag: "@phone" }, async ({ app, page }) => {
  await app.open();
  await choosePicture(page, await drawPicture(page, `535${EASY.slice(3)}`));
  const expectAllInView = async (count: number) => {
    const parts = app.dialog.locator("button, [role=grid], p");
    await expect(parts).toHaveCount(count);
    for (const [width, height] of [
      [568, 320],
      [320, 568],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  };
  await expectAllInView(20);
  await app.press("Set the corners");
  for (const [index, keys] of ["Left Up", "Right Up", "Right Down", "Left Down"].entries()) {
    await page
      .locator(".handle")
      .nth(index)
      .evaluate((handle, keys) => {
        for (const key of keys.flatMap((name) => Array(100).fill(`Arrow${name}`)))
          handle.dispatchEvent(new KeyboardEvent("keydown", { key }));
      }, keys.split(" "));
  }
  await expectAllInView(8);
});

test("Paste takes a picture, and a drop prefers one to its text", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  const bytes = [...(await drawPicture(page, EASY))];
  const picture = await page.evaluateHandle(
    (bytes) => new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }),
    bytes,
  );
  const copy = (text?: string) =>
    picture.evaluate((file, text) => {
      const item = {
        "image/png": file,
        ...(text && { "text/plain": new Blob([text], { type: "text/plain" }) }),
      };
      return navigator.clipboard.write([new ClipboardItem(item)]);
    }, text);
  const expectReview = async () => {
    await expect(app.dialog).toContainText("These clues have one solution");
    await app.press("Close");
  };
  for (const text of [undefined, "https://example.org/a.png"]) {
    await copy(text);
    await app.press("Paste");
    await expectReview();
  }
  await picture.evaluate((file, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", text);
    dataTransfer.items.add(file);
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, starting("12"));
  await expectReview();

  // A spreadsheet copies a picture of the cells beside their text.
  await copy(starting("12"));
  await app.press("Paste");
  await app.expectBoard(starting("12"), "clue");
});

test("a picture of a puzzle that was begun says so, and can start afresh", async ({
  app,
  page,
}) => {
  await app.open(EASY, "play");
  await app.type(2, "4");
  await app.press("New puzzle");
  await choosePicture(page, await drawPicture(page, EASY));
  await app.press("Give me a hint");
  await expect(app.notice).toContainText("You began this puzzle earlier");
  await app.expectBoard(starting("..4"), "entry");
  await app.press("Start afresh");
  await app.expectBoard(EASY);
  await expect(await app.showSaved()).toHaveText([/On the board/, /1 of 51 filled/]);
});
