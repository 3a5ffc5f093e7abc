import { useState, type ReactNode } from 'react';
import { roomPicture } from '../../../engine/picture/draw-room.ts';
import type { Deaths } from '../../../engine/balance/build-report.ts';
import { trialText } from '../../../engine/balance/figures-in-words.ts';
import { canvasOf } from '../../base/controls/picture-to-canvas.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { watch } from './balance-state-and-tasks.ts';

const MOST_MARKS = 200;
/** In cells. Drawing a larger room would hold up the page, so its marks are drawn on an empty box. */
const LARGEST_PICTURE = 128 * 128;

export function DeathMap({ deaths }: { deaths: Deaths[] }): ReactNode {
  const [chosen, setChosen] = useState('');
  const { room: id, places } = deaths.find(({ room }) => room === chosen) ?? deaths[0];
  const room = useEditor(({ game }) => game?.content.rooms[id]);
  const [columns, rows] = room ? [Array.from(room.terrain[0]).length, room.terrain.length] : [0, 0];

  function paint(canvas: HTMLCanvasElement | null): void {
    const { game } = editor.store.getState();
    if (!canvas || !game || !room || canvas.dataset.drawn === id || columns * rows > LARGEST_PICTURE) return;
    const picture = roomPicture(game, { ...room, id });
    Object.assign(canvas, { width: picture.width, height: picture.height }).dataset.drawn = id;
    canvas.getContext('2d')?.drawImage(canvasOf(picture), 0, 0);
  }

  return (
    <section className="lab-section" aria-label="Where deaths happen">
      <h2>Where deaths happen</h2>
      <p className="lab-line muted">
        <select aria-label="Room with deaths" value={id} onChange={(event) => setChosen(event.target.value)}>
          {deaths.map((one) => (
            <option key={one.room} value={one.room}>
              {one.room} ({one.places.length})
            </option>
          ))}
        </select>
        Click a mark to watch that try.
      </p>
      {room && (
        <div className="death-map" style={{ aspectRatio: columns / rows, maxWidth: (360 * columns) / rows }}>
          <canvas key={id} ref={paint} aria-hidden />
          {places.slice(0, MOST_MARKS).map(({ at: [column, row], killer, watch: replay }, index) => {
            const said = `Killed by ${killer} at ${column}, ${row}: ${trialText(replay.trial)}`;
            const style = { left: `${(100 * (column + 0.5)) / columns}%`, top: `${(100 * (row + 0.5)) / rows}%` };
            return <button key={index} style={style} aria-label={said} title={said} onClick={() => watch(replay)} />;
          })}
        </div>
      )}
    </section>
  );
}
