import { aimsAtPointer, type World } from '../sim/index.ts';
import type { WorldView } from '../view/world-view.ts';
import { fillWith, make, onChange } from './make-elements.ts';
import type { Gauge } from './hud/gauges.ts';
import { makeHud } from './hud/hud.ts';
import { Notices } from './hud/notices.ts';
import type { Presentation } from './apply-player-options.ts';
import type { Word } from './words/english.ts';

function cursorOf({ game, device }: Presentation, world: World, view: WorldView): string {
  if (device !== 'keys') return device === 'pad' ? 'none' : 'default';
  if (view.marked !== 0) return world.drag ? 'grabbing' : 'grab';
  return aimsAtPointer(game) ? 'crosshair' : 'default';
}

/** All that lies over the canvas during play: the HUD, the notices and the cursor. */
export class Overlay {
  private readonly notices = new Notices();
  private readonly hudPlace = make('div', '');
  private readonly hurtFlash = make('div', 'hurt-flash');
  private readonly tint = make('div', 'screen-tint');
  private readonly showScene = onChange((plays: boolean) => (this.element.dataset.scene = String(plays)));
  readonly element = make('div', 'overlay', this.tint, this.hurtFlash, this.hudPlace, this.notices.element);
  private readonly showCursor = onChange((cursor: string) => (this.element.dataset.cursor = cursor));
  private hud: { look: Presentation; hero: string; gauge: Gauge } | null = null;

  reset(look: Presentation, world: World, announce: boolean): void {
    this.hud = null;
    this.notices.clear();
    if (world.tick === 0) this.notices.hear(look, world, () => true);
    this.notices.announceFloor(look, announce ? world.floor : null);
  }

  hear(look: Presentation, world: World, known: (item: string) => boolean): void {
    this.notices.hear(look, world, known);
    for (const event of world.events) {
      const tint = event.type === 'cue' && event.cue.screenTint;
      // With flashes turned off, a tint is faint, and comes as gently as it goes.
      const opacity = look.comfort.flashes ? [1, 1, 0] : [0, 0.35, 0];
      if (tint) this.tint.animate({ opacity, backgroundColor: [tint.colour, tint.colour] }, tint.forMs);
    }
    if (!look.comfort.flashes) return;
    if (world.events.some((event) => event.type === 'damage' && event.to === world.things[0]))
      this.hurtFlash.animate({ opacity: [1, 0], visibility: ['visible', 'visible'] }, 320);
  }

  warn(look: Presentation, word: Word): void {
    this.notices.warn(look, word);
  }

  update(look: Presentation, world: World, view: WorldView, scale: number, elapsedMs: number): void {
    const hero = world.things[0].is;
    if (this.hud?.look !== look || this.hud.hero !== hero) {
      this.hud = { look, hero, gauge: makeHud(look, world) };
      fillWith(this.hudPlace, this.hud.gauge.element);
    }
    this.hud.gauge.update(world);
    this.notices.update(look, world, view, scale, elapsedMs);
    this.showScene(world.scenes.length > 0);
    this.showCursor(cursorOf(look, world, view));
  }
}
