import type { Game } from '../../game/game.ts';
import { playWithBot } from '../../bots/play-with-bot.ts';
import { actorOf, heroOf, toMs, type World } from '../../sim/index.ts';
import { setupOf, type TrialResult, type WaveFight } from '../trial-types-and-setup.ts';
import { lifeOfEnemy, waveEnemiesOf } from './wave-fight-setup.ts';

const LIMIT_MS = { screen: 10_000, alone: 40_000, confirm: 40_000 };
/** A hero who ends with all his life counts as one who would have lasted this many times as long. */
const LONGEST = 5;

/**
 * The amount is the hero's strength: the damage that enemies took before he died, or would have taken by then if time ran
 * out first. To last that long is to win.
 */
export function playWaveFight(game: Game, trial: WaveFight, played: TrialResult): void {
  const fired = new Set<string>();
  const taken = new Map<number, number>();
  // A start above 0 keeps every ratio of two strengths finite.
  let dealt = Math.min(...waveEnemiesOf(game).map(lifeOfEnemy));
  let [died, noted] = [false, -1];
  /** A relic may raise his maximum and leave his life as it was, which is no life lost. */
  let fullest = 0;
  const note = (world: World): void => {
    if (noted === world.tick) return;
    noted = world.tick;
    played.ms = toMs(world.tick);
    const hero = heroOf(world);
    fullest = Math.max(fullest, hero.stats.life);
    for (const event of world.events) {
      if (event.type === 'rule' && trial.relics.includes(event.owner)) fired.add(event.rule);
      else if (event.type === 'death' && event.to === hero) died = true;
      else if (event.type === 'damage' && event.to === hero) played.damage += event.amount;
      // An attack that kills outright deals no damage, so a death counts for the life that was still there.
      else if (
        (event.type === 'damage' || event.type === 'death') &&
        game.actors.get(event.to.is)?.kind === 'enemies'
      ) {
        const { id, faction, stats, timers } = event.to;
        const had = taken.get(id) ?? 0;
        // A stomp kills the toughest as easily as any, so it counts for their usual life, or it would hide every relic.
        const isStomped = (timers.get('stompedOn') ?? -Infinity) >= world.tick - 1;
        const outright = isStomped ? Math.max(had, lifeOfEnemy(actorOf(game, event.to))) : Infinity;
        const now = Math.min(stats.maxLife, event.type === 'damage' ? had + event.amount : outright);
        if (faction === hero.faction || !Number.isFinite(now)) continue;
        taken.set(id, now);
        dealt += now - had;
      }
    }
  };
  const { outcome, world } = playWithBot(game, setupOf(game, trial), {
    skill: trial.skill,
    limitMs: LIMIT_MS[trial.stage],
    onTick: note,
    until(now) {
      note(now);
      return died || now.rooms[now.room].cleared;
    },
  });
  const { life, maxLife } = heroOf(world).stats;
  const most = Math.min(maxLife, fullest);
  const isLost = died || outcome === 'lost';
  // One who beat every wave early is credited with the time that he had left.
  const pace = isLost ? 1 : LIMIT_MS[trial.stage] / Math.max(1000, played.ms);
  const left = isLost ? 0 : life < most ? life / most : 1;
  played.outcome = isLost ? 'lost' : 'won';
  played.amount = (dealt * pace) / (1 - left * (1 - 1 / LONGEST));
  if (trial.stage === 'alone') played.fired = [...fired].sort();
}
