import type { Light } from '../../schemas/cue.ts';
import { actorOf, workingEffects } from '../sim/index.ts';
import { inSight, drawnPositionOf, type ViewFrame } from './frame-context.ts';

export interface PlacedLight {
  x: number;
  y: number;
  radius: number;
  strength: number;
  colour: string;
}

const MOST_LIGHTS = 96;
const UNTINTED = '#000000';

/** The lights in sight, most needed first: those that content asks for, then a faint one on whatever a player must see, then shots. */
export function lightsInSight({ game, world, sight, blend, time, comfort }: ViewFrame): PlacedLight[] {
  const lamps: PlacedLight[] = [];
  const glimmers: PlacedLight[] = [];
  const shine = (light: Light | undefined, x: number, y: number, phase: number): void => {
    if (!light || !inSight(sight, x, y, light.radius + Math.abs(light.above))) return;
    const waver = comfort.flashes ? Math.sin(time / 90 + phase * 7) * Math.sin(time / 230 + phase * 3) : 0;
    const radius = light.radius * 1.2 * (1 + waver * light.flicker * 0.2);
    lamps.push({ x, y: y - light.above, radius, strength: 1, colour: light.colour });
  };
  for (const thing of world.things) {
    const actor = actorOf(game, thing);
    if (actor.opacity === 0) continue;
    const { x, y } = drawnPositionOf(thing, blend);
    shine(actor.light, x, y, thing.id);
    if (thing.item !== null) shine(game.effects.get(thing.item)?.light, x, y, thing.id);
    if (thing.carried.length > 0)
      for (const { effect } of workingEffects(game, thing)) shine(effect.light, x, y, thing.id);
    const matters = actor.kind !== 'props' || actor.contact || actor.draggable || thing.item !== null;
    if (matters && !actor.light && inSight(sight, x, y, 32)) {
      const radius = Math.max(thing.width, thing.height) + (actor.kind === 'heroes' ? 44 : 18);
      glimmers.push({ x, y, radius, strength: 0.55, colour: UNTINTED });
    }
  }
  lamps.push(...glimmers.slice(0, MOST_LIGHTS));
  const { shots } = world;
  for (let i = 0; i < shots.count && lamps.length < MOST_LIGHTS; i++) {
    const projectile = game.projectiles.get(world.volleys.get(shots.volley[i])?.projectile ?? '');
    shine(projectile?.light, shots.x[i], shots.y[i], shots.id[i]);
  }
  return lamps.slice(0, MOST_LIGHTS);
}
