/** What the two editors have in common. */

import { signal } from "@preact/signals-core";
import type { TemplateResult } from "lit-html";
import type { Cell } from "../../state/grid";
import { focusBoard } from "../../ui/main-board";
import type { Pen, Scene, Status } from "../../ui/view";

export interface Tool {
  readonly pen: Pen;
  scene(): Scene;
  status(): Status;
  /** The buttons that stand before Done. */
  buttons(): TemplateResult;
  /** How to do it all by keyboard. */
  keysInWords(): string;
}

/** The cells of a drag that is still going on. */
export const stroke = signal<readonly Cell[]>([]);

/** Shows a drag while it goes on, and has `draw` make it at its end. */
export function dragging(draw: (cells: readonly Cell[]) => void): Pen["drag"] {
  return (cells, isOver) => {
    stroke.value = isOver ? [] : cells;
    if (!isOver || !cells.length) return;
    draw(cells);
    focusBoard({ preventScroll: true });
  };
}
