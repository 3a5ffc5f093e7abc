import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openDocument, textOfFile } from '../../engine/design/read/open-document.ts';
import { findingAt, numberIn } from '../../engine/design/read/read-selection.ts';
import { MOTH_HUNT } from './sample-documents.ts';
import { heading, paragraph, run, table, title, wordFile } from './word-file.ts';

/** One line for each thing, such as "enemy Bat life=3". */
function read(text: string): string[] {
  return openDocument(text).reading.findings.map(({ kind, name, numbers }) =>
    [kind, name, ...Object.entries(numbers).map(([stat, { value }]) => `${stat}=${value}`)].join(' '),
  );
}

describe('the same two enemies are found', () => {
  test.each([
    [
      'under headings',
      '## Enemy types\n### 1. Snapjaw\n- Health: 12\n- Drops: coins\n### 2. Gloam\n**HP:** 30\n## Levels\n### Harbour',
    ],
    [
      'in bullets',
      '# Enemies\nThey come at night.\n- **Snapjaw** – has 12 HP.\n- Gloam: slow, with 30 health.\n- They all drop coins.',
    ],
    [
      'in rows',
      '# Bestiary\n| # | Icon | Name | HP |\n|-|-|-|-|\n| 1 | ![](a.png) | Snapjaw | 12 |\n| 2 | | Gloam | 30 |',
    ],
    ['in columns', '# Enemy stats\n| Stat | Snapjaw | Gloam |\n|-|-|-|\n| Health | 12 | 30 |\n| Range | 4 | 9 |'],
    [
      'in a small table each',
      '# Enemies\n## Snapjaw\n| Stat | Value |\n|-|-|\n| HP | 12 |\n## Gloam\n| | |\n|-|-|\n| Life | 30 |',
    ],
    ['in a table pasted with tabs', 'Enemies\n\nName\tHP\tNotes\nSnapjaw\t12\tbites\nGloam\t30\tfloats'],
    ['in a table lined up with spaces', 'ENEMIES\nName      Health\n-------   ------\nSnapjaw   12\nGloam     30'],
    [
      'in a table of HTML',
      '<h2>Enemies</h2>\n<table><tr><th>Name</th><th>HP</th></tr><tr><td>Snapjaw</td><td>12</td></tr><tr><td><b>Gloam</b></td><td>30</td></tr></table>',
    ],
    ['in plain text', '3. Enemies\n\nSnapjaw\nBites your ankles\nLife: 12\n\nGloam\nLife: 30\n\n4. Sound\n\nWaves'],
    [
      'under bold lines',
      '**Enemigos**\n\n**Snapjaw**\n\nTiene 12 puntos de vida.\n\n**Gloam**\n\nSu vida es de 30.\n\n**Niveles**\n\n**Puerto**',
    ],
    [
      'in paragraphs',
      '# Enemies\nThe Snapjaw lives in the well. It has 12 HP.\n\nWorse is the **Gloam**, with 30 health.',
    ],
    ['after other fields', '# Enemies\n## Snapjaw\n**Mood:** grim\n**HP:** 12\n## Gloam\nHome: the well\nHP: 30'],
    ['after "Name:"', '## Enemigos\n- Nombre: Snapjaw\n- Vida: 12\n- Nombre: Gloam\n- Vida: 30'],
    [
      'in groups',
      '# Enemies\n## World 1\n### Snapjaw (12 HP)\n## Bosses\n### Boss 1: "Gloam"\n- HP: 30\n- **Tide**: floods the room\n- **Wail**: stuns',
    ],
    [
      'by a column of kinds',
      '# Cast\n| Name | Type | HP |\n|-|-|-|\n| Ada | Hero | 5 |\n| Snapjaw | Enemy | 12 |\n| Gloam | Boss | 30 |',
    ],
    [
      'with their stats elsewhere',
      '# Enemies\n- Snapjaw: bites.\n- Gloam: floats.\n# Balance\n| Who | HP |\n|-|-|\n| Snapjaw | 12 |\n| Gloam | 30 |',
    ],
    [
      'under the name of the stat',
      '# Enemies\n- Snapjaw: bites\n- Gloam: floats\n# Balance\n## Enemy health\n- Snapjaw: 12\n- Gloam: 30',
    ],
    [
      'in tables headed by a name alone',
      '# Enemies\n| Snapjaw | |\n|-|-|\n| Life | 12 |\n\n| Gloam | |\n|-|-|\n| Life | 30 |',
    ],
    [
      'in tables of one row',
      '# Enemies\n## Snapjaw\n| Range | HP |\n|-|-|\n| 3 | 12 |\n## Gloam\n| Range | HP |\n|-|-|\n| 3 | 30 |',
    ],
    [
      'after a column that sorts them',
      '# Enemies\n| Home | Who | Hits |\n|-|-|-|\n| Well | Snapjaw | 12 |\n| Well | Gloam | 30 |',
    ],
    ['in one fenced block', '# Enemies\n```\nSnapjaw:\n  hp: 12\nGloam:\n  hp: 30\n```'],
    ['in lines with no colon', '# Enemies\nSnapjaw\nHealth 12\nGloam\nHealth 30'],
    [
      'as the subjects of sentences',
      '# Enemies\nSnapjaw is a fish. It has 12 HP.\n\nGloam has 30 HP, and floats over the water.',
    ],
    ['after an article', '# Enemigos\nEl primero es el Snapjaw, con 12 de vida. Luego llega el Gloam, con 30 de vida.'],
    [
      'in a sentence that lists them',
      'As the night goes on you meet two different kinds of enemies: Snapjaw and Gloam. Snapjaw has 12 HP. Gloam has 30 HP.',
    ],
    [
      'as boss fights',
      '# Level 1\n## Boss fight: Snapjaw\nHP: 12\n# Level 2\n## Boss battle - Gloam\nGloam health: 30',
    ],
    ['with no heading at all', '| Name | HP |\n|-|-|\n| Snapjaw | 12 |\n| Gloam | 30 |'],
    ['in a fenced block of stats', '# Enemy reference\n## Snapjaw\n```\nhp: 12\n```\n## Gloam\n```\nhp: 30\n```'],
    [
      'as bullets with a paragraph each',
      '# Enemigos\n* Snapjaw, el Voraz\n\nUn pez con 12 de vida.\n\n* Gloam\n\nUna sombra con 30 de vida.',
    ],
    [
      'under a heading that is about something else',
      '# Controls\n- Jump: space\n## Enemies\n- Snapjaw (HP 12)\n- Gloam (HP: 30)',
    ],
  ])('%s', (_, text) => expect(read(text)).toEqual(['enemy Snapjaw life=12', 'enemy Gloam life=30']));
});

