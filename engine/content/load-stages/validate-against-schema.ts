/**
 * Checks a merged value against its schema. The walker picks the option of each union and ajv judges one value at a
 * time, so a mistake gives one error about what was meant, not one for every option that it might have been.
 */
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { BLANK } from '../../../schemas/fields.ts';
import type { NumberField } from '../list-blanks-and-drafts.ts';
import { isObject, own, type JsonObject, type Path } from '../json-paths.ts';
import type { ValueProblem } from '../problem.ts';
import { holdsFields, tagsOf, type Schema, type Site } from '../walk-schema.ts';
import { didYouMean, listed, nearest, quote } from '../message-wording.ts';
import { explainKey, explainValue, nameOfField } from './schema-error-messages.ts';

/** A value that does not fit its schema. `invalid` has the paths whose values later stages cannot trust because of it. */
export type SchemaProblem = ValueProblem & { invalid: Path[] };

/** Later checks compare each of their paths with every invalid one, so thousands of these would make loading crawl. */
const MOST_PROBLEMS = 200;

const ajv = new Ajv({ strictTypes: false, validateSchema: false, meta: false, code: { optimize: false } });
const byShape = new Map<string, ValidateFunction>();
const bySchema = new WeakMap<Schema, ValidateFunction>();

/** `whole` is false when a parent could not be read, so that what is missing may well be inherited. */
export function schemaProblems(sites: readonly Site[], whole: boolean): SchemaProblem[] {
  const problems: SchemaProblem[] = [];
  for (const site of sites) {
    // Lists replace, so nothing inside one is inherited.
    for (const found of problemsAt(site, whole || site.path.some((key) => typeof key === 'number'))) {
      if (problems.length === MOST_PROBLEMS)
        return [
          ...problems,
          invalidAt([], `this file has more than ${MOST_PROBLEMS} problems, so the rest is not checked.`),
        ];
      problems.push(found);
    }
  }
  return problems;
}

function problemsAt(site: Site, whole: boolean): SchemaProblem[] {
  const { schema, declared, value, path } = site;
  if (schema.field?.is === 'number') return numberProblems(site, schema.field);
  if (declared.field?.is === 'variants' && isObject(value)) {
    const { tag } = declared.field;
    const lacksTag = !Object.hasOwn(value, tag);
    if (lacksTag && !whole) return [];
    if (lacksTag || schema === declared) return [tagProblem(site, tag)];
  }
  const error = errorOf(schema, value);
  if (error) {
    const index = /^\/(\d+)$/.exec(error.instancePath)?.[1];
    const at = index !== undefined && Array.isArray(value) ? [...path, Number(index)] : path;
    return [{ path: at, message: explainValue(site, error), invalid: [path] }];
  }
  if (!isObject(value) || !holdsFields(schema, value)) return [];
  return schema.field?.is === 'map' ? keyProblems(site, value) : fieldProblems(site, value, whole);
}

/** The first thing wrong with a value itself, leaving aside the fields in it. */
function errorOf(schema: Schema, value: unknown): ErrorObject | undefined {
  let validator = bySchema.get(schema);
  if (!validator) {
    const shape = JSON.stringify(shallow(schema));
    validator = byShape.get(shape) ?? ajv.compile(JSON.parse(shape) as object);
    byShape.set(shape, validator);
    bySchema.set(schema, validator);
  }
  return validator(value) ? undefined : validator.errors?.[0];
}

function shallow(schema: Schema): object {
  const { field, description: _description, default: _default, ...rules } = schema;
  if (schema.type === 'object') return { type: 'object' };
  // A tag has already been matched, and a union only gets here when no option has the value's type.
  if (schema.const !== undefined) return {};
  if (schema.anyOf && !field) return { not: {} };
  return schema.items && !field && schema.maxItems === undefined ? { type: 'array', minItems: schema.minItems } : rules;
}

function invalidAt(path: Path, message: string): SchemaProblem {
  return { path, message, invalid: [path] };
}

