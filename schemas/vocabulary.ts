/** Words that the engine gives a meaning. This file and `kinds.ts` hold no schema, so the player may import them. */
import type { NumberOptions } from './fields.ts';

/** The stats that the engine knows. `game.json` declares any others. `blank` is what `"__"` plays as. */
export const ENGINE_STATS: Readonly<Record<string, NumberOptions & { description: string }>> = {
  life: { description: 'Life at the start. A thing without it cannot be hit.', min: 0, blank: 10 },
  maxLife: { description: 'The most life that it can have: its starting life unless given.', min: 0, blank: 10 },
  speed: { description: 'How fast it moves.', unit: 'px/s', min: 0, blank: 60 },
  jump: { description: 'The upward speed that a jump starts with.', unit: 'px/s', min: 0, blank: 300 },
  airJumps: { description: 'Extra jumps in the air, restored on landing.', min: 0, blank: 0 },
  gravity: { description: 'How fast it gathers speed as it falls.', unit: 'px/s²', blank: 900 },
  defense: { description: 'The share of damage that is taken away.', min: 0, max: 1, blank: 0 },
  luck: { description: 'More than 1 gives more loot, and better.', min: 0, blank: 1 },
  knockbackResistance: { description: 'The share of knockback that it ignores.', min: 0, max: 1, blank: 0 },
};

/** Controls that the engine acts on, with the keys that they have unless `game.json` says otherwise. */
export const ENGINE_CONTROLS = {
  up: { keys: ['KeyW', 'ArrowUp'] },
  down: { keys: ['KeyS', 'ArrowDown'] },
  left: { keys: ['KeyA', 'ArrowLeft'] },
  right: { keys: ['KeyD', 'ArrowRight'] },
  jump: { keys: ['Space'] },
  interact: { keys: ['KeyF'] },
  prevWeapon: { keys: ['KeyQ'] },
  nextWeapon: { keys: ['KeyE'] },
  inventory: { keys: ['KeyI'] },
  map: { keys: ['KeyM'] },
};

/** The controls that the player answers with a screen. The simulation does not act on them. */
export const SCREEN_CONTROLS: readonly string[] = ['inventory', 'map'];

/** The menus' words that have something filled in, with the names that go in braces. */
export const MENU_WORD_VALUES: ReadonlyMap<string, readonly string[]> = new Map([
  ['skipFloor', ['floor']],
  ['killedBy', ['name']],
  ['discovered', ['found', 'all']],
  ['perSecond', ['count']],
  ['sellOne', ['count']],
  ['stockLeft', ['count']],
  ['heroLevel', ['count']],
  ['maximum', ['name']],
]);

export const SIDES = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof SIDES)[number];

/** The things that an expression may read and an action may be aimed at, each with what it stands for. */
export const THING_WORDS = {
  self: 'what has or carries the rule',
  other: 'the counterpart in the event',
  hero: 'the hero',
  link: 'the thing that this one is linked to',
  owner: 'what spawned or shot it',
  target: 'the foe that it is going for',
  nearestFoe: 'the nearest foe',
  nearestAlly: 'the nearest ally',
  shot: 'the shot that is hitting',
} as const;
export type ThingWord = keyof typeof THING_WORDS;

/** The groups of things that an action may be aimed at. */
export const GROUP_WORDS = {
  foes: 'all on another side',
  allies: 'all others on its side',
  all: 'the room and everything in it',
  randomFoe: 'one foe, at random',
  spawned: 'all that it has spawned',
  foeShots: 'the shots of other sides',
  ownShots: 'the shots of its side',
} as const;
export type GroupWord = keyof typeof GROUP_WORDS;

/** The tags that the engine gives a hit, beside those of its attack, its weapon and its projectile. */
export const HIT_TAGS = {
  strike: 'a strike',
  shot: 'a shot',
  contact: 'the touch of a body',
  stomp: 'a stomp that has a damage',
  terrain: 'terrain that damages',
  reflected: 'a shot that was sent back',
  weapon: 'the attack of an item',
  up: 'an attack straight up, in a side view',
  down: 'an attack straight down, in a side view',
} as const;
export type HitTag = keyof typeof HIT_TAGS;

/** A scene holds the controls, so it must end. */
export const LONGEST_SCENE_MS = 300_000;
