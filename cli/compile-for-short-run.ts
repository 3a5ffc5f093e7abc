import { setFlagsFromString } from 'node:v8';

/**
 * Has V8 copy only small functions into their callers. `validate` meets new sorts of things until it ends, and each has
 * V8 optimise those callers again. Without this, that takes a fifth more CPU time and makes it no faster. A study plays
 * the same things for long, and is slower with it.
 */
export function compileForShortRun(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=0');
}
