import type { FlightOf } from '../../schemas/flight.ts';
import { heightOfLob, shotTraitsOf, TICKS_PER_SECOND, type ShotTraits, type Volley } from '../sim/index.ts';
import { pictureAt } from './sprite-frames.ts';
import { Quad } from './batch-renderer.ts';
import { inSight, type ViewFrame } from './frame.ts';
import { bleached, ellipse, fan } from './shapes.ts';
import type { TextureRegion } from './texture-atlas.ts';
import { WARNING } from './wind-ups-and-fields.ts';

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
    const traits = volley && shotTraitsOf(frame.game, volley);
    if (traits) drawVolley(frame, volley, traits, first, end);
  }
}

function drawVolley(frame: ViewFrame, volley: Volley, traits: ShotTraits, first: number, end: number): void {
  const { game, world, painter, time } = frame;
  const { projectile, size, lob } = traits;
  const isFriendly = volley.instance.from.faction === world.things[0].faction;
  if (lob) for (let at = first; at < end; at++) drawUnderLob(frame, volley, traits, lob, isFriendly, at);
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
  else drawEach(frame, patch, sprite?.turns ?? false, first, end);
}

/** Its shadow, and a mark where it will land, which fills as it comes down. */
function drawUnderLob(
  { game, world, painter, blend }: ViewFrame,
  { born }: Volley,
  { size, halfWidth }: ShotTraits,
  { radius }: FlightOf<'lob'>,
  isFriendly: boolean,
  at: number,
): void {
  const { x, y, lastX, lastY, vx, vy, endsAt } = world.shots;
  const seconds = Math.max(0, endsAt[at] - world.tick) / TICKS_PER_SECOND;
  const progress = (world.tick - born) / Math.max(1, endsAt[at] - born);
  for (const share of [1, Math.ceil(progress * 6) / 6]) {
    painter.setColour((isFriendly ? 0.5 : 1) * (0.45 + progress * 0.3), isFriendly ? FRIENDLY : WARNING);
    painter.centre(fan(radius * size * share, 360), x[at] + vx[at] * seconds, y[at] + vy[at] * seconds);
  }
  // In a side view there is only air under it.
  if (game.side) return;
  painter.setColour(0.4, '#05030f');
  const shadow = ellipse(halfWidth + 1, halfWidth / 2 + 0.5);
  painter.centre(shadow, lastX[at] + (x[at] - lastX[at]) * blend, lastY[at] + (y[at] - lastY[at]) * blend + 2);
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
    if (!inSight(sight, quad.x, quad.y, SIGHT_MARGIN + height)) continue;
    if (turns) pointAlong(vx[at], vy[at], top, height);
    painter.draw(patch, quad);
  }
}
