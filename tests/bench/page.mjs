// The page's rows, in Chromium. Times are the main thread's: WebGL is emulated here, on other threads.
import { chromium } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { builtSite, serve } from '../../scripts/serve.mjs';
import { launchOptions } from '../browser/chromium.js';
import { Player } from '../browser/player.js';
import { backupOf, boardRecord } from '../browser/version-1.js';
import { median, midmean } from './averages.mjs';
import { historyRows } from './history.mjs';

/** Runs in the page, before its own script. */
function instrument() {
  const probe = (window.probe = { frames: [], longestRun: 0 });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request(() => {
      const start = performance.now();
      draw();
      // After the mirror's own microtask.
      queueMicrotask(() => {
        probe.frames.push(performance.now() - start);
        if (document.querySelector('h1')) probe.firstScreen ??= performance.now();
        probe.onFrame?.();
      });
    });
  probe.nextFrame = () => new Promise((done) => (probe.onFrame = done));
  probe.rest = () => new Promise((done) => request(() => request(() => setTimeout(done, 30))));
  // A tab tells the others once its commit has completed.
  const tell = BroadcastChannel.prototype.postMessage;
  BroadcastChannel.prototype.postMessage = function (message) {
    probe.onSaved?.();
    tell.call(this, message);
  };
  probe.nextSave = () => new Promise((done) => (probe.onSaved = done));
  probe.key = (key) => {
    const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
    if (document.activeElement.dispatchEvent(event)) throw new Error(`The page did nothing on the key ${key}.`);
  };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries().flatMap(({ scripts }) => scripts))
      probe.longestRun = Math.max(probe.longestRun, duration);
  }).observe({ type: 'long-animation-frame' });
}

/** The median cost of the frame that follows each of a run of keys, of wheel turns, or of steps in and out. */
function frameCost(page, action) {
  return page
    .evaluate(async (action) => {
      const costs = [];
      for (let round = 0; round < 15; ++round) {
        await window.probe.rest();
        const wheel = { deltaX: round < 8 ? 24 : -24, clientX: 960, clientY: 540, bubbles: true, cancelable: true };
        if (action === 'zoom') window.probe.key(round % 2 === 0 ? '+' : '-');
        else if (action !== 'pan') window.probe.key(action);
        else if (document.activeElement.dispatchEvent(new WheelEvent('wheel', wheel))) return [0];
        await window.probe.nextFrame();
        costs.push(window.probe.frames.at(-1));
      }
      return costs;
    }, action)
    .then(median);
}

/**
 * The longest run of the page's own code, or zero if no frame took over 50 ms. Whole tasks would not tell: reading back
 * any emulated frame of this size takes longer than that.
 */
async function longestRun(page, work) {
  await page.evaluate(() => (window.probe.longestRun = 0));
  await work();
  return page.evaluate(() => window.probe.rest().then(() => window.probe.longestRun));
}

async function setNoGuess(player, on) {
  await player.open('#/');
  await player.chooseNoGuessing(on);
}

async function startGame(player, side, mines) {
  await player.open(`#/new/${side}x${side}x${mines}`);
  await player.click(side / 2 + 1, side / 2 + 1);
  await player.page.locator('[aria-label$=empty]').first().waitFor({ timeout: 120_000 });
  await player.saved();
}

/**
 * For each of 15 right clicks, the time to its finished frame, and how much of that was the page's own work. Before each
 * there is a pause, in which the mouse may keep moving.
 */
function timeClicks(page, { moving = false } = {}) {
  return page.evaluate(async (moving) => {
    const clicks = [];
    for (const cell of [...document.querySelectorAll('[aria-label$=covered]')].slice(0, 15)) {
      const { x, y } = cell.getBoundingClientRect();
      const at = { clientX: x + 9, clientY: y + 9, pointerType: 'mouse', button: 2, bubbles: true };
      for (let step = 0; step < 20; ++step) {
        const clientX = x + 4 + (step % 4) * 5;
        if (moving) cell.dispatchEvent(new PointerEvent('pointermove', { ...at, clientX, button: -1 }));
        await new Promise((done) => setTimeout(done, 10));
      }
      await window.probe.rest();
      const start = performance.now();
      cell.dispatchEvent(new PointerEvent('pointerdown', { ...at, buttons: 2 }));
      const handled = performance.now();
      await window.probe.nextFrame();
      clicks.push({ elapsed: performance.now() - start, work: handled - start + window.probe.frames.at(-1) });
      cell.dispatchEvent(new PointerEvent('pointerup', at));
    }
    return clicks;
  }, moving);
}

