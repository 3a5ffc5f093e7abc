import { memo, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { ErrorNote, useFirstError } from '../../base/controls/error-note.tsx';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { hrefOf, showSubject } from '../../base/navigation/page-address.ts';
import { fileOf, KIND_TITLES, nameOf, subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { preferences } from '../../base/store/preferences.ts';
import { NumberRow } from './number-row.tsx';
import { numbersOf } from './draft-edits.ts';

/** Their numbers describe a test or a picture, not the design. */
const WITHOUT_DESIGN = /^(playtests|sprites|sounds|music)\//;

function keyOf({ file, pointer }: Pick<Blank, 'file' | 'pointer'>): string {
  return `${file}#${pointer}`;
}

/** Every number that this browser has seen open. Those that have since been settled are the progress. */
function useEverOpen(): ReadonlySet<string> {
  const blanks = useEditor((state) => state.blanks);
  const key = `blanks:${useEditor((state) => state.name)}`;
  const [everOpen, setEverOpen] = useState(() => new Set(preferences.getItem(key)?.split('\n')));
  if (blanks.some((blank) => !everOpen.has(keyOf(blank)))) setEverOpen(new Set([...everOpen, ...blanks.map(keyOf)]));
  useEffect(() => preferences.setItem(key, [...everOpen].join('\n')), [key, everOpen]);
  return everOpen;
}

export function BlanksPage(): ReactNode {
  const texts = useEditor((state) => state.texts);
  const open = useEditor((state) => state.blanks.length);
  const everOpen = useEverOpen();
  const error = useFirstError();
  const [all, setAll] = useState(false);
  const tracked = useMemo(() => new Set([...everOpen].map((key) => key.split('#')[0])), [everOpen]);
  const kinds = Object.keys(KIND_TITLES);
  const owners = [...texts.keys()]
    .filter((file) => tracked.has(file) || (all && !WITHOUT_DESIGN.test(file)))
    .flatMap((file) => {
      const subject = subjectOf(file);
      const numbers = numbersOf(file, texts.get(file));
      return subject && numbers.some((number) => all || everOpen.has(keyOf(number))) ? [{ ...subject, numbers }] : [];
    })
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || a.id.localeCompare(b.id));
  const settled = owners
    .flatMap(({ numbers }) => numbers)
    .filter((number) => number.state === 'settled' && everOpen.has(keyOf(number))).length;

  const first = owners.at(0);
  const firstFile = first && fileOf(first);
  useEffect(() => {
    const { subject } = editor.store.getState();
    const wanted = subjectOf(firstFile ?? '');
    if (wanted && (!subject || subject.kind === 'rooms')) showSubject(wanted);
  }, [firstFile]);

  return (
    <>
      <header className="bar">
        <h1>Blanks</h1>
        <progress aria-label="Settled" value={settled} max={settled + open || 1} />
        <span className="muted grow clipped">
          {settled} of {settled + open} settled
        </span>
        <label className="check muted">
          <input type="checkbox" checked={all} onChange={(event) => setAll(event.target.checked)} />
          Show every number
        </label>
      </header>
      {error && <ErrorNote error={error}>What the numbers imply is not shown while</ErrorNote>}
      <div className="scrolls blanks-page">
        {owners.map(({ kind, id, numbers }, index) => (
          <div key={`${kind}/${id}`}>
            {kind !== owners[index - 1]?.kind && <h2 className="caption">{KIND_TITLES[kind]}</h2>}
            <Owner numbers={numbers} shown={all ? null : everOpen} />
          </div>
        ))}
        {owners.length === 0 && (
          <EmptyState title="No number is open">
            Show every number to reopen one as a draft, or write "__" in a file.
          </EmptyState>
        )}
      </div>
    </>
  );
}

const Owner = memo(function Owner(props: { numbers: Blank[]; shown: ReadonlySet<string> | null }): ReactNode {
  const [{ kind, id }] = props.numbers;
  const subject = { kind, id };
  const name = useEditor((state) => nameOf(state.game, subject));
  const current = useEditor((state) => state.subject?.kind === kind && state.subject.id === id);
  const show = (): void => showSubject(subject);
  return (
    <section className="owner" data-current={current} onFocus={show} onPointerDown={show}>
      <div className="owner-name">
        <Thumbnail {...subject} size={48} />
        <div className="grow">
          <h3>{name}</h3>
          <a className="muted clipped" href={hrefOf(subject)}>
            {id}
          </a>
        </div>
      </div>
      <div className="grow">
        {props.numbers
          .filter((number) => props.shown?.has(keyOf(number)) ?? true)
          .map((number) => (
            <NumberRow
              key={number.pointer}
              number={number}
              owned
              implied={!!props.shown || number.state !== 'settled'}
            />
          ))}
      </div>
    </section>
  );
});
