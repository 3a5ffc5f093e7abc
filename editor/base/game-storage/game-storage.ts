/** The one interface for where games live: on the disk of the editor's server, in the browser or in an opened folder. */
import type { StoreApi } from 'zustand/vanilla';
import type { FileState, UnloadedResponse } from '../../../cli/server/protocol.ts';
import type { Files } from '../../../engine/content/load.ts';
import type { ExportFormat } from '../../../engine/export/export-file.ts';
import type { GameSummary } from '../../../engine/new-game/game-names.ts';

/** Files by their paths in a game's folder, with "/". */
export type FileBytes = ReadonlyMap<string, Uint8Array>;

/** A file as it is stored. `base64` and `version` are null for a file that is not there. */
export type DiskFile = FileState;

export type SaveResult = { versions: Record<string, string | null> } | { clashes: DiskFile[] };

/** The editor's only way to read and write a game's files, wherever they are. */
export interface Disk {
  /** `id` tells this game from any other that the browser has met, even one with the same name. */
  read(): Promise<{ id: string; name: string; files: DiskFile[] }>;
  /** Writes all or nothing. Each change carries the version last seen. Rejects when it cannot write. */
  save(changes: DiskFile[]): Promise<SaveResult>;
  /** `onMissed` means that files may have changed unreported. Returns a function that stops watching. */
  watch(onChange: (file: DiskFile) => void, onMissed: () => void): () => void;
}

export interface StoredGame extends Disk {
  /** As `list` gives it. It is null until the first game has been read, if no other was asked for. */
  id(): string | null;
  /** Why the game can't be reached, such as that its folder has gone. Null while it can. */
  access: StoreApi<{ refusal: string | null }>;
  /** The file for players. `shown` is the game as the editor has it, and `unsaved` the paths that are not stored. */
  export(format: ExportFormat, shown: Files, unsaved: readonly string[]): Promise<Blob>;
  unloaded(): Promise<UnloadedResponse>;
}

export interface GameList {
  games: GameSummary[];
  /** What a new game can start from: the starters, then the games that ship. */
  starters: GameSummary[];
  /** Where a new game of that name would be, in words. Null if none can be made. */
  placeOfNew: ((name: string) => string) | null;
}

/** The library of parts, one of `starters` or one of `games`. */
export type SourceKind = 'library' | 'shipped' | 'other-game';

/** Every method rejects with an error whose message is for the designer. */
export interface GameStorage {
  list(): Promise<GameList>;
  /** Null is the first game. Nothing is read until the game's `read` is called. */
  open(id: string | null): StoredGame;
  /** Makes a whole game or nothing, and never over another. `name` is that of its folder. */
  create(name: string, files: FileBytes): Promise<GameSummary>;
  /** Files to copy from. The library has no id. */
  source(kind: SourceKind, id?: string): Promise<FileBytes>;
  /** The address of the page that opens a game. Null is the first game. */
  addressOf(id: string | null): string;
  /** Rejects if the editor's own files can't be fetched, so that a reload would leave no editor. */
  checkReload(): Promise<void>;
}
