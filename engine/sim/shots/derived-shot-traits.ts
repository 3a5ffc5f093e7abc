/** What each tick of a shot's flight asks of its projectile and of the attack's modifiers. It is derived. */
import type { Flight, FlightOf } from '../../../schemas/shot-flight.ts';
import { linkRules, type Game, type ProjectileDef, type RuleOwner } from '../../game/game.ts';
import { changed } from '../combat/attack-modifiers.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import type { AttackChanges, Volley } from '../world.ts';

/** Pixels. A larger shot would be slow to test against a room. */
const LARGEST = 1024;

export interface ShotTraits {
  projectile: ProjectileDef;
  /** How many times its own size it is. */
  size: number;
  halfWidth: number;
  halfHeight: number;
  /** The downward speed that it gains in a tick. */
  fall: number;
  pierce: number;
  bounce: number;
  /** Degrees a tick. */
  homing: number;
  /** Whether a modifier makes it home, so that it turns faster the faster it flies. */
  homesAlike: boolean;
  throughWalls: boolean;
  flights: readonly Flight[];
  lob: FlightOf<'lob'> | undefined;
  returns: boolean;
  /** Whether anything but gravity changes its way. */
  steers: boolean;
  /** The projectile first, then the modifiers that gave it rules. */
  ruleOwners: readonly RuleOwner[];
  timed: boolean;
}

const ofProjectiles = new WeakMap<ProjectileDef, ShotTraits>();
const ofChanges = new WeakMap<AttackChanges, ShotTraits>();
const lentRules = new WeakMap<object, RuleOwner>();

/** Null if an edit has removed the projectile. */
export function shotTraitsOf(game: Game, { projectile: id, instance: { changes } }: Volley): ShotTraits | null {
  const projectile = game.projectiles.get(id);
  if (!projectile) return null;
  const altered = changes && altersShots(changes) ? changes : null;
  const known = altered ? ofChanges.get(altered) : ofProjectiles.get(projectile);
  if (known?.projectile === projectile) return known;
  const traits = readTraits(projectile, altered);
  if (altered) ofChanges.set(altered, traits);
  else ofProjectiles.set(projectile, traits);
  return traits;
}

function altersShots({ numbers, flights, shotRules, throughWalls }: AttackChanges): boolean {
  const number = numbers.size ?? numbers.pierce ?? numbers.bounce ?? numbers.homingDeg;
  return number !== undefined || throughWalls || flights.length > 0 || shotRules.length > 0;
}

function readTraits(projectile: ProjectileDef, changes: AttackChanges | null): ShotTraits {
  const { body, stats, flight } = projectile;
  const size = Math.min(changed(changes, 'size', 1), LARGEST / Math.max(body.width, body.height));
  const flights = [...(flight ? [flight] : []), ...(changes?.flights ?? [])];
  const homing = Math.min(180, changed(changes, 'homingDeg', projectile.homingDeg ?? 0) / TICKS_PER_SECOND);
  const lent = (changes?.shotRules ?? []).map(({ id, vars, what }) => {
    if (!lentRules.has(what)) lentRules.set(what, linkRules(id, { vars, rules: what }));
    return lentRules.get(what) as RuleOwner;
  });
  const ruleOwners = [projectile, ...lent];
  return {
    projectile,
    size,
    halfWidth: (body.width * size) / 2,
    halfHeight: (body.height * size) / 2,
    fall: (stats.gravity ?? 0) / TICKS_PER_SECOND,
    pierce: Math.floor(changed(changes, 'pierce', projectile.pierce)),
    bounce: Math.floor(changed(changes, 'bounce', projectile.bounce ?? 0)),
    homing,
    homesAlike: changes?.numbers.homingDeg !== undefined,
    throughWalls: projectile.throughWalls === true || changes?.throughWalls === true,
    flights,
    lob: flights.find((each) => each.by === 'lob'),
    returns: flights.some(({ by }) => by === 'boomerang'),
    steers: homing > 0 || flights.length > 0,
    ruleOwners,
    timed: ruleOwners.some(({ rulesOn }) => rulesOn.has('every')),
  };
}

/** How high a lobbed shot seems to be at a tick, in pixels. It is only drawn so. */
export function heightOfLob({ lob }: ShotTraits, born: number, endsAt: number, tick: number): number {
  const share = Math.max(0, Math.min(1, (tick - born) / Math.max(1, endsAt - born)));
  return lob ? 4 * lob.height * share * (1 - share) : 0;
}
