import { expect, test } from 'vitest';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { libraryGame } from '../../engine/parts/list-library-parts.ts';
import { planAdd } from '../../engine/parts/plan-add.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { filesOf } from '../content/game-files.ts';
import { filesIn } from './shipped-files.ts';

const library = filesIn('library');

test.each(['top-down', 'side'] as const)(
  'levelling turns kills into a card in a %s game that knew nothing of it',
  (view) => {
    const files = filesOf({
      'game.json': { format: 1, view, hero: 'onin', firstFloor: 'first', endless: true },
      'enemies/gnat.json': { stats: { life: 1 } },
      'weapons/swatter.json': { attack: { auto: true, strike: { shape: 'circle', reach: 80 } } },
      'playtests/swat.json': {
        room: { terrain: ['#######', '#.....#', '#.....#', '#######'] },
        hero: { at: [1, 2], items: ['swatter', 'levelling'] },
        things: [2, 3, 4, 5].map((column) => ({ is: 'gnat', at: [column, 2] })),
        watch: { cards: { type: 'choose' } },
        expect: ['hero.level == 2', 'hero.xp == 1', 'cards.count == 1'],
      },
    });
    const plain = new Map([...files].filter(([file]) => !file.startsWith('playtests/')));
    const { changes, notes } = planAdd(plain, libraryGame(library, view), [
      { kind: 'relics', id: 'levelling', terrain: false },
    ]);
    expect(notes.join()).toContain('"xp". The experience bar shows it.');
    expect(notes.join()).not.toContain('add it to "hud"');
    const { content, problems } = loadGame(new Map([...files, ...changes]));
    expect(problems).toEqual([]);
    expect(runPlaytest(linkGame(content!), content!.playtests.swat, 'swat').failures).toEqual([]);
  },
);
