/** What may be typed next in an expression. */
import { callArgumentAfter, type CallArgument } from '../../../engine/content/expected-call-argument.ts';
import { availableAt } from '../../../engine/content/available-event-values.ts';
import { FACT_HELP, FUNCTION_HELP } from '../../../engine/content/expression-help.ts';
import { own } from '../../../engine/content/json-paths.ts';
import { definitionAt } from '../../../engine/content/classify-file-paths.ts';
import { isQuestion, QUESTIONS } from '../../../engine/game/expression-questions.ts';
import { EFFECT_KINDS, THING_KINDS, type Kind } from '../../../schemas/kinds.ts';
import { WATCH_FIELDS } from '../../../schemas/playtest.ts';
import { HIT_TAGS, THING_WORDS } from '../../../schemas/vocabulary.ts';
import {
  definitionsOf,
  hitTagsIn,
  keysOf,
  statesOf,
  tagsIn,
  thingNames,
  wordsFor,
  type GameSources,
} from '../../base/field-tree/allowed-field-values.ts';
import { rootOf, type FieldNode } from '../../base/field-tree/field-node.ts';

/** Each word would replace the text from `start` to the caret. */
export interface Completion {
  start: number;
  words: string[];
  /** What stands beside a word in the list, for someone who has never written an expression. */
  help?: ReadonlyMap<string, string | undefined>;
}

/** A word, alone or with its help. */
type Offer = string | readonly [word: string, help: string | undefined];

const COMPARISONS = Object.entries({
  '< ': 'is less than',
  '> ': 'is more than',
  '<= ': 'is at most',
  '>= ': 'is at least',
  '== ': 'is',
  '!= ': 'is not',
  '&& ': 'and',
  '|| ': 'or',
});
const SUMS = Object.entries({ '+ ': 'plus', '- ': 'minus', '* ': 'times', '/ ': 'divided by' });

export function completionsMatching(offers: readonly Offer[], typed: string, start: number = 0): Completion {
  const wanted = typed.toLowerCase();
  const help = new Map(offers.map((offer) => (typeof offer === 'string' ? [offer, undefined] : offer)));
  const found = [...help.keys()].filter((word) => word.toLowerCase().includes(wanted));
  const begins = (word: string): number => Number(word.toLowerCase().startsWith(wanted));
  return { start, help, words: found.includes(typed) ? [] : found.sort((a, b) => begins(b) - begins(a)) };
}

function isQuoted(argument: CallArgument['takes'] | undefined): boolean {
  return argument !== undefined && argument !== 'thing' && argument !== 'number';
}

/** What follows a value in a call: the way into the next one, or the closing bracket. */
function endOf({ next }: CallArgument): string {
  return next ? (isQuoted(next) ? ", '" : ', ') : ')';
}

function functionOffers(): Offer[] {
  return Object.entries(FUNCTION_HELP).map(([name, { help }]) => {
    const takes = isQuestion(name) ? QUESTIONS[name].takes : undefined;
    return [name + (takes?.length === 0 ? '()' : isQuoted(takes?.[0]) ? "('" : '('), help];
  });
}

function namesFor(sources: GameSources, node: FieldNode, { takes, subject }: CallArgument): string[] {
  const { texts, game } = sources;
  const ids = (kinds: readonly Kind[]): string[] => definitionsOf(texts, kinds).map(({ id }) => id);
  switch (takes) {
    case 'tag':
      return [...tagsIn(game), ...ids([...THING_KINDS, ...EFFECT_KINDS])];
    case 'hitTag':
      return hitTagsIn(game);
    case 'effect':
      return ids(EFFECT_KINDS);
    case 'control':
      return wordsFor(sources, 'control', node);
    case 'variable': {
      const owners = [...(game?.actors.values() ?? []), ...(game?.effects.values() ?? [])];
      return [
        ...(subject === 'self' ? wordsFor(sources, 'variable', node) : []),
        ...owners.flatMap(({ vars }) => Object.keys(vars)),
      ];
    }
    case 'thing':
    case 'number':
      return [];
  }
}

