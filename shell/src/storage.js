// IndexedDB through IDBFS. A sync makes one side equal to the other, whoever changed what, so nothing is pushed
// except under the lock and straight after a pull. docs/storage.md has the reasoning.
import { messageOf } from './bridge.js';
import { connectJournal } from './journal.js';

// All of one owner's GitHub Pages share an origin. These names are for good.
const LIBRARY = '/uncover-library';
const HISTORY = '/uncover-history';
const LOCK = 'uncover-library';
const CHANNEL = 'uncover-library';
const ASKED = 'uncover-asked-to-persist';
/** @param {string} id */
const largeMount = (id) => `/uncover-layout-${id}`;

/** @param {string} name */
const pathOf = (name) => `${name.startsWith('history') ? HISTORY : LIBRARY}/${name}`;

const PATIENCE_MS = 8000;
const LARGE_PATIENCE_MS = 60_000;

/** A word that web_host.cpp knows, or else the browser's own message. @param {unknown} error @returns {string} */
function explain(error) {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  if (name === 'SecurityError') return 'blocked';
  if (name === 'TimeoutError') return 'silent';
  return /Indexed Database server/.test(messageOf(error)) ? 'lost' : messageOf(error).replace(/\.$/, '');
}

/** Safari, and every browser on iOS, erases a site that is not visited for some days. A Home Screen copy is exempt. */
let erasesWhenUnused = false;

async function checkErasure() {
  const applies = navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
  erasesWhenUnused = applies && !(await navigator.storage?.persisted());
}

let askedToPersist = false;

/** Asks the browser not to clear this site's storage by itself. */
async function askToPersist() {
  if (askedToPersist) return;
  // Firefox puts the question to the player, so there it is asked once, over a saved board and never over a game.
  const prompts = navigator.userAgent.includes('Firefox');
  if (prompts && !location.hash.startsWith('#/board/')) return;
  askedToPersist = true;
  try {
    if (prompts && localStorage.getItem(ASKED)) return;
    if (prompts) localStorage.setItem(ASKED, 'yes');
    await navigator.storage.persist();
    await checkErasure();
  } catch {
    // Storage works without it.
  }
}

/** The ids of the large files, one after another. */
async function listLarge() {
  const prefix = largeMount('');
  const names = (await indexedDB.databases()).map(({ name }) => name ?? '');
  const ids = names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  return new TextEncoder().encode(ids.filter((id) => id.length === 16).join(''));
}

