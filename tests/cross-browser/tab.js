// A page in Firefox or WebKit. Things are found by role and label, and then worked with the display's own mouse and
// keyboard, because WebKit's WebDriver loses clicks and neither driver makes a chord's events as a mouse does.
import { test as base, expect } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtSite, serve } from '../../scripts/serve.mjs';
import { Driver } from './driver.js';

export { expect };

export const xdotool = (...words) =>
  execFileSync('xdotool', words.map(String), { encoding: 'utf8', stdio: 'pipe' }).trim();
export const Button = { left: 1, middle: 2, right: 3 };

const selectors = {
  button: 'button',
  gridcell: '[role=gridcell]',
  heading: 'h1, h2',
  image: '[role=img]',
  link: 'a',
  'link in main': 'main a',
  paragraph: 'p',
  textbox: 'input[type=text]',
};

/** Runs in the page: the first element of a kind whose label matches. */
function findInPage(selector, pattern) {
  const labelOf = (element) => element.getAttribute('aria-label') ?? element.textContent;
  const element = [...document.querySelectorAll(selector)].find((each) => new RegExp(pattern).test(labelOf(each)));
  return element ? { element, label: labelOf(element) } : null;
}

/** Runs in the page: what the tests need to know and the page does not show. */
function watchPage() {
  window.errors = [];
  addEventListener('error', ({ message, error }) => window.errors.push(`${message} ${error?.stack}`));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  addEventListener('pointermove', ({ clientX, clientY }) => (window.mouse = { x: clientX, y: clientY }), true);
  window.releases = 0;
  addEventListener('mouseup', () => ++window.releases, true);
}

const cellLabel = (row, column) => new RegExp(`^Row ${row}, column ${column}:`);

export class Tab {
  /** Opens a window: WebKit draws nothing in a tab that is in the background. */
  static async open(driver, site, fragment) {
    const { handle } = await driver.post('window/new', { type: 'window' });
    const tab = Object.assign(new Tab(), { driver, site, handle });
    await driver.post('window', { handle });
    tab.window = await tab.#findWindow();
    xdotool('windowmove', tab.window, 0, 0, 'windowsize', tab.window, 1200, 900);
    await driver.post('url', { url: site + fragment });
    await tab.#started();
    return tab;
  }

