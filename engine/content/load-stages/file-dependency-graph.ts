/** Which files depend on which. A link is never removed, since one that is out of date only costs an extra check. */
export class Dependants {
  private readonly of = new Map<string, Set<string>>();

  add(file: string, dependant: string): void {
    const known = this.of.get(file);
    if (known) known.add(dependant);
    else this.of.set(file, new Set([dependant]));
  }

  /** These files, and those that depend directly on one of them. */
  direct(files: Iterable<string>): Set<string> {
    return new Set([...files].flatMap((file) => [file, ...(this.of.get(file) ?? [])]));
  }

  /** These files, and those that depend on one of them, directly or through others. */
  transitive(files: Iterable<string>): Set<string> {
    const found = new Set(files);
    for (const file of found) for (const dependant of this.of.get(file) ?? []) found.add(dependant);
    return found;
  }
}