/** @param {import('./bridge.js').Bridge} bridge */
export function connectStorage(bridge) {
  const { FS, IDBFS } = bridge.core;

  /** @param {string} path */
  function mount(path) {
    FS.mkdir(path);
    return FS.mount(IDBFS, {}, path).mount;
  }

  /** IDBFS would go on using a dead connection, and an open one keeps its database from being deleted. @param {Mount} at */
  function disconnect({ mountpoint }) {
    IDBFS.dbs[mountpoint]?.close();
    delete IDBFS.dbs[mountpoint];
  }

  /** IDBFS's callback can fail to come. @param {Mount} at @param {'pull' | 'push'} direction @returns {Promise<void>} */
  function sync(at, direction, patience = PATIENCE_MS) {
    return new Promise((resolve, reject) => {
      const watchdog = setTimeout(() => reject(new DOMException('no answer', 'TimeoutError')), patience);
      IDBFS.syncfs(at, direction === 'pull', (error) => {
        clearTimeout(watchdog);
        if (error) reject(error);
        else resolve();
      });
    });
  }

  /** @param {string} path */
  const versionOf = (path) => (FS.analyzePath(path).exists ? FS.stat(path).mtime.getTime() : 0);

  const library = mount(LIBRARY);
  const history = mount(HISTORY);
  const channel = new BroadcastChannel(CHANNEL);
  /** The files written in this transaction, and their versions: 0 if removed. @type {Map<string, number>} */
  const written = new Map();

  /** @param {Mount[]} mounts @param {() => void} change */
  async function pullChangePush(mounts, change) {
    try {
      for (const at of mounts) await sync(at, 'pull');
      change();
      if (written.size === 0) return;
      for (const at of mounts)
        if ([...written.keys()].some((path) => path.startsWith(at.mountpoint))) await sync(at, 'push');
      // A pull that the watchdog gave up on could still have come, and undone the change before the push.
      if ([...written].some(([path, version]) => versionOf(path) !== version)) throw new Error('a write was overtaken');
      channel.postMessage('changed');
      askToPersist();
    } catch (error) {
      mounts.forEach(disconnect);
      // Left here, these could look current to the next pull, and the retry would erase another tab's records.
      for (const path of written.keys()) if (versionOf(path) !== 0) FS.unlink(path);
      throw error;
    } finally {
      written.clear();
    }
  }

  /** @param {Mount[]} mounts @param {() => void} change */
  async function transact(mounts, change) {
    if (!navigator.locks) throw new Error('it needs an https address');
    await navigator.locks.request(LOCK, { signal: AbortSignal.timeout(3 * PATIENCE_MS) }, () =>
      pullChangePush(mounts, change),
    );
  }

  /** Work on large layouts takes turns, as one path cannot be mounted twice. @type {Promise<unknown>} */
  let largeQueue = Promise.resolve();

  /** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
  function inTurn(work) {
    const result = largeQueue.then(work);
    largeQueue = result.catch(() => {});
    return result;
  }

  /** @template T @param {string} id @param {(at: Mount, file: string) => Promise<T>} work */
  function withLarge(id, work) {
    return inTurn(async () => {
      const at = mount(largeMount(id));
      try {
        return await work(at, `${at.mountpoint}/mines`);
      } finally {
        disconnect(at);
        FS.unmount(at.mountpoint);
        FS.rmdir(at.mountpoint);
      }
    });
  }

  /** @param {number} token @param {Promise<Uint8Array | void>} work */
  function answer(token, work) {
    work.then(
      (bytes) => bridge.done(token, bytes),
      (error) => bridge.fail(token, explain(error)),
    );
  }

  bridge.handle({
    transact: (_, [token, withHistory]) =>
      answer(
        token,
        transact(withHistory ? [library, history] : [library], () => bridge.step(token)),
      ),
    fileVersion: (name) => versionOf(pathOf(name)),
    readFile: (name) => void bridge.give(FS.readFile(pathOf(name))),
    writeFile(name, _, bytes) {
      const path = pathOf(name);
      // Files are compared by time alone, so each write must raise it.
      const version = Math.max(Date.now(), versionOf(path) + 1);
      written.set(path, version);
      FS.writeFile(path, bytes.slice(), { canOwn: true });
      FS.utime(path, version, version);
    },
    removeFile(name) {
      written.set(pathOf(name), 0);
      FS.unlink(pathOf(name));
    },
    writeLarge(id, [token], bytes) {
      const copy = bytes.slice();
      answer(
        token,
        withLarge(id, (at, file) => {
          FS.writeFile(file, copy, { canOwn: true });
          return sync(at, 'push', LARGE_PATIENCE_MS);
        }),
      );
    },
    readLarge(id, [token]) {
      answer(
        token,
        withLarge(id, async (at, file) => {
          await sync(at, 'pull', LARGE_PATIENCE_MS);
          return versionOf(file) === 0 ? undefined : FS.readFile(file);
        }),
      );
    },
    removeLarge: (id) => void inTurn(async () => indexedDB.deleteDatabase(largeMount(id))),
    listLarge: (_, [token]) => answer(token, inTurn(listLarge)),
    erasesWhenUnused: () => Number(erasesWhenUnused),
  });
  connectJournal(bridge);
  checkErasure().catch(() => {});

  channel.onmessage = () => bridge.core._storage_changed();
  // A frozen tab hears no messages.
  document.addEventListener('visibilitychange', () => document.hidden || bridge.core._storage_changed());
}
