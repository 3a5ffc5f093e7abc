import { useEffect, useState } from 'react';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import type { Content } from '../../../schemas/content.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { connect, type Connection } from '../../base/workers/connect.ts';
import { updateBetween } from '../../base/workers/content-updates.ts';
import type { ImplicationsWorker } from './implications.worker.ts';

interface Answer {
  lines: string[];
  /** The content that they were measured in. */
  content: Content | null;
}

/** A number on screen that shows what it implies. */
interface Subscriber {
  kind: Kind;
  id: string;
  pointer: string;
  answeredFor: Content | null;
  onAnswer: (answer: Answer) => void;
}

/** So that a slider being dragged does not send the game to the worker at every step. */
const ASK_AFTER_MS = 120;

const subscribers = new Set<Subscriber>();
let worker: Connection<ImplicationsWorker> | undefined;
let sentContent: Content | undefined;
let busy = false;

function measure(content: Content, { kind, id, pointer }: Subscriber): Promise<string[]> {
  worker ??= connect(new Worker(new URL('./implications.worker.ts', import.meta.url), { type: 'module' }));
  return worker
    .call(async (api) => {
      if (sentContent !== content) await api.update(updateBetween(sentContent, content));
      sentContent = content;
      return api.implications(kind, id, pointer);
    })
    .catch((error: unknown) => {
      worker?.stop();
      [worker, sentContent] = [undefined, undefined];
      return [`Could not be worked out: ${messageOf(error)}`];
    });
}

/** Answers one subscriber at a time, starting with those of the definition that is being edited. */
async function answerNext(): Promise<void> {
  const { playable, subject } = editor.store.getState();
  const waiting = [...subscribers].filter(({ answeredFor }) => answeredFor !== playable);
  const next = waiting.find(({ id }) => id === subject?.id) ?? waiting.at(0);
  busy = Boolean(next && playable);
  if (!next || !playable) return;
  next.onAnswer({ lines: await measure(playable, next), content: playable });
  next.answeredFor = playable;
  setTimeout(() => void answerNext(), editor.store.getState().playable === playable ? 0 : ASK_AFTER_MS);
}

function wake(): void {
  if (busy || subscribers.size === 0) return;
  busy = true;
  setTimeout(() => void answerNext(), ASK_AFTER_MS);
}

editor.store.subscribe((now, before) => now.playable !== before.playable && wake());

/**
 * What a number implies, such as "5 dagger hits to kill". The lines are `stale` from an edit until they are measured
 * again, and there are none while the game has an error.
 */
export function useImplications({ kind, id, pointer }: Blank): { lines: string[]; stale: boolean } {
  const [answer, onAnswer] = useState<Answer>({ lines: [], content: null });
  const current = useEditor(({ broken, playable }) => (broken ? null : playable));
  useEffect(() => {
    if (kind === 'game') return undefined;
    const subscriber = { kind, id, pointer, answeredFor: null, onAnswer };
    subscribers.add(subscriber);
    wake();
    return () => void subscribers.delete(subscriber);
  }, [kind, id, pointer]);
  return {
    lines: current ? answer.lines : [],
    stale: current !== null && answer.lines.length > 0 && answer.content !== current,
  };
}
