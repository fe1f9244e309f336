/** Export and import of all saved puzzles as one file. */

import { signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { download } from "../../platform/files";
import { askToPersist } from "../../platform/storage";
import { MAX_BACKUP_MEGABYTES, missingFrom, readBackup, writeBackup } from "../../state/backup";
import { addAll, catchUp, library } from "../../state/store";
import type { Notice } from "../../ui/notice";
import { t } from "./messages";

/** What the last export or import did. The page's own notices would be behind the dialog. */
export const outcome = signal<Notice | undefined>(undefined);

function exportAll(): void {
  catchUp();
  const count = library.value.size;
  // The Swedish format is ISO 8601, and unlike `toISOString` it gives the local date.
  const name = `ringdoku-${new Date().toLocaleDateString("sv")}.json`;
  download(new Blob([writeBackup(library.value)], { type: "application/json" }), name);
  outcome.value = { text: () => t().exported(count, name) };
}

export async function importFile(file: File): Promise<void> {
  const refuse = (fault: keyof ReturnType<typeof t>["faults"]) => {
    outcome.value = { text: () => t().refused(file.name, t().faults[fault]), error: true };
  };
  if (file.size > MAX_BACKUP_MEGABYTES * 2 ** 20) return refuse("too-large");
  const puzzles = await file.text().then(readBackup, () => "unreadable" as const);
  if (typeof puzzles === "string") return refuse(puzzles);
  const added = addAll((saved, moment) => missingFrom(saved, puzzles, moment));
  if (added === undefined) return refuse("no-room");
  askToPersist();
  outcome.value = { text: () => t().imported(added, puzzles.length - added) };
}

function onFile(event: Event): void {
  const picker = event.target as HTMLInputElement;
  const [file] = picker.files ?? [];
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
  if (file) void importFile(file);
}

/** `below` is any further way out. */
export function transfer(below: unknown): TemplateResult {
  const [said, isEmpty] = [outcome.value, !library.value.size];
  const pick = () => document.getElementById("backup")?.click();
  return html`<div class="transfer">
    <div aria-live="polite">
      <p class=${said ? (said.error ? "refused" : "done") : "muted"} role=${said?.error ? "alert" : nothing}
      >${said ? said.text() : t().whyExport}</p>
    </div>
    <div class="pairs">
      <button aria-disabled=${isEmpty} @click=${() => isEmpty || exportAll()}>${t().exportAll}</button>
      <button @click=${pick}>${t().importFile}</button>
    </div>
    ${below}
    <input id="backup" type="file" hidden @change=${onFile} />
  </div>`;
}
