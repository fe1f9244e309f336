/** Turns a pointer that is drawn across a board into the cells that it passes through. */

/** Only this much of a cell's side counts, so that cutting a corner does not pick up a neighbour. */
const MIDDLE = 0.76;
/** A quick stroke comes as few events, and the way between them is sampled at this share of a cell. */
const STRIDE = 0.2;

type Point = readonly [x: number, y: number];

export interface DragTarget {
  /** The cells in a row, or 0 while the board takes no drags. */
  size(): number;
  /** Called for each new cell from the second on, and once more at the end. A cancelled drag ends empty. */
  report(cells: readonly number[], isOver: boolean): void;
}

function cellAt([x, y]: Point, size: number, share: number): number | undefined {
  const isInside = (at: number) => at >= 0 && at < size && Math.abs((at % 1) - 0.5) <= share / 2;
  return isInside(x) && isInside(y) ? Math.floor(y) * size + Math.floor(x) : undefined;
}

export function followDrags(grid: HTMLElement, target: DragTarget): void {
  let drag: { pointer: number; at: Point; cells: number[] } | undefined;
  let wasDrag = false;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const [{ left, top, width, height }, size] = [grid.getBoundingClientRect(), target.size()];
    return [((clientX - left) / width) * size, ((clientY - top) / height) * size];
  }

  function move(event: PointerEvent): void {
    if (drag?.pointer !== event.pointerId) return;
    const [[x0, y0], [x1, y1], { cells }] = [drag.at, pointOf(event), drag];
    const [samples, before] = [Math.ceil(Math.hypot(x1 - x0, y1 - y0) / STRIDE), cells.length];
    for (let sample = 1; sample <= samples; sample++) {
      const share = sample / samples;
      const cell = cellAt([x0 + (x1 - x0) * share, y0 + (y1 - y0) * share], target.size(), MIDDLE);
      if (cell !== undefined && !cells.includes(cell)) cells.push(cell);
    }
    drag.at = [x1, y1];
    if (cells.length === before) return;
    // Capturing any earlier would take the click of a plain tap away from its cell.
    grid.setPointerCapture(event.pointerId);
    target.report([...cells], false);
  }

  function end(event: PointerEvent): void {
    if (drag?.pointer !== event.pointerId) return;
    const { cells } = drag;
    [drag, wasDrag] = [undefined, cells.length > 1];
    if (wasDrag) target.report(event.type === "pointerup" ? cells : [], true);
  }

  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    const at = pointOf(event);
    const cell = cellAt(at, target.size(), 1);
    drag = cell === undefined ? undefined : { pointer: event.pointerId, at, cells: [cell] };
    wasDrag = false;
  });
  grid.addEventListener("pointermove", move);
  // Chrome would take a quick stroke for a fling, and the next tap for the one that stops it.
  grid.addEventListener(
    "touchmove",
    (event) => drag && event.touches.length === 1 && event.preventDefault(),
  );
  for (const ending of ["pointerup", "pointercancel", "pointerleave"] as const)
    grid.addEventListener(ending, end);
  // A click from a screen reader has no count, and no drag before it.
  grid.addEventListener(
    "click",
    (event) => wasDrag && event.detail && event.stopPropagation(),
    true,
  );
}
