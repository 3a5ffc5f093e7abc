export const TICKS_PER_SECOND = 60;

/** A positive time is at least one tick. */
export function toTicks(ms: number): number {
  return ms > 0 ? Math.max(1, Math.round(ms * 0.06)) : 0;
}

export function toMs(ticks: number): number {
  return Math.round((ticks * 1000) / TICKS_PER_SECOND);
}
