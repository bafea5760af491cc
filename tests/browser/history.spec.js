// A long history, the bin, and a page that ends before its save does.
import { expect, smallBoard, test } from './player.js';
import { migrated, storeGames } from './version-1.js';

const figure = (player, text) => player.page.getByText(text).or(player.page.getByLabel(text)).first();

test("version 1's games are counted, opened on demand, and outlast their moves", async ({ player, page }) => {
  await storeGames(player, 1500);
  await player.open('#/stats');
  await migrated(page);
  await player.reload();
  await expect(figure(player, '750 of 1,500')).toBeVisible();
  await player.open('#/game/64');
  await expect(player.cell(16, 30)).toHaveAccessibleName(/exploded mine/);

  await player.open('#/storage');
  await player.button('Drop moves').click();
  await player.button('Drop them for good').click();
  await player.open('#/stats');
  await player.reload();
  await expect(figure(player, '750 of 1,500')).toBeVisible();
  await player.open('#/game/64');
  await expect(player.alert('moves were dropped')).toBeVisible();
});

test('a deleted board is found and brought back after a reload', async ({ player }) => {
  await player.open();
  await player.drop('Missed.json', smallBoard);
  await player.button('Delete').click();
  await player.link('Recently deleted').click();
  await player.reload();
  await player.button('Bring back').click();
  await player.open('#/boards');
  await expect(player.link('Missed')).toBeVisible();
});

test('a win that is not stored yet outlasts a reload and a closed tab', async ({ player }) => {
  for (const end of ['reload', 'close']) {
    const tab = await player.newTab();
    await tab.playLayout();
    await tab.click(1, 1);
    await tab.saved();
    // Holding the lock keeps every later save waiting.
    await tab.page.evaluate(() =>
      new Promise((held) => navigator.locks.request('uncover-library', () => new Promise(held))).then(() => {}),
    );
    await tab.click(1, 4);
    await tab.click(3, 4);
    await expect(tab.heading('You won!')).toBeVisible();
    const { hash } = new URL(tab.page.url());
    if (end === 'reload') await tab.page.reload();
    else await Promise.all([tab.page.waitForEvent('close'), tab.page.close({ runBeforeUnload: true })]);
    const after = end === 'reload' ? tab : await player.newTab(hash);
    await expect(after.heading('You won!')).toBeVisible();
    await after.saved();
    expect(await after.page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  }
});

test('a reload straight after Generate keeps the board, or asks first', async ({ player, page }) => {
  await player.open();
  await player.fillBoardForm({ name: 'Hasty' });
  page.on('dialog', (question) => question.dismiss());
  await player.button('Generate Board').evaluate((button) => {
    button.click();
    location.reload();
  });
  await expect(player.title.or(player.link('Hasty')).filter({ hasText: 'Hasty' })).toBeVisible();
});

test("Safari's erasing is told once there is something to lose", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persisted = async () => false;
  });
  await player.open();
  await expect(player.alert('erases')).toHaveCount(0);
  await player.drop('Precious.json', smallBoard);
  await expect(player.title).toHaveText('Precious');
  await player.open('#/');
  await expect(player.alert('erases')).toBeVisible();
  expect((await player.download('Save a backup')).bytes.includes('Precious')).toBe(true);
  await player.button('Hide this warning').click();
  await player.reload();
  await expect(player.alert('erases')).toHaveCount(0);
});

test("iOS's lost connection is not answered with its advice to refresh", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException(
        'Connection to Indexed Database server lost. Refresh the page to try again',
        'UnknownError',
      );
    };
  });
  await player.drop('Unsaved.json', smallBoard);
  await expect(player.alert(/Save a backup in Settings, then reload/)).toBeVisible();
});
