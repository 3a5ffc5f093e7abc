import { expect, test } from 'vitest';
import { gameFromStarter } from '../../engine/new-game/game-from-starter.ts';
import { folderNameOf, summaryOf, whyNotAGameName } from '../../engine/new-game/game-names.ts';
import { filesIn } from '../parts/shipped-files.ts';

test('a new game has the title as it was typed, and not as its folder spells it', () => {
  const title = '¡La Cripta del Faro: 2!';
  const starter = filesIn('content/starters/top-down') as Map<string, Uint8Array>;
  const files = gameFromStarter(starter, folderNameOf(title), title);
  expect(summaryOf('id', 'id', files.get('game.json')!).title).toBe(title);
});

test("a document's long title still gives a name that a folder can have", () => {
  expect(whyNotAGameName(folderNameOf('Extraordinarily '.repeat(6)))).toBeUndefined();
});
