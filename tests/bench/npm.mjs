// The JavaScript package's rows: the same work through its calls and through the command, in processor time.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const CARD = 'assets/cards/night-sky.json';
const TRIES = 3;

function commandTime(call, times) {
  const script = `TIMEFORMAT='%3U %3S'; time for _ in {1..${times}}; do build/release/bin/uncover ${call} >/dev/null || exit; done`;
  const { stderr, status } = spawnSync('bash', ['-c', script], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });
  if (status !== 0) throw new Error(`uncover ${call} failed: ${stderr}`);
  const [user, system] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return 1000 * (user + system);
}

function packageTime(work, times) {
  const start = process.cpuUsage();
  for (let time = 0; time < times; time++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Node optimises WebAssembly while it runs, which the first try pays for. Each try must be long enough for that. */
const best = (measure) => Math.min(...Array.from({ length: TRIES }, measure));

/** Wins Expert games by deduction, and returns their replays with the positions on the way. */
function playGames(uncover, count) {
  const positions = [];
  const replays = Array.from({ length: count }, (_, seed) => {
    const game = uncover.play({ level: 'expert', noGuess: true, seed });
    game.reveal([8, 15]);
    for (let timeMs = 0; game.status === 'unfinished';) {
      positions.push(game.position());
      for (const cell of uncover.analyze(positions.at(-1)).safe) {
        if (game.face(cell) === 'H') game.reveal(cell, { timeMs: (timeMs += 250) });
      }
    }
    return uncover.convert(game.record(), { format: 'evf' });
  });
  return { positions, replays };
}

export async function npmRows() {
  const uncover = await (await import('../../build/npm/index.js')).load();
  const config = readFileSync(CARD);
  const { positions, replays } = playGames(uncover, 30);
  const folder = mkdtempSync(path.join(tmpdir(), 'uncover-bench-'));
  const overFiles = (name, files) => {
    files.forEach((file, index) => writeFileSync(path.join(folder, `${name}-${index}`), file));
    return [`${name} '${folder}'/${name}-*`, () => files.forEach((file) => uncover[name](file))];
  };
  const expert = { level: 'expert', seed: 1 };
  const card = `--config ${CARD} --betting-amount 100`;
  const figures = {
    '1,000 no-guess Expert boards': [
      'generate --level expert --seed 1 --no-guess --count 1000',
      () => uncover.generate({ ...expert, noGuess: true, count: 1000 }),
    ],
    'analyse the positions of 30 Expert games': overFiles('analyze', positions),
    'autoplay 300 Expert games': [
      'autoplay --level expert --seed 1 --games 300 --threads 1',
      () => uncover.autoplay({ ...expert, games: 300 }),
    ],
    'measure 900 Expert replays': overFiles('replay', Array(30).fill(replays).flat()),
    'scratch odds 3×3, 30 times': [`scratch odds ${card}`, () => uncover.scratch.odds(config, { bet: 100 }), 30],
    'simulate 20 million cards': [
      `scratch simulate ${card} --seed 1 --rounds 20000000 --threads 1`,
      () => uncover.scratch.simulate(config, { bet: 100, seed: 1, rounds: 20_000_000 }),
    ],
  };
  try {
    const starting = (times) => best(() => commandTime('--version', times));
    return Object.entries(figures).map(([figure, [call, work, times = 1]]) => ({
      figure: `Package: ${figure}`,
      wasm: best(() => packageTime(work, times)),
      against: { name: 'the command', value: best(() => commandTime(call, times)) - starting(times) },
      limit: { ratio: 1 / 2 },
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
