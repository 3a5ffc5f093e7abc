import { itemScope, type World } from '../../sim/index.ts';
import { framedItem, make, rarityOf, type Child } from '../make-elements.ts';
import type { Presentation } from '../apply-player-options.ts';
import { itemFigures } from '../words/item-figures.ts';

/** An item's icon, name, rarity and description, and its numbers for the hero of this world. */
export function itemCard(look: Presentation, world: World, id: string, note?: Child, stacks = 1): HTMLElement {
  const { game, words } = look;
  const effect = game.effects.get(id);
  const rarity = rarityOf(game, id);
  const description = words.text(effect?.description, itemScope(game, world, id));
  const heading = make(
    'div',
    'card-heading',
    make('strong', '', words.name(id, effect)),
    rarity && make('span', 'rarity', words.name(effect?.rarity ?? '', rarity)),
    note && make('span', 'note', note),
  );
  const figures = effect ? itemFigures(game, world, words, effect, stacks) : [];
  const text = make(
    'div',
    '',
    heading,
    description && make('p', '', ...look.withKeys(description)),
    figures.length > 0 && make('p', 'figures', ...figures.map((each) => make('span', '', each))),
  );
  const card = make('div', 'card panel', framedItem(game, id), text);
  if (rarity) card.style.setProperty('--rw-rarity', rarity.colour);
  return card;
}
