import type { ActionOf } from '../../../schemas/action.ts';
import { LONGEST_SCENE_MS } from '../../../schemas/vocabulary.ts';
import type { Scope } from '../rules/expression-scope.ts';
import { checkRoomInQueue } from '../runaway-rule-limits.ts';
import { pointOf, terrainOf } from '../terrain-grid.ts';
import { heroOf, thingById } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Point, Thing, World } from '../world.ts';

export function queueScene(scope: Scope, { forMs, at }: ActionOf<'scene'>, target: Thing): void {
  const { game, world, causes } = scope;
  checkRoomInQueue(world.scenes, 'scenes', causes);
  const subject = target === world.rooms[world.room].itself ? heroOf(world) : target;
  const { x, y } = at ? pointOf(terrainOf(game, world), at) : subject;
  const ticksLeft = Math.max(1, toTicks(Math.min(LONGEST_SCENE_MS, scope.number(forMs))));
  world.scenes = [...world.scenes, { x, y, thing: at ? 0 : subject.id, ticksLeft }];
}

export function passScene(world: World): void {
  if (world.scenes.length === 0) return;
  const [scene, ...later] = world.scenes;
  world.scenes = scene.ticksLeft > 1 ? [{ ...scene, ticksLeft: scene.ticksLeft - 1 }, ...later] : later;
}

/** Where the camera looks, while a scene plays. */
export function sceneFocusOf(world: World): Point | undefined {
  const scene = world.scenes.at(0);
  return scene && (thingById(world, scene.thing) ?? scene);
}
