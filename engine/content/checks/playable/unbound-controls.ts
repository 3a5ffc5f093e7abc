import type { Game } from '../../../game/game.ts';
import { quote } from '../../message-wording.ts';
import type { GameProblem } from '../index.ts';

/** A control that a slot or a use needs has a key or a pad button. */
export function* checkUnboundControls(game: Game): Iterable<GameProblem> {
  const { controls, slots } = game.settings;
  const needs = [
    ...Object.entries(slots).map(([name, { control }]) => ({ control, by: `the slot ${quote(name)}` })),
    ...[...game.effects.values()].map(({ id, use }) => ({ control: use?.control, by: `the use of ${quote(id)}` })),
    ...[...game.actors.values()].flatMap(({ id, uses }) =>
      Object.entries(uses).map(([name, { control }]) => ({ control, by: `the use ${quote(name)} of ${quote(id)}` })),
    ),
  ];
  for (const [name, { keys, pad }] of Object.entries(controls)) {
    const need = needs.find(({ control }) => control === name);
    if (!need || keys.length > 0 || pad.length > 0) continue;
    const message = `the control ${quote(name)} can never be pressed: it has no key and no pad button, and ${need.by} needs it. Give it a key, such as "keys": ["KeyX"].`;
    yield { kind: 'game', id: 'game', severity: 'warning', path: ['controls', name], part: 'key', message };
  }
}
