import type { Control } from '../../schemas/game.ts';
import type { EffectDef, Game } from '../game/game.ts';
import { USUAL_BUTTONS } from '../game/list-stats-and-controls.ts';
import type { Options } from './storage/options.ts';

type Button = Control['pad'][number];
export type Device = 'keys' | 'pad';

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
    owners.some(({ moves }) => Boolean(moves?.crouch) || moves?.dropThrough === true || moves?.aimsUpAndDown) ||
    uses.some(({ then }) => then.some((action) => action.do === 'dash')) ||
    Object.values(game.content.tilesets).some(({ legend }) => Object.values(legend).some(({ is }) => is === 'ladder'))
  );
}

/** The controls that do something in this game, which are the ones that menus show. */
export function controlsInUse(game: Game): string[] {
  const items = [...game.effects.values()].filter((effect) => effect.kind !== 'statuses');
  const keeps = Object.values(game.settings.slots).some((slot) => slot.control && slot.replaced === 'kept');
  const switches = keeps && items.filter((item) => item.kind === 'weapons').length > 1;
  const isLevel = game.side && !tiltCounts(game);
  const idle = new Map([
    ['up', isLevel],
    ['down', isLevel],
    ['jump', !game.side],
    ['interact', items.length === 0 && ![...game.actors.values()].some((actor) => actor.interact)],
    ['prevWeapon', !switches],
    ['nextWeapon', !switches],
    ['inventory', items.length === 0],
  ]);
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
  for (const name of names) give(name, USUAL_BUTTONS.get(name));
  for (const name of names)
    give(
      name,
      [...PAD_LABELS.keys()].find((button) => !taken.has(button)),
    );
  return controls;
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
