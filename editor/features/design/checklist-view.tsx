import type { ReactNode } from 'react';
import { counted } from '../../../engine/game/plural.ts';
import { isBuilt, ticking, type Counts, type Section, type Task } from '../../../engine/design/list-sections.ts';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { nameOf, subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { spliceDocument } from './document-edits.ts';
import { ThingName } from './linked-words.tsx';
import { inDocument, linksWithin, useDocument, type ParsedDocument } from './parsed-document.ts';

/** What a section's own text has in the game, and the names of what it lacks. */
function contentsOf(parsed: ParsedDocument, section: Section): { files: string[]; open: number; missing: string[] } {
  const links = linksWithin(parsed.outline, section).map((index) => parsed.links[index]);
  const open = links.flatMap(({ to }) => (to.is === 'number' && to.number.state !== 'settled' ? [to.number] : []));
  const offers = parsed.offers.filter(
    ({ finding: { span } }) => section.start <= span.start && span.start < section.end,
  );
  const files = [
    ...links.flatMap(({ link, to }) => (to.is === 'nowhere' ? [] : link.file)),
    ...offers.flatMap(({ file }) => file ?? []),
  ];
  const missing = [
    ...links.flatMap(({ link, to }) => (to.is === 'nowhere' ? subjectOf(link.file)!.id : [])),
    ...offers.flatMap(({ finding, file }) => (file ? [] : finding.name)),
  ];
  return {
    files: [...new Set(files)],
    open: new Set(open.map(({ file, pointer }) => file + pointer)).size,
    missing: [...new Set(missing)],
  };
}

function countsIn(parsed: ParsedDocument): Counts {
  return (section) => {
    const { files, missing } = contentsOf(parsed, section);
    return { inGame: files.length, missing: missing.length };
  };
}

export function BuiltSoFar(): ReactNode {
  const parsed = useDocument();
  const { sections } = parsed.outline;
  const built = sections.filter((section) => isBuilt(section, countsIn(parsed))).length;
  return (
    <>
      <progress aria-label="Built" value={built} max={sections.length || 1} />
      <span className="muted grow clipped">
        {built} of {counted(sections.length, 'section')} built
      </span>
    </>
  );
}

export function ChecklistView(): ReactNode {
  const { sections } = useDocument().outline;
  if (sections.length === 0)
    return (
      <EmptyState title="The document has no sections">Each heading, such as “## Enemies”, starts one.</EmptyState>
    );
  return (
    <div className="scrolls design-checklist">
      <ul aria-label="Sections">
        {sections.map((section, index) => (
          <SectionRow key={index} section={section} />
        ))}
      </ul>
    </div>
  );
}

function SectionRow({ section }: { section: Section }): ReactNode {
  const parsed = useDocument();
  const game = useEditor((state) => state.game);
  const { title, depth, ticked, tasks } = section;
  const { files, open, missing } = contentsOf(parsed, section);
  const built = isBuilt(section, countsIn(parsed));
  const tick = (): void =>
    spliceDocument(`${built ? 'Untick' : 'Tick'} ${title}`, [
      inDocument(parsed, ticking(section, !built, countsIn(parsed))),
    ]);
  const facts = [
    ...(files.length > 0 ? [`${files.length} in the game`] : []),
    ...(missing.length > 0 ? [`${missing.length} missing`] : []),
    ...(open > 0 ? [counted(open, 'open number')] : []),
    ...(ticked === undefined ? [] : [`${ticked ? 'ticked' : 'unticked'} by you`]),
  ];
  return (
    <li style={{ marginLeft: depth * 20 }} data-built={built}>
      <div className="design-section">
        <label className="check grow">
          <input type="checkbox" checked={built} onChange={tick} />
          <strong className="clipped">{title}</strong>
        </label>
        <span className="muted">
          {facts.join(' · ') || (tasks.length + section.subsections.length > 0 ? '' : 'Nothing is linked')}
        </span>
      </div>
      <div className="design-section-things">
        {missing.map((name) => (
          <span key={name} className="design-missing" title="Not in the game">
            {name}
          </span>
        ))}
        {files.map((file) => (
          <ThingName key={file} subject={subjectOf(file)!}>
            {nameOf(game, subjectOf(file)!)}
          </ThingName>
        ))}
      </div>
      {tasks.map((task, index) => (
        <label key={index} className="check design-section-task">
          <TaskBox task={task} /> {task.title}
        </label>
      ))}
    </li>
  );
}

export function TaskBox({ task: { title, isDone, mark } }: { task: Task }): ReactNode {
  const parsed = useDocument();
  const tick = (): void =>
    spliceDocument(`${isDone ? 'Untick' : 'Tick'} ${title}`, [
      inDocument(parsed, { ...mark, text: isDone ? ' ' : 'x' }),
    ]);
  return <input type="checkbox" aria-label={title} checked={isDone} onChange={tick} />;
}
