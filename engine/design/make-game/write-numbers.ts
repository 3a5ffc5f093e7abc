/** Puts a finding's numbers into the part that it was made from. */
import { BLANK } from '../../../schemas/fields.ts';
import { entriesOf, isObject, valueAt, type Path } from '../../content/json-paths.ts';
import type { TextSpan } from '../../content/problem.ts';
import { STATS, type Finding, type Stat } from '../read/finding.ts';
import { fold, wordsIn } from '../read/outline/phrase.ts';
import { ADJECTIVES, TRAITS, WORDS } from '../read/vocabulary/word-lists.ts';
import type { GameDraft } from './game-draft.ts';
import { fieldOf, pathsCalled, workingValue } from './number-fields.ts';
import { scaleOf, type Proportions } from './proportions.ts';

/** A number of the document, and the field that it went into. */
export interface NumberLink extends TextSpan {
  path: Path;
  scale: number;
}

type Adjective = keyof typeof ADJECTIVES;

/** What a word such as "slow" multiplies a draft by. */
const FACTORS: Readonly<Record<Stat, Partial<Record<Adjective, number>>>> = {
  life: { tough: 2, frail: 0.5 },
  speed: { fast: 1.5, slow: 0.6 },
  damage: { strong: 1.5, feeble: 0.6 },
  delayMs: {},
};
const WEAPON_DELAY_FACTORS = { fast: 0.7, slow: 1.4 };
const LEAST: Readonly<Record<Stat, number>> = { life: 0.01, speed: 0, damage: 0, delayMs: 17 };
const MOST: Readonly<Record<Stat, number>> = { life: 100_000, speed: 600, damage: 100_000, delayMs: 600_000 };
/** The share of an attack's delay that its wind-up may take. */
const WIND_UP_SHARE = 0.6;

const SEVERAL = new RegExp(String.raw`(?<![\w.,+-])(\d+) ${WORDS.offspring.pattern}`);
const MOST_COUNT = 20;

function factorOf({ name, kind, about }: Finding, stat: Stat): number {
  const words = wordsIn(`${name} ${about.slice(0, 600)}`);
  const factors = kind === 'weapon' && stat === 'delayMs' ? WEAPON_DELAY_FACTORS : kind === 'item' ? {} : FACTORS[stat];
  const said = Object.entries(factors).filter(([adjective]) => ADJECTIVES[adjective as Adjective].in(words));
  return said.length === 1 ? said[0][1] : 1;
}

function draftOf(written: unknown, wanted: number): { draft: number; min: number; max: number } {
  const draft = wanted >= 20 ? Math.round(wanted) : Number(wanted.toPrecision(2));
  const { min = draft / 2, max = draft * 2 } = isObject(written) ? written : {};
  return { draft, min: Math.min(Number(min), draft), max: Math.max(Number(max), Math.ceil(draft * 1.25)) };
}

function shortenWindUp(game: GameDraft, file: string, delayPath: Path, delayMs: number): void {
  const path = [...delayPath.slice(0, -1), 'windUpMs'];
  const written = valueAt(game.fieldsOf(file), path);
  if ((workingValue(written) ?? 0) <= delayMs * WIND_UP_SHARE) return;
  game.set(file, path, delayMs * WIND_UP_SHARE < LEAST.delayMs ? undefined : Math.round(delayMs * WIND_UP_SHARE));
}

/** "Fires 5 pellets" and "splits into 3 smaller ones" move the draft of a part that makes several of something. */
export function writeCount(game: GameDraft, file: string, { about }: Finding): void {
  const count = Number(SEVERAL.exec(fold(about))?.[1]);
  const path = pathsCalled('count', game.fieldsOf(file)).find((one) => isObject(valueAt(game.fieldsOf(file), one)));
  if (path && count >= 2 && count <= MOST_COUNT)
    game.set(file, path, draftOf(valueAt(game.fieldsOf(file), path), count));
}

/** A part may be immune to the only weapon that the hero has. Unless the document asks for that, it only resists. */
export function softenImmunities(game: GameDraft, file: string, { about }: Finding): void {
  if (TRAITS.enemy.immune.in(wordsIn(about))) return;
  for (const [tag, share] of entriesOf(game.fieldsOf(file).damageTaken))
    if (share === 0) game.set(file, ['damageTaken', tag], { draft: 0.5, min: 0, max: 1 });
}

/** A number that the document gives is settled. Any other is a draft, with the part's value moved by the adjectives. */
export function writeNumbers(game: GameDraft, file: string, finding: Finding, proportions: Proportions): NumberLink[] {
  return STATS.flatMap((stat): NumberLink[] => {
    const path = fieldOf(game.fieldsOf(file), stat);
    if (!path) return [];
    const written = valueAt(game.fieldsOf(file), path);
    const [found, factor] = [finding.numbers[stat], factorOf(finding, stat)];
    const scale = scaleOf(proportions, finding.kind, stat);
    if (found === undefined || found.value === BLANK) {
      if (found || factor !== 1) game.set(file, path, draftOf(written, (workingValue(written) ?? 1) * factor));
      return found ? [{ ...found.span, path, scale: scale * (found.unit ?? 1) }] : [];
    }
    const exact = Number((found.value * scale).toPrecision(8));
    const value = Math.min(Math.max(exact, LEAST[stat]), MOST[stat]);
    game.set(file, path, value);
    if (stat === 'delayMs') shortenWindUp(game, file, path, value);
    if (found.unit === undefined || (found.value === 0 && value !== 0)) return [];
    return [{ ...found.span, path, scale: (value === exact ? scale : value / found.value) * found.unit }];
  });
}
