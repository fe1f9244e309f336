import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work under any path.
  base: "./",
  publicDir: "web/public",
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
  server: { watch: { ignored: ["**/target/{debug,release,wasm32-*}/**"] } },
});