/** The names that belong in quotes after a text, each from after its opening quote. Undefined where none do. */
function quotedOffers(sources: GameSources, node: FieldNode, before: string): [string, string?][] | undefined {
  const compared = /([\p{L}\p{N}_]+)\.state\s*[=!]=\s*$/u.exec(before)?.[1];
  if (compared) return statesOf(sources, node, compared).map((state) => [`${state}'`]);
  const argument = /[(,]\s*$/.test(before) ? callArgumentAfter(before) : undefined;
  if (!argument || !isQuoted(argument.takes)) return undefined;
  return namesFor(sources, node, argument).map((name) => [
    `${name}'${endOf(argument)}`,
    argument.takes === 'hitTag' ? (own(HIT_TAGS, name) as string | undefined) : undefined,
  ]);
}

/** `before` is the text up to the caret. */
export function completeExpression(sources: GameSources, node: FieldNode, before: string): Completion {
  const quoted = /^(?:[^']*'[^']*')*[^']*'([^']*)$/.exec(before)?.[1];
  const [, of, typed = ''] = /(?:(\p{L}[\p{L}\p{N}_]*)\.)?([\p{L}\p{N}_]*)$/u.exec(before) ?? [];
  const start = before.length - (quoted ?? typed).length;
  const lead = before.slice(0, quoted === undefined ? start : start - 1);
  const names = quotedOffers(sources, node, lead);
  if (names || quoted !== undefined) {
    const opening = quoted === undefined ? "'" : '';
    const offers = (names ?? placeOffers(sources, lead)).map(([name, help]): Offer => [opening + name, help]);
    return completionsMatching(offers, quoted ?? typed, start);
  }
  const isCondition = node.schema.field?.is === 'condition';
  // A word straight after a number is its unit, as in "1,5 s": an expression would have an operator between them.
  const isUnit = typed !== '' && /(?<![\p{L}\p{N}_])\p{N}+[.,]?\s*$/u.test(lead);
  if (isUnit || /^[\p{N}_]/u.test(typed)) return { start, words: [] };
  if (/[\p{L}\p{N}_)'] +$/u.test(before))
    return completionsMatching([...(isCondition ? COMPARISONS : []), ...SUMS], '', start);
  if (!of && !typed && !/(^|[ (!])$/.test(before)) return { start, words: [] };

  const root = rootOf(node);
  const kind = definitionAt(node.file)?.kind;
  const expecting = kind === 'playtests' && node.path[0] === 'expect';
  const watches = expecting ? keysOf(own(root.value, 'watch')) : [];
  const { values } = availableAt(kind ?? 'game', root.value, node.path);
  const ofEvent = values.filter((value) => value !== 'other');
  const gameVars = wordsFor(sources, 'gameVar', node);
  if (of === 'game') return completionsMatching(gameVars, typed, start);
  if (of) {
    const stats = sources.game?.stats ?? [];
    const ofThing = [...stats, ...Object.entries(FACT_HELP).filter(([fact]) => !stats.includes(fact))];
    return completionsMatching(of === 'event' ? ofEvent : watches.includes(of) ? WATCH_FIELDS : ofThing, typed, start);
  }
  // Only a hit has a place, a shot and tags.
  const isHit = values.includes('angleDeg');
  const placed = kind === 'rooms' || kind === 'playtests' ? thingNames(sources.texts, root) : undefined;
  const isInScope = (word: string): boolean => {
    if (word === 'hero' || expecting) return word === 'hero';
    return word === 'other' ? values.includes('other') : word === 'shot' ? isHit : word === 'self' || !placed;
  };
  const things = [...Object.keys(THING_WORDS).filter(isInScope), ...(placed ?? [])];
  const followedBy =
    (end: string) =>
    (name: string): Offer => [
      name + end,
      name === 'event' ? 'what just happened' : (own(THING_WORDS, name) as string | undefined),
    ];
  const argument = callArgumentAfter(lead);
  if (argument?.takes === 'thing') {
    const subjects = [...things, ...(argument.call === 'has' && isHit ? ['event'] : [])];
    return completionsMatching(subjects.map(followedBy(endOf(argument))), typed, start);
  }
  const offers = [
    ...(expecting ? ['ms', 'outcome', 'floor', 'room'] : wordsFor(sources, 'variable', node)),
    ...[...things, ...(expecting ? watches : ofEvent.length > 0 ? ['event'] : [])].map(followedBy('.')),
    ...(gameVars.length > 0 ? [['game.', 'the variables of the game'] as const] : []),
    ...functionOffers(),
    ...(isCondition ? ['true', 'false'] : ['Infinity']),
  ];
  return completionsMatching(offers, typed, start);
}

/** What a playtest's `room`, `floor` or `outcome` may be compared with. */
function placeOffers({ texts }: GameSources, before: string): [string, string?][] {
  const name = /\b(room|floor|outcome)\s*[=!]=\s*$/.exec(before)?.[1];
  const ids = name ? definitionsOf(texts, [name === 'room' ? 'rooms' : 'floors']).map(({ id }) => id) : [];
  return (name === 'outcome' ? ['running', 'won', 'lost'] : ids).map((id) => [`${id}'`]);
}
