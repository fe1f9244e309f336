/**
 * The parts of a link that need no engine: its view, and clues with nothing else beside them. So the
 * usual link shows its puzzle before the engine has arrived. The core reads and writes all others.
 */

import { type Grid, isGrid } from "./grid";
import { type Goal, VIEW_NAMES, type ViewName } from "./puzzle";

export interface Link {
  /** Whether it carries a puzzle, or the remains of one. */
  readonly hasPuzzle: boolean;
  /** The clues, if they are all that it carries. */
  readonly bareClues: Grid | undefined;
  readonly view: ViewName | undefined;
  /** Whether it breaks off after its clues, where the next field or its value should be. */
  readonly isCut: boolean;
  /** The score to try for, if it opens in Try it yourself. */
  readonly challenge: Goal | undefined;
}

/** Reads the first link in `text`. Chat programs often leave punctuation after one. */
export function readLink(text: string): Link {
  const fragment = /#(\S*)/.exec(text)?.[1] ?? "";
  const fields = new URLSearchParams(fragment);
  const clues = fields.get("p")?.replaceAll("0", ".");
  const isBare = [...fields.keys()].every((name) => name === "p" || name === "view");
  const word = fields.get("view")?.match(/^[a-z]+/)?.[0];
  const view = word ? VIEW_NAMES.find((name) => name.startsWith(word)) : undefined;
  const hasPuzzle = fields.has("p") || fields.has("v");
  const isCut = !view && fields.has("p") && /&(v|vi|vie|(view|c|e|m)=?)?$/.test(fragment);
  return {
    hasPuzzle,
    bareClues: isBare && isGrid(clues) ? clues : undefined,
    // It may have been somebody's game, and Play gives nothing away.
    view: isCut ? "play" : view,
    isCut,
    challenge: challengeIn(fields.get("view") ?? ""),
  };
}

export function bareFields(clues: Grid): string {
  return `p=${clues.replaceAll(".", "0")}`;
}

/** A challenge's view. Releases without challenges read its first word, and open Target. */
export function challengeView(goal: Goal): string {
  return goal === "min" ? "target-try-min" : "target-try";
}

function challengeIn(view: string): Goal | undefined {
  return (["min", "max"] as const).find((goal) => view.startsWith(challengeView(goal)));
}
