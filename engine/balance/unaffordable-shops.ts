/** Sets the prices that a run was shown beside the money that it came by. */
import type { Currency } from '../../schemas/panel.ts';
import type { Game } from '../game/game.ts';
import { counted } from '../game/plural.ts';
import {
  canLeave,
  ContentError,
  currencyOf,
  forkWorld,
  gameVarOf,
  heroOf,
  isSale,
  LEAVE,
  makeChoice,
  readLine,
  shownPanel,
  toMs,
  type World,
} from '../sim/index.ts';
import type { BalanceFinding } from './notable-findings.ts';
import { groupBy } from './samples-to-tables.ts';
import type { PriceSeen, TrialResult } from './trial-types-and-setup.ts';

/** The most lines and answers that are tried, to reach the pages behind a panel's first. */
const MOST_TURNS = 200;
/** Fewer runs than this, none of them won, may all have been unlucky. */
const ENOUGH_RUNS = 3;
/** One dear thing among others may be there to save up for, so it must be this many times out of reach. */
const FAR_TOO_DEAR = 3;

function nameOf({ stat, gameVar }: Currency): string {
  return gameVar === undefined ? (stat ?? '') : `game.${gameVar}`;
}

/** The currencies that one run must earn. One that is kept between runs can be saved up. */
function currenciesOf({ panels, settings }: Game): Currency[] {
  const all = [...panels.values()].flatMap(({ currency, pages }) => [
    currency,
    ...Object.values(pages).flatMap(({ choices }) => Object.values(choices).map((choice) => choice.currency)),
  ]);
  const earned = all.flatMap((one) => (one && !settings.gameVars?.[one.gameVar ?? '']?.keep ? one : []));
  return [...new Map(earned.map((one) => [nameOf(one), one])).values()];
}

type Price = Pick<PriceSeen, 'panel' | 'offer' | 'price' | 'currency'>;

/** The prices on the open panel, and on the pages that its free answers lead to. */
function pricesShown(game: Game, world: World): Price[] {
  const prices: Price[] = [];
  const [forks, pages] = [[forkWorld(world)], new Set<string>()];
  for (let turn = 0; turn < MOST_TURNS && forks.length > 0; turn++) {
    const shown = shownPanel(game, forks[0]);
    if (shown?.open.waitsFor === 'reading') {
      readLine(game, forks[0]);
      continue;
    }
    const fork = forks.shift()!;
    if (!shown || pages.has(`${shown.open.panel}/${shown.open.page}`)) continue;
    const { panel, page, offers } = shown.open;
    pages.add(`${panel}/${page}`);
    for (const { name, price, refusal } of offers)
      if (price > 0 && !isSale(shown, name) && (refusal === null || refusal === 'price'))
        prices.push({ panel, offer: name, price, currency: nameOf(currencyOf(shown, name) ?? {}) });
    const free = offers.filter(({ price, refusal }) => price === 0 && refusal === null).map(({ name }) => name);
    for (const what of canLeave(shown) ? [...free, LEAVE] : free) {
      const next = forkWorld(fork);
      try {
        makeChoice(game, next, { do: 'choose', what });
        forks.push(next);
      } catch (error) {
        // It is for a run that gives this answer to meet the error, and report it.
        if (!(error instanceof ContentError)) throw error;
      }
    }
  }
  return prices;
}

/** Returns what to call after each tick of a run, which fills in its `prices`. */
export function watchPrices(game: Game, played: TrialResult): (world: World) => void {
  const purses = currenciesOf(game).map((currency) => ({ ...currency, name: nameOf(currency), has: 0, earned: 0 }));
  const seen = new Map<string, { floor: string | null; seen: PriceSeen }>();
  let floor: string | null = null;
  return (world) => {
    let changed = floor !== world.floor;
    floor = world.floor;
    for (const purse of purses) {
      const { stat = '', gameVar } = purse;
      const has = (gameVar === undefined ? heroOf(world).stats[stat] : gameVarOf(game, world, gameVar)) ?? 0;
      if (has > purse.has) [purse.earned, changed] = [Math.min(purse.earned + has - purse.has, Number.MAX_VALUE), true];
      purse.has = has;
    }
    if (purses.length > 0 && world.panels.length > 0 && world.scenes.length === 0)
      for (const price of pricesShown(game, world)) {
        const key = `${price.panel} ${price.offer} ${floor}`;
        const known = seen.get(key)?.seen;
        if (known) known.price = Math.min(known.price, price.price);
        if (known || !purses.some(({ name }) => name === price.currency)) continue;
        const one = { ...price, earned: 0, atMs: toMs(world.tick) };
        seen.set(key, { floor, seen: one });
        (played.prices ??= []).push(one);
        changed = true;
      }
    if (!changed) return;
    // While he is on a shop's floor, he can go back to it with what he has found since.
    for (const one of seen.values())
      if (one.floor === floor) one.seen.earned = purses.find(({ name }) => name === one.seen.currency)!.earned;
  };
}

export function unaffordableShops(played: readonly TrialResult[]): BalanceFinding[] {
  const seen = played.flatMap((run) => (run.prices ?? []).map((price) => ({ ...price, run })));
  return [...groupBy(seen, ({ panel }) => panel)].flatMap(([id, all]): BalanceFinding[] => {
    const isWholeShop = all.every(({ price, earned }) => price > earned);
    const dear = [...groupBy(all, ({ offer }) => offer).values()]
      .filter((sights) => isWholeShop || sights.every(({ price, earned }) => price > FAR_TOO_DEAR * earned))
      .flat();
    const runs = [...new Set(dear.map(({ run }) => run))];
    if (runs.length < ENOUGH_RUNS && runs.every(({ outcome }) => outcome !== 'won')) return [];
    const cheapest = dear.reduce((best, one) => (one.price < best.price ? one : best));
    const { currency, price, offer, run, atMs } = cheapest;
    const most = dear.reduce((best, one) => (one.currency === currency ? Math.max(best, one.earned) : best), 0);
    const what = isWholeShop ? 'anything' : [...new Set(dear.map((one) => one.offer))].join(', ');
    // A stuck run counts, since it may be stuck for want of what the shop sells.
    const stuck = runs.filter(({ outcome }) => outcome === 'stuck').length;
    const doubt = stuck > 0 ? ` It was stuck in ${stuck} of them, and may have missed some.` : '';
    const message =
      `No bot could afford ${what} in panels/${id}.json: ${offer} costs ${price} ${currency}, and the most that ` +
      `a bot had come by in ${counted(runs.length, 'run')} was ${most}, counting what it had spent.${doubt}`;
    const watch = { trial: run.trial, ms: run.ms, fromMs: Math.max(0, atMs - 3000) };
    return [{ type: 'unaffordableShop', about: { kind: 'panels', id }, message, watch }];
  });
}
