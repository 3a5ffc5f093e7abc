/**
 * Those of a crowd that only stand or walk, as most do. They are rows of numbers, and those of one definition share
 * their pictures, so drawing one reads nothing more of its thing.
 */
import type { Animation } from '../../schemas/sprite.ts';
import type { Game } from '../game/game.ts';
import type { Picture } from '../picture/pixel-buffer.ts';
import { placeholder } from '../picture/placeholder-creature.ts';
import { animationOf, frameAt, framePicture } from '../picture/sprite-frame-pictures.ts';
import {
  gaitOf,
  hasLayers,
  isHurt,
  loopTimeOf,
  poseOf,
  type Pose,
  type ShownActor,
} from './choose-sprite-and-animation.ts';
import type { ViewFrame } from './frame-context.ts';
import { silhouette } from './pixel-shape-pictures.ts';
import { hasAnimation } from './sprite-frames.ts';
import { flashOf, originOf } from './thing-figure.ts';
import { castsShadow, SHADOW, SHADOW_OPACITY, shadowDropOf, shadowOf } from './thing-shadows.ts';
import type { ThingInSight } from './things-in-sight.ts';

/** One frame of a definition's animation. */
interface Stance {
  name: string | undefined;
  level: ShownActor['drawn'];
  picture: Picture;
  originX: number;
  originY: number;
  shadow: Picture;
}

interface Gait {
  pose: Pose;
  animation: Animation | undefined;
  stances: Stance[];
}

interface Look {
  game: Game;
  actor: ShownActor;
  /** Whether it is one picture with no tint. */
  isPlain: boolean;
  showsHurt: boolean;
  gaits: (Gait | undefined)[];
}

/** The columns of a row. Its width is negative if it faces left. */
const [LEFT, TOP, WIDTH, OPACITY, FLASH, SHADOW_X, SHADOW_Y, COLUMNS] = [0, 1, 2, 3, 4, 5, 6, 7];

export class CrowdWalkers {
  private readonly looks = new WeakMap<ShownActor, Look>();
  private latest: Look | undefined;
  private count = 0;
  private rows = new Float64Array(0);
  private readonly stances: Stance[] = [];

  /** Empties it, and makes room for so many. */
  begin(most: number): void {
    this.count = 0;
    if (this.rows.length < most * COLUMNS) this.rows = new Float64Array(2 * most * COLUMNS);
  }

  /** Returns the row that it has given a living thing which carries nothing, or -1 if there is more to its look. */
  add(frame: ViewFrame, member: ThingInSight): number {
    const { game, world, painter, time } = frame;
    const { thing, actor, at, recent, opacity } = member;
    const look = this.lookOf(game, actor);
    const nth = look.isPlain ? gaitOf(frame, thing, actor, recent) : -1;
    if (nth < 0 || (look.showsHurt && isHurt(recent, time))) return -1;
    if (thing === world.things[0] || thing.id === world.usable || thing.id === frame.marked) return -1;
    if (thing.width !== actor.body.width || thing.height !== actor.body.height) return -1;
    const gait = (look.gaits[nth] ??= readGait(frame, member));
    const stance = stanceOf(game, member, gait, gait.animation && frameAt(gait.animation, loopTimeOf(thing, time)));
    const way = recent.facesLeft ? -1 : 1;
    const { rows } = this;
    const row = this.count * COLUMNS;
    rows[row + LEFT] = painter.snap(at.x) + painter.snap(-stance.originX) * way;
    rows[row + TOP] = painter.snap(at.y) - stance.originY;
    rows[row + WIDTH] = stance.picture.width * way;
    rows[row + OPACITY] = opacity;
    rows[row + FLASH] = flashOf(frame, member);
    rows[row + SHADOW_X] = castsShadow(game, member) ? at.x : NaN;
    rows[row + SHADOW_Y] = at.y + thing.height / 2 + shadowDropOf(game, actor);
    this.stances[this.count] = stance;
    return this.count++;
  }

  levelOf(nth: number): Stance['level'] {
    return this.stances[nth].level;
  }

  draw({ painter }: ViewFrame, nth: number): void {
    const { rows } = this;
    const { picture } = this.stances[nth];
    const row = nth * COLUMNS;
    painter.setColour(rows[row + OPACITY]);
    painter.patch(painter.textures.patchOf(picture), rows[row + LEFT], rows[row + TOP], rows[row + WIDTH]);
    if (rows[row + FLASH] === 0) return;
    painter.setColour(rows[row + FLASH]);
    painter.patch(painter.textures.patchOf(silhouette(picture)), rows[row + LEFT], rows[row + TOP], rows[row + WIDTH]);
  }

  drawShadows({ painter }: ViewFrame): void {
    const { rows, stances, count } = this;
    for (let nth = 0, row = 0; nth < count; nth++, row += COLUMNS) {
      if (Number.isNaN(rows[row + SHADOW_X])) continue;
      painter.setColour(SHADOW_OPACITY * rows[row + OPACITY], SHADOW);
      painter.centre(stances[nth].shadow, rows[row + SHADOW_X], rows[row + SHADOW_Y]);
    }
  }

  private lookOf(game: Game, actor: ShownActor): Look {
    let look = this.latest?.actor === actor ? this.latest : this.looks.get(actor);
    if (look?.game !== game) {
      const isPlain = !actor.tint && !hasLayers(actor);
      look = { game, actor, isPlain, showsHurt: hasAnimation(game, actor.sprite, 'hurt'), gaits: [] };
      this.looks.set(actor, look);
    }
    return (this.latest = look);
  }
}

function readGait(frame: ViewFrame, { thing, actor, recent }: ThingInSight): Gait {
  const pose = poseOf(frame, thing, actor, [], recent);
  const sprite = frame.game.sprites.get(pose.sprite);
  const animation = sprite && animationOf(sprite, pose.name);
  return { pose, animation: animation?.frames.length ? animation : undefined, stances: [] };
}

function stanceOf(game: Game, member: ThingInSight, gait: Gait, name: string | undefined): Stance {
  const { stances } = gait;
  for (let at = 0; at < stances.length; at++) if (stances[at].name === name) return stances[at];
  return (stances[stances.length] = readStance(game, member, gait.pose, name));
}

function readStance(game: Game, { thing, actor }: ThingInSight, pose: Pose, name: string | undefined): Stance {
  const drawn = name === undefined ? undefined : framePicture(game, pose.sprite, name);
  const picture = drawn ?? placeholder(game, pose.id, false);
  const [originX, originY] = originOf({ thing, pose }, game.sprites.get(pose.sprite), picture);
  return { name, level: actor.drawn, picture, originX, originY, shadow: shadowOf(game, thing, picture) };
}
