/** Walks a value together with its schema. It takes any JSON: as written, merged or resolved, valid or not. */
import { SCHEMAS } from '../../schemas/content.ts';
import type { FieldInfo } from '../../schemas/fields.ts';
import { isObject, own, type JsonObject, type Path } from './json-paths.ts';
import type { FileKind } from './classify-file-paths.ts';

/** The part of JSON Schema that `schemas/fields.ts` builds with. */
export interface Schema {
  description?: string;
  field?: FieldInfo;
  type?: string | string[];
  default?: unknown;
  const?: string;
  enum?: readonly string[];
  pattern?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  propertyNames?: Schema;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

/** One value of a file, and what it is meant to be. */
export interface Site {
  path: Path;
  value: unknown;
  /** The schema as the field declares it, which for a union holds every option. */
  declared: Schema;
  /** The option that the value takes, or `declared` if there is no choice or none fits. */
  schema: Schema;
}

export function schemaOf(kind: FileKind): Schema {
  return SCHEMAS[kind] as Schema;
}

/** Every value that has a schema, parents first. Numbers, texts, places and grids are not looked into. */
export function sitesIn(
  root: Schema,
  whole: unknown,
  isWanted?: (value: unknown, schema: Schema, declared: Schema) => boolean,
): Site[] {
  const sites: Site[] = [];
  // A room may have a million values, so a path is copied only for a site that is wanted.
  const path: (string | number)[] = [];
  const visit = (declared: Schema, value: unknown): void => {
    const schema = optionFor(declared, value);
    if (isWanted?.(value, schema, declared) ?? true) sites.push({ path: path.slice(), value, declared, schema });
    if (!holdsFields(schema, value)) return;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value as JsonObject)) {
      const child = childSchema(schema, key);
      path.push(key);
      if (child) visit(child, (value as JsonObject)[key]);
      path.pop();
    }
  };
  visit(root, whole);
  return sites;
}

/** The site at a path, whether or not the value is written there. Undefined if the format has no such field. */
export function siteAt(declared: Schema, value: unknown, path: Path): Site | undefined {
  let site = siteOf(declared, value, []);
  for (const key of path) {
    const schema = childSchema(site.schema, key);
    if (!schema) return undefined;
    site = siteOf(schema, own(site.value, key), [...site.path, key]);
  }
  return site;
}

export function childSchema(schema: Schema, key: string | number): Schema | undefined {
  return (
    schema.items ?? (own(schema.properties, key) as Schema | undefined) ?? (schema.additionalProperties || undefined)
  );
}

/** Whether the entries of a value are fields in their own right. */
export function holdsFields(schema: Schema, value: unknown): boolean {
  if (schema.field && schema.field.is !== 'map') return false;
  return schema.type === 'array' ? Array.isArray(value) : schema.type === 'object' && isObject(value);
}

/** The option of a union that a value takes. Any other schema is given back. */
export function optionFor(schema: Schema, value: unknown): Schema {
  if (schema.field?.is === 'variants') return variantFor(schema, schema.field.tag, value) ?? schema;
  if (schema.field || !schema.anyOf) return schema;
  const type = Array.isArray(value) ? 'array' : typeof value;
  return schema.anyOf.find((option) => value !== null && [option.type].flat().includes(type)) ?? schema;
}

/** The values that the tag of a union may have, such as each `by` of a mover. */
export function tagsOf(schema: Schema, tag: string): string[] {
  return (schema.oneOf ?? []).flatMap((option) => option.properties?.[tag].const ?? []);
}

function variantFor({ oneOf = [] }: Schema, tag: string, value: unknown): Schema | undefined {
  if (!isObject(value)) return undefined;
  if (Object.hasOwn(value, tag)) return oneOf.find((option) => option.properties?.[tag].const === value[tag]);
  // A child may leave the tag to its parent. Its other fields then tell the option.
  return oneOf.find((option) => Object.keys(value).every((key) => own(option.properties, key)));
}

function siteOf(declared: Schema, value: unknown, path: Path): Site {
  return { path, value, declared, schema: optionFor(declared, value) };
}
