/** What a bot does between fights: picks things up, opens things, explores, and at last takes the way out. */
import { distance } from '../../sim/math.ts';
import { isPickUp } from '../../sim/pick-ups.ts';
import { canSee, distanceToEdge } from '../../sim/physics/space.ts';
import { centreOf, OUTWARD, type Doorway } from '../../sim/terrain.ts';
import { actorOf } from '../../sim/things.ts';
import type { Point, Thing } from '../../sim/world.ts';
import type { Arms } from './arms.ts';
import type { Atlas } from './atlas.ts';
import type { Fighter, Intent } from './fight.ts';
import type { Scene } from './senses.ts';
import type { Walker } from './walker.ts';
import { wantOf, type Want } from './wants.ts';

type Errand = { key: string; since: number } & ({ thing: Thing; want: Want } | { door: Doorway } | { lookout: Point });

/** The ticks that he gives one errand, and that he waits with nothing to do before he tries everything again. */
const PATIENCE = 1200;
const RESTS_FOR = 90;
/** From the hero's centre to the edge of something on offer, in pixels. */
const OFFER_RANGE = 14;

export class Errands {
  private errand: Errand | undefined;
  /** The errands that are done or given up. */
  private readonly closed = new Set<string>();
  /** Whether he has run out of ideas on this floor, and so tries what he passed over. */
  private desperate = false;
  private idleSince = Infinity;
  private floorSince = -1;
  private readonly atlas: Atlas;
  private readonly arms: Arms;
  private readonly walker: Walker;
  private readonly fighter: Fighter;

  constructor(atlas: Atlas, arms: Arms, walker: Walker, fighter: Fighter) {
    this.atlas = atlas;
    this.arms = arms;
    this.walker = walker;
    this.fighter = fighter;
  }

  /** He thinks afresh after a fight, and in another room. */
  drop(): void {
    this.errand = undefined;
  }

  /** In a fight he leaves it only for a pick-up that he needs. */
  urgent(scene: Scene): Intent | undefined {
    if (!this.atlas.things.some((other) => isPickUp(scene.game, other))) return undefined;
    const thing = this.nearest(scene, (want) => want === 'need');
    const intent = thing && this.fetch(scene, thing, 'need');
    if (thing && !intent) this.closed.add(`thing ${thing.id}`);
    return intent;
  }

  run(scene: Scene): Intent | undefined {
    const { world } = scene;
    if (this.floorSince !== world.floorSince) {
      this.floorSince = world.floorSince;
      this.desperate = false;
      this.closed.clear();
    }
    if (this.errand && this.isOver(scene, this.errand)) this.errand = undefined;
    if (world.tick >= this.idleSince + RESTS_FOR) {
      this.idleSince = Infinity;
      this.desperate = true;
      this.closed.clear();
      this.atlas.lookAgain();
    }
    if (this.idleSince < Infinity) return undefined;
    while ((this.errand ??= this.choose(scene))) {
      const intent = world.tick < this.errand.since + PATIENCE ? this.pursue(scene, this.errand) : undefined;
      if (intent) return intent;
      this.closed.add(this.errand.key);
      this.errand = undefined;
    }
    this.idleSince = world.tick;
    return undefined;
  }

  private wanted(scene: Scene, thing: Thing, among: readonly Thing[]): Want | undefined {
    const want = thing.alive ? wantOf(scene, thing, among, this.arms.carried, this.desperate) : undefined;
    return want && !this.closed.has(`thing ${thing.id}`) ? want : undefined;
  }

  private isOver(scene: Scene, errand: Errand): boolean {
    if ('thing' in errand) return !this.wanted(scene, errand.thing, this.atlas.things);
    // Something may come into view on the way to a door.
    if ('door' in errand) return scene.world.tick < this.atlas.newsAt + scene.knack.thinksEvery;
    return !this.atlas.lookouts.includes(errand.lookout);
  }

  private nearest(scene: Scene, suits: (want: Want) => boolean): Thing | undefined {
    let best: Thing | undefined;
    for (const thing of this.atlas.things) {
      const want = this.wanted(scene, thing, this.atlas.things);
      if (want && suits(want) && (!best || distance(scene.hero, thing) < distance(scene.hero, best))) best = thing;
    }
    return best;
  }

