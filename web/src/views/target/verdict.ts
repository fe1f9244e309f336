/** The score in words, and the judgement of the player's own try. */

import { live } from "../../engine/live";
import type { Bounded } from "../../engine/records";
import { solver } from "../../engine/workers";
import { clues } from "../../state/classic";
import { cellName, EMPTY } from "../../state/grid";
import type { Status } from "../../ui/view";
import { changedClue } from "./attempt";
import { t } from "./messages";
import { attempt, best, fixed, goal, reachable, trying } from "./state";

const clashes = live(
  solver.quick,
  () => fixed.value,
  (jobs, grid) => jobs.clashes(grid),
);

function stopped({ score }: Bounded, bound: number): Status {
  return { tone: "warn", headline: t().soFar(score), detail: t()[goal.value].stopped(bound) };
}

/** Why the entries lead to no solution. */
function deadEnd(): Status | undefined {
  if (!clashes.value) return undefined;
  const [clash] = clashes.value;
  if (clash?.unit === undefined)
    return { tone: "bad", headline: t().deadEnd, detail: t().deadEndDetail };
  const unit = t().unit(Math.floor(clash.unit / 9), (clash.unit % 9) + 1);
  const detail = t().repeats(
    clash.digit,
    unit,
    clash.cells.map((cell) => cellName(cell)),
  );
  return { tone: "bad", headline: t().invalid, detail };
}

function judge(optimum: number): Status | undefined {
  const changed = changedClue(clues.value, attempt.value);
  if (changed !== undefined) {
    return { tone: "bad", headline: t().invalid, detail: t().changedClue(cellName(changed)) };
  }
  const own = reachable.value;
  if (own === undefined) return undefined;
  if (own === null) return deadEnd();
  if (own.bound !== null) return stopped(own, own.bound);
  const words = t()[goal.value];
  const gap = Math.abs(optimum - own.score);
  const finished = !fixed.value.includes(".");
  if (gap) {
    const headline = finished ? words.short(gap) : t().reachable(own.score);
    const detail = finished ? words.yours(own.score, optimum) : words.gap(gap, optimum);
    return { tone: "warn", headline, detail };
  }
  if (finished) return { tone: "good", headline: t().optimal(own.score), detail: words.proven };
  const detail = attempt.value === EMPTY ? t().begin : words.onCourse;
  return { tone: "plain", headline: t().reachable(own.score), detail };
}

export function verdict(): Status | undefined {
  const found = best.value;
  if (found === undefined) return undefined;
  if (found === null) return { tone: "bad", headline: t().none, detail: t().noneDetail };
  if (found.bound !== null) return stopped(found, found.bound);
  if (trying.value) return judge(found.score);
  const words = t()[goal.value];
  return {
    tone: "good",
    headline: words.score(found.score),
    detail: words.proven,
  };
}
