// The language of the browser, of Settings and of the address.
import { builtSite, serve } from '../../scripts/serve.mjs';
import { expect, phone, Player, test } from './player.js';

const html = (page) => page.locator('html');
const choose = (page, name) => page.getByRole('radio', { name }).click();

function watchLanguageFiles(page) {
  const asked = [];
  page.on('request', (request) => asked.push(...(request.url().match(/(?<=languages-).*(?=-\w+\.mo)/) ?? [])));
  return asked;
}

test('English fetches no language', async ({ player, page }) => {
  const asked = watchLanguageFiles(page);
  await player.open('#/settings');
  await expect(player.title).toHaveText('Settings');
  await expect(html(page)).toHaveAttribute('lang', 'en');
  expect(asked).toEqual([]);
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the page, its title and its cells are German, from one file', async ({ player, page }) => {
    const asked = watchLanguageFiles(page);
    await player.open('#/new/beginner');
    await expect(html(page)).toHaveAttribute('lang', 'de');
    await expect(page.getByRole('gridcell').nth(1)).toHaveAccessibleName(/^Zeile 1, Spalte 2: /);
    await player.open('#/settings');
    await expect(page).toHaveTitle(/^Optionen/);
    expect(asked).toEqual(['de']);
  });

  test('Settings overrides the browser, in every tab, and the address overrides both', async ({ player, page }) => {
    await player.open('#/settings');
    const other = await player.newTab('#/settings');
    await choose(page, 'Русский');
    await expect(other.title).toHaveText('Настройки');
    await player.open('?lang=zh#/settings');
    await expect(player.title).toHaveText('设置');
    await expect(html(page)).toHaveAttribute('lang', 'zh-CN');
    await player.open('#/settings');
    await expect(player.title).toHaveText('Настройки');

    await player.open('?lang=ja#/settings');
    await choose(page, 'English');
    await expect(player.title).toHaveText('Settings');
    await player.reload();
    await expect(player.title).toHaveText('Settings');
  });

  test('the game is English, and says why, if the language does not load', async ({ player, page }) => {
    await page.route('**/languages-*', (route) => route.abort());
    await player.open();
    await expect(player.link('Play now')).toBeVisible();
    await expect(player.alert(/Deutsch: .*connection/)).toBeVisible();
  });
});

test.describe('on a Japanese phone with the service worker', () => {
  test.use({ ...phone, locale: 'ja-JP', serviceWorkers: 'allow' });

  test('the language of the first visit is kept for playing offline', async ({ page }) => {
    const server = await serve(builtSite);
    const player = await new Player(page, server.url).open();
    const kept = () =>
      page.evaluate(async () => {
        await navigator.serviceWorker.ready;
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.flatMap(({ url }) => url.match(/(?<=languages-)\w+/) ?? []);
      });
    await expect.poll(kept).toEqual(['ja']);
    server.close();
    await page.close();

    await expect((await player.newTab('#/settings')).title).toHaveText('設定');
  });
});
