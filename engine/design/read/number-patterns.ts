/** How people write a number, with its unit. Every pattern is for folded text. */
import { BLANK } from '../../../schemas/fields.ts';
import { readNumber } from '../../content/parse-typed-number.ts';
import type { FoundNumber } from './finding.ts';
import type { StatWord } from './label-meanings.ts';
import { slice, sourceSpanOf, type Phrase } from './outline/phrase.ts';
import { LANGUAGES, STAT_WORDS, WORDS } from './vocabulary/word-lists.ts';

const COUNTS = new Map(
  Object.values(LANGUAGES).flatMap(({ counting }) =>
    counting.split(', ').flatMap((words, at) => words.split(' ').map((word): [string, number] => [word, at + 1])),
  ),
);
const NUMERAL = String.raw`\d+(?:[.,]\d+)*|\.\d+`;
const OPEN = String.raw`_{2,}|¿?\?+|${WORDS.open.pattern}`;
const TIME = `(?:${WORDS.milliseconds.pattern}|${WORDS.seconds.pattern})`;
/** Not a part of a range, a sum, a product or a percentage. "15 / 0.7 s" is two numbers. */
const ALONE_BEFORE = String.raw`(?<![\w.,/+*×]|\+ |\d ?[-–] ?|\d (?:${WORDS.rangeWords.pattern}) )`;
const ALONE_AFTER = String.raw`(?![.,]?\d| ?[%×*]|[xk]\b| ?x ?\d|d\d|\+| \+ (?:\d+(?! ?[a-z\d])|[a-z]\b)|(?! / [\d.,]+ ?${TIME}) ?[-–~/→] ?\d| ${WORDS.rangeWords.pattern} \d)`;
const value = (name: string, others = ''): string =>
  String.raw`${ALONE_BEFORE}(?<${name}>${NUMERAL}|(?:${OPEN}${others})(?![a-z]))${ALONE_AFTER}`;
const TIME_UNIT = String.raw` ?(?:(?<ms>${WORDS.milliseconds.pattern})|(?<s>${WORDS.seconds.pattern}))\b`;
const A_SECOND = String.raw` ?(?:/ ?|${WORDS.per.pattern} )${WORDS.seconds.pattern}\b`;
const SPEED_UNIT = ` ?${WORDS.lengths.pattern}${A_SECOND}`;
const STAT = `(?:${[STAT_WORDS.rate, STAT_WORDS.delayMs, STAT_WORDS.life, STAT_WORDS.speed, STAT_WORDS.damage].map(({ pattern }) => pattern).join('|')})`;
/** In "un daño de 3", the first word is no number. "Medio" is one only before a heart. */
const COUNTED = `|(?!${WORDS.articles.pattern} ${STAT})(?:${[...COUNTS.keys()].join('|')})|${WORDS.half.pattern}(?= ${WORDS.hearts.pattern})`;
/** "Damage: one heart", but not "Daño: un poco". */
const COUNTED_UNITS = `|(?:${COUNTED.slice(1)})(?= (?:${WORDS.hearts.pattern}|${WORDS.hits.pattern}|${TIME}))`;
const QUALIFIERS = String.raw`(?:${WORDS.statQualifiers.pattern} ){0,3}`;

