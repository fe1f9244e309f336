/**
 * The drawing routine. Unlike the jobs it runs on the page's own thread, because a browser that is
 * about to print waits for nothing.
 */

import start, { draw } from "../../../package/wasm/full/binding.js";
import { moduleOf } from "./modules";

/** It may be called once `startDrawing` has finished. */
export { draw };

export async function startDrawing(): Promise<void> {
  await start({ module_or_path: await moduleOf("full") });
}
