/** The service worker, which vite.config.ts describes. */

/** The name of the service worker's cache. Finding it in a script shows that the script is ours. */
const CACHE_NAME = "ringdoku";
/** How long the host may take to say which release it has. */
const PATIENCE_MS = 4000;

/** There are no service workers over plain HTTP, in private windows or in sandboxes. The page works without. */
const { serviceWorker } = navigator as Partial<Navigator>;

/** Whether a reload would bring another release, so that the files of this one may be gone. */
export async function isOutdated(): Promise<boolean> {
  const page = await textAt("./");
  const own = document.querySelector("script[src]")?.getAttribute("src");
  return Boolean(own && page?.includes("<title>ringdoku") && !page.includes(own));
}

/** Nothing if the host cannot be reached. */
function textAt(url: string): Promise<string | undefined> {
  return fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.text())
    .catch(() => undefined);
}

/** A port of this computer serves one program after another, and the offline copy must not hide the next. */
export async function makeWayForOthers(): Promise<void> {
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  if (!isLocal || !serviceWorker?.controller) return;
  const worker = await textAt("sw.js");
  if (worker === undefined || worker.includes(`prefix:"${CACHE_NAME}"`)) return;
  if (await (await serviceWorker.getRegistration())?.unregister()) location.reload();
}

/** Makes the offline copy, and says whether the page is served from one now. */
export async function workOffline(): Promise<boolean> {
  if (!serviceWorker) return false;
  if (!serviceWorker.controller) {
    const isServed = new Promise((served) =>
      serviceWorker.addEventListener("controllerchange", served),
    );
    if (!(await serviceWorker.register("sw.js").catch(() => undefined))) return false;
    await isServed;
  }
  void deleteOldCaches(await serviceWorker.ready);
  return true;
}

/** Deletes the caches of releases 1.0 and 1.1. Workbox deletes its own old ones. */
async function deleteOldCaches({ scope }: ServiceWorkerRegistration): Promise<void> {
  for (const name of await caches.keys()) {
    if (name === "ringdoku-on-demand" || name.startsWith(`ringdoku ${scope} `))
      await caches.delete(name);
  }
}
