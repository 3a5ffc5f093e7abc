import { ChevronLeft, ChevronRight, Play } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Game } from '../../../engine/game/game.ts';
import { Button } from '../../base/controls/button.tsx';
import { NumberBox } from '../../base/controls/number-field.tsx';
import { playFrom } from '../preview/play-room-or-playtest.ts';
import { setSeed } from '../preview/start-and-control-preview.ts';
import { menuBeside, PointMenu, type PointMenuContent } from '../../base/controls/context-menu.tsx';
import { useEditor } from '../../base/store/editor-instance.ts';
import { setPooled } from './floor-edit-operations.ts';
import { FloorMap, visitItems } from './floor-map.tsx';
import { editFloor } from './edit-floor.ts';
import { Pool } from './room-pool.tsx';
import { SeedGallery } from './seed-gallery.tsx';
import { layoutOf } from './layouts-by-seed.ts';

const TABS = ['Map', 'Many seeds', 'Pool'] as const;

/** It outlasts the view, so that Back from a room finds the same tab. */
const useTab = create<{ tab: (typeof TABS)[number] }>(() => ({ tab: 'Map' }));

/** A floor that grows from a pool. Its seed is the preview's, so the map is of what plays. */
export function GeneratedFloor({ game, id, file }: { game: Game; id: string; file: string }): ReactNode {
  const seed = useEditor((state) => state.preview.seed);
  const { tab } = useTab();
  const [menu, setMenu] = useState<PointMenuContent | null>(null);
  const { rooms, failure } = useMemo(() => layoutOf(game, id, seed), [game, id, seed]);
  // The rules may be unsound, or other seeds may fail where this one does not.
  const problem = useEditor(
    (state) => state.problems.find((found) => found.file === file && found.pointer.startsWith('/generate'))?.message,
  );
  const reason = problem ? problem.replace(/^./, (first) => first.toUpperCase()) : failure;

  function showSeed(wanted: number): void {
    setSeed(wanted);
    useTab.setState({ tab: 'Map' });
  }

  return (
    <>
      <div className="bar tight">
        <div className="tabs" role="group" aria-label="Views of the floor">
          {TABS.map((name) => (
            <button key={name} aria-pressed={name === tab} onClick={() => useTab.setState({ tab: name })}>
              {name}
            </button>
          ))}
        </div>
        <span className="muted clipped grow padded">
          {tab === 'Map' && rooms && `${rooms.length} rooms. Click one to edit or play it.`}
        </span>
        {tab === 'Map' && (
          <>
            <Button label="Previous seed" icon={ChevronLeft} disabled={seed <= 0} onClick={() => setSeed(seed - 1)} />
            <NumberBox label="Seed of the map" unit="seed" value={seed} min={0} whole onChange={setSeed} />
            <Button label="Next seed" icon={ChevronRight} onClick={() => setSeed(seed + 1)} />
            <Button
              label="Play this floor"
              icon={Play}
              disabled={!rooms}
              onClick={() => rooms && playFrom({ room: rooms[0].template, floor: id })}
            />
          </>
        )}
      </div>
      {reason && (
        <p className="floor-problem error" role="alert">
          {reason}
        </p>
      )}
      {tab === 'Many seeds' ? (
        <SeedGallery game={game} id={id} seed={seed} onPick={showSeed} />
      ) : tab === 'Pool' || !rooms ? (
        <Pool game={game} id={id} />
      ) : (
        <FloorMap
          {...{ game, rooms }}
          floor={id}
          roomProps={(index) => ({
            onClick({ currentTarget }) {
              const { template } = rooms[index];
              const run = (): void =>
                editFloor(`Take ${template} out of the pool`, (files) => setPooled(files, id, template, false));
              setMenu(
                menuBeside(currentTarget, template, [
                  visitItems(id, rooms[index]),
                  [{ label: 'Take out of the pool', run }],
                ]),
              );
            },
          })}
        />
      )}
      {menu && <PointMenu menu={menu} onClose={() => setMenu(null)} />}
    </>
  );
}
