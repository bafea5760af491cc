// Files and text in and out: the picker, drops, paste, downloads, the share sheet and the clipboard.
import { messageOf } from './bridge.js';

/** @param {EventTarget | null} target */
const takesText = (target) => target instanceof Element && target.matches('.editor');

/** @param {import('./bridge.js').Bridge} bridge */
export function connectFiles(bridge) {
  /** @param {string} name @param {Blob} content */
  async function open(name, content) {
    const nameBlob = new Blob([name]);
    const readable = content.size <= bridge.core._most_file_bytes();
    let bytes;
    try {
      bytes = new Uint8Array(await new Blob([nameBlob, readable ? content : '']).arrayBuffer());
    } catch (error) {
      return bridge.give(`${name} could not be read: ${messageOf(error)}`)._show_error();
    }
    bridge.give(bytes)._open_file(nameBlob.size, content.size);
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const files = [...(data?.files ?? [])];
    const text = takesText(event.target) ? '' : (data?.getData('text/plain') ?? '');
    if (files.length === 0 && text.trim() === '') return;
    event.preventDefault();
    if (files.length > 1) bridge.give('Open one file at a time.')._show_error();
    else if (files.length === 1) open(files[0].name, files[0]);
    else open('', new Blob([text]));
  }

  // iOS may ignore one that is not in the document.
  const picker = document.body.appendChild(
    Object.assign(document.createElement('input'), { type: 'file', hidden: true }),
  );
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) open(file.name, file).finally(() => (picker.value = ''));
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));

  bridge.handle({
    pickFile: () => picker.click(),
    saveFile(name, _, bytes) {
      const address = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
      Object.assign(document.createElement('a'), { href: address, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(address), 60_000);
    },
    canShare: () => Number('share' in navigator),
    shareText(text, [token]) {
      // The link is in the text, because many programs that are given a `url` drop the words beside it.
      navigator.share({ text }).then(
        () => bridge.done(token),
        (error) => (error.name === 'AbortError' ? bridge.done(token) : bridge.fail(token, messageOf(error))),
      );
    },
    copyText(text, [token]) {
      const copying = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error('There is no clipboard.'));
      copying.then(
        () => bridge.done(token),
        (error) => bridge.fail(token, messageOf(error)),
      );
    },
  });
}
