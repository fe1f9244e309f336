/**
 * The pencil marks on show. A mark that a peer's digit rules out is hidden rather than erased, so
 * that it comes back if that digit goes.
 */

import { CELLS, digitsOf } from "../../grid";
import { notify } from "../../notice";
import { marks } from "../../store";
import { review } from "./game";
import { t } from "./messages";

/** From the latest review. It stands in while the next is on its way, so that no mark flickers. */
let allowed: readonly number[] = [];

export function visibleMarks(): number[] {
  allowed = review.value?.allowed ?? allowed;
  return marks.value.map((mask, cell) => mask & (allowed[cell] ?? 0));
}

/** Says why nothing happens when the player pencils a digit that would be hidden. */
export function explainHiddenMarks(): () => void {
  let before = marks.peek();
  return marks.subscribe((now) => {
    const changes = CELLS.flatMap((cell) => {
      const changed = (now[cell] ?? 0) ^ (before[cell] ?? 0);
      return digitsOf(changed).map((digit) => ({ digit, hidden: changed & ~(allowed[cell] ?? 0) }));
    });
    before = now;
    const [only, ...others] = changes;
    if (only?.hidden && !others.length) notify({ text: () => t().ruledOut(only.digit) });
  });
}
