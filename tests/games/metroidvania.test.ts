import { expect, test } from 'vitest';
import { setValue } from '../../engine/content/edit-json-text.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { musicOf } from '../../engine/player/choose-music.ts';
import { earnedEnding } from '../../engine/player/earned-ending.ts';
import { findLevelRoutes } from '../../engine/route-search/check-level-can-be-finished.ts';
import { describeRoute } from '../../engine/route-search/results-in-words.ts';
import { startWorld } from '../../engine/sim/index.ts';
import { filesIn } from '../parts/shipped-files.ts';

const files = filesIn('content/starters/metroidvania');
const game = linkGame(loadGame(files).content!);

test('the ending depends on how many embers were found', () => {
  const titles = [0, 1, 2, 4, 5].map((embers) => earnedEnding(game, startWorld(game, { gameVars: { embers } })).title);
  expect(titles).toMatchObject(
    ['The last light', 'The last light', 'A little shorter', 'A little shorter', 'Every boat comes home'].map((en) => ({
      en,
    })),
  );
});

test("each area of the one floor plays its tileset's music, and the boss's waits for the fight", () => {
  const heard = ['shore', 'well', 'gears', 'lantern'].map((room) => musicOf(game, startWorld(game, { room })));
  expect(heard).toEqual(['garden', 'cistern', 'lighthouse', 'title']);
});

test(
  'the search finishes the game by itself once a number has spoilt the recording, and each move needs the last',
  { timeout: 120_000 },
  () => {
    const file = 'heroes/wick.json';
    const slower = setValue(String(files.get(file)), ['stats', 'speed', 'draft'], 106);
    const routes = findLevelRoutes(
      linkGame(loadGame(new Map([...files, [file, slower]])).content!),
      { floor: 'island' },
      'quick',
    );
    const exit = routes.answers.find(({ target }) => target.kind === 'exit');
    expect([routes.lapsed, describeRoute(routes, exit)]).toEqual([['lightsTheBeacon'], 'proved by the search']);
    expect(routes.softLocks).toEqual([]);
    expect([...routes.moves.map(({ item, needs }) => [item, needs]), exit?.needs]).toEqual([
      ['dash', []],
      ['doubleJump', ['dash']],
      ['wallJump', ['dash', 'doubleJump']],
      ['dash', 'doubleJump', 'wallJump'],
    ]);
  },
);
