import { Plus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { homeFloorOf } from '../../../engine/game/game.ts';
import { followsSelector } from '../../../engine/game/level-order.ts';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { createDefinition } from '../refactor/definition-commands.ts';
import { showSubject } from '../../base/navigation/page-address.ts';
import { fileOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import type { EditorState } from '../../base/store/editor-state.ts';
import { FloorGraph } from './graph-of-floors.tsx';
import FloorView from './floor-view.tsx';

/** The floor that was last open, or the one that the last room is on, or the first. */
function floorToShow({ game, subject }: EditorState): string | undefined {
  if (!game) return undefined;
  const room = subject?.kind === 'rooms' && game.rooms.get(subject.id);
  const wanted = [
    room ? homeFloorOf(game, room) : subject?.kind === 'floors' ? subject.id : undefined,
    game.settings.firstFloor,
  ];
  return [...wanted, ...game.floors.keys()].find((id) => game.floors.has(id ?? ''));
}

export default function FloorsPage(): ReactNode {
  const game = useEditor((state) => state.game);
  const id = useEditor(floorToShow);
  useEffect(() => {
    if (id) showSubject({ kind: 'floors', id });
  }, [id]);
  if (!game) return <EmptyState title="There are no floors to show">game.json has an error.</EmptyState>;
  return (
    <>
      <header className="bar">
        <h1>Floors</h1>
        <span className="muted clipped grow">
          Drag from an exit to the floor that follows it, or to another exit.
          {followsSelector(game) && ' A dashed line is “Next level”.'}
        </span>
        <Button
          label="New floor"
          icon={Plus}
          look="outline"
          onClick={() => showSubject({ kind: 'floors', id: createDefinition('floors') })}
        />
      </header>
      <FloorGraph game={game} shown={id} />
      {id && <FloorView key={id} kind="floors" id={id} file={fileOf({ kind: 'floors', id })} />}
    </>
  );
}
