/**
 * The address bar, and Back and Forward. Each entry of the history names the puzzle it showed.
 *
 * A dialog adds an entry, a cover, for Back to take off. A page can remove an entry only by going
 * back, which takes time and would race with the next puzzle's entry. So a dialog that is closed in
 * another way leaves its cover, and the next dialog or puzzle uses it, or Back passes over it.
 */

import { shelf } from "./storage";

type Role = "cover" | "covered";

/** Browsers ration changes of address, so during fast typing the newest waits for this long. */
const PAUSE_MS = 400;

/**
 * In a tab's own storage: the present entry's puzzle once more. Chrome forgets it in the history if the
 * address changes just as a reload begins, and the address is then an outdated link.
 */
const ENTRY_KEY = "ringdoku.2.entry";

/** What the present entry shows, unless the user has just come to it. */
let shown: { id: string; hash: string } | undefined;
let isResting = false;
let isStale = false;
/** Whether the present entry is a cover. */
let isOnCover = false;
/** Closes the dialog that is open. */
let closeDialog: (() => void) | undefined;

function addressWith(hash: string): string {
  return Object.assign(new URL(location.href), { hash }).href;
}

/** A link for somebody else. A file's folders would mean nothing to them, and are private. */
export function linkWith(hash: string): string {
  return location.protocol === "file:" ? `ringdoku.html#${hash}` : addressWith(hash);
}

/** The puzzle that the present entry showed. A link that has just been followed has none. */
export function puzzleInHistory(): string | undefined {
  const id: unknown = history.state?.puzzle;
  return typeof id === "string" ? id : shelf("sessionStorage").get(ENTRY_KEY) || undefined;
}

/** To be called at the start. Only a reload stays on the entry whose puzzle is kept. */
export function enterHistory(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "reload") shelf("sessionStorage").remove(ENTRY_KEY);
}

function write(how: "pushState" | "replaceState", role?: Role): void {
  isStale = false;
  shelf("sessionStorage").set(ENTRY_KEY, shown?.id ?? "");
  try {
    history[how]({ puzzle: shown?.id, role }, "", shown && addressWith(shown.hash));
    isOnCover = history.state?.role === "cover";
  } catch {
    // Sandboxed frames refuse. The address is only a convenience.
  }
}

function rewrite(): void {
  write("replaceState", history.state?.role);
}

function writeWhenRested(): void {
  isStale = true;
  if (isResting) return;
  rewrite();
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (isStale) writeWhenRested();
  }, PAUSE_MS);
}

/** Shows a puzzle's link. Another puzzle gets another entry, unless the last had no link. */
export function showInAddress(id: string, hash: string): void {
  const before = shown;
  if (before?.id === id) {
    shown = { id, hash };
    if (hash !== before.hash) writeWhenRested();
    return;
  }
  if (isStale) rewrite();
  shown = { id, hash };
  if (!before || closeDialog) rewrite();
  else write(before.hash && !isOnCover ? "pushState" : "replaceState");
}

/** Has Back call `close`, and do nothing else, until the function returned is called. */
export function closeOnBack(close: () => void): () => void {
  closeDialog = close;
  if (!isOnCover) {
    write("replaceState", "covered");
    write("pushState", "cover");
  }
  return () => {
    if (closeDialog === close) closeDialog = undefined;
  };
}

/** Calls `arrive` after Back, Forward, or a link that is followed within the page. */
export function watchAddress(arrive: () => void): void {
  addEventListener("popstate", () => {
    shelf("sessionStorage").remove(ENTRY_KEY);
    const isUncovered = isOnCover && history.state?.role === "covered";
    const isSpent = isUncovered && !closeDialog && puzzleInHistory() === shown?.id;
    const staysHere = isSpent || (isUncovered && closeDialog);
    isOnCover = history.state?.role === "cover";
    closeDialog?.();
    if (staysHere) rewrite();
    else {
      shown = undefined;
      isStale = false;
      arrive();
    }
    if (isSpent) history.back();
  });
}
