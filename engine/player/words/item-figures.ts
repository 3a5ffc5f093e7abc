/** The short lines on an item's card that say what it does in numbers. */
import type { AttackModifier, AttackNumber } from '../../../schemas/attack-modifier.ts';
import type { Attack } from '../../../schemas/attack.ts';
import type { Amount } from '../../../schemas/fields.ts';
import type { Moves } from '../../../schemas/hero-moves.ts';
import type { EffectDef, Game } from '../../game/game.ts';
import { actorOf, ItemTrial, type Span, type World } from '../../sim/index.ts';
import type { Word } from './english.ts';
import { isAlways, mapSpan, plainSpan, secondsOf, signedSpan } from './format-card-numbers.ts';
import type { Words } from './localise.ts';

interface Card {
  game: Game;
  words: Words;
  effect: EffectDef;
  trial: ItemTrial;
  stacks: number;
}

const ATTACK_NUMBERS: Record<AttackNumber, Word> = {
  damage: 'damage',
  rate: 'attackRate',
  windUpMs: 'windUp',
  delayMs: 'attackDelay',
  cost: 'attackCost',
  knockback: 'knockback',
  count: 'shots',
  spreadDeg: 'attackSpread',
  size: 'attackSize',
  speed: 'shotSpeed',
  range: 'attackRange',
  pierce: 'pierces',
  bounce: 'bounces',
  homingDeg: 'homing',
};
const ATTACK_UNITS: Partial<Record<AttackNumber, string>> = {
  windUpMs: ' ms',
  delayMs: ' ms',
  spreadDeg: '°',
};
/** What is added to these is a share of the whole. */
const SHARES = { attack: ['rate', 'size'], stats: ['defense', 'knockbackResistance', 'luck'] };
const MOVES: readonly (keyof Moves)[] = ['wallSlide', 'wallJump', 'glide', 'crouch', 'dropThrough', 'aimsUpAndDown'];

function statName({ game, words }: Card, stat: string): string {
  const pool = [...game.pools].find(([, maximum]) => maximum === stat)?.[0];
  if (pool !== undefined) return words.word('maximum', { name: words.term(pool, game.settings.stats[pool]) });
  return stat === 'jump' ? words.word('jumpPower') : words.term(stat, game.settings.stats[stat]);
}

/** A tag may be the id of an item or a slot. */
function tagName({ game, words }: Card, tag: string): string {
  return words.tag(tag, game.effects.get(tag) ?? game.settings.slots[tag] ?? game.projectiles.get(tag));
}

function attackLines(card: Card, attack: Attack): string[] {
  const { words, effect, trial } = card;
  const { strike, shot, ...figures } = trial.attack(attack);
  const hits = (word: Word, damage: Span | undefined, count: Span): string[] =>
    damage && damage.most > 0 && count.most > 0
      ? [`${words.word(word)} ${plainSpan(words, damage)}${isAlways(count, 1) ? '' : ` × ${plainSpan(words, count)}`}`]
      : [];
  const pools = (amounts: [string, Span][], sign: string): string[] =>
    amounts
      .filter(([, { most }]) => most > 0)
      .map(([pool, amount]) => `${statName(card, pool)} ${sign}${plainSpan(words, amount)}`);
  const often = mapSpan(figures.seconds, (seconds) => Number((1 / seconds).toFixed(seconds > 1 ? 2 : 1)));
  return [
    ...hits('damage', strike, figures.strikes),
    ...hits(strike ? 'shotDamage' : 'damage', shot, figures.shots),
    ...(attack === effect.attack ? [words.word('perSecond', { count: plainSpan(words, often) })] : []),
    ...pools(figures.costs, '-'),
    ...pools(figures.gains, '+'),
  ];
}

function useLines(card: Card): string[] {
  const { words, trial } = card;
  const { use } = card.effect;
  if (!use) return [];
  const times: [Word, Span][] = [
    ['chargeTime', trial.span(use.chargeMs)],
    ['cooldown', trial.cooldownMs()],
  ];
  return [
    ...(use.attack ? attackLines(card, use.attack) : []),
    ...times.filter(([, { most }]) => most > 0).map(([word, ms]) => `${words.word(word)} ${secondsOf(words, ms)}`),
  ];
}

/** What all the stacks add and multiply by, as in "+2 ×3" or "+20%". It is empty if they change nothing. */
function changeOf({ words, trial, stacks }: Card, { add, mul }: { add: Amount; mul: Amount }, unit: string): string {
  const added = mapSpan(trial.span(add), (each) => each * stacks);
  const factor = mapSpan(trial.span(mul), (each) => Math.max(0, each) ** stacks);
  const share = mapSpan(factor, (each) => each - 1);
  // "+20%" of a share would be taken for an addition.
  const isTimes = factor.least >= 2 || unit === '%';
  return [
    isAlways(added, 0) ? '' : unit === '%' ? signedSpan(words, added, true) : signedSpan(words, added) + unit,
    isAlways(factor, 1) ? '' : isTimes ? `×${plainSpan(words, factor)}` : signedSpan(words, share, true),
  ]
    .filter(Boolean)
    .join(' ');
}

