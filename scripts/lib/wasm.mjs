// Builds package/wasm/: simd.wasm, plain.wasm and the one JavaScript binding that drives either.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure, root, run, say, which } from "./shell.mjs";
import { setUpWasmTools } from "./tools.mjs";

const OUTPUT = join(root, "package/wasm");
const STAMP = join(OUTPUT, "stamp");
const SIMD = ["-Ctarget-feature=+simd128"];
const QUICK_PROFILE = {
  CARGO_PROFILE_RELEASE_LTO: "off",
  CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "16",
  CARGO_PROFILE_RELEASE_INCREMENTAL: "true",
};

/**
 * Brings package/wasm/ up to date, installing the tools if it has to build.
 * @param {{ quick?: boolean }} [options] `quick` is for development: one SIMD build, without
 *   link-time optimisation or wasm-opt, stands in for both files.
 */
export function buildWasm({ quick = false } = {}) {
  const sources = hashSources();
  const stamp = `${quick ? "quick" : "release"} ${sources}`;
  const built = fs.existsSync(STAMP) ? fs.readFileSync(STAMP, "utf8") : "";
  if (built === stamp || built === `release ${sources}`) return;

  setUpWasmTools();
  const optimise = !quick && Boolean(which("wasm-opt"));
  if (!quick && !optimise) say("without wasm-opt (from binaryen) on PATH, the wasm is larger");
  const simd = wasmPack(quick ? "quick" : "simd", SIMD, optimise, quick ? QUICK_PROFILE : {});
  const plain = quick ? simd : wasmPack("plain", [], optimise, {});
  const binding = (/** @type {string} */ folder) => fs.readFileSync(join(folder, "ringdoku.js"));
  if (!binding(simd).equals(binding(plain))) {
    throw new Failure(`the two builds share one binding, but ${simd} and ${plain} differ in it.`);
  }

  fs.mkdirSync(OUTPUT, { recursive: true });
  fs.rmSync(STAMP, { force: true });
  for (const file of ["ringdoku.js", "ringdoku.d.ts"]) {
    fs.copyFileSync(join(simd, file), join(OUTPUT, file));
  }
  for (const [build, folder] of Object.entries({ simd, plain })) {
    const bytes = fs.readFileSync(join(folder, "ringdoku_bg.wasm"));
    const path = join(OUTPUT, build);
    fs.writeFileSync(`${path}.wasm`, bytes);
    // The npm package falls back on this copy. The page never loads it.
    fs.writeFileSync(`${path}.js`, `export default "${bytes.toString("base64")}";\n`);
    fs.writeFileSync(`${path}.d.ts`, "declare const base64: string;\nexport default base64;\n");
  }
  fs.writeFileSync(STAMP, stamp);
}

/**
 * Makes one build in a target folder of its own, so that it never invalidates another.
 * @param {string} name
 * @param {string[]} flags For rustc.
 * @param {boolean} optimise Whether to run wasm-opt.
 * @param {Record<string, string>} profile Overrides of Cargo's release profile.
 * @returns {string} The folder with wasm-pack's output.
 */
function wasmPack(name, flags, optimise, profile) {
  say(`building the ${name} wasm`);
  const target = join(root, "target", `wasm-${name}`);
  const output = join(target, "pkg");
  // Panic messages name source files, and the builder's home folder is nobody else's business.
  const rustFlags = [...flags, `--remap-path-prefix=${homedir()}=~`];
  const env = {
    ...process.env,
    ...profile,
    CARGO_TARGET_DIR: target,
    CARGO_ENCODED_RUSTFLAGS: rustFlags.join("\x1f"),
  };
  const args = ["--log-level", "error", "build", "crates/wasm", "--target", "web", "--release"];
  args.push("--mode", "no-install", "--no-pack", "--out-dir", output, "--out-name", "ringdoku");
  run("wasm-pack", optimise ? args : [...args, "--no-opt"], { env });
  return output;
}

/** A digest of every file that decides what the wasm is, this script included. */
function hashSources() {
  const files = ["Cargo.toml", "Cargo.lock"].map((file) => join(root, file));
  for (const crate of ["crates/core", "crates/wasm"]) {
    const source = join(root, crate, "src");
    const names = fs.readdirSync(source, { recursive: true, encoding: "utf8" }).sort();
    files.push(join(root, crate, "Cargo.toml"), ...names.map((name) => join(source, name)));
  }
  const hash = createHash("sha256");
  for (const file of [...files, fileURLToPath(import.meta.url)]) {
    if (fs.statSync(file).isFile()) hash.update(file).update(fs.readFileSync(file));
  }
  return hash.digest("hex");
}
