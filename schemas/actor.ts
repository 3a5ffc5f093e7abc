import type { Static, TUnsafe } from 'typebox';
import { combatFields } from './attack-modifier.ts';
import { Attack, Contact, Stomp, Use } from './attack.ts';
import { actorCues, Light } from './cue.ts';
import {
  amount,
  choice,
  condition,
  flag,
  list,
  map,
  ms,
  number,
  object,
  omittable,
  optional,
  plain,
  px,
  reference,
  share,
  string,
  text,
  word,
} from './fields.ts';
import { Flight } from './shot-flight.ts';
import { ForceField } from './force-field.ts';
import { ITEM_KINDS } from './kinds.ts';
import { Levelling } from './levelling.ts';
import { Mover, mover } from './mover.ts';
import { Moves } from './hero-moves.ts';
import { rules, vars } from './rule.ts';
import { Phase, State } from './state-and-phase.ts';
import { caps, stats } from './stats.ts';

const Body = object(
  'The box that meets walls and takes hits.',
  {
    width: plain('Its width.', { unit: 'px', min: 1, max: 1024, default: 12 }),
    height: plain('Its height.', { unit: 'px', min: 1, max: 1024, default: 12 }),
  },
  {},
);

const attacks = map(
  'Its attacks, by name. It uses the shortest-ranged one that can reach, and takes turns among equals.',
  'any',
  Attack,
);

const looks = {
  name: optional(text('Its name, as players see it.')),
  description: optional(text('What it is, as players see it.')),
  sprite: optional(reference('Its picture. Without one it gets a placeholder.', 'sprites')),
  tags: list('Words that has() and other definitions know it by.', string('A tag.')),
  light: optional(Light),
  cues: object('What is seen and heard at each moment.', actorCues, {}),
  vars,
  rules,
};

const abilities = {
  portrait: optional(reference('Its picture in panels. Without it, its sprite.', 'sprites')),
  stats: stats('Its base stats.'),
  caps,
  body: Body,
  layers: map(
    'Sprites drawn over its own, by the name of the layer. Equipment may replace them.',
    'name',
    reference('A sprite.', 'sprites'),
  ),
  flies: flag('Whether it ignores gravity, pits and terrain that damages.', false),
  throughWalls: optional(flag('Whether it flies through walls and solid things.')),
  followsHero: optional(flag('Whether it comes with the hero through doors, and to other floors.')),
  attacks,
  states: omittable(map('Its ways of behaving, by name. It starts in the first.', 'name', State)),
  phases: map('The later stages of a fight, by name.', 'name', Phase),
  uses: map('Abilities of its own that a control sets off, by name.', 'name', Use),
  items: list('What it starts with.', reference('An item.', ...ITEM_KINDS)),
  wields: optional(
    object(
      "Slows the attacks of the items that it carries, so that an enemy with a hero's weapon gives fair warning.",
      {
        windUpMs: number('The least wind-up.', ms(400)),
        delayMs: number("The least time from one attack's start to the next.", ms(1200)),
      },
    ),
  ),
  turnMs: optional(number('How long it takes to turn right round. Without it, it turns at once.', ms())),
  sight: optional(number('How near a target must be for it to notice. Without it, anywhere in the room.', px())),
  priority: optional(amount('How much it wants to attack "other". It picks the highest, and the nearest of equals.')),
  immuneMs: number('How long it is immune after losing life.', ms(0)),
  contact: optional(Contact),
  ...combatFields,
  moves: optional(Moves),
  stomp: optional(Stomp),
  stompable: flag('Whether an actor with a stomp kills it by landing on it.', false),
  solid: flag('Whether it blocks bodies and shots, and carries what stands on it.', false),
  platform: flag(
    'Whether it can be stood on, and passed through from below and the sides. It carries its riders.',
    false,
  ),
  crushes: optional(flag('Whether, being solid, it kills what it presses against a wall. Otherwise it is stopped.')),
  pushable: optional(
    object('The hero pushes it by walking into it. It must be solid.', {
      speed: number('How fast it goes.', { unit: 'px/s', min: 0, default: 45 }),
    }),
  ),
  draggable: optional(
    object('The pointer can drag it. Walls stop it.', {
      control: word('The control to hold.', 'control', 'drag'),
      speed: number('Its top speed.', { unit: 'px/s', min: 0, default: 320 }),
    }),
  ),
  field: optional(ForceField),
  pickUp: optional(
    object('The hero collects it by touching it. Its "collect" rules say what that does.', {
      if: condition('Whether he can, with him as "other".', true),
    }),
  ),
  interact: optional(
    object('The hero can use it. Its "interact" rules say what that does.', {
      label: optional(text('What using it is called, such as Open.')),
      if: condition('Whether he can, with him as "other".', true),
      range: number("From the hero's centre to its edge.", px(22)),
    }),
  ),
  lastsMs: optional(number('How long it stays before it is removed.', ms())),
  loot: optional(
    object('What it may drop as it dies.', {
      table: reference('The loot table.', 'loot'),
      chance: number('How often it drops anything, for a hero whose luck is 1.', share(1)),
    }),
  ),
  boss: flag('Whether its life shows as a bar on the screen.', false),
  drawn: choice(
    'ground: flat, under everything. upright: sorted with the actors. above: over everything.',
    ['ground', 'upright', 'above'],
    'upright',
  ),
};

function side(
  faction: string,
  move: Mover['by'],
  mustDie: boolean,
): { faction: TUnsafe<string>; move: typeof Mover; mustDie: TUnsafe<boolean> } {
  return {
    faction: string(
      'Its side. Things hurt only other factions, and nothing goes for "neutral". A spawned neutral thing takes its owner\'s side.',
      faction,
    ),
    move: mover(move),
    mustDie: flag('Whether the room stays uncleared while it lives.', mustDie),
  };
}

export const Hero = object('A character that the player controls.', {
  ...looks,
  ...side('hero', 'player', false),
  ...abilities,
  levelling: optional(Levelling),
});
export const Enemy = object('A character that the hero fights.', {
  ...looks,
  ...side('enemy', 'still', true),
  ...abilities,
});
export const Prop = object('Any other thing in a room: a chest, a trap, a coin, a lamp, a goal.', {
  ...looks,
  ...side('neutral', 'still', false),
  ...abilities,
});

export const Projectile = object('What an attack shoots. In its rules, self is the shot.', {
  ...looks,
  stats: stats('Its speed, and its gravity if it should arc.'),
  body: Body,
  lastsMs: number('How long it flies.', ms(3000)),
  pierce: number('How many targets it passes through before the one that stops it.', {
    min: 0,
    whole: true,
    default: 0,
  }),
  bounce: optional(number('How often it bounces off walls.', { min: 0, whole: true })),
  homingDeg: optional(
    number('How far it turns towards the nearest foe in a second.', { unit: 'deg', min: 0, blank: 180 }),
  ),
  throughWalls: optional(flag('Whether it passes walls and solid things.')),
  flight: optional(Flight),
});

export type Actor = Static<typeof Hero>;
export type Projectile = Static<typeof Projectile>;
