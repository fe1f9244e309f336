/** The board for the views that know only classic sudoku. To them any other puzzle is an empty one. */

import { computed } from "@preact/signals-core";
import { EMPTY } from "./grid";
import { startOf, unplayed } from "./position";
import { isClassic } from "./rules";
import { derived } from "./store";

export const start = derived((board) =>
  isClassic(board.rules) ? startOf(board) : unplayed(EMPTY),
);
export const clues = computed(() => start.value.clues);
