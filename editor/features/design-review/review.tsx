/** The document with each finding marked, beside what will be made of it. */
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { chooseStarter } from '../../../engine/design/make-game/choose-starter.ts';
import { FINDING_KINDS } from '../../../engine/design/read/finding.ts';
import type { OpenDocument } from '../../../engine/design/read/open-document.ts';
import { findingAt } from '../../../engine/design/read/read-selection.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import type { Game } from '../../../engine/game/game.ts';
import { counted } from '../../../engine/game/plural.ts';
import { folderNameOf, genreOf, type GameSummary } from '../../../engine/new-game/game-names.ts';
import type { Part } from '../../../engine/parts/list-library-parts.ts';
import { switchToGame } from '../../base/navigation/switch-game.ts';
import { fetchLibrary, fetchSource, libraryOrigin } from '../gallery/fetch-library-or-game.ts';
import { createGame } from './create-game.ts';
import { MarkedDocument } from './marked-document.tsx';
import { ProposalCard } from './proposal-card.tsx';
import { asKind, choiceOf, keyOf, KIND_NAMES, withNumber, withRow, type Row } from './review-rows.ts';
import { SelectionBar } from './selection-bar.tsx';

export interface ReviewSetting {
  starters: readonly GameSummary[];
  /** What the designer has typed and chosen so far, if anything. */
  title: string;
  starterId: string | undefined;
  onBack: () => void;
}

function scrollTo(within: HTMLElement | null, key: number): void {
  within?.querySelector(`[data-row="${key}"]`)?.scrollIntoView({ block: 'center' });
}

function summaryOf(rows: readonly Row[]): string {
  if (rows.length === 0) return 'The game will be the starter, with your document in it.';
  const numbers = rows.flatMap((row) => Object.values(row.numbers));
  const open = numbers.filter(({ value }) => typeof value !== 'number').length;
  const counts = `${counted(rows.length, 'thing')} and ${counted(numbers.length, 'number')}${open > 0 ? `, ${open} of them open` : ''}.`;
  return `${counts} Numbers keep their proportions, and any that is open or not given becomes a draft.`;
}