  private choose(scene: Scene): Errand | undefined {
    const { world, hero, knack } = scene;
    const since = world.tick;
    const here = (suits: (want: Want) => boolean): Errand | undefined => {
      const thing = this.nearest(scene, suits);
      const want = thing && this.wanted(scene, thing, this.atlas.things);
      return want && { key: `thing ${thing.id}`, since, thing, want };
    };
    const lookout = (): Errand | undefined => {
      const points = this.atlas.lookouts.filter(({ x, y }) => !this.closed.has(`look ${world.room} ${x} ${y}`));
      const point = points.sort((a, b) => distance(hero, a) - distance(hero, b)).at(0);
      return point && { key: `look ${world.room} ${point.x} ${point.y}`, since, lookout: point };
    };
    const through = (suits: (room: number) => boolean): Errand | undefined => {
      const door = this.atlas.doorTowards(scene, suits, (from, side) => this.closed.has(`door ${from} ${side}`));
      return door && { key: `door ${world.room} ${door.side}`, since, door };
    };
    const holds =
      (suits: (want: Want) => boolean) =>
      (room: number): boolean => {
        const things = this.atlas.thingsOf(scene, room);
        return things.some((thing) => {
          const want = this.wanted(scene, thing, things);
          return want !== undefined && suits(want);
        });
      };
    const isNew = (room: number): boolean => world.rooms[room].visits === 0;
    const isExit = (want: Want): boolean => want === 'exit';
    const isPrize = (want: Want): boolean => want === 'use' || want === 'need' || want === 'take';
    const goesBack = knack.thorough || this.desperate;
    return (
      here((want) => !isExit(want)) ??
      lookout() ??
      (knack.thorough ? undefined : here(isExit)) ??
      through((room) => isNew(room) && !(knack.thorough && this.atlas.isLast(scene, room))) ??
      (goesBack ? through(holds(this.desperate ? (want): boolean => !isExit(want) : isPrize)) : undefined) ??
      through(isNew) ??
      here(isExit) ??
      through(holds(isExit))
    );
  }

  private pursue(scene: Scene, errand: Errand): Intent | undefined {
    if ('thing' in errand) {
      const intent = this.fetch(scene, errand.thing, errand.want);
      if (intent?.uses) this.closed.add(errand.key);
      return intent;
    }
    if ('door' in errand) return this.leave(scene, errand.door);
    const radius = Math.min(...scene.game.settings.viewSize) / 2 - scene.ground.tileSize;
    const to = this.walker.towards(scene, errand.key, { at: errand.lookout, radius });
    return to && !this.walker.hasArrived(scene) ? { to } : undefined;
  }

  private fetch(scene: Scene, thing: Thing, want: Want): Intent | undefined {
    const { game, world, hero, ground } = scene;
    if (want === 'break') return this.fighter.engage(scene, thing, []);
    const { interact } = actorOf(game, thing);
    const used = thing.offer !== 0 || (interact !== undefined && want !== 'touch');
    if (used && world.usable === thing.id) return { to: hero, uses: true };
    const touches = (point: Point, slack: number): boolean =>
      Math.abs(point.x - thing.x) < (thing.width + hero.width) / 2 + slack &&
      Math.abs(point.y - thing.y) < (thing.height + hero.height) / 2 + slack;
    if (want === 'touch' && touches(hero, thing.solid ? 0.5 : 0)) return undefined;
    const range = used ? (interact?.range ?? OFFER_RANGE) : 0;
    const suits = (point: Point): boolean =>
      (touches(point, this.walker.footing.gap / (thing.solid ? 1 : 2)) || distanceToEdge(point, thing) <= range - 2) &&
      canSee(ground, point, thing);
    const radius = range + thing.width + thing.height + hero.width;
    const to = this.walker.towards(scene, `thing ${thing.id}`, { at: thing, radius, suits });
    if (!to) return undefined;
    return { to: this.walker.hasArrived(scene) || suits(hero) ? thing : to };
  }

  private leave(scene: Scene, door: Doorway): Intent | undefined {
    const { hero, ground } = scene;
    const out = OUTWARD[door.side];
    const middle = centreOf(ground, door.column, door.row);
    const edge = {
      x: out.x === 0 ? middle.x : out.x > 0 ? ground.width * ground.tileSize : 0,
      y: out.y === 0 ? middle.y : out.y > 0 ? ground.height * ground.tileSize : 0,
    };
    const radius = Math.max(hero.width, hero.height) / 2 + this.walker.footing.gap;
    if (distance(hero, edge) <= radius) return { to: edge };
    const to = this.walker.towards(scene, `door ${door.side}`, { at: edge, radius });
    return to ? { to } : undefined;
  }
}
