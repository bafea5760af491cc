// Runs the examples, then every other kind of call, and exports what happened as JSON.
import './examples.js';
import samples from './samples.js';
import { calls, load, printed, UncoverError } from './watched.js';

const uncover = await load({ onWarning() {} });
const files = (kind) => samples[kind].map((bytes) => Uint8Array.from(bytes));

/** The command must then refuse it too. */
function mayRefuse(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof UncoverError)) throw error;
  }
}

for (const format of ['json', 'text', 'mbf', 'mbf-hex', 'mine', 'tatham', 'rawvf', 'evf', 'bm-url', 'link']) {
  uncover.inspect(uncover.generate({ level: 'beginner', seed: '18446744073709551615', format }));
}
uncover.generate({ width: 7, height: 5, mines: 6, start: [0, 6], firstClick: 'opening', count: 3, seed: 2 });
uncover.generate({ level: 'intermediate', grade: 'two_numbers', seed: 3 });
uncover.autoplay({ level: 'beginner', games: 20, start: [0, 0], effort: 'deep', seed: 4 });
uncover.puzzle({ pattern: uncover.patterns().at(-1), count: 2, seed: 5 });
uncover.analyze('1FHH\nHHHH\n', { mines: 3, trustFlags: true, effort: 'deep' });
uncover.analyze(files('pictures')[0], { mines: 10 });

for (const file of files('boards')) mayRefuse(() => uncover.inspect(file));
for (const file of files('replays')) {
  uncover.replay(file);
  uncover.convert(file, { format: 'evf', only: 1 });
  mayRefuse(() => uncover.replay(file.subarray(0, 20)));
}

const configs = files('configs');
for (const config of configs) uncover.scratch.play(config, { bet: '12.5', miss: 'keep', seed: 6 });
uncover.scratch.odds(configs[0], { bet: 10 });
uncover.scratch.simulate(configs[0], { bet: 10, rounds: 10_000, seed: 7 });
uncover.scratch.tune(configs[0], { bet: 10, rtp: '90%', lock: ['weights', 'count'] });
uncover.scratch.report(configs.at(-1), { bet: [5, '10'], title: 'Small' });

export default JSON.stringify({ printed, calls });
