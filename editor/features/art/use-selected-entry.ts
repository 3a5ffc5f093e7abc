import { useEffect, useState } from 'react';
import { editor } from '../../base/store/editor-instance.ts';
import { followName, type Entries } from './find-renamed-entry.ts';

/**
 * The name of one of `entries`, which stays on that entry as others come, go or move, and follows it when it is renamed.
 * If the entry goes, `first` takes its place and a notice says so. `noun` is what that notice calls it.
 */
export function useChoice(
  noun: string,
  entries: Entries,
  first: string | undefined,
): [string | undefined, (name: string) => void] {
  const [choice, setChoice] = useState<{ name: string | undefined; entries: Entries; gone?: string }>({
    name: first,
    entries,
  });
  let { name } = choice;
  const isMissing = name === undefined || !Object.hasOwn(entries, name);
  if (isMissing) {
    const followed = name === undefined ? undefined : followName(name, choice.entries, entries);
    const gone = followed === undefined && name !== undefined && Object.hasOwn(choice.entries, name) ? name : undefined;
    name = followed ?? first;
    if (name !== choice.name) setChoice({ name, entries, gone });
  } else if (choice.entries !== entries) setChoice({ name, entries });
  useEffect(() => {
    if (choice.gone !== undefined && choice.name !== undefined)
      editor.notify(`The ${noun} “${choice.gone}” is gone, so “${choice.name}” is selected.`);
  }, [noun, choice]);
  return [name, (chosen) => setChoice((before) => ({ name: chosen, entries: before.entries }))];
}
