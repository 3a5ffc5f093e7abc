/** Finds pick-ups that cost the hero life. Bots learn to leave those alone, so each is tried in a drill. */
import type { Game } from '../game/game.ts';
import { heroOf, NO_INPUT, startWorld, step, toMs, toTicks, type World } from '../sim/index.ts';
import { valueText } from './figures-in-words.ts';
import type { BalanceFinding } from './notable-findings.ts';
import { groupBy } from './samples-to-tables.ts';
import { setupOf, startingItemsOf, type PickUpDrill, type TrialResult } from './trial-types-and-setup.ts';

/** A pick-up may harm only by chance. */
const SEEDS = [1, 2, 3, 4, 5];
/** The drill lasts this long, and goes on while he has something that wears off. */
const SHORTEST_MS = 10_000;
const LONGEST_MS = 60_000;

/** Every pick-up, and every item but a weapon that has rules or is used up. They are the same in every report. */
export function pickUpDrills(game: Game): PickUpDrill[] {
  const things = [...game.actors.values()].filter(({ pickUp }) => pickUp);
  const items = [...game.effects.values()].filter(
    ({ id, kind, attack, rulesOn, consume }) =>
      kind !== 'statuses' &&
      !attack &&
      !startingItemsOf(game).includes(id) &&
      (consume !== undefined || rulesOn.has('start') || rulesOn.has('every')),
  );
  return [...things, ...items].flatMap(({ id }) => SEEDS.map((seed) => ({ of: 'pickUp', seed, what: id })));
}

function lifeOf(world: World): number {
  return world.outcome === 'lost' || !heroOf(world).alive ? 0 : heroOf(world).stats.life;
}

/** The amount is how much less life he ends with than a hero who took nothing. */
export function playPickUpDrill(game: Game, drill: PickUpDrill, played: TrialResult): void {
  const setup = setupOf(game, drill);
  const world = startWorld(game, setup);
  const without = startWorld(game, { ...setup, things: [], hero: { stats: setup.hero?.stats } });
  const consumes = game.effects.get(drill.what)?.consume !== undefined;
  const isWearingOff = (): boolean => heroOf(world).carried.some(({ until }) => until < Infinity);
  const goesOn = (): boolean => world.tick < toTicks(isWearingOff() ? LONGEST_MS : SHORTEST_MS);
  while (world.outcome === 'running' && lifeOf(world) > 0 && goesOn()) {
    const isDue = consumes && world.tick === 0;
    step(game, world, isDue ? { ...NO_INPUT, choices: [{ do: 'consume', what: drill.what }] } : NO_INPUT);
    step(game, without, NO_INPUT);
    played.ms = toMs(world.tick);
  }
  // A lower maximum is a price that its card shows, and no harm.
  const most = heroOf(world).stats.maxLife;
  const lost = Math.min(lifeOf(without), most) - lifeOf(world);
  Object.assign(played, {
    outcome: lifeOf(world) > 0 ? 'won' : 'lost',
    amount: lost > 1e-9 ? Math.min(lost, most) : 0,
  });
}

export function harmfulPickUps(game: Game, played: readonly TrialResult[]): BalanceFinding[] {
  const drills = played.flatMap((one) => (one.trial.of === 'pickUp' ? [{ ...one, what: one.trial.what }] : []));
  return [...groupBy(drills, ({ what }) => what)].flatMap(([id, group]): BalanceFinding[] => {
    const harmed = group.filter(({ amount = 0 }) => amount > 0).sort((a, b) => b.amount! - a.amount!);
    const { kind } = game.effects.get(id) ?? game.actors.get(id) ?? {};
    if (harmed.length === 0 || !kind) return [];
    const [{ trial, ms, outcome, amount = 0 }] = harmed;
    const harm = outcome === 'lost' ? 'kills a hero who has half his life' : `costs ${valueText(amount, 'life')} life`;
    const often = harmed.length < group.length ? `, in ${harmed.length} of ${group.length} tries` : '';
    const message = `${kind}/${id}.json is harmful: taking it ${harm}${often}.`;
    return [{ type: 'harmfulPickUp', about: { kind, id }, message, watch: { trial, ms } }];
  });
}
