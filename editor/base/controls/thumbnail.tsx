import {
  FlaskConical,
  Gift,
  Layers,
  MessageSquareText,
  Music,
  Palette,
  Sparkles,
  Target,
  Volume2,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { valueAt } from '../../../engine/content/json-paths.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Picture } from '../../../engine/picture/pixel-buffer.ts';
import { placementPicture } from '../../../engine/picture/draw-room.ts';
import { portrait } from '../../../engine/picture/sprite-frame-pictures.ts';
import { terrainPicture } from '../../../engine/picture/draw-terrain-and-layers.ts';
import { definitionOf } from '../store/definition-ids-and-names.ts';
import { editor, useEditor } from '../store/editor-instance.ts';
import type { Subject } from '../store/editor-state.ts';
import { canvasOf, cpuContext } from './picture-to-canvas.ts';
import { opaqueBounds } from './opaque-bounds.ts';
import { roomGlimpse } from './room-glimpse.ts';

/** A sprite shorter than this is enlarged as if it were this tall, so that small things look small in a list. */
const USUAL_SPRITE = 24;
const REDRAW_AFTER_MS = 250;

const ICONS: Partial<Record<Subject['kind'], LucideIcon>> = {
  floors: Layers,
  loot: Gift,
  panels: MessageSquareText,
  sounds: Volume2,
  music: Music,
  playtests: FlaskConical,
  targets: Target,
};

/** An actor that is drawn in layers needs all of them: its own sprite may be only a body. */
function actorPortrait(game: Game, id: string): Picture {
  const actor = game.actors.get(id);
  const layered = Object.keys(actor?.layers ?? {}).length > 0;
  return layered ? placementPicture(game, { is: id }).picture : portrait(game, actor?.sprite, id);
}

function pictureOf(game: Game, { kind, id }: Subject): Picture | undefined {
  if (kind === 'sprites') return portrait(game, id, id);
  if (kind === 'game')
    return game.settings.icon ? portrait(game, game.settings.icon, id) : actorPortrait(game, game.settings.hero);
  if (kind === 'tilesets') {
    const tileset = game.tilesets.get(id);
    return tileset && terrainPicture(game, tileset, game.side ? ['..', '##'] : ['##', '..']);
  }
  if (game.actors.get(id)?.kind === kind) return actorPortrait(game, id);
  if (kind === 'projectiles') return portrait(game, game.projectiles.get(id)?.sprite, id);
  if (kind !== 'rooms') return portrait(game, game.effects.get(id)?.sprite, id, true);
  const room = game.rooms.get(id);
  return room && roomGlimpse(game, room);
}

/** Scales up by half steps and down smoothly, centred. */
function paint(canvas: HTMLCanvasElement, picture: Picture | undefined): void {
  const context = cpuContext(canvas);
  context?.clearRect(0, 0, canvas.width, canvas.height);
  if (!context || !picture) return;
  const part = opaqueBounds(picture);
  const fit = Math.min(canvas.width / part.width, canvas.height / part.height);
  const isTile = part.width === picture.width && part.height === picture.height && picture.data[3] > 0;
  const most = isTile ? fit : Math.max(1, canvas.height / USUAL_SPRITE);
  const scale = fit >= 1 ? Math.floor(Math.min(fit, most) * 2) / 2 : fit;
  const [width, height] = [Math.round(part.width * scale), Math.round(part.height * scale)];
  context.imageSmoothingEnabled = fit < 1;
  context.imageSmoothingQuality = 'high';
  const [left, top] = [Math.round((canvas.width - width) / 2), Math.round((canvas.height - height) / 2)];
  context.drawImage(canvasOf(picture), part.x, part.y, part.width, part.height, left, top, width, height);
}

interface PictureBoxProps {
  draw: (game: Game) => Picture | undefined;
  /** It is drawn again when this or the art changes. */
  source: unknown;
  width: number;
  height: number;
}

/** Any picture of the game's, drawn only once it is in view. */
export function PictureBox({ draw, source, width, height }: PictureBoxProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef(false);
  const latestDraw = useRef(draw);
  const artVersion = useEditor((state) => state.artVersion);
  useEffect(() => {
    latestDraw.current = draw;
  });
  useEffect(() => {
    const element = canvas.current!;
    const observer = new IntersectionObserver((entries) => {
      const { game } = editor.store.getState();
      if (!game || !entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      drawn.current = true;
      paint(element, latestDraw.current(game));
    });
    const timer = setTimeout(() => observer.observe(element), drawn.current ? REDRAW_AFTER_MS : 0);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [source, artVersion, width, height]);
  const pixels = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  return <canvas ref={canvas} className="thumbnail" {...pixels} style={{ width, height }} aria-hidden />;
}

interface ThumbnailProps extends Subject {
  size: number;
  width?: number;
  /** The game that has it, if not the open one. */
  from?: Game;
}

/** The picture of any definition, or an icon for one that has none. */
export function Thumbnail({ kind, id, size, width = size, from }: ThumbnailProps): ReactNode {
  const definition = useEditor((state) => definitionOf(from ?? state.game, { kind, id }));
  const onlyColours = kind === 'sprites' && Object.keys(valueAt(definition, ['frames']) ?? {}).length === 0;
  const unseen = kind === 'statuses' && !valueAt(definition, ['sprite']);
  const tinted = kind === 'tilesets' && valueAt(definition, ['unseen']) === true;
  const Icon = onlyColours || tinted ? Palette : unseen ? Sparkles : ICONS[kind];
  if (Icon)
    return (
      <span className="thumbnail muted" style={{ width, height: size }}>
        <Icon size={Math.min(24, size * 0.62)} />
      </span>
    );
  const draw = (game: Game): Picture | undefined => pictureOf(from ?? game, { kind, id });
  return <PictureBox key={`${kind}/${id}`} draw={draw} source={definition} width={width} height={size} />;
}
