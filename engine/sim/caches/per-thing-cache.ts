/** Shots use up ids too, so those of a crowd lie far apart. */
const SLOTS = 4096;

/**
 * The latest value for each thing, kept by the low bits of its id, which is quicker than a map. Two things may share
 * a slot, so the caller checks that what it gets is what it wants.
 */
export class IdCache<Value> {
  private readonly slots = Array.from<Value | undefined>({ length: SLOTS });

  get(id: number): Value | undefined {
    return this.slots[id & (SLOTS - 1)];
  }

  set(id: number, value: Value): Value {
    return (this.slots[id & (SLOTS - 1)] = value);
  }
}
