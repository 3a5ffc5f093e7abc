/** When the fight with a boss begins. Its bar and its music wait for that. */
import type { Game } from '../../game/game.ts';
import { actorOf, heroOf } from '../thing-accessors.ts';
import type { Thing, World } from '../world.ts';
import { rosterOf } from '../caches/roster.ts';

/** Looking at every thing on every tick would slow a crowded room. */
const LOOKS_EVERY = 6;

/** Whether it is awake, has a foe, does something about that, and is on the screen or locked in with the hero. */
function goesForHero(game: Game, world: World, boss: Thing): boolean {
  const { move, attacks, items } = actorOf(game, boss);
  const acts = move.by !== 'still' || Object.keys(attacks).length > 0 || items.length > 0;
  const [hero, [width, height]] = [heroOf(world), game.settings.viewSize];
  const isNear =
    Math.abs(boss.x - hero.x) * 2 < width + boss.width && Math.abs(boss.y - hero.y) * 2 < height + boss.height;
  return acts && boss.target !== 0 && world.tick >= boss.wakesAt && (isNear || world.rooms[world.room].locked);
}

function begin(game: Game, world: World, thing: Thing): void {
  const state = world.rooms[world.room];
  if (actorOf(game, thing).boss && !state.bossesFought.includes(thing.id))
    state.bossesFought = [...state.bossesFought, thing.id];
}

/** A fight begins when the boss goes for the hero, or when either of them hurts the other. */
export function noticeBossFights(game: Game, world: World): void {
  const { bosses } = rosterOf(game, world);
  if (bosses.length === 0) return;
  const hero = heroOf(world);
  for (const event of world.events) {
    if (event.type !== 'damage') continue;
    const other = event.to === hero ? world.things.find(({ id }) => id === event.from?.id) : event.to;
    if (other) begin(game, world, other);
  }
  if (world.tick % LOOKS_EVERY !== 0) return;
  for (const thing of bosses) if (goesForHero(game, world, thing)) begin(game, world, thing);
}

/** The living bosses whose fight has begun. */
export function bossesInFight(game: Game, world: World): Thing[] {
  const { bossesFought } = world.rooms[world.room];
  if (bossesFought.length === 0) return [];
  return world.things.filter((thing) => bossesFought.includes(thing.id) && actorOf(game, thing).boss);
}
