// What a long history costs the page. The two browsers take turns, so that a busy moment slows both.
import { backupOf, fixed, gameRecord, migrated, numbers, record, storeGames } from '../browser/version-1.js';
import { median } from './averages.mjs';

const games = 100_000;

/** The judgements of a thousand games, each with two mistakes. */
function bundleRecord(number) {
  const entries = Array.from({ length: 1000 }, (_, index) => {
    const id = number * 1000 + index + 1;
    const verdict = id % 2 === 1 ? 1 : 2 + (id % 3);
    const measures = [150, 60, 40, 230, 14, 20, 120, 130, 9000];
    const judgement = numbers(verdict, index % 3 === 0 ? 0 : 1, ...measures, 2, 249, 1, 90, 3);
    return Buffer.from([...fixed(id, 8), judgement.length, ...judgement]);
  });
  return record(17, number + 1, 1.7e12, entries);
}

/** Runs in the page, before its own script. */
function instrument() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[role=gridcell]')) return;
    window.playable = performance.now();
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (file, path) {
    window.bytesWritten += file.contents.length;
    return put.call(this, file, path);
  };
}

async function startUp(player) {
  await player.open('#/new/expert');
  await player.reload();
  await player.saved();
  return player.page.evaluate(() => window.playable);
}

const move = ({ page }) =>
  page.evaluate(async () => {
    await window.probe.rest();
    window.bytesWritten = 0;
    const start = performance.now();
    window.probe.key('f');
    await window.probe.nextSave();
    return { time: performance.now() - start, bytes: window.bytesWritten };
  });

/** From following a link to the end of the first frame that has this text. */
const timeToShow = ({ page }, fragment, text) =>
  page.evaluate(
    async ([fragment, text]) => {
      await window.probe.rest();
      const start = performance.now();
      location.hash = fragment;
      do await window.probe.nextFrame();
      while (!document.getElementById('mirror').innerHTML.includes(text));
      return performance.now() - start;
    },
    [fragment, text],
  );

async function compare(empty, full) {
  for (const { page } of [empty, full]) await page.addInitScript(instrument);
  await storeGames(full, games);
  const before = performance.now();
  await full.open('#/help');
  await migrated(full.page);
  const migration = performance.now() - before;
  await full.drop('backup', backupOf(Array.from({ length: games / 1000 }, (_, number) => bundleRecord(number))));
  await full.button('Dismiss').click();
  await full.saved();

  const starts = [[], []];
  const statistics = [];
  const oldGames = [];
  for (let round = 1; round <= 9; ++round) {
    starts[0].push(await startUp(empty));
    starts[1].push(await startUp(full));
    statistics.push(await timeToShow(full, '#/stats', `of ${games.toLocaleString('en')}`));
    oldGames.push(await timeToShow(full, `#/game/${(round * 10_000).toString(16)}`, 'exploded mine'));
  }

  // As many games as can wait in the file that a move rewrites.
  await full.drop('backup', backupOf(Array.from({ length: 7 }, (_, index) => gameRecord(games + 1 + index))));
  for (const player of [empty, full]) {
    await player.open('#/new/expert');
    await player.click(8, 15);
    await player.page.locator('[aria-label$=empty]').first().waitFor();
    await player.saved();
    await player.page.keyboard.press('Home');
  }
  const moves = [[], []];
  for (let round = 0; round < 250; ++round) {
    if (round % 5 === 0) moves[0].push(await move(empty));
    moves[1].push(await move(full));
  }

  const [none, many] = moves.map((all) => median(all.map(({ time }) => time)));
  const [emptyStart, start] = starts.map(median);
  const beside = (value, times) => ({ against: { name: 'none', value }, limit: { ratio: 1 / times } });
  return [
    {
      figure: 'Most written for a move',
      unit: 'KB',
      wasm: Math.max(...moves[1].map(({ bytes }) => bytes)) / 1000,
      limit: { most: 16 },
    },
    { figure: 'A move until durable', wasm: many, ...beside(none, 1.15) },
    { figure: 'Start-up to a playable game', wasm: start, ...beside(emptyStart, 1.5) },
    { figure: 'Opening Statistics', wasm: median(statistics), limit: { most: 100 } },
    { figure: 'Opening an old game', wasm: median(oldGames) },
    { figure: "Taking over version 1's store, once", unit: 's', wasm: migration / 1000 },
  ].map((row) => ({ ...row, figure: `${row.figure}, ${games.toLocaleString('en')} games` }));
}

/** `visit` calls its argument with a player in a new browser. */
export const historyRows = (visit) => visit((empty) => visit((full) => compare(empty, full)));
