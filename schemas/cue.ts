import type { Static } from 'typebox';
import { colour, flag, list, object, optional, plain, reference, text } from './fields.ts';

const Particles = object('A burst of particles.', {
  colours: list('Each particle takes one of these.', colour('A colour.'), { default: ['#ffffff'] }),
  count: plain('How many.', { min: 1, max: 200, whole: true, default: 8 }),
  speed: plain('How fast they scatter.', { unit: 'px/s', min: 0, default: 60 }),
  lastsMs: plain('How long they last.', { unit: 'ms', min: 1, default: 350 }),
  rises: flag('Whether they float up rather than fall.', false),
});

const Tint = object('A colour over the whole screen, which fades away.', {
  colour: colour('The colour. Its last two digits may say how solid it is.', '#ffffff80'),
  forMs: plain('How long it lasts.', { unit: 'ms', min: 1, default: 400 }),
});

export const cueFields = {
  sound: optional(reference('A sound to play.', 'sounds')),
  particles: optional(Particles),
  text: optional(text('Words that float up from the place.')),
  shake: optional(plain('How far the screen shakes.', { unit: 'px', min: 0, max: 16 })),
  screenTint: optional(Tint),
};

export const Cue = object('Something to see and hear. It never changes how the game plays.', cueFields);
export type Cue = Static<typeof Cue>;

function on(description: string): ReturnType<typeof optional<typeof Cue>> {
  return optional(object(description, cueFields));
}

/** The moments at which an actor may have a cue. `game.json` gives the ones for actors that have none. */
export const actorCues = {
  arrive: on('It appears with a later wave.'),
  windUp: on('It starts to wind up an attack.'),
  attack: on('It releases an attack that has no cue of its own.'),
  unpaid: on('It cannot pay for an attack.'),
  hurt: on('It loses life.'),
  block: on('Damage to it is blocked.'),
  heal: on('It regains life.'),
  death: on('It dies, or for a projectile, ends.'),
  jump: on('It jumps.'),
  land: on('It lands.'),
  stomp: on('It lands on an enemy.'),
  collect: on('It is picked up.'),
  switch: on('It switches weapons.'),
  grab: on('The pointer takes hold of it.'),
  drop: on('The pointer lets go of it.'),
  phase: on('It enters its next phase.'),
};
export type ActorMoment = keyof typeof actorCues;

export const gameCues = {
  ...actorCues,
  doorsShut: on('The doors lock.'),
  doorsOpen: on('The doors open.'),
  win: on('The game is won.'),
  menuMove: on('The choice in a menu moves.'),
  menuPick: on('A choice in a menu is made.'),
};
export type GameMoment = keyof typeof gameCues;

export const Light = object('Light that pushes back the dark.', {
  radius: plain('How far it reaches.', { unit: 'px', min: 1, default: 64 }),
  colour: colour('Its tint.', '#ffe2b0'),
  flicker: plain('How much it wavers.', { min: 0, max: 1, default: 0 }),
  above: plain("How far above the thing's centre it shines from.", { unit: 'px', default: 0 }),
});
export type Light = Static<typeof Light>;