/** Games with the counters and a mouse that keeps moving take turns with games that have neither. */
async function recordingRows(player) {
  const clicks = { still: [], moving: [] };
  for (let round = 0; round < 16; ++round) {
    const moving = round % 2 === 1;
    await player.open('#/settings');
    if (round > 0) await player.page.getByRole('switch', { name: 'Counters' }).click();
    await player.page.getByRole('switch', { name: 'Counters', checked: moving }).waitFor();
    await player.open('#/new/expert');
    await player.click(8, 15);
    await player.page.locator('[aria-label$=empty]').first().waitFor();
    clicks[moving ? 'moving' : 'still'].push(...(await timeClicks(player.page, { moving })));
  }
  const compared = (part) => ({
    wasm: midmean(clicks.moving.map((click) => click[part])),
    against: { name: 'neither', value: midmean(clicks.still.map((click) => click[part])) },
    limit: { ratio: 1 / 1.1 },
  });
  return [
    { figure: 'Click to finished frame, with counters and a recorded path', ...compared('elapsed') },
    { figure: 'The same, without the wait for the frame', ...compared('work') },
  ];
}

async function frameRows(player) {
  const { page } = player;
  await player.open('#/new/expert');
  await player.click(8, 15);
  await player.page.locator('[aria-label$=empty]').first().waitFor();
  await page.keyboard.press('Home');
  const expert = await frameCost(page, 'f');
  const expertZoom = await frameCost(page, 'zoom');
  await page.keyboard.press('0');
  const clickToFrame = (await timeClicks(page)).map(({ elapsed }) => elapsed);

  const solverStall = await longestRun(page, async () => {
    await setNoGuess(player, true);
    await startGame(player, 250, 12_000);
    await page.keyboard.press('h');
    await player.heading('Hint').waitFor();
    await page.keyboard.press('o');
    await page.locator('[aria-label$="% mine"]').first().waitFor();
    await setNoGuess(player, false);
  });
  const millionStall = await longestRun(page, () => startGame(player, 1000, 100_000));
  const hugeStall = await longestRun(page, () => startGame(player, 10_000, 10_000_000));
  const resumeStall = await longestRun(page, async () => {
    const game = new URL(page.url()).hash;
    await player.open('#/help');
    await player.open(game);
    await page.locator('[aria-label$=empty]').first().waitFor({ timeout: 120_000 });
  });
  const costs = { f: [], pan: [], zoom: [] };
  await page.keyboard.press('Home');
  for (let zoom = 0; zoom < 7; ++zoom) {
    for (const action of Object.keys(costs)) costs[action].push(await frameCost(page, action));
    for (let step = 0; step < 4; ++step) await page.keyboard.press('-');
  }
  const beside = { against: { name: 'Expert', value: expert }, limit: { ratio: 0.5 } };
  return [
    { figure: 'Frame after a move, Expert', wasm: expert },
    { figure: 'Frame after a move, 10000×10000, worst zoom', wasm: Math.max(...costs.f), ...beside },
    { figure: 'Frame while panning, 10000×10000, worst zoom', wasm: Math.max(...costs.pan), ...beside },
    {
      figure: 'Frame while zooming, 10000×10000, worst zoom',
      wasm: Math.max(...costs.zoom),
      ...beside,
      against: { name: 'Expert', value: expertZoom },
    },
    { figure: 'Click to finished frame, Expert', wasm: median(clickToFrame) },
    { figure: 'Longest stall: no-guess 250×250, hint and odds', wasm: solverStall, limit: { most: 50 } },
    { figure: 'Longest stall: starting 1000×1000', wasm: millionStall, limit: { most: 50 } },
    { figure: 'Longest stall: starting 10000×10000', wasm: hugeStall, limit: { most: 50 } },
    { figure: 'Longest stall: resuming 10000×10000', wasm: resumeStall, limit: { most: 50 } },
  ];
}

