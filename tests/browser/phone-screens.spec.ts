import { expect, test, type Locator } from '@playwright/test';
import { room, topDown } from '../player/small-games.ts';
import { gameFolder } from '../support/game-folder.ts';
import { openOnPhone, PHONE } from './phone-page.ts';

test.use(PHONE);

const SIZES = [
  { width: 640, height: 310 },
  { width: 360, height: 600 },
  { width: 390, height: 780 },
];

const boxesOf = (locator: Locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect));

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test("either way up, a panel's picture shows whole and no words of the HUD lie over others, or a message over the room", async ({
  page,
}) => {
  const hud = [
    { show: 'hearts' },
    { show: 'placeName', corner: 'topRight' },
    { show: 'text', corner: 'top', text: 'Find the keeper of the cellar, to the north-east' },
  ];
  const then = [
    { do: 'show', panel: 'story' },
    { do: 'say', text: 'It is cold down here.', forMs: 60_000 },
  ];
  const files = {
    'floors/cellar.json': { name: 'The Flooded Cellar', rooms: [{ room: 'hall' }] },
    'rooms/hall.json': room([], { name: 'The Hall of Barrels', rules: { begin: { on: 'start', then } } }),
    'sprites/valley.json': { palette: { g: '#35a07a' }, frames: { idle: Array<string>(66).fill('g'.repeat(198)) } },
    'panels/story.json': {
      pages: { first: { picture: 'valley', lines: [{ text: 'Long ago.' }], choices: { next: {}, skip: {} } } },
    },
  };
  const phone = await openOnPhone(page, gameFolder(topDown({ hud, screens: { map: true } }, files)));
  async function turnTo(size: (typeof SIZES)[number]) {
    await page.setViewportSize(size);
    await expect(async () => {
      await phone.play(100);
      expect(await boxesOf(page.locator('.rw-box'))).toMatchObject([size]);
    }).toPass();
  }

  await phone.tap('Play');
  for (const size of SIZES) {
    await turnTo(size);
    await expect(page.locator('.rw-illustration canvas')).toBeInViewport({ ratio: 0.999 });
  }
  await phone.tapThroughScreens();
  for (const size of SIZES) {
    await turnTo(size);
    const boxes = await boxesOf(
      page.locator('.rw-hearts, .rw-place-name, .rw-text-line, .rw-message, .rw-touch .rw-touch-button'),
    );
    expect(boxes).toHaveLength(8);
    expect(boxes.filter((box, at) => boxes.slice(at + 1).some((other) => overlap(box, other)))).toEqual([]);
    const [[picture], [message]] = [
      await boxesOf(phone.game.locator('canvas')),
      await boxesOf(page.locator('.rw-message')),
    ];
    if (size.height > size.width) expect(message.top).toBeGreaterThan(picture.bottom);
  }
});

test('two fingers zoom the map round the place between them, and one that stays down moves it', async ({ page }) => {
  const phone = await openOnPhone(page, gameFolder(topDown({ screens: { map: true } })));
  await phone.tap('Play');
  await phone.tap('Map');
  const hall = async () => {
    const [{ x, y, width, height }] = await boxesOf(page.locator('.rw-mapRoom'));
    return { x: x + width / 2, y: y + height / 2, width };
  };
  const { x, y, width } = await hall();
  const [thumb, finger] = [await phone.touch({ x: x - 40, y }), await phone.touch({ x: x + 40, y })];
  await thumb.slide(-40, 0);
  await finger.slide(40, 0);
  const near = (value: number) => expect.closeTo(value, -0.5);
  await expect.poll(hall).toEqual({ x: near(x), y: near(y), width: near(2 * width) });
  await finger.lift();
  await thumb.slide(-10, 20);
  await expect.poll(hall).toEqual({ x: near(x + 30), y: near(y + 20), width: near(2 * width) });
});
