/** Where a definition keeps the four numbers that a document may give. */
import { entriesOf, isObject, own, valueAt, type JsonObject, type Path } from '../../content/json-paths.ts';
import type { Stat } from '../read/finding.ts';

/** The value of a settled number or of a draft. */
export function workingValue(written: unknown): number | undefined {
  const value = isObject(written) ? written.draft : written;
  return typeof value === 'number' ? value : undefined;
}

/** The paths of all fields with a name, in the order that they are written. */
export function pathsCalled(name: string, value: unknown, path: Path = []): Path[] {
  return entriesOf(value).flatMap(([key, inner]) =>
    key === name ? [[...path, key]] : pathsCalled(name, inner, [...path, key]),
  );
}

/** Of several attacks, the first is taken to be the one that a document means. */
export function fieldOf(definition: JsonObject, stat: Stat): Path | undefined {
  const candidates: Record<Stat, Path[]> = {
    life: [['stats', 'life']],
    speed: [['stats', 'speed']],
    damage: pathsCalled('damage', definition),
    delayMs: [
      ...pathsCalled('delayMs', definition),
      ...pathsCalled('contact', definition).map((path) => [...path, 'everyMs']),
      ...(own(definition, 'use') ? [['use', 'cooldownMs']] : []),
    ],
  };
  return candidates[stat].find((path) => workingValue(valueAt(definition, path)) !== undefined);
}

/** Of the numbers above 0 among some values. */
export function median(values: unknown[]): number | undefined {
  const sorted = values
    .filter((value) => typeof value === 'number')
    .filter((value) => value > 0)
    .sort((a, b) => a - b);
  return sorted.at((sorted.length - 1) >> 1);
}
