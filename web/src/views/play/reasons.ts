/** A step in words: the technique's name, what it is, and why it applies here. */

import type { AnyStep, Deduction, Inference, Node } from "../../engine/records";
import { symbolOf } from "../../state/grid";
import { messages } from "../../ui/language";
import { isVariant } from "../../ui/search";
import { at, cellNames, digitNames, unitNames } from "./names";
import { type AnyDeduction, cellsIn, digitsIn, nodeOf } from "./step";
import { techniques } from "./techniques";
import { type FurtherDeduction, furtherReasons, type Wording, word } from "./variant-reasons";

const reasons = messages<Wording<Deduction>>(
  {
    "full-house": ({ unit, cell, digit }) =>
      `${at(cell)} is the last blank in ${unitNames([unit])}, and ${symbolOf(digit)} is the digit missing.`,
    "hidden-single": ({ unit, cell, digit }) =>
      `In ${unitNames([unit])}, ${symbolOf(digit)} is ruled out of every cell but ${at(cell)}.`,
    "naked-single": ({ cell, digit }) =>
      `Every digit but ${symbolOf(digit)} is ruled out of ${at(cell)}, by ${isVariant.value ? "the cells that it must differ from" : "its row, column and box"} or by earlier steps.`,
    locked: ({ digit, unit, cover }) =>
      `In ${unitNames([unit])}, every place for ${symbolOf(digit)} lies in ${unitNames([cover])}. One of them must hold it, so the rest of ${unitNames([cover])} cannot.`,
    "naked-subset": ({ unit, cells, digits }) =>
      `${cellNames(cells)} can hold only ${digitNames(digits)}. They use those digits up, so no other cell of ${unitNames([unit])} can have one.`,
    "hidden-subset": ({ unit, cells, digits }) =>
      `In ${unitNames([unit])}, ${digitNames(digits)} fit only in ${cellNames(cells)}. They fill those cells, and leave no room for another digit.`,
    fish: ({ digit, base, cover }) =>
      `In ${unitNames(base)}, ${symbolOf(digit)} fits only in ${unitNames(cover)}. So each of those takes its ${symbolOf(digit)} from the marked cells, and nowhere else.`,
    "xy-wing": ({ pivot, pincers: [one, other], x, y, z }) =>
      `If ${at(pivot)} is ${x}, then ${at(one)} is ${z}. If it is ${y}, then ${at(other)} is ${z}. Either way, no cell that shares a unit with each of those two can be ${z}.`,
    "xyz-wing": ({ pivot, pincers: [one, other], z }) =>
      `Either ${at(pivot)} is ${z}, or its digit forces ${z} into ${at(one)} or ${at(other)}. No cell that shares a unit with each of the three can be ${z}.`,
    "w-wing": ({ twins: [one, other], unit, x, y }) =>
      `If ${at(one)} and ${at(other)} were both ${y}, ${unitNames([unit])} would have no place for it. So one of them is ${x}, and no cell that shares a unit with each can be.`,
    direct: ({ pattern, unit, cell, digit }) =>
      `${reason(pattern)} That leaves only ${at(cell)} for ${digit} in ${unitNames([unit])}.`,
    chain: ({ nodes, closed }) =>
      `Suppose ${implications(nodes)}. So ${ends(nodes).join(" or ")}. A candidate that clashes with both is false.${closed ? " The ends see each other, so the same goes for every dashed link." : ""}`,
    "unique-rectangle": ({ variant, corners, pair, roof, unit, subset, digits }) =>
      `If ${cellNames(corners)} held only ${digitNames(pair)}, the two could be swapped. This puzzle is proven to have one solution, so ${roof.map(at).join(" or ")} holds another digit. ${
        [
          `That can only be ${digits}.`,
          `With ${cellNames(subset)}, it uses up ${digitNames(digits)} in ${unitNames([unit ?? 0])}.`,
          `The other holds the ${digits} of ${unitNames([unit ?? 0])}.`,
        ][variant - 2] ?? ""
      }`,
    "bug-plus-one": ({ cell, digit }) =>
      `Without ${digit} in ${at(cell)}, every cell would have two candidates and every digit two places in a unit. Solutions would then come in pairs, but this puzzle is proven to have one.`,
    "als-xz": ({ cells, digits, wing, x, z, doubly }) =>
      `${cellNames(cells)} hold all but one of ${digitNames(digits)}. If ${at(wing)} is ${x}, they lack ${x} and so hold ${z}. Otherwise it is ${z}${doubly ? ", and they hold all the rest. Either way, these cells hold every one of those digits" : `. No cell that sees every marked ${z} can be ${z}`}.`,
    forcing: ({ branches }) =>
      `One of these ${branches.length} branches is true, and each leads to ${conclusion(branches)}.`,
    contradiction: ({ branches }) =>
      `One supposition leads both to ${conclusion(branches)} and to its opposite, so it is false.`,
    reveal: ({ cell, digit }) =>
      `These techniques find no further step, so the ${symbolOf(digit)} in ${at(cell)} is taken from the solution.`,
  },
  {
    "full-house": ({ unit, cell, digit }) =>
      `${unitNames([unit])}只剩 ${at(cell)} 没填，缺的数字是 ${symbolOf(digit)}。`,
    "hidden-single": ({ unit, cell, digit }) =>
      `在${unitNames([unit])}，除了 ${at(cell)}，其余格都不能填 ${symbolOf(digit)}。`,
    "naked-single": ({ cell, digit }) =>
      `${at(cell)} 只剩 ${symbolOf(digit)}：其余数字已在${isVariant.value ? "必须与它不同的格" : "同一行、列或宫"}里出现，或已在前面删去。`,
    locked: ({ digit, unit, cover }) =>
      `${unitNames([unit])}的 ${symbolOf(digit)} 只能落在${unitNames([cover])}。这几格中必有一格是 ${symbolOf(digit)}，${unitNames([cover])}的其余格就不能再填它。`,
    "naked-subset": ({ unit, cells, digits }) =>
      `${cellNames(cells)} 只能填 ${digitNames(digits)}。这些数字被它们占满，${unitNames([unit])}的其余格就不能再填。`,
    "hidden-subset": ({ unit, cells, digits }) =>
      `${unitNames([unit])}的 ${digitNames(digits)} 只能填在 ${cellNames(cells)}。这些格被它们占满，容不下别的数字。`,
    fish: ({ digit, base, cover }) =>
      `${unitNames(base)}的 ${symbolOf(digit)} 只能落在${unitNames(cover)}。因此${unitNames(cover)}的 ${symbolOf(digit)} 都在标出的格中，不会在别处。`,
    "xy-wing": ({ pivot, pincers: [one, other], x, y, z }) =>
      `若 ${at(pivot)} 是 ${x}，则 ${at(one)} 是 ${z}；若它是 ${y}，则 ${at(other)} 是 ${z}。因此这两格共同影响的格都不能填 ${z}。`,
    "xyz-wing": ({ pivot, pincers: [one, other], z }) =>
      `${at(pivot)} 要么是 ${z}，要么迫使 ${at(one)} 或 ${at(other)} 是 ${z}。因此这三格共同影响的格都不能填 ${z}。`,
    "w-wing": ({ twins: [one, other], unit, x, y }) =>
      `若 ${at(one)} 和 ${at(other)} 都是 ${y}，${unitNames([unit])}就无处填 ${y}。因此两格中必有一格是 ${x}，它们共同影响的格都不能填 ${x}。`,
    direct: ({ pattern, unit, cell, digit }) =>
      `${reason(pattern)}于是${unitNames([unit])}的 ${digit} 只能填在 ${at(cell)}。`,
    chain: ({ nodes, closed }) =>
      `假设 ${implications(nodes)}。可见 ${ends(nodes).join(" 与 ")} 至少有一个成立，与两者都冲突的候选数不成立。${closed ? "首尾相连成环，每条虚线的两端也是如此。" : ""}`,
    "unique-rectangle": ({ variant, corners, pair, roof, unit, subset, digits }) =>
      `若 ${cellNames(corners)} 只填 ${digitNames(pair)}，两个数字就可以互换。已证明这道题只有一个解，所以 ${roof.map(at).join(" 或 ")} 要填别的数字。${
        [
          `这个数字只能是 ${digits}。`,
          `它与 ${cellNames(subset)} 占满了${unitNames([unit ?? 0])}的 ${digitNames(digits)}。`,
          `另一格则是${unitNames([unit ?? 0])}的 ${digits}。`,
        ][variant - 2] ?? ""
      }`,
    "bug-plus-one": ({ cell, digit }) =>
      `若 ${at(cell)} 不是 ${digit}，每格都剩两个候选数，每个数字在行、列、宫里都剩两个位置，解就会成对出现。但已证明这道题只有一个解。`,
    "als-xz": ({ cells, digits, wing, x, z, doubly }) =>
      `${cellNames(cells)} 只能填 ${digitNames(digits)}，其中只有一个数字用不上。若 ${at(wing)} 是 ${x}，它们就没有 ${x}，必有 ${z}；否则 ${at(wing)} 是 ${z}${doubly ? "，它们填其余的数字。无论哪种情况，这些数字都在这几格里" : `。因此标出的 ${z} 共同影响的格都不能填 ${z}`}。`,
    forcing: ({ branches }) =>
      `这 ${branches.length} 个分支必有一个成立，而每个都推出 ${conclusion(branches)}。`,
    contradiction: ({ branches }) =>
      `同一个假设既推出 ${conclusion(branches)}，又推出相反的结论，所以假设不成立。`,
    reveal: ({ cell, digit }) =>
      `现有技巧找不到下一步，${at(cell)} 的 ${symbolOf(digit)} 是直接从答案里取来的。`,
  },
);

