import type { Control } from '../../schemas/game.ts';
import { SCREEN_CONTROLS } from '../../schemas/vocabulary.ts';
import type { EffectDef, Game } from '../game/game.ts';
import { USUAL_BUTTONS } from '../game/list-stats-and-controls.ts';
import type { Options } from './storage/options.ts';
import type { Word } from './words/english.ts';

type Button = Control['pad'][number];
export type Device = 'keys' | 'pad';

/** In the order that players know them by, as in WASD. */
export const DIRECTIONS: readonly string[] = ['up', 'left', 'down', 'right'];

export const PAD_LABELS: ReadonlyMap<string, string> = new Map<Button, string>([
  ['rightTrigger', 'RT'],
  ['leftTrigger', 'LT'],
  ['a', 'A'],
  ['x', 'X'],
  ['b', 'B'],
  ['y', 'Y'],
  ['rightBumper', 'RB'],
  ['leftBumper', 'LB'],
  ['select', 'Select'],
  ['up', '↑'],
  ['down', '↓'],
  ['left', '←'],
  ['right', '→'],
]);

/** A game never hears these, or hears them only as the browser reloads, fills the screen or opens its tools. */
const BROWSER_KEYS = /^(|Unidentified|Meta.*|OS.*|Fn.*|Browser.*|F5|F11|F12|PrintScreen)$/;
/** What works the menus, and so could not close a screen that it had opened. */
const MENU_INPUTS: Record<Device, RegExp> = {
  keys: /^(Mouse.*|Arrow.*|Enter|NumpadEnter|Space)$/,
  pad: /^(a|up|down|left|right)$/,
};
const SECOND_PAUSE_KEYS = ['KeyP', 'Backspace', 'Backquote', 'Pause'];

function isButton(name: string): name is Button {
  return PAD_LABELS.has(name);
}

/** The control that makes an item work, other than its slot's: that of its use, of a move, or one that a modifier asks about. */
export function controlOf({ use, moves, modifiers }: EffectDef): string | undefined {
  const asked = /\bheld\(\s*'([^']+)'/.exec(JSON.stringify(modifiers))?.[1];
  const ducks = (moves?.crouch ?? moves?.dropThrough) ? 'down' : undefined;
  return use?.control ?? moves?.jetpack?.control ?? moves?.glide?.control ?? ducks ?? asked;
}

/** Whether up and down do anything in a side view. */
function tiltCounts(game: Game): boolean {
  const owners = [...game.actors.values(), ...game.effects.values()];
  const uses = owners.flatMap((owner) => ('uses' in owner ? Object.values(owner.uses) : (owner.use ?? [])));
  return (
    game.settings.gravityTurns === true ||
    owners.some(({ moves }) => Boolean(moves?.crouch) || moves?.dropThrough === true || moves?.aimsUpAndDown) ||
    [...game.floors.values()].some(({ rooms }) => rooms.some(({ at }) => at[1] !== rooms[0].at[1])) ||
    uses.some(({ then }) => then.some((action) => action.do === 'dash')) ||
    Object.values(game.content.tilesets).some(({ legend }) => Object.values(legend).some(({ is }) => is === 'ladder'))
  );
}

function hasOffer(written: unknown): boolean {
  if (typeof written !== 'object' || written === null) return false;
  return ('do' in written && written.do === 'offer') || Object.values(written).some(hasOffer);
}

function hasThingsToUse(game: Game): boolean {
  const { actors, effects, projectiles, panels, rooms } = game;
  return (
    [...actors.values()].some((actor) => actor.interact) ||
    [actors, effects, projectiles, panels].some((kind) => hasOffer([...kind.values()])) ||
    [...rooms.values()].some(({ rules }) => hasOffer(rules))
  );
}

/** A game with no map screen may have a control of its own that is called `map`. */
export function opensScreen({ settings, floors }: Game, control: string): boolean {
  if (control !== 'map') return SCREEN_CONTROLS.includes(control);
  return settings.screens.map ?? [...floors.values()].some(({ gridSize }) => gridSize !== undefined);
}

