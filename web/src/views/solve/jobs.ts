import * as wasm from "../../../../package/wasm/ringdoku.js";

export const jobs = { answer: wasm.page_answer };
