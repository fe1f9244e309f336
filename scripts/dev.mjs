// Serves the page's source, reloading on each edit. Arguments, such as --port, go to Vite.

import { main, runDependency } from "./lib/shell.mjs";
import { setUpDependencies } from "./lib/tools.mjs";
import { buildWasm } from "./lib/wasm.mjs";

await main(() => {
  setUpDependencies();
  buildWasm({ quick: true });
  runDependency("vite", ["vite", "--host", "127.0.0.1", ...process.argv.slice(2)]);
});
