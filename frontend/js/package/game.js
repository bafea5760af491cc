import { cell, options, whole } from './arguments.js';

/** @import { Part } from './engine.js' */
/** @import { Tables } from './tables.js' */
/** @import * as api from './types.js' */

/** In the order of Action. */
const ACTIONS = { reveal: 0, flag: 1, chord: 2 };

/** @param {Tables} tables @param {Part[]} deal @returns {api.Game} */
export function startGame(tables, deal) {
  const table = tables.add(deal);

  /** @param {number} action @returns {api.Move} */
  const move = (action) => (target, given) => {
    const [, time = 0] = options(given, { timeMs: whole });
    const words = [action, ...cell(target, 'The cell'), time].join(' ');
    Object.assign(game, tables.ask(table, 'game.move', ['moves', words]));
    table.moves.push(words);
    return game.status;
  };

  /** @type {api.Game} */
  const game = {
    ...tables.ask(table, 'game.state'),
    reveal: move(ACTIONS.reveal),
    flag: move(ACTIONS.flag),
    chord: move(ACTIONS.chord),
    face: (target) =>
      tables.ask(
        table,
        'game.face',
        cell(target, 'The cell').flatMap((part) => ['cell', part]),
      ),
    rows: () => tables.ask(table, 'game.rows'),
    position: () => tables.ask(table, 'game.position'),
    board: () => tables.ask(table, 'game.board'),
    record: () => tables.ask(table, 'game.record'),
  };
  return game;
}
