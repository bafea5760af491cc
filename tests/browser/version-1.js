// Records and stores as version 1 wrote them. docs/storage.md gives the bytes.
import { crc32 } from 'node:zlib';

const number = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))]);
export const fixed = (value, size) => Array.from({ length: size }, (_, byte) => Math.floor(value / 256 ** byte) % 256);
export const numbers = (...values) => values.flatMap(number);

export function record(kind, id, stamp, payload) {
  const body = Buffer.concat([Buffer.from([1, kind, ...fixed(id, 8), ...number(stamp), 0]), ...payload]);
  return Buffer.concat([
    Buffer.from([0x89, ...Buffer.from('UCR'), ...fixed(body.length, 4), ...fixed(crc32(body), 4)]),
    body,
  ]);
}

export function backupOf(records) {
  const body = Buffer.concat(records);
  const head = Buffer.from([1, ...fixed(crc32(body), 4), ...number(body.length)]);
  return Buffer.concat([Buffer.from('Uncover backup\n\x1a'), head, body]);
}

/** Expert-sized. */
export function boardRecord(id) {
  const text = (value) => [value.length, ...Buffer.from(value)];
  const time = 1.8e12 - (id - 1) * 60_000;
  const names = [...text(`Board number ${id - 1}`), ...text(`player${(id - 1) % 50}@example.com`)];
  const layout = [30, 16, 60, 1, ...Array(60).fill(2 << ((id - 1) % 7))];
  return record(1, id, time, [Buffer.from([...names, ...number(time), ...layout])]);
}

/** 250 moves: a reveal, flags that are set and taken away again, and the mine in cell 479. */
const log = Buffer.from([
  ...numbers(0, 0),
  ...Array.from({ length: 248 }, (_, move) => numbers((200 + (move >> 1)) * 16 + 1, 240)).flat(),
  ...numbers(479 * 16, 240),
]);

/** A finished Expert game of 2023 or 2024. An even id is a loss; an odd one has the same moves, but counts as won. */
export function gameRecord(id) {
  const time = 1.7e12 + id * 86_400;
  const bitmap = Buffer.alloc(60);
  for (let mine = 0; mine < 99; ++mine) {
    const cell = mine === 0 ? 479 : 80 + mine * 4 + ((id >> (mine % 20)) & 1);
    bitmap[cell >> 3] |= 1 << (cell % 8);
  }
  const head = [...numbers(0, 0, time - 60_000, time, 0, 0), ...Array(16).fill(0), ...numbers(30, 16, 99, 1)];
  const summary = numbers(2 - (id % 2), 50_000 + ((id * 7919) % 30_000), 250, 381, 170, 170, 0, 0, log.length);
  return record(4, id, time, [Buffer.from(head), bitmap, Buffer.from(summary), log]);
}

/** Stores games with the ids from 1 in the 32 packs, before the game has been opened. */
export async function storeGames({ page, site }, count) {
  await page.goto(`${site}notices.txt`);
  for (let pack = 0; pack < 32; ++pack) {
    const records = [];
    for (let id = pack || 32; id <= count; id += 32) records.push(gameRecord(id));
    if (records.length === 0) continue;
    await page.evaluate(
      async ([path, base64]) => {
        const contents = new Uint8Array(await (await fetch(`data:;base64,${base64}`)).arrayBuffer());
        const opening = indexedDB.open('/uncover-library', 21);
        opening.onupgradeneeded = () =>
          opening.result.createObjectStore('FILE_DATA').createIndex('timestamp', 'timestamp');
        await new Promise((done) => (opening.onsuccess = done));
        const transaction = opening.result.transaction('FILE_DATA', 'readwrite');
        transaction.objectStore('FILE_DATA').put({ timestamp: new Date(), mode: 0o100666, contents }, path);
        await new Promise((done) => (transaction.oncomplete = done));
        opening.result.close();
      },
      [`/uncover-library/pack-${String(pack).padStart(2, '0')}`, Buffer.concat(records).toString('base64')],
    );
  }
}

/** Waits until the packs have been emptied, all but the one that warns version 1. */
export function migrated(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('/uncover-library'));
    const paths = () => done(database.transaction('FILE_DATA').objectStore('FILE_DATA').getAllKeys());
    while ((await paths()).includes('/uncover-library/pack-01')) await new Promise((go) => setTimeout(go, 200));
    database.close();
  });
}
