/** Writing the files that --out and --recordings name. */
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CallError, causeOf, CommandRefusal } from '../command-outcome-and-errors.ts';
import { protectedFiles } from './protected-files.ts';
import { readLimited, resolveLinks, sameBytes } from './read-inside-folder.ts';
import { WriteError } from './transaction.ts';
import { writeAnywhere, type Write } from './write-for-commands.ts';
import { refuseReadOnly } from './file-operations.ts';

export interface Output {
  /** As it was typed. */
  path: string;
  data: Uint8Array | string;
  /** It may go in a game's playtests/. There it takes a free name rather than replace a playtest. */
  isRecording?: boolean;
}

/** The path with the links in its folders followed. The system does it, since `link/..` is not the folder of `link`. */
function inRealFolder(path: string): string {
  const folder = dirname(path);
  const isThere = existsSync(folder) || dirname(folder) === folder;
  return join(isThere ? realpathSync.native(folder) : resolveLinks(inRealFolder(folder)), basename(path));
}

function freeName(path: string, bytes: Uint8Array): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? path : path.replace(/\.json$/, `-${count}.json`);
    if (!existsSync(name) || sameBytes(readLimited(name), bytes)) return name;
  }
}

function plan(root: string, outputs: readonly Output[]): Write[] {
  const guard = protectedFiles(root);
  return outputs.map(({ path, data, isRecording }) => {
    try {
      const after = typeof data === 'string' ? Buffer.from(data) : data;
      const named = inRealFolder(path);
      const isPlaytest = isRecording && guard.kindOfFolder(dirname(named)) === 'playtests';
      const real = resolveLinks(isPlaytest ? freeName(named, after) : named);
      const before = readLimited(real, Infinity);
      const reason = isPlaytest ? null : guard.reasonAgainst(named, real, before);
      if (reason) throw new Error(`${reason}. Name another file`);
      refuseReadOnly(real);
      return { path: real, after };
    } catch (error) {
      throw error instanceof CommandRefusal ? error : new CallError(`can't write ${path}: ${causeOf(error)}.`);
    }
  });
}

/** Refuses at once what `writeOutputs` would refuse after a long job. */
export function checkOutputs(root: string, outputs: readonly Omit<Output, 'data'>[]): void {
  plan(
    root,
    outputs.map((output) => ({ ...output, data: '' })),
  );
}

/** Writes all of them or none. `root` is the game that they were made from. */
export function writeOutputs(root: string, outputs: readonly Output[]): void {
  const writes = plan(root, outputs);
  try {
    writeAnywhere(root, writes);
  } catch (error) {
    if (error instanceof WriteError) throw new CallError(`${error.message}.`);
    throw error instanceof CommandRefusal ? error : new CallError(`can't write ${outputs[0].path}: ${causeOf(error)}.`);
  }
}
