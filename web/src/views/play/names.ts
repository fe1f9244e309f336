/** What the parts of the puzzle on the board are called. */

import { type Cell, cellName, symbolOf } from "../../state/grid";
import { layoutOf, type UnitKind } from "../../state/layout";
import { rules, size } from "../../state/store";
import { messages } from "../../ui/language";

const english = new Intl.ListFormat("en-GB");

const t = messages(
  {
    list: (items: string[]) => english.format(items),
    units: (kind: Exclude<UnitKind, "diagonal">, numbers: string, many: boolean) =>
      `${kind}${many ? (kind === "box" ? "es" : "s") : ""} ${numbers}`,
    diagonals: ["the falling diagonal", "the rising diagonal"],
    cage: (cell: string, sum: number) => `the cage ${sum ? `of ${sum} ` : ""}at ${cell}`,
  },
  {
    list: (items) => items.join("、"),
    units: (kind, numbers) =>
      `第 ${numbers} ${{ row: "行", column: "列", box: "宫", region: "宫", window: "个窗口" }[kind]}`,
    diagonals: ["主对角线", "副对角线"],
    cage: (cell, sum) => `${cell} 所在的虚线框${sum ? `（和为 ${sum}）` : ""}`,
  },
);

export function list(items: string[]): string {
  return t().list(items);
}

export function at(cell: Cell): string {
  return cellName(cell, size.value);
}

export function cellNames(cells: readonly Cell[]): string {
  return list(cells.map(at));
}

export function digitNames(digits: readonly number[]): string {
  return list(digits.map(symbolOf));
}

/** `rows 2 and 7`. The units of one list are all of one kind. */
export function unitNames(indices: readonly number[]): string {
  const units = indices.flatMap((index) => layoutOf(rules.value).units[index] ?? []);
  const kind = units[0]?.kind ?? "row";
  if (kind === "diagonal") return list(units.map(({ number }) => t().diagonals[number - 1] ?? ""));
  const numbers = units.map(({ number }) =>
    kind === "region" ? symbolOf(number) : String(number),
  );
  return t().units(kind, list(numbers), units.length > 1);
}

export function cageName(index: number): string {
  const { cells = [0], sum = 0 } = rules.value.cages?.[index] ?? {};
  return t().cage(at(Math.min(...cells)), sum);
}
