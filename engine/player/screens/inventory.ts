import type { Game } from '../../game/game.ts';
import { canConsume, canEquip, type World } from '../../sim/index.ts';
import { fillWith, framedItem, make } from '../make-elements.ts';
import { itemCard } from '../hud/item-card.ts';
import { controlOf } from '../control-bindings.ts';
import { isItem } from '../autosave.ts';
import type { ScreenHost } from './screen-host-type.ts';
import { button, choices, type Screen } from './menu-stack.ts';

function wayToUse(game: Game, world: World, item: string): 'equip' | 'consume' | undefined {
  // From the pause menu over a panel, the inventory is only looked at.
  if (world.panels.length > 0) return undefined;
  return canEquip(game, world, item) ? 'equip' : canConsume(game, world, item) ? 'consume' : undefined;
}

export function inventoryScreen(host: ScreenHost): Screen {
  const { look } = host;
  const { game, words } = look;
  const { world } = host.run;
  const [hero] = world.things;
  const tooltip = Object.assign(make('div', 'tooltip'), { id: 'rw-tooltip', role: 'tooltip' });
  const rows = hero.carried
    .filter(({ id }) => isItem(game, id))
    .map(({ id, stacks }) => {
      const effect = game.effects.get(id);
      const chosen = effect?.slot !== undefined && hero.chosen.get(effect.slot) === id;
      const describe = (): void =>
        fillWith(tooltip, itemCard(look, world, id, look.keyCap(effect && controlOf(effect)), stacks));
      const way = wayToUse(game, world, id);
      const verb =
        way === 'consume'
          ? (words.own(effect?.consume?.label, effect) ?? words.word('use'))
          : way && words.word('equip');
      const note = chosen ? words.word('inUse') : stacks > 1 && `×${stacks}`;
      const name = make('span', 'grows', words.name(id, effect));
      const row = button(
        [framedItem(game, id), name, ' ', note && make('span', 'value', note), verb && make('span', 'verb', ' ', verb)],
        () => (way ? host.choose({ do: way, what: id }) : describe()),
        'row',
      );
      row.setAttribute('aria-describedby', tooltip.id);
      row.addEventListener('focus', describe);
      return row;
    });
  const close = (): void => host.menu.close();
  return {
    name: 'inventory',
    label: words.word('inventory'),
    children: [
      make('h2', 'heading', words.word('inventory')),
      rows.length === 0
        ? make('p', 'quiet', words.word('emptyInventory'))
        : make('div', 'belongings', make('div', 'panel rows scrolls', ...rows), tooltip),
      choices(button(words.word('back'), close)),
    ],
    back: close,
  };
}
