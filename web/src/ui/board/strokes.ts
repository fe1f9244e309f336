/** The board's lines and drawings as SVG paths, in units of one cell. */

import { type Cage, candidateLayout, type Geometry } from "./geometry";

/** One digit's candidate in a cell, or in each cell of a group. */
export interface Spot {
  readonly cells: readonly number[];
  readonly digit: number;
}

export type Drawing =
  /** A line between two spots. */
  | { readonly kind: "link"; readonly from: Spot; readonly to: Spot; readonly isDashed: boolean }
  /** A band that joins the candidates of one spot. */
  | { readonly kind: "group"; readonly spot: Spot };

export interface Stroke {
  /** Its classes in board.css. */
  readonly look: string;
  readonly path: string;
}

type Point = readonly [x: number, y: number];

/** The share of a cell's side that board.css leaves empty around its candidates. */
const MARGIN = 0.05;

const SIDES: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** How far a cage's outline lies inside its cells. */
const INSET = 0.09;
/** The room that the outline leaves in a cage's corner: for each digit of the sum, and for its height. */
const SUM = { digit: 0.16, height: 0.27 };

/** The thin lines between cells, the thick ones between regions, and the marks of further rules. */
export function gridStrokes(geometry: Geometry): Stroke[] {
  const { size, regions, cages = [], hasDiagonals, shaded = [] } = geometry;
  const thin = Array.from(
    { length: size - 1 },
    (_, at) => `M${at + 1} 0v${size}M0 ${at + 1}h${size}`,
  );
  const thick = regions.map((region, cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    const left = x > 0 && regions[cell - 1] !== region ? `M${x} ${y}v1` : "";
    return left + (y > 0 && regions[cell - size] !== region ? `M${x} ${y}h1` : "");
  });
  const square = (cell: number) => `M${cell % size} ${Math.floor(cell / size)}h1v1h-1z`;
  return [
    { look: "shade", path: shaded.map(square).join("") },
    { look: "cell-lines", path: thin.join("") },
    { look: "diagonals", path: hasDiagonals ? `M0 0L${size} ${size}M0 ${size}L${size} 0` : "" },
    { look: "region-lines", path: thick.join("") },
    { look: "cage-lines", path: cages.map((cage) => outline(cage, size)).join("") },
  ].filter(({ path }) => path);
}

/** A line along each side of a cell that has no neighbour in the cage. */
function outline({ sum, cells }: Cage, size: number): string {
  const holds = (x: number, y: number) => x >= 0 && x < size && cells.includes(y * size + x);
  const first = sum ? Math.min(...cells) : -1;
  const side = (cell: number, [outX, outY]: Point) => {
    const [x, y, alongX, alongY] = [cell % size, Math.floor(cell / size), outY ** 2, outX ** 2];
    if (holds(x + outX, y + outY)) return "";
    // The line stops short at an outer corner, and runs on at an inner one.
    const end = (way: number) => {
      const [nextX, nextY] = [x + way * alongX, y + way * alongY];
      const beyond = holds(nextX, nextY) ? Number(holds(nextX + outX, nextY + outY)) : -1;
      const isAtSum = cell === first && way < 0 && outX + outY < 0;
      const room = isAtSum ? (outY ? SUM.digit * String(sum).length + 0.03 : SUM.height) : 0;
      const [along, out] = [way * (0.5 + beyond * INSET - room), 0.5 - INSET];
      const point = [x + along * alongX + out * outX, y + along * alongY + out * outY];
      return point.map((part) => (part + 0.5).toFixed(2)).join(" ");
    };
    return `M${end(1)}L${end(-1)}`;
  };
  return cells.flatMap((cell) => SIDES.map((out) => side(cell, out))).join("");
}

function pointsOf(geometry: Geometry, { cells, digit }: Spot): Point[] {
  const [{ size }, [columns, rows]] = [geometry, candidateLayout(geometry)];
  const within = (index: number, count: number) =>
    MARGIN + ((index + 0.5) * (1 - 2 * MARGIN)) / count;
  const [x, y] = [
    within((digit - 1) % columns, columns),
    within(Math.floor((digit - 1) / columns), rows),
  ];
  return cells.map((cell) => [(cell % size) + x, Math.floor(cell / size) + y]);
}

/** It joins the nearest ends of two groups, and bows to pass beside the candidates in between. */
function linkPath(geometry: Geometry, from: Spot, to: Spot): string {
  const pairs = pointsOf(geometry, from).flatMap(([x1, y1]) =>
    pointsOf(geometry, to).map(([x2, y2]) => ({
      x1,
      y1,
      x2,
      y2,
      length: Math.hypot(x2 - x1, y2 - y1),
    })),
  );
  const [nearest] = pairs.filter(({ length }) => length).sort((a, b) => a.length - b.length);
  if (!nearest) return "";
  const { x1, y1, x2, y2, length } = nearest;
  const [dx, dy, middle] = [(x2 - x1) / length, (y2 - y1) / length, geometry.size / 2];
  // Towards the middle of the board, or a link along the edge would be cut off.
  const inwards = Math.sign(dy * (middle - x1) - dx * (middle - y1)) || 1;
  const bow = inwards * Math.min(length / 6, 0.5);
  const gap = (0.5 - MARGIN) / candidateLayout(geometry)[0];
  return [
    `M${x1 + dx * gap} ${y1 + dy * gap}`,
    `Q${(x1 + x2) / 2 + dy * bow} ${(y1 + y2) / 2 - dx * bow}`,
    ` ${x2 - dx * gap} ${y2 - dy * gap}`,
  ].join("");
}

export function strokeOf(geometry: Geometry, drawing: Drawing): Stroke {
  if (drawing.kind === "group") {
    const points = pointsOf(geometry, drawing.spot).map((point) => point.join(" "));
    return { look: "chain-group", path: `M${points.join("L")}` };
  }
  const look = drawing.isDashed ? "chain-link dashed" : "chain-link";
  return { look, path: linkPath(geometry, drawing.from, drawing.to) };
}
