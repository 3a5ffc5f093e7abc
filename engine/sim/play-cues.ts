import type { ActorMoment, Cue, GameMoment } from '../../schemas/cue.ts';
import type { Game } from '../game/game.ts';
import type { Point, Thing, World } from './world.ts';

export function playCue(world: World, cue: Cue | undefined, at: Point): void {
  if (cue) world.events.push({ type: 'cue', cue, x: at.x, y: at.y });
}

/** Plays a thing's own cue for a moment, or else the game's. */
export function cueThing(game: Game, world: World, thing: Thing, moment: ActorMoment): void {
  playCue(world, game.actors.get(thing.is)?.cues[moment] ?? game.settings.cues[moment], thing);
}

export function cueGame(game: Game, world: World, moment: GameMoment): void {
  playCue(world, game.settings.cues[moment], world.things[0]);
}
