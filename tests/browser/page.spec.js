// The page as a program: starting, drawing, weight, and life offline.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { builtSite, serve } from '../../scripts/serve.mjs';
import { launchOptions } from './chromium.js';
import { expect, Player, test } from './player.js';

async function colourAt(player, x, y) {
  const shot = await player.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return player.page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    },
    [...shot],
  );
}

/** The colour on the screen at a cell's left edge, clear of its digit. */
async function colourOf(player, row, column) {
  await player.frame();
  const { x, y } = await player.centre(row, column);
  return colourAt(player, x - 20, y);
}

async function expectGameDrawn(player) {
  await expect.poll(() => colourOf(player, 1, 4)).toEqual([0x66, 0x71, 0xe8]);
  await expect.poll(() => colourOf(player, 2, 2)).toEqual([0xfa, 0xfb, 0xfe]);
}

const hasWebGL = (page) => page.evaluate(() => document.querySelector('canvas').getContext('webgl') !== null);

test('draws without WebGL', async ({ player, page }) => {
  await player.open();
  await player.playLayout();
  await player.click(1, 1);
  expect(await hasWebGL(page)).toBe(false);
  await expectGameDrawn(player);
});

test('draws with WebGL, and recovers from losing it into the same game', async ({ playwright, site }) => {
  const browser = await playwright.chromium.launch(launchOptions({ webgl: true }));
  const player = await new Player(await browser.newPage(), site).open();
  await player.playLayout();
  await player.click(1, 1);
  for (let losses = 0; losses < 2; ++losses) {
    expect(await hasWebGL(player.page)).toBe(true);
    await expectGameDrawn(player);
    await player.page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext();
      await new Promise((lost) => canvas.addEventListener('webglcontextlost', lost));
    });
    await player.frame();
  }
  await expectGameDrawn(player);
  await browser.close();
});

test('draws a name in another script without reading a canvas back, which some browsers falsify', async ({
  playwright,
  site,
}) => {
  const browser = await playwright.chromium.launch(launchOptions({ webgl: true }));
  const player = await new Player(await browser.newPage(), site).open();
  await player.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => new ImageData(width, height);
  });
  await player.generate({ name: '████ Поле' });
  const { x, y, height } = await player.title.boundingBox();
  await expect.poll(() => colourAt(player, x + 8, y + height / 2)).toEqual([0x18, 0x1b, 0x2c]);
  await browser.close();
});

test.describe('at a fractional pixel ratio', () => {
  test.use({ deviceScaleFactor: 1.25 });
  test('has one canvas pixel to a device pixel, also after a resize', async ({ player, page }) => {
    await player.open();
    await page.setViewportSize({ width: 804, height: 600 });
    await expect(page.locator('canvas')).toHaveAttribute('width', '1005');
  });
});

test('draws nothing while idle', async ({ player, page }) => {
  await player.open('#/new/expert');
  await player.saved();
  const frames = await page.evaluate(async () => {
    let asked = 0;
    const ask = window.requestAnimationFrame;
    window.requestAnimationFrame = (call) => (++asked, ask(call));
    await new Promise((done) => setTimeout(done, 1500));
    return asked;
  });
  expect(frames).toBe(0);
});

test('plays a first classic game on under 600 KB gzipped, all from its own host', async ({ player, page, site }) => {
  await page.route('**/worker-*', (route) => route.abort());
  const asked = new Set();
  page.on('request', (request) => asked.add(request.url().replace(/#.*/, '')));
  // A board that needs no guess comes from the worker, which the first screen does not wait for.
  await player.open();
  await player.chooseNoGuessing(false);
  await player.open('#/new/9x9x0');
  await player.click(5, 5);
  await expect(player.heading('You won!')).toBeVisible();
  let weight = 0;
  for (const url of asked) {
    expect(url.startsWith(site), url).toBe(true);
    if (!url.includes('/worker-'))
      weight += gzipSync(readFileSync(`${builtSite}/${url.slice(site.length) || 'index.html'}`)).length;
  }
  expect(weight).toBeLessThan(600_000);
});

for (const [file, reason] of [
  ['uncover-*.wasm', 'its program did not load'],
  ['main-*.js', 'its script did not load'],
]) {
  test(`says why it cannot start when ${reason}`, async ({ page, site }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(site);
    await expect(page.getByRole('alert')).toHaveText(new RegExp(`could not start: ${reason}`));
  });
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

  test('is installable, and plays offline after one visit', async ({ page, context }) => {
    const server = await serve(builtSite);
    const player = await new Player(page, server.url).open();
    await controlled(page);
    const { errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    server.close();
    await page.close();

    const offline = await player.newTab('#/daily');
    await offline.click(9, 9);
    await expect(offline.cell(9, 9)).toHaveAccessibleName(/empty/);
  });

  test('an update leaves the running game alone, and arrives whole on the next visit', async ({ page }, {
    outputDir,
  }) => {
    cpSync(builtSite, outputDir, { recursive: true });
    // As GitHub Pages does, this host lets the browser keep every file for a while.
    const server = await serve(outputDir, 0, 'max-age=600');
    const player = await new Player(page, server.url).open();
    await controlled(page);
    await player.playLayout();
    await player.click(1, 1);

    writeFileSync(`${outputDir}/notices.txt`, 'next');
    const worker = readFileSync(`${outputDir}/service-worker.js`, 'utf8');
    writeFileSync(
      `${outputDir}/service-worker.js`,
      worker.replace(/id:"\w+"/, 'id:"next"').replace('<body>', '<body class=next>'),
    );
    await page.evaluate(async () => {
      const replaced = new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done));
      await (await navigator.serviceWorker.ready).update();
      await replaced;
    });
    await player.button('Odds').click();
    await expect(player.cell(3, 3)).toHaveAccessibleName(/100% mine/);
    await expect(page.locator('body')).not.toHaveClass('next');

    server.close();
    await player.reload();
    await expect(page.locator('body')).toHaveClass('next');
    expect(await player.picture()).toEqual(['001.', '012.', '01..']);
    expect(await page.evaluate(async () => (await fetch('notices.txt')).text())).toBe('next');
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/next$/)]);
  });
});
