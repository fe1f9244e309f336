/** What runs in each of the two workers: the wasm, and every view's jobs. */

import { expose } from "comlink";
import { initSync } from "../../wasm/ringdoku.js";
import { jobs as shell } from "../shell/jobs";
import { jobs as batch } from "../views/batch/jobs";
import { jobs as play } from "../views/play/jobs";
import { jobs as solve } from "../views/solve/jobs";
import { jobs as target } from "../views/target/jobs";
import { jobs as watch } from "../views/watch/jobs";

function start(module: WebAssembly.Module): void {
  initSync({ module });
}

const api = { start, shell, solve, target, batch, watch, play };
export type Api = typeof api;

expose(api);
