/** The format's reference page, from the schemas. */
import { SCHEMAS } from '../schemas/content.ts';
import type { Field } from '../schemas/fields.ts';

interface Described {
  description?: string;
  type?: string | string[];
  const?: string;
  enum?: string[];
  default?: unknown;
  required?: string[];
  properties?: Record<string, Described>;
  additionalProperties?: Described | false;
  items?: Described;
  oneOf?: Described[];
  anyOf?: Described[];
  field?: Field;
}

/** Each object gets one section, under the first path that reaches it, and later fields link there. */
class Page {
  private readonly headings = new Map<string, string>();
  private readonly waiting: [string, Described][] = [];
  private readonly lines: string[] = [];

  add(heading: string, schema: Described): string {
    const key = JSON.stringify(
      schema.oneOf ?? Object.entries(schema.properties ?? {}).map(([name, field]) => [name, field.description]),
    );
    const known = this.headings.get(key);
    if (known === undefined) this.waiting.push([heading, schema]);
    this.headings.set(key, known ?? heading);
    const target = known ?? heading;
    return `[${target}](#${target
      .toLowerCase()
      .replaceAll(' ', '-')
      .replaceAll(/[^\w-]/g, '')})`;
  }

  finish(): string {
    for (const [heading, schema] of this.waiting) {
      this.lines.push(`## ${heading}`, '', schema.description ?? '', '');
      if (schema.field?.is === 'variants') this.variants(heading, schema.oneOf ?? [], schema.field.tag);
      else this.table(heading, schema, () => true);
    }
    return this.lines.join('\n');
  }

  private variants(heading: string, options: Described[], tag: string): void {
    const isShared = (name: string): boolean =>
      name !== tag && options.every((option) => option.properties?.[name] !== undefined);
    this.table(heading, options[0], isShared);
    for (const option of options) {
      this.lines.push(`### "${tag}": "${option.properties?.[tag].const}"`, '', option.description ?? '', '');
      this.table(heading, option, (name) => name !== tag && !isShared(name));
    }
  }

  private table(heading: string, schema: Described, wanted: (name: string) => boolean): void {
    const fields = Object.entries(schema.properties ?? {}).filter(([name]) => name !== 'notes' && wanted(name));
    if (fields.length === 0) return;
    this.lines.push('| Field | Holds | Default | Means |', '| --- | --- | --- | --- |');
    for (const [name, field] of fields) {
      const initial = schema.required?.includes(name) ? 'required' : defaultOf(field);
      const cells = [
        `\`${name}\``,
        this.holds(`${heading.split('.').at(-1)}.${name}`, field),
        initial,
        field.description ?? '',
      ];
      this.lines.push(`| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`);
    }
    this.lines.push('');
  }

  private holds(path: string, schema: Described): string {
    const { field, items, additionalProperties, anyOf } = schema;
    if (field?.is === 'number')
      return [field.expression ? 'number or expression' : field.open ? 'number' : 'settled number', field.unit]
        .filter(Boolean)
        .join(', ');
    if (field?.is === 'reference') return `id in ${field.kinds.join(', ')}`;
    if (field?.is === 'word') return `name of a ${field.of}`;
    if (field?.is === 'map' && additionalProperties)
      return schema.properties ? this.add(path, schema) : `map of ${this.holds(path, additionalProperties)}`;
    if (field && field.is !== 'variants') return field.is;
    if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ');
    if (anyOf) return anyOf.map((option) => this.holds(path, option)).join(' or ');
    if (items) return `list of ${this.holds(path, items)}`;
    return schema.type === 'object'
      ? this.add(path, schema)
      : schema.type === 'boolean'
        ? 'true or false'
        : String(schema.type);
  }
}

function defaultOf({ default: value }: Described): string {
  const text = JSON.stringify(value) ?? '';
  return ['', '{}', '[]', '""'].includes(text) ? '' : text.length > 40 ? 'built in' : `\`${text}\``;
}

export function referenceText(): string {
  const page = new Page();
  const kinds = Object.entries(SCHEMAS).map(
    ([kind, schema]) =>
      `| \`${kind === 'game' ? 'game.json' : `${kind}/`}\` | ${page.add(kind, schema as Described)} | ${(schema as Described).description} |`,
  );
  return [
    '# Reference of the format',
    '',
    '`npm run schemas` writes this page from `schemas/`. A "number" may also be a draft or `"__"`. Any object may have `notes`, and any file in a',
    "folder `extends`. Heroes, enemies and props have the same fields; the defaults of `faction`, `move` and `mustDie` shown are a hero's.",
    '',
    '| File | Fields | Is |',
    '| --- | --- | --- |',
    ...kinds,
    '',
    page.finish(),
  ].join('\n');
}
