/**
 * A change to one file: the lines concerned, and enough of their neighbours to occur exactly once. It therefore still
 * applies after someone else has changed other lines, and refuses once they have changed these. Null is no file.
 */
export interface Patch {
  path: string;
  before: string | null;
  after: string | null;
}

/** Marks both ends of a text, so that a patch can be anchored to them. */
const EDGE = '\0';

function edged(text: string | null): string | null {
  return text === null ? null : EDGE + text + EDGE;
}

function occursOnce(text: string, part: string): boolean {
  const first = text.indexOf(part);
  return first >= 0 && !text.includes(part, first + 1);
}

/** How many characters two texts share at the start, and then at the end. */
export function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (tail < most - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}

export function makePatch(path: string, from: string | null, to: string | null): Patch {
  const [a, b] = [edged(from), edged(to)];
  if (a === null || b === null) return { path, before: a, after: b };
  const { head, tail } = sharedEnds(a, b);
  for (let reach = 1; ; reach *= 2) {
    const start = Math.max(0, a.lastIndexOf('\n', head - reach));
    const lineEnd = a.indexOf('\n', a.length - tail + reach - 1);
    const kept = lineEnd < 0 ? 0 : a.length - lineEnd - 1;
    const [before, after] = [a.slice(start, a.length - kept), b.slice(start, b.length - kept)];
    if (occursOnce(a, before) && occursOnce(b, after)) return { path, before, after };
  }
}

export function invertPatch({ path, before, after }: Patch): Patch {
  return { path, before: after, after: before };
}

/** The patched text, or undefined if the lines concerned are no longer as the patch expects. */
export function applyPatch(text: string | null, { before, after }: Patch): string | null | undefined {
  const whole = edged(text);
  if (whole === null || before === null || after === null)
    return whole === before ? (after?.slice(1, -1) ?? null) : undefined;
  if (!occursOnce(whole, before)) return undefined;
  const at = whole.indexOf(before);
  return (whole.slice(0, at) + after + whole.slice(at + before.length)).slice(1, -1);
}
