import { fileProblem, type Problem } from '../content/problem.ts';
import { listed, quote } from '../content/message-wording.ts';

/** Past this many, more warnings would not be read. The last says how many were left off. */
const MOST_WARNINGS = 500;

/** What an import could not carry over. Each is said once. */
export class ImportWarnings {
  private readonly said = new Map<string, [file: string, message: string]>();

  add(file: string, message: string): void {
    this.said.set(file + message, [file, message]);
  }

  list(): Problem[] {
    const all = [...this.said.values()];
    const rest = all.splice(MOST_WARNINGS);
    if (rest.length > 0) all.push([rest[0][0], `there are ${rest.length} more warnings like these.`]);
    return all.map(([file, message]) => fileProblem(file, message, 'warning'));
  }
}

/** For a message: `the property "a"`, `the properties "a" and "b"`, or nothing. */
export function propertiesCalled(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  return [`the ${names.length === 1 ? 'property' : 'properties'} ${listed(names.map(quote), 'and')}`];
}
