/** The reasons of the deductions that only other rules have. */

import type { Deduction, Impasse, VariantDeduction, VariantStep } from "../../engine/records";
import { symbolOf } from "../../state/grid";
import { messages } from "../../ui/language";
import { at, cageName, cellNames, list, unitNames } from "./names";
import { cellsIn, digitsIn } from "./step";

/** Words for every kind, each from that kind's own fields. */
export type Wording<T extends { kind: string }> = {
  [One in T as One["kind"]]: (fields: One) => string;
};

export function word<T extends { kind: string }>(wording: Wording<T>, fields: T): string {
  return (wording as unknown as Record<T["kind"], (fields: T) => string>)[fields.kind as T["kind"]](
    fields,
  );
}

export type FurtherDeduction = Exclude<VariantDeduction, { kind: Deduction["kind"] }>;

/** More combinations than this are counted instead of listed. */
const MOST_LISTED = 8;

export const furtherReasons = messages<Wording<FurtherDeduction>>(
  {
    "last-in-cage": ({ cage, cell, digit }) =>
      `${at(cell)} is the last blank in ${cageName(cage)}, which is ${digit} short of its sum.`,
    "cage-combinations": ({ cage, cells, rest, combinations }) =>
      `${cellNames(cells)} must ${rest ? `total ${rest}` : "differ"} in ${cageName(cage)}. Their candidates allow only ${combinations.length > MOST_LISTED ? `${combinations.length} combinations` : sets(combinations).join(" or ")}.`,
    "cage-digit": ({ cage, digit, cells }) =>
      `Every combination of ${cageName(cage)} has ${symbolOf(digit)}, which fits only in ${cellNames(cells)}. No cell that sees them all can hold it.`,
    "innies-and-outies": ({ units, total, outside, cells, sum, blanks, rest }) =>
      `The digits of ${unitNames(units)} total ${total}. ${
        outside
          ? `The cages that cover them total ${total + sum}, which puts ${sum} outside, in`
          : `The cages within them total ${total - sum}, which leaves ${sum} for`
      } ${cellNames(cells)}.${blanks.length < cells.length ? ` Of that, ${rest} is left for ${cellNames(blanks)}.` : ""}`,
    "common-peers": ({ unit, digit, cells }) =>
      `In ${unitNames([unit])}, ${symbolOf(digit)} fits only in ${cellNames(cells)}. No cell that sees them all can hold it.`,
    leftovers: ({ lines, regions, inside, outside }) =>
      `Take away the cells that ${unitNames(lines)} and ${unitNames(regions)} share. The digits in ${cellNames(inside)} must then be those in ${cellNames(outside)}.`,
    supposition: ({ impasse }) => `Then ${word(impasses(), impasse)}, so the supposition is false.`,
  },
  {
    "last-in-cage": ({ cage, cell, digit }) =>
      `${cageName(cage)}只剩 ${at(cell)} 没填，和还差 ${digit}。`,
    "cage-combinations": ({ cage, cells, rest, combinations }) =>
      `在 ${cageName(cage)}里，${cellNames(cells)} ${rest ? `的和是 ${rest}` : "互不相同"}。按现有的候选数，${combinations.length > MOST_LISTED ? `只有 ${combinations.length} 种组合` : `只能是 ${sets(combinations).join(" 或 ")}`}。`,
    "cage-digit": ({ cage, digit, cells }) =>
      `${cageName(cage)}的每种组合都含 ${symbolOf(digit)}，而它只能填在 ${cellNames(cells)}。这些格共同影响的格都不能填它。`,
    "innies-and-outies": ({ units, total, outside, cells, sum, blanks, rest }) =>
      `${unitNames(units)}的总和是 ${total}。${
        outside
          ? `盖住这一范围的虚线框合计 ${total + sum}，所以伸到外面的`
          : `完全在这一范围内的虚线框合计 ${total - sum}，所以余下的`
      } ${cellNames(cells)} 合计 ${sum}。${blanks.length < cells.length ? `减去已填的数字，${cellNames(blanks)} 合计 ${rest}。` : ""}`,
    "common-peers": ({ unit, digit, cells }) =>
      `${unitNames([unit])}的 ${symbolOf(digit)} 只能填在 ${cellNames(cells)}。这些格共同影响的格都不能填它。`,
    leftovers: ({ lines, regions, inside, outside }) =>
      `去掉${unitNames(lines)}与${unitNames(regions)}重叠的格，余下的 ${cellNames(inside)} 与 ${cellNames(outside)} 必定是同一组数字。`,
    supposition: ({ impasse }) => `这样一来，${word(impasses(), impasse)}，所以假设不成立。`,
  },
);

const impasses = messages<Wording<Impasse>>(
  {
    cell: ({ cell }) => `${at(cell)} has no candidate`,
    unit: ({ unit, digit }) => `${unitNames([unit])} has no place for ${symbolOf(digit)}`,
    cage: ({ cage }) => `${cageName(cage)} has no combination`,
  },
  {
    cell: ({ cell }) => `${at(cell)} 无数可填`,
    unit: ({ unit, digit }) => `${unitNames([unit])}无处填 ${symbolOf(digit)}`,
    cage: ({ cage }) => `${cageName(cage)}没有可行的组合`,
  },
);

const t = messages(
  {
    suppose: (cell: string, digit: string) => `Suppose ${cell} is ${digit}.`,
    so: (reason: string, claims: string) => `${reason} So ${claims}.`,
  },
  {
    suppose: (cell, digit) => `假设 ${cell} 是 ${digit}。`,
    so: (reason, claims) => `${reason}于是 ${claims}。`,
  },
);

/** The way from a supposition to its impasse, a line for each step. */
export function suppositionLines(
  { supposed, steps }: Extract<VariantDeduction, { kind: "supposition" }>,
  reason: (deduction: VariantDeduction) => string,
): string[] {
  const inTurn = ({ deduction, placed, removed }: VariantStep) => {
    const candidates = placed ? [placed] : removed;
    const claims = cellsIn(candidates).map((cell) => {
      const digits = digitsIn(candidates.filter((one) => one.cell === cell)).map(symbolOf);
      return [at(cell), placed ? "=" : "≠", digits.join("/")].join("\u00a0");
    });
    return t().so(reason(deduction), list(claims));
  };
  return [t().suppose(at(supposed.cell), symbolOf(supposed.digit)), ...steps.map(inTurn)];
}

function sets(combinations: readonly (readonly number[])[]): string[] {
  return combinations.map((digits) => `{${digits.map(symbolOf).join(",")}}`);
}
