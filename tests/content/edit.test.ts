import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readValue, renameKey, setValue, UnreadableText } from '../../engine/content/edit-json-text.ts';
import { formatText, formatValue } from '../../engine/content/format-json-text.ts';
import { valueAt } from '../../engine/content/json-paths.ts';
import { entriesAlong, treeOf } from '../../engine/content/json-text/parse-json-tree.ts';
import { changedLines, commentsOf, jsonValue, pathsIn, typedText, type Path } from './json-texts.ts';

const TYPED = `{
\t// tough
\t"stats": {"life":10,  "speed": 30}, // for now
\t"tags": [
\t\t"a", // first
\t\t"b" // second
\t]
}`;

/** The same edit, made on the value. */
function expected(text: string, path: Path, next: unknown): unknown {
  const value = readValue(text);
  const [parent, key] = [valueAt(value, path.slice(0, -1)) as Record<string, unknown>, path[path.length - 1]];
  if (next !== undefined) parent[key] = next;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
  return value;
}

/** A text, and the path of one of its values. */
const target = fc
  .tuple(typedText, fc.nat())
  .map(([text, at]) => ({ text, paths: pathsIn(readValue(text)), at }))
  .filter(({ paths }) => paths.length > 0)
  .map(({ text, paths, at }) => ({ text, path: paths[at % paths.length] }));

describe('setValue', () => {
  it('changes only the value in a file with a layout of its own', () => {
    expect(setValue(TYPED, ['stats', 'life'], { draft: 5 })).toBe(TYPED.replace('10', '{ "draft": 5 }'));
  });

  it('adds an entry in the style of its neighbours', () => {
    expect(setValue(TYPED, ['stats', 'luck'], 2)).toBe(TYPED.replace('30}', '30, "luck": 2}'));
    expect(setValue(TYPED, ['tags', 2], 'c')).toBe(TYPED.replace('"b" // second', '"b", // second\n\t\t"c"'));
    expect(setValue(TYPED, ['move', 'by'], 'chase')).toBe(TYPED.replace('\t]', '\t],\n\t"move": { "by": "chase" }'));
  });

  it("deletes an entry and leaves its neighbours' comments where they are", () => {
    expect(setValue(TYPED, ['stats', 'life'], undefined)).toBe(TYPED.replace('"life":10,  ', ''));
    expect(setValue(TYPED, ['stats', 'speed'], undefined)).toBe(TYPED.replace(',  "speed": 30', ''));
    expect(setValue(TYPED, ['tags'], undefined)).toBe(
      '{\n\t// tough\n\t"stats": {"life":10,  "speed": 30} // for now\n}',
    );
    expect(setValue(TYPED, ['nothing', 'there'], undefined)).toBe(TYPED);
  });

  it('keeps the comments inside a list that is set whole', () => {
    expect(setValue(TYPED, ['tags'], ['a', 'x', 'y'])).toBe(TYPED.replace('"b" // second', '"x", // second\n\t\t"y"'));
  });

  it('makes missing parents, in the canonical layout', () => {
    const thing = { is: 'a', at: [1, 2] };
    expect(setValue('{}\n', ['things', 0], thing)).toBe(formatValue({ things: [thing] }));
  });

  it('refuses a broken text, a number that JSON cannot hold, and a place past the end of a list', () => {
    expect(readValue('{ "a": 1')).toBeUndefined();
    expect(() => setValue('{ "a": 1', ['a'], 2)).toThrow(UnreadableText);
    expect(() => setValue(TYPED, ['stats', 'life'], NaN)).toThrow(RangeError);
    expect(() => setValue(TYPED, ['tags', 3], 'c')).toThrow(RangeError);
  });

  it('makes any edit and keeps the line endings, and a canonical file stays canonical', () => {
    fc.assert(
      fc.property(target, fc.option(jsonValue, { nil: undefined, freq: 3 }), ({ text, path }, next) => {
        const edited = setValue(text, path, next);
        expect(readValue(edited)).toEqual(expected(text, path, next));
        expect(edited).not.toMatch(text.includes('\r') ? /(?<!\r)\n/ : /\r/);
        const canonical = setValue(formatText(text), path, next);
        expect(formatText(canonical)).toBe(canonical);
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  it('loses no comment in changing, deleting or adding beside a plain value', () => {
    fc.assert(
      fc.property(target, jsonValue, ({ text, path }, next) => {
        const old = readValue(text);
        fc.pre(typeof valueAt(old, path) !== 'object');
        const parent = valueAt(old, path.slice(0, -1));
        const beside = [...path.slice(0, -1), Array.isArray(parent) ? parent.length : 'added'];
        expect(changedLines(text, setValue(text, path, 'changed'))).toBe(1);
        expect(readValue(setValue(text, beside, next))).toEqual(expected(text, beside, next));
        expect(commentsOf(setValue(text, path, next))).toEqual(commentsOf(text));
        expect(commentsOf(setValue(text, beside, next))).toEqual(commentsOf(text));

        // A comment between a key and its value is part of what is deleted.
        const { start, node } = entriesAlong(treeOf(text).root, path)[path.length - 1];
        expect(commentsOf(setValue(text, path, undefined))).toEqual(
          commentsOf(text.slice(0, start) + ' ' + text.slice(node.end)),
        );
      }),
      { seed: 2, numRuns: 1000 },
    );
  });
});

describe('renameKey', () => {
  it('keeps the place and the value, and refuses a name that is taken', () => {
    expect(renameKey(TYPED, ['stats', 'life'], 'mana')).toBe(TYPED.replace('life', 'mana'));
    expect(() => renameKey(TYPED, ['stats', 'life'], 'speed')).toThrow(RangeError);
  });
});
