import type { Game } from '../game/game.ts';
import { draggableAt } from '../sim/physics/drag.ts';
import { terrainOf } from '../sim/terrain.ts';
import type { Point, World } from '../sim/world.ts';
import { castOf, drawMember, drawShadows, type Member } from './cast.ts';
import { Darkness } from './darkness.ts';
import { Follow } from './follow.ts';
import type { Comfort, Frame, Sight } from './frame.ts';
import { lampsOf } from './lights.ts';
import { Numbers } from './numbers.ts';
import { colourOf, Pen } from './pen.ts';
import { Reactions } from './reactions.ts';
import { drawBackdrops, drawDoors } from './scenery.ts';
import { drawShots } from './shots.ts';
import { Specks } from './specks.ts';
import type { Stage } from './stage.ts';
import { Terrain } from './terrain.ts';
import { Trails } from './trails.ts';
import { drawFields, drawWindUps } from './warnings.ts';

const ROOM_FADE_MS = 180;

/** Shows a world. It keeps nothing that play depends on, so any world can be handed to it at any frame. */
export class View {
  comfort: Comfort = { shake: true, flashes: true };
  /** The draggable thing that the pointer is on or holds, or 0. */
  marked = 0;
  private readonly stage: Stage;
  private readonly pen: Pen;
  private readonly follow = new Follow();
  private readonly reactions = new Reactions();
  private readonly specks = new Specks();
  private readonly trails = new Trails();
  private readonly numbers = new Numbers();
  private readonly darkness = new Darkness();
  private frame: Frame | null = null;
  private terrain: Terrain | null = null;
  private cast: Member[] = [];
  private time = 0;
  private enteredAt = -Infinity;

  constructor(stage: Stage) {
    this.stage = stage;
    this.pen = new Pen(stage.engine.graphicsContext);
    this.layer('backdrops', drawBackdrops);
    this.layer('terrain', (frame) => this.terrain?.drawBelow(frame));
    this.layer('doors', drawDoors);
    this.layer('ground', (frame) => this.drawCast(frame, 'ground'));
    this.layer('wind-ups', drawWindUps);
    this.layer('shadows', (frame) => drawShadows(frame, this.cast));
    this.layer('upright', (frame) => this.drawCast(frame, 'upright'));
    this.layer('decoration', (frame) => this.terrain?.drawAbove(frame));
    this.layer('above', (frame) => this.drawCast(frame, 'above'));
    this.layer('darkness', (frame) => frame.ground.tileset.darkness > 0 && this.darkness.draw(frame, lampsOf(frame)));
    // What a player must react to goes over the dark.
    this.layer('fields', drawFields);
    this.layer('trails', (frame) => this.trails.draw(frame));
    this.layer('shots', drawShots);
    this.layer('specks', (frame) => this.specks.draw(frame));
    this.layer('numbers', (frame) => this.numbers.draw(frame));
    this.layer('fade', (frame) => this.drawFade(frame));
  }

  get sight(): Sight {
    return this.follow.sight;
  }

  /** Forgets what was on screen, for a new room or a new world. */
  cut(): void {
    this.follow.cut();
    this.specks.clear();
    this.trails.clear();
    this.numbers.clear();
  }

  /** Draws nothing until the next `show`. */
  blank(): void {
    this.frame = null;
  }

  /** Takes in the events of the tick that has just run. */
  hear(world: World): void {
    if (world.events.some((event) => event.type === 'roomEnter')) {
      this.cut();
      this.enteredAt = this.time;
    }
    for (const event of world.events) {
      this.reactions.hear(event, world.things[0], this.time);
      if (event.type === 'damage') this.numbers.add(event.to, event.amount, event.to === world.things[0], this.time);
      if (event.type === 'strike') this.trails.add(event, this.time, this.reactions.of(event.from).backhand);
      if (event.type !== 'cue') continue;
      if (event.cue.particles) this.specks.burst(event.cue.particles, event.x, event.y, this.time);
      if (event.cue.shake && this.comfort.shake) this.follow.shake(event.cue.shake);
    }
  }

  /** Readies the next frame. `elapsedMs` is 0 while the picture should hold still. */
  show(game: Game, world: World, blend: number, elapsedMs: number, pointer: Point | null): void {
    const { engine, layout } = this.stage;
    const { pen, follow } = this;
    const ground = terrainOf(game, world);
    const [hero] = world.things;
    this.time += elapsedMs;
    pen.ready(layout.detail);
    if (!this.terrain?.adopt(game, ground)) {
      this.terrain?.dispose();
      this.terrain = new Terrain(game, ground, pen.textures);
    }
    this.terrain.falseWalls.update(hero, elapsedMs);

    const [width, height] = [ground.width * ground.tileSize, ground.height * ground.tileSize];
    follow.update({ hero, blend, side: game.side, width, height, steady: world.drag !== null }, layout, elapsedMs);
    const sight = { ...follow.sight };
    sight.left += follow.tremor.x;
    sight.top += follow.tremor.y;
    engine.rootScene.camera.pos.setTo(sight.left + sight.width / 2, sight.top + sight.height / 2);
    engine.backgroundColor = colourOf(ground.tileset.background);

    this.frame = { game, world, ground, pen, sight, comfort: this.comfort, blend, time: this.time };
    this.cast = castOf(this.frame, this.reactions, this.terrain.falseWalls);
    this.marked = world.drag?.id ?? (pointer && draggableAt(game, world, pointer)?.id) ?? 0;
  }

  /** The top of a thing's picture, in the room. */
  crownOf(id: number): Point | undefined {
    const member = this.cast.find(({ thing }) => thing.id === id);
    return member && { x: member.at.x, y: member.at.y - member.parts[0].originY };
  }

  /** After a lost context, has textures and shaders made again as they are next drawn. */
  forgetGraphics(): void {
    this.pen.textures.forgetAll();
    this.darkness.forget();
  }

  private layer(name: string, draw: (frame: Frame) => unknown): void {
    this.stage.addLayer(name, () => {
      if (this.frame) draw(this.frame);
    });
  }

  private drawCast(frame: Frame, level: Member['level']): void {
    for (const member of this.cast) if (member.level === level) drawMember(frame, member, this.marked);
  }

  private drawFade({ pen, sight, time }: Frame): void {
    const left = 1 - (time - this.enteredAt) / ROOM_FADE_MS;
    if (left <= 0) return;
    pen.ink(left * 0.8, '#08060f');
    pen.fill(sight.left, sight.top, sight.width, sight.height);
  }
}
