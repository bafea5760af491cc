import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { makeHome } from './driver.js';
import { arrival, expect, test, xdotool } from './tab.js';

async function backUpABoard(site) {
  const tab = await site.open();
  await tab.generate('Traveller');
  await tab.click('link', 'Settings');
  return { tab, backup: await tab.download('Save a backup') };
}

async function expectRestored(site, backup) {
  const tab = await site.open('#/settings');
  await tab.upload('Restore a backup', backup);
  await tab.find('paragraph', /1 board/);
  await tab.saved();
  await (await site.open('#/boards')).find('link', /Traveller/);
}

/** The desktop game has no elements to find, but its Tab key visits the page's controls, from the title on. */
async function tabsFromTitle(tab, button) {
  return tab.run(
    (element) => {
      const stops = [...document.querySelectorAll('h1, main :is(a, button, input):not(:disabled)')];
      return stops.indexOf(element) - stops.indexOf(document.querySelector('h1'));
    },
    (await tab.find('button', button)).element,
  );
}

/** Runs the desktop game until `work` is done. */
async function onDesktop(env, argument, title, work) {
  const game = spawn(process.env.UNCOVER_DESKTOP, [argument], {
    env: { ...env, SDL_VIDEODRIVER: 'x11', ASAN_OPTIONS: 'detect_leaks=0' },
    stdio: 'inherit',
  });
  const closed = once(game, 'exit');
  try {
    await expect(() =>
      xdotool('search', '--all', '--onlyvisible', '--pid', game.pid, '--name', title, 'windowactivate', '--sync'),
    ).toPass({ timeout: 60_000 });
    await work();
  } finally {
    game.kill();
  }
  expect(await closed).toEqual([0, null]);
}

test('a backup goes out, and into an empty storage', async ({ newSite }) => {
  const { backup } = await backUpABoard(await newSite());
  await expectRestored(await newSite(), backup);
});

test('a backup goes from the page to the desktop game, and comes back the same', async ({ newSite }, { outputDir }) => {
  const { tab, backup } = await backUpABoard(await newSite());
  const tabs = await tabsFromTitle(tab, 'Save a backup');
  const { downloads, env } = makeHome(outputDir);

  const stored = () =>
    readdirSync(`${outputDir}/uncover`, { recursive: true, withFileTypes: true }).some(
      (file) => file.isFile() && readFileSync(path.join(file.parentPath, file.name)).includes('Traveller'),
    );
  await onDesktop(env, backup, 'Uncover', () => expect(() => expect(stored()).toBe(true)).toPass({ timeout: 60_000 }));
  await onDesktop(env, '#/settings', 'Settings', async () => {
    xdotool('key', ...Array(tabs).fill('Tab'), 'Return');
    await arrival(downloads);
  });
  const returned = await arrival(downloads);
  expect(readFileSync(returned)).toEqual(readFileSync(backup));
  await expectRestored(await newSite(), returned);
});
