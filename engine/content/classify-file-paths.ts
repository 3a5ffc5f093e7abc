import { KINDS, type Kind } from '../../schemas/kinds.ts';

export type FileKind = Kind | 'game';

export const GAME_FILE = 'game.json';
export const DESIGN_FILE = 'design.md';

const AUDIO = new Map([
  ['ogg', 'audio/ogg'],
  ['mp3', 'audio/mpeg'],
  ['wav', 'audio/wav'],
]);
const MEDIA_TYPES: ReadonlyMap<string, ReadonlyMap<string, string>> = new Map([
  ['sprites', new Map([['png', 'image/png']])],
  ['sounds', AUDIO],
  ['music', AUDIO],
]);

/** What operating systems, editors, archivers and merges leave behind. */
export function isStray(path: string): boolean {
  return /(^|\/)([.~#]|(__MACOSX|node_modules)\/)|~$|\.(bak|backup|old|orig|tmp|swp)(\.json)?$/i.test(path);
}

/** What a file manager or a syncing service calls a second copy: `a copy`, `a - copia (2)`, `a (1)`, `Copy of a`. */
export function isCopy(path: string): boolean {
  return /( cop(y|ia)( \d+)?| \d+| \([^/]*\)|\/Cop(y of|ia de) [^/]*)\.json$/i.test(path);
}

/** Whether a file is part of a game: game.json, a definition, a picture, audio or its design document. */
export function isContentPath(path: string): boolean {
  return kindAt(path) !== null || mediaTypeAt(path) !== null || path === DESIGN_FILE;
}

/** Whether a path from outside names a game's file, and means the same on every system. */
export function isGamePath(path: string): boolean {
  if (/[\\:\p{Cc}]/u.test(path)) return false;
  return path.split('/').every((part) => part !== '' && !part.startsWith('.')) && isContentPath(path);
}

/** Whether the loader should be given a file: content, or JSON that it may have to point out as misplaced. */
export function isWorthLoading(path: string): boolean {
  return isContentPath(path) || (!isStray(path) && /\.json[c5]?(\.txt)?$/i.test(path));
}

/** Whether a folder is named like a kind's, as `Play-Test` is like `playtests`. */
export function isMeantFor(kind: string, folder: string): boolean {
  return folder.toLowerCase().replaceAll(/[-_ ]|s$/g, '') === kind.slice(0, -1);
}

/** The definition that a file holds. Accents in its id are composed, however the file system spells them. */
export function definitionAt(path: string): { kind: Kind; id: string } | null {
  const [, folder, id] = /^([^/\\]+)\/([^/\\]+)\.json$/.exec(path) ?? [];
  const kind = KINDS.find((known) => known === folder);
  return kind && !isStray(path) && !isCopy(path) ? { kind, id: id.normalize('NFC') } : null;
}

export function kindAt(path: string): FileKind | null {
  return path === GAME_FILE ? 'game' : (definitionAt(path)?.kind ?? null);
}

export function pathOf(kind: FileKind, id: string): string {
  return kind === 'game' ? GAME_FILE : `${kind}/${id}.json`;
}

/** The media type of a picture or an audio file that is in its proper folder. */
export function mediaTypeAt(path: string): string | null {
  const [, folder = '', extension = ''] = /^([^/\\]+)\/[^/\\]+\.(\w+)$/.exec(path) ?? [];
  return isStray(path) ? null : (MEDIA_TYPES.get(folder)?.get(extension.toLowerCase()) ?? null);
}
