import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isObject } from '../../../engine/content/json.ts';
import { useEditor } from '../../store/editor.ts';
import { inOneLanguage, withLanguage } from '../../texts/languages.ts';
import { removeSpot, setSpot } from '../changes.ts';
import { useLabel } from '../context.ts';
import { isRequired, type Spot } from '../spot.ts';
import { Typed } from './typed.tsx';

/** Text that players see: a box for each of the game's languages. */
export function TextInput({ node }: { node: Spot }): ReactNode {
  const label = useLabel(node);
  const languages = useEditor(useShallow(({ game }) => game?.settings.languages ?? ['en']));
  const shown = [...new Set([...languages, ...(isObject(node.value) ? Object.keys(node.value) : [])])];
  function commit(language: string, typed: string): void {
    const text = withLanguage(node.value, languages, language, typed);
    if (text === undefined && !isRequired(node) && !Array.isArray(node.holder?.value)) removeSpot(node);
    else setSpot(node, text ?? '');
  }
  return (
    <span className="languages">
      {shown.map((language) => (
        <Typed
          key={language}
          label={shown.length > 1 ? `${label} in ${language}` : label}
          help={node.schema.description}
          value={inOneLanguage(node.value, languages, language) ?? ''}
          placeholder={inOneLanguage(node.value, languages, languages[0])}
          isLive={(typed) => typed !== ''}
          onCommit={(typed) => commit(language, typed)}
        >
          {shown.length > 1 && <span className="unit">{language}</span>}
        </Typed>
      ))}
    </span>
  );
}
