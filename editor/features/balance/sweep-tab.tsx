import { useState, type ReactNode } from 'react';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import type { Game } from '../../../engine/game/game.ts';
import { measureText, needsWholeRuns } from '../../../engine/balance/target-measures.ts';
import { startingItemsOf, weaponsOf } from '../../../engine/balance/trial-types-and-setup.ts';
import { typicalEnemy } from '../../../engine/playtest/simulate-duel.ts';
import { draftsAffecting } from '../../../engine/balance/tune/drafts-affecting-target.ts';
import type { Measure, Target } from '../../../schemas/target.ts';
import { changeNumber } from '../blanks/draft-edits.ts';
import { fieldName } from '../../base/controls/field-path-to-words.ts';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { useEditor } from '../../base/store/editor-instance.ts';
import { SweepChart } from './wins-and-sweep-charts.tsx';
import { FigureButton } from './estimate-button.tsx';
import { startSweep, useBalance, type Swept } from './balance-state-and-tasks.ts';
import { RunBar, StartButton } from './start-and-progress-bar.tsx';

const WHOLE_RUNS = 20;

function keyOf({ file, pointer }: Swept['draft']): string {
  return `${file}#${pointer}`;
}

function nameOf({ id, pointer }: Swept['draft']): string {
  return `${id} ${fieldName(pointer)}`;
}

/** The measures that a draft is likely to affect, going by the kind of file that it is in. */
function usualMeasures(game: Game, { kind, id }: Blank): Measure[] {
  const skill = 'average';
  const enemy = kind === 'enemies' ? id : typicalEnemy(game)?.id;
  const own = kind !== 'enemies' && weaponsOf(game).find((item) => item.id === id && item.kind === kind)?.id;
  const weapon = own || weaponsOf(game).find((item) => startingItemsOf(game).includes(item.id))?.id;
  if (kind === 'rooms')
    return (['roomDamage', 'roomWins', 'roomMs'] as const).map((by) => ({ by, room: id, items: [], skill }));
  if (enemy === undefined || !(own || kind === 'enemies' || kind === 'heroes')) return [];
  return [
    ...(['duelMs', 'duelDamage'] as const).map((by): Measure => ({ by, enemy, skill, ...(own && { weapon }) })),
    ...(weapon === undefined ? [] : [{ by: 'hits', enemy, weapon } as const]),
    ...(kind === 'enemies' ? [{ by: 'approachMs', enemy } as const] : []),
  ];
}

function choicesFor(game: Game, draft: Blank): Map<string, Target> {
  const bears = (target: Target): boolean =>
    needsWholeRuns(target) || draftsAffecting(game, target, [{ ...draft, children: [draft.id] }]).length > 0;
  const usual: Target[] = [
    ...usualMeasures(game, draft).map((measure) => ({ measure })),
    { measure: { by: 'wins', skill: 'average' }, tries: WHOLE_RUNS },
  ];
  return new Map([
    ...usual.map((target) => [measureText(target.measure), target] as const),
    ...Object.entries(game.content.targets).flatMap(([id, target]) =>
      bears(target) ? [[`target ${id}`, target] as const] : [],
    ),
  ]);
}

function Results({ swept: { draft, target, points } }: { swept: Swept }): ReactNode {
  const number = useEditor(({ blanks }) => blanks.find((blank) => keyOf(blank) === keyOf(draft)));
  const name = nameOf(draft);
  return (
    <section className="lab-section" aria-label="Sweep">
      <h2 className="lab-sentence">{measureText(target.measure)}</h2>
      <p className="muted">As {name} changes, with every value played on the same seeds.</p>
      <SweepChart name={name} now={number?.used} points={points} />
      <table className="lab-table">
        <thead>
          <tr>
            <th scope="col">{name}</th>
            <th scope="col">measured</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {points.map(({ value, verdict }) => (
            <tr key={value}>
              <th scope="row">{value}</th>
              <td>
                <FigureButton
                  figure={verdict}
                  unit={verdict.unit}
                  of={`${name} ${value}`}
                  unwatchable={value !== number?.used}
                />
              </td>
              <td className="lab-end">
                {number && (
                  <Button
                    look="outline"
                    label={`Use ${value}`}
                    tip="Make it the working value. Its run can then be watched"
                    pressed={value === number.value}
                    onClick={() => changeNumber(number, value)}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function SweepTab(): ReactNode {
  const game = useEditor((state) => state.game);
  const drafts = useEditor((state) => state.blanks).filter(({ kind }) => kind !== 'playtests');
  const swept = useBalance((state) => state.swept);
  const [chosen, setChosen] = useState({ draft: swept ? keyOf(swept.draft) : '', measure: '' });
  const draft = drafts.find((one) => keyOf(one) === chosen.draft) ?? drafts.at(0);
  if (!game || !draft)
    return <EmptyState title="No number is open">Reopen one as a draft on the Blanks page to sweep it.</EmptyState>;
  const choices = choicesFor(game, draft);
  const measure = choices.has(chosen.measure) ? chosen.measure : ([...choices.keys()].at(0) ?? '');
  return (
    <>
      <RunBar tab="sweep">
        <select
          aria-label="Draft"
          value={keyOf(draft)}
          onChange={(event) => setChosen({ measure, draft: event.target.value })}
        >
          {drafts.map((one) => (
            <option key={keyOf(one)} value={keyOf(one)}>
              {nameOf(one)}
            </option>
          ))}
        </select>
        <select
          className="grow"
          aria-label="Measure"
          value={measure}
          onChange={(event) => setChosen({ ...chosen, measure: event.target.value })}
        >
          {[...choices.keys()].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
        <StartButton
          label="Sweep"
          tip="Try values across its range"
          disabled={choices.size === 0}
          onClick={() => startSweep(draft, choices.get(measure)!)}
        />
      </RunBar>
      {swept && swept.points.length > 0 ? (
        <div className="scrolls lab-results">
          <Results swept={swept} />
        </div>
      ) : (
        <EmptyState title="What does one number do?">
          Pick a draft and a measure. Each value across the draft's range is played, and no file changes.
        </EmptyState>
      )}
    </>
  );
}
