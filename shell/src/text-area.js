// A text area shows its own text at all times, so that the browser scrolls it and places its caret.

/** As `code_line_height` in the kit. */
const LINE_HEIGHT = 20;

/**
 * The canvas lies under the text, so what floats on it, as a notice does, is cut out of the text.
 * @param {HTMLElement} area @param {MirrorNode[]} nodes
 */
export function keepClear(area, nodes) {
  const tops = nodes.filter((node) => node.fixed && node.rect[2] > 0).map((node) => node.rect[1] / 100);
  const hidden = area.getBoundingClientRect().bottom - Math.min(...tops);
  area.style.clipPath = hidden > 0 ? `inset(0 0 ${hidden}px)` : '';
}

/** @param {HTMLTextAreaElement} area @param {[line: number, column: number]} place From 0, in characters. */
export function placeCaret(area, [line, column]) {
  const lines = area.value.split('\n');
  const before = [...lines.slice(0, line), [...(lines[line] ?? '')].slice(0, column).join('')].join('\n');
  area.setSelectionRange(before.length, before.length);
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 1);
  area.scrollTo(
    (area.scrollWidth * column) / longest - area.clientWidth / 2,
    line * LINE_HEIGHT - area.clientHeight / 3,
  );
  area.scrollIntoView({ block: 'nearest' });
}
