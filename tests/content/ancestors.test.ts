import { expect, it } from 'vitest';
import { lineageOf } from '../../editor/base/field-tree/field-node.ts';
import { inheritedField } from '../../editor/base/store/inherited-field.ts';
import { idRenamed } from '../../editor/features/refactor/rename.ts';
import { tunableGame } from '../../engine/content/try-draft-values.ts';
import { filesOf } from './game-files.ts';

const SPELLINGS = ['NFC', 'NFD'].flatMap((inName) => ['NFC', 'NFD'].map((inText) => [inName, inText]));

it.each(SPELLINGS)('finds a parent whose accents are %s in its file name and %s in "extends"', (inName, inText) => {
  const parent = `enemies/${'dragón'.normalize(inName)}.json`;
  const texts = filesOf({
    [parent]: { stats: { life: { draft: 5 } } },
    'enemies/red.json': { extends: 'dragón'.normalize(inText) },
    'enemies/small.json': { extends: 'red' },
  }) as Map<string, string>;
  expect(lineageOf(texts, 'enemies/small.json')).toEqual(['enemies/small.json', 'enemies/red.json', parent]);
  expect(inheritedField(texts, 'enemies/small.json', 'stats')).toEqual({ life: { draft: 5 } });
  expect(tunableGame(texts)?.drafts.map(({ children: heirs }) => heirs)).toEqual([['dragón', 'red', 'small']]);
});

it('renames a parent in a child that spells its accents apart', () => {
  const texts = filesOf({ 'enemies/dragón.json': {}, 'enemies/red.json': { extends: 'dragón'.normalize('NFD') } });
  const changes = idRenamed(texts as Map<string, string>, { kind: 'enemies', id: 'dragón' }, 'wyrm');
  expect(changes.get('enemies/red.json')).toContain('"wyrm"');
});

it('ends a circle of parents before its first repeat', () => {
  const texts = filesOf({ 'enemies/a.json': { extends: 'b' }, 'enemies/b.json': { extends: 'a' } });
  expect(lineageOf(texts as Map<string, string>, 'enemies/a.json')).toEqual(['enemies/a.json', 'enemies/b.json']);
});
