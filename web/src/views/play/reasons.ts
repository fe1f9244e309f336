/** A step in words: the technique's name, what it is, and why it applies here. */

import { cellName } from "../../grid";
import { messages } from "../../language";
import type { Technique } from "./step";
import { type Candidate, cellOf, cellsIn, digitOf, digitsIn, type Step } from "./step";

/** The parts of a step, each already a phrase in the reader's language. */
interface Facts {
  units: string;
  cover: string;
  cells: string;
  digits: string;
  /** The pattern's first and last cells: a wing's pincers, or a chain's ends. */
  first: string;
  last: string;
  /** A wing's middle cell, and the digit that the wing removes. */
  pivot: string;
  z: number;
  /** The digit of the pattern's nth candidate. */
  digit(index: number): number;
  /** `r1c1 ≠ 2 → r1c5 = 2 → …` */
  chain: string;
}

type Words = [name: string, gist: string, reason: (facts: Facts) => string];

const en = {
  locked: (name: string, gist: string): Words => [
    name,
    gist,
    (f) =>
      `In ${f.units}, every place for ${f.digits} lies in ${f.cover}. One of them must hold it, so the rest of ${f.cover} cannot.`,
  ],
  naked: (name: string, size: string): Words => [
    `Naked ${name}`,
    `Find ${size} cells with only ${size} digits between them.`,
    (f) =>
      `${f.cells} can hold only ${f.digits}. They use those digits up, so no other cell of ${f.units} can have one.`,
  ],
  hidden: (name: string, size: string): Words => [
    `Hidden ${name}`,
    `Find ${size} digits with only ${size} places between them.`,
    (f) =>
      `In ${f.units}, ${f.digits} fit only in ${f.cells}. They fill those cells, and leave no room for another digit.`,
  ],
  fish: (name: string, size: string): Words => [
    name,
    `In these lines, one digit fits on only ${size} crossing lines.`,
    (f) =>
      `In ${f.units}, ${f.digits} fits only in ${f.cover}. So each of those takes its ${f.digits} from the marked cells, and nowhere else.`,
  ],
};

const zh: typeof en = {
  locked: (name, gist) => [
    name,
    gist,
    (f) =>
      `${f.units}的 ${f.digits} 只能落在${f.cover}。这几格中必有一格是 ${f.digits}，${f.cover}的其余格就不能再填它。`,
  ],
  naked: (name, size) => [
    `显性${name}`,
    `找出${size}格，它们一共只有${size}个候选数。`,
    (f) => `${f.cells} 只能填 ${f.digits}。这些数字被它们占满，${f.units}的其余格就不能再填。`,
  ],
  hidden: (name, size) => [
    `隐性${name}`,
    `找出${size}个数字，它们一共只有${size}格可填。`,
    (f) => `${f.units}的 ${f.digits} 只能填在 ${f.cells}。这些格被它们占满，容不下别的数字。`,
  ],
  fish: (name, size) => [
    name,
    `在这几条线上，某个数字只落在${size}条交叉线里。`,
    (f) =>
      `${f.units}的 ${f.digits} 只能落在${f.cover}。因此${f.cover}的 ${f.digits} 都在标出的格中，不会在别处。`,
  ],
};

