import type { PlayerSession } from '../player-session.ts';

/** A stylus is a finger on a touch screen, and a mouse on a desk. In a preview as a phone, the mouse is a finger too. */
export function isFinger({ devices, actsAsPhone }: PlayerSession, { pointerType }: PointerEvent): boolean {
  return actsAsPhone || pointerType === 'touch' || (pointerType === 'pen' && devices.last === 'touch');
}
