/** How a choice on a page looks, with its price and the reason that it can't be chosen. */
import type { Currency } from '../../../schemas/panel.ts';
import { portrait } from '../../picture/sprite-frame-pictures.ts';
import {
  carriedBy,
  choiceOf,
  currencyOf,
  fundsOf,
  isSale,
  itemScope,
  type Offer,
  type ShownPanel,
} from '../../sim/index.ts';
import type { Presentation } from '../apply-player-options.ts';
import { make, pixels, rarityOf, type Child } from '../make-elements.ts';
import { itemFigures } from '../words/item-figures.ts';
import { enlarged } from './enlarge-picture.ts';

export interface OfferLabel {
  children: Child[];
  /** The colour of its item's rarity. */
  colour?: string;
}

const [ICON_SIZE, CARD_PICTURE_SIZE] = [18, 48];

interface Looks {
  name: Child[];
  description: Child;
  sprite: string | undefined;
  /** The id of its item or hero, whose placeholder shows if there is no sprite. */
  subject: string | undefined;
  colour: string | undefined;
}

/** What the choice says itself, or else what its item or its hero does. */
function looksOf(look: Presentation, shown: ShownPanel, offer: Offer): Looks {
  const { game, words } = look;
  const { scope } = shown;
  const choice = choiceOf(shown, offer.name);
  const [item, hero] = [game.effects.get(offer.item ?? ''), game.actors.get(choice?.hero ?? '')];
  const subject = item ?? hero;
  const description =
    words.text(choice?.description, scope) ??
    (item ? words.text(item.description, itemScope(game, scope.world, item.id)) : words.own(hero?.description, hero));
  return {
    name: look.withKeys(words.text(choice?.text, scope) ?? words.name(subject?.id ?? offer.name, subject)),
    description: description && make('span', 'about', ...look.withKeys(description)),
    sprite: choice?.sprite ?? hero?.portrait ?? subject?.sprite,
    subject: subject?.id,
    colour: rarityOf(game, offer.item ?? '')?.colour,
  };
}

function picture({ game }: Presentation, { sprite, subject }: Looks, { item }: Offer, size: number): Child {
  return (sprite ?? subject) !== undefined && enlarged(portrait(game, sprite, subject ?? '', item !== null), size);
}

function currencyName({ game: { settings }, words }: Presentation, { stat, gameVar }: Currency): string {
  return gameVar === undefined
    ? words.term(stat ?? '', settings.stats[stat ?? ''])
    : words.name(gameVar, settings.gameVars?.[gameVar]);
}

function amountIn(look: Presentation, currency: Currency, amount: number, sign: string = ''): HTMLElement {
  const name = currencyName(look, currency);
  const icon = currency.sprite && make('span', '', pixels(portrait(look.game, currency.sprite, name)));
  if (icon) Object.assign(icon, { role: 'img', ariaLabel: name });
  return make('span', 'price', ' ', sign + look.words.number(amount), ' ', icon ?? name);
}

/** What the hero has of each currency that this page asks for. */
export function purses(look: Presentation, shown: ShownPanel): Child {
  const asked = shown.open.offers.filter(({ price }) => price > 0).flatMap(({ name }) => currencyOf(shown, name) ?? []);
  const each = new Map(asked.map((currency) => [`${currency.stat} ${currency.gameVar}`, currency]));
  const amounts = [...each.values()].map((currency) => amountIn(look, currency, fundsOf(shown.scope, currency)));
  return amounts.length > 0 && make('div', 'purse', make('span', 'quiet', look.words.word('youHave')), ...amounts);
}

function price(look: Presentation, shown: ShownPanel, offer: Offer): Child {
  const currency = currencyOf(shown, offer.name);
  return currency && offer.price > 0 && amountIn(look, currency, offer.price, isSale(shown, offer.name) ? '+' : '');
}

function refusal(look: Presentation, shown: ShownPanel, offer: Offer): Child {
  const { words } = look;
  if (!offer.refusal) return undefined;
  const text = {
    locked: () => words.text(choiceOf(shown, offer.name)?.lockedText, shown.scope) ?? words.word('locked'),
    soldOut: () => words.word('soldOut'),
    owned: () => words.word('owned'),
    price: () => words.word('cannotAfford'),
  }[offer.refusal]();
  return make('span', 'refusal', ' ', ...look.withKeys(text));
}

/** An item's numbers, for the stack that the hero would then have. */
function figures({ game, words }: Presentation, shown: ShownPanel, { name, item }: Offer): Child {
  const { scope } = shown;
  const effect = game.effects.get(item ?? '');
  const stacks = Math.min(
    effect?.stacks ?? 1,
    (carriedBy(scope.self, item)?.stacks ?? 0) + (isSale(shown, name) ? 0 : 1),
  );
  const all = effect ? itemFigures(game, scope.world, words, effect, stacks) : [];
  return all.length > 0 && make('span', 'figures', ...all.map((each) => make('span', '', each)));
}

export function offerReply(look: Presentation, shown: ShownPanel, offer: Offer): OfferLabel {
  const looks = looksOf(look, shown, offer);
  const name = make('span', 'grows', ...looks.name, looks.description, refusal(look, shown, offer));
  return { children: [picture(look, looks, offer, ICON_SIZE), name, price(look, shown, offer)] };
}

export function offerRow(look: Presentation, shown: ShownPanel, offer: Offer): OfferLabel {
  const looks = looksOf(look, shown, offer);
  const icon = picture(look, looks, offer, ICON_SIZE);
  const hasSome = offer.left > 0 && offer.left < Infinity;
  const word = isSale(shown, offer.name) ? 'sellOne' : 'stockLeft';
  const left = hasSome && make('span', 'value', ' ', look.words.word(word, { count: offer.left }));
  const name = make('span', 'grows', ...looks.name, refusal(look, shown, offer));
  return {
    children: [icon && make('span', 'frame', icon), name, left, price(look, shown, offer)],
    colour: looks.colour,
  };
}

export function offerDetails(look: Presentation, shown: ShownPanel, offer: Offer): HTMLElement {
  const { children, colour } = offerCard(look, shown, offer);
  const card = make('div', 'panel offer-card', ...children);
  if (colour) card.style.setProperty('--rw-rarity', colour);
  return card;
}

export function offerCard(look: Presentation, shown: ShownPanel, offer: Offer): OfferLabel {
  const looks = looksOf(look, shown, offer);
  const large = picture(look, looks, offer, offer.item === null ? CARD_PICTURE_SIZE : CARD_PICTURE_SIZE - 8);
  const stacks = carriedBy(shown.scope.self, offer.item)?.stacks ?? 0;
  const isGain = offer.item !== null && !offer.refusal && !isSale(shown, offer.name);
  const note = isGain && (stacks > 0 ? `×${stacks + 1}` : look.words.word('newItem'));
  return {
    children: [
      large && make('span', 'card-picture', large),
      make('strong', '', ...looks.name, note && make('span', 'note', ' ', note)),
      looks.description,
      figures(look, shown, offer),
      price(look, shown, offer),
      refusal(look, shown, offer),
    ],
    colour: looks.colour,
  };
}
