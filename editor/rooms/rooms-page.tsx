import './rooms.css';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { homeFloorOf } from '../../engine/game/game.ts';
import { Button } from '../controls/button.tsx';
import { Thumbnail } from '../controls/thumbnail.tsx';
import { hrefOf } from '../shell/route.ts';
import { nameOf } from '../store/definitions.ts';
import { useEditor } from '../store/editor.ts';
import { newRoom } from './new-room.ts';

export function RoomsPage(): ReactNode {
  const game = useEditor((state) => state.game);
  const rooms = [...(game?.rooms.values() ?? [])].map((room) => ({ room, floor: game && homeFloorOf(game, room) }));
  const floors = [...new Set(rooms.map(({ floor }) => floor))];
  return (
    <>
      <header className="bar">
        <h1>Rooms</h1>
        <span className="muted grow">{rooms.length}</span>
        <Button label="New room" icon={Plus} look="outline" onClick={newRoom} />
      </header>
      <div className="scrolls rooms-page">
        {floors.map((floor) => (
          <section key={floor ?? ''}>
            <h2 className="caption">{floor ? nameOf(game, { kind: 'floors', id: floor }) : 'On no floor'}</h2>
            {rooms
              .filter((entry) => entry.floor === floor)
              .map(({ room: { id, role } }) => (
                <a key={id} href={hrefOf({ kind: 'rooms', id })}>
                  <Thumbnail kind="rooms" id={id} width={188} size={110} />
                  <span className="clipped">
                    {id} <span className="muted">{game?.side ? '' : role}</span>
                  </span>
                </a>
              ))}
          </section>
        ))}
      </div>
    </>
  );
}
