/** How fields are named, which are everyday, and how they join into sentences. All by field name, never by kind. */
import { own, type Path } from '../../../engine/content/json.ts';
import { keyOf, tagOf, type FieldNode } from './field-node.ts';

/** The fields that a form shows even when they are not written, in the order that they come first in. */
export const EVERYDAY_FIELDS: readonly string[] = (
  'title name description sprite slot rarity view hero firstFloor tileset is at role room forMs minRooms maxRooms ' +
  'stats move attack attacks phases modifiers entries roles enemies things inputs expect rules measure min max'
).split(' ');

/** Parts of a path that say where a field is kept rather than what it is. */
const CONTAINERS = new Set(['stats', 'vars', 'attacks', 'rules', 'modifiers', 'phases', 'uses']);

const TITLES: Readonly<Record<string, string>> = {
  vars: 'variables',
  var: 'variable',
  mul: 'times',
  hud: 'display',
  forMs: 'lasts',
};

/** What one entry of a list or a map is called, where that isn't the plural less its "s". */
const ENTRY_NOUNS: Readonly<Record<string, string>> = {
  then: 'action',
  onHit: 'action',
  vars: 'variable',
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
};

const ATTACK =
  'Every {delayMs}|after a wind-up of {windUpMs}?|in range {range}?|deals {damage} damage|costing {cost}?|gaining {gain}?|giving {status}?|for {durationMs}?|if {if}?|strike {strike}?|shoot {shoot}?|burst {burst}?|lunge {lunge}?|on a hit {onHit}?|then {then}?';
const USE = 'On the control {control}|at most every {cooldownMs}|give {status}?';

/**
 * Sentences by what they are about: the field that holds them, or the option of a union. A phrase that ends in "?"
 * shows only when its field is written. Those that end in the same digit are alternatives. Alternatives that are picked
 * from a list share one picker, and others all show until one is chosen.
 * Fields that a sentence leaves out follow it, under their own names.
 */
const SENTENCES: Readonly<Record<string, string>> = {
  rules: 'On {on}|{everyMs}?|named {signal}?|if {if}|with chance {chance}?|at most every {cooldownMs}?|then {then}',
  attack: ATTACK,
  attacks: ATTACK,
  use: USE,
  uses: USE,
  phases: 'Below {belowLife} of its life|if {if}?|immune for {immuneMs}?|move {move}?|attacks {attacks}|then {then}',
  strike: '{shape}|reaching {reach}|over {spreadDeg}?',
  shoot: '{count}|{projectile}|over {spreadDeg}?',
  burst: '{count} times|{everyMs} apart',
  lunge: 'at {speed}|for {forMs}',
  particles: '{count}|of {colours}',
  contact: 'Deals {damage} damage',
  loot: 'Roll {table}|with chance {chance}',
  modifiers: 'add {add}|times {mul}',
  caps: 'from {min}|to {max}',
  body: '{width} wide|{height} high',
  light: 'radius {radius}|{colour}',
  entries: '{thing}1|{item}1|roll {table}1|any {any}?1|weight {weight}',
  things: '{is}1|any {any}1|item {item}1|loot {loot}1|at {at}',
  rooms: '{room}|at {at}',
  inputs: 'At {atMs}|hold {hold}?|for {forMs}?',
  expect: 'At {atMs}|{that}',
  watch: '{type}',
  controls: 'keys {keys}',
  roles: 'count {count}',
  'do damage': '{do}|{to}|by {amount}',
  'do heal': '{do}|{to}|by {amount}|of {stat}?',
  'do set': '{do}|stat {stat}1|variable {var}1|of {to}?|to {value}2|adding {add}2',
  'do kill': '{do}|{to}',
  'do spawn': '{do}|{count}|{what}1|item {item}1|loot {loot}1|at {to}?',
  'do remove': '{do}|{to}',
  'do give': '{do}|{what}1|loot {loot}1|to {to}|for {durationMs}?',
  'do take': '{do}|{what}|from {to}',
  'do push': '{do}|{to}|at {speed}',
  'do attack': '{do}|for {damage} damage|strike {strike}?|shoot {shoot}?',
  'do signal': '{do}|{signal}|to {to}|after {delayMs}?',
  'do pose': '{do}|as {animation}',
  'do cue': '{do}|sound {sound}',
  'do say': '{do}|{text}|for {forMs}?',
  'do offer': '{do}|{count}|from {loot}',
  'do goto': '{do}|{floor}',
};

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

export function nounOf(node: FieldNode): string {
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

/** Every field of an object as a phrase, in reading order. */
export function phrasesOf(node: FieldNode): Phrase[] {
  const tag = tagOf(node);
  const isEntry = node.holder?.schema.properties === undefined || node.holder.schema.field?.is === 'map';
  const topic = tag ? `${tag} ${String(own(node.value, tag))}` : (node.path.at(isEntry ? -2 : -1) ?? '');
  const sentence = (own(SENTENCES, topic) as string | undefined) ?? (tag ? `{${tag}}` : '');
  const keys = Object.keys(node.schema.properties ?? (tag ? { [tag]: true } : {}));
  // A rule "on every" needs everyMs, and one "on signal" may want signal.
  const calledFor = (key: string): boolean => key.replace(/Ms$/, '') === own(node.value, 'on');
  const worded = [...sentence.matchAll(/([^|{]*)\{(\w+)\}([^|?\d]*)(\??)(\d?)/g)]
    .filter(([, , key]) => keys.includes(key))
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
