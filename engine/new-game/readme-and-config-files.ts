/** What a new game gets beside its content: a README, npm scripts, completion in VS Code, and workflows for GitHub. */
import { KINDS } from '../../schemas/kinds.ts';
import { jsonSchemaText } from '../content/generate-json-schema.ts';

/**
 * Where a game keeps its own copy of Roomwright. Roomwright is on no registry, so a clone of the game has no other way
 * to reach it. The loader passes over folders that start with a dot.
 */
export const TOOL_FOLDER = '.tools/roomwright';

const BIN = `${TOOL_FOLDER}/cli/bin.js`;

const PACKAGE = {
  name: 'game',
  private: true,
  // With this, npx in the game's folder runs the copy too, and never asks the registry. npm 12 needs a name for it.
  bin: { roomwright: BIN },
  scripts: {
    start: `node ${BIN} edit .`,
    test: `node ${BIN} validate . --strict && node ${BIN} playtest .`,
    export: `node ${BIN} export . --out game.html`,
    roomwright: `node ${BIN}`,
  },
};

/** It uses no variable or secret, since a pull request from a fork is given none. */
const WORKFLOW = `name: Check the game
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm test
`;

/** A site on GitHub Pages is public even if its repository is private, so only a person starts this. */
const PUBLISH_WORKFLOW = `# Puts the game's export on GitHub Pages, where anyone can play it, even if this repository is private.
# It runs only when you start it: see README.md.
name: Publish the game
on: workflow_dispatch
permissions:
  contents: read
concurrency:
  group: pages
jobs:
  export:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run roomwright -- export . --out "$RUNNER_TEMP/site/index.html"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: \${{ runner.temp }}/site
  publish:
    needs: export
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: \${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
`;

function readme(title: string): string {
  return `# ${title}

A game made with Roomwright. Run these in this folder. They need [Node](https://nodejs.org) 20.19 or later, and install
nothing.

| To | Run |
| --- | --- |
| Edit and play it | \`npm start\` |
| List its problems and run its playtests | \`npm test\` |
| Make one file for players, game.html | \`npm run export\` |
| See the other commands | \`npm run roomwright -- --help\` |

\`${TOOL_FOLDER}/\` is the game's own copy of Roomwright. Commit it, so that every clone has the same release. To
change release, make a new game with that release, and put its \`.tools\` folder in place of this one.

VS Code completes and checks the JSON files, from the schemas in \`.vscode/\`.

On GitHub, each push and pull request runs \`npm test\`, and problems are marked on their lines.

To put the game on the web, choose "GitHub Actions" as the source under Settings, Pages. Then, under Actions, run
"Publish the game". Anyone can then play it, even if the repository is private. Nothing is published until you do so.
`;
}

export function companionFiles(title: string): [path: string, text: string][] {
  const kinds = ['game', ...KINDS] as const;
  const schemaPath = (kind: string): string => `.vscode/schemas/${kind}.schema.json`;
  const schemas = kinds.map((kind) => ({
    fileMatch: [kind === 'game' ? '/game.json' : `/${kind}/*.json`],
    url: `./${schemaPath(kind)}`,
  }));
  const settings = { 'files.associations': { '*.json': 'jsonc' }, 'json.schemas': schemas };
  return [
    ['README.md', readme(title)],
    ['package.json', `${JSON.stringify(PACKAGE, null, 2)}\n`],
    ['.github/workflows/check.yml', WORKFLOW],
    ['.github/workflows/publish.yml', PUBLISH_WORKFLOW],
    ['.vscode/settings.json', `${JSON.stringify(settings, null, 2)}\n`],
    ...kinds.map((kind): [string, string] => [schemaPath(kind), jsonSchemaText(kind)]),
  ];
}
