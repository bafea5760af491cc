import { readFile } from 'node:fs/promises';
import { expect, test } from './player.js';

test('takes a grid, follows edits in the address, and exports a picture', async ({ player, page }) => {
  await player.open('#/analyze');
  await player.drop('Corner.txt', 'Mines: 3\n1 1 ? ? ?\n? ? ? ? ?\n');
  await expect(player.title).toHaveText('Corner');
  await expect(player.cell(1, 3)).toHaveAccessibleName('Row 1, column 3: covered, 0% mine');
  await page.keyboard.press('1');
  await expect(page).toHaveURL(/#\/analyze\/5x2x3-111g$/);
  await page.keyboard.press('Control+z');
  await expect(page).toHaveURL(/#\/analyze\/5x2x3-11h$/);
  await page.keyboard.press('2');

  await player.reload();
  await expect(player.cell(1, 3)).toHaveAccessibleName('Row 1, column 3: 2');
  await player.link('Expert').click();
  await expect(player.text(/^Best guess/)).toBeVisible();
  await page.goBack();
  await expect(player.cell(1, 3)).toHaveAccessibleName('Row 1, column 3: 2');

  const download = page.waitForEvent('download');
  await player.button('Export picture').click();
  const png = await readFile(await (await download).path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 192, 96]);
});

test('reads a screenshot of its own game, and says so when a picture has no board', async ({ player, page }) => {
  await player.open();
  await player.chooseNoGuessing(true);
  await player.open('#/new/intermediate');
  await player.click(8, 8);
  await expect(player.cell(8, 8)).toHaveAccessibleName(/empty/);
  const played = await player.picture();
  await page.mouse.move(0, 0);
  await player.drop('Screenshot.jpg', await page.screenshot({ type: 'jpeg', quality: 80 }));
  await expect(page).toHaveURL(/#\/analyze\/16x16x40-/);
  expect(await player.picture()).toEqual(played);

  await player.open('#/nowhere');
  await player.drop('Nothing.png', await page.screenshot());
  await expect(player.alert(/no .*board/i)).toBeVisible();
});
