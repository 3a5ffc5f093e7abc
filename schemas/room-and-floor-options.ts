import { choice, flag, optional, plain } from './fields.ts';

/** What a floor says for all of its rooms, and a room may say for itself. */
export const roomOptions = {
  locks: optional(
    flag(
      'Whether doors shut while enemies that must die are alive. Without it they do, except on a floor with a gridSize.',
    ),
  ),
  doorWidth: optional(
    plain('How wide a door is cut. Without it, wide enough for the hero.', { unit: 'tiles', min: 1, whole: true }),
  ),
  enemiesReturn: optional(
    choice(
      'When enemies come back. onEntry: each time that the hero enters the room. onRespawn: after he has respawned. Without it, never.',
      ['never', 'onEntry', 'onRespawn'],
    ),
  ),
};
