/** Steps and mistakes, drawn on the board. */

import { type SVGTemplateResult, svg } from "lit-html";
import { bit, type Cell, digitAt, place } from "../../grid";
import type { Scene } from "../../view";
import { t } from "./messages";
import {
  type Candidate,
  candidate,
  cellOf,
  cellsIn,
  digitOf,
  digitsIn,
  type Frame,
  isChain,
  type Review,
  type Step,
} from "./step";

/** The share of a cell's side that board.css leaves empty around its candidates. */
const MARGIN = 0.05;
const SPACING = (1 - 2 * MARGIN) / 3;

export function drawMistakes({ wrongEntries, wrongRemovals }: Review): Scene {
  const note = (cell: Cell) => {
    if (wrongEntries.includes(cell)) return t().note.wrongEntry;
    return wrongRemovals.includes(cell) ? t().note.wrongRemoval : "";
  };
  return { cellClass: (cell) => (note(cell) ? "bad mistake" : ""), cellNote: note };
}

export function drawArea({ area }: Step): Scene {
  return {
    cellClass: (cell) => (area.includes(cell) ? "lit" : ""),
    cellNote: (cell) => (area.includes(cell) ? t().note.area : ""),
  };
}

/** The whole reason, on top of the candidates in `shown`. */
export function drawReason({ grid }: Frame, step: Step, shown: readonly number[]): Scene {
  const { area, pattern, placed, removed } = step;
  const patternCells = cellsIn(pattern);
  const within = (candidates: Candidate[], cell: Cell) =>
    digitsIn(candidates.filter((one) => cellOf(one) === cell));
  // The copies of a hidden single's digit are what shuts it out of the other cells.
  const blocker = step.technique === "hidden-single" && digitsIn(placed)[0];

  return {
    candidates: shown.map((mask, cell) => {
      const [digit] = within(placed, cell);
      return digit ? mask | bit(digit) : mask;
    }),
    cellClass(cell) {
      if (patternCells.includes(cell)) return placed.length ? "good" : "strong";
      if (digitAt(grid, cell) === blocker) return "strong";
      return area.includes(cell) ? "lit" : "";
    },
    candidateClass(cell, digit) {
      const one = candidate(cell, digit);
      if (removed.includes(one)) return "bad";
      if (placed.includes(one)) return "good";
      const index = pattern.indexOf(one);
      if (index < 0) return "";
      return isChain(step) && index % 2 === 0 ? "supposed-false" : "strong";
    },
    cellNote(cell) {
      const gone = within(removed, cell);
      if (gone.length) return t().note.remove(gone.join(" "));
      return patternCells.includes(cell) ? t().note.pattern : "";
    },
    overlay: isChain(step) ? svg`${pattern.map(link)}` : undefined,
  };
}

function centre(candidate: Candidate): [x: number, y: number] {
  const [row, column] = place(cellOf(candidate));
  const index = digitOf(candidate) - 1;
  const along = (line: number, third: number) => line - 1 + MARGIN + (third + 0.5) * SPACING;
  return [along(column, index % 3), along(row, Math.floor(index / 3))];
}

/** The line to the next candidate of a chain. It bows, to pass beside the candidates in between. */
function link(from: Candidate, index: number, chain: Candidate[]): SVGTemplateResult | undefined {
  const to = chain[index + 1];
  if (to === undefined || cellOf(to) === cellOf(from)) return undefined;
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  // Towards the middle of the board, or a link along the edge would be cut off.
  const inwards = Math.sign(dy * (4.5 - x1) - dx * (4.5 - y1)) || 1;
  const bow = inwards * Math.min(length / 6, 0.5);
  const gap = SPACING / 2;
  const path = [
    `M${x1 + dx * gap} ${y1 + dy * gap}`,
    `Q${(x1 + x2) / 2 + dy * bow} ${(y1 + y2) / 2 - dx * bow}`,
    ` ${x2 - dx * gap} ${y2 - dy * gap}`,
  ];
  return svg`<path class="chain-link ${index % 2 ? "weak" : ""}" d=${path.join("")} />`;
}
