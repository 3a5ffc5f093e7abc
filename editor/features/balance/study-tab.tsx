import { TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Study } from '../../../engine/balance/list-study-trials.ts';
import type { Report } from '../../../engine/balance/build-report.ts';
import { relicNotes } from '../../../engine/balance/relics/relic-findings.ts';
import type { TopicId } from '../../../engine/balance/trials-to-samples.ts';
import { summaryText } from '../../../engine/balance/figures-in-words.ts';
import type { Skill } from '../../../engine/bots/bot.ts';
import { SKILLS } from '../../../schemas/playtest.ts';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { NumberBox } from '../../base/controls/number-field.tsx';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { WinsChart } from './wins-and-sweep-charts.tsx';
import { DeathMap } from './death-map.tsx';
import { FigureTable } from './bar-and-heat-map-table.tsx';
import { balanceStore, startStudy, useIsStale, useBalance, watch } from './balance-state-and-tasks.ts';
import { RunBar, StartButton } from './start-and-progress-bar.tsx';

const STUDIES: Readonly<Record<Study, { question: string; how: string; topics: readonly TopicId[] }>> = {
  runs: {
    question: 'How hard is the game?',
    how: 'Bots play it from the start, once on each seed. See where they win, what kills them and which rooms hurt most.',
    topics: ['wins', 'killers', 'roomDamage', 'roomDeaths'],
  },
  duels: {
    question: 'Which weapon beats which enemy?',
    how: 'A bot takes each weapon against each enemy in an empty room.',
    topics: ['duelMs', 'duelDamage', 'power'],
  },
  rooms: {
    question: 'Which rooms are hardest, and can each be cleared?',
    how: 'A bot plays every room that has enemies, alone and with the starting kit.',
    topics: ['aloneDamage', 'aloneDeaths'],
  },
  items: {
    question: 'What is each item worth?',
    how: 'A bot plays whole runs with each item and without it, on the same seeds. This is the slowest study.',
    topics: ['itemWins', 'itemRooms'],
  },
  relics: {
    question: 'Which relics are too strong together, and which are useless?',
    how: 'A bot fights waves of enemies with each relic, and briefly with every pair. The most extreme pairs are then played in full.',
    topics: ['pairStrength', 'pairGain', 'pairWins', 'relicStrength'],
  },
};

const Results = memo(function Results({ study, report }: { study: Study; report: Report }): ReactNode {
  const tables = report.tables.filter(({ topic }) => STUDIES[study].topics.includes(topic));
  const findings = report.findings.filter(
    ({ type }) => type !== 'strongWeapon' || (study !== 'rooms' && study !== 'relics'),
  );
  return (
    <>
      {study === 'runs' && <p className="lab-summary">{summaryText(report)}</p>}
      {findings.length > 0 && (
        <ul className="lab-findings" aria-label="Findings">
          {findings.map(({ message, about, also, watch: replay }) => (
            <li key={message}>
              <TriangleAlert size={14} className="warning" />
              <span className="grow">{message}</span>
              {[about, also].map(
                (one) =>
                  one && (
                    <a key={one.id} className="link" href={hrefOf(one)} aria-label={`Open ${one.id}`}>
                      {also ? one.id : 'Open'}
                    </a>
                  ),
              )}
              {replay && (
                <Button look="outline" label="Watch" tip="Play it in the preview" onClick={() => watch(replay)} />
              )}
            </li>
          ))}
        </ul>
      )}
      {report.relics.map((relics) => (
        <div key={relics.skill} className="lab-relic-notes">
          {relicNotes(relics).map((note, at) => (
            <p key={note} className={at > 0 ? 'muted' : undefined}>
              {note}
            </p>
          ))}
        </div>
      ))}
      {tables.map((table) => (
        <FigureTable key={`${table.topic} ${table.skill}`} table={table}>
          {table.topic === 'wins' && <WinsChart table={table} />}
        </FigureTable>
      ))}
      {study !== 'items' && report.deaths.length > 0 && <DeathMap deaths={report.deaths} />}
    </>
  );
});

export function StudyTab({ study }: { study: Study }): ReactNode {
  const setup = useBalance(({ setups }) => setups[study]);
  const studied = useBalance(({ studies }) => studies[study]);
  const playing = useBalance(({ running }) => running?.tab === study);
  const stale = useIsStale(studied?.content);
  const change = (fields: Partial<typeof setup>): void =>
    balanceStore.setState(({ setups }) => ({ setups: { ...setups, [study]: { ...setups[study], ...fields } } }));
  const toggle = (skill: Skill): void =>
    change({ skills: SKILLS.filter((one) => setup.skills.includes(one) !== (one === skill)) });
  return (
    <>
      <RunBar tab={study}>
        <div className="lab-line" role="group" aria-label="Skills">
          {SKILLS.map((skill) => (
            <label key={skill} className="check">
              <input type="checkbox" checked={setup.skills.includes(skill)} onChange={() => toggle(skill)} />
              {skill}
            </label>
          ))}
        </div>
        {(study === 'runs' || study === 'relics') && (
          <label className="check" title="Play only as many seeds as the answer needs">
            <input
              type="checkbox"
              checked={!!setup.untilClear}
              onChange={() => change({ untilClear: !setup.untilClear })}
            />
            Until clear
          </label>
        )}
        {!setup.untilClear && (
          <NumberBox
            label="Seeds"
            unit="seeds"
            value={setup.seeds}
            min={1}
            max={10_000}
            whole
            onChange={(seeds) => change({ seeds })}
          />
        )}
        <span className="grow" />
        <StartButton
          label={stale ? 'Run and compare' : 'Run'}
          tip={STUDIES[study].how}
          disabled={setup.skills.length === 0}
          onClick={() => startStudy(study)}
        />
      </RunBar>
      {stale && (
        <p className="lab-note warning">
          These figures are from before your edit, and a run that you watch may now go another way.
        </p>
      )}
      {studied && !studied.whole && !playing && (
        <p className="lab-note muted">Cancelled: these are the tries so far.</p>
      )}
      {studied && !stale && studied.before.length > 0 && (
        <p className="lab-note muted">
          ▲ and ▼ are changes since before your edit, on the same seeds. A tie may be luck.
        </p>
      )}
      {studied ? (
        <div className="scrolls lab-results">
          <Results study={study} report={studied.report} />
        </div>
      ) : (
        <EmptyState title={STUDIES[study].question}>{STUDIES[study].how}</EmptyState>
      )}
    </>
  );
}
