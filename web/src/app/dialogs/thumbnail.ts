/** A small picture of a puzzle, for a row of a list. */

import "./thumbnail.css";
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Grid } from "../../state/grid";
import type { Position } from "../../state/position";
import { Board } from "../../ui/board/board";
import { facesOf, geometryOf } from "../../ui/faces";

export function thumbnail({ rules, clues }: Position, own: Grid = ""): TemplateResult {
  const draw = () => {
    const board = new Board();
    board.draw({ geometry: geometryOf(rules), cells: facesOf({ rules, clues }, own) });
    return board.element;
  };
  return html`<span class="thumbnail">${guard([rules, clues, own], draw)}</span>`;
}
