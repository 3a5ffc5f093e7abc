import fc from 'fast-check';

export type Path = (string | number)[];

/** The path of every value inside a value. */
export function pathsIn(value: unknown): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, child]) => [[key], ...pathsIn(child).map((path) => [key, ...path])]);
}

const key = fc.constantFrom(
  'life',
  'name',
  'terrain',
  'things',
  'frames',
  'if',
  'a rather long key for a field',
  'é/~"',
);
const scalar = fc.oneof(fc.integer(), fc.boolean(), fc.constantFrom(null, 0.5, '', '#..#', 'a, b]}', 'Dragón\n'));

export const { value: jsonValue, object: jsonObject } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalar, fc.array(tie('value'), { maxLength: 4 }), tie('object')),
  object: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
}));

/** An object as someone might type it: odd spacing, trailing commas, and comments c0, c1 … between any tokens. */
export const typedText = fc
  .tuple(jsonObject, fc.infiniteStream(fc.nat(13)), fc.constantFrom('\n', '\r\n'))
  .map(([value, stream, lineEnd]) => {
    let comments = 0;
    const gap = () => {
      const choice = stream.next().value;
      if (choice === 0) return ` // c${comments++}\n`;
      if (choice === 1) return `/* c${comments++} */`;
      return ['\n', '\n\t', '\n    ', ' ', ' ', ' '][choice - 2] ?? '';
    };
    const type = (inner: unknown): string => {
      if (typeof inner !== 'object' || inner === null) return JSON.stringify(inner);
      const isList = Array.isArray(inner);
      const entries = Object.entries(inner).map(
        ([name, child]) => gap() + (isList ? '' : `${JSON.stringify(name)}${gap()}:${gap()}`) + type(child) + gap(),
      );
      const trailing = entries.length > 0 && stream.next().value < 4 ? ',' : '';
      return (isList ? '[' : '{') + entries.join(',') + trailing + gap() + (isList ? ']' : '}');
    };
    return `${gap()}\n${type(value)}${gap()}`.replaceAll('\n', lineEnd);
  });

export function commentsOf(text: string): string[] {
  return text.match(/\bc\d+\b/g) ?? [];
}

export function changedLines(before: string, after: string): number {
  const [old, fresh] = [before.split('\n'), after.split('\n')];
  return old.length === fresh.length ? old.filter((line, index) => line !== fresh[index]).length : Infinity;
}
