import { describe, expect, it } from 'vitest';
import { freshId, idProblem } from '../../engine/content/valid-names.ts';
import { unportableNames } from '../../engine/content/portable-names.ts';
import { ENGLISH } from '../../engine/player/words/english.ts';
import { MENU_WORD_VALUES } from '../../schemas/vocabulary.ts';
import { load, problemsOf, ruleThat, SETTINGS, type Written } from './game-files.ts';

const attack = (fields: object, more: object = {}) => ({
  'enemies/it.json': { attacks: { bite: { strike: {}, ...fields } }, ...more },
});
const life = (value: unknown) => ({ 'enemies/it.json': { stats: { life: value } } });
const settings = (fields: object) => ({ 'game.json': { ...SETTINGS, ...fields } });
const keys = (key: string) => settings({ controls: { ...SETTINGS.controls, dash: { keys: [key] } } });
const say = (text: unknown) => ({ 'props/it.json': ruleThat({ do: 'say', text }) });

function expectWarning(files: Written, words: string) {
  expect(load(files).problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining(words) }]);
}

describe('a range where a number belongs', () => {
  it.each(['10-16', '10 - 16', '10–16', '10..16', '10 to 16'])('%s is shown how to be a draft', (range) => {
    for (const files of [attack({ damage: range }), life(range)])
      expect(problemsOf(files)).toEqual([expect.stringContaining('{ "draft": 13, "min": 10, "max": 16 }')]);
  });

  it('still loads where it reads as a subtraction, and real arithmetic is left alone', () => {
    expectWarning(attack({ damage: '10-16' }), 'plays as -6');
    expectWarning(attack({ damage: '2 * -3' }), 'comes to -6, but must be at least 0');
    expect(problemsOf(attack({ damage: '16 - 10', knockback: '-5', delayMs: '1000 / 3' }))).toEqual([]);
  });
});

it.each(['?', '??', 'TBD', 'tbd', 'TODO', 'X', 'xx', 'n/a', 'N/A', '...', '-'])('advises a blank for %s', (word) => {
  for (const files of [attack({ damage: word }), life(word)])
    expect(problemsOf(files)).toEqual([expect.stringContaining('To leave it open, write "__".')]);
});

it('takes X for a variable where there is one', () => {
  expect(problemsOf(attack({ damage: 'X' }, { vars: { X: 2 } }))).toEqual([]);
});

describe('a time', () => {
  it.each<[Written, number]>([
    [attack({ delayMs: 1.5 }), 1500],
    [attack({ windUpMs: { draft: 2, min: 1, max: 3 } }), 2000],
    [attack({ cooldownMs: '1 / 2' }), 500],
    [attack({ delayMs: 'pause' }, { vars: { pause: { draft: 3 } } }), 3000],
    [{ 'statuses/it.json': { durationMs: 10 } }, 10_000],
    [{ 'props/it.json': ruleThat({ do: 'say', forMs: 20 }) }, 20_000],
    [{ 'playtests/it.json': { forMs: 5 } }, 5000],
    [{ 'sounds/it.json': { releaseMs: 0.3 } }, 300],
    [{ 'sprites/it.json': { frames: { a: ['.'] }, animations: { idle: { frames: ['a'], timesMs: [2] } } } }, 2000],
    [{ 'enemies/it.json': {}, 'targets/it.json': { measure: { by: 'duelMs', enemy: 'it' }, max: 30 } }, 30_000],
  ])('that was meant in seconds gets a warning: %j', (files, meant) => expectWarning(files, `write ${meant}.`));

  it('may be nothing, one tick, or the click of a sound', () => {
    const files = { 'sounds/it.json': { attackMs: 2 }, 'playtests/it.json': { inputs: [{ hold: 'gem', forMs: 1 }] } };
    expect(problemsOf({ ...attack({ delayMs: 17, windUpMs: 0, cooldownMs: 16 }), ...files })).toEqual([]);
  });
});

