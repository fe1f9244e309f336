/** Play: solve a puzzle yourself, with as much help as you ask for and no more. */

import { drawButton, unfinished } from "../../ui/rules/dialog";
import { offerAction, offerWords, rulesToOffer } from "../../ui/rules/offer";
import { gapSentence, kindName } from "../../ui/rules/words";
import { interlude, isVariant, timeTheSearch, variantAnswer } from "../../ui/search";
import { combinationsInFull } from "./combinations";
import { gradeOf } from "./step";
import "./play.css";
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Review } from "../../engine/records";
import { cageGaps, looksComplete } from "../../state/gaps";
import { digitAt, filledCells, merge } from "../../state/grid";
import { visibleMarks } from "../../state/marks";
import { hasPuzzle, isMarked, isPlayed } from "../../state/position";
import { inputOf } from "../../state/puzzle";
import {
  board,
  clues,
  field,
  playOnOpening,
  rules,
  set,
  size,
  start,
  writing,
} from "../../state/store";
import { differencesScene, possibleDigits } from "../../ui/ambiguity";
import { returnToBoard } from "../../ui/main-board";
import { t as common } from "../../ui/messages";
import { timeTheWait } from "../../ui/overdue";
import {
  unsolvableControls,
  unsolvablePanel,
  unsolvableScene,
  variantConflict,
} from "../../ui/unsolvable";
import type { View } from "../../ui/view";
import { ask, fillMarks, help, review, startAgain, wrongCells } from "./game";
import { cancel, difficulties, generate, otherChoices, progressScreen } from "./generator";
import { gameScreen, ratingInWords } from "./hints";
import { gradeText, t } from "./messages";
import { findPath, hardestStep, notePlayable, path } from "./path";
import { techniqueName } from "./reasons";
import { type Action, button, controls, type Screen } from "./screen";
import { leaveWalk, stepList, toggleWalk, walking, walkScreen } from "./walk";

/** Nearly every step is found sooner than this, and a way to cancel would only flash by. */
const PATIENCE_MS = 300;

/** Whether typed digits are clues. This lets a player copy a puzzle in without seeing it solved. */
const settingClues = computed(() => inputOf(board.value) === "clue");
const isStarted = computed(() => isPlayed(board.value));
const hasMarks = computed(() => isMarked(board.value));
const isEmpty = computed(() => !hasPuzzle(start.value) && !isStarted.value);
const typed = field("typed");

function setClues(on: boolean): void {
  set({ typingIn: on ? "play" : null });
  returnToBoard();
}

const noHint = (): Action => ({ label: t().hint, run() {}, disabled: true });
const editing = (): Action => ({ label: t().editClues, run: () => setClues(true) });

function isSolved(review: Review): boolean {
  return review.verdict === "unique" && !review.blanks && !wrongCells(review).length;
}

/** A new puzzle as hard as this one. */
function another(): Action {
  const rating = path.value?.rating ?? "easy";
  const run = () => generate(rating === "beyond" ? "expert" : rating);
  return { label: t().another, run, isMain: true };
}

function multipleScreen(actions: Action[]): Screen {
  const offered = rulesToOffer("multiple");
  const several = (detail: string) => ({ tone: "warn", ...t().multiple, detail }) as const;
  if (offered[0])
    return {
      status: several(offerWords(offered[0])),
      actions: [...offered.map(offerAction), ...actions],
    };
  if (unfinished()) {
    const row = html`<div class="ways">${drawButton("cages")}${actions.map((action) => button(action))}</div>`;
    return { status: several(gapSentence(cageGaps(rules.value))), actions, row };
  }
  if (!looksComplete(start.value)) {
    const isTyping = settingClues.value && typed.value;
    const status = isTyping
      ? ({ tone: "plain", ...t().typing } as const)
      : ({ tone: "warn", ...t().multiple } as const);
    return { status, actions };
  }
  if (possibleDigits.value === null) return { status: several(common().maybeTypo), actions };
  return {
    status: several(`${common().maybeTypo}\n${common().shaded}`),
    actions,
    scene: differencesScene(),
  };
}

function emptyScreen(): Screen {
  const headline = kindName(rules.value) || t().empty.headline;
  return { status: { tone: "plain", ...t().empty, headline }, actions: [], row: difficulties() };
}

function setUpScreen({ verdict }: Review): Screen {
  const isPlayable = verdict === "unique";
  const actions = [{ label: t().start, run: () => setClues(false), disabled: !isPlayable }];
  if (!isPlayable) return multipleScreen(actions);
  return { status: { tone: "good", headline: ratingInWords(), detail: t().ready }, actions };
}

