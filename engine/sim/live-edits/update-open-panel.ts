import type { Game } from '../../game/game.ts';
import { duringTick } from '../current-tick-input.ts';
import { NO_INPUT } from '../input.ts';
import { choiceOf, listOffers, offerOf } from '../panels/list-offers.ts';
import { changePanel, shownPanel } from '../panels/shown-panel.ts';
import { advancePanels } from '../panels/turn-pages.ts';
import type { World } from '../world.ts';

/** A panel that shows loses what is gone from the content. After an edit it also takes on new choices and prices. */
export function refitPanels(game: Game, world: World, isEdit: boolean): void {
  if (world.panels.length === 0) return;
  duringTick(NO_INPUT, () => {
    const shown = shownPanel(game, world);
    if (shown?.open.waitsFor === 'choice') {
      const { page, open } = shown;
      const isDrawn = page.loot !== undefined || page.count !== undefined;
      const kept = open.offers.filter(
        ({ name }) => choiceOf(shown, name) ?? ((page.loot ?? page.buys) && game.effects.has(name)),
      );
      const offers = !isEdit ? kept : isDrawn ? kept.map(({ name }) => offerOf(shown, name)) : listOffers(shown);
      changePanel(world, { offers, waitsFor: offers.length > 0 ? 'choice' : null });
    } else if (shown && shown.page.lines.at(shown.open.line)?.text === undefined)
      changePanel(world, { waitsFor: null });
    advancePanels(game, world);
  });
}
