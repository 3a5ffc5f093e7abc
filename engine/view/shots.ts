import type { ProjectileDef } from '../game/game.ts';
import type { Volley } from '../sim/index.ts';
import { pictureAt } from './sprite-frames.ts';
import { Quad } from './batch-renderer.ts';
import { inSight, type ViewFrame } from './frame.ts';
import { ellipse } from './shapes.ts';
import type { TextureRegion } from './texture-atlas.ts';

const FRIENDLY = '#bfe9ff';
const HOSTILE = '#ff5a8a';
const SIGHT_MARGIN = 32;

const quad = new Quad();

/** Draws every projectile, and allocates nothing for one. A volley's shots are neighbours, and share their look. */
export function drawShots(frame: ViewFrame): void {
  const { shots, volleys } = frame.world;
  for (let first = 0, end = 0; first < shots.count; first = end) {
    while (end < shots.count && shots.volley[end] === shots.volley[first]) end += 1;
    const volley = volleys.get(shots.volley[first]);
    const projectile = volley && frame.game.projectiles.get(volley.projectile);
    if (projectile) drawVolley(frame, volley, projectile, first, end);
  }
}

function drawVolley(frame: ViewFrame, volley: Volley, projectile: ProjectileDef, first: number, end: number): void {
  const { game, world, painter, time } = frame;
  const sprite = game.sprites.get(projectile.sprite ?? '');
  const drawn = pictureAt(game, projectile.sprite, 'idle', Math.floor(time) + volley.born * 16);
  const picture = drawn ?? ellipse(projectile.body.width / 2, projectile.body.height / 2);
  painter.setColour(
    1,
    drawn ? undefined : volley.instance.from.faction === world.things[0].faction ? FRIENDLY : HOSTILE,
  );
  quad.left = painter.snap(-(sprite?.origin?.[0] ?? picture.width >> 1));
  quad.top = painter.snap(-(sprite?.origin?.[1] ?? picture.height >> 1));
  quad.width = picture.width;
  quad.height = picture.height;
  quad.cos = 1;
  quad.sin = 0;
  drawEach(frame, painter.textures.patchOf(picture), sprite?.turns ?? false, first, end);
}

function drawEach(
  { world, painter, sight, blend }: ViewFrame,
  patch: TextureRegion,
  turns: boolean,
  first: number,
  end: number,
): void {
  const { x, y, lastX, lastY, vx, vy } = world.shots;
  const { top, height } = quad;
  for (let at = first; at < end; at++) {
    quad.x = painter.snap(lastX[at] + (x[at] - lastX[at]) * blend);
    quad.y = painter.snap(lastY[at] + (y[at] - lastY[at]) * blend);
    if (!inSight(sight, quad.x, quad.y, SIGHT_MARGIN)) continue;
    if (turns) {
      const speed = Math.sqrt(vx[at] * vx[at] + vy[at] * vy[at]);
      // It keeps its top up while it points left.
      const up = vx[at] < 0 ? -1 : 1;
      quad.cos = speed > 0 ? vx[at] / speed : 1;
      quad.sin = speed > 0 ? vy[at] / speed : 0;
      quad.top = top * up;
      quad.height = height * up;
    }
    painter.draw(patch, quad);
  }
}