/** The controls that do something in this game, which are the ones that menus show. */
export function controlsInUse(game: Game): string[] {
  const items = [...game.effects.values()].filter((effect) => effect.kind !== 'statuses');
  const switches = Object.entries(game.settings.slots).some(
    ([name, { control, switchedBy, replaced }]) =>
      control && !switchedBy && replaced === 'kept' && items.filter(({ slot }) => slot === name).length > 1,
  );
  const isLevel = game.side && !tiltCounts(game);
  const idle = new Map([
    ['up', isLevel],
    ['down', isLevel],
    ['jump', !game.side],
    ['interact', !items.some(({ slot }) => slot) && !hasThingsToUse(game)],
    ['prevWeapon', !switches],
    ['nextWeapon', !switches],
    ['inventory', items.length === 0],
    ['map', !opensScreen(game, 'map')],
  ]);
  for (const { switchedBy } of Object.values(game.settings.slots)) idle.delete(switchedBy ?? '');
  return [...game.controls.keys()].filter((name) => Object.hasOwn(game.settings.controls, name) || !idle.get(name));
}

/** Gives a free gamepad button to each control that has none, so that any game plays on a pad. */
function withPadButtons(game: Game): Map<string, Control> {
  const controls = new Map(game.controls);
  const taken = new Set<string>([...controls.values()].flatMap((control) => control.pad));
  const give = (name: string, button: string | undefined): void => {
    const control = controls.get(name);
    if (!control || control.pad.length > 0 || !button || taken.has(button) || !isButton(button)) return;
    controls.set(name, { ...control, pad: [button] });
    taken.add(button);
  };
  const names = controlsInUse(game);
  if (opensScreen(game, 'map')) give('map', 'select');
  for (const name of names) give(name, USUAL_BUTTONS.get(name));
  for (const name of names)
    give(
      name,
      [...PAD_LABELS.keys()].find((button) => !taken.has(button)),
    );
  return controls;
}

function whyUnfit(device: Device, name: string, key: string): Word | undefined {
  if (device === 'keys' && BROWSER_KEYS.test(key)) return 'keptForBrowser';
  return SCREEN_CONTROLS.includes(name) && MENU_INPUTS[device].test(key) ? 'keptForMenus' : undefined;
}

/** The game's controls, with the player's own keys and buttons. */
export function bindingsOf(game: Game, options: Pick<Options, Device>): Map<string, Control> {
  const own = (device: Device, name: string): string[] | undefined =>
    options[device].find(([control]) => control === name)?.slice(1);
  return new Map(
    [...withPadButtons(game)].map(([name, control]) => [
      name,
      { ...control, keys: own('keys', name) ?? control.keys, pad: own('pad', name)?.filter(isButton) ?? control.pad },
    ]),
  );
}

/** The key that pauses beside Esc, which a browser keeps for leaving full screen. It is one that no control has. */
export function secondPauseKey(bindings: ReadonlyMap<string, Control>): string | undefined {
  return SECOND_PAUSE_KEYS.find((key) => ![...bindings.values()].some(({ keys }) => keys.includes(key)));
}

/** Why a control cannot have a key, if it cannot. */
export function whyNotRebind(
  game: Game,
  options: Options,
  device: Device,
  name: string,
  key: string,
): Word | undefined {
  const bindings = bindingsOf(game, options);
  const keysOf = (control: string): string[] => bindings.get(control)?.[device] ?? [];
  const old = keysOf(name).at(0);
  const holders = controlsInUse(game).filter((other) => other !== name && keysOf(other).includes(key));
  const cannotTakeOld = (other: string): boolean =>
    old === undefined ? keysOf(other).length === 1 : whyUnfit(device, other, old) !== undefined;
  return whyUnfit(device, name, key) ?? (holders.some(cannotTakeOld) ? 'cannotSwap' : undefined);
}

/** Makes a key a control's first. A control that had that key gets the old one in exchange, so none is left without. */
export function rebind(game: Game, options: Options, device: Device, name: string, key: string): Options {
  const bindings = bindingsOf(game, options);
  const [old, ...others]: string[] = bindings.get(name)?.[device] ?? [];
  const changed = new Map(options[device].map(([control, ...keys]) => [control, keys]));
  for (const [other, control] of bindings) {
    const keys: string[] = control[device];
    if (other !== name && keys.includes(key))
      changed.set(other, keys.map((each) => (each === key ? old : each)).filter(Boolean));
  }
  changed.set(name, [...new Set([key, ...others])]);
  return { ...options, [device]: [...changed].map(([control, keys]) => [control, ...keys]) };
}
