/** Call once the page holds every file of its build, after which a newer build may take over for the next visit. */
export async function keepForOffline() {
  const registration = await navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
  if (!registration) return;
  const offer = () => registration.waiting?.postMessage('loaded');
  const watch = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

/** Has a file kept for offline use that is not kept for everyone, as a language. @param {string} file */
export function keepFile(file) {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ keep: file }));
}
