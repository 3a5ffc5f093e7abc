import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finishOf, PROGRESS, withFinish, withFloor, withItems } from '../../engine/player/storage/progress.ts';
import { openSaves, storageKeyOf } from '../../engine/player/storage/open-saves.ts';

function fakeStorage(entries: Record<string, string> = {}) {
  const data = new Map(Object.entries(entries));
  const storage = {
    data,
    refuses: (_key: string) => false,
    getItem: (key: string) => data.get(key) ?? null,
    setItem(key: string, value: string) {
      if (storage.refuses(key)) throw new DOMException('Full', 'QuotaExceededError');
      data.set(key, value);
    },
    open: () => openSaves(() => storage, 'game'),
  };
  return storage;
}

const findAmulet = (progress: typeof PROGRESS.empty) => withItems(progress, ['amulet']);

describe('storage', () => {
  test('progress is kept under the key with a version, and is there on the next visit', () => {
    const storage = fakeStorage();
    storage.open().progress.update(findAmulet);
    expect(JSON.parse(storage.data.get('game')!)).toMatchObject({ version: 2, items: ['amulet'] });
    expect(storage.open().progress.read().items).toEqual(['amulet']);
  });

  test('two tabs keep what each other found', () => {
    const storage = fakeStorage();
    const [one, other] = [storage.open(), storage.open()];
    one.progress.read();
    other.progress.update((progress) => withItems(progress, ['crown']));
    one.progress.update(findAmulet);
    expect(other.progress.read().items).toEqual(['crown', 'amulet']);
  });

  test('blocked storage keeps progress for as long as the page lasts', () => {
    const { progress } = openSaves(() => {
      throw new DOMException('Blocked', 'SecurityError');
    }, 'game');
    progress.update(findAmulet);
    expect(progress.read().items).toEqual(['amulet']);
    expect(progress.problem).toBe('blocked');
  });

  test('what full storage refused is written once there is room', () => {
    const storage = fakeStorage();
    const { progress } = storage.open();
    storage.refuses = () => true;
    progress.update(findAmulet);
    expect(progress.problem).toBe('full');
    storage.refuses = () => false;
    progress.update((known) => withFloor(known, 'cave', null));
    expect(storage.open().progress.read()).toMatchObject({ items: ['amulet'], reached: ['cave'] });
    expect(progress.problem).toBeNull();
  });

  test("a newer version's progress is left as it is", () => {
    const newer = '{"version":99,"medals":[1,2]}';
    const storage = fakeStorage({ game: newer });
    const { progress } = storage.open();
    progress.update(findAmulet);
    expect([...storage.data]).toEqual([['game', newer]]);
    expect(progress.read().items).toEqual(['amulet']);
    expect(progress.problem).toBe('newer');
  });

  test('unreadable progress stays in place when no copy of it can be made', () => {
    const storage = fakeStorage({ game: '{"version":1,"rea' });
    storage.refuses = (key) => key !== 'game';
    storage.open().progress.update(findAmulet);
    expect(storage.data.get('game')).toBe('{"version":1,"rea');
  });

  test('whatever unreadable text is under the key, the game goes on and the text survives', () => {
    const misshapen = fc.jsonValue().map((items) => JSON.stringify({ version: 1, items }));
    const property = fc.property(fc.oneof(fc.string(), fc.json(), misshapen), (text) => {
      const storage = fakeStorage({ game: text, 'game.unreadable': 'an earlier one' });
      const { progress } = storage.open();
      expect(progress.read()).toEqual(PROGRESS.empty);
      expect(progress.update(findAmulet).items).toEqual(['amulet']);
      expect([...storage.data.values()]).toEqual(expect.arrayContaining([text, 'an earlier one']));
    });
    fc.assert(property, { seed: 1 });
  });

  test('a broken run or broken options cost no progress', () => {
    const storage = fakeStorage({ 'game.run': '{"version":1,"run":7}', 'game.options': '{"version":1,"music":"x"}' });
    const saves = storage.open();
    saves.progress.update(findAmulet);
    expect(saves.run.look()).toBeNull();
    expect(saves.options.read().music).toBe(0.8);
    expect(storage.open().progress.read().items).toEqual(['amulet']);
  });

  test("the key is the game's own or made from its title, and a preview has another", () => {
    const settings = { title: { es: 'Héroe', en: 'Bog Hero' }, languages: ['en', 'es'] };
    expect(storageKeyOf(settings, false)).toBe('roomwright.bog-hero');
    expect(storageKeyOf({ ...settings, storageKey: 'meta_v1' }, false)).toBe('meta_v1');
    expect(storageKeyOf({ ...settings, storageKey: 'meta_v1' }, true)).toBe('preview:meta_v1');
  });
});

describe('progress', () => {
  test('the best time and the best score may come from different runs', () => {
    const progress = withFinish(withFinish(PROGRESS.empty, 'cave', 9000, 40), 'cave', 7000, 10);
    expect(progress.finished).toEqual([{ floor: 'cave', bestMs: 7000, bestScore: 40 }]);
  });

  test('a path is remembered once', () => {
    expect(withFloor(withFloor(PROGRESS.empty, 'b', 'a'), 'b', 'a').paths).toEqual([['a', 'b']]);
  });

  test('a floor may be called __proto__', () => {
    const storage = fakeStorage();
    storage.open().progress.update((progress) => withFinish(progress, '__proto__', 5, undefined));
    const progress = storage.open().progress.read();
    expect(finishOf(progress, '__proto__')).toEqual({ floor: '__proto__', bestMs: 5, bestScore: null });
    expect(finishOf(progress, 'constructor')).toBeUndefined();
  });
});
