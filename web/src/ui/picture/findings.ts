/** What was read from a picture, with what the user has corrected. */

import { computed, type Signal } from "@preact/signals-core";
import type { Reading } from "../../engine/jobs/picture";
import { readRules } from "../../state/format";
import { isAnswerable } from "../../state/gaps";
import { bit, type Cell, digitAt, digitsUpTo, filledCells, symbolOf, upTo } from "../../state/grid";
import { isMarked, type Position, unplayed } from "../../state/position";
import { isClassic, sizeOf } from "../../state/rules";
import { Sheet } from "../importer/sheet";

/** What a cell holds. A blank has a kind too, which says what its next digit becomes. */
export interface Content {
  readonly digit: number;
  readonly notes: number;
  readonly kind: "clue" | "entry" | "note";
  readonly isDoubtful: boolean;
}

/** What the user has said of some cells, which counts before the reading. */
export type Corrections = Signal<ReadonlyMap<Cell, Content>>;

export function findingsOf(reading: Reading, corrections: Corrections) {
  const rules = readRules(reading.rules);
  const size = sizeOf(rules);
  const cells = upTo(size * size);

  function readAt(cell: Cell): Content {
    const { puzzle, entries = "", marks = "", doubtful, doubtfulRules } = reading;
    const own = marks.slice(cell * size, (cell + 1) * size);
    const notes = filledCells(own).reduce((mask, place) => mask | bit(place + 1), 0);
    const entry = digitAt(entries, cell);
    return {
      digit: entry || digitAt(puzzle, cell),
      notes,
      kind: entry ? "entry" : notes ? "note" : "clue",
      isDoubtful: doubtful.includes(cell) || doubtfulRules.includes(cell),
    };
  }

  const at = (cell: Cell) => corrections.value.get(cell) ?? readAt(cell);
  const gridOf = (kind: Content["kind"]) =>
    cells.map((cell) => (at(cell).kind === kind && symbolOf(at(cell).digit)) || ".").join("");

  function correct(changed: readonly Cell[], change: Partial<Content>): void {
    const news = changed.map((cell) => [cell, { ...at(cell), ...change }] as const);
    corrections.value = new Map([...corrections.value, ...news]);
  }

  const position = computed(
    (): Position => ({
      ...unplayed(gridOf("clue"), rules),
      entries: gridOf("entry"),
      notes: cells.map((cell) => (at(cell).kind === "note" ? at(cell).notes : 0)),
    }),
  );
  const doubtful = computed(() => cells.filter((cell) => at(cell).isDoubtful));
  return { rules, size, at, correct, position, doubtful };
}

/** The reader of texts decides what marks rule out, so that a hint starts where the player is. */
export async function withMarksUnderstood(position: Position): Promise<Position> {
  const { rules, clues: puzzle, entries, notes } = position;
  if (!isMarked(position) || !isAnswerable(rules)) return position;
  const digits = digitsUpTo(sizeOf(rules));
  const marks = notes
    .flatMap((mask) => digits.map((it) => (mask & bit(it) ? symbolOf(it) : ".")))
    .join("");
  const text = JSON.stringify({
    puzzle,
    rules: isClassic(rules) ? undefined : rules,
    entries,
    marks,
  });
  const sheet = new Sheet({ name: "", blob: new Blob([text]) });
  // Without the reader they stay notes, and the status line says what became of it.
  await sheet.readOn().catch(() => {});
  return sheet.listing.whole.get(0) ?? position;
}
