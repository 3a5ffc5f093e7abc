import './translations-page.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Search } from 'lucide-react';
import { memo, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { standardLanguage } from '../../../engine/content/language-codes.ts';
import { pointerOf } from '../../../engine/content/json-paths.ts';
import { GAME_FILE } from '../../../engine/content/classify-file-paths.ts';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { chordOf } from '../../base/controls/normalise-key-event.ts';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { editField } from '../forms/undoable-field-edits.ts';
import { MultilineBox } from '../forms/fields/multiline-box.tsx';
import { openField } from '../../base/navigation/open-field.ts';
import { withValue } from '../../base/field-tree/edit-field-in-json.ts';
import { labelOf } from '../../base/field-tree/field-wording.ts';
import { showSubject } from '../../base/navigation/page-address.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { searchable } from '../../base/store/normalise-for-search.ts';
import { inOneLanguage, languagesOf, withLanguage } from '../../base/field-tree/edit-translated-text.ts';
import { lacks, textRows, unreadFiles, type TextRow } from './collect-translatable-texts.ts';

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

function nameOfLanguage(code: string): string | undefined {
  try {
    return LANGUAGE_NAMES.of(code);
  } catch {
    return undefined;
  }
}

/** Every text that players see, a column to a language. */
export default function TextsPage(): ReactNode {
  const texts = useEditor((state) => state.texts);
  const languages = useEditor(useShallow(languagesOf));
  const all = useMemo(() => textRows(texts), [texts]);
  const unread = useMemo(() => unreadFiles(texts), [texts]);
  // The rows are chosen when the filter changes, so that one doesn't vanish as it is filled in.
  const [filter, setFilter] = useState<{ query: string; lacking?: string; keys?: Set<string> }>({ query: '' });
  function narrow(query: string, lacking: string | undefined): void {
    const wanted = searchable(query.trim());
    const words = (row: TextRow): string =>
      [row.key, ...languages.map((language) => inOneLanguage(row.text, languages, language))].join(' ');
    const rows = all.filter(
      (row) => searchable(words(row)).includes(wanted) && (!lacking || lacks(row, languages, lacking)),
    );
    setFilter({ query, lacking, keys: wanted || lacking ? new Set(rows.map(({ key }) => key)) : undefined });
  }
  const rows = all.filter(({ key }) => filter.keys?.has(key) ?? true);

  const box = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => box.current,
    getItemKey: (index) => rows[index].key,
    estimateSize: () => 30,
    overscan: 12,
  });
  return (
    <>
      <header className="bar">
        <h1>Texts</h1>
        <span className="muted">{filter.keys ? `${rows.length} of ${all.length}` : all.length}</span>
        <label className="search texts-search grow">
          <Search size={14} />
          <input
            type="search"
            aria-label="Search texts"
            placeholder="Search…"
            value={filter.query}
            onChange={({ target }) => narrow(target.value, filter.lacking)}
          />
        </label>
        <NewLanguage languages={languages} />
      </header>
      {unread.length > 0 && (
        <p className="warning padded" role="status">
          The texts of {unread[0]}
          {unread.length > 1 && ` and ${unread.length - 1} more`} are missing here, until the JSON is fixed.
        </p>
      )}
      <div ref={box} className="scrolls">
        <div
          className="texts"
          role="table"
          aria-label="Texts"
          aria-rowcount={rows.length + 1}
          style={{ minWidth: 150 + languages.length * 150 }}
        >
          <div role="row" className="texts-head" aria-rowindex={1}>
            <span role="columnheader">Where</span>
            {languages.map((language) => {
              const missing = all.filter((row) => lacks(row, languages, language)).length;
              const pressed = filter.lacking === language;
              return (
                <span key={language} role="columnheader">
                  {nameOfLanguage(language) ?? language}
                  {missing > 0 || pressed ? (
                    <Button
                      label={`${missing} missing`}
                      tip="Show only these"
                      look="outline"
                      pressed={pressed}
                      onClick={() => narrow(filter.query, pressed ? undefined : language)}
                    />
                  ) : (
                    <span className="muted">complete</span>
                  )}
                </span>
              );
            })}
          </div>
          <div role="rowgroup" style={{ height: list.getTotalSize() }}>
            {list.getVirtualItems().map(({ index, key, start }) => (
              <div
                key={key}
                ref={list.measureElement}
                role="row"
                data-index={index}
                aria-rowindex={index + 2}
                style={{ top: start }}
              >
                <Cells row={rows[index]} languages={languages} />
              </div>
            ))}
          </div>
        </div>
        {rows.length === 0 && (
          <div className="texts-none">
            <EmptyState title="No text matches">Names, descriptions, messages and screens show here.</EmptyState>
          </div>
        )}
      </div>
    </>
  );
}

function goDown(event: KeyboardEvent<HTMLElement>, column: number): void {
  if (chordOf(event) !== 'Enter') return;
  event.preventDefault();
  event.currentTarget.closest('[role=row]')?.nextElementSibling?.querySelectorAll('textarea')[column]?.focus();
}

const Cells = memo(function Cells({ row, languages }: { row: TextRow; languages: string[] }): ReactNode {
  const { subject, file, path, text } = row;
  return (
    <>
      <span role="rowheader">
        <button title={row.key} onClick={() => openField(file, pointerOf(path))}>
          <Thumbnail {...subject} size={20} />
          <span className="clipped">
            {subject.id} <span className="muted">{labelOf(path)}</span>
          </span>
        </button>
      </span>
      {languages.map((language, column) => (
        <span key={language} role="cell" data-missing={lacks(row, languages, language) || undefined}>
          <MultilineBox
            live
            label={`${subject.id} ${labelOf(path)} in ${language}`}
            lang={nameOfLanguage(language) && language}
            placeholder="missing"
            text={inOneLanguage(text, languages, language) ?? ''}
            onFocus={() => showSubject(subject)}
            onKeyDown={(event) => goDown(event, column)}
            onCommit={(typed) =>
              editField('Change', row, (before, node) =>
                withValue(before, node, withLanguage(node.value, languages, language, typed) ?? ''),
              )
            }
          />
        </span>
      ))}
    </>
  );
});

function NewLanguage({ languages }: { languages: string[] }): ReactNode {
  const [typed, setTyped] = useState('');
  const code = standardLanguage(typed);
  const had = languages.find((language) => standardLanguage(language) === code);
  const name = had === undefined ? nameOfLanguage(code) : undefined;
  return (
    <form
      className="new-language"
      onSubmit={(event) => {
        event.preventDefault();
        if (had !== undefined)
          return editor.notify(`The game already has ${nameOfLanguage(code) ?? 'that'}, as “${had}”.`);
        if (!name) return editor.notify('Type the code of a language that the game lacks, such as fr or pt-BR.');
        editor.set(`Add ${name}`, GAME_FILE, [[['languages'], [...languages, code]]]);
        setTyped('');
      }}
    >
      <input
        className="text-field"
        aria-label="Code of a new language"
        placeholder="fr, pt-BR…"
        size={9}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button className="button outline">Add {name ?? 'language'}</button>
    </form>
  );
}
