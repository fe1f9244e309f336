/** The one passing message at the top of the page. */

import { signal } from "@preact/signals-core";

export interface Notice {
  /** A function, so that the words follow a change of language. */
  readonly text: () => string;
  /** An error stays until the next edit. So does a notice with an action; the rest fade. */
  readonly error?: boolean;
  readonly action?: { readonly label: () => string; readonly run: () => void };
}

export const notice = signal<Notice | undefined>(undefined);

const READING_TIME_MS = 5000;

export function notify(next: Notice): void {
  notice.value = next;
  if (next.error || next.action) return;
  setTimeout(() => {
    if (notice.value === next) notice.value = undefined;
  }, READING_TIME_MS);
}
