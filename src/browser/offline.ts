/** scripts/build/web-app.ts has the service worker serve the 3D view from this cache. */
const VIEW_CACHE = "lampwalk-stage";
const VIEW_CHUNK = /\/assets\/view-3d-[^/]+\.js$/;
/** The old version may still be the one that opens offline. */
const VERSIONS_KEPT = 2;

/** Keeps a copy of the built site, so that it opens offline. A browser that forbids this still plays online. */
export function keepForOffline(): void {
  navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
  // The 3D view is left out of that copy for the sake of those who play by text, and kept once it is used.
  const observer = new PerformanceObserver((downloads) => {
    const view = downloads.getEntries().find(({ name }) => VIEW_CHUNK.test(name));
    if (!view) return;
    observer.disconnect();
    keepView(view.name).catch(() => undefined);
  });
  observer.observe({ type: "resource", buffered: true });
}

async function keepView(address: string): Promise<void> {
  const cache = await caches.open(VIEW_CACHE);
  if (await cache.match(address)) return;
  await cache.add(address);
  const outdated = (await cache.keys()).slice(0, -VERSIONS_KEPT);
  await Promise.all(outdated.map((request) => cache.delete(request)));
}
