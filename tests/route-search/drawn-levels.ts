import { validate } from '../../cli/commands/validate.ts';
import { gameFolder } from '../support/game-folder.ts';

const touch = (...then: object[]) => ({ rules: { go: { on: 'touch', if: 'other.isHero', then } } });
const CAST: Record<string, object> = {
  G: { is: 'flag' },
  N: { is: 'doorway' },
  S: { is: 'spring' },
  C: { is: 'lamp' },
  K: { is: 'crate' },
  L: { is: 'gate' },
  T: { is: 'pad', link: 'mark' },
  M: { is: 'mark', name: 'mark' },
  w: { item: 'wings' },
  d: { item: 'cloak' },
  c: { item: 'claws' },
  k: { item: 'key' },
};

/** A room from a picture, in which letters are things and H is where the hero starts. */
export function drawn(picture: string, cast: Record<string, object> = {}) {
  const lines = picture.trim().split(/\s+/);
  const cells = lines.flatMap((line, row) => Array.from(line, (letter, column) => ({ letter, at: [column, row] })));
  const known = { ...CAST, ...cast };
  return {
    terrain: lines.map((line) => line.replaceAll(/\p{L}/gu, '.')),
    start: cells.find(({ letter }) => letter === 'H')?.at,
    things: cells.filter(({ letter }) => letter in known).map(({ letter, at }) => ({ ...known[letter], at })),
  };
}

export const rows = (line: string, count: number) => ` ${line} `.repeat(count);

export const SETTINGS = {
  format: 1,
  title: 'Hop',
  view: 'side',
  hero: 'frog',
  firstFloor: 'one',
  tileset: 'land',
  controls: {
    jump: { keys: ['Space'] },
    act: { keys: ['KeyX'] },
    melee: { keys: ['KeyZ'] },
    drag: { keys: ['MouseLeft'] },
  },
  slots: { melee: { control: 'melee' } },
};

/** The hero jumps three cells up and five across. The floor "one" has the room "hall", unless `files` says otherwise. */
export function validated(files: Record<string, unknown>) {
  const folder = gameFolder({
    'game.json': SETTINGS,
    'heroes/frog.json': { stats: { life: 3, speed: 100, jump: 310, gravity: 900 } },
    'tilesets/land.json': { legend: { '=': { is: 'platform' }, '|': { is: 'ladder' }, '^': { kills: true } } },
    'floors/one.json': { rooms: [{ room: 'hall' }] },
    'props/flag.json': touch({ do: 'win' }),
    'props/doorway.json': touch({ do: 'goto' }),
    'props/lamp.json': touch({ do: 'checkpoint' }),
    'props/spring.json': touch({ do: 'push', to: 'other', towardsDeg: 270, speed: 520 }),
    'props/pad.json': touch({ do: 'teleport', to: 'other', where: { near: 'link' } }),
    'props/mark.json': {},
    'props/crate.json': { solid: true, draggable: {}, stats: { gravity: 900 } },
    'props/gate.json': {
      solid: true,
      body: { width: 16, height: 16 },
      interact: { if: "has(other, 'key')" },
      rules: { open: { on: 'interact', then: [{ do: 'remove' }] } },
    },
    'relics/key.json': {},
    'relics/wings.json': { modifiers: { airJumps: { add: 1 } } },
    'relics/claws.json': { moves: { wallJump: {} } },
    'relics/cloak.json': {
      use: { control: 'act', inAir: 1, then: [{ do: 'dash', distance: 80, towardsDeg: 'self.facingDeg' }] },
    },
    ...files,
  });
  const { json, lines } = validate([folder], {});
  const { problems, levels, softLocksNotTried } = json as {
    softLocksNotTried: { level?: string; what: string }[];
    problems: { file: string; line: number; message: string }[];
    levels: { exits: { verdict: string; notTried?: string[] }[]; moves: object[]; softLocks: object[] }[];
  };
  return { problems, levels, softLocksNotTried, text: lines.join('\n') };
}
