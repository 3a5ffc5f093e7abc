/** What one bot knows of one room: its terrain, the parts that have been on the screen, and the things that he saw. */
import type { Game } from '../../game/game.ts';
import { actorOf, distance, heroOf, isLiving, thingById, type Point, type Thing, type World } from '../../sim/index.ts';
import type { SeenRoom } from '../learned-things.ts';
import { isOnScreen, type Perception } from '../perception.ts';
import { conditionOf } from '../thing-traits.ts';
import { wantOf, type Want } from '../wanted-things.ts';
import type { MovementKit } from './graph/movement-kit.ts';
import type { Place } from './graph/places.ts';
import { graphOf, isInFalseWall, runsInto, type RoomGraph } from './graph/room-graph.ts';
import { nameOfPlacement, type RoomLayout } from './graph/trial-room.ts';
import type { Link } from './graph/try-crossing.ts';
import { isOnFeet } from './move.ts';
import { isBlock } from './push-goals.ts';

/** A thing, and where it was when he last saw it. */
export interface Sighting extends Point {
  thing: Thing;
}

function isSamePlacement(one: Thing, other: Thing): boolean {
  const [a, b] = [one.placement, other.placement];
  return a !== null && b !== null && a.is === b.is && a.at[0] === b.at[0] && a.at[1] === b.at[1];
}

export class KnownRoom {
  readonly sightings = new Map<number, Sighting>();
  /** How many of each actor he has seen here. */
  readonly counts = new Map<string, number>();
  /** Where each exit that he has taken put him. */
  readonly exits = new Map<number, { room: KnownRoom; at: Point }>();
  /** What is added to the cost of links that have let him down. */
  readonly penalties = new Map<Link, number>();
  /** The links that a solid thing is in the way of, or whose support is gone. */
  blocked = new Set<Link>();
  /** Whether he has been inside one of its false walls. */
  secretsKnown = false;
  readonly where: Pick<World, 'floor' | 'rooms' | 'room'>;
  private layout: RoomLayout;
  private built?: RoomGraph;
  private readonly seenCells: Uint8Array;
  private readonly columns: number;
  private lookedFrom = '';
  private visit = 0;
  /** The things of the room, by the id that they have in the graph's moves. */
  private readonly real = new Map<number, Thing>();
  private readonly wants = new Map<number, { key: string; want: Want | undefined }>();
  private solids: Thing[] = [];
  private blockedBy = '';

  constructor({ world, terrain }: Perception) {
    const { floor, rooms, room } = world;
    const { mirrored, doors, changed } = rooms[room];
    this.where = { floor, rooms, room };
    this.layout = { floor, room: terrain.room, mirrored, doors, changed };
    this.seenCells = new Uint8Array(terrain.width * terrain.height);
    this.columns = terrain.width;
  }

  /** Scenery is left out, which makes trials quicker. */
  asSeen(game: Game): SeenRoom {
    const things = Array.from(this.sightings.values(), ({ thing }) => thing);
    const mayMatter = (thing: Thing): boolean =>
      thing.offer !== 0 ||
      thing.solid ||
      thing.state !== null ||
      thing.placement?.name !== undefined ||
      actorOf(game, thing).rulesOn.has('signal');
    return { ...this.where, things: things.filter(mayMatter) };
  }

  /** What he wants of a thing. He thinks again only when it looks different, or `mood` has changed. */
  wantOf(view: Perception, thing: Thing, desperate: boolean, mood: string): Want | undefined {
    const key = `${mood} ${conditionOf(view.game, view.world, thing)}`;
    const known = this.wants.get(thing.id);
    if (known?.key === key) return known.want;
    const want = wantOf(view, thing, this.asSeen(view.game), desperate);
    this.wants.set(thing.id, { key, want });
    return want;
  }

  graphFor({ game }: Perception, kit: MovementKit): RoomGraph {
    if (this.built?.kit.key !== kit.key) {
      this.built = graphOf(game, this.layout, kit);
      this.penalties.clear();
      this.blockedBy = '?';
      this.findBlocked(this.built);
    }
    return this.built;
  }

  hasSeen(graph: RoomGraph, place: Place): boolean {
    const [column, row] = graph.places.cellOf(place);
    return row < 0 || this.seenCells[row * this.columns + column] !== 0;
  }

  /** The thing that has this id in the graph's moves, if it is still there. */
  realThing(id: number): Thing | undefined {
    const thing = this.real.get(id);
    return thing?.alive ? thing : undefined;
  }

  /** The place that the hero of this world, which may be a copy, is at. */
  placeOfHero(graph: RoomGraph, world: World): Place | undefined {
    const hero = heroOf(world);
    if (!isOnFeet(hero)) return undefined;
    const support =
      hero.riding === 0 ? undefined : graph.supports.find(({ thing }) => this.real.get(thing.id)?.id === hero.riding);
    const at = support && thingById(world, hero.riding);
    return graph.places.under(hero, support && at && { support, at });
  }

