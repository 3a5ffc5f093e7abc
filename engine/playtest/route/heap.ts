/** A priority queue, lowest first. */
export class Heap<T> {
  private readonly items: T[] = [];
  private readonly ranks: number[] = [];

  push(item: T, rank: number): void {
    const { items, ranks } = this;
    let at = items.length;
    for (let parent = (at - 1) >> 1; at > 0 && ranks[parent] > rank; parent = (at - 1) >> 1) {
      items[at] = items[parent];
      ranks[at] = ranks[parent];
      at = parent;
    }
    items[at] = item;
    ranks[at] = rank;
  }

  pop(): T | undefined {
    const { items, ranks } = this;
    const first = items.at(0);
    const item = items.pop();
    const rank = ranks.pop();
    if (item === undefined || rank === undefined || items.length === 0) return first;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && ranks[child + 1] < ranks[child]) child += 1;
      if (ranks[child] >= rank) break;
      items[at] = items[child];
      ranks[at] = ranks[child];
      at = child;
    }
    items[at] = item;
    ranks[at] = rank;
    return first;
  }
}
