import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig } from 'vitest/config';

const TESTS = join(import.meta.dirname, 'tests');
/** A file that replaces modules or globals needs a process of its own. */
const CHANGES_ITS_PROCESS = /\bvi\.(mock|stub|spyOn|useFakeTimers)|fake-indexeddb|editor-instance|\.\/places\.ts/;

const all = readdirSync(TESTS, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.test.ts'));
const isolated = all
  .filter((path) => CHANGES_ITS_PROCESS.test(readFileSync(join(TESTS, path), 'utf8')))
  .map((path) => `tests/${path.replaceAll(sep, '/')}`);

export default defineConfig({
  test: {
    // The others share processes, since loading the engine takes longer than most files' tests.
    projects: [
      { extends: true, test: { name: 'isolated', include: isolated } },
      { extends: true, test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: isolated, isolate: false } },
    ],
    // Only there to end a hang. A test that runs a command may have to build it first, on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
