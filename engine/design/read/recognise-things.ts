/** Whether one entry names a thing, judged by its own words and by the part of the document that it is in. */
import { aboutOf, mentionsUnder } from './describe-entry.ts';
import { FINDING_KINDS, type FindingKind } from './finding.ts';
import { isCalledKind, isFieldName, kindsListedBy, kindsNamedBy, ownWords, statNamedBy } from './label-meanings.ts';
import type { Entry } from './outline/entry.ts';
import { countWords, wordsIn } from './outline/phrase.ts';
import { KINDS, NOUNS, SECTIONS, STAT_WORDS, WORDS } from './vocabulary/word-lists.ts';

/** In a `list` of some kinds, any name is a thing. Anywhere else, a name needs more to show for it. */
export interface Scope {
  is: 'list' | 'about' | 'characters' | 'npcs' | 'hero' | 'elsewhere';
  kinds: FindingKind[];
}

export function isHero({ words, note, field = '' }: Entry): boolean {
  const own = ownWords(words);
  return WORDS.hero.heads(own) || WORDS.hero.is(words) || WORDS.hero.is(wordsIn(note.text)) || WORDS.hero.in(field);
}

export function isBoss({ words, note }: Entry): boolean {
  return WORDS.boss.in(`${words} ${wordsIn(note.text)}`);
}

/** Whether it names a side of things, such as "Spawn rules" or "Boss fight", and not a thing. */
export function isAspect(words: string): boolean {
  const own = ownWords(words);
  if (WORDS.subjects.heads(own) || WORDS.otherTopics.is(own)) return true;
  if (kindsNamedBy(words).length > 0) return false;
  // "Enemy defeat tracking", but not "Enemy ship".
  if (WORDS.kindWords.starts(own) && !WORDS.boss.starts(own) && /ing$| .+ /.test(own)) return true;
  const isSubject = WORDS.subjects.in(own) || WORDS.aspects.heads(own) || WORDS.otherTopics.heads(own);
  return isSubject || isFieldName(words) || (WORDS.aspects.starts(own) && /\d/.test(words));
}

/** Whether its name stands out: as a heading, a row or in bold. */
export function isSetOff({ shape, label }: Entry): boolean {
  return shape === 'heading' || shape === 'row' || label.characters.at(0)?.style === 'marked';
}

export function looksLikeName(entry: Entry): boolean {
  const { label, words, shape, rest, field } = entry;
  if (shape === 'table' || shape === 'cell' || shape === 'code') return false;
  if (!/\p{L}{2}|\p{L}.?\d/u.test(label.text) || countWords(label.text) > (shape === 'row' ? 6 : 5)) return false;
  // Not a list, a question, a sum, a quantity or a file. "Speed +10%" is an upgrade.
  if (/[,;?=]|(?<!\+ ?\d+ ?)%|^[+\d-]+ |\w\.[a-z]|\w{4}\. /.test(label.text)) return false;
  if (field !== undefined) return WORDS.nameFields.is(field) || WORDS.kindWords.in(field);
  if (WORDS.sentenceWords.in(words) || (WORDS.stopWords.starts(words) && ownWords(words).length < 5)) return false;
  if (isSetOff(entry)) return true;
  if (shape === 'line' && rest.text === '') return false;
  const isSentence = WORDS.verbs.starts(words) && (countWords(words) > 2 || kindsNamedBy(words).length === 0);
  return !isSentence;
}

/** Life for an enemy, and damage for a weapon. */
export function hasStats(entry: Entry, kind: FindingKind): boolean {
  const wanted = kind === 'enemy' ? 'life' : 'damage';
  return kind !== 'item' && mentionsUnder(entry, kind).some(({ stat }) => stat === wanted);
}

export function isUpgrade(entry: Entry): boolean {
  const about = aboutOf(entry);
  return WORDS.boosting.in(wordsIn(about)) || about.includes('+');
}

export function couldBeThing(entry: Entry, { is, kinds }: Scope): boolean {
  const { words, shape } = entry;
  if (
    entry.isWithdrawn ||
    !looksLikeName(entry) ||
    isHero(entry) ||
    WORDS.closedTopics.is(words) ||
    WORDS.screenTopics.is(words)
  )
    return false;
  // An upgrade is often called after the stat that it raises.
  if (statNamedBy(words))
    return (
      kinds.includes('item') &&
      (shape === 'row' || isUpgrade(entry) || (is === 'list' && shape === 'bullet' && entry.rest.text === ''))
    );
  if (shape === 'row') return !WORDS.subjects.heads(words) && !WORDS.otherTopics.is(words);
  const namesStat = Object.values(STAT_WORDS).some((stat) => stat.in(words));
  if (namesStat && kindsNamedBy(words).length === 0) return kinds.includes('item') && !WORDS.subjects.in(words);
  return (
    !isAspect(words) ||
    (!isFieldName(words) && entry.children.length > 0 && kinds.some((kind) => hasOwnStats(entry, kind)))
  );
}

/** Whether stats stand directly under it, as fields, and it is called something more than "Stats". */
export function hasOwnStats({ words, children }: Entry, kind: FindingKind): boolean {
  const stats = children.map((child) => statNamedBy(child.words));
  return !WORDS.subjects.in(words) && !/\d/.test(words) && stats.includes(kind === 'enemy' ? 'life' : 'damage');
}

