import { Entity, GraphicsComponent, TransformComponent, type Scene } from 'excalibur';
import type { Picture } from '../picture/pixel-buffer.ts';
import { BatchGraphic } from './batched-graphics.ts';
import { CrowdFigure, isPlain } from './crowd-figure.ts';
import type { ThingInSight } from './things-in-sight.ts';
import type { ViewFrame } from './frame-context.ts';
import { ellipse } from './pixel-shape-pictures.ts';
import { ThingActor } from './thing-actor.ts';
import { Z } from './z-order.ts';
import { isTurned } from '../sim/index.ts';

/** More things in sight than the first number are a crowd, until they are fewer than the second. */
const [CROWD_FROM, CROWD_UNTIL] = [64, 48];

/** Figures of a crowd that lie at one level with no Actor between them, and so are drawn together. */
interface CrowdRun {
  figures: CrowdFigure[];
  transform: TransformComponent;
}

/** Keeps an Actor in the Scene for each thing in sight, and for no other. The plain things of a crowd share a few. */
export class ThingActors {
  private readonly scene: Scene;
  /** By the thing's id. */
  private readonly actors = new Map<number, ThingActor>();
  private readonly runs: CrowdRun[] = [];
  private isCrowded = false;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  get(id: number): ThingActor | undefined {
    return this.actors.get(id);
  }

  /** `members` run from back to front. */
  show(frame: ViewFrame, members: readonly ThingInSight[]): void {
    this.isCrowded = members.length > (this.isCrowded ? CROWD_UNTIL : CROWD_FROM);
    for (const run of this.runs) run.figures = [];
    /** By level: the run that the next plain thing joins. */
    const open: (CrowdRun | undefined)[] = [];
    let [runs, actors] = [0, 0];
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      const level = member.level === 'upright' ? Z.upright : Z[member.level];
      if (this.isCrowded && isPlain(frame, member)) {
        const figure = (member.figure ??= new CrowdFigure(frame, member));
        figure.show(frame);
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
    this.keepOnly(null);
    for (const run of this.runs) run.figures = [];
  }

  drawShadows(frame: ViewFrame): void {
    for (const { member, portrait } of this.actors.values()) drawShadow(frame, member, portrait.picture);
    for (const { figures } of this.runs) for (const { member, picture } of figures) drawShadow(frame, member, picture);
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
      graphics.use(new BatchGraphic(() => run.figures.forEach((figure) => figure.draw())));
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

function drawShadow(
  { game, painter }: ViewFrame,
  { thing, actor, at, level, opacity }: ThingInSight,
  picture: Picture,
): void {
  if (level !== 'upright' || !thing.alive || (game.side && (!thing.grounded || actor.kind === 'props'))) return;
  if (isTurned(game, thing)) return;
  const radius = Math.min(picture.width / 2, thing.width / 2 + 2);
  painter.setColour(0.3 * opacity, '#05030f');
  const y = at.y + thing.height / 2 + (game.side ? 0 : actor.flies ? 3 : -1);
  painter.centre(ellipse(radius, game.side ? 1 : Math.max(2, radius * 0.38)), at.x, y);
}
