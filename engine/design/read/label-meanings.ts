/** What the words of a label mean. Each function takes folded words. */
import { FINDING_KINDS, type FindingKind, type Stat } from './finding.ts';
import { KINDS, NOUNS, SECTIONS, STAT_WORDS, WORDS } from './vocabulary/word-lists.ts';

/** A rate is how many attacks come in a second. */
export type StatWord = Stat | 'rate';

const STAT_ORDER: readonly StatWord[] = ['rate', 'delayMs', 'life', 'speed', 'damage'];

/** "Max HP" names a stat, and "Projectile speed" does not. */
export function statNamedBy(words: string): StatWord | undefined {
  const bare = WORDS.statQualifiers.strip(words);
  return (
    STAT_ORDER.find((stat) => STAT_WORDS[stat].is(words) || STAT_WORDS[stat].is(bare)) ??
    // "Vida/HP" says the same twice.
    STAT_ORDER.find((stat) => bare.includes(' ') && STAT_WORDS[stat].strip(bare) === '') ??
    (WORDS.attackFields.is(words) || WORDS.attackFields.is(bare) ? 'damage' : undefined)
  );
}

/** "Bullet damage" and "Daño explosión" are some of a thing's damage, which will do if it has no other. */
export function namesSomeDamage(words: string): boolean {
  return STAT_WORDS.damage.heads(words) && words.split(' ').length <= 3 && !WORDS.notDamage.in(words);
}

/** Whether it is a field that any thing may have, such as "Description" or "Drops". */
export function isFieldName(words: string): boolean {
  const bare = WORDS.fillers.strip(words);
  return [WORDS.nameFields, WORDS.pictureFields, WORDS.describingFields, WORDS.otherFields].some(
    (list) => list.is(words) || list.is(bare),
  );
}

/** The words that tell one thing from another: not numbers, and not "the" or "types". */
export function ownWords(words: string): string {
  return WORDS.fillers.strip(words.replaceAll(/\b\d+\b/g, ''));
}

/** The kinds that a label may be a list of: "Weapons and items", "Enemy types". */
export function kindsListedBy(words: string): FindingKind[] {
  const bare = WORDS.fillers.strip(WORDS.sorts.strip(words));
  const named = FINDING_KINDS.filter((kind) => SECTIONS[kind].in(words) || KINDS[kind].is(bare));
  // "Enemy weapons" are the enemies', and "Weapon upgrades" are not weapons.
  if (named.includes('weapon') && named.includes('item') && !WORDS.and.in(words)) return ['item'];
  return named;
}

/** The kinds that a name suggests, by a noun such as "goblin" or a word such as "enemy". */
export function kindsNamedBy(words: string): FindingKind[] {
  return FINDING_KINDS.filter((kind) => NOUNS[kind].in(words) || isCalledKind(words, kind));
}

/** "Fast enemy", "Enemy 2" and "Primer enemigo", but not "Enemy waves". */
export function isCalledKind(words: string, kind: FindingKind): boolean {
  const bare = WORDS.ordinals.strip(words.replace(/ (\d+|[a-z]|[ivx]+)$/, ''));
  return (
    KINDS[kind].heads(bare) && WORDS.fillers.strip(words) !== words.split(' ').find((word) => KINDS[kind].is(word))
  );
}

/** Whether it is what a chapter of a design document is called. */
export function isTopic(words: string): boolean {
  const bare = ownWords(words);
  return (
    kindsListedBy(words).length > 0 ||
    [WORDS.characters, WORDS.hero, WORDS.otherTopics, WORDS.screenTopics, WORDS.closedTopics].some(
      (list) => list.heads(bare) || list.is(words),
    )
  );
}
