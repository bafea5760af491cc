// The first message is the compiled module. Each later one is a job, answered by its progress and then its bytes.
import { Bridge } from '../src/bridge.js';

const PROGRESS_EVERY_MS = 100;

/** @type {Promise<Bridge> | undefined} */
let loading;
let lastReport = 0;

/** @param {WebAssembly.Module} module */
async function load(module) {
  const bridge = await Bridge.load(module);
  bridge.handle({
    jobProgress(_, [share]) {
      if (performance.now() - lastReport < PROGRESS_EVERY_MS) return;
      lastReport = performance.now();
      postMessage(share);
    },
    jobDone(_text, _numbers, bytes) {
      const answer = bytes.slice();
      postMessage(answer, { transfer: [answer.buffer] });
    },
  });
  return bridge;
}

onmessage = async ({ data }) => {
  try {
    if (!loading) return void (await (loading = load(data)));
    const bridge = await loading;
    lastReport = performance.now();
    bridge.give(data)._run_job();
  } catch (error) {
    reportError(error);
  }
};
