/** Rules in the page's state, and the page's own geometry beside the engine's. */

import { expect, test } from "vitest";
import { readBackup, writeBackup } from "../src/state/backup";
import {
  drawCage,
  eraseSum,
  paint,
  resize,
  switchRule,
  tapCage,
  typeSum,
} from "../src/state/drawing";
import { readPuzzle } from "../src/state/format";
import { cageGaps, regionGaps } from "../src/state/gaps";
import { digitAt, upTo, withDigit } from "../src/state/grid";
import { clashingCells, layoutOf } from "../src/state/layout";
import { latestFirst } from "../src/state/library";
import { filledNotes, withRemoved } from "../src/state/marks";
import { open } from "../src/state/opening";
import { positionOf, unplayed } from "../src/state/position";
import { type } from "../src/state/typing";
import { redo, undo } from "../src/state/undo";
import { Browser } from "./browser-double";
import { full, positionIn } from "./engine-double";
import { JIGSAW, KILLER, textOf } from "./variants";

const KINDS = [
  [4, ""],
  [6, "killer,diagonals"],
  [7, "jigsaw"],
  [8, "king"],
  [9, "windows,diagonals"],
  [9, "knight"],
  [10, ""],
  [12, ""],
] as const;

const made = KINDS.map(([size, names]) => full.generateVariant(1, size, names, "easy", false, 200));

function tabWith(...actions) {
  const tab = new Browser().tab();
  for (const action of actions) tab.act(action);
  return tab;
}

test.each(made)(
  "units, clashes and links agree with the engine: $rules.size",
  ({ puzzle, rules, solution }) => {
    const start = unplayed(puzzle, rules);
    const { units, size } = layoutOf(rules);
    for (const { step } of full.Walker.start(start, solution).advance(60).frames) {
      if (step?.placed && "unit" in step.deduction)
        expect(units[step.deduction.unit].cells).toContain(step.placed.cell);
    }

    expect(clashingCells(rules, solution)).toEqual([]);
    const uncaged = { ...rules, cages: undefined };
    const middle = Math.floor(size / 2) * (size + 1);
    for (const other of [...solution].keys()) {
      const pair = withDigit(withDigit(".".repeat(size * size), middle, 1), other, 1);
      const { clashes = [] } = full.diagnose(
        unplayed(pair, JSON.parse(JSON.stringify(uncaged))),
        5,
      );
      expect(clashingCells(uncaged, pair).length > 0).toBe(clashes.length > 0);
    }

    const [first, second] = [puzzle.indexOf("."), puzzle.lastIndexOf(".")];
    const noted = {
      ...start,
      notes: filledNotes(start),
      entries: withDigit(start.entries, first, size),
    };
    const game = {
      ...noted,
      ...withRemoved(noted, second, (digitAt(solution, second) % size) + 1),
    };
    const link = `https://example.org/#${full.writeLink(game)}&view=play`;
    expect(positionIn(link)).toEqual(game);
    expect(positionIn(full.write(game, "rows"))).toEqual(game);
    expect(positionIn(link.replace(/.{4}&view=play/, ""))).toBeUndefined();
  },
);

test("taps gather a cage until it has its sum, and a stroke takes cells from another", () => {
  const tab = tabWith(
    switchRule("killer", true),
    ...[0, 1, 9, 1].map(tapCage),
    typeSum(1),
    typeSum(7),
  );
  expect(tab.session.board.rules.cages).toEqual([{ sum: 17, cells: [0, 9] }]);
  for (const action of [tapCage(2), typeSum(4), typeSum(6), drawCage([2, 1, 0])]) tab.act(action);
  expect(tab.session.board.rules.cages).toEqual([
    { sum: 6, cells: [0, 1, 2] },
    { sum: 17, cells: [9] },
  ]);
  expect(cageGaps(tab.session.board.rules)).toMatchObject([{ kind: "cage" }, { count: 77 }]);
  for (const action of [eraseSum, eraseSum]) tab.act(action);
  expect(tab.session.board.rules.cages).toEqual([{ sum: 17, cells: [9] }]);
  for (const action of [undo, undo, undo, redo]) tab.act(action);
  expect(tab.session.board.rules.cages).toHaveLength(2);
});

