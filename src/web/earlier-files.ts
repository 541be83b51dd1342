/** The service worker looks here for a file that its own version does not have. `vite.config.ts` names it too. */
const CACHE = "mitraille-earlier";

const PREFIX = "mitraille ";
/** The address of this file changes with every other file of the app. */
const THIS_VERSION = PREFIX + import.meta.url;

/** A new service worker deletes the files of the old version, which other windows have yet to load as they need them. */
export async function keepEarlierFiles(scope: string): Promise<void> {
  const earlier = await caches.open(CACHE);
  for (const name of await caches.keys()) {
    if (!name.startsWith("workbox-precache") || !name.endsWith(scope)) continue;
    const cache = await caches.open(name);
    const copy = async (request: Request): Promise<void> => {
      const response = await cache.match(request);
      if (response) await earlier.put(request, response);
    };
    await Promise.all((await cache.keys()).map(copy));
  }
}

/** Each window holds a lock named after its version. The kept files go when no other version is left. */
export async function releaseEarlierFiles(registration: ServiceWorkerRegistration): Promise<void> {
  navigator.locks.request(THIS_VERSION, { mode: "shared" }, () => new Promise(() => {}));
  const { held = [] } = await navigator.locks.query();
  const needed = held.some(({ name }) => name?.startsWith(PREFIX) && name !== THIS_VERSION);
  if (!needed && !registration.waiting) await caches.delete(CACHE);
}
