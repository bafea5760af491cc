// The screen tells the truth.
import { expect, smallBoard, test } from './player.js';

/** Clears a board that needs no guess, by its hints. */
async function followHints(player) {
  const { keyboard } = player.page;
  while (!(await player.heading('You won').isVisible())) {
    await keyboard.press('h');
    await expect(player.announcement).toHaveText(/there is a safe cell/);
    while (await player.button('Next step').isVisible()) {
      await keyboard.press('h');
      await player.frame();
    }
    await keyboard.press('Enter');
    await expect(player.announcement).toHaveText(/Opened|You won/);
  }
}

test('Generate and Play heeds No guessing', async ({ player }) => {
  await player.open();
  await player.chooseNoGuessing(true);
  await player.fillBoardForm({ name: 'Fair', width: 16, height: 16, mines: 70 });
  await player.button('Generate and Play').click();
  await expect(player.grid).toBeVisible();
  await player.open('#/boards');
  await player.link(/^Fair/).click();
  await expect(player.text(/^No guess$/)).toBeVisible();
});

test('a first win is no new best time, and a win by trying again was not paused', async ({ player, page }) => {
  await player.beginSmallGame();
  await player.click(1, 4);
  await player.click(3, 4);
  await expect(player.heading('You won')).toBeVisible();
  await expect(page.getByText(/new best/i)).toHaveCount(0);

  await player.playLayout();
  await player.click(1, 1);
  await player.click(2, 4);
  await player.link('Review').click();
  await player.button('Try again from here').click();
  await player.click(1, 4);
  await player.click(3, 4);
  await expect(player.text('Assisted games set no best time')).toBeVisible();
  await player.open('#/stats');
  const games = await player.download('Export as CSV');
  expect(games.bytes.toString()).toMatch(/,won,.*,yes,no\r$/m);
});

test('a daily board won by hints says so', async ({ player }) => {
  await player.open('#/daily');
  await player.grid.press('Space');
  await expect(player.announcement).toHaveText(/Opened/);
  await followHints(player);
  await player.open();
  await expect(player.link(/Cleared with help/)).toBeVisible();
});

test('a ticket keeps the pay table that it was bought with', async ({ player }) => {
  const card = (reward) =>
    JSON.stringify({
      rows: 1,
      columns: 2,
      symbols: { E: { type: 'standard', reward_multiplier: reward } },
      probabilities: { standard_symbols: [{ row: 0, column: 0, symbols: { E: 1 } }] },
      win_combinations: { pair: { reward_multiplier: 1, when: 'same_symbols', count: 2 } },
    });
  await player.open('#/scratch');
  await player.drop('Own.json', card(2));
  await player.button('Keep this card').click();
  await player.page.getByRole('radio', { name: '100', exact: true }).click();
  await player.button('Buy a card for 100').click();
  await expect(player.button('Reveal all')).toBeVisible();
  await player.link('Edit this card').click();
  await player.button('JSON').click();
  await player.field('Config').fill(card(7));
  await player.button('Keep this card').click();
  await expect(player.text('as it was when you bought it')).toBeVisible();
  await expect(player.text('Top prize: 200')).toBeVisible();

  await player.link('Edit this card').click();
  await player.button('Delete').click();
  await expect(player.text('This ticket is from Own')).toBeVisible();
  await expect(player.text('Top prize: 200')).toBeVisible();
});

test('the review of a lost chord marks the wrong flag and the mine', async ({ player }) => {
  await player.beginSmallGame();
  await player.click(1, 4, 'right');
  await player.click(1, 3);
  await player.link('Review').click();
  await expect(player.heading('Chord on a wrong flag')).toBeVisible();
  const redOn = async (row, column) =>
    (await player.pixelsOf(player.cell(row, column))).filter(([red, green, blue]) => red > 1.6 * Math.max(green, blue))
      .length;
  expect(await redOn(1, 4)).toBeGreaterThan(200);
  expect(await redOn(2, 4)).toBeGreaterThan(200);
  expect(await redOn(3, 4)).toBe(0);
});

