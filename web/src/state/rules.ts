/**
 * A puzzle's rules, as the engine describes them. Here they may also be half entered: a killer with
 * no cage yet has an empty list, and a cell with no region yet has a `.`.
 */

import type { Cage, Description, Rule } from "../engine/records";
import { emptyGrid, isEmpty } from "./grid";

export type { Cage, Rule };
export type Rules = Readonly<Description>;

export const CLASSIC: Rules = {};
export const SIZES: readonly number[] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
/** The rules that are only on or off. */
export const SWITCHES = ["diagonals", "windows", "knight", "king"] as const satisfies Rule[];
export type Switch = (typeof SWITCHES)[number];
export const RULES = ["killer", "jigsaw", ...SWITCHES] as const satisfies Rule[];

export function sizeOf({ size }: Rules): number {
  return size ?? 9;
}

/** How many rows a box has. The other sizes have no boxes. */
export function boxRows(size: number): number | undefined {
  return { 4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 14: 2, 15: 3, 16: 4 }[size];
}

export function has(rules: Rules, rule: Rule): boolean {
  return Boolean(rule === "killer" ? rules.cages : rule === "jigsaw" ? rules.regions : rules[rule]);
}

export function namesOf(rules: Rules): Rule[] {
  return RULES.filter((rule) => has(rules, rule));
}

export function isClassic(rules: Rules): boolean {
  return sizeOf(rules) === 9 && !namesOf(rules).length;
}

/** Whether a size leaves any choice about a rule. */
export function isOptional(rule: Rule, size: number): boolean {
  return rule === "windows" ? size === 9 : rule !== "jigsaw" || Boolean(boxRows(size));
}

/** The rules of a size and some names, with nothing drawn. They are fitted to what the size allows. */
export function kind(size: number, names: readonly Rule[]): Rules {
  const isOn = (rule: Rule) => (isOptional(rule, size) ? names.includes(rule) : rule === "jigsaw");
  return {
    ...(size !== 9 && { size }),
    ...(isOn("jigsaw") && { regions: emptyGrid(size) }),
    ...Object.fromEntries(SWITCHES.filter(isOn).map((rule) => [rule, true])),
    ...(isOn("killer") && { cages: [] }),
  };
}

export function kindOf(rules: Rules): Rules {
  return kind(sizeOf(rules), namesOf(rules));
}

/** The same rules with one of them on or off. The cages and the regions stay unless they are that one. */
export function withRule(rules: Rules, rule: Rule, isOn: boolean): Rules {
  const others = namesOf(rules).filter((name) => name !== rule);
  return drawnAs(kind(sizeOf(rules), isOn ? [...others, rule] : others), rules);
}

/** `rules`, with the cages and the regions of `drawn` wherever both have them. */
export function drawnAs(rules: Rules, { regions, cages }: Rules): Rules {
  return {
    ...rules,
    ...(rules.regions && regions && { regions }),
    ...(rules.cages && cages && { cages }),
  };
}

/** Whether there is any cage or any cell of a region. */
export function isDrawn({ cages, regions }: Rules): boolean {
  return Boolean(cages?.length) || !isEmpty(regions ?? "");
}

/** Equal rules give equal text. */
export function keyOf(rules: Rules): string {
  const cages = rules.cages?.map(({ sum, cells }) => `${sum || 0}:${cells}`);
  return [sizeOf(rules), namesOf(rules), rules.regions, cages?.join(" ")].join(";");
}

export function sameRules(a: Rules, b: Rules): boolean {
  return a === b || keyOf(a) === keyOf(b);
}