test('a whole document gives its things, its numbers, its title and its hero', () => {
  expect(read(MOTH_HUNT)).toEqual([
    'enemy Lamp Moth life=20 speed=4 damage=10',
    'enemy Bone Archer life=40 speed=2.5 damage=__ delayMs=1500',
    'enemy Wax Slime life=__ speed=__ damage=20',
    'weapon Boat hook damage=10 delayMs=400',
    'weapon Flare gun damage=__',
    'item Fish soup',
    'item Rubber boots',
  ]);
  expect(openDocument(MOTH_HUNT).reading).toMatchObject({
    title: 'Moth Hunt',
    language: 'en',
    hero: { life: { value: 100 }, speed: { value: 5 } },
  });
});

test('things that are only spoken of are found by their nouns', () => {
  const text = 'You explore a mine with a rusty sword. Giant spiders drop from above, and a skeleton is at the lift.';
  expect(read(text)).toEqual(['weapon rusty sword', 'enemy Giant spiders', 'enemy skeleton']);
  expect(read('En la cueva hay murciélagos rabiosos, y llevas una pistola.')).toEqual([
    'enemy murciélagos rabiosos',
    'weapon pistola',
  ]);
});

test.each(['# Hero\nThe player has 100 HP.', '# Rules\nEl jugador tiene 100 de vida.'])(
  "the hero's life is read from %j",
  (text) => expect(openDocument(text).reading.hero).toMatchObject({ life: { value: 100 } }),
);

test('a column that holds two stats gives both', () => {
  expect(read('# Enemies\n| Name | HP / Damage |\n|-|-|\n| Gloam | 30 / 2 |')).toEqual([
    'enemy Gloam life=30 damage=2',
  ]);
});

