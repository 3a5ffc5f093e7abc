import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { roomwright } from '../support/command.ts';
import { copyOfGame, writeFiles } from '../support/game-folder.ts';
import { painted } from '../support/joined-rooms.ts';
import { box } from '../support/tiny-game.ts';
import { test } from './editor-page.ts';
const S = '/tmp/scratch-world/';
const run = (x:number,y:number,w:number,h:number,c='.') => Array.from({length:w*h},(_, i)=>[x+i%w,y+Math.floor(i/w),c] as [number,number,string]);
test('shots', async ({ page, openEditor }) => {
  const folder = copyOfGame('starters/side');
  const g = JSON.parse(readFileSync(folder + '/game.json', 'utf8'));
  writeFiles(folder, {
    'game.json': { ...g, respawn: { lives: 3 }, hud: [...g.hud, { show: 'minimap', corner: 'topRight' }] },
    'props/flag.json': { sprite: 'sign', rules: { r: { on: 'touch', then: [{ do: 'checkpoint' }] } } },
    'enemies/king.json': { extends: 'goblin', boss: true },
    'floors/forest.json': { name: 'The Old Mine', gridSize: [30, 17], rooms: [{ room: 'a' }, { room: 'b', at: [2, -1] }, { room: 'c', at: [0, -1] }, { room: 'd', at: [3, -1] }, { room: 'e', at: [3, 1] }, {room:'f', at:[1,-1]}] },
    'rooms/a.json': { name: 'Landing', start: [45, 15], terrain: painted(box(60, 17), ...run(59, 13, 1, 3), ...run(0, 0, 20, 5, '#'), ...run(10, 12, 8, 4, '#'), ...run(22, 15, 5, 1, '^'), ...run(30, 11, 6, 1, '='), ...run(38, 0, 3, 1), ...run(37,3,5,1,'=')), things: [{ is: 'flag', at: [47, 15] }, { is: 'exit', at: [4, 15], name: 'out', entrance: 'top' }] },
    'rooms/b.json': { terrain: painted(box(30, 51), ...run(0, 30, 1, 3), ...run(0, 33, 10, 8, '#'), ...run(29, 13, 1, 3), ...run(29, 47, 1, 3), ...run(20, 16, 10, 6, '#'), ...[20,24,28,32,36,40,44].flatMap((y,i)=>run(11+i%2*5,y,4,1,'='))), things: [{ is: 'flag', at: [24, 15] }] },
    'rooms/c.json': { terrain: box(30, 17), things: [{ is: 'exit', at: [4, 15], name: 'top', entrance: 'out' }, { is: 'exit', at: [24, 15] }] },
    'rooms/d.json': { locks: true, terrain: painted(box(60, 17), ...run(0, 13, 1, 3), ...run(8,1,40,3,'#')), things: [{ is: 'king', at: [40, 15] }] },
    'rooms/e.json': { terrain: painted(box(30, 17), ...run(0, 13, 1, 3), ...run(0,5,1,2)) },
    'rooms/f.json': { terrain: painted(box(30, 17), ...run(8, 16, 3, 1)) },
  });
  const editor = await openEditor(folder, '#/floors');
  await page.waitForTimeout(2000);
  await page.screenshot({ path: S + '1.png' });
  await page.evaluate(() => (location.hash = '#/rooms/e'));
  await page.waitForTimeout(1200);
  await page.screenshot({ path: S + '2.png' });
  console.log((await roomwright(['export', editor.folder, '--out', S + 'g.html'])).stdout);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(pathToFileURL(S + 'g.html').href);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const put = (x:number,y:number,vy=0) => page.locator('#game').evaluate(({ roomwright: p }: any, [x,y,vy]) => { Object.assign(p.world.things[0], {x:x*16+8,y:y*16+2,vy}); }, [x,y,vy]);
  const walk = async (key:string, ms:number) => { await page.keyboard.down(key); await page.waitForTimeout(ms); await page.keyboard.up(key); };
  await put(47,15); await page.waitForTimeout(400);
  await put(39,1,-300); await page.waitForTimeout(1500);
  await page.screenshot({ path: S + '3.png' });
  await walk('ArrowDown', 700);
  await put(58,15); await walk('ArrowRight', 700);
  await put(28,15); await walk('ArrowRight', 1200);
  await page.screenshot({ path: S + '4.png' });
  await page.keyboard.press('m'); await page.waitForTimeout(300);
  await page.screenshot({ path: S + '5.png' });
  await page.keyboard.press('Enter'); await page.keyboard.press('ArrowLeft');
  await page.setViewportSize({ width: 740, height: 360 }); await page.waitForTimeout(400);
  await page.screenshot({ path: S + '6.png' });
});
