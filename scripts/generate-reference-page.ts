/** The format's reference page, from the schemas. */
import { FACT_HELP, FUNCTION_HELP } from '../engine/content/expression-help.ts';
import { Action } from '../schemas/action.ts';
import { Hero } from '../schemas/actor.ts';
import { AttackModifier, Change } from '../schemas/attack-modifier.ts';
import { Attack, Use } from '../schemas/attack.ts';
import { SCHEMAS } from '../schemas/content.ts';
import { Cue, Light } from '../schemas/cue.ts';
import { Weapon } from '../schemas/effect.ts';
import type { FieldInfo } from '../schemas/fields.ts';
import { Flight } from '../schemas/shot-flight.ts';
import { ForceField } from '../schemas/force-field.ts';
import { Mover } from '../schemas/mover.ts';
import { Moves } from '../schemas/hero-moves.ts';
import { Placement } from '../schemas/room.ts';
import { EVENTS, OTHER_PLACES, writtenAs, type EventValues } from '../schemas/rule-events.ts';
import { Rule } from '../schemas/rule.ts';
import { State, Transition } from '../schemas/state-and-phase.ts';
import { GROUP_WORDS, HIT_TAGS, THING_WORDS } from '../schemas/vocabulary.ts';
import { Where } from '../schemas/action-place.ts';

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
  state: State,
  'way out': Transition,
  mover: Mover,
  moves: Moves,
  attack: Attack,
  'attack modifier': AttackModifier,
  change: Change,
  flight: Flight,
  use: Use,
  rule: Rule,
  action: Action,
  where: Where,
  'force field': ForceField,
  cue: Cue,
  light: Light,
};

const MANY_OPTIONS = 5;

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
    // A field that many options have in just the same form is listed once, and each of them names it.
    const holders = (name: string, of: Described): Described[] =>
      options.filter((option) => JSON.stringify(option.properties?.[name]) === JSON.stringify(of.properties?.[name]));
    const isShared = (name: string, of: Described): boolean =>
      name !== 'notes' && holders(name, of).length >= MANY_OPTIONS;
    const sharedBy = (option: Described): [string, Described][] =>
      Object.entries(option.properties ?? {}).filter(([name]) => isShared(name, option));
    this.table(heading, { properties: Object.fromEntries(options.flatMap(sharedBy)) }, () => true);
    for (const option of options) {
      this.lines.push(`### "${tag}": "${option.properties?.[tag].const}"`, '', option.description ?? '', '');
      this.table(heading, option, (name) => name !== tag && !isShared(name, option));
      const shared = sharedBy(option).map(([name]) => `\`${name}\``);
      if (shared.length > 0) this.lines.push(`From the first table it has ${shared.join(', ')}.`, '');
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
        meaningOf(field),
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
    if (field?.is === 'word' && field.of === 'target') return 'one of the [target words](#target-words)';
    if (field?.is === 'word') return `name of a ${field.of}`;
    if (field?.is === 'map' && additionalProperties)
      return schema.properties ? this.add(path, schema) : `map of ${this.holds(path, additionalProperties)}`;
    if (field && field.is !== 'variants') return field.is;
    if (isEvent(schema)) return 'an event, below';
    if (schema === (Transition as Described).properties?.on)
      return `an event of a [rule](#rule), but not ${Object.keys(EVENTS)
        .filter((event) => !schema.enum?.includes(event))
        .map((event) => `\`${event}\``)
        .join(', ')}`;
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

/** A description, without the list of words that has a table of its own. */
function meaningOf(field: Described): string {
  return isEvent(field) ? 'What sets it off.' : (field.description ?? '').replace(/ self: .*/, '');
}

function wordTable(heading: string, about: string, columns: string[], rows: string[][]): string[] {
  const lines = [columns, columns.map(() => '---'), ...rows.map(([word, ...rest]) => [`\`${word}\``, ...rest])];
  return [`## ${heading}`, '', about, '', ...lines.map((cells) => `| ${cells.join(' | ')} |`), ''];
}

function wordTables(): string[] {
  return [
    ...wordTable(
      'functions',
      'What an expression can call. A thing is written bare, and any other name in single quotes.',
      ['Function', 'Example', 'Gives'],
      Object.entries(FUNCTION_HELP).map(([name, { example, help }]) => [name, `\`${example}\``, `${help}.`]),
    ),
    ...wordTable(
      'facts',
      "What an expression can read of a thing beside its stats, as in `self.grounded` or `other.state == 'asleep'`.",
      ['Fact', 'Is'],
      Object.entries(FACT_HELP).map(([fact, help]) => [fact, `${help}.`]),
    ),
    ...wordTable(
      'target words',
      "Whom an action can be aimed at. An expression can read those that are one thing. A room's rules can also name the things in the room.",
      ['Word', 'Is', 'Stands for'],
      [
        ...Object.entries(THING_WORDS).map(([word, meaning]) => [word, 'one thing', meaning]),
        ...Object.entries(GROUP_WORDS).map(([word, meaning]) => [word, 'a group', meaning]),
      ],
    ),
    ...wordTable(
      'hit tags',
      "A hit has the `tags` of its attack, the ids and tags of its weapon and its projectile, and those of these that fit. `damageTaken`, an attack modifier's `tagged` and `has(event, 'shot')` go by them.",
      ['Tag', 'Is on'],
      Object.entries(HIT_TAGS),
    ),
  ];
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
    'The [functions](#functions), [facts](#facts), [target words](#target-words) and [hit tags](#hit-tags) are at the end.',
    '',
    '| File | Fields | Is |',
    '| --- | --- | --- |',
    ...kinds,
    '',
    page.finish(),
    ...wordTables(),
  ].join('\n');
}
