// Input comes from the DOM, not from SDL, whose events have the wrong times and miss whatever the mirror takes.
// Each event goes into the module at once, so none waits for a frame and their order holds.
import { placeOf } from './grid.js';
import { byId } from './mirror.js';

// As in frontend/app/input.hpp.
const Phase = { press: 0, move: 1, release: 2, cancel: 3 };
const FIRST_NAMED_KEY = 0x110000;
const namedKeys = [
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'Home',
  'End',
  'PageUp',
  'PageDown',
  'Enter',
  'Escape',
  'Tab',
  'F2',
];
/** The module's left, right and middle, by the DOM's `button`. Its bit in `buttons` is 1 << that. */
const buttonOf = [0, 2, 1];

/** @param {EventTarget | null} target @param {string} selector @returns {HTMLElement | null} */
const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);
/** @param {EventTarget | null} target */
const nodeOf = (target) => Number(closest(target, '[data-node]')?.dataset.node ?? 0);

/** @param {KeyboardEvent} event */
function keyCode({ key = '', code }) {
  if (namedKeys.includes(key)) return FIRST_NAMED_KEY + namedKeys.indexOf(key);
  if (key.length !== 1) return 0;
  // On a layout without Latin letters, a shortcut is the key in that letter's place.
  return (key > '~' && /^Key.$/.test(code) ? code[3] : key).toLowerCase().charCodeAt(0);
}

/** @param {Core} core @param {HTMLElement} scroller */
function connectPointer(core, scroller) {
  let held = 0;
  /** The left button went down with Ctrl, which is the right click of a Mac. */
  let leftActsAsRight = false;
  let lastGesture = -Infinity;

  /** @param {PointerEvent} event @param {number} phase */
  function send(event, phase, button = 0) {
    const touch = event.pointerType !== 'mouse';
    const taken = core._pointer(
      phase,
      event.clientX,
      event.clientY,
      event.timeStamp,
      button,
      touch,
      event.pointerId & 0xffff,
    );
    if (taken && phase !== Phase.move) lastGesture = performance.now();
    return taken;
  }

  /** A second mouse button arrives as a pointermove that names it. @param {PointerEvent} event */
  function onPointer(event) {
    if (event.pointerType !== 'mouse') {
      return send(
        event,
        event.type === 'pointerdown' ? Phase.press : event.type === 'pointerup' ? Phase.release : Phase.move,
      );
    }
    const button = buttonOf[event.button];
    if (button === undefined && held & ~event.buttons) core._blur();
    held = event.buttons;
    if (button === undefined) return send(event, Phase.move);
    const pressed = held & (1 << button);
    if (event.button === 0 && pressed) leftActsAsRight = event.ctrlKey;
    return send(
      event,
      pressed ? Phase.press : Phase.release,
      event.button === 0 && leftActsAsRight ? buttonOf[2] : button,
    );
  }

  scroller.addEventListener('pointerdown', (event) => {
    if (onPointer(event) && event.isTrusted) closest(event.target, '.surface')?.setPointerCapture(event.pointerId);
  });
  scroller.addEventListener('pointermove', onPointer);
  scroller.addEventListener('pointerup', onPointer);
  scroller.addEventListener('pointercancel', (event) => send(event, Phase.cancel));
  scroller.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && send(event, Phase.cancel));

  const recently = () => performance.now() - lastGesture < 100;
  scroller.addEventListener(
    'contextmenu',
    (event) => (closest(event.target, '.surface') || recently()) && event.preventDefault(),
  );
  // The middle button would scroll, or on Linux paste.
  for (const type of /** @type {const} */ (['mousedown', 'mouseup'])) {
    scroller.addEventListener(
      type,
      (event) => event.button === 1 && closest(event.target, '.surface') && event.preventDefault(),
    );
  }
  // The end of a game can put a button under the finger that ended it.
  scroller.addEventListener('touchend', (event) => {
    const surface = closest(event.target, '.surface');
    if (surface && event.cancelable) event.preventDefault();
    surface?.focus({ preventScroll: true });
  });

  scroller.addEventListener(
    'wheel',
    (event) => {
      const unit = [1, 32, scroller.clientHeight][event.deltaMode];
      const [across, down] = event.shiftKey && event.deltaX === 0 ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
      if (core._wheel(event.clientX, event.clientY, across * unit, down * unit, event.ctrlKey)) event.preventDefault();
    },
    { passive: false },
  );

  scroller.addEventListener('click', (event) => {
    const cell = closest(event.target, '[role=gridcell]');
    const grid = closest(cell, '[role=grid]');
    // A click with no pointer behind it is a screen reader's. Any other on the board has been played already.
    if (cell && grid && event.detail === 0 && !recently()) core._activate_cell(nodeOf(grid), ...placeOf(grid, cell));
    // A link within the page is followed here and not by the browser, so that the next event finds the new screen.
    const plain = !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.altKey;
    const link = plain && closest(event.target, 'a[href^="#"]');
    if (link) event.preventDefault();
    if (link || closest(event.target, 'button, [type=radio]')) core._activate(nodeOf(event.target));
  });
}

/** @param {import('./bridge.js').Bridge} bridge */
export function connectInput(bridge) {
  const { core } = bridge;
  const scroller = byId('scroller');
  let byKeyboard = false;
  const tellFocus = () => core._focus(nodeOf(document.activeElement), byKeyboard);

  connectPointer(core, scroller);
  scroller.addEventListener('pointerdown', () => {
    byKeyboard = false;
    tellFocus();
  });
  scroller.addEventListener('focusin', tellFocus);
  scroller.addEventListener('focusout', () => queueMicrotask(tellFocus));
  scroller.addEventListener('scroll', () => core._scroll(scroller.scrollTop));
  scroller.addEventListener('input', ({ target }) => {
    if (closest(target, '.editor, [type=range]'))
      bridge.give(/** @type {HTMLInputElement} */ (target).value)._edit(nodeOf(target));
  });

  addEventListener('keydown', (event) => {
    const code = keyCode(event);
    if (code === 0 || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // A letter is a shortcut for the hand that is not on the mouse, and should not bring up the cursor.
    if (code >= FIRST_NAMED_KEY && event.key !== 'F2') byKeyboard = true;
    tellFocus();
    if (event.key === 'Enter' && closest(event.target, 'input.editor')) core._activate(nodeOf(event.target));
    else if (event.key !== 'Tab' && core._key(code, event.shiftKey, event.timeStamp, event.repeat))
      event.preventDefault();
  });
  addEventListener('blur', () => core._blur());
}
