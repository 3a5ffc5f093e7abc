import { readFileSync } from 'node:fs';
import { satisfies, subset } from 'semver';
import { expect, test } from 'vitest';
import { engines } from '../package.json';
import { isSupportedNode } from '../scripts/install-packages.js';

test('every locked package accepts every Node that the project accepts', () => {
  const locked: Record<string, { engines?: { node?: string } }> = JSON.parse(
    readFileSync('package-lock.json', 'utf8'),
  ).packages;
  const stricter = Object.entries(locked).filter(([, one]) => !subset(engines.node, one.engines?.node ?? '*'));
  expect(stricter.map(([path, one]) => `${path} needs ${one.engines?.node}`)).toEqual([]);
});

test('the npm scripts accept exactly the Nodes that package.json does', () => {
  const versions = Array.from({ length: 12 * 25 }, (_, at) => `${16 + Math.floor(at / 25)}.${at % 25}.0`);
  expect(versions.filter(isSupportedNode)).toEqual(versions.filter((version) => satisfies(version, engines.node)));
});
