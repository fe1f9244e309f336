/** Links: `#p=<81 characters>&view=<name>`. */

import { isGrid } from "../grid";
import { load, VIEW_NAMES, viewName } from "../store";

function openLink(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const puzzle = fields.get("p")?.replaceAll("0", ".");
  viewName.value = VIEW_NAMES.find((name) => name === fields.get("view")) ?? "solve";
  if (isGrid(puzzle)) load(puzzle);
}

export function followLinks(): void {
  openLink();
  addEventListener("hashchange", openLink);
}
