// The engine's rows: natively, in WebAssembly, and beside a baseline or a peer from the same run.
import { execFileSync, spawnSync } from 'node:child_process';

const PEER = 'sgt-mines';

/** Each workload runs once, in a process of its own. */
function runner(program, options) {
  const results = {};
  return (name) => {
    results[name] ??= JSON.parse(
      execFileSync(program, options(name), { encoding: 'utf8', stdio: 'pipe' }),
    ).benchmarks[0];
    return results[name];
  };
}
const native = runner('build/release/bin/engine_bench', (name) => [
  '--benchmark_format=json',
  `--benchmark_filter=^${name}$`,
]);
const wasm = runner(process.execPath, (name) => ['build/web/bin/engine_bench.cjs', name]);
const time = (result) => result.cpu_time;

/** CPU milliseconds for one of the peer's boards, without the time that its program takes to start. */
function peerTime(board) {
  const seconds = (call) => {
    const { stderr, status } = spawnSync('bash', ['-c', `TIMEFORMAT=%3U; time ${PEER} ${call} >/dev/null`], {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C', PATH: `${process.env.PATH}:/usr/games` },
    });
    if (status !== 0) throw new Error(`${PEER}, from Debian's sgt-puzzles, did not run: ${stderr}`);
    return Number(stderr.trim().split('\n').at(-1));
  };
  const [size, mines] = board.split('/');
  const count = Number(mines) >= 170 ? 12 : Math.round(20_000 / mines);
  return (1000 * (seconds(`--generate ${count} '${size}n${mines}#1'`) - seconds('--version'))) / count;
}

