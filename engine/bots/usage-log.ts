/** What a bot came across in a run and what he made of it, so that a report can say what its figures leave out. */

/** Each list has ids of things, items and abilities, and `panel/choice` for what a list offered. */
export interface Usage {
  used: string[];
  /** He saw it or had it, and never used it. */
  unused: string[];
  /** His trials showed no effect of it, or he has no way to play it. */
  unclear: string[];
}

export class UsageLog {
  private readonly met = new Set<string>();
  private readonly used = new Set<string>();
  private readonly understood = new Map<string, boolean>();

  meet(id: string): void {
    this.met.add(id);
  }

  use(id: string): void {
    this.used.add(id);
  }

  /** One trial that shows an effect is enough. */
  judge(id: string, isClear: boolean): void {
    if (!this.understood.get(id)) this.understood.set(id, isClear);
  }

  get usage(): Usage {
    return {
      used: [...this.used].sort(),
      unused: [...this.met].filter((id) => !this.used.has(id)).sort(),
      unclear: [...this.understood].flatMap(([id, isClear]) => (isClear ? [] : [id])).sort(),
    };
  }
}
