/** Entries that stand side by side are mostly of one sort, so those that are clear help to judge the rest. */
import { FINDING_KINDS, type FindingKind } from './finding.ts';
import { isCalledKind } from './label-meanings.ts';
import type { Entry, Shape } from './outline/entry.ts';
import { wordsIn } from './outline/phrase.ts';
import {
  couldBeThing,
  evidentKind,
  hasOwnStats,
  hasStats,
  isSetOff,
  isUpgrade,
  kindInList,
  looksLikeName,
  statedKind,
  type Scope,
} from './recognise-things.ts';
import { NOUNS, WORDS } from './vocabulary/word-lists.ts';

type Kinds = Map<Entry, FindingKind | undefined>;

/** The share of some names that must show their kind, for the rest to be taken as the same. */
const VOTES_NEEDED = { about: 0.3, elsewhere: 0.6 };
/** The share of some bullets that must be names, for them to be a list and not remarks. */
const NAMES_NEEDED = 0.6;

function kindsInList(entries: Entry[], names: Entry[], scope: Scope): Kinds {
  const bullets = entries.filter(({ shape }) => shape === 'bullet');
  const areRemarks = bullets.filter(looksLikeName).length < bullets.length * NAMES_NEEDED;
  const isListedBetter =
    names.filter(({ shape }) => shape === 'heading').length >= 2 ||
    entries.some(({ shape, children }) => shape === 'table' && children.some((row) => evidentKind(row, scope)));
  const isRemark = (entry: Entry): boolean => {
    if (entry.shape === 'heading' || entry.shape === 'row' || entry.field !== undefined) return false;
    const isDoubtful =
      isListedBetter || (entry.shape === 'bullet' && areRemarks && !isSetOff(entry) && !entry.rest.text);
    return isDoubtful && !evidentKind(entry, scope);
  };
  return new Map(
    names.filter((entry) => !isRemark(entry)).map((entry) => [entry, statedKind(entry) ?? kindInList(entry, scope)]),
  );
}

/** "Boss: Moth Queen", or a heading such as "Flying enemy". */
function isAnnounced({ words, note, shape }: Entry, kind: FindingKind): boolean {
  const title = wordsIn(note.text).replace(/ \d+$/, '');
  return (
    (note.text.startsWith('(') ? WORDS.boss : WORDS.titles).is(title) ||
    (shape === 'heading' && isCalledKind(words, kind))
  );
}

/** "Speed orb: you run faster". Where the text is about items, what it does for the hero is enough. */
function isBoon(entry: Entry, { is, kinds }: Scope): boolean {
  const mayBe = is === 'about' ? String(kinds) === 'item' : is === 'elsewhere' && NOUNS.item.heads(entry.words);
  return mayBe && entry.rest.text !== '' && (isUpgrade(entry) || WORDS.granting.in(wordsIn(entry.rest.text)));
}

/** The kind of each of some entries, where it is a thing. `isBare` says that none of them is described. */
export function kindsAmong(entries: Entry[], scope: Scope, isBare: boolean): Kinds {
  const names = entries.filter((entry) => couldBeThing(entry, scope));
  if (scope.is === 'list') return kindsInList(entries, names, scope);
  const evident = new Map(names.map((entry) => [entry, evidentKind(entry, scope)]));
  const suggested = new Map(names.map((entry) => [entry, evident.get(entry) ?? (isBoon(entry, scope) && 'item')]));
  const voteOf = (shape: Shape): FindingKind | undefined => {
    const alike = entries.filter((entry) => entry.shape === shape && looksLikeName(entry));
    const least = scope.is === 'about' && (shape === 'row' || shape === 'heading') ? 1 : 2;
    const needed = Math.max(least, alike.length * VOTES_NEEDED[scope.is === 'about' ? 'about' : 'elsewhere']);
    return FINDING_KINDS.find((kind) => alike.filter((entry) => suggested.get(entry) === kind).length >= needed);
  };
  const votes = new Map([...new Set(names.map(({ shape }) => shape))].map((shape) => [shape, voteOf(shape)]));
  const withStats = (kind: FindingKind): number =>
    names.filter((entry) => evident.get(entry) === kind && hasOwnStats(entry, kind)).length;
  // Shots and traps have damage too, so one weapon among them proves little.
  const [hasEnemyWithStats, hasWeaponWithStats] = [withStats('enemy') > 0, withStats('weapon') > 1];
  return new Map(
    names.map((entry) => {
      const own = statedKind(entry) ?? evident.get(entry);
      if (scope.is === 'characters' || statedKind(entry)) return [entry, own];
      if (hasEnemyWithStats && hasOwnStats(entry, 'enemy')) return [entry, 'enemy'];
      if (hasWeaponWithStats && !own && hasOwnStats(entry, 'weapon') && !hasOwnStats(entry, 'enemy'))
        return [entry, 'weapon'];
      const isAmongItsKind = scope.is === 'npcs' || (scope.is === 'about' && !isBare);
      const isSure = own && (isAmongItsKind || hasStats(entry, own) || isAnnounced(entry, own));
      return [entry, isSure ? own : votes.get(entry.shape)];
    }),
  );
}
