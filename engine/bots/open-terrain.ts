/** Opening cracked walls, bushes and the like, with whatever a trial shows to open them. */
import { cellUnder, distance, PIT, SOLID } from '../sim/index.ts';
import type { Intent } from './choose-enemy-and-position.ts';
import { weakCellsOf, type WeakCell } from './find-secrets.ts';
import type { PathFollower } from './follow-path.ts';
import { isOnScreen, type Perception } from './perception.ts';
import { inputOfTool, tryOpening, type Tool } from './trials/try-opening.ts';

export interface Opening extends WeakCell {
  tool: Tool;
  /** The ticks that the tool takes, and the tick by which it should have worked, once he has used it. */
  takes: number;
  doneBy?: number;
}

/** He gives a tool this many ticks more than it took in the trial. */
const SLACK = 20;

export class TerrainOpener {
  /** By tileset, character and tool: the ticks that it takes, if it works. */
  private readonly tried = new Map<string, number | undefined>();

  /** The nearest cell that he can open, of those that pass a test. With `onlyWays`, it must lead where he can't walk. */
  choose(
    view: Perception,
    follower: PathFollower,
    tools: readonly Tool[],
    suits: (cell: WeakCell) => boolean,
    onlyWays: boolean,
  ): Opening | undefined {
    const { hero, terrain, log } = view;
    const cells = weakCellsOf(terrain).filter(
      (weak) => suits(weak) && (!onlyWays || isOnScreen(view, weak.cell.x, weak.cell.y)),
    );
    if (cells.length === 0) return undefined;
    const canWalkTo = follower.grid.reachableFrom(hero);
    for (const weak of cells.sort((a, b) => distance(hero, a.from) - distance(hero, b.from))) {
      const { mark, cell, from, along } = weak;
      const beyond = { x: 2 * cell.x - from.x, y: 2 * cell.y - from.y };
      if (!canWalkTo(from) || (onlyWays && canWalkTo(beyond))) continue;
      for (const tool of tools) {
        const key = `${terrain.room.tileset} ${view.world.floor} ${mark} ${tool.name}`;
        if (!this.tried.has(key)) this.tried.set(key, tryOpening(view, tool, cell, from, along));
        const takes = this.tried.get(key);
        log.judge(`terrain "${mark}"`, takes !== undefined);
        if (takes !== undefined) return { ...weak, tool, takes };
      }
      log.judge(`terrain "${mark}"`, false);
    }
    return undefined;
  }

  /** Undefined once it is open, or has failed to open. */
  pursue(view: Perception, follower: PathFollower, opening: Opening): Intent | undefined {
    const { world, hero, terrain, log } = view;
    const { tool, cell, from, along } = opening;
    if (!(cellUnder(terrain, cell.x, cell.y) & (SOLID | PIT))) return undefined;
    if (opening.doneBy !== undefined) return world.tick < opening.doneBy ? { to: hero } : undefined;
    if (distance(hero, from) > follower.grid.gap) {
      const to = follower.towards(view, `open ${from.x} ${from.y}`, { at: from, radius: follower.grid.gap / 2 });
      return to ? { to } : undefined;
    }
    if (distance(hero, from) > 2) return { to: from };
    const isBusy = world.held.length > 0 || world.tick < (hero.uses.get(tool.name)?.readyAt ?? 0);
    if (isBusy) return { to: hero };
    opening.doneBy = world.tick + opening.takes + SLACK;
    log.use(tool.name);
    log.judge(tool.name, true);
    return { to: hero, input: inputOfTool(tool, along, cell) };
  }
}
