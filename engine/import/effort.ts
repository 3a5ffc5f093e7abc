import { IMPORT_LIMITS, pastLimit, type ImportRefusal } from './refusal.ts';

/** Counts the cells and pixels that an import visits, so that a small file can't ask for endless work. */
export class Effort {
  private readonly file: string;
  private left: number = IMPORT_LIMITS.work;

  constructor(file: string) {
    this.file = file;
  }

  spend(steps: number): void {
    if ((this.left -= steps) < 0) throw this.past('drawing this goes', IMPORT_LIMITS.work, 'cells and pixels');
  }

  past(what: string, limit: number, unit: string): ImportRefusal {
    return pastLimit(this.file, what, limit, unit);
  }
}
