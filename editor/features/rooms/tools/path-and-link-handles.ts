import type { Game } from '../../../../engine/game/game.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { cellOf, clampTo, cellDistance, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { whatName, type EditableRoom, type ThingReference } from '../editable-room.ts';
import { withThing } from './selection-edits.ts';
import { type ToolPress, type Stroke } from './tool-types.ts';
import { thingAt } from './thing-at-pointer.ts';

/** Something to drag on the one selected thing: a point of its path, a new point, or the end of its link. */
export type Handle = { at: Place; thing: number } & ({ is: 'point' | 'newPoint'; point: number } | { is: 'link' });

function towards(from: Place, to: Place, share: number): Place {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function handlesOf(game: Game, { things, selection }: EditableRoom): Handle[] {
  if (selection?.things.length !== 1 || selection.area) return [];
  const [thing] = selection.things;
  const { at, path = [], link, is } = things[thing].written;
  const actor = game.actors.get(is ?? '');
  const handles = path.map((place, point): Handle => ({ is: 'point', at: place, thing, point }));
  if (actor?.move.by === 'path' || path.length > 0) {
    const stops = [at, ...path];
    const last = path.at(-1) ?? at;
    handles.push(
      ...path.map((place, point): Handle => ({ is: 'newPoint', at: towards(stops[point], place, 0.5), thing, point })),
      { is: 'newPoint', at: [last[0] + 1.25, last[1]], thing, point: path.length },
    );
  }
  const target = link === undefined ? undefined : things.find(({ written }) => written.name === link)?.written.at;
  if (target)
    handles.push({ is: 'link', at: towards(target, at, 0.8 / Math.max(1.6, cellDistance(at, target))), thing });
  else if (actor) handles.push({ is: 'link', at: [at[0] + 1, at[1] - 1], thing });
  return handles;
}

export function handleAt({
  game,
  editable,
  at,
  grip,
}: Pick<ToolPress, 'game' | 'editable' | 'at' | 'grip'>): Handle | undefined {
  return handlesOf(game, editable).find((handle) => cellDistance(handle.at, at) <= grip);
}

export function snapped(place: Place, fine: boolean): Place {
  return fine ? [Math.round(place[0] * 4) / 4 + 0, Math.round(place[1] * 4) / 4 + 0] : cellOf(place);
}

export function numberedName(taken: ReadonlySet<string | undefined>, stem: string): string {
  let count = 1;
  while (taken.has(`${stem}${count}`)) count++;
  return `${stem}${count}`;
}

/** What a thing is, as the start of a name. */
export function stemOf(thing: ThingReference): string {
  return whatName(thing)
    .replace(/[^\p{L}\p{M}\p{N}_]/gu, '_')
    .replace(/^(?!\p{L})/u, 'thing');
}

/** Links one thing to another, naming that one if it has no name yet. */
function linked(editable: EditableRoom, from: number, to: number): EditableRoom {
  const target = editable.things[to].written;
  const name = target.name ?? numberedName(new Set(editable.things.map(({ written }) => written.name)), stemOf(target));
  return withThing(withThing(editable, to, { name }), from, { link: name });
}

export function grabHandle(press: ToolPress): Stroke | null {
  const { game, editable, at, grip } = press;
  const handle = handleAt(press);
  if (!handle) return null;
  if (handle.is === 'link')
    return {
      label: 'Link things',
      pulls: editable.things[handle.thing].written.at,
      move(to) {
        if (cellDistance(to, at) < grip) return editable;
        const target = thingAt(game, editable, to);
        const loose = target < 0 || target === handle.thing;
        return loose ? withThing(editable, handle.thing, { link: undefined }) : linked(editable, handle.thing, target);
      },
    };
  const { path = [] } = editable.things[handle.thing].written;
  return {
    label: 'Change path',
    move(to, fine) {
      if (handle.is === 'point' && cellDistance(to, at) < grip) return editable;
      const nearest = clampTo(wholeArea(editable.terrain), to);
      const place = cellDistance(nearest, cellOf(to)) > 0 ? nearest : snapped(to, fine);
      return withThing(editable, handle.thing, {
        path: path.toSpliced(handle.point, handle.is === 'point' ? 1 : 0, place),
      });
    },
  };
}

export function removePoint(press: ToolPress): Stroke | null {
  const handle = handleAt(press);
  if (handle?.is !== 'point') return null;
  const path = press.editable.things[handle.thing].written.path?.toSpliced(handle.point, 1);
  const shorter = withThing(press.editable, handle.thing, { path: path?.length ? path : undefined });
  return { label: 'Remove path point', move: () => shorter };
}
