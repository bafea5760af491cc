// Coming back tomorrow: the calendar, a result for a friend, and the picture on a link.
import { expect, phone, Player, smallBoard, test } from './player.js';

test.describe('on a phone', () => {
  test.use(phone);
  test('the calendar leads to a past day by keyboard, and a day to come is refused', async ({ player, page }) => {
    await page.addInitScript(() => (Date.now = () => Date.UTC(2026, 2, 10, 12)));
    await player.open('#/calendar');
    const today = player.link(/^10 Mar 2026, Today/);
    const { width, height } = await today.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await today.focus();
    await page.keyboard.press('ArrowLeft');
    await expect(player.link(/^9 Mar 2026/)).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/#\/daily\/2026-03-09$/);
    await expect(player.grid).toBeVisible();
    await player.open('#/daily/2026-03-11');
    await expect(player.alert('has not come yet')).toBeVisible();
  });
});

test('a shared result gives a friend the same mines, and then both times', async ({ player, page, browser, site }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => void (window.shared = { text, inClick: navigator.userActivation.isActive });
  });
  const win = async (who) => {
    await who.click(1, 1);
    await who.click(1, 4);
    await who.click(3, 4);
    await expect(who.heading('You won!')).toBeVisible();
  };
  await player.open();
  await player.playLayout(smallBoard);
  await win(player);
  await player.button('Share').click();
  const { text, inClick } = await page.evaluate(() => window.shared);
  expect(inClick).toBe(true);

  const context = await browser.newContext();
  const friend = await new Player(await context.newPage(), site).open(text.split('\n').at(-1).slice(site.length));
  await expect(friend.text('Beat a claimed')).toBeVisible();
  await win(friend);
  await friend.reload();
  await expect(friend.text(/^You: /)).toBeVisible();
  await expect(friend.text(/^Claimed in the link: /)).toBeVisible();
  await context.close();
});

test('names a picture of 1200×630 for links', async ({ player, page, site }) => {
  await player.open();
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', /preview\.png$/);
  const picture = await (await page.request.get(`${site}preview.png`)).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});
