/** Makes a definition for each finding, from the part that was chosen for it. It places nothing in rooms. */
import { definitionAt } from '../../content/classify-file-paths.ts';
import { valueAt } from '../../content/json-paths.ts';
import type { Files } from '../../content/load.ts';
import { idProblem } from '../../content/valid-names.ts';
import { libraryGame, listParts, type Part } from '../../parts/list-library-parts.ts';
import { planAdd, type Wanted } from '../../parts/plan-add.ts';
import { settingsOf, WrittenGame } from '../../parts/read-written-definitions.ts';
import { AddRefusal } from '../../parts/refusal.ts';
import type { FindingKind, Reading } from '../read/finding.ts';
import { wordsIn } from '../read/outline/phrase.ts';
import type { NewLink } from '../write-links.ts';
import { GameDraft } from './game-draft.ts';
import { growToSize, sizeOf } from './game-size.ts';
import { givePicture, recolourRepeats } from './give-picture.ts';
import { workingValue } from './number-fields.ts';
import { proportionsOf } from './proportions.ts';
import { partsFor, picturesFor, type Choice } from './propose-parts.ts';
import { softenImmunities, writeCount, writeNumbers, type NumberLink } from './write-numbers.ts';

/** A choice, and the definition that was made for it. */
export interface MadeThing {
  choice: Choice;
  file: string;
  numbers: NumberLink[];
}

export interface Additions {
  /** New and changed files. JSON is text. */
  changes: Map<string, string | Uint8Array>;
  things: { name: string; kind: FindingKind; file: string }[];
  links: NewLink[];
}

const LONGEST_ID = 40;

/** "Murciélago gigante" is murcielagoGigante. */
export function idOf({ name, kind }: Choice): string {
  const id = wordsIn(name).replaceAll(/ (.)/gu, (_, letter: string) => letter.toUpperCase());
  const short = Array.from(id).slice(0, LONGEST_ID).join('');
  return [short, `${kind}${short}`].find((one) => !/^\d/.test(one) && !idProblem(new Map(), 'enemies', one)) ?? kind;
}

/** What players see of a name that is written as in code, such as caveBat or stone_golem. */
function shownName(name: string): string {
  const spaced = name.includes(' ') ? name : name.replaceAll(/_|(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return spaced
    .replaceAll(/[{}]/g, '')
    .replaceAll(/\s+/g, ' ')
    .replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

function partCalled(id: string, among: Part[], { name, kind }: Choice): Part {
  const part = among.find((one) => one.id === id);
  if (!part) throw new AddRefusal(`the library has no ${kind} "${id}" for this view, to make "${name}" from.`, 'call');
  return part;
}

/** The ids to ask for. Two things of one name would otherwise be given one file. */
function distinctIds(choices: readonly Choice[], game: GameDraft): string[] {
  const taken = new Set(
    [...game.files.keys()].flatMap((file) =>
      /^(sprites|sounds|playtests)\//.test(file) ? [] : (definitionAt(file)?.id.toLowerCase() ?? []),
    ),
  );
  return choices.map((choice) => {
    const stem = idOf(choice);
    let id = stem;
    for (let count = 2; taken.has(id.toLowerCase()); count++) id = `${stem}_${count}`;
    taken.add(id.toLowerCase());
    return id;
  });
}

export function makeThings(game: GameDraft, library: Files, reading: Reading, choices: readonly Choice[]): MadeThing[] {
  if (choices.length === 0) return [];
  const { view, tileSize } = settingsOf(game.files, 'game');
  const [parts, source] = [listParts(library), new WrittenGame(libraryGame(library, view))];
  const [behaviours, pictures] = [
    choices.map((choice) => partCalled(choice.part, partsFor(choice.kind, parts, view), choice)),
    choices.map((choice) => partCalled(choice.picture, picturesFor(choice.kind, parts, view), choice)),
  ];
  const size = sizeOf(game, source);
  const damages = behaviours
    .filter(({ kind }) => kind === 'weapons')
    .map(({ id }) => (workingValue(valueAt(source.field('weapons', id, 'attack'), ['damage'])) ?? 0) * size.strength);
  const proportions = proportionsOf(
    game,
    [...reading.findings.filter(({ span }) => !choices.some((choice) => choice.span.start === span.start)), ...choices],
    reading.hero,
    damages,
  );

  const ids = distinctIds(choices, game);
  const { added, changes } = planAdd(game.files, source.files, [
    ...behaviours.map(({ kind, id }, at): Wanted => ({ kind, id, as: ids[at] })),
    ...pictures.map(({ kind, id }): Wanted => ({ kind: 'sprites', id: String(source.field(kind, id, 'sprite')) })),
  ]);
  const brought = [...changes.keys()].filter((file) => !game.files.has(file));
  for (const [file, data] of changes) game.write(file, data);
  for (const file of brought) if (/^(enemies|weapons)\//.test(file)) growToSize(game, file, size);

  const ratio = tileSize / settingsOf(source.files, 'source').tileSize;
  const made = choices.map((choice, at): MadeThing => {
    const { file } = added[at];
    game.set(file, ['name'], shownName(choice.name));
    const body = source.field(pictures[at].kind, choice.picture, 'body');
    // A large picture gets a body that still fits where the part's own would.
    const [width, height] = ['width', 'height'].map((side) =>
      Math.min(
        Number(valueAt(body, [side])) * ratio,
        Math.max(tileSize, Number(valueAt(game.fieldsOf(file), ['body', side])) || 0),
      ),
    );
    if (choice.picture !== choice.part)
      givePicture(game, file, added[choices.length + at].id, body && { width, height });
    writeCount(game, file, choice);
    softenImmunities(game, file, choice);
    return { choice, file, numbers: writeNumbers(game, file, choice, proportions) };
  });
  recolourRepeats(
    game,
    made.map(({ file }) => file),
  );
  game.removeUnused(brought.filter((file) => file.startsWith('sprites/')));
  return made;
}

export function linksOf(made: readonly MadeThing[]): NewLink[] {
  return made.flatMap(({ choice, file, numbers }) => [
    { ...choice.span, file },
    ...numbers.map((link) => ({ ...link, file })),
  ]);
}

/** Adds things to a game that exists. `reading` is the whole document's, and sets the proportions. Throws `AddRefusal`. */
export function addFindings(files: Files, library: Files, reading: Reading, choices: readonly Choice[]): Additions {
  const game = new GameDraft(files);
  const made = makeThings(game, library, reading, choices);
  return {
    changes: new Map([...game.files].filter(([file, data]) => files.get(file) !== data)),
    things: made.map(({ choice: { name, kind }, file }) => ({ name, kind, file })),
    links: linksOf(made),
  };
}
