/** The world is plain data. Places are pixels from the room's top left, and times are ticks. */
import type { Action } from '../../schemas/action.ts';
import type { AttackNumber } from '../../schemas/attack-modifier.ts';
import type { Attack } from '../../schemas/attack.ts';
import type { BasicAttack } from '../../schemas/basic-attack.ts';
import type { Amount, Text } from '../../schemas/fields.ts';
import type { Flight } from '../../schemas/shot-flight.ts';
import type { Placement, Room } from '../../schemas/room.ts';
import type { Rule } from '../../schemas/rule.ts';
import type { Side } from '../../schemas/vocabulary.ts';
import type { RuleEvent, WorldEvent } from './event-types.ts';
import type { OpenPanel, PanelMemory, Scene } from './panels/panel-types.ts';

export interface Point {
  x: number;
  y: number;
}

/** What rules and attacks remember: variables that were set, and ticks at which things are next allowed. */
export interface RuleMemory {
  vars: Map<string, number>;
  timers: Map<string, number>;
}

/** Who gets the credit for something, even after dying. */
export interface Credit {
  id: number;
  name: string;
  is: string;
  faction: string;
  /** The weapon or relic that it was done with. */
  item: string | null;
}

/** An item or a status that a thing has. */
export interface Carried extends RuleMemory {
  id: string;
  stacks: number;
  since: number;
  /** The tick that it is lost at, or Infinity; and the ticks that it was last given for. */
  until: number;
  lasts: number;
  /** Who gave a status, and so is credited with its damage. */
  from: Credit | null;
}

/** The state of a `use`, kept by the item's id or the ability's name. */
export interface UseState {
  /** The tick that charging began at, or -1. */
  chargingSince: number;
  usedAt: number;
  activeUntil: number;
  readyAt: number;
  /** How often it was used since its user last stood on something. */
  inAir: number;
}

/** A number becomes (itself + add) × mul, kept between min and max. */
export interface NumberChange {
  add: number;
  mul: number;
  min: number;
  max: number;
}

/** Something of an attack modifier that is run later, with the id and the variables of what had the modifier. */
export interface Lent<What> {
  id: string;
  vars: Record<string, number>;
  what: What;
}

/** All the attack modifiers that applied to one attack, summed up as it started. */
export interface AttackChanges {
  numbers: Partial<Record<AttackNumber, NumberChange>>;
  tags: string[];
  statuses: { status: string; durationMs: number | null; chance: number }[];
  onHit: Lent<readonly Action[]>[];
  shotRules: Lent<Record<string, Rule>>[];
  flights: Flight[];
  auto: boolean;
  throughWalls: boolean;
  /** For an attack that both strikes and shoots: each part, without the modifiers that are for the other. */
  parts: Record<'strike' | 'shot', AttackChanges> | null;
}

/** One attack as it lands. It holds its definition by value, so that it outlives its attacker, its weapon and an edit. */
export interface AttackInstance {
  definition: BasicAttack & Partial<Pick<Attack, 'onHit'>>;
  from: Credit;
  /** The variables that the attack's owner was defined with. */
  vars: Record<string, number>;
  count: number;
  charge: number;
  step: number;
  /** The same in every release and shot of one attack, so that it pays its `gain` once. */
  key: number;
  gained: boolean;
  /** Null if no modifier applies. */
  changes: AttackChanges | null;
  /** The rules that led to it. None of them fires on what it does. */
  causes: readonly string[];
}

/** An attack between its start and its last release. */
export interface ActiveAttack {
  attack: Attack;
  instance: AttackInstance;
  /** The point aimed at, and the unit vector that it goes along. */
  aim: Point;
  along: Point;
  releasesAt: number;
  releasesLeft: number;
  /** While lunging: the tick that it ends at, and the ids of the things already struck. */
  lungesUntil: number;
  struck: number[];
}

/** What a mover remembers between ticks. */
export interface Motion {
  /** Player: the last tick on the ground, the last press of jump, jumps since the ground, and whether a held jump is rising. */
  groundedAt: number;
  jumpPressedAt: number;
  jumps: number;
  rising: boolean;
  /** Player: the side that he last had a wall on (-1 or 1) and when, and the way that he can't steer until a tick. */
  wall: number;
  wallAt: number;
  barredWay: number;
  barredUntil: number;
  climbing: boolean;
  crouching: boolean;
  /** Player: the ticks of jetpack used since he last stood. */
  flown: number;
  /** It passes down through platforms until this tick. */
  dropsUntil: number;
  /** The fastest that it falls in this tick, where that is less than the game's limit. */
  fallLimit: number;
  /** A dash's speed, and the ticks that are left of it. */
  dashX: number;
  dashY: number;
  dashTicks: number;
  /** Whether a wall or a solid thing stopped it in the last tick. */
  bumped: boolean;
  /** Others: a heading, the tick to think again at, and the point of the path and the way along it. */
  headingX: number;
  headingY: number;
  thinksAt: number;
  point: number;
  way: number;
}

