import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { decode, encode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { isObject } from '../../engine/content/json-paths.ts';
import { kindAt } from '../../engine/content/classify-file-paths.ts';
import { schemaOf, sitesIn, type Schema } from '../../engine/content/walk-schema.ts';
import { SCHEMAS } from '../../schemas/content.ts';
import { roomwright } from '../support/command.ts';
import { copyOfGame, removeScratchFolders, snapshot, writeFiles } from '../support/game-folder.ts';

afterAll(removeScratchFolders);

const SECRET = 'Zq7Private';

/** A value of a schema with the secret in every free text. References are left out, since they must name a file. */
function secretValue(schema: Schema): unknown {
  if (schema.enum) return schema.enum[0];
  if (schema.field?.is === 'reference') return undefined;
  if (schema.field?.is === 'number' || schema.type === 'number') return 1;
  if (schema.type === 'boolean') return true;
  if (schema.type === 'array') return [0, 1].map(() => secretValue(schema.items!));
  if (schema.additionalProperties) return { [SECRET]: secretValue(schema.additionalProperties) };
  if (!schema.properties) return SECRET;
  return Object.fromEntries(Object.entries(schema.properties).map(([key, field]) => [key, secretValue(field)]));
}

const isForDesigner = (key: string, { description = '' }: Schema) =>
  key === 'notes' || key === 'markers' || /\bimport(ed)?\b|in the editor/i.test(description);

function fieldsForDesigner(schema: Schema): Schema[] {
  const fields = Object.entries(schema.properties ?? {}).filter(([key]) => key !== 'notes');
  const others = [schema.items, schema.additionalProperties, ...(schema.anyOf ?? []), ...(schema.oneOf ?? [])];
  return [
    ...fields.flatMap(([key, field]) => (isForDesigner(key, field) ? [field] : fieldsForDesigner(field))),
    ...others.flatMap((other) => (other ? fieldsForDesigner(other) : [])),
  ];
}

function pngWithComment() {
  const png = Buffer.from(encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) }));
  const body = Buffer.from(`tEXtComment\0/home/${SECRET}/art.psd`);
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  return Buffer.concat([png.subarray(0, 33), number(body.length - 4), body, number(crc32(body)), png.subarray(33)]);
}

test('an export holds nothing from a field that is only for the designer, and no path', async () => {
  const folder = copyOfGame('starters/top-down');
  writeFiles(folder, {
    'rooms/painted.json': { terrain: ['###', '#.#', '###'], layers: [{ tiles: ['...', '...', '...'] }] },
    'sprites/photo.json': { image: 'photo.png' },
    'targets/easy.json': { says: SECRET, measure: { by: 'wins' }, min: 0.5 },
  });
  const planted = new Set<string | undefined>();
  for (const [path, text] of Object.entries(snapshot(folder))) {
    const kind = kindAt(path);
    if (!kind) continue;
    const value = readValue(Buffer.from(text, 'latin1').toString());
    for (const site of sitesIn(schemaOf(kind), value))
      for (const [key, field] of Object.entries(site.schema.properties ?? {})) {
        if (!isObject(site.value) || !isForDesigner(key, field)) continue;
        Object.assign(site.value, { [key]: secretValue(field) });
        planted.add(field.description);
      }
    writeFiles(folder, { [path]: value });
  }
  writeFiles(folder, { 'sprites/photo.png': pngWithComment() });
  const missed = Object.values(SCHEMAS).flatMap((schema) => fieldsForDesigner(schema as Schema));
  expect(missed.filter(({ description }) => !planted.has(description))).toEqual([]);

  const out = join(folder, '..', 'game.html');
  const { status, stderr } = await roomwright(['export', folder, '--out', out]);
  expect(status, stderr).toBe(0);
  const html = readFileSync(out, 'utf8');
  const content = /id="roomwright-content">(.*?)<\/script>/s.exec(html)![1];
  expect([html.includes(SECRET), html.includes(folder), content.includes('"imported')]).toEqual([false, false, false]);
  const png = Buffer.from(JSON.parse(content).assets['sprites/photo.png'].split(',')[1], 'base64');
  expect([png.includes(SECRET), [...decode(png, { checkCrc: true }).data]]).toEqual([false, [1, 2, 3, 255]]);
});
