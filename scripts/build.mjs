// Builds the page and the npm package. With --quick, on the development wasm.

import { build } from "./lib/build.mjs";
import { main } from "./lib/shell.mjs";

await main(() => build({ quick: process.argv.includes("--quick") }));
