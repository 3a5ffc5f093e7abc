/** Which other stretches the hero might get to through the air. It is a generous guess, and a trial then decides. */
import { cellAt, fits, HURTS, LADDER, legendAt, PLATFORM, SOLID, SURFACE, type Point } from '../../../sim/index.ts';
import type { MovementKit } from './movement-kit.ts';
import type { Place, Places, Stretch } from './places.ts';

export interface Crossing {
  from: Place;
  to: Place;
  /** The middle of the bottom of the cell at which the way gets there. */
  at: Point;
  /** Its first and last steps across: -1, 0 or 1. */
  firstWay: number;
  lastWay: number;
  /** Whether water, say, may take him beyond a jump. */
  isHelped: boolean;
  /** Whether it is so far that he must cross terrain that hurts. */
  isOverHarm: boolean;
}

interface Step {
  column: number;
  row: number;
  from: Place;
  /** The cell that a jump's reach is measured from. */
  baseColumn: number;
  baseRow: number;
  firstWay: number;
  lastWay: number;
  /** The bits of the cells on the way. */
  passed: number;
  parent?: Step;
}

/** How many cells farther he gets for each that he falls. */
export const DRIFT = 0.7;
const STEPS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

function middleOf({ places }: Stretch): number {
  return (places[0].x + places[places.length - 1].x) / 2;
}

/** Whether he could land on other ground that is no lower than where he began, and go on from there. */
function isOverGround(places: Places, { column, row, from }: Step, up: number): boolean {
  const lowest = Math.min(row + up, places.cellOf(from)[1]);
  for (let down = row; down <= lowest && !(cellAt(places.terrain, column, down) & SOLID); down++) {
    const ground = places.inCell(column, down).find(({ stretch }) => stretch.is === 'ground');
    if (ground) return ground.stretch !== from.stretch && from.stretch.is !== 'ladder' && ground.y <= from.y + 1;
  }
  return false;
}

/** `thrown` is a point from which he flies this high, in place of jumping from the stretch. */
export function findCrossings(
  places: Places,
  kit: MovementKit,
  stretch: Stretch,
  thrown?: { from: Place; at: Point; height: number },
): Crossing[] {
  const { terrain } = places;
  const { tileSize, width, height } = terrain;
  const up = Math.round((kit.height + (thrown?.height ?? 0)) / tileSize);
  const across = Math.ceil((kit.across + (thrown?.height ?? 0)) / tileSize) + 1;
  const body = { width: Math.min(kit.body.width, tileSize - 1), height: kit.crawl.height };
  const seen = new Set<number>();
  const queue: Step[] = [];
  for (const from of thrown ? [thrown.from] : stretch.places) {
    const [column, row] = places.cellOf(thrown?.at ?? from);
    seen.add(row * width + column);
    // The top of a crate or a lift may be well above the bottom of its cell.
    const baseRow = thrown ? row : row + up - Math.round((kit.height + (row + 1) * tileSize - from.y) / tileSize);
    queue.push({
      column,
      row,
      from,
      baseColumn: column,
      baseRow: Math.min(row, baseRow),
      firstWay: 0,
      lastWay: 0,
      passed: 0,
    });
  }
  const found = new Map<Stretch, Map<number, Crossing>>();
  for (const step of queue) {
    const { column, row, from, firstWay, lastWay, parent } = step;
    const at = { x: (column + 0.5) * tileSize, y: (row + 1) * tileSize };
    for (const to of places.inCell(column, row)) {
      const isAlong = parent && places.inCell(parent.column, parent.row).some((one) => one.stretch === to.stretch);
      if (to.stretch === stretch || to.stretch.is === 'sill' || isAlong) continue;
      const ways = found.get(to.stretch) ?? new Map<number, Crossing>();
      const sides = 3 * Math.sign(at.x - middleOf(stretch)) + Math.sign(from.x - middleOf(to.stretch));
      const isOverHarm = (step.passed & HURTS) !== 0 && Math.abs(at.x - from.x) > kit.across + 2 * tileSize;
      const isHelped = (step.passed & SURFACE) !== 0;
      if (!ways.has(sides)) ways.set(sides, { from, to, at, firstWay, lastWay, isHelped, isOverHarm });
      found.set(to.stretch, ways);
    }
    const cell = cellAt(terrain, column, row);
    const legend = cell & (HURTS | SURFACE) ? legendAt(terrain, column, row) : undefined;
    if (legend?.kills || legend?.putsBack) continue;
    const isAtWall = kit.jumpsOffWalls && (cellAt(terrain, column - 1, row) | cellAt(terrain, column + 1, row)) & SOLID;
    const baseColumn = legend ? column : step.baseColumn;
    const baseRow = legend || isAtWall ? Math.min(row, step.baseRow) : step.baseRow;
    const onlyFalls = isOverGround(places, step, up);
    for (const [dx, dy] of STEPS) {
      const [x, y] = [column + dx, row + dy];
      if (x < 0 || x >= width || y < -up || y >= height || seen.has(y * width + x) || (onlyFalls && dy <= 0)) continue;
      if (y < baseRow - up || Math.abs(x - baseColumn) > across + DRIFT * Math.max(0, y - baseRow)) continue;
      const next = cellAt(terrain, x, y);
      if (dy > 0 && next & PLATFORM && (parent || !(kit.dropsThrough || next & LADDER))) continue;
      if (!fits(terrain, (x + 0.5) * tileSize, (y + 1) * tileSize - body.height / 2, body, SOLID)) continue;
      seen.add(y * width + x);
      const ways = { firstWay: firstWay || dx, lastWay: dx || lastWay };
      queue.push({ column: x, row: y, from, baseColumn, baseRow, ...ways, passed: step.passed | cell, parent: step });
    }
  }
  return [...found.values()].flatMap((ways) => [...ways.values()]);
}
