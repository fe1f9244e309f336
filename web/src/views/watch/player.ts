/**
 * The Watch view's state and actions.
 *
 * Every control only sets a destination, which is a number of steps. `follow` has the worker seek
 * it a slice at a time, and drops each answer that is no longer wanted.
 */

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { attempt } from "../../engine/health";
import type { Lane, Setup } from "../../engine/jobs/watch";
import { full } from "../../engine/workers";
import { clues } from "../../state/classic";
import { STRATEGIES } from "../../state/puzzle";
import { board, playOnOpening, set } from "../../state/store";
import { mode } from "../../ui/widgets";

/** The fast engine's guesses or nodes for the same job, and its time. */
type FastEngine = { work: number; milliseconds: number };

/** The speed that grows with the step, so that any search starts readable and still ends. */
export const RISING = 0;
/** Steps a second. */
export const SPEEDS = [RISING, 1, 3, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, 1e7];

/** The search that the board shows. */
export const strategy = mode("strategy");
export const exhaustive = mode("exhaustive");
export const racing = signal(false);
export const speed = signal(RISING);

const setup = computed<Setup>(() => ({
  puzzle: clues.value,
  strategies: racing.value ? STRATEGIES : [strategy.value],
  exhaustive: exhaustive.value,
}));

const motion = signal<"still" | "playing" | "rushing">("still");
const destination = signal(0);
const shown = signal<{ setup: Setup; lanes: Lane[]; fast: FastEngine | undefined } | undefined>();
const current = computed(() => (shown.value?.setup === setup.value ? shown.value : undefined));

/** Empty from an edit until the worker has answered. */
export const lanes = computed(() => current.value?.lanes ?? []);
export const lane = computed(() => lanes.value.find((each) => each.strategy === strategy.value));
export const fastEngine = computed(() => current.value?.fast);
export const running = computed(() => motion.value !== "still");
export const finished = computed(() => lanes.value.every((each) => each.finished));
/** How many steps are known to exist, and whether there are no more. */
export const explored = computed(() => Math.max(0, ...lanes.value.map((each) => each.explored)));
export const complete = computed(() => lanes.value.every((each) => each.complete));

const shownStep = computed(() => furthest(lanes.value));
/** Where the scrubber stands, which for a moment may be ahead of the board. */
export const position = computed(() => (running.value ? shownStep.value : destination.value));

/** Steps a second at present. */
export const rate = computed(() => {
  if (!running.value) return 0;
  if (motion.value === "rushing") return Infinity;
  return speed.value === RISING ? Math.max(2, shownStep.value / 2) : speed.value;
});

function furthest(all: Lane[]): number {
  return Math.max(0, ...all.map((each) => each.steps));
}

function move(how: typeof motion.value, step: number): void {
  batch(() => {
    if (how !== "still" && board.peek().typingIn === "watch") set({ typingIn: null });
    motion.value = how;
    destination.value = step;
  });
}

export function goTo(step: number): void {
  move("still", Math.max(0, complete.peek() ? Math.min(step, explored.peek()) : step));
}

export function stepBy(steps: number): void {
  goTo(position.peek() + steps);
}

export function pause(): void {
  stepBy(0);
}

/** Plays on, or from the start if the search is over. */
export function play(): void {
  move("playing", finished.peek() ? 0 : position.peek());
}

export function togglePlaying(): void {
  if (running.peek()) pause();
  else play();
}

export function jumpToEnd(): void {
  move("rushing", Infinity);
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const REDUCED_FRAME_MILLISECONDS = 500;

let isOpen = false;
let following = false;
/** Where the worker's searches stand, if they have come to rest. */
let reached: { setup: Setup; step: number } | undefined;
let lastShownAt = 0;

function hasArrived(): boolean {
  return reached?.setup === setup.peek() && reached.step === destination.peek();
}

async function follow(): Promise<void> {
  if (following) return;
  following = true;
  try {
    while (isOpen && !hasArrived()) await seekOneSlice(setup.peek(), destination.peek());
  } catch {
    // The status line says what failed, and its "Try again" or any control comes back here.
    pause();
  }
  following = false;
}

async function seekOneSlice(asked: Setup, step: number): Promise<void> {
  reached = undefined;
  let fast = current.peek()?.fast;
  if (racing.peek())
    fast ??= await full.long((jobs) => jobs.fastEngine(asked.puzzle, asked.exhaustive));
  const progress = await full.long((jobs) => jobs.seek(asked, step));
  if (asked !== setup.peek() || step !== destination.peek()) return;

  const over = progress.lanes.every((each) => each.finished);
  if (progress.arrived) reached = { setup: asked, step: over ? furthest(progress.lanes) : step };
  // Going back replays from a checkpoint, and the steps of that replay are not shown.
  else if (!running.peek() || furthest(progress.lanes) < shownStep.peek()) return;

  const tooSoon = performance.now() - lastShownAt < REDUCED_FRAME_MILLISECONDS;
  if (reducedMotion.matches && running.peek() && tooSoon && !over && current.peek()) return;
  lastShownAt = performance.now();
  batch(() => {
    shown.value = { setup: asked, lanes: progress.lanes, fast };
    if (over) move("still", furthest(progress.lanes));
  });
}

/** Moves the destination on with each frame of the screen. Returns what stops it. */
function startClock(): () => void {
  let before: number | undefined;
  let owed = 0;
  let frame = requestAnimationFrame(function tick(now) {
    frame = requestAnimationFrame(tick);
    // Time that passes in a hidden tab, or while the search lags, is not made up for later.
    const perSecond = rate.peek();
    owed = Math.min(owed + (perSecond * (now - (before ?? now))) / 1000, 1 + perSecond / 10);
    before = now;
    if (owed < 1 || !hasArrived()) return;
    destination.value += Math.floor(owed);
    owed %= 1;
  });
  return () => cancelAnimationFrame(frame);
}

let searched = { task: "", strategy: "" };

/** Opening or closing the race keeps the step, and so does choosing which racer the board shows. */
function rewindForAnotherSearch(): void {
  const now = { task: `${clues.value} ${exhaustive.value}`, strategy: strategy.value };
  const isAnother =
    now.task !== searched.task || (now.strategy !== searched.strategy && !racing.peek());
  searched = now;
  if (isAnother) move("still", 0);
}

/** Starts following the board. Returns what stops it. */
export function open(): () => void {
  isOpen = true;
  const stops = [
    effect(rewindForAnotherSearch),
    effect(() => (motion.value === "playing" ? startClock() : undefined)),
    effect(() => {
      void [setup.value, destination.value, attempt.value];
      untracked(follow);
    }),
  ];
  if (playOnOpening.peek()) move(reducedMotion.matches ? "still" : "playing", 0);
  playOnOpening.value = false;
  return () => {
    isOpen = false;
    pause();
    for (const stop of stops) stop();
  };
}
