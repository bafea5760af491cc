// Files and text in and out: the picker, drops, paste, downloads, the share sheet and the clipboard.
import { messageOf } from './bridge.js';

/** @param {EventTarget | null} target */
const takesText = (target) => target instanceof Element && target.matches('.editor');

/** The files that were dropped, and those in the folders that were. @param {FileSystemEntry[]} entries @returns {Promise<File[]>} */
async function filesIn(entries) {
  /** @type {File[][]} */
  const found = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    if (entry.isFile) {
      found.push([await new Promise((done, failed) => /** @type {FileSystemFileEntry} */ (entry).file(done, failed))]);
      continue;
    }
    // A folder is read a part at a time, until a part is empty.
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const nextPart = () => new Promise((done, failed) => reader.readEntries(done, failed));
    for (let part = await nextPart(); part.length > 0; part = await nextPart()) found.push(await filesIn(part));
  }
  return found.flat();
}

/** @param {string} name @param {Blob} content */
function offer(name, content) {
  const address = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {import('./bridge.js').Bridge} bridge */
export function connectFiles(bridge) {
  /** @param {unknown} error */
  const showError = (error) => bridge.give(messageOf(error))._show_error();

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

  /** All that were ever opened several at a time. A File holds none of its content. @type {File[]} */
  let picked = [];

  /** @param {File[]} files */
  async function openAll(files) {
    if (files.length === 1) return open(files[0].name, files[0]);
    picked = picked.concat(files);
    if (files.length > 0) bridge.core._open_files(picked.length - files.length, files.length);
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const files = [...(data?.files ?? [])];
    const text = takesText(event.target) ? '' : (data?.getData('text/plain') ?? '');
    if (files.length === 0 && text.trim() === '') return;
    event.preventDefault();
    const entries = [...(data?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some((entry) => entry.isDirectory)) filesIn(entries).then(openAll, showError);
    else if (files.length > 0) openAll(files);
    else open('', new Blob([text]));
  }

  // iOS may ignore one that is not in the document.
  const picker = document.body.appendChild(
    Object.assign(document.createElement('input'), { type: 'file', multiple: true, hidden: true }),
  );
  picker.onchange = () => openAll([...(picker.files ?? [])]).finally(() => (picker.value = ''));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));

  bridge.handle({
    pickFile: () => picker.click(),
    pickedFile(_, [index]) {
      bridge.give(picked[index].name);
      return picked[index].size;
    },
    readPicked: (_, [token, index]) =>
      void picked[index].arrayBuffer().then(
        (bytes) => bridge.done(token, new Uint8Array(bytes)),
        (error) => bridge.fail(token, messageOf(error)),
      ),
    saveFile: (name, _, bytes) => offer(name, new Blob([bytes], { type: 'application/octet-stream' })),
    savePicture(name, [width, height], bytes) {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(bytes), width), 0, 0);
      canvas.toBlob((png) => (png ? offer(name, png) : bridge.give(`${name} is too large to make.`)._show_error()));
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
