/** The game in progress: the engine's review of it, how much help is open, and what help can do. */

import { computed, signal } from "@preact/signals-core";
import { live } from "../../engine/live";
import type { AnyStep, Candidate, Review } from "../../engine/records";
import { full } from "../../engine/workers";
import { allDigits, type Grid, withDigit } from "../../state/grid";
import { filledNotes, type Marks, withCellMarks, withRemoved } from "../../state/marks";
import { noMarks, noWork, type Position, positionOf } from "../../state/position";
import type { Puzzle } from "../../state/puzzle";
import { sizeOf } from "../../state/rules";
import { edit } from "../../state/session";
import { act, derived, set } from "../../state/store";
import { actAndOfferUndo } from "../../ui/notice";
import { isVariant, variantAnswer } from "../../ui/search";
import { t } from "./messages";

// Notes rule nothing out, so pencilling one in leaves a hint open.
export const position = derived((board) => ({
  ...positionOf(board),
  notes: noMarks(sizeOf(board.rules)),
}));

/**
 * What the engine is to be asked about a position. Under other rules that waits for the one solution
 * and passes it on, since the search for it may have been long.
 */
export function withSolution(asked: Position): [Position, Grid?] | undefined {
  if (!isVariant.value) return [asked];
  const found = variantAnswer.value;
  return found?.verdict === "unique" ? [asked, found.solution] : undefined;
}

const checked = live(
  full.quick,
  () => withSolution(position.value),
  (jobs, question) => jobs.review(...question),
);

export const review = computed((): Review | undefined => {
  const verdict = isVariant.value ? variantAnswer.value?.verdict : "unique";
  if (verdict === "unique") return checked.value;
  return (
    verdict && {
      verdict,
      blanks: 0,
      entries: 0,
      removals: 0,
      mistakes: { entries: [], removals: [] },
    }
  );
});

/** What the player has asked for: a check, or a stage of the hint. */
export type Help = "check" | "where" | "which" | "why";

const asked = signal<{ help: Help | undefined; at: unknown } | undefined>(undefined);

/** Help belongs to the position that it was asked for, and any move closes it. */
export const help = computed(() =>
  asked.value?.at === position.value ? asked.value.help : undefined,
);

/** The next step, and the board that it is taken on. It can be slow, so it waits to be asked for. */
export const hint = live(
  full.long,
  () => (help.value && help.value !== "check" ? withSolution(position.value) : undefined),
  (jobs, question) => jobs.hint(...question),
);

export function ask(help: Help | undefined): void {
  // Whoever asks for a hint does not want the solution.
  set({ concealed: true });
  asked.value = { help, at: position.value };
}

export function wrongCells({ mistakes }: Review): number[] {
  return [...mistakes.entries, ...mistakes.removals];
}

export function fillMarks(): void {
  actAndOfferUndo(
    edit((now) => ({ notes: filledNotes(now) })),
    () => t().marksFilled,
  );
}

export function startAgain(): void {
  actAndOfferUndo(
    edit(({ rules }) => noWork(rules)),
    () => t().erased,
  );
}

export function takeStep({ placed, removed }: AnyStep): void {
  act(
    edit((now) => {
      if (placed) {
        return {
          entries: withDigit(now.entries, placed.cell, placed.digit),
          selected: placed.cell,
        };
      }
      const remove = (puzzle: Puzzle, { cell, digit }: Candidate) => ({
        ...puzzle,
        ...withRemoved(puzzle, cell, digit),
      });
      return removed.reduce(remove, now);
    }),
  );
}

/** Erases wrong entries. A cell gets back all its removed candidates, so as not to name its digit. */
export function clearMistakes({ mistakes }: Review): void {
  act(
    edit((now) => ({
      ...mistakes.removals.reduce<Marks>(
        (marks, cell) => withCellMarks(marks, cell, allDigits(sizeOf(now.rules)), 0),
        now,
      ),
      entries: mistakes.entries.reduce((grid, cell) => withDigit(grid, cell, 0), now.entries),
    })),
  );
}
