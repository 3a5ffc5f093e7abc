import { EFFECT_KINDS } from '../../../schemas/kinds.ts';
import { isCertain, isKind, type Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { quote } from '../message-wording.ts';

/** An item's attack is made by its slot's control, so without both, or `auto`, it could never happen. */
export function* checkAttackSlot(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  if (!isKind(definition, ...EFFECT_KINDS) || !definition.value.attack || !isCertain(definition, ['slot'])) return;
  const { slot, attack } = definition.value;
  if (attack.auto) return;
  if (slot === undefined) {
    const message =
      'this attack can never be made: it needs a "slot", whose control makes it. For a control of its own, put it in "use"; for none, make it "auto".';
    yield { path: ['attack'], part: 'key', message };
    return;
  }
  const game = lookup.get('game', 'game');
  if (!game || !isCertain(game, ['slots', slot]) || !Object.hasOwn(game.value.slots, slot)) return;
  if (game.value.slots[slot].control !== undefined) return;
  const message = `the slot ${quote(slot)} has no control to make this attack. Give it one in game.json: "slots": { ${quote(slot)}: { "control": ${quote(slot)} } }.`;
  yield { path: ['slot'], message };
}
