/** Proposes a library part and a picture for each finding, by matching what the text says with the parts' tags and names. */
import type { Kind } from '../../../schemas/kinds.ts';
import type { Part, View } from '../../parts/list-library-parts.ts';
import type { Finding, FindingKind } from '../read/finding.ts';
import { wordsIn } from '../read/outline/phrase.ts';
import { LOOKS, NOUNS, TRAITS, WORDS, type WordList } from '../read/vocabulary/word-lists.ts';

/** A finding, with the ids of the part that it will behave as and of the part that it will look like. */
export interface Choice extends Finding {
  part: string;
  picture: string;
}

const FOLDERS: Readonly<Record<FindingKind, readonly Kind[]>> = {
  enemy: ['enemies'],
  weapon: ['weapons'],
  item: ['relics', 'equipment'],
};

/** What a trait is worth when the text has it. One that most things have says little. */
const WORTH: Readonly<Record<string, number>> = {
  'chases melee': 1.2,
  fire: 2,
  patrols: 2.5,
  bounces: 2,
  'boss phases': 20,
  melee: 3,
  ranged: 3,
};
const USUAL_WORTH = 3.5;
const IN_NAME = 1.5;
/** What a part loses for each thing that it does and the text does not ask for. */
const UNASKED = 1.4;
/** The tags of a part for a thing of which nothing is known. */
const PLAINEST: Readonly<Record<FindingKind, Record<View, string>>> = {
  enemy: { 'top-down': 'chases melee', side: 'patrols' },
  weapon: { 'top-down': 'melee blade', side: 'melee blade' },
  item: { 'top-down': 'treasure', side: 'treasure' },
};
const LONGEST_ABOUT = 1500;

export function partsFor(kind: FindingKind, parts: readonly Part[], view: View): Part[] {
  return parts.filter((part) => FOLDERS[kind].includes(part.kind) && part.views.includes(view));
}

/** An item may also look like something that is picked up, such as a key. */
export function picturesFor(kind: FindingKind, parts: readonly Part[], view: View): Part[] {
  const pickUps = parts.filter(({ tags, views }) => kind === 'item' && tags.includes('pickUp') && views.includes(view));
  return [...partsFor(kind, parts, view), ...pickUps];
}

function namesOf({ id, name }: Part): string[] {
  return [id, ...(typeof name === 'string' ? [name] : Object.values(name))].map(wordsIn);
}

/** The share of some words that a part has as tags or in its names. The first counts for most. */
function shareOf(key: string, words: string[]): number {
  const wanted = key.split(' ');
  const weights = wanted.map((_, at) => (at === 0 ? 2 : 1));
  return weights.reduce((sum, weight, at) => sum + (words.includes(wanted[at]) ? weight : 0), 0) / (wanted.length + 1);
}

function matching(lists: Record<string, WordList>, words: string): string[] {
  return Object.keys(lists).filter((key) => lists[key].in(words));
}

/** From 0 to about 2: how much a part is called what the thing is, or looks as its noun says. */
function likeness({ name, kind, about }: Finding, part: Part): number {
  // A name such as "Boat hook" says nothing, but the text may open with "a spear".
  const words = wordsIn(NOUNS[kind].in(wordsIn(name)) || kind === 'item' ? name : `${name} ${about.slice(0, 50)}`);
  const names = namesOf(part);
  const looks = matching(LOOKS[kind], words).map((key) => shareOf(key, [...part.tags, ...names.join(' ').split(' ')]));
  const isNamesake = names.some((own) => ` ${words} `.includes(` ${own} `) || ` ${words} `.includes(` ${own}s `));
  return Math.max(0, ...looks) + (isNamesake && !WORDS.kindWords.is(names[0]) ? 0.6 : 0);
}

