// IndexedDB through IDBFS. A sync makes one side equal to the other, whoever changed what, so nothing is pushed
// except under the lock and straight after a pull. docs/storage.md has the reasoning.
import { messageOf } from './bridge.js';

// All of one owner's GitHub Pages share an origin. These names are for good.
const LIBRARY = '/uncover-library';
const LOCK = 'uncover-library';
const CHANNEL = 'uncover-library';
const ASKED = 'uncover-asked-to-persist';
/** @param {string} id */
const largeMount = (id) => `/uncover-layout-${id}`;

const PATIENCE_MS = 8000;
const LARGE_PATIENCE_MS = 60_000;

/** @param {unknown} error @returns {string} */
function explain(error) {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError')
    return "This browser's storage is full. Delete some boards, or save a backup in Settings.";
  if (name === 'SecurityError') return 'This browser blocks storage for this site.';
  if (name === 'TimeoutError') return "This browser's storage does not answer.";
  return `This browser's storage cannot be used (${messageOf(error).replace(/\.$/, '')}).`;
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
  } catch {
    // Storage works without it.
  }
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
  const channel = new BroadcastChannel(CHANNEL);
  /** The files written in this transaction, and their versions. @type {Map<string, number>} */
  const written = new Map();

  /** @param {() => void} change */
  async function pullChangePush(change) {
    try {
      await sync(library, 'pull');
      change();
      if (written.size === 0) return;
      await sync(library, 'push');
      // A pull that the watchdog gave up on could still have come, and undone the change before the push.
      if ([...written].some(([path, version]) => versionOf(path) !== version)) throw new Error('a write was overtaken');
      channel.postMessage('changed');
      askToPersist();
    } catch (error) {
      disconnect(library);
      // Left here, these could look current to the next pull, and the retry would erase another tab's records.
      for (const path of written.keys()) if (versionOf(path) !== 0) FS.unlink(path);
      throw error;
    } finally {
      written.clear();
    }
  }

  /** @param {() => void} change */
  async function transact(change) {
    if (!navigator.locks) throw new Error('it needs an https address');
    await navigator.locks.request(LOCK, { signal: AbortSignal.timeout(3 * PATIENCE_MS) }, () => pullChangePush(change));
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
    transact: (_, [token]) =>
      answer(
        token,
        transact(() => bridge.step(token)),
      ),
    fileVersion: (name) => versionOf(`${LIBRARY}/${name}`),
    readFile: (name) => void bridge.give(FS.readFile(`${LIBRARY}/${name}`)),
    writeFile(name, _, bytes) {
      const path = `${LIBRARY}/${name}`;
      // Files are compared by time alone, so each write must raise it.
      const version = Math.max(Date.now(), versionOf(path) + 1);
      written.set(path, version);
      FS.writeFile(path, bytes.slice(), { canOwn: true });
      FS.utime(path, version, version);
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
  });

  channel.onmessage = () => bridge.core._storage_changed();
  addEventListener('beforeunload', (event) => bridge.core._closing_would_lose() && event.preventDefault());
  // A frozen tab hears no messages.
  document.addEventListener('visibilitychange', () => document.hidden || bridge.core._storage_changed());
}
