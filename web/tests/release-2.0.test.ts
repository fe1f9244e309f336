/** What release 2.0 stored and linked. Its fixtures are never to change. */

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { latestFirst } from "../src/state/library";
import { readLink } from "../src/state/link";
import { positionOf } from "../src/state/position";
import { Browser, memoryShelf } from "./browser-double";
import { positionIn } from "./engine-double";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
const [SAVED, LINKS] = [fixture("saved-2.0.json"), fixture("links-2.0.json")];

/** A position as the fixtures spell it out, with marks by cell. */
function spelled({ rules, clues, entries, notes, ruledOut }) {
  const byCell = (masks) => Object.fromEntries([...masks.entries()].filter(([, mask]) => mask));
  return { rules, clues, entries, notes: byCell(notes), ruledOut: byCell(ruledOut) };
}

test.each(LINKS)("a link opens whole: $name", ({ name, hash, view, ...position }) => {
  expect(readLink(hash)).toMatchObject({ hasPuzzle: true, view });
  expect(spelled(positionIn(`https://example.org/${hash}`))).toEqual(position);
});

test("saved state opens whole, with its unfinished jigsaw still being painted", () => {
  const browser = new Browser();
  browser.shared = memoryShelf(new Map(Object.entries(SAVED)));
  const { board, library } = browser.tab().session;
  expect(board).toMatchObject({
    drawing: "regions",
    rules: { size: 5, regions: "11122".padEnd(25, ".") },
  });
  const others = latestFirst(library).slice(1).toReversed().map(positionOf);
  expect(others.map(spelled)).toEqual(LINKS.map(({ name, hash, view, ...position }) => position));
});
