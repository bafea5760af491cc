import assert from 'node:assert/strict';
import { test } from 'node:test';

const BOARD = {
  width: 3,
  height: 2,
  mines: 2,
  start: [0, 0],
  cells: [
    [1, -1, 2],
    [1, 2, -1],
  ],
};

export async function testGames({ load }) {
  const uncover = await load();

  test('a game deals the board that generate makes', () => {
    const options = { level: 'expert', noGuess: true, seed: 9n };
    const game = uncover.play(options);
    assert.equal(game.board(), null);
    game.reveal([2, 3]);
    assert.deepEqual(game.board(), uncover.generate({ ...options, start: [2, 3] }));
  });

  test('a chord on a wrong flag loses, and the review says so', () => {
    const game = uncover.playBoard(BOARD);
    game.reveal([0, 0]);
    game.flag([1, 0], { timeMs: 500 });
    assert.deepEqual([game.rows(), game.flags], [['1HH', 'FHH'], 1]);
    assert.equal(game.chord([0, 0], { timeMs: 1250 }), 'lost');
    assert.deepEqual(game.rows(), ['1XH', 'W2M']);
    assert.throws(() => game.reveal([0, 2]), { message: 'The game is over.' });
    assert.equal(uncover.replay(game.record())[0].time_ms, 1250);
    assert.deepEqual(
      uncover.review(game.record()).moves.map(({ mark }) => mark),
      ['first_click', 'wrong_flag_chord'],
    );
  });

  test('games need no freeing, and an old one carries on', () => {
    const bytes = Buffer.from(JSON.stringify(BOARD));
    const old = uncover.playBoard(bytes);
    bytes.fill(0);
    old.reveal([0, 0]);
    assert.throws(() => old.reveal([2, 0]), { code: 'other' });
    old.flag([0, 1], { timeMs: 40 });
    const record = old.record();
    // Together these would not fit in the engine's memory.
    for (let seed = 0; seed < 250; seed++)
      uncover.play({ width: 3000, height: 3000, mines: 8_999_000, seed }).reveal([0, 0]);
    assert.equal(old.record(), record);
    old.chord([0, 0]);
    assert.equal(old.reveal([0, 2]), 'won');
  });

  test('without a seed, boards differ', () => {
    assert.notDeepEqual(uncover.generate({ level: 'expert' }), uncover.generate({ level: 'expert' }));
  });
}
