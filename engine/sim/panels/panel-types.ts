/** What the world holds of panels and scenes. */
import type { Point, RuleMemory } from '../world.ts';

/** Why something on a page can't be chosen. */
export type Refusal = 'locked' | 'soldOut' | 'owned' | 'price';

/** A choice as a page shows it. */
export interface Offer {
  /** The name of a written choice, or the id of an item that was drawn from loot. */
  name: string;
  item: string | null;
  price: number;
  /** How often it can still be chosen, or Infinity. */
  left: number;
  refusal: Refusal | null;
}

/** A panel that shows, or waits its turn. It is never changed in place. */
export interface OpenPanel {
  panel: string;
  /** The id of the thing that showed it, and the actor that it is. */
  opener: number;
  openerIs: string;
  /** The page that shows. Until it is `entered`, the first to try, or null for the panel's first. */
  page: string | null;
  entered: boolean;
  /** The index of the line that was last reached, or -1. */
  line: number;
  /** What the player must do before it goes on. */
  waitsFor: 'reading' | 'choice' | null;
  offers: readonly Offer[];
}

/** What one thing's panel remembers. Its `timers` count how often each page was shown and each choice made. */
export interface PanelMemory extends RuleMemory {
  /** By page: the names that a list drew at random, so that opening it again draws no others. */
  drawn: Map<string, readonly string[]>;
}

/** A while in which the controls are held. The camera looks at the thing, or else the point. */
export interface Scene extends Point {
  thing: number;
  ticksLeft: number;
}
