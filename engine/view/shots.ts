import type { Picture } from '../picture/picture.ts';
import { pictureAt } from './animation.ts';
import { inSight, type Frame } from './frame.ts';
import { ellipse } from './shapes.ts';

const FRIENDLY = '#bfe9ff';
const HOSTILE = '#ff5a8a';

/** Draws every projectile in one batch. A volley's shots are mostly neighbours, so its look is found once a run. */
export function drawShots({ game, world, pen, sight, blend, time }: Frame): void {
  const { shots } = world;
  let key = NaN;
  let picture: Picture | undefined;
  let originX = 0;
  let originY = 0;
  let turns = false;
  for (let i = 0; i < shots.count; i++) {
    const x = shots.lastX[i] + (shots.x[i] - shots.lastX[i]) * blend;
    const y = shots.lastY[i] + (shots.y[i] - shots.lastY[i]) * blend;
    if (!inSight(sight, x, y, 32)) continue;
    if (shots.volley[i] !== key) {
      key = shots.volley[i];
      const volley = world.volleys.get(key);
      const projectile = volley && game.projectiles.get(volley.projectile);
      picture = undefined;
      if (!projectile) continue;
      const sprite = game.sprites.get(projectile.sprite ?? '');
      picture = pictureAt(game, projectile.sprite, 'idle', time + volley.born * 16);
      pen.ink(1, picture ? undefined : volley.effort.from.faction === world.things[0].faction ? FRIENDLY : HOSTILE);
      picture ??= ellipse(projectile.body.width / 2, projectile.body.height / 2);
      originX = sprite?.origin?.[0] ?? picture.width >> 1;
      originY = sprite?.origin?.[1] ?? picture.height >> 1;
      turns = sprite?.turns ?? false;
    }
    if (!picture) continue;
    if (turns) pen.turn(picture, x, y, originX, originY, Math.atan2(shots.vy[i], shots.vx[i]), shots.vx[i] < 0);
    else pen.stamp(picture, x, y, originX, originY);
  }
}
