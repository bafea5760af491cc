import { Hand, shifted } from './hand.js';
import { expect, phone, test } from './player.js';

test.use(phone);

test('digs by tap, flags by long press or the switch, and a flag protects', async ({ player, page }) => {
  await player.open();
  await player.playLayout();
  const hand = await Hand.on(page);
  const tap = async (row, column) => page.touchscreen.tap(...Object.values(await player.centre(row, column)));
  await tap(1, 1);
  await hand.touch('Start', await player.centre(2, 4));
  await expect(player.cell(2, 4)).toHaveAccessibleName(/flagged/);
  await hand.touch('End');
  await tap(2, 4);
  await page.getByRole('radio', { name: 'Flag' }).tap();
  await tap(3, 3);
  expect(await player.picture()).toEqual(['001.', '012F', '01F.']);
  await tap(2, 3);
  await expect(player.heading('You won!')).toBeVisible();
});

test('turns Expert to fit, and a drag, a pinch or a cancelled touch plays nothing', async ({ player, page }) => {
  await player.open();
  await player.link('Settings').tap();
  await page.getByRole('slider', { name: 'Long press time' }).fill('800');
  await player.open('#/new/expert');
  const [first, last] = [await player.cell(1, 1).boundingBox(), await player.cell(16, 30).boundingBox()];
  expect(last.y - first.y).toBeGreaterThan(last.x - first.x);
  expect(last.y + last.height).toBeLessThan(640);

  const hand = await Hand.on(page);
  const middle = await player.centre(8, 15);
  await hand.touch('Start', middle);
  await hand.touch('Cancel');
  await hand.touch('Start', shifted(middle, -30), shifted(middle, 30));
  await hand.touch('Move', shifted(middle, -60), shifted(middle, 60));
  await hand.touch('End');
  await expect.poll(async () => (await player.cell(8, 15).boundingBox()).width).toBeGreaterThan(1.8 * first.width);

  const before = await player.centre(8, 15);
  await hand.touch('Start', before);
  await hand.touch('Move', shifted(before, 0, 80));
  await hand.touch('End');
  await expect.poll(async () => Math.round((await player.centre(8, 15)).y - before.y)).toBe(80);
  expect((await player.picture()).join('')).toMatch(/^\.+$/);
});

test('scrolls a page by dragging', async ({ player, page }) => {
  await player.open('#/help');
  const before = (await player.heading('Fair play').boundingBox()).y;
  const hand = await Hand.on(page);
  await hand.touch('Start', { x: 180, y: 500 });
  for (const y of [450, 380, 300]) await hand.touch('Move', { x: 180, y });
  await hand.touch('End');
  await expect.poll(async () => (await player.heading('Fair play').boundingBox()).y).toBeLessThan(before - 100);
});

test('rubs a scratch card clear with a finger', async ({ player, page }) => {
  await player.open('#/scratch');
  await player.button('Buy a card for 5').tap();
  await player.title.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await player.grid.boundingBox();
  const hand = await Hand.on(page);
  await hand.touch('Start', { x: x + 1, y: y + 1 });
  for (let stroke = 1; stroke <= 16; ++stroke)
    await hand.touch('Move', { x: x + (stroke % 2) * width, y: y + (stroke * height) / 16 });
  await hand.touch('End');
  await expect(player.heading(/You win|No win/)).toBeVisible();
});
