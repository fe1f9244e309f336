/** Sets puzzles and their answers out on pages. */

import { html, type TemplateResult } from "lit-html";
import { draw } from "../../engine/drawing";
import { kindName, undrawnRules } from "../rules/words";
import type { Assessed } from "./assess";
import { t } from "./messages";
import { picture } from "./paper";

export const PER_PAGE = [1, 2, 4, 6] as const;
export const PAPERS = ["a4", "letter"] as const;
/** Nobody writes on an answer, so it can be small. */
const ANSWERS_PER_PAGE = 6;

export interface Layout {
  readonly title: string;
  readonly perPage: (typeof PER_PAGE)[number];
  readonly paper: (typeof PAPERS)[number];
  readonly withAnswers: boolean;
}

function joined(...parts: (string | number)[]): string {
  return parts.filter(Boolean).join(" · ");
}

function puzzlePicture({ number, puzzle, standing }: Assessed): string {
  const title = joined(number, t().standing[standing], kindName(puzzle.rules));
  return draw(puzzle, { title, ruleLine: undrawnRules(puzzle.rules) });
}

function answerPictures({ number, puzzle, answer }: Assessed): string[] {
  if (!answer) return [];
  return [draw({ ...puzzle, entries: answer }, { title: t().answerTo(number), ruleLine: "" })];
}

function paginate(heading: string, pictures: string[], perPage: number) {
  return Array.from({ length: Math.ceil(pictures.length / perPage) }, (_, page) => ({
    heading,
    perPage,
    pictures: pictures.slice(page * perPage, (page + 1) * perPage),
  }));
}

export function pagesOf(puzzles: readonly Assessed[], layout: Layout): TemplateResult[] {
  const { title, perPage, paper, withAnswers } = layout;
  const answers = withAnswers ? puzzles.flatMap(answerPictures) : [];
  return [
    ...paginate(title, puzzles.map(puzzlePicture), perPage),
    ...paginate(joined(t().answers, title), answers, ANSWERS_PER_PAGE),
  ].map(
    ({ heading, perPage, pictures }, index, all) =>
      html`<section class="sheet ${paper} of-${perPage}">
        <header><b>${heading}</b><span>${index + 1} / ${all.length}</span></header>
        ${pictures.map(picture)}
      </section>`,
  );
}
