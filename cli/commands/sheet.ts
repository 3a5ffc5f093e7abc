import { decodeText, encodeLike, isKnownEncoding } from '../../engine/content/text-encoding.ts';
import { GAME_FILE, kindAt } from '../../engine/content/classify-file-paths.ts';
import { isError } from '../../engine/content/problem.ts';
import { listed } from '../../engine/content/message-wording.ts';
import { counted } from '../../engine/game/plural.ts';
import { ImportRefusal } from '../../engine/import/limits-and-refusal.ts';
import { applySpreadsheet } from '../../engine/spreadsheet/apply-changes.ts';
import { remarkOn } from '../../engine/spreadsheet/changes-with-inheritance.ts';
import { isEncodingProblem, readSpreadsheet } from '../../engine/spreadsheet/csv-to-changes.ts';
import { SPREADSHEET_KINDS, tableOf, type SpreadsheetKind } from '../../engine/spreadsheet/build-number-table.ts';
import { writeSpreadsheet } from '../../engine/spreadsheet/write-csv.ts';
import { writeOutputs } from '../files/write-command-outputs.ts';
import { writeGameFiles } from '../files/write-for-commands.ts';
import { gameRoot, readGameFiles, refuseNewerFormat } from '../read-game-folder.ts';
import { filesFrom } from '../import/read-source-files.ts';
import { loadFiles } from '../load-game.ts';
import { CallError, CommandRefusal, type Outcome } from '../command-outcome-and-errors.ts';
import { problemLine } from '../format-problems.ts';

interface SheetOptions {
  out?: string;
  in?: string;
  write?: boolean;
  encoding?: string;
  decimalComma?: boolean;
}

interface OpenGame {
  root: string;
  files: ReadonlyMap<string, Uint8Array>;
  texts: ReadonlyMap<string, string>;
}

/** A definition that can't be read would be missing from the spreadsheet with nothing to show it. */
function openGame(game: string, kind: SpreadsheetKind): OpenGame {
  const root = gameRoot(game);
  const read = readGameFiles(root);
  refuseNewerFormat(read.files.get(GAME_FILE));
  const errors = loadFiles(read).problems.filter(
    (problem) => isError(problem) && (problem.file === GAME_FILE || kindAt(problem.file) === kind),
  );
  if (errors.length > 0) throw new CommandRefusal('The game has errors.', errors);
  const texts = [...read.files]
    .filter(([path]) => kindAt(path))
    .map(([path, bytes]) => [path, decodeText(bytes)] as const);
  return { root, files: read.files, texts: new Map(texts) };
}

function readFrom(
  texts: OpenGame['texts'],
  kind: SpreadsheetKind,
  path: string,
  encoding?: string,
): ReturnType<typeof readSpreadsheet> {
  try {
    const bytes = filesFrom('.')(path);
    if (!bytes) throw new CallError(`can't read ${path}: no such file.`);
    return readSpreadsheet(texts, kind, bytes, path, encoding);
  } catch (error) {
    if (error instanceof ImportRefusal) return { changes: [], problems: [error.problem] };
    throw error;
  }
}

function sheetIn(
  { root, files, texts }: OpenGame,
  kind: SpreadsheetKind,
  path: string,
  { write, encoding }: SheetOptions,
): Outcome {
  const { changes, problems } = readFrom(texts, kind, path, encoding);
  const ok = !problems.some(isError);
  const edited = write ? applySpreadsheet(texts, tableOf(texts, kind), changes) : [];
  const rewrites = [...edited].map(([file, text]) => {
    const before = files.get(file)!;
    return { path: file, before, after: encodeLike(before, text) };
  });
  const written = writeGameFiles(root, rewrites);
  const numbers = counted(changes.length, 'number');
  const summary = write
    ? `${numbers} changed`
    : `${numbers} would change. Add --write to change ${changes.length === 1 ? 'it' : 'them'}`;
  return {
    ok,
    json: {
      changes: changes.map(({ id, file, column, from, to }) => ({ id, file, column, from, to })),
      problems,
      written,
    },
    lines: [
      ...changes.map((change) =>
        `${change.id}  ${change.column}  ${change.from ?? 'none'} → ${change.to}  ${remarkOn(change)}`.trimEnd(),
      ),
      ...problems.map((problem) => problemLine('', problem)),
      ...(problems.some(isEncodingProblem)
        ? ['To name the encoding, add --encoding windows-1252, or whichever it is.']
        : []),
      !ok ? 'Nothing was changed.' : changes.length === 0 ? 'The game already has these numbers.' : `${summary}.`,
    ],
  };
}

export function sheet(game: string, named: string, options: SheetOptions): Outcome {
  const kind = SPREADSHEET_KINDS.find((known) => known === named);
  if (!kind) throw new CallError(`there is no spreadsheet of "${named}". Name ${listed([...SPREADSHEET_KINDS])}.`);
  if (options.encoding !== undefined && !isKnownEncoding(options.encoding))
    throw new CallError(
      `the encoding "${options.encoding}" can't be read. Name one such as windows-1252, windows-1251 or macintosh, or save the spreadsheet as "CSV UTF-8".`,
    );
  if (options.in !== undefined) return sheetIn(openGame(game, kind), kind, options.in, options);
  const { out } = options;
  if (out === undefined) throw new CallError('give --out to write a spreadsheet, or --in to read one.');
  if (!/\.csv$/i.test(out)) throw new CallError('--out must end in .csv.');
  const { root, texts } = openGame(game, kind);
  writeOutputs(root, [{ path: out, data: writeSpreadsheet(texts, kind, options) }]);
  return { ok: true, json: { out }, lines: [`Wrote ${out}`] };
}
