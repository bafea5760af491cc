// One gesture does one thing.
import { Hand, middleOf, shifted } from './hand.js';
import { expect, phone, test } from './player.js';

const untouched = /^\.+$/;
const begun = ['001.', '012.', '01..'];

/** Two presses 140 ms apart. However slow the machine, the second finds `outcome`, which the first has brought up. */
async function doubleClick(player, control, outcome) {
  const hand = await Hand.on(player.page);
  const at = await middleOf(control);
  await player.page.waitForTimeout(500);
  const time = Date.now();
  await hand.press(at, time);
  await expect(outcome).toBeVisible();
  await hand.press(shifted(at, 2, 1), time + 140);
  await player.frame();
  return { hand, time: time + 200 };
}

async function showLastStepOfHint(player) {
  await player.page.keyboard.press('h');
  await expect(player.button('Got it').or(player.button('Next step'))).toBeVisible();
  while (await player.button('Next step').isVisible()) {
    await player.page.keyboard.press('h');
    await player.frame();
  }
}

for (const [device, options] of Object.entries({ mouse: { viewport: { width: 1366, height: 650 } }, touch: phone })) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test('a double click on a level, Continue or Resume opens no cell', async ({ player }) => {
      await player.open();
      const { hand, time } = await doubleClick(player, player.link(/^Expert/), player.grid);
      expect((await player.picture()).join('')).toMatch(untouched);
      // A deliberate click elsewhere is not held up.
      await hand.press(await middleOf(player.cell(1, 1)), time + 20);
      await expect(player.announcement).toHaveText(/row 1, column 1: empty/);

      const picture = await player.picture();
      await player.page.goBack();
      await doubleClick(player, player.link(/^Continue/), player.grid);
      expect(await player.picture()).toEqual(picture);
      await player.page.keyboard.press('p');
      await doubleClick(player, player.button('Resume'), player.grid);
      expect(await player.picture()).toEqual(picture);
    });

    test('a double click on Got it or on Cancel does only that', async ({ player, page }) => {
      await player.beginSmallGame();
      await player.saved();
      const game = page.url();
      await showLastStepOfHint(player);
      await doubleClick(player, player.button('Got it'), player.button('Undo'));
      expect(await player.picture()).toEqual(begun);
      expect(page.url()).toBe(game);

      await page.goBack();
      await player.button('Rename').click();
      await doubleClick(player, player.button('Cancel'), player.button('Delete'));
      await expect(player.title).toHaveText('Fixed');
    });

    test('a double click on Buy or on Reveal all does only that', async ({ player, page }) => {
      const [buy, reveal] = [player.button('Buy a card for 5'), player.button('Reveal all')];
      await player.open('#/scratch');
      await expect(buy).toBeEnabled();
      await doubleClick(player, buy, reveal);
      await expect(player.text('Not scratched')).toBeVisible();
      const { hand } = await doubleClick(player, reveal, buy);
      await player.saved();
      await expect(page.getByRole('region', { name: 'History' }).getByRole('paragraph')).toHaveCount(1);

      // The card arrives while the second press is down.
      await player.page.waitForTimeout(500);
      const at = await middleOf(buy);
      const time = Date.now();
      await player.page.evaluate(() => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (...message) {
          Worker.prototype.postMessage = postMessage;
          addEventListener('pointerdown', () => postMessage.apply(this, message), { once: true });
        };
      });
      await hand.press(at, time);
      await player.frame();
      hand.time = time + 140;
      await hand.down(at);
      await expect(reveal).toBeVisible();
      hand.time += 60;
      await hand.up(at);
      await player.frame();
      await expect(player.text('Not scratched')).toBeVisible();
    });

    test('the board holds still for a hint and a loss', async ({ player }) => {
      await player.open('#/new/expert');
      const places = () => Promise.all([player.cell(1, 1).boundingBox(), player.cell(16, 30).boundingBox()]);
      await expect(player.grid).toBeVisible();
      const before = await places();
      await player.click(8, 15);
      await expect(player.announcement).toHaveText(/Opened/);
      await player.page.keyboard.press('h');
      await expect(player.heading(/Hint|Nothing is certain/)).toBeVisible();
      expect(await places()).toEqual(before);

      await player.page.keyboard.press('Escape');
      await player.grid.focus();
      for (const key of ['PageUp', 'Home']) await player.page.keyboard.press(key);
      for (let step = 0; !(await player.heading('You hit a mine').isVisible()); ++step) {
        await player.page.keyboard.press('Space');
        await player.page.keyboard.press(step % 2 ? 'ArrowRight' : 'ArrowDown');
        if (step % 30 === 29) for (const key of ['PageUp', 'PageUp']) await player.page.keyboard.press(key);
      }
      await expect(player.heading(/You hit a mine ·/)).toBeVisible();
      expect(await places()).toEqual(before);
    });
  });
}

test('Enter, held on Buy, buys one card and leaves it covered', async ({ player, page }) => {
  await player.open('#/scratch');
  await expect(player.button('Buy a card for 5')).toBeEnabled();
  await player.button('Buy a card for 5').focus();
  await page.keyboard.down('Enter');
  await expect(player.button('Reveal all')).toBeFocused();
  await page.keyboard.down('Enter');
  await player.frame();
  await expect(player.text('Not scratched')).toBeVisible();
});

