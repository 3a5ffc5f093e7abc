import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { createLoader, type Files } from '../../engine/content/load.ts';
import { GAME_FILE } from '../../engine/content/classify-file-paths.ts';
import type { Game } from '../../engine/game/game.ts';
import { counted } from '../../engine/game/plural.ts';
import { NO_CORRECTIONS, readMapping } from '../../engine/import/guess/designer-corrections.ts';
import { clashProblem, hasOpenClash, type ClashSide } from '../../engine/import/merge/clashes.ts';
import { isRefused, joinPlans, planImport, refusedPlan, type ImportPlan } from '../../engine/import/plan-import.ts';
import { ImportRefusal } from '../../engine/import/limits-and-refusal.ts';
import { readImport, type ImportSource } from '../../engine/import/read/read-map-or-sprite-sheet.ts';
import { isWorld, mapsOfWorld } from '../../engine/import/read/tiled/list-world-maps.ts';
import type { Mapping } from '../../schemas/import-metadata.ts';
import { writeGameFiles } from '../files/write-for-commands.ts';
import { gameRoot, readGameFiles, refuseNewerFormat } from '../read-game-folder.ts';
import { filesFrom, foldersFrom } from '../import/read-source-files.ts';
import { CallError, causeOf, CommandRefusal, type Outcome } from '../command-outcome-and-errors.ts';
import { inGame, problemLine } from '../format-problems.ts';
import { withProgress } from '../progress-line.ts';

interface Options {
  into: string;
  mapping?: string;
  keep?: ClashSide;
  update?: string;
  new?: boolean;
  dryRun?: boolean;
}

/** With links in its folders followed, as they are in the game's. */
function namedFile(path: string): string {
  try {
    if (statSync(path).isFile()) return join(realpathSync(dirname(path)), basename(path));
  } catch (error) {
    throw new CallError(`can't open "${path}": ${causeOf(error)}.`);
  }
  throw new CallError(`"${path}" is not a file. Name the map, the project or the sprite sheet itself.`);
}

function describe({ rooms, sprites, mapping }: ImportPlan): string[] {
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

/** The flags that would get the designer further. */
function advice({ clashes, namesakes, rooms }: ImportPlan, options: Options): string[] {
  if (hasOpenClash(clashes))
    return ['Add --keep room or --keep map to say which to keep where they clash, or choose one by one in the editor.'];
  if (namesakes.length === 0 || options.new || rooms.some(({ updated }) => updated)) return [];
  const first = options.dryRun ? '' : 'delete the new room and its tileset, and ';
  return [`If it is the same map after all, ${first}import it with --update ${namesakes[0]}.`];
}

/** `fromGame` takes a path from the named file's folder to one from the game's. */
function planFile(
  root: string,
  files: Files,
  path: string,
  fromGame: (path: string) => string,
  options: Options,
  onProgress: (text: string) => void,
): ImportPlan {
  const [readFile, listFolder] = [filesFrom(dirname(path)), foldersFrom(dirname(path))];
  const mappingPath = options.mapping === undefined ? undefined : namedFile(options.mapping);
  const correct = (game: Game): Mapping =>
    mappingPath ? readMapping(mappingPath, readFile(mappingPath) ?? new Uint8Array(), game) : NO_CORRECTIONS;
  let maps = [basename(path)];
  try {
    if (isWorld(path)) maps = mapsOfWorld(basename(path), readFile, listFolder);
  } catch (error) {
    if (error instanceof ImportRefusal) return refusedPlan(error);
    throw error;
  }
  if (maps.length > 1 && options.update !== undefined) throw new CallError('--update is for one map, not a world.');
  const [soFar, load] = [new Map(files), createLoader()];
  const plans = maps.map((map) => {
    const from = fromGame(map);
    const origin = {
      from: from.startsWith('../') || isAbsolute(from) ? from : `./${from}`,
      isGone: (earlier: string): boolean => !existsSync(resolve(root, earlier)),
      updates: options.new ? (false as const) : options.update,
    };
    const readWithProgress: typeof readFile = (file) => (onProgress(`Reading ${file}`), readFile(file));
    const read = (): ImportSource => readImport(map, readWithProgress, listFolder);
    const plan = planImport(soFar, { read, origin, correct, choices: { rest: options.keep }, onProgress }, load);
    for (const [changed, data] of plan.changes) soFar.set(changed, data);
    return plan;
  });
  return joinPlans(plans);
}

export function importFile(file: string, options: Options): Outcome {
  const { into, dryRun = false } = options;
  const [root, path] = [gameRoot(into), namedFile(file)];
  const { files, problems: unread } = readGameFiles(root);
  refuseNewerFormat(files.get(GAME_FILE));
  if (unread.length > 0)
    throw new CommandRefusal("Some of the game's files can't be read, so nothing was imported.", unread);
  const fromGame = (read: string): string => relative(root, resolve(dirname(path), read)).replaceAll(sep, '/');
  const plan = withProgress((show) => planFile(root, files, path, fromGame, options, show));

  const ok = !isRefused(plan);
  const rewrites = [...plan.changes]
    .map(([changed, data]) => ({ path: changed, before: files.get(changed) ?? null, after: Buffer.from(data) }))
    .filter(({ before, after }) => !before || !after.equals(before));
  if (!dryRun) writeGameFiles(root, rewrites);
  const problems = [
    ...plan.sourceProblems.map((problem) => ({ ...problem, file: fromGame(problem.file) })),
    ...plan.gameProblems,
    ...plan.clashes.map(clashProblem),
  ];
  const { sprites, mapping, clashes } = plan;
  return {
    ok,
    json: { problems: inGame(into, problems), rooms: ok ? plan.rooms : [], sprites, mapping, clashes },
    lines: [
      ...problems.map((problem) => problemLine(into, problem)),
      ...(ok ? describe(plan) : []),
      ...advice(plan, options),
      ...(ok && !dryRun ? [] : ['Nothing was changed.']),
    ],
  };
}
