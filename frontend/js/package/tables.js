// Why nothing has to be freed: the engine holds only the games that were used last. Any other is dealt and played again
// when it is next wanted. A FinalizationRegistry would not do, as it never runs during a loop that makes games.

/** @import { Call, Part } from './engine.js' */
/** @typedef {{ id: string, deal: Part[], moves: string[] }} Table All that it takes to set a game up again. */

const MOST_GAMES = 1000;
const MOST_CELLS = 100_000_000;

export class Tables {
  #call;
  #count = 0;
  /** The cells of each game in the engine, by its id, the last used last. @type {Map<string, number>} */
  #held = new Map();
  #cells = 0;

  /** @param {Call} call */
  constructor(call) {
    this.#call = call;
  }

  /** @param {Part[]} deal @returns {Table} */
  add(deal) {
    // The caller may go on to change its bytes.
    return { id: String(this.#count++), deal: deal.map((part) => part.slice()), moves: [] };
  }

  /** @param {Table} table @param {string} name @param {Part[]} parts */
  ask(table, name, parts = []) {
    const cells = this.#held.get(table.id) ?? this.#open(table);
    this.#held.delete(table.id);
    this.#held.set(table.id, cells);
    while (this.#held.size > MOST_GAMES || this.#cells > MOST_CELLS) this.#closeOldest();
    return this.#call(name, ['table', table.id, ...parts]);
  }

  /** @param {Table} table @returns {number} */
  #open({ id, deal, moves }) {
    const { width, height } = this.#call('game.open', ['table', id, 'moves', moves.join(' '), ...deal]);
    this.#cells += width * height;
    return width * height;
  }

  #closeOldest() {
    const [[id, cells]] = this.#held;
    this.#call('game.close', ['table', id]);
    this.#held.delete(id);
    this.#cells -= cells;
  }
}
