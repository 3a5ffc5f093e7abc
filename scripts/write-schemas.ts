/**
 * Writes schemas/json/ from the schemas in TypeScript. After changing one, run this from the top of the checkout:
 *
 *   node --input-type=module -e "(await import('vite')).runnerImport('./scripts/write-schemas.ts')"
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemaText } from '../engine/content/json-schema.ts';
import { KINDS } from '../schemas/kinds.ts';

mkdirSync('schemas/json', { recursive: true });
for (const kind of ['game', ...KINDS] as const) writeFileSync(`schemas/json/${kind}.schema.json`, jsonSchemaText(kind));