const techniques = messages<Record<Technique, Words>>(
  {
    "full-house": [
      "Full house",
      "Only one cell is still blank here.",
      (f) => `${f.cells} is the last blank in ${f.units}, and ${f.digits} is the digit missing.`,
    ],
    "hidden-single": [
      "Hidden single",
      "One digit has only one place left here.",
      (f) => `In ${f.units}, ${f.digits} is ruled out of every cell but ${f.cells}.`,
    ],
    "naked-single": [
      "Naked single",
      "This cell has only one candidate left.",
      (f) =>
        `Every digit but ${f.digits} is ruled out of ${f.cells}, by its row, column and box or by earlier steps.`,
    ],
    pointing: en.locked("Pointing", "In this box, one digit fits on only one line."),
    claiming: en.locked("Claiming", "On this line, one digit fits in only one box."),
    "naked-pair": en.naked("pair", "two"),
    "hidden-pair": en.hidden("pair", "two"),
    "naked-triple": en.naked("triple", "three"),
    "hidden-triple": en.hidden("triple", "three"),
    "naked-quad": en.naked("quad", "four"),
    "hidden-quad": en.hidden("quad", "four"),
    "x-wing": en.fish("X-Wing", "two"),
    swordfish: en.fish("Swordfish", "three"),
    jellyfish: en.fish("Jellyfish", "four"),
    "xy-wing": [
      "XY-Wing",
      "Either digit in one cell forces the same digit into one of the others.",
      (f) =>
        `If ${f.pivot} is ${f.digit(2)}, then ${f.first} is ${f.z}. If it is ${f.digit(3)}, then ${f.last} is ${f.z}. Either way, no cell that shares a unit with each of those two can be ${f.z}.`,
    ],
    "xyz-wing": [
      "XYZ-Wing",
      "One digit must stand in one of these three cells.",
      (f) =>
        `Either ${f.pivot} is ${f.z}, or its digit forces ${f.z} into ${f.first} or ${f.last}. No cell that shares a unit with each of the three can be ${f.z}.`,
    ],
    "w-wing": [
      "W-Wing",
      "A digit’s two places here link two cells with the same two candidates.",
      (f) =>
        `If ${f.first} and ${f.last} were both ${f.digit(1)}, ${f.units} would have no place for it. So one of them is ${f.z}, and no cell that shares a unit with each can be.`,
    ],
    chain: [
      "Inference chain",
      "Suppose one candidate is false, and follow what that forces.",
      (f) =>
        `Suppose ${f.chain}. So ${f.first} is ${f.digit(0)}, or ${f.last} is ${f.digit(-1)}. A candidate that clashes with both is false.`,
    ],
    reveal: [
      "Revealed, not deduced",
      "These techniques find no further step.",
      (f) =>
        `These techniques find no further step, so the ${f.digits} in ${f.cells} is taken from the solution.`,
    ],
  },
  {
    "full-house": [
      "唯一数",
      "这里只剩一个空格。",
      (f) => `${f.units}只剩 ${f.cells} 没填，缺的数字是 ${f.digits}。`,
    ],
    "hidden-single": [
      "排除法",
      "这里有个数字只剩一格可填。",
      (f) => `在${f.units}，除了 ${f.cells}，其余格都不能填 ${f.digits}。`,
    ],
    "naked-single": [
      "唯一余数",
      "这一格只剩一个候选数。",
      (f) => `${f.cells} 只剩 ${f.digits}：其余数字已在同一行、列或宫里出现，或已在前面删去。`,
    ],
    pointing: zh.locked("宫区块", "在这个宫里，某个数字只能落在同一行或同一列。"),
    claiming: zh.locked("行列区块", "在这条线上，某个数字只能落在同一个宫。"),
    "naked-pair": zh.naked("数对", "两"),
    "hidden-pair": zh.hidden("数对", "两"),
    "naked-triple": zh.naked("三数组", "三"),
    "hidden-triple": zh.hidden("三数组", "三"),
    "naked-quad": zh.naked("四数组", "四"),
    "hidden-quad": zh.hidden("四数组", "四"),
    "x-wing": zh.fish("X-Wing（二链列）", "两"),
    swordfish: zh.fish("剑鱼（三链列）", "三"),
    jellyfish: zh.fish("水母（四链列）", "四"),
    "xy-wing": [
      "XY-Wing",
      "其中一格无论填什么，另两格总有一格是同一个数字。",
      (f) =>
        `若 ${f.pivot} 是 ${f.digit(2)}，则 ${f.first} 是 ${f.z}；若它是 ${f.digit(3)}，则 ${f.last} 是 ${f.z}。因此这两格共同影响的格都不能填 ${f.z}。`,
    ],
    "xyz-wing": [
      "XYZ-Wing",
      "某个数字必定在这三格之一。",
      (f) =>
        `${f.pivot} 要么是 ${f.z}，要么迫使 ${f.first} 或 ${f.last} 是 ${f.z}。因此这三格共同影响的格都不能填 ${f.z}。`,
    ],
    "w-wing": [
      "W-Wing",
      "某个数字在这里仅有的两个位置，连着两个相同的双值格。",
      (f) =>
        `若 ${f.first} 和 ${f.last} 都是 ${f.digit(1)}，${f.units}就无处填 ${f.digit(1)}。因此两格中必有一格是 ${f.z}，它们共同影响的格都不能填 ${f.z}。`,
    ],
    chain: [
      "强弱交替链（AIC）",
      "假设某个候选数不成立，顺着推下去。",
      (f) =>
        `假设 ${f.chain}。可见“${f.first} 是 ${f.digit(0)}”与“${f.last} 是 ${f.digit(-1)}”至少有一个成立，与两者都冲突的候选数不成立。`,
    ],
    reveal: [
      "直接揭示，并非推理",
      "现有技巧找不到下一步。",
      (f) => `现有技巧找不到下一步，${f.cells} 的 ${f.digits} 是直接从答案里取来的。`,
    ],
  },
);

