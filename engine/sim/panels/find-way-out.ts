/** Looks ahead through a panel's pages, so that those which only lead round and round don't shut the player in. */
import type { Action } from '../../../schemas/action.ts';
import type { Condition } from '../../../schemas/fields.ts';
import type { Page } from '../../../schemas/panel.ts';
import { canCloseFrom, isLeavable, pageAfter } from '../../game/panel-routes.ts';
import { betweenTicks } from '../current-tick-input.ts';
import type { Offer } from './panel-types.ts';
import { choiceOf, offerOf } from './list-offers.ts';
import { withPage, type ShownPanel } from './shown-panel.ts';

/** The page that turning to `from` would open. Undefined if none would, which closes the panel. */
function pageThatOpens({ open, panel, scope }: ShownPanel, from: string): ShownPanel | undefined {
  const names = Object.keys(panel.pages);
  for (const page of names.slice(Math.max(0, names.indexOf(from)))) {
    const shown = withPage(scope.game, scope.world, { ...open, page });
    if (shown && !(shown.page.once && shown.memory.timers.has(page)) && scope.holds(shown.page.if)) return shown;
  }
  return undefined;
}

function isRandom(condition: Condition): boolean {
  return typeof condition === 'string' && /\b(chance|random)\s*\(/.test(condition);
}

function hasLuck(pages: Readonly<Record<string, Page>>): boolean {
  return Object.values(pages).some(
    (page) =>
      isRandom(page.if) || Object.values(page.choices).some((each) => isRandom(each.if) || isRandom(each.needs)),
  );
}

function changesWorld(actions: readonly Action[]): boolean {
  return actions.some((action) => action.do !== 'cue' && action.do !== 'say');
}

/** Whether opening the page may change what conditions say, or what it offers the next time. */
function mayChange(page: Page): boolean {
  const isDrawn = (page.loot ?? page.count ?? page.buys) !== undefined;
  return isDrawn || page.once || changesWorld(page.then) || page.lines.some((line) => changesWorld(line.then));
}

function offersOn(shown: ShownPanel): Offer[] {
  const choices = Object.entries(shown.page.choices);
  return choices.filter(([, choice]) => shown.scope.holds(choice.if)).map(([name]) => offerOf(shown, name));
}

/** Whether some answers close the panel, or change something so that others might. */
function leadsOut(shown: ShownPanel, offers: readonly Offer[], seen: Set<Page>): boolean {
  const turnsOut = (name: string | undefined): boolean => {
    const next = name === undefined ? undefined : pageThatOpens(shown, name);
    if (!next) return true;
    if (seen.has(next.page)) return false;
    seen.add(next.page);
    return mayChange(next.page) || leadsOut(next, offersOn(next), seen);
  };
  const open = offers.filter(({ refusal }) => refusal === null);
  if ((open.length === 0 || isLeavable(shown.page)) && turnsOut(shown.page.next)) return true;
  return open.some(({ name, item, price, left }) => {
    const choice = choiceOf(shown, name);
    const isDeal = item !== null || price > 0 || left < Infinity || choice?.hero !== undefined;
    return isDeal || changesWorld(choice?.then ?? []) || turnsOut(pageAfter(shown.page, choice));
  });
}

/** Whether no answers, to this page and those after it, could ever close the panel. */
export function isShutIn(shown: ShownPanel, offers: readonly Offer[]): boolean {
  const { pages } = shown.panel;
  if (!canCloseFrom(pages, shown.open.page ?? '')) return true;
  return !hasLuck(pages) && !betweenTicks(() => leadsOut(shown, offers, new Set()));
}

/** Whether this page, which offers nothing, ends a circle of such pages that have all been read and have no way out. */
export function endsCircleOfLines(shown: ShownPanel): boolean {
  const order = Object.values(shown.panel.pages);
  const after = (from: ShownPanel): ShownPanel | undefined =>
    from.page.next === undefined ? undefined : pageThatOpens(from, from.page.next);
  return betweenTicks(() => {
    let next = after(shown);
    if (!next || order.indexOf(next.page) > order.indexOf(shown.page)) return false;
    for (let turns = 0; next && turns < order.length; turns++, next = after(next)) {
      if (next.page === shown.page) return isShutIn(shown, []);
      if (!shown.memory.timers.has(next.open.page ?? '') || offersOn(next).length > 0) return false;
    }
    return false;
  });
}
