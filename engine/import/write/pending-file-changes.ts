import { LIMITS, type Kind } from '../../../schemas/kinds.ts';
import { readValue, setValue } from '../../content/edit-json-text.ts';
import { decodeText, encodeLike, encodingProblem } from '../../content/text-encoding.ts';
import { formatValue } from '../../content/format-json-text.ts';
import { own, type JsonObject } from '../../content/json-paths.ts';
import type { Files } from '../../content/load.ts';
import { definitionAt, kindAt } from '../../content/classify-file-paths.ts';
import { whyNotOnWindows } from '../../content/portable-names.ts';
import { foldedPath } from '../read/source-file-reader.ts';
import { IMPORT_LIMITS, ImportRefusal, pastLimit } from '../limits-and-refusal.ts';

const LONGEST_ID = 60;

/** A room or a tileset that an import made, as it is written. */
export interface ImportedFile {
  id: string;
  path: string;
  value: unknown;
}

/** A game's files, and the changes that an import means to make to them. Nothing is written here. */
export class ImportDestination {
  /** Text stays text and bytes stay bytes, so that a caller gets the changes in the form that it keeps its files in. */
  readonly changes = new Map<string, string | Uint8Array>();
  private readonly files: Files;
  private readonly source: string;
  private readonly taken: Set<string>;
  private readonly values = new Map<string, unknown>();
  private readonly paths = new Map<Kind, Map<string, string>>();
  /** For each sprite, the files that name it. It is made when first needed. */
  private holders?: Map<string, string[]>;
  private bytes = 0;

  constructor(files: Files, source: string) {
    this.files = files;
    this.source = source;
    this.taken = new Set([...files.keys()].map(foldedPath));
    for (const path of [...files.keys()].sort()) {
      const { kind, id = '' } = definitionAt(path) ?? {};
      if (kind) this.paths.set(kind, (this.paths.get(kind) ?? new Map<string, string>()).set(id, path));
    }
  }

  text(path: string): string {
    const data = this.files.get(path) ?? '';
    return typeof data === 'string' ? data : decodeText(data);
  }

  /** A file as it is written. Undefined if there is none, or it is not JSON. */
  value(path: string): unknown {
    if (!this.values.has(path)) this.values.set(path, readValue(this.text(path)));
    return this.values.get(path);
  }

  /** The files of a kind, by id. */
  pathsOf(kind: Kind): ReadonlyMap<string, string> {
    return this.paths.get(kind) ?? new Map();
  }

  /** Where a definition is, or would be. */
  pathOf(kind: Kind, id: string): string {
    return this.pathsOf(kind).get(id) ?? `${kind}/${id}.json`;
  }

  textsOf(kinds: readonly Kind[]): Map<string, string> {
    return new Map(kinds.flatMap((kind) => [...this.pathsOf(kind).values()]).map((path) => [path, this.text(path)]));
  }

  imported(kind: 'rooms' | 'tilesets'): ImportedFile[] {
    return [...this.pathsOf(kind)].flatMap(([id, path]) => {
      const value = this.text(path).includes('"imported"') && this.value(path);
      return own(value, 'imported') ? [{ id, path, value }] : [];
    });
  }

  private wordsIn(path: string): Set<string> {
    return new Set(Array.from(this.text(path).matchAll(/"([\p{L}\p{M}\p{N}_-]{1,100})"/gu), ([, word]) => word));
  }

  /** The words in quotes of every file that names a sprite, apart from some. They include any frame that those use. */
  wordsBeside(id: string, except: readonly string[]): string[] {
    if (!this.holders) {
      const ids = new Map([...this.pathsOf('sprites').keys()].map((sprite) => [sprite, [] as string[]]));
      for (const path of this.files.keys())
        if (kindAt(path)) for (const word of this.wordsIn(path)) ids.get(word.normalize('NFC'))?.push(path);
      this.holders = ids;
    }
    return (this.holders.get(id) ?? []).flatMap((path) => (except.includes(path) ? [] : [...this.wordsIn(path)]));
  }

  /** An id like `name`, for which all `patterns` (such as `rooms/*.json`) are free, unless `mayReplace` allows it. */
  idFor(name: string, patterns: string[], mayReplace?: (id: string) => boolean): string {
    const letters = name.normalize('NFC').replaceAll(/[^\p{L}\p{M}\p{N}_-]+/gu, '-');
    const short = Array.from(letters).slice(0, LONGEST_ID).join('');
    const trimmed = short.replaceAll(/^-+|-+$/g, '') || 'imported';
    const stem = whyNotOnWindows(trimmed) ? `${trimmed}_` : trimmed;
    for (let count = 1; ; count++) {
      const id = count === 1 ? stem : `${stem}-${count}`;
      const paths = patterns.map((pattern) => foldedPath(pattern.replace('*', id)));
      if (paths.some((path) => this.taken.has(path)) && !mayReplace?.(id)) continue;
      for (const path of paths) this.taken.add(path);
      return id;
    }
  }

  write(path: string, data: string | Uint8Array): void {
    if (data.length > LIMITS.fileBytes)
      throw pastLimit(this.source, `${path} would be`, LIMITS.fileBytes / 2 ** 20, 'MB for a content file');
    if ((this.bytes += data.length) > IMPORT_LIMITS.writtenBytes)
      throw pastLimit(this.source, 'the new files would be', IMPORT_LIMITS.writtenBytes / 2 ** 20, 'MB for one import');
    this.changes.set(path, data);
  }

  /** Gives a file of the game a new text, in the encoding that it has. */
  rewrite(path: string, text: string): void {
    const data = this.files.get(path) ?? '';
    const problem = typeof data === 'string' ? undefined : encodingProblem(path, data);
    if (problem) throw new ImportRefusal(path, problem.message, problem.line, problem.column);
    this.write(path, typeof data === 'string' ? text : encodeLike(data, text));
  }

  /** Sets fields of a file, which keeps its other fields and its comments. Makes the file if need be. */
  set(path: string, fields: JsonObject): void {
    if (!this.files.has(path)) return this.write(path, formatValue(fields));
    const before = this.value(path);
    const text = Object.entries(fields)
      .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(own(before, key)))
      .reduce((soFar, [key, value]) => setValue(soFar, [key], value), this.text(path));
    this.rewrite(path, text);
  }
}
