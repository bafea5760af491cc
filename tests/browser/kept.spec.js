// What the player did is kept. These reload as a person does, without waiting to be told that all is saved.
import { middleOf } from './hand.js';
import { expect, test } from './player.js';

/** Moves the page's clock on, in place of half a minute's thought. */
function think(page) {
  return page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 30_000;
  });
}

test('the clock keeps the time since the last move, over a reload, a pause and a close', async ({ player, page }) => {
  await player.beginSmallGame();
  await think(page);
  await page.reload();
  expect(await player.seconds()).toBeGreaterThanOrEqual(30);

  await player.open();
  await player.link(/^Continue/).click();
  await expect(player.grid).toBeVisible();
  await think(page);
  await player.button('Pause').click();
  await page.reload();
  expect(await player.seconds()).toBeGreaterThanOrEqual(60);

  await expect(player.grid).toBeVisible();
  await think(page);
  const { hash } = new URL(page.url());
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  expect(await (await player.newTab(hash)).seconds()).toBeGreaterThanOrEqual(90);
});

test('a board survives a reload right after Generate', async ({ player, page }) => {
  await player.open();
  await player.fillBoardForm({ name: 'Hasty' });
  await page.evaluate(() => {
    const { pushState } = history;
    history.pushState = (...route) => {
      pushState.apply(history, route);
      location.reload();
    };
  });
  await Promise.all([page.waitForEvent('load'), player.button('Generate Board').click()]);
  await expect(player.title).toHaveText('Hasty');
});

test("a reload keeps the card editor's draft", async ({ player, page }) => {
  await player.open('#/card');
  await player.button('JSON').click();
  await player.field('Config').fill('{ "rows": ');
  await player.button('Card').click();
  await player.field('Title').fill('Half');
  await page.keyboard.type(' done');
  await page.reload();
  await expect(player.field('Config')).toHaveValue('{ "rows": ');
  await player.button('Card').click();
  await expect(player.field('Title')).toHaveValue('Half done');
});

test("a reload keeps a ticket's bet and its rubbed foil", async ({ player, page }) => {
  await player.open('#/scratch');
  const bet = page.getByRole('radiogroup', { name: 'Bet' }).getByRole('radio').nth(1);
  await bet.click();
  await page.getByRole('button', { name: /^Buy a card/ }).click();
  const { x, y } = await middleOf(player.cell(2, 2));
  await page.mouse.move(x - 50, y - 50);
  await page.mouse.down();
  for (let stroke = 0; stroke < 6; ++stroke) await page.mouse.move(x + (stroke % 2 ? -55 : 55), y - 50 + stroke * 20);
  await page.mouse.up();
  const rubbed = await player.picture();
  expect(rubbed[1]).toMatch(/^\.[^.]+\.$/);
  await page.reload();
  expect(await player.picture()).toEqual(rubbed);
  await expect(bet).toBeChecked();
});

test('Reset balance and N each leave a way back', async ({ player, page }) => {
  await player.open('#/scratch');
  await player.button('Buy a card for 5').click();
  // A prize can equal the bet, which leaves nothing to reset.
  for (;;) {
    await player.button('Reveal all').click();
    await expect(player.heading(/You win|No win/)).toBeVisible();
    if (!(await player.text('Balance: 1,000').isVisible())) break;
    await player.button('Buy a card for 5').click();
  }
  const balance = await player.text('Balance:').textContent();
  await player.button('Reset balance').click();
  await expect(player.text('Balance: 1,000')).toBeVisible();
  await player.button('Undo').click();
  await expect(player.text('Balance:')).toHaveText(balance);

  await player.open('#/new/expert');
  await player.click(8, 15);
  await expect(player.announcement).toHaveText(/Opened/);
  const dropped = await player.picture();
  for (const key of 'nn') await page.keyboard.press(key);
  await player.link('Last game').click();
  expect(await player.picture()).toEqual(dropped);
});

test('leaving during a generation says so, and keeps what was typed', async ({ player, page }) => {
  await player.withoutWorker();
  await player.open();
  await player.chooseNoGuessing(true);
  await player.fillBoardForm({ name: 'Slow', width: 30, height: 16, mines: 99 });
  await player.button('Generate Board').click();
  await player.link('Settings').click();
  await expect(player.alert('"Slow" was not made')).toBeVisible();
  await page.goBack();
  await expect(player.field('Board name')).toHaveValue('Slow');
});

test('the input that restores a backup is in the document, where iOS needs it', async ({ player, page }) => {
  await player.open('#/settings');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), player.button('Restore a backup').click()]);
  expect(await picker.element().evaluate((input) => input.isConnected)).toBe(true);
});
