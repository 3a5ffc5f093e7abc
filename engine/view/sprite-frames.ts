import type { Game } from '../game/game.ts';
import type { Picture } from '../picture/pixel-buffer.ts';
import { animationOf, frameAt, framePicture } from '../picture/sprite-frame-pictures.ts';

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
