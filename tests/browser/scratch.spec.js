import { expect, test } from './player.js';

const sureWin = JSON.stringify({
  rows: 1,
  columns: 3,
  symbols: { '<i>E': { type: 'standard', reward_multiplier: 1.2 } },
  probabilities: { standard_symbols: [{ row: 0, column: 0, symbols: { '<i>E': 1 } }] },
  win_combinations: {
    line: { reward_multiplier: 1.5, when: 'linear_symbols', covered_areas: [['0:0', '0:1', '0:2']] },
  },
});

test('edits a dropped config, keeps it, and plays it by keyboard', async ({ player, page }) => {
  await player.open('#/scratch');
  await expect(player.text(/Return: 9\d\.\d%/)).toBeVisible();
  await player.drop('Sure.json', sureWin.replace('"rows"', '"rowz"'));
  await expect(player.alert(/Line 1, column 2.*Did you mean "rows"/)).toBeVisible();
  await player.field('Config').fill(sureWin);
  await expect(player.alert('returns over 100%')).toBeVisible();
  await player.button('Keep this card').click();
  await expect(player.title).toHaveText('Sure');

  await page.getByRole('radio', { name: '100' }).click();
  await expect(player.text('Top prize: 180')).toBeVisible();
  await player.button('Buy a card for 100').click();
  await player.grid.focus();
  for (const key of ['Space', 'ArrowRight', 'Space', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(player.text('Bet 100 × 1.2 (<i>E) × 1.5 (line) = 180')).toBeVisible();
  await expect(player.cell(1, 2)).toHaveAccessibleName(/<i>E, winning/);
  await player.reload();
  await expect(player.text('Balance: 1,080 play coins, not money')).toBeVisible();
  await expect(player.text('Sure: Won 180')).toBeVisible();
});

test('a bought card survives a reload and is the same in a second tab', async ({ player, page }) => {
  await player.open('#/scratch');
  await player.button('Buy a card for 5').click();
  await expect(player.text('Balance: 995')).toBeVisible();
  await player.title.scrollIntoViewIfNeeded();
  const centre = await player.centre(2, 2);
  await page.mouse.move(centre.x - 50, centre.y - 50);
  await page.mouse.down();
  for (let stroke = 0; stroke < 6; ++stroke)
    await page.mouse.move(centre.x + (stroke % 2 ? -55 : 55), centre.y - 50 + stroke * 20);
  await page.mouse.up();
  await expect(player.cell(2, 2)).not.toHaveAccessibleName(/covered/);
  const symbol = await player.cell(2, 2).getAttribute('aria-label');

  await player.reload();
  const other = await player.newTab('#/scratch');
  await other.button('Reveal all').click();
  await expect(other.cell(2, 2)).toHaveAccessibleName(new RegExp(`^${RegExp.escape(symbol)}`));
  const balance = await other.text('Balance:').textContent();
  await expect(player.heading(/You win|No win/)).toBeVisible();
  await expect(player.text('Balance:')).toHaveText(balance);
  await player.button('Reset balance').click();
  await expect(other.text('Balance: 1,000')).toBeVisible();
});
