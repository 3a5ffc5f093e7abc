import type { Definition } from '../definition.ts';
import { pointerOf, valueAt } from '../json.ts';
import { problemAt, type Fault, type Problem, type Span } from '../problem.ts';
import { entriesAlong, type Node } from '../text/tree.ts';
import type { Source } from './read.ts';

/** Turns a definition's faults into problems where their values are written, leaving out those of its parent. */
export function locate(definition: Definition, faults: readonly Fault[], parentFaults: readonly Fault[]): Problem[] {
  const placeOf = ({ path, part }: Fault): string => pointerOf(path) + JSON.stringify(part ?? '');
  const parentPlaces = new Set(parentFaults.map(placeOf));
  const parentMessages = new Set(parentFaults.map((fault) => placeOf(fault) + fault.message));

  return faults.flatMap((fault) => {
    const writer = writerOf(definition, fault);
    if (writer !== definition) {
      if (parentPlaces.has(placeOf(fault))) return [];
      return problemIn(writer.source, {
        ...fault,
        message: `${fault.message} (As inherited by ${definition.source.file}.)`,
      });
    }
    // An object that a child only adds to still lacks what its parent's lacked.
    const value = valueAt(definition.merged, fault.path);
    const isShared = typeof value === 'object' && !Array.isArray(value) && !fault.part;
    return isShared && parentMessages.has(placeOf(fault) + fault.message) ? [] : problemIn(definition.source, fault);
  });
}

export function problemIn({ file, text, written }: Source, fault: Fault): Problem {
  const span = written ? spanOf(text, written.root, fault) : { start: 0, end: 0 };
  return {
    ...problemAt(file, text, span, fault.message),
    severity: fault.severity ?? 'error',
    pointer: pointerOf(fault.path),
  };
}

/** The nearest of a definition and its ancestors that writes the value, or for a default, the object around it. */
function writerOf(definition: Definition, fault: Fault): Definition {
  let { path } = fault;
  while (path.length > 0 && valueAt(definition.merged, path) === undefined) path = path.slice(0, -1);
  for (let writer: Definition | undefined = definition; writer; writer = writer.parent) {
    if (valueAt(writer.source.written?.value, path) !== undefined) return writer;
  }
  return definition;
}

function spanOf(text: string, root: Node, { path, part }: Fault): Span {
  const along = entriesAlong(root, path);
  const entry = along.at(-1);
  if (!entry) return { start: root.start, end: root.start + 1 };
  const { node } = entry;
  const exact = along.length === path.length;
  if (exact && part === 'key') return { start: entry.start, end: entry.keyEnd };
  if (exact && typeof part === 'object' && typeof node.value === 'string') {
    return { start: offsetInString(text, node, part.start), end: offsetInString(text, node, part.end) };
  }
  // Of a value that runs over several lines, only the first is marked.
  const firstBreak = text.slice(node.start, node.end).search(/[\r\n]/);
  return { start: node.start, end: firstBreak < 0 ? node.end : node.start + firstBreak };
}

/** Where a character of a string is written, given that an escape takes more room than it stands for. */
function offsetInString(text: string, node: Node, index: number): number {
  let offset = node.start + 1;
  for (let passed = 0; passed < index && offset < node.end - 1; passed++) {
    offset += text[offset] !== '\\' ? 1 : text[offset + 1] === 'u' ? 6 : 2;
  }
  return offset;
}
