import { nothing } from "lit-html";
import { isGrid } from "../../grid";
import type { Received } from "../../view";

/** Reads whatever was pasted, dropped or opened. */
export async function receive(source: string | File): Promise<Received> {
  const text = typeof source === "string" ? source : await source.text();
  const grid = text.trim().replaceAll("0", ".");
  return isGrid(grid) ? { kind: "puzzle", grid } : { kind: "refused", why: () => "Not 81 cells" };
}

/** The list of many puzzles, drawn above the view's panel whenever a signal that it read changes. */
export function list(): unknown {
  return nothing;
}
