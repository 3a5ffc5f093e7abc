import type { Strike } from '../../schemas/basic-attack.ts';
import type { Cue } from '../../schemas/cue.ts';
import type { Text } from '../../schemas/fields.ts';
import type { EventName } from '../../schemas/rule.ts';
import type { Hit } from './combat/hit-type-and-tags.ts';
import type { TextValues } from './text-values.ts';
import type { AttackInstance, Carried, Point, Credit, Thing } from './world.ts';
import type { Refusal } from './panels/panel-types.ts';

/** What a tick tells its clients. They read these at once: the things in them go on changing. */
export type WorldEvent =
  | { type: 'attack'; from: Thing; what: string }
  | { type: 'spawn'; from: Credit | null; to: Thing }
  /** `count` projectiles, whose ids run up from `firstId`. */
  | { type: 'volley'; from: Credit; what: string; firstId: number; count: number }
  | { type: 'damage'; from: Credit | null; to: Thing; amount: number }
  | { type: 'heal'; to: Thing; amount: number }
  | { type: 'death'; to: Thing; by: Credit | null }
  /** The hero touched terrain that kills, or that is about to hurt him. */
  | { type: 'terrainHarm'; name: Text | undefined }
  | { type: 'gain' | 'lose'; to: Thing; what: string }
  | { type: 'jump'; from: Thing }
  /** A strike's shape as it was tested, from the attacker's centre along a unit vector. */
  | {
      type: 'strike';
      from: Thing;
      shape: Strike['shape'];
      along: Point;
      reach: number;
      spreadDeg: number;
      width: number;
      colour?: string;
    }
  /** The hero picked this thing up. */
  | { type: 'collect'; thing: Thing }
  | { type: 'cue'; cue: Cue; x: number; y: number; values?: TextValues }
  | { type: 'say'; from: Thing; text: Text; forMs: number; values?: TextValues }
  /** A page of a panel opened. */
  | { type: 'show'; from: Thing; panel: string; page: string }
  /** The player picked something on a page. `offered` is set if the page had nothing of that name. */
  | { type: 'choose'; what: string; refusal: Refusal | null; offered?: string[] }
  /** A rule fired. The next `made` events are what its actions did. */
  | { type: 'rule'; self: Thing; owner: string; rule: string; made: number }
  | { type: 'roomEnter' | 'roomClear' }
  /** The hero was put back, after a death or a fall. */
  | { type: 'respawn' }
  | { type: 'floorEnter'; floor: string }
  /** The hero finished a floor, after this many ticks on it. */
  | { type: 'floorLeave'; floor: string; ticks: number };

/** An event that rules can hear. */
export interface RuleEvent {
  on: EventName;
  self: Thing;
  other: Thing | null;
  amount?: number;
  count?: number;
  charge?: number;
  signal?: string;
  /** For enter: the state. */
  state?: string;
  /** For the events about a hit. */
  hit?: Hit;
  /** For attack: the attack that starts. */
  attack?: AttackInstance;
  /** For attack, hit and kill: the item that it was done with. */
  item?: string | null;
  /** For an effect's own start and end: the one effect that hears it. */
  only?: Carried;
  /** The rules that led to it. None of them fires on it. */
  causes: readonly string[];
}

export const NO_CAUSES: readonly string[] = [];
