// What the first screen does without: it arrives when it is needed, or when the network is free.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { builtSite, serve } from '../../scripts/serve.mjs';
import { expect, Player, test } from './player.js';

const laterFiles = /\/(later|worker-engine|lessons|languages)-/;

test('a first no-guess cell and the daily board need none of the later files', async ({ player, page }) => {
  const release = await player.withoutWorker();
  const asked = [];
  await page.route(laterFiles, (route) => (asked.push(route.request().url()), route.abort()));
  await player.open();
  await player.link('Play now').click();
  await player.click(5, 5);
  expect(asked, 'nothing competes with the dealer').toEqual([]);
  release();
  await expect(player.cell(5, 5)).toHaveAccessibleName(/empty/);

  await player.open('#/daily');
  await player.click(9, 9);
  await expect(player.cell(9, 9)).toHaveAccessibleName(/empty/);
});

test('a game is played, won and kept without the later code', async ({ player, page }) => {
  await page.route('**/later-*', (route) => route.abort());
  await player.open();
  await player.chooseNoGuessing(false);
  await player.open('#/new/9x9x0');
  await player.click(5, 5);
  await expect(player.heading('You won!')).toBeVisible();
  await player.saved();
  await player.reload();
  await expect(player.heading('You won!')).toBeVisible();
});

test('a later screen waits for its code, and the player may leave meanwhile', async ({ player, page }) => {
  const { promise, resolve } = Promise.withResolvers();
  await page.route('**/later-*', (route) => promise.then(() => route.continue()));
  await player.open();
  await player.link('Settings').click();
  await expect(player.text('Loading…')).toBeVisible();
  await page.goBack();
  await expect(player.link('Play now')).toBeVisible();
  await page.goForward();
  resolve();
  await expect(player.title).toHaveText('Settings');
});

test('a later screen that did not load says so, and can be tried again', async ({ player, page }) => {
  await page.route('**/later-*', (route) => route.abort());
  await player.open('#/settings');
  await expect(player.title).toHaveText('This page did not load');
  await expect(player.alert('Check your connection')).toBeVisible();
  await page.unroute('**/later-*');
  await player.button('Try again').click();
  await expect(player.title).toHaveText('Settings');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a screen and a job that were never used work offline', async ({ page }) => {
    const server = await serve(builtSite);
    const player = await new Player(page, server.url).open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    server.close();
    await page.close();

    const offline = await player.newTab('#/scratch');
    await offline.button('Buy a card for 5').click();
    await expect(offline.text('Not scratched')).toBeVisible();
  });

  test('keeps only a language that was used, and its next version with an update', async ({ page }, { outputDir }) => {
    cpSync(builtSite, outputDir, { recursive: true });
    const worker = readFileSync(`${outputDir}/service-worker.js`, 'utf8');
    const deploy = (hash) => {
      const languages = ['xx', 'yy'].map((name) => `languages-${name}-${hash}.po`);
      for (const file of languages) writeFileSync(`${outputDir}/${file}`, file);
      writeFileSync(
        `${outputDir}/service-worker.js`,
        worker.replace(/id:"\w+"/, `id:"${hash}"`).replace(/optional:\[.*?\]/, `optional:${JSON.stringify(languages)}`),
      );
      return languages[0];
    };
    const kept = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.flatMap(({ url }) => url.match(/languages-.*/) ?? []);
      });

    const used = deploy('0123456789ab');
    const server = await serve(outputDir);
    await new Player(page, server.url).open();
    await page.evaluate(async (keep) => (await navigator.serviceWorker.ready).active.postMessage({ keep }), used);
    await expect.poll(kept).toEqual([used]);

    const next = deploy('ba9876543210');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(kept).toEqual([next]);
    server.close();
  });
});
