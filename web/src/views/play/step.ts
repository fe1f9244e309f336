/** Reading the engine's steps. */

import type { AnyStep, Candidate, Frame, Inference, Node } from "../../engine/records";
import { type Cell, digitAt, digitsOf, filledCells, type Grid } from "../../state/grid";
import { layoutOf } from "../../state/layout";
import { rules } from "../../state/store";

export type AnyDeduction = AnyStep["deduction"];

/** Only a step of a classic puzzle has a grade. */
export function gradeOf(step: AnyStep | null | undefined): number | undefined {
  return (step && "grade" in step && step.grade) || undefined;
}

function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** The cells of some candidates, each once, in their order. */
export function cellsIn(candidates: readonly Candidate[]): Cell[] {
  return [...new Set(candidates.map(({ cell }) => cell))];
}

/** The digits of some candidates, each once, lowest first. */
export function digitsIn(candidates: readonly Candidate[]): number[] {
  return ascending(candidates.map(({ digit }) => digit));
}

function cellsOf(units: readonly number[]): Cell[] {
  return ascending(units.flatMap((unit) => layoutOf(rules.value).units[unit]?.cells ?? []));
}

/** The units in which a deduction's pattern lies. */
export function unitsIn(deduction: AnyDeduction): number[] {
  if (deduction.kind === "direct") return unitsIn(deduction.pattern);
  if (deduction.kind === "fish") return deduction.base;
  if (deduction.kind === "innies-and-outies") return deduction.units;
  if (deduction.kind === "leftovers") return deduction.lines;
  const unit = "unit" in deduction && deduction.kind !== "unique-rectangle" ? deduction.unit : null;
  return unit === null ? [] : [unit];
}

/** The candidates on which a deduction rests. */
export function patternOf(frame: Frame, deduction: AnyDeduction): Candidate[] {
  const among = (cells: readonly Cell[], digits?: readonly number[]) =>
    cells.flatMap((cell) =>
      digitsOf(frame.candidates[cell] ?? 0)
        .filter((digit) => digits?.includes(digit) ?? true)
        .map((digit) => ({ cell, digit })),
    );
  switch (deduction.kind) {
    case "direct":
      return patternOf(frame, deduction.pattern);
    case "locked":
    case "fish":
      return among(cellsOf(unitsIn(deduction)), [deduction.digit]);
    case "naked-subset":
    case "hidden-subset":
      return among(deduction.cells, deduction.digits);
    case "chain":
    case "xy-wing":
    case "w-wing":
      return frame.chain.flatMap(({ cells, digit }) => among(cells, [digit]));
    case "xyz-wing":
      return among([deduction.pivot, ...deduction.pincers]);
    case "unique-rectangle":
      return [...among(deduction.corners, deduction.pair), ...among(deduction.subset)];
    case "als-xz":
      return among([...deduction.cells, deduction.wing]);
    case "forcing":
    case "contradiction":
      return deduction.branches.flatMap(([supposed]) => supposed?.candidate ?? []);
    case "cage-combinations":
    case "innies-and-outies":
    case "leftovers":
      return [];
    case "cage-digit":
    case "common-peers":
      return among(deduction.cells, [deduction.digit]);
    case "supposition":
      return [deduction.supposed];
    default:
      return among([deduction.cell], [deduction.digit]);
  }
}

/** Where to look: the cells of the deduction's cage or units, or its own if it has neither. */
export function areaOf(frame: Frame, deduction: AnyDeduction): readonly Cell[] {
  if ("cage" in deduction) return rules.value.cages?.[deduction.cage]?.cells ?? [];
  const units = unitsIn(deduction);
  return units.length ? cellsOf(units) : ascending(cellsIn(patternOf(frame, deduction)));
}

export function nodeOf({ cell, digit }: Candidate): Node {
  return { cells: [cell], digit };
}

/** The branches of a forcing chain. Any other step has none. */
export function branchesOf({ deduction }: AnyStep): Inference[][] {
  return "branches" in deduction ? deduction.branches : [];
}

/** Whether the reason can be followed only with every candidate on the board. */
export function needsCandidates({ placed, deduction: { kind } }: AnyStep): boolean {
  return !placed || kind === "forcing" || kind === "bug-plus-one";
}

/** The filled cells that shut `digit` out of the blanks among `cells`, with none to spare. */
function blocking(grid: Grid, cells: Cell[], digit: number): Cell[] {
  const sees = (one: Cell, other: Cell) => layoutOf(rules.value).peers[one]?.includes(other);
  const reach = (by: Cell[]) =>
    cells.filter((cell) => !digitAt(grid, cell) && by.some((one) => sees(cell, one))).length;
  const copies = filledCells(grid).filter((cell) => digitAt(grid, cell) === digit);
  return copies.reduce((kept, copy) => {
    const fewer = kept.filter((cell) => cell !== copy);
    return reach(fewer) === reach(copies) ? fewer : kept;
  }, copies);
}

/** The cells that take part as a whole: those of a sum, and the filled ones that leave a digit one place. */
export function wholeCellsOf(frame: Frame, deduction: AnyDeduction): Cell[] {
  if (deduction.kind === "cage-combinations" || deduction.kind === "innies-and-outies")
    return deduction.cells;
  if (deduction.kind === "leftovers") return [...deduction.inside, ...deduction.outside];
  if (deduction.kind !== "hidden-single" && deduction.kind !== "direct") return [];
  const [{ grid }, pattern] = [frame, patternOf(frame, deduction)];
  // A direct step's pattern rules out some of the places itself.
  const cover =
    deduction.kind === "direct" && deduction.pattern.kind === "locked"
      ? [deduction.pattern.cover]
      : [];
  const taken = [...cellsIn(pattern), ...cellsOf(cover)];
  const single = blocking(
    grid,
    cellsOf([deduction.unit]).filter((cell) => !taken.includes(cell)),
    deduction.digit,
  );
  if (deduction.kind === "hidden-single") return single;
  const area = cellsOf(unitsIn(deduction));
  return [...single, ...digitsIn(pattern).flatMap((digit) => blocking(grid, area, digit))];
}
