import type { Settings } from '../../schemas/game.ts';
import { own, type JsonObject } from '../content/json-paths.ts';
import type { WrittenGame } from './read-written-definitions.ts';

/** The names of a slot that is for any weapon. */
const FOR_ANY_WEAPON = /^(weapons?|attack|hands?|main(hand)?|primary|armas?|ataque|mano)$/i;

/** A weapon that is charged has its attack in its use. */
export function attackOf(item: JsonObject): unknown {
  return item.attack ?? own(item.use, 'attack');
}

function shoots(weapon: JsonObject): boolean {
  return own(attackOf(weapon), 'shoot') !== undefined;
}

/**
 * The game's slot for an item, if one plainly fits: the one of the same name, or for a weapon one that holds weapons
 * of its sort (that shoot, or that strike), or one that is for any weapon.
 */
export function fittingSlot(
  game: WrittenGame,
  { slots }: Settings,
  name: string,
  item: JsonObject,
): string | undefined {
  if (attackOf(item) === undefined) return Object.hasOwn(slots, name) ? name : undefined;
  const controlled = Object.keys(slots).filter((slot) => slots[slot].control !== undefined);
  const alike = game
    .all(['weapons'])
    .map((written) => game.merged(written))
    .filter((weapon) => attackOf(weapon) !== undefined && shoots(weapon) === shoots(item));
  return (
    controlled.find((slot) => slot === name) ??
    controlled.find((slot) => alike.some((weapon) => weapon.slot === slot)) ??
    controlled.find((slot) => FOR_ANY_WEAPON.test(slot))
  );
}
