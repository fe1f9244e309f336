/** The board as a picture. It is made from what the view shows, so it never gives more away. */

import { draw } from "../../engine/drawing";
import type { Emphasis, Figure, HintLine, Shade } from "../../engine/records";
import { isAnswerable } from "../../state/gaps";
import { digitsOf, emptyGrid, merge, upTo } from "../../state/grid";
import { unplayed } from "../../state/position";
import { clues, rules, size } from "../../state/store";
import { type Drawing, strokeOf } from "../board/strokes";
import { geometryOf } from "../faces";
import { clashes, own } from "../main-board";
import { undrawnRules } from "../rules/words";
import { status, view } from "../view";

/** The highlight for each class of the board that has one. The others mark the selection or a tool. */
const SHADES: Record<string, Shade> = {
  bad: "bad",
  conflict: "bad",
  good: "good",
  strong: "strong",
  deciding: "strong",
  lit: "lit",
};
const EMPHASES: Record<string, Emphasis> = {
  bad: "bad",
  good: "good",
  strong: "strong",
  "supposed-false": "supposed-false",
};

function highlightOf<T>(classes: string | undefined, highlights: Record<string, T>): T[] {
  const names = classes?.split(" ") ?? [];
  const found = names.includes("same") ? [] : names.flatMap((name) => highlights[name] ?? []);
  return found.slice(0, 1);
}

function pathOf(drawing: Drawing): HintLine {
  const kind = drawing.kind === "group" ? "band" : drawing.isDashed ? "dashed" : "solid";
  return { kind, data: strokeOf(geometryOf(rules.value), drawing).path };
}

/** SVG, unless the regions are unfinished. */
export function boardPicture(): string | undefined {
  if (!isAnswerable(rules.value)) return undefined;
  const [scene, all] = [view.value?.scene() ?? {}, upTo(size.value ** 2)];
  const notes = all.map((cell) => scene.candidates?.[cell] ?? 0);
  const entries = merge(own.value, scene.digits ?? emptyGrid(size.value));
  const classesOf = (cell: number) =>
    clashes.value.includes(cell) ? "bad" : scene.cellClass?.(cell);
  const cells = all.flatMap((cell) =>
    highlightOf(classesOf(cell), SHADES).map((shade): [number, Shade] => [cell, shade]),
  );
  const highlighted = notes.flatMap((mask, cell) =>
    digitsOf(mask).flatMap((digit) =>
      highlightOf(scene.candidateClass?.(cell, digit), EMPHASES).map(
        (emphasis): [number, number, Emphasis] => [cell, digit, emphasis],
      ),
    ),
  );
  const figure: Figure = {
    title: status.value?.headline ?? "",
    // The rest of the status explains any highlights. Otherwise it is only of use at the board.
    caption: (cells.length || highlighted.length ? status.value?.detail : "") ?? "",
    ruleLine: undrawnRules(rules.value),
    rings: all.some((cell) => scene.cellClass?.(cell).includes("ring-")),
    cells,
    notes: highlighted,
    paths: scene.drawings?.map(pathOf) ?? [],
  };
  return draw({ ...unplayed(clues.value, rules.value), entries, notes }, figure);
}
