/** Gathers the puzzles of some sheets, with progress and a way to stop. */

import { signal } from "@preact/signals-core";
import { isAnswerable } from "../../state/gaps";
import { upTo } from "../../state/grid";
import { hasPuzzle, startOf } from "../../state/position";
import { type Assessed, assess } from "./assess";
import { t } from "./messages";
import type { Difficulty, Maker, Stock, Supply } from "./supply";

/** Which puzzles are wanted. `first` counts from 1 in a stock, and `difficulty` is for a maker. */
export interface Order {
  readonly first: number;
  readonly count: number;
  readonly difficulty: Difficulty;
}

/** Words for why there is nothing to print. */
type Refusal = () => string;

export class Job {
  /** How many puzzles are ready, while it is at work. */
  readonly progress = signal<number | undefined>(undefined);
  private readonly supply: Supply;
  private running = new AbortController();
  /** They are kept, so that another layout or another copy has the same puzzles. */
  private readonly made = new Map<Difficulty, Assessed[]>();

  constructor(supply: Supply) {
    this.supply = supply;
  }

  /** Gives nothing if it is cancelled. */
  async gather(order: Order): Promise<Assessed[] | Refusal | undefined> {
    this.running = new AbortController();
    const [own, supply] = [this.running.signal, this.supply];
    this.progress.value = 0;
    try {
      return await ("make" in supply
        ? this.make(supply, order, own)
        : this.take(supply, order, own));
    } catch {
      return own.aborted ? undefined : () => t().failed;
    } finally {
      if (!own.aborted) this.progress.value = undefined;
    }
  }

  cancel(): void {
    this.running.abort();
    this.progress.value = undefined;
  }

  private async make(maker: Maker, { count, difficulty }: Order, own: AbortSignal) {
    const made = this.made.get(difficulty) ?? [];
    this.made.set(difficulty, made);
    for (const index of upTo(count).slice(made.length)) {
      this.progress.value = index;
      const puzzle = await maker.make(difficulty, own);
      if (typeof puzzle === "function") return puzzle;
      made.push(await assess(index + 1, puzzle, own));
    }
    return made.slice(0, count);
  }

  private async take(stock: Stock, { first, count }: Order, own: AbortSignal) {
    const taken: Assessed[] = [];
    for (const [index, { number, position }] of stock.take(first - 1, count).entries()) {
      this.progress.value = index;
      if (position && hasPuzzle(position) && isAnswerable(position.rules)) {
        taken.push(await assess(number, startOf(position), own));
      }
    }
    return taken.length ? taken : () => t().nothing;
  }
}
