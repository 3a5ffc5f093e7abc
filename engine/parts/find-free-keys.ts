import { PAD_BUTTONS, type Control, type Settings } from '../../schemas/game.ts';
import { controlsOf, USUAL_BUTTONS } from '../game/list-stats-and-controls.ts';

/** Nearest to the hand that steers first. R is left out, since it restarts a lost run. */
const KEYS = [
  ...Array.from('CXZVGTBHJKLNMYUOP', (letter) => `Key${letter}`),
  ...Array.from('1234567890', (digit) => `Digit${digit}`),
];
const MOUSE_BUTTONS = ['MouseLeft', 'MouseRight', 'MouseMiddle'];
/** The d-pad steers, and Select opens the inventory. */
const ACTION_BUTTONS = PAD_BUTTONS.slice(0, PAD_BUTTONS.indexOf('select'));

/** The keys and the button for a new control: its own where the game has no use for them, and otherwise others. */
export function freeInputs(settings: Settings, wanted: Control): Pick<Control, 'keys' | 'pad'> {
  const controls = [...controlsOf(settings)];
  const keys = new Set(controls.flatMap(([, control]) => control.keys));
  const buttons = new Set(
    controls.flatMap(([name, { pad }]) => {
      if (pad.length > 0) return pad;
      return name === 'jump' && settings.view !== 'side' ? [] : (USUAL_BUTTONS.get(name) ?? []);
    }),
  );
  const pick = <T>(own: T[], others: readonly T[], taken: ReadonlySet<T>): T[] => {
    const free = own.filter((input) => !taken.has(input));
    return free.length > 0 ? free : others.filter((input) => !taken.has(input)).slice(0, 1);
  };
  const isForMouse = wanted.keys.length > 0 && wanted.keys.every((key) => MOUSE_BUTTONS.includes(key));
  return {
    keys: pick(wanted.keys, isForMouse ? [...MOUSE_BUTTONS, ...KEYS] : KEYS, keys),
    pad: pick(wanted.pad, ACTION_BUTTONS, buttons),
  };
}
