/**
 * One hit on its way to a target. An attack passes through these files in turn: `hero-attack-controls.ts` or
 * `choose-enemy-attack.ts` chooses it, `attack-modifiers.ts` changes it, `attack-timing.ts` times it, `release-attack.ts` strikes
 * or hands it to `../shots/`, `land-hit.ts` makes a hit for each target, and `damage-and-healing.ts` takes the life.
 */
import type { HitTag } from '../../../schemas/vocabulary.ts';
import type { Game } from '../../game/game.ts';
import { angleBetween } from '../deterministic-math.ts';
import { facingOf } from '../thing-accessors.ts';
import type { Credit, Point, Thing } from '../world.ts';

export interface Hit {
  target: Thing;
  from: Credit | null;
  /** Null for the damage of a rule. */
  kind: Extract<HitTag, 'strike' | 'shot' | 'contact' | 'stomp' | 'terrain'> | null;
  /** Rules may change these five before it lands. `knockback` multiplies the attack's. */
  amount: number;
  knockback: number;
  ignoresDefense: number;
  tags: readonly string[];
  blocked: boolean;
  /** The ids of the effect and of the projectile that it comes from, whose tags it also has. */
  item: string | null;
  projectile: string | null;
  /** Where it lands, and the way that it was going if it came from somewhere. */
  at: Point;
  along: Point | null;
  /** For a shot: gives the shot as rules see it. */
  shot: (() => Thing) | null;
  causes: readonly string[];
}

export const NO_TAGS: readonly string[] = [];

/** A hit with nothing special about it. */
export function plainHit(target: Thing, amount: number, from: Credit | null, causes: readonly string[]): Hit {
  return {
    target,
    from,
    kind: null,
    amount,
    knockback: 1,
    ignoresDefense: 0,
    tags: NO_TAGS,
    blocked: false,
    item: null,
    projectile: null,
    at: target,
    along: null,
    shot: null,
    causes,
  };
}

export function isCalled(definition: { id: string; tags: string[] } | undefined, tag: string): boolean {
  return definition !== undefined && (definition.id === tag || definition.tags.includes(tag));
}

export function hasHitTag(game: Game, hit: Hit, tag: string): boolean {
  return (
    hit.kind === tag ||
    hit.tags.includes(tag) ||
    isCalled(game.effects.get(hit.item ?? ''), tag) ||
    isCalled(game.projectiles.get(hit.projectile ?? ''), tag)
  );
}

/** 0 for a hit from straight ahead of its target. One that comes from nowhere, such as poison, counts as from behind. */
export function angleOfHit({ target, along }: Hit): number {
  return along ? 180 - angleBetween(facingOf(target), along) : 180;
}
