/** The page's rules and grids, turned into what a board is given. */

import {
  type Cell,
  digitAt,
  digitsOf,
  type Grid,
  place,
  SYMBOLS,
  symbolOf,
  upTo,
} from "../state/grid";
import { layoutOf } from "../state/layout";
import type { Position } from "../state/position";
import { isClassic, type Rules, sizeOf } from "../state/rules";
import type { CellFace } from "./board/board";
import type { Geometry } from "./board/geometry";
import { t } from "./messages";
import { cellFacts } from "./rules/words";
import type { Scene } from "./view";

export function geometryOf(rules: Rules): Geometry {
  const { size, regions, units } = layoutOf(rules);
  return {
    size,
    regions,
    symbols: SYMBOLS.slice(0, size),
    cages: rules.cages,
    hasDiagonals: rules.diagonals,
    shaded: units.flatMap(({ kind, cells }) => (kind === "window" ? cells : [])),
  };
}

/** Each cell shows its clue, or else the player's digit, or else what the scene has for it. */
export function facesOf(
  { rules, clues }: Pick<Position, "rules" | "clues">,
  own: Grid,
  scene: Scene = {},
  clashing: Cell[] = [],
): CellFace[] {
  const [words, size, hasFacts] = [t(), sizeOf(rules), !isClassic(rules)];
  return upTo(clues.length).map((cell) => {
    const [clue, entry] = [digitAt(clues, cell), digitAt(own, cell)];
    const digit = clue || entry || digitAt(scene.digits ?? "", cell);
    const kind = clue ? "clue" : entry ? "entry" : digit ? "solved" : "blank";
    const candidates = digit ? 0 : (scene.candidates?.[cell] ?? 0);
    const isInvalid = clashing.includes(cell);
    const name = [
      words.place(...place(cell, size)),
      words.holds[kind](symbolOf(digit)),
      candidates && words.candidates(digitsOf(candidates).map(symbolOf).join(" ")),
      isInvalid && words.clash,
      ...(hasFacts ? cellFacts(rules, cell) : []),
      scene.cellNote?.(cell),
    ];
    return {
      digit,
      kind,
      candidates,
      isInvalid,
      label: name.filter(Boolean).join(words.comma),
      badge: scene.badge?.(cell),
      look: scene.cellClass?.(cell),
      candidateLook: (candidate) => scene.candidateClass?.(cell, candidate),
    };
  });
}
