/** Works out what a document's numbers are worth in a game, so that they keep their proportions and can be played. */
import { DESIGN_FILE } from '../../content/classify-file-paths.ts';
import { linksIn } from '../../content/design-document/link-format.ts';
import { decodeText } from '../../content/text-encoding.ts';
import { settingsOf, type WrittenGame } from '../../parts/read-written-definitions.ts';
import { valueAt } from '../../content/json-paths.ts';
import type { Finding, FindingKind, FoundNumbers, Stat } from '../read/finding.ts';
import { usualDamage } from './game-size.ts';
import { median, workingValue } from './number-fields.ts';

/** The game's number for each 1 of the document's. */
export interface Proportions {
  /** For the life of enemies and the damage of weapons, which are measured against each other. */
  strength: number;
  /** For the damage of enemies, which is measured against the hero's life. */
  harm: number;
  speed: number;
}

/** How many hits the middling enemy takes, and how many of its hits the hero does. */
const HITS_TO_KILL = { least: 1, usual: 3, most: 8 };
const HITS_TO_DIE = { least: 3, most: 25 };
/** The middling enemy's speed, as a share of the hero's. */
const PACE = { least: 0.2, usual: 0.45, most: 0.9 };

/** The scale nearest to `wanted` that puts `middle` between two bounds. The document's own numbers stay if they nearly fit. */
function scaleFor(wanted: number, middle: number | undefined, least: number, most: number): number {
  const scale = middle === undefined ? wanted : Math.min(Math.max(wanted, least / middle), most / middle);
  return scale > 0.7 && scale < 1.4 ? 1 : Number(scale.toPrecision(2));
}

/** A game that has a document keeps the proportions that its links have. */
function linkedProportions({ files }: WrittenGame): Partial<Proportions> {
  const design = files.get(DESIGN_FILE) ?? '';
  const links = linksIn(typeof design === 'string' ? design : decodeText(design)).filter(({ label }) =>
    /[1-9]/.test(label.text),
  );
  const scaleOf = (folder: string, key: string): number | undefined =>
    median(
      links.filter(({ file, path }) => file.startsWith(folder) && path?.at(-1) === key).map(({ scale = 1 }) => scale),
    );
  return {
    strength: scaleOf('enemies/', 'life') ?? scaleOf('weapons/', 'damage'),
    harm: scaleOf('enemies/', 'damage'),
    speed: scaleOf('enemies/', 'speed'),
  };
}

/** `weaponDamages` are those of the parts that the document's weapons are made from. */
export function proportionsOf(
  game: WrittenGame,
  findings: readonly Finding[],
  hero: FoundNumbers,
  weaponDamages: number[],
): Proportions {
  const middle = (kind: FindingKind, stat: Stat): number | undefined =>
    median(findings.filter((finding) => finding.kind === kind).map(({ numbers }) => numbers[stat]?.value));
  const heroId = settingsOf(game.files, 'game').hero;
  const heroHas = (stat: string): number | undefined =>
    workingValue(valueAt(game.field('heroes', heroId, 'stats'), [stat]));
  const [life, speed] = [heroHas('life') ?? 1, heroHas('speed') ?? 100];
  const hit = median(weaponDamages) ?? usualDamage(game, 'weapons') ?? 1;
  const usualHarm = usualDamage(game, 'enemies') ?? 1;

  const [theirLife, theirHarm, theirSpeed] = [
    middle('enemy', 'life'),
    middle('enemy', 'damage'),
    middle('enemy', 'speed'),
  ];
  const [hisLife, hisSpeed] = [median([hero.life?.value]), median([hero.speed?.value])];
  const hisHit = middle('weapon', 'damage') ?? median([hero.damage?.value]);
  const strength = hisHit
    ? hit / hisHit
    : theirLife && (theirLife > hit * HITS_TO_KILL.usual || theirLife < hit / HITS_TO_KILL.usual)
      ? (hit * HITS_TO_KILL.usual) / theirLife
      : 1;
  const harm =
    hisLife && hisLife >= (theirHarm ?? 0) * HITS_TO_DIE.least ? life / hisLife : usualHarm / (theirHarm ?? usualHarm);
  const pace = hisSpeed ? speed / hisSpeed : (speed * PACE.usual) / (theirSpeed ?? speed * PACE.usual);
  const linked = linkedProportions(game);
  return {
    strength:
      linked.strength ?? scaleFor(strength, theirLife, hisHit ? hit * HITS_TO_KILL.least : 0, hit * HITS_TO_KILL.most),
    harm: linked.harm ?? scaleFor(harm, theirHarm, life / HITS_TO_DIE.most, life / HITS_TO_DIE.least),
    speed: linked.speed ?? scaleFor(pace, theirSpeed, speed * PACE.least, speed * PACE.most),
  };
}

export function scaleOf(proportions: Proportions, kind: FindingKind, stat: Stat): number {
  if (stat === 'delayMs') return 1;
  if (stat === 'speed') return proportions.speed;
  return kind === 'enemy' && stat === 'damage' ? proportions.harm : proportions.strength;
}
