/** The ways that a file can hold a name. Each search gives the places, as written. */
import { isObject, own, type Path } from '../../../engine/content/json-paths.ts';
import { expressionsAt, wordsAt } from '../../../engine/content/references-in-file.ts';
import { kindAt, type FileKind } from '../../../engine/content/classify-file-paths.ts';
import { namesInTextValues, type Usage as NameUsage } from '../../../engine/content/rewrite-name-usages.ts';
import { schemaOf, sitesIn, type Site } from '../../../engine/content/walk-schema.ts';
import type { Vocabulary } from '../../../schemas/fields.ts';
import { writtenIn, type Texts } from '../../base/field-tree/field-node.ts';
import { namesInExpression, type ExpressionName } from '../../../engine/content/expression-names.ts';

/** In an expression, a usage also says which thing its name is asked of. */
export type Usage = NameUsage & Pick<ExpressionName, 'thing'>;

/** A file that may hold the name. */
export interface SearchedFile {
  file: string;
  kind: FileKind;
  written: unknown;
  sites: Site[];
}

/** False only when a text cannot hold a name, in any spelling. It saves parsing most files. */
export function mayHold(text: string, name: string): boolean {
  return /[^\w-]/.test(name) || text.includes('\\u') || text.toLowerCase().includes(name.toLowerCase());
}

const walked = new WeakMap<object, Site[]>();

export function filesWith(texts: Texts, name: string): SearchedFile[] {
  return [...texts].flatMap(([file, text]) => {
    const kind = kindAt(file);
    if (!kind || !mayHold(text, name)) return [];
    const written = writtenIn(texts, file);
    if (!isObject(written)) return [];
    const sites = walked.get(written) ?? sitesIn(schemaOf(kind), written);
    walked.set(written, sites);
    return [{ file, kind, written, sites }];
  });
}

export function asWord({ file, sites }: SearchedFile, name: string, ...vocabularies: Vocabulary[]): Usage[] {
  return sites
    .flatMap(wordsAt)
    .filter((word) => word.name === name && vocabularies.includes(word.of))
    .map(({ path, part }) => ({ file, path, part, name }));
}

export function inExpressions(
  { file, sites }: SearchedFile,
  name: string,
  fits: (found: ExpressionName, path: Path) => boolean,
): Usage[] {
  const inRules = sites
    .flatMap(expressionsAt)
    .flatMap(({ path, source }) => namesInExpression(source).map((found) => ({ ...found, path })));
  return [...inRules, ...namesInTextValues(sites)]
    .filter((found) => found.name === name && fits(found, found.path))
    .map(({ path, start, thing }) => ({ file, path, name, start, thing }));
}

/** Free text that is the name and nothing else, in a field that `fits`. */
export function asString({ file, sites }: SearchedFile, name: string, fits: (path: Path) => boolean): Usage[] {
  return sites.filter(({ path, value }) => value === name && fits(path)).map(({ path }) => ({ file, path, name }));
}

export function asKey({ file, sites }: SearchedFile, name: string, fits: (mapPath: Path) => boolean): Usage[] {
  return sites
    .filter(({ path, value, schema }) => schema.field?.is === 'map' && own(value, name) !== undefined && fits(path))
    .map(({ path }) => ({ file, path: [...path, name], name, part: 'key' }));
}
