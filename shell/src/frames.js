// Draws a frame when the module asks for one or the window changes, and never otherwise.
import { byId } from './mirror.js';

/**
 * @param {import('./bridge.js').Bridge} bridge
 * @param {{ ready: () => boolean, drawn: () => void, failed: (why: string) => void }} page
 */
export function connectFrames(bridge, page) {
  const { core } = bridge;
  const preferences = [
    '(prefers-color-scheme: dark)',
    '(prefers-contrast: more), (forced-colors: active)',
    '(prefers-reduced-motion: reduce)',
  ].map((query) => matchMedia(query));
  let requested = false;
  let size = byId('scroller').getBoundingClientRect();

  function draw() {
    requested = false;
    if (!page.ready()) return;
    const [dark, contrast, still] = preferences.map(({ matches }) => matches);
    // Exactly one canvas pixel to a device pixel, or the browser would blur it to fit.
    /** @param {number} length */
    const snapped = (length) => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
    Object.assign(core.canvas.style, { width: snapped(size.width), height: snapped(size.height) });
    if (core._frame(size.width, size.height, devicePixelRatio, dark, contrast, still)) page.drawn();
    else page.failed('this browser gave it nothing to draw on.');
  }

  function redraw() {
    if (!requested) requestAnimationFrame(draw);
    requested = true;
  }

  /** A lost context may never come back, so the game carries on in a new canvas. */
  function replaceCanvas() {
    const fresh = /** @type {HTMLCanvasElement} */ (core.canvas.cloneNode());
    core._drop_graphics();
    core.canvas.replaceWith(fresh);
    core.canvas = fresh;
    watchCanvas();
    redraw();
  }

  function watchCanvas() {
    core.canvas.addEventListener('webglcontextlost', replaceCanvas, { once: true });
    core.canvas.addEventListener('contextrestored', redraw);
  }

  function watchRatio() {
    redraw();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true });
  }

  new ResizeObserver(() => {
    size = byId('scroller').getBoundingClientRect();
    redraw();
  }).observe(byId('scroller'), { box: 'border-box' });
  for (const preference of preferences) preference.addEventListener('change', redraw);
  watchCanvas();
  watchRatio();
  bridge.handle({ redraw });
  return redraw;
}
