// Prints the words of the shipped cards and the lessons as calls of tr, for xgettext to collect.
import { readFileSync } from 'node:fs';

/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(new URL(`../assets/${name}`, import.meta.url), 'utf8'));
/** @param {string} call @param {...string} texts */
const print = (call, ...texts) => console.log(`${call}(${texts.map((text) => JSON.stringify(text))});`);

const { cards } = read('cards/index.json');
for (const item of [...cards, ...read('lessons/course.json')]) {
  for (const part of [item, ...(item.exercises ?? [])]) {
    for (const key of ['title', 'description', 'summary', 'task', 'objection', 'praise'])
      if (part[key]) print('tr', part[key]);
  }
}
for (const card of cards) {
  const config = read(`cards/${card.config}`);
  for (const [name, { type, impact }] of Object.entries(config.symbols))
    if (type === 'standard' || impact === 'miss') print('tr_in', 'symbol', name);
  for (const name of Object.keys(config.win_combinations)) print('tr_in', 'rule', name.replaceAll('_', ' '));
}
