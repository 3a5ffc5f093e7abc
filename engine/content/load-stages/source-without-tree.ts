import type { FileKind } from '../classify-file-paths.ts';
import type { JsonNode } from '../json-text/parse-json-tree.ts';
import { readSource, type Source } from './parse-source-file.ts';

/** A file's problems are located together, so remembering one tree is enough. */
let last: { data: Source['data']; root: JsonNode } | undefined;

/**
 * A source that does not hold on to its tree, which takes several times the memory of its value. The file is parsed
 * again when a problem in it has to be located.
 */
export function readLeanSource(file: string, kind: FileKind, id: string, data: Source['data']): Source {
  const source = readSource(file, kind, id, data);
  if (!source.written) return source;
  last = { data, root: source.written.root };
  return { ...source, written: new Written(source.written.value, [file, kind, id, data]) };
}

class Written {
  readonly value: Record<string, unknown>;
  private readonly origin: Parameters<typeof readSource>;

  constructor(value: Record<string, unknown>, origin: Parameters<typeof readSource>) {
    this.value = value;
    this.origin = origin;
  }

  get root(): JsonNode {
    const data = this.origin[3];
    if (last?.data !== data) last = { data, root: readSource(...this.origin).written?.root as JsonNode };
    return last.root;
  }
}
