import '../rooms/rooms.css';
import './floors.css';
import type { ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { AuthoredFloor } from './authored-floor-editor.tsx';
import { GeneratedFloor } from './generated-floor-editor.tsx';
import { layoutOf } from './layouts-by-seed.ts';

export default function FloorView({ kind, id, file }: DocumentProps): ReactNode {
  const game = useEditor((state) => state.game);
  const problem = useEditor((state) => state.problems.find((found) => found.file === file)?.message);
  if (game?.floors.get(id)?.generate) return <GeneratedFloor game={game} id={id} file={file} />;
  const rooms = game && layoutOf(game, id, 1).rooms;
  if (game && rooms) return <AuthoredFloor game={game} id={id} rooms={rooms} />;
  return (
    <EmptyState
      title="This floor cannot be drawn yet"
      action={<Button label="Open the form" look="outline" onClick={() => go(hrefOf({ kind, id }, 'form'))} />}
    >
      {problem ?? 'game.json has an error.'}
    </EmptyState>
  );
}
