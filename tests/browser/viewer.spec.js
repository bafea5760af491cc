import { expect, test } from './player.js';

/** Wins the small board with a mouse that moves, and opens its review. */
async function winAndReview(player) {
  await player.beginSmallGame();
  for (const [row, column] of [
    [3, 4],
    [1, 4],
  ]) {
    const { x, y } = await player.cell(row, column).boundingBox();
    await player.page.mouse.move(x + 5, y + 5, { steps: 8 });
    await player.click(row, column);
  }
  await player.link('Review').click();
  await expect(player.title).toHaveText('Review · Won');
}

test('a game plays with its pointer after a reload, and from its link', async ({ player, page, context }) => {
  await winAndReview(player);
  await player.reload();
  await expect(player.text(/^Path: [1-9]/)).toBeVisible();
  await page.keyboard.press('Home');
  await expect(player.text(/^Clicks: 0$/)).toBeVisible();
  await page.keyboard.press('Space');
  await expect(player.text(/^Clicks: 3$/)).toBeVisible();

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.button('Share replay').click();
  await expect(player.text('Link copied')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(player.text('No pointer was recorded')).toBeVisible();
  await expect(player.text(/^Clicks: 3$/)).toBeVisible();
});

test('replays that are picked together are kept in their own list', async ({ player, page }) => {
  await winAndReview(player);
  const files = [await player.download('EVF'), await player.download('RAWVF')];
  expect(files[0].name).toMatch(/^4x3x2-\d+\.\d{3}s\.evf$/);
  files.push({ name: 'cut.evf', bytes: files[0].bytes.subarray(0, 60) });
  await player.open('#/replays');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), player.button('Open replays').click()]);
  await picker.setFiles(files.map(({ name, bytes }) => ({ name, mimeType: 'text/plain', buffer: bytes })));
  await expect(player.text('"cut.evf" could not be opened.')).toBeVisible();
  await player.saved();
  await player.reload();
  await expect(player.heading('2 replays')).toBeVisible();
  await player.link(/\.evf/).click();
  await expect(player.title).toHaveText('Review · Won');
  await page.goBack();
  await player.open('#/stats');
  await expect(player.text('Won: 1 of 1')).toBeVisible();
});
