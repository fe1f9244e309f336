// Installs the product as a user would, in each of the three ways or in those named, and uses it.
// The git and cargo installs take the last commit, not the working tree.

import { setUpChromium } from "./lib/browser.mjs";
import { build } from "./lib/build.mjs";
import { INSTALLS, tryInstall } from "./lib/installs.mjs";
import { Failure, main } from "./lib/shell.mjs";

await main(async () => {
  const all = Object.keys(INSTALLS);
  const names = process.argv.length > 2 ? process.argv.slice(2) : all;
  const unknown = names.find((name) => !all.includes(name));
  if (unknown) throw new Failure(`there is no install "${unknown}"; there are ${all.join(", ")}.`);

  build();
  setUpChromium();
  for (const name of names) await tryInstall(name);
});
