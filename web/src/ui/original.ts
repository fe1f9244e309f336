/** The picture that the puzzle on the board was read from, for checking its cages and regions against. */

import { computed, signal } from "@preact/signals-core";
import type { Cell } from "../state/grid";
import { field } from "../state/store";

export interface Original {
  /** The id of the puzzle. */
  readonly id: string;
  /** The grid alone, upright and square. */
  readonly canvas: HTMLCanvasElement;
  /** The cells whose reading has not been checked. */
  readonly doubtful: readonly Cell[];
}

export const lastOriginal = signal<Original | undefined>(undefined);

const id = field("id");
export const original = computed(() =>
  lastOriginal.value?.id === id.value ? lastOriginal.value : undefined,
);
