import { RESERVED_NAMES } from '../../../schemas/fields.ts';
import { RESERVED_FACTS } from '../../game/parse-expression.ts';
import { isKind, isStandIn, type Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { placementsIn, thingNamesOf } from '../names-in-scope.ts';
import { explainReserved } from '../load-stages/schema-error-messages.ts';
import { quote } from '../message-wording.ts';

/** An expression reads these as values, never as names. */
const BARE = [...RESERVED_NAMES, 'true', 'false', 'null', 'this', 'Infinity'];

/** The names that may not be new keys of a map, by the field that holds the map. */
const RESERVED_IN: ReadonlyMap<unknown, readonly string[]> = new Map([
  ['rules', RESERVED_NAMES],
  ['vars', BARE],
  ['watch', BARE],
  ['stats', [...BARE, ...RESERVED_FACTS]],
]);

/** New names must not be reserved, and two things must not share one. */
export function* checkNames(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  for (const {
    schema: { field },
    path,
    value,
  } of definition.sites) {
    const reserved = field?.is === 'map' && field.keys === 'name' ? RESERVED_IN.get(path.at(-1)) : undefined;
    for (const name of reserved?.filter((word) => Object.hasOwn(value as object, word)) ?? []) {
      yield { path: [...path, name], part: 'key', message: explainReserved(name) };
    }
  }

  const roomId = isKind(definition, 'playtests') ? definition.value.room : undefined;
  const room = typeof roomId === 'string' ? lookup.get('rooms', roomId) : undefined;
  const taken = new Set(room && thingNamesOf(room, lookup));
  for (const placed of placementsIn(definition)) {
    const [{ name }, path] = [placed.thing, [...placed.path, 'name']];
    if (name === undefined || isStandIn(definition, path)) continue;
    if (BARE.includes(name)) yield { path, message: explainReserved(name) };
    else if (taken.has(name)) yield { path, message: `another thing in this room is already named ${quote(name)}.` };
    taken.add(name);
  }

  if (!isKind(definition, 'playtests')) return;
  for (const name of Object.keys(definition.value.watch).filter((watch) => taken.has(watch))) {
    yield {
      path: ['watch', name],
      part: 'key',
      message: `a thing is already named ${quote(name)}. Give the watch another name.`,
    };
  }
}