/** The kind that a field gives it, as in "Type: enemy". */
export function statedKind({ children }: Entry): FindingKind | undefined {
  const values = children.filter(({ words }) => WORDS.kindFields.is(words)).map(({ rest }) => wordsIn(rest.text));
  return FINDING_KINDS.find((kind) => values.some((value) => KINDS[kind].is(value) || SECTIONS[kind].is(value)));
}

/** "A slow enemy that…" and "This weapon…", but not "The enemy…", which may be any. */
function isSaidToBe(entry: Entry, kind: FindingKind): boolean {
  const opening = wordsIn(aboutOf(entry).slice(0, 60)).split(' ').slice(0, 4).join(' ');
  return KINDS[kind].in(opening) && (WORDS.introducing.starts(opening) || KINDS[kind].starts(opening));
}

/** The kind that an entry shows itself to be, without the help of the names beside it. */
export function evidentKind(entry: Entry, scope: Scope): FindingKind | undefined {
  const { words, shape, note } = entry;
  if (!couldBeThing(entry, scope) || kindsListedBy(words).length > 0) return undefined;
  if (scope.kinds.length > 0) {
    // "Ghost bullet" is an attack, and not a ghost.
    const named = kindsNamedBy(words).filter((kind) => kind !== 'enemy' || !WORDS.shots.heads(words));
    const mayShowStats = shape !== 'line' && !WORDS.groups.is(words);
    return scope.kinds.find(
      (kind) => named.includes(kind) || (mayShowStats && hasStats(entry, kind)) || isSaidToBe(entry, kind),
    );
  }
  if (scope.is === 'hero')
    return NOUNS.weapon.in(words) && (NOUNS.weapon.heads(words) || isCalledKind(words, 'weapon'))
      ? 'weapon'
      : undefined;
  const opening = wordsIn(aboutOf(entry).slice(0, 200)).split(' ').slice(0, 5).join(' ');
  const isCast = scope.is === 'characters' || scope.is === 'npcs';
  if (KINDS.enemy.in(isCast ? opening : wordsIn(note.text))) return 'enemy';
  if (scope.is === 'characters' && WORDS.hero.in(opening) && !WORDS.attacking.in(opening)) return undefined;
  if (!isCast && (NOUNS.weapon.heads(words) || (isCalledKind(words, 'weapon') && NOUNS.weapon.in(words))))
    return 'weapon';
  if ((WORDS.monsters.in(words) && !NOUNS.item.heads(words)) || isCalledKind(words, 'enemy')) return 'enemy';
  return scope.is === 'npcs' && mentionsUnder(entry, 'enemy').some(({ stat }) => stat === 'damage')
    ? 'enemy'
    : undefined;
}

/** Whether a table's rows may be things, by what its column of names is called. Rows of waves or of phases are not. */
export function mayListThings({ words, children }: Entry): boolean {
  if (!isAspect(words) || isFieldName(words)) return !WORDS.steps.is(words);
  const givesStats = children.at(0)?.children.some((cell) => statNamedBy(cell.words)) ?? false;
  return givesStats && !WORDS.places.in(words) && !WORDS.steps.in(words);
}

/** Whether it gathers things, as "Forest" or "Flying" may, and is not one. */
export function isGroup(entry: Entry, scope: Scope): boolean {
  const { words, shape, children } = entry;
  if (shape === 'row' || entry.field !== undefined) return false;
  const members = children.flatMap((child) =>
    child.shape !== 'table' ? child : mayListThings(child) ? child.children : [],
  );
  const names = members.filter((child) => couldBeThing(child, scope) && child.words !== words);
  const own = ownWords(words);
  if (scope.kinds.some((kind) => hasOwnStats(entry, kind))) return false;
  if (WORDS.places.heads(own) && kindsNamedBy(words).length === 0) return true;
  if (WORDS.groups.strip(own) === '') {
    const isListOfNames = entry.rest.text === '' && names.length > 0 && names.length === members.length;
    const hasMembers = isListOfNames || names.some((name) => isSetOff(name) || evidentKind(name, scope));
    return hasMembers || !scope.kinds.includes('enemy') || own !== words;
  }
  if (isBoss(entry) && !SECTIONS.enemy.in(words) && !WORDS.titles.is(words)) return false;
  const evident = names.filter((child) => evidentKind(child, scope)).length;
  if (evidentKind(entry, scope)) return evident >= 2 && !scope.kinds.some((kind) => hasStats(entry, kind));
  const setOff = names.filter((child) => child.shape === 'heading' || child.shape === 'row');
  return evident >= Math.max(1, names.length / 2) || setOff.length >= 2;
}

/** A list of upgrades may also unlock weapons, and a list of equipment holds both. */
export function kindInList(entry: Entry, { kinds }: Scope): FindingKind {
  const words = entry.words.replace(/ \w+ 1$/, '');
  const isEnemy = kinds.length === 1 || kindsNamedBy(words).every((kind) => kind === 'enemy');
  if (kinds.includes('enemy') && isEnemy) return 'enemy';
  if (!kinds.includes('item')) return 'weapon';
  const isWeapon = NOUNS.weapon.heads(words) || KINDS.weapon.starts(WORDS.articles.strip(wordsIn(aboutOf(entry))));
  if (kinds.includes('weapon')) return isWeapon || (hasStats(entry, 'weapon') && !isUpgrade(entry)) ? 'weapon' : 'item';
  return isWeapon && !isUpgrade(entry) ? 'weapon' : 'item';
}
