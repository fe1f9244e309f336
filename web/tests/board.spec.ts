/** The board alone, with no page around it and in other shapes than the page's. */

import { buildSync } from "esbuild";
import { expect, test } from "./helpers";

const [script, style] = buildSync({
  stdin: {
    contents: 'export * from "./board";',
    resolveDir: "web/src/ui/board",
  },
  bundle: true,
  globalName: "component",
  outdir: "unwritten",
  write: false,
}).outputFiles.map(({ text }) => text);

test.beforeEach(async ({ page }) => {
  await page.setContent(`<style>${style} body { width: 484px }</style><script>${script}</script>`);
  await page.evaluate(() => {
    self.reports = [];
    self.board = new component.Board({
      tap: (cell) => reports.push(cell),
      key: ({ key }) => reports.push(key) > 0,
    });
    document.body.append(board.element);
  });
});

test("it draws any size, and only reports taps and keys", async ({ page }) => {
  const cells = page.getByRole("gridcell");
  for (const [rows, columns, symbol] of [
    [2, 2, "4"],
    [2, 3, "6"],
    [4, 4, "G"],
  ] as const) {
    const size = rows * columns;
    await page.evaluate(
      ([rows, columns, size]) => {
        const cells = [
          { digit: size, kind: "clue" },
          { digit: 0, kind: "blank", candidates: 1 << (size - 1) },
        ];
        const box = (cell) =>
          Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns);
        const regions = Array.from({ length: size * size }, (_, cell) => box(cell));
        board.draw({
          geometry: { size, regions, symbols: "123456789ABCDEFG" },
          cells,
          selected: 0,
        });
      },
      [rows, columns, size],
    );
    await expect(cells).toHaveCount(size * size);
    await expect(cells.first()).toHaveText(symbol);
    await expect(cells.nth(1).locator("[data-digit]")).toHaveAttribute("data-digit", symbol);
    const { width, height } = await cells.last().boundingBox();
    expect(height).toBeCloseTo(width, 1);

    await cells.last().click();
    await page.keyboard.press("5");
    expect(new Set(await page.evaluate(() => reports.splice(0)))).toEqual(
      new Set([size * size - 1, "5"]),
    );
    await expect(cells.last()).toHaveText("");
    await expect(cells.first()).toHaveAttribute("aria-selected", "true");
  }
});

test("thick lines follow the regions, and a link meets the nearest cell of a group", async ({
  page,
}) => {
  await page.evaluate(() => {
    const geometry = { size: 4, symbols: "1234", regions: [..."0001011122232333"].map(Number) };
    const [from, to] = [
      { cells: [0, 1, 2], digit: 1 },
      { cells: [14], digit: 1 },
    ];
    board.draw({ geometry, cells: [], drawings: [{ kind: "link", from, to, isDashed: false }] });
  });
  const edges = (await page.locator(".region-lines").getAttribute("d")).match(/M[^M]+/g);
  expect(edges.filter((edge) => edge.endsWith("v1"))).toEqual([
    "M3 0v1",
    "M1 1v1",
    "M3 2v1",
    "M1 3v1",
  ]);
  const start = await page.locator(".chain-link").evaluate((path) => path.getPointAtLength(0).x);
  expect(Math.floor(start)).toBe(2);
});