export function Review({ opened, starters, onBack, ...given }: ReviewSetting & { opened: OpenDocument }): ReactNode {
  const { text, tree, reading } = opened;
  const nearest = useMemo(() => chooseStarter(text, starters) ?? starters[0], [text, starters]);
  const [starter, setStarter] = useState(starters.find(({ id }) => id === given.starterId) ?? nearest);
  const [title, setTitle] = useState(given.title || (reading.title ?? ''));
  const [rows, setRows] = useState<readonly Row[]>(reading.findings);
  const [chosen, setChosen] = useState<number>();
  const [library, setLibrary] = useState<{ parts: Part[]; game: Game }>();
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const [page, list, nameField] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLInputElement>(null),
  ];
  const { view } = starter;
  useEffect(() => {
    let isCurrent = true;
    Promise.all([fetchLibrary(), fetchSource(libraryOrigin(view))]).then(
      ([{ parts }, { game }]) => isCurrent && setLibrary({ parts, game }),
      (error: unknown) => setRefusal(messageOf(error)),
    );
    return () => void (isCurrent = false);
  }, [view]);
  // Corrections are kept nowhere until the game is made, so the browser asks before it reloads or closes.
  const hasCorrections = rows !== reading.findings && !isBusy;
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (hasCorrections) addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [hasCorrections]);
  const showCard = useCallback(
    (key: number) => {
      setChosen(key);
      requestAnimationFrame(() => scrollTo(list.current, key));
    },
    [list],
  );
  const ready = library?.game.settings.view === view ? library : undefined;
  const cards = useMemo(
    () => (ready ? rows.map((row) => ({ row, choice: choiceOf(row, ready.parts, view) })) : []),
    [rows, ready, view],
  );

  async function make(): Promise<void> {
    if (!folderNameOf(title)) {
      nameField.current?.focus();
      return setRefusal('Give the game a name.');
    }
    setBusy(true);
    try {
      const choices = cards.filter(({ row }) => !row.isDropped).map(({ choice }) => choice);
      await switchToGame(await createGame(title.trim(), starter.id, opened, choices));
    } catch (error) {
      setRefusal(messageOf(error));
      setBusy(false);
    }
  }

  return (
    <div className="review">
      <section className="stack" aria-label="Document">
        <div ref={page} className="scrolls review-page" tabIndex={0}>
          <MarkedDocument opened={opened} rows={rows} chosen={chosen} onChoose={showCard} />
        </div>
        <SelectionBar
          text={text}
          view={page}
          rows={rows}
          onThing={(span, kind) => {
            setRows(withRow(rows, findingAt(text, tree, span, kind)));
            showCard(span.start);
          }}
          onNumber={(key, stat, number) => {
            setRows(withNumber(rows, key, stat, number));
            showCard(key);
          }}
        />
      </section>
      <section className="stack review-proposal" aria-label="Proposal">
        <div className="review-game">
          <label>
            <span className="caption">Name</span>
            <input
              ref={nameField}
              className="text-field"
              placeholder="My Game"
              maxLength={60}
              value={title}
              onChange={({ target }) => {
                setTitle(target.value);
                setRefusal(undefined);
              }}
            />
          </label>
          <label>
            <span className="caption">Start from</span>
            <select value={starter.id} onChange={({ target }) => setStarter(starters[target.selectedIndex])}>
              {starters.map((one) => (
                <option key={one.id} value={one.id}>
                  {[one.title, genreOf(one)].filter(Boolean).join(', ')}
                  {one === nearest && ' (nearest)'}
                </option>
              ))}
            </select>
          </label>
        </div>
        <div ref={list} className="scrolls">
          {rows.length === 0 && (
            <div className="empty">
              <strong>No enemy, weapon or item was found</strong>
              <p>Select a name in the document and say what it is, or make the game now and add them later.</p>
            </div>
          )}
          {FINDING_KINDS.map((kind) => {
            const ofKind = cards.filter(({ row }) => row.kind === kind);
            return (
              ready &&
              ofKind.length > 0 && (
                <div key={kind} className="review-kind" data-kind={kind}>
                  <h3 className="caption">
                    {KIND_NAMES[kind].many} <span>{ofKind.filter(({ row }) => !row.isDropped).length}</span>
                  </h3>
                  <ul aria-label={KIND_NAMES[kind].many}>
                    {ofKind.map(({ row, choice }) => (
                      <ProposalCard
                        key={keyOf(row)}
                        {...{ row, choice }}
                        parts={ready.parts}
                        library={ready.game}
                        isChosen={keyOf(row) === chosen}
                        onChoose={() => {
                          setChosen(keyOf(row));
                          scrollTo(page.current, keyOf(row));
                        }}
                        onChange={(change) => setRows(withRow(rows, { ...row, ...change }))}
                        onKind={(other) => {
                          setRows(withRow(rows, asKind(row, findingAt(text, tree, row.span, other))));
                          showCard(keyOf(row));
                        }}
                        onForget={(stat) => setRows(withNumber(rows, keyOf(row), stat, undefined))}
                      />
                    ))}
                  </ul>
                </div>
              )
            );
          })}
        </div>
      </section>
      <footer>
        <p className="muted grow" role="status" data-refused={refusal !== undefined}>
          {refusal ?? summaryOf(rows.filter(({ isDropped }) => !isDropped))}
        </p>
        <button type="button" className="button outline" onClick={onBack}>
          Back
        </button>
        <button type="button" className="button primary" disabled={!ready || isBusy} onClick={() => void make()}>
          {isBusy ? 'Making the game…' : 'Make the game'}
        </button>
      </footer>
    </div>
  );
}
