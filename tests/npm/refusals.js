import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const config = readFileSync(new URL('../../assets/cards/night-sky.json', import.meta.url));
const level = 'beginner';
const circular = {};
circular.self = circular;

/** Each call, with its error's code and a part of its message. */
const REFUSALS = [
  [(u) => u.generate(), 'other', 'Give either a level'],
  [(u) => u.generate(null), 'wrong_call', 'must be an object, not null'],
  [(u) => u.generate({ level, no_guess: true }), 'wrong_call', 'options.no_guess is unknown'],
  [(u) => u.generate({ level, noGuess: 1 }), 'wrong_call', 'must be a boolean'],
  [(u) => u.generate({ level: 'easy' }), 'other', 'one of beginner, intermediate, expert'],
  [(u) => u.generate({ level, seed: -1 }), 'other', 'options.seed'],
  [(u) => u.generate({ level, seed: 2 ** 60 }), 'wrong_call', 'a safe integer'],
  [(u) => u.generate({ level, start: [1] }), 'wrong_call', '[row, column]'],
  [(u) => u.generate({ width: NaN, height: 9, mines: 1 }), 'wrong_call', 'not NaN'],
  [(u) => u.generate({ width: 2 ** 32 + 9, height: 9, mines: 1 }), 'other', 'options.width'],
  [(u) => u.generate({ width: 1e5, height: 1e5, mines: 1 }), 'too_many_cells', '100,000,000'],
  [(u) => u.generate({ width: 1e4, height: 1e4, mines: 1 }), 'too_many_cells', 'for arrays'],
  [(u) => u.play({ width: 1, height: 1, mines: 0 }), 'too_small_to_play', '2×2'],
  [(u) => u.play({ level }).reveal([0.5, 0]), 'wrong_call', 'The row'],
  [(u) => u.play({ level }).face([0, 9]), 'other', 'The column'],
  [(u) => u.play({ level }).record(), 'other', 'no mines yet'],
  [(u) => u.analyze(7), 'wrong_call', 'The input'],
  [(u) => u.analyze(Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0)), 'other', 'picture'],
  [(u) => u.inspect(circular), 'wrong_call', 'JSON'],
  [(u) => u.inspect(u.generate({ level, format: 'link', seed: 1 }).slice(0, -3)), 'link_damaged', 'link'],
  [(u) => u.replay(u.generate({ level, format: 'mbf' })), 'other', 'no game on it'],
  [(u) => u.scratch.odds(config), 'other', 'options.bet is required'],
  [(u) => u.scratch.odds(config, { bet: Infinity }), 'wrong_call', 'not Infinity'],
  [(u) => u.scratch.odds(config, { bet: 0 }), 'bet_not_positive', 'bet'],
  [(u) => u.scratch.odds('['.repeat(100_000), { bet: 1 }), 'other', 'not a valid config'],
];

export async function testRefusals({ load, UncoverError }) {
  const warnings = [];
  const uncover = await load({ onWarning: (warning) => warnings.push(warning) });

  test('it throws, and the engine stays usable', () => {
    const board = uncover.generate({ level, seed: 1 });
    for (const [call, code, words] of REFUSALS) {
      assert.throws(
        () => call(uncover),
        (error) => error instanceof UncoverError && error.code === code && error.message.includes(words),
        `${call} must throw ${code}: ${words}`,
      );
      assert.deepEqual(uncover.generate({ level, seed: 1 }), board);
    }
  });

  test('what was assumed is a warning', () => {
    uncover.analyze('3x2x1\n1HH\nHHH\n', { mines: 2 });
    assert.deepEqual(warnings, ["The file's own total of 1 was used, not options.mines."]);
  });

  test("a config's faults are listed", () => {
    assert.equal(uncover.scratch.check(config).valid, true);
    const { valid, diagnostics } = uncover.scratch.check('{\n"rows": 0}');
    assert.equal(valid, false);
    assert.equal(diagnostics.find(({ path }) => path === 'rows').line, 2);
  });

  test('an amount past 2⁵³ keeps its digits', () => {
    const options = { matrix: 'Sun,Sun,Sun/Moon,2x,Star/Gem,Moon,Star', exactAmounts: true };
    const reward = (bet) => BigInt(uncover.scratch.play(config, { ...options, bet }).reward);
    const times = 10n ** 30n + 1n;
    assert.ok(reward(100) > 0n);
    assert.equal(reward(100n * times), reward(100) * times);
  });
}
