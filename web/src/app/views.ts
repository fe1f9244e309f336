/** Loads the view that the board names, and opens and closes it. */

import { computed, effect, untracked } from "@preact/signals-core";
import { retry } from "../engine/health";
import { drawingOf, isOutOfPlace, type ViewName } from "../state/puzzle";
import { board, viewName, writing } from "../state/store";
import { loadPart } from "../ui/parts";
import { type View, view } from "../ui/view";
import classicOnly from "../views/classic-only";
import editor from "../views/editor";
import solve from "../views/solve";
import target from "../views/target";
import { isReading } from "./resume";

/** Two more views stand in for the four, and have no place in the header. */
type Name = ViewName | "editor" | "classicOnly";

// The views that need only the first wasm come with the page. The others come when asked for.
const loaded: Partial<Record<Name, View>> = { solve, target, editor, classicOnly };
const LAZY: Partial<Record<Name, () => Promise<{ default: View }>>> = {
  watch: () => import("../views/watch"),
  play: () => import("../views/play"),
};

export function loadViews(): Promise<unknown> {
  return Promise.all(Object.values(LAZY).map((download) => download()));
}

/** No view is shown while a link is being read, since any would answer for the wrong puzzle. */
const wanted = computed((): Name | undefined => {
  if (isReading.value) return undefined;
  if (drawingOf(board.value)) return "editor";
  return isOutOfPlace(board.value) ? "classicOnly" : viewName.value;
});

async function load(name: Name): Promise<void> {
  const [download, isWanted] = [LAZY[name]?.(), () => wanted.value === name];
  loaded[name] = download && (await loadPart(download, isWanted))?.default;
  if (isWanted()) view.value = loaded[name];
}

export function followViewName(): void {
  // After a failure, any edit or change of view also restarts the engine.
  writing.subscribe(() => view.value && retry());
  viewName.subscribe(retry);
  wanted.subscribe((name) => {
    view.value = name && loaded[name];
    if (name && !loaded[name]) void load(name);
  });
  effect(() => {
    const shown = view.value;
    return untracked(() => shown?.open?.());
  });
}
