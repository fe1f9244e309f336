/** The way into the Watch view from other views. It is apart so that they need not load the view. */

import { batch, signal } from "@preact/signals-core";
import { viewName } from "../../store";

/** Whether the view should play from the start as it opens. */
export const playOnOpening = signal(false);

export function animate(): void {
  batch(() => {
    playOnOpening.value = true;
    viewName.value = "watch";
  });
}
