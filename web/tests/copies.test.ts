/** When a change of clues keeps the earlier puzzle, and when it does not. */

import { expect, test } from "vitest";
import { noteSolution, PAUSE_MS } from "../src/state/copies";
import { latestFirst } from "../src/state/library";
import { newPuzzle, open } from "../src/state/opening";
import { unplayed } from "../src/state/position";
import { setModes } from "../src/state/session";
import { backspace, erase, select, type } from "../src/state/typing";
import { redo, undo } from "../src/state/undo";
import { Browser } from "./browser-double";
import { full } from "./engine-double";

const A = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const B = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const starting = (cells) => cells.padEnd(81, ".");
const cluesIn = (tab) => latestFirst(tab.session.library).map(({ clues }) => clues);

/** Acts, and then reports a single solution as the page does. */
function act(tab, action) {
  tab.act(action);
  const { clues } = tab.session.board;
  const { verdict, solution } = full.solve(unplayed(clues));
  if (verdict === "unique") tab.act(noteSolution(unplayed(clues), solution));
}

function typeAt(tab, cell, keys) {
  act(tab, select(cell));
  for (const key of keys) act(tab, key === "<" ? backspace : type(Number(key) || 0));
  return tab;
}

function pasted(clues, arrival) {
  const tab = new Browser().tab();
  act(tab, open(unplayed(clues), arrival));
  return tab;
}

test("typing one puzzle saves one, in a run or a tap at a time, and across a reload", () => {
  expect(cluesIn(typeAt(new Browser().tab(), 0, A))).toEqual([A]);
  let tab = new Browser().tab();
  for (const { 0: digit, index } of A.matchAll(/\d/g)) tab = typeAt(tab, index, digit).reloaded();
  expect(cluesIn(tab)).toEqual([A]);
});

test.each([
  ["taken back", `${A.slice(0, 80)}1<9`],
  ["typed over", `${A.slice(0, 80)}19`],
])("a slip after the clues have one solution leaves no copy once it is %s", (_, keys) => {
  expect(cluesIn(typeAt(new Browser().tab(), 0, keys))).toEqual([A]);
});

test("each puzzle that is typed over a finished one leaves that one", () => {
  const tab = pasted(A);
  typeAt(tab, 0, B.slice(0, 75));
  for (const cell of [76, 79, 80]) for (const action of [select(cell), erase]) act(tab, action);
  typeAt(tab, 0, "9");
  expect(cluesIn(tab)).toEqual([`9${B.slice(1)}`, B, A]);
});

test("clues that were typed to the last cell are finished, whatever their solutions", () => {
  const several = A.replace("98", "..");
  const tab = typeAt(new Browser().tab(), 0, several);
  expect(cluesIn(typeAt(tab, 0, B))).toEqual([B, several]);
});

test("taking clues off a full grid one by one keeps one copy", () => {
  const { solution } = full.solve(unplayed(A));
  const tab = pasted(solution);
  for (let cell = 0; cell < 9; cell++) typeAt(tab, cell, "0");
  expect(cluesIn(tab)).toEqual([".".repeat(9) + solution.slice(9), solution]);
});

test("a game is kept whole, with its clues as they were", () => {
  const tab = typeAt(pasted(A, { view: "play" }), 2, "4");
  act(tab, setModes({ view: "solve" }));
  const [, kept] = latestFirst(typeAt(tab, 0, "123").session.library);
  expect(kept).toMatchObject({ clues: A, entries: starting("..4"), concealed: true });
  expect(tab.session.library.size).toBe(2);
});

test("undo takes the copy away, and redo makes it again", () => {
  const tab = typeAt(pasted(A, { file: "a.txt" }), 2, "1");
  act(tab, undo);
  expect([...tab.session.library.values()]).toMatchObject([
    { clues: A, file: "a.txt", typed: false },
  ]);
  act(tab, redo);
  expect(cluesIn(tab)).toEqual([`531${A.slice(3)}`, A]);
});

test("a half-typed puzzle is kept after a pause, a new visit, or a turn to another", () => {
  const breaks = [
    (tab, browser) => {
      browser.wait(PAUSE_MS);
      return tab;
    },
    (_, browser) => browser.tab(),
    (tab) => {
      for (const action of [newPuzzle, undo]) tab.act(action);
      return tab;
    },
  ];
  for (const leave of breaks) {
    const browser = new Browser();
    const tab = leave(typeAt(browser.tab(), 0, "123"), browser);
    expect(cluesIn(typeAt(tab, 0, "456"))).toEqual(["456", "123"].map(starting));
  }
});
