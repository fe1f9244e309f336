/** Joins the state to storage and to the address, and opens what they hold. */

import { batch, effect, signal } from "@preact/signals-core";
import { attempt } from "../engine/health";
import {
  enterHistory,
  linkWith,
  puzzleInHistory,
  showInAddress,
  watchAddress,
} from "../platform/address";
import { shelf, watchOtherTabs } from "../platform/storage";
import type { Grid } from "../state/grid";
import { Keeper } from "../state/keeper";
import { find } from "../state/library";
import { type Link, readLink } from "../state/link";
import { newClassic, open, reopen } from "../state/opening";
import { hasPuzzle, samePuzzle, unplayed } from "../state/position";
import type { Moment } from "../state/session";
import { act, board, catchUp, connect, library, set, start, writing } from "../state/store";
import { arrive } from "../ui/arrival";
import { CORRECTABLE_LENGTH, draft } from "../ui/importer/draft";
import { receiveLink, stopReading } from "../ui/importer/receive";
import { linkTo } from "../ui/links";

/** In a tab's own storage: the text in the paste field, for a reload. */
const DRAFT_KEY = "ringdoku.2.draft";

function now(): Moment {
  // Unlike `randomUUID`, this is there over plain HTTP too.
  const random = crypto.getRandomValues(new Uint32Array(1));
  return { time: Date.now(), newId: `${Date.now().toString(36)}-${random[0]?.toString(36)}` };
}

const link = linkTo(start);
/** Whether the engine is reading the address's link. */
export const isReading = signal(false);
/** Counts the arrivals at an address, so that a reading can tell that it has been overtaken. */
let arrivals = 0;
/** After a link has failed to open: what the board held then. The link stays until that changes. */
const refusedAt = signal<string | undefined>(undefined);

function showBoardInAddress(): void {
  if (isReading.value || refusedAt.value === writing.value) return;
  refusedAt.value = undefined;
  showInAddress(board.value.id, (hasPuzzle(start.value) && link.value) || "");
}

/** Clears the board first, so that the user's own puzzle is not mistaken for the link's. */
async function readAddress(): Promise<void> {
  const arrival = ++arrivals;
  batch(() => {
    isReading.value = true;
    act(newClassic);
    set({ view: "solve" });
  });
  const isRefused = await receiveLink(linkWith(location.hash.slice(1)));
  if (arrival !== arrivals) return;
  batch(() => {
    refusedAt.value = isRefused ? writing.value : undefined;
    isReading.value = false;
  });
}

/**
 * The puzzle of an entry in the history. If that has been changed since the entry was made,
 * the entry means the copy that is still as it was.
 */
function puzzleOfEntry(id: string, clues: Grid | undefined): string | undefined {
  const saved = id === board.value.id ? board.value : library.value.get(id);
  const isChanged = saved && clues && !samePuzzle(saved, unplayed(clues));
  return ((isChanged && find(library.value, unplayed(clues))) || saved)?.id;
}

function openBareLink(clues: Grid, { view, challenge }: Link): void {
  arrive(unplayed(clues), open(unplayed(clues), { view: view ?? "solve", challenge }));
}

function openAddress(): void {
  arrivals++;
  stopReading();
  isReading.value = false;
  refusedAt.value = undefined;
  const id = puzzleInHistory();
  const link = readLink(location.hash);
  const { bareClues, view, isCut, hasPuzzle } = link;
  const known = id && puzzleOfEntry(id, bareClues);
  if (known) act(reopen(known));
  else if (bareClues && !isCut) openBareLink(bareClues, link);
  else if (hasPuzzle) void readAddress();
  else if (id) act(newClassic);
  else if (view) set({ view });
}

export function resume(): void {
  const world = { shared: shelf("localStorage"), own: shelf("sessionStorage"), now };
  enterHistory();
  connect(new Keeper(world, puzzleInHistory()));
  draft.value = world.own.get(DRAFT_KEY) ?? "";
  draft.subscribe((text) => world.own.set(DRAFT_KEY, text.length > CORRECTABLE_LENGTH ? "" : text));
  openAddress();
  effect(showBoardInAddress);
  // A link that failed for want of the engine is read again when the engine is tried again.
  attempt.subscribe(() => refusedAt.value === writing.value && void readAddress());
  watchOtherTabs(catchUp);
  watchAddress(() =>
    batch(() => {
      openAddress();
      showBoardInAddress();
    }),
  );
}
