/** @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();

/** @param {string} file */
async function fetchWhole(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/**
 * A file of this build. It is kept in memory, so it is still there after the site has been updated. A download that
 * failed is tried anew by the next call.
 * @param {string} file
 */
export function download(file) {
  let bytes = downloads.get(file);
  if (!bytes) {
    downloads.set(file, (bytes = fetchWhole(file)));
    bytes.catch(() => downloads.delete(file));
  }
  return bytes;
}
