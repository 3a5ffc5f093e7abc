/** What a field may need from the rest of its definition, or of the game, before it has an effect. */
import type { Action } from '../../../schemas/action.ts';
import type { Game } from '../../game/game.ts';
import { entriesOf, own, valueAt } from '../json-paths.ts';
import type { WrittenField } from './written-field.ts';

/** The game around one definition. */
export interface Around {
  game: Game;
  id: string;
  /** Every action of the game. */
  actions(): readonly Action[];
  /** The stats of each placement and `spawn` action of this actor. */
  appearances(): readonly unknown[];
}

export type Need = (field: WrittenField, around: Around) => boolean;

/** The object that holds the field also has one of these. */
export function beside(...keys: string[]): Need {
  return ({ holder }) => keys.some((key) => Boolean(own(holder, key)));
}

/** The object that holds the field has this value, or leaves it to a default that is this. */
export function besideValue(key: string, value: string, isDefault: boolean = false): Need {
  return ({ holder }) => (own(holder, key) ?? (isDefault && value)) === value;
}

export function actorHas(key: string): Need {
  return ({ root }) => own(root, key) !== undefined;
}

/** The actor itself, and each of its states and phases. */
function variantsOf(root: unknown): unknown[] {
  return [root, ...['states', 'phases'].flatMap((map) => entriesOf(own(root, map)).map(([, variant]) => variant))];
}

export function movesBy(name: string): Need {
  return ({ root }) => variantsOf(root).some((variant) => valueAt(variant, ['move', 'by']) === name);
}

export const isSolid: Need = ({ root }, around) =>
  // Itself, in a state, or by a `pose` of its own.
  JSON.stringify(root).includes('"solid":true') ||
  around.actions().some((action) => action.do === 'pose' && action.solid === true && action.to !== 'self');

export const hasLife: Need = ({ root }, around) => {
  const givesLife = (stats: unknown): boolean => Boolean(own(stats, 'life')) || Boolean(own(stats, 'maxLife'));
  return (
    variantsOf(root).some((variant) => givesLife(own(variant, 'stats'))) ||
    around.appearances().some(givesLife) ||
    around.actions().some((action) => action.do === 'set' && action.stat === 'maxLife' && action.to !== 'other')
  );
};

export const canBeUsed: Need = ({ root }, { game, id }) =>
  own(root, 'interact') !== undefined ||
  // What an `offer` lays out can be used.
  [...game.loot.values()].some(({ entries }) => entries.some(({ thing }) => thing === id));

export const isMadeByHero: Need = ({ path, value, root }, { game }) =>
  game.controls.has(String(path.at(-1))) ||
  own(value, 'auto') === true ||
  entriesOf(own(root, 'attackModifiers')).some(([, modifier]) => own(modifier, 'auto') === true);

/** The first state, one that an `enter` action names, and those that ways lead to from these. */
export const isReached: Need = ({ path, holder: states }, around) => {
  const reachedFrom = (starts: unknown[]): boolean => {
    const reached = new Set(starts);
    for (const name of reached)
      for (const [, way] of entriesOf(valueAt(states, [String(name), 'next']))) reached.add(own(way, 'to'));
    return reached.has(path.at(-1));
  };
  const first = entriesOf(states).at(0)?.[0];
  return (
    reachedFrom([first]) ||
    reachedFrom(around.actions().flatMap((action) => (action.do === 'enter' ? action.state : [])))
  );
};

export const placesPathFollower: Need = (field, around) => {
  const actor = around.game.actors.get(String(own(field.holder, 'is')));
  return own(field.holder, 'any') !== undefined || movesBy('path')({ ...field, root: actor }, around);
};
