export class UncoverError extends Error {
  name = 'UncoverError';

  /** @param {string} message @param {string} code */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}
