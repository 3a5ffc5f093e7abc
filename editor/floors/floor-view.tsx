import '../rooms/rooms.css';
import './floors.css';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Empty } from '../controls/empty.tsx';
import type { DocumentProps } from '../shell/registry.ts';
import { go, hrefOf } from '../shell/route.ts';
import { useEditor } from '../store/editor.ts';
import { AuthoredFloor } from './authored-floor.tsx';
import { GeneratedFloor } from './generated-floor.tsx';
import { layoutOf } from './survey.ts';

export default function FloorView({ kind, id, file }: DocumentProps): ReactNode {
  const game = useEditor((state) => state.game);
  const problem = useEditor((state) => state.problems.find((found) => found.file === file)?.message);
  if (game?.floors.get(id)?.generate) return <GeneratedFloor game={game} id={id} file={file} />;
  const rooms = game && layoutOf(game, id, 1).rooms;
  if (game && rooms) return <AuthoredFloor game={game} id={id} rooms={rooms} />;
  return (
    <Empty
      title="This floor cannot be drawn yet"
      action={<Button label="Open the form" look="outline" onClick={() => go(hrefOf({ kind, id }, 'form'))} />}
    >
      {problem ?? 'game.json has an error.'}
    </Empty>
  );
}
