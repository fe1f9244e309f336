// Loads the WebAssembly engine, for the npm package and for the page's workers.

import instantiate from "../wasm/ringdoku.js";

/** The two builds give the same answers. `simd` is faster; `plain` is for older engines. */
export type Build = "simd" | "plain";

// Wasm cannot ask from inside whether it has SIMD, so ask the engine to validate a module that
// uses it: (module (func (result v128) (i8x16.splat (i32.const 0))))
// biome-ignore format: one section of the module a line
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 5, 1, 96, 0, 1, 123,
  3, 2, 1, 0,
  10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

let loading: Promise<Build> | undefined;

/**
 * Makes the functions of `../wasm/ringdoku.js` callable, and tells which build is behind them.
 * Calls share one load, and a call after a failure tries again.
 */
export function loadWasm(): Promise<Build> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(): Promise<Build> {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is not available");
  const simd = WebAssembly.validate(new Uint8Array(SIMD_PROBE));
  // Bundlers find the files by this exact form of expression.
  const url = simd
    ? new URL("../wasm/simd.wasm", import.meta.url)
    : new URL("../wasm/plain.wasm", import.meta.url);
  await instantiate({ module_or_path: await read(url) });
  return simd ? "simd" : "plain";
}

/** Bytes, unlike a streamed response, compile whatever MIME type the server gave them. */
async function read(url: URL): Promise<BufferSource> {
  // Node cannot fetch a file, and an `import` of its module would trouble browser bundlers.
  const fs = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs");
  if (fs) return fs.readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
  return response.arrayBuffer();
}
