import { expect, test } from './player.js';

test('designs and tunes a card, keeps it over a reload, and shares it by link', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open('#/scratch');
  await player.link('Design a card').click();
  await player.field('Title').fill('Fox Hunt');
  await player.button('Symbols').click();
  await player.button('More about Star').click();
  await player.field('Or an emoji').fill('🦊');
  await player.field('Value of Star').fill('25');
  await page.reload();
  await expect(player.field('Value of Star')).toHaveValue('25');

  await player.button('Tune').click();
  await player.button('Find the card').click();
  await expect(player.text(/Bet 10: return 9(4\.9|5\.[01])%/)).toBeVisible();
  await player.button('Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(link);
  await expect(player.title).toHaveText('Fox Hunt');
  await expect(player.button('Buy a card for 10')).toBeEnabled();
  await player.button('Buy a card for 10').click();
  await player.button('Reveal all').click();
  await page.waitForTimeout(1500);
  await page.goBack();
  await expect(player.title).toHaveText('Design a card');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('the JSON scrolls in sight before it has the focus, and an error leads to its place', async ({
    player,
    page,
  }) => {
    await player.open('#/card/pirate-cove?view=json');
    const config = player.field('Config');
    const lines = (await config.inputValue()).split('\n');
    await expect(config).toHaveCSS('opacity', '1');
    await config.evaluate((area) => area.scrollTo(0, 400));
    await config.tap({ position: { x: 13, y: 20 } });
    const caret = () => config.evaluate((area) => area.value.slice(0, area.selectionStart).split('\n'));
    expect(await caret()).toHaveLength(21);

    const wrong = lines.findIndex((line) => line.includes('"negate"'));
    await config.fill(lines.join('\n').replace('"negate"', '"negat"'));
    await player.button(`Go to line ${wrong + 1}`).tap();
    await expect(config).toBeFocused();
    await expect.poll(caret).toEqual([...lines.slice(0, wrong), '      ']);
    await page.mouse.move(5, 300);
    await page.mouse.wheel(0, -900);
    await page.setViewportSize({ width: 360, height: 500 });
    await page.waitForTimeout(1500);
  });
});
