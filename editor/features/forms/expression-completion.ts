/** What may be typed next in an expression. */
import { availableAt } from '../../../engine/content/event-values.ts';
import { own } from '../../../engine/content/json.ts';
import { definitionAt } from '../../../engine/content/paths.ts';
import { FUNCTIONS, THING_FACTS } from '../../../engine/game/parse-expression.ts';
import { EFFECT_KINDS, THING_KINDS } from '../../../schemas/kinds.ts';
import { WATCH_FIELDS } from '../../../schemas/playtest.ts';
import {
  definitionsOf,
  keysOf,
  tagsIn,
  thingNames,
  wordsFor,
  type GameSources,
} from '../../base/field-tree/known-names.ts';
import { rootOf, type FieldNode } from '../../base/field-tree/field-node.ts';

/** Each word would replace the text from `start` to the caret. */
export interface Completion {
  start: number;
  words: string[];
}

const COMPARISONS = ['< ', '> ', '<= ', '>= ', '== ', '!= ', '&& ', '|| '];
const SUMS = ['+ ', '- ', '* ', '/ '];

/** What stands beside a word in the list, for someone who has never written an expression. */
export const WORD_HELP: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '< ': 'is less than',
    '> ': 'is more than',
    '<= ': 'is at most',
    '>= ': 'is at least',
    '== ': 'is',
    '!= ': 'is not',
    '&& ': 'and',
    '|| ': 'or',
    '* ': 'times',
    '/ ': 'divided by',
    'self.': 'this thing, or its carrier',
    'other.': 'the other one in the event',
    'hero.': "the player's character",
    'link.': 'what this is linked to',
    'owner.': 'what spawned this',
    'event.': 'what just happened',
    'has(': 'whether a thing has a tag or an item',
    'min(': 'the least of',
    'max(': 'the most of',
    'abs(': 'without its sign',
    'floor(': 'rounded down',
    'ceil(': 'rounded up',
    'round(': 'to the nearest whole',
    'lerp(': 'a share of the way between two',
  }),
);

export function completionsMatching(words: readonly string[], typed: string, start: number = 0): Completion {
  const wanted = typed.toLowerCase();
  const found = [...new Set(words)].filter((word) => word.toLowerCase().includes(wanted));
  const begins = (word: string): number => Number(word.toLowerCase().startsWith(wanted));
  return { start, words: found.includes(typed) ? [] : found.sort((a, b) => begins(b) - begins(a)) };
}

/** `before` is the text up to the caret. */
export function completeExpression(sources: GameSources, node: FieldNode, before: string): Completion {
  const quoted = /^(?:[^']*'[^']*')*[^']*'([^']*)$/.exec(before)?.[1];
  if (quoted !== undefined) {
    const ids = definitionsOf(sources.texts, [...THING_KINDS, ...EFFECT_KINDS]).map(({ id }) => id);
    const words = [...tagsIn(sources.game), ...ids].map((word) => `${word}'`);
    return completionsMatching(words, quoted, before.length - quoted.length);
  }
  const [, of, typed = ''] = /(?:(\p{L}[\p{L}\p{N}_]*)\.)?([\p{L}\p{N}_]*)$/u.exec(before) ?? [];
  const start = before.length - typed.length;
  const isCondition = node.schema.field?.is === 'condition';
  if (/^[\d_]/.test(typed)) return { start, words: [] };
  if (/[\p{L}\p{N}_)'] +$/u.test(before)) return { start, words: [...(isCondition ? COMPARISONS : []), ...SUMS] };
  if (!of && !typed && !/(^|[ (!])$/.test(before)) return { start, words: [] };

  const root = rootOf(node);
  const kind = definitionAt(node.file)?.kind;
  const expecting = kind === 'playtests' && node.path[0] === 'expect';
  const watches = expecting ? keysOf(own(root.value, 'watch')) : [];
  const { values } = availableAt(kind ?? 'game', root.value, node.path);
  const ofEvent = values.filter((value) => value !== 'other');
  if (of) {
    const ofThing = [...(sources.game?.stats ?? []), ...Object.keys(THING_FACTS)];
    return completionsMatching(of === 'event' ? ofEvent : watches.includes(of) ? WATCH_FIELDS : ofThing, typed, start);
  }
  const named = kind === 'rooms' || kind === 'playtests' ? thingNames(sources.texts, root) : ['link', 'owner'];
  const things = [...(expecting ? [] : ['self', ...values.filter((value) => value === 'other')]), 'hero', ...named];
  if (/\bhas\(\s*$/.test(before.slice(0, start)))
    return completionsMatching(
      things.map((thing) => `${thing}, '`),
      typed,
      start,
    );
  const words = [
    ...(expecting ? ['ms', 'outcome', 'floor', 'room'] : wordsFor(sources, 'variable', node)),
    ...[...things, ...(expecting ? watches : ofEvent.length > 0 ? ['event'] : [])].map((name) => `${name}.`),
    ...['has', ...FUNCTIONS.keys()].map((name) => `${name}(`),
    ...(isCondition ? ['true', 'false'] : ['Infinity']),
  ];
  return completionsMatching(words, typed, start);
}
