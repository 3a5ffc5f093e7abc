import { blankPicture, fill, parseColour, type Picture } from '../../picture/pixel-buffer.ts';
import type { RoomState, World } from '../../sim/index.ts';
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

export function minimap(look: Presentation): Gauge {
  const element = make('div', 'minimap');
  element.role = 'img';
  element.ariaLabel = look.words.word('map');
  let shown: RoomState | undefined;
  return {
    element,
    update(world: World): void {
      if (shown === world.rooms[world.room]) return;
      shown = world.rooms[world.room];
      fillWith(element, world.rooms.length > 1 && pixels(mapPicture(world)));
    },
  };
}
