import { expect, test } from 'vitest';
import { nodeAt } from '../../editor/base/field-tree/field-node.ts';
import { planDeletion } from '../../editor/features/refactor/deletion/plan-deletion.ts';
import { keyRenamed } from '../../editor/features/refactor/rename.ts';
import { linesOfScript } from '../../editor/features/script/read-pasted-script.ts';
import { loadGame } from '../../engine/content/load.ts';
import { filesOf, SETTINGS } from '../content/game-files.ts';
import { tinyGame } from '../support/tiny-game.ts';

const TEXTS = filesOf({
  'game.json': {
    ...SETTINGS,
    gameVars: { coins: { default: 2 } },
    hud: [{ show: 'text', text: '{game.coins} and {hero.coins}' }],
  },
  'panels/shop.json': {
    vars: { price: 3 },
    pages: {
      hello: { lines: [{ text: { en: 'Only {price * game.coins}!' } }], next: 'wares' },
      wares: { choices: { buy: { if: 'game.coins > price', then: [{ do: 'set', gameVar: 'coins', add: 1 }] } } },
    },
  },
  'playtests/buys.json': { panel: 'shop', inputs: [{ choose: 'buy' }], expect: ['game.coins == 2'] },
}) as Map<string, string>;

function after(changes: ReadonlyMap<string, string | null>) {
  const files = new Map(
    [...new Map([...TEXTS, ...changes])].flatMap(([file, text]) => (text === null ? [] : [[file, text] as const])),
  );
  const { content, problems } = loadGame(files);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const { pages } = content!.panels.shop;
  return { content: content!, said: pages.hello.lines[0].text, hud: content!.game.hud[0] };
}

const renamed = (file: string, path: string[], to: string) => after(keyRenamed(TEXTS, nodeAt(TEXTS, file, path)!, to));

test('a variable of the game and a stat of one name are renamed apart, in texts too', () => {
  expect(renamed('game.json', ['gameVars', 'coins'], 'gold')).toMatchObject({
    said: { en: 'Only {price * game.gold}!' },
    hud: { text: '{game.gold} and {hero.coins}' },
  });
  expect(renamed('game.json', ['stats', 'coins'], 'gems').hud).toMatchObject({ text: '{game.coins} and {hero.gems}' });
});

test("a panel's variable, page and choice are followed where they are named", () => {
  expect(renamed('panels/shop.json', ['vars', 'price'], 'cost').said).toEqual({ en: 'Only {cost * game.coins}!' });
  expect(renamed('panels/shop.json', ['pages', 'wares'], 'stall').content.panels.shop.pages.hello.next).toBe('stall');
  const { playtests } = renamed('panels/shop.json', ['pages', 'wares', 'choices', 'buy'], 'take').content;
  expect(playtests.buys.inputs[0].choose).toBe('take');
});

test('a deleted variable leaves its value in the texts that showed it', () => {
  const { changes } = planDeletion(TEXTS, { file: 'game.json', path: ['gameVars', 'coins'] });
  expect(after(changes)).toMatchObject({ said: { en: 'Only {price * 2}!' }, hud: { text: '2 and {hero.coins}' } });
});

test('pasted lines get the speakers that they name, and any other colon stays in the text', () => {
  const game = tinyGame({ 'props/elder.json': { name: { en: 'Old Zoë' } } });
  expect(linesOfScript('old zoe\u0308: Hello.\r\n\r\nNote: wolves.\r\nonin:Bye', game, 'dummy')).toEqual([
    { speaker: 'elder', text: 'Hello.' },
    { speaker: 'dummy', text: 'Note: wolves.' },
    { speaker: 'onin', text: 'Bye' },
  ]);
});
