// What the first screen does without, fetched when the program asks for it: the rest of its code, lessons and languages.
import { messageOf } from './bridge.js';
import { download, keptOnSuccess } from './download.js';
import { keepFile } from './offline.js';

/** @param {string} name */
async function readAsset(name) {
  if (!Object.hasOwn(ASSET_FILES, name)) throw new Error(`${name} is no file of this site.`);
  const bytes = await download(ASSET_FILES[name]);
  keepFile(ASSET_FILES[name]);
  return new Uint8Array(bytes);
}

/**
 * @param {import('./bridge.js').Bridge} bridge
 * @returns {() => Promise<unknown>} Fetches all but the languages before it is needed.
 */
export function connectLater(bridge) {
  let hasAllCode = false;

  const loadAllCode = keptOnSuccess(async () => {
    // The later part fills the gaps in the first part's table and memory.
    await WebAssembly.instantiate(await download(LATER_WASM_FILE), { primary: bridge.exports });
    hasAllCode = true;
  });

  /** @param {number} token @param {Promise<Uint8Array | void>} work */
  const answer = (token, work) =>
    void work.then(
      (bytes) => bridge.done(token, bytes),
      (error) => bridge.fail(token, messageOf(error)),
    );

  bridge.handle({
    readAsset: (name, [token]) => answer(token, readAsset(name)),
    hasAllCode: () => Number(hasAllCode),
    loadAllCode: (_, [token]) => answer(token, loadAllCode()),
  });
  const lessons = Object.keys(ASSET_FILES).filter((name) => name.startsWith('lessons/'));
  return () => Promise.all([loadAllCode(), ...lessons.map((name) => download(ASSET_FILES[name]))]);
}