test.each([
  ['# Upgrades\n- Speed +10%\n- Potions: they heal.', ['item Speed +10%', 'item Potions']],
  ['# Drops\n- Zip: restores health\n- Zap: increases damage', ['item Zip', 'item Zap']],
  ['# Reglas\n- Orbe rojo: aumenta el daño\n- Orbe azul: desbloquea el salto', ['item Orbe rojo', 'item Orbe azul']],
])('items are found by what they do for the hero in %j', (text, things) => expect(read(text)).toEqual(things));

test('what a document withdraws, plans or only lists a sound for is passed over', () => {
  const text = `# Enemies
- Bat: flies.
- ~~Rat~~: gnaws.
- Toad (cut): hops.
- Abandoned Robot: rusts.
- Mole: DESCARTADO.
## Scrapped ideas
- Dragon: too big.
# Sounds
## Enemies
- Wolf howl
# To do
- [ ] Ghost`;
  expect(read(text)).toEqual(['enemy Bat', 'enemy Abandoned Robot']);
});

test('remarks on enemies, and the hero, are not enemies', () => {
  const text = `# Characters
- **Ada** (player): a fox with 5 HP.
- **Wolf**: hunts her.
# Enemies
- Enemies are placed by hand.
- They get stronger on each floor.
- Random colours
## Enemy stats
- **Health:** how many hits it takes.
## Spawn rules
- **Night**: twice as many.`;
  expect(read(text)).toEqual(['enemy Wolf']);
});

test.each([
  ['Velocidad: 2,5', 'speed=2.5'],
  ['HP: 1,200', 'life=1200'],
  ['Health: ?', 'life=__'],
  ['Vida: X', 'life=__'],
  ['Daño: por definir', 'damage=__'],
  ['Speed: slow (60 px/s)', 'speed=60'],
  ['HP: 50 | Speed: 100 | Damage: 10', 'life=50 speed=100 damage=10'],
  ['10 HP, 30 max speed, 2 contact damage', 'life=10 speed=30 damage=2'],
  ['Dies in three hits.', 'life=3'],
  ['Quita un corazón, y tiene 4 corazones de vida.', 'life=4 damage=1'],
  ['Hace un daño de 7 cada 1,5 segundos.', 'damage=7 delayMs=1500'],
  ['Fire rate: 4 shots/s', 'delayMs=250'],
  ['Fire rate: 1 shot every 2 seconds', 'delayMs=2000'],
  ['Cooldown (s): 0.75', 'delayMs=750'],
  ['Vida(4), Daño(1.5)', 'life=4 damage=1.5'],
  ['Vida: 100 Daño: 5 Velocidad: 2', 'life=100 speed=2 damage=5'],
  ['Daño 10 Vida 30', 'life=30 damage=10'],
  ['Damage: -10 HP', 'damage=10'],
  ['Daño: medio corazón', 'damage=0.5'],
  ['Speed: low, 10 HP', 'life=10'],
  ['Vida/HP -> 12', 'life=12'],
  ['Resistencia: 3 golpes', 'life=3'],
  ['Muere con un solo golpe.', 'life=1'],
  ['When hit deals 25 fire damage.', 'damage=25'],
  ['Moves at 120 px/s.', 'speed=120'],
  ['Dispara 2 balas por segundo.', 'delayMs=500'],
  ['Waits 2 seconds between attacks.', 'delayMs=2000'],
  ['Fire rate: 600 RPM', 'delayMs=100'],
  ['Attacks/s: 4', 'delayMs=250'],
])('"%s" is read as %s', (line, numbers) => {
  expect(read(`# Enemies\n## Gloam\n- ${line}`)).toEqual([`enemy Gloam ${numbers}`]);
});

