/** Steps and mistakes, drawn on the board. */

import type { AnyStep, Candidate, Frame, Inference, Node, Review } from "../../engine/records";
import { bit, type Cell, digitAt, type Grid, symbolOf } from "../../state/grid";
import { cageAt } from "../../state/layout";
import type { Rules } from "../../state/rules";
import type { Drawing } from "../../ui/board/strokes";
import type { Scene } from "../../ui/view";
import { t } from "./messages";
import { areaOf, cellsIn, digitsIn, nodeOf, patternOf, wholeCellsOf } from "./step";

/** Every copy of the selected cell's digit, large or pencilled. A blank cell lights its cage instead. */
export function drawSelection(rules: Rules, grid: Grid, selected: Cell): Scene {
  const [chosen, cage] = [digitAt(grid, selected), cageAt(rules, selected)];
  const isLit = (cell: Cell) =>
    chosen ? digitAt(grid, cell) === chosen : cage?.cells.includes(cell);
  return {
    cellClass: (cell) => (isLit(cell) ? "same" : ""),
    candidateClass: (_, digit) => (digit === chosen ? "strong same" : ""),
  };
}

export function drawMistakes({ mistakes }: Review): Scene {
  const note = (cell: Cell) => {
    if (mistakes.entries.includes(cell)) return t().note.wrongEntry;
    return mistakes.removals.includes(cell) ? t().note.wrongRemoval : "";
  };
  return { cellClass: (cell) => (note(cell) ? "bad mistake" : ""), cellNote: note };
}

export function drawArea(frame: Frame, { deduction }: AnyStep): Scene {
  const area = areaOf(frame, deduction);
  return {
    cellClass: (cell) => (area.includes(cell) ? "lit" : ""),
    cellNote: (cell) => (area.includes(cell) ? t().note.area : ""),
  };
}

/** A node of a chain or a branch: whether it is true, and the earlier ones that it follows from. */
type Claim = Node & Pick<Inference, "holds" | "from">;

function claimsOf({ chain }: Frame, branch: Inference[] | undefined): Claim[] {
  if (branch) return branch.map((one) => ({ ...one, ...nodeOf(one.candidate) }));
  return chain.map((node, at) => ({ ...node, holds: at % 2 > 0, from: [at - 1] }));
}

/** The whole reason, or one branch of it, on top of the candidates in `shown`. */
export function drawReason(
  frame: Frame,
  step: AnyStep,
  shown: readonly number[],
  branch: Inference[] | undefined,
): Scene {
  const { placed, removed, deduction } = step;
  const [area, wholeCells, claims] = [
    areaOf(frame, deduction),
    wholeCellsOf(frame, deduction),
    claimsOf(frame, branch),
  ];
  const pattern = branch?.map(({ candidate }) => candidate) ?? patternOf(frame, deduction);
  const patternCells = [...cellsIn(pattern), ...wholeCells];
  const within = (candidates: Candidate[], cell: Cell) =>
    digitsIn(candidates.filter((one) => one.cell === cell));
  const candidates = [...shown];
  for (const { cell, digit } of placed ? [placed, ...pattern] : []) {
    candidates[cell] = (candidates[cell] ?? 0) | bit(digit);
  }
  // A branch has too many cells to shade, so only its start is. A wing stands apart from its set.
  const strong = branch ? patternCells.slice(0, 1) : patternCells;
  const wing = step.deduction.kind === "als-xz" && step.deduction.wing;

  return {
    candidates,
    cellClass(cell) {
      if (cell === placed?.cell) return "good";
      if (strong.includes(cell) && cell !== wing) return "strong";
      return area.includes(cell) ? "lit" : "";
    },
    candidateClass(cell, digit) {
      const isThis = (one: Candidate) => one.cell === cell && one.digit === digit;
      if (removed.some(isThis)) return "bad";
      if (placed && isThis(placed)) return "good";
      const claim = claims.find((one) => one.digit === digit && one.cells.includes(cell));
      if (claim && !claim.holds) return "supposed-false";
      return pattern.some(isThis) ? "strong" : "";
    },
    cellNote(cell) {
      const gone = within(removed, cell);
      if (gone.length) return t().note.remove(gone.map(symbolOf).join(" "));
      return patternCells.includes(cell) ? t().note.pattern : "";
    },
    drawings: claims.flatMap((claim) => drawingsOf(claim, claims)),
  };
}

/** A band through the claim's cells if it is a group, and a line from each of its causes. */
function drawingsOf(to: Claim, claims: Claim[]): Drawing[] {
  const links = to.from.flatMap((at): Drawing[] => {
    const from = claims[at];
    // Two candidates of one cell stand too close for a line.
    if (!from || String(from.cells) === String(to.cells)) return [];
    return [{ kind: "link", from, to, isDashed: !to.holds }];
  });
  return to.cells.length > 1 ? [{ kind: "group", spot: to }, ...links] : links;
}
