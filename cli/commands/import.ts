import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { GAME_FILE } from '../../engine/content/paths.ts';
import type { Game } from '../../engine/game/game.ts';
import { counted } from '../../engine/game/phrases.ts';
import { NO_CORRECTIONS, readMapping } from '../../engine/import/mapping.ts';
import { isRefused, planImport, type Plan } from '../../engine/import/plan.ts';
import { readImport } from '../../engine/import/source.ts';
import type { Mapping } from '../../schemas/imported.ts';
import { writeGameFiles } from '../files/write-files.ts';
import { gameRoot, readGameFiles, refuseNewerFormat } from '../game-folder.ts';
import { filesFrom } from '../import/source-files.ts';
import { CallError, causeOf, Refusal, type Outcome } from '../outcome.ts';
import { inGame, problemLine } from '../problems.ts';

interface Options {
  into: string;
  mapping?: string;
  dryRun?: boolean;
}

/** With links in its folders followed, as they are in the game's. */
function namedFile(path: string): string {
  try {
    if (statSync(path).isFile()) return join(realpathSync(dirname(path)), basename(path));
  } catch (error) {
    throw new CallError(`can't open "${path}": ${causeOf(error)}.`);
  }
  throw new CallError(`"${path}" is not a file. Name the map, the project or the sheet itself.`);
}

function describe({ rooms, sprites, mapping }: Plan): string[] {
  const choices = [...Object.entries(mapping.terrain), ...Object.entries(mapping.objects)];
  return [
    ...choices.map(([key, is]) => `  ${JSON.stringify(key)}: ${is}`),
    ...rooms.map(
      ({ id, width, height, things, markers, updated }) =>
        `${updated ? 'Updated' : 'New'} room ${id}: ${width} × ${height}, ${counted(things, 'thing')}, ${counted(markers, 'marker')}`,
    ),
    ...sprites.map((id) => `Sprite ${id}: export from Aseprite over sprites/${id}.json and .png to update it`),
  ];
}

export function importFile(file: string, { into, mapping, dryRun = false }: Options): Outcome {
  const [root, path] = [gameRoot(into), namedFile(file)];
  const mappingPath = mapping === undefined ? undefined : namedFile(mapping);
  const { files, problems: unread } = readGameFiles(root);
  refuseNewerFormat(files.get(GAME_FILE));
  if (unread.length > 0) throw new Refusal("Some of the game's files can't be read, so nothing was imported.", unread);

  const readFile = filesFrom(dirname(path));
  const fromGame = (read: string): string => relative(root, resolve(dirname(path), read)).replaceAll(sep, '/');
  const from = fromGame(path);
  const origin = {
    from: from.startsWith('../') || isAbsolute(from) ? from : `./${from}`,
    isGone: (earlier: string): boolean => !existsSync(resolve(root, earlier)),
  };
  const correct = (game: Game): Mapping =>
    mappingPath ? readMapping(mappingPath, readFile(mappingPath) ?? new Uint8Array(), game) : NO_CORRECTIONS;
  const plan = planImport(files, { read: () => readImport(basename(path), readFile), origin, correct });

  const ok = !isRefused(plan);
  const rewrites = [...plan.changes]
    .map(([changed, data]) => ({ path: changed, before: files.get(changed) ?? null, after: Buffer.from(data) }))
    .filter(({ before, after }) => !before || !after.equals(before));
  if (!dryRun) writeGameFiles(root, rewrites);
  const problems = [
    ...plan.sourceProblems.map((problem) => ({ ...problem, file: fromGame(problem.file) })),
    ...plan.gameProblems,
  ];
  return {
    ok,
    json: { problems: inGame(into, problems), rooms: plan.rooms, sprites: plan.sprites, mapping: plan.mapping },
    lines: [
      ...problems.map((problem) => problemLine(into, problem)),
      ...describe(plan),
      ...(ok && !dryRun ? [] : ['Nothing was changed.']),
    ],
  };
}