test.each([
  'Damage: 10-15',
  'Damage: 2d6',
  'Damage: 5 x 3',
  'HP: 10/20/40',
  'Speed: 150%',
  'Speed: 1.5x',
  'Fire rate: 5',
  'Heals 5 HP.',
  'Flees below 10 HP.',
  'Moves every 2 seconds.',
  'Its bullets have a speed of 300.',
  'Attack: 3 arrows',
  'Phase 2: 40 HP',
  'Kills the player in 3 hits.',
  'The player has 100 HP.',
  'Takes 2 damage from fire.',
  'Deals 2 extra damage.',
  'Daño: un poco',
  'Daño: medio',
  'Resistance: 20',
  'Its arrows move at 300 px/s.',
])('"%s" gives no number, since it may not be the thing\'s own', (line) => {
  expect(read(`# Enemies\n## Gloam\n- ${line}`)).toEqual(['enemy Gloam']);
});

test('line ends, a byte order mark and decomposed accents change no finding, and each keeps its place', async () => {
  const text = `${MOTH_HUNT}\n## Enemigos\n\n- **Murciélago ártico**: hace\n  2,5 de daño.\n`;
  const saved = `\uFEFF${text.replaceAll('\n', '\r\n').normalize('NFD')}`;
  const opened = openDocument(await textOfFile(Buffer.from(saved, 'utf16le')));
  expect(read(opened.text)).toEqual(read(text));
  const { span, numbers } = opened.reading.findings.at(-1)!;
  expect(opened.text.slice(span.start, span.end)).toBe('Murciélago ártico'.normalize('NFD'));
  expect(opened.text.slice(numbers.damage!.span.start, numbers.damage!.span.end)).toBe('2,5');
});

test('any mixture of the lines of a document is read without an error, and every name is where it is said to be', () => {
  const lines = [
    ...MOTH_HUNT.split('\n'),
    '|',
    '| a |',
    '```',
    '<table><td>',
    '    - Bat: 3 HP',
    '> ## Items',
    '1.',
    '\t',
    '**',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...lines), { maxLength: 30 }), (some) => {
      const { text, reading } = openDocument(`Notes\n\n${some.join('\n')}`);
      for (const { name, span } of reading.findings)
        expect(text.slice(span.start, span.end).replaceAll('*', '')).toBe(name);
    }),
    { seed: 15, numRuns: 150 },
  );
});

test('a Word file is read with its headings, tables, bold and struck-out text', async () => {
  const file = wordFile(
    heading('Enemies'),
    table(['Name', 'HP', 'Notes'], ['Lamp Moth', '__', 'Flies\nDamage: 2']),
    heading('Weapons'),
    paragraph(run('Boat hook', '<w:b/>'), run(': deals 3 damage.')),
    paragraph(run('Harpoon', '<w:b/><w:strike/>'), run(': deals 9 damage.')),
  );
  expect(read(await textOfFile(file))).toEqual(['enemy Lamp Moth life=__ damage=2', 'weapon Boat hook damage=3']);
});

test("a Word file's title stands above its headings, and its blanks are written plainly", async () => {
  const file = wordFile(title('Moth Hunt'), heading('Enemies'), paragraph(run('A moth has __ life.')));
  expect(await textOfFile(file)).toBe('# Moth Hunt\n\n## Enemies\n\nA moth has __ life.\n');
});

test.each([
  ['a PDF', Buffer.from('%PDF-1.7'), 'is a PDF. Save it as Word'],
  ['a damaged Word file', wordFile().subarray(0, 40), 'is not a Word file that can be read'],
  [
    'text saved as ANSI',
    Buffer.from('Enemigos\nAraña', 'latin1'),
    'line 2, column 4: this character is not valid UTF-8',
  ],
])('%s is refused with its cause', (_, bytes, message) => expect(textOfFile(bytes)).rejects.toThrow(message));

test('selected text becomes a thing with the numbers of its sentence, or a number with its unit', () => {
  const { text, tree } = openDocument('# Story\nThe tide rises. Then comes Old Wick, with 90 HP, who waits 2 s.');
  const spanOf = (words: string) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length });
  expect(findingAt(text, tree, spanOf('Old Wick,'), 'enemy')).toMatchObject({
    name: 'Old Wick',
    numbers: { life: { value: 90 } },
  });
  expect(numberIn(text, spanOf('2'), 'delayMs')).toEqual({ value: 2000, span: spanOf('2'), unit: 1000 });
  expect(numberIn(text, spanOf('tide'), 'life')).toBeUndefined();
});
