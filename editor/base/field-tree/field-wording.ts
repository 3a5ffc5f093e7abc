/** How fields are named, which are everyday, and how they join into sentences. All by field name, never by kind. */
import { own, type Path } from '../../../engine/content/json-paths.ts';
import { keyOf, tagOf, type FieldNode } from './field-node.ts';
import { CHANGE_SENTENCE, FIELD_SENTENCES, OPTION_SENTENCES, TERRAIN_SENTENCE } from './sentences.ts';

/** The fields that a form shows even when they are not written, in the order that they come first in. */
export const EVERYDAY_FIELDS: readonly string[] = (
  'title name description sprite slot rarity view hero firstFloor tileset is at role room forMs minRooms maxRooms ' +
  'stats move attack attacks phases modifiers entries pages roles enemies things inputs expect rules measure min max'
).split(' ');

/** The fields that a state's own form always shows. */
export const STATE_FIELDS: readonly string[] = ['animation', 'move', 'attacks', 'then', 'next'];

/** Parts of a path that say where a field is kept rather than what it is. */
const CONTAINERS = new Set([
  'stats',
  'vars',
  'attacks',
  'rules',
  'modifiers',
  'phases',
  'uses',
  'states',
  'attackModifiers',
  'shotRules',
  'pages',
  'choices',
]);

const TITLES: Readonly<Record<string, string>> = {
  vars: 'variables',
  var: 'variable',
  gameVars: 'variables of the game',
  gameVar: 'variable of the game',
  mul: 'times',
  hud: 'display',
  forMs: 'lasts',
};

/** What one entry of a list or a map is called, where that isn't the plural less its "s". */
const ENTRY_NOUNS: Readonly<Record<string, string>> = {
  then: 'action',
  onHit: 'action',
  vars: 'variable',
  gameVars: 'game variable',
  entries: 'entry',
  enemies: 'enemy',
  rarities: 'rarity',
  expect: 'expectation',
  hud: 'part',
  cost: 'cost',
  gain: 'gain',
  next: 'floor',
  palette: 'colour',
  legend: 'character',
  path: 'point',
  opening: 'page',
  ending: 'page',
  pad: 'button',
  track: 'thing',
  attackModifiers: 'modifier',
  shotRules: 'rule',
  damageTaken: 'tag',
};

const STATE_HEADINGS: Readonly<Record<string, string>> = { then: 'on entering', next: 'ways out' };

/** A field in a sentence, with the words on each side of it. */
export interface Phrase {
  key: string;
  before: string;
  after: string;
  always: boolean;
  /** Only one of the fields of a group may be given. */
  group?: string;
}

