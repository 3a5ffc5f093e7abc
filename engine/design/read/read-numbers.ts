/** Reads life, speed, damage and delay from fields and from sentences. What could mean two things is left unread. */
import { BLANK } from '../../../schemas/fields.ts';
import { readNumber } from '../../content/parse-typed-number.ts';
import { STATS, type FindingKind, type FoundNumber, type FoundNumbers, type Stat } from './finding.ts';
import { namesSomeDamage, statNamedBy, type StatWord } from './label-meanings.ts';
import type { Entry } from './outline/entry.ts';
import { phraseOf, sentencesOf, slice, sourceSpanOf, type Phrase } from './outline/phrase.ts';
import { LANGUAGES, STAT_WORDS, WORDS } from './vocabulary/word-lists.ts';

/** Where a document gives a number twice, the surer way of saying it counts, and then the first. */
const SURENESS = { rate: 4, field: 3, sentence: 2, hearts: 1, hits: 0 };

export interface Mention extends FoundNumber {
  stat: Stat;
  sureness: number;
}

const COUNTS = new Map(
  Object.values(LANGUAGES).flatMap(({ counting }) =>
    counting.split(', ').flatMap((words, at) => words.split(' ').map((word): [string, number] => [word, at + 1])),
  ),
);
const NUMERAL = String.raw`\d+(?:[.,]\d+)*|\.\d+`;
const OPEN = String.raw`_{2,}|¿?\?+|${WORDS.open.pattern}`;
/** Not a part of a range, a sum, a product or a percentage. */
const ALONE_BEFORE = String.raw`(?<![\w.,/+*×]|\+ |\d ?[-–] ?|\d (?:${WORDS.rangeWords.pattern}) )`;
const ALONE_AFTER = String.raw`(?![.,]?\d| ?[%×*]|[xk]\b| ?x ?\d|d\d|\+| \+ (?:\d+(?! ?[a-z\d])|[a-z]\b)| ?[-–~/→] ?\d| ${WORDS.rangeWords.pattern} \d)`;
const value = (name: string, others = ''): string =>
  String.raw`${ALONE_BEFORE}(?<${name}>${NUMERAL}|(?:${OPEN}${others})(?![a-z]))${ALONE_AFTER}`;
const TIME_UNIT = String.raw` ?(?:(?<ms>${WORDS.milliseconds.pattern})|(?<s>${WORDS.seconds.pattern}))\b`;
const PER_SECOND = String.raw` ?(?:[a-z]+ ?)?(?:/ ?|${WORDS.per.pattern} )${WORDS.seconds.pattern}\b`;
const STAT = `(?:${[STAT_WORDS.rate, STAT_WORDS.delayMs, STAT_WORDS.life, STAT_WORDS.speed, STAT_WORDS.damage].map(({ pattern }) => pattern).join('|')})`;
/** In "un daño de 3", the first word is no number. */
const COUNTED = `|(?!${WORDS.articles.pattern} ${STAT})(?:${[...COUNTS.keys()].join('|')})`;
const QUALIFIERS = String.raw`(?:${WORDS.statQualifiers.pattern} ){0,3}`;
const IN_SENTENCE = new RegExp(
  [
    String.raw`\b(?<before>${STAT}(?: ${WORDS.statQualifiers.pattern}){0,3}?|${WORDS.attackFields.pattern}(?= ?[:=]))(?: ?[:=(] ?| (?:${WORDS.linking.pattern} ){0,3})~?${value('after')}`,
    String.raw`${value('first', COUNTED)}(?: ?[a-z]+/s(?:ec)?)? ?${QUALIFIERS}(?<stat>${STAT}|${WORDS.hearts.pattern}(?! ${QUALIFIERS}${STAT})|${WORDS.hits.pattern})\b`,
    String.raw`\b${WORDS.every.pattern} ~?${value('every', COUNTED)}`,
    String.raw`${value('time')}(?= ?[a-z]+ ${QUALIFIERS}${STAT_WORDS.delayMs.pattern}\b)`,
  ].join('|'),
  'dg',
);
const IN_FIELD = new RegExp(String.raw`^(?:[a-z ]{1,20}[(,:-] ?)?[~≈<[(]?${value('value')}`, 'd');
const [AS_TIME, AS_RATE] = [new RegExp(`^${TIME_UNIT}`), new RegExp(`^${PER_SECOND}`)];
const CLAUSE_END = new RegExp(String.raw`[,;:(]|\b${WORDS.and.pattern}\b`);

