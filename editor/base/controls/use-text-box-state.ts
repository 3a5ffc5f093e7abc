import { useEffect, useRef, useState } from 'react';
import { editor } from '../store/editor-instance.ts';
import type { PageAddress } from '../store/editor-state.ts';

/** Long enough that the 0 on the way to 0.5 never reaches the game. */
const PAUSE_MS = 350;

interface TypedTextOptions {
  label: string;
  /** The saved value, as text. */
  value: string;
  /** Whether two texts stand for one value, as "2,50" and "2.5" do. */
  isSame?: (typed: string, value: string) => boolean;
  /** Why a text cannot be taken. */
  problemOf?: (typed: string) => string | undefined;
  /** Whether a text is taken as soon as typing pauses. Any other waits for `finish`. */
  isLive?: (typed: string) => boolean;
  onCommit: (typed: string) => void;
}

export interface TypedText {
  shown: string;
  problem: string | undefined;
  type: (text: string) => void;
  /** Takes what is typed. With `keep` false, it drops what is not yet taken. */
  finish: (keep: boolean) => void;
  /** For Enter: takes what is typed, or leaves it in the box with its problem. */
  enter: () => void;
}

/** What was taken at pauses in the typing. */
interface Taken {
  valueBefore: string;
  routeBefore: PageAddress;
  /** Each file that it changed, as it was before and as it was left. */
  files: Map<string, { before: string; after: string | undefined }>;
}

/** The text in a box while it is typed. A text that is refused changes nothing, even if a part of it was taken. */
export function useTypedText(options: TypedTextOptions): TypedText {
  const { label, value } = options;
  const [typed, setTyped] = useState<string | null>(null);
  const [seen, setSeen] = useState(value);
  /** The text that this box expects the value to become. Any other change comes from elsewhere. */
  const [expected, setExpected] = useState<string | null>(null);
  const [timer, latest, taken] = [useRef<number>(undefined), useRef(options), useRef<Taken>(null)];
  useEffect(() => {
    latest.current = options;
  });
  useEffect(() => () => clearTimeout(timer.current), []);
  const isValue = (text: string | null): boolean =>
    text !== null && (text === value || options.isSame?.(text, value) === true);
  // An undo or an outside change wins over what was typed.
  if (seen !== value) {
    setSeen(value);
    setExpected(null);
    if (!isValue(typed) && !isValue(expected)) setTyped(null);
  }
  const problem = typed === null ? undefined : options.problemOf?.(typed);

  function takeAtPause(text: string): void {
    const { texts, route } = editor.store.getState();
    const { files } = (taken.current ??= { valueBefore: latest.current.value, routeBefore: route, files: new Map() });
    setExpected(text);
    latest.current.onCommit(text);
    const now = editor.store.getState().texts;
    for (const [file, before] of texts)
      if (now.get(file) !== before)
        files.set(file, { before: files.get(file)?.before ?? before, after: now.get(file) });
  }

  /** "1,2" is taken on the way to "1,250". The files are put back whole, since a blank has become a draft by then. */
  function takeBack(): void {
    if (!taken.current) return;
    const { valueBefore, files } = taken.current;
    const { texts } = editor.store.getState();
    taken.current = null;
    setExpected(valueBefore);
    if (files.size > 0 && [...files].every(([file, { after }]) => texts.get(file) === after))
      editor.edit(`Put ${label} back`, new Map([...files].map(([file, { before }]) => [file, before])));
    else if (!options.problemOf?.(valueBefore)) options.onCommit(valueBefore);
  }

  function finish(keep: boolean): void {
    clearTimeout(timer.current);
    if (problem) takeBack();
    else if (keep && typed !== null && !isValue(typed)) options.onCommit(typed);
    if (keep && problem && typed) editor.notify(`Nothing was changed in ${label}. ${problem}.`);
    taken.current = null;
    setTyped(null);
  }

  // A box gets no blur when the address changes or the page closes.
  const leave = useRef<(isClosing: boolean) => void>(null);
  useEffect(() => {
    leave.current = (isClosing): void => {
      if (!problem || !taken.current) return;
      const { route, texts } = editor.store.getState();
      const { files, routeBefore } = taken.current;
      if ((isClosing || route !== routeBefore) && [...files.keys()].every((file) => texts.has(file))) finish(true);
    };
  });
  useEffect(() => {
    const onClose = (): void => leave.current?.(true);
    const onRemoval = (): void => leave.current?.(false);
    // Capturing comes before the editor's own listener, which then saves what was put back.
    addEventListener('beforeunload', onClose, true);
    return () => {
      removeEventListener('beforeunload', onClose, true);
      onRemoval();
    };
  }, []);

  return {
    shown: typed ?? value,
    problem,
    type(text) {
      if (typed === null) taken.current = null;
      setTyped(text);
      clearTimeout(timer.current);
      if (options.isLive?.(text) && !options.problemOf?.(text))
        timer.current = window.setTimeout(() => takeAtPause(text), PAUSE_MS);
    },
    finish,
    enter: () => (problem ? takeBack() : finish(true)),
  };
}
