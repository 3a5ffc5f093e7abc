import { ID_PATTERN } from '../../../schemas/fields.ts';
import { ACTOR_KINDS, EFFECT_KINDS, KINDS, type Kind } from '../../../schemas/kinds.ts';
import {
  definitionAt,
  DESIGN_FILE,
  GAME_FILE,
  isCopy,
  isStray,
  isWorthLoading,
  mediaTypeAt,
  type FileKind,
} from '../classify-file-paths.ts';
import { unportableNames } from '../portable-names.ts';
import { fileProblem, type Problem } from '../problem.ts';
import { nearest, NOUNS, quote } from '../message-wording.ts';

/** All that the names of a game's files tell. A file counts here even if it cannot be read. */
export interface Catalogue {
  /** The files that `ids` holds, by name. */
  definitions: readonly { file: string; kind: FileKind; id: string }[];
  /** The file of each id, in the order of their names. */
  ids: Readonly<Record<FileKind, ReadonlyMap<string, string>>>;
  /** The file of each picture and sound, by its path with accents composed. */
  assets: ReadonlyMap<string, string>;
  problems: Problem[];
}

const ID = new RegExp(ID_PATTERN, 'u');
/** JSON that other tools keep at the top of a folder. */
const TOOL_FILES = /^(package|package-lock|[jt]sconfig|deno|manifest|.*\.(config|schema))\.json$/;

export function catalogueOf(files: readonly string[]): Catalogue {
  const ids = Object.fromEntries(['game', ...KINDS].map((kind) => [kind, new Map()])) as Record<
    FileKind,
    Map<string, string>
  >;
  const assets = new Map<string, string>();
  const problems: Problem[] = [];
  const taken = new Map<string, string>();

  for (const file of files.toSorted()) {
    const definition = definitionAt(file);
    if (definition) {
      const { kind, id } = definition;
      const key = `${familyOf(kind)}/${id.toLowerCase()}`;
      const message = ID.test(id) ? explainClash(kind, id, taken.get(key)) : explainBadId(id);
      if (message) problems.push(fileProblem(file, message));
      if (!taken.has(key)) taken.set(key, file);
      if (!ids[kind].has(id)) ids[kind].set(id, file);
    } else if (file === GAME_FILE) ids.game.set('game', file);
    else if (mediaTypeAt(file)) assets.set(file.normalize('NFC'), file);
    else if (file !== DESIGN_FILE && isWorthLoading(file)) {
      const advice = whereItBelongs(file);
      if (advice) problems.push(fileProblem(file, `this file is not loaded. ${advice}`, 'warning'));
    }
  }
  // A file that has to be renamed or moved anyway needs no second message.
  const reported = new Set(problems.map(({ file }) => file));
  problems.push(...unportableNames(files.filter((file) => !isStray(file) && !reported.has(file))));
  if (ids.game.size === 0) {
    problems.push(fileProblem(GAME_FILE, 'there is no game.json. Every game has one at the top of its folder.'));
  }
  const definitions = (['game', ...KINDS] as const)
    .flatMap((kind) => [...ids[kind]].map(([id, file]) => ({ file, kind, id })))
    .sort((a, b) => (a.file < b.file ? -1 : 1));
  return { definitions, ids, assets, problems };
}

/** Ids are unique within a family. */
export function familyOf(kind: Kind): string {
  if (ACTOR_KINDS.some((actor) => actor === kind)) return 'actors';
  return EFFECT_KINDS.some((effect) => effect === kind) ? 'effects' : kind;
}

function explainBadId(id: string): string {
  return `a file's name is its id, and ${quote(id)} cannot be one. Rename it with only letters, digits, "_" and "-".`;
}

function explainClash(kind: Kind, id: string, other: string | undefined): string | undefined {
  if (!other) return undefined;
  return `the id ${quote(id)} is already taken by ${other}. Ids are unique among ${familyOf(kind)}, ignoring case: rename one.`;
}

/** Says nothing of files that look like someone else's, such as those in a folder of maps to import. */
function whereItBelongs(file: string): string | undefined {
  const [folder, ...rest] = file.split('/');
  if (rest.length === 0) {
    if (nearest(file.split('.')[0], ['game'])) return `Did you mean to call it ${GAME_FILE}?`;
    return TOOL_FILES.test(file) ? undefined : 'Move it into the folder of its kind, such as enemies/ or rooms/.';
  }
  if (!KINDS.some((kind) => kind === folder)) {
    const noun = nearest(folder, Object.values(NOUNS));
    const meant = nearest(folder, KINDS) ?? KINDS.find((kind) => NOUNS[kind] === noun);
    return meant && `The folder ${quote(folder)} is unknown. Did you mean ${quote(meant)}?`;
  }
  if (rest.length > 1) return `Move it up into ${folder}/: folders inside it are not read.`;
  return isCopy(file)
    ? 'It looks like a copy. To use it, rename it with only letters, digits, "_" and "-".'
    : 'Its name must end in .json, in lower case.';
}
