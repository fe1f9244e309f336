/** What runs in each of the two workers. Each part has a wasm of its own, and starts on request. */

import { expose } from "comlink";
import { initSync as startFull } from "../../../package/wasm/full/binding.js";
import { initSync as startPicture } from "../../../package/wasm/picture/binding.js";
import { initSync as startSolver } from "../../../package/wasm/solver/binding.js";
import { boardJobs } from "./jobs/board";
import { countJobs } from "./jobs/count";
import { listJobs, readingJobs } from "./jobs/list";
import { pictureJobs } from "./jobs/picture";
import { playJobs } from "./jobs/play";
import { ratingJobs } from "./jobs/rating";
import { searchJobs } from "./jobs/search";
import { watchJobs } from "./jobs/watch";

const STARTERS = { solver: startSolver, full: startFull, picture: startPicture };
export type Part = keyof typeof STARTERS;

const api = {
  start(part: Part, module: WebAssembly.Module): void {
    STARTERS[part]({ module });
  },
  solver: { ...boardJobs, ...readingJobs },
  full: { ...countJobs, ...listJobs, ...playJobs, ...ratingJobs, ...searchJobs, ...watchJobs },
  picture: pictureJobs,
};
export type Api = typeof api;

expose(api);
