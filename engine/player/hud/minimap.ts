import { blankPicture, fill, parseColour, type Picture } from '../../picture/pixel-buffer.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { Game } from '../../game/game.ts';
import { sizeOfRoom, wallCell, type RoomState, type World } from '../../sim/index.ts';
import { fillWith, make, pixels } from '../make-elements.ts';
import type { Presentation } from '../apply-player-options.ts';
import type { Gauge } from './gauges.ts';

const [STEP_X, STEP_Y, WIDTH, HEIGHT] = [9, 7, 7, 5];
/** The most rooms that show to each side of the hero's. */
const [REACH_X, REACH_Y] = [4, 3];
const ROLE_COLOURS = new Map([
  ['boss', '#ff4a55'],
  ['treasure', '#ffc93d'],
  ['merchant', '#5fe08a'],
  ['secret', '#c58bff'],
]);
const OTHER_ROLE = '#6fd3ff';

/** Rooms that were entered, and those that a visible door of one leads to. */
function knownRooms(rooms: readonly RoomState[]): Set<RoomState> {
  const entered = rooms.filter((room) => room.visits > 0);
  const beyond = entered.flatMap((room) => room.doors.filter((door) => !door.hidden).map((door) => rooms[door.to]));
  return new Set([...entered, ...beyond]);
}

function mapPicture(world: World): Picture {
  const here = world.rooms[world.room];
  const known = knownRooms(world.rooms).add(here);
  const near = [...known].filter(({ x, y }) => Math.abs(x - here.x) <= REACH_X && Math.abs(y - here.y) <= REACH_Y);
  const [xs, ys] = [near.map(({ x }) => x), near.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const picture = blankPicture((Math.max(...xs) - left) * STEP_X + WIDTH, (Math.max(...ys) - top) * STEP_Y + HEIGHT);
  const box = (x: number, y: number, width: number, height: number, colour: string): void =>
    fill(picture, { x, y, width, height }, parseColour(colour));
  for (const room of near) {
    const [x, y] = [(room.x - left) * STEP_X, (room.y - top) * STEP_Y];
    for (const { side, to } of room.doors) {
      const other = world.rooms[to];
      if (!known.has(other) || room.visits + other.visits === 0) continue;
      if (side === 'east') box(x + WIDTH, y + 2, 2, 1, '#8f88a8');
      if (side === 'south') box(x + 3, y + HEIGHT, 1, 2, '#8f88a8');
    }
    box(x, y, WIDTH, HEIGHT, room === here ? '#ffffff' : room.visits > 0 ? '#8f88a8' : '#5a5470');
    if (room.visits === 0) box(x + 1, y + 1, WIDTH - 2, HEIGHT - 2, '#221d30');
    if (room.role !== 'fight' && room.role !== 'start')
      box(x + 2, y + 1, 3, 3, ROLE_COLOURS.get(room.role) ?? OTHER_ROLE);
  }
  return picture;
}

/** The cells to a pixel, and the size in pixels, of the minimap of a floor that has a `gridSize`. */
const [CELLS, WINDOW_WIDTH, WINDOW_HEIGHT] = [3, 57, 35];

/** Where the hero is on such a floor, in pixels of its minimap. */
function heroPixel(game: Game, world: World, [columns, rows]: Place): Place {
  const [here, [hero], { tileSize }] = [world.rooms[world.room], world.things, game.settings];
  return [here.x * columns + hero.x / tileSize, here.y * rows + hero.y / tileSize].map((at) =>
    Math.floor(at / CELLS),
  ) as Place;
}

/** The rooms round the hero, at their true sizes. */
function gridPicture(game: Game, world: World, gridSize: Place): Picture {
  const picture = blankPicture(WINDOW_WIDTH, WINDOW_HEIGHT);
  const hero = heroPixel(game, world, gridSize);
  const [left, top] = [hero[0] - (WINDOW_WIDTH >> 1), hero[1] - (WINDOW_HEIGHT >> 1)];
  const box = (x: number, y: number, right: number, bottom: number, colour: string): void => {
    const [fromX, fromY] = [Math.max(0, x - left), Math.max(0, y - top)];
    const [width, height] = [
      Math.min(WINDOW_WIDTH, right - left) - fromX,
      Math.min(WINDOW_HEIGHT, bottom - top) - fromY,
    ];
    if (width > 0 && height > 0) fill(picture, { x: fromX, y: fromY, width, height }, parseColour(colour));
  };
  for (const room of world.rooms.filter(({ visits }) => visits > 0)) {
    const size = sizeOfRoom(game, room.template);
    const pixelOf = ([column, row]: Place): number[] =>
      [room.x * gridSize[0] + column, room.y * gridSize[1] + row].map((at) => Math.floor(at / CELLS));
    const [[x, y], [right, bottom]] = [pixelOf([0, 0]), pixelOf(size)];
    const [line, inside] = room === world.rooms[world.room] ? ['#e3e9ff', '#4f5fa8'] : ['#8f88a8', '#37376b'];
    box(x, y, right, bottom, line);
    box(x + 1, y + 1, right - 1, bottom - 1, inside);
    for (const { side, gap, hidden, to } of room.doors) {
      if (!gap || (hidden && world.rooms[to].visits === 0)) continue;
      const [from, end] = [gap.first, gap.first + gap.width - 1].map((along) => pixelOf(wallCell(size, side, along)));
      const [lastX, lastY] = [Math.min(end[0], right - 1), Math.min(end[1], bottom - 1)];
      box(Math.min(from[0], lastX), Math.min(from[1], lastY), lastX + 1, lastY + 1, inside);
    }
  }
  box(hero[0] - 1, hero[1] - 1, hero[0] + 1, hero[1] + 1, '#ffd166');
  return picture;
}

export function minimap(look: Presentation): Gauge {
  const element = make('div', 'minimap');
  element.role = 'img';
  element.ariaLabel = look.words.word('map');
  const { game } = look;
  let shown: { room: RoomState; pixel: string } | undefined;
  return {
    element,
    update(world: World): void {
      const { gridSize, generate } = game.floors.get(world.floor ?? '') ?? {};
      const grid = generate ? undefined : gridSize;
      const now = { room: world.rooms[world.room], pixel: String(grid && heroPixel(game, world, grid)) };
      if (shown?.room === now.room && shown.pixel === now.pixel) return;
      shown = now;
      fillWith(element, world.rooms.length > 1 && pixels(grid ? gridPicture(game, world, grid) : mapPicture(world)));
    },
  };
}
