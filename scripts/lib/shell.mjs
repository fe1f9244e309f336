// Running other programs, the same way on every system.

import { spawnSync } from "node:child_process";
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** A failure whose message says all that the reader needs, so it is shown without a stack. */
export class Failure extends Error {}

/**
 * Runs the body of a script, and turns a `Failure` into its message and exit status 1.
 * @param {() => unknown} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\nringdoku: ${error.message}`);
    process.exitCode = 1;
  }
}

/**
 * Reports progress. It goes to standard error, because `npm pack --json` owns standard output.
 * @param {string} message
 */
export function say(message) {
  console.error(`ringdoku: ${message}`);
}

/**
 * Runs a program in the checkout with its output shown, and throws unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string} Its standard output, if `options.stdio` pipes that.
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: ["inherit", 2, 2], ...options });
  if (result.status === 0) return String(result.stdout ?? "");
  const cause = result.error?.message ?? result.signal ?? `exit status ${result.status}`;
  throw new Failure(`\`${[program, ...args].join(" ")}\` failed (${cause}).`);
}

/**
 * What a program prints, or null if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : null;
}

/**
 * The full path of a program on PATH.
 * @param {string} program
 */
export function which(program) {
  const name = process.platform === "win32" ? `${program}.exe` : program;
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(isProgram);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Runs npm. On Windows that is a batch file, which needs a shell, so its script is preferred.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options) {
  const script = [
    process.env.npm_execpath,
    join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js"),
  ].find((path) => path?.endsWith("npm-cli.js") && statSync(path, { throwIfNoEntry: false }));
  return script ? run(process.execPath, [script, ...args], options) : run("npm", args, options);
}

/**
 * Runs a command of one of the checkout's npm dependencies.
 * @param {string} dependency
 * @param {string[]} commandLine The command's name, then its arguments.
 * @param {Options} [options]
 */
export function runDependency(dependency, [command = "", ...args], options) {
  const folder = join(root, "node_modules", dependency);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return run(process.execPath, [join(folder, bin[command]), ...args], options);
}
