// Starts Firefox or WebKit on the current display, and speaks WebDriver to it.
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';

const programs = { firefox: 'geckodriver', webkit: 'WebKitWebDriver' };
// Either would open a panel, which takes the next click.
const noPanels = { 'browser.download.alwaysOpenPanel': false, 'permissions.default.persistent-storage': 2 };

/** Makes a user's home in `home`, whose downloads go to a folder of an unusual name. */
export function makeHome(home) {
  const downloads = path.join(home, 'Saved files');
  mkdirSync(downloads, { recursive: true });
  writeFileSync(path.join(home, 'user-dirs.dirs'), 'XDG_DOWNLOAD_DIR="$HOME/Saved files"\n');
  return {
    downloads,
    env: { ...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function request(address, method = 'GET', body = undefined) {
  const response = await fetch(address, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${address}: ${value.error}: ${value.message}`);
  return value;
}

export class Driver {
  /** `name` is firefox or webkit. */
  static async start(name, home) {
    const { downloads, env } = makeHome(home);
    const port = await freePort();
    const server = spawn(programs[name], [`--port=${port}`], { env, stdio: 'ignore' });
    await once(server, 'spawn');
    const address = `http://127.0.0.1:${port}`;
    await expect(() => request(`${address}/status`)).toPass({ timeout: 30_000 });
    const session = await request(`${address}/session`, 'POST', {
      capabilities: {
        alwaysMatch: name === 'firefox' ? { 'moz:firefoxOptions': { prefs: noPanels } } : {},
      },
    });
    console.log(`${name} ${session.capabilities.browserVersion}`);
    return Object.assign(new Driver(), { name, downloads, server, address: `${address}/session/${session.sessionId}` });
  }

  get(command) {
    return request(`${this.address}/${command}`);
  }

  post(command, body = {}) {
    return request(`${this.address}/${command}`, 'POST', body);
  }

  /** Runs a function in the current window. */
  run(action, ...args) {
    return this.post('execute/sync', { script: `return (${action})(...arguments)`, args });
  }

  async closeWindow(handle) {
    await this.post('window', { handle });
    await request(`${this.address}/window`, 'DELETE');
  }

  async quit() {
    await request(this.address, 'DELETE').finally(() => this.server.kill());
  }
}
