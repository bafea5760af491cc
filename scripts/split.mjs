// Splits the page's module in two. The first part has all code and data that can be reached, by a call or a pointer,
// without passing through `on_demand` (frontend/app/base/on_demand.hpp), so it never misses any. The later has the rest.
// The argument is the folder that holds uncover.wasm and uncover-linked.wasm, the same program before it was optimised.
// Only that one still tells pointers from numbers. Both have the same table and the same memory.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { dataSection, readData, readModule, readSymbols } from './wasm-file.mjs';

const folder = process.argv[2];
const tools = path.join(process.env.EM_BINARYEN_ROOT ?? '', 'bin');
const BOUNDARY = 'enter_later_code';
const FEATURES = ['exception-handling', 'simd', 'bulk-memory', 'nontrapping-float-to-int', 'multivalue'];

/** @param {string} tool @param {string[]} options */
const binaryen = (tool, ...options) =>
  execFileSync(path.join(tools, tool), ['uncover.wasm', ...FEATURES.map((name) => `--enable-${name}`), ...options], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

/** @template T @param {T[]} roots @param {(from: T) => T[]} next */
function reach(roots, next) {
  const reached = new Set(roots);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return [...reached];
}

/** @param {string} name */
const read = (name) => readFileSync(path.join(folder, name));
/** @param {string} name @param {string | Buffer} content */
const write = (name, content) => writeFileSync(path.join(folder, name), content);

/** @param {Buffer} linked */
function partition(linked) {
  const { exported } = readModule(linked);
  const { symbols, constructors } = readSymbols(linked);
  const entries = [...constructors, ...symbols.filter((symbol) => exported.includes(symbol.function ?? -1))];
  return {
    all: reach(entries, ({ uses }) => uses),
    first: reach(entries, ({ uses }) => uses.filter(({ name }) => !name.includes(BOUNDARY))),
  };
}

/** The functions that each calls directly, by Binaryen's names. */
function callGraph() {
  const calls = binaryen('wasm-opt', '--print-call-graph', '--quiet').matchAll(/"(\d+)" -> "(\d+)"/g);
  const byCaller = Map.groupBy(calls, ([, caller]) => Number(caller));
  return (/** @type {number} */ caller) => byCaller.get(caller)?.map(([, , callee]) => Number(callee)) ?? [];
}

/** @typedef {import('./wasm-file.mjs').LinkerSymbol} LinkerSymbol */

/** @param {Buffer} linked @param {LinkerSymbol[]} first */
function splitCode(linked, first) {
  const reached = new Set(first.map((symbol) => symbol.function));
  const slotInUse = readModule(linked).table.map((index) => reached.has(index));
  const { imported, exported, table } = readModule(read('uncover.wasm'));
  if (table.length !== slotInUse.length)
    throw new Error('uncover.wasm and uncover-linked.wasm differ in their tables.');
  // Binaryen names a function by its place among those that are not imported.
  const roots = [...exported, ...table.filter((_, slot) => slotInUse[slot])].map((index) => index - imported);
  write(
    'uncover-first.txt',
    reach(roots, callGraph())
      .filter((name) => name >= 0)
      .join('\n'),
  );
  binaryen(
    'wasm-split',
    '--keep-funcs=@uncover-first.txt',
    '--no-placeholders',
    '--export-prefix=_',
    '--primary-output=uncover-first.wasm',
    '--secondary-output=uncover-later.wasm',
  );
}

/** Leaves zeros, which weigh nothing, in the first part. @param {Buffer} linked @param {LinkerSymbol[]} all @param {LinkerSymbol[]} first */
function splitData(linked, all, first) {
  const linkedData = readData(linked);
  const memory = Buffer.alloc(Math.max(...linkedData.map(({ address, bytes }) => address + bytes.length)));
  for (const { address, bytes } of linkedData) bytes.copy(memory, address);

  // Marked byte by byte, as one string can be the end of another.
  const isLater = Buffer.alloc(memory.length + 1);
  for (const { address, size } of all) if (address) isLater.fill(1, address, address + size);
  for (const { address, size } of first) if (address) isLater.fill(0, address, address + size);

  const firstPart = read('uncover-first.wasm');
  for (const { address, bytes } of readData(firstPart)) {
    bytes.forEach((byte, at) => {
      if (!isLater[address + at]) return;
      if (byte !== memory[address + at]) throw new Error('uncover.wasm and uncover-linked.wasm differ in their data.');
      bytes[at] = 0;
    });
  }
  const moved = [];
  for (let start = isLater.indexOf(1); start >= 0;) {
    const end = isLater.indexOf(0, start);
    moved.push({ address: start, bytes: memory.subarray(start, end) });
    start = isLater.indexOf(1, end);
  }
  write('uncover-first.wasm', firstPart);
  write('uncover-later.wasm', Buffer.concat([read('uncover-later.wasm'), dataSection(moved)]));
}

const linked = read('uncover-linked.wasm');
const { all, first } = partition(linked);
splitCode(linked, first);
splitData(linked, all, first);
