/** Links, `#p=<81 characters>&view=<name>`, and the address bar. */

import { EMPTY, type Grid } from "../grid";
import { VIEW_NAMES, type ViewName } from "../store";

export interface Link {
  /** As it was written, which may be no puzzle at all. */
  puzzle: string | undefined;
  view: ViewName | undefined;
}

export function readLink(address: string): Link {
  const fields = new URLSearchParams(new URL(address).hash.slice(1));
  return {
    puzzle: fields.get("p") || undefined,
    view: viewIn(address),
  };
}

/** The view that a link in `text` names. Chat programs often leave punctuation after it. */
export function viewIn(text: string): ViewName | undefined {
  const written = /#(?:\S{0,300}&)?view=([a-z]+)/.exec(text)?.[1];
  return VIEW_NAMES.find((name) => name === written);
}

function withHash(hash: string): string {
  return Object.assign(new URL(location.href), { hash }).href;
}

/** Blanks are zeros, because chat programs cut a link short at a run of full stops. */
export function linkTo(puzzle: Grid, view: ViewName): string {
  return withHash(`p=${puzzle.replaceAll(".", "0")}&view=${view}`);
}

const PAUSE_MS = 400;
let lastChange = -PAUSE_MS;
let timer: ReturnType<typeof setTimeout> | undefined;

function replaceAddress(address: string): void {
  try {
    if (address !== location.href) history.replaceState(null, "", address);
  } catch {
    // Sandboxed frames refuse. The address is only a convenience.
  }
}

/**
 * Keeps the address a link to the board. Browsers ration changes of address, so during fast typing
 * the new link waits for a pause. The old one goes at once, or a reload would bring it back.
 */
export function showInAddress(puzzle: Grid, view: ViewName): void {
  clearTimeout(timer);
  const link = readLink(location.href);
  const samePuzzle = link.puzzle?.replaceAll("0", ".") === puzzle;
  if (samePuzzle && (link.view ?? "solve") === view) return;
  const address = puzzle === EMPTY && !samePuzzle ? withHash("") : linkTo(puzzle, view);
  const typing = !samePuzzle && performance.now() - lastChange < PAUSE_MS;
  lastChange = performance.now();
  replaceAddress(typing ? withHash("") : address);
  if (typing) timer = setTimeout(() => location.hash || replaceAddress(address), PAUSE_MS);
}