function screenOf(review: Review): Screen | undefined {
  const { verdict } = review;
  if (verdict === "none") {
    const detail = isVariant.value ? variantConflict() : t().none.detail;
    return { status: { tone: "bad", ...t().none, detail }, actions: [], row: unsolvableControls() };
  }
  if (settingClues.value) return setUpScreen(review);
  if (verdict === "multiple") {
    // There may be only one solution within the marks.
    const run = () => set({ view: "solve", withMarks: true, concealed: false, nth: 0 });
    const solving = hasMarks.value ? [{ label: t().solveWithMarks, run }] : [];
    return multipleScreen([...solving, editing()]);
  }
  if (isSolved(review)) {
    // A disabled Hint stays where Apply was, so that a second tap does not start another puzzle.
    return {
      status: { tone: "good", ...t().solved },
      actions: [noHint(), another()],
    };
  }
  return gameScreen(review, help.value);
}

const ready = computed((): Screen | undefined => {
  if (walking.value) return walkScreen();
  const [making, instead] = [progressScreen(), interlude()];
  if (making) return making;
  if (isEmpty.value) return isVariant.value || review.value ? emptyScreen() : undefined;
  return instead ? { ...instead, actions: [] } : review.value && screenOf(review.value);
});

/** Whether a hint or the walk-through is being worked out, and whether that has taken a while. */
const isThinking = computed(() => !ready.value && Boolean(review.value));
const isOverdue = signal(false);

const screen = computed((): Screen | undefined => {
  if (!isThinking.value || !isOverdue.value) return ready.value;
  const run = () => (walking.value ? leaveWalk() : ask(undefined));
  // Cancel stands where Hide or Close will, so a step that arrives under the finger is not taken.
  return {
    status: { tone: "plain", ...t().thinking },
    actions: [noHint(), { label: t().cancel, run }],
  };
});

/** What the grade rests on. */
function gradeNote(): string {
  const step = hardestStep.value;
  if (!step) return "";
  const [grade, name] = [gradeOf(step), techniqueName(step)];
  if (isVariant.value) return step.technique === "reveal" ? t().beyond : t().ratedBy(name);
  return grade ? t().hardestStep(gradeText(grade), name) : t().ungraded;
}

function tools(): TemplateResult {
  const actions = [
    { label: t().fillMarks, run: fillMarks },
    { label: t().walk, run: toggleWalk },
    editing(),
  ];
  const combinations = combinationsInFull();
  return html`<div class="play stack">
    ${combinations ? html`<p class="muted">${combinations}</p>` : nothing}
    <div class="ways">${actions.map((action) => button(action))}</div>
    <div class="row spread">
      <p class="muted">${gradeNote()}</p>
      ${isStarted.value ? button({ label: t().startAgain, run: startAgain }, "link") : nothing}
    </div>
  </div>`;
}

/** Whatever the screen's own controls do not offer already. */
function panel(): TemplateResult {
  const now = review.value;
  if (walking.value) return html`${stepList()}`;
  if (isEmpty.value) return otherChoices();
  const playing = !settingClues.value;
  if (now?.verdict === "none")
    return html`${unsolvablePanel()}${playing ? html`<div class="row">${button(editing())}</div>` : nothing}`;
  return playing && now?.verdict === "unique" ? tools() : html``;
}

/** How many more of a digit the board needs. */
function keyNote(digit: number): [shown: string, spoken: string] | undefined {
  if (settingClues.value) return undefined;
  const grid = merge(clues.value, board.value.entries);
  const left = Math.max(
    0,
    size.value - filledCells(grid).filter((cell) => digitAt(grid, cell) === digit).length,
  );
  return [String(left), t().digitsLeft(left)];
}

/** A puzzle that cannot be played has only its clues to change, unless a game is under way. */
function setCluesIfUnplayable(): void {
  const isUnplayable = review.value && review.value.verdict !== "unique";
  if (isUnplayable && !settingClues.value && !isStarted.value && board.peek().view === "play") {
    set({ typingIn: "play" });
  }
}

function hintIfAsked(): void {
  if (!playOnOpening.value) return;
  playOnOpening.value = false;
  untracked(() => ask("where"));
}

const view: View = {
  scene: () => ({
    candidates: walking.value ? undefined : visibleMarks(board.value),
    ...(review.value?.verdict === "none" && unsolvableScene()),
    ...screen.value?.scene,
  }),
  status: () => screen.value?.status,
  controls: () => (screen.value ? controls(screen.value) : html``),
  panel,
  keyNote,
  isLocked: () => walking.value,
  open() {
    // A new puzzle must not arrive on top of a move, nor a walk go on into another puzzle.
    const interrupt = () => {
      cancel();
      leaveWalk();
    };
    const stops = [
      effect(hintIfAsked),
      effect(notePlayable),
      effect(findPath),
      effect(() => timeTheWait(isThinking, isOverdue, PATIENCE_MS)),
      timeTheSearch(variantAnswer),
      effect(setCluesIfUnplayable),
      writing.subscribe(interrupt),
      interrupt,
    ];
    return () => {
      for (const stop of stops) stop();
    };
  },
};

export default view;
