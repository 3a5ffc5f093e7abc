import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CHECKOUT, removeScratchFolders, scratchFolder, writeFiles } from './support/game-folder.ts';

const IMPORTS = 'no-restricted-imports';
const LAYERS = 'layers';
const GLOBALS = 'no-restricted-globals';
const importOf = (path: string) => `export { thing } from '${path}';`;
const useOf = (code: string) => `export const value: unknown = ${code};`;

/** A folder, a line of code, and the rule that refuses it there. */
const REFUSED = [
  ['schemas', importOf('../engine/game/game.ts'), LAYERS],
  ['engine/game', importOf('../sim/step.ts'), LAYERS],
  ['engine/sim', importOf('../picture/room.ts'), LAYERS],
  ['engine/sim/floors', importOf('../../view/stage.ts'), LAYERS],
  ['engine/sim', importOf('../content/load.ts'), LAYERS],
  ['engine/sim', importOf('excalibur'), IMPORTS],
  ['engine/sim', importOf('../../schemas/fields.ts'), IMPORTS],
  ['engine/picture', importOf('../sim/step.ts'), LAYERS],
  ['engine/view', importOf('../player/player.ts'), LAYERS],
  ['engine/view', importOf('ajv'), IMPORTS],
  ['engine/player', importOf('../content/load.ts'), LAYERS],
  ['engine/player', importOf('../../schemas/content.ts'), IMPORTS],
  ['engine/player', importOf('react'), IMPORTS],
  ['engine/player', importOf('typebox/value'), IMPORTS],
  ['engine/player', importOf('monaco-editor/editor'), IMPORTS],
  ['engine/content', importOf('../../editor/base/store/editor.ts'), LAYERS],
  ['engine/playtest', importOf('../player/player.ts'), LAYERS],
  ['editor/base/store', importOf('../../../cli/server/save.ts'), LAYERS],
  ['cli', importOf('../engine/view/excalibur-host.ts'), LAYERS],
  ['engine/content', "import { join } from 'node:path';\nexport const value: unknown = join;", 'no-nodejs-modules'],
  ['engine/view', "import { join } from 'path';\nexport const value: unknown = join;", 'no-nodejs-modules'],
  ['engine/content', useOf("Buffer.from('a')"), GLOBALS],
  ['engine/picture', useOf('document.body'), GLOBALS],
  ['engine/sim', useOf('window.innerWidth'), GLOBALS],
  ['engine/sim', useOf('Date.now()'), GLOBALS],
  ['engine/playtest', useOf('performance.now()'), GLOBALS],
  ['engine/playtest', useOf('Math.random()'), 'no-restricted-properties'],
  ...['sin', 'atan2', 'pow', 'exp', 'log', 'hypot'].map((name) => [
    'engine/sim',
    useOf(`Math.${name}`),
    'no-restricted-properties',
  ]),
  ['engine/bots', importOf('../sim/step.ts'), LAYERS],
  ['engine/playtest', importOf('../route-search/find-route.ts'), LAYERS],
  ['editor/base/store', "export type { Tool } from '../../features/rooms/tools/tool.ts';", LAYERS],
  ['editor/features/forms', importOf('../rooms/room-view.tsx'), LAYERS],
  ['editor/features/rooms', "export const app: unknown = import('../../app/main.tsx');", LAYERS],
  ['editor/features/unlisted', importOf('../../base/store/editor.ts'), LAYERS],
  ['editor', 'export const value: any = 1;', 'no-explicit-any'],
  ['tests', 'export const value: any = 1;', 'no-explicit-any'],
  ['engine/game', 'function one() {\n  return 1;\n}\none();', 'explicit-function-return-type'],
  ['cli', 'export function same(value): unknown {\n  return value;\n}', 'explicit-module-boundary-types'],
];

const ALLOWED = [
  ['engine/sim', importOf('../game/game.ts')],
  ['engine/sim', importOf('./movers/player.ts')],
  ['engine/sim', useOf('Math.sqrt(2)')],
  ['engine/view', useOf('Math.sin(performance.now()) + window.innerWidth')],
  ['engine/player', importOf('../../schemas/kinds.ts')],
  ['engine/player', "import type { Content } from '../../schemas/content.ts';\nexport type Alias = Content;"],
  ['editor/base/store', importOf('../../../cli/server/protocol.ts')],
  ['engine/bots', importOf('../sim/index.ts')],
  ['editor/features/rooms', importOf('../forms/form.tsx')],
  ['cli', importOf('node:fs')],
  ['tests', 'export function rule() {\n  return { then: [] };\n}'],
];

let findings: { filename: string; code: string }[];

function rulesBrokenBy(name: string) {
  return findings.filter(({ filename }) => filename.endsWith(name)).map(({ code }) => /\((.*)\)/.exec(code)?.[1]);
}

beforeAll(() => {
  const folder = scratchFolder();
  for (const file of ['.oxlintrc.json', 'scripts/layers.js']) cpSync(join(CHECKOUT, file), join(folder, file));
  writeFiles(folder, {
    'package.json': '{ "type": "module" }',
    'engine/game/hen.ts': "import { egg } from './egg.ts';\nexport const hen: unknown = () => egg;",
    'engine/game/egg.ts': "import { hen } from './hen.ts';\nexport const egg: unknown = () => hen;",
  });
  REFUSED.forEach(([where, code], index) => writeFiles(folder, { [`${where}/refused-${index}.ts`]: code }));
  ALLOWED.forEach(([where, code], index) => writeFiles(folder, { [`${where}/allowed-${index}.ts`]: code }));
  const oxlint = join(CHECKOUT, 'node_modules', 'oxlint', 'bin', 'oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], { cwd: folder, encoding: 'utf8' });
  findings = JSON.parse(stdout).diagnostics;
});
afterAll(removeScratchFolders);

REFUSED.forEach(([where, code, rule], index) => {
  test(`in ${where} the linter refuses ${code.split('\n')[0]}`, () => {
    expect(rulesBrokenBy(`refused-${index}.ts`)).toContain(rule);
  });
});

ALLOWED.forEach(([where, code], index) => {
  test(`in ${where} the linter allows ${code.split('\n')[0]}`, () => {
    expect(rulesBrokenBy(`allowed-${index}.ts`)).toEqual([]);
  });
});

test('the linter refuses two files that import each other', () => {
  expect(rulesBrokenBy('hen.ts')).toContain('no-cycle');
});

/** The lines that use the power operator, which is as approximate as Math.pow and has no lint rule. */
function linesWithPowers(code: string) {
  const lines: number[] = [];
  const note = ({ operator, start }: { operator: string; start: number }) => {
    if (operator.startsWith('**')) lines.push(code.slice(0, start).split('\n').length);
  };
  new Visitor({ BinaryExpression: note, AssignmentExpression: note }).visit(parseSync('code.ts', code).program);
  return lines;
}

test('the search for ** finds the operator, and not comments or strings', () => {
  expect(linesWithPowers("/** a */\nlet a: number = 2 ** 3;\nconst b = '**';\na **= 2;")).toEqual([2, 4]);
});

test.each(['engine/game', 'engine/sim', 'engine/bots', 'engine/playtest', 'engine/route-search', 'engine/balance'])(
  '%s never uses **',
  (folder) => {
    const files = readdirSync(join(CHECKOUT, folder), { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.ts'),
    );
    const uses = files.flatMap((name) =>
      linesWithPowers(readFileSync(join(CHECKOUT, folder, name), 'utf8')).map((line) => `${name}:${line}`),
    );
    expect(files.length).toBeGreaterThan(0);
    expect(uses).toEqual([]);
  },
);