/** "wind up" for windUpMs: the unit is shown beside the number instead. */
export function titleOf(key: string | number): string {
  const title = own(TITLES, key) as string | undefined;
  return (
    title ??
    String(key)
      .replace(/(?<=.)(Ms|Deg)$/, '')
      .replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`)
  );
}

export function isState(node: FieldNode | undefined): boolean {
  return node?.path.length === 2 && node.path[0] === 'states';
}

/** Whether a field is a state's list of ways out. */
export function isWays(node: FieldNode): boolean {
  return isState(node.holder) && keyOf(node) === 'next';
}

export function headingOf(node: FieldNode): string {
  const special = isState(node.holder) ? (own(STATE_HEADINGS, keyOf(node)) as string | undefined) : undefined;
  return special ?? titleOf(keyOf(node));
}

/** What a picker says while its field is left out, where that has a meaning. */
export function placeholderOf(node: FieldNode): string | undefined {
  const { holder } = node;
  if (node.path[0] === 'pages' && keyOf(node) === 'speaker') return 'its speaker';
  if (node.schema.field?.is === 'word' && node.schema.field.of === 'page') return 'the end';
  if (keyOf(node) === 'by' && isState(holder?.holder)) return 'as it usually does';
  if (keyOf(node) === 'on' && holder?.holder && isWays(holder.holder)) return 'no event';
  return keyOf(node) === 'towards' &&
    own(holder?.value, 'do') === 'face' &&
    own(holder?.value, 'towardsDeg') === undefined
    ? 'the other way'
    : undefined;
}

export function nounOf(node: FieldNode): string {
  if (isWays(node)) return 'way out';
  return (own(ENTRY_NOUNS, keyOf(node)) as string | undefined) ?? titleOf(keyOf(node)).replace(/s$/, '');
}

/** A field's accessible name: "slam damage" for /attacks/slam/damage. Places in a list count from 1. */
export function labelOf(path: Path): string {
  return path
    .filter((key, index) => index === path.length - 1 || !CONTAINERS.has(String(key)))
    .map((key) => (typeof key === 'number' ? key + 1 : key.replace(/(?<=.)(Ms|Deg)$/, '')))
    .join(' ');
}

function isPicked({ schema }: FieldNode, key: string): boolean {
  const is = schema.properties?.[key]?.field?.is;
  return is === 'reference' || is === 'word';
}

/** The keys of a field and of those that may be given in its place. None if it has no alternatives. */
export function alternativeKeys(node: FieldNode): string[] {
  const phrases = node.holder ? phrasesOf(node.holder) : [];
  const group = phrases.find(({ key }) => key === keyOf(node))?.group;
  return group ? phrases.filter((phrase) => phrase.group === group).map(({ key }) => key) : [];
}

/** Like `alternativeKeys`, for those that share one picker. */
export function pickedTogether(node: FieldNode): string[] {
  const [{ holder }, keys] = [node, alternativeKeys(node)];
  return holder && keys.some((key) => isPicked(holder, key)) ? keys : [];
}

function sentenceOf(node: FieldNode): string {
  const tag = tagOf(node);
  if (tag) return OPTION_SENTENCES.get(`${tag} ${String(own(node.value, tag))}`) ?? `{${tag}}`;
  if (own(node.schema.properties, 'mul')) return CHANGE_SENTENCE;
  if (node.path.length === 2 && node.path[0] === 'legend') return TERRAIN_SENTENCE;
  const isEntry = node.holder?.schema.properties === undefined || node.holder.schema.field?.is === 'map';
  return (own(FIELD_SENTENCES, node.path.at(isEntry ? -2 : -1) ?? '') as string | undefined) ?? '';
}

/** Every field of an object as a phrase, in reading order. */
export function phrasesOf(node: FieldNode): Phrase[] {
  const [tag, sentence] = [tagOf(node), sentenceOf(node)];
  const keys = Object.keys(node.schema.properties ?? (tag ? { [tag]: true } : {}));
  // A rule "on every" needs everyMs, and one "on signal" may want signal.
  const calledFor = (key: string): boolean => key.replace(/Ms$/, '') === own(node.value, 'on');
  const worded = [...sentence.matchAll(/([^|{]*)\{(\w+)\}([^|?\d]*)(\??)(\d?)/g)]
    .filter(([, , key], at, all) => keys.includes(key) && all.findIndex((other) => other[2] === key) === at)
    .map(([, before, key, after, rare, group], _, all) => {
      const rivals = all.filter((other) => group && other[5] === group).map((other) => other[2]);
      const chosen = rivals.some((rival) => own(node.value, rival) !== undefined);
      const sharesPicker = !chosen && rivals.some((rival) => isPicked(node, rival));
      if (sharesPicker) return { key, before: '', after, group, always: key === rivals[0] };
      const or = !chosen && rivals.indexOf(key) > 0 ? 'or ' : '';
      return { key, before: or + before, after, group, always: (!rare && !chosen) || calledFor(key) };
    });
  const rest = keys.filter((key) => !worded.some((phrase) => phrase.key === key));
  return [...worded, ...rest.map((key) => ({ key, before: titleOf(key), after: '', always: false }))];
}

/** The meaning of one value of a choice, from help that is written as "value: meaning." */
export function meaningOf(description: string | undefined, value: string): string | undefined {
  const parts = ` ${description ?? ''}`.split(/(?<=^|\.) (\w+): /);
  const at = parts.findIndex((part, index) => index % 2 === 1 && part === value);
  return at < 0 ? undefined : parts[at + 1];
}