async function libraryFigures(player, boards) {
  const { page } = player;
  await player.open('#/settings');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), player.button('Restore a backup').click()]);
  const records = Array.from({ length: boards }, (_, index) => boardRecord(index + 1));
  await picker.setFiles({ name: 'backup', mimeType: 'text/plain', buffer: backupOf(records) });
  await player.button('Dismiss').click();
  await player.open('#/');
  const starts = [];
  for (let round = 0; round < 5; ++round) {
    await player.reload();
    starts.push(await page.evaluate(() => window.probe.firstScreen));
  }

  await player.fillBoardForm({ name: 'Large', width: 1000, height: 1000, mines: 200_000 });
  const millionCells = await player.button('Generate Board').evaluate(async (button) => {
    const start = performance.now();
    button.click();
    while (
      !document.querySelector('footer')?.textContent.includes('saved') ||
      document.querySelector('h1').textContent !== 'Large'
    )
      await window.probe.nextFrame();
    return performance.now() - start;
  });

  await player.open('#/boards');
  const searches = await page.getByRole('searchbox').evaluate(async (field) => {
    const times = [];
    for (const typed of ['b', 'bo', 'board', 'board 1', 'board 12', 'p', 'player', 'player4', 'example']) {
      await window.probe.rest();
      const start = performance.now();
      field.value = typed;
      field.dispatchEvent(new Event('input', { bubbles: true }));
      const handled = performance.now() - start;
      await window.probe.nextFrame();
      times.push(handled + window.probe.frames.at(-1));
    }
    return times;
  });

  await player.open('#/new/expert');
  await player.click(8, 15);
  await player.page.locator('[aria-label$=empty]').first().waitFor();
  await player.saved();
  const saves = await page.evaluate(async () => {
    const times = [];
    for (let round = 0; round < 15; ++round) {
      await window.probe.rest();
      const start = performance.now();
      window.probe.key('f');
      await window.probe.nextSave();
      times.push(performance.now() - start);
    }
    return times;
  });
  return { start: median(starts), save: median(saves), search: median(searches), millionCells };
}

/** A stranger on a slow connection presses Play and clicks a cell, each as soon as it shows. */
async function slowFirstCell({ page, site }) {
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 50,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  const player = new Player(page, site);
  await page.goto(site, { waitUntil: 'commit' });
  const shown = (selector) =>
    page.waitForFunction((selector) => document.querySelector(selector) && performance.now(), selector);
  await shown('h1');
  await player.link('Play now').press('Enter');
  await shown('[role=gridcell]');
  await page.keyboard.press('Space');
  return (await shown('[aria-label$=": empty"]')).jsonValue();
}

function weightRows() {
  const weight = (wanted) =>
    readdirSync(builtSite)
      .filter((name) => wanted.test(name))
      .reduce((sum, name) => sum + gzipSync(readFileSync(`${builtSite}/${name}`)).length, 0) / 1000;
  return [
    {
      figure: 'Weight of the first screen, gzipped',
      unit: 'KB',
      wasm: weight(/^(index|main-|uncover-|icon-\w+\.svg|manifest)/),
      limit: { most: 540 },
    },
    {
      figure: 'Weight loaded later, gzipped',
      unit: 'KB',
      wasm: weight(/^(later-|lessons-|worker-|service-worker|notices|icon-\d+-)/),
    },
  ];
}

export async function pageRows() {
  let server = await serve(builtSite);
  const visit = async (options, viewport, measure) => {
    const browser = await chromium.launch(launchOptions(options));
    const context = await browser.newContext({ viewport, serviceWorkers: 'block', reducedMotion: 'reduce' });
    await context.addInitScript(instrument);
    return measure(new Player(await context.newPage(), server.url)).finally(() => browser.close());
  };

  const rows = await visit({ webgl: true }, { width: 1920, height: 1080 }, frameRows);
  rows.push(...(await visit({ webgl: true }, { width: 1280, height: 800 }, recordingRows)));
  let empty;
  for (const boards of [0, 1000, 10_000]) {
    // A small window, because emulated drawing would otherwise take the cores that storage needs.
    const found = await visit({ webgl: true }, { width: 480, height: 480 }, (player) => libraryFigures(player, boards));
    empty ??= found;
    const row = (figure, key, most) => ({
      figure: `${figure}, ${boards} boards`,
      wasm: found[key],
      against: boards > 0 && { name: 'empty', value: empty[key] },
      limit: most && { most },
    });
    rows.push(row('Start-up', 'start', boards > 0 && empty.start + 300), row('A move until durable', 'save', 50));
    if (boards > 0) rows.push(row('Search keystroke', 'search', 16));
    if (boards === 10_000) rows.push(row('A million-cell board until durable', 'millionCells', 250));
  }
  rows.push(...(await historyRows((measure) => visit({ webgl: true }, { width: 480, height: 480 }, measure))));
  server.close();
  server = await serve(builtSite, 0, 'no-cache', true);
  const firstCell = await visit({}, { width: 390, height: 844 }, slowFirstCell);
  rows.push({ figure: 'First no-guess cell at 1.6 Mbit/s', wasm: firstCell, limit: { most: 5000 } });
  server.close();
  return [...rows, ...weightRows()];
}
