import * as wasm from "../../../package/wasm/ringdoku.js";

export const jobs = {
  clashingCells: wasm.clashing_cells,
};
