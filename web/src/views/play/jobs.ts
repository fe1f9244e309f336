import { play_generate, play_review, play_walk } from "../../../wasm/ringdoku.js";

/** This view's functions in the workers. */
export const jobs = { review: play_review, walk: play_walk, generate: play_generate };
