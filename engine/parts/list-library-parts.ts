/** The library of parts. `shared/` holds what suits both views, and a folder for each view holds a bare game. */
import type { Text } from '../../schemas/fields.ts';
import type { Settings } from '../../schemas/game.ts';
import { ITEM_KINDS, type Kind } from '../../schemas/kinds.ts';
import type { Files } from '../content/load.ts';
import { definitionAt } from '../content/classify-file-paths.ts';
import { WrittenGame } from './read-written-definitions.ts';

export type View = Settings['view'];

export interface Part {
  id: string;
  /** Its folder. A part in `tilesets` is terrain. */
  kind: Kind;
  views: View[];
  name: Text;
  description?: Text;
  tags: string[];
}

const VIEWS: readonly View[] = ['top-down', 'side'];
const PART_KINDS: readonly Kind[] = ['enemies', ...ITEM_KINDS, 'props', 'tilesets'];

/** The library of one view, as a game's files: that view's folder laid over `shared`. */
export function libraryGame(library: Files, view: View): Files {
  const within = (folder: string): [string, Uint8Array | string][] =>
    [...library].flatMap(([path, data]) => (path.startsWith(folder) ? [[path.slice(folder.length), data]] : []));
  return new Map([...within('shared/'), ...within(`${view}/`)]);
}

/** A definition is a part of each view that has a playtest with its id. They come by kind, and then by id. */
export function listParts(library: Files): Part[] {
  const parts = new Map<string, Part>();
  for (const view of VIEWS) {
    const game = new WrittenGame(libraryGame(library, view));
    for (const file of game.files.keys()) {
      const playtest = definitionAt(file);
      const written = playtest?.kind === 'playtests' && game.read(game.fileOf(PART_KINDS, playtest.id));
      if (!written) continue;
      const { id, kind } = written;
      const {
        name = id,
        notes,
        description = notes,
        tags = [],
      } = game.merged(written) as Partial<Part> & { notes?: string };
      parts.set(id, {
        id,
        kind,
        name,
        description,
        tags,
        ...parts.get(id),
        views: [...(parts.get(id)?.views ?? []), view],
      });
    }
  }
  const rank = ({ kind }: Part): number => PART_KINDS.indexOf(kind);
  return [...parts.values()].sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
}
