/** Finding the nearest foe in sight, for each of many shots among many foes. */
import type { Game } from '../../game/game.ts';
import { NearestThingTree, type NearestFilter } from '../caches/nearest-thing-tree.ts';
import { openSpaceOf } from '../caches/open-space.ts';
import { entersBox } from '../deterministic-math.ts';
import { meetsCell } from '../physics/line-of-sight.ts';
import { FEW } from '../physics/nearby-things.ts';
import { isFoeOf } from '../rules/resolve-targets.ts';
import { cellAt, SOLID, type RoomTerrain } from '../terrain-grid.ts';
import type { Credit, Point, Thing } from '../world.ts';

/** A tree is worth making only after so many searches of one tick. */
const FEW_SEARCHES = 8;
/** Pixels. It keeps rounding from hiding what is in sight. */
const HAIR = 0.01;

/** The trees are used again in each tick, one for each side that has homing shots. */
const trees: NearestThingTree[] = [];

interface Side {
  faction: string;
  foes: Thing[];
  searches: number;
}

/** One search at a time. It is good for one tick. */
export class HomingTargets implements NearestFilter {
  readonly from: Point = { x: 0.5, y: 0.5 };
  private readonly game: Game;
  private readonly terrain: RoomTerrain;
  private readonly things: readonly Thing[];
  private readonly sides: Side[] = [];
  private shooter: Pick<Credit, 'faction'> = { faction: '' };
  private pierced: readonly number[] | undefined = undefined;
  private needsSight = false;
  /** The wall that last hid a foe. All that is wholly behind it is passed over. */
  private readonly wall = { x: 0.5, y: 0.5, halfWidth: 0.5, halfHeight: 0.5, isKnown: false };

  constructor(game: Game, terrain: RoomTerrain, things: readonly Thing[]) {
    this.game = game;
    this.terrain = terrain;
    this.things = things;
  }

  /** The nearest to `from`, of those that the shot has not pierced. */
  find(shooter: Credit, pierced: readonly number[] | undefined, passesWalls: boolean): Thing | undefined {
    this.shooter = shooter;
    this.pierced = pierced;
    this.needsSight = !passesWalls;
    this.wall.isKnown = false;
    // The nearest of all usually will do, which spares looking at any other.
    const nearest = this.search(undefined);
    return !nearest || this.accepts(nearest) ? nearest : this.search(this);
  }

  accepts(thing: Thing): boolean {
    if (!isFoeOf(this.game, this.shooter, thing) || this.pierced?.includes(thing.id)) return false;
    return !this.needsSight || this.sees(thing);
  }

  /** A wall's shadow is convex, so it holds a box if it holds its corners. */
  rulesOut(boxes: Float64Array, at: number): boolean {
    const { from, wall } = this;
    if (!wall.isKnown) return false;
    for (let corner = 0; corner < 4; corner++) {
      const dx = boxes[at + (corner & 2)] - from.x;
      const dy = boxes[at + 1 + 2 * (corner & 1)] - from.y;
      if (entersBox(from.x - wall.x, from.y - wall.y, dx, dy, wall.halfWidth, wall.halfHeight) < 0) return false;
    }
    return true;
  }

  private search(filter: NearestFilter | undefined): Thing | undefined {
    const { sides, from } = this;
    const { faction } = this.shooter;
    let nth = 0;
    while (nth < sides.length && sides[nth].faction !== faction) nth += 1;
    const side = (sides[nth] ??= this.sideOf(faction));
    if (side.foes.length > FEW && ++side.searches > FEW_SEARCHES) {
      const tree = (trees[nth] ??= new NearestThingTree());
      if (tree.things !== side.foes) tree.fill(side.foes);
      return tree.nearest(from, filter);
    }
    let nearest: Thing | undefined;
    let least = Infinity;
    for (const thing of side.foes) {
      const away = (thing.x - from.x) * (thing.x - from.x) + (thing.y - from.y) * (thing.y - from.y);
      if (away >= least || filter?.accepts(thing) === false) continue;
      nearest = thing;
      least = away;
    }
    return nearest;
  }

  private sideOf(faction: string): Side {
    return {
      faction,
      foes: this.things.filter((thing) => thing.mortal && thing.faction !== faction && thing.faction !== 'neutral'),
      searches: 0,
    };
  }

  private sees(thing: Thing): boolean {
    const { terrain, from } = this;
    const dx = thing.x - from.x;
    const dy = thing.y - from.y;
    if (openSpaceOf(terrain, SOLID).isClear(from.x, from.y, dx, dy, 0)) return true;
    const share = meetsCell(terrain, from.x, from.y, dx, dy, SOLID);
    if (share >= 0)
      this.noteWall(from.x + dx * share + Math.sign(dx) * HAIR, from.y + dy * share + Math.sign(dy) * HAIR);
    return share < 0;
  }

  /** Takes the row or the column of solid cells through a point, whichever is longer. */
  private noteWall(x: number, y: number): void {
    const { terrain, wall } = this;
    const { tileSize, width, height } = terrain;
    const column = Math.floor(x / tileSize);
    const row = Math.floor(y / tileSize);
    if (!(cellAt(terrain, column, row) & SOLID)) return;
    let [left, right, top, bottom] = [column, column + 1, row, row + 1];
    while (left > 0 && cellAt(terrain, left - 1, row) & SOLID) left -= 1;
    while (right < width && cellAt(terrain, right, row) & SOLID) right += 1;
    while (top > 0 && cellAt(terrain, column, top - 1) & SOLID) top -= 1;
    while (bottom < height && cellAt(terrain, column, bottom) & SOLID) bottom += 1;
    if (right - left > bottom - top) [top, bottom] = [row, row + 1];
    else [left, right] = [column, column + 1];
    wall.x = ((left + right) * tileSize) / 2;
    wall.y = ((top + bottom) * tileSize) / 2;
    wall.halfWidth = ((right - left) * tileSize) / 2 - HAIR;
    wall.halfHeight = ((bottom - top) * tileSize) / 2 - HAIR;
    wall.isKnown = true;
  }
}
