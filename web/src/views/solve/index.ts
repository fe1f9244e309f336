/** The Solve view: the verdict, and what helps with each kind. */

import { drawButton, unfinished } from "../../ui/rules/dialog";
import { offerButton, offerWords, rulesToOffer } from "../../ui/rules/offer";
import { gapSentence, kindName } from "../../ui/rules/words";
import { interlude, isVariant, timeTheSearch } from "../../ui/search";
import "./solve.css";
import { computed } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { cageGaps, looksComplete } from "../../state/gaps";
import { filledCells, type Grid } from "../../state/grid";
import { hasPuzzle, isMarked } from "../../state/position";
import { board, clues, rules, set, start } from "../../state/store";
import { differencesScene, possibleDigits } from "../../ui/ambiguity";
import { concealedNote, concealedWays, isConcealed } from "../../ui/concealment";
import { t as common } from "../../ui/messages";
import {
  unsolvableControls,
  unsolvablePanel,
  unsolvableScene,
  variantConflict,
} from "../../ui/unsolvable";
import type { Status, View } from "../../ui/view";
import { checkbox } from "../../ui/widgets";
import { answer, canCount, hasMarks, isNarrowed, task, withMarks } from "./answer";
import { countControls, countInWords, followCount } from "./count";
import { t } from "./messages";
import {
  multipleControls,
  multiplePanel,
  multipleScene,
  partButtons,
  partInWords,
  shownSolution,
} from "./multiple";
import { timing } from "./timing";
import { animateButton, whenSolved, whileTyping } from "./ways";

const isTyping = computed(() => {
  const { typed, typingIn, showing } = board.value;
  return typed && typingIn !== null && showing === "solutions";
});

/** The verdict, except that an empty or a half-typed board gets a state that shows no solution. */
function verdict(): "empty" | "typing" | "none" | "unique" | "multiple" | undefined {
  // The answer is read even for an empty board, which starts the engine before the first key.
  const found = answer.value?.verdict;
  if (isNarrowed.value) return found;
  if (!hasPuzzle(start.value)) return "empty";
  return found === "multiple" && isTyping.value ? "typing" : found;
}

/** Whether clues that look like a whole puzzle have several solutions. */
const isSuspect = computed(
  () => answer.value?.verdict === "multiple" && !isNarrowed.value && looksComplete(start.value),
);

/** Offering a rule, and shading where solutions differ, both need the full wasm. */
const hasFullEngine = computed(() => canCount.value || isVariant.value);

/** The rules that would each leave one solution. */
const offered = computed(() => {
  const isOpen = verdict() === "multiple" || verdict() === "typing";
  return isOpen && hasFullEngine.value && !isMarked(task.value) ? rulesToOffer("multiple") : [];
});

/** What most likely keeps a puzzle from having one solution. */
function lack(): string {
  const [rule] = offered.value;
  if (rule) return offerWords(rule);
  return gapSentence(cageGaps(rules.value)) || (isSuspect.value ? common().maybeTypo : "");
}

/** The button that mends that, if one does. */
function remedy(): TemplateResult | undefined {
  if (offered.value.length) return html`${offered.value.map(offerButton)}`;
  return unfinished() && drawButton("cages");
}

function several(): Status {
  const about = (verdict() === "multiple" && !isConcealed.value && partInWords()) || lack();
  return {
    tone: "warn",
    headline: t().multiple,
    detail: [countInWords(), about].filter(Boolean).join("\n"),
  };
}

function shading() {
  const isKnown = isSuspect.value && hasFullEngine.value && possibleDigits.value !== null;
  return isKnown ? differencesScene() : undefined;
}

function emptyStatus(): Status {
  const detail = gapSentence(cageGaps(rules.value)) || t().emptyDetail;
  return { tone: "plain", headline: kindName(rules.value) || t().empty, detail };
}

function status(): Status | undefined {
  const instead = interlude();
  if (instead) return instead.status;
  switch (verdict()) {
    case "empty":
      return emptyStatus();
    case "typing":
      if (isSuspect.value || lack()) return several();
      return {
        tone: "plain",
        headline: t().typing(filledCells(clues.value).length),
        detail: countInWords(),
      };
    case "none":
      return {
        tone: "bad",
        headline: t().none,
        detail: isNarrowed.value
          ? t().noneFits
          : isVariant.value
            ? variantConflict()
            : t().noneDetail,
      };
    case "unique":
      return {
        tone: "good",
        headline: t().unique,
        detail: isNarrowed.value
          ? t().onlyFit
          : isVariant.value
            ? t().onlyOneUnderRules
            : t().onlyOne,
      };
    case "multiple":
      return several();
    default:
      return undefined;
  }
}

function solution(): Grid | undefined {
  if (isConcealed.value) return undefined;
  if (verdict() === "multiple") return shownSolution();
  return verdict() === "unique" ? (answer.value?.solution ?? undefined) : undefined;
}

const marksToggle = {
  get value() {
    return withMarks.value;
  },
  set value(isOn) {
    set({ withMarks: isOn, nth: 0 });
  },
};

function controls(): TemplateResult {
  const [found, instead] = [verdict(), interlude()];
  if (instead) return instead.row;
  if (found === "empty") return html`<div class="ways">${remedy()}</div>`;
  if (found === "none") return isMarked(task.value) ? html`` : unsolvableControls();
  if (isConcealed.value) return concealedWays();
  if (found === "typing") return whileTyping(remedy());
  return found === "multiple" ? multipleControls(remedy()) : whenSolved();
}

function findings(): unknown {
  const found = verdict();
  if (interlude()) return nothing;
  if (found === "none") return isMarked(task.value) ? nothing : unsolvablePanel();
  if (isConcealed.value) return concealedNote();
  if (found === "unique") return isNarrowed.value || isVariant.value ? nothing : timing();
  const shaded = shading() ? html`<p class="muted">${common().shaded}</p>` : nothing;
  if (found !== "multiple") return shaded;
  return html`${multiplePanel() ?? shaded}<div class="row">${remedy() && partButtons()}${animateButton()}${countControls()}</div>`;
}

function panel(): TemplateResult {
  // The switch comes first, and so keeps its place whatever it does to the verdict.
  const offersMarks = hasMarks.value && !isConcealed.value;
  return html`${offersMarks ? checkbox(t().withMarks, marksToggle) : nothing}${findings()}`;
}

const view: View = {
  status,

  scene() {
    if (verdict() === "none") return isMarked(task.value) ? {} : unsolvableScene();
    if (verdict() === "multiple" && !isConcealed.value) return multipleScene(shading());
    return { digits: solution(), ...shading() };
  },

  controls,
  panel,
  wantsWaysIn: () => verdict() === "empty" && !unfinished(),
  solution,

  open() {
    const stops = [followCount(), timeTheSearch(answer)];
    return () => {
      for (const stop of stops) stop();
    };
  },
};

export default view;
