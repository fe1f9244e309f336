/** Ways in for a puzzle: a paste or a drop anywhere, and the buttons. */

import { computed } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { isAvailable } from "../../engine/workers";
import { readClipboard } from "../../platform/clipboard";
import { droppedFiles, pickedFiles } from "../../platform/files";
import { ICONS } from "../icons";
import { isTextField } from "../keyboard";
import { t as common } from "../messages";
import { notify } from "../notice";
import { pending, view } from "../view";
import { MAX_FILES } from "./collection";
import { openField } from "./draft";
import { field } from "./field";
import { t } from "./messages";
import { isPicture, receiveFiles, receiveText } from "./receive";

/** A paste into a field that is shorter than this is an edit of that field. */
const EDIT_LENGTH = 40;

function takeFiles(data: DataTransfer): void {
  const unread = () => notify({ text: () => t().unread, error: true });
  droppedFiles(data, MAX_FILES).then(receiveFiles, unread);
}

function onPaste(event: ClipboardEvent): void {
  const data = event.clipboardData;
  if (!data) return;
  const files = [...data.files];
  const text = files.every(isPicture) ? data.getData("text/plain") : "";
  if (isTextField(event.target) && !files.length && text.length < EDIT_LENGTH) return;
  event.preventDefault();
  if (text) void receiveText(text, files[0]);
  else if (files.length) takeFiles(data);
}

/** A picture that is dragged from another page comes with its address as text. */
function onDrop(event: DragEvent): void {
  event.preventDefault();
  const data = event.dataTransfer;
  const text = data?.getData("text/plain");
  if (data?.files.length) takeFiles(data);
  else if (text) void receiveText(text);
}

export function listenForPuzzles(): void {
  document.addEventListener("paste", onPaste);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", onDrop);
}

/** Reads the clipboard. Where that gives nothing, the field is the way. */
async function paste(): Promise<void> {
  const { text, picture } = await readClipboard();
  if (text) return receiveText(text, picture);
  if (picture) return receiveFiles([{ path: "", file: picture }]);
  notify({ text: () => t().notPasted });
  openField();
}

function onFiles(event: Event): void {
  const picker = event.target as HTMLInputElement;
  const files = pickedFiles(picker.files ?? []);
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
  void receiveFiles(files);
}

/** A phone's picker for a picture offers its camera too. */
function pick(kind: "files" | "folder" | "picture"): void {
  const picker = document.querySelector<HTMLInputElement>("#file");
  if (!picker) return;
  picker.webkitdirectory = kind === "folder";
  picker.multiple = kind === "files";
  picker.accept = kind === "picture" ? "image/*" : "";
  picker.click();
  // The reader downloads while the picture is being chosen or taken.
  if (kind === "picture") void isAvailable("picture");
}

export function waysIn(showExamples: () => void): TemplateResult {
  return html`<div class="ways">
    <button @click=${paste}>${ICONS.paste}${t().paste}</button>
    <button @click=${() => pick("picture")}>${ICONS.camera}${t().photo}</button>
    <button @click=${showExamples}>${common().examples}</button>
  </div>`;
}

/** The view's controls are held still while a verdict is on its way, so this must wait with them. */
let wereAbove = false;
const areWaysInAbove = computed(() => {
  if (!pending.value) wereAbove = Boolean(view.value?.wantsWaysIn?.());
  return wereAbove;
});

export function importer(showExamples: () => void): TemplateResult {
  return html`<section class="importer">
    ${areWaysInAbove.value ? nothing : waysIn(showExamples)}
    ${field()}
    <div class="row files">
      <button class="link" @click=${() => pick("files")}>${t().openFile}</button>
      <button class="link folder" @click=${() => pick("folder")}>${t().openFolder}</button>
    </div>
    <input id="file" type="file" multiple hidden @change=${onFiles} />
  </section>`;
}
