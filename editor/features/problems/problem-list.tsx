import './problems.css';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../engine/content/load.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { jumpTo } from './jump-to-problem.ts';
import { useStartCheck } from './check-crashes-at-start.ts';

const MOST_SHOWN = 300;

export function ProblemList(): ReactNode {
  const problems = useEditor((state) => state.problems);
  const status = useStartCheck((check) => check.status);
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <section className="problem-list" aria-label="Problems">
      {status && (
        <p className="muted padded" role="status">
          {status}
        </p>
      )}
      {problems.length === 0 && !status && <p className="muted padded">Nothing is wrong with any file.</p>}
      {errorsFirst.slice(0, MOST_SHOWN).map((problem, index) => (
        <ProblemRow key={index} problem={problem} />
      ))}
      {problems.length > MOST_SHOWN && <p className="muted padded">And {problems.length - MOST_SHOWN} more.</p>}
    </section>
  );
}

export function ProblemRow({ problem }: { problem: Problem }): ReactNode {
  const Icon = problem.severity === 'error' ? CircleAlert : TriangleAlert;
  return (
    <button className="problem" onClick={() => jumpTo(problem)}>
      <Icon size={14} className={problem.severity} role="img" aria-label={problem.severity} />
      <span className="grow">{problem.message}</span>
      <span className="muted">
        {problem.file}:{problem.line}:{problem.column}
      </span>
    </button>
  );
}
