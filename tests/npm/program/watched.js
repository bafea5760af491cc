// The package, with a note kept of each call and of each line that is printed.
import { load as loadEngine, UncoverError } from 'uncover-engine';

export { UncoverError };
export const calls = [];
export const printed = [];
export const console = { log: (value) => printed.push(value) };

/** As JSON can carry it out of a page. */
const plain = (value) => (value instanceof Uint8Array ? { bytes: [...value] } : value);

function watch(methods, prefix = '') {
  const watched =
    (name, method) =>
    (...given) => {
      const call = { name, given: given.map(plain) };
      calls.push(call);
      try {
        const answer = method(...given);
        call.answer = plain(answer);
        return answer;
      } catch (error) {
        call.error = error.message;
        throw error;
      }
    };
  return Object.fromEntries(
    Object.entries(methods).map(([name, member]) => [
      name,
      typeof member === 'function' ? watched(prefix + name, member) : watch(member, `${name} `),
    ]),
  );
}

export const load = async (options) => watch(await loadEngine(options));
