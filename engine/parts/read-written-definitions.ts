/** A game's definitions as they are written. Each file is parsed when it is first asked for. */
import type { Settings } from '../../schemas/game.ts';
import type { Kind } from '../../schemas/kinds.ts';
import { own, type JsonObject } from '../content/json-paths.ts';
import { parentIdOf, withAncestors } from '../content/follow-extends.ts';
import { loadGame, type Files } from '../content/load.ts';
import { definitionAt, GAME_FILE, mediaTypeAt, pathOf } from '../content/classify-file-paths.ts';
import { isError } from '../content/problem.ts';
import { inherit } from '../content/load-stages/merge-with-parent.ts';
import { readSource } from '../content/load-stages/parse-source-file.ts';
import { schemaOf } from '../content/walk-schema.ts';
import { AddRefusal } from './refusal.ts';

export interface Written {
  file: string;
  kind: Kind;
  id: string;
  text: string;
  /** For a sprite sheet that Aseprite exported, the sprite that it is read as. */
  value: JsonObject;
}

/** Undefined if the file is not a definition, or can't be read. */
function parseWritten(file: string, data: Uint8Array | string): Written | undefined {
  const named = definitionAt(file);
  const source = named && readSource(file, named.kind, named.id, data);
  return source?.written && named ? { ...named, file, text: source.text, value: source.written.value } : undefined;
}

/** A definition with another text, which an edit of its own text gave. */
export function withText(written: Written, text: string): Written {
  return text === written.text ? written : parseWritten(written.file, text)!;
}

/** What game.json says, whatever state the other files are in. */
export function settingsOf(files: Files, whose: 'game' | 'source'): Settings {
  const { partial, problems } = loadGame(new Map([...files].filter(([file]) => file === GAME_FILE)));
  if (partial) return partial.game;
  // Alone, it also seems to name a hero and a floor that are missing.
  const errors = loadGame(files).problems.filter(isError);
  const message = `The ${whose === 'game' ? 'game' : 'other game'} has errors.`;
  throw new AddRefusal(message, whose, errors.length > 0 ? errors : problems);
}

export class WrittenGame {
  readonly files: Map<string, Uint8Array | string>;
  /** The file of each definition and asset, by its path with accents composed. */
  private readonly paths = new Map<string, string>();
  private readonly parsed = new Map<string, Written | undefined>();

  constructor(files: Files) {
    this.files = new Map();
    for (const [file, data] of files) this.write(file, data);
  }

  write(file: string, data: Uint8Array | string): void {
    this.files.set(file, data);
    this.parsed.delete(file);
    if (definitionAt(file) ?? mediaTypeAt(file)) this.paths.set(file.normalize('NFC'), file);
  }

  remove(file: string): void {
    this.files.delete(file);
    this.parsed.delete(file);
    this.paths.delete(file.normalize('NFC'));
  }

  /** The file that a path means, however its accents are spelt. */
  fileAt(path: string): string | undefined {
    return this.paths.get(path.normalize('NFC'));
  }

  fileOf(kinds: readonly Kind[], id: string): string | undefined {
    return kinds.map((kind) => this.fileAt(pathOf(kind, id))).find(Boolean);
  }

  read(file: string | undefined): Written | undefined {
    const data = this.files.get(file ?? '');
    if (file === undefined || data === undefined) return undefined;
    if (!this.parsed.has(file)) this.parsed.set(file, parseWritten(file, data));
    return this.parsed.get(file);
  }

  all(kinds: readonly Kind[]): Written[] {
    const files = [...this.files.keys()].filter((file) => kinds.some((kind) => file.startsWith(`${kind}/`)));
    return files.sort().flatMap((file) => this.read(file) ?? []);
  }

  /** A definition and then its parents, nearest first. */
  lineage(written: Written): Written[] {
    // A circle of parents is known by its files, since `written` may be a changed copy of one.
    const files = withAncestors(written.file, (file) => {
      const id = parentIdOf((file === written.file ? written : this.read(file))?.value);
      return id === undefined ? undefined : this.fileOf([written.kind], id);
    });
    return [written, ...files.slice(1).flatMap((file) => this.read(file) ?? [])];
  }

  /** A definition laid over its parents. */
  merged(written: Written): JsonObject {
    return mergeLineage(this.lineage(written));
  }

  /** One field of a definition that may not be there, with inheritance. */
  field(kind: Kind, id: unknown, name: string): unknown {
    const written = typeof id === 'string' ? this.read(this.fileOf([kind], id)) : undefined;
    return written && own(this.merged(written), name);
  }
}

export function mergeLineage(lineage: readonly Pick<Written, 'kind' | 'value'>[]): JsonObject {
  return lineage.reduceRight<JsonObject>(
    (parent, { kind, value: { $schema: _schema, extends: _extends, ...fields } }) =>
      inherit(schemaOf(kind), parent, fields) as JsonObject,
    {},
  );
}
