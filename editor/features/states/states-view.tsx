import './states.css';
import { Plus, Spline } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { pointerOf, type Path } from '../../../engine/content/json-paths.ts';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { useKeys } from '../../base/controls/use-shortcuts.ts';
import { childNode, rootNode, shapeOf, type FieldNode } from '../../base/field-tree/field-node.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { asOneUndoStep, removeField } from '../forms/undoable-field-edits.ts';
import { Picker } from '../forms/fields/searchable-picker.tsx';
import { Form } from '../forms/schema-form.tsx';
import { wordChoices } from '../forms/picker-choices.ts';
import { dialogRequest } from '../refactor/definition-commands.ts';
import { GraphPicture } from './graph-picture.tsx';
import { SelectionForm } from './selection-form.tsx';
import { addState, addWay } from './state-edits.ts';
import { stateGraphOf, type StateGraph } from './states-to-graph.ts';

const HINT =
  'Click a box or an arrow to edit it. Drag from a box to another to draw a way, or to empty space for a new state.';

/** What can get the focus after a change of selection. */
const FOCUS = {
  name: '.states-side h2 input',
  form: '.states-side .scrolls :is(input, .picked, .adder)',
  time: '.states-side [data-pointer$="/afterMs"] input',
  graph: '.state-graph [aria-pressed=true]',
};

export default function StatesView({ id, file }: DocumentProps): ReactNode {
  const texts = useEditor((state) => state.texts);
  const root = useMemo(() => rootNode(texts, file), [texts, file]);
  // The form says what is wrong with a file that cannot be drawn.
  if (!root || shapeOf(childNode(root, 'states')) === 'stray') return <Form file={file} only={['states']} />;
  return <States id={id} root={root} />;
}

/** What was selected, or else the state that it was in, or else the first state. */
function stillThere({ boxes, arrows }: StateGraph, wanted: Path): Path | undefined {
  const states = boxes.map(({ name }) => ['states', name]);
  const isAt = (place: Path) => (path: Path) => pointerOf(path) === pointerOf(place);
  return arrows.map(({ path }) => path).find(isAt(wanted)) ?? states.find(isAt(wanted.slice(0, 2))) ?? states.at(0);
}

function States({ id, root }: { id: string; root: FieldNode }): ReactNode {
  const { file } = root;
  const graph = useMemo(() => stateGraphOf(root), [root]);
  const [wanted, setWanted] = useState<{ path: Path; focus?: keyof typeof FOCUS }>({ path: [] });
  const [help, setHelp] = useState('');
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The timer waits for a closing list to give up the focus.
    const timer = setTimeout(
      () => wanted.focus && element.current?.querySelector<HTMLElement>(FOCUS[wanted.focus])?.focus(),
    );
    return () => clearTimeout(timer);
  }, [wanted]);
  const selected = stillThere(graph, wanted.path);
  const newState = (): void => setWanted({ path: addState(file), focus: 'name' });
  const newWay = (from: string, to: string): void => setWanted({ path: addWay(file, from, to), focus: 'time' });
  const askForWay = (): void => element.current?.querySelector<HTMLElement>('.new-way')?.click();
  useKeys({ N: newState, W: askForWay });

  if (!selected)
    return (
      <EmptyState
        title="It has no states yet"
        action={<Button label="Add a state" look="primary" keys="N" onClick={newState} />}
      >
        A state is one way of behaving, such as asleep, chasing or stunned, with its own movement, attacks and
        animation. Ways lead from one to another after a time, on an event, or when a condition holds.
      </EmptyState>
    );

  const node = selected.reduce(childNode, root);
  const from = selected[0] === 'states' ? String(selected[1]) : undefined;
  function onDrawn(start: string, end: string | undefined): void {
    if (end !== undefined) return newWay(start, end);
    asOneUndoStep(() => {
      const path = addState(file);
      addWay(file, start, String(path[1]));
      setWanted({ path, focus: 'name' });
    });
  }
  const keys = {
    F2: (path: Path) => setWanted({ path: path.slice(0, 2), focus: 'name' }),
    W(path: Path) {
      setWanted({ path });
      askForWay();
    },
    Delete(path: Path) {
      removeField(path.reduce(childNode, root));
      // A state that is in use is asked about first, and the question needs the focus.
      if (!dialogRequest.getState().question) setWanted({ path: path.slice(0, 2), focus: 'graph' });
    },
  };
  const explain = ({ target }: SyntheticEvent): void =>
    setHelp((target as Element).closest<HTMLElement>('[data-help]')?.dataset.help ?? '');
  return (
    <>
      <div ref={element} className="states-view" onFocus={explain} onPointerOver={explain}>
        <div className="stack">
          <div className="bar tight">
            <Button icon={Plus} label="Add a state" look="outline" keys="N" onClick={newState} />
            {from !== undefined && (
              <Picker
                label={`Add a way from ${from}`}
                className="button outline new-way"
                {...wordChoices('state', node)}
                onPick={(to) => newWay(from, to)}
              >
                <Spline size={15} /> <span className="clipped">Way from {from} to…</span>
              </Picker>
            )}
          </div>
          <GraphPicture
            {...{ id, file, graph, selected, keys, onDrawn }}
            onSelect={(path, byKey) => setWanted({ path, focus: byKey ? 'form' : undefined })}
          />
        </div>
        <section className="states-side stack" aria-label="Selected in the graph">
          <SelectionForm node={node} onSelect={(path) => setWanted({ path })} />
        </section>
      </div>
      <p className="form-help">{help || HINT}</p>
    </>
  );
}
