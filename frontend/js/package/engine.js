// Carries calls to the WebAssembly and answers back. ../module/exports.cpp is the other side.
import { UncoverError } from './error.js';

/** @typedef {string | Uint8Array} Part */
/** @typedef {(name: string, parts: Part[]) => any} Call */

/** In the order of Reply::Kind. */
const KINDS = ['json', 'text', 'bytes', 'error'];
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {import('./module.js').Module} module @param {(warning: string) => void} onWarning @returns {Call} */
export function connect(module, onWarning) {
  /** @param {Part} part */
  function write(part) {
    const bytes = typeof part === 'string' ? encoder.encode(part) : part;
    // A larger size would wrap round in 32 bits.
    const address = bytes.length < 2 ** 31 && module._add_part(bytes.length);
    if (!address) throw new UncoverError('There is not enough memory for this.', 'out_of_memory');
    module.HEAPU8.set(bytes, address);
  }

  /** A view that lasts until the next call. @param {number} index */
  function read(index) {
    const address = module._part_data(index);
    return module.HEAPU8.subarray(address, address + module._part_size(index));
  }

  /** @param {Part[]} parts */
  function exchange(parts) {
    try {
      parts.forEach(write);
      const kind = KINDS[module._answer()];
      const body = kind === 'bytes' ? read(0).slice() : decoder.decode(read(0));
      const notes = [];
      for (let index = 1; index < module._count_parts(); index++) notes.push(decoder.decode(read(index)));
      return { kind, body, notes };
    } finally {
      module._clear_parts();
    }
  }

  return (name, parts) => {
    const { kind, body, notes } = exchange([name, ...parts]);
    if (kind === 'error') throw new UncoverError(String(body), notes[0]);
    // Only now is the engine free for a listener that calls it.
    for (const warning of notes) onWarning(warning);
    return kind === 'json' ? JSON.parse(String(body)) : body;
  };
}
