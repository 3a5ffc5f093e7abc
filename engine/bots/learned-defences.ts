/** What one bot has learnt of which attacks get through to which enemies. */
import { actorOf, effectsOf, type Thing } from '../sim/index.ts';
import type { Perception } from './perception.ts';
import { tryOnEnemy } from './trials/try-on-enemy.ts';
import type { Tool } from './trials/try-opening.ts';

export class LearnedDefences {
  private readonly shares = new Map<string, number>();
  /** The kinds of enemy that he has attacked for a while to no effect. */
  private readonly doubted = new Set<string>();

  doubt({ is }: Thing): void {
    this.doubted.add(is);
  }

  /** The share of its usual damage that a weapon or an ability does to an enemy. */
  shareOf(view: Perception, tool: Tool, enemy: Thing): number {
    const { damageTaken, rulesOn } = actorOf(view.game, enemy);
    const { resisting } = effectsOf(view.game, enemy);
    if (!damageTaken && resisting.length === 0 && !rulesOn.has('beforeHurt') && !this.doubted.has(enemy.is)) return 1;
    const key = `${tool.name} ${enemy.is} ${enemy.phase} ${enemy.state} ${enemy.carried.map(({ id }) => id).join()}`;
    const share = this.shares.get(key) ?? tryOnEnemy(view, tool, enemy);
    this.shares.set(key, share);
    return share;
  }
}
