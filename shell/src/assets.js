// The files of assets/ that the program reads when it needs them: lessons and languages.
import { messageOf } from './bridge.js';
import { download } from './download.js';
import { keepFile } from './offline.js';

/** @param {string} name */
async function read(name) {
  if (!Object.hasOwn(ASSET_FILES, name)) throw new Error(`${name} is no file of this site.`);
  const bytes = await download(ASSET_FILES[name]);
  keepFile(ASSET_FILES[name]);
  return new Uint8Array(bytes);
}

/** @param {import('./bridge.js').Bridge} bridge */
export function connectAssets(bridge) {
  bridge.handle({
    readAsset(name, [token]) {
      read(name).then(
        (bytes) => bridge.done(token, bytes),
        (error) => bridge.fail(token, messageOf(error)),
      );
    },
  });
}
