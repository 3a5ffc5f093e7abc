import { describe, expect, test } from 'vitest';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { libraryGame } from '../../engine/parts/list-library-parts.ts';
import { planAdd, type Wanted } from '../../engine/parts/plan-add.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { filesOf } from '../content/game-files.ts';
import { filesIn } from './shipped-files.ts';

const library = filesIn('library');

describe.each(['top-down', 'side'] as const)('added to a bare %s game', (view) => {
  /** Plays in a corridor with a breakable cell at column 4, and returns what failed. */
  function failures(part: Wanted, playtest: object) {
    const bare = filesOf({
      'game.json': {
        format: 1,
        view,
        hero: 'onin',
        firstFloor: 'first',
        endless: true,
        tileset: 'land',
        aim: 'pointer',
      },
      'tilesets/land.json': { legend: { '%': { is: 'solid', becomes: '.' } } },
    });
    const room = { terrain: ['#######', '#...%.#', '#...%.#', '#######'] };
    const { changes } = planAdd(bare, libraryGame(library, view), [part]);
    const files = new Map([...bare, ...changes, ['playtests/it.json', JSON.stringify({ room, ...playtest })]]);
    const { content, problems } = loadGame(files);
    if (!content) return problems;
    return runPlaytest(linkGame(content), content.playtests.it, 'it').failures;
  }

  test.each([
    ['bombs', { kind: 'relics', id: 'bombs' }, 'special'],
    ['a thrown bomb', { kind: 'weapons', id: 'bomb' }, 'ranged'],
  ] as const)('%s can open breakable terrain', (_, part, press) => {
    const inputs = [{ aim: [4, 2] }, { atMs: 100, press }];
    const hero = { at: [3, 2], items: [part.id] };
    const expected = [{ atMs: 100, that: 'solidAt(4, 2)' }, '!solidAt(4, 2)', 'solidAt(3, 3)'];
    expect(failures(part, { hero, inputs, forMs: 2500, expect: expected })).toEqual([]);
  });

  test('bombs run out', () => {
    const inputs = Array.from({ length: 12 }, (_, nth) => ({ atMs: 100 + nth * 700, press: 'special' }));
    const playtest = {
      hero: { at: [1, 2], items: ['bombs'] },
      inputs,
      forMs: 9000,
      watch: { laid: { type: 'spawn', what: 'bombsLit' } },
      expect: ['laid.count == 8', 'hero.bombs == 0'],
    };
    expect(failures({ kind: 'relics', id: 'bombs' }, playtest)).toEqual([]);
  });

  test('the merchant brings coins, sells for them, and gives his gift only once', () => {
    const visits = [100, 600].map((atMs) => ({ atMs, press: 'interact' }));
    const playtest = {
      hero: { at: [1, 2], stats: { life: 1, maxLife: 5 } },
      things: [
        { is: 'merchant', at: [2, 2] },
        { is: 'coin', at: [1, 2] },
      ],
      inputs: [...visits, { choose: 'potion' }, { choose: 'leave' }],
      expect: ['hero.life > 1', 'hero.coins == 3'],
    };
    expect(failures({ kind: 'props', id: 'merchant' }, playtest)).toEqual([]);
  });
});
