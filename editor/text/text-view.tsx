import './text.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { noteView } from '../forms/open-field.ts';
import type { DocumentProps } from '../shell/registry.ts';
import { bindText } from './bind-text.ts';

export default function TextView({ kind, id, file }: DocumentProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => noteView('json'), []);
  useEffect(() => bindText(element.current!, { kind, id, file }), [kind, id, file]);
  return <div ref={element} className="text-view" data-own-keys />;
}
