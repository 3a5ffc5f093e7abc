import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { topDown } from '../player/small-games.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder } from '../support/game-folder.ts';

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

const filled = (colour: string) => ({ palette: { x: colour }, frames: { all: ['xx', 'xx'] } });

test('each screen shows its own picture, and a card shows a hero who has no sprite', async ({ page }) => {
  const screens = { title: { picture: 'blue' }, death: { picture: 'red' }, victory: { picture: 'green' } };
  const choices = {
    doomed: { hero: 'doomed', then: [{ do: 'lose' }] },
    knight: { hero: 'knight', then: [{ do: 'win' }] },
  };
  const files = topDown(
    { screens, firstPanel: 'pick' },
    {
      'heroes/doomed.json': {},
      'panels/pick.json': { pages: { heroes: { layout: 'cards', choices } } },
      'sprites/red.json': filled('#ff0000'),
      'sprites/green.json': filled('#00ff00'),
      'sprites/blue.json': filled('#0000ff'),
    },
  );
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', gameFolder(files), '--out', out])).toMatchObject({ status: 0 });
  await page.goto(pathToFileURL(out).href);
  async function colourAtEdge() {
    const { data } = decode(await page.screenshot({ clip: { x: 2, y: 135, width: 1, height: 1 } }));
    const colour = [...data.slice(0, 3)];
    return ['red', 'green', 'blue'].find((_, at) => colour[at] > 2 * Math.max(...colour.toSpliced(at, 1)));
  }

  await expect.poll(colourAtEdge).toBe('blue');
  for (const [hero, screen, colour] of [
    ['Doomed', 'lost', 'red'],
    ['Knight', 'won', 'green'],
  ]) {
    await page.keyboard.press('Enter');
    const card = page.getByRole('button', { name: hero });
    await expect(card.locator('canvas')).toBeVisible();
    expect(await colourAtEdge()).not.toBe('blue');
    await card.click();
    await expect(page.locator('#game')).toHaveAttribute('data-screen', screen);
    await expect.poll(colourAtEdge).toBe(colour);
  }
});