test("a region that is too large is named before the cells that have none", () => {
  const tab = tabWith(resize(4), switchRule("jigsaw", true), paint([0, 1, 2, 3, 4], 2));
  expect(regionGaps(tab.session.board.rules)).toEqual([
    { kind: "region", region: 2, count: 5, size: 4 },
    { kind: "unpainted", count: 11 },
  ]);
});

test("neither another size nor a rule that is switched off loses what was entered", () => {
  const tab = tabWith(switchRule("killer", true), type(5), drawCage([0, 1]), typeSum(8));
  const entered = positionOf(tab.session.board);
  const saved = () => latestFirst(tab.session.library).map(positionOf);
  tab.act(switchRule("killer", false));
  expect(saved()).toContainEqual(entered);
  tab.act(undo);
  expect(saved()).toEqual([entered]);
  tab.act(resize(6));
  expect(tab.session.board).toMatchObject({ clues: ".".repeat(36), rules: { size: 6, cages: [] } });
  expect(saved()).toEqual([entered]);
  tab.act(undo);
  expect(positionOf(tab.session.board)).toEqual(entered);
});

test("the same clues under other rules are another puzzle, and all go through an export", () => {
  const positions = [KILLER, JIGSAW, { ...JIGSAW, rules: { ...JIGSAW.rules, king: true } }].map(
    ({ puzzle, rules }) => unplayed(puzzle, rules),
  );
  const { library } = tabWith(...positions.map((position) => open(position))).session;
  expect(readBackup(writeBackup(library)).map(positionOf)).toEqual(positions.toReversed());
});

test("damaged cages or regions leave a puzzle unfinished, and not classic", () => {
  const clues = ".".repeat(81);
  const cages = [{ sum: 3, cells: [0, 1] }, { sum: 4, cells: [1, 2] }, { cells: [81] }, null];
  expect(readPuzzle({ clues, rules: { regions: "12", cages } }).rules).toEqual({
    regions: clues,
    cages: [cages[0]],
  });
});

function answered(lines: string[], question: "solve" | "score" = "solve") {
  const answerer = new full.Answerer(true);
  answerer[question](new TextEncoder().encode(lines.join("\n")), true, false);
  return answerer;
}

test("a file of answers is compared with a list under other rules", () => {
  const list = answered([KILLER, JIGSAW].map(textOf));
  const compare = (...answers: string[]) => list.compare(answers.join("\r\n"), false);
  const wrong = withDigit(JIGSAW.solution, 24, 1);
  expect(compare(KILLER.solution, JIGSAW.solution).agreement).toBe("agrees");
  expect(compare(KILLER.solution, wrong).mismatches).toEqual([
    { row: 1, given: wrong, right: JIGSAW.solution },
  ]);
  expect(compare(KILLER.solution).agreement).toBe("other");
});

test("a list says that a search was stopped, and that a score needs classic rules", () => {
  // A large grid with no clues, and with cages that run along its diagonals, is slow to fill.
  const { solution } = made.at(-1);
  const cages = upTo(36).map((index) => {
    const [row, column] = [4 * Math.floor(index / 12), index % 12];
    const all = upTo(4).map((step) => 12 * (row + step) + ((column + step) % 12));
    const cells = all.filter(
      (cell, at) => all.findIndex((it) => solution[it] === solution[cell]) === at,
    );
    return { cells, sum: cells.reduce((sum, cell) => sum + digitAt(solution, cell), 0) };
  });
  const slow = { puzzle: ".".repeat(144), rules: { size: 12, cages } };
  const list = answered([slow, JIGSAW].map(textOf));
  expect(list.runs().map(({ summary }) => summary)).toEqual(["stopped", "unique"]);
  expect(list.text()).toBe(`stopped\n${JIGSAW.solution}\n`);
  expect(answered([textOf(JIGSAW)], "score").runs()).toEqual([{ summary: "not-classic", rows: 1 }]);
});
