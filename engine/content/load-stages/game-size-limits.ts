/** The limits on a game as a whole. They keep it within a gigabyte of memory, however its files divide it up. */
import { LIMITS } from '../../../schemas/kinds.ts';
import { GAME_FILE, isContentPath } from '../classify-file-paths.ts';
import { fileProblem, type Problem } from '../problem.ts';
import type { Source } from './parse-source-file.ts';

type Size = Record<'values' | 'objects', number>;

const MOST: Size = { values: LIMITS.gameValues, objects: LIMITS.gameObjects };
const sizes = new WeakMap<Source, Size>();

export function fileCountProblem(files: ReadonlyMap<string, unknown>): Problem | undefined {
  if (files.size <= LIMITS.files || [...files.keys()].filter(isContentPath).length <= LIMITS.files) return undefined;
  const message = `this game has more files than the limit of ${LIMITS.files.toLocaleString('en')} files a game.`;
  return fileProblem(GAME_FILE, message);
}

/** Adds up the sizes of files. `add` gives a problem once the total is past a limit. */
export function sizeTally(): (source: Source, ancestors?: readonly Source[]) => Problem | undefined {
  const total: Size = { values: 0, objects: 0 };
  return (source, ancestors = []) => {
    for (const { values, objects } of [source, ...ancestors].map(sizeOf)) {
      total.values += values;
      total.objects += objects;
    }
    const past = total.values > MOST.values ? 'values' : total.objects > MOST.objects ? 'objects' : undefined;
    if (!past) return undefined;
    const inherited = ancestors.length > 0 ? ', counting what each file inherits' : '';
    const message = `with this file, the game goes past the limit of ${MOST[past].toLocaleString('en')} ${past} in all its files${inherited}.`;
    return fileProblem(source.file, message);
  };
}

function sizeOf(source: Source): Size {
  let size = sizes.get(source);
  if (!size) sizes.set(source, (size = count(source.written?.value, { values: 0, objects: 0 })));
  return size;
}

function count(value: unknown, size: Size): Size {
  size.values += 1;
  if (typeof value !== 'object' || value === null) return size;
  if (!Array.isArray(value)) size.objects += 1;
  for (const child of Object.values(value)) count(child, size);
  return size;
}
