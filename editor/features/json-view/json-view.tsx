import './json-view.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { noteView } from '../../base/navigation/open-field.ts';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { bindMonaco } from './bind-monaco.ts';

export default function JsonView({ kind, id, file }: DocumentProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => noteView('json'), []);
  useEffect(() => bindMonaco(element.current!, { kind, id, file }), [kind, id, file]);
  return <div ref={element} className="text-view" data-own-keys />;
}
