// Prints every benchmark as one Markdown table. Give `engine` or `page` for that part alone.
import { engineRows } from './engine.mjs';
import { pageRows } from './page.mjs';

const short = (value) =>
  (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString('en', { maximumFractionDigits: 5 });

function cells({ figure, unit = 'ms', native, wasm, against, limit }) {
  const measured = native ?? wasm;
  const amount = (value) =>
    value === undefined ? '' : Number.isNaN(value) ? 'not installed' : `${short(value)} ${unit}`;
  const ratio = against && against.value / measured;
  const speed = (times) => (times >= 1 ? `${short(times)}× faster` : `${short(1 / times)}× the time`);
  const checks = [
    limit?.most && [`≤ ${amount(limit.most)}`, measured <= limit.most],
    limit?.least && [`≥ ${amount(limit.least)}`, measured >= limit.least],
    limit?.ratio && [speed(limit.ratio), !(ratio < limit.ratio)],
  ].filter(Boolean);
  return [
    figure,
    amount(native),
    amount(wasm),
    against ? `${against.name}: ${amount(against.value)}` : '',
    ratio ? speed(ratio) : '',
    checks.map(([text, met]) => (met ? text : `**missed:** ${text}`)).join(', '),
  ];
}

const [part] = process.argv.slice(2);
const rows = [...(part === 'page' ? [] : engineRows()), ...(part === 'engine' ? [] : await pageRows())];
const table = [['Figure', 'Native', 'WebAssembly', 'Beside', 'Ratio', 'Limit'], ...rows.map(cells)];
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
for (const row of table) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
