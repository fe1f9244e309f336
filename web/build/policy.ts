/** The content security policy. It is in the page itself, so that it holds on any host. */

import { createHash } from "node:crypto";
import type { Plugin } from "vite";

export function digestOf(content: string | Buffer): string {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/** The digests of a page's inline scripts or styles. */
function inline(tag: "script" | "style", page: string): string {
  // A browser reads every line break as a line feed before it takes the digest.
  const elements = page.replaceAll("\r", "").matchAll(RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"));
  return [...elements].flatMap(([, text]) => (text ? `'${digestOf(text)}'` : [])).join(" ");
}

/** `files` is where the page's wasm, workers and icons come from. */
export function contentSecurityPolicy(files: "'self'" | "data: blob:"): Plugin {
  const own = files === "'self'" ? files : "";
  const policy = (page: string) =>
    [
      "default-src 'none'",
      `script-src ${own} 'wasm-unsafe-eval' ${inline("script", page)}`,
      `style-src ${own} ${inline("style", page)}`,
      `img-src ${files} blob:`,
      ...["connect", "worker", "manifest"].map((kind) => `${kind}-src ${files}`),
      "base-uri 'none'",
      "form-action 'none'",
    ].join("; ");
  return {
    name: "content-security-policy",
    // Vite's own server could not run under it.
    apply: "build",
    enforce: "post",
    // This runs last, since the scripts of the page in one file are inlined before it.
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const file = bundle["index.html"];
        if (file?.type !== "asset") throw new Error("the build has no index.html");
        const page = String(file.source);
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policy(page)}" />`;
        file.source = page.replace(/<meta charset.*/, (charset) => `${charset}\n    ${meta}`);
      },
    },
  };
}
