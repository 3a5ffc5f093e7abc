/**
 * Which folders may import which, as a rule for the linter. A folder may import only folders that stand above it here,
 * so folders can form no cycle. Imports of types count too.
 */
import { dirname, relative, resolve, sep } from 'node:path';

/** Each folder with those that it uses. It may also import whatever they may. */
const ENGINE = {
  schemas: [],
  'engine/game': ['schemas'],
  'engine/sim': ['engine/game'],
  'engine/picture': ['engine/game'],
  'engine/content': ['engine/sim', 'engine/picture'],
  'engine/import': ['engine/content'],
  'engine/spreadsheet': ['engine/content'],
  'engine/export': ['engine/content'],
  'engine/new-game': ['engine/content'],
  'engine/site': ['engine/new-game'],
  'engine/parts': ['engine/content'],
  'engine/bots': ['engine/sim'],
  'engine/playtest': ['engine/bots'],
  'engine/design': ['engine/new-game', 'engine/parts', 'engine/playtest'],
  'engine/route-search': ['engine/playtest', 'engine/content'],
  'engine/balance': ['engine/playtest'],
  'engine/view': ['engine/sim', 'engine/picture'],
  'engine/player': ['engine/view'],
};
const WITH_DOM = ['engine/view', 'engine/player'];

/** The editor's folders, lowest first. Each may import the engine, and any before it. */
const EDITOR = [
  ...['workers', 'game-storage', 'store', 'field-tree', 'navigation', 'controls'].map((name) => `editor/base/${name}`),
  ...[
    'refactor',
    'blanks',
    'problems',
    'export',
    'site',
    'forms',
    'inspector',
    'preview',
    'states',
    'script',
    'route-search',
    'rooms',
    'floors',
    'art',
    'gallery',
    'import',
    'stats',
    'texts',
    'playtests',
    'balance',
    'json-view',
    'design',
    'design-review',
  ].map((name) => `editor/features/${name}`),
  'editor/app',
];

/** @type {[folder: string, uses: string[]][]} */
const USES = [
  ...Object.entries(ENGINE),
  ['cli', Object.keys(ENGINE).filter((folder) => !WITH_DOM.includes(folder))],
  ['api', ['cli', ...WITH_DOM]],
  ...EDITOR.map(
    (folder, at) => /** @type {[string, string[]]} */ ([folder, at > 0 ? [EDITOR[at - 1]] : Object.keys(ENGINE)]),
  ),
];

/** @type {Map<string, string[]>} */
const MAY_IMPORT = new Map();
for (const [folder, uses] of USES) {
  const below = uses.flatMap((used) => {
    const further = MAY_IMPORT.get(used);
    if (!further) throw new Error(`${folder} uses ${used}, which must stand above it in scripts/layers.js.`);
    return [used, ...further];
  });
  MAY_IMPORT.set(folder, [...new Set(below)]);
}

/** The editor reaches the server over HTTP, and shares only these types with it. */
const PROTOCOL = 'cli/server/protocol.ts';
const SIMULATION = { folder: 'engine/sim', frontDoor: 'engine/sim/index.ts' };

/** @param {string} path */
function folderOf(path) {
  return [...MAY_IMPORT.keys()].find((folder) => path.startsWith(`${folder}/`));
}

/**
 * Why one file may not import another, if it may not.
 * @param {string} importer
 * @param {string} imported
 * @returns {string | undefined}
 */
function refusalOf(importer, imported) {
  const [from, to] = [folderOf(importer), folderOf(imported)];
  if (!from && /^(engine|editor)\//.test(importer)) return 'This folder needs a place in scripts/layers.js.';
  if (!to || from === to) return undefined;
  if (to === SIMULATION.folder && imported !== SIMULATION.frontDoor)
    return `Import the simulation through ${SIMULATION.frontDoor}.`;
  if (!from || MAY_IMPORT.get(from)?.includes(to) || (from.startsWith('editor/') && imported === PROTOCOL))
    return undefined;
  return `${from} may not import ${to}. See scripts/layers.js.`;
}

/** @typedef {{ source?: { value?: unknown } | null }} Import */

const layers = {
  /** @param {{ cwd: string; filename: string; report(problem: { node: Import; message: string }): void }} context */
  create({ cwd, filename, report }) {
    const inProject = (/** @type {string} */ path) => relative(cwd, path).replaceAll(sep, '/');
    const check = (/** @type {Import} */ node) => {
      const path = node.source?.value;
      if (typeof path !== 'string' || !path.startsWith('.')) return;
      const message = refusalOf(inProject(filename), inProject(resolve(dirname(filename), path)));
      if (message) report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      TSImportType: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'roomwright' }, rules: { layers } };
