import { isCertain, isKind, type Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { floorsOf, placementsIn } from '../names-in-scope.ts';
import { didYouMean, quote } from '../message-wording.ts';

/** A thing placed as "any" matches at least one enemy of every floor that its room may appear on. */
export function* checkAnyEnemy(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  if (!isKind(definition, 'rooms', 'playtests')) return;
  for (const {
    thing: { any },
    path,
  } of placementsIn(definition)) {
    if (any === undefined) continue;
    const [message] = floorsOf(definition, lookup).flatMap((floor) => (floor && explainNone(any, floor, lookup)) ?? []);
    if (message) yield { path: [...path, 'any'], message };
  }
}

function explainNone(tag: string, floor: Definition<'floors'>, lookup: GameLookup): string | undefined {
  if (!isCertain(floor, ['enemies']) || !isCertain(floor, ['rooms'])) return undefined;
  const ids = Object.keys(floor.value.enemies).filter((id) => floor.value.enemies[id] > 0);
  if (ids.length === 0)
    return `the floor ${quote(floor.id)} has no enemies for this to be one of. List them in its "enemies".`;
  const enemies = ids.map((id) => lookup.get('enemies', id));
  if (enemies.some((enemy) => !enemy || !isCertain(enemy, ['tags']))) return undefined;
  const tags = ['enemy', ...ids, ...enemies.flatMap((enemy) => enemy?.value.tags ?? [])];
  if (tags.includes(tag)) return undefined;
  return `no enemy of the floor ${quote(floor.id)} has the tag ${quote(tag)}.${didYouMean(tag, tags, 'Use "enemy" for any of them.')}`;
}
