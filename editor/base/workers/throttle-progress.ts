const QUIET_MS = 1500;
const EVERY_MS = 250;

/** For a worker's progress: it says nothing of quick work, and then sends a few messages a second at most. */
export function throttled(send: (text: string) => unknown): (text: string) => void {
  let due = performance.now() + QUIET_MS;
  return (text) => {
    if (performance.now() < due) return;
    due = performance.now() + EVERY_MS;
    send(text);
  };
}
