/**
 * A board. It is given a geometry, cells and drawings, reports taps and keys, and knows no rules.
 *
 * Its elements are made once and patched, since Watch redraws it on every frame. A cell's text is
 * its digit and nothing else: CSS draws the candidates from attributes.
 */

import { followDrags } from "./drags";
import "./board.css";
import { html, render, svg } from "lit-html";
import { candidateLayout, type Geometry } from "./geometry";
import { type Drawing, gridStrokes, type Stroke, strokeOf } from "./strokes";

export interface CellFace {
  /** 0 for a blank. */
  readonly digit: number;
  readonly kind: "blank" | "clue" | "entry" | "solved";
  /** More classes for the cell. */
  readonly look?: string | undefined;
  /** What a screen reader says of it. */
  readonly label?: string;
  readonly isInvalid?: boolean;
  /** A small label in its last corner. */
  readonly badge?: string | undefined;
  /** A bit for each digit that is drawn small, the lowest for 1. */
  readonly candidates?: number;
  candidateLook?(digit: number): string | undefined;
}

export interface BoardState {
  readonly geometry: Geometry;
  readonly cells: readonly CellFace[];
  readonly drawings?: readonly Drawing[] | undefined;
  readonly selected?: number;
  /** What a screen reader calls the board. */
  readonly label?: string;
  /** Whether the margins number the rows and the columns. */
  readonly isNumbered?: boolean;
  /** Whether new solved digits are on their way, so that the image of the last ones is to stay. */
  readonly isAwaiting?: boolean;
  /** Whether it is being drawn on. It then reports drags, and the focus alone is no tap. */
  readonly isDrawable?: boolean;
}

export interface BoardEvents {
  /** A cell was tapped, or another than the selected one was given the focus. */
  tap(cell: number): void;
  /** The cells of a drag so far, in their order. */
  drag?(cells: readonly number[], isOver: boolean): void;
  /** Returns true if it had a use for the key. */
  key(event: KeyboardEvent): boolean;
}

function element(tag: string, attributes: Record<string, string>, children: Node[] = []) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function several<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Writing an unchanged attribute still costs a style pass and wakes screen readers. */
function patch(target: Element, name: string, value: string): void {
  if ((target.getAttribute(name) ?? "") === value) return;
  if (value) target.setAttribute(name, value);
  else target.removeAttribute(name);
}

interface CellParts {
  readonly root: HTMLElement;
  readonly text: Text;
  /** It holds the text, and CSS draws any sum or badge from its attributes. */
  readonly digit: HTMLElement;
  /** Made when the cell first has candidates. */
  candidates?: HTMLElement;
}

function drawCandidates(parts: CellParts, face: CellFace, { size, symbols }: Geometry): void {
  const mask = face.candidates ?? 0;
  if (!mask) {
    parts.candidates?.remove();
    return;
  }
  parts.candidates ??= element(
    "span",
    { class: "candidates", "aria-hidden": "true" },
    several(size, () => element("i", {})),
  );
  if (!parts.candidates.parentNode) parts.root.append(parts.candidates);
  for (const [index, small] of [...parts.candidates.children].entries()) {
    const isThere = mask & (1 << index);
    patch(small, "data-digit", isThere ? symbols.charAt(index) : "");
    patch(small, "class", (isThere && face.candidateLook?.(index + 1)) || "");
  }
}

function drawCell(parts: CellParts, face: CellFace, { geometry, isAwaiting }: BoardState): void {
  const { root, text } = parts;
  const symbol = geometry.symbols.charAt(face.digit - 1);
  // An outdated digit leaves the text at once. Its image stays a moment, or typing would flicker.
  const lingers = !symbol && isAwaiting && root.classList.contains("solved");
  if (text.data || !lingers) patch(root, "data-was", lingers ? text.data : "");
  if (text.data !== symbol) text.data = symbol;
  patch(root, "aria-label", face.label ?? "");
  patch(parts.digit, "data-badge", face.badge ?? "");
  patch(root, "aria-invalid", face.isInvalid ? "true" : "");
  if (!lingers) patch(root, "class", `cell ${face.kind} ${face.look ?? ""}`.trim());
  drawCandidates(parts, face, geometry);
}

export class Board {
  /** A square as wide as its parent. */
  readonly element = element("div", { class: "board-frame" });

  private readonly events: BoardEvents | undefined;
  private readonly grid = element("div", { class: "grid" });
  private readonly overlay = element("div", { class: "overlay", "aria-hidden": "true" });
  private parts: CellParts[] = [];
  private lines: Stroke[] = [];
  private state: BoardState | undefined;

