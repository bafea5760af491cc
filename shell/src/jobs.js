// Runs jobs one after another in a worker with its own copy of the engine. GitHub Pages allows no shared memory, so a
// running job can only be stopped by ending its worker.
import { download } from './download.js';

/** A job that was cancelled may finish within this time, which is cheaper than a new worker. */
const GRACE_MS = 60;

/**
 * @param {import('./bridge.js').Bridge} bridge
 * @returns {() => Promise<unknown>} Starts the worker before it is needed.
 */
export function connectJobs(bridge) {
  /** @type {{ token: number, request: Uint8Array<ArrayBuffer> }[]} */
  let waiting = [];
  /** @type {number | undefined} */
  let running;
  /** @type {Promise<Worker> | undefined} */
  let worker;
  /** Kept in memory, so that a new worker still starts after the site has been updated. @type {[string, WebAssembly.Module] | undefined} */
  let program;

  async function startWorker() {
    program ??= await Promise.all([
      download(WORKER_FILE).then((bytes) => URL.createObjectURL(new Blob([bytes], { type: 'text/javascript' }))),
      download(WORKER_WASM_FILE).then((bytes) => WebAssembly.compile(bytes)),
    ]);
    const [script, module] = program;
    const started = new Worker(script);
    started.onmessage = ({ data }) => {
      const token = running;
      if (token === undefined) return;
      if (typeof data === 'number') return bridge.step(token, data);
      // A module's memory never shrinks, so a worker that made a huge board is let go.
      if (data.length > 1e6) endWorker();
      running = undefined;
      bridge.done(token, data);
      runNext();
    };
    started.onerror = (event) => {
      event.preventDefault();
      giveUp('The work was cut short, perhaps for lack of memory.');
    };
    started.postMessage(module);
    return started;
  }

  function endWorker() {
    worker?.then(
      (ended) => {
        ended.onmessage = ended.onerror = null;
        ended.terminate();
      },
      () => {},
    );
    worker = undefined;
  }

  /** @param {string} why */
  function giveUp(why) {
    const token = running;
    running = undefined;
    endWorker();
    if (token !== undefined) bridge.fail(token, why);
    runNext();
  }

  const warmUp = () =>
    (worker ??= startWorker()).catch(() =>
      giveUp('A part of Uncover did not load. Check your connection, and try again.'),
    );

  async function runNext() {
    const job = running === undefined ? waiting.shift() : undefined;
    if (!job) return;
    running = job.token;
    const ready = await warmUp();
    if (ready && running === job.token) ready.postMessage(job.request, [job.request.buffer]);
  }

  bridge.handle({
    startJob(_, [token], bytes) {
      waiting.push({ token, request: bytes.slice() });
      runNext();
    },
    cancelJob(_, [token]) {
      waiting = waiting.filter((job) => job.token !== token);
      if (running === token) setTimeout(() => running === token && giveUp('Cancelled.'), GRACE_MS);
    },
  });
  return warmUp;
}
