/** Links to what is on the board. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import { live } from "../engine/live";
import { full } from "../engine/workers";
import { isAnswerable } from "../state/gaps";
import { bareFields, challengeView } from "../state/link";
import { isPlayed, isSukaku, type Position } from "../state/position";
import type { Goal } from "../state/puzzle";
import { isClassic } from "../state/rules";
import { board, viewName } from "../state/store";

/** The link of a puzzle that is being tried does not give the answer away. */
const tried = computed(() => {
  const { view, trying, goal } = board.value;
  return view === "target" && trying ? goal : undefined;
});

/** What follows the `#`, or `undefined` while that is on its way or the regions are unfinished. */
export function linkTo(
  position: ReadonlySignal<Position>,
  challenge: { readonly value: Goal | undefined } = tried,
): ReadonlySignal<string | undefined> {
  const isBare = computed(
    () => isClassic(position.value.rules) && !isSukaku(position.value) && !isPlayed(position.value),
  );
  const written = live(
    full.quick,
    () => (isAnswerable(position.value.rules) ? position.value : undefined),
    (jobs, asked) => jobs.writeLink(asked),
  );
  return computed(() => {
    const fields = isBare.value ? bareFields(position.value.clues) : written.value;
    const view = challenge.value ? challengeView(challenge.value) : viewName.value;
    return fields && `${fields}&view=${view}`;
  });
}
