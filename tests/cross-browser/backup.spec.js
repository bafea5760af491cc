import { test } from './tab.js';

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

test('a backup goes out, and into an empty storage', async ({ newSite }) => {
  const { backup } = await backUpABoard(await newSite());
  await expectRestored(await newSite(), backup);
});
