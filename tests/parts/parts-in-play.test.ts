import { describe, expect, test } from 'vitest';
import { loadGame, type Files } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { libraryGame } from '../../engine/parts/list-library-parts.ts';
import { planAdd } from '../../engine/parts/plan-add.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { filesOf } from '../content/game-files.ts';
import { box } from '../support/tiny-game.ts';
import { filesIn } from './shipped-files.ts';

const library = filesIn('library');

function playAll(files: Files, playtests: Record<string, object>) {
  const written = Object.entries(playtests).map(
    ([id, playtest]) => [`playtests/${id}.json`, JSON.stringify({ expect: ['true'], ...playtest })] as const,
  );
  const { content, problems } = loadGame(new Map([...files, ...written]));
  if (!content) throw new Error(JSON.stringify(problems));
  const game = linkGame(content);
  return (id: string) => runPlaytest(game, game.content.playtests[id], id);
}

describe.each(['top-down', 'side'] as const)('in a %s game', (view) => {
  const room = { terrain: box(24, 9) };
  const dummy = (column: number) => ({ name: 'dummy', is: 'testDummy', at: [column, 7], idle: true });
  const play = playAll(libraryGame(library, view), {
    stillHero: { room, forMs: 4000, hero: { at: [3, 7], items: ['familiar'] }, things: [dummy(6)] },
    plateByGate: {
      room,
      forMs: 2000,
      hero: { at: [3, 7] },
      things: [
        { is: 'pressurePlate', at: [5, 7], link: 'gate' },
        { name: 'gate', is: 'gate', at: [6, 7] },
      ],
      inputs: [
        { hold: 'right', forMs: 1000 },
        { atMs: 1200, hold: 'left', forMs: 800 },
      ],
    },
  });

  test('the familiar of a hero who stands still by a wall goes on shooting', () => {
    expect(play('stillHero').events.filter(({ type }) => type === 'attack')).toHaveLength(5);
  });

  test('a gate beside its plate lets the hero through, and shuts behind him', () => {
    expect(play('plateByGate').things.hero.at[0]).toBeGreaterThan(6.5);
  });
});

test('a bomb that is thrown with no pointer lands as many cells away in a game with larger tiles', () => {
  const source = libraryGame(library, 'side');
  const { controls, slots } = JSON.parse(String(source.get('game.json')));
  const bare = filesOf({
    'game.json': { format: 1, view: 'side', hero: 'onin', firstFloor: 'first', tileSize: 32, controls, slots },
    'heroes/onin.json': { stats: { life: 10 }, body: { width: 20, height: 28 } },
  });
  const { changes } = planAdd(bare, source, [
    { kind: 'weapons', id: 'bomb', terrain: false },
    { kind: 'enemies', id: 'testDummy', terrain: false },
  ]);
  const playtest = JSON.parse(String(source.get('playtests/bomb.json')));
  expect(playAll(new Map([...bare, ...changes]), { bomb: playtest })('bomb').failures).toEqual([]);
});