const t = messages(
  {
    remove: (parts: [digit: string, cells: string][]) =>
      `Remove ${parts.map(([digit, cells]) => `${digit} from ${cells}`).join("; ")}.`,
    places: (cell: string, digit: string) => `${cell} is ${digit}.`,
    removes: (count: number) => `This removes ${count} ${count > 1 ? "candidates" : "candidate"}.`,
    locked: "Here, all the places for one digit lie in one other unit.",
  },
  {
    remove: (parts) => `删去 ${parts.map(([digit, cells]) => `${cells} 的 ${digit}`).join("；")}。`,
    places: (cell, digit) => `${cell} 填 ${digit}。`,
    removes: (count) => `可删去 ${count} 个候选数。`,
    locked: "在这里，某个数字的所有位置都落在另一个区域里。",
  },
);

/** `r1c1 ≠ 2`, or for a group `r1c2/r1c3 = 2`. No-break spaces keep it on one line. */
function claim({ cells, digit }: Node, holds: boolean): string {
  return [cells.map(at).join("/"), holds ? "=" : "≠", digit].join("\u00a0");
}

function implications(chain: Node[]): string {
  return chain.map((node, index) => claim(node, index % 2 > 0)).join(" → ");
}

function ends(chain: Node[]): string[] {
  return [...chain.slice(0, 1), ...chain.slice(-1)].map((node) => claim(node, true));
}

