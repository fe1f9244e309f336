/** The screens of a game in progress, from no help to the whole reason for a step. */

import type { AnyStep, Frame, Review } from "../../engine/records";
import { merge } from "../../state/grid";
import { hasPartialNotes, visibleMarks } from "../../state/marks";
import { board } from "../../state/store";
import type { Status } from "../../ui/view";
import { combinationsInShort } from "./combinations";
import { drawArea, drawMistakes, drawSelection } from "./drawing";
import { explanation } from "./explanation";
import { ask, clearMistakes, type Help, hint, takeStep, wrongCells } from "./game";
import { gradeText, t } from "./messages";
import { cageName, cellNames, unitNames } from "./names";
import { hardestStep, path } from "./path";
import { gist, outcome, techniqueName } from "./reasons";
import type { Action, Screen } from "./screen";
import { areaOf, gradeOf, unitsIn } from "./step";

/** More cells than this do not fit in the status. */
const NAMED_CELLS = 3;

function asking(label: string, help: Help | undefined): Action {
  return { label, run: () => ask(help) };
}

/** `undefined` while a hint is on its way. */
export function gameScreen(review: Review, help: Help | undefined): Screen | undefined {
  const [hinting, checking] = [asking(t().hint, "where"), asking(t().check, "check")];
  if (help && wrongCells(review).length) {
    // The button that was pressed stays in its place.
    const clearing = { label: t().clearMistakes, run: () => clearMistakes(review), isMain: true };
    return mistakeScreen(review, help === "check" ? [clearing, checking] : [hinting, clearing]);
  }
  if (help && help !== "check") {
    const frame = hint.value;
    return frame?.step ? hintScreen(frame, frame.step, help) : undefined;
  }

  const { rules, clues, entries, selected } = board.value;
  const playing = {
    actions: [hinting, checking],
    scene: drawSelection(rules, merge(clues, entries), selected),
  };
  if (help) return { ...playing, status: checked(review) };
  if (!review.blanks) return { ...playing, status: { tone: "warn", ...t().fullButWrong } };
  const left = t().left(review.blanks) + graded(hardestStep.value);
  const detail = [left, combinationsInShort()].filter(Boolean).join("\n");
  return { ...playing, status: { tone: "plain", headline: ratingInWords(), detail } };
}

function graded(step: AnyStep | null | undefined): string {
  const grade = gradeOf(step);
  return grade ? t().graded(gradeText(grade)) : "";
}

export function ratingInWords(): string {
  return t().rated[path.value?.rating ?? "unknown"];
}

/** Says what was found to be right, and no more. */
function checked({ entries, removals }: Review): Status {
  const detail =
    t().checked(entries > 0, removals > 0) +
    (hasPartialNotes(board.value) ? t().notesUnchecked : "");
  return entries || removals
    ? { tone: "good", headline: t().right, detail }
    : { tone: "plain", headline: t().nothingToCheck, detail };
}

function mistakeScreen(review: Review, actions: Action[]): Screen {
  const line = (cells: number[], words: (cells: string) => string) =>
    cells.length ? words(cellNames(cells)) : "";
  const [{ entries, removals }, count] = [review.mistakes, wrongCells(review).length];
  const named = line(entries, t().wrongEntries) + line(removals, t().wrongRemovals);
  const detail = count > NAMED_CELLS ? t().mistakesFirst : named;
  return {
    status: { tone: "bad", headline: t().mistakes(count), detail },
    actions,
    scene: drawMistakes(review),
  };
}

function hintScreen(frame: Frame, step: AnyStep, stage: Help): Screen {
  const then = (action: Action) => [action, asking(t().hide, undefined)];
  const tone = step.technique === "reveal" ? "warn" : "plain";
  if (stage === "why") {
    const detail = outcome(step) + graded(step);
    return {
      status: { tone, headline: techniqueName(step), detail },
      actions: then({ label: t().apply, run: () => takeStep(step) }),
      ...explanation(frame, step, visibleMarks(board.value)),
    };
  }
  if (step.technique === "reveal") {
    return {
      status: { tone, headline: t().stuck, detail: gist(step) },
      actions: then(asking(t().reveal, "why")),
    };
  }
  if (stage === "which") {
    return {
      status: { tone, headline: techniqueName(step), detail: gist(step) },
      actions: then(asking(t().why, "why")),
      scene: drawArea(frame, step),
    };
  }
  const detail = t().lookFor[step.placed ? "digit" : "removal"];
  return {
    status: { tone, headline: t().lookAt(whereToLook(frame, step)), detail },
    actions: then(asking(t().which, "which")),
    scene: drawArea(frame, step),
  };
}

function whereToLook(frame: Frame, { deduction }: AnyStep): string {
  if ("cage" in deduction) return cageName(deduction.cage);
  const units = unitsIn(deduction);
  if (units.length) return unitNames(units);
  const area = areaOf(frame, deduction);
  return area.length > 3 ? t().shaded : cellNames(area);
}
