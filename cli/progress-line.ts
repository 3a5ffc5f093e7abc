/**
 * Progress on standard error, once work has taken two seconds: one rewritten line on a terminal, and a plain line now
 * and then in a log. It uses no timer, so synchronous work can show it too.
 */
import { printableLine } from './printable.ts';

export interface ProgressLine {
  /** Says what is going on, such as "rooms/cave.json, 3 of 10". Call it often: most calls only read the clock. */
  show: (text: string) => void;
  /** Clears the line. Call it before printing anything else. */
  end: () => void;
}

type Output = Pick<NodeJS.WriteStream, 'isTTY' | 'columns'> & { write: (text: string) => unknown };

const QUIET_MS = 2000;
const EVERY_MS = { terminal: 100, log: 5000 };
const CLEAR_LINE = '\r\u001B[K';

export function startProgress(
  output: Output = process.stderr,
  now: () => number = () => performance.now(),
): ProgressLine {
  const started = now();
  let due = started + QUIET_MS;
  let isDrawn = false;
  return {
    show(text) {
      const time = now();
      if (time < due) return;
      due = time + EVERY_MS[output.isTTY ? 'terminal' : 'log'];
      const line = printableLine(`${text} (${Math.round((time - started) / 1000)} s)`);
      isDrawn = output.isTTY;
      // A line that wraps can't be rewritten.
      output.write(output.isTTY ? CLEAR_LINE + line.slice(0, (output.columns || 80) - 1) : `${line}\n`);
    },
    end() {
      if (isDrawn) output.write(CLEAR_LINE);
      isDrawn = false;
    },
  };
}

/** Does synchronous work that shows its progress, and clears the line however the work ends. */
export function withProgress<T>(work: (show: ProgressLine['show']) => T): T {
  const progress = startProgress();
  try {
    return work(progress.show);
  } finally {
    progress.end();
  }
}
