import { chordOf, pressedKey } from '../base/controls/normalise-key-event.ts';
import './file-sidebar.css';
import '../features/forms/popups.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight, Plus, Search } from 'lucide-react';
import { ContextMenu } from 'radix-ui';
import { memo, useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Problem } from '../../engine/content/load.ts';
import { NOUNS } from '../../engine/content/message-wording.ts';
import { Button } from '../base/controls/button.tsx';
import { Thumbnail } from '../base/controls/thumbnail.tsx';
import { addDefinition } from '../features/gallery/gallery-dialog.tsx';
import { FILE_ACTIONS } from '../features/refactor/file-action-buttons.tsx';
import type { DefinitionId } from '../features/refactor/find-id-usages.ts';
import { fileOf, KIND_TITLES, nameOf, subjectOf } from '../base/store/definition-ids-and-names.ts';
import { editor, useEditor } from '../base/store/editor-instance.ts';
import type { Subject } from '../base/store/editor-state.ts';
import { useKeys } from '../base/controls/use-shortcuts.ts';
import { documentOf, go, hrefOf } from '../base/navigation/page-address.ts';

const OPEN_AT_FIRST: readonly string[] = ['rooms', 'enemies', 'weapons', 'game'];
const ROW = 26;
const byId = new Intl.Collator('en', { numeric: true });

function definitionUnder(target: EventTarget): DefinitionId | undefined {
  const subject = subjectOf((target as Element).closest<HTMLElement>('.file')?.dataset.file ?? '');
  return subject && subject.kind !== 'game' ? { kind: subject.kind, id: subject.id } : undefined;
}

function onListKey(event: KeyboardEvent<HTMLElement>): void {
  // A menu's keys bubble here through React, though it is drawn elsewhere.
  if (!event.currentTarget.contains(event.target as Element)) return;
  const step = pressedKey(event) === 'ArrowDown' ? 1 : pressedKey(event) === 'ArrowUp' ? -1 : 0;
  const definition = definitionUnder(event.target);
  const action = FILE_ACTIONS.find(({ keys }) => keys === chordOf(event));
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, .kind, a')];
  if (definition && action) action.run(definition);
  else if (step !== 0) stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  else return;
  event.preventDefault();
}

const joinedPaths = new WeakMap<object, string>();

/** As one text, which an edit inside a file leaves as it is. */
function pathsOf(texts: ReadonlyMap<string, string>): string {
  const paths = joinedPaths.get(texts) ?? [...texts.keys()].join('\n');
  joinedPaths.set(texts, paths);
  return paths;
}

export function Sidebar(): ReactNode {
  const paths = useEditor((state) => pathsOf(state.texts));
  const [query, setQuery] = useState('');
  const [pointed, setPointed] = useState<DefinitionId>();
  const search = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => search.current?.select() });
  const wanted = query.trim().toLowerCase();
  const groups = useMemo(() => {
    const { game } = editor.store.getState();
    const found = paths
      .split('\n')
      .flatMap((path) => subjectOf(path) ?? [])
      .filter((subject) => `${subject.kind}/${subject.id} ${nameOf(game, subject)}`.toLowerCase().includes(wanted))
      .sort((a, b) => byId.compare(a.id, b.id));
    return (Object.keys(KIND_TITLES) as Subject['kind'][])
      .map((kind) => ({ kind, subjects: found.filter((subject) => subject.kind === kind) }))
      .filter(({ subjects }) => subjects.length > 0 || !wanted);
  }, [paths, wanted]);
  const first = groups.at(0)?.subjects.at(0);

  return (
    <nav className="sidebar stack" aria-label="Files" onKeyDown={onListKey}>
      <div className="bar search">
        <Search size={14} />
        <input
          ref={search}
          type="search"
          aria-label="Search files"
          placeholder="Search…"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={(event) => pressedKey(event) === 'Enter' && first && go(hrefOf(first))}
        />
        {!query && <kbd>/</kbd>}
      </div>
      <ContextMenu.Root modal={false}>
        <ContextMenu.Trigger
          asChild
          onContextMenu={(event) => {
            const definition = definitionUnder(event.target);
            if (definition) setPointed(definition);
            else event.preventDefault();
          }}
        >
          <div className="scrolls">
            {groups.map((group) => (
              <KindGroup key={group.kind} {...group} searching={wanted !== ''} />
            ))}
            {groups.length === 0 && <p className="muted padded">No file matches.</p>}
          </div>
        </ContextMenu.Trigger>
        <ContextMenu.Portal>
          <ContextMenu.Content
            className="form-popup menu"
            aria-label={pointed?.id}
            data-own-keys
            onCloseAutoFocus={(event) => document.activeElement !== document.body && event.preventDefault()}
          >
            {FILE_ACTIONS.map(({ title, icon: Icon, keys, run }) => (
              <ContextMenu.Item key={title} onSelect={() => pointed && run(pointed)}>
                <Icon size={14} />
                <span className="grow">{title}</span>
                <kbd aria-hidden>{keys}</kbd>
              </ContextMenu.Item>
            ))}
          </ContextMenu.Content>
        </ContextMenu.Portal>
      </ContextMenu.Root>
    </nav>
  );
}

