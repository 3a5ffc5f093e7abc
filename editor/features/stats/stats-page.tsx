import './stats.css';
import type { ReactNode } from 'react';
import { SPREADSHEET_KINDS } from '../../../engine/spreadsheet/build-number-table.ts';
import { KIND_TITLES } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { KindTable } from './table-with-toolbar.tsx';

const IN_ORDER = Object.keys(KIND_TITLES).flatMap((kind) => SPREADSHEET_KINDS.find((known) => known === kind) ?? []);

export default function StatsPage(): ReactNode {
  const shown = useEditor(({ route }) => IN_ORDER.find((kind) => kind === route.id) ?? IN_ORDER[0]);
  return (
    <>
      <header className="bar sheet-kinds">
        <h1 className="unseen">Stats</h1>
        <nav className="tabs" aria-label="Kinds">
          {IN_ORDER.map((kind) => (
            <a key={kind} href={`#/stats/${kind}`} aria-current={kind === shown}>
              {KIND_TITLES[kind]}
            </a>
          ))}
        </nav>
      </header>
      <KindTable key={shown} kind={shown} />
    </>
  );
}
