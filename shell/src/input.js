// Input comes from the DOM, not from SDL, whose events have the wrong times and miss whatever the mirror takes.
// Each event goes into the module at once, so none waits for a frame and their order holds.
import { placeOf } from './grid.js';
import { byId } from './mirror.js';

// As in frontend/base/events.hpp.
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
  'Delete',
  'Undo',
  'Redo',
];
/** A button's bit in the DOM's `buttons` is 1 << this. */
const Button = { left: 0, right: 1, middle: 2 };

/** @param {EventTarget | null} target @param {string} selector @returns {HTMLElement | null} */
const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);
/** @param {EventTarget | null} target */
const nodeOf = (target) => Number(closest(target, '[data-node]')?.dataset.node ?? 0);

/** @param {KeyboardEvent} event */
function keyCode({ key = '', code, ctrlKey, metaKey }) {
  if (ctrlKey || metaKey) key = { z: 'Undo', y: 'Redo' }[key.toLowerCase()] ?? '';
  if (key === 'Backspace') key = 'Delete';
  if (namedKeys.includes(key)) return FIRST_NAMED_KEY + namedKeys.indexOf(key);
  if (key.length !== 1) return 0;
  // On a layout without Latin letters, a shortcut is the key in that letter's place.
  return (key > '~' && /^Key.$/.test(code) ? code[3] : key).toLowerCase().charCodeAt(0);
}

/** @param {Core} core @param {HTMLElement} scroller @returns {() => boolean} Whether a pointer is at work. */
function connectPointer(core, scroller) {
  let held = 0;
  /** The left button went down with Ctrl, which is the right click of a Mac. */
  let leftActsAsRight = false;
  let down = false;
  let lastGesture = -Infinity;

  /** @param {MouseEvent | PointerEvent} event @param {number} phase */
  function send(event, phase, button = Button.left) {
    const touch = 'pointerType' in event && event.pointerType !== 'mouse';
    const taken = core._pointer(
      phase,
      event.clientX,
      event.clientY,
      event.timeStamp,
      button,
      touch,
      touch ? event.pointerId & 0xffff : 0,
    );
    if (phase !== Phase.move) down = phase === Phase.press;
    if (taken && phase !== Phase.move) lastGesture = performance.now();
    return taken;
  }

  /**
   * A second mouse button arrives as a pointermove, and browsers differ in which `button` that names: WebKit names one
   * that is merely still held. So only a change in `buttons` is a press or a release.
   * @param {MouseEvent} event
   */
  function onMouse(event) {
    const changed = held ^ event.buttons;
    held = event.buttons;
    // It changed where the page could not hear of it.
    if (changed && event.button < 0) core._blur();
    if (!changed || event.button < 0) return send(event, Phase.move);
    let taken = 0;
    for (const button of Object.values(Button)) {
      if (!(changed & (1 << button))) continue;
      const pressed = held & (1 << button);
      if (button === Button.left && pressed) leftActsAsRight = event.ctrlKey;
      const meant = button === Button.left && leftActsAsRight ? Button.right : button;
      taken |= send(event, pressed ? Phase.press : Phase.release, meant);
    }
    return taken;
  }

  /** @param {PointerEvent} event */
  function onPointer(event) {
    if (event.pointerType === 'mouse') {
      // Whatever was thought to be held, this is the first button to go down.
      if (event.type === 'pointerdown') held = 0;
      return onMouse(event);
    }
    // The first finger to land says that no other is down.
    if (event.type === 'pointerdown' && event.isPrimary) core._blur();
    const phase = event.type === 'pointerdown' ? Phase.press : event.type === 'pointerup' ? Phase.release : Phase.move;
    return send(event, phase);
  }

  scroller.addEventListener('pointerdown', (event) => {
    if (onPointer(event) && event.isTrusted) closest(event.target, '.surface')?.setPointerCapture(event.pointerId);
  });
  scroller.addEventListener('pointermove', onPointer);
  scroller.addEventListener('pointerup', onPointer);
  // Firefox on a Mac may send no pointer event for the left button with Ctrl.
  scroller.addEventListener('mousedown', (event) => event.ctrlKey && onMouse(event));
  scroller.addEventListener('mouseup', (event) => leftActsAsRight && onMouse(event));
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
    const acts = link || closest(event.target, 'button, [type=radio]');
    if ((acts && !core._activate(nodeOf(event.target), event.timeStamp)) || link) event.preventDefault();
  });
  return () => down || recently();
}

/** @param {import('./bridge.js').Bridge} bridge */
export function connectInput(bridge) {
  const { core } = bridge;
  const scroller = byId('scroller');
  let byKeyboard = false;
  const tellFocus = () => core._focus(nodeOf(document.activeElement), byKeyboard);

  const pointing = connectPointer(core, scroller);
  scroller.addEventListener('pointerdown', () => {
    byKeyboard = false;
    tellFocus();
  });
  scroller.addEventListener('focusin', tellFocus);
  scroller.addEventListener('focusout', () => queueMicrotask(tellFocus));
  scroller.addEventListener('scroll', () => core._scroll(scroller.scrollTop));
  scroller.addEventListener(
    'scroll',
    ({ target }) => target instanceof HTMLTextAreaElement && core._scroll_text(nodeOf(target), target.scrollTop),
    { capture: true },
  );
  scroller.addEventListener('input', ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    // The module moves a slider by the pointer itself: the browser's would also follow a finger that scrolls.
    if (input.type === 'range' && pointing()) input.value = input.defaultValue;
    else if (closest(target, '.editor, [type=range]')) bridge.give(input.value)._edit(nodeOf(target));
  });

  addEventListener('keydown', (event) => {
    const code = keyCode(event);
    if (code === 0 || event.altKey || event.isComposing) return;
    // A letter is a shortcut for the hand that is not on the mouse, and should not bring up the cursor.
    if (code >= FIRST_NAMED_KEY && code < FIRST_NAMED_KEY + namedKeys.indexOf('F2')) byKeyboard = true;
    tellFocus();
    const enters = event.key === 'Enter' && closest(event.target, 'a, button, input.editor');
    // A key that is held is one gesture, and the focus has moved on to whatever its first stroke brought up.
    if (enters && event.repeat) event.preventDefault();
    else if (enters instanceof HTMLInputElement) core._activate(nodeOf(enters), event.timeStamp);
    else if (event.key !== 'Tab' && core._key(code, event.shiftKey, event.timeStamp, event.repeat))
      event.preventDefault();
  });
  addEventListener('blur', () => core._blur());
}
