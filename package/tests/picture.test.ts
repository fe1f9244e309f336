import { describe, expect, test } from "vitest";

const CLUES = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ENTRIES = "..46".padEnd(81, ".");
const CELL = 40;
const MARGIN = 30;
const SIDE = 9 * CELL + 2 * MARGIN;

/** Five dots by seven for each digit, a row in each base-32 figure. */
const DOTS = [
  "4c4444e",
  "eh1248v",
  "eh161he",
  "26aiv22",
  "vgu11he",
  "68guhhe",
  "v124888",
  "ehhehhe",
  "ehhf12c",
];

/** A screenshot in a dot-matrix font, with black clues, blue entries, and any notes in r1c6. */
function draw({ lines = true, entries = ENTRIES, diagonals = false, notes = [] as number[] } = {}) {
  const data = new Uint8ClampedArray(4 * SIDE * SIDE).fill(255);
  const fill = (left: number, top: number, width: number, height: number, colour = [0, 0, 0]) => {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++)
        data.set(colour, 4 * (SIDE * (MARGIN + y) + MARGIN + x));
    }
  };
  for (let line = 0; lines && line <= 9; line++) {
    const width = line % 3 ? 1 : 2;
    fill(line * CELL - 1, 0, width, 9 * CELL);
    fill(0, line * CELL - 1, 9 * CELL, width);
  }
  for (let step = 0; diagonals && step < 9 * CELL; step++) {
    fill(step, step, 1, 1, [120, 120, 120]);
    fill(9 * CELL - 1 - step, step, 1, 1, [120, 120, 120]);
  }
  const write = (digit: number, left: number, top: number, pitch: number, colour?: number[]) => {
    const dot = Math.floor(1.4 * pitch);
    for (const [y, row] of [...(DOTS[digit - 1] ?? "")].entries()) {
      for (let x = 0; x < 5; x++) {
        if (Number.parseInt(row, 32) & (16 >> x))
          fill(left + pitch * x, top + pitch * y, dot, dot, colour);
      }
    }
  };
  for (const [digits, colour] of [[CLUES], [entries, [20, 90, 230]]] as [string, number[]?][]) {
    for (const [cell, digit] of [...digits].entries())
      write(Number(digit), (cell % 9) * CELL + 12, Math.floor(cell / 9) * CELL + 9, 3, colour);
  }
  for (const note of notes)
    write(note, 5 * CELL + 6 + 11 * ((note - 1) % 3), 5 + 11 * Math.floor((note - 1) / 3), 1);
  return { width: SIDE, height: SIDE, data };
}

const [NEAR, FAR] = [MARGIN, SIDE - MARGIN];
const CORNERS = [
  { x: NEAR, y: NEAR },
  { x: FAR, y: NEAR },
  { x: FAR, y: FAR },
  { x: NEAR, y: FAR },
];

describe("readPicture", async () => {
  const { PictureError, readPicture } = await import("../src/picture.js");
  const reading = await readPicture(draw());

  test("gives the clues, the entries and the corners", () => {
    expect(reading).toMatchObject({ puzzle: CLUES, entries: ENTRIES });
    for (const [index, { x, y }] of reading.corners.entries()) {
      const drawn = CORNERS[index] ?? { x: 0, y: 0 };
      expect(Math.hypot(x - drawn.x, y - drawn.y)).toBeLessThan(3);
    }
  });

  test("gives no rules or marks for a classic puzzle, and no warning", () => {
    expect(reading).toMatchObject({ doubtfulRules: [], warnings: [] });
    expect(Object.keys(reading)).not.toContain("rules");
    expect(Object.keys(reading)).not.toContain("marks");
  });

  test("gives the rules and the marks that are drawn", async () => {
    const { puzzle, rules, marks } = await readPicture(draw({ diagonals: true, notes: [1, 2, 4] }));
    expect({ puzzle, rules }).toEqual({ puzzle: CLUES, rules: { diagonals: true } });
    expect(marks).toBe("12.4".padStart(9 * 5 + 4, ".").padEnd(729, "."));
  });

  test("gives a straightened picture of the same puzzle", async () => {
    expect(reading.straightened.data).toBeInstanceOf(Uint8ClampedArray);
    expect((await readPicture(reading.straightened)).puzzle).toBe(CLUES);
  });

  test("takes corners for a grid that it cannot find", async () => {
    const bare = draw({ lines: false, entries: "" });
    await expect(readPicture(bare)).rejects.toMatchObject({ code: "no-grid" });
    const found = await readPicture(bare, { corners: [...CORNERS].reverse() });
    expect(found.puzzle).toBe(CLUES);
    expect(found).not.toHaveProperty("entries");
  });

  test.each([
    ["not-a-puzzle", { ...draw(), data: new Uint8Array(4 * SIDE * SIDE) }, CORNERS],
    ["too-many-pixels", { ...draw(), width: 20_000, height: 20_000 }, undefined],
    ["bad-pixels", { ...draw(), width: 7 }, undefined],
    ["bad-corners", draw(), CORNERS.slice(1)],
  ])("refuses with %s", async (code, image, corners) => {
    const error = await readPicture(image, { corners }).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(PictureError);
    expect(error).toMatchObject({ code });
  });

  test.each([undefined, "photo.jpg", { width: -1, height: 1, data: new Uint8Array(4) }])(
    "says that %o is no ImageData",
    (image) => expect(readPicture(image as never)).rejects.toThrow(/takes an ImageData/),
  );
});
