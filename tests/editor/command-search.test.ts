import { expect, test } from 'vitest';
import { matching, namesOf } from '../../editor/app/command-menu/rank-matches.ts';
import { FILES, memoryDisk, openEditor } from './memory-disk.ts';

test.each(['dragon rojo', 'DRAGÓN', 'dragón'.normalize('NFD'), 'красный', 'STRASSE', 'red'])(
  'typing %s finds a name in any language, whatever its accents and case',
  async (typed) => {
    const name = { en: 'Red wyrm', es: 'Dragón rojo', ru: 'Красный змей', de: 'Straßenwurm' };
    const { state } = await openEditor(memoryDisk({ ...FILES, 'enemies/boss.json': JSON.stringify({ name }) }));
    const all = ['slime', 'boss'].map((id) => {
      const subject = { kind: 'enemies', id } as const;
      return { title: id, subject, names: namesOf(state(), subject) };
    });
    expect(matching(all, typed).map(({ title }) => title)).toEqual(['boss']);
  },
);
