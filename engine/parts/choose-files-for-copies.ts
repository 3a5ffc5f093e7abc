/** Gives each copy its file in the game: one that is there and equal, or else a free one. Nothing is overwritten. */
import { definitionAt, pathOf } from '../content/classify-file-paths.ts';
import { freshId, numbered } from '../content/valid-names.ts';
import { fileNamed, type Copies } from './gather-dependencies.ts';
import { outsideNames, respelt } from './find-outside-names.ts';
import type { Written, WrittenGame } from './read-written-definitions.ts';

/** The game's file for each file of the source. */
type Places = Map<string, string>;

/** What a definition calls a file: an id, or an asset's whole name. */
function nameOf(file: string): string {
  return definitionAt(file)?.id ?? file.slice(file.indexOf('/') + 1).normalize('NFC');
}

function splitName(file: string): [folder: string, stem: string, extension: string] {
  const [, folder, stem, extension] = /^(.*\/)(.*)(\.\w+)$/s.exec(file.normalize('NFC'))!;
  return [folder, stem, extension];
}

function sameBytes(one: Uint8Array, other: Uint8Array | string | undefined): boolean {
  return typeof other === 'object' && one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** Comments and layout don't count. The order of keys does, since rules and states go by it. */
function contentOf({ value: { $schema: _schema, imported: _imported, ...fields } }: Written): string {
  return JSON.stringify(fields);
}

export class CopyPlacer {
  private places: Places = new Map();
  private readonly fresh = new Set<string>();
  private readonly source: WrittenGame;
  private readonly game: WrittenGame;
  private readonly copies: Copies;

  constructor(source: WrittenGame, game: WrittenGame, copies: Copies) {
    this.source = source;
    this.game = game;
    this.copies = copies;
  }

  /** Settles where a file of the source goes, and gives that. `as` is the id to start from, in place of its own. */
  place(file: string, as?: string): string {
    const known = this.places.get(file);
    if (known) return known;
    const [folder, ownStem, extension] = splitName(file);
    const stem = as ?? ownStem;
    for (const candidate of this.namesakes(folder, stem, extension)) {
      const tried = new Map(this.places);
      if (!this.matches(file, candidate, tried)) continue;
      this.places = tried;
      return candidate;
    }
    const taken = new Map([...this.game.files.keys(), ...this.places.values()].map((path) => [path, true]));
    const kind = definitionAt(file)?.kind;
    let free = kind ? pathOf(kind, freshId(taken, kind, stem)) : folder + stem + extension;
    const lowered = new Set([...taken.keys()].map((path) => path.normalize('NFC').toLowerCase()));
    for (let count = 2; lowered.has(free.toLowerCase()); count++) free = folder + numbered(stem, count) + extension;
    this.places.set(file, free);
    this.fresh.add(file);
    return free;
  }

  /** A copy with every name in it changed to follow what it names. */
  followed(written: Written, places: Places = this.places): Written {
    return respelt(written, (usage) => {
      const place = places.get(fileNamed(this.source, written, usage) ?? '');
      return place && nameOf(place);
    });
  }

  /** Places the rest, and writes whatever the game lacks. */
  write(): void {
    const { definitions, assets } = this.copies;
    for (const file of [...definitions.keys(), ...assets.keys()]) this.place(file);
    for (const file of this.fresh)
      this.game.write(this.place(file), assets.get(file) ?? this.followed(definitions.get(file)!).text);
  }

  /** The files that an earlier add of the same thing could have made. */
  private namesakes(folder: string, stem: string, extension: string): string[] {
    const countOf = (file: string): number => {
      if (!file.startsWith(folder) || !file.endsWith(extension)) return 0;
      const other = splitName(file)[1];
      const count = Number(/\d+$/.exec(other)?.[0]);
      return other === stem ? 1 : other === numbered(stem, count) ? count : 0;
    };
    return [...this.game.files.keys()].filter(countOf).sort((a, b) => countOf(a) - countOf(b));
  }

  /**
   * Whether a file of the game equals a copy, in itself and in all that it names, whatever their ids. It is taken to
   * while it is being compared, so that definitions which name each other can match.
   */
  private matches(file: string, candidate: string, tried: Places): boolean {
    if (tried.has(file)) return tried.get(file) === candidate;
    if (splitName(file)[0] !== splitName(candidate)[0]) return false;
    tried.set(file, candidate);
    const bytes = this.copies.assets.get(file);
    if (bytes) return sameBytes(bytes, this.game.files.get(candidate));
    const [copy, theirs] = [this.copies.definitions.get(file), this.game.read(candidate)];
    if (!copy || !theirs) return false;
    const theirNames = outsideNames(theirs).filter(({ path }) => path[0] !== 'imported');
    if (outsideNames(copy).length !== theirNames.length) return false;
    const namesMatch = outsideNames(copy).every((usage, index) => {
      const named = fileNamed(this.source, copy, usage);
      if (named === undefined) return true;
      const [folder] = splitName(named);
      const their = this.game.fileAt(folder + theirNames[index].name + (usage.is === 'asset' ? '' : '.json'));
      return their !== undefined && this.matches(named, their, tried);
    });
    return namesMatch && contentOf(this.followed(copy, tried)) === contentOf(theirs);
  }
}
