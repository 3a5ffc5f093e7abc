/** Keeps each press of a key or button until a tick has seen it. Excalibur keeps one for a frame, which may have no tick. */
export class ButtonBuffer {
  private readonly down = new Set<string>();
  private readonly unseen = new Set<string>();
  private seen = new Set<string>();

  press(code: string): void {
    if (!this.down.has(code)) this.unseen.add(code);
    this.down.add(code);
  }

  release(code: string): void {
    this.down.delete(code);
  }

  clear(): void {
    this.down.clear();
    this.unseen.clear();
    this.seen.clear();
  }

  /** What is down for the next tick. */
  sample(): ReadonlySet<string> {
    const now = new Set(this.down);
    for (const code of this.unseen) {
      // Let go and pressed again since the last tick: this one sees it up, and the next sees the press.
      if (this.seen.has(code)) now.delete(code);
      else {
        now.add(code);
        this.unseen.delete(code);
      }
    }
    this.seen = now;
    return now;
  }
}
