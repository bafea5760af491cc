// Keeps one build, whole, for playing offline. A new build waits until it cannot disturb a page of the old one.

/**
 * Filled in by scripts/site.mjs. The page travels inside this file, so it always matches the files listed. The optional
 * ones are kept only for a player who has used them.
 * @type {{ id: string, page: string, files: string[], optional: string[] }}
 */
const build = /** @type {any} */ (globalThis).BUILD;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const { scope } = worker.registration;
const prefix = `uncover ${scope} `;
const cacheName = prefix + build.id;

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(cacheName);
  // Not every name has a hash, so the browser's own cache may hold another build's file.
  await cache.addAll(files.map((file) => new Request(file, { cache: 'no-cache' })));
}

/** This build's versions of the optional files that an earlier build kept. */
async function optionalFilesInUse() {
  const withoutHash = (/** @type {string} */ address) => address.replace(/-[\da-f]{12}(?=\.|$)/, '');
  const used = new Set();
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix))
      for (const { url } of await (await caches.open(name)).keys()) used.add(withoutHash(url));
  }
  return build.optional.filter((file) => used.has(withoutHash(scope + file)));
}

worker.addEventListener('install', (event) => {
  event.waitUntil(optionalFilesInUse().then((used) => keep([...build.files, ...used])));
});

worker.addEventListener('activate', (event) => {
  const dropOldBuilds = async () => {
    for (const name of await caches.keys())
      if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  };
  event.waitUntil(dropOldBuilds().then(() => worker.clients.claim()));
});

/** For when a page has all of its own build in memory. Another page might still be loading. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/** @param {string} file */
async function keepOptional(file) {
  if (build.optional.includes(file) && !(await caches.match(file, { cacheName }))) await keep([file]);
}

worker.addEventListener('message', (event) => {
  event.waitUntil(event.data === 'loaded' ? takeOverIfAlone() : keepOptional(event.data.keep));
});

worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/s, '');
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(new Response(build.page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }));
  } else if ([...build.files, ...build.optional].some((file) => address === scope + file)) {
    event.respondWith(
      caches.match(address, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)),
    );
  }
});
