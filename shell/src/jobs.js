// Runs jobs one after another in a worker with its own copy of the engine. GitHub Pages allows no shared memory, so a
// running job can only be stopped by ending its worker. Jobs in the background have a worker of their own.
import { download, keptOnSuccess } from './download.js';

/** A job that was cancelled may finish within this time, which is cheaper than a new worker. */
const GRACE_MS = 60;

/** @param {WorkerFiles} files */
const programOf = ({ script, wasm }) =>
  keptOnSuccess(() =>
    Promise.all([
      download(script).then((bytes) => URL.createObjectURL(new Blob([bytes], { type: 'text/javascript' }))),
      download(wasm).then((bytes) => WebAssembly.compile(bytes)),
    ]),
  );

/** The dealer only makes boards, so a first game need not wait for the engine, which does every job. */
const dealer = programOf(WORKER_FILES.dealer);
const engine = programOf(WORKER_FILES.engine);

/** @typedef {{ token: number, deals: boolean, request: Uint8Array<ArrayBuffer> }} Job */

/** A line of jobs, and the worker that does them. @param {import('./bridge.js').Bridge} bridge */
function lane(bridge) {
  /** @type {Job[]} */
  let waiting = [];
  /** @type {number | undefined} */
  let running;
  /** @type {Promise<Worker> | undefined} */
  let worker;
  let program = dealer;

  async function startWorker() {
    const [script, module] = await program();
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
      giveUp('failed');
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

  /** @param {'failed' | 'unloaded' | 'cancelled'} why */
  function giveUp(why) {
    const token = running;
    running = undefined;
    endWorker();
    if (token !== undefined) bridge.fail(token, why);
    runNext();
  }

  /** A worker that can do the job, or nothing if it did not load. @param {boolean} deals */
  function workerFor(deals) {
    if (!deals && program === dealer) endWorker();
    if (!worker) program = deals ? dealer : engine;
    const starting = (worker ??= startWorker());
    return starting.catch(() => {
      if (worker === starting) giveUp('unloaded');
    });
  }

  async function runNext() {
    const job = running === undefined ? waiting.shift() : undefined;
    if (!job) return;
    running = job.token;
    const ready = await workerFor(job.deals);
    if (ready && running === job.token) ready.postMessage(job.request, [job.request.buffer]);
  }

  return {
    workerFor,
    /** @param {Job} job */
    start(job) {
      waiting.push(job);
      runNext();
    },
    /** @param {number} token */
    cancel(token) {
      waiting = waiting.filter((job) => job.token !== token);
      if (running === token) setTimeout(() => running === token && giveUp('cancelled'), GRACE_MS);
    },
  };
}

/** @param {import('./bridge.js').Bridge} bridge */
export function connectJobs(bridge) {
  const awaited = lane(bridge);
  const background = lane(bridge);
  bridge.handle({
    startJob(_, [token, deals, inBackground], bytes) {
      (inBackground ? background : awaited).start({ token, deals: Boolean(deals), request: bytes.slice() });
    },
    cancelJob(_, [token]) {
      for (const each of [awaited, background]) each.cancel(token);
    },
  });
  return { startDealer: () => awaited.workerFor(true), fetchEngine: engine };
}