function numberIn(written: string): number | typeof BLANK | undefined {
  if (!/\d/.test(written)) return COUNTS.get(written) ?? BLANK;
  const reading = readNumber(written, {}, 'unknown');
  // "1,500" and "1.500" are both taken as thousands: nobody gives a stat to three decimals.
  return 'value' in reading ? reading.value : reading.readings.toSorted((a, b) => b - a).at(0);
}

/** The value that stands from `start` to `end`, as a stat. `note` is what its column says of units. */
function numberAt(phrase: Phrase, [start, end]: [number, number], stat: StatWord, note = ''): FoundNumber | undefined {
  const written = numberIn(phrase.folded.slice(start, end));
  const span = sourceSpanOf(slice(phrase, start, end));
  const after = phrase.folded.slice(end, end + 40);
  if (written === undefined) return undefined;
  const time = (AS_TIME.exec(after) ?? AS_TIME.exec(note))?.groups;
  if (stat !== 'delayMs' && stat !== 'rate') return AS_TIME.test(after) ? undefined : { value: written, span, unit: 1 };
  if (written === BLANK) return { value: written, span, unit: time?.s ? 1000 : 1 };
  if (AS_RATE.test(after) || AS_RATE.test(note))
    return written > 0 ? { value: Math.round(1000 / written), span } : undefined;
  const isBare = stat === 'delayMs' && !/^ ?[a-z]/.test(after) && note === '';
  const unit = time ? (time.s ? 1000 : 1) : isBare && written <= 10 ? 1000 : isBare && written >= 100 ? 1 : undefined;
  return unit === undefined ? undefined : { value: Number((written * unit).toPrecision(12)), span, unit };
}

function mention(stat: StatWord, found: FoundNumber | undefined, sureness: number): Mention[] {
  return found ? [{ ...found, stat: stat === 'rate' ? 'delayMs' : stat, sureness }] : [];
}

/** What a number of life means, by the verb before it: "takes 2 life" is damage, and "heals 2 life" is neither. */
function meaningOfLife(clause: string, kind: FindingKind): Stat | undefined {
  const isJustAfterVerb = WORDS.hurting.ends(clause.trim());
  if (WORDS.notItsOwn.in(clause) && !isJustAfterVerb) return undefined;
  if (WORDS.hurting.in(clause) || (kind !== 'enemy' && /- ?$/.test(clause))) return 'damage';
  return kind === 'enemy' ? 'life' : undefined;
}

