// A transaction that begins as the page ends does not survive it. localStorage is written at once, so what is unsaved
// waits there for the next start.

const PREFIX = 'uncover-journal-';

/** @param {Uint8Array} bytes */
const toText = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
/** @param {string} text */
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** @param {import('./bridge.js').Bridge} bridge */
export function connectJournal(bridge) {
  const own = PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0];
  /** Other tabs' journals, as they were when this one took them over. @type {Map<string, string>} */
  const taken = new Map();

  bridge.handle({
    writeJournal(_, __, bytes) {
      try {
        if (bytes.length > 0) localStorage.setItem(own, toText(bytes));
        else localStorage.removeItem(own);
        // A tab that is only hidden may have written its journal again.
        for (const [key, text] of taken) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
        taken.clear();
        return 1;
      } catch {
        return 0;
      }
    },
    readJournals() {
      try {
        for (const [key, text] of Object.entries(localStorage)) if (key.startsWith(PREFIX)) taken.set(key, text);
        bridge.give(toBytes([...taken.values()].map((text) => atob(text)).join('')));
      } catch {
        // Storage is blocked, which the first transaction reports.
        taken.clear();
        bridge.give('');
      }
    },
  });

  /** The game first puts away its clock and its drafts. */
  function leave() {
    bridge.core._hidden();
    bridge.core._prepare_to_close();
  }
  addEventListener('beforeunload', (event) => bridge.core._prepare_to_close() || event.preventDefault());
  // iOS has no beforeunload, and may end a hidden tab without a word.
  addEventListener('pagehide', leave);
  document.addEventListener('visibilitychange', () => document.hidden && leave());
}