export interface Thing extends RuleMemory, Point {
  id: number;
  /** `hero`, the name that it was placed with, or one like `slime#3`. */
  name: string;
  is: string;
  faction: string;
  /** For an item lying in a room, its id; and for one on offer, the id shared by the offer, else 0. */
  item: string | null;
  offer: number;
  width: number;
  height: number;
  /** Its centre before this tick, for the view to interpolate from. */
  lastX: number;
  lastY: number;
  /** Pixels a second: its own movement, and what knockback and fields add. */
  vx: number;
  vy: number;
  pushX: number;
  pushY: number;
  /** A unit vector: where it aims, or else where it last went. */
  faceX: number;
  faceY: number;
  home: Point;
  grounded: boolean;
  /** The id of the thing that it stands on, or 0. */
  riding: number;
  solid: boolean;
  /** What a `pose` action made `solid`, if one has. */
  posedSolid: boolean | null;
  motion: Motion;
  /** Every stat of the game, after modifiers and caps. */
  stats: Record<string, number>;
  /** Base stats in place of its definition's. */
  own: Map<string, number>;
  /** Whether it has life, and so can be hit. */
  mortal: boolean;
  alive: boolean;
  /** Set once it has no life left; it is buried at the end of the tick. */
  dying: { by: Credit | null; causes: readonly string[] } | null;
  idle: boolean;
  born: number;
  /** Infinity for one that lives, or was removed rather than killed. */
  diedAt: number;
  wakesAt: number;
  immuneUntil: number;
  /** How many phases it has entered. */
  phase: number;
  /** The name of its state, if it has states, and the tick that it entered it at. */
  state: string | null;
  stateSince: number;
  /** It neither moves nor attacks until this tick. */
  stunnedUntil: number;
  carried: Carried[];
  /** The working item of each slot, and the slot that was last attacked with. */
  chosen: Map<string, string>;
  lastSlot: string | null;
  uses: Map<string, UseState>;
  activeAttacks: ActiveAttack[];
  /** The animation of a wind-up or a release, and the one that a `pose` action set. */
  acting: { animation: string; since: number; until: number } | null;
  pose: string | null;
  /** Ids: its target, the thing that it is linked to (0 for none), and those with "touch" rules that it overlaps. */
  target: number;
  link: number;
  touching: number[];
  owner: Credit | null;
  /** How it was placed, and the key that an edit of the room finds it by. */
  placement: Placement | null;
  placed: string | null;
  /** The key of the placement that it came from: its own, or that of whatever spawned or dropped it. */
  origin: string | null;
  path: Point[];
}

/** What one shot remembers. A plain shot has none. */
export interface ShotState {
  bounces: number;
  /** Whether a boomerang has turned back. */
  returning: boolean;
  /** The shot as rules see it, once one has. */
  thing: Thing | null;
}

/** The projectiles of one release. */
export interface Volley {
  projectile: string;
  instance: AttackInstance;
  /** Fixed at the release, unless it depends on the target. */
  damage: Amount;
  born: number;
  /** How many of them still fly. */
  flying: number;
  /** For those that pierce: the ids of the things that each has hit, by the shot's id. */
  pierced: Map<number, number[]>;
  /** By the shot's id. Null until a shot needs one. */
  states: Map<number, ShotState> | null;
}

/** Projectiles, a column to an array. The first `count` entries are live; the arrays grow as needed. */
export interface Shots {
  count: number;
  id: Float64Array;
  /** The key of its volley in `World.volleys`. */
  volley: Float64Array;
  x: Float64Array;
  y: Float64Array;
  lastX: Float64Array;
  lastY: Float64Array;
  vx: Float64Array;
  vy: Float64Array;
  endsAt: Float64Array;
}

export interface Door {
  side: Side;
  /** The index of the room beyond. */
  to: number;
  hidden: boolean;
  /** For a gap in the walls of both rooms: its first cell along each room's wall, and its width. Other doors are cut. */
  gap?: { first: number; firstBeyond: number; width: number };
}

/** A point in a room, which is given by its index on its floor. */
export interface FloorPlace extends Point {
  floor: string | null;
  room: number;
}

