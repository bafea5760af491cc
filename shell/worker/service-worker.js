// Keeps one build, whole, for playing offline. A new build waits until it cannot disturb a page of the old one.

/** Filled in by scripts/site.mjs. The page travels inside this file, so it always matches the files listed. */
const build = /** @type {{ id: string, page: string, files: string[] }} */ (/** @type {any} */ (globalThis).BUILD);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const { scope } = worker.registration;
const prefix = `uncover ${scope} `;
const cacheName = prefix + build.id;

worker.addEventListener('install', (event) => {
  // Not every name has a hash, so the browser's own cache may hold another build's file.
  const requests = build.files.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

worker.addEventListener('activate', (event) => {
  const dropOldBuilds = async () => {
    for (const name of await caches.keys())
      if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  };
  event.waitUntil(dropOldBuilds().then(() => worker.clients.claim()));
});

// A page sends this once it has all of its own build in memory. Another page might still be loading.
worker.addEventListener('message', (event) => {
  const takeOverIfAlone = async () => {
    const pages = await worker.clients.matchAll({ includeUncontrolled: true });
    if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
  };
  event.waitUntil(takeOverIfAlone());
});

worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/s, '');
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(new Response(build.page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }));
  } else if (address.startsWith(scope) && build.files.includes(address.slice(scope.length))) {
    event.respondWith(
      caches.match(address, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)),
    );
  }
});
