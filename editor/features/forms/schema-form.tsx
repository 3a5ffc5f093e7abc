import './forms.css';
import './fields/fields.css';
import './popups.css';
import { memo, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { pointerOf, type Path } from '../../../engine/content/json-paths.ts';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { FormContext, type FormState } from './form-context.ts';
import { FieldBody, Fields } from './lay-out-fields.tsx';
import { useTextsForForm } from './use-texts-for-form.ts';
import { shapeOf, nodeAt, type FieldNode } from '../../base/field-tree/field-node.ts';

interface FormProps {
  file: string;
  /** The part of the file to show. Without it, all. */
  path?: Path;
  /** For an object: show exactly these fields, in this order. */
  only?: readonly string[];
  /** For an object: fields that something else edits. */
  omit?: readonly string[];
  /** Top-level fields of the file that the form neither shows nor depends on. An edit of them leaves it alone. */
  ignores?: readonly string[];
  /** A field to go to, whenever this is a new object. */
  start?: { pointer: string };
  /** Lays the part out in a way of its own. */
  children?: (node: FieldNode) => ReactNode;
}

/** Focuses the field at a JSON Pointer, or the nearest field around it. */
function focusField(form: HTMLElement, pointer: string): void {
  const field = [...form.querySelectorAll<HTMLElement>('[data-pointer]')].findLast((element) =>
    `${pointer}/`.startsWith(`${element.dataset.pointer}/`),
  );
  const control = field?.querySelector<HTMLElement>('input:not([type=color]), textarea, .picked, .adder');
  field?.scrollIntoView({ block: 'nearest' });
  control?.focus();
  if (control?.matches('[data-source=absent] > .picked, [data-source=absent] > .form-value > .picked')) control.click();
}

/** A form for any part of any file, made from its schema. */
export const Form = memo(function Form(props: FormProps): ReactNode {
  return <FormOfPart key={props.file + pointerOf(props.path ?? [])} {...props} />;
});

function FormOfPart({ file, path = [], only, omit, ignores, start, children }: FormProps): ReactNode {
  const texts = useTextsForForm(file, ignores);
  const problems = useEditor(useShallow((state) => state.problems.filter((problem) => problem.file === file)));
  const [revealed, setRevealed] = useState<ReadonlySet<string>>(new Set());
  const [goal, setGoal] = useState<{ pointer: string }>();
  const [started, setStarted] = useState<typeof start>();
  if (start && start !== started) {
    setStarted(start);
    setRevealed(new Set(revealed).add(start.pointer));
    setGoal(start);
  }
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The timer waits for a closing list or menu to give up the focus.
    const timer = setTimeout(() => goal && element.current && focusField(element.current, goal.pointer));
    return () => clearTimeout(timer);
  }, [goal]);
  const form = useMemo(
    (): FormState => ({
      depth: path.length,
      problems,
      revealed,
      reveal(shown) {
        setRevealed((before) => new Set(before).add(pointerOf(shown)));
        setGoal({ pointer: pointerOf(shown) });
      },
      conceal(gone) {
        setRevealed(
          (before) => new Set([...before].filter((pointer) => !`${pointer}/`.startsWith(`${pointerOf(gone)}/`))),
        );
        setGoal({ pointer: pointerOf(gone.slice(0, -1)) });
      },
    }),
    [problems, path.length, revealed],
  );

  const [node, subject] = [nodeAt(texts, file, path), subjectOf(file)];
  if (!node)
    return (
      <p className="muted padded">
        {file} is not valid JSON yet.{' '}
        <a className="link underlined" href={subject ? hrefOf(subject, 'json') : undefined}>
          Mend it in the JSON view.
        </a>
      </p>
    );
  return (
    <FormContext value={form}>
      <div ref={element} className="form" data-own-keys>
        {children?.(node) ??
          (shapeOf(node) === 'object' ? <Fields node={node} only={only} omit={omit} /> : <FieldBody node={node} />)}
      </div>
    </FormContext>
  );
}
