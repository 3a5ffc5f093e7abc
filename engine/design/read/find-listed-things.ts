/** Walks the outline, keeping track of what each part is about, and picks out the entries that name things. */
import { FINDING_KINDS, type FindingKind } from './finding.ts';
import { kindsListedBy, ownWords } from './label-meanings.ts';
import { emptyEntry, labelled, type Entry } from './outline/entry.ts';
import { countWords, phraseOf, sentencesOf, split, without, wordsIn } from './outline/phrase.ts';
import {
  couldBeThing,
  evidentKind,
  hasStats,
  isAspect,
  isGroup,
  isHero,
  kindInList,
  looksLikeName,
  mayListThings,
  type Scope,
} from './recognise-things.ts';
import { kindsAmong } from './kinds-among-neighbours.ts';
import { KINDS, NOUNS, SECTIONS, WORDS, type WordList } from './vocabulary/word-lists.ts';

export interface Listed {
  entry: Entry;
  kind: FindingKind;
  /** Whether its whole list is of bare names, as where a level says which enemies it has. */
  isBare: boolean;
}

export interface Survey {
  listed: Listed[];
  /** The parts of the document that are about each kind, and about the hero. */
  sections: { entry: Entry; about: FindingKind | 'hero' }[];
}

const ELSEWHERE: Scope = { is: 'elsewhere', kinds: [] };
const AND = new RegExp(String.raw`\b${WORDS.and.pattern}\b`);
const LIST_SEPARATOR = new RegExp(String.raw`[,;:/.&]|${AND.source}`, 'g');
const QUANTITY = new RegExp(String.raw`^(?:\d+x? |${WORDS.articles.pattern} )+`);

/** The scope under a title such as "Enemy types", "Weapon stats" or "Combat and enemies". */
function scopeOfTitle(words: string): Scope | undefined {
  const kinds = kindsListedBy(words);
  if (kinds.length === 0) return undefined;
  // "Enemy weapons" are not the hero's.
  if (KINDS.enemy.in(words) && !kinds.includes('enemy') && !AND.test(words)) return ELSEWHERE;
  const isList = words.split(AND).some((part) => {
    const own = ownWords(WORDS.kindWords.strip(part));
    return WORDS.kindWords.in(part) && ![WORDS.subjects, WORDS.aspects].some((list) => list.in(own));
  });
  const hasHeroes = AND.test(words) && (WORDS.characters.in(words) || WORDS.hero.in(words));
  // In "Sistema de armas y armaduras", the first word is about both.
  const isOfAll = WORDS.subjects.starts(words) && WORDS.kindWords.in(words.split(AND)[0]);
  return { is: isList && !hasHeroes && !isOfAll ? 'list' : 'about', kinds };
}

function scopeOfNote({ note, words: name }: Entry): Scope | undefined {
  if (NOUNS.weapon.in(name) || NOUNS.enemy.in(name)) return undefined;
  const words = wordsIn(note.text);
  return Object.values(SECTIONS).some((section) => section.heads(words)) && !/\d/.test(words)
    ? scopeOfTitle(words)
    : undefined;
}

/** The scope under a sentence, such as "There are three kinds of enemies:". */
function scopeOfIntroduction({ label, rest }: Entry, scope: Scope): Scope {
  const words = wordsIn(`${label.text} ${rest.text.slice(-120).split('. ').at(-1)}`);
  const kinds = kindsListedBy(words);
  if (WORDS.subjects.in(words)) return scope.is === 'list' ? { ...scope, is: 'about' } : scope;
  if (kinds.length === 0 || kinds.some((kind) => scope.is === 'list' && scope.kinds.includes(kind))) return scope;
  return { is: WORDS.listing.in(words) ? 'list' : 'about', kinds };
}

/** The scope that an entry sets for what is under it, if it is no more than a title. */
function scopeUnder(entry: Entry, scope: Scope): Scope | undefined {
  const { shape, words } = entry;
  if (shape === 'row' && scope.is === 'list' && !WORDS.kindWords.is(words)) return undefined;
  if (words === '' || (shape === 'line' && WORDS.sentenceWords.in(words))) return scopeOfIntroduction(entry, scope);
  // "Tomes (upgrades)" says what it lists only in its note.
  const titled =
    scopeOfTitle(words) ?? (shape === 'heading' && scope.is === 'elsewhere' ? scopeOfNote(entry) : undefined);
  if (titled) return titled;
  const cast = (['npcs', 'characters'] as const).find((is) => WORDS[is].heads(ownWords(words)) || WORDS[is].is(words));
  if (cast && scope.is === 'hero' && shape === 'table') return scope;
  if (cast && !isHero(entry))
    return scope.kinds.includes('enemy') && (shape === 'table' || cast === 'npcs') ? scope : { is: cast, kinds: [] };
  const kinds = FINDING_KINDS.filter((kind) => KINDS[kind].in(words));
  if (kinds.length > 0 && isAspect(words)) return { is: 'about', kinds };
  if (shape === 'heading' && WORDS.objects.is(ownWords(words))) return { is: 'about', kinds: ['item'] };
  if (shape !== 'table') return undefined;
  if (scope.is === 'about' && WORDS.nameFields.is(words)) return { ...scope, is: 'list' };
  return scope.is === 'list' && !mayListThings(entry) ? { ...scope, is: 'about' } : scope;
}

