/** What plans would do, and what they would leave out. */
import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { isError } from '../../../engine/content/problem.ts';
import { listed, quote } from '../../../engine/content/message-wording.ts';
import type { ImportPlan } from '../../../engine/import/plan-import.ts';

const MOST_SHOWN = 600;

function some(verb: string, noun: string, ids: string[]): string[] {
  if (ids.length === 0) return [];
  return [ids.length === 1 ? `${verb} ${noun} ${quote(ids[0])}` : `${ids.length} ${verb} ${noun}s`];
}

export function summaryOfPlans(plans: readonly ImportPlan[]): string {
  const rooms = plans.flatMap((plan) => plan.rooms);
  const idsOf = (updated: boolean): string[] => rooms.flatMap((room) => (room.updated === updated ? room.id : []));
  const sprites = plans.flatMap((plan) => plan.sprites);
  const parts = [
    ...some('new', 'room', idsOf(false)),
    ...some('updated', 'room', idsOf(true)),
    ...(sprites.length > 1 ? [`${sprites.length} sprites`] : sprites.map((id) => `the sprite ${quote(id)}`)),
  ];
  return parts.length === 0
    ? 'Nothing is changed.'
    : `${listed(parts, 'and').replace(/^./, (first) => first.toUpperCase())}.`;
}

/** `plans` is undefined while they are being worked out. */
export function ImportProblems({ plans }: { plans: readonly ImportPlan[] | undefined }): ReactNode {
  const problems = (plans ?? [])
    .flatMap((plan) => [...plan.sourceProblems, ...plan.gameProblems])
    .sort((a, b) => Number(isError(b)) - Number(isError(a)));
  return (
    <section className="import-losses" aria-label="Problems with the import" aria-busy={!plans} tabIndex={0}>
      {plans?.length === 1 && problems.length === 0 && <p className="muted">Everything is carried over.</p>}
      {problems.slice(0, MOST_SHOWN).map(({ severity, file, line, message }, index) => (
        <p key={index} role={severity === 'error' ? 'alert' : undefined} data-severity={severity}>
          {severity === 'error' ? <CircleAlert size={14} /> : <TriangleAlert size={14} />}
          <span>
            <span className="muted">{line > 1 && severity === 'error' ? `${file}:${line}` : file}</span> {message}
          </span>
        </p>
      ))}
      {problems.length > MOST_SHOWN && <p className="muted">And {problems.length - MOST_SHOWN} more.</p>}
    </section>
  );
}
