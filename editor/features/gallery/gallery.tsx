import { Search, X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { idProblem } from '../../../engine/content/valid-names.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import { AddRefusal } from '../../../engine/parts/refusal.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { chordOf } from '../../base/controls/normalise-key-event.ts';
import type { GalleryRequest } from '../../base/navigation/open-gallery.ts';
import { KIND_TITLES } from '../../base/store/definition-ids-and-names.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { showDialog } from '../refactor/definition-commands.ts';
import { addCard, planCard } from './add-chosen-part.ts';
import { CardDetails } from './card-details.tsx';
import { CardGrid, elementIdOf, GRID_ID, stepOf } from './card-grid.tsx';
import { CARD_KINDS, keyOfCard, searchCards, type Card } from './list-and-search-cards.ts';
import { SourceList } from './source-list.tsx';
import { fetchSource, keyOfOrigin, libraryOrigin, type Origin, type Source } from './fetch-library-or-game.ts';

const MOST_PROBLEMS = 3;

function useSource(origin: Origin): { source?: Source; error?: string } {
  const [answer, setAnswer] = useState<{ origin: Origin; source?: Source; error?: string }>();
  useEffect(() => {
    let wanted = true;
    fetchSource(origin).then(
      (source) => wanted && setAnswer({ origin, source }),
      (error: unknown) => wanted && setAnswer({ origin, error: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, [origin]);
  return answer?.origin === origin ? answer : {};
}

interface GalleryProps {
  request: GalleryRequest;
  /** `then` runs once the gallery has gone. */
  onClose: (then?: () => void) => void;
}

export default function Gallery({ request, onClose }: GalleryProps): ReactNode {
  const view = useEditor(({ game }) => game?.settings.view ?? 'top-down');
  const [library] = useState(() => libraryOrigin(view));
  const [origin, setOrigin] = useState(library);
  const [kind, setKind] = useState<Kind | null>(request.kind);
  const [query, setQuery] = useState('');
  const [chosenKey, setChosenKey] = useState(keyOfCard({ kind: request.kind, id: request.part ?? '' }));
  const [refusal, setRefusal] = useState<{ card: Card; text: string }>();
  const search = useRef<HTMLInputElement>(null);
  const { source, error } = useSource(origin);
  const found = useMemo(() => searchCards(source?.cards ?? [], query), [source, query]);
  const ofKind = (wanted: Kind | null): Card[] => found.filter((card) => wanted === null || card.kind === wanted);
  // A search that finds nothing of the kind shows what it finds of the others.
  const shownKind = query.trim() && ofKind(kind).length === 0 && found.length > 0 ? null : kind;
  const cards = ofKind(shownKind);
  const chosen = cards.find((card) => keyOfCard(card) === chosenKey) ?? cards.at(0);
  const kinds = CARD_KINDS.filter((one) => one === kind || source?.cards.some((card) => card.kind === one));
  const kindTitle = (one: Kind): string => (one === 'tilesets' && origin === library ? 'Terrain' : KIND_TITLES[one]);
  useEffect(() => search.current?.focus(), [origin, kind]);

  function searchFor(text: string): void {
    setQuery(text);
    setChosenKey('');
    search.current?.focus();
  }

  function add(card: Card): void {
    try {
      const plan = planCard(source!, card);
      onClose(() => addCard(card, plan, request));
    } catch (cause) {
      if (!(cause instanceof AddRefusal)) throw cause;
      const problems = cause.problems.slice(0, MOST_PROBLEMS).map(({ file, message }) => `${file}: ${message}`);
      setRefusal({ card, text: [`Nothing was added. ${cause.message}`, ...problems].join('\n') });
    }
  }

  function addEmpty(): void {
    const [made, typed] = [kind ?? request.kind, query.trim()];
    const id = idProblem(editor.store.getState().texts, made, typed) ? undefined : typed;
    onClose(() => showDialog({ about: 'create', kind: made, id }));
  }

  function onKey(event: KeyboardEvent): void {
    const [chord, step] = [chordOf(event), stepOf(event)];
    if (chord === 'Enter' && event.target instanceof HTMLButtonElement) return;
    if (chord === 'Shift+Enter' || (chord === 'Enter' && source && !chosen)) addEmpty();
    else if (!chosen) return;
    else if (chord === 'Enter') add(chosen);
    else if (step === 0) return;
    else setChosenKey(keyOfCard(cards[Math.max(0, Math.min(cards.length - 1, cards.indexOf(chosen) + step))]));
    event.preventDefault();
  }

  return (
    <div className="gallery-layout" tabIndex={-1} onKeyDown={onKey}>
      <header className="bar search">
        <Search size={16} />
        <input
          ref={search}
          role="combobox"
          aria-label="Search the gallery"
          aria-expanded={cards.length > 0}
          aria-controls={GRID_ID}
          aria-activedescendant={chosen && elementIdOf(chosen)}
          autoComplete="off"
          spellCheck={false}
          placeholder={`Search ${origin === library ? 'the library' : origin.title} by name, tag or what it does…`}
          value={query}
          onChange={({ target }) => searchFor(target.value)}
        />
        <kbd>Esc</kbd>
        <button className="button icon-only" aria-label="Close" onClick={() => onClose()}>
          <X size={15} />
        </button>
      </header>
      <SourceList library={library} shown={origin} kind={kind ?? request.kind} onShow={setOrigin} onEmpty={addEmpty} />
      <div className="stack">
        <div className="gallery-kinds" role="group" aria-label="Kinds">
          {[null, ...kinds].map((one) => (
            <button key={one} aria-pressed={one === shownKind} onClick={() => setKind(one)}>
              {one ? kindTitle(one) : 'All'} {source && <span className="muted">{ofKind(one).length}</span>}
            </button>
          ))}
        </div>
        <div key={`${keyOfOrigin(origin)} ${shownKind}`} className="scrolls">
          {!source ? (
            <EmptyState title={error ? `${origin.title} could not be read` : 'Loading…'}>{error}</EmptyState>
          ) : cards.length === 0 ? (
            <EmptyState
              title={query.trim() ? 'Nothing matches' : `No ${kindTitle(kind ?? request.kind).toLowerCase()} here`}
            >
              Look in another game, on the left, or press <kbd>Enter</kbd> to start with an empty one.
            </EmptyState>
          ) : (
            <CardGrid
              {...{ cards, chosen }}
              game={source.game}
              onChoose={(card) => setChosenKey(keyOfCard(card))}
              onAdd={add}
            />
          )}
        </div>
      </div>
      {source && chosen ? (
        <CardDetails
          source={source}
          card={chosen}
          refusal={refusal?.card === chosen ? refusal.text : undefined}
          onTag={searchFor}
          onAdd={() => add(chosen)}
        />
      ) : (
        <div className="gallery-details" />
      )}
    </div>
  );
}