/** The scope under an entry that is neither a title nor a thing. */
function scopeInside({ words }: Entry, scope: Scope): Scope {
  const own = ownWords(words);
  if (WORDS.otherTopics.is(own) && !(WORDS.places.is(own) && /\d/.test(words))) return ELSEWHERE;
  const gathers = WORDS.groups.strip(own) === '' || WORDS.places.in(own) || !isAspect(words);
  return scope.is === 'list' && !gathers ? { ...scope, is: 'about' } : scope;
}

function isAllAbout({ words }: Entry, topics: WordList): boolean {
  // "Enemy classes" is a list of enemies.
  if (WORDS.kindWords.is(ownWords(WORDS.sorts.strip(words)))) return false;
  const parts = words.split(AND).map((part) => part.trim());
  return words !== '' && parts.every((part) => topics.heads(ownWords(part)) || topics.is(part));
}

/** What a title lists when nothing is listed under it: "Enemies: bats and rats", or "Flying enemies: they swoop". */
function listedByTitle(entry: Entry, inner: Scope, outer: Scope): Listed[] {
  const { words } = entry;
  const rest = sentencesOf(entry.rest).at(0) ?? entry.rest;
  const unbracketed = { ...rest, folded: rest.folded.replaceAll(/\([^()]*\)/g, (note) => '#'.repeat(note.length)) };
  const parts = split(unbracketed, LIST_SEPARATOR).map((part) =>
    labelled(emptyEntry('bullet'), without(phraseOf(part.characters), QUANTITY)),
  );
  const names = parts.filter((name) => couldBeThing(name, inner) && !WORDS.kindWords.is(name.words));
  // "There are two types of enemies:" promises names, even if none of them is known.
  const isPromised = WORDS.sentenceWords.in(words) && WORDS.kindWords.ends(words) && names.length > 1;
  const areThings = isPromised || names.some((name) => evidentKind(name, inner));
  if (parts.every(({ label }) => countWords(label.text) <= 4) && areThings)
    return names.map((name) => ({ entry: name, kind: kindInList(name, inner), isBare: true }));
  const own = ownWords(words);
  const isParticular =
    (WORDS.kindWords.strip(own) !== '' || WORDS.boss.is(own) || entry.shape === 'row') && !AND.test(words);
  const isOneBoss = entry.shape === 'heading' && WORDS.boss.is(words) && !SECTIONS.enemy.in(words);
  const isEnemy = inner.kinds[0] === 'enemy' && (outer.kinds.includes('enemy') || isOneBoss);
  const isDescribed = looksLikeName(entry) && (rest.text !== '' || entry.children.length > 0);
  // "Potions: they heal" is one item, where nothing under it is.
  const isItem = entry.shape !== 'heading' && outer.is === 'list' && NOUNS.item.is(own);
  if (isItem && isDescribed) return [{ entry, kind: 'item', isBare: false }];
  return isParticular && isEnemy && isDescribed ? [{ entry, kind: 'enemy', isBare: false }] : [];
}

/** `whole` is the heading of the whole document, which may be called anything. */
function survey(parent: Entry, scope: Scope, found: Survey, whole?: Entry): void {
  const entries = parent.children.filter(({ isWithdrawn }) => !isWithdrawn);
  const isBare = entries.every((entry) => !couldBeThing(entry, scope) || (!entry.children[0] && !entry.rest.text));
  const kinds = kindsAmong(entries, scope, isBare);
  for (const entry of entries) {
    const kind = kinds.get(entry);
    const isThing = kind && (entry.shape === 'row' || evidentKind(entry, scope));
    // Lists of sounds, plans and menus name things without saying what the game has.
    const isExempt = isThing || entry === whole;
    if (!isExempt && isAllAbout(entry, WORDS.closedTopics)) continue;
    if (!isExempt && isAllAbout(entry, WORDS.screenTopics)) {
      survey({ ...entry, children: entry.children.filter(({ shape }) => shape === 'heading') }, ELSEWHERE, found);
      continue;
    }
    const inner = scopeUnder(entry, scope);
    if (inner) {
      const before = found.listed.length;
      const isTitle = inner !== scope && (entry.words !== '' || entry.children.length > 0);
      if (isTitle) found.sections.push(...inner.kinds.map((about) => ({ entry, about })));
      survey(entry, inner, found);
      if (isTitle && inner.is === 'list' && found.listed.length === before)
        found.listed.push(...listedByTitle(entry, inner, scope));
    } else if (kind && !isGroup(entry, scope.kinds.length > 0 ? scope : { is: 'about', kinds: [kind] })) {
      found.listed.push({ entry, kind, isBare });
    } else if (isHero(entry) || (scope.is === 'characters' && !kind && hasStats(entry, 'enemy'))) {
      found.sections.push({ entry, about: 'hero' });
      survey(entry, entry === whole ? ELSEWHERE : { is: 'hero', kinds: [] }, found);
    } else survey(entry, scopeInside(entry, scope), found);
  }
}

export function findListedThings(outline: Entry): Survey {
  const found: Survey = { listed: [], sections: [] };
  const headings = outline.children.filter(({ shape }) => shape === 'heading');
  survey(outline, ELSEWHERE, found, headings.length === 1 ? headings[0] : undefined);
  return found;
}
