import { createContext, useContext } from 'react';
import { pointerOf, type Path } from '../../../engine/content/json-paths.ts';
import type { Problem } from '../../../engine/content/load.ts';
import type { FieldNode } from '../../base/field-tree/field-node.ts';
import { labelOf } from '../../base/field-tree/field-wording.ts';

/** What every field of one form shares. */
export interface FormState {
  /** The length of the path that the form starts at. */
  depth: number;
  problems: readonly Problem[];
  /** Fields that were asked for with "Add" and may have no value yet, by pointer. */
  revealed: ReadonlySet<string>;
  /** Shows a field, and focuses it. */
  reveal: (path: Path) => void;
  conceal: (path: Path) => void;
}

export const FormContext = createContext<FormState | null>(null);

export function useForm(): FormState {
  const form = useContext(FormContext);
  if (!form) throw new Error('A field must be inside a form.');
  return form;
}

export function useLabel({ path }: FieldNode): string {
  return labelOf(path.slice(Math.min(useForm().depth, Math.max(0, path.length - 1))));
}

export function problemsAt({ problems }: FormState, { path }: FieldNode, inside: boolean): Problem[] {
  const pointer = pointerOf(path);
  return problems.filter(
    (problem) => problem.pointer === pointer || (inside && problem.pointer.startsWith(`${pointer}/`)),
  );
}
