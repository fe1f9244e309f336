import { existsSync, readFileSync } from "node:fs";
import { vi } from "vitest";

export const HARD =
  "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
export const HARD_SOLUTION =
  "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

/** A copy of the package that has not been initialised. */
export function importAfresh() {
  vi.resetModules();
  return import("../src/index.js");
}

/** The package, ready for use, and its wasm memory. */
export async function loadPackage() {
  const ringdoku = await importAfresh();
  await ringdoku.init();
  const { initSync } = await import("../wasm/full/binding.js");
  return { ...ringdoku, memory: initSync().memory };
}

/** The bindings of one binary, as the page calls them. */
export async function loadBinary(name: "solver" | "full") {
  vi.resetModules();
  const folder = new URL(`../wasm/${name}/`, import.meta.url);
  const binding = await import(`${folder}binding.js`);
  binding.initSync({ module: readFileSync(new URL("binding_bg.wasm", folder)) });
  return binding;
}

/** Clues as the page's bindings take them. */
export function bare(clues: string) {
  const [candidates, none] = [Array(81).fill(511), Array(81).fill(0)];
  return { rules: {}, clues, candidates, entries: ".".repeat(81), notes: none, ruledOut: none };
}

/** The rows of a table, given by its path from the checkout, or none if the file is absent. */
export function readTable(path: string): [string, string, string?][] {
  const url = new URL(`../../${path}`, import.meta.url);
  const lines = existsSync(url) ? readFileSync(url, "utf8").trim().split(/\r?\n/) : [];
  return lines.map((line) => line.split(/[\t,]/) as [string, string]);
}

/** A checker that shares nothing with the engine. */
export function solves(solution: string | null | undefined, puzzle: string): boolean {
  if (!solution || !/^[1-9]{81}$/.test(solution)) return false;
  const seen = new Set<string>();
  for (const [cell, digit] of [...solution].entries()) {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
    seen.add(`r${row}${digit}`).add(`c${column}${digit}`).add(`b${box}${digit}`);
    if (!`.0${digit}`.includes(puzzle.charAt(cell))) return false;
  }
  return seen.size === 3 * 81;
}

export function targetScore(solution: string): number {
  const weight = (cell: number) =>
    10 - Math.max(Math.abs(Math.floor(cell / 9) - 4), Math.abs((cell % 9) - 4));
  return [...solution].reduce((sum, digit, cell) => sum + Number(digit) * weight(cell), 0);
}
