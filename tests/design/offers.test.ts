import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { decodeText } from '../../engine/content/text-encoding.ts';
import { linkedGame } from '../../engine/content/design-document/linked-numbers.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linksTo, offersIn } from '../../engine/design/list-offers.ts';
import { parseMarkdown } from '../../engine/design/parse-markdown.ts';
import { readDesign } from '../../engine/design/read/read-design.ts';
import { writeLinks } from '../../engine/design/write-links.ts';
import { CHECKOUT, SMALL_GAME } from '../support/game-folder.ts';

const BAT = { name: 'Cave Bat', stats: { life: 3 }, attacks: { bite: { delayMs: 1500, strike: { shape: 'circle' } } } };
const files = new Map(
  Object.entries({ ...SMALL_GAME, 'enemies/flier.json': BAT }).map(([path, value]) => [path, JSON.stringify(value)]),
);
const offersOf = (text: string) =>
  offersIn(text, readDesign(text, parseMarkdown(text)).findings, loadGame(files).content!);

test('a thing with no link is offered, and one that the game has by that name is linked with its numbers', () => {
  const text = `## Enemies

- **[Blob](enemies/slime.json)**: crawls. 10 life.
- **Cave Bats**: 3 life, attack every 1.5 seconds.
- **Ogre**: slow, with 40 life.
`;
  const [bat, ...others] = offersOf(text);
  expect(others).toMatchObject([{ finding: { name: 'Ogre' }, file: undefined }]);
  const linked = writeLinks(text, linksTo(bat.file!, bat.finding, linkedGame(files))).text;
  expect(linked).toContain(
    '**[Cave Bats](enemies/flier.json)**: [3](enemies/flier.json#/stats/life) life, attack every [1.5](enemies/flier.json#/attacks/bite/delayMs;scale=1000) seconds.',
  );
  expect(offersOf(linked).map(({ finding }) => finding.name)).toEqual(['Ogre']);
});

test("Spell Keeper's document names nothing that it has not linked", () => {
  const shipped = readGameFiles(join(CHECKOUT, 'content', 'spell-keeper')).files;
  const text = decodeText(shipped.get('design.md')!);
  const { findings } = readDesign(text, parseMarkdown(text));
  expect(findings.length).toBeGreaterThan(15);
  expect(offersIn(text, findings, loadGame(shipped).content!)).toEqual([]);
});
