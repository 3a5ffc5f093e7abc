import { heightOfLob, shotTraitsOf, type ShotTraits, type Volley } from '../sim/index.ts';
import { pictureAt } from './sprite-frames.ts';
import { Quad } from './batch-renderer.ts';
import { inSight, type ViewFrame } from './frame-context.ts';
import { bleached, ellipse } from './pixel-shape-pictures.ts';
import type { TextureRegion } from './texture-atlas.ts';

export const FRIENDLY = '#bfe9ff';
const HOSTILE = '#ff5a8a';
const SIGHT_MARGIN = 32;

const quad = new Quad();

/** Draws every projectile, and allocates nothing for one. A volley's shots are neighbours, and share their look. */
export function drawShots(frame: ViewFrame): void {
  const { shots, volleys } = frame.world;
  const { count, volley: keys } = shots;
  for (let first = 0, end = 0; first < count; first = end) {
    const key = keys[first];
    while (end < count && keys[end] === key) end += 1;
    const volley = volleys.get(key);
    const traits = volley && shotTraitsOf(frame.game, volley);
    if (traits) drawVolley(frame, volley, traits, first, end);
  }
}

function drawVolley(frame: ViewFrame, volley: Volley, traits: ShotTraits, first: number, end: number): void {
  const { game, world, painter, time } = frame;
  const { projectile, size, lob } = traits;
  const isFriendly = volley.instance.from.faction === world.things[0].faction;
  const sprite = game.sprites.get(projectile.sprite ?? '');
  const drawn = pictureAt(game, projectile.sprite, 'idle', Math.floor(time) + volley.born * 16);
  const recoloured = drawn && volley.instance.definition.tags?.includes('reflected') ? bleached(drawn) : undefined;
  const picture = recoloured ?? drawn ?? ellipse(traits.halfWidth, traits.halfHeight);
  const scale = drawn ? size : 1;
  painter.setColour(1, picture === drawn ? undefined : isFriendly ? FRIENDLY : HOSTILE);
  quad.left = painter.snap(-(sprite?.origin?.[0] ?? picture.width >> 1) * scale);
  quad.top = painter.snap(-(sprite?.origin?.[1] ?? picture.height >> 1) * scale);
  quad.width = picture.width * scale;
  quad.height = picture.height * scale;
  quad.cos = 1;
  quad.sin = 0;
  const patch = painter.textures.patchOf(picture);
  if (lob) drawLobbed(frame, patch, sprite?.turns ?? false, volley, traits, first, end);
  else if (sprite?.turns) drawTurned(frame, patch, first, end);
  else painter.repeat(patch, quad, { rows: world.shots, first, end, blend: frame.blend });
}

function drawLobbed(
  { world, painter, blend }: ViewFrame,
  patch: TextureRegion,
  turns: boolean,
  { born }: Volley,
  traits: ShotTraits,
  first: number,
  end: number,
): void {
  const { x, y, lastX, lastY, endsAt } = world.shots;
  const { top, height } = quad;
  for (let at = first; at < end; at++) {
    const from = lastY[at] - heightOfLob(traits, born, endsAt[at], world.tick - 1);
    const to = y[at] - heightOfLob(traits, born, endsAt[at], world.tick);
    quad.x = painter.snap(lastX[at] + (x[at] - lastX[at]) * blend);
    quad.y = painter.snap(from + (to - from) * blend);
    if (turns) pointAlong(x[at] - lastX[at], to - from, top, height);
    painter.draw(patch, quad);
  }
}

function pointAlong(x: number, y: number, top: number, height: number): void {
  const length = Math.sqrt(x * x + y * y);
  // It keeps its top up while it points left.
  const up = x < 0 ? -1 : 1;
  quad.cos = length > 0 ? x / length : 1;
  quad.sin = length > 0 ? y / length : 0;
  quad.top = top * up;
  quad.height = height * up;
}

function drawTurned(
  { world, painter, sight, blend }: ViewFrame,
  patch: TextureRegion,
  first: number,
  end: number,
): void {
  const { x, y, lastX, lastY, vx, vy } = world.shots;
  const { top, height } = quad;
  for (let at = first; at < end; at++) {
    quad.x = painter.snap(lastX[at] + (x[at] - lastX[at]) * blend);
    quad.y = painter.snap(lastY[at] + (y[at] - lastY[at]) * blend);
    if (!inSight(sight, quad.x, quad.y, SIGHT_MARGIN + height)) continue;
    pointAlong(vx[at], vy[at], top, height);
    painter.draw(patch, quad);
  }
}