function inferred({ candidate, holds }: Inference): string {
  return claim(nodeOf(candidate), holds);
}

function conclusion([branch = []]: Inference[][]): string {
  return branch.slice(-1).map(inferred).join();
}

/** A plain chain is one line. Any other branch has a line for each inference that is not obvious. */
export function branchLines(branch: Inference[]): string[] {
  if (branch.every(({ from, pattern }) => from.length < 2 && !pattern)) {
    return [branch.map(inferred).join(" → ")];
  }
  return branch.flatMap((one, index) => {
    if (!one.holds && !one.pattern && index < branch.length - 1) return [];
    const causes = branch.filter((_, earlier) => one.from.includes(earlier)).map(inferred);
    const by = [
      one.pattern && techniques()[one.pattern][0],
      one.unit != null && unitNames([one.unit]),
    ];
    const why = by.filter(Boolean).join(", ");
    return [`${causes.join(", ")}${index ? " → " : ""}${inferred(one)}${why && ` (${why})`}`];
  });
}

export function techniqueName({ technique }: AnyStep): string {
  return techniques()[technique][0];
}

/** What to look for, without the digit. */
export function gist({ technique, deduction }: AnyStep): string {
  // The usual words speak of boxes and lines.
  return isVariant.value && deduction.kind === "locked" ? t().locked : techniques()[technique][1];
}

export function reason(deduction: AnyDeduction): string {
  return word<Deduction | FurtherDeduction>({ ...reasons(), ...furtherReasons() }, deduction);
}

/** What the step does, in a few words. */
export function outcome({ placed, removed }: AnyStep): string {
  return placed ? t().places(at(placed.cell), symbolOf(placed.digit)) : t().removes(removed.length);
}

/** Each candidate that the step removes. */
export function removals({ removed }: AnyStep): string {
  const losing = (digit: number) => cellsIn(removed.filter((one) => one.digit === digit));
  // Digits that leave the same cells share a clause.
  const byCells = new Map<string, number[]>();
  for (const digit of digitsIn(removed)) {
    const cells = cellNames(losing(digit));
    byCells.set(cells, [...(byCells.get(cells) ?? []), digit]);
  }
  return t().remove([...byCells].map(([cells, digits]) => [digitNames(digits), cells]));
}
