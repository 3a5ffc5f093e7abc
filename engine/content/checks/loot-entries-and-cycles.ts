import { isKind, type Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import { referencesAt, type Reference } from '../references-in-file.ts';
import type { ValueProblem } from '../problem.ts';
import { quote } from '../message-wording.ts';
import { oneOf } from './exactly-one-field.ts';

export function checkLootEntries(definition: Definition): ValueProblem[] {
  if (!isKind(definition, 'loot')) return [];
  return definition.value.entries.flatMap((_, index) =>
    oneOf(definition, ['entries', index], 'an entry', ['thing', 'item', 'any', 'table'], true),
  );
}

/** No table leads back to itself. A circle is reported once, by its first table in alphabetical order. */
export function* checkLootCircles(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  if (!isKind(definition, 'loot')) return;
  for (const { name, path } of tablesIn(definition)) {
    const way = wayBack(name, definition.id, lookup);
    if (way)
      yield {
        path,
        message: `loot tables go round in a circle: ${[definition.id, ...way].map(quote).join(' rolls ')}.`,
      };
  }
}

function tablesIn(definition: Definition | undefined): Reference[] {
  return (definition?.sites ?? []).flatMap(referencesAt).filter(({ kinds }) => kinds.includes('loot'));
}

/** The shortest way from one table to `home`, through tables that sort after `home`. */
function wayBack(from: string, home: string, lookup: GameLookup): string[] | undefined {
  const ways = new Map([[from, [from]]]);
  for (const [id, way] of ways) {
    if (id === home) return way;
    if (id < home) continue;
    for (const { name } of tablesIn(lookup.get('loot', id))) if (!ways.has(name)) ways.set(name, [...way, name]);
  }
  return undefined;
}
