/** What the editor and its server say to each other. Types only. Paths are relative to the game's folder, with "/". */
import type { Problem } from '../../engine/content/load.ts';
import type { GameSummary } from '../../engine/new-game/game-names.ts';

/** A file as it is on disk. `version` is a hash of its bytes. */
export interface StoredFile {
  path: string;
  base64: string;
  version: string;
}

/** Like `StoredFile`, with nulls when there is no such file. Each message of `GET /api/events` is one. */
export interface FileState {
  path: string;
  base64: string | null;
  version: string | null;
}

/** The answer to `GET /api/files`. `name` is that of the game's folder. */
export interface FilesResponse {
  /** What `?game=` calls it. A request without that is about the first game. */
  id: string;
  name: string;
  files: StoredFile[];
}

/** The answer to `GET /api/unloaded`: files that look like playtests or targets, but lie where they are not loaded. */
export type UnloadedResponse = Record<'playtests' | 'targets', string[]>;

/** The answer to `GET /api/games`. */
export interface GamesResponse {
  games: GameSummary[];
  starters: GameSummary[];
  /** The folder that new games go in, if the editor was started on a folder of games. */
  home: string | null;
}

/** The answer to `GET /api/library`, `/api/shipped?id=` and `/api/other-game?id=`: files that parts can be copied from. */
export interface SourceResponse {
  files: Pick<StoredFile, 'path' | 'base64'>[];
}

/** The body of `POST /api/games`, which makes that game in `home` and gives its summary. */
export interface NewGameRequest extends SourceResponse {
  name: string;
}

export interface FileChange {
  path: string;
  /** Null deletes the file. */
  base64: string | null;
  /** The version that the editor last saw, or null if the file is new. */
  version: string | null;
}

/** The body of `POST /api/save`. Its changes are made together or not at all. */
export interface SaveRequest {
  changes: FileChange[];
}

/** Status 200. */
export interface SaveResponse {
  versions: Record<string, string | null>;
}

/** Status 409: these files have changed since the editor saw them, and nothing was written. */
export interface ClashResponse {
  clashes: FileState[];
}

/** Any other status. A refused `GET /api/export` (422) lists its problems. */
export interface ErrorResponse {
  error: string;
  problems?: Problem[];
}

/** One tab's recovery record, as the server holds it. */
export interface RecoveryCopy {
  tab: string;
  record: string;
  /** Whether that tab seems to be open still. */
  inUse: boolean;
}

/** The answer to `GET /api/recovery`. `POST` takes one copy: a null record removes it, and none leaves it as it is. */
export interface RecoveryResponse {
  copies: RecoveryCopy[];
}
