/** Reads life, speed, damage and delay from fields and from sentences. What could mean two things is left unread. */
import { BLANK } from '../../../schemas/fields.ts';
import { STATS, type FindingKind, type FoundNumber, type FoundNumbers, type Stat } from './finding.ts';
import { namesSomeDamage, statNamedBy, type StatWord } from './label-meanings.ts';
import { ANY_VALUE, AS_SPEED, AS_STAT, IN_FIELD, IN_SENTENCE, numberAt, RATE_LABEL } from './number-patterns.ts';
import type { Entry } from './outline/entry.ts';
import { phraseOf, sentencesOf, slice, type Phrase } from './outline/phrase.ts';
import { WORDS } from './vocabulary/word-lists.ts';

/** Where a document gives a number twice, the surer way of saying it counts, and then the first. */
const SURENESS = { rate: 4, field: 3, sentence: 2, hearts: 1, hits: 0 };

export interface Mention extends FoundNumber {
  stat: Stat;
  sureness: number;
  /** Whether its sentence gives it to the hero, as "The player has 100 HP" does. */
  isHeros?: boolean;
}

const CLAUSE_END = new RegExp(String.raw`[,;:(]|\b${WORDS.and.pattern}\b`);

function mention(stat: StatWord, found: FoundNumber | undefined, sureness: number): Mention[] {
  return found ? [{ ...found, stat: stat === 'rate' ? 'delayMs' : stat, sureness }] : [];
}

function isAboutHero(clause: string): boolean {
  return WORDS.hero.starts(WORDS.articles.strip(clause));
}

/** What a number of life means, by the verb before it: "takes 2 life" is damage, and "heals 2 life" is neither. */
function meaningOfLife(clause: string, kind: FindingKind): Stat | undefined {
  const isJustAfterVerb = WORDS.hurting.ends(clause.trim());
  if (WORDS.notItsOwn.in(clause) && !isJustAfterVerb) return undefined;
  if (WORDS.hurting.in(clause) || (kind !== 'enemy' && /- ?$/.test(clause))) return 'damage';
  return kind === 'enemy' ? 'life' : undefined;
}

/** The words around a number. `lead` is all before it, and `clause` the part of that since a comma or another number. */
interface Around {
  lead: string;
  clause: string;
  following: string;
}

/** What a number beside the name of a stat is, if it is the thing's own. */
function meaningOfNamed(named: string, { clause, following }: Around, kind: FindingKind): [StatWord?, number?] {
  if (WORDS.hits.is(named)) {
    const killsHero = WORDS.hero.in(clause) && !isAboutHero(clause);
    const dies = kind === 'enemy' && !killsHero && WORDS.dying.in(clause + following.slice(0, 16));
    return dies ? ['life', SURENESS.hits] : [];
  }
  if (WORDS.hearts.is(named)) return [meaningOfLife(clause, kind), SURENESS.hearts];
  const stat = statNamedBy(named);
  if (stat === 'life') return [meaningOfLife(clause, kind)];
  const nearby = clause.trim().split(' ').slice(-3).join(' ');
  if (stat === 'damage' && WORDS.hurting.ends(nearby)) return [stat];
  if (stat === 'damage' && kind === 'enemy' && WORDS.suffering.ends(nearby) && !WORDS.hero.in(clause)) return [];
  if (WORDS.notItsOwn.in(nearby) || (stat === 'speed' && WORDS.shots.in(clause))) return [];
  if (stat === 'delayMs' && WORDS.notAttacking.in(nearby)) return [];
  return [stat === 'speed' && kind === 'weapon' ? 'rate' : stat];
}

function meaningOf(groups: Partial<Record<string, string>>, around: Around, kind: FindingKind): [StatWord?, number?] {
  const { lead, clause, following } = around;
  const { before, stat, sort = '', ofSort } = groups;
  if (groups.every ?? groups.often)
    return !WORDS.notAttacking.in(clause) && WORDS.attacking.in(lead + following) ? ['rate'] : [];
  if (groups.time) return WORDS.notAttacking.in(clause) ? [] : ['rate'];
  if (groups.pace) return WORDS.moving.in(clause) && !WORDS.shots.in(lead) ? ['speed', SURENESS.hearts] : [];
  if (!ofSort) return meaningOfNamed((before ?? stat ?? '').replaceAll(/[_-]/g, ' '), around, kind);
  const isOwn = WORDS.hits.is(ofSort) || (WORDS.hurting.ends(clause.trim()) && !WORDS.notDamage.in(sort));
  return isOwn && !WORDS.boosting.in(sort) ? [meaningOfNamed(ofSort, around, kind)[0], SURENESS.hits] : [];
}

function mentionsInSentence(sentence: Phrase, kind: FindingKind): Mention[] {
  const { folded } = sentence;
  const mentions: Mention[] = [];
  let previousEnd = 0;
  // `matchAll` would copy the pattern, which is long, for each sentence.
  for (let match = IN_SENTENCE.exec(folded); match; match = IN_SENTENCE.exec(folded)) {
    const { index, groups = {} } = match;
    const spans = match.indices?.groups ?? {};
    const span = spans.after ?? spans.often ?? spans.first ?? spans.every ?? spans.time ?? spans.pace ?? spans.sorted;
    const [start, end] = [Math.max(0, index - 80), index + match[0].length];
    const sinceLast = folded.slice(spans.after ? Math.max(start, previousEnd) : start, index);
    const clause = sinceLast.split(CLAUSE_END).at(-1) ?? '';
    const around = { lead: folded.slice(start, index), clause, following: folded.slice(end, end + 60) };
    const [stat, sureness = SURENESS.sentence] = meaningOf(groups, around, kind);
    const isHeros = (stat === 'life' || stat === 'speed') && sureness !== SURENESS.hits && isAboutHero(clause);
    const found = stat && span ? mention(stat, numberAt(sentence, span, stat), sureness) : [];
    mentions.push(...found.map((one) => ({ ...one, isHeros })));
    previousEnd = end;
  }
  return mentions;
}

