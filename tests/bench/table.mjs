// Prints the benchmarks as one Markdown table, and fails if a limit is missed.
//   table.mjs [engine [PATTERN] | npm | page]
import { engineRows } from './engine.mjs';
import { npmRows } from './npm.mjs';
import { pageRows } from './page.mjs';

const short = (value) =>
  (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString('en', { maximumFractionDigits: 5 });
const speed = (times) => (times >= 1 ? `${short(times)}× faster` : `${short(1 / times)}× the time`);

/** A row's cells, and whether it keeps its limits. A figure that is not a number keeps none. */
function judge({ figure, unit = 'ms', native, wasm, against, limit }) {
  const measured = native ?? wasm;
  const amount = (value) => (value === undefined ? '' : `${short(value)} ${unit}`);
  const ratio = against && against.value / measured;
  const checks = [
    limit?.most && [`≤ ${amount(limit.most)}`, measured <= limit.most],
    limit?.least && [`≥ ${amount(limit.least)}`, measured >= limit.least],
    limit?.ratio && [speed(limit.ratio), ratio >= limit.ratio],
  ].filter(Boolean);
  const cells = [
    figure,
    amount(native),
    amount(wasm),
    against ? `${against.name}: ${amount(against.value)}` : '',
    ratio ? speed(ratio) : '',
    checks.map(([text, met]) => (met ? text : `**missed:** ${text}`)).join(', '),
  ];
  return { cells, kept: Number.isFinite(measured) && checks.every(([, met]) => met) };
}

const [part, pattern] = process.argv.slice(2);
const rows = [];
for (const [name, measure] of Object.entries({ engine: engineRows, npm: npmRows, page: pageRows })) {
  if (!part || part === name) rows.push(...(await measure(pattern)).map(judge));
}
const table = [['Figure', 'Native', 'WebAssembly', 'Beside', 'Ratio', 'Limit'], ...rows.map(({ cells }) => cells)];
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
for (const row of table) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);

for (const { cells } of rows.filter(({ kept }) => !kept)) {
  console.error(`Missed: ${cells[0]}`);
  process.exitCode = 1;
}
