import { expect, it } from 'vitest';
import { loadGame } from '../../engine/content/load.ts';
import { filesOf } from './game-files.ts';

const PARENT = JSON.stringify({
  stats: { life: 3 },
  attacks: { spit: { shoot: { projectile: 'drop' } } },
  rules: { burst: { on: 'death', then: [{ do: 'kill' }] } },
  loot: { table: 'coins' },
});
const CHILD = {
  extends: 'slime',
  attacks: { spit: { shoot: { count: 2 } } },
  rules: { burst: { chance: 0.5 } },
  loot: { chance: 0.5 },
};

function blamed(parent: string, child: object = CHILD) {
  const files = filesOf({
    'enemies/slime.json': parent,
    'enemies/child.json': child,
    'enemies/grandchild.json': { extends: 'child', loot: { chance: 0.1 } },
    'projectiles/drop.json': {},
    'loot/coins.json': {},
  });
  return [...new Set(loadGame(files).problems.map(({ file }) => file))];
}

it.each([
  ['"attacks"', '"atacks"'],
  ['"shoot"', '"shot"'],
  ['"rules"', '"ruls"'],
  ['"loot"', '"lot"'],
  ['3}', '3,,}'],
])('blames only the parent that has %s as %s', (right, typo) => {
  expect(blamed(PARENT.replace(right, typo))).toEqual(['enemies/slime.json']);
});

it('blames a child for what it lacks when its parent is sound', () => {
  expect(blamed(PARENT, { extends: 'slime', rules: { other: { chance: 0.5 } } })).toEqual(['enemies/child.json']);
});
