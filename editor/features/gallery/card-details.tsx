import { CircleAlert, Plus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { NOUNS } from '../../../engine/content/message-wording.ts';
import { ACTOR_KINDS, EFFECT_KINDS, type Kind } from '../../../schemas/kinds.ts';
import { wordsOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { titleOf } from './add-chosen-part.ts';
import { CardDemo } from './card-demo.tsx';
import type { Card } from './list-and-search-cards.ts';
import type { Source } from './fetch-library-or-game.ts';

const PLAYS_BY_VIEW: readonly Kind[] = [...ACTOR_KINDS, ...EFFECT_KINDS, 'rooms', 'floors', 'tilesets'];

interface DetailsProps {
  source: Source;
  card: Card;
  /** Why it was not added. */
  refusal: string | undefined;
  onTag: (tag: string) => void;
  onAdd: () => void;
}

export function CardDetails({ source, card, refusal, onTag, onAdd }: DetailsProps): ReactNode {
  const game = useEditor((state) => state.game);
  const { view } = source.game.settings;
  const description = wordsOf(game, card.description);
  return (
    <section className="gallery-details" aria-label="Chosen">
      <CardDemo source={source} card={card} />
      <div className="scrolls">
        <header>
          <h3>{titleOf(card)}</h3>
          <span className="muted">
            {card.terrain ? 'terrain' : NOUNS[card.kind]}
            {titleOf(card) !== card.id && ` · ${card.id}`}
          </span>
        </header>
        {description && <p>{description}</p>}
        {card.tags.length > 0 && (
          <p className="tags">
            {[...new Set(card.tags)].map((tag) => (
              <button key={tag} className="chip" title={`Search for ${tag}`} onClick={() => onTag(tag)}>
                {tag}
              </button>
            ))}
          </p>
        )}
        {view !== game?.settings.view && PLAYS_BY_VIEW.includes(card.kind) && (
          <p className="remark muted">
            <TriangleAlert size={14} /> It was made for a {view} view, and may play differently in this game.
          </p>
        )}
        {refusal && (
          <p className="remark refusal" role="alert">
            <CircleAlert size={14} /> {refusal}
          </p>
        )}
      </div>
      <footer>
        <span className="muted grow">It is copied into your game with all that it needs.</span>
        <button className="button primary" onClick={onAdd}>
          <Plus size={15} /> Add <kbd aria-hidden>Enter</kbd>
        </button>
      </footer>
    </section>
  );
}
