/** Which files were made from which. A link that no longer holds only costs a look, so none is ever taken out. */
export class Dependants {
  private readonly of = new Map<string, Set<string>>();

  add(file: string, dependant: string): void {
    const known = this.of.get(file);
    if (known) known.add(dependant);
    else this.of.set(file, new Set([dependant]));
  }

  /** These files, and those made straight from one of them. */
  near(files: Iterable<string>): Set<string> {
    return new Set([...files].flatMap((file) => [file, ...(this.of.get(file) ?? [])]));
  }

  /** These files, and those made from one of them through any number of others. */
  far(files: Iterable<string>): Set<string> {
    const found = new Set(files);
    for (const file of found) for (const dependant of this.of.get(file) ?? []) found.add(dependant);
    return found;
  }
}
