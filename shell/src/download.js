/**
 * Does `work` once, unless it fails: then the next call tries anew.
 * @template T @param {() => Promise<T>} work
 */
export function keptOnSuccess(work) {
  /** @type {Promise<T> | undefined} */
  let outcome;
  return () =>
    (outcome ??= work().catch((error) => {
      outcome = undefined;
      throw error;
    }));
}

/** @param {string} file */
async function fetchWhole(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** @type {Record<string, () => Promise<ArrayBuffer>>} */
const downloads = {};

/** A file of this build. It stays in memory, so it is still there after the site has been updated. @param {string} file */
export const download = (file) => (downloads[file] ??= keptOnSuccess(() => fetchWhole(file)))();
