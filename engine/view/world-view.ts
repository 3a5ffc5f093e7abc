import { Entity, GraphicsComponent, TransformComponent } from 'excalibur';
import type { Game } from '../game/game.ts';
import { draggableAt, sceneFocusOf, terrainOf, type Point, type World } from '../sim/index.ts';
import { ThingsInSight } from './things-in-sight.ts';
import { Darkness } from './darkness.ts';
import type { Comfort, ViewFrame, Sight } from './frame-context.ts';
import { BatchGraphic } from './batched-graphics.ts';
import { lightsInSight } from './lights-in-sight.ts';
import { drawLobMarks } from './lob-marks.ts';
import { DamageNumbers } from './damage-numbers.ts';
import { CueParticles } from './particles.ts';
import { colourOf, Painter } from './painter.ts';
import { RecentEvents } from './recent-events-by-thing.ts';
import { RoomFade } from './room-fade.ts';
import type { RoomScene } from './excalibur-scene.ts';
import { drawBackdrops } from './draw-backdrops.ts';
import { drawDoors } from './draw-doors.ts';
import { drawShots } from './draw-shots.ts';
import type { EngineHost } from './excalibur-host.ts';
import { TerrainChunks } from './terrain-chunks.ts';
import { ThingActors } from './sync-thing-actors.ts';
import { Trails } from './strike-trails.ts';
import { drawFields, drawWindUps } from './draw-wind-ups-and-force-fields.ts';
import { Z } from './z-order.ts';

/**
 * Shows a world in the Scene. It keeps nothing that play depends on, so it can be given any world in any frame.
 * A frame is `follow`, then Excalibur's update, which moves the camera, then `show`, then Excalibur's drawing.
 */
export class WorldView {
  comfort: Comfort = { shake: true, flashes: true };
  readonly numbers = new DamageNumbers();
  private readonly stage: EngineHost;
  private readonly scene: RoomScene;
  private readonly painter: Painter;
  private readonly actors: ThingActors;
  private readonly particles: CueParticles;
  private readonly reactions = new RecentEvents();
  private readonly things = new ThingsInSight(this.reactions);
  private readonly trails = new Trails();
  private readonly darkness = new Darkness();
  private readonly decoration: GraphicsComponent;
  private fade = new RoomFade();
  private frame: ViewFrame | null = null;
  private terrain: TerrainChunks | null = null;
  private blend = 1;
  private time = 0;

  constructor(stage: EngineHost) {
    this.stage = stage;
    this.scene = stage.scene;
    this.painter = new Painter(stage.engine.graphicsContext);
    this.actors = new ThingActors(this.scene);
    this.particles = new CueParticles(this.painter);
    this.scene.add(this.particles);
    this.scene.add(this.fade);
    this.addBatch('scenery', (frame) => {
      drawBackdrops(frame);
      this.terrain?.drawBelow(frame);
      drawDoors(frame);
    });
    this.addBatch('groundMarks', (frame) => {
      drawWindUps(frame);
      drawLobMarks(frame);
      this.actors.drawShadows(frame);
    });
    this.decoration = this.addBatch('decoration', (frame) => this.terrain?.drawAbove(frame));
    this.addBatch('effects', (frame) => {
      if (frame.terrain.tileset.darkness > 0) this.darkness.draw(frame, lightsInSight(frame));
      drawFields(frame);
      this.trails.draw(frame);
      drawShots(frame);
    });
    this.addBatch('numbers', (frame) => this.numbers.draw(frame));
  }

  get sight(): Sight {
    return this.scene.camera.sight;
  }

  /** The draggable thing that the pointer is on or holds, or 0. */
  get marked(): number {
    return this.frame?.marked ?? 0;
  }

  /** Forgets what was on screen, for a new room or a new world. */
  cut(): void {
    this.scene.camera.cut();
    this.fade.stop();
    this.particles.clearParticles();
    this.trails.clear();
    this.numbers.clear();
  }

  /** Draws nothing until the next `show`. */
  blank(): void {
    this.cut();
    this.actors.clear();
    this.frame = null;
  }

  /** Takes in the events of the tick that has just run. */
  hear(world: World): void {
    if (
      world.events.some((event) => event.type === 'roomEnter' || event.type === 'respawn') ||
      this.scene.camera.losesHero(world)
    ) {
      this.cut();
      this.fade.play();
    }
    for (const event of world.events) {
      this.reactions.hear(event, world, this.time);
      if (event.type === 'damage') this.numbers.add(event.to, event.amount, event.to === world.things[0], this.time);
      if (event.type === 'strike') this.trails.add(event, this.time, this.reactions.of(event.from).backhand);
      if (event.type !== 'cue') continue;
      if (event.cue.particles) this.particles.burst(event.cue.particles, event.x, event.y);
      if (event.cue.shake && this.comfort.shake) this.scene.camera.jolt(event.cue.shake);
    }
  }

  /** Points the camera at a world's hero, and passes time. `elapsedMs` is 0 while the picture should hold still. */
  follow(game: Game, world: World, blend: number, elapsedMs: number, heldAt: Point | null): void {
    const { width, height, tileSize } = terrainOf(game, world);
    const steady = world.drag !== null;
    const subject = { hero: world.things[0], blend, side: game.side, steady, heldAt, focus: sceneFocusOf(world) };
    this.scene.camera.watch(subject, { width: width * tileSize, height: height * tileSize }, this.stage.layout);
    this.scene.elapsedMs = elapsedMs;
    this.time += elapsedMs;
    this.blend = blend;
  }

  /** Fills the Scene with what the camera sees of a world. The room's terrain and layers are those of `scenery`. */
  show(game: Game, world: World, pointer: Point | null, scenery: Game): void {
    const { painter, scene, comfort, blend, time } = this;
    const { elapsedMs } = scene;
    const terrain = terrainOf(scenery, world);
    painter.ready(this.stage.layout.detail);
    if (!this.terrain?.adopt(game, terrain)) {
      this.terrain?.dispose();
      this.terrain = new TerrainChunks(game, terrain, painter.textures);
    }
    this.terrain.falseWalls.update(world.things[0], elapsedMs);
    this.decoration.isVisible = terrain.room.layers.some(({ above }) => above);
    scene.backgroundColor = colourOf(terrain.tileset.background);
    const marked = world.drag?.id ?? (pointer && draggableAt(game, world, pointer)?.id) ?? 0;
    const sight = scene.camera.shakenSight;
    this.frame = { game, world, terrain, painter, sight, comfort, marked, blend, time, elapsedMs };
    const walkers = this.actors.beginFrame(this.frame);
    this.actors.show(this.frame, this.things.find(this.frame, this.terrain.falseWalls, walkers));
  }

  /** The top of a thing's picture, in the room. */
  topOf(id: number): Point | undefined {
    return this.actors.get(id)?.top;
  }

  /** After a lost context, has textures and shaders made again as they are next drawn. */
  forgetGraphics(): void {
    this.painter.textures.forgetAll();
    this.darkness.forget();
    this.scene.world.remove(this.fade, false);
    this.scene.add((this.fade = new RoomFade()));
  }

  private addBatch(name: keyof typeof Z, draw: (frame: ViewFrame) => void): GraphicsComponent {
    const transform = new TransformComponent();
    const graphics = new GraphicsComponent();
    transform.z = Z[name];
    graphics.use(new BatchGraphic(() => this.frame && draw(this.frame)));
    this.scene.add(new Entity({ name, components: [transform, graphics] }));
    return graphics;
  }
}