export function mentionsIn(phrase: Phrase, kind: FindingKind): Mention[] {
  return sentencesOf(phrase).flatMap((sentence) => mentionsInSentence(sentence, kind));
}

/** The stat that a field gives. "Toughness" and "Movement" give one only if their value has the unit for it. */
export function statOfField({ words, rest }: Entry): StatWord | undefined {
  const named = statNamedBy(words) ?? statNamedBy(WORDS.kindWords.strip(words));
  if (named) return named;
  if (namesSomeDamage(words) && !/\d/.test(words)) return 'damage';
  if (RATE_LABEL.test(words)) return 'rate';
  if (!WORDS.enduranceFields.is(words) && !WORDS.moving.is(words)) return undefined;
  const unit = rest.folded.slice(IN_FIELD.exec(rest.folded)?.[0].length);
  if (WORDS.moving.is(words)) return AS_SPEED.test(unit) ? 'speed' : undefined;
  return WORDS.hits.is(words) || WORDS.hits.starts(unit.trim()) ? 'life' : undefined;
}

function mentionsInField(entry: Entry, stat: StatWord, kind: FindingKind): Mention[] {
  const { words, note, gap } = entry;
  const named = statNamedBy(words);
  const sureness = named === 'rate' ? SURENESS.rate : named ? SURENESS.field : SURENESS.sentence;
  if (gap) return mention(stat, { value: BLANK, span: gap, unit: 1 }, sureness);
  // "Life (3)" has its value where a note would be.
  const isInNote = entry.rest.text === '' && entry.shape !== 'cell';
  const rest = isInNote ? note : entry.rest;
  const unitInLabel = RATE_LABEL.test(words) ? '/s' : (/ (ms|s|sec)$/.exec(words)?.[1] ?? '');
  const unitNote = (isInNote ? '' : note.folded.replaceAll(/[()[\]]/g, '')) || unitInLabel;
  const span = IN_FIELD.exec(rest.folded)?.indices?.groups?.value;
  const after = rest.folded.slice(span?.[1]);
  const unit = AS_STAT.exec(after);
  const unitStat = unit?.groups && (statNamedBy(unit.groups.stat) ?? 'life');
  // "Attack: 3 arrows" is no damage, "Speed: low, 10 HP" is no speed, and "Damage: 10 HP" is no life.
  const isOthers = unitStat
    ? unitStat !== stat && !(stat === 'damage' && unitStat === 'life')
    : WORDS.attackFields.is(words) && /^[ -]?[a-z]/.test(after) && !WORDS.statQualifiers.is(after.trim());
  if (!span || isOthers) return mentionsIn(rest, kind);
  // "Speed: 0.5 s" of a weapon is its delay.
  const meant = stat === 'speed' && kind === 'weapon' ? 'rate' : stat;
  const own = mention(meant, numberAt(rest, span, meant, unitNote), sureness);
  return [...own, ...mentionsIn(slice(rest, span[1] + (unit?.[0].length ?? 0)), kind)];
}

/** The numbers of one entry, without those of its children. */
export function mentionsOf(entry: Entry, kind: FindingKind): Mention[] {
  const { label, note, rest } = entry;
  const stat = statOfField(entry);
  if (stat) return mentionsInField(entry, stat, kind);
  const space = { shown: ' ', start: 0, end: 0, style: 'plain' as const };
  const phrases =
    /\d/.test(label.text) || rest.text === ''
      ? [phraseOf([...label.characters, space, ...note.characters]), rest]
      : [note, rest];
  return phrases.flatMap((phrase) => mentionsIn(phrase, kind));
}

const STATS_OF: Readonly<Record<FindingKind, readonly Stat[]>> = {
  enemy: STATS,
  weapon: ['damage', 'delayMs'],
  item: ['delayMs'],
};

export function statsOf(kind: FindingKind): readonly Stat[] {
  return STATS_OF[kind];
}

export function surestOf(mentions: Mention[], kind: FindingKind): FoundNumbers {
  const sorted = mentions.filter(({ isHeros }) => !isHeros).sort((a, b) => b.sureness - a.sureness);
  return Object.fromEntries(
    STATS_OF[kind].flatMap((wanted) => {
      const found = sorted.find(({ stat }) => stat === wanted);
      return found ? [[wanted, { value: found.value, span: found.span, unit: found.unit }]] : [];
    }),
  );
}

/** The number in some text that the designer says is a stat, if it holds one. */
export function numberChosen(phrase: Phrase, stat: Stat): FoundNumber | undefined {
  const span = ANY_VALUE.exec(phrase.folded)?.indices?.groups?.value;
  return span && (numberAt(phrase, span, stat) ?? numberAt(slice(phrase, 0, span[1]), span, stat, 'ms'));
}
