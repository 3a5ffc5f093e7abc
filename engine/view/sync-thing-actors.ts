import { Entity, GraphicsComponent, TransformComponent, type Scene } from 'excalibur';
import { BatchGraphic } from './batched-graphics.ts';
import { CrowdFigure, isPlain } from './crowd-figure.ts';
import { CrowdWalkers } from './crowd-walkers.ts';
import type { ThingInSight } from './things-in-sight.ts';
import type { ViewFrame } from './frame-context.ts';
import { ThingActor } from './thing-actor.ts';
import { drawShadow } from './thing-shadows.ts';
import { Z } from './z-order.ts';

/** More things in sight than the first number are a crowd, until they are fewer than the second. */
const [CROWD_FROM, CROWD_UNTIL] = [64, 48];

/** Figures of a crowd that lie at one level with no Actor between them, and so are drawn together. */
interface CrowdRun {
  /** A number is a row of the walkers. */
  figures: (CrowdFigure | number)[];
  transform: TransformComponent;
}

/** Keeps an Actor in the Scene for each thing in sight, and for no other. The plain things of a crowd share a few. */
export class ThingActors {
  private readonly scene: Scene;
  /** By the thing's id. */
  private readonly actors = new Map<number, ThingActor>();
  private readonly runs: CrowdRun[] = [];
  private readonly walkers = new CrowdWalkers();
  private figures: CrowdFigure[] = [];
  private frame: ViewFrame | null = null;
  private isCrowded = false;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  get(id: number): ThingActor | undefined {
    return this.actors.get(id);
  }

  /** Call before each `show`. While there is a crowd, it gives the walkers for this frame's to be added to. */
  beginFrame({ world }: ViewFrame): CrowdWalkers | undefined {
    this.walkers.begin(this.isCrowded ? world.things.length : 0);
    return this.isCrowded ? this.walkers : undefined;
  }

  /** `members` run from back to front. */
  show(frame: ViewFrame, members: readonly (ThingInSight | number)[]): void {
    this.frame = frame;
    this.figures = [];
    this.isCrowded = members.length > (this.isCrowded ? CROWD_UNTIL : CROWD_FROM);
    for (const run of this.runs) run.figures = [];
    /** By level: the run that the next plain thing joins. */
    const open: (CrowdRun | undefined)[] = [];
    let [runs, actors] = [0, 0];
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      const drawn = typeof member === 'number' ? this.walkers.levelOf(member) : member.level;
      const level = drawn === 'upright' ? Z.upright : Z[drawn];
      if (typeof member === 'number' || (this.isCrowded && isPlain(frame, member))) {
        const figure = typeof member === 'number' ? member : this.figureOf(frame, member);
        (open[level] ??= this.runAt(runs++, level + index / (index + 1))).figures.push(figure);
      } else {
        this.actorOf(frame, member).show(frame, member, level + index / (index + 1));
        open[level] = undefined;
        actors += 1;
      }
    }
    if (this.actors.size !== actors) this.keepOnly(frame);
    for (const { transform } of this.runs.splice(runs)) this.scene.world.remove(transform.owner as Entity, false);
  }

  clear(): void {
    this.keepOnly((this.frame = null));
  }

  drawShadows(frame: ViewFrame): void {
    for (const { member, portrait } of this.actors.values()) drawShadow(frame, member, portrait.picture);
    for (const { member, picture } of this.figures) drawShadow(frame, member, picture);
    this.walkers.drawShadows(frame);
  }

  private figureOf(frame: ViewFrame, member: ThingInSight): CrowdFigure {
    const figure = (member.figure ??= new CrowdFigure(frame, member));
    figure.show(frame);
    this.figures.push(figure);
    return figure;
  }

  private drawRun({ figures }: CrowdRun): void {
    const { frame, walkers } = this;
    for (let at = 0; frame && at < figures.length; at++) {
      const figure = figures[at];
      if (typeof figure === 'number') walkers.draw(frame, figure);
      else figure.draw();
    }
  }

  private actorOf(frame: ViewFrame, member: ThingInSight): ThingActor {
    let actor = this.actors.get(member.thing.id);
    if (!actor) {
      this.actors.set(member.thing.id, (actor = new ThingActor(frame, member)));
      this.scene.add(actor);
    }
    return actor;
  }

  private runAt(index: number, z: number): CrowdRun {
    if (index === this.runs.length) {
      const run: CrowdRun = { figures: [], transform: new TransformComponent() };
      const graphics = new GraphicsComponent();
      graphics.use(new BatchGraphic(() => this.drawRun(run)));
      this.scene.add(new Entity({ name: 'crowd', components: [run.transform, graphics] }));
      this.runs.push(run);
    }
    this.runs[index].transform.z = z;
    return this.runs[index];
  }

  private keepOnly(frame: ViewFrame | null): void {
    for (const [id, actor] of this.actors) {
      if (actor.frame === frame) continue;
      this.scene.world.remove(actor, false);
      this.actors.delete(id);
    }
  }
}
