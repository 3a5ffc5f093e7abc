import { IMPORT_LIMITS, pastLimit, type ImportRefusal } from './limits-and-refusal.ts';

const REPORT_EVERY = 1_000_000;

/** Counts the cells and pixels that an import visits, so that a small file can't ask for endless work. */
export class WorkBudget {
  private readonly file: string;
  private readonly onProgress: () => void;
  private left: number = IMPORT_LIMITS.work;
  private nextReport: number = IMPORT_LIMITS.work;

  constructor(file: string, onProgress: () => void = () => {}) {
    this.file = file;
    this.onProgress = onProgress;
  }

  spend(steps: number): void {
    if ((this.left -= steps) < 0) throw this.past('drawing this goes', IMPORT_LIMITS.work, 'cells and pixels');
    if (this.left > this.nextReport) return;
    this.nextReport = this.left - REPORT_EVERY;
    this.onProgress();
  }

  past(what: string, limit: number, unit: string): ImportRefusal {
    return pastLimit(this.file, what, limit, unit);
  }
}
