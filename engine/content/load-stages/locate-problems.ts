import type { Definition } from '../build-definition.ts';
import { pointerOf, valueAt } from '../json-paths.ts';
import { pathOf, type FileKind } from '../classify-file-paths.ts';
import { problemAt, type ValueProblem, type Problem, type TextSpan } from '../problem.ts';
import { entriesAlong, type JsonNode } from '../json-text/parse-json-tree.ts';
import { readSource, type Source } from './parse-source-file.ts';

/** Gives each problem of a definition the file and line of its value. Those that its parent also has are left out. */
export function locateProblems(
  definition: Definition,
  problems: readonly ValueProblem[],
  inParent: readonly ValueProblem[],
): Problem[] {
  const parentPlaces = new Set(inParent.map(placeOf));
  const parentMessages = new Set(inParent.map((problem) => placeOf(problem) + problem.message));

  return problems.flatMap((problem) => {
    const writer = writerOf(definition, problem);
    if (writer !== definition) {
      if (parentPlaces.has(placeOf(problem))) return [];
      return problemIn(writer.source, {
        ...problem,
        message: `${problem.message} (As inherited by ${definition.source.file}.)`,
      });
    }
    // If a child only adds to an object, a field that is missing from it is the parent's problem.
    const value = valueAt(definition.merged, problem.path);
    const isShared = typeof value === 'object' && !Array.isArray(value) && !problem.part;
    return isShared && parentMessages.has(placeOf(problem) + problem.message)
      ? []
      : problemIn(definition.source, problem);
  });
}

/** For what is found after loading, when only the files are at hand. */
export function locateInFiles(
  files: ReadonlyMap<string, Source['data']>,
  problem: ValueProblem & { kind: FileKind; id: string },
): Problem {
  const path = pathOf(problem.kind, problem.id);
  const file = files.has(path) ? path : ([...files.keys()].find((other) => other.normalize('NFC') === path) ?? path);
  return problemIn(readSource(file, problem.kind, problem.id, files.get(file) ?? ''), problem);
}

/** The checks of the whole game report again after every edit, and finding a place may mean parsing its file. */
const spans = new WeakMap<Source, Map<string, TextSpan>>();

export function problemIn(source: Source, problem: ValueProblem): Problem {
  const { file, text, written } = source;
  const known = spans.get(source) ?? new Map<string, TextSpan>();
  const span = known.get(placeOf(problem)) ?? (written ? spanOf(text, written.root, problem) : { start: 0, end: 0 });
  spans.set(source, known.set(placeOf(problem), span));
  return {
    ...problemAt(file, text, span, problem.message),
    severity: problem.severity ?? 'error',
    pointer: pointerOf(problem.path),
  };
}

function placeOf({ path, part }: ValueProblem): string {
  return pointerOf(path) + JSON.stringify(part ?? '');
}

/** The nearest of a definition and its ancestors that writes the value, or for a default, the object around it. */
function writerOf(definition: Definition, problem: ValueProblem): Definition {
  let { path } = problem;
  while (path.length > 0 && valueAt(definition.merged, path) === undefined) path = path.slice(0, -1);
  for (let writer: Definition | undefined = definition; writer; writer = writer.parent) {
    if (valueAt(writer.source.written?.value, path) !== undefined) return writer;
  }
  return definition;
}

function spanOf(text: string, root: JsonNode, { path, part }: ValueProblem): TextSpan {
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
function offsetInString(text: string, node: JsonNode, index: number): number {
  let offset = node.start + 1;
  for (let passed = 0; passed < index && offset < node.end - 1; passed++) {
    offset += text[offset] !== '\\' ? 1 : text[offset + 1] === 'u' ? 6 : 2;
  }
  return offset;
}
