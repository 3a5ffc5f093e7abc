import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeExpression } from '../../editor/features/forms/expression-completion.ts';
import { withMoved, withoutField, withReset, withValue } from '../../editor/base/field-tree/edit-field-in-json.ts';
import {
  childNode,
  isRequired,
  rootNode,
  shapeOf,
  nodeAt,
  type FieldNode,
  type Texts,
} from '../../editor/base/field-tree/field-node.ts';
import { exampleFor, initialValueOf } from '../../editor/features/forms/new-field-values.ts';
import { freshId } from '../../engine/content/valid-names.ts';
import { idRenamed, keyRenamed, RefactorRefusal } from '../../editor/features/refactor/rename.ts';
import { newDefinitionFiles } from '../../editor/features/refactor/new-definition-files.ts';
import type { Changes, EditorState } from '../../editor/base/store/editor-state.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { entriesOf, type Path } from '../../engine/content/json-paths.ts';
import { definitionAt } from '../../engine/content/classify-file-paths.ts';
import { KINDS } from '../../schemas/kinds.ts';
import { FILES, memoryDisk, openEditor } from './memory-disk.ts';

const KING = 'enemies/king.json';
const GAME = {
  ...FILES,
  [KING]: `{
  "extends": "slime", // the same, but more
  "vars": { "rage": 2 },
  "rules": {
    // When he falls.
    "split": { "on": "death", "if": "rage > 1", "then": [{ "do": "spawn", "what": "slime" }] },
    "roar": { "on": "start" } // loudly
  }
}
`,
};

/** Every field that a form could show or offer. */
function nodesIn(node: FieldNode): FieldNode[] {
  const shape = shapeOf(node);
  if (shape === 'leaf' || shape === 'stray' || node.value === undefined) return [node];
  const held = entriesOf(node.value).map(([key]) => key);
  const offered =
    shape === 'object' ? Object.keys(node.schema.properties ?? {}) : shape === 'list' ? [held.length] : ['added'];
  return [node, ...[...new Set([...held, ...offered])].flatMap((key) => nodesIn(childNode(node, key)))];
}

const ACTS = [
  'set',
  'set',
  'set',
  'remove',
  'reset',
  'move',
  'renameKey',
  'create',
  'duplicate',
  'rename',
  'delete',
] as const;

function changesOf(state: EditorState, act: (typeof ACTS)[number], [first, second]: number[]): Changes {
  const { texts } = state;
  const file = [...texts.keys()][first % texts.size];
  const [text, definition] = [texts.get(file)!, definitionAt(file)];
  const spots = nodesIn(rootNode(texts, file)!).slice(1);
  const among =
    act === 'set'
      ? spots
      : spots.filter(({ value, holder }) => value !== undefined && (act !== 'renameKey' || shapeOf(holder!) === 'map'));
  const node = among.at(second % (among.length || 1));
  const one = (path: string, edited: string | null) => new Map([[path, edited]]);
  const kind = KINDS[second % KINDS.length];
  if (act === 'create') return newDefinitionFiles(state, kind, freshId(texts, kind, 'fresh'));
  if (definition && act === 'delete') return one(file, null);
  if (definition && act === 'duplicate')
    return one(`${definition.kind}/${freshId(texts, definition.kind, definition.id)}.json`, text);
  if (definition && act === 'rename') return idRenamed(texts, definition, `id${second % 5}`);
  if (!node) return new Map();
  if (act === 'renameKey') return keyRenamed(texts, node, `key${second % 5}`);
  if (act === 'move') return one(file, withMoved(text, node, second % 2 ? 1 : -1));
  if (act === 'reset') return one(file, withReset(text, node));
  if (act === 'remove' && !isRequired(node)) return one(file, withoutField(text, node));
  return one(file, withValue(text, node, exampleFor(node) ?? initialValueOf(state, node.declared ?? {}, node)));
}

test('any sequence of form edits, new files, renames and deletions, all undone, gives the original bytes', async () => {
  const step = fc.tuple(fc.constantFrom(...ACTS), fc.noBias(fc.nat(9999)), fc.noBias(fc.nat(9999)));
  let made = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 25 }), async (steps) => {
    const { editor, folder, state } = await openEditor(memoryDisk(GAME));
    for (const [act, ...numbers] of steps) {
      try {
        editor.edit(act, changesOf(state(), act, numbers));
      } catch (error) {
        if (!(error instanceof RefactorRefusal)) throw error;
      }
    }
    await editor.flush();
    const edited = folder.texts();
    expect(edited).toEqual(
      Object.fromEntries(
        [...state().texts].map(([path, text]) => [path, edited[path]?.startsWith('\uFEFF') ? `\uFEFF${text}` : text]),
      ),
    );
    made += state().past.length;
    while (state().past.length > 0) editor.undo();
    await editor.flush();
    expect(folder.texts()).toEqual(GAME);
    while (state().future.length > 0) editor.redo();
    await editor.flush();
    expect(folder.texts()).toEqual(edited);
    editor.close();
  });
  await fc.assert(property, { seed: 4, numRuns: 40 });
  expect(made).toBeGreaterThan(200);
}, 60_000);

const texts: Texts = new Map(Object.entries(GAME).map(([path, text]) => [path, text.replace('\uFEFF', '')]));
const at = (path: Path, from = texts) => nodeAt(from, KING, path)!;
const king = texts.get(KING)!;

test('an inherited value is marked so, is overridden in the heir alone, and reset leaves no trace', () => {
  expect(at(['stats', 'speed'])).toMatchObject({ value: 20, source: 'inherited' });
  const edited = withValue(king, at(['stats', 'speed']), 50);
  const node = at(['stats', 'speed'], new Map(texts).set(KING, edited));
  expect(node).toMatchObject({ value: 50, source: 'own', inherited: 20 });
  expect(withReset(edited, node)).toBe(king);
  expect(readValue(withoutField(king, at(['stats', 'speed'])))).toMatchObject({ stats: { speed: null } });
});

test('a rule moves with its comments', () => {
  const lines = withMoved(king, at(['rules', 'roar']), -1).split('\n');
  expect(lines.slice(4, 6)).toEqual(['    "roar": { "on": "start" }, // loudly', '    // When he falls.']);
});

test('choosing one of several alternatives takes the other away', () => {
  const edited = withValue(king, at(['rules', 'split', 'then', 0, 'loot']), 'drops');
  expect(edited).toBe(king.replace('"what": "slime"', '"loot": "drops"'));
});

test('an expression completes to what is in scope at that point', async () => {
  const { editor, state } = await openEditor(memoryDisk(GAME));
  const words = (before: string) => completeExpression(state(), at(['rules', 'split', 'if']), before).words;
  expect(words('rag')).toEqual(['rage']);
  expect(words('1 < hero.maxL')).toEqual(['maxLife']);
  expect(words("has(other, 'sl")).toEqual(["slime')"]);
  expect(words('rage ')).toContain('>= ');
  expect(words('rage > 1')).toEqual([]);
  for (const number of ['1,5 s', '1.5s', '200 m', '2\u00A0s', '.5 se', '２ s'])
    expect(words(number), number).toEqual([]);
  expect(words('2 * s')).toContain('self.');
  editor.close();
});
