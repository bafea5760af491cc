// The cells of a board, as rows of an ARIA grid. Panning moves one box and relabels it; no cell is laid out alone.
import { setAttributes } from './elements.js';

/** @type {WeakMap<HTMLElement, MirrorCells>} */
const shown = new WeakMap();
let cellLabel = '';

/** @param {string} pattern With the places {row}, {column} and {face}. */
export function setCellLabel(pattern) {
  cellLabel = pattern;
  for (const grid of document.querySelectorAll('[role=grid]')) shown.delete(/** @type {HTMLElement} */ (grid));
}

/** @param {Record<string, string | number>} places */
const labelOf = (places) => cellLabel.replace(/\{(\w+)\}/g, (_, name) => String(places[name]));

/** @param {string} role */
function make(role) {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  return element;
}

/** @param {Element} parent @param {number} count @param {string} role */
function resize(parent, count, role) {
  for (let children = parent.children.length; children > count; --children) parent.lastElementChild?.remove();
  for (let children = parent.children.length; children < count; ++children) parent.append(make(role));
}

/** @param {HTMLElement} grid @param {MirrorCells} cells */
export function updateGrid(grid, cells) {
  const before = shown.get(grid);
  shown.set(grid, cells);
  const [firstRow, firstColumn, rows, columns] = cells.range;
  const [x, y, width, height] = cells.place.map((length) => length / 100);
  const box = grid.firstElementChild ?? grid.appendChild(make('rowgroup'));
  const [across, down] = cells.turned ? [height, width] : [width, height];
  setAttributes(box, {
    class: cells.turned ? 'turned' : '',
    style: `translate:${x}px ${y}px;width:${across}px;height:${down}px`,
  });

  const moved = !before || String(before.range) !== String(cells.range);
  if (moved) resize(box, rows, 'row');
  for (let row = 0; row < rows; ++row) {
    const line = box.children[row];
    if (moved) {
      resize(line, columns, 'gridcell');
      setAttributes(line, { 'aria-rowindex': firstRow + row + 1 });
    }
    for (let column = 0; column < columns; ++column) {
      const label = cells.labels[row * columns + column];
      if (!moved && before.labels[row * columns + column] === label) continue;
      line.children[column].setAttribute(
        'aria-label',
        labelOf({ row: firstRow + row + 1, column: firstColumn + column + 1, face: label }),
      );
    }
  }
  if (moved)
    for (const line of box.children) line.firstElementChild?.setAttribute('aria-colindex', String(firstColumn + 1));

  // The id names the place on the board, so a screen reader hears the cursor move even when the element is reused.
  const cursor = box.children[cells.cursor[0] - firstRow]?.children[cells.cursor[1] - firstColumn];
  const id = `cell-${cells.cursor.join('-')}`;
  if (cursor?.id !== id) box.querySelector('[id]')?.removeAttribute('id');
  if (cursor) setAttributes(cursor, { id });
  setAttributes(grid, {
    'aria-rowcount': cells.board[0],
    'aria-colcount': cells.board[1],
    'aria-activedescendant': cursor && id,
  });
}

/** The row and column of a gridcell element. @param {HTMLElement} grid @param {Element} cell @returns {[number, number]} */
export function placeOf(grid, cell) {
  const [firstRow, firstColumn] = shown.get(grid)?.range ?? [0, 0];
  /** @param {Element | null} element */
  const indexOf = (element) => [...(element?.parentElement?.children ?? [])].findIndex((other) => other === element);
  return [firstRow + indexOf(cell.parentElement), firstColumn + indexOf(cell)];
}
