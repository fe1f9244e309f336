// Until the page names its own files.

import { compileWasm as compile } from "./compile.js";

export { type Build, LoadError } from "./compile.js";

export function compileWasm(): ReturnType<typeof compile> {
  const simd = new URL("../../web/wasm/simd.wasm", import.meta.url);
  const plain = new URL("../../web/wasm/plain.wasm", import.meta.url);
  return compile({ simd, plain });
}
