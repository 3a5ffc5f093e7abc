import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asTyped, withTyped } from '../../editor/features/design/typed-text.ts';
import { applySplices } from '../../engine/content/json-text/minimal-json-edits.ts';
import { isBuilt, sectionsOf, ticking, type Section } from '../../engine/design/list-sections.ts';
import { parseMarkdown } from '../../engine/design/parse-markdown.ts';

const sections = (text: string) => sectionsOf(parseMarkdown(text), text);
const nothing = () => ({ inGame: 0, missing: 0 });

test('a section is built when the game has some of it, lacks none, and its tasks and subsections are done', () => {
  const text =
    '# Game\n## Enemies\n### Bat\n### Rat\n## Items\n### Key\n## Sound\n- [x] Music\n## Art\n- [ ] Logo\n## Story\n';
  const counts = ({ title }: Section) => ({
    inGame: Number(['Bat', 'Rat', 'Key'].includes(title)),
    missing: Number(title === 'Rat'),
  });
  const built = sections(text).filter((section) => isBuilt(section, counts));
  expect(built.map(({ title }) => title)).toEqual(['Bat', 'Items', 'Key', 'Sound']);
});

test.each([
  ['## Story ##\r\nOnce.\r\n', '## Story <!-- built --> ##\r\nOnce.\r\n'],
  ['Story\n=====\nOnce.', 'Story <!-- built -->\n=====\nOnce.'],
  [
    'Story\nOnce.\n\nThere was a bat.\n\nEnemies\nBats.',
    'Story <!-- built -->\nOnce.\n\nThere was a bat.\n\nEnemies\nBats.',
  ],
])('a tick in %j is kept beside the title, and unticking gives back the same text', (text, ticked) => {
  expect(applySplices(text, [ticking(sections(text)[0], true, nothing)])).toBe(ticked);
  const [story] = sections(ticked);
  expect([story.title, isBuilt(story, nothing)]).toEqual(['Story', true]);
  expect(applySplices(ticked, [ticking(story, false, nothing)])).toBe(text);
});

test('typing in a document with Windows line ends keeps them, in the new lines too', () => {
  const lines = fc.string({ unit: fc.constantFrom('a', 'b', '\n') });
  fc.assert(
    fc.property(lines, lines, (before, typed) => {
      const after = withTyped(`${before}\n`.replaceAll('\n', '\r\n'), typed);
      expect([asTyped(after), after]).toEqual([typed, typed.replaceAll('\n', '\r\n')]);
    }),
    { seed: 15 },
  );
});
