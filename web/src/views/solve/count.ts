/**
 * The number of solutions. The live answer lists a thousand and makes a rough estimate. After
 * a pause in the typing comes the exact count if that is quick, and otherwise a better estimate.
 * Under other rules there is no estimate, and the solutions are counted as they are found.
 */

import { computed, effect, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import type { QuickCount } from "../../engine/jobs/count";
import type { Estimate, Position } from "../../engine/records";
import { full, isAvailable } from "../../engine/workers";
import { hasPuzzle } from "../../state/position";
import { isClassic } from "../../state/rules";
import { isConcealed } from "../../ui/concealment";
import { formatCount, formatRoughly } from "../../ui/language";
import { answer, canCount, isNarrowed, task } from "./answer";
import { t } from "./messages";

/** Longer than the gap between keys, so that counting does not compete with typing. */
const PAUSE_MS = 350;
/** A count that should take no longer than this starts by itself. */
const QUICK_MS = 600;
const WALKS = 20_000;

interface Findings {
  readonly asked: Position;
  /** The quick count, if the answer came too early to bring it. */
  readonly counted?: QuickCount;
  readonly exact?: bigint | undefined;
  readonly atLeast?: bigint | undefined;
  readonly estimate?: Estimate;
  /** The share that is done of a count that has to be asked for. */
  readonly share?: number;
  readonly isTooOpen?: boolean | undefined;
}

const findings = signal<Findings | undefined>(undefined);
const found = computed(() => (findings.value?.asked === task.value ? findings.value : undefined));
/** The count that the user has asked for, while it runs. */
const run = signal<AbortController | undefined>(undefined);

const quickCount = computed<QuickCount>(
  () => answer.value?.counted ?? found.value?.counted ?? { count: 2, capped: true },
);

/** The exact count, or with `capped` a number that it is known to reach. */
export const tally = computed<{ count: number | bigint; capped: boolean }>(() => {
  const { count, capped, estimate } = quickCount.value;
  const exact =
    found.value?.exact ?? (estimate?.standardError === 0 ? estimate.estimate : undefined);
  if (exact !== undefined) return { count: exact, capped: false };
  const atLeast = found.value?.atLeast;
  return { count: atLeast && atLeast > count ? atLeast : count, capped };
});

function note(asked: Position, news: Partial<Findings>): void {
  if (asked === task.peek()) findings.value = { ...found.peek(), ...news, asked };
}

/** Says whether the count came to its end. */
async function countExactly(
  asked: Position,
  most: number,
  unwanted: AbortSignal,
): Promise<boolean> {
  while (!unwanted.aborted) {
    const { count, atLeast, isTooOpen, share, milliseconds } = await full.long((jobs) =>
      isClassic(asked.rules) ? jobs.countOn(asked, most) : jobs.tallyOn(asked),
    );
    const isOver = isTooOpen || count !== undefined || milliseconds > most;
    // A count that is not asked for shows once, at its end.
    const news = { exact: count, atLeast, isTooOpen, ...(milliseconds > QUICK_MS && { share }) };
    if (isOver || most > QUICK_MS) note(asked, news);
    if (isOver) break;
  }
  return found.peek()?.exact !== undefined;
}

function pause(): Promise<void> {
  return new Promise((later) => setTimeout(later, PAUSE_MS));
}

async function refine(asked: Position, unwanted: AbortSignal): Promise<void> {
  if (!isClassic(asked.rules)) {
    if (await countExactly(asked, 0, unwanted)) return;
    await pause();
    await countExactly(asked, QUICK_MS, unwanted);
    return;
  }
  if (!answer.peek()?.counted) {
    // Without the network, it leaves the count at "at least".
    if (!(await isAvailable("full"))) return;
    note(asked, { counted: await full.quick((jobs) => jobs.countQuickly(asked)) });
    canCount.value = true;
  }
  if (!tally.peek().capped) return;
  await pause();
  if ((await countExactly(asked, QUICK_MS, unwanted)) || unwanted.aborted) return;
  note(asked, { estimate: await full.long((jobs) => jobs.estimate(asked, WALKS)) });
}

function countFurther(): void {
  const own = new AbortController();
  run.value = own;
  countExactly(task.value, Infinity, own.signal)
    // The status line reports a failure, and the estimate still stands.
    .catch(() => {})
    .finally(() => run.peek() === own && stopCounting());
}

function stopCounting(): void {
  run.peek()?.abort();
  run.value = undefined;
}

const needsRefining = computed(() => {
  const isEmpty = !hasPuzzle(task.value) && !isNarrowed.value;
  return answer.value?.verdict === "multiple" && !isEmpty && !isConcealed.value;
});

/** Keeps the count following the board. Returns what stops it. */
export function followCount(): () => void {
  return effect(() => {
    const [asked, life] = [task.value, new AbortController()];
    if (needsRefining.value) refine(asked, life.signal).catch(() => {});
    return () => {
      life.abort();
      stopCounting();
    };
  });
}

export function countInWords(): string {
  const { count, capped } = tally.value;
  if (!capped) return t().exactly(formatCount(count));
  const best = found.value?.estimate ?? quickCount.value.estimate;
  const spread = best ? best.standardError / best.estimate : 1;
  if (!best || spread >= 1) return t().atLeast(formatCount(count));
  return t().about(formatRoughly(best.estimate), Math.ceil(100 * spread));
}

export function countControls(): unknown {
  const { share, isTooOpen } = found.value ?? {};
  if (isTooOpen) return html`<span class="muted">${t().tooOpen}</span>`;
  if (!tally.value.capped || share === undefined) return nothing;
  return html`<button @click=${run.value ? stopCounting : countFurther}>
      ${run.value ? t().stop : t().countFurther}
    </button>
    ${run.value ? html`<progress class="counting" aria-label=${t().counting} value=${share}></progress>` : nothing}`;
}