function traitsOf({ name, kind, about, numbers, isBoss }: Finding): Map<string, number> {
  const [named, said] = [wordsIn(name), WORDS.doneToIt.strip(wordsIn(about.slice(0, LONGEST_ABOUT)))];
  const traits = new Map(
    matching(TRAITS[kind], `${named} ${said}`).map((key) => [
      key,
      (WORTH[key] ?? USUAL_WORTH) * (TRAITS[kind][key].in(named) ? IN_NAME : 1),
    ]),
  );
  // A boss is called one at once. Later, the word may be about the boss that a thing serves.
  if (!WORDS.boss.in(`${named} ${said.split(' ').slice(0, 6).join(' ')}`)) traits.delete('boss phases');
  if (isBoss && kind === 'enemy') traits.set('boss phases', WORTH['boss phases']);
  if (kind === 'enemy' && traits.size === 0 && LOOKS.enemy.bat.in(named)) traits.set('flying', USUAL_WORTH);
  if (numbers.speed?.value === 0) traits.set('still', USUAL_WORTH);
  return traits;
}

function best(parts: Part[], scoreOf: (part: Part) => number): { part: Part; score: number } {
  return parts.map((part) => ({ part, score: scoreOf(part) })).reduce((a, b) => (b.score > a.score ? b : a));
}

/** A zombie looks like the skeleton archer, and a rat like the mole, but neither name says to shoot or to dig. */
function isBeyondNoun({ name }: Finding, { tags }: Part): boolean {
  const lurks = tags.includes('ambush') && !tags.includes('flying');
  return WORDS.monsters.in(wordsIn(name)) && (lurks || tags.includes('shoots') || tags.includes('burrows'));
}

function nearestPart(finding: Finding, parts: Part[], view: View): Part {
  const traits = traitsOf(finding);
  const asked = [...traits.keys()].flatMap((key) => key.split(' '));
  const special = new Set(Object.keys(TRAITS[finding.kind]).map((key) => key.split(' ')[0]));
  const { part } = best(parts, (one) => {
    const does = [...traits].reduce((sum, [key, worth]) => sum + worth * shareOf(key, [...one.tags, one.id]), 0);
    const unasked = one.tags.filter((tag) => (special.has(tag) || tag === 'automatic') && !asked.includes(tag));
    const like = likeness(finding, one);
    // An enemy's noun gives only its picture, unless the text says nothing of what it does.
    const isByName = finding.kind !== 'enemy' || (traits.size === 0 && !(like <= 1 && isBeyondNoun(finding, one)));
    const excess =
      unasked.filter((tag) => !/^(chases|melee|ranged)$/.test(tag)).length * (isByName && like >= 1 ? 0.3 : 1);
    const isBoss = one.tags.includes('boss') && !asked.includes('boss');
    const plain = shareOf(PLAINEST[finding.kind][view], one.tags) * 0.5 - one.tags.length * 0.01;
    const isOtherSort =
      finding.kind === 'weapon' &&
      traits.has('ranged') !== traits.has('melee') &&
      !one.tags.some((tag) => /^(melee|ranged)$/.test(tag) && traits.has(tag));
    return (
      does -
      (isOtherSort ? USUAL_WORTH : 0) +
      like * (isByName ? 3 : 0.5) -
      excess * UNASKED +
      plain -
      (isBoss ? USUAL_WORTH * 2 : 0)
    );
  });
  return part;
}

/** `parts` is the whole library's. A boss keeps its own picture, which is large. */
export function proposeParts(findings: readonly Finding[], parts: readonly Part[], view: View): Choice[] {
  return findings.map((finding) => {
    const part = nearestPart(finding, partsFor(finding.kind, parts, view), view);
    const nearest = best(picturesFor(finding.kind, parts, view), (one) => likeness(finding, one));
    const keepsOwn =
      part.tags.includes('boss') || nearest.score < likeness(finding, part) + (finding.kind === 'weapon' ? 0.9 : 0.3);
    return { ...finding, part: part.id, picture: keepsOwn ? part.id : nearest.part.id };
  });
}
