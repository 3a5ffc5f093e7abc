import { make, type Child } from '../make-elements.ts';
import type { Saves } from '../storage/open-saves.ts';
import type { Word } from '../words/english.ts';
import type { ScreenHost } from './screen-host-type.ts';

const WORDS = { blocked: 'cannotSave', full: 'storageFull', newer: 'newerSave' } as const;

/** Why progress is not being kept, if it is not. */
export function savingProblem({ progress, run }: Saves): Word | undefined {
  const problem = progress.problem ?? run.problem;
  return problem ? WORDS[problem] : undefined;
}

export function savingWarning({ look, saves }: ScreenHost, notice?: Word): Child {
  const word = notice ?? savingProblem(saves);
  return word && Object.assign(make('p', 'warning', look.words.word(word)), { role: 'alert' });
}