/** Each way of saying a number has a group of its own for the value. */
export const IN_SENTENCE = new RegExp(
  [
    // "health is 30"
    String.raw`\b(?<before>${STAT}(?: ${WORDS.statQualifiers.pattern}){0,3}?|${WORDS.attackFields.pattern}(?= ?[:=]))(?: ?[:=(] ?| (?:${WORDS.linking.pattern} ){0,3})~?${value('after')}`,
    // "2 shots a second"
    String.raw`${value('often', COUNTED)}(?= ${WORDS.attacks.pattern}${A_SECOND})`,
    // "30 health"
    String.raw`${value('first', COUNTED)}(?: ?[a-z]+/s(?:ec)?)? ?${QUALIFIERS}(?<stat>${STAT}|${WORDS.hearts.pattern}(?! ${QUALIFIERS}${STAT})|${WORDS.hits.pattern})\b`,
    // "every 2 seconds"
    String.raw`\b${WORDS.every.pattern} ~?${value('every', COUNTED)}`,
    // "a 2 s cooldown", "2 s between attacks"
    String.raw`${value('time')}(?= ?[a-z]+ (?:${QUALIFIERS}${STAT_WORDS.delayMs.pattern}|${WORDS.between.pattern} ${WORDS.attacks.pattern})\b)`,
    // "120 px/s"
    String.raw`${value('pace')}(?=${SPEED_UNIT})`,
    // "25 fire damage", "3 sword hits"
    String.raw`${value('sorted', COUNTED)} (?<sort>[a-z]+) (?<ofSort>${STAT_WORDS.damage.pattern}|${WORDS.hits.pattern})\b(?! ?[:=\d])`,
  ].join('|'),
  'dg',
);
/** What follows the name of a stat: "30", "high (30)" or "every 2 s". */
export const IN_FIELD = new RegExp(
  String.raw`^(?:[a-z ]{1,20}[(,:-] ?|(?:${WORDS.every.pattern}|${WORDS.linking.pattern})\.? )?[~≈<[(-]?${value('value', COUNTED_UNITS)}`,
  'd',
);
export const ANY_VALUE = new RegExp(value('value', COUNTED), 'd');
/** These test what follows a value. A stat that has a value of its own, as in "10 Life: 30", is no unit. */
export const AS_STAT = new RegExp(String.raw`^ ?${QUALIFIERS}(?<stat>${STAT}|${WORDS.hearts.pattern})\b(?! ?[:=]| \d)`);
export const AS_SPEED = new RegExp(`^${SPEED_UNIT}`);
const AS_TIME = new RegExp(`^${TIME_UNIT}`);
const AS_RATE = new RegExp(`^ ?(?:[a-z]+)?${A_SECOND}`);
/** A label such as "Shots per second". */
export const RATE_LABEL = new RegExp(`^${WORDS.attacks.pattern}(?:${A_SECOND}| ${WORDS.seconds.pattern})$`);

function numberIn(written: string): number | typeof BLANK | undefined {
  if (WORDS.half.is(written)) return 0.5;
  if (!/\d/.test(written)) return COUNTS.get(written) ?? BLANK;
  const reading = readNumber(written, {}, 'unknown');
  // "1,500" and "1.500" are both taken as thousands: nobody gives a stat to three decimals.
  return 'value' in reading ? reading.value : reading.readings.toSorted((a, b) => b - a).at(0);
}

/** The value that stands from `start` to `end`, as a stat. `note` is what its column says of units. */
export function numberAt(
  phrase: Phrase,
  [start, end]: [number, number],
  stat: StatWord,
  note = '',
): FoundNumber | undefined {
  const written = numberIn(phrase.folded.slice(start, end));
  const span = sourceSpanOf(slice(phrase, start, end));
  const after = phrase.folded.slice(end, end + 40);
  if (written === undefined) return undefined;
  const time = (AS_TIME.exec(after) ?? AS_TIME.exec(note))?.groups;
  if (stat !== 'delayMs' && stat !== 'rate') return AS_TIME.test(after) ? undefined : { value: written, span, unit: 1 };
  if (written === BLANK) return { value: written, span, unit: time?.s ? 1000 : 1 };
  const says = (unit: (text: string) => boolean): boolean => unit(after) || unit(note);
  const periodMs = says((text) => AS_RATE.test(text))
    ? 1000
    : says((text) => WORDS.perMinute.starts(text.trim())) && 60_000;
  if (periodMs) return written > 0 ? { value: Math.round(periodMs / written), span } : undefined;
  const isBare = stat === 'delayMs' && !/^ ?[a-z]/.test(after) && note === '';
  const unit = time ? (time.s ? 1000 : 1) : isBare && written <= 10 ? 1000 : isBare && written >= 100 ? 1 : undefined;
  return unit === undefined ? undefined : { value: Number((written * unit).toPrecision(12)), span, unit };
}
