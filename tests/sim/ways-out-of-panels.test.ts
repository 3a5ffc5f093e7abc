import { expect, test } from 'vitest';
import { canLeave, LEAVE, makeChoice, readLine, shownPanel, startWorld } from '../../engine/sim/index.ts';
import { problemsOf, ruleThat, SETTINGS } from '../content/game-files.ts';
import { play, tinyGame } from '../support/tiny-game.ts';

const GAME = { ...SETTINGS, stats: { ...SETTINGS.stats, xp: {}, level: {} }, gameVars: { quest: {} } };
const filesOf = (pages: object) => ({ 'game.json': GAME, 'panels/talk.json': { pages } });
const lines = [{ text: 'Hm.' }];
const count = [{ do: 'set', gameVar: 'quest', add: 1 }];

/** Reads every line and leaves wherever he may. Gives the pages that he saw, which end in "…" if he is still in there. */
function pagesSeen(pages: object, answer?: string) {
  const game = tinyGame(filesOf(pages));
  const world = startWorld(game, { panel: 'talk' });
  const seen = [];
  for (let shown; (shown = shownPanel(game, world));) {
    if (seen.length === 5) return `${seen.join('')}…`;
    seen.push(shown.open.page);
    if (shown.open.waitsFor === 'reading') readLine(game, world);
    else makeChoice(game, world, { do: 'choose', what: canLeave(shown) ? LEAVE : answer! });
  }
  return seen.join('');
}

test.each([
  ['lines that lead to each other', { a: { lines, next: 'b' }, b: { lines, next: 'a' } }, 'ab'],
  [
    'a circle that is entered from its end',
    { a: { lines, next: 'c' }, b: { lines, next: 'c' }, c: { lines, next: 'b' } },
    'acbc',
  ],
  ['a page with no line that leads to itself', { a: { next: 'a' } }, ''],
  ['a circle that counts, but has no exit', { a: { lines, then: count, next: 'a' } }, 'a'],
  ['a circle whose condition never changes', { a: { if: 'game.quest == 0', lines, next: 'a' } }, 'a'],
  ['a shop that leads to itself', { a: { layout: 'list', choices: { x: {} }, next: 'a' } }, 'a'],
  [
    'locked cards that lead to themselves',
    { a: { layout: 'cards', choices: { x: { needs: false } }, next: 'a' } },
    'a',
  ],
  [
    'replies whose only exit is locked',
    { a: { choices: { pay: { needs: 'game.quest > 0' }, ask: { next: 'b' } } }, b: { lines, next: 'a' } },
    'a',
  ],
])('the player gets out of %s', (_, pages, seen) => {
  expect(pagesSeen(pages)).toBe(seen);
});

test.each([
  ['an exit that he refuses', { a: { choices: { yes: {}, x: { next: 'a' } } } }, 'aaaaa…'],
  [
    'an exit on another page',
    { a: { choices: { x: { next: 'b' } } }, b: { choices: { x: { next: 'a' }, bye: {} } } },
    'ababa…',
  ],
  [
    'an exit that asking unlocks',
    { a: { choices: { go: { needs: 'game.quest > 9' }, x: { then: count, next: 'a' } } } },
    'aaaaa…',
  ],
  ['a count that ends it', { a: { if: 'game.quest < 3', lines, then: count, next: 'a' } }, 'aaa'],
])('a circle with %s is not cut short, and is no problem', (_, pages, seen) => {
  expect(pagesSeen(pages, 'x')).toBe(seen);
  expect(problemsOf(filesOf(pages))).toEqual([]);
});

test.each([
  [filesOf({ a: { lines, next: 'b' }, b: { lines, next: 'a' } }), '/pages/b/next this page always leads back'],
  [filesOf({ a: { choices: { x: { next: 'a' } } } }), 'Add a choice that "closes"'],
  [filesOf({ a: { lines, then: [{ do: 'show', panel: 'talk' }] } }), 'shows the panel again'],
  [{ 'props/bell.json': ruleThat({ do: 'scene', forMs: 'Infinity' }) }, 'at most 300'],
  [{ 'game.json': { ...GAME, gameVars: { heat: { min: 9, max: 2 } } } }, 'more than "max"'],
  [{ 'game.json': { ...GAME, gameVars: { heat: { min: 1 } } } }, 'starts at 0, below its "min"'],
  [{ 'game.json': { ...GAME, hud: [{ show: 'text', text: '{typo}' }] } }, 'one of the "gameVars"'],
])('mistake %# is explained', (files, advice) => {
  expect(problemsOf(files)).toEqual([expect.stringContaining(advice)]);
});

test('a hero at level 0 gains levels that cost a multiple of his level', () => {
  const levelling = { experience: 'xp', level: 'level', needs: '5 * self.level' };
  const files = { 'game.json': GAME, 'relics/learning.json': { levelling } };
  const { hero } = play(files, { hero: { items: ['learning'], stats: { xp: 7 } } });
  expect(hero.stats).toMatchObject({ level: 2, xp: 1 });
});
