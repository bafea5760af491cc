import AxeBuilder from '@axe-core/playwright';
import { expect, phone, test } from './player.js';

for (const [device, options] of Object.entries({ desktop: {}, 'dark phone': { ...phone, colorScheme: 'dark' } })) {
  test.describe(device, () => {
    test.use(options);

    test('axe-core reports nothing on any screen', async ({ player, page }) => {
      const check = async () => {
        await player.frame();
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual([]);
      };
      await player.open();
      await player.button('Custom game').click();
      await player.button('Generate Board').click();
      await check();
      await player.drop('coin.mine', '3x2x1\n01H\n01H\n');
      await expect(player.title).toHaveText('coin');
      await check();
      await player.playLayout();
      await player.click(1, 1);
      await check();
      await player.button('Hint').click();
      await expect(player.heading('Hint')).toBeVisible();
      await check();
      await player.click(3, 3);
      await check();
      await player.link('Review').click();
      await expect(page.getByRole('slider')).toBeVisible();
      await check();
      for (const route of ['stats', 'settings', 'help', 'card', 'learn', 'learn/1-2', 'puzzles', 'nowhere', 'boards']) {
        await player.open(`#/${route}`);
        await check();
      }
      await player.link(/^Fixed/).click();
      await player.button('Export').click();
      await check();
      await player.button('Delete').click();
      await player.link('Scratch card').click();
      await player.button('Buy a card for 5').click();
      await expect(player.grid).toBeVisible();
      await check();
    });
  });
}

test("a screen reader's click plays a cell once", async ({ player }) => {
  await player.open();
  await player.playLayout();
  await player.cell(1, 1).dispatchEvent('click');
  await expect(player.announcement).toHaveText('row 1, column 1: empty. Opened 8 cells.');
});

test('the focus can be seen, and Tab goes through a page in order', async ({ player, page }) => {
  await player.open('#/settings');
  const before = await page.screenshot();
  for (const name of ['Language', 'Skin', 'Theme']) {
    await page.keyboard.press('Tab');
    await expect(page.getByRole('radiogroup', { name }).getByRole('radio', { checked: true })).toBeFocused();
  }
  await player.frame();
  expect((await page.screenshot()).equals(before)).toBe(false);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Light' })).toBeChecked();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await player.reload();
  await expect(page.getByRole('switch', { name: 'High contrast' })).toBeChecked();
});

test("the browser's own shortcuts and zoom are left alone", async ({ player, page }) => {
  await player.open('#/new/beginner');
  const cancelled = await player.grid.evaluate((grid) => {
    const { x, y, width, height } = grid.getBoundingClientRect();
    const common = { bubbles: true, cancelable: true };
    return [
      ...['f', '+', '0', 'r'].map((key) => new KeyboardEvent('keydown', { ...common, key, ctrlKey: true })),
      ...['F5', 'F12', 'Tab'].map((key) => new KeyboardEvent('keydown', { ...common, key })),
      new WheelEvent('wheel', {
        ...common,
        ctrlKey: true,
        deltaY: -100,
        clientX: x + width / 2,
        clientY: y + height / 2,
      }),
    ].filter((event) => !grid.dispatchEvent(event)).length;
  });
  expect(cancelled).toBe(0);
  await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /user-scalable|maximum-scale/);
});
