import { expect, Player, smallBoard, test } from './player.js';

test('a board and its unfinished game are there after the tab is closed', async ({ player, page }) => {
  await player.open();
  await player.field('Board name').click();
  await page.keyboard.type('Sunday');
  await page.keyboard.press('Tab');
  await page.keyboard.type('me@example.com');
  await player.button('Generate and Play').click();
  await player.click(9, 9);
  const picture = await player.picture();
  expect(picture.join('')).not.toContain('*');
  await player.saved();
  await page.close();

  const later = await player.newTab();
  await expect(later.field('Email')).toHaveValue('me@example.com');
  await later.link(/^Sunday, me@example.com, 16×16 · 40 mines, \d+ \w+ \d{4}, \d\d:\d\d/).click();
  expect((await later.picture()).join('')).toMatch(/^\.+$/);
  await later.page.goBack();
  await later.link(/^Continue/).click();
  expect(await later.picture()).toEqual(picture);
  await later.reload();
  expect(await later.picture()).toEqual(picture);
});

test('each bad field gets its own message, and nothing typed is lost', async ({ player }) => {
  await player.open();
  await player.fillBoardForm({ name: ' ', email: 'me', width: 0, height: 'ten', mines: -1 });
  await player.button('Generate Board').click();
  for (const message of [
    'Give the board a name',
    '"me" is not an email',
    /Width .* from 1 .* "0"/,
    /Height .* "ten"/,
    /Mines .* "-1"/,
  ]) {
    await expect(player.alert(message)).toBeVisible();
  }
  await expect(player.field('Board name')).toBeFocused();
  await player.link('Help').click();
  await player.page.goBack();
  await expect(player.field('Height')).toHaveValue('ten');
});

test('names are stored, found and shown as typed', async ({ player, page }) => {
  await player.open();
  const names = ['%s%n', 'a##b', '<b>x</b>', 'Żółć 地雷 💣', '=1+1 "\\'];
  for (const name of names) {
    await player.generate({ name });
    expect((await player.picture()).join('').match(/\*/g)).toHaveLength(10);
    await page.goBack();
  }
  await player.link('View All Generated Boards').click();
  for (const [typed, name] of [...names.map((name) => [name, name]), ['ZOLC', names[3]]]) {
    await page.getByRole('searchbox').fill(typed);
    await expect(page.getByRole('listitem')).toHaveText([new RegExp(`^${RegExp.escape(name)},`)]);
  }
  await player.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('ZOLC');
  await page.getByRole('searchbox').fill('');
  expect((await player.download('Export as CSV')).bytes.toString()).toContain('"\'=1+1 ""\\"');
});

test('lists ten recent boards, and all of them in sorted pages', async ({ player, page }) => {
  await player.open();
  for (let number = 10; number < 32; ++number) {
    await player.drop(`Board ${number}.json`, smallBoard);
    await expect(player.title).toHaveText(`Board ${number}`);
  }
  await player.button('Dismiss').click();
  await player.link('Uncover home').click();
  await expect(page.getByRole('listitem')).toHaveCount(10);
  await expect(page.getByRole('listitem').first()).toHaveText(/^Board 31/);
  await player.link('View All Generated Boards').click();
  await page.getByRole('radio', { name: 'Name' }).click();
  await player.button('Next').click();
  await expect(page.getByRole('listitem')).toHaveText([/^Board 30/, /^Board 31/]);
  await player.field('Created until').fill('2001-01-01');
  await expect(player.heading('No boards')).toBeVisible();
});

test('renames, deletes and undoes', async ({ player, page }) => {
  await player.open();
  await player.generate({ name: 'Old' });
  const address = page.url();
  await player.button('Rename').click();
  await player.field('New name').fill('New');
  await page.keyboard.press('Enter');
  await player.button('Delete').click();
  await expect(player.heading('No boards')).toBeVisible();
  await player.button('Undo').click();
  await player.reload();
  await page.goto(address);
  await expect(player.title).toHaveText('New');
});

test('a link opens covered in a clean browser, and a cut one is refused', async ({
  player,
  page,
  context,
  browser,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open();
  await player.generate({ name: 'Gift', width: 30, height: 16, mines: 99 });
  const mines = await player.picture();
  await player.button('Copy link').click();
  await expect(player.text('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length - site.length).toBeLessThan(200);

  const clean = await browser.newContext();
  const friend = await new Player(await clean.newPage(), link).open();
  await expect(friend.title).toHaveText('Gift');
  await expect(friend.playLink).toBeVisible();
  await friend.button('Save').click();
  await expect(friend.text('example.com')).toHaveCount(0);
  expect((await friend.picture()).join('')).toMatch(/^\.+$/);
  await friend.button('Show mines').click();
  expect(await friend.picture()).toEqual(mines);
  await friend.page.goto(link.slice(0, -3));
  await expect(friend.alert(/cut short|altered/)).toBeVisible();
  await clean.close();
});

test('every export opens again by the file picker, and by paste', async ({ player, page, context }) => {
  await player.open();
  await player.generate({ name: 'Round trip' });
  const mines = await player.picture();
  await player.button('Export').click();
  const files = [];
  for (const label of await page.getByRole('region', { name: 'Export as' }).getByRole('button').allTextContents()) {
    files.push(await player.download(label));
  }
  expect(files).toHaveLength(10);

  // The ninth is a share link, which opens covered.
  for (const [number, { bytes }] of files.toSpliced(8, 1).entries()) {
    await player.open('#/boards');
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), player.button('Import a board').click()]);
    await picker.setFiles({ name: `Copy ${number}`, mimeType: 'text/plain', buffer: bytes });
    await player.button('Dismiss').click();
    await player.button('Show mines').click();
    expect(await player.picture()).toEqual(mines);
  }

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('*1\n11\n'));
  await page.keyboard.press('Control+v');
  await expect(player.text('2×2 · 1 mine')).toBeVisible();
  await player.drop('broken.mine', '3x2x1\nHHH\nH?Z\n');
  await expect(player.alert(/"broken.mine" could not be opened.*ine 3/)).toBeVisible();
});

test('a game exports as a replay that opens in review', async ({ player }) => {
  await player.open();
  await player.playLayout();
  await player.click(1, 1);
  await player.click(3, 3);
  await player.link('Review').click();
  const replay = await player.download('Export replay');
  await player.open('#/');
  await player.drop(replay.name, replay.bytes);
  await expect(player.title).toHaveText('Review · A mistake');
});

test('a backup moves everything to another browser, once', async ({ player, browser, site }) => {
  await player.open();
  await player.generate({ name: 'Large', width: 400, height: 400, mines: 100 });
  await player.link('Scratch card').click();
  await player.button('Buy a card for 5').click();
  await expect(player.text('Balance: 995')).toBeVisible();
  await player.link('Settings').click();
  await player.page.getByRole('radio', { name: 'Dark' }).click();
  const backup = await player.download('Save a backup');

  const clean = await browser.newContext();
  const other = await new Player(await clean.newPage(), site).open('#/settings');
  await other.drop(backup.name, backup.bytes.subarray(0, 300));
  await expect(other.alert('Nothing was changed')).toBeVisible();
  await other.drop(backup.name, backup.bytes);
  await expect(other.text('Added or updated: 1 board, 1 ticket, 4 settings.')).toBeVisible();
  await other.drop(backup.name, backup.bytes);
  await expect(other.text('here already')).toBeVisible();
  await other.reload();
  await expect(other.page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  expect((await other.download('Save a backup')).bytes.equals(backup.bytes)).toBe(true);
  await clean.close();
});
