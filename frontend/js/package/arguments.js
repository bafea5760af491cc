// Checks the types of arguments, and spells them as the engine reads them. Their ranges are for the engine to check.
import { UncoverError } from './error.js';

/** @import { Part } from './engine.js' */
/** @typedef {(value: unknown, what: string) => Part[]} Type `what` names the value in an error. */

/** @param {unknown} value */
function describe(value) {
  if (value === null || value === undefined || typeof value === 'number') return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === 'object' ? `an object of class ${classOf(value)}` : `a ${typeof value}`;
}

/** Unlike `instanceof`, this knows the objects of another frame. @param {unknown} value */
const classOf = (value) => Object.prototype.toString.call(value).slice('[object '.length, -1);

/** @param {string} what @param {string} wanted @param {unknown} value @returns {never} */
export function refuse(what, wanted, value) {
  throw new UncoverError(`${what} must be ${wanted}, not ${describe(value)}.`, 'wrong_call');
}

/** @param {string} wanted @param {(value: unknown) => boolean} fits @returns {Type} */
const scalar = (wanted, fits) => (value, what) => (fits(value) ? [String(value)] : refuse(what, wanted, value));
/** @param {unknown} value */
const keepsItsDigits = (value) => typeof value === 'string' || typeof value === 'bigint';

export const text = scalar('a string', (value) => typeof value === 'string');
export const whole = scalar('a whole number', Number.isSafeInteger);
export const amount = scalar('a number, a bigint or a string', (v) => Number.isFinite(v) || keepsItsDigits(v));
export const seed = scalar('a safe integer, a bigint or a string', (v) => Number.isSafeInteger(v) || keepsItsDigits(v));

/** @type {Type} */
export const flag = (value, what) => (value === true ? [''] : value === false ? [] : refuse(what, 'a boolean', value));

/** One value, or an array of them. @param {Type} type @returns {Type} */
export const list = (type) => (value, what) =>
  (Array.isArray(value) ? [...value] : [value]).flatMap((item) => type(item, what));

/** @type {Type} */
export const cell = (value, what) =>
  Array.isArray(value) && value.length === 2
    ? [...whole(value[0], 'The row'), ...whole(value[1], 'The column')]
    : refuse(what, '[row, column]', value);

/** Text, bytes, or an object, which stands for its JSON. @param {unknown} value @returns {Part} */
export function file(value) {
  if (typeof value === 'string') return value;
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (classOf(value) === 'ArrayBuffer') return new Uint8Array(/** @type {ArrayBuffer} */ (value));
  if (classOf(value) !== 'Object' && !Array.isArray(value)) refuse('The input', 'text, bytes or plain data', value);
  try {
    return JSON.stringify(value);
  } catch (error) {
    throw new UncoverError(`The input cannot be written as JSON. ${error}`, 'wrong_call');
  }
}

/**
 * Names and values in turn. An option that is `undefined` is left out.
 * @param {unknown} given @param {Record<string, Type>} types @returns {Part[]}
 */
export function options(given = {}, types) {
  if (classOf(given) !== 'Object') refuse('The options', 'an object', given);
  return Object.entries(/** @type {object} */ (given)).flatMap(([name, value]) => {
    if (!Object.hasOwn(types, name)) {
      const known = Object.keys(types).join(', ') || 'none';
      throw new UncoverError(`options.${name} is unknown. This call takes: ${known}.`, 'wrong_call');
    }
    return value === undefined ? [] : types[name](value, `options.${name}`).flatMap((part) => [name, part]);
  });
}
