// Builds the wasm alone. With --quick, the development build.

import { main } from "./lib/shell.mjs";
import { buildWasm } from "./lib/wasm.mjs";

await main(() => buildWasm({ quick: process.argv.includes("--quick") }));