/** A signal on its way. */
export interface Signal {
  at: number;
  to: number;
  from: number;
  signal: string;
}

/** Characters in place of a room's own, by `column,row` of the room as it is played. It is replaced, never changed. */
export type ChangedCells = Readonly<Record<string, string>>;

/** One cell, as a `changeTerrain` action changes it. */
export interface CellChange {
  cell: [column: number, row: number];
  from: string;
  into: string;
}

/** A room as a floor's plan has it. */
export interface RoomPlan {
  template: string;
  role: string;
  /** Its place on the floor's grid. */
  x: number;
  y: number;
  mirrored: boolean;
  hidden: boolean;
  doors: Door[];
}

export interface RoomState extends RoomPlan {
  /** A room written in a playtest, which has no file. */
  written: Room | null;
  /** `self` in the room's rules, and their memory. It is not among the room's things. */
  itself: Thing;
  visits: number;
  wave: number;
  cleared: boolean;
  locked: boolean;
  /** The placements that have had their turn to appear. */
  placed: string[];
  /** What was left in it, while the hero is elsewhere. Copies of the world share these, so none is changed in place. */
  kept: Thing[];
  /** The signals to those things, and to the room, which wait for him too. */
  signals: readonly Signal[];
  changed: ChangedCells | null;
  /** The changes that undo those that were made for a while, and the ticks that they are due at. */
  changesBack: readonly { at: number; changes: readonly CellChange[] }[];
  /** The index of the door in the floor that he has jumped up through. It holds him until he steps off it. */
  ledge: number | null;
  /** Whether he has respawned since he was last here. */
  respawnedSince: boolean;
  /** Whether it was cleared before its enemies returned. */
  clearedBefore: boolean;
  /** The ids of the bosses whose fight has begun on this visit. */
  bossesFought: readonly number[];
}

export interface World {
  seed: number;
  tick: number;
  outcome: 'running' | 'won' | 'lost';
  /** The state of each random stream, by name. */
  random: Map<string, readonly number[]>;
  nextId: number;
  /** How many attacks have been made. */
  attacks: number;
  /** Null for a room that is played on no floor. */
  floor: string | null;
  floorSince: number;
  rooms: RoomState[];
  /** The rooms of the floors that he has left, and that are remembered. */
  floorsLeft: Map<string, RoomState[]>;
  /** The index of the room that the hero is in. */
  room: number;
  /** What is in that room, by rising id. The hero is first, dead or alive. */
  things: Thing[];
  /** Those that died or were removed in it: every named one, and the latest of the others. */
  fallen: Thing[];
  shots: Shots;
  volleys: Map<number, Volley>;
  signals: Signal[];
  /** The controls that were down in the last tick. */
  held: readonly string[];
  /** What the pointer is dragging, and where on it. */
  drag: { id: number; offsetX: number; offsetY: number } | null;
  /** The id of the nearest thing that `interact` would use, or 0. */
  usable: number;
  /** Where a `goto` asked for. The hero goes there at the end of the tick. */
  leavingFor: { floor: string | null; entrance: string | null } | null;
  /** The things that a `send` action moves before this tick ends. */
  sending: readonly { thing: number; entrance: string }[];
  /** Where the hero came into this room. */
  entry: Point;
  /** The middle of the last safe cell that he stood in. Until he lands in a room, it is in the one before. */
  safeGround: FloorPlace | null;
  checkpoint: FloorPlace | null;
  /** After a death or a fall, the place at which he comes into a room anew as the tick ends. */
  comingBackAt: FloorPlace | null;
  /** The words of the `lose` action that ended the run. */
  lostBecause: Text | null;
  /** The variables of the game that were set. */
  gameVars: Map<string, number>;
  /** The first of each has its turn. Panels wait for scenes. Neither list is changed in place. */
  panels: readonly OpenPanel[];
  scenes: readonly Scene[];
  /** By the id of the thing that showed a panel, and the panel's. */
  panelMemory: Map<string, PanelMemory>;
  /** By giver and kept variable: what has been earned, and the most that was in any try at the floor. */
  earned: Map<string, number>;
  paid: Map<string, number>;
  /** An outcome that waits for panels and scenes to end. */
  heldOutcome: 'won' | 'lost' | null;
  /** Who the hero is, if not the game's own. */
  chosenHero: string | null;
  /** What happened in the last tick, for the view and for reports. It is not part of the world's state. */
  events: WorldEvent[];
  /** Events that rules have yet to hear. Empty between ticks. */
  queue: RuleEvent[];
}
