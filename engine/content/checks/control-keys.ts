import { PAD_BUTTONS } from '../../../schemas/game.ts';
import { isKind, type Definition } from '../build-definition.ts';
import { buttonMeantBy, KEY_CODES, keyMeantBy } from '../key-codes.ts';
import type { ValueProblem } from '../problem.ts';
import { nearest, quote } from '../message-wording.ts';

/** Every key of a control is one that can reach it. */
export function* checkKeys(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'game')) return;
  const { controls } = definition.value;
  const opensInventory = Object.hasOwn(controls, 'inventory') ? controls.inventory.keys : [];
  for (const [control, { keys }] of Object.entries(controls)) {
    for (const [index, key] of keys.entries()) {
      const isTaken = control !== 'inventory' && opensInventory.includes(key) && !key.startsWith('Mouse');
      if (KEY_CODES.includes(key) && !isTaken) continue;
      const cause = KEY_CODES.includes(key) ? 'It opens the inventory instead. Choose another.' : explainUnknown(key);
      const message = `the key ${quote(key)} can never fire ${quote(control)}. ${cause}`;
      yield { severity: 'warning', path: ['controls', control, 'keys', index], message };
    }
  }
}

function explainUnknown(key: string): string {
  if (/^esc(ape)?$/i.test(key)) return 'It always pauses the game. Choose another.';
  if (/^(meta|os|cmd|command|win|windows|super)(left|right)?$/i.test(key))
    return 'It is left to the browser and the system. Choose another.';
  if (/wheel|scroll(up|down)|mouse ?[4-9]/i.test(key))
    return 'Of the mouse, a game hears only "MouseLeft", "MouseRight" and "MouseMiddle".';
  if (/\w\s*\+\s*\w/.test(key)) return 'A control takes single keys, not combinations.';
  const known = keyMeantBy(key);
  const button = known ? undefined : (buttonMeantBy(key) ?? PAD_BUTTONS.find((name) => name === key));
  if (button) return `For the gamepad, put ${quote(button)} in "pad".`;
  const meant = known ?? nearest(key, KEY_CODES);
  if (!meant) return 'Keys are named by their position, as in "KeyW", "Digit1", "Space", "ShiftLeft" and "ArrowUp".';
  const twin = /^(shift|ctrl|control|alt)$/i.test(key)
    ? `, and ${quote(meant.replace('Left', 'Right'))} for the other`
    : '';
  return `Write ${quote(meant)}${twin}.`;
}
