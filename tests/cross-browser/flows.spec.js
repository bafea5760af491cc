// The main flows, as a player meets them in Firefox and WebKit.
import { smallBoard } from '../browser/player.js';
import { Button, expect, test, xdotool } from './tab.js';

/** Starts the small board, and opens its corner. That leaves the mines (2, 4) and (3, 3), and (1, 4) and (3, 4). */
async function startSmallGame(site) {
  const tab = await site.open();
  await tab.run((layout) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([layout], 'Fixed.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, smallBoard);
  await tab.click('link in main', 'Play');
  await tab.clickCell(1, 1);
  await tab.expectFace(2, 3, '2');
  return tab;
}

test('wins by chords of both buttons and of the middle one, across a reload', async ({ newSite }) => {
  const tab = await startSmallGame(await newSite());
  await tab.clickCell(2, 4, Button.right);
  await tab.expectFace(2, 4, 'flagged');
  await tab.pointAtCell(1, 3);
  tab.press(Button.right);
  tab.press(Button.left);
  await tab.release(Button.left);
  await tab.release(Button.right);
  await tab.expectFace(1, 4, '1');

  await tab.reload();
  await tab.expectFace(1, 4, '1');
  await tab.expectFace(2, 4, 'flagged');
  await tab.clickCell(3, 3, Button.right);
  await tab.clickCell(2, 3, Button.middle);
  await tab.find('heading', 'You won!');
});

test('the button that is still held after a chord opens nothing', async ({ newSite }) => {
  const tab = await startSmallGame(await newSite());
  await tab.pointAtCell(2, 3);
  tab.press(Button.right);
  tab.press(Button.left);
  await tab.release(Button.right);
  await tab.pointAtCell(2, 4);
  await tab.release(Button.left);
  expect(await tab.face(2, 4)).toBe('covered');
  await tab.clickCell(1, 4);
  await tab.expectFace(1, 4, '1');
});

test('two tabs keep what each of them stores', async ({ newSite }) => {
  const site = await newSite();
  const tabs = { First: await site.open(), Second: await site.open() };
  for (const [name, tab] of Object.entries(tabs)) await tab.generate(name);
  for (const tab of Object.values(tabs)) await tab.click('link', /^(Your )?[Bb]oards$/);
  await tabs.Second.reload();
  for (const tab of Object.values(tabs)) {
    for (const name of Object.keys(tabs)) await tab.find('link', new RegExp(name));
  }
});

test('plays offline after one visit', async ({ newSite }) => {
  const site = await newSite();
  const first = await site.open();
  await expect.poll(() => first.run(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  site.close();
  // The daily board comes from the worker, so both modules must have been kept.
  const tab = await site.open('#/daily');
  await tab.clickCell(9, 9);
  await tab.expectFace(9, 9, 'empty');
});

test('a scratch card is rubbed open, and keeps its outcome', async ({ newSite }) => {
  const tab = await (await newSite()).open('#/scratch');
  await tab.click('button', 'Buy a card for 5');
  await tab.find('paragraph', /Balance: 995/);
  await tab.pointAtCell(2, 2);
  tab.press();
  xdotool('mousemove_relative', '--', -55, -50);
  for (let stroke = 0; stroke < 6; ++stroke) {
    xdotool('mousemove_relative', '--', stroke % 2 ? -110 : 110, 20);
    await tab.frame();
  }
  await tab.release();
  await expect.poll(() => tab.face(2, 2)).not.toBe('covered');
  const symbol = await tab.face(2, 2);

  await tab.reload();
  await tab.click('button', 'Reveal all');
  await tab.find('heading', /You win|No win/);
  expect(await tab.face(2, 2)).toBe(symbol);
});
