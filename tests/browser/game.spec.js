import { expect, Player, test } from './player.js';

test('wins a game with a flag and a chord, and counts it', async ({ player }) => {
  await player.open();
  await player.playLayout();
  await expect(player.cell(1, 1)).toHaveAccessibleName(/start here/);
  await player.click(2, 4);
  expect(await player.picture()).toEqual(['001.', '012.', '01..']);
  await player.click(2, 4, 'right');
  await expect(player.text('Mines left: 1')).toBeVisible();
  await player.click(1, 3, 'middle');
  await player.click(3, 4);
  await expect(player.heading('You won!')).toBeVisible();
  for (const figure of [/^\d+\.\d{3}\ss$/, /^3BV: 3$/, /^3BV\/s: \d/, /^Clicks: 4$/, /^Efficiency: 75%$/])
    await expect(player.text(figure)).toBeVisible();

  await player.button('New game').click();
  await player.open('#/stats');
  await expect(player.text('Won: 1 of 1')).toBeVisible();
  await player.link(/^Won in/).click();
  await expect(player.title).toHaveText('Review · Won');
});

test('loses a game, sees why, and tries again from there', async ({ player }) => {
  await player.open();
  await player.playLayout();
  await player.click(1, 1);
  await player.click(1, 4, 'right');
  await player.click(1, 3);
  expect(await player.picture()).toEqual(['001!', '012X', '01*.']);
  await expect(player.heading('You hit a mine · A mistake')).toBeVisible();

  await player.link('Review').click();
  await expect(player.heading('Move 2 of 2 · Chord on a wrong flag')).toBeVisible();
  await player.page.getByRole('slider', { name: 'Move' }).press('Home');
  await expect(player.heading('First click')).toBeVisible();
  await player.button('Next move').click();
  await player.button('Try again from here').click();
  await player.click(3, 4);
  await player.button('Hint').click();
  await expect(player.heading('A flag is wrong')).toBeVisible();
  expect(await player.picture()).toEqual(['001F', '012.', '01.2']);
});

test('a left click with Ctrl flags, as on a Mac', async ({ player, page }) => {
  await player.open();
  await player.playLayout();
  await player.click(1, 1);
  await page.keyboard.down('Control');
  await player.click(2, 4);
  await page.keyboard.up('Control');
  await player.click(1, 4);
  expect(await player.picture()).toEqual(['0011', '012F', '01..']);
});

test('follows the competitive mouse rules', async ({ player, page }) => {
  await player.open();
  await player.playLayout();
  await player.click(1, 1);
  const moveTo = async (row, column) => page.mouse.move(...Object.values(await player.centre(row, column)));

  await moveTo(2, 4);
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  await page.mouse.down();
  await moveTo(2, 4);
  await page.mouse.up();
  expect(await player.picture()).toEqual(['001.', '012.', '01..']);

  await page.mouse.down({ button: 'right' });
  await moveTo(1, 3);
  await page.mouse.down();
  await page.mouse.up({ button: 'right' });
  await moveTo(3, 3);
  await page.mouse.up();
  expect(await player.picture()).toEqual(['0011', '012F', '01..']);
});

test('plays fifty clicks made within one frame, and shows them in the next', async ({ player, page }) => {
  await player.open('#/new/expert');
  const flagged = await page.evaluate(async () => {
    for (const cell of [...document.querySelectorAll('[role=gridcell]')].slice(0, 50)) {
      const { x, y } = cell.getBoundingClientRect();
      const at = { clientX: x + 5, clientY: y + 5, pointerType: 'mouse', button: 2, bubbles: true };
      cell.dispatchEvent(new PointerEvent('pointerdown', { ...at, buttons: 2 }));
      cell.dispatchEvent(new PointerEvent('pointerup', { ...at, buttons: 0 }));
    }
    await new Promise(requestAnimationFrame);
    return document.querySelectorAll('[aria-label$=flagged]').length;
  });
  expect(flagged).toBe(50);
});

test('times a move by when it happened, not by when it was heard', async ({ player, page, context }) => {
  await player.open();
  await player.playLayout();
  const input = await context.newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [row, column, seconds] of [
    [1, 1, 0],
    [1, 4, 1],
    [3, 4, 2.5],
  ]) {
    const event = { ...(await player.centre(row, column)), button: 'left', clickCount: 1, timestamp: start + seconds };
    await input.send('Input.dispatchMouseEvent', { ...event, type: 'mousePressed' });
    await input.send('Input.dispatchMouseEvent', { ...event, type: 'mouseReleased' });
  }
  await expect(page.getByRole('timer')).toHaveText(/Time: 2\.(499|500|501) s/);
});

