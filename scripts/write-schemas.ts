/** Writes schemas/json/ from the schemas in TypeScript: `npm run schemas`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemaText } from '../engine/content/json-schema.ts';
import { KINDS } from '../schemas/kinds.ts';

mkdirSync('schemas/json', { recursive: true });
for (const kind of ['game', ...KINDS] as const) writeFileSync(`schemas/json/${kind}.schema.json`, jsonSchemaText(kind));
