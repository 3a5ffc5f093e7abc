import { memo, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Game } from '../../../engine/game/game.ts';
import type { Picture } from '../../../engine/picture/pixel-buffer.ts';
import { terrainPicture } from '../../../engine/picture/draw-terrain-and-layers.ts';
import { chordOf } from '../../base/controls/normalise-key-event.ts';
import { PictureBox, Thumbnail } from '../../base/controls/thumbnail.tsx';
import { titleOf } from './add-chosen-part.ts';
import { keyOfCard, type Card } from './list-and-search-cards.ts';

export const GRID_ID = 'gallery-cards';
/** Only so many cards beyond the chosen one are made, since a game may have thousands of sprites. */
const PAGEFUL = 400;
const PICTURE = 72;

export function elementIdOf(card: Card): string {
  return `card/${keyOfCard(card)}`;
}

/** How many cards a key moves the choice by. Left and right move the caret while it has somewhere to go. */
export function stepOf(event: KeyboardEvent): number {
  const grid = document.getElementById(GRID_ID);
  const columns = grid ? getComputedStyle(grid).gridTemplateColumns.split(' ').length : 1;
  const { selectionStart, selectionEnd, value = '' } = event.target as Partial<HTMLInputElement>;
  const steps: Partial<Record<string, number>> = {
    ArrowUp: -columns,
    ArrowDown: columns,
    ArrowLeft: selectionEnd ? 0 : -1,
    ArrowRight: (selectionStart ?? 0) < value.length ? 0 : 1,
    PageUp: -4 * columns,
    PageDown: 4 * columns,
  };
  return steps[chordOf(event)] ?? 0;
}

function terrainSample(game: Game, id: string): Picture | undefined {
  const tileset = game.tilesets.get(id);
  const own = Object.keys(tileset?.legend ?? {}).filter((character) => character !== '#' && character !== '.');
  const rows = [own[0], own.at(-1)].map((character = '#') => `.${character}${character}.`);
  return (
    tileset && terrainPicture(game, tileset, ['....', ...rows, '....'], { column: 1, row: 1, width: 2, height: 2 })
  );
}

export function CardPicture({ game, card }: { game: Game; card: Card }): ReactNode {
  const { kind, id, terrain } = card;
  if (terrain) return <PictureBox draw={() => terrainSample(game, id)} source={card} width={64} height={64} />;
  return <Thumbnail from={game} kind={kind} id={id} size={PICTURE} width={kind === 'rooms' ? 92 : PICTURE} />;
}

interface GridProps {
  game: Game;
  cards: readonly Card[];
  chosen: Card | undefined;
  onChoose: (card: Card) => void;
  onAdd: (card: Card) => void;
}

export function CardGrid({ game, cards, chosen, onChoose, onAdd }: GridProps): ReactNode {
  const shown = cards.slice(0, (chosen ? cards.indexOf(chosen) : 0) + PAGEFUL);
  return (
    <>
      <div
        id={GRID_ID}
        role="listbox"
        aria-label="Matches"
        aria-activedescendant={chosen && elementIdOf(chosen)}
        tabIndex={0}
      >
        {shown.map((card) => (
          <div
            key={keyOfCard(card)}
            id={elementIdOf(card)}
            role="option"
            aria-selected={card === chosen}
            onClick={() => onChoose(card)}
            onDoubleClick={() => onAdd(card)}
          >
            <CardFace game={game} card={card} chosen={card === chosen} />
          </div>
        ))}
      </div>
      {shown.length < cards.length && (
        <p className="muted padded">Search to see the other {cards.length - shown.length}.</p>
      )}
    </>
  );
}

const CardFace = memo(function CardFace({
  game,
  card,
  chosen,
}: {
  game: Game;
  card: Card;
  chosen: boolean;
}): ReactNode {
  const picture = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosen) picture.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  return (
    <>
      <div ref={picture} className="card-picture">
        <CardPicture game={game} card={card} />
      </div>
      <span className="clipped" title={titleOf(card)}>
        {titleOf(card)}
      </span>
    </>
  );
});
