/** Rules in words: their names, what a cell belongs to, and what is missing. */

import type { Gap } from "../../state/gaps";
import { type Cell, cellName, symbolOf } from "../../state/grid";
import { cageAt, layoutOf } from "../../state/layout";
import { type Cage, namesOf, type Rule, type Rules, type Switch, sizeOf } from "../../state/rules";
import { messages } from "../language";
import { t as common } from "../messages";

type GapWords = { [Kind in Gap["kind"]]: (gap: Gap & { kind: Kind }) => string };

const cells = (count: number) => `${count} ${count === 1 ? "cell" : "cells"}`;
const have = (count: number) => (count === 1 ? "has" : "have");
const corner = ({ cells }: Cage, size: number) => cellName(Math.min(...cells), size);

export const t = messages(
  {
    rules: "Rules",
    size: "Size",
    names: {
      killer: "Killer",
      jigsaw: "Jigsaw",
      diagonals: "Diagonals",
      windows: "Windows",
      knight: "Knight's rule",
      king: "King's rule",
    } satisfies Record<Rule, string>,
    meanings: {
      killer: "A cage's digits differ, and add up to its sum.",
      jigsaw: "Regions of any shape replace the boxes.",
      diagonals: "Both long diagonals hold every digit.",
      windows: "Four shaded windows hold every digit.",
      knight: "Cells a knight's move apart differ.",
      king: "Cells that touch at a corner differ.",
    } satisfies Record<Rule, string>,
    knightAndKing: "Cells a knight's or a king's move apart differ.",
    draw: { cages: "Draw the cages", regions: "Paint the regions" },
    done: "Done",
    makeOne: "Make me a puzzle of this kind",
    resized: "Your puzzle of the other size is kept in My puzzles.",

    region: (region: string) => `region ${region}`,
    noRegion: "no region",
    cage: (sum: number, count: number, at: string) =>
      `cage ${sum ? `of ${sum}` : "with no sum"} in ${cells(count)} from ${at}`,
    noCage: "no cage",
    diagonal: "on a diagonal",
    window: (number: number) => `window ${number}`,

    gaps: {
      unpainted: ({ count }) => `${cells(count)} ${have(count)} no region`,
      uncaged: ({ count }) => `${cells(count)} ${have(count)} no cage`,
      unsummed: ({ count }) => `${count} ${count === 1 ? "cage has" : "cages have"} no sum`,
      region: ({ region, count, size }) =>
        `Region ${symbolOf(region)} has ${cells(count)}, not ${size}`,
      cage: ({ cage, size }) =>
        cage.cells.length > size
          ? `The cage at ${corner(cage, size)} has more than ${size} cells`
          : `The cage at ${corner(cage, size)} cannot total ${cage.sum}`,
      total: ({ total, wanted }) => `The sums total ${total}, not ${wanted}`,
    } satisfies GapWords as GapWords,
    stop: ".",

    inASentence: {
      diagonals: "the diagonals",
      windows: "the windows",
      knight: "the knight's rule",
      king: "the king's rule",
    } satisfies Record<Switch, string>,
    offer: (rule: string, isOn: boolean) => `${isOn ? "Add" : "Drop"} ${rule}`,
    decides: (rule: string, isOn: boolean) =>
      `${isOn ? "With" : "Without"} ${rule} there is just one.`,
  },
  {
    rules: "规则",
    size: "大小",
    names: {
      killer: "杀手",
      jigsaw: "锯齿",
      diagonals: "对角线",
      windows: "窗口",
      knight: "无马",
      king: "无缘",
    },
    meanings: {
      killer: "虚线框里的数字不重复，总和等于角上的数。",
      jigsaw: "用不规则的宫代替方形的宫。",
      diagonals: "两条大对角线上的数字也不重复。",
      windows: "四个灰色窗口里的数字也不重复。",
      knight: "相隔一个马步的两格，数字不同。",
      king: "斜角相邻的两格，数字不同。",
    },
    knightAndKing: "相隔一个马步或斜角相邻的两格，数字不同。",
    draw: { cages: "画虚线框", regions: "涂出各宫" },
    done: "完成",
    makeOne: "给我出一道这样的题",
    resized: "原来那道题已留在“我的题目”里。",

    region: (region) => `第 ${region} 宫`,
    noRegion: "未分宫",
    cage: (sum, count, at) => `从 ${at} 起的 ${count} 格虚线框，${sum ? `和为 ${sum}` : "没有和"}`,
    noCage: "不在虚线框里",
    diagonal: "在对角线上",
    window: (number) => `第 ${number} 个窗口`,

    gaps: {
      unpainted: ({ count }) => `还有 ${count} 格没分宫`,
      uncaged: ({ count }) => `还有 ${count} 格不在虚线框里`,
      unsummed: ({ count }) => `还有 ${count} 个虚线框没有和`,
      region: ({ region, count, size }) =>
        `第 ${symbolOf(region)} 宫有 ${count} 格，应为 ${size} 格`,
      cage: ({ cage, size }) =>
        `${corner(cage, size)} 的虚线框${cage.cells.length > size ? `超过了 ${size} 格` : `凑不出 ${cage.sum}`}`,
      total: ({ total, wanted }) => `各框的和合计 ${total}，应为 ${wanted}`,
    },
    stop: "。",

    inASentence: { diagonals: "对角线", windows: "窗口", knight: "无马", king: "无缘" },
    offer: (rule, isOn) => `${isOn ? "加上" : "去掉"}${rule}规则`,
    decides: (rule, isOn) => `${isOn ? "加上" : "去掉"}${rule}规则，就恰有一个解。`,
  },
);

/** Such as `6×6, Killer`. It is empty for classic sudoku. */
export function kindName(rules: Rules): string {
  const size = sizeOf(rules);
  const names = namesOf(rules).map((rule) => t().names[rule]);
  return [...(size === 9 ? [] : [`${size}×${size}`]), ...names].join(common().comma);
}

/** The rules that cannot be drawn, or the empty string. */
export function undrawnRules({ knight, king }: Rules): string {
  if (knight && king) return t().knightAndKing;
  return knight ? t().meanings.knight : king ? t().meanings.king : "";
}

/** What the drawing of the rules shows of one cell, for a screen reader. */
export function cellFacts(rules: Rules, cell: Cell): string[] {
  const { size, regions, units } = layoutOf(rules);
  const [cage, region] = [cageAt(rules, cell), symbolOf(regions[cell] ?? 0)];
  const further = units.slice(2 * size).filter(({ cells }) => cells.includes(cell));
  const window = further.find(({ kind }) => kind === "window");
  return [
    rules.regions && (region ? t().region(region) : t().noRegion),
    rules.cages &&
      (cage ? t().cage(cage.sum ?? 0, cage.cells.length, corner(cage, size)) : t().noCage),
    further.some(({ kind }) => kind === "diagonal") && t().diagonal,
    window && t().window(window.number),
  ].filter((fact): fact is string => Boolean(fact));
}

/** With no full stop, as for a headline. */
export function gapWords(gap: Gap): string {
  return (t().gaps[gap.kind] as (gap: Gap) => string)(gap);
}

/** The first of some gaps as a sentence, or the empty string. */
export function gapSentence([gap]: readonly Gap[]): string {
  return gap ? gapWords(gap) + t().stop : "";
}
