import type { Cue } from '../../../schemas/cue.ts';
import { NO_CAUSES, type RuleEvent, type WorldEvent } from '../event-types.ts';
import { bareThing } from '../thing-accessors.ts';
import type { Point, World } from '../world.ts';
import { shallowRoom, shallowWorld } from './same-shape-copies.ts';

const kept: (Point | WorldEvent | RuleEvent)[] = [];

function otherThan(value: unknown): unknown {
  if (typeof value === 'number') return value === 1 ? 2 : 1;
  if (typeof value === 'boolean') return !value;
  return typeof value === 'string' ? `${value}.` : (value ?? []);
}

function changeEachField(object: object): void {
  for (const [key, value] of Object.entries(object)) Object.assign(object, { [key]: otherThan(value) });
}

/**
 * V8 throws away the code that it has optimised each time a field first changes or first holds a fraction, and can stay
 * slow at making such objects for good. So one of each busy shape is put through that first. Play is the same without.
 */
export function warmUpShapes(world: World): void {
  if (kept.length > 0) return;
  const actor = { id: '', faction: '', body: { width: 0.5, height: 0.5 }, solid: false };
  const thing = bareThing(actor, 0, { x: 0.5, y: 0.5 }, 0);
  thing.vx = thing.vy = thing.pushX = thing.pushY = thing.faceX = thing.faceY = 0.5;
  thing.motion.headingX =
    thing.motion.headingY =
    thing.motion.dashX =
    thing.motion.dashY =
    thing.wakesAt =
    thing.immuneUntil =
      0.5;
  for (const object of [thing, thing.motion, shallowRoom(world.rooms[0]), shallowWorld(world)]) changeEachField(object);
  kept.push(
    thing,
    { type: 'cue', cue: {} as Cue, x: 0.5, y: 0.5 },
    { type: 'damage', from: null, to: thing, amount: 0.5 },
    { on: 'hurt', self: thing, other: null, amount: 0.5, causes: NO_CAUSES },
    { on: 'hit', self: thing, other: null, amount: 0.5, count: 0, charge: 0.5, item: null, causes: NO_CAUSES },
  );
}