describe('a key', () => {
  it.each([
    ['W', 'Write "KeyW".'],
    ['keyw', 'Write "KeyW".'],
    ['1', 'Write "Digit1".'],
    ['Shift', 'Write "ShiftLeft", and "ShiftRight"'],
    ['Ctrl', 'Write "ControlLeft"'],
    [' ', 'Write "Space".'],
    ['Up', 'Write "ArrowUp".'],
    ['Left Click', 'Write "MouseLeft".'],
    ['Escape', 'pauses'],
    ['MetaLeft', 'left to the browser'],
    ['Ctrl+Z', 'single keys'],
    ['WheelUp', '"MouseMiddle"'],
    ['RT', 'put "rightTrigger" in "pad"'],
  ])('written %j can never fire', (key, advice) => expectWarning(keys(key), advice));

  it.each(['KeyZ', 'Digit0', 'F5', 'NumpadEnter', 'Semicolon', 'IntlBackslash', 'MouseMiddle'])('may be %s', (key) => {
    expect(problemsOf(keys(key))).toEqual([]);
  });

  it('can never fire a control if it opens the inventory', () => {
    const controls = { ...SETTINGS.controls, inventory: { keys: ['KeyK'] } };
    expectWarning(settings({ controls }), 'opens the inventory');
  });

  it("on a gamepad is told its button's name", () => {
    const controls = { ...SETTINGS.controls, dash: { pad: ['RT'] } };
    expect(problemsOf(settings({ controls }))).toEqual([expect.stringContaining('Write "rightTrigger".')]);
  });
});

describe('braces in a text', () => {
  it.each<[Written, string]>([
    [say('It costs {price}.'), 'Unknown name "price"'],
    [say('Press {Jump}.'), 'Did you mean "jump"?'],
    [{ 'props/it.json': { interact: { label: 'Buy for {price}' } } }, 'Unknown name "price"'],
    [{ 'relics/it.json': { name: '{jump} boots' } }, 'key is not filled in here'],
    [settings({ words: { killedBy: 'Slain by {enemy}' } }), 'only {name}'],
  ])('get a warning where nothing fills them in: %j', expectWarning);

  it('are checked in each language', () => {
    expect(problemsOf(say({ en: 'Press {jump}', es: 'Pulsa {saltar}' }))).toEqual([
      expect.stringMatching(/text\/es players will see \{saltar\}/),
    ]);
  });

  it('are fine where they are filled in, or are no name', () => {
    const files = {
      ...say('{left} {gem} {^_^} { a few words }'),
      'relics/it.json': { description: 'Hold {gem}.' },
      ...settings({
        words: { discovered: '{found}/{all}' },
        screens: { opening: ['{up}'], victory: { ending: ['{up}'] } },
      }),
    };
    expect(problemsOf(files)).toEqual([]);
  });

  it("are known for each of the menus' words", () => {
    const filled = Object.entries(ENGLISH).map(([word, text]) => [word, text.match(/(?<=\{)\w+/g)] as const);
    expect(new Map(filled.filter(([, values]) => values))).toEqual(MENU_WORD_VALUES);
  });
});

describe('a file that another system cannot check out', () => {
  it.each([
    [['enemies/con.json'], 'keeps the name "con"'],
    [['sprites/AUX.big.png'], 'keeps the name "AUX"'],
    [['nul/a.txt', 'nul/b.txt'], 'the folder "nul"'],
    [['sounds/what?.wav'], 'no "?"'],
    [['notes.'], 'ends in a dot'],
    [['maps /a.tmx'], 'ends in a space'],
    [['sprites/Hero.png', 'sprites/hero.png'], 'only in case'],
    [['Rooms/a.json', 'rooms/b.json', 'rooms/c.json'], 'only in case'],
    [['sprites/drag\u00F3n.png', 'sprites/drago\u0301n.png'], 'accents'],
  ])('gets one warning: %j', (paths, cause) => {
    expect(unportableNames(paths).map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
  });

  it('still loads, and names that only look alike are fine', () => {
    expectWarning({ 'enemies/con.json': {} }, "Windows can't check out");
    expect(problemsOf({ 'enemies/conman.json': {}, 'enemies/com10.json': {}, 'sprites/a.con.png': '' })).toEqual([]);
  });

  it('cannot be made in the editor', () => {
    expect(idProblem(new Map(), 'enemies', 'COM¹')).toContain('Windows');
    expect(freshId(new Map(), 'enemies', 'aux')).toBe('aux2');
  });
});
