/** Puzzles of other sizes and rules, from `ringdoku generate --seed 1`. */

const cage = (sum: number, ...cells: number[]) => ({ sum, cells });

export const KILLER = {
  puzzle: ".".repeat(36),
  rules: {
    size: 6,
    cages: [
      ...[cage(9, 0, 1), cage(7, 2, 3), cage(9, 4, 10), cage(7, 5, 11), cage(7, 6, 7, 12)],
      ...[cage(7, 8, 9), cage(11, 13, 14, 20), cage(3, 15, 16), cage(9, 17, 23)],
      ...[cage(8, 18, 19, 25), cage(9, 21, 22), cage(12, 24, 30, 31), cage(7, 26, 32)],
      ...[cage(9, 27, 33), cage(4, 28, 29), cage(8, 34, 35)],
    ],
  },
  solution: "635241214356463125152634526413341562",
};

export const JIGSAW = {
  puzzle: "4...2.2..5..4.1...1.15..4",
  rules: { size: 5, regions: "1112211225333253444534455" },
  solution: "4153232145234515421315324",
};

export const DIAGONAL = {
  puzzle: "....9..............81.4...2.73.....9...7...84...............8....5....4..92.3..15",
  rules: { diagonals: true },
  solution: "754892631239167458681543972573684129916725384428319567347251896165978243892436715",
};

export function textOf({ puzzle, rules }: { puzzle: string; rules: object }): string {
  return JSON.stringify({ puzzle, rules });
}
