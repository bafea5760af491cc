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

/** Runs in the page. */
function watchPresses() {
  const note = ({ clientX: x, clientY: y, timeStamp: time, target }) =>
    (window.lastPress = { x, y, time, surface: target.closest('.surface') });
  addEventListener('pointerdown', note, true);
}

/**
 * Runs in the page. A press soon after another, at the same spot or on the same board, is part of the same gesture, and
 * does not act on what has appeared since. So where a person would take a look before pressing, a test waits too.
 */
async function takeALook(element) {
  const { x, y, time, surface } = window.lastPress ?? {};
  if (time === undefined || (surface && surface === element.closest('.surface'))) return;
  if (!element.closest('.surface')) element.scrollIntoViewIfNeeded();
  const box = element.getBoundingClientRect();
  const near = x > box.left - 32 && x < box.right + 32 && y > box.top - 32 && y < box.bottom + 32;
  if (near || surface) await new Promise((done) => setTimeout(done, time + 510 - performance.now()));
}

/** Makes every locator's click and tap deliberate. Tests of haste use a Hand. */
function pressDeliberately(locators) {
  for (const name of ['click', 'tap']) {
    const press = locators[name];
    locators[name] = async function (options) {
      await this.evaluate(takeALook);
      return press.call(this, options);
    };
  }
}
let deliberate = false;

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.watching = page.addInitScript(watchPresses);
    if (!deliberate) pressDeliberately(Object.getPrototypeOf(this.title));
    deliberate = true;
  }

  async open(fragment = '') {
    await this.watching;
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
  /** A board's own: the navigation has a link of that name too. */
  get playLink() {
    return this.page.getByRole('main').getByRole('link', { name: 'Play', exact: true });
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
    await this.cell(row, column).evaluate(takeALook);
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

  /** On the home page. It is a choice, made with the switch, even where that is already in place by default. */
  async chooseNoGuessing(on) {
    const toggle = this.page.getByRole('switch', { name: 'No guessing' });
    for (const checked of (await toggle.isChecked()) === on ? [!on, on] : [on]) {
      await toggle.click();
      await expect(toggle).toBeChecked({ checked });
    }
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

  /** Imports the small board under each name. */
  async importBoards(...names) {
    for (const name of names) {
      await this.drop(`${name}.json`, smallBoard);
      await expect(this.title).toHaveText(name);
    }
    await this.button('Dismiss').click();
  }

  /** Imports a layout and starts a game on it. */
  async playLayout(layout = smallBoard) {
    await this.drop('Fixed.json', layout);
    await this.button('Dismiss').click();
    await this.playLink.click();
    await expect(this.page.getByRole('grid', { name: 'Minefield' })).toBeVisible();
  }

  /** Opens the corner of the small board, which leaves `001.`, `012.` and `01..`. */
  async beginSmallGame() {
    await this.open();
    await this.playLayout();
    await this.click(1, 1);
    await expect(this.announcement).toHaveText(/Opened 8 cells/);
  }

  /** The seconds on the game's clock. */
  async seconds() {
    await this.frame();
    const [, minutes = 0, seconds] = (await this.page.getByRole('timer').textContent()).match(/(?:(\d+):)?([\d.]+)/);
    return 60 * minutes + Number(seconds);
  }

  /** The file that a button hands over. */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return { name: file.suggestedFilename(), bytes: Buffer.concat(await (await file.createReadStream()).toArray()) };
  }

  /** Red, green and blue of each pixel that the screen shows where the element is. */
  async pixelsOf(locator) {
    await this.frame();
    const shot = await this.page.screenshot({ clip: await locator.boundingBox() });
    return this.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        return Array.from({ length: data.length / 4 }, (_, pixel) => [...data.subarray(4 * pixel, 4 * pixel + 3)]);
      },
      [...shot],
    );
  }

  /** Makes every job slow: the worker's files do not arrive until the function that this gives is called. */
  async withoutWorker() {
    const { promise, resolve } = Promise.withResolvers();
    await this.page.route('**/worker-*', (route) => promise.then(() => route.continue()));
    return resolve;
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
