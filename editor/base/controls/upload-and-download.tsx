/** Files on their way in from the designer's computer, and out to it. */
import type { DragEvent, ReactNode } from 'react';

export function chooseFiles(accept: string, onChoose: (files: File[]) => void, multiple: boolean = false): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  input.addEventListener('change', () => input.files?.length && onChoose([...input.files]));
  input.click();
}

export function download(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Takes a drop whose files all have a name that fits. Any other goes on to the window, which imports maps. */
export function DropArea(props: { takes: RegExp; onDrop: (files: File[]) => void; children: ReactNode }): ReactNode {
  function drop(event: DragEvent): void {
    const files = [...event.dataTransfer.files];
    if (files.length === 0 || !files.every(({ name }) => props.takes.test(name))) return;
    event.preventDefault();
    event.stopPropagation();
    props.onDrop(files);
  }
  return (
    <div className="stack grow" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      {props.children}
    </div>
  );
}
