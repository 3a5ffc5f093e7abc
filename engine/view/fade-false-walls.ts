import { clamp, type Point, type RoomTerrain } from '../sim/index.ts';

const FADE_MS = 220;

function marksOf({ tileset }: RoomTerrain): string[] {
  return Object.keys(tileset.legend).filter((mark) => tileset.legend[mark].is === 'falseWall');
}

function holdsAny(row: string, marks: readonly string[]): boolean {
  return marks.some((mark) => row.includes(mark));
}

export function hasFalseWalls(terrain: RoomTerrain): boolean {
  const marks = marksOf(terrain);
  return terrain.rows.some((row) => holdsAny(row, marks));
}

/** A room's false walls, in regions of touching cells. A region fades while the hero is in it. */
export class FalseWalls {
  /** The terrain as it is behind them. */
  readonly openedRows: string[];
  /** How far each region has faded, from 0 to 1. Region 0 is everywhere else. */
  readonly faded: number[] = [1];
  private readonly terrain: RoomTerrain;
  private readonly regions: Int32Array;

  constructor(terrain: RoomTerrain) {
    const { width, height } = terrain;
    this.terrain = terrain;
    this.regions = new Int32Array(width * height);
    const marks = marksOf(terrain);
    const cells = terrain.rows.map((row) => (holdsAny(row, marks) ? Array.from(row) : []));
    const claim = (column: number, row: number, open: number[]): void => {
      if (!marks.includes(cells[row]?.[column])) return;
      cells[row][column] = '.';
      this.regions[row * width + column] = this.faded.length;
      open.push(column - 1, row, column + 1, row, column, row - 1, column, row + 1);
    };
    for (let row = 0; row < height; row++)
      for (let column = 0; column < cells[row].length; column++) {
        if (!marks.includes(cells[row][column])) continue;
        const open = [column, row];
        for (let next = 0; next < open.length; next += 2) claim(open[next], open[next + 1], open);
        this.faded.push(0);
      }
    this.openedRows = cells.map((row, index) => row.join('') || terrain.rows[index]);
  }

  regionAt(column: number, row: number): number {
    const { width, height } = this.terrain;
    return column < 0 || row < 0 || column >= width || row >= height ? 0 : this.regions[row * width + column];
  }

  /** How much of a thing at this place shows. */
  visibility(at: Point): number {
    return this.faded[this.regionUnder(at)];
  }

  update(hero: Point, elapsedMs: number): void {
    const inside = this.regionUnder(hero);
    for (let region = 1; region < this.faded.length; region++)
      this.faded[region] = clamp(this.faded[region] + (region === inside ? elapsedMs : -elapsedMs) / FADE_MS, 0, 1);
  }

  private regionUnder(at: Point): number {
    return this.regionAt(Math.floor(at.x / this.terrain.tileSize), Math.floor(at.y / this.terrain.tileSize));
  }
}
