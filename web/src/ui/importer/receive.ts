/** Reading what was pasted, dropped or opened: one puzzle for the board, or many for a list. */

import { signal } from "@preact/signals-core";
import { isAvailable } from "../../engine/workers";
import type { NamedFile } from "../../platform/files";
import { BACKUP_FORMAT } from "../../state/format";
import { type Link, readLink } from "../../state/link";
import { open } from "../../state/opening";
import { type Position, samePuzzle } from "../../state/position";
import { start } from "../../state/store";
import { arrive } from "../arrival";
import { isTextField } from "../keyboard";
import { closeModal } from "../modal";
import { dismiss, type Notice, notice, notify, UNDO } from "../notice";
import { loadPart } from "../parts";
import { input, view } from "../view";
import { Collection, MAX_FILES, MAX_MEGABYTES, MAX_ROWS } from "./collection";
import { CORRECTABLE_LENGTH, closeField, draft, openField } from "./draft";
import { faultWords, linkFaultWords, remarks, t } from "./messages";
import { show } from "./session";
import type { Sheet } from "./sheet";
import { scrollToList } from "./slot";
import { type Source, sourcesOf } from "./sources";

/** After this long without two puzzles found, the list opens anyway, for its progress and Cancel. */
const PATIENCE_MS = 1000;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** A file of exported puzzles that was dropped or opened, for the saved puzzles to take. */
export const openedBackup = signal<File | undefined>(undefined);

/** The notice that says why the text in the field was refused. */
let complaint: Notice | undefined;

/** Aborted when another text, file or picture arrives. */
let reading = new AbortController();

/** Why nothing was taken. It is a function, so that the words follow a change of language. */
type Refusal = () => string;

const UNREAD: Refusal = () => t().unread;

export const loadPictureDialog = () => import("../picture/dialog");

function refuse(why: Refusal): void {
  closeModal();
  notify({ text: why, error: true });
}

/** A spreadsheet copies a picture of its cells beside their text, so the text is tried first. */
export async function receiveText(text: string, picture?: File): Promise<void> {
  // A string has at least as many bytes as characters, so a huge one need not even be encoded.
  if (text.length > MAX_BYTES) return refuse(() => t().tooLarge);
  const why = await receive([{ name: "", blob: new Blob([text]) }], readLink(text));
  if (!why) return;
  if (picture) return receivePicture(picture);
  if (text.length > CORRECTABLE_LENGTH) return refuse(why);
  const offer = { label: () => t().correct, run: openField };
  complaint = { text: why, error: true, offer };
  notify(complaint);
  draft.value = text;
}

/** Opens the link in the address, or says why not. The result is whether it was refused. */
export async function receiveLink(text: string): Promise<boolean> {
  const why = await receive([{ name: "", blob: new Blob([text]) }], readLink(text), linkFaultWords);
  if (why) refuse(why === UNREAD ? () => t().linkUnread : why);
  return Boolean(why);
}

/** Withdraws the complaint once the text in the field is right, or gone. */
export async function recheck(text: string): Promise<void> {
  if (!complaint || notice.value !== complaint) return;
  const collection = new Collection([{ name: "", blob: new Blob([text]) }]);
  const refusal = await readSome(collection, reading.signal);
  collection.abandon();
  const isRight = !text || !(refusal || collection.sum(({ listing }) => listing.faults.size));
  if (isRight && draft.value === text && notice.value === complaint) dismiss();
}

export async function receiveFiles(files: readonly NamedFile[]): Promise<void> {
  const [first, second] = files;
  if (files.length > MAX_FILES) return refuse(() => t().tooManyFiles);
  if (!first) return refuse(() => t().noFiles);
  if (files.every(({ file }) => isPicture(file)))
    return second ? refuse(() => t().onePicture) : receivePicture(first.file);
  if (!second && (await isBackup(first.file))) {
    openedBackup.value = first.file;
    return;
  }
  const why = await receive(sourcesOf(files), undefined);
  if (why) refuse(why);
}

async function isBackup(file: File): Promise<boolean> {
  const head = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  return head.includes(BACKUP_FORMAT);
}

