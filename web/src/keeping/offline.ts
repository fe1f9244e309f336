/** Installs the service worker, once the first answer is in and the network is free. */

import { effect } from "@preact/signals-core";
import { build } from "../engine/workers";

export function workOffline(): void {
  effect(() => {
    if (!build.value || import.meta.env.DEV) return;
    const address = `sw.js?build=${build.value}`;
    // Plain HTTP, private windows and sandboxes have no service workers. The page works without.
    setTimeout(async () => {
      try {
        await navigator.serviceWorker.register(address);
      } catch {}
    }, 500);
  });
}
