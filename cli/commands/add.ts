import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { encodeLike } from '../../engine/content/text-encoding.ts';
import type { Files } from '../../engine/content/load.ts';
import { GAME_FILE } from '../../engine/content/classify-file-paths.ts';
import { didYouMean, listed } from '../../engine/content/message-wording.ts';
import { counted } from '../../engine/game/plural.ts';
import { inLanguage } from '../../engine/game/list-stats-and-controls.ts';
import { findDefinition, findPart } from '../../engine/parts/find-by-name.ts';
import { libraryGame, listParts } from '../../engine/parts/list-library-parts.ts';
import { planAdd, type AddPlan, type Wanted } from '../../engine/parts/plan-add.ts';
import { AddRefusal } from '../../engine/parts/refusal.ts';
import { settingsOf } from '../../engine/parts/read-written-definitions.ts';
import { writeGameFiles } from '../files/write-for-commands.ts';
import { gameRoot, readGameFiles, refuseNewerFormat } from '../read-game-folder.ts';
import { listStarters } from '../new/list-starters.ts';
import { CallError, CommandRefusal, type BundlePath, type Outcome } from '../command-outcome-and-errors.ts';
import { readBundle } from '../read-bundle.ts';

interface Options {
  as?: string;
  from?: string;
  list?: boolean;
}

function list(library: Files): Outcome {
  const english = (text: Parameters<typeof inLanguage>[0]): string => inLanguage(text, ['en']) ?? '';
  const parts = listParts(library);
  const width = Math.max(...parts.map(({ id }) => id.length));
  return {
    ok: true,
    json: { parts: parts.map(({ id, kind, views, name }) => ({ id, kind, views, name: english(name) })) },
    lines: parts.flatMap(({ id, kind, views, description }, index) => [
      ...(parts[index - 1]?.kind === kind ? [] : [kind === 'tilesets' ? 'terrain' : kind]),
      `  ${id.padEnd(width)}  ${english(description)}${views.length === 1 ? ` (${views[0]} only)` : ''}`,
    ]),
  };
}

/** A folder that holds a game comes before a shipped game of the same name. */
function sourceFolder(from: string): string {
  if (existsSync(join(from, GAME_FILE))) return from;
  const shipped = listStarters();
  const folder = shipped.get(from);
  if (folder) return folder;
  const advice = didYouMean(from, shipped.keys(), `The shipped games are ${listed([...shipped.keys()], 'and')}.`);
  throw new CallError(`"${from}" is neither a folder that holds a game.json nor a shipped game.${advice}`);
}

function readSourceGame(from: string): Files {
  const { files, problems } = readGameFiles(gameRoot(sourceFolder(from)));
  if (problems.length > 0) throw new AddRefusal("Some of the other game's files can't be read.", 'source', problems);
  return files;
}

async function plan(files: Files, names: string[], { as, from }: Options, bundlePath: BundlePath): Promise<AddPlan> {
  const { view } = settingsOf(files, 'game');
  const named = (find: (name: string) => Wanted): Wanted[] => names.map((name) => ({ ...find(name), as }));
  if (from !== undefined) {
    const source = readSourceGame(from);
    return planAdd(
      files,
      source,
      named((name) => findDefinition(source, name, from)),
    );
  }
  const library = readBundle(await bundlePath('library'));
  const parts = listParts(library);
  const source = libraryGame(library, view);
  return planAdd(
    files,
    source,
    named((name) => findPart(parts, source, view, name)),
  );
}

/** Problems are printed as places in the game, so those of the other game go in the message. */
function inCommandTerms({ message, blames, problems }: AddRefusal, from = 'library'): Error {
  if (blames === 'call') return new CallError(message);
  if (blames === 'game') return new CommandRefusal(`${message} Nothing was added.`, problems);
  const places = problems
    .slice(0, 5)
    .map(({ file, line, column, message: cause }) => ` ${join(from, file)}:${line}:${column} ${cause}`);
  return new CommandRefusal(`${message}${places.join('')} Nothing was added.`);
}

export async function add(
  game: string | undefined,
  names: string[],
  options: Options,
  bundlePath: BundlePath,
): Promise<Outcome> {
  if (options.list) {
    if (names.length > 0) throw new CallError('--list adds nothing. Leave out the parts, or leave out --list.');
    return list(readBundle(await bundlePath('library')));
  }
  if (game === undefined || names.length === 0)
    throw new CallError('name a game and at least one part, as in "add my-game archer". "add --list" shows the parts.');
  if (options.as !== undefined && names.length > 1) throw new CallError('--as is for one part at a time.');
  const root = gameRoot(game);
  const { files, problems: unread } = readGameFiles(root);
  refuseNewerFormat(files.get(GAME_FILE));
  if (unread.length > 0)
    throw new CommandRefusal("Some of the game's files can't be read, so nothing was added.", unread);

  const { added, changes, notes } = await plan(files, names, options, bundlePath).catch((error: unknown) => {
    throw error instanceof AddRefusal ? inCommandTerms(error, options.from) : error;
  });
  writeGameFiles(
    root,
    [...changes].map(([path, data]) => {
      const before = files.get(path) ?? null;
      return { path, before, after: before && typeof data === 'string' ? encodeLike(before, data) : Buffer.from(data) };
    }),
  );
  return {
    ok: true,
    json: { added: added.map(({ part, id, file }) => ({ part, id, file })), files: [...changes.keys()].sort() },
    lines: [
      ...added.map(({ part, file }) => `${part}: ${join(game, file)}${changes.has(file) ? '' : ' was there already'}`),
      ...notes,
      changes.size > 0 ? `${counted(changes.size, 'file')} written.` : 'Nothing was changed.',
    ],
  };
}
