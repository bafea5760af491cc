// What the browser tests share. Everything is found by role and label, as a screen reader would find it.
import { test as base, expect } from '@playwright/test';
import { builtSite, serve } from '../../scripts/serve.mjs';

export { expect };

export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Two mines, a start in the corner, and two safe cells that the first flood leaves: (1, 4) and (3, 4), from 1. */
export const smallBoard = JSON.stringify({
  width: 4,
  height: 3,
  mines: 2,
  start: [0, 0],
  cells: [
    [0, 0, 1, 1],
    [0, 1, 2, -1],
    [0, 1, -1, 2],
  ],
});

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  async open(fragment = '') {
    await this.page.goto(this.site + fragment);
    await expect(this.title).toBeVisible();
    return this;
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await expect(this.title).toBeVisible();
  }

  get title() {
    return this.page.getByRole('heading', { level: 1 });
  }
  get grid() {
    return this.page.getByRole('grid');
  }
  get announcement() {
    return this.page.getByRole('status');
  }
  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }
  link(name) {
    return this.page.getByRole('link', { name });
  }
  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }
  heading(name) {
    return this.page.getByRole('heading', { name });
  }
  text(text) {
    return this.page.getByRole('paragraph').filter({ hasText: text });
  }
  alert(text) {
    return this.page.getByRole('alert').filter({ hasText: text });
  }

  /** Counted from 1, as the page does. */
  cell(row, column) {
    return this.page.locator(`[role=gridcell][aria-label^="Row ${row}, column ${column}:"]`);
  }

  async centre(row, column) {
    await this.frame();
    const box = await this.cell(row, column).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async click(row, column, button = 'left') {
    const { x, y } = await this.centre(row, column);
    await this.page.mouse.click(x, y, { button });
  }

  /** Waits for the frame that shows what has been done so far. */
  frame() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  /** The rows of the grid: digits, `.` covered, `F` flag, `*` mine, `X` exploded, `!` wrong flag. */
  async picture() {
    await expect(this.grid).toBeVisible();
    await this.frame();
    const symbols = { empty: '0', covered: '.', flagged: 'F', mine: '*', 'exploded mine': 'X', 'wrong flag': '!' };
    const rows = await this.page.evaluate(() =>
      [...document.querySelectorAll('[role=row]')].map((row) =>
        [...row.children].map((cell) => cell.ariaLabel.match(/: ([^,]+)/)[1]),
      ),
    );
    return rows.map((row) => row.map((face) => symbols[face] ?? face).join(''));
  }

  /** Waits until the page reports that everything is stored. */
  async saved() {
    await this.frame();
    await expect(
      this.page.getByRole('img', { name: 'Saved', exact: true }).or(this.text('Everything is saved')),
    ).toBeVisible();
  }

  async fillBoardForm({ name, email = 'me@example.com', width = 9, height = 9, mines = 10 }) {
    for (const [label, value] of Object.entries({
      'Board name': name,
      Email: email,
      Width: width,
      Height: height,
      Mines: mines,
    })) {
      await this.field(label).fill(String(value));
    }
  }

  /** From the home page to the new board's page. */
  async generate(board) {
    await this.fillBoardForm(board);
    await this.button('Generate Board').click();
    await expect(this.title).toHaveText(board.name);
  }

  async drop(name, content) {
    const bytes = [...Buffer.from(content)];
    await this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, bytes],
    );
  }

  /** Imports a layout and starts a game on it. */
  async playLayout(layout = smallBoard) {
    await this.drop('Fixed.json', layout);
    await this.button('Dismiss').click();
    await this.link(/^Play$/).click();
    await expect(this.page.getByRole('grid', { name: 'Minefield' })).toBeVisible();
  }

  /** The file that a button hands over. */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return { name: file.suggestedFilename(), bytes: Buffer.concat(await (await file.createReadStream()).toArray()) };
  }

  /** Headless Chromium never hides a tab by itself. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  async newTab(fragment) {
    return new Player(await this.page.context().newPage(), this.site).open(fragment);
  }
}

export const test = base.extend({
  site: [
    // Playwright requires the pattern, even when it is empty.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await serve(builtSite);
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  /** The page is not opened yet. An uncaught error in any tab fails the test. */
  player: async ({ page, site, context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack ?? String(error.error())));
    await use(new Player(page, site));
    expect(errors).toEqual([]);
  },
});
