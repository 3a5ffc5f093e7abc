import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { printableJson, printableLine } from '../../cli/printable.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME } from '../support/game-folder.ts';

afterAll(removeScratchFolders);

const FORGED = '\n::error::forged\r::stop-commands::x ##[error]forged \u001B[2J\u009B2J';
/** A terminal's escape, or what a CI runner takes for a command. */
const UNSAFE = /[^\P{Cc}\n\t]|^\s*::|##\w*\[/mu;

test('any text prints as one harmless line, and as harmless JSON of the same value', () => {
  const parts = [':', '::', '#', '##', '[', 'vso', ' ', '\t', '\u00A0', '\n', '\r', '\u001B', '\u0085', '\u2028', '\\'];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...parts) }), (text) => {
      for (const printed of [printableLine(text), printableJson({ text })]) {
        expect(printed).not.toMatch(UNSAFE);
        expect(printed).not.toContain('\n');
      }
      expect(JSON.parse(printableJson({ text }))).toEqual({ text });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

// Windows allows no such file name.
test.skipIf(process.platform === 'win32').each([
  ['validate', ['validate', '.']],
  ['validate --json', ['validate', '.', '--json']],
  ['format', ['format', '.', '--check']],
  ['playtest', ['playtest', '.']],
  ['a missing file', ['playtest', '.', FORGED]],
  ['an unknown option', ['validate', '.', `--${FORGED}`]],
])('%s prints no command or escape from a name, an expectation or an argument', async (_, args) => {
  const cwd = gameFolder({
    ...SMALL_GAME,
    [`playtests/a${FORGED}.json`]: '{"forMs":1}',
    'playtests/b.json': { forMs: 1, expect: [`room == '${FORGED}'`] },
  });
  const { stdout, stderr } = await roomwright(args, { cwd, env: { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: cwd } });
  const output = (stdout + stderr).replaceAll(/^::(error|warning) file=playtests\//gm, '');
  expect(output).toContain('forged');
  expect(output).not.toMatch(UNSAFE);
});
