#!/usr/bin/env node
// Serves the built page to this computer only.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const HOST = "127.0.0.1";
const USUAL_PORT = 8081;
const SITE = new URL("../../dist/", import.meta.url);
const USAGE = `Usage: ringdoku-web [--port N]

Serves the ringdoku page on ${HOST}.

  -p, --port N  The port, or 0 for any free one. The default is $PORT, or else
                the first free port from ${USUAL_PORT} up.
  -h, --help    Show this text.`;

/**
 * @param {string} message
 * @param {number} status
 * @returns {never}
 */
function fail(message, status) {
  console.error(`ringdoku-web: ${message}`);
  process.exit(status);
}

function readOptions() {
  try {
    return parseArgs({
      options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n\n${USAGE}`, 2);
  }
}

/** @param {string | undefined} chosenPort */
function serve(chosenPort) {
  let port = Number(chosenPort ?? USUAL_PORT);
  if (!/^\d+$/.test(chosenPort ?? "0") || port > 65535) {
    fail(`the port must be a number from 0 to 65535, not "${chosenPort}"`, 2);
  }
  if (!existsSync(new URL("index.html", SITE))) fail("the page is not built: npm run build", 1);

  // `dev` looks at the disk for each request, so a new build is served without a restart.
  const server = createServer(sirv(fileURLToPath(SITE), { dev: true, etag: true }));
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code !== "EADDRINUSE") fail(error.message, 1);
    if (chosenPort !== undefined) fail(`port ${port} is in use; choose another with --port`, 1);
    server.listen(++port, HOST);
  });
  server.listen(port, HOST, () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`ringdoku is at http://${HOST}:${address.port}/ (Ctrl+C stops it)`);
  });
}

const options = readOptions();
if (options.help) console.log(USAGE);
else serve(options.port ?? (process.env.PORT || undefined));
