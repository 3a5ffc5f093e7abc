/** How much of a weapon's or an ability's damage gets through to one enemy, as it is now. */
import { LYING_ITEM, type Game } from '../../game/game.ts';
import {
  direction,
  face,
  heroOf,
  makeInput,
  NO_INPUT,
  step,
  thingById,
  type Point,
  type Thing,
  type World,
} from '../../sim/index.ts';
import type { Perception } from '../perception.ts';
import { forkForTrial, placeTouching, putAt, takeUp, unlessBroken } from './fork-for-trial.ts';
import { inputOfTool, type Tool } from './try-opening.ts';

/** A trial ends once so many hits have landed on both targets, or else after this many ticks. */
const ENOUGH_HITS = 2;
const ATTACKS_FOR = 150;

/** The hero attacking one enemy, on a copy of the world. */
class Attacking {
  dealt = 0;
  private hits = 0;
  private readonly game: Game;
  private readonly tool: Tool;
  private readonly enemy: Thing;
  private readonly world: World;
  private readonly copy: Thing;
  private readonly from: Point;
  private readonly along: Point;

  /** With `plain`, the enemy is swapped for a target of its size that has no defence of any sort. */
  constructor(view: Perception, tool: Tool, enemy: Thing, plain: boolean) {
    const { game } = view;
    const world = forkForTrial(view, [enemy]);
    const copy = thingById(world, enemy.id) as Thing;
    if (plain) {
      Object.assign(copy, { is: LYING_ITEM, phase: 0, state: null, carried: [] });
      copy.stats.defense = 0;
    }
    putAt(copy, enemy);
    this.game = game;
    this.tool = tool;
    this.enemy = enemy;
    this.world = world;
    this.copy = copy;
    this.from = placeTouching(game, world, copy, true);
    this.along = direction(this.from, enemy, { x: 1, y: 0 });
    takeUp(game, world, tool.name, this.along);
    Object.assign(copy, { idle: true, activeAttacks: [], immuneUntil: 0 });
  }

  get hasShownEnough(): boolean {
    return this.hits >= ENOUGH_HITS;
  }

  play(tick: number): void {
    const { game, tool, enemy, world, copy, along } = this;
    if (!copy.alive || world.outcome !== 'running') return;
    putAt(heroOf(world), this.from);
    putAt(copy, enemy);
    // It has its back to him, and stays in its state unless a hit changes that.
    face(copy, along);
    copy.stateSince = world.tick;
    copy.stats.life = copy.stats.maxLife;
    const later = tool.control === undefined || tick % 2 === 1 ? NO_INPUT : makeInput([tool.control], enemy);
    step(game, world, tick === 0 ? inputOfTool(tool, along, enemy) : later);
    const before = this.dealt;
    for (const event of world.events) if (event.type === 'damage' && event.to === copy) this.dealt += event.amount;
    if (this.dealt > before) this.hits += 1;
  }
}

/** 0 if the enemy is immune to it, 1 for the usual damage, and more if it is weak to it. */
export function tryOnEnemy(view: Perception, tool: Tool, enemy: Thing): number {
  return unlessBroken(() => {
    const [usual, real] = [new Attacking(view, tool, enemy, true), new Attacking(view, tool, enemy, false)];
    for (let tick = 0; tick < ATTACKS_FOR && !(usual.hasShownEnough && real.hasShownEnough); tick++) {
      usual.play(tick);
      real.play(tick);
    }
    return usual.dealt > 0 ? real.dealt / usual.dealt : 1;
  }, 1);
}
