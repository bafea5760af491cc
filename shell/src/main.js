import { Bridge, messageOf } from './bridge.js';
import { connectBrowser } from './browser.js';
import { connectFiles } from './files.js';
import { connectFrames } from './frames.js';
import { connectInput } from './input.js';
import { connectJobs } from './jobs.js';
import { connectLanguage } from './language.js';
import { connectLater } from './later.js';
import { connectLines } from './lines.js';
import { byId, connectMirror } from './mirror.js';
import { keepForOffline } from './offline.js';
import { connectSound } from './sound.js';
import { connectStorage } from './storage.js';

/** Storage that takes longer than this to open does not hold up the first screen. */
const STORAGE_WAIT_MS = 1500;

let stopped = false;

/** @param {string} message */
function stop(message) {
  stopped = true;
  byId('mirror').hidden = true;
  byId('splash').hidden = false;
  byId('splash').classList.add('failed');
  byId('splash-text').setAttribute('role', 'alert');
  byId('splash-text').textContent = message;
}

/** @param {string} why */
const cannotStart = (why) => stop(`Uncover could not start: ${why}`);

async function compile() {
  if (typeof WebAssembly !== 'object') throw new Error('this browser has no WebAssembly, or has it turned off.');
  const response = await fetch(WASM_FILE).catch(() => undefined);
  if (!response?.ok) throw new Error('its program did not load. Check your connection, then reload the page.');
  try {
    // Not every static host sends the type that compiling during the download needs.
    if (response.headers.get('Content-Type') === 'application/wasm')
      return await WebAssembly.compileStreaming(response);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    throw new Error(`this browser is too old for it, or the download was damaged (${messageOf(error)}).`, {
      cause: error,
    });
  }
}

async function start() {
  const module = await compile();
  const bridge = await Bridge.load(module, /** @type {HTMLCanvasElement} */ (byId('canvas')));
  connectBrowser(bridge);
  connectLanguage(bridge);
  connectStorage(bridge);
  connectLines(bridge);
  connectMirror(bridge);
  connectFiles(bridge);
  connectSound(bridge);
  const fetchLaterParts = connectLater(bridge);
  const jobs = connectJobs(bridge);
  // The first screen does not wait for the dealer, but the first board does, and the network is free from here on.
  const dealerStarted = jobs.startDealer();

  /** Whatever fails here is fetched again when it is needed, and the player is told then. */
  async function fetchTheRest() {
    if (!(await dealerStarted)) return;
    await Promise.all([jobs.fetchEngine(), fetchLaterParts()]).then(keepForOffline, () => {});
  }

  let waited = false;
  const redraw = connectFrames(bridge, {
    ready: () => !stopped && (waited || Boolean(bridge.core._opened())),
    failed: cannotStart,
    drawn() {
      if (byId('splash').hidden) return;
      byId('splash').hidden = true;
      setTimeout(fetchTheRest);
    },
  });
  bridge.give(location.hash)._start();
  connectInput(bridge);
  setTimeout(() => {
    waited = true;
    if (!byId('splash').hidden) redraw();
  }, STORAGE_WAIT_MS);
}

addEventListener('error', ({ error }) => {
  if (typeof WebAssembly !== 'object' || !(error instanceof WebAssembly.RuntimeError)) return;
  stop(`Uncover stopped (${error.message}). What was saved is safe: reload the page to carry on.`);
});
start().catch((error) => cannotStart(messageOf(error)));