const english = new Intl.ListFormat("en-GB");

const t = messages(
  {
    list: (items: string[]) => english.format(items),
    units: (kind: number, numbers: string, many: boolean) =>
      `${["row", "column", "box"][kind]}${many ? "s" : ""} ${numbers}`,
    remove: (parts: [digit: number, cells: string][]) =>
      `Remove ${parts.map(([digit, cells]) => `${digit} from ${cells}`).join("; ")}.`,
    places: (cell: string, digit: number) => `${cell} is ${digit}.`,
    removes: (count: number) => `This removes ${count} ${count > 1 ? "candidates" : "candidate"}.`,
  },
  {
    list: (items) => items.join("、"),
    units: (kind, numbers) => `第 ${numbers} ${"行列宫"[kind]}`,
    remove: (parts) => `删去 ${parts.map(([digit, cells]) => `${cells} 的 ${digit}`).join("；")}。`,
    places: (cell, digit) => `${cell} 填 ${digit}。`,
    removes: (count) => `可删去 ${count} 个候选数。`,
  },
);

/** `rows 2 and 7`. The units of a step are all of one kind. */
export function unitNames(units: readonly number[]): string {
  const numbers = t().list(units.map((unit) => String((unit % 9) + 1)));
  return t().units(Math.floor((units[0] ?? 0) / 9), numbers, units.length > 1);
}

export function cellNames(cells: readonly number[]): string {
  return t().list(cells.map(cellName));
}

export function techniqueName({ technique }: Step): string {
  return techniques()[technique][0];
}

/** What to look for, without the digit. */
export function gist({ technique }: Step): string {
  return techniques()[technique][1];
}

export function reason({ technique, units, cover, pattern, removed }: Step): string {
  const at = (index: number): Candidate => pattern.at(index) ?? 0;
  // No-break spaces keep each statement on one line.
  const statement = (one: Candidate, index: number) =>
    [cellName(cellOf(one)), index % 2 ? "=" : "≠", digitOf(one)].join("\u00a0");
  return techniques()[technique][2]({
    units: unitNames(units),
    cover: unitNames(cover),
    cells: cellNames(cellsIn(pattern)),
    digits: t().list(digitsIn(pattern).map(String)),
    first: cellName(cellOf(at(0))),
    last: cellName(cellOf(at(-1))),
    pivot: cellName(cellOf(at(2))),
    z: digitOf(removed[0] ?? 0),
    digit: (index) => digitOf(at(index)),
    chain: pattern.map(statement).join(" → "),
  });
}

/** What the step does, in a few words. */
export function outcome({ placed: [placed], removed }: Step): string {
  if (placed === undefined) return t().removes(removed.length);
  return t().places(cellName(cellOf(placed)), digitOf(placed));
}

/** Each candidate that the step removes. */
export function removals({ removed }: Step): string {
  const losing = (digit: number) => cellsIn(removed.filter((one) => digitOf(one) === digit));
  return t().remove(digitsIn(removed).map((digit) => [digit, cellNames(losing(digit))]));
}