  /** The display knows a window by its title. */
  async #findWindow() {
    const title = crypto.randomUUID();
    await this.driver.post('url', { url: `data:text/html,<title>${title}</title>` });
    // A search also fails if any window closes while it runs.
    let found;
    await expect(() => (found = xdotool('search', '--onlyvisible', '--name', title))).toPass({ timeout: 30_000 });
    return found;
  }

  async #started() {
    await this.find('heading', /./);
    await this.run(watchPage);
  }

  async run(action, ...args) {
    await this.driver.post('window', { handle: this.handle });
    return this.driver.run(action, ...args);
  }

  /** Waits for an element, and gives it with its whole label. A string must be the whole label. */
  async find(role, label) {
    const pattern = label instanceof RegExp ? label.source : `^${RegExp.escape(label)}$`;
    let found;
    await expect
      .poll(async () => (found = await this.run(findInPage, selectors[role], pattern)), `the ${role} ${label}`)
      .toBeTruthy();
    return found;
  }

  /** Brings the mouse onto an element, and checks that the page saw it arrive there. */
  async point(role, label) {
    xdotool('windowactivate', this.window);
    await this.find(role, label);
    await expect(async () => {
      const { element } = await this.find(role, label);
      const centre = await this.run((element) => {
        element.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }, element);
      // Where the page lies on the screen is learnt from the first move.
      const aim = { x: centre.x + this.origin.x, y: centre.y + this.origin.y };
      const seen = await this.#moveMouse(aim);
      this.origin = { x: Math.round(aim.x - seen.x), y: Math.round(aim.y - seen.y) };
      expect(Math.hypot(seen.x - centre.x, seen.y - centre.y)).toBeLessThan(3);
      expect(
        await this.run((element, { x, y }) => element.contains(document.elementFromPoint(x, y)), element, seen),
      ).toBe(true);
    }).toPass({ timeout: 60_000 });
  }

  origin = { x: 0, y: 100 };

  async #moveMouse({ x, y }) {
    xdotool('mousemove', x + 1, y);
    await this.frame();
    await this.run(() => (window.mouse = null));
    xdotool('mousemove', x, y);
    await expect.poll(() => this.run(() => window.mouse), { timeout: 5000 }).toBeTruthy();
    return this.run(() => window.mouse);
  }

  press(button = Button.left) {
    xdotool('mousedown', button);
  }

  /** Returns once the page has had the event, and has drawn what came of it. */
  async release(button = Button.left) {
    const before = await this.run(() => window.releases);
    xdotool('mouseup', button);
    await expect.poll(() => this.run(() => window.releases), 'the release').toBeGreaterThan(before);
    await this.frame();
  }

  async click(role, label, button = Button.left) {
    await this.point(role, label);
    // Any sooner, the page might take it for the second half of a double click.
    await sleep(Math.max(this.#clicked + 500 - Date.now(), 0));
    this.press(button);
    await this.release(button);
    this.#clicked = Date.now();
  }

  #clicked = 0;

  /** Counted from 1, as the page does. */
  pointAtCell(row, column) {
    return this.point('gridcell', cellLabel(row, column));
  }

  clickCell(row, column, button) {
    return this.click('gridcell', cellLabel(row, column), button);
  }

  /** What a cell shows, in the page's words. */
  async face(row, column) {
    return (await this.find('gridcell', cellLabel(row, column))).label.match(/: ([^,]+)/)[1];
  }

  async expectFace(row, column, face) {
    await expect.poll(() => this.face(row, column)).toBe(face);
  }

  async type(field, text) {
    await this.click('textbox', field);
    xdotool('key', 'ctrl+a', 'type', text);
    const { element } = await this.find('textbox', field);
    await expect.poll(() => this.run((element) => element.value, element)).toBe(text);
  }

  /** From the home page to a new board's page. */
  async generate(name) {
    const form = { 'Board name': name, Email: 'me@example.com', Width: '9', Height: '9', Mines: '10' };
    for (const [field, text] of Object.entries(form)) await this.type(field, text);
    await this.click('button', 'Generate Board');
    await this.find('heading', name);
  }

  frame() {
    return this.run(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  async saved() {
    await this.frame();
    const says = async (role, pattern) => Boolean(await this.run(findInPage, selectors[role], pattern));
    await expect
      .poll(async () => (await says('image', '^Saved$')) || says('paragraph', 'Everything is saved'))
      .toBe(true);
  }

  async reload() {
    await this.saved();
    await this.expectNoErrors();
    await this.driver.post('refresh');
    await this.#started();
  }

  async expectNoErrors() {
    expect(await this.run(() => window.errors)).toEqual([]);
  }

  /** Presses a button that asks for a file. WebDriver stands in for the dialog. */
  async upload(button, file) {
    await this.run(() => {
      HTMLInputElement.prototype.click = function () {
        window.picker = this.isConnected ? this : document.body.appendChild(this);
      };
    });
    await this.click('button', button);
    const [picker] = Object.values(await this.run(() => window.picker));
    await this.driver.post(`element/${picker}/value`, { text: file });
  }

  /** The path of the file that a button hands over. */
  async download(button) {
    const { downloads } = this.driver;
    for (const name of readdirSync(downloads)) rmSync(path.join(downloads, name));
    await this.click('button', button);
    return arrival(downloads);
  }
}

/** Waits until a folder holds one finished backup, and gives its path. */
export async function arrival(folder) {
  await expect.poll(() => readdirSync(folder)).toEqual([expect.stringMatching(/\.uncover$/)]);
  const file = path.join(folder, readdirSync(folder)[0]);
  await expect.poll(() => statSync(file).size).toBeGreaterThan(0);
  return file;
}

export const test = base.extend({
  driver: [
    // Playwright requires the pattern, even when it is empty.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use, { project }) => {
      // Without a window manager, no key arrives.
      const manager = spawn('openbox', { stdio: 'ignore' });
      await expect(() => xdotool('get_num_desktops')).toPass({ timeout: 30_000 });
      const home = mkdtempSync(path.join(tmpdir(), 'uncover-home-'));
      const driver = await Driver.start(project.name, home);
      await use(driver);
      await driver.quit();
      manager.kill();
      await once(manager, 'exit');
      rmSync(home, { recursive: true, maxRetries: 5 });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  /** Each call serves the site at a new origin, which has a storage of its own. `open` gives a tab of it. */
  newSite: async ({ driver }, use, info) => {
    const first = await driver.get('window');
    const servers = [];
    const tabs = [];
    await use(async () => {
      const server = await serve(builtSite);
      servers.push(server);
      const open = async (fragment = '') => tabs[tabs.push(await Tab.open(driver, server.url, fragment)) - 1];
      return { ...server, open };
    });
    try {
      if (info.errors.length > 0) {
        for (const tab of tabs)
          console.log(await tab.run(() => `${location.hash}: ${document.getElementById('scroller').textContent}`));
      }
      for (const tab of tabs) await tab.expectNoErrors();
    } finally {
      for (const button of Object.values(Button)) xdotool('mouseup', button);
      for (const tab of tabs) await driver.closeWindow(tab.handle);
      await driver.post('window', { handle: first });
      for (const server of servers) server.close();
    }
  },
});
