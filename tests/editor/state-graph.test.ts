import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rootNode } from '../../editor/base/field-tree/field-node.ts';
import { layOut, type Rectangle } from '../../editor/features/states/graph-layout.ts';
import { stateGraphOf } from '../../editor/features/states/states-to-graph.ts';

function graphOf(bat: object, parent: object = {}) {
  const texts = new Map(
    Object.entries({ 'enemies/bat.json': JSON.stringify(bat), 'enemies/parent.json': JSON.stringify(parent) }),
  );
  return stateGraphOf(rootNode(texts, 'enemies/bat.json')!);
}

test("an heir's graph has its parent's states first, and an arrow that says when for each way and enter action", () => {
  const parent = {
    move: { by: 'keepAway' },
    states: {
      roost: {
        next: [{ to: 'dive', afterMs: { draft: 400 }, if: 'target.alive && sees(self, target)' }, { to: 'gone' }],
      },
      dive: { next: [{ to: 'roost', on: 'signal', signal: 'dawn', chance: 0.25 }] },
      gone: {},
    },
  };
  const { boxes, arrows } = graphOf(
    {
      extends: 'parent',
      states: {
        gone: null,
        rage: { immune: true, move: { by: 'hop' }, then: [{ do: 'enter', state: 'dive' }], next: [{ to: 'rage' }] },
      },
      rules: {
        angry: {
          on: 'hurt',
          then: [
            { do: 'enter', state: 'rage' },
            { do: 'enter', state: 'dive', to: 'allies' },
          ],
        },
      },
    },
    parent,
  );
  expect(boxes).toEqual([
    { name: 'roost', summary: 'keep away', inherited: true },
    { name: 'dive', summary: 'keep away', inherited: true },
    { name: 'rage', summary: 'hop · immune', inherited: false },
  ]);
  expect(arrows.map(({ from, to, lines }) => `${from} > ${to}: ${lines.join(' / ')}`)).toEqual([
    'roost > dive: after 400 ms / if target.alive / && sees(self, target)',
    'dive > roost: on signal dawn / 25% of the time',
    'rage > rage: at once',
    'rage > dive: on entering',
    'null > rage: on hurt',
  ]);
});

test('whatever ways there are, each box and label is inside the picture and clear of the others', () => {
  const NAMES = ['idle', 'constructor', 'b', 'aStateWithARatherLongName', 'e', 'f'];
  const name = fc.constantFrom(...NAMES);
  const way = fc.record({ to: name, if: fc.constantFrom(true, 'self.life < 3 && chance(0.5) || held(1)') });
  const states = fc.dictionary(name, fc.record({ next: fc.array(way, { maxLength: 6, size: 'max' }) }), { minKeys: 1 });
  const overlap = (a: Rectangle, b: Rectangle) =>
    a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
  fc.assert(
    fc.property(states, name, (written, state) => {
      const { width, height, boxes, arrows } = layOut(
        graphOf({ states: written, rules: { a: { on: 'hurt', then: [{ do: 'enter', state }] } } }),
      );
      const all = [...boxes, ...arrows.map(({ label }) => label)];
      expect(
        all.filter(
          (one) => !(one.left >= 0 && one.top >= 0 && one.left + one.width <= width && one.top + one.height <= height),
        ),
      ).toEqual([]);
      expect(all.filter((one, at) => all.slice(0, at).some((other) => overlap(one, other)))).toEqual([]);
      expect(arrows.filter(({ curve }) => curve.includes('NaN'))).toEqual([]);
    }),
    { seed: 13, numRuns: 100 },
  );
});
