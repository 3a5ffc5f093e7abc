import type { Game } from '../../../engine/game/game.ts';
import type { Player } from '../../../engine/player/mount-player.ts';
import {
  actorOf,
  attackOptionsOf,
  rangeOf,
  shotTraitsOf,
  workingEffects,
  type Point,
  type Thing,
  type World,
} from '../../../engine/sim/index.ts';
import { findPicked } from './picked-thing.ts';
import { playback } from './playback-state.ts';

/** These lie over the game, so they are the same in both themes. */
const INK = { hero: '#6dff9e', enemy: '#ff6b7a', other: '#7fd4ff', range: '#ffc857', sight: '#c9b8ff', picked: '#fff' };
/** How far off a click may be, in the window's pixels. */
const NEAR = 14;

/** Lies over the game, for hit boxes, ranges and the picked thing's frame. */
export const boxes = document.createElement('canvas');
boxes.className = 'preview-boxes';

function ringsOf(game: Game, world: World, thing: Thing): [radius: number, ink: string][] {
  const { sight, field, interact } = actorOf(game, thing);
  // The player decides when the hero attacks, so the hero has no range to show but a strike's reach.
  const attacks = attackOptionsOf(game, thing).filter(({ attack }) => thing !== world.things[0] || attack.strike);
  const rings: [number | undefined, string][] = [
    ...attacks.map((option): [number, string] => [rangeOf(game, world, thing, option), INK.range]),
    [sight, INK.sight],
    [field?.radius, INK.other],
    ...workingEffects(game, thing).map(({ effect }): [number | undefined, string] => [effect.field?.radius, INK.other]),
    [interact && interact.range + thing.width / 2, INK.other],
  ];
  return rings.filter((ring): ring is [number, string] => ring[0] !== undefined && ring[0] > 0);
}

export function drawBoxes(player: Player): void {
  const { boxes: all, picked } = playback.getState();
  const framed = findPicked(player.world, picked);
  const wanted = all || picked !== null;
  if (boxes.hidden === wanted) boxes.hidden = !wanted;
  const context = wanted ? boxes.getContext('2d') : null;
  if (!context) return;
  const { game, world } = player;
  const frame = boxes.getBoundingClientRect();
  [boxes.width, boxes.height] = [frame.width * devicePixelRatio, frame.height * devicePixelRatio];
  const origin = player.toClient({ x: 0, y: 0 });
  const scale = player.toClient({ x: 1, y: 0 }).x - origin.x;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(origin.x - frame.left, origin.y - frame.top);
  context.lineWidth = 1.5;
  const box = ({ x, y }: Point, { width, height }: { width: number; height: number }, ink: string, gap = 0): void => {
    context.strokeStyle = ink;
    context.setLineDash([]);
    const [left, top] = [(x - width / 2) * scale - gap, (y - height / 2) * scale - gap];
    context.strokeRect(left, top, width * scale + 2 * gap, height * scale + 2 * gap);
  };
  const [hero] = world.things;
  const inkOf = (faction: string): string =>
    faction === hero.faction ? INK.hero : faction === 'neutral' ? INK.other : INK.enemy;
  for (const thing of world.things) {
    if (!thing.alive || (!all && thing !== framed)) continue;
    box(thing, thing, inkOf(thing.faction));
    if (thing === framed) box(thing, thing, INK.picked, 4);
    for (const [radius, ink] of ringsOf(game, world, thing)) {
      context.strokeStyle = ink;
      context.setLineDash([3, 4]);
      context.beginPath();
      context.arc(thing.x * scale, thing.y * scale, radius * scale, 0, 2 * Math.PI);
      context.stroke();
    }
  }
  for (let at = 0; all && at < world.shots.count; at++) {
    const volley = world.volleys.get(world.shots.volley[at]);
    const traits = volley && shotTraitsOf(game, volley);
    const body = traits && { width: 2 * traits.halfWidth, height: 2 * traits.halfHeight };
    if (body) box({ x: world.shots.x[at], y: world.shots.y[at] }, body, inkOf(volley.instance.from.faction));
  }
}

/** The living thing nearest to a point of the window, if one is near. Of those under it, the smallest. */
export function liveThingAt(player: Player, point: Point): Thing | undefined {
  const away = (thing: Thing): number => {
    const from = player.toClient({ x: thing.x - thing.width / 2, y: thing.y - thing.height / 2 });
    const to = player.toClient({ x: thing.x + thing.width / 2, y: thing.y + thing.height / 2 });
    return Math.hypot(Math.max(from.x - point.x, 0, point.x - to.x), Math.max(from.y - point.y, 0, point.y - to.y));
  };
  return player.world.things
    .map((thing) => ({ thing, distance: away(thing) }))
    .filter(({ thing, distance }) => thing.alive && distance <= NEAR)
    .sort((a, b) => a.distance - b.distance || a.thing.width * a.thing.height - b.thing.width * b.thing.height)
    .at(0)?.thing;
}
