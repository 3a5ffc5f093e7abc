import { expect, test } from 'vitest';
import { createLoader } from '../../engine/content/load.ts';

const TERRAIN = ['#########', '#.......#', '#.#######', '#.......#', '#########'];
const hall = (is: string, at = [5, 1]) => ({ terrain: TERRAIN, start: [1, 1], things: [{ is, at }] });
const WINS = { rules: { end: { on: 'touch', then: [{ do: 'win' }] } } };

/** Gives a function that writes one file and returns the game's problems. One loader sees all the edits. */
function editing(written: Record<string, object>) {
  const load = createLoader();
  const game = {
    'game.json': { format: 1, title: 'Edits', hero: 'knight', firstFloor: 'cellar' },
    'heroes/knight.json': { stats: { life: 5, speed: 80 } },
    'floors/cellar.json': { rooms: [{ room: 'hall' }] },
    'props/flag.json': WINS,
    ...written,
  };
  const files = new Map(Object.entries(game).map(([path, value]) => [path, JSON.stringify(value)]));
  load(files);
  return (path: string, value: object) =>
    load(files.set(path, JSON.stringify(value)))
      .problems.map(({ message }) => message)
      .join('\n');
}

test('a floor loses and regains its way to end as a room and a prop are edited', () => {
  const edit = editing({ 'rooms/hall.json': hall('flag'), 'props/rock.json': {} });
  expect(edit('rooms/hall.json', hall('flag', [6, 1]))).toBe('');
  expect(edit('rooms/hall.json', hall('rock'))).toContain('has no way to end');
  expect(edit('props/rock.json', { body: { width: 8, height: 8 } })).toContain('has no way to end');
  expect(edit('props/rock.json', WINS)).toBe('');
});

test('a room is checked again when an edit changes what matters about a thing in it', () => {
  const edit = editing({ 'rooms/hall.json': hall('rock', [4, 2]), 'props/rock.json': {} });
  expect(edit('props/rock.json', { vars: { age: 1 } })).not.toContain('inside a wall');
  expect(edit('props/rock.json', { stats: { life: 3 } })).toContain('inside a wall');
  expect(edit('props/rock.json', { stats: { life: 4 } })).toContain('inside a wall');
});

test('an exit that waits for a variable opens once an edit gives that variable the value', () => {
  const flag = (age: number) => ({ vars: { age }, rules: { end: { ...WINS.rules.end, if: 'age > 1' } } });
  const edit = editing({ 'rooms/hall.json': hall('flag') });
  expect(edit('props/flag.json', flag(0))).toContain('has no way to end');
  expect(edit('props/flag.json', flag(2))).toBe('');
});
