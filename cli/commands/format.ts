import { join } from 'node:path';
import { encodeLike } from '../../engine/content/encoding.ts';
import { formatText } from '../../engine/content/format.ts';
import { GAME_FILE, kindAt } from '../../engine/content/paths.ts';
import { fileProblem, type Problem } from '../../engine/content/problem.ts';
import { readSource } from '../../engine/content/stages/read.ts';
import { counted } from '../../engine/game/phrases.ts';
import { gameRoot, locate, readGameFiles, refuseNewerFormat, type GameFiles } from '../game-folder.ts';
import { causeOf, Refusal, type Outcome } from '../outcome.ts';
import { inGame, problemLine } from '../problems.ts';
import { replaceFile } from '../write-file.ts';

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
  throw new Refusal('Nothing was formatted.', unread.length > 0 ? unread : [missing]);
}

function formatFiles(root: string, { files, problems }: GameFiles, check: boolean): Report {
  const changed: string[] = [];
  for (const [path, bytes] of files) {
    const kind = kindAt(path);
    if (!kind) continue;
    const source = readSource(path, kind, '', bytes);
    if (!source.written) {
      problems.push(...source.problems);
      continue;
    }
    const { text } = source;
    try {
      const tidy = formatText(text);
      if (tidy === text) continue;
      if (!check) replaceFile(locate(root, path), encodeLike(bytes, tidy));
      changed.push(path);
    } catch (error) {
      problems.push(fileProblem(path, `this can't be formatted: ${causeOf(error)}.`));
    }
  }
  return { changed, problems };
}

function formatGame(root: string, check: boolean): Report {
  try {
    return formatFiles(root, readKnownGame(root), check);
  } catch (error) {
    if (error instanceof Refusal) return { changed: [], problems: error.problems };
    throw error;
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
