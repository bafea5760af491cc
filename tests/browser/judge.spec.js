// Games are judged in the background, and a speed player's game.
import { expect, test } from './player.js';
import { migrated, storeGames } from './version-1.js';

test('a loss with counters on is judged once, and its mines are played again', async ({ player, page }) => {
  await player.open('#/settings');
  await page.getByRole('switch', { name: 'Counters' }).check();
  await player.playLayout();
  await player.click(1, 1);
  await player.click(1, 4, 'right');
  await expect(player.text('Right clicks: 1')).toBeVisible();
  await expect(player.text(/^3BV: /)).toHaveCount(0);
  await player.click(1, 3);
  await expect(player.text(/on pace for/)).toBeVisible();
  await expect(player.text(/^ZiNi: \d/)).toBeVisible();

  await page.keyboard.press('r');
  await expect(player.cell(1, 1)).toHaveAccessibleName(/start here/);
  await player.reload();
  await expect(player.text(/^Assisted/)).toBeVisible();
  await player.open('#/stats');
  await expect(player.text('Mistakes: 1 · 100%')).toBeVisible();
  await page.goBack();
  await expect(player.cell(1, 1)).toHaveAccessibleName(/start here/);
});

test('a deal does not wait for the judge, which goes on to the old games afterwards', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    // Only the judge's requests are this large. The first is held back, as if it took long.
    Worker.prototype.postMessage = function (...message) {
      if (window.letJudge || !(message[0].length > 5000)) return postMessage.apply(this, message);
      window.letJudge = () => postMessage.apply(this, message);
    };
  });
  await storeGames(player, 600);
  await player.open('#/stats');
  await migrated(page);
  await page.waitForFunction(() => window.letJudge);
  await player.open('#/new/expert?no-guess=1');
  await player.click(8, 15);
  await expect(page.locator('[aria-label$=empty]').first()).toBeVisible();

  await page.evaluate(() => window.letJudge());
  await player.open('#/stats');
  await expect(player.text('Mistakes: 300 · 100%')).toBeVisible({ timeout: 30_000 });
  await player.saved();
  await player.reload();
  await expect(player.text('Of every level and mode.')).toBeVisible();
});
