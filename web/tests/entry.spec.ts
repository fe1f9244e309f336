import { EASY, EASY_SOLUTION, expect, test } from "./helpers";

test("typing a puzzle solves it", { tag: "@both" }, async ({ app }) => {
  await app.open();
  await app.type(0, EASY);
  await expect(app.status).toContainText("Unique solution");
  await app.expectBoard(EASY_SOLUTION);
  await app.expectBoard(EASY, "clue");
  await app.expectAccessible();
});
