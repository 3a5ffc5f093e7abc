import { useMemo, useState, type PointerEvent, type ReactNode } from 'react';
import type { Game } from '../../../../engine/game/game.ts';
import type { Picture } from '../../../../engine/picture/pixel-buffer.ts';
import { terrainPicture, terrainTimes } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import type { Tileset } from '../../../../schemas/tileset.ts';
import { LivePicture } from '../pixel-picture.tsx';

/** Together these show every edge and corner. `x` is the selected terrain. */
const FROM_ABOVE = [
  '###################',
  '#.................#',
  '#.xxxx..x...xxx.x.#',
  '#.xxxx.xxx..x.x.x.#',
  '#.xx....x...xxx.x.#',
  '#.........x.......#',
  '###################',
];
const FROM_THE_SIDE = [
  '...................',
  '........x....xxxx..',
  '.xxxx..xxx.........',
  '.xxxx...x...x...x..',
  '.xx.............x..',
  '#####xxx###########',
  '###################',
];

/** A small room to try the terrain in. Drawing on it changes no file. */
export function SampleRoom({
  game,
  tileset,
  character,
}: {
  game: Game;
  tileset: Tileset;
  character: string;
}): ReactNode {
  const [plan, setPlan] = useState(game.side ? FROM_THE_SIDE : FROM_ABOVE);
  const at = useMemo(() => {
    const shown = { ...tileset, unseen: false };
    const rows = plan.map((row) => row.replaceAll('x', () => character));
    const times = terrainTimes(game, shown, rows);
    const phases = new Map<number, Picture>();
    return (ms: number): Picture | undefined => {
      const time = times.findLast((start) => start <= ms % times[times.length - 1]) ?? 0;
      if (!phases.has(time)) phases.set(time, terrainPicture(game, shown, rows, undefined, time));
      return phases.get(time);
    };
  }, [game, tileset, character, plan]);

  function paint({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const column = Math.floor(((clientX - box.left) / box.width) * plan[0].length);
    const row = Math.floor(((clientY - box.top) / box.height) * plan.length);
    const [was, wanted] = [plan[row]?.[column], buttons === 1 ? 'x' : '.'];
    if (buttons === 0 || was === undefined || was === wanted) return;
    setPlan(plan.with(row, plan[row].slice(0, column) + wanted + plan[row].slice(column + 1)));
  }

  return (
    <div className="tileset-sample">
      <div
        style={{ background: tileset.background }}
        onPointerDown={paint}
        onPointerMove={paint}
        onContextMenu={(event) => event.preventDefault()}
      >
        <LivePicture label="Sample" at={at} />
      </div>
      <p className="muted">Drag on the sample to try this terrain, and right-drag to clear. No file changes.</p>
    </div>
  );
}
