import { expect, test } from './player.js';

test('a lesson answers a wrong move, survives a reload, and is remembered', async ({ player, page }) => {
  await player.open('#/learn');
  await player.link('Patterns in disguise').click();
  await expect(player.heading('Your move')).toBeVisible();
  await page.goBack();
  await player.link(/^1-1, /).click();
  await player.click(3, 2);
  await expect(player.heading('That was not certain')).toBeVisible();
  await expect(player.cell(3, 2)).toHaveAccessibleName(/covered/);
  await player.click(3, 3);
  await player.button('Next').click();
  await expect(page).toHaveURL(/step=2/);
  await page.reload();
  await expect(player.text('2 of 2')).toBeVisible();
  await player.button('Show me').click();
  await expect(player.announcement).toHaveText(/Safe: row/);
  const [, row, column] = (await player.announcement.textContent()).match(/Safe: row (\d+), column (\d+)/);
  await player.click(Number(row), Number(column));
  await expect(player.link('Next lesson')).toBeVisible();
  await player.link('All lessons').click();
  await expect(player.link(/^1-1, .*Done/)).toBeVisible();
});

test('puzzles are played by keyboard, and their progress is kept', async ({ player, page }) => {
  await player.open('#/puzzles/1-2-1');
  await expect(player.grid).toBeFocused();
  for (const said of [/ringed numbers/, /The answer/]) {
    await page.keyboard.press('h');
    await expect(player.announcement).toHaveText(said);
  }
  await expect(player.button('Next puzzle')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(player.heading('Your move')).toBeVisible();
  await expect(player.grid).toBeFocused();
  await player.link('Your progress').click();
  await player.reload();
  await expect(player.link('1-2-1, 0% right')).toBeVisible();
});
