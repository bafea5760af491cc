// Keeps a transparent element over everything that the canvas shows: real links, inputs and roles.
import { recipes, updateElement } from './elements.js';
import { updateGrid } from './grid.js';
import { keepClear, placeCaret } from './text-area.js';

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {import('./bridge.js').Bridge} bridge */
export function connectMirror(bridge) {
  const root = byId('mirror');
  const scroller = byId('scroller');
  /** @type {Map<number, { element: HTMLElement, state: string }>} */
  const mirrored = new Map();
  let colours = '';
  let height = 0;
  let keepTextClear = () => {};
  scroller.addEventListener('scroll', () => keepTextClear());

  /** @param {MirrorNode[]} nodes */
  function updateElements(nodes) {
    const wanted = new Map(nodes.map((node) => [node.id, node]));
    for (const [id, { element }] of mirrored) {
      if (wanted.has(id)) continue;
      element.remove();
      mirrored.delete(id);
    }
    /** @type {Map<number, Element>} */
    const lastChild = new Map();
    for (const node of nodes) {
      const entry = mirrored.get(node.id) ?? { element: document.createElement(recipes[node.role].tag), state: '' };
      mirrored.set(node.id, entry);
      const parent = wanted.get(node.parent);
      const state = JSON.stringify([{ ...node, cells: undefined }, parent?.rect]);
      if (state !== entry.state) updateElement(entry.element, node, parent);
      entry.state = state;
      if (node.cells) updateGrid(entry.element, node.cells);

      // Moving an element that is already in place would take its focus.
      const container = mirrored.get(node.parent)?.element ?? root;
      const previous = lastChild.get(node.parent);
      const place = previous ? previous.nextSibling : container.firstChild;
      if (place !== entry.element) container.insertBefore(entry.element, place);
      lastChild.set(node.parent, entry.element);
    }
  }

  /** @param {MirrorFrame} frame */
  function updatePage(frame) {
    const title = frame.title ? `${frame.title} · Uncover` : 'Uncover';
    if (document.title !== title) document.title = title;
    if (frame.height !== height) root.style.height = `${(height = frame.height) - 1}px`;
    if (String(frame.colours) === colours) return;
    colours = String(frame.colours);
    const [page, surface, text, muted] = frame.colours;
    document.documentElement.style.cssText = `--page:${page};--surface:${surface};--text:${text};--muted:${muted};color-scheme:${frame.dark ? 'dark' : 'light'}`;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
  }

  /** @param {MirrorFrame} frame */
  function update(frame) {
    const hadFocus = root.contains(document.activeElement);
    updatePage(frame);
    updateElements(frame.nodes);
    if (frame.scrollTo !== undefined) scroller.scrollTop = frame.scrollTo;
    // In a frame, the keyboard is the outer page's until the player hands it over.
    if (frame.moveFocusTo && (parent === window || document.hasFocus())) {
      mirrored.get(frame.moveFocusTo)?.element.focus({ preventScroll: frame.scrollTo !== undefined });
    } else if (hadFocus && !root.contains(document.activeElement)) {
      mirrored.get(frame.homeFocus)?.element.focus({ preventScroll: true });
    }
    if (frame.caret && document.activeElement instanceof HTMLTextAreaElement)
      placeCaret(document.activeElement, frame.caret);
    keepTextClear = () => root.querySelectorAll('textarea').forEach((area) => keepClear(area, frame.nodes));
    if (frame.nodes.some((node) => node.role === 'textArea')) keepTextClear();
    // A new node, so that the same sentence twice is spoken twice.
    if (frame.announcement) byId('announcer').replaceChildren(frame.announcement);
  }

  // Moving the focus calls back into the module, which must have finished its frame by then.
  bridge.handle({ mirror: (text) => queueMicrotask(() => update(JSON.parse(text))) });
}