/** Runs the command, and returns its JSON with the seconds that passed. */
function command(call) {
  const start = performance.now();
  const result = JSON.parse(execFileSync('build/release/bin/uncover', call.split(' '), { encoding: 'utf8' }));
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

/** A workload's row. `beside` names what it is compared with, and measures that. */
function workload(name, { value = time, beside, ...rest } = {}) {
  return () => ({
    native: value(native(name)),
    wasm: value(wasm(name)),
    against: beside && { name: beside[0], value: beside[1]() },
    ...rest,
  });
}

const noGuess = (board, ratio) =>
  workload(`no_guess/${board}`, { beside: [PEER, () => peerTime(board)], limit: { ratio } });
const bias = (counter) => () => ({ native: native('no_guess_bias/30x16/115')[counter], unit: '×' });
const probabilities = (board) => workload(`probabilities/${board}`, { value: (result) => result.median_ms });
const perSecond = (name, unit, least) =>
  workload(name, { value: (result) => 1000 / time(result), unit, limit: { least } });
const replays = (format) => perSecond(`replay/${format}`, 'replays/s', 2000);
const screenshot = (format) => () => ({ wasm: time(wasm(`screenshot/${format}`)), limit: { most: 300 } });
const perCard = (result) => (1e6 * time(result)) / result.cards;
const perCell = (run, size) => perCard(run(`scratch_simulate/${size}`)) / run(`scratch_simulate/${size}`).cells;
const cellCost = (size) => () => ({
  native: perCell(native, size) / perCell(native, '3x3'),
  wasm: perCell(wasm, size) / perCell(wasm, '3x3'),
  unit: '×',
  limit: { most: 2 },
});

function simulateOnAllCores() {
  const rounds = 100_000_000;
  const simulate = `scratch simulate --config assets/cards/night-sky.json --betting-amount 100 --seed 1 --rounds ${rounds}`;
  const [allCores, oneCore] = [simulate, `${simulate} --threads 1`].map(
    (call) => (1e9 * command(call).seconds) / rounds,
  );
  return { unit: 'ns/card', native: allCores, against: { name: 'one core', value: oneCore } };
}

/** The row of whichever of these workloads is slowest natively. */
const slowest = (names, options) => () =>
  workload(names.toSorted((a, b) => time(native(b)) - time(native(a)))[0], options)();
const grades = ['beginner', 'intermediate', 'expert'].flatMap((level) =>
  [0, 1, 2, 3].map((grade) => `graded/${level}/${grade}`),
);
const puzzles = () =>
  execFileSync('build/release/bin/uncover', ['puzzle', '--list'], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((pattern) => `puzzle/${pattern}`);

/** How each figure is measured. */
const figures = {
  'Generate 2000×2000, 20% mines': workload('generate/2000x2000', {
    beside: ['plain', () => time(native('generate_baseline/2000x2000'))],
    limit: { ratio: 35 },
  }),
  'Generate 3162×3162': workload('generate/3162x3162'),
  'Generate 10000×10000': workload('generate/10000x10000', { limit: { most: 800 } }),
  'Generate 10000×10000, memory': workload('generate/10000x10000', {
    value: (result) => result.bytes_a_cell,
    unit: 'B/cell',
    limit: { most: 2 },
  }),
  'Deal and flood an empty 3162×3162': workload('flood/3162x3162'),
  'Deal and flood an empty 10000×10000': workload('flood/10000x10000', { limit: { most: 2000 } }),
  'No-guess board 9x9/10': noGuess('9x9/10', 10),
  'No-guess board 16x16/40': noGuess('16x16/40', 10),
  'No-guess board 30x16/99': noGuess('30x16/99', 30),
  'No-guess board 30x16/130': noGuess('30x16/130', 3),
  'No-guess board 30x16/170': noGuess('30x16/170', 3),
  'No-guess board 100x100/2000': noGuess('100x100/2000', 3),
  'Board of a chosen grade, slowest level and grade': slowest(grades, { limit: { most: 50 } }),
  'Puzzle, slowest pattern': () => slowest(puzzles(), { limit: { most: 50 } })(),
  'Repaired 30x16/115 over rejection sampling, 3BV': bias('bbbv_ratio'),
  'Repaired 30x16/115 over rejection sampling, edge density': bias('edge_density_ratio'),
  'Probabilities 30x16/99, median': probabilities('30x16/99'),
  'Probabilities 30x16/130, median': probabilities('30x16/130'),
  'Probabilities 50x50/500, median': probabilities('50x50/500'),
  'Probabilities 100x100/2000, median': probabilities('100x100/2000'),
  'Probabilities 30x16/99, worst': workload('probabilities/30x16/99', {
    value: (result) => result.worst_ms,
    limit: { most: 1 },
  }),
  'Autoplay Expert': workload('autoplay/30x16/99', {
    value: (result) => 1000 / time(result),
    unit: 'games/s',
    limit: { least: 300 },
  }),
  'Autoplay Expert, deep': perSecond('autoplay_deep/30x16/99', 'games/s', 100),
  'Autoplay Expert, deep, wins of 50,000': () => ({
    native: 100 * command('autoplay --level expert --start 0,0 --games 50000 --seed 1 --effort deep').win_rate,
    unit: '%',
    limit: { least: 40.5 },
  }),
  'Autoplay Expert, wins of 100,000': () => ({
    native: 100 * command('autoplay --level expert --start 0,0 --games 100000 --seed 1').win_rate,
    unit: '%',
    limit: { least: 40 },
  }),
  'Read and measure an Expert replay, AVF': replays('avf'),
  'Read and measure an Expert replay, EVF': replays('evf'),
  'Read and measure an Expert replay, RMV': replays('rmv'),
  'Read and measure an Expert replay, MVF': replays('mvf'),
  'Read and measure an Expert replay, RAWVF': replays('rawvf'),
  'ZiNi of an Expert board': perSecond('zini/30x16/99', 'boards/s', 50_000),
  'Decode and read a 1920×1080 screenshot, PNG': screenshot('png'),
  'Decode and read a 1920×1080 screenshot, JPEG': screenshot('jpeg'),
  'Scratch odds 3×3, exact': workload('scratch_odds/3x3', { limit: { most: 100 } }),
  'Scratch return 4×4, exact': workload('scratch_exact_return/4x4', { limit: { most: 1000 } }),
  'Scratch odds 5×5, with the exact return': workload('scratch_odds/5x5', { limit: { most: 1000 } }),
  'Scratch odds 6×6, with the exact return': workload('scratch_odds/6x6', { limit: { most: 1000 } }),
  'Scratch tuning 3×3': workload('scratch_tune/3x3', { limit: { most: 5000 } }),
  'Scratch simulation 3×3': workload('scratch_simulate/3x3', {
    value: perCard,
    unit: 'ns/card',
    beside: ['plain', () => perCard(native('scratch_simulate_baseline/3x3'))],
    limit: { ratio: 20, most: 15 },
  }),
  'Scratch simulation 4×4, a cell over one at 3×3': cellCost('4x4'),
  'Scratch simulation 5×5, a cell over one at 3×3': cellCost('5x5'),
  'Scratch simulation 6×6, a cell over one at 3×3': cellCost('6x6'),
  'Scratch simulation 8×8, a cell over one at 3×3': cellCost('8x8'),
  'Scratch simulation 3×3, all cores': simulateOnAllCores,
};

/** Measures the figures whose names match the pattern. */
export function engineRows(pattern = '') {
  const wanted = Object.keys(figures).filter((figure) => new RegExp(pattern, 'i').test(figure));
  if (wanted.length === 0) throw new Error(`No figure of the engine matches ${pattern}.`);
  return wanted.map((figure) => ({ figure, ...figures[figure]() }));
}
