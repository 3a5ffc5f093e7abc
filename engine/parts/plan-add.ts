/** Works out the changes that copy definitions from one game's files into another's. It writes nothing itself. */
import type { Kind } from '../../schemas/kinds.ts';
import { createLoader, type Files, type Problem } from '../content/load.ts';
import { definitionAt, pathOf } from '../content/classify-file-paths.ts';
import { isError } from '../content/problem.ts';
import { idProblem } from '../content/valid-names.ts';
import { listed, quote } from '../content/message-wording.ts';
import { gather, refuseBrokenSource, type Copies } from './gather-dependencies.ts';
import { withLanguages } from './fit-text-to-languages.ts';
import { mergeSettings, type OpenGame } from './merge-settings.ts';
import { mergeTerrain } from './merge-terrain.ts';
import { CopyPlacer } from './choose-files-for-copies.ts';
import { AddRefusal } from './refusal.ts';
import { scaledPng, scaledSprite } from './scale-art.ts';
import { scaledLengths } from './scale-lengths.ts';
import { isSuppliedIn, supplies } from './suppliers.ts';
import { settingsOf, WrittenGame, type Written } from './read-written-definitions.ts';

export interface Wanted {
  kind: Kind;
  id: string;
  /** The id to give it, in place of its own. */
  as?: string;
  /** Whether it is a tileset whose legend is to join those of the game's own. */
  terrain?: boolean;
}

interface Added {
  part: string;
  /** Its id in the game. For terrain, that of the first tileset that holds it. */
  id: string;
  file: string;
  /** What terrain is painted with. */
  characters?: string[];
}

export interface AddPlan {
  added: Added[];
  /** New files, game.json and tilesets. JSON is text. Empty if everything was there already. */
  changes: Map<string, string | Uint8Array>;
  /** Sentences that tell the designer what else changed. */
  notes: string[];
}

interface Adding {
  source: OpenGame;
  game: OpenGame;
  notes: string[];
  /** All that the call names, which is coming whatever its turn. */
  asked: Written[];
  /** The files of the source that have been looked at. */
  taken: Set<string>;
}

/** Throws `AddRefusal` rather than give changes after which the game would not load. */
export function planAdd(files: Files, sourceFiles: Files, wanted: readonly Wanted[]): AddPlan {
  const load = createLoader();
  const before = load(files);
  if (!before.content) throw new AddRefusal('The game has errors.', 'game', before.problems.filter(isError));
  const source = new WrittenGame(sourceFiles);
  const adding: Adding = {
    source: { files: source, settings: settingsOf(sourceFiles, 'source') },
    game: { files: new WrittenGame(files), settings: before.content.game },
    notes: [],
    asked: wanted.flatMap(({ kind, id }) => source.read(source.fileOf([kind], id)) ?? []),
    taken: new Set(),
  };
  let added: Added[];
  try {
    added = wanted.map((one) => addOne(adding, one));
  } catch (error) {
    // The source is loaded only when something goes wrong, since most of it is never looked at.
    if (!(error instanceof AddRefusal)) refuseBrokenSource(adding.source.files, adding.taken);
    throw error;
  }
  const changes = new Map([...adding.game.files.files].filter(([file, data]) => files.get(file) !== data));

  const { problems } = changes.size > 0 ? load(adding.game.files.files) : before;
  if (problems.some(isError)) {
    refuseBrokenSource(adding.source.files, adding.taken);
    throw new AddRefusal('The copy would not work in this game.', 'game', problems.filter(isError));
  }
  const isNew = ({ file, message }: Problem): boolean =>
    !before.problems.some((old) => old.file === file && old.message === message);
  const warnings = problems.filter(isNew).map(({ file, line, message }) => `Warning at ${file}:${line}: ${message}`);
  return { added, changes, notes: [...adding.notes, ...warnings] };
}

function addOne(adding: Adding, { kind, id, as, terrain }: Wanted): Added {
  const { source, game, notes, asked, taken } = adding;
  const root = source.files.fileOf([kind], id);
  if (!root) throw new AddRefusal(`there is no ${pathOf(kind, id)} to copy.`, 'call');
  const badId = as === undefined ? undefined : idProblem(new Map(), kind, as);
  if (badId) throw new AddRefusal(`${quote(as)} can't be an id. ${badId}.`, 'call');

  const gathered = gather(
    source.files,
    source.settings,
    root,
    (sort, name) => asked.some((other) => supplies(other, sort, name)) || isSuppliedIn(game.files, sort, name),
  );
  for (const file of [...gathered.definitions.keys(), ...gathered.assets.keys()]) taken.add(file);
  const copies = adapted(adding, gathered);
  const placer = new CopyPlacer(source.files, game.files, copies);

  if (terrain) {
    const tileset = copies.definitions.get(root)!;
    copies.definitions.delete(root);
    placer.write();
    const { tilesets, characters } = mergeTerrain(game, game.files.merged(placer.followed(tileset)));
    const holders = listed(
      tilesets.map(({ file }) => file),
      'and',
    );
    notes.push(`Paint ${id} with ${listed(characters.map(quote), 'and')}, in rooms that use ${holders}.`);
    if (as !== undefined) notes.push(`Terrain has no id of its own, so ${quote(as)} was not used.`);
    return { part: id, id: tilesets[0].id, file: tilesets[0].file, characters };
  }

  const stem = as?.normalize('NFC') ?? id;
  const file = placer.place(root, stem);
  placer.write();
  const given = definitionAt(file)!.id;
  if (given !== stem) notes.push(`The game has another ${quote(stem)}, so this one is ${quote(given)}.`);
  for (const [companion, name] of gathered.companions)
    notes.push(`${placer.place(companion.file)} came too, since nothing else in the game goes with ${quote(name)}.`);
  return { part: id, id: given, file };
}

/** The copies in the game's own size, languages and words. Their ids are still the source's. */
function adapted({ source, game, notes }: Adding, { definitions, assets }: Copies): Copies {
  const ratio = game.settings.tileSize / source.settings.tileSize;
  const sized = new Map(definitions);
  if (ratio !== 1) {
    const parentsOf = (copy: Written): Written[] =>
      source.files
        .lineage(copy)
        .slice(1)
        .map(({ file }) => sized.get(file)!);
    for (const copy of [...definitions.values()].sort((a, b) => parentsOf(a).length - parentsOf(b).length))
      sized.set(
        copy.file,
        copy.kind === 'sprites'
          ? scaledSprite(copy, ratio)
          : scaledLengths(copy, parentsOf(copy), ratio, game.settings.view === 'side'),
      );
  }
  const translated = [...sized.values()].map((copy) => withLanguages(game.settings, copy));
  const isScaled = (file: string): boolean => ratio !== 1 && file.startsWith('sprites/');
  return {
    definitions: new Map(mergeSettings(source, game, translated, notes).map((copy) => [copy.file, copy])),
    assets: new Map([...assets].map(([file, bytes]) => [file, isScaled(file) ? scaledPng(bytes, ratio) : bytes])),
  };
}
