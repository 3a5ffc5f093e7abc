import type { Game } from '../../game/game.ts';
import { interrupt } from '../combat/attack-timing.ts';
import { NO_CAUSES } from '../event-types.ts';
import { clamp } from '../deterministic-math.ts';
import { teleport } from '../physics/body-basics.ts';
import { lose } from '../give-and-lose-effects.ts';
import { cueThing } from '../play-cues.ts';
import { setStat } from '../stats.ts';
import { creditOf, heroOf } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';
import { putHeroBack } from './place-hero.ts';
import { whenEnemiesReturn } from './return-enemies.ts';
import { holdStill } from './return-to-safe-ground.ts';

/** The least share of its life that a thing comes back with. */
const LEAST_LIFE = 1e-6;

/** Saves a thing from dying, and puts it back. */
export function respawn(game: Game, world: World, thing: Thing, life: number, immuneTicks: number): void {
  if (!thing.alive) return;
  const { stats } = thing;
  thing.dying = null;
  thing.immuneUntil = Math.max(thing.immuneUntil, world.tick + immuneTicks);
  const restored = Math.max(stats.life, stats.maxLife * clamp(life, LEAST_LIFE, 1)) - stats.life;
  stats.life += restored || 0;
  if (restored > 0) world.events.push({ type: 'heal', to: thing, amount: restored });
  interrupt(thing);
  if (thing !== heroOf(world)) {
    teleport(thing, thing.home);
    thing.vx = thing.vy = thing.pushX = thing.pushY = 0;
  } else sendHeroBack(game, world);
}

/** If his checkpoint is in another room, or this one's enemies return, he comes in anew as the tick ends. */
function sendHeroBack(game: Game, world: World): void {
  const { checkpoint, safeGround, floor, room, entry } = world;
  // He has not landed in this room, so where he came in may be right above what killed him.
  const to =
    checkpoint ?? (safeGround && safeGround.room !== room ? safeGround : { floor, room, x: entry.x, y: entry.y });
  for (const rooms of [world.rooms, ...world.floorsLeft.values()]) for (const each of rooms) each.respawnedSince = true;
  if (to.floor !== floor || to.room !== room || whenEnemiesReturn(game, world) !== 'never') world.comingBackAt = to;
  else putHeroBack(game, world, to);
  world.events.push({ type: 'respawn' });
}

/** What the game's `respawn` does for a hero whom no rule has saved: it takes a life, and saves him if one is left. */
export function spendLife(game: Game, world: World, hero: Thing): void {
  const rules = game.settings.respawn;
  if (!rules || world.outcome !== 'running') return;
  if (rules.lives !== undefined) {
    setStat(game, world, hero, 'lives', (lives) => lives - 1, creditOf(game, hero), NO_CAUSES);
    if (hero.stats.lives < 1) return;
  }
  cueThing(game, world, hero, 'death');
  // A poison that outlasted him would take the next life too.
  for (const carried of hero.carried.filter(({ until, from }) => until < Infinity && from?.id !== hero.id))
    lose(game, world, hero, carried, carried.stacks);
  respawn(game, world, hero, rules.life, toTicks(rules.immuneMs));
  holdStill(world);
}
