import { join } from 'node:path';
import { encodeLike } from '../../engine/content/text-encoding.ts';
import { formatText } from '../../engine/content/format-json-text.ts';
import { GAME_FILE, kindAt } from '../../engine/content/classify-file-paths.ts';
import { fileProblem, type Problem } from '../../engine/content/problem.ts';
import { readSource } from '../../engine/content/load-stages/parse-source-file.ts';
import { upgradeOf, withUpgrade } from '../../engine/content/upgrade-format.ts';
import { counted } from '../../engine/game/plural.ts';
import { WriteError, type Rewrite } from '../files/transaction.ts';
import { writeGameFiles } from '../files/write-for-commands.ts';
import { gameRoot, readGameFiles, refuseNewerFormat, type GameFiles } from '../read-game-folder.ts';
import { causeOf, CommandRefusal, type Outcome } from '../command-outcome-and-errors.ts';
import { inGame, problemLine } from '../format-problems.ts';

interface Report {
  changed: string[];
  problems: Problem[];
}

/** Without a readable game.json there is no telling that the folder is a game, or that its format is known. */
function readKnownGame(root: string): GameFiles {
  const read = readGameFiles(root);
  const settings = read.files.get(GAME_FILE);
  refuseNewerFormat(settings);
  if (settings) return read;
  const unread = read.problems.filter(({ file }) => file === GAME_FILE);
  const missing = fileProblem(GAME_FILE, 'there is no game.json. Every game has one at the top of its folder.');
  throw new CommandRefusal('Nothing was formatted.', unread.length > 0 ? unread : [missing]);
}

function formatFiles(root: string, { files, problems }: GameFiles, check: boolean): Report {
  const rewrites: Rewrite[] = [];
  const upgrade = upgradeOf(files);
  if (upgrade.problem) problems.push(upgrade.problem);
  for (const [path, text] of upgrade.changes)
    if (text === null) rewrites.push({ path, before: files.get(path) ?? null, after: null });
  for (const [path, data] of withUpgrade(files, upgrade)) {
    const [kind, before = null] = [kindAt(path), files.get(path)];
    if (!kind) continue;
    const source = readSource(path, kind, '', data);
    if (!source.written) {
      problems.push(...source.problems);
      continue;
    }
    const { text } = source;
    try {
      const tidy = formatText(text);
      if (tidy !== text || upgrade.changes.has(path))
        rewrites.push({ path, before, after: encodeLike(before ?? new Uint8Array(), tidy) });
    } catch (error) {
      problems.push(fileProblem(path, `this can't be formatted: ${causeOf(error)}.`));
    }
  }
  try {
    if (!check) writeGameFiles(root, rewrites);
  } catch (error) {
    if (!(error instanceof CommandRefusal && error.cause instanceof WriteError)) throw error;
    const message = `this can't be written: ${causeOf(error.cause.cause)}. No file was formatted.`;
    return { changed: [], problems: [...problems, fileProblem(error.cause.path, message)] };
  }
  return { changed: rewrites.map(({ path }) => path), problems };
}

function formatGame(root: string, check: boolean): Report {
  try {
    return formatFiles(root, readKnownGame(root), check);
  } catch (error) {
    if (!(error instanceof CommandRefusal)) throw error;
    return { changed: [], problems: error.problems.length > 0 ? error.problems : [fileProblem('.', error.message)] };
  }
}

export function format(games: string[], { check = false }: { check?: boolean }): Outcome {
  const reports = games.map(gameRoot).map((root, index) => ({ game: games[index], ...formatGame(root, check) }));
  return {
    ok: reports.every(({ changed, problems }) => problems.length === 0 && !(check && changed.length > 0)),
    json: {
      files: reports.flatMap(({ game, changed }) => changed.map((file) => ({ game, file }))),
      problems: reports.flatMap(({ game, problems }) => inGame(game, problems)),
    },
    lines: reports.flatMap(({ game, changed, problems }) => [
      ...changed.map((file) => join(game, file)),
      ...problems.map((problem) => problemLine(game, problem)),
      `${game}: ${counted(changed.length, 'file')} ${check ? 'to format' : 'formatted'}`,
    ]),
  };
}
