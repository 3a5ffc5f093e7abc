import { LIMITS } from '../../schemas/kinds.ts';
import { readValue, setValue } from '../content/edit.ts';
import { decodeText, encodeLike, encodingProblem } from '../content/encoding.ts';
import { formatValue } from '../content/format.ts';
import { own, type JsonObject } from '../content/json.ts';
import type { Files } from '../content/load.ts';
import { definitionAt } from '../content/paths.ts';
import { whyNotOnWindows } from '../content/portable-names.ts';
import { IMPORT_LIMITS, ImportRefusal, pastLimit } from './refusal.ts';

const LONGEST_ID = 60;

function folded(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

/** A game's files, and the changes that an import means to make to them. Nothing is written here. */
export class Destination {
  /** Text stays text and bytes stay bytes, so that a caller can hand the changes back as it holds its files. */
  readonly changes = new Map<string, string | Uint8Array>();
  private readonly files: Files;
  private readonly source: string;
  private readonly taken: Set<string>;
  private bytes = 0;

  constructor(files: Files, source: string) {
    this.files = files;
    this.source = source;
    this.taken = new Set([...files.keys()].map(folded));
  }

  private text(path: string): string {
    const data = this.files.get(path) ?? '';
    return typeof data === 'string' ? data : decodeText(data);
  }

  /** A file as it is written. Undefined if there is none, or it is not JSON. */
  value(path: string): unknown {
    return readValue(this.text(path));
  }

  /** The files of a kind that imports made, as they are written. */
  imported(kind: 'rooms' | 'tilesets'): { id: string; path: string; value: unknown }[] {
    return [...this.files.keys()].sort().flatMap((path) => {
      const definition = definitionAt(path);
      const value = definition?.kind === kind && this.text(path).includes('"imported"') && this.value(path);
      return definition && own(value, 'imported') ? [{ id: definition.id, path, value }] : [];
    });
  }

  /** An id like `name`, for which all `patterns` (such as `rooms/*.json`) are free, unless `mayReplace` allows it. */
  idFor(name: string, patterns: string[], mayReplace?: (id: string) => boolean): string {
    const letters = name.normalize('NFC').replaceAll(/[^\p{L}\p{M}\p{N}_-]+/gu, '-');
    const short = Array.from(letters).slice(0, LONGEST_ID).join('');
    const trimmed = short.replaceAll(/^-+|-+$/g, '') || 'imported';
    const stem = whyNotOnWindows(trimmed) ? `${trimmed}_` : trimmed;
    for (let count = 1; ; count++) {
      const id = count === 1 ? stem : `${stem}-${count}`;
      const paths = patterns.map((pattern) => folded(pattern.replace('*', id)));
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

  /** Sets fields of a file, which keeps its other fields, its comments and its encoding. Makes the file if need be. */
  set(path: string, fields: JsonObject): void {
    const data = this.files.get(path);
    if (data === undefined) return this.write(path, formatValue(fields));
    const problem = typeof data === 'string' ? undefined : encodingProblem(path, data);
    if (problem) throw new ImportRefusal(path, problem.message, problem.line, problem.column);
    const before = this.value(path);
    const text = Object.entries(fields)
      .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(own(before, key)))
      .reduce((soFar, [key, value]) => setValue(soFar, [key], value), this.text(path));
    this.write(path, typeof data === 'string' ? text : encodeLike(data, text));
  }
}
