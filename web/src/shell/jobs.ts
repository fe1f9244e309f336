import * as wasm from "../../wasm/ringdoku.js";

export const jobs = { clashes: wasm.page_clashes, text: wasm.page_text };
