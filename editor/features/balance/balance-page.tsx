import './balance.css';
import type { ReactNode } from 'react';
import { CAVEAT } from '../../../engine/balance/figures-in-words.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import type { Tab } from './balance-state-and-tasks.ts';
import { StudyTab } from './study-tab.tsx';
import { SweepTab } from './sweep-tab.tsx';
import { TargetsTab } from './targets-tab.tsx';

const TABS: readonly (readonly [Tab, string])[] = [
  ['runs', 'Runs'],
  ['duels', 'Duels'],
  ['rooms', 'Rooms'],
  ['items', 'Items'],
  ['relics', 'Relics'],
  ['sweep', 'Sweep'],
  ['targets', 'Targets'],
];

export default function BalancePage(): ReactNode {
  const named = useEditor(({ route }) => route.id);
  const [tab] = TABS.find(([id]) => id === named) ?? TABS[0];
  return (
    <>
      <header className="bar">
        <h1 className="grow">Balance</h1>
        <nav className="tabs" aria-label="Studies">
          {TABS.map(([id, title]) => (
            <a key={id} href={`#/balance/${id}`} aria-current={id === tab}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      {tab === 'sweep' ? <SweepTab /> : tab === 'targets' ? <TargetsTab /> : <StudyTab key={tab} study={tab} />}
      <p className="lab-footer muted">{CAVEAT} Small figures are 95% intervals.</p>
    </>
  );
}
