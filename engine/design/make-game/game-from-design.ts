/** Makes a whole game from a starter and what was chosen in a document. It needs no parser, so it can run in a worker. */
import { definitionAt, GAME_FILE, pathOf } from '../../content/classify-file-paths.ts';
import { formatText, formatValue } from '../../content/format-json-text.ts';
import { entriesOf } from '../../content/json-paths.ts';
import { createLoader, type Files, type Loaded } from '../../content/load.ts';
import { isError } from '../../content/problem.ts';
import { encodeText } from '../../content/text-encoding.ts';
import { idProblem } from '../../content/valid-names.ts';
import { linkGame, type Game } from '../../game/game.ts';
import { AddRefusal } from '../../parts/refusal.ts';
import { runPlaytest } from '../../playtest/run-playtest.ts';
import type { Reading } from '../read/finding.ts';
import type { NewLink } from '../write-links.ts';
import { idOf, linksOf, makeThings, type MadeThing } from './add-findings.ts';
import { adoptStarterItems } from './adopt-starter-items.ts';
import { chooseSuccessors, inheritTags } from './choose-successors.ts';
import { GameDraft } from './game-draft.ts';
import { armHero, fillLoot } from './hand-out-items.ts';
import { placeLeftOver, replaceEnemies } from './place-enemies.ts';
import type { Choice } from './propose-parts.ts';

export interface MadeGame {
  /** Without design.md, which `withDocument` adds. */
  files: Map<string, Uint8Array>;
  /** The file of each choice. */
  thingFiles: string[];
  links: NewLink[];
}

/** A longer playtest plays the starter's own balance, and would keep the designer waiting. */
const LONGEST_PLAYTEST_MS = 20_000;

const REPLACED = ['all', 'all but bosses', 'none'] as const;

const GAME_STARTS = {
  notes: 'A playtest: a set-up, some inputs, and what should be true afterwards.',
  forMs: 500,
  expect: ['hero.alive'],
};

function linked({ content, problems }: Loaded, message: string): Game {
  if (!content) throw new AddRefusal(message, 'game', problems.filter(isError));
  return linkGame(content);
}

/** A thing had to take another id while the starter's namesake was there. */
function takeOwnIds(game: GameDraft, made: MadeThing[]): MadeThing[] {
  const moves = new Map<string, string>();
  for (const { choice, file } of made) {
    const [id, kind] = [idOf(choice), definitionAt(file)?.kind ?? 'enemies'];
    const taken = new Map([...game.files.keys(), ...moves.values()].map((path) => [path, true]));
    if (!idProblem(taken, kind, id)) moves.set(file, pathOf(kind, id));
  }
  game.redirect((named) => definitionAt(moves.get(named) ?? '')?.id);
  for (const [from, to] of moves) {
    game.write(to, game.textOf(from));
    game.remove(from);
  }
  return made.map((thing) => ({ ...thing, file: moves.get(thing.file) ?? thing.file }));
}

/** Dropping one gives a problem to any that extends it. */
function dropPlaytestsWithProblems(game: GameDraft, load: (files: Files) => Loaded): void {
  const files = new Set(load(game.files).problems.flatMap(({ file }) => (file.startsWith('playtests/') ? file : [])));
  for (const file of files) game.remove(file);
  if (files.size > 0) dropPlaytestsWithProblems(game, load);
}

/** Recordings of the starter can't fit the new game. Its other playtests stay if they still pass. */
function dropOutdatedPlaytests(game: GameDraft, load: (files: Files) => Loaded): void {
  for (const { file, value } of game.all(['playtests']))
    if (value.madeOn ?? value.searchedInputs ?? value.bot ?? Number(value.forMs) > LONGEST_PLAYTEST_MS)
      game.remove(file);
  dropPlaytestsWithProblems(game, load);
  const playable = linked(load(game.files), 'The things in the document do not work in this starter.');
  for (const [id, playtest] of Object.entries(playable.content.playtests))
    if (!runPlaytest(playable, playtest, id, { mostListed: 0 }).passed) game.remove(pathOf('playtests', id));
  dropPlaytestsWithProblems(game, load);
  // A new game's `npm test` fails if it has no playtest at all.
  if (game.all(['playtests']).length === 0) game.write(pathOf('playtests', 'gameStarts'), formatValue(GAME_STARTS));
}

/** The game starts in the document's language, which every starter has its texts in. */
function speak(game: GameDraft, language: string): void {
  const known = entriesOf(game.fieldsOf(GAME_FILE).languages).map(([, code]) => code);
  if ((known.at(0) ?? 'en') !== language) game.set(GAME_FILE, ['languages'], [...new Set([language, ...known])]);
}

/** `replaced` says which of the starter's enemies give way. The others are joined by the document's. */
function putInPlay(
  game: GameDraft,
  starter: Game,
  made: MadeThing[],
  replaced: (typeof REPLACED)[number],
): MadeThing[] {
  const enemies = made.filter(({ choice }) => choice.kind === 'enemy').flatMap(({ file }) => game.read(file) ?? []);
  const heirs = enemies.filter(
    ({ value }) => replaced === 'all' || (replaced === 'all but bosses' && value.boss !== true),
  );
  const successors = chooseSuccessors(game, starter, heirs);
  inheritTags(game, successors);
  const placed = replaceEnemies(game, starter, successors);
  placeLeftOver(
    game,
    starter,
    enemies.filter(({ id }) => !placed.has(id)),
  );
  const adopted = adoptStarterItems(game, starter, made);
  const others = made.filter((thing) => !adopted.has(thing));
  const unarmed = armHero(game, starter, others);
  fillLoot(game, starter, others);
  game.removeUnused([...successors.keys(), ...unarmed, ...[...adopted.keys()].map(({ file }) => file)]);
  const renamed = takeOwnIds(game, others);
  return made.map((thing) => adopted.get(thing) ?? renamed[others.indexOf(thing)]);
}

/** `starter` is what `gameFromStarter` gives, and `library` is the whole library. Throws `AddRefusal`. */
export function gameFromDesign(starter: Files, library: Files, reading: Reading, choices: readonly Choice[]): MadeGame {
  const load = createLoader();
  const before = linked(load(starter), 'The starter has errors.');
  const withThings = new GameDraft(starter);
  speak(withThings, reading.language);
  const added = makeThings(withThings, library, reading, choices);
  let [game, made] = [withThings, added];
  // A game's rules may count on its own enemies, as on a signal that its boss sends. Then those stay.
  for (const replaced of added.length > 0 ? REPLACED : []) {
    game = new GameDraft(withThings.files);
    made = putInPlay(game, before, added, replaced);
    if (load(game.files).problems.every(({ file }) => /^(playtests\/|design\.md)/.test(file))) break;
  }
  if (made.length > 0) dropOutdatedPlaytests(game, load);
  const files = [...game.files].map(([file, data]): [string, Uint8Array] => [
    file,
    typeof data === 'string' ? encodeText(formatText(data), 'utf-8') : data,
  ]);
  return { files: new Map(files), thingFiles: made.map(({ file }) => file), links: linksOf(made) };
}
