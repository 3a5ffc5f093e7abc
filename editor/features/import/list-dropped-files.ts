/** The files that were dropped or chosen, by their paths inside the drop. Nothing is read yet. */
import { LIMITS } from '../../../schemas/kinds.ts';

export type DroppedFiles = ReadonlyMap<string, File>;

/** Folders that hold no map, and may hold a great many files. */
const SKIPPED = /^(\.|node_modules$|__MACOSX$)/;
const MOST_FILES = LIMITS.files * 5;

export function chosenFiles(files: Iterable<File>): DroppedFiles {
  return new Map(Array.from(files, (file) => [file.webkitRelativePath || file.name, file]));
}

async function gather(entry: FileSystemEntry, into: Map<string, File>): Promise<void> {
  if (into.size >= MOST_FILES) throw new Error(`That is past the limit of ${MOST_FILES.toLocaleString('en')} files.`);
  if (entry.isFile) {
    into.set(
      entry.fullPath.slice(1),
      await new Promise((take, fail) => (entry as FileSystemFileEntry).file(take, fail)),
    );
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((take, fail) => reader.readEntries(take, fail));
    if (batch.length === 0) return;
    for (const inner of batch) if (!SKIPPED.test(inner.name)) await gather(inner, into);
  }
}

/** It must be called during the drop, since the browser empties `transfer` afterwards. */
export async function droppedIn(transfer: DataTransfer): Promise<DroppedFiles> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files = new Map(entries.length === 0 ? chosenFiles(transfer.files) : []);
  for (const entry of entries) await gather(entry, files);
  return files;
}
