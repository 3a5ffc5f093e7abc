import { ChevronDown, ChevronRight, Search } from 'lucide-react';
import { memo, useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Thumbnail } from '../controls/thumbnail.tsx';
import { fileOf, KIND_TITLES, nameOf, subjectOf } from '../store/definitions.ts';
import { editor, useEditor } from '../store/editor.ts';
import type { Subject } from '../store/state.ts';
import { useKeys } from './keys.ts';
import { documentOf, go, hrefOf } from './route.ts';

const OPEN_AT_FIRST: readonly string[] = ['rooms', 'enemies', 'weapons', 'game'];

function stepThroughList(event: KeyboardEvent<HTMLElement>): void {
  const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
  if (step === 0) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button, a')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  event.preventDefault();
}

export function Sidebar(): ReactNode {
  const paths = useEditor(useShallow((state) => [...state.texts.keys()]));
  const [query, setQuery] = useState('');
  const search = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => search.current?.select() });
  const groups = useMemo(() => {
    const { game } = editor.store.getState();
    const wanted = query.trim().toLowerCase();
    const found = paths
      .flatMap((path) => subjectOf(path) ?? [])
      .filter((subject) => `${subject.kind}/${subject.id} ${nameOf(game, subject)}`.toLowerCase().includes(wanted))
      .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
    return Object.keys(KIND_TITLES)
      .map((kind) => found.filter((subject) => subject.kind === kind))
      .filter((group) => group.length > 0);
  }, [paths, query]);

  return (
    <nav className="sidebar stack" aria-label="Files" onKeyDown={stepThroughList}>
      <div className="bar search">
        <Search size={14} />
        <input
          ref={search}
          type="search"
          aria-label="Search files"
          placeholder="Search…"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && groups[0] && go(hrefOf(groups[0][0]))}
        />
        {!query && <kbd>/</kbd>}
      </div>
      <div className="scrolls">
        {groups.map((group) => (
          <KindGroup key={group[0].kind} subjects={group} searching={query.trim() !== ''} />
        ))}
        {groups.length === 0 && <p className="muted padded">No file matches.</p>}
      </div>
    </nav>
  );
}

function KindGroup({ subjects, searching }: { subjects: Subject[]; searching: boolean }): ReactNode {
  const { kind } = subjects[0];
  const holdsOpenFile = useEditor((state) => documentOf(state.route)?.kind === kind);
  const [chosen, setChosen] = useState<boolean>();
  const open = searching || (chosen ?? (holdsOpenFile || OPEN_AT_FIRST.includes(kind)));
  return (
    <section>
      <button className="kind" aria-expanded={open} onClick={() => setChosen(!open)}>
        {open ? <ChevronDown size={13} /> : <ChevronRight size={13} />}
        <span className="grow">{KIND_TITLES[kind]}</span>
        <span className="muted">{subjects.length}</span>
      </button>
      <div className={searching ? undefined : 'capped'}>
        {open && subjects.map(({ id }) => <FileLink key={id} kind={kind} id={id} />)}
      </div>
    </section>
  );
}

const FileLink = memo(function FileLink(subject: Subject): ReactNode {
  const file = fileOf(subject);
  const current = useEditor(({ route }) => route.page === subject.kind && route.id === subject.id);
  const mark = useEditor(({ problems, halfTyped, clashes }) => {
    if (clashes.has(file) || halfTyped.includes(file)) return 'unsaved';
    const own = problems.filter((problem) => problem.file === file);
    return own.some(({ severity }) => severity === 'error') ? 'error' : own[0]?.severity;
  });
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (current) link.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return (
    <a ref={link} className="file" href={hrefOf(subject)} aria-current={current ? 'page' : undefined}>
      <Thumbnail {...subject} size={subject.kind === 'rooms' ? 20 : 24} width={subject.kind === 'rooms' ? 34 : 24} />
      <span className="clipped grow">{subject.id}</span>
      {mark && <span className={`dot ${mark === 'error' ? 'error' : 'warning'}`} role="img" aria-label={mark} />}
    </a>
  );
});
