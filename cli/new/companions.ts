/** What a new game gets beside its content: a README, completion in VS Code, and a check on GitHub. */
import { jsonSchemaText } from '../../engine/content/json-schema.ts';
import { KINDS } from '../../schemas/kinds.ts';

const WORKFLOW = `name: Check the game
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    env:
      ROOMWRIGHT: \${{ vars.ROOMWRIGHT }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install Roomwright
        run: npm install --prefix "$RUNNER_TEMP" "\${ROOMWRIGHT:?Set the repository variable ROOMWRIGHT. README.md says how.}"
      - run: '"$RUNNER_TEMP/node_modules/.bin/roomwright" validate . --strict'
      - run: '"$RUNNER_TEMP/node_modules/.bin/roomwright" playtest .'
`;

function readme(title: string): string {
  return `# ${title}

A game made with Roomwright. Run these in this folder, with Roomwright installed here or in a folder above.

| To | Run |
| --- | --- |
| Edit and play it | \`npx roomwright edit .\` |
| List its problems | \`npx roomwright validate . --strict\` |
| Run its playtests | \`npx roomwright playtest .\` |
| Make one file for players | \`npx roomwright export . --out game.html\` |

VS Code completes and checks the JSON files, from the schemas in \`.vscode/\`.

On GitHub, each push is validated and playtested, and problems are marked on their lines. First set the repository
variable \`ROOMWRIGHT\` to where Roomwright installs from: its git URL, or the address of a packed copy.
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
    ['.github/workflows/check.yml', WORKFLOW],
    ['.vscode/settings.json', `${JSON.stringify(settings, null, 2)}\n`],
    ...kinds.map((kind): [string, string] => [schemaPath(kind), jsonSchemaText(kind)]),
  ];
}