test('the list reads a typed date, sorts by number, and exports what it shows', async ({ player, page }) => {
  await page.addInitScript(() => (Date.now = () => Date.UTC(2026, 11, 9, 12)));
  await player.open();
  await player.importBoards('Board 10', 'Other', 'Board 2');
  await player.open('#/boards');
  await page.getByRole('radio', { name: 'Name' }).click();
  await page.getByRole('searchbox').pressSequentially('board');
  await expect(page.getByRole('listitem')).toHaveText([/^Board 2/, /^Board 10/]);
  expect((await player.download('Export as CSV')).bytes.toString().match(/^"[^"]*"/gm)).toEqual([
    '"Board 2"',
    '"Board 10"',
  ]);

  await player.field('Created from').pressSequentially('2026-12-10');
  await expect(player.field('Created from')).toHaveValue('2026-12-10');
  await expect(player.heading('No boards')).toBeVisible();
  await player.field('Created from').fill('2026-12-09');
  await expect(player.heading('2 boards')).toBeVisible();
});

test('the list keeps its search and scroll after Back and after a delete', async ({ player, page }) => {
  await page.setViewportSize({ width: 500, height: 500 });
  await player.open();
  await player.importBoards('Other', ...Array.from({ length: 9 }, (_, number) => `Even ${2 * number}`));
  await player.open('#/boards');
  await page.getByRole('searchbox').fill('even');
  await expect(player.heading('9 boards')).toBeVisible();
  const scrolled = () => page.locator('#scroller').evaluate((scroller) => scroller.scrollTop);
  await page.mouse.move(250, 250);
  await page.mouse.wheel(0, 300);
  await expect.poll(scrolled).toBe(300);
  for (const leave of [() => page.goBack(), () => player.button('Delete').click()]) {
    await player.link(/^Even 12/).click();
    await expect(player.title).toHaveText('Even 12');
    await leave();
    await expect(page.getByRole('searchbox')).toHaveValue('even');
    await expect.poll(scrolled).toBe(300);
  }
});

test('a link opened again offers its game, which keeps its name', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open();
  await player.importBoards('Gift');
  await player.button('Copy link').click();
  await expect(player.text('Link copied')).toBeVisible();
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  await player.button('Delete').click();

  await player.open(hash);
  await player.playLink.click();
  await player.click(1, 1);
  await player.saved();
  const again = await player.newTab(hash);
  await again.link('Continue').click();
  expect(await again.picture()).toEqual(['001.', '012.', '01..']);
  await expect(again.title).toHaveText('Gift');
});

test('an export says when it leaves out the start', async ({ player }) => {
  await player.open();
  await player.importBoards('Fair');
  await player.button('Export').click();
  await player.download('Text grid');
  await expect(player.text('leaves out the start cell')).toBeVisible();
  await player.download('JSON');
  await expect(player.text('leaves out the start cell')).toHaveCount(0);
});

test('a slow import shows progress, and can be cancelled', async ({ player, page }) => {
  const release = await player.withoutWorker();
  await player.open('#/boards');
  await player.drop('Huge.json', smallBoard);
  await expect(page.getByRole('progressbar', { name: 'Opening "Huge.json"' })).toBeVisible();
  await player.button('Cancel').click();
  release();
  await player.importBoards('Next');
  await player.open('#/boards');
  await expect(page.getByRole('listitem')).toHaveText([/^Next/]);
});

test('a name of no-break space and an email in brackets are refused, until mended', async ({ player, page }) => {
  await player.open();
  await player.fillBoardForm({ name: '\u00A0', email: '<a@b.com>' });
  await player.button('Generate Board').click();
  await expect(page.getByRole('alert')).toHaveText([/Give the board a name/, /is not an email/]);
  await player.fillBoardForm({ name: 'Mended', email: 'a@b.com' });
  await expect(page.getByRole('alert')).toHaveCount(0);

  await player.open('#/card');
  await player.field('Title').fill('');
  await player.button('Keep this card').click();
  await expect(player.alert('was not kept')).toBeVisible();
  await player.field('Title').fill('Mended');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
