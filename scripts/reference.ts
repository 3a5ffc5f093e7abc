/** The format's reference page, from the schemas. */
import { Action } from '../schemas/action.ts';
import { Hero } from '../schemas/actor.ts';
import { Attack, Use } from '../schemas/attack.ts';
import { SCHEMAS } from '../schemas/content.ts';
import { Cue, Light } from '../schemas/cue.ts';
import { Weapon } from '../schemas/effect.ts';
import type { FieldInfo } from '../schemas/fields.ts';
import { Mover } from '../schemas/mover.ts';
import { Placement } from '../schemas/room.ts';
import { EVENTS, OTHER_PLACES, writtenAs, type EventValues } from '../schemas/events.ts';
import { Rule } from '../schemas/rule.ts';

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
  field?: FieldInfo;
}

/** The objects that many kinds of file share, which no one path would name well. */
const SHARED = {
  actor: {
    ...Hero,
    description: "A hero, an enemy or a prop. The defaults of `faction`, `move` and `mustDie` shown are a hero's.",
  },
  effect: { ...Weapon, description: 'A weapon, a relic, a piece of equipment or a status.' },
  thing: Placement,
  mover: Mover,
  attack: Attack,
  use: Use,
  rule: Rule,
  action: Action,
  cue: Cue,
  light: Light,
};

/** Each object gets one section, under the first name or path that reaches it, and later fields link there. */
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
      if (schema === Rule) this.lines.push(...eventTable());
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
        isEvent(field) ? 'What sets it off.' : (field.description ?? ''),
      ];
      this.lines.push(`| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`);
    }
    this.lines.push('');
  }

  private holds(path: string, schema: Described): string {
    const { field, items, additionalProperties, anyOf } = schema;
    if (field?.is === 'number')
      return [
        field.expression ? 'number or expression' : field.open ? 'number' : 'settled number',
        field.unit,
        rangeOf(field),
      ]
        .filter(Boolean)
        .join(', ');
    if (field?.is === 'reference') return `id in ${field.kinds.join(', ')}`;
    if (field?.is === 'word') return `name of a ${field.of}`;
    if (field?.is === 'map' && additionalProperties)
      return schema.properties ? this.add(path, schema) : `map of ${this.holds(path, additionalProperties)}`;
    if (field && field.is !== 'variants') return field.is;
    if (isEvent(schema)) return 'an event, below';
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

function isEvent(schema: Described): boolean {
  return schema === (Rule as Described).properties?.on;
}

function eventTable(): string[] {
  const has = (values: EventValues): string =>
    Object.entries(values)
      .map(([value, meaning]) => `\`${writtenAs(value)}\`: ${meaning}`)
      .join('; ');
  return [
    '| Event | When | Has |',
    '| --- | --- | --- |',
    ...Object.entries(EVENTS).map(([event, { when, values }]) => `| \`${event}\` | ${when} | ${has(values)} |`),
    '',
    '| An expression in | Has |',
    '| --- | --- |',
    ...Object.values(OTHER_PLACES).map(({ name, values }) => `| ${name} | ${has(values)} |`),
    '',
  ];
}

function rangeOf({ min, max }: { min?: number; max?: number }): string {
  if (min === undefined) return max === undefined ? '' : `at most ${max}`;
  return max === undefined ? `at least ${min}` : `${min} to ${max}`;
}

function defaultOf({ default: value }: Described): string {
  const text = JSON.stringify(value) ?? '';
  return ['', '{}', '[]', '""'].includes(text) ? '' : text.length > 40 ? 'built in' : `\`${text}\``;
}

export function referenceText(): string {
  const page = new Page();
  page.add('game', SCHEMAS.game as Described);
  for (const [heading, schema] of Object.entries(SHARED)) page.add(heading, schema as Described);
  const kinds = Object.entries(SCHEMAS).map(
    ([kind, schema]) =>
      `| \`${kind === 'game' ? 'game.json' : `${kind}/`}\` | ${page.add(kind, schema as Described)} | ${(schema as Described).description} |`,
  );
  return [
    '# Reference of the format',
    '',
    '`npm run schemas` writes this page from `schemas/`. A "number" may also be a draft or `"__"`, and a "settled number" may not.',
    'Any object may have `notes`, and any file in a folder `extends`.',
    '',
    '| File | Fields | Is |',
    '| --- | --- | --- |',
    ...kinds,
    '',
    page.finish(),
  ].join('\n');
}
