import type { Disk, DiskFile, FileBytes } from '../game-storage.ts';

/** The part of a site's game that differs between the browser's store and an opened folder. */
export interface GameFiles extends Pick<Disk, 'save'> {
  read(): Promise<{ name: string; files: DiskFile[] }>;
  /** `onChange` means that the game should be read again. Returns a function that stops watching. */
  watch(onChange: () => void): () => void;
  /** The files in the game's folder that are not content. */
  otherPaths(): Promise<string[]>;
  readOthers(): Promise<FileBytes>;
}