  /** Takes in the room that he is in. Returns whether he saw anything new. */
  look(view: Perception, kit: MovementKit, isPushing: boolean): boolean {
    const { world } = view;
    const { changed, visits } = world.rooms[world.room];
    if (changed !== this.layout.changed) [this.layout, this.built] = [{ ...this.layout, changed }, undefined];
    if (!isPushing && view.hero.grounded) this.noteMovedBlocks(view);
    const graph = this.graphFor(view, kit);
    const isBack = visits !== this.visit;
    this.visit = visits;
    if (isBack) this.comeBack(world, graph);
    // What can be stood on is understood, unless it is meant to be dragged.
    for (const { thing } of isBack ? graph.supports : [])
      view.log.judge(thing.is, !actorOf(view.game, thing).draggable);
    this.markScreen(view);
    const isNew = this.noteThings(view);
    this.solids = [];
    for (const { thing } of this.sightings.values()) if (thing.solid && thing.alive) this.solids.push(thing);
    this.solids = this.solids.filter((thing) => actorOf(view.game, thing).move.by === 'still');
    return this.findBlocked(graph) || isNew || isBack;
  }

  /** He maps the room again when a block has come to rest in another place. */
  private noteMovedBlocks(view: Perception): void {
    for (const { thing, stops } of this.built?.supports ?? []) {
      const real = this.realThing(thing.id);
      if (!real || !thing.placement || stops.length > 1 || !isBlock(view, real)) continue;
      const isStill = real.x === real.lastX && real.y === real.lastY && view.things.includes(real);
      const name = nameOfPlacement(thing.placement);
      if (!isStill || distance(real, this.layout.moved?.[name] ?? stops[0]) <= real.width / 2) continue;
      this.layout = { ...this.layout, moved: { ...this.layout.moved, [name]: { x: Math.round(real.x), y: real.y } } };
      this.built = undefined;
    }
  }

  /** A room's things are copied as he comes in. */
  private comeBack(world: World, graph: RoomGraph): void {
    for (const [id, sighting] of this.sightings) {
      const thing = thingById(world, id);
      if (thing) sighting.thing = thing;
      else this.sightings.delete(id);
    }
    this.real.clear();
    for (const own of graph.things) {
      const thing = world.things.find((other) => isSamePlacement(own, other));
      if (thing) this.real.set(own.id, thing);
    }
  }

  private markScreen({ game, camera, terrain }: Perception): void {
    const [width, height] = game.settings.viewSize;
    const cell = (at: number): number => Math.round(at / terrain.tileSize);
    const [left, right] = [
      Math.max(0, cell(camera.x - width / 2)),
      Math.min(terrain.width, cell(camera.x + width / 2)),
    ];
    const [top, bottom] = [
      Math.max(0, cell(camera.y - height / 2)),
      Math.min(terrain.height, cell(camera.y + height / 2)),
    ];
    if (this.lookedFrom === (this.lookedFrom = `${left} ${top}`)) return;
    for (let row = top; row < bottom; row++)
      this.seenCells.fill(1, row * this.columns + left, row * this.columns + right);
  }

  private noteThings(view: Perception): boolean {
    const { hero, terrain } = view;
    let isNew = false;
    this.secretsKnown ||= isInFalseWall(terrain, hero);
    for (const [id, { thing, x, y }] of this.sightings)
      if (!isLiving(thing) || (isOnScreen(view, x, y) && !isOnScreen(view, thing.x, thing.y)))
        this.sightings.delete(id);
    for (const thing of view.things) {
      const known = this.sightings.get(thing.id);
      if (known) [known.x, known.y] = [thing.x, thing.y];
      else if (!isInFalseWall(terrain, thing) || isInFalseWall(terrain, hero)) {
        this.sightings.set(thing.id, { thing, x: thing.x, y: thing.y });
        this.counts.set(thing.is, (this.counts.get(thing.is) ?? 0) + 1);
        isNew = true;
      }
    }
    return isNew;
  }

  /** Returns whether that has changed. */
  private findBlocked({ out, kit, supports }: RoomGraph): boolean {
    const gone = supports.filter(({ thing, stops }) => {
      const real = this.realThing(thing.id);
      if (!real || stops.length > 1) return !real;
      return (thing.solid && !real.solid) || Math.abs(real.x - stops[0].x) > real.width / 2;
    });
    const names = [
      ...this.solids.map(({ id, x }) => `${id} ${Math.round(x / 8)}`),
      ...gone.map(({ thing }) => thing.id),
    ];
    if (this.blockedBy === (this.blockedBy = names.join())) return false;
    const isInWay = (solid: Thing, link: Link): boolean =>
      [link.from, link.to].every(({ stretch }) => this.real.get(stretch.support?.thing.id ?? 0) !== solid) &&
      runsInto(kit, link, solid, solid);
    const isBlocked = (link: Link): boolean =>
      gone.some((support) => support === link.to.stretch.support) || this.solids.some((solid) => isInWay(solid, link));
    this.blocked = new Set(out.flat().filter(isBlocked));
    return true;
  }
}
