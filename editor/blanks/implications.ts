import { useEffect, useState } from 'react';
import type { Blank } from '../../engine/content/blanks.ts';
import type { Content } from '../../schemas/content.ts';
import type { Kind } from '../../schemas/kinds.ts';
import { editor } from '../store/editor.ts';

export interface Question {
  /** Sent only when it has changed. */
  content?: Content;
  kind: Kind;
  id: string;
  pointer: string;
}
export type Answer = string[];

interface Asker {
  question: Question;
  answeredFor: Content | null;
  onAnswer: (answer: Answer) => void;
}

const ASK_AFTER_MS = 120;

const askers = new Set<Asker>();
let worker: Worker | undefined;
let workerHas: Content | undefined;
let busy = false;

/** Duels are fought in a worker, one at a time, starting with the number in hand. */
function askNext(): void {
  const { playable, subject } = editor.store.getState();
  const waiting = [...askers].filter(({ answeredFor }) => answeredFor !== playable);
  const asker = waiting.find(({ question }) => question.id === subject?.id) ?? waiting[0];
  busy = Boolean(asker && playable);
  if (!asker || !playable) return;
  worker ??= new Worker(new URL('./implications.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Answer>): void => {
    asker.answeredFor = playable;
    asker.onAnswer(data);
    if (editor.store.getState().playable === playable) askNext();
    else setTimeout(askNext, ASK_AFTER_MS);
  };
  worker.postMessage({ ...asker.question, content: workerHas === playable ? undefined : playable } satisfies Question);
  workerHas = playable;
}

function wake(): void {
  if (busy || askers.size === 0) return;
  busy = true;
  setTimeout(askNext, ASK_AFTER_MS);
}

editor.store.subscribe((now, before) => now.playable !== before.playable && wake());

/** What a number implies in the game as it is now, such as "5 dagger hits to kill". */
export function useImplications({ kind, id, pointer }: Blank): Answer {
  const [answer, onAnswer] = useState<Answer>([]);
  useEffect(() => {
    if (kind === 'game') return undefined;
    const asker = { question: { kind, id, pointer }, answeredFor: null, onAnswer };
    askers.add(asker);
    wake();
    return () => void askers.delete(asker);
  }, [kind, id, pointer]);
  return answer;
}