test('a move that names the button still held, as in WebKit, is no press', async ({ player }) => {
  await player.beginSmallGame();
  const [number, mine] = [await player.centre(2, 3), await player.centre(2, 4)];
  for (const [type, button, buttons, { x, y }] of [
    ['pointerdown', 2, 2, number],
    ['pointermove', 0, 3, number],
    ['pointermove', 2, 1, number],
    ['pointermove', 0, 1, mine],
    ['pointerup', 0, 0, mine],
  ])
    await player.grid.dispatchEvent(type, { pointerType: 'mouse', button, buttons, clientX: x, clientY: y });
  expect(await player.picture()).toEqual(begun);
});

test.describe('a finger', () => {
  test.use(phone);

  test('aimed at the board misses the panel that covers it, and the other way round', async ({ player, page }) => {
    await player.open();
    await player.playLayout(`${'.'.repeat(16)}\n${'*'.repeat(16)}\n`.repeat(15));
    await player.click(1, 1);
    // The panel keeps clear of the mine, so it covers the top of the board.
    await player.click(30, 1);
    await expect(player.heading(/You hit a mine ·/)).toBeVisible();
    const newGame = await middleOf(player.button('New game'));
    await player.button('Undo').click();

    // A fast player's next tap is on its way when the mine goes off.
    const hand = await Hand.on(page);
    const mine = await player.centre(30, 1);
    await page.waitForTimeout(500);
    const time = Date.now();
    await hand.press(mine, time);
    await expect(player.heading(/You hit a mine ·/)).toBeVisible();
    await hand.press(newGame, time + 140);
    expect((await player.picture())[29]).toMatch(/^X/);

    await doubleClick(player, player.button('New game'), player.button('Level'));
    await player.click(30, 16, 'right');
    expect((await player.picture()).join('')).toMatch(/^\.+F$/);
  });

  test('opens nothing in a pinch that begins beside the board', async ({ player, page }) => {
    await player.open('#/new/beginner');
    const hand = await Hand.on(page);
    const [beside, cell] = [await middleOf(player.title), await player.centre(5, 5)];
    for (const [first, second] of [
      [beside, cell],
      [cell, beside],
    ]) {
      // Ahead of the page's clock, so that no delay here makes it a long press.
      hand.time = Date.now() + 60_000;
      await hand.touch('Start', first);
      await hand.touch('Start', first, second);
      await hand.touch('End');
    }
    await player.click(1, 1, 'right');
    expect((await player.picture()).join('')).toMatch(/^F\.+$/);
  });

  test('in Flag mode digs only by a long press that is released', async ({ player, page }) => {
    await player.beginSmallGame();
    await page.getByRole('radio', { name: 'Flag' }).tap();
    const hand = await Hand.on(page);
    const [mine, otherMine, safe] = [await player.centre(2, 4), await player.centre(3, 3), await player.centre(1, 4)];

    await page.evaluate(() => {
      const stall = () => {
        for (const until = performance.now() + 350; performance.now() < until;);
      };
      addEventListener('pointerdown', stall, { once: true });
    });
    await hand.press(mine, Date.now());
    expect(await player.picture()).toEqual(['001.', '012F', '01..']);

    hand.time = undefined;
    await hand.touch('Start', otherMine);
    await page.waitForTimeout(500);
    await hand.touch('Move', shifted(otherMine, -60));
    await hand.touch('End');
    await hand.touch('Start', safe);
    await page.waitForTimeout(500);
    expect(await player.picture()).toEqual(['001.', '012F', '01..']);
    await hand.touch('End');
    expect(await player.picture()).toEqual(['0011', '012F', '01..']);
  });

  test('scrolls Settings from a slider without changing it, and moves it sideways', async ({ player, page }) => {
    await player.open('#/settings');
    const hand = await Hand.on(page);
    const slider = page.getByRole('slider', { name: 'Largest cell size' });
    const drag = async (across, down) => {
      const from = shifted(await middleOf(slider), -60);
      await hand.touch('Start', from);
      for (const share of [0.05, 0.3, 0.6, 1, 1]) await hand.touch('Move', shifted(from, across * share, down * share));
      await hand.touch('End');
      await player.frame();
      return from;
    };
    const value = await slider.inputValue();
    const from = await drag(-12, -90);
    await expect.poll(async () => (await slider.boundingBox()).y).toBeLessThan(from.y - 60);
    await expect(slider).toHaveValue(value);
    await player.reload();
    await expect(slider).toHaveValue(value);
    await drag(-115, 4);
    await expect(slider).toHaveValue('16');
  });

  test('rubs no stripe between itself and another', async ({ player, page }) => {
    await player.open('#/scratch');
    await player.button('Buy a card for 5').tap();
    await expect(player.grid).toBeVisible();
    await player.title.scrollIntoViewIfNeeded();
    const hand = await Hand.on(page);
    const [left, right] = [await player.centre(2, 1), await player.centre(2, 3)];
    const fingers = (across, down) => [shifted(left, across, down), shifted(right, across, down)];
    await hand.touch('Start', ...fingers(-30, -45));
    for (let stroke = 0; stroke <= 10; ++stroke)
      await hand.touch('Move', ...fingers(stroke % 2 ? -30 : 30, 9 * stroke - 45));
    await hand.touch('End');
    for (const column of [1, 3]) await expect(player.cell(2, column)).not.toHaveAccessibleName(/covered/);
    await expect(player.cell(2, 2)).toHaveAccessibleName(/covered/);
  });
});
