// A game in the frame of a page from another origin.
import { mkdirSync, writeFileSync } from 'node:fs';
import { serve } from '../../scripts/serve.mjs';
import { expect, test } from './player.js';

test('a framed game tells of its start and end, and leaves the page its focus and history', async ({ player, page }, {
  outputDir,
}) => {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(
    `${outputDir}/index.html`,
    `<input autofocus aria-label="Comment"><script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
     <iframe src="${player.site}#/embed/new/9x9x0" width="400" height="560"></iframe>`,
  );
  const blog = await serve(outputDir);
  await page.goto(blog.url);
  const entries = await page.evaluate('history.length');
  const game = page.frameLocator('iframe');
  await expect(game.getByRole('grid')).toBeVisible();
  await expect(page.getByLabel('Comment')).toBeFocused();
  expect(await page.evaluate('heard')).toEqual([]);

  const box = await game.getByRole('gridcell').nth(40).boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await expect(game.getByRole('heading', { name: 'You won!' })).toBeVisible();
  await expect
    .poll(() => page.evaluate('heard'))
    .toEqual([{ type: 'uncover:start' }, { type: 'uncover:end', status: 'won', time_ms: expect.any(Number) }]);
  await expect(game.getByRole('link')).toHaveCount(0);
  expect(await page.evaluate('history.length')).toBe(entries);
  blog.close();
});
