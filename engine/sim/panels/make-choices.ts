/** What the player does while play is paused. None of it takes any time. */
import type { Game } from '../../game/game.ts';
import { isLeavable, pageAfter } from '../../game/panel-routes.ts';
import { become } from '../become-actor.ts';
import { duringTick } from '../current-tick-input.ts';
import { give, lose } from '../give-and-lose-effects.ts';
import { NO_INPUT, type Choice } from '../input.ts';
import { carriedBy } from '../query-carried-effects.ts';
import { runRules } from '../rules/run-rules.ts';
import { addFunds } from '../rules/take-and-sell.ts';
import { heroOf } from '../thing-accessors.ts';
import type { World } from '../world.ts';
import type { Offer } from './panel-types.ts';
import { isShutIn } from './find-way-out.ts';
import { consume, equip } from './inventory-choices.ts';
import { choiceOf, currencyOf, isSale, listOffers, timesKey } from './list-offers.ts';
import { changePanel, shownPanel, type ShownPanel } from './shown-panel.ts';
import { advancePanels, endlessPanel, MOST_TURNS, runInPanel, turnTo } from './turn-pages.ts';

/** The answer that leaves a page without choosing. */
export const LEAVE = 'leave';

/** So that the player is never shut in, he can also leave a page on which nothing can be chosen, or nothing leads out. */
export function canLeave(shown: ShownPanel): boolean {
  const { offers } = shown.open;
  return isLeavable(shown.page) || offers.every(({ refusal }) => refusal !== null) || isShutIn(shown, offers);
}

/** Goes on from a line that waits to be read. */
export function readLine(game: Game, world: World): void {
  if (shownPanel(game, world)?.open.waitsFor !== 'reading') return;
  changePanel(world, { waitsFor: null });
  duringTick(NO_INPUT, () => advancePanels(game, world));
}

export function makeChoice(game: Game, world: World, choice: Choice): void {
  const shown = shownPanel(game, world);
  duringTick(NO_INPUT, () => {
    if (choice.do === 'choose' && shown?.open.waitsFor === 'choice') answer(shown, choice.what);
    else if (choice.do === 'equip' && !shown) equip(game, world, choice.what);
    else if (choice.do === 'consume' && !shown) consume(game, world, choice.what);
    advancePanels(game, world);
  });
}

/** Gives the hero an item as a choice would, so that its "start" rules run at once. */
export function giveBetweenTicks(game: Game, world: World, item: string): void {
  duringTick(NO_INPUT, () => {
    give(game, world, heroOf(world), item);
    runRules(game, world);
  });
}

/**
 * Makes some choices in order, and reads every line on the way. A page that is still open after them is left, or else
 * answered with the first thing that it offers. Returns how many of the choices were used: an answer that no page
 * asks for ends the list.
 */
export function makeChoices(game: Game, world: World, choices: readonly Choice[]): number {
  let used = 0;
  const visits = new Map<string, number>();
  for (let turns = 0; ; turns++) {
    const shown = shownPanel(game, world);
    const next = choices.at(used);
    if (shown && turns > MOST_TURNS + choices.length) throw endlessPanel(shown.open);
    if (shown?.open.waitsFor === 'reading') readLine(game, world);
    else if (next && (next.do === 'choose') === Boolean(shown)) makeChoice(game, world, choices[used++]);
    else if (shown) makeChoice(game, world, { do: 'choose', what: usualAnswer(shown, visits) });
    else return used;
  }
}

/** Each visit to a page tries the next answer, so that a conversation which comes back to it still ends. */
function usualAnswer(shown: ShownPanel, visits: Map<string, number>): string {
  const names = shown.open.offers.filter(({ refusal }) => refusal === null).map(({ name }) => name);
  const answers = canLeave(shown) ? [LEAVE, ...names] : names;
  const key = `${shown.open.panel} ${shown.open.page}`;
  const visit = visits.get(key) ?? 0;
  visits.set(key, visit + 1);
  return answers[visit % answers.length];
}

function answer(shown: ShownPanel, what: string): void {
  const { open, page, scope } = shown;
  const { world } = scope;
  const offer = open.offers.find(({ name }) => name === what) ?? open.offers.find(({ item }) => item === what);
  const leaves = !offer && what === LEAVE && canLeave(shown);
  const offered = offer || leaves ? undefined : open.offers.map(({ name }) => name);
  world.events.push({ type: 'choose', what, refusal: offer?.refusal ?? null, offered });
  if (leaves) turnTo(world, isShutIn(shown, open.offers) ? undefined : page.next);
  if (!offer || offer.refusal) return;
  take(shown, offer);
  const choice = choiceOf(shown, offer.name);
  const stays = page.layout === 'list' && choice?.next === undefined && !choice?.closes && !world.heldOutcome;
  const offers = stays ? listOffers(shown) : [];
  if (offers.length > 0) changePanel(world, { offers });
  else turnTo(world, pageAfter(page, choice));
}

function take(shown: ShownPanel, { name, item, price }: Offer): void {
  const { scope } = shown;
  const { game, world, self, causes } = scope;
  const choice = choiceOf(shown, name);
  const currency = (price > 0 && currencyOf(shown, name)) || {};
  if (isSale(shown, name)) {
    const carried = carriedBy(self, item);
    if (!carried) return;
    lose(game, world, self, carried, 1, causes);
    addFunds(scope, self, currency, price);
    return runInPanel(shown, []);
  }
  addFunds(scope, self, currency, -price);
  const key = timesKey(shown, name);
  shown.memory.timers.set(key, (shown.memory.timers.get(key) ?? 0) + 1);
  if (choice?.hero !== undefined) become(game, world, self, choice.hero, causes);
  if (item !== null && self.alive) give(game, world, self, item);
  runInPanel(shown, choice?.then ?? []);
}
