import { ChevronDown, ChevronRight, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { definitionAt, pathOf } from '../../../engine/content/classify-file-paths.ts';
import { MEASURES, measureText, needsWholeRuns } from '../../../engine/balance/target-measures.ts';
import type { TargetVerdict } from '../../../engine/balance/target-verdict.ts';
import { heldText, targetRangeText } from '../../../engine/balance/figures-in-words.ts';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { Form } from '../forms/schema-form.tsx';
import { createDefinition, deleteDefinition } from '../refactor/definition-commands.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { useUnloadedWarning } from '../../base/store/use-unloaded-files-warning.ts';
import { balanceStore, startCheck, startTune, useIsStale, useBalance } from './balance-state-and-tasks.ts';
import { RunBar, StartButton } from './start-and-progress-bar.tsx';
import { TuningPanel } from './tuning-proposal-panel.tsx';
import { VerdictFigure } from './target-verdict.tsx';

const FIELDS = ['min', 'max', 'says', 'tries'];
const UNITS: Partial<Record<TargetVerdict['unit'], string>> = {
  ms: 'Its range is in milliseconds.',
  share: 'Its range is a share from 0 to 1: 0.6 is 60%.',
};

function TargetRow(props: { id: string; verdict?: TargetVerdict; open: boolean; onToggle: () => void }): ReactNode {
  const { id, verdict, open } = props;
  const target = useEditor(({ game }) => game?.content.targets[id]);
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <>
      <tr>
        <th scope="row">
          <button className="lab-opener" aria-expanded={open} onClick={props.onToggle}>
            <Chevron size={13} className="muted" />
            <span className="lab-sentence">{target ? (target.says ?? measureText(target.measure)) : id}</span>
          </button>
        </th>
        <td className="muted">{target && targetRangeText({ ...target, unit: MEASURES[target.measure.by].unit })}</td>
        <td>
          {verdict ? (
            <VerdictFigure verdict={verdict} />
          ) : (
            <span className="muted">{target && needsWholeRuns(target) ? 'needs whole runs' : 'not checked'}</span>
          )}
        </td>
        <td className="lab-end">
          <Button icon={Trash2} label={`Delete ${id}`} onClick={() => deleteDefinition({ kind: 'targets', id })} />
        </td>
      </tr>
      {open && (
        <tr>
          <td colSpan={4} className="lab-form">
            <Form file={pathOf('targets', id)} only={['measure']} />
            {target && <p className="muted lab-unit">{UNITS[MEASURES[target.measure.by].unit]}</p>}
            <Form file={pathOf('targets', id)} only={FIELDS} />
          </td>
        </tr>
      )}
    </>
  );
}

export function TargetsTab(): ReactNode {
  const texts = useEditor((state) => state.texts);
  const targets = useEditor(({ game }) => game?.content.targets);
  const [wholeRuns, checked, tuned] = [
    useBalance((s) => s.wholeRuns),
    useBalance((s) => s.checked),
    useBalance((s) => s.tuned),
  ];
  const stale = useIsStale(checked?.content);
  const unloaded = useUnloadedWarning('targets');
  const [open, setOpen] = useState<string | null>(null);
  const [added, setAdded] = useState<readonly string[]>([]);
  // Targets added on this page stay at the top of the list.
  const ids = [...texts.keys()]
    .flatMap((file) => (file.startsWith('targets/') ? (definitionAt(file)?.id ?? []) : []))
    .sort((a, b) => added.indexOf(b) - added.indexOf(a) || a.localeCompare(b));
  const verdicts = (checked?.verdicts ?? []).filter(
    ({ id }) => targets?.[id] && targets[id] === checked?.content.targets[id],
  );

  function add(): void {
    const id = createDefinition('targets');
    setAdded([...added, id]);
    setOpen(id);
  }

  return (
    <>
      <RunBar tab="targets">
        <Button look="outline" icon={Plus} label="Add a target" onClick={add} />
        <span className="grow" />
        <label className="check">
          <input
            type="checkbox"
            checked={wholeRuns}
            onChange={() => balanceStore.setState({ wholeRuns: !wholeRuns })}
          />
          Whole runs too
        </label>
        <StartButton
          look="outline"
          label="Check"
          tip="Measure the targets"
          disabled={ids.length === 0}
          onClick={startCheck}
        />
        <StartButton
          label="Tune"
          tip="Search the drafts for values that meet the targets. Nothing changes until you apply them"
          disabled={ids.length === 0}
          onClick={startTune}
        />
      </RunBar>
      {unloaded && <p className="lab-note warning">{unloaded}</p>}
      {stale && <p className="lab-note warning">These figures are from before your edit.</p>}
      {ids.length === 0 ? (
        <EmptyState title="What do you intend?">
          A target says it in numbers, such as "a knight takes 8 to 10 dagger hits". Tune then moves your drafts until
          it holds.
        </EmptyState>
      ) : (
        <div className="scrolls lab-results">
          {tuned && <TuningPanel tuning={tuned.tuning} />}
          <section className="lab-section" aria-label="Targets">
            {verdicts.length > 0 && <h2>{heldText(verdicts)}</h2>}
            <table className="lab-table">
              <thead>
                <tr>
                  <th scope="col">target</th>
                  <th scope="col">wanted</th>
                  <th scope="col">measured</th>
                  <td />
                </tr>
              </thead>
              <tbody>
                {ids.map((id) => (
                  <TargetRow
                    key={id}
                    id={id}
                    verdict={verdicts.find((verdict) => verdict.id === id)}
                    open={open === id}
                    onToggle={() => setOpen(open === id ? null : id)}
                  />
                ))}
              </tbody>
            </table>
          </section>
        </div>
      )}
    </>
  );
}
