// Storage under fault. Each test ends by checking, in a fresh page, that all that was reported as saved is there.
import { crc32 } from 'node:zlib';
import { expect, smallBoard, test } from './player.js';

/** Adds a board without waiting for it to be stored. */
async function add(player, name) {
  await player.drop(`${name}.json`, smallBoard);
  await expect(player.title).toHaveText(name);
}

async function addAndSave(player, name) {
  await add(player, name);
  await player.saved();
}

async function storedNames(player) {
  const fresh = await player.newTab('#/boards');
  const { bytes } = await fresh.download('Export as CSV');
  await fresh.page.close();
  const rows = [...bytes.toString().matchAll(/^"(.*)",\S+Z,(.*),\w+\r$/gm)];
  for (const [, , size] of rows) expect(size).toBe('4,3,2');
  return rows.map(([, name]) => name).sort();
}

/** The library's files as IndexedDB holds them, after writing those in `changed`. */
function files(page, changed = {}) {
  return page.evaluate(async (changed) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('/uncover-library'));
    const store = database.transaction('FILE_DATA', 'readwrite').objectStore('FILE_DATA');
    for (const [path, bytes] of Object.entries(changed)) {
      store.put({ timestamp: new Date(), mode: 0o100666, contents: new Uint8Array(bytes) }, path);
    }
    const [paths, entries] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(paths.map((path, index) => [path, [...entries[index].contents]]));
  }, changed);
}

test('two tabs that create, delete and play at random lose nothing', async ({ player }) => {
  let seed = 2026;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const tabs = [await player.open('#/boards'), await player.newTab('#/boards')];
  const kept = [];
  const games = [];
  const plans = tabs.map(() => Array.from({ length: 10 }, () => below(4)));
  await Promise.all(
    tabs.map(async (tab, who) => {
      for (const [turn, deed] of plans[who].entries()) {
        const name = `Tab ${who} turn ${turn}`;
        await add(tab, name);
        if (deed === 0) await tab.button('Delete').click();
        else kept.push(name);
        if (deed === 1) {
          await tab.playLink.click();
          await tab.click(1, 1);
          games.push({ picture: await tab.picture(), fragment: new URL(tab.page.url()).hash });
        }
      }
      await tab.saved();
    }),
  );
  expect(await storedNames(player)).toEqual(kept.sort());
  const fresh = await player.newTab();
  expect(games.length).toBeGreaterThan(0);
  for (const { picture, fragment } of games) expect(await (await fresh.open(fragment)).picture()).toEqual(picture);
});

test("a tab shows another's new board without a reload", async ({ player }) => {
  await player.open();
  await add(await player.newTab(), 'From next door');
  await expect(player.link('From next door')).toBeVisible();
});

test('two tabs that continue one game keep both versions', async ({ player, page }) => {
  await player.open();
  await player.playLayout();
  await player.click(1, 1);
  await player.saved();
  const other = await player.newTab(new URL(page.url()).hash);
  await other.click(3, 3, 'right');
  await player.click(2, 4, 'right');
  await Promise.all([player.saved(), other.saved()]);
  await Promise.all([player.reload(), other.reload()]);
  expect(await player.picture()).toEqual(['001.', '012F', '01..']);
  expect(await other.picture()).toEqual(['001.', '012.', '01F.']);
});

test('two tabs that play one game at random, and reload it, lose no move', async ({ player, page }) => {
  let seed = 25;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  await player.open();
  await player.chooseNoGuessing(false);
  await player.open('#/new/9x9x60');
  await player.click(5, 5);
  await expect(player.cell(5, 5)).toHaveAccessibleName(/empty/);
  await player.saved();
  const tabs = [player, await player.newTab(new URL(page.url()).hash)];
  const plans = tabs.map(() => Array.from({ length: 8 }, () => ({ column: 1 + below(9), reload: below(3) === 0 })));
  const ends = await Promise.all(
    tabs.map(async (tab, who) => {
      let picture;
      for (const { column, reload } of plans[who]) {
        if (reload) await tab.reload();
        await tab.click(who === 0 ? 1 : 9, column, 'right');
        picture = await tab.picture();
      }
      await tab.saved();
      return { picture, fragment: new URL(tab.page.url()).hash };
    }),
  );
  const fresh = await player.newTab();
  for (const [who, { picture, fragment }] of ends.entries()) {
    const flagged = (column) => plans[who].filter((move) => move.column === column).length % 2 === 1;
    const row = Array.from({ length: 9 }, (_, index) => (flagged(index + 1) ? 'F' : '.')).join('');
    expect(picture[who === 0 ? 0 : 8]).toBe(row);
    expect(await (await fresh.open(fragment)).picture()).toEqual(picture);
  }
});

