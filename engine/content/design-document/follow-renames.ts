/** Where a link's file, field and name have gone, judged from the game before a change and after it. */
import { definitionAt, kindAt, type FileKind } from '../classify-file-paths.ts';
import { entriesOf, isObject, own, type Path } from '../json-paths.ts';
import { schemaOf, siteAt } from '../walk-schema.ts';

/** A change that deletes one file of a kind and makes one has renamed it. The keys have their accents composed. */
export function renamedFiles(deleted: readonly string[], made: readonly string[]): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const kind of new Set(deleted.map(kindAt))) {
    const [from, to] = [deleted, made].map((files) => files.filter((file) => kindAt(file) === kind));
    if (from.length === 1 && to.length === 1) renamed.set(from[0].normalize('NFC'), to[0].normalize('NFC'));
  }
  return renamed;
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function movedIndex(before: unknown[], after: unknown[], index: number): number | undefined {
  if (same(before[index], after[index])) return index;
  const moved = after.findIndex((item, at) => same(item, before[index]) && !same(item, before[at]));
  if (moved >= 0) return moved;
  return after.length < before.length ? undefined : index;
}

/** A stat's rename takes its maximum along, so several keys may change at once. They keep their order. */
function renamedKey(before: object, after: object, key: string): string {
  const gone = Object.keys(before).filter((name) => !Object.hasOwn(after, name));
  const made = Object.keys(after).filter((name) => !Object.hasOwn(before, name));
  return (gone.length === made.length && made[gone.indexOf(key)]) || key;
}

/** A field's path after keys on the way to it were renamed, or items of a list moved. Undefined if its item is gone. */
export function movedPath(kind: FileKind, path: Path, before: unknown, after: unknown): Path | undefined {
  const moved: (string | number)[] = [];
  let [from, to] = [before, after];
  for (const [depth, key] of path.entries()) {
    let next: string | number | undefined = key;
    if (Array.isArray(from) && Array.isArray(to)) next = movedIndex(from, to, Number(key));
    else if (
      isObject(from) &&
      isObject(to) &&
      siteAt(schemaOf(kind), before, path.slice(0, depth))?.schema.field?.is === 'map'
    )
      next = renamedKey(from, to, String(key));
    if (next === undefined) return undefined;
    moved.push(next);
    [from, to] = [own(from, key), own(to, next)];
  }
  return moved;
}

interface Named {
  file: string;
  definition: unknown;
}

/** By language. A name that is one text for all languages is under "". */
function namesOf({ file, definition }: Named): Map<string, string> {
  const name = own(definition, definitionAt(file) ? 'name' : 'title');
  const names = typeof name === 'string' ? [['', name]] : entriesOf(name);
  return new Map(names.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

/** Users' text stays text in Markdown. */
function asMarkdown(words: string): string {
  return words.replaceAll(/[\\[\]*`<>|~&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&').replaceAll(/\s+/g, ' ');
}

/** The text of a link to a thing. It follows the thing's name or id if it was that, and any other words stay. */
export function renamedLabel(label: string, before: Named, after: Named): string {
  const [, opening, words, closing] = /^([*`]*)([^]*?)([*`]*)$/.exec(label)!;
  const written = words.replaceAll(/\\(\p{P}|\p{S})/gu, '$1').normalize('NFC');
  const says = (name = ''): boolean => name.normalize('NFC').toLowerCase() === written.toLowerCase();
  const [oldId, newId] = [before, after].map(({ file }) => definitionAt(file)?.id);
  const [oldNames, newNames] = [before, after].map(namesOf);
  const [language, oldName] = [...oldNames].find(([, name]) => says(name)) ?? [];
  if (newId && oldId !== newId && (written === oldId || (says(oldId) && language === undefined)))
    return opening + (opening.includes('`') ? newId : asMarkdown(newId)) + closing;
  const name = language === undefined ? undefined : (newNames.get(language) ?? newNames.get(''));
  if (!name?.trim() || name === oldName) return label;
  const inSentence = written !== oldName && written === written.toLowerCase();
  return opening + asMarkdown(inSentence ? name.toLowerCase() : name) + closing;
}
