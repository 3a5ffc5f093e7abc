import { quote } from '../../content/message-wording.ts';
import type { Picture } from '../../picture/pixel-buffer.ts';
import { decodeImportedPng } from './decode-and-cut-images.ts';
import { parseFile, type ParsedFile } from './parse-xml-or-json.ts';
import { IMPORT_LIMITS, pastLimit, tooLarge } from '../limits-and-refusal.ts';
import { ImportWarnings } from '../warnings.ts';

/**
 * Gives a file's bytes, or undefined if there is none. Paths have "/" between their parts, and start as the map's own
 * path does. It may throw an `ImportRefusal`.
 */
export type ReadFile = (path: string) => Uint8Array | undefined;

/** Gives the names of the files in a folder, and none if it can't be listed. "" is the folder that paths start from. */
export type ListFolder = (path: string) => string[];

/** Equal for paths that Windows or a Mac takes for the same. */
export function foldedPath(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? '';
}

export function fileStem(path: string): string {
  return baseName(path).replace(/(?<=.)\.[^.]*$/, '');
}

/** A path as a file writes it, with either slash, from the folder of that file. */
export function resolvePath(holder: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  const parts: string[] = [];
  for (const part of [...(/^(\/|[a-z]:\/)/i.test(path) ? [] : holder.split('/').slice(0, -1)), ...path.split('/')]) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') {
      if (parts.at(-1) !== '') parts.pop();
    } else if (part !== '.' && (part !== '' || parts.length === 0)) parts.push(part);
  }
  return parts.join('/');
}

/** Reads the files of one import. It decodes each image once, keeps to the limits, and gathers the warnings. */
export class SourceReader {
  readonly warnings = new ImportWarnings();
  private readonly readFile: ReadFile;
  private readonly listFolder: ListFolder;
  private readonly images = new Map<string, Picture | undefined>();
  private spent = 0;

  constructor(readFile: ReadFile, listFolder: ListFolder) {
    this.readFile = readFile;
    this.listFolder = listFolder;
  }

  /** In the same order on every computer. */
  list(folder: string): string[] {
    return this.listFolder(folder).toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  }

  warn(file: string, message: string): void {
    this.warnings.add(file, message);
  }

  spend(file: string, bytes: number): void {
    this.spent += bytes;
    if (this.spent > IMPORT_LIMITS.totalBytes)
      throw pastLimit(
        file,
        'with this, the files and images are',
        IMPORT_LIMITS.totalBytes / 2 ** 20,
        'MB for one import',
      );
  }

  bytes(path: string): Uint8Array | undefined {
    const bytes = this.readFile(path);
    if (bytes && bytes.length > IMPORT_LIMITS.fileBytes) throw tooLarge(path);
    this.spend(path, bytes?.length ?? 0);
    return bytes;
  }

  /** A file that another names. If it is not there, one of its name beside the other will do, with a warning. */
  named(holder: string, written: string): { path: string; bytes: Uint8Array } | undefined {
    const [meant, beside] = [resolvePath(holder, written), resolvePath(holder, baseName(written))];
    for (const path of new Set([meant, beside])) {
      const bytes = this.bytes(path);
      if (!bytes) continue;
      if (path !== meant)
        this.warn(holder, `${quote(baseName(written))} is not at ${written}, so the one beside this file is used.`);
      return { path, bytes };
    }
    return undefined;
  }

  parsed(holder: string, written: string): { path: string; parsed: ParsedFile } | undefined {
    const found = this.named(holder, written);
    return found && { path: found.path, parsed: parseFile(found.path, found.bytes) };
  }

  /** Undefined, with a warning, for an image that is missing or can't be read. */
  image(holder: string, written: string): Picture | undefined {
    const key = resolvePath(holder, written);
    if (!this.images.has(key)) this.images.set(key, this.decode(holder, written, this.named(holder, written)));
    return this.images.get(key);
  }

  decode(holder: string, name: string, found: { path: string; bytes: Uint8Array } | undefined): Picture | undefined {
    const image = found ? decodeImportedPng(found.path, found.bytes) : 'is missing';
    if (typeof image === 'string') {
      this.warn(holder, `the image ${name} ${image}. A placeholder stands in for it.`);
      return undefined;
    }
    this.spend(holder, image.data.length);
    return image;
  }
}
