/** Whose stat a part of the HUD shows. */
import type { HudPart } from '../../../schemas/hud-and-screens.ts';
import type { Game } from '../../game/game.ts';
import { actorOf, bossesInFight, hasTag, type Thing, type World } from '../../sim/index.ts';

function isSeen(game: Game, thing: Thing): boolean {
  return thing.alive && actorOf(game, thing).opacity !== 0;
}

/** The hero, or else the first thing with the tag. A boss counts once its fight has begun. */
export function thingShown(game: Game, world: World, tagged: string | undefined): Thing | undefined {
  if (tagged === undefined) return world.things[0];
  const bosses = bossesInFight(game, world);
  return world.things.find(
    (thing) =>
      hasTag(game, thing, tagged) && isSeen(game, thing) && (!actorOf(game, thing).boss || bosses.includes(thing)),
  );
}

/** The bosses in the fight whose life no part of the game's own HUD shows. */
export function bossesWithBars(game: Game, world: World): Thing[] {
  const showsLifeOf = (boss: Thing, part: HudPart): boolean =>
    'stat' in part && part.stat === 'life' && thingShown(game, world, part.tagged) === boss;
  return bossesInFight(game, world).filter(
    (boss) => actorOf(game, boss).opacity !== 0 && !game.settings.hud.some((part) => showsLifeOf(boss, part)),
  );
}
