import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { roomwright } from '../support/command.ts';
import { scratchFolder, writeFiles } from '../support/game-folder.ts';
import { MOTH_HUNT } from './sample-documents.ts';

async function newFrom(document: string, ...options: string[]) {
  const home = scratchFolder();
  writeFiles(home, { 'plan.md': document });
  const folder = join(home, 'game');
  return { folder, ...(await roomwright(['new', folder, '--design', join(home, 'plan.md'), ...options])) };
}

test("new --design lists the things in the document's own units, and names their files", async () => {
  const { folder, stdout } = await newFrom(MOTH_HUNT, '--from', 'side', '--json');
  const { things } = JSON.parse(stdout);
  expect(things[1]).toEqual({
    name: 'Bone Archer',
    kind: 'enemy',
    file: 'enemies/boneArcher.json',
    part: 'archer',
    numbers: { life: 40, speed: 2.5, damage: '__', delayMs: 1500 },
  });
  expect(existsSync(join(folder, things[1].file))).toBe(true);
  expect(readFileSync(join(folder, 'design.md'), 'utf8')).toContain('[Bone Archer](enemies/boneArcher.json)');
});

test('a document with nothing to find gives the starter, and says so', async () => {
  const { folder, status, stdout } = await newFrom('Something calm, with the sea in it.');
  expect([status, stdout]).toEqual([0, expect.stringContaining('names no enemy, weapon or item')]);
  expect(readFileSync(join(folder, 'design.md'), 'utf8')).toBe('Something calm, with the sea in it.');
});

test('a document of 5 MB is refused with the limit, and no folder is made', async () => {
  const { folder, status, stderr } = await newFrom('- Bat: 3 HP\n'.repeat(440_000));
  expect([status, stderr]).toEqual([2, expect.stringContaining('plan.md has 5,280,000 characters, and the limit')]);
  expect(existsSync(folder)).toBe(false);
});
