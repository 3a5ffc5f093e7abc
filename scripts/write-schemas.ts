/** Writes schemas/json/ and docs/reference.md from the schemas in TypeScript: `npm run schemas`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemaText } from '../engine/content/generate-json-schema.ts';
import { KINDS } from '../schemas/kinds.ts';
import { referenceText } from './generate-reference-page.ts';

mkdirSync('schemas/json', { recursive: true });
for (const kind of ['game', ...KINDS] as const) writeFileSync(`schemas/json/${kind}.schema.json`, jsonSchemaText(kind));
writeFileSync('docs/reference.md', referenceText());
