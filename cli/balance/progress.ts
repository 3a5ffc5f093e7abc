/** Progress on standard error: one line that is redrawn on a terminal, and a line every few seconds in a log. */

export interface Progress {
  /** Names what is going on. An open-ended stage counts its tries, and has no total. */
  stage: (title: string, openEnded?: boolean) => void;
  count: (done: number, total: number) => void;
  end: () => void;
}

const EVERY_MS = { terminal: 100, log: 5000 };

export function createProgress(): Progress {
  const { stderr } = process;
  let now = { title: 'Playing', openEnded: false, since: performance.now(), earlier: 0 };
  let shownAt = -Infinity;
  const clear = stderr.isTTY ? '\r\u001B[K' : '';
  return {
    stage(title, openEnded = false) {
      now = { title, openEnded, since: performance.now(), earlier: 0 };
      shownAt = -Infinity;
    },
    count(done, total) {
      const [played, time] = [now.earlier + done, performance.now()];
      if (done === total) now.earlier = played;
      const isLast = done === total && !now.openEnded;
      if (!isLast && time - shownAt < EVERY_MS[stderr.isTTY ? 'terminal' : 'log']) return;
      shownAt = time;
      const count = now.openEnded ? `${played} tries` : `${done} of ${total} tries`;
      stderr.write(
        `${clear}${now.title}: ${count}, ${Math.round((time - now.since) / 1000)} s${stderr.isTTY ? '' : '\n'}`,
      );
    },
    end: () => void stderr.write(clear),
  };
}
