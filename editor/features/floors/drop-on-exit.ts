/** Dragging one exit onto another, whether each is on the map or in the graph of floors. */
import { editor } from '../../base/store/editor-instance.ts';
import { joinExit, leadsBack, type PlacedEnd } from '../rooms/join-exits.ts';
import type { WindowPoint } from './follow-pointer-drag.ts';

/** The attributes that make an element a place to drop an exit. */
export function endAttributes(end: PlacedEnd | undefined): Record<string, string | undefined> {
  return { 'data-end-floor': end?.floor, 'data-end-room': end?.room, 'data-end-key': end?.key };
}

export function joinEnds(from: PlacedEnd, to: PlacedEnd): void {
  const { game } = editor.store.getState();
  if (game) joinExit(editor, from, to, leadsBack(game, from, to));
}

/** Returns whether there was an exit at the point. */
export function dropOnExit(from: PlacedEnd, { x, y }: WindowPoint): boolean {
  const target = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-end-key]');
  const { endFloor: floor = '', endRoom: room = '', endKey: key = '' } = target?.dataset ?? {};
  if (target && (room !== from.room || key !== from.key)) joinEnds(from, { floor, room, key });
  return Boolean(target);
}
