// The packed file, as a user gets it. `./dev test npm` runs this.
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, describe, test } from 'node:test';
import { serve } from '../../scripts/serve.mjs';
import { launchOptions } from '../browser/chromium.js';
import { checkAgainstCommand } from './command.js';
import { testGames } from './games.js';
import { makeProject, root } from './project.js';
import { testRefusals } from './refusals.js';

const { folder, examples, promised } = makeProject();
const inProject = (name) => path.join(folder, name);
const installed = inProject('node_modules/uncover-engine');
process.on('exit', () => rmSync(folder, { recursive: true }));

const { default: underNode } = await import(inProject('main.js'));
const { printed, calls } = JSON.parse(underNode);
const engine = await import(path.join(installed, 'index.js'));

test("it has the command's version, and no dependencies", () => {
  const { version, dependencies } = JSON.parse(readFileSync(path.join(installed, 'package.json')));
  assert.equal(`uncover ${version}\n`, execFileSync(process.env.UNCOVER_COMMAND, ['--version']).toString());
  assert.equal(dependencies, undefined);
});

test('the examples print what they say', () => {
  assert.ok(promised.length > 0);
  assert.deepEqual(printed, promised);
});

test("every answer is the command's", () => calls.forEach(checkAgainstCommand));

test('the examples and every answer fit the types', () => {
  const typeOf = ({ name, answer }) =>
    ({
      generate: Array.isArray(answer) ? 'api.Board[]' : 'api.Board',
      puzzle: 'api.Puzzle | api.Puzzle[]',
      'scratch play': 'api.Card',
      'scratch odds': 'api.Odds',
      'scratch simulate': 'api.Simulation',
    })[name] ??
    `ReturnType<api.Uncover${name
      .split(' ')
      .map((key) => `['${key}']`)
      .join('')}>`;
  const answers = calls
    .filter(({ name, answer }) => typeof answer === 'object' && !answer.bytes && name !== 'play')
    .map((call) => `(${JSON.stringify(call.answer)}) satisfies ${typeOf(call)};`);
  const misuses = ["uncover.generate({ level: 'easy' });", 'uncover.generate({ width: 9 });', 'game.reveal(1, 2);'];
  writeFileSync(
    inProject('typed.ts'),
    [
      "import type * as api from 'uncover-engine';",
      examples,
      ...answers,
      ...misuses.map((line) => `// @ts-expect-error\n${line}`),
    ].join('\n'),
  );
  const tsc = path.join(root, 'node_modules/typescript/bin/tsc');
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'typed.ts'];
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...options], { cwd: folder, encoding: 'utf8' });
  assert.equal(status, 0, stdout);
});

describe('a page gets the answers that Node gets', async () => {
  const [server, browser] = await Promise.all([serve(folder), chromium.launch(launchOptions())]);
  after(() => Promise.all([server.close(), browser.close()]));

  async function inPage(script) {
    const page = await browser.newPage();
    await page.goto(server.url);
    return JSON.parse(await page.evaluate(async (name) => (await import(name)).default, script));
  }

  test('through an import map', async () => {
    // The server knows only one flat folder.
    cpSync(installed, folder, { recursive: true, force: false });
    assert.deepEqual(await inPage('./main.js'), { printed, calls });
  });

  test('through a bundler', async () => {
    const options = { bundle: true, minify: true, format: 'esm', outfile: inProject('bundle.js') };
    const { warnings } = await build({ entryPoints: [inProject('main.js')], ...options });
    assert.deepEqual(warnings, []);
    assert.deepEqual(await inPage('./bundle.js'), { printed, calls });
  });
});

describe('games', () => testGames(engine));
describe('bad input', () => testRefusals(engine));
