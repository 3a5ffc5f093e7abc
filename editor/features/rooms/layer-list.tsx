import { Eye, EyeOff, Lock, LockOpen, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import { addLayer, takeBrush, takeLayer } from './layer-commands.ts';
import { togglePlane, useToolState, WALL_BRUSH } from './tool-state.ts';
import { planeName, planeOf, type Plane, type EditableRoom, type ThingReference } from './editable-room.ts';

/** The planes of a room as they are drawn, the topmost first. */
export function LayerList({
  file,
  editable,
  thing,
}: {
  file: string;
  editable: EditableRoom;
  thing: ThingReference;
}): ReactNode {
  const active = useToolState((state) => planeOf(state.brush));
  const [hidden, locked] = [useToolState((state) => state.hidden), useToolState((state) => state.locked)];
  const layers = (above: boolean): Plane[] =>
    [...editable.layers.keys()].filter((index) => Boolean(editable.layers[index].above) === above).reverse();
  const take = (plane: Plane): void =>
    typeof plane === 'number' ? takeLayer(plane) : takeBrush(plane === 'things' ? { thing } : WALL_BRUSH);
  return (
    <section aria-label="Layers" className="layer-list">
      <div className="palette-tabs">
        <h2 className="caption grow">Layers</h2>
        <Button label="Add a layer of decoration" icon={Plus} onClick={() => addLayer(file)} />
      </div>
      <div className="scrolls">
        {[...layers(true), 'things' as const, ...layers(false), 'terrain' as const].map((plane) => {
          const name = planeName(editable, plane);
          const [isHidden, isLocked] = [hidden.includes(plane), locked.includes(plane)];
          return (
            <div key={plane} className="layer" data-active={plane === active}>
              <button
                className="grow clipped"
                aria-pressed={plane === active}
                onClick={() => plane === active || take(plane)}
              >
                {name}
              </button>
              <Button
                label={`Hide ${name}`}
                icon={isHidden ? EyeOff : Eye}
                pressed={isHidden}
                onClick={() => togglePlane('hidden', plane)}
              />
              <Button
                label={`Lock ${name}`}
                icon={isLocked ? Lock : LockOpen}
                pressed={isLocked}
                onClick={() => togglePlane('locked', plane)}
              />
            </div>
          );
        })}
      </div>
    </section>
  );
}
