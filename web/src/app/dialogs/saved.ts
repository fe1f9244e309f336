/** "My puzzles": the library, latest first. */

import { kindName } from "../../ui/rules/words";
import "./saved.css";
import { signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { filledCells, type Grid, isEmpty, without } from "../../state/grid";
import { latestFirst } from "../../state/library";
import { remove, reopen, restore } from "../../state/opening";
import type { Puzzle } from "../../state/puzzle";
import { act, board, library } from "../../state/store";
import { ICONS } from "../../ui/icons";
import { openedBackup } from "../../ui/importer/receive";
import { language } from "../../ui/language";
import { returnToBoard } from "../../ui/main-board";
import { closeModal, showModal } from "../../ui/modal";
import { sheetsButton } from "../../ui/sheets/load";
import type { Stock } from "../../ui/sheets/supply";
import { t as common } from "../messages";
import { t } from "./messages";
import { thumbnail } from "./thumbnail";
import { importFile, outcome, transfer } from "./transfer";

const PAGE = 8;

const shownCount = signal(PAGE);
/** A deleted puzzle keeps its row until the page is left, so nothing moves and it can be restored. */
const deleted = signal<readonly Puzzle[]>([]);

function ownOf({ clues, entries, attempt, view }: Puzzle): Grid {
  const isAttempt = !isEmpty(attempt) && (isEmpty(entries) || view === "target");
  return without(isAttempt ? attempt : entries, clues);
}

function when(time: number): string {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const parts = {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  } as const;
  return new Date(time).toLocaleString(language.value === "zh" ? "zh" : "en-GB", parts);
}

function row(puzzle: Puzzle): TemplateResult {
  const { id, clues, view, file, touched } = puzzle;
  const [own, given] = [ownOf(puzzle), filledCells(clues).length];
  const [isDeleted, isCurrent] = [!library.value.has(id), id === board.value.id];
  const cages = puzzle.rules.cages?.length;
  const facts = [
    kindName(puzzle.rules),
    !isEmpty(own) && t().progress(filledCells(own).length, clues.length - given),
    isCurrent ? t().onBoard : when(touched),
    file,
  ];
  const open = () => {
    if (isDeleted) return;
    closeModal();
    act(reopen(id));
    returnToBoard();
  };
  const toggle = () => {
    deleted.value = [...deleted.value.filter((other) => other.id !== id), puzzle];
    act(isDeleted ? restore(puzzle) : remove(id));
  };
  return html`<li>
    <button class="choice saved" id="saved-${id}" aria-current=${isCurrent} aria-disabled=${isDeleted} @click=${open}>
      ${thumbnail(puzzle, own)}
      <span>
        ${cages && !given ? t().savedKiller(common().views[view], cages) : t().savedPuzzle(common().views[view], given)}
        <span class="muted">${isDeleted ? t().removed : facts.filter(Boolean).join(" · ")}</span>
      </span>
    </button>
    <button class=${isDeleted ? "link" : "quiet"} aria-label=${isDeleted ? nothing : t().remove}
      aria-describedby="saved-${id}" @click=${toggle}>${isDeleted ? t().restore : ICONS.remove}</button>
  </li>`;
}

/** In the order of the rows. */
function stock(): Stock {
  const all = latestFirst(library.value).map((position, index) => ({
    number: index + 1,
    position,
  }));
  return { count: all.length, take: (skipped, count) => all.slice(skipped, skipped + count) };
}

function savedPuzzles(): TemplateResult {
  const all = latestFirst(
    new Map([...deleted.value.map((one) => [one.id, one] as const), ...library.value]),
  );
  if (!all.length) return html`<p class="muted">${t().noneSaved}</p>`;
  const more = Math.min(all.length - shownCount.value, 4 * PAGE);
  const showMore = () => {
    shownCount.value += more;
  };
  // A button never passes from one puzzle to another, so a second tap cannot mean another row.
  const rows = all.slice(0, shownCount.value).map((puzzle) => keyed(puzzle.id, row(puzzle)));
  return html`<ul>${rows}</ul>
    ${more > 0 ? html`<button class="link" @click=${showMore}>${t().more(more)}</button>` : nothing}`;
}

/** `backup` is a file to import. */
export function showSaved(backup?: File): void {
  shownCount.value = PAGE;
  outcome.value = undefined;
  showModal("library", {
    title: () => common().saved,
    body: () =>
      html`<div class="rows">${savedPuzzles()}</div>${transfer(library.value.size ? sheetsButton(stock, "link") : nothing)}`,
  });
  if (backup) void importFile(backup);
}

export function importOpenedBackups(): void {
  openedBackup.subscribe((file) => file && showSaved(file));
}