test('clears a no-guess board by keyboard, following only its hints', async ({ player, page }) => {
  await player.open();
  for (const checked of [false, true]) {
    await page.getByRole('switch', { name: 'No guessing' }).press('Space');
    await expect(page.getByRole('switch', { name: 'No guessing' })).toBeChecked({ checked });
  }
  await player.link('Beginner').press('Enter');
  await expect(player.grid).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  // Only the cursor's cell has an id, from the next frame on.
  await expect(player.cell(5, 4)).toHaveAttribute('id');
  await expect(player.grid).toHaveAttribute('aria-activedescendant', await player.cell(5, 4).getAttribute('id'));
  await page.keyboard.press('Space');
  await expect(player.announcement).toHaveText(/row 5, column 4: empty\. Opened \d+ cells|You won/);
  await expect(player.text(/mines · No guess$/)).toBeVisible();

  while (!(await player.heading('You won').isVisible())) {
    await page.keyboard.press('h');
    await expect(player.announcement).toHaveText(/there is a safe cell/);
    while (await player.button('Next step').isVisible()) {
      await page.keyboard.press('h');
      await player.frame();
    }
    await expect(player.announcement).toHaveText(/Safe: row/);
    await page.keyboard.press('Enter');
    await expect(player.announcement).toHaveText(/Opened|You won/);
  }
  await expect(player.text('Assisted games set no best time')).toBeVisible();
  await expect(player.text(/^Logic: (Easy|Medium|Hard|Very hard)$/)).toBeVisible();
});

test('shows odds, with certainty only where it is certain', async ({ player }) => {
  await player.open();
  await player.drop('coin.mine', '3x2x1\n01H\n01H\n');
  await expect(player.cell(1, 3)).toHaveAccessibleName(/50% mine/);
  await expect(player.heading('Nothing is certain')).toBeVisible();

  await player.playLayout();
  await player.click(1, 1);
  await player.button('Odds').click();
  await expect(player.cell(3, 3)).toHaveAccessibleName(/ 100% mine/);
  await expect(player.cell(3, 4)).toHaveAccessibleName(/ 0% mine/);
});

test('offers a choice when no fair board is found', async ({ player }) => {
  await player.open();
  await player.chooseNoGuessing(true);
  await player.button('Custom game').click();
  for (const [label, value] of [
    ['Custom width', '300'],
    ['Custom height', '300'],
    ['Custom mines', '20000'],
  ])
    await player.field(label).fill(value);
  await player.button('Start custom game').click();
  await player.click(151, 151);
  await expect(player.heading('No board was found')).toBeVisible();
  await player.button('Allow guessing').click();
  await expect(player.cell(151, 151)).toHaveAccessibleName(/empty/);
});

test('covers the board and stops the clock while the tab is hidden', async ({ player, page }) => {
  await player.open();
  await player.playLayout();
  await player.click(1, 1);
  await player.setHidden(true);
  await expect(player.text('Paused')).toBeVisible();
  await expect(player.grid).toHaveCount(0);
  const time = await page.getByRole('timer').textContent();
  await page.waitForTimeout(1200);
  await player.setHidden(false);
  await expect(page.getByRole('timer')).toHaveText(time);
  await player.button('Resume').click();
  expect(await player.picture()).toEqual(['001.', '012.', '01..']);
});

test('deals the same daily board in every time zone', async ({ browser, site }) => {
  const pictures = [];
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const context = await browser.newContext({ timezoneId });
    await context.addInitScript(() => (Date.now = () => Date.UTC(2027, 0, 1, 10, 30)));
    const visitor = await new Player(await context.newPage(), site).open('#/daily');
    await visitor.click(9, 9);
    pictures.push(await visitor.picture());
    await context.close();
  }
  expect(pictures[0][8][8]).toBe('0');
  expect(pictures[1]).toEqual(pictures[0]);
});

test('plays, saves and resumes 10,000×10,000 without rewriting its mines', async ({ player, page }) => {
  await player.open('#/new/10000x10000x20000000');
  await player.click(5001, 5001);
  await expect(player.cell(5001, 5001)).toHaveAccessibleName(/empty/);
  await player.saved();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.bytesPut = 0;
    IDBObjectStore.prototype.put = function (value, key) {
      window.bytesPut += value.contents.length;
      return put.call(this, value, key);
    };
  });
  await page.keyboard.press('End');
  await page.keyboard.press('f');
  await expect(player.cell(5001, 10000)).toHaveAccessibleName(/flagged/);
  await player.saved();
  expect(await page.evaluate(() => window.bytesPut)).toBeLessThan(1000);

  await player.reload();
  await expect(player.cell(5001, 10000)).toHaveAccessibleName(/flagged/);
  await page.getByRole('img', { name: 'Overview map' }).click({ position: { x: 20, y: 20 } });
  await expect(player.cell(5001, 10000)).toHaveCount(0);
});

test('says so when memory runs out, and plays on', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * 65536 > 90e6) throw new RangeError('Out of memory');
      return grow.call(this, pages);
    };
  });
  await player.open('#/new/10000x10000x20000000');
  await player.click(5001, 5001);
  await expect(player.alert('not have enough memory')).toBeVisible();
  await player.link('Beginner').click();
  await player.click(5, 5);
  await expect(player.cell(5, 5)).toHaveAccessibleName(/empty/);
});
