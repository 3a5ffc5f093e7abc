/** What one bot has learnt of things by trying them. A trial is made again only when its result may have changed. */
import { actorOf, isPickUp, type Thing } from '../sim/index.ts';
import { LearnedDefences } from './learned-defences.ts';
import { progressOf, type Perception } from './perception.ts';
import { conditionOf, isEnemy, thingTraitsOf } from './thing-traits.ts';
import { isHarmful, type Outcome } from './trials/compare-outcomes.ts';
import type { Whereabouts } from './trials/fork-for-trial.ts';
import { tryHazard, type Hazard } from './trials/try-hazard.ts';
import { tryBlockOn, tryThing, type Approach } from './trials/try-thing.ts';

/** A room, with the things that he has seen in it. */
export interface SeenRoom extends Whereabouts {
  things: readonly Thing[];
}

/** He uses one thing at most this often for what it restores. */
const MOST_USES = 20;

/** Things of one kind with the same variables do the same. */
function kindOf({ is, faction, vars, placement }: Thing, withVars: boolean): string {
  return `${is} ${faction} ${withVars ? [...vars].join() : JSON.stringify(placement?.vars)}`;
}

/** All that a conversation or a lock may ask about. */
function situationOf(view: Perception, thing: Thing, { things }: SeenRoom): string {
  const { stats } = view.hero;
  const pools = [...view.game.pools].map(([pool, maximum]) => Math.floor((2.5 * stats[pool]) / stats[maximum]));
  return `${progressOf(view)} ${pools.join()} ${things.some(({ id }) => id === thing.link)}`;
}

/** The things of a room that one of them may act on in a trial. */
function bystandersOf(view: Perception, thing: Thing, { things }: SeenRoom): Thing[] {
  const { game } = view;
  const isBystander = (other: Thing): boolean =>
    other.id === thing.link ||
    !(isEnemy(view, other) || isPickUp(game, other) || actorOf(game, other).followsHero || other.owner);
  return things.filter((other) => other !== thing && other.alive && isBystander(other));
}

export class LearnedThings {
  readonly defences = new LearnedDefences();
  /** The stats that his abilities use up, such as bombs. */
  readonly supplies = new Set<string>();
  /** The things that answer to a block, by id. */
  readonly plates = new Set<number>();
  /** By item. It is emptied when what he carries changes. */
  readonly itemWorths = new Map<string, number>();
  /** How often he has given each answer, by panel, page and name. */
  readonly answers = new Map<string, number>();
  /** The tick at which he last made progress. */
  gotOnAt = 0;
  private readonly hazards = new Map<string, Hazard | null>();
  private readonly hazardsByActor = new Map<string, Hazard>();
  private readonly latestHazards = new WeakMap<Thing, { tick: number; condition: string; hazard: Hazard | null }>();
  private readonly pickUps = new Map<string, Outcome>();
  private readonly pickUpsByThing = new WeakMap<Thing, Outcome>();
  /** By thing, approach and condition. One with a `situation` holds only in that one. */
  private readonly outcomes = new Map<number, Map<string, { outcome: Outcome; situation?: string }>>();
  private readonly pushes = new Map<string, boolean>();
  /** What he has had from each thing. */
  private readonly had = new Map<number, string[]>();

  /** The harm that a thing of his room does to a hero who is near it. */
  hazardOf(view: Perception, thing: Thing): Hazard | null {
    const { game, world, hero } = view;
    if (thing.item === null && isPickUp(game, thing) && isHarmful(this.ofPickUp(view, thing, world)))
      return {
        live: true,
        atOnce: true,
        delay: 0,
        across: (thing.width + hero.width) / 2,
        down: (thing.height + hero.height) / 2,
      };
    if (!thingTraitsOf(game, thing).acts) return null;
    let latest = this.latestHazards.get(thing);
    if (!latest) this.latestHazards.set(thing, (latest = { tick: -1, condition: '', hazard: null }));
    if (latest.tick === world.tick) return latest.hazard;
    const condition = conditionOf(game, world, thing);
    if (condition !== latest.condition) latest.hazard = this.hazardIn(view, thing, condition);
    latest.tick = world.tick;
    latest.condition = condition;
    return latest.hazard;
  }

  private hazardIn(view: Perception, thing: Thing, condition: string): Hazard | null {
    const key = `${kindOf(thing, false)} ${condition}`;
    const known = this.hazards.get(key);
    if (known !== undefined) return known;
    const hazard = tryHazard(view, thing, this.hazardsByActor.get(thing.is));
    this.hazards.set(key, hazard);
    if (hazard) this.hazardsByActor.set(thing.is, hazard);
    return hazard;
  }

  /** What collecting a pick-up does, other than an item. */
  ofPickUp(view: Perception, thing: Thing, where: Whereabouts): Outcome {
    const { game, world } = view;
    const isConstant = thingTraitsOf(game, thing).conditions.length === 0;
    const known = isConstant ? this.pickUpsByThing.get(thing) : undefined;
    if (known) return known;
    const key = `${kindOf(thing, true)} ${conditionOf(game, world, thing)}`;
    const outcome = this.pickUps.get(key) ?? tryThing(view, thing, thing.offer === 0 ? 'touch' : 'use', [], where);
    this.pickUps.set(key, outcome);
    this.pickUpsByThing.set(thing, outcome);
    return outcome;
  }

  outcomeOf(view: Perception, thing: Thing, approach: Approach, room: SeenRoom): Outcome {
    const { game, world } = view;
    const results = this.outcomes.get(thing.id) ?? new Map<string, { outcome: Outcome; situation?: string }>();
    const key = `${approach} ${conditionOf(game, world, thing)}`;
    const known = results.get(key);
    if (known && (known.situation === undefined || known.situation === situationOf(view, thing, room)))
      return known.outcome;
    const outcome = tryThing(view, thing, approach, bystandersOf(view, thing, room), room);
    const isSettled = outcome.leadsTo !== null && outcome.changes.length === 0;
    results.set(key, { outcome, situation: isSettled ? undefined : situationOf(view, thing, room) });
    this.outcomes.set(thing.id, results);
    return outcome;
  }

  /** Whether pushing a block onto a thing of his room does something, and no harm. */
  answersToBlock(view: Perception, plate: Thing, block: Thing, room: SeenRoom): boolean {
    const key = `${block.is} ${plate.id} ${conditionOf(view.game, view.world, plate)}`;
    if (!this.pushes.has(key)) {
      const outcome = tryBlockOn(
        view,
        block,
        plate,
        bystandersOf(view, plate, room).filter((other) => other !== block),
      );
      this.pushes.set(key, (outcome.changes.length > 0 || outcome.ends !== null) && !isHarmful(outcome));
    }
    if (!this.pushes.get(key)) return false;
    this.plates.add(plate.id);
    for (const { is } of [plate, block]) view.log.judge(is, true);
    return true;
  }

  /** Notes that he has used or touched a thing, after which it may do something else. */
  noteUse(thing: Thing, { changes }: Outcome): void {
    this.had.set(thing.id, [...(this.had.get(thing.id) ?? []), changes.join()]);
    this.outcomes.delete(thing.id);
  }

  /** Whether it would do only what it did before, so that a lever is not pulled back again. */
  hasHad(thing: Thing, { changes }: Outcome): boolean {
    return this.had.get(thing.id)?.includes(changes.join()) ?? false;
  }

  isWornOut(thing: Thing): boolean {
    return (this.had.get(thing.id)?.length ?? 0) >= MOST_USES;
  }
}
