/** A panel as a script: its pages in order, each with who says what, and what the player can answer. */
import './script.css';
import { LayoutGrid, MessageSquareText, Store, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { entriesOf } from '../../../engine/content/json-paths.ts';
import type { Page } from '../../../schemas/panel.ts';
import { childNode, keyOf, shapeOf, type FieldNode } from '../../base/field-tree/field-node.ts';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { fieldAttributes, FieldProblems, FieldTitle } from '../forms/field-labels.tsx';
import { FieldMenu } from '../forms/fields/field-menu.tsx';
import { useForm } from '../forms/form-context.ts';
import { Fields, Sentence } from '../forms/lay-out-fields.tsx';
import { Form } from '../forms/schema-form.tsx';
import { addPage } from './script-edits.ts';
import { ChoiceRow, LineRow, RowAdders } from './script-rows.tsx';

const NEW_PAGES: readonly [layout: Page['layout'], label: string, Icon: LucideIcon][] = [
  ['dialogue', 'Add a page of dialogue', MessageSquareText],
  ['list', 'Add a shop', Store],
  ['cards', 'Add cards', LayoutGrid],
];

export default function ScriptView({ file }: DocumentProps): ReactNode {
  return (
    <>
      <div className="scrolls form-view script">
        <Form file={file}>{(panel) => <Script panel={panel} />}</Form>
      </div>
      <p className="form-help">
        Enter starts the next line, and Shift+Enter breaks this one. Pasted lines such as “Elder: Hello” are split up.{' '}
        {'{hero.life}'} shows a value.{' '}
        <a className="link underlined" href="#/texts">
          Translate it on the Texts page.
        </a>
      </p>
    </>
  );
}

function entriesIn(node: FieldNode): FieldNode[] {
  const entries = entriesOf(node.value).map(([key]) => childNode(node, key));
  return entries.filter((entry) => shapeOf(entry) === 'object');
}

function Script({ panel }: { panel: FieldNode }): ReactNode {
  const form = useForm();
  const pages = childNode(panel, 'pages');
  return (
    <>
      <FieldProblems nodes={[pages]} />
      {entriesIn(pages).map((page) => (
        <ScriptPage key={keyOf(page)} page={page} />
      ))}
      <div className="form-foot">
        {NEW_PAGES.map(([layout, label, Icon]) => (
          <button key={layout} className="adder" onClick={() => form.reveal(addPage(pages, layout))}>
            <Icon size={13} />
            {label}
          </button>
        ))}
      </div>
      <Fields node={panel} omit={['pages']} />
    </>
  );
}

function ScriptPage({ page }: { page: FieldNode }): ReactNode {
  return (
    <section className="script-page" aria-label={`Page ${keyOf(page)}`} {...fieldAttributes(page)}>
      <div className="script-row script-heading">
        <FieldTitle node={page} />
        <div className="script-more">
          <Sentence node={page} omit={['lines', 'choices']} />
        </div>
        <FieldMenu node={page} />
      </div>
      {entriesIn(childNode(page, 'lines')).map((line) => (
        <LineRow key={keyOf(line)} line={line} />
      ))}
      {entriesIn(childNode(page, 'choices')).map((choice) => (
        <ChoiceRow key={keyOf(choice)} choice={choice} page={page} />
      ))}
      <RowAdders page={page} />
    </section>
  );
}