function statLines(card: Card): string[] {
  const { game, words, effect, trial } = card;
  const { caps } = actorOf(game, trial.hero);
  return Object.entries(effect.modifiers).flatMap(([named, modifier]) => {
    const stat = game.pools.get(named) ?? named;
    const change = changeOf(card, modifier, SHARES.stats.includes(stat) ? '%' : '');
    const value = trial.hero.stats[stat];
    const isCapped = Object.hasOwn(caps, stat) && (caps[stat].max === value || caps[stat].min === value);
    return change ? [`${statName(card, stat)} ${change}${isCapped ? ` (${words.word('atLimit')})` : ''}`] : [];
  });
}

function modifierLines(card: Card, modifier: AttackModifier): string[] {
  const { game, words, trial, stacks } = card;
  const lines = (Object.keys(ATTACK_NUMBERS) as AttackNumber[]).flatMap((name) => {
    const written = modifier[name];
    if (!written) return [];
    // Degrees a second tell a player nothing.
    if (name === 'homingDeg' && written.add !== 0) return [words.word('homing')];
    const unit = SHARES.attack.includes(name) && written.add !== 0 ? '%' : (ATTACK_UNITS[name] ?? '');
    const limit = (word: Word, end: Amount | undefined): string =>
      end === undefined ? '' : `${words.word(word)} ${plainSpan(words, trial.span(end))}${ATTACK_UNITS[name] ?? ''}`;
    const parts = [changeOf(card, written, unit), limit('atLeast', written.min), limit('upTo', written.max)];
    return parts.some(Boolean) ? [[words.word(ATTACK_NUMBERS[name]), ...parts].filter(Boolean).join(' ')] : [];
  });
  const { status, tagged } = modifier;
  if (status !== undefined) {
    // Each stack has its own try.
    const odds = mapSpan(trial.span(modifier.chance ?? 1), (each) =>
      Math.round(100 - 100 * (1 - Math.min(1, each)) ** stacks),
    );
    const name = words.name(status, game.effects.get(status));
    lines.push(`${words.word('inflicts')} ${name}${isAlways(odds, 100) ? '' : ` (${plainSpan(words, odds)}%)`}`);
  }
  if (modifier.auto) lines.push(words.word('autoAttack'));
  if (modifier.throughWalls) lines.push(words.word('throughWalls'));
  const saysShots =
    tagged === 'shot' && !(modifier.damage ?? modifier.rate ?? modifier.range ?? modifier.size ?? status);
  const scope = [
    tagged !== undefined && !saysShots && tagName(card, tagged),
    modifier.if !== true && words.word('atTimes'),
  ]
    .filter(Boolean)
    .join(', ')
    .toLocaleLowerCase(words.language);
  return lines.map((line) => (scope ? `${line} (${scope})` : line));
}

function damageTakenLines(card: Card): string[] {
  const { words, effect, trial, stacks } = card;
  const lines = Object.entries(effect.damageTaken ?? {}).flatMap(([tag, amount]) => {
    const share = mapSpan(trial.span(amount), (each) => Math.max(0, each) ** stacks - 1);
    const kind = `(${tagName(card, tag).toLocaleLowerCase(words.language)})`;
    if (isAlways(share, -1)) return [`${words.word('immune')} ${kind}`];
    return isAlways(share, 0) ? [] : [`${words.word('damageTaken')} ${signedSpan(words, share, true)} ${kind}`];
  });
  return effect.immune ? [words.word('immune')] : lines;
}

/** The rules that make hits larger or smaller. A rule says itself what its stacks do. */
function hitRuleLines(card: Card): string[] {
  const { words, effect, trial } = card;
  return Object.values(effect.rules).flatMap((rule) =>
    rule.then.flatMap((action) => {
      const change = action.do === 'changeHit' && changeOf({ ...card, stacks: 1 }, action, '');
      if (!change) return [];
      const odds = mapSpan(trial.span(rule.chance), (each) => Math.round(100 * Math.min(1, each)));
      const isSure = rule.if === true && action.if === true && rule.cooldownMs === 0;
      const when = !isSure ? ` (${words.word('atTimes')})` : isAlways(odds, 100) ? '' : ` (${plainSpan(words, odds)}%)`;
      return `${words.word(rule.on === 'beforeHit' ? 'damage' : 'damageTaken')} ${change}${when}`;
    }),
  );
}

function moveLines({ words, trial, effect: { moves = {}, stomp } }: Card): string[] {
  return [
    ...MOVES.filter((move) => moves[move]).map((move) => words.word(move)),
    ...(moves.jetpack ? [`${words.word('jetpack')} ${secondsOf(words, trial.span(moves.jetpack.forMs))}`] : []),
    ...(stomp ? [words.word('stomp')] : []),
  ];
}

/** The numbers for so many stacks of the item. An attack's are those that it has with all that the hero carries. */
export function itemFigures(game: Game, world: World, words: Words, effect: EffectDef, stacks = 1): string[] {
  const trial = new ItemTrial(game, world, effect, stacks);
  const card: Card = { game, words, effect, trial, stacks };
  return [
    ...(effect.attack ? attackLines(card, effect.attack) : []),
    ...useLines(card),
    ...statLines(card),
    ...Object.values(effect.attackModifiers ?? {}).flatMap((modifier) => modifierLines(card, modifier)),
    ...damageTakenLines(card),
    ...hitRuleLines(card),
    ...moveLines(card),
  ];
}
