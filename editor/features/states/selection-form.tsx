/** The form beside the graph, for a state, a way, or whatever holds an `enter` action. */
import { ArrowRight, Flag, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { own, type Path } from '../../../engine/content/json-paths.ts';
import { Button } from '../../base/controls/button.tsx';
import { keyOf, type FieldNode } from '../../base/field-tree/field-node.ts';
import { isState, isWays } from '../../base/field-tree/field-wording.ts';
import { keysOf } from '../../base/field-tree/allowed-field-values.ts';
import { removeField } from '../forms/undoable-field-edits.ts';
import { TextBox } from '../forms/fields/text-box.tsx';
import { Form } from '../forms/schema-form.tsx';
import { renameEntry } from '../refactor/definition-commands.ts';
import { nameProblem } from '../../../engine/content/valid-names.ts';
import { startIn } from './state-edits.ts';
import { partAround } from './states-to-graph.ts';

interface SelectionProps {
  node: FieldNode;
  onSelect: (path: Path) => void;
}

export function SelectionForm({ node, onSelect }: SelectionProps): ReactNode {
  const { file, path } = node;
  const isWay = node.holder !== undefined && isWays(node.holder);
  const hasSignal = own(node.value, 'on') === 'signal' || own(node.value, 'signal') !== undefined;
  const noun = isState(node) ? 'state' : isWay ? 'way' : 'action';
  return (
    <>
      <header className="bar">
        {isState(node) ? (
          <StateHeading node={node} onSelect={onSelect} />
        ) : (
          <h2 className="grow">
            {path[0] === 'states' ? (
              <button className="link clipped" onClick={() => onSelect(path.slice(0, 2))}>
                {path[1]}
              </button>
            ) : (
              'any state'
            )}
            <ArrowRight size={13} aria-label="to" />
            <span className="clipped">{String(own(node.value, isWay ? 'to' : 'state'))}</span>
            {!isWay && <span className="muted clipped">by an action</span>}
          </h2>
        )}
        <Button icon={Trash2} label={`Delete this ${noun}`} keys="Delete" onClick={() => removeField(node)} />
      </header>
      <div className="scrolls">
        {isWay ? (
          <Form
            file={file}
            path={path}
            only={['to', 'on', ...(hasSignal ? ['signal'] : []), 'afterMs', 'if', 'chance']}
          />
        ) : (
          <Form file={file} path={isState(node) ? path : partAround(path)} />
        )}
      </div>
    </>
  );
}

function StateHeading({ node, onSelect }: SelectionProps): ReactNode {
  const [name, names] = [String(keyOf(node)), keysOf(node.holder?.value)];
  // Inherited states come first, in their parent's order.
  const mayStart = names[0] !== name && own(node.holder?.inherited, names[0]) === undefined;
  return (
    <>
      <h2 className="grow form">
        <TextBox
          label="Name of the state"
          look="key"
          value={name}
          problemOf={(typed) => (typed !== name && names.includes(typed) ? 'That name is taken' : nameProblem(typed))}
          onCommit={(typed) => renameEntry(node, typed) && onSelect(['states', typed])}
        />
        {node.source === 'inherited' && <span className="origin">inherited</span>}
      </h2>
      {mayStart && <Button icon={Flag} label="Start in this state" onClick={() => startIn(node)} />}
    </>
  );
}
