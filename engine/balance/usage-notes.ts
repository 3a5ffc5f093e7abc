/** What bots never used or could not work out, in sentences to put beside the figures that it bears on. */
import type { Usage } from '../bots/usage-log.ts';
import type { TrialResult } from './trial-types-and-setup.ts';

function sentence(start: string, ids: readonly string[]): string[] {
  return ids.length === 0 ? [] : [`${start}: ${[...new Set(ids)].sort().join(', ')}.`];
}

/** Whatever was used even once is not unused, and whatever one try met and had no doubt of is not unclear. */
function gapsIn(played: readonly TrialResult[]): Pick<Usage, 'unused' | 'unclear'> {
  const usages = played.flatMap(({ usage }) => usage ?? []);
  const used = new Set(usages.flatMap((usage) => usage.used));
  const clear = new Set(usages.flatMap((usage) => usage.used.filter((id) => !usage.unclear.includes(id))));
  return {
    unused: usages.flatMap((usage) => usage.unused).filter((id) => !used.has(id)),
    unclear: usages.flatMap((usage) => usage.unclear).filter((id) => !clear.has(id)),
  };
}

function notesOf({ unused, unclear }: Pick<Usage, 'unused' | 'unclear'>): string[] {
  return [
    ...sentence('Bots came across these and never used them, so the figures leave them out', unused),
    ...sentence('Bots could not work out what these do, so they may have played them badly', unclear),
  ];
}

/** For figures that all of these tries went into. */
export function usageNotes(played: readonly TrialResult[]): string[] {
  return notesOf(gapsIn(played));
}

/** For a table with a row for each item, in which only the item of each row matters. */
export function itemUsageNotes(playedByItem: ReadonlyMap<string, readonly TrialResult[]>): string[] {
  const gaps = [...playedByItem].map(([id, played]) => ({ id, ...gapsIn(played) }));
  const among = (list: 'unused' | 'unclear'): string[] =>
    gaps.flatMap((gap) => (gap[list].includes(gap.id) ? gap.id : []));
  return notesOf({ unused: among('unused'), unclear: among('unclear') });
}
