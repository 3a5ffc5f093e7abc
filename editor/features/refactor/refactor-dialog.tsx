/** Asks for an id, or lists what uses something. It is not modal, so the uses can be visited in turn. */
import './refactor.css';
import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { pointerOf } from '../../../engine/content/json-paths.ts';
import { NOUNS } from '../../../engine/content/message-wording.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { keyOf } from '../../base/field-tree/field-node.ts';
import { useKeys } from '../../base/controls/use-shortcuts.ts';
import { documentOf, go, hrefOf } from '../../base/navigation/page-address.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import {
  showDialog,
  dialogRequest,
  createDefinition,
  findUsages,
  renameDefinition,
  suggestedId,
  type DialogRequest,
} from './definition-commands.ts';
import { DeleteDialog } from './deletion/delete-dialog.tsx';
import { followRenames } from './keep-renamed-file-open.ts';
import { idProblem } from '../../../engine/content/valid-names.ts';
import { keyUsagesOf } from './find-name-usages.ts';
import type { Usage } from './find-name-in-file.ts';
import { extentOf, UsageList } from './usage-list.tsx';

function titleOf(question: DialogRequest): string {
  if (question.about === 'create') return `New ${NOUNS[question.kind]}`;
  if (question.about === 'entry') return `Usages of ${keyOf(question.node)}`;
  if (question.about === 'delete') return `Delete ${question.name}`;
  return `${{ rename: 'Rename', usages: 'Usages of' }[question.about]} ${question.id}`;
}

function askOfOpen(about: 'rename' | 'usages'): void {
  const { route, subject } = editor.store.getState();
  const { kind, id } = documentOf(route) ?? subject ?? {};
  if (kind && id && kind !== 'game') showDialog({ about, kind, id });
}

export function RefactorDialog(): ReactNode {
  const question = useStore(dialogRequest, (state) => state.question);
  const before = useRef<Element>(null);
  useKeys({ F2: () => askOfOpen('rename'), 'Shift+F2': () => askOfOpen('usages') });
  useEffect(followRenames, []);
  if (!question) return null;
  const stays = question.about !== 'create' && question.about !== 'rename';
  return (
    <Dialog.Root key={titleOf(question)} open modal={false} onOpenChange={() => showDialog(null)}>
      <Dialog.Portal>
        <Dialog.Content
          className={stays ? 'question aside' : 'question'}
          aria-describedby={undefined}
          onFocusOutside={(event) => event.preventDefault()}
          onPointerDownOutside={(event) => stays && event.preventDefault()}
          onOpenAutoFocus={() => (before.current = document.activeElement)}
          onCloseAutoFocus={() => {
            if (document.activeElement === document.body && before.current instanceof HTMLElement)
              before.current.focus();
          }}
        >
          <Dialog.Title className="clipped">{titleOf(question)}</Dialog.Title>
          {question.about === 'delete' ? (
            <DeleteDialog deletable={question.deletable} />
          ) : (
            <Answer question={question} />
          )}
          <Dialog.Close className="button icon-only close" aria-label="Close">
            <X size={15} />
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Answer({ question }: { question: Exclude<DialogRequest, { about: 'delete' }> }): ReactNode {
  const texts = useEditor((state) => state.texts);
  const usages = useMemo((): Usage[] => {
    if (question.about === 'create') return [];
    if (question.about !== 'entry') return findUsages(question);
    const { node } = question;
    return keyUsagesOf(texts, node).filter(
      ({ file, path }) => file !== node.file || pointerOf(path) !== pointerOf(node.path),
    );
  }, [question, texts]);

  if (question.about === 'create') {
    const { kind } = question;
    const create = (id: string): undefined => {
      go(hrefOf({ kind, id: createDefinition(kind, id) }));
    };
    return (
      <IdForm
        kind={kind}
        initial={question.id ?? suggestedId(kind)}
        verb="Create"
        hint="Its file's name. You can rename it at any time."
        onTake={create}
      />
    );
  }
  if (question.about === 'rename') {
    const hint = usages.length > 0 ? `Also changes ${extentOf(usages)}.` : 'No other file uses it.';
    return (
      <IdForm
        kind={question.kind}
        initial={question.id}
        oldId={question.id}
        verb="Rename"
        hint={hint}
        onTake={(id) => renameDefinition(question, id)}
      />
    );
  }
  return (
    <>
      <p className="muted">{usages.length === 0 ? 'Nothing names it.' : `Named at ${extentOf(usages)}.`}</p>
      <UsageList usages={usages} />
    </>
  );
}

interface IdFormProps {
  kind: Kind;
  initial: string;
  oldId?: string;
  verb: string;
  hint: string;
  /** Returns why the id was refused, if it was. */
  onTake: (id: string) => string | undefined;
}

function IdForm({ kind, initial, oldId, verb, hint, onTake }: IdFormProps): ReactNode {
  const [typed, setTyped] = useState(initial);
  const [refusal, setRefusal] = useState<string>();
  const id = typed.trim();
  const problem = useEditor(({ texts }) => (id === initial ? undefined : idProblem(texts, kind, id, oldId))) ?? refusal;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const refused = problem ?? onTake(id);
        if (refused) setRefusal(refused);
        else showDialog(null);
      }}
    >
      <input
        className="text-field grow"
        aria-label="Id"
        aria-invalid={problem !== undefined}
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setRefusal(undefined);
        }}
      />
      <button className="button primary" disabled={problem !== undefined}>
        {verb}
      </button>
      <p className={problem ? 'problem' : 'muted'} aria-live="polite">
        {problem ? `${problem}.` : hint}
      </p>
    </form>
  );
}
