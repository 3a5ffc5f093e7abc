import type { Page, Panel } from '../../../schemas/panel.ts';
import type { Game } from '../../game/game.ts';
import { Scope } from '../rules/expression-scope.ts';
import { heroOf, thingById } from '../thing-accessors.ts';
import type { World } from '../world.ts';
import type { OpenPanel, PanelMemory } from './panel-types.ts';

/** An open panel with its definition, and the scope in which its expressions are worked out. */
export interface ShownPanel {
  open: OpenPanel;
  panel: Panel;
  page: Page;
  memory: PanelMemory;
  scope: Scope;
}

/** The panel that waits for the player, if one does. Play is paused meanwhile. */
export function shownPanel(game: Game, world: World): ShownPanel | undefined {
  const open = world.panels.at(0);
  return open?.waitsFor && world.scenes.length === 0 ? withPage(game, world, open) : undefined;
}

export function withPage(game: Game, world: World, open: OpenPanel): ShownPanel | undefined {
  const panel = game.panels.get(open.panel);
  if (!panel || open.page === null || !Object.hasOwn(panel.pages, open.page)) return undefined;
  const key = `${open.opener} ${open.panel}`;
  const memory = world.panelMemory.get(key) ?? { vars: new Map(), timers: new Map(), drawn: new Map() };
  world.panelMemory.set(key, memory);
  const other = thingById(world, open.opener) ?? null;
  const scope = new Scope(game, world, { self: heroOf(world), other, vars: panel.vars, memory, inPanel: true });
  return { open, panel, page: panel.pages[open.page], memory, scope };
}

/** Changes the panel whose turn it is. */
export function changePanel(world: World, change: Partial<OpenPanel>): void {
  world.panels = world.panels.with(0, { ...world.panels[0], ...change });
}