function mentionsInSentence(sentence: Phrase, kind: FindingKind): Mention[] {
  const { folded } = sentence;
  // `matchAll` would copy the pattern, which is long, for each sentence.
  const matches: RegExpExecArray[] = [];
  for (let match = IN_SENTENCE.exec(folded); match; match = IN_SENTENCE.exec(folded)) matches.push(match);
  return matches.flatMap(({ index, 0: whole, groups = {}, indices }) => {
    const spans = indices?.groups ?? {};
    const span = spans.after ?? spans.first ?? spans.every ?? spans.time;
    const lead = folded.slice(Math.max(0, index - 80), index);
    const clause = lead.split(CLAUSE_END).at(-1) ?? '';
    const found = (stat: StatWord | undefined, sureness = SURENESS.sentence): Mention[] =>
      stat && span ? mention(stat, numberAt(sentence, span, stat), sureness) : [];
    const following = folded.slice(index + whole.length, index + whole.length + 60);
    if (groups.every) {
      const isAttack = !WORDS.notAttacking.in(clause) && WORDS.attacking.in(lead + following);
      return isAttack ? found('rate') : [];
    }
    if (groups.time) return WORDS.notAttacking.in(clause) ? [] : found('rate');
    const named = (groups.before ?? groups.stat).replaceAll(/[_-]/g, ' ');
    if (WORDS.hits.is(named))
      return kind === 'enemy' && WORDS.dying.in(clause + following.slice(0, 16)) ? found('life', SURENESS.hits) : [];
    if (WORDS.hearts.is(named)) return found(meaningOfLife(clause, kind), SURENESS.hearts);
    const stat = statNamedBy(named);
    if (stat === 'life') return found(meaningOfLife(clause, kind));
    const nearby = clause.split(' ').slice(-4).join(' ');
    if (WORDS.notItsOwn.in(nearby) || (stat === 'speed' && WORDS.shots.in(clause))) return [];
    return stat === 'delayMs' && WORDS.notAttacking.in(nearby)
      ? []
      : found(stat === 'speed' && kind === 'weapon' ? 'rate' : stat);
  });
}

export function mentionsIn(phrase: Phrase, kind: FindingKind): Mention[] {
  return sentencesOf(phrase).flatMap((sentence) => mentionsInSentence(sentence, kind));
}

/** The numbers of one entry, without those of its children. */
export function mentionsOf({ label, words, note, rest, gap }: Entry, kind: FindingKind): Mention[] {
  const named = statNamedBy(words);
  const stat = named ?? (namesSomeDamage(words) && !/\d/.test(words) ? 'damage' : undefined);
  const sureness = named === 'rate' ? SURENESS.rate : named ? SURENESS.field : SURENESS.sentence;
  if (!stat) {
    const space = { shown: ' ', start: 0, end: 0, style: 'plain' as const };
    const phrases =
      /\d/.test(label.text) || rest.text === ''
        ? [phraseOf([...label.characters, space, ...note.characters]), rest]
        : [note, rest];
    return phrases.flatMap((phrase) => mentionsIn(phrase, kind));
  }
  if (gap) return mention(stat, { value: BLANK, span: gap, unit: 1 }, sureness);
  const span = IN_FIELD.exec(rest.folded)?.indices?.groups?.value;
  const unitNote = `${note.folded.replaceAll(/[()[\]]/g, '')}` || (/ (ms|s|sec)$/.exec(words)?.[1] ?? '');
  const others = mentionsIn(rest, kind);
  // "Attack: 3 arrows" is no damage, and "Speed: 0.5 s" of a weapon is its delay.
  const after = rest.folded.slice(span?.[1]);
  const isCount = WORDS.attackFields.is(words) && /^[ -]?[a-z]/.test(after);
  const meant = stat === 'speed' && kind === 'weapon' ? 'rate' : stat;
  const own = span && !isCount ? mention(meant, numberAt(rest, span, meant, unitNote), sureness) : [];
  return [...own, ...others];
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
  const sorted = mentions.toSorted((a, b) => b.sureness - a.sureness);
  return Object.fromEntries(
    STATS_OF[kind].flatMap((wanted) => {
      const found = sorted.find(({ stat }) => stat === wanted);
      return found ? [[wanted, { value: found.value, span: found.span, unit: found.unit }]] : [];
    }),
  );
}

/** The number in some text that the designer says is a stat, if it holds one. */
export function numberChosen(phrase: Phrase, stat: Stat): FoundNumber | undefined {
  const span = new RegExp(value('value', COUNTED), 'd').exec(phrase.folded)?.indices?.groups?.value;
  return span && (numberAt(phrase, span, stat) ?? numberAt(slice(phrase, 0, span[1]), span, stat, 'ms'));
}