test('storage that is cleared under an open tab is filled again', async ({ player, page, context, site }) => {
  await addAndSave(await player.open(), 'Before');
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', { origin: new URL(site).origin, storageTypes: 'indexeddb' });
  await addAndSave(player, 'After');
  expect(await storedNames(player)).toEqual(['After', 'Before']);
});

test('tabs killed in mid-save lose nothing that was saved', async ({ player }) => {
  const saved = [];
  for (let round = 0; round < 4; ++round) {
    const tab = await player.newTab('#/boards');
    await addAndSave(tab, `Saved ${round}`);
    saved.push(`Saved ${round}`);
    // The tab hangs with its transaction open and the lock held, until it is closed.
    await tab.page.evaluate(
      (late) => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...parts) {
          const request = put.apply(this, parts);
          const hang = () => {
            console.log('writing');
            for (const until = Date.now() + 1000; Date.now() < until;);
          };
          if (late) request.addEventListener('success', hang);
          else hang();
          return request;
        };
      },
      round % 2 === 1,
    );
    const writing = tab.page.waitForEvent('console', (message) => message.text() === 'writing');
    await tab.drop(`Doomed ${round}.json`, smallBoard);
    await writing;
    await tab.page.close();
  }
  expect(await storedNames(player)).toEqual(expect.arrayContaining(saved));
});

test('a full quota is reported, and everything is saved once it is freed', async ({ player, page, context, site }) => {
  const browser = await context.newCDPSession(page);
  const origin = new URL(site).origin;
  await page.goto(`${site}notices.txt`);
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await player.open();
  await add(player, 'While full');
  await expect(player.alert(/Not saving.*storage is full/)).toBeVisible();
  await expect(player.text(/saved to/i)).toHaveCount(0);
  await player.playLink.click();
  await player.click(1, 1);
  expect(await player.picture()).toEqual(['001.', '012.', '01..']);
  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await player.saved();
  await expect(player.alert('Not saving')).toHaveCount(0);
  expect(await storedNames(player)).toEqual(['While full']);
});

test('blocked storage still plays, and says that it is not saving', async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await player.open();
  await expect(player.alert(/Not saving.*blocks storage/)).toBeVisible();
  await player.playLayout();
  for (const [row, column] of [
    [1, 1],
    [1, 4],
    [3, 4],
  ])
    await player.click(row, column);
  await expect(player.heading('You won!')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Not saved' })).toBeVisible();

  const question = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe('beforeunload');
  await (await question).accept();
});

test('a failed first read erases nothing', async ({ player, page }) => {
  await addAndSave(await player.open(), 'Before');
  await page.addInitScript(() => {
    const { openKeyCursor } = IDBIndex.prototype;
    window.broken = true;
    IDBIndex.prototype.openKeyCursor = function () {
      if (window.broken) throw new DOMException('The read failed.', 'UnknownError');
      return openKeyCursor.call(this);
    };
  });
  await page.reload();
  await expect(player.alert('Not saving')).toBeVisible();
  await add(player, 'During');
  await page.evaluate(() => (window.broken = false));
  await player.saved();
  expect(await storedNames(player)).toEqual(['Before', 'During']);
});

test('a closed connection is opened again', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parts) {
      window.connection = this;
      return transaction.apply(this, parts);
    };
  });
  await addAndSave(await player.open(), 'Before');
  await page.evaluate(() => window.connection.close());
  await addAndSave(player, 'After');
  expect(await storedNames(player)).toEqual(['After', 'Before']);
});

function newerRecord() {
  const body = Buffer.from('\x02 a record of version 2');
  const head = Buffer.from('\x89UCR........', 'latin1');
  head.writeUInt32LE(body.length, 4);
  head.writeUInt32LE(crc32(body), 8);
  return [...head, ...body];
}

for (const [what, report] of [
  ['damaged', '1 damaged record'],
  ['newer', '1 record from a newer version'],
]) {
  test(`a ${what} record is reported and left untouched`, async ({ player, page }) => {
    await addAndSave(await player.open(), 'Neighbour');
    const path = '/uncover-library/recent';
    const bytes = (await files(page))[path];
    const odd = what === 'newer' ? newerRecord() : bytes.with(30, bytes[30] ^ 1);
    await files(page, { [path]: [...odd, ...bytes] });
    await player.reload();
    await expect(player.alert(report)).toBeVisible();

    // Every change goes into that file.
    await player.button('Rename').click();
    await player.field('New name').fill('Renamed');
    await player.button('Save name').click();
    await player.saved();
    expect(Buffer.from((await files(page))[path]).includes(Buffer.from(odd))).toBe(true);
    expect(await storedNames(player)).toEqual(['Renamed']);
    if (what !== 'damaged') return;
    await player.button('Hide this warning').click();
    await player.reload();
    await expect(player.alert(report)).toHaveCount(0);
  });
}
