import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HARD, loadBinary, loadPackage } from "./support.js";

const {
  count,
  diagnose,
  explain,
  generate,
  hint,
  maxScore,
  parse,
  PuzzleError,
  rate,
  solve,
  solveAll,
} = await loadPackage();

const TEXT = readFileSync(
  new URL("../../crates/core/tests/data/variants.jsonl", import.meta.url),
  "utf8",
);
const CASES = TEXT.trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const SMALL = { puzzle: ".".repeat(16), rules: { size: 4 } };

test("every family gets its verdicts, as an object, as text and as parsed", () => {
  const [parsed, lines] = [parse(TEXT), solveAll(TEXT).trim().split("\n")];
  for (const [index, { verdict, solution, ...puzzle }] of CASES.entries()) {
    const answer = solve(puzzle);
    expect(answer).toMatchObject(solution ? { verdict, solution } : { verdict });
    expect(solve(parsed[index])).toEqual(answer);
    expect(lines[index]).toBe(answer.solution ?? "no solution");
  }
});

test("cells may be numbers, and a number that is none is refused", () => {
  const cells = new Uint8Array(16);
  expect(count({ ...SMALL, puzzle: cells }, { exact: true })).toEqual({
    count: 288,
    capped: false,
  });
  expect(() => count({ ...SMALL, puzzle: [Number.NaN, ...cells.slice(1)] })).toThrow(PuzzleError);
});

test("a rule is never dropped", () => {
  expect(() => solve({ puzzle: HARD, rules: { thermos: [] } })).toThrow(/thermos/);
  expect(() => maxScore({ puzzle: HARD, rules: { king: true } })).toThrow(/king/);
  expect(hint({ puzzle: HARD, rules: { king: true } })).toEqual({
    kind: "unplayable",
    verdict: "none",
  });
  const text = JSON.stringify({ puzzle: HARD, rules: { king: true } });
  expect(solve({ puzzle: text }).verdict).toBe("none");
});

test("a sum that cannot be reached is no solution, and its cage is named", () => {
  const cages = [
    { sum: 3, cells: [0, 1] },
    { sum: 8, cells: [14, 15] },
  ];
  const puzzle = { ...SMALL, rules: { size: 4, cages } };
  expect(solve(puzzle).verdict).toBe("none");
  expect(diagnose(puzzle)).toMatchObject({ verdict: "none", cages: [1] });
});

test("a search that runs out of steps says so", () => {
  const open = { puzzle: ".".repeat(256), rules: { size: 16 } };
  expect(solve(open, { maxSteps: 5 })).toEqual({ stopped: true });
  expect(count(open, { exact: true, maxSteps: 1000 })).toEqual({ stopped: true });
  expect(solve(HARD, { maxSteps: 100_000 })).toEqual(solve(HARD));
  expect(() => solve(HARD, { maxSteps: 0 })).toThrow(RangeError);
});

test("a new killer is unique, has its rating and no grade, and its hints finish it", () => {
  const made = generate({ size: 6, rules: ["killer"], difficulty: "medium", seed: 1 });
  const { puzzle, rules, solution } = made;
  expect(made).toMatchObject({ puzzle: ".".repeat(36), rules: { size: 6 }, seed: 1 });
  expect(solve(made)).toEqual({ verdict: "unique", solution });
  expect(rate(made)).toMatchObject({ rating: "medium", grade: null });

  const entries = new Array(36).fill(0);
  const ruledOut = entries.map((): number[] => []);
  const at = (cell: string) => 6 * (Number(cell[1]) - 1) + Number(cell[3]) - 1;
  for (const step of explain(made).steps) {
    expect(hint({ puzzle, rules, entries, ruledOut })).toEqual({ kind: "step", ...step });
    if (step.placed) entries[at(step.placed.cell)] = step.placed.digit;
    for (const { cell, digit } of step.removed) ruledOut[at(cell)]?.push(digit);
  }
  expect(entries.join("")).toBe(solution);
});

test("generate refuses what it cannot make", () => {
  expect(() => generate({ size: 4, rules: ["knight", "king"] })).toThrow(/no grid/);
  for (const options of [
    { size: 3 },
    { size: 6.5 },
    { size: 7 },
    { rules: ["thermos"] },
    { rules: [""] },
  ]) {
    expect(() => generate(options)).toThrow(RangeError);
  }
  for (const options of [{ rules: "killer" }, { size: 6, grade: 4.2 }]) {
    expect(() => generate(options)).toThrow(TypeError);
  }
  expect(generate({ size: 9, rules: [], seed: 1 })).toEqual(generate({ seed: 1 }));
});

test("the page's bindings make, check and walk through a killer", async () => {
  const wasm = await loadBinary("full");
  const { puzzle, rules, solution } = wasm.generateVariant(1, 6, "killer", "easy", true, 100);
  const [none, candidates] = [Array(36).fill(0), Array(36).fill(63)];
  const start = {
    rules,
    clues: puzzle,
    candidates,
    entries: ".".repeat(36),
    notes: none,
    ruledOut: none,
  };
  const [{ cells }] = rules.cages;
  const digits = cells.map((cell: number) => Number(solution[cell])).sort();
  expect(wasm.cageCombinations(start, 0)).toContainEqual(digits);

  const { frames, rating } = wasm.Walker.start(start, solution).advance(1000);
  expect(rating).toBe("easy");
  expect(frames[0]).toMatchObject({ grid: puzzle, step: { rating } });
  expect(frames.at(-1)).toMatchObject({ grid: solution, step: null });

  const wrong = { ...start, entries: `${(Number(solution[0]) % 6) + 1}`.padEnd(36, ".") };
  expect(wasm.review(wrong, solution).mistakes).toEqual({ entries: [0], removals: [] });
  expect(wasm.Walker.start(wrong, solution)).toBeUndefined();
});

test("an array may hold strings, and have another size", () => {
  const rows = HARD.match(/.{9}/g);
  const blanks = [...HARD].map((cell) => cell.replace(".", ""));
  for (const cells of [[...HARD], blanks, rows, rows.map((row) => [...row])]) {
    expect(solve(cells)).toEqual(solve(HARD));
  }
  const small = [2, 0, 0, 1, 0, 1, 0, 0, 0, 0, 3, 0, 3, 0, 0, 2];
  const nested = [0, 4, 8, 12].map((start) => small.slice(start, start + 4));
  for (const cells of [small, nested, Uint8Array.from(small)]) {
    expect(solve(cells).solution).toBe("2341412312343412");
  }
});
