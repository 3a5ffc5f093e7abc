import { useRef, type PointerEvent, type ReactNode } from 'react';
import type { Game } from '../../../../engine/game/game.ts';
import type { Picture } from '../../../../engine/picture/pixel-buffer.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { ACTOR_KINDS } from '../../../../schemas/kinds.ts';
import { pressedKey } from '../../../base/controls/normalise-key-event.ts';
import { fileOf } from '../../../base/store/definition-ids-and-names.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import type { Gesture } from '../../../base/store/undo-history.ts';
import type { Subject } from '../../../base/store/editor-state.ts';
import { ARROWS } from './pixel-canvas.tsx';
import type { OpenSprite } from './frame-and-animation-edits.ts';

/** An actor that is drawn with a sprite. The hit box is the actor's, since two may share a sprite. */
export interface SpriteUser extends Subject {
  body: { width: number; height: number };
}

export function spriteUsers(game: Game, sprite: string): SpriteUser[] {
  return ACTOR_KINDS.flatMap((kind) =>
    Object.entries<{ sprite?: string; body: SpriteUser['body'] }>(game.content[kind])
      .filter(([, actor]) => actor.sprite === sprite)
      .map(([id, { body }]) => ({ kind, id, body })),
  );
}

/** Where the game puts the origin of a sprite that gives none. */
function usualOrigin({ game, id }: OpenSprite, { width, height }: Picture, wearer: SpriteUser | undefined): Place {
  if (wearer && wearer.kind !== 'projectiles') return [Math.round(width / 2), height - wearer.body.height / 2];
  const held = !wearer && Object.values(game.content.weapons).some(({ sprite }) => sprite === id);
  return [held ? 2 : width / 2, height / 2];
}

interface HandleProps {
  label: string;
  className: string;
  at: Place;
  scale: number;
  onMove: (to: Place) => void;
}

/** Moves by half pixels, since a box of odd size has its centre in the middle of one. */
function Handle({ label, className, at, scale, onMove }: HandleProps): ReactNode {
  const drag = useRef<{ gesture: Gesture; from: Place; pointer: Place } | null>(null);
  function follow({ clientX, clientY }: PointerEvent): void {
    if (!drag.current) return;
    const { from, pointer } = drag.current;
    const along = (axis: number, now: number): number =>
      from[axis] + Math.round(((now - pointer[axis]) / scale) * 2) / 2;
    onMove([along(0, clientX), along(1, clientY)]);
  }
  function finish(how: keyof Gesture): void {
    drag.current?.gesture[how]();
    drag.current = null;
  }
  return (
    <button
      className={`body-handle ${className}`}
      aria-label={label}
      title={label}
      style={{ left: at[0] * scale, top: at[1] * scale }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { gesture: editor.gesture(), from: at, pointer: [event.clientX, event.clientY] };
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => finish('end')}
      onKeyDown={(event) => {
        const step = ARROWS[pressedKey(event)];
        if (pressedKey(event) === 'Escape') finish('bail');
        if (!step) return;
        event.preventDefault();
        onMove([at[0] + step[0] / 2, at[1] + step[1] / 2]);
      }}
    />
  );
}

export function HitBoxHandles(props: {
  open: OpenSprite;
  picture: Picture;
  wearer?: SpriteUser;
  scale: number;
}): ReactNode {
  const { open, picture, wearer, scale } = props;
  const origin = open.sprite.origin ?? usualOrigin(open, picture, wearer);
  const [x, y] = origin;
  const moveOrigin = (to: Place): void => {
    if (String(to) !== String(origin)) editor.set('Move the origin', open.file, [[['origin'], to]], 'origin');
  };
  const cross = (
    <Handle label={`Origin, ${x}, ${y}`} className="origin" at={origin} scale={scale} onMove={moveOrigin} />
  );
  if (!wearer) return cross;

  const { width, height } = wearer.body;
  const standing = !open.sprite.origin && wearer.kind !== 'projectiles';
  function resize([right, top]: Place): void {
    const side = (pixels: number): number => Math.min(1024, Math.max(1, Math.round(pixels)));
    const body = { width: side(2 * (right - x)), height: side(standing ? picture.height - top : 2 * (y - top)) };
    const changed = (['width', 'height'] as const).filter((key) => body[key] !== wearer!.body[key]);
    const fields = changed.map((key) => [['body', key], body[key]] as const);
    editor.set(`Size the hit box of ${wearer!.id}`, fileOf(wearer!), fields, 'hit box');
  }
  const [left, top] = [x - width / 2, y - height / 2];
  return (
    <>
      <span
        className="body-box"
        style={{ left: left * scale, top: top * scale, width: width * scale, height: height * scale }}
      />
      {cross}
      <Handle
        label={`Hit box, ${width} × ${height}`}
        className="corner"
        at={[left + width, top]}
        scale={scale}
        onMove={resize}
      />
    </>
  );
}
