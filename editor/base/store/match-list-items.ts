/** How to recognise an item of a list after a change, where the file gives it no id. */
export interface Identity<T> {
  /** Each gives what two versions of one item share, or undefined if the item has nothing of the kind. The surest is first. */
  traits: readonly ((item: T) => unknown)[];
  /** Whether these items, each at the index of the other, are edits of one another. */
  areEdits(pairs: [before: T, after: T][]): boolean;
}

function indicesBy<T>(
  items: readonly T[],
  indices: Iterable<number>,
  trait: (item: T) => unknown,
): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const index of indices) {
    const value = trait(items[index]);
    if (value === undefined) continue;
    const key = JSON.stringify(value);
    if (groups.has(key)) groups.get(key)!.push(index);
    else groups.set(key, [index]);
  }
  return groups;
}

/** For each item of `before`, its index in `after`. It is -1 for one that is gone, or that can't be told from another. */
export function matchItems<T>(before: readonly T[], after: readonly T[], identity: Identity<T>): number[] {
  const matches = before.map(() => -1);
  const [unmatched, unclaimed] = [new Set(before.keys()), new Set(after.keys())];
  function match(from: number, to: number): void {
    matches[from] = to;
    unmatched.delete(from);
    unclaimed.delete(to);
  }

  for (const index of before.keys())
    if (JSON.stringify(before[index]) === JSON.stringify(after[index])) match(index, index);
  [(item: T): unknown => item, ...identity.traits].forEach((trait, rank) => {
    const candidates = indicesBy(after, unclaimed, trait);
    for (const [key, from] of indicesBy(before, unmatched, trait)) {
      const to = candidates.get(key) ?? [];
      // Items that are equal in every field can stand for each other.
      if (rank === 0 || (from.length === 1 && to.length === 1))
        from.slice(0, to.length).forEach((index, nth) => match(index, to[nth]));
    }
  });
  const inPlace = before.length === after.length && matches.every((to, from) => to === from || to < 0);
  const rest = [...unmatched];
  if (inPlace && rest.length > 0 && identity.areEdits(rest.map((index) => [before[index], after[index]])))
    for (const index of rest) match(index, index);
  return matches;
}
