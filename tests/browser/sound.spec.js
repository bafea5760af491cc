import { expect, test } from './player.js';

test('a move sounds, but not before a gesture, after a reload or with sound off', async ({ player, page }) => {
  const complaints = [];
  page.on('console', (message) => /audio|vibrate/i.test(message.text()) && complaints.push(message.text()));
  await page.addInitScript(() => {
    window.heard = { contexts: 0, peaks: [] };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        ++window.heard.contexts;
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.peaks.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this);
    };
  });
  const heard = () => page.evaluate(() => window.heard);

  await player.open();
  await player.playLayout();
  expect((await heard()).contexts).toBe(0);
  await player.click(1, 1);
  // The first sound is dropped if the device is slow to open, so flags are set and taken until one is heard.
  await expect(async () => {
    await player.click(2, 4, 'right');
    expect((await heard()).peaks).not.toEqual([]);
  }).toPass();
  const [peak] = (await heard()).peaks;
  expect(peak).toBeGreaterThan(0.02);
  expect(peak).toBeLessThan(0.3);

  await player.reload();
  await player.picture();
  expect((await heard()).contexts).toBe(0);

  await player.open('#/settings');
  await page.getByRole('switch', { name: 'Sound' }).click();
  await player.open('#/new/beginner');
  await player.click(5, 5);
  await expect(player.cell(5, 5)).not.toHaveAccessibleName(/covered/);
  await player.frame();
  expect((await heard()).contexts).toBe(0);
  expect(complaints).toEqual([]);
});