function tagProblem(site: Site, tag: string): SchemaProblem {
  const tags = tagsOf(site.declared, tag);
  const written = own(site.value, tag);
  if (written === undefined)
    return invalidAt(site.path, `${nameOfField(site.path)} needs "${tag}": one of ${listed(tags)}.`);
  const advice = didYouMean(typeof written === 'string' ? written : '', tags, `Use one of ${listed(tags)}.`);
  return { path: [...site.path, tag], message: `"${tag}" cannot be ${quote(written)}.${advice}`, invalid: [site.path] };
}

function keyProblems({ schema: { propertyNames }, path }: Site, value: JsonObject): SchemaProblem[] {
  if (!propertyNames) return [];
  return Object.keys(value)
    .filter((key) => errorOf(propertyNames, key))
    .map((key) => ({ path: [...path, key], part: 'key', message: explainKey(propertyNames, key), invalid: [] }));
}

function fieldProblems({ schema, path }: Site, value: JsonObject, whole: boolean): SchemaProblem[] {
  const { properties = {}, required = [] } = schema;
  const problems: SchemaProblem[] = [];
  const misspelt = new Set<string>();
  for (const key of Object.keys(value).filter((written) => !Object.hasOwn(properties, written))) {
    if (problems.length > MOST_PROBLEMS) break;
    const known = [...Object.keys(properties), ...(path.length === 0 ? ['extends'] : [])].filter(
      (name) => name !== key,
    );
    const meant = nearest(key, known);
    if (meant) misspelt.add(meant);
    const home = Object.keys(properties).find((name) => own(properties[name].properties, key));
    const advice = home ? `It belongs inside "${home}".` : `The fields here are ${listed(known, 'and')}.`;
    const message = `unknown field ${quote(key)}.${home ? ` ${advice}` : didYouMean(key, known, advice)}`;
    problems.push({ path: [...path, key], part: 'key', message, invalid: meant ? [[...path, meant]] : [] });
  }
  const mayInherit = !whole || misspelt.has('extends');
  for (const key of required.filter((name) => !mayInherit && !Object.hasOwn(value, name) && !misspelt.has(name))) {
    const message = `${nameOfField(path)} needs "${key}". ${properties[key].description ?? ''}`.trim();
    problems.push({ path, message, invalid: [[...path, key]] });
  }
  return problems;
}

function numberProblems(site: Site, field: NumberField): SchemaProblem[] {
  const { schema, path, value } = site;
  if (field.open && (value === BLANK || (field.expression && typeof value === 'string'))) return [];
  const plain = schema.anyOf?.[0] ?? schema;
  if (field.open && isObject(value))
    return draftProblems(site, plain, value).map((found) => ({ ...found, invalid: [path] }));
  const error = errorOf(plain, value);
  return error ? [invalidAt(path, explainValue(site, error))] : [];
}

const DRAFT_KEYS = ['draft', 'min', 'max'];

function draftProblems(site: Site, plain: Schema, written: JsonObject): ValueProblem[] {
  const { path } = site;
  const problems = Object.entries(written).flatMap(([key, value]): ValueProblem[] => {
    if (key === 'notes' && typeof value === 'string') return [];
    if (!DRAFT_KEYS.includes(key)) {
      const advice = didYouMean(key, DRAFT_KEYS, 'A draft has "draft", and may have "min" and "max".');
      return [{ path: [...path, key], part: 'key', message: `unknown field ${quote(key)} in a draft.${advice}` }];
    }
    const error = errorOf(plain, value);
    const inner = { ...site, schema: plain, value, path: key === 'draft' ? path : [...path, key] };
    return error ? [{ path: [...path, key], message: explainValue(inner, error) }] : [];
  });
  if (problems.length > 0) return problems;

  const { draft, min = -Infinity, max = Infinity } = written as Partial<Record<string, number>>;
  if (draft === undefined) return [{ path, message: 'a draft needs its working value, as in { "draft": 15 }.' }];
  if (min > max) return [{ path: [...path, 'min'], message: `this draft's min, ${min}, is above its max, ${max}.` }];
  if (draft >= min && draft <= max) return [];
  const bound = draft < min ? `below its own min, ${min}` : `above its own max, ${max}`;
  return [{ path: [...path, 'draft'], message: `the draft ${draft} is ${bound}. Change one of them.` }];
}
