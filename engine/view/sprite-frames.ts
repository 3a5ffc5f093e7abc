import type { Game } from '../game/game.ts';
import type { Picture } from '../picture/picture.ts';
import { animationOf, frameAt, framePicture, portrait } from '../picture/sprite.ts';

const placeholders = new Map<string, Picture>();

export function hasAnimation(game: Game, spriteId: string | undefined, name: string): boolean {
  const sprite = game.sprites.get(spriteId ?? '');
  return sprite !== undefined && Object.hasOwn(sprite.animations, name);
}

/** What a sprite shows this long into an animation. */
export function pictureAt(game: Game, spriteId: string | undefined, name: string, ms: number): Picture | undefined {
  const sprite = game.sprites.get(spriteId ?? '');
  if (!sprite || spriteId === undefined) return undefined;
  return framePicture(game, spriteId, frameAt(animationOf(sprite, name), ms));
}

/** What stands in for a definition that has no picture. */
export function placeholderFor(game: Game, id: string): Picture {
  let picture = placeholders.get(id);
  if (!picture) placeholders.set(id, (picture = portrait(game, undefined, id)));
  return picture;
}
