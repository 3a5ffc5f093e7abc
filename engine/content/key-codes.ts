/** The names of keys and buttons, and what people write in their place. */

function words(text: string): string[] {
  return text.split(' ');
}

function numbered(stem: string, first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => `${stem}${first + index}`);
}

/** The mouse's buttons, and the values of `KeyboardEvent.code` that reach a game. The usual ones come first. */
export const KEY_CODES: readonly string[] = [
  ...words('MouseLeft MouseRight MouseMiddle Space ShiftLeft ControlLeft Tab Enter'),
  ...words('ArrowUp ArrowDown ArrowLeft ArrowRight'),
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`),
  ...numbered('Digit', 0, 9),
  ...words('ShiftRight ControlRight AltLeft AltRight Backspace CapsLock ContextMenu'),
  ...words('Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote Semicolon Slash'),
  ...words('Delete End Help Home Insert PageDown PageUp PrintScreen ScrollLock Pause NumLock'),
  ...numbered('Numpad', 0, 9),
  ...words('Add Comma Decimal Divide Enter Equal Multiply ParenLeft ParenRight Subtract').map((key) => `Numpad${key}`),
  ...numbered('F', 1, 24),
  ...words('IntlBackslash IntlRo IntlYen Convert KanaMode NonConvert'),
  ...numbered('Lang', 1, 5),
  ...words('MediaPlayPause MediaStop MediaTrackNext MediaTrackPrevious AudioVolumeDown AudioVolumeMute AudioVolumeUp'),
];

function byAlias(aliases: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(aliases).flatMap(([name, all]) => words(all).map((alias) => [alias, name])));
}

const KEY_ALIASES = byAlias({
  Space: 'spacebar espacio',
  ShiftLeft: 'shift lshift leftshift',
  ShiftRight: 'rshift rightshift',
  ControlLeft: 'ctrl control lctrl leftctrl ctrlleft leftcontrol',
  ControlRight: 'rctrl rightctrl ctrlright rightcontrol',
  AltLeft: 'alt option lalt leftalt',
  AltRight: 'altgr ralt rightalt',
  Enter: 'return intro',
  Delete: 'del',
  ArrowUp: 'up uparrow ↑',
  ArrowDown: 'down downarrow ↓',
  ArrowLeft: 'left leftarrow ←',
  ArrowRight: 'right rightarrow →',
  MouseLeft: 'mouse click lmb leftclick leftmouse leftmousebutton mouse0 mouse1',
  MouseRight: 'rmb rightclick rightmouse rightmousebutton mouse2',
  MouseMiddle: 'mmb middleclick middlemouse middlemousebutton mouse3',
  Backquote: '` ~',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '= +',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: '; ñ',
  Slash: '/',
});

const PAD_ALIASES = byAlias({
  a: 'cross south',
  b: 'circle east',
  x: 'square west',
  y: 'triangle north',
  leftBumper: 'lb l1 leftshoulder',
  rightBumper: 'rb r1 rightshoulder',
  leftTrigger: 'lt l2 zl',
  rightTrigger: 'rt r2 zr',
  select: 'back view share',
  up: 'dpadup',
  down: 'dpaddown',
  left: 'dpadleft',
  right: 'dpadright',
});

function folded(written: string): string {
  return written.length > 1 ? written.replace(/[\s_-]/g, '').toLowerCase() : written.toLowerCase();
}

/** The code of the key that someone means by "W", "Shift" or "left click". */
export function keyMeantBy(written: string): string | undefined {
  if (written === ' ') return 'Space';
  const name = folded(written);
  const [, letter, digit] = /^(?:key)?(?:([a-z])|(\d))$/.exec(name) ?? [];
  if (letter) return `Key${letter.toUpperCase()}`;
  if (digit) return `Digit${digit}`;
  const bare = name.replace(/^key/, '');
  return KEY_ALIASES.get(bare) ?? KEY_CODES.find((code) => code.toLowerCase() === bare);
}

/** The gamepad button that someone means by "RT" or "Cross". */
export function buttonMeantBy(written: string): string | undefined {
  return PAD_ALIASES.get(folded(written));
}
