// The script's end of the bridge to WebAssembly. frontend/platform/web/bridge/shell.hpp describes the other.
import createCore from 'uncover-core';

/**
 * `bytes` is a view of the module's memory: copy it to keep it.
 * @typedef {(text: string, numbers: number[], bytes: Uint8Array<ArrayBuffer>) => number | void} Handler
 */

const Reply = { done: 0, failed: 1, step: 2 };
const nothing = new Uint8Array();
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export class Bridge {
  /** @type {Record<string, Handler>} */
  #handlers = {};
  /** @type {Uint8Array} */
  result = nothing;

  /** @param {Core} core @param {WebAssembly.Exports} exports */
  constructor(core, exports) {
    this.core = core;
    this.exports = exports;
    core.bridge = this;
  }

  /** @param {WebAssembly.Module} module @param {object} [canvas] @returns {Promise<Bridge>} */
  static load(module, canvas) {
    return new Promise((resolve, reject) => {
      /** @type {WebAssembly.Instance} */
      let instance;
      /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} receive */
      const instantiateWasm = (imports, receive) =>
        void WebAssembly.instantiate(module, imports).then((made) => receive((instance = made)), reject);
      createCore({ canvas, instantiateWasm }).then((core) => resolve(new Bridge(core, instance.exports)), reject);
    });
  }

  /** @param {Record<string, Handler>} handlers */
  handle(handlers) {
    Object.assign(this.#handlers, handlers);
  }

  /** @param {string} name @param {Uint8Array} text @param {number[]} numbers @param {Uint8Array<ArrayBuffer>} bytes */
  receive(name, text, numbers, bytes) {
    return this.#handlers[name](text.length > 0 ? decoder.decode(text) : '', numbers, bytes) ?? 0;
  }

  /** Sets data aside for the module to take during the call that follows. @param {string | Uint8Array} data */
  give(data) {
    this.result = typeof data === 'string' ? encoder.encode(data) : data;
    return this.core;
  }

  takeResult() {
    const { result } = this;
    this.result = nothing;
    return result;
  }

  /** @param {number} token @param {number} [number] */
  step(token, number = 0) {
    this.core._reply(token, Reply.step, number);
  }

  /** @param {number} token @param {Uint8Array | void} [bytes] */
  done(token, bytes) {
    this.give(bytes ?? nothing)._reply(token, Reply.done, 0);
  }

  /** @param {number} token @param {string} message */
  fail(token, message) {
    this.give(message)._reply(token, Reply.failed, 0);
  }
}
