import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { referenceText } from '../../scripts/generate-reference-page.ts';

const page = referenceText();

it('the reference is not stale: run `npm run schemas` if it is', () => {
  expect(readFileSync(new URL('../../docs/reference.md', import.meta.url), 'utf8')).toBe(page);
});

it('the reference has one section for each heading that it links to', () => {
  const headings = [...page.matchAll(/^## (.+)$/gm)].map(([, heading]) => heading);
  const linked = new Set([...page.matchAll(/\[([\w. ]+)\]\(#/g)].map(([, heading]) => heading));
  expect(headings.toSorted()).toEqual([...linked].sort());
});
