/** Shows the chosen card at work: a thing plays, a sprite moves, and a sound can be heard. */
import { Pause, Play, Square, Volume2 } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Game } from '../../../engine/game/game.ts';
import { animationOf, frameAt, framePicture } from '../../../engine/picture/sprite-frame-pictures.ts';
import { Button } from '../../base/controls/button.tsx';
import { LivePicture } from '../art/pixel-picture.tsx';
import { loopMusic, playSound, useLooping } from '../art/sound/play-audio-preview.ts';
import { lendStage, previewPlayer } from '../preview/start-and-control-preview.ts';
import { CardPicture } from './card-grid.tsx';
import { keyOfCard, type Card } from './list-and-search-cards.ts';
import { demoOf, loopDemo, type DemoRun } from './demo-loop.ts';
import type { Source } from './fetch-library-or-game.ts';

/** How long each of a sprite's animations shows. */
const ANIMATION_MS = 1600;

export function CardDemo({ source, card }: { source: Source; card: Card }): ReactNode {
  const { game } = source;
  const demo = useMemo(() => demoOf(source, card), [source, card]);
  // A game that has had an error since it was opened has no player to borrow.
  if (demo && previewPlayer()) return <LiveDemo game={game} demo={demo} />;
  return (
    <div key={keyOfCard(card)} className="gallery-demo still">
      {card.kind === 'sprites' ? (
        <Animations game={game} id={card.id} />
      ) : card.kind === 'sounds' ? (
        <Button label="Listen" look="outline" icon={Volume2} onClick={() => playSound(card.id, game)} />
      ) : card.kind === 'music' ? (
        <Music game={game} id={card.id} />
      ) : (
        <CardPicture game={game} card={card} />
      )}
    </div>
  );
}

function LiveDemo({ game, demo }: { game: Game; demo: DemoRun }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [playing, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const isPlaying = useRef(playing);
  useLayoutEffect(() => lendStage(holder.current!), []);
  useLayoutEffect(() => loopDemo(previewPlayer()!, game, demo, () => isPlaying.current), [game, demo]);
  function toggle(): void {
    setPlaying((isPlaying.current = !playing));
    previewPlayer()?.redraw();
  }
  return (
    <div className="gallery-demo">
      <div ref={holder} inert />
      <Button label={playing ? 'Pause the demo' : 'Play the demo'} icon={playing ? Pause : Play} onClick={toggle} />
    </div>
  );
}

function Animations({ game, id }: { game: Game; id: string }): ReactNode {
  const sprite = game.content.sprites[id];
  const named = Object.values(sprite.animations);
  const all =
    named.length > 0 ? named : [{ ...animationOf(sprite, ''), frames: Object.keys(sprite.frames), frameMs: 400 }];
  const frameName = (ms: number): string =>
    frameAt(all[Math.floor(ms / ANIMATION_MS) % all.length], all.length > 1 ? ms % ANIMATION_MS : ms);
  return <LivePicture label={id} at={(ms) => framePicture(game, id, frameName(ms))} />;
}

function Music({ game, id }: { game: Game; id: string }): ReactNode {
  const playing = useLooping() === id;
  useEffect(() => () => loopMusic(undefined), []);
  return (
    <Button
      label={playing ? 'Stop' : 'Listen'}
      look="outline"
      icon={playing ? Square : Volume2}
      onClick={() => loopMusic(playing ? undefined : id, game)}
    />
  );
}
