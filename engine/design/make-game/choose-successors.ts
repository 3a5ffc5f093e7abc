/** Decides which of a document's enemies take the place of each of the starter's. */
import { pathOf } from '../../content/classify-file-paths.ts';
import { entriesOf, isObject, own, valueAt } from '../../content/json-paths.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import { outsideNames } from '../../parts/find-outside-names.ts';
import type { Written } from '../../parts/read-written-definitions.ts';
import type { GameDraft } from './game-draft.ts';
import { workingValue } from './number-fields.ts';

/** By the file of the starter's enemy. Its places go to its successors in turn. */
export type Successors = Map<string, Written[]>;

function lifeOf({ value }: Written): number {
  return workingValue(valueAt(value, ['stats', 'life'])) ?? 0;
}

/** A boss's death may open the way on or win the game, so its successor's does the same. Its life suits its place. */
function inheritDuties(game: GameDraft, { id }: ActorDef, heir: Written): void {
  const [rules, loot, stats] = ['rules', 'loot', 'stats'].map((field) => game.field('enemies', id, field));
  for (const [name, rule] of entriesOf(rules))
    if (own(rule, 'on') === 'death') game.set(heir.file, ['rules', name], rule);
  if (loot) game.set(heir.file, ['loot'], loot);
  const life = workingValue(own(stats, 'life'));
  if (life && isObject(valueAt(heir.value, ['stats', 'life'])))
    game.set(heir.file, ['stats', 'life'], { draft: life, min: life / 2, max: life * 2 });
}

/** The weak follow the weak and the strong the strong, so that the starter still gets harder as it goes. */
function shareOut(olds: ActorDef[], heirs: Written[]): [string, Written[]][] {
  const sorted = heirs.toSorted((a, b) => lifeOf(a) - lifeOf(b));
  return olds.map(({ id }, at) => {
    const [from, to] = [at, at + 1].map((place) => Math.floor((place * sorted.length) / olds.length));
    return [pathOf('enemies', id), sorted.slice(from, Math.max(to, from + 1))];
  });
}

/** The starter keeps its bosses, or its other enemies, where the document has none to follow them. */
export function chooseSuccessors(game: GameDraft, starter: Game, enemies: readonly Written[]): Successors {
  const olds = [...starter.actors.values()]
    .filter(({ kind }) => kind === 'enemies')
    .sort((a, b) => (a.stats.life ?? 0) - (b.stats.life ?? 0));
  const [bosses, others] = [true, false].map((isBoss) =>
    enemies.filter(({ value }) => (value.boss === true) === isBoss),
  );
  const successors: Successors = new Map();
  // The last boss of the document is the starter's greatest.
  for (const old of olds.filter(({ boss }) => boss).toReversed()) {
    const heir = bosses.pop();
    if (!heir) break;
    inheritDuties(game, old, heir);
    successors.set(pathOf('enemies', old.id), [heir]);
  }
  if (others.length === 0) return successors;
  // In a side view only a flier can take a place in the air.
  const [fliers, walkers] = [true, false].map((flies) =>
    others.filter(({ value }) => (value.flies === true) === flies),
  );
  const [inAir, onGround] = [true, false].map((flies) =>
    olds.filter((old) => !old.boss && (starter.side && old.flies) === flies),
  );
  const groundHeirs = starter.side && inAir.length > 0 && walkers.length > 0 ? walkers : others;
  return new Map([
    ...successors,
    ...shareOut(inAir, fliers.length > 0 ? fliers : others),
    ...shareOut(onGround, groundHeirs),
  ]);
}

/** A quest may wait until no enemy with some tag is left. The successors of such an enemy take that tag. */
export function inheritTags(game: GameDraft, successors: Successors): void {
  const asked = game
    .all(['panels', 'rooms', 'floors', 'props'])
    .flatMap(outsideNames)
    .flatMap((usage) => (usage.is === 'tagOrId' && usage.path.at(-1) !== 'any' ? usage.name : []));
  const tagsOf = (file: string): string[] => entriesOf(game.fieldsOf(file).tags).map(([, tag]) => String(tag));
  for (const [old, heirs] of successors) {
    const tags = tagsOf(old).filter((tag) => asked.includes(tag));
    for (const { file } of tags.length > 0 ? heirs : [])
      game.set(file, ['tags'], [...new Set([...tagsOf(file), ...tags])]);
  }
}
