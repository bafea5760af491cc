// The engine's rows: natively, in WebAssembly, and beside a baseline or a peer from the same run.
import { execFileSync, spawnSync } from 'node:child_process';

const PEER = 'sgt-mines';
/** JSMinesweeper's medians in ms, measured where the peer took PEER_EXPERT_MS for an Expert board. */
const JS_MINESWEEPER_MS = { '30x16/99': 0.29, '30x16/130': 0.59, '50x50/500': 4.1, '100x100/2000': 42 };
const PEER_EXPERT_MS = 4.31;

function workloads(program, ...options) {
  const { benchmarks } = JSON.parse(
    execFileSync(program, options, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] }),
  );
  return Object.fromEntries(benchmarks.map((result) => [result.name, result]));
}

/** CPU milliseconds for one of the peer's boards, or NaN if it is not installed. */
function peerTime(board) {
  const [size, mines] = board.split('/');
  const count = Number(mines) >= 170 ? 12 : Math.round(20_000 / mines);
  const { stderr, status } = spawnSync(
    'bash',
    ['-c', `TIMEFORMAT=%3U; time ${PEER} --generate ${count} '${size}n${mines}#1'`],
    {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C', PATH: `${process.env.PATH}:/usr/games` },
    },
  );
  return status === 0 ? (1000 * Number(stderr.trim().split('\n').at(-1))) / count : NaN;
}

/** Runs the command, and returns its JSON with the seconds that passed. */
function command(call) {
  const start = performance.now();
  const result = JSON.parse(execFileSync('build/release/bin/uncover', call.split(' '), { encoding: 'utf8' }));
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

export function engineRows() {
  const native = workloads('build/release/bin/engine_bench', '--benchmark_format=json');
  const wasm = workloads(process.execPath, 'build/web/bin/engine_bench.cjs');
  const time = (result) => result.cpu_time;
  const rows = [];
  const add = (figure, name, { value = time, unit = 'ms', ...rest } = {}) =>
    rows.push({ figure, unit, native: value(native[name]), wasm: value(wasm[name]), ...rest });

  const faster = (than, beside, times) => ({ against: { name: than, value: beside }, limit: { ratio: times } });
  add(
    'Generate 2000×2000, 20% mines',
    'generate/2000x2000',
    faster('plain', time(native['generate_baseline/2000x2000']), 35),
  );
  add('Generate 3162×3162', 'generate/3162x3162');
  add('Generate 10000×10000', 'generate/10000x10000', { limit: { most: 800 } });
  add('Generate 10000×10000, memory', 'generate/10000x10000', {
    value: (result) => result.bytes_a_cell,
    unit: 'B/cell',
    limit: { most: 2 },
  });
  add('Deal and flood an empty 3162×3162', 'flood/3162x3162');
  add('Deal and flood an empty 10000×10000', 'flood/10000x10000', { limit: { most: 2000 } });

  const peer = {};
  for (const [board, times] of Object.entries({
    '9x9/10': 10,
    '16x16/40': 10,
    '30x16/99': 10,
    '30x16/130': 3,
    '30x16/170': 3,
    '100x100/2000': 3,
  })) {
    peer[board] = peerTime(board);
    add(`No-guess board ${board}`, `no_guess/${board}`, faster(PEER, peer[board], times));
  }
  for (const [figure, counter] of [
    ['3BV', 'bbbv_ratio'],
    ['edge density', 'edge_density_ratio'],
  ]) {
    add(`No-guess Expert over rejection sampling, ${figure}`, 'no_guess_feel/30x16/99', {
      value: (result) => result[counter],
      unit: '×',
    });
  }
  for (const [board, published] of Object.entries(JS_MINESWEEPER_MS)) {
    const scaled = (published * peer['30x16/99']) / PEER_EXPERT_MS;
    add(`Probabilities ${board}, median`, `probabilities/${board}`, {
      value: (result) => result.median_ms,
      ...faster('JSMinesweeper, scaled', scaled, 10),
    });
  }
  add('Probabilities 30x16/99, worst', 'probabilities/30x16/99', {
    value: (result) => result.worst_ms,
    limit: { most: 1 },
  });
  add('Autoplay Expert', 'autoplay/30x16/99', {
    value: (result) => 1000 / time(result),
    unit: 'games/s',
    limit: { least: 300 },
  });

  const { win_rate: winRate } = command('autoplay --level expert --start 0,0 --games 100000 --seed 1');
  rows.push({ figure: 'Autoplay Expert, wins of 100,000', unit: '%', native: 100 * winRate, limit: { least: 40 } });

  add('Scratch odds 3×3, exact', 'scratch_odds/3x3', { limit: { most: 100 } });
  add('Scratch return 4×4, exact', 'scratch_exact_return/4x4', { limit: { most: 1000 } });
  const perCard = (result) => (1e6 * time(result)) / result.cards;
  add('Scratch simulation 3×3', 'scratch_simulate/3x3', {
    value: perCard,
    unit: 'ns/card',
    against: { name: 'plain', value: perCard(native['scratch_simulate_baseline/3x3']) },
    limit: { ratio: 20, most: 50 },
  });
  const rounds = 100_000_000;
  const simulate = `scratch simulate --config assets/cards/night-sky.json --betting-amount 100 --seed 1 --rounds ${rounds}`;
  const [allCores, oneCore] = [simulate, `${simulate} --threads 1`].map(
    (call) => (1e9 * command(call).seconds) / rounds,
  );
  rows.push({
    figure: 'Scratch simulation 3×3, all cores',
    unit: 'ns/card',
    native: allCores,
    against: { name: 'one core', value: oneCore },
  });
  return rows;
}