export function isPicture({ type }: File): boolean {
  return type.startsWith("image/");
}

async function receivePicture(file: File): Promise<void> {
  dismiss();
  const unwanted = startReading();
  // The reader downloads beside its dialog, which finds out if that fails.
  void isAvailable("picture");
  const dialog = await loadPart(loadPictureDialog());
  if (!unwanted.aborted) await dialog?.showPicture(file);
}

/** Drops whatever is being read. */
export function stopReading(): void {
  reading.abort();
  reading = new AbortController();
}

function startReading(): AbortSignal {
  stopReading();
  closeModal();
  return reading.signal;
}

/** Says why it was refused, if it was. That leaves the board as it is. */
async function receive(
  sources: Source[],
  link: Link | undefined,
  words = faultWords,
): Promise<Refusal | undefined> {
  const signal = startReading();
  // The last list closes now, so that it is not mistaken for this file's if reading fails.
  if (sources[0]?.name) show(undefined);
  const collection = new Collection(sources);
  const refusal = await readSome(collection, signal);
  if (signal.aborted) {
    collection.abandon();
    return undefined;
  }
  dismiss();
  const why = refusal ?? take(collection, link, words);
  if (!why) closeField();
  return why;
}

function isList({ sheets, count }: Collection): boolean {
  const [first] = sheets;
  if (sheets.length > 1 || first?.source.expected) return true;
  return count > 1 && count > (first?.listing.faults.size ?? 0);
}

/** Reads until it is clear whether this is one puzzle or a list. */
async function readSome(collection: Collection, signal: AbortSignal): Promise<Refusal | undefined> {
  const size = ({ source }: Sheet) => source.blob.size + (source.expected?.blob.size ?? 0);
  if (collection.sum(size) > MAX_BYTES) return () => t().tooLarge;
  const started = performance.now();
  const isSlow = () => performance.now() - started > PATIENCE_MS && collection.version.peek() > 1;
  const isSettled = () => collection.isRead || isList(collection) || collection.count > MAX_ROWS;
  try {
    do await collection.readOn();
    while (!isSettled() && !isSlow() && !signal.aborted);
    return undefined;
  } catch {
    return UNREAD;
  }
}

/** What the user should know of a puzzle that is about to open. */
function remarkOn(
  position: Position,
  collection: Collection,
  link: Link | undefined,
): Notice | undefined {
  if (link?.isCut) return { text: () => t().linkCut, error: true };
  const read = () => (isList(collection) ? "" : remarks(collection));
  // In Try it yourself the grid may have been meant as an answer, so say that it was not taken as one.
  if (input.value === "attempt" && !link?.view && !samePuzzle(position, start.value))
    return { text: () => `${t().notAnAnswer} ${read()}`.trim(), offer: UNDO };
  return read() ? { text: read } : undefined;
}

function take(
  collection: Collection,
  link: Link | undefined,
  words: typeof faultWords,
): Refusal | undefined {
  const [sheet] = collection.sheets as [Sheet];
  const { faults, count, skipped, answer } = sheet.listing;
  const [fault, file] = [faults.get(0), sheet.source.name];
  const position = count && !fault ? sheet.position(0) : undefined;
  const openIn = (view: Link["view"]) =>
    position &&
    arrive(
      position,
      open(position, { view, file, challenge: view && link?.challenge }),
      remarkOn(position, collection, link),
    );
  if (isList(collection) || !collection.isRead) {
    openIn(undefined);
    show(collection);
    scrollToList();
    return undefined;
  }
  // A link that names its view is a puzzle, whatever the present view would make of it.
  if (link?.view || !view.value?.takePaste?.(position, answer, Boolean(file))) {
    if (fault) {
      const isOnlyAnswer = fault.cause.code === "no-puzzle" && skipped > 0;
      return () => t().inFile(file, isOnlyAnswer ? t().onlyAnswer : words(fault));
    }
    openIn(link?.view);
  }
  // On a phone this puts the system keyboard away and brings the board back.
  if (isTextField(document.activeElement)) (document.activeElement as HTMLElement).blur();
  scrollTo(0, 0);
  return undefined;
}
