// Each call, with the options that it takes. types.d.ts describes them.
import { amount, cell, file, flag, list, options, refuse, seed, text, whole } from './arguments.js';
import { connect } from './engine.js';
import { startGame } from './game.js';
import instantiate from './module.js';
import { Tables } from './tables.js';

/** @import { Type } from './arguments.js' */
/** @import { Part } from './engine.js' */
/** @import * as api from './types.js' */

export { UncoverError } from './error.js';

const BOARD = { level: text, width: whole, height: whole, mines: whole, seed, firstClick: text, noGuess: flag };
const POSITION = { mines: whole, trustFlags: flag };
const TERMS = { bet: amount, miss: text };

/** It has 53 bits, so that a number in an answer can hold it. */
const randomSeed = () => String(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);

/** @param {Part[]} parts */
const seeded = (parts) =>
  parts.some((part, index) => index % 2 === 0 && part === 'seed') ? parts : [...parts, 'seed', randomSeed()];

/** @type {Type} */
const listener = (value, what) => (typeof value === 'function' ? [] : refuse(what, 'a function', value));

/** @type {typeof api.load} */
export async function load(settings) {
  options(settings, { onWarning: listener });
  const call = connect(await instantiate(), settings?.onWarning ?? ((warning) => console.warn(`uncover: ${warning}`)));
  const tables = new Tables(call);

  /** @param {string} name @param {Record<string, Type>} types @returns {(given: unknown) => any} */
  const making = (name, types) => (given) => call(name, seeded(options(given, types)));

  /**
   * @param {string} name @param {Record<string, Type>} types @param {typeof seeded} complete
   * @returns {(input: unknown, given?: unknown) => any}
   */
  const reading =
    (name, types, complete = (parts) => parts) =>
    (input, given) =>
      call(name, ['input', file(input), ...complete(options(given, types))]);

  return {
    generate: making('generate', { ...BOARD, start: cell, grade: text, count: whole, format: text }),
    play: (given) => startGame(tables, seeded(options(given, BOARD))),
    playBoard: (input, given) => startGame(tables, ['input', file(input), ...options(given, { only: whole })]),
    analyze: reading('analyze', { ...POSITION, effort: text }),
    hint: reading('hint', POSITION),
    autoplay: making('autoplay', { ...BOARD, start: cell, games: whole, effort: text }),
    patterns: () => call('patterns', []),
    puzzle: making('puzzle', { pattern: text, seed, count: whole }),
    inspect: reading('inspect', { only: whole }),
    convert: reading('convert', { format: text, only: whole, name: text, site: text }),
    replay: reading('replay', { only: whole }),
    review: reading('review', { only: whole }),
    scratch: {
      check: reading('scratch.check', {}),
      play: reading('scratch.play', { ...TERMS, exactAmounts: flag, seed, matrix: text }, seeded),
      odds: reading('scratch.odds', { ...TERMS, exactAmounts: flag }),
      simulate: reading('scratch.simulate', { ...TERMS, exactAmounts: flag, seed, rounds: whole }, seeded),
      tune: reading('scratch.tune', { ...TERMS, rtp: amount, hitRate: amount, lock: list(text), seed }),
      report: reading('scratch.report', { ...TERMS, bet: list(amount), title: text }),
    },
  };
}