interface GroupProps {
  kind: Subject['kind'];
  subjects: Subject[];
  searching: boolean;
}

const KindGroup = memo(function KindGroup({ kind, subjects, searching }: GroupProps): ReactNode {
  const holdsOpenFile = useEditor((state) => documentOf(state.route)?.kind === kind);
  const [chosen, setChosen] = useState<boolean>();
  const open = searching || (chosen ?? (holdsOpenFile || OPEN_AT_FIRST.includes(kind)));
  return (
    <section>
      <div className="kind-row">
        <button className="kind" aria-expanded={open} onClick={() => setChosen(!open)}>
          {open ? <ChevronDown size={13} /> : <ChevronRight size={13} />}
          <span className="grow clipped">{KIND_TITLES[kind]}</span>
          {kind !== 'game' && <span className="muted">{subjects.length}</span>}
        </button>
        {kind !== 'game' && <Button icon={Plus} label={`Add ${NOUNS[kind]}`} onClick={() => addDefinition(kind)} />}
      </div>
      {open && (subjects.length > 0 ? <FileList subjects={subjects} /> : <p className="muted none-yet">None yet.</p>)}
    </section>
  );
});

/** Only the rows in view exist, so that a thousand cost no more than twenty. */
function FileList({ subjects }: { subjects: Subject[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const openId = useEditor(({ route }) => (route.page === subjects[0].kind ? route.id : null));
  const current = subjects.findIndex(({ id }) => id === openId);
  const rows = useVirtualizer({
    count: subjects.length,
    getScrollElement: () => box.current,
    estimateSize: () => ROW,
    overscan: 8,
  });
  useEffect(() => {
    if (current >= 0) rows.scrollToIndex(current);
  }, [current, rows]);
  const shown = rows.getVirtualItems();
  return (
    <div ref={box} className="capped">
      <div style={{ height: subjects.length * ROW, paddingTop: shown.at(0)?.start }}>
        {shown.map(({ index }) => (
          <FileLink key={subjects[index].id} {...subjects[index]} current={index === current} />
        ))}
      </div>
    </div>
  );
}

let revealed = '';
const marks = new WeakMap<readonly Problem[], Map<string, Problem['severity']>>();

function worstIn(problems: readonly Problem[], file: string): Problem['severity'] | undefined {
  if (!marks.has(problems)) {
    const errorsLast = problems.toSorted((a, b) => Number(a.severity === 'error') - Number(b.severity === 'error'));
    marks.set(problems, new Map(errorsLast.map((problem) => [problem.file, problem.severity])));
  }
  return marks.get(problems)?.get(file);
}

const FileLink = memo(function FileLink({ current, ...subject }: Subject & { current: boolean }): ReactNode {
  const file = fileOf(subject);
  const mark = useEditor(({ problems, halfTyped, clashes }) =>
    clashes.has(file) || halfTyped.includes(file) ? 'unsaved' : worstIn(problems, file),
  );
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    // A row that is mounted again by scrolling must not scroll the list.
    if (current && revealed !== file) link.current?.scrollIntoView({ block: 'nearest' });
    if (current) revealed = file;
  }, [current, file]);
  return (
    <a ref={link} className="file" data-file={file} href={hrefOf(subject)} aria-current={current ? 'page' : undefined}>
      <Thumbnail {...subject} size={subject.kind === 'rooms' ? 20 : 24} width={subject.kind === 'rooms' ? 34 : 24} />
      <span className="clipped grow">{subject.id}</span>
      {mark && <span className={`dot ${mark === 'error' ? 'error' : 'warning'}`} role="img" aria-label={mark} />}
    </a>
  );
});
