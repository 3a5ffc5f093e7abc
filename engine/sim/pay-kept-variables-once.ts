/**
 * Restarting a floor brings back its enemies and chests, while kept variables stay as they were. So each giver's
 * payments are counted, and after a restart it pays only what goes beyond them.
 */
import { changeGameVar } from './game-variables.ts';
import type { Scope } from './rules/expression-scope.ts';
import { heroOf, isLiving } from './thing-accessors.ts';
import type { Thing, World } from './world.ts';

const ROOM = '(room)';

/** Marks the things after the first `count` as coming from `maker`. */
export function passOnOrigin(world: World, maker: Thing, count: number): void {
  const origin = originOf(world, maker);
  for (let at = count; at < world.things.length; at++) world.things[at].origin = origin;
}

function originOf(world: World, thing: Thing): string | null {
  return thing === world.rooms[world.room].itself ? ROOM : thing.origin;
}

/** In the hero's rules and in panels, it is the other party or else the item. His own death has none, and always counts. */
function giverOf({ world, self, context }: Scope): string | null {
  const isHero = self === heroOf(world);
  if (isHero && !isLiving(self)) return null;
  const thing = isHero ? context.other : self;
  const origin = thing && originOf(world, thing);
  return origin ? `${world.floor} ${world.room} ${origin}` : (context.item ?? null);
}

function stillOwed(scope: Scope, name: string, amount: number): number {
  const { game, world } = scope;
  const { gameVars, screens } = game.settings;
  const giver = screens.death.restart === 'floor' && gameVars?.[name]?.keep ? giverOf(scope) : null;
  if (giver === null || !Number.isFinite(amount)) return amount;
  // Whatever takes a kept variable is a trade, such as an upgrade for gold, and must deliver each time.
  if (amount < 0) world.paid.set(giver, Infinity);
  if (world.paid.has(giver)) return amount;
  const key = `${giver} ${name}`;
  const [before, paid] = [world.earned.get(key) ?? 0, world.paid.get(key) ?? 0];
  world.earned.set(key, before + amount);
  world.paid.set(key, Math.max(paid, before + amount));
  return Math.max(0, amount - Math.max(0, paid - before));
}

export function addToGameVar(scope: Scope, name: string, amount: number): void {
  const owed = stillOwed(scope, name, amount);
  changeGameVar(scope.game, scope.world, name, (old) => old + owed || 0);
}
