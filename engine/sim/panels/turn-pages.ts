/** Takes panels from line to line and from page to page, until one waits for the player. */
import type { Action } from '../../../schemas/action.ts';
import type { Game } from '../../game/game.ts';
import { ContentError } from '../content-error.ts';
import { canHappen, pastAlternatives, pickAlternative } from '../rules/pick-by-weight.ts';
import { runActions } from '../rules/run-actions.ts';
import { runRules } from '../rules/run-rules.ts';
import { checkRoomInQueue } from '../runaway-rule-limits.ts';
import type { Thing, World } from '../world.ts';
import type { OpenPanel } from './panel-types.ts';
import { endsCircleOfLines } from './find-way-out.ts';
import { listOffers } from './list-offers.ts';
import { changePanel, withPage, type ShownPanel } from './shown-panel.ts';

/** Pages and lines in a row, with no tick between them. */
export const MOST_TURNS = 10_000;

const UNOPENED = { entered: false, line: -1, waitsFor: null, offers: [] } as const;

export function queuePanel(world: World, panel: string, opener: Thing, causes: readonly string[]): void {
  checkRoomInQueue(world.panels, 'panels', causes);
  world.panels = [...world.panels, { panel, opener: opener.id, openerIs: opener.is, page: null, ...UNOPENED }];
}

export function advancePanels(game: Game, world: World): void {
  for (let turns = 0; world.panels.length > 0 && world.scenes.length === 0; turns++) {
    const [open] = world.panels;
    const shown = open.entered ? withPage(game, world, open) : undefined;
    if (shown && open.waitsFor) break;
    if (turns > MOST_TURNS) throw endlessPanel(open);
    if (shown) reachNextLine(shown);
    else if (open.entered) turnTo(world, undefined);
    else enterPage(game, world, open);
  }
  holdOutcome(world);
}

export function endlessPanel({ panel }: OpenPanel): ContentError {
  return new ContentError(`The panel "${panel}" never closes: its pages lead round and round. Give it a way out.`);
}

/** With no page, the panel closes. */
export function turnTo(world: World, page: string | undefined): void {
  if (page === undefined) world.panels = world.panels.slice(1);
  else changePanel(world, { page, ...UNOPENED });
}

export function runInPanel({ scope }: ShownPanel, actions: readonly Action[]): void {
  runActions(scope, actions);
  runRules(scope.game, scope.world);
  holdOutcome(scope.world);
}

function enterPage(game: Game, world: World, open: OpenPanel): void {
  const names = Object.keys(game.panels.get(open.panel)?.pages ?? {});
  for (const page of names.slice(Math.max(0, names.indexOf(open.page ?? '')))) {
    const shown = withPage(game, world, { ...open, page });
    if (!shown || (shown.page.once && shown.memory.timers.has(page)) || !shown.scope.holds(shown.page.if)) continue;
    shown.memory.timers.set(page, 1);
    changePanel(world, { page, entered: true });
    world.events.push({ type: 'show', from: shown.scope.context.other ?? shown.scope.self, panel: open.panel, page });
    return runInPanel(shown, shown.page.then);
  }
  turnTo(world, undefined);
}

/** A page's choices show beside its last line. */
function reachNextLine(shown: ShownPanel): void {
  const { open, page, scope } = shown;
  const { lines } = page;
  const after = (from: number): number => {
    const first = pastAlternatives(lines, from);
    return lines.findIndex((line, at) => at >= first && canHappen(scope, line));
  };
  const next = after(open.line);
  const picked = lines[next]?.weight === undefined ? undefined : pickAlternative(scope, lines, next);
  const line = picked ? lines.indexOf(picked) : next;
  if (line >= 0) {
    changePanel(scope.world, { line });
    runInPanel(shown, page.lines[line].then);
  }
  const hasWords = line >= 0 && page.lines[line].text !== undefined;
  const isLast = line < 0 || (hasWords && after(line) < 0);
  const offers = isLast ? listOffers(shown) : [];
  if (offers.length > 0) changePanel(scope.world, { waitsFor: 'choice', offers });
  else if (hasWords) changePanel(scope.world, { waitsFor: 'reading' });
  else if (line < 0) turnTo(scope.world, endsCircleOfLines(shown) ? undefined : page.next);
}

/** A game that is won or lost plays its last scenes and panels first. */
function holdOutcome(world: World): void {
  if (world.outcome === 'running' || (world.panels.length === 0 && world.scenes.length === 0)) return;
  world.heldOutcome ??= world.outcome;
  world.outcome = 'running';
}

/** It is released by a tick, so that a choice never ends a run between two. */
export function releaseOutcome(world: World): void {
  if (world.heldOutcome && world.panels.length === 0 && world.scenes.length === 0) world.outcome = world.heldOutcome;
}
