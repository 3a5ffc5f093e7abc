import { own } from '../../../engine/content/json-paths.ts';
import type { Schema } from '../../../engine/content/walk-schema.ts';
import { definitionsOf, wordsFor, type GameSources } from '../../base/field-tree/allowed-field-values.ts';
import type { FieldNode } from '../../base/field-tree/field-node.ts';

/** What a field begins as when it is added: the smallest valid value. `near` is any field of its file. */
export function initialValueOf(sources: GameSources, schema: Schema, near: FieldNode): unknown {
  const { field } = schema;
  const inner = (child: Schema): unknown => initialValueOf(sources, child, near);
  if (schema.default !== undefined) return schema.default;
  if (field?.is === 'number') return field.blank;
  if (field?.is === 'reference') return definitionsOf(sources.texts, field.kinds).at(0)?.id ?? '';
  if (field?.is === 'word') return wordsFor(sources, field.of, near).at(0) ?? '';
  if (field?.is === 'colour') return '#ffffff';
  if (field?.is === 'condition' || schema.type === 'boolean') return true;
  if (field?.is === 'rows') return ['.'];
  const option = (schema.oneOf ?? schema.anyOf)?.[0];
  if (option) return inner(option);
  if (schema.type === 'array') return Array.from({ length: schema.minItems ?? 0 }, () => inner(schema.items ?? {}));
  if (schema.type === 'object')
    return Object.fromEntries((schema.required ?? []).map((key) => [key, inner(schema.properties?.[key] ?? {})]));
  return schema.type === 'number' ? 0 : (schema.const ?? schema.enum?.[0] ?? '');
}

const ATTACK = { delayMs: 1200, windUpMs: 400, damage: 1, strike: { shape: 'slash', reach: 24 } };
/** Working examples, by the field that holds them, for entries whose smallest valid value would do nothing. */
const EXAMPLES = {
  attacks: ATTACK,
  attackModifiers: { damage: { mul: 1.5 } },
  damageTaken: 0.5,
  phases: { belowLife: 0.5 },
  modifiers: { add: 1 },
  expect: 'hero.alive',
};

export function exampleFor({ path, holder }: FieldNode): unknown {
  if (holder?.schema.properties)
    return path.at(-1) === 'attack' && path[0] !== 'cues'
      ? { ...ATTACK, delayMs: 400, windUpMs: undefined }
      : undefined;
  return own(EXAMPLES, path.at(-2) ?? '');
}