  /** Without `events` it is only a picture, which takes no focus and is not read out. */
  constructor(events?: BoardEvents) {
    this.events = events;
    if (events) this.grid.setAttribute("role", "grid");
    else this.element.setAttribute("aria-hidden", "true");
    this.grid.addEventListener("keydown", (event) => {
      if (events?.key(event)) event.preventDefault();
    });
    followDrags(this.grid, {
      size: () => (this.state?.isDrawable ? this.state.geometry.size : 0),
      report: (cells, isOver) => events?.drag?.(cells, isOver),
    });
  }

  /** The cells' elements. A new size replaces them. */
  get cells(): HTMLElement[] {
    return this.parts.map(({ root }) => root);
  }

  holds(target: EventTarget | null): boolean {
    return target instanceof Node && this.grid.contains(target);
  }

  focus(options?: FocusOptions): void {
    const cell = this.parts[this.state?.selected ?? -1]?.root;
    if (cell !== document.activeElement) cell?.focus(options);
  }

  draw(state: BoardState): void {
    const { geometry, cells, drawings = [] } = state;
    const [last, hadFocus] = [this.state, this.holds(document.activeElement)];
    this.state = state;
    const isRebuilt = geometry.size !== last?.geometry.size || state.isNumbered !== last.isNumbered;
    if (isRebuilt) this.build(state);
    if (isRebuilt || geometry !== last.geometry) this.drawGeometry(geometry);
    this.element.classList.toggle("drawable", Boolean(state.isDrawable));
    // Moving the focus forces a layout, which is cheap only before the digits change.
    if (this.events) this.drawSelection(state);
    if (hadFocus) this.focus();
    patch(this.grid, "aria-label", state.label ?? "");
    for (const [cell, parts] of this.parts.entries())
      drawCell(parts, cells[cell] ?? { digit: 0, kind: "blank" }, state);

    const strokes = [...this.lines, ...drawings.map((drawing) => strokeOf(geometry, drawing))];
    const paths = strokes.map(({ look, path }) => svg`<path class=${look} d=${path} />`);
    const { size } = geometry;
    render(html`<svg viewBox="0 0 ${size} ${size}">${paths}</svg>`, this.overlay);
  }

  private drawGeometry(geometry: Geometry): void {
    const { cages = [] } = geometry;
    this.lines = gridStrokes(geometry);
    this.element.classList.toggle("caged", cages.length > 0);
    const sums = new Map(cages.map(({ cells, sum }) => [Math.min(...cells), sum]));
    for (const [cell, { digit }] of this.parts.entries())
      patch(digit, "data-sum", String(sums.get(cell) || ""));
  }

  /** The selected cell is the board's one stop for Tab. */
  private drawSelection({ selected }: BoardState): void {
    for (const [cell, { root }] of this.parts.entries()) {
      patch(root, "tabindex", cell === selected ? "0" : "-1");
      patch(root, "aria-selected", String(cell === selected));
    }
  }

  private makeCell(cell: number): CellParts {
    const [{ events }, text] = [this, new Text()];
    const digit = element("span", { class: "digit" }, [text]);
    const root = element("div", events ? { role: "gridcell" } : {}, [digit]);
    if (events) {
      root.addEventListener("focus", () => {
        if (cell !== this.state?.selected && !this.state?.isDrawable) events.tap(cell);
      });
      root.addEventListener("click", () => {
        events.tap(cell);
        if (this.state?.isDrawable) this.focus();
        else root.focus();
      });
    }
    return { root, text, digit };
  }

  private build({ geometry, isNumbered }: BoardState): void {
    const { size } = geometry;
    this.parts = several(size * size, (cell) => this.makeCell(cell));
    const { cells } = this;
    const row = (index: number) =>
      element(
        "div",
        this.events ? { role: "row" } : {},
        cells.slice(size * index, size * (index + 1)),
      );
    this.grid.replaceChildren(...several(size, row));

    const numbers = (of: string) =>
      element(
        "div",
        { class: `numbers ${of}`, "aria-hidden": "true" },
        several(size, () => element("i", {})),
      );
    const margins = isNumbered ? [numbers("rows"), numbers("columns")] : [];
    this.element.replaceChildren(
      element("div", { class: "board" }, [this.grid, this.overlay]),
      ...margins,
    );
    const [columns, rows] = candidateLayout(geometry);
    for (const [name, value] of Object.entries({
      size,
      "small-columns": columns,
      "small-rows": rows,
    }))
      this.element.style.setProperty(`--${name}`, String(value));
  }
}
