import { expect, it } from 'vitest';
import { schemaOf, type Schema } from '../../engine/content/walk-schema.ts';
import { KINDS } from '../../schemas/kinds.ts';

function fieldsIn(schema: Schema): [name: string, field: Schema][] {
  const own = Object.entries(schema.properties ?? {});
  const { items, additionalProperties, oneOf = [], anyOf = [] } = schema;
  const inner = [items, additionalProperties, ...oneOf, ...anyOf, ...own.map(([, field]) => field)];
  return [...own, ...inner.flatMap((child) => (child ? fieldsIn(child) : []))];
}

const FIELDS = (['game', ...KINDS] as const).flatMap((kind) => fieldsIn(schemaOf(kind)));
const namesOf = (fields: typeof FIELDS) => [...new Set(fields.map(([name]) => name))].sort();

it.each([
  ['ms', 'Ms'],
  ['deg', 'Deg'],
])('a field is in %s exactly when its name ends in %s', (unit, ending) => {
  const inUnit = FIELDS.filter(([, schema]) => {
    const { field } = schema.items ?? schema;
    return field?.is === 'number' && field.unit === unit;
  });
  expect(namesOf(inUnit)).toContain(`${unit === 'ms' ? 'delay' : 'spread'}${ending}`);
  expect(namesOf(inUnit)).toEqual(namesOf(FIELDS).filter((name) => name.endsWith(ending)));
});

it('every field is in camel case, and has help unless it only picks a variant', () => {
  expect(namesOf(FIELDS).filter((name) => !/^[a-z][a-zA-Z]*$/.test(name))).toEqual([]);
  expect(namesOf(FIELDS.filter(([, field]) => !field.description && field.const === undefined))).toEqual([]);
});
